//! The semantic tree: what the top layer of the picture holds, for hit testing, the keyboard's focus, screen readers and tests.
//!
//! Controls are always listed. Names, values, text and a board's cells are added only while the tree is described.

use std::fmt;

use glam::Vec2;

use super::Rect;

/// The same thing has the same id in every picture and language. It is unique among its parent's children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId {
    pub name: &'static str,
    part: Part,
}

/// Tells apart several things of one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Only,
    Index(usize),
    Named(&'static str),
    Place([i32; 2]),
    PlaceInLayer([i32; 3]),
}

impl NodeId {
    pub const fn new(name: &'static str) -> Self {
        Self { name, part: Part::Only }
    }

    pub const fn nth(self, index: usize) -> Self {
        Self { part: Part::Index(index), ..self }
    }

    pub const fn named(self, part: &'static str) -> Self {
        Self { part: Part::Named(part), ..self }
    }

    /// In the coordinates that the game's moves are written in.
    pub const fn at(self, place: [i32; 2]) -> Self {
        Self { part: Part::Place(place), ..self }
    }

    pub const fn at_layer(self, [x, y]: [i32; 2], layer: i32) -> Self {
        Self { part: Part::PlaceInLayer([x, y, layer]), ..self }
    }

    /// What the cells of one row have in common. A heap's rows are its layers, and a tray is a row of its own.
    pub fn row(self) -> Self {
        match self.part {
            Part::Place([_, row]) | Part::PlaceInLayer([_, _, row]) => self.at([0, row]),
            _ => Self::new(self.name),
        }
    }

    /// Whether it has coordinates, as a cell of the board proper has and one of a tray has not.
    pub fn is_placed(self) -> bool {
        matches!(self.part, Part::Place(_) | Part::PlaceInLayer(_))
    }
}

/// Like `pause`, `level/3`, `game/herd` or `cell/2,0`.
impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.part {
            Part::Only => write!(f, "{}", self.name),
            Part::Index(index) => write!(f, "{}/{index}", self.name),
            Part::Named(part) => write!(f, "{}/{part}", self.name),
            Part::Place([x, y]) => write!(f, "{}/{x},{y}", self.name),
            Part::PlaceInLayer([x, y, layer]) => write!(f, "{}/{x},{y},{layer}", self.name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Dialog,
    Button,
    Switch,
    Slider,
    /// A button that its game handles itself, because it acts on the press and takes several fingers.
    GameButton,
    Text,
    /// A figure that matters, with its name and value.
    Figure,
    /// A toast, tip, hint or caption. None may lie over a cell or a control.
    Notice,
    Board,
    /// A square of a grid, a tile, or a place that holds a piece.
    Cell,
    /// A move that can be made, in words. These are listed only for a screen reader.
    Move,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeState {
    pub disabled: bool,
    /// Chosen, or for a switch, on.
    pub selected: bool,
    pub focused: bool,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub id: NodeId,
    pub parent: Option<NodeId>,
    pub role: Role,
    /// What it is called, in the player's language.
    pub name: String,
    /// What it is set to or holds, likewise.
    pub value: String,
    pub state: NodeState,
    /// A slider's step, and its last.
    pub steps: Option<[usize; 2]>,
    /// In points.
    pub bounds: Rect,
    /// The area that it scrolls in, outside which it cannot be seen.
    pub scrolls_in: Option<Rect>,
}

impl Node {
    /// Whether the pointer and the keyboard can work it.
    pub fn is_live_control(&self) -> bool {
        matches!(self.role, Role::Button | Role::Switch | Role::Slider) && !self.state.disabled
    }

    pub fn is_at(&self, point: Vec2) -> bool {
        self.bounds.contains(point) && self.scrolls_in.is_none_or(|area| area.contains(point))
    }
}

/// A node to add, with its rectangle as it is drawn.
#[derive(Clone, Copy)]
pub struct NewNode<'a> {
    pub id: NodeId,
    pub role: Role,
    pub rect: Rect,
    pub state: NodeState,
    steps: Option<[usize; 2]>,
    parent: Option<NodeId>,
    name: &'a str,
    value: &'a str,
}

impl<'a> NewNode<'a> {
    pub fn new(id: NodeId, role: Role, rect: Rect) -> Self {
        Self { id, role, rect, state: NodeState::default(), steps: None, parent: None, name: "", value: "" }
    }

    pub fn name(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn value(self, value: &'a str) -> Self {
        Self { value, ..self }
    }

    pub fn state(self, state: NodeState) -> Self {
        Self { state, ..self }
    }

    pub fn steps(self, step: usize, last: usize) -> Self {
        Self { steps: Some([step, last]), ..self }
    }

    pub fn child_of(self, parent: NodeId) -> Self {
        Self { parent: Some(parent), ..self }
    }
}

pub struct Tree {
    /// Whether anything reads names, values, text and cells, which take time to make.
    pub is_described: bool,
    /// In the order drawn, so that a parent comes before its children.
    nodes: Vec<Node>,
}

impl Default for Tree {
    /// With room for any screen's controls, so that a frame allocates nothing.
    fn default() -> Self {
        Self { is_described: false, nodes: Vec::with_capacity(64) }
    }
}

impl Tree {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn node_mut(&mut self, id: NodeId) -> Option<&mut Node> {
        self.nodes.iter_mut().find(|node| node.id == id)
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
    }

    pub fn controls(&self) -> impl DoubleEndedIterator<Item = &Node> + Clone {
        self.nodes.iter().filter(|node| node.is_live_control())
    }

    pub fn control(&self, id: NodeId) -> Option<&Node> {
        self.controls().find(|node| node.id == id)
    }

    /// The topmost control at a point.
    pub fn control_at(&self, point: Vec2) -> Option<&Node> {
        self.controls().rfind(|node| node.is_at(point))
    }

    pub fn scroll_area(&self) -> Option<Rect> {
        self.nodes.iter().find_map(|node| node.scrolls_in)
    }

    /// Unless it is given a parent, a node belongs to the last control or dialog that it lies on.
    pub(super) fn add(&mut self, new: NewNode, bounds: Rect, scrolls_in: Option<Rect>) -> &Node {
        let holds_it = |node: &&Node| match node.role {
            Role::Dialog => scrolls_in.is_some() || node.bounds.contains(bounds.center()),
            Role::Button | Role::Switch => new.role == Role::Text && node.bounds.contains(bounds.center()),
            _ => false,
        };
        let parent = new.parent.or_else(|| self.nodes.iter().rfind(holds_it).map(|node| node.id));
        let described = |text: &str| if self.is_described { text.to_owned() } else { String::new() };
        let node = Node {
            id: new.id,
            parent,
            role: new.role,
            name: described(new.name),
            value: described(new.value),
            state: new.state,
            steps: new.steps,
            bounds,
            scrolls_in,
        };
        self.nodes.push(node);
        &self.nodes[self.nodes.len() - 1]
    }
}
