//! Which control is hovered, pressed or focused.
//!
//! Input is matched against the semantic tree of the last picture, so that nothing acts unseen. A control learns the
//! outcome when it is next drawn.

use glam::Vec2;

use super::{Command, Device, Keystroke, Phase, Pointer};
use crate::scene::{Node, NodeId, Rect, Role, Tree};

/// Points that a press may wander before it scrolls instead.
const SCROLL_SLACK: f32 = 10.0;
/// Points that an arrow key scrolls by, where there is no control that way.
const SCROLL_STEP: f32 = 48.0;
/// A press that travels more points than this is a swipe, and presses nothing.
const LONGEST_TAP: f32 = 36.0;
const DOUBLE_TAP_SECONDS: f64 = 0.3;
pub const CLOSE: NodeId = NodeId::new("close");

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Pressed,
    DraggedTo(f32),
    Nudged(i8),
}

#[derive(Clone, Copy, Default)]
pub struct ControlState {
    pub hovered: bool,
    pub held: bool,
    pub focused: bool,
    pub outcome: Option<Outcome>,
}

/// A press in an area that scrolls.
struct ScrollDrag {
    last_y: f32,
    has_begun: bool,
}

#[derive(Default)]
pub struct Controls {
    pub device: Device,
    /// Whether the keys last pressed were a gamepad's.
    pub on_gamepad: bool,
    /// Set while drawing what lies under a sheet or is only being watched.
    pub inert: bool,
    /// Set while drawing controls that the player has not had time to see. They are listed as disabled.
    pub are_held_back: bool,
    /// Set where the arrows and Enter belong to a game, which leaves buttons only their shortcuts.
    pub shortcuts_only: bool,
    shortcuts: Vec<(Command, NodeId)>,
    /// Has the focus until the player moves it.
    preferred: Option<NodeId>,
    hover: Option<Vec2>,
    held: Option<NodeId>,
    /// Where the last press began, and when.
    last_press: (Vec2, f64),
    /// The last press has changed the screen.
    press_changed_screen: bool,
    /// Where the player has put the focus.
    chosen: Option<NodeId>,
    /// That, or what stands in for it, as of the last picture.
    focused: Option<NodeId>,
    outcome: Option<(NodeId, Outcome)>,
    drag: Option<ScrollDrag>,
    /// Points to scroll by when the sheet is next drawn.
    scroll: f32,
}

impl Controls {
    pub fn begin_picture(&mut self) {
        self.shortcuts.clear();
        self.preferred = None;
        self.shortcuts_only = false;
    }

    /// Returns whether the focus has moved, so that the picture is out of date.
    pub fn end_picture(&mut self, tree: &Tree) -> bool {
        self.outcome = None;
        self.scroll = 0.0;
        let first = || tree.controls().min_by_key(|node| node.id == CLOSE).map(|node| node.id);
        let chosen = self.chosen.filter(|id| tree.control(*id).is_some());
        let focused = if self.shortcuts_only { None } else { chosen.or(self.preferred).or_else(first) };
        std::mem::replace(&mut self.focused, focused) != focused
    }

    /// Forgets the screen that has gone, and takes up the focus that the new one had. Returns the old one's.
    pub fn change_screen(&mut self, focus: Option<NodeId>) -> Option<NodeId> {
        self.shortcuts.clear();
        self.held = None;
        self.press_changed_screen = true;
        self.focused = None;
        self.outcome = None;
        self.drag = None;
        std::mem::replace(&mut self.chosen, focus)
    }

    pub fn has_outcome(&self) -> bool {
        self.outcome.is_some() || self.scroll != 0.0
    }

    pub fn is_focused(&self, id: NodeId) -> bool {
        self.focused == Some(id)
    }

    pub fn focused(&self) -> Option<NodeId> {
        self.focused
    }

    /// Works a control, or with `None` only moves the focus to it, as a screen reader asks.
    pub fn work(&mut self, node: &Node, outcome: Option<Outcome>) {
        self.focus(node);
        self.chosen = self.focused;
        self.outcome = outcome.map(|outcome| (node.id, outcome));
    }

    pub fn add_shortcut(&mut self, command: Command, id: NodeId) {
        self.shortcuts.push((command, id));
    }

    pub fn prefer(&mut self, id: NodeId) {
        self.preferred.get_or_insert(id);
    }

    /// Gives a control that is being drawn its state, and its outcome if it has one.
    pub fn take_state(&mut self, node: &Node) -> ControlState {
        let hovered = self.hover.is_some_and(|at| node.is_at(at));
        ControlState {
            hovered,
            held: self.held == Some(node.id) && (hovered || node.role == Role::Slider),
            focused: self.is_focused(node.id),
            outcome: self.outcome.take_if(|(id, _)| *id == node.id).map(|(_, outcome)| outcome),
        }
    }

    pub fn scroll_by(&mut self, points: f32) {
        self.scroll += points;
    }

    /// Whether a press in an area that scrolls is still down.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn take_scroll(&mut self) -> f32 {
        std::mem::take(&mut self.scroll)
    }

    /// Returns whether a control took it.
    pub fn pointer(&mut self, pointer: &Pointer, tree: &Tree, now: f64) -> bool {
        let is_over = matches!(pointer.phase, Phase::Up | Phase::Cancel);
        let has_left = pointer.phase == Phase::Cancel || (is_over && pointer.finger.is_some());
        self.hover = (!has_left).then_some(pointer.at);
        if pointer.phase == Phase::Down {
            self.press(pointer.at, tree, now);
        }
        self.follow_drag(pointer);
        let Some(id) = self.held else { return false };
        let is_swipe = pointer.at.distance(self.last_press.0) > LONGEST_TAP;
        match (tree.control(id), pointer.phase) {
            (_, Phase::Cancel) | (None, _) => {}
            (Some(node), _) if node.role == Role::Slider => self.outcome = Some((id, Outcome::DraggedTo(pointer.at.x))),
            (Some(node), Phase::Up) if node.is_at(pointer.at) && !is_swipe => {
                self.outcome = Some((id, Outcome::Pressed))
            }
            _ => {}
        }
        if is_over {
            self.held = None;
        }
        true
    }

    fn press(&mut self, at: Vec2, tree: &Tree, now: f64) {
        let (last_at, last_time) = std::mem::replace(&mut self.last_press, (at, now));
        let is_double_tap = now - last_time < DOUBLE_TAP_SECONDS && at.distance(last_at) < LONGEST_TAP;
        // The second half of a double tap is not meant for a control that the first has brought.
        let is_unseen = std::mem::take(&mut self.press_changed_screen) && is_double_tap;
        let control = tree.control_at(at).filter(|_| !is_unseen);
        self.held = control.map(|node| node.id);
        let on_slider = control.is_some_and(|node| node.role == Role::Slider);
        let scrolls = !on_slider && tree.scroll_area().is_some_and(|area| area.contains(at));
        self.drag = scrolls.then_some(ScrollDrag { last_y: at.y, has_begun: false });
    }

    fn follow_drag(&mut self, pointer: &Pointer) {
        let Some(drag) = &mut self.drag else { return };
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.drag = None;
        } else if drag.has_begun || (pointer.at.y - drag.last_y).abs() > SCROLL_SLACK {
            self.scroll += drag.last_y - pointer.at.y;
            *drag = ScrollDrag { last_y: pointer.at.y, has_begun: true };
            self.held = None;
        }
    }

    /// Presses the button that has this command as its shortcut, and returns whether there is one.
    pub fn press_shortcut(&mut self, command: Command) -> bool {
        let Some(&(_, id)) = self.shortcuts.iter().rfind(|(shortcut, _)| *shortcut == command) else { return false };
        self.outcome = Some((id, Outcome::Pressed));
        true
    }

    /// Returns whether a control took it.
    pub fn key(&mut self, stroke: &Keystroke, tree: &Tree) -> bool {
        if let Some(&(shortcut, _)) = self.shortcuts.iter().rfind(|(shortcut, _)| stroke.gives(*shortcut)) {
            return self.press_shortcut(shortcut);
        }
        let (Some(command), Some(from)) = (stroke.command(), self.focused.and_then(|id| tree.control(id))) else {
            return false;
        };
        match command {
            Command::Confirm => self.outcome = Some((from.id, Outcome::Pressed)),
            Command::Left if from.role == Role::Slider => self.outcome = Some((from.id, Outcome::Nudged(-1))),
            Command::Right if from.role == Role::Slider => self.outcome = Some((from.id, Outcome::Nudged(1))),
            Command::Left => self.focus_toward(Vec2::NEG_X, from, tree),
            Command::Right => self.focus_toward(Vec2::X, from, tree),
            Command::Up => self.focus_toward(Vec2::NEG_Y, from, tree),
            Command::Down => self.focus_toward(Vec2::Y, from, tree),
            Command::Next => self.focus_after(from, tree.controls()),
            Command::Previous => self.focus_after(from, tree.controls().rev()),
            _ => return false,
        }
        self.chosen = self.focused;
        true
    }

    fn focus_after<'a>(&mut self, from: &Node, controls: impl Iterator<Item = &'a Node> + Clone) {
        if let Some(next) = controls.cycle().skip_while(|node| node.id != from.id).nth(1) {
            self.focus(next);
        }
    }

    fn focus_toward(&mut self, direction: Vec2, from: &Node, tree: &Tree) {
        // What has scrolled out of sight lies over the sheet's title, and must be reached before that.
        let nearest = |scrolling_only: bool| {
            let others = tree.controls().filter(|node| !scrolling_only || node.scrolls_in.is_some());
            nearest_toward(from.bounds.center(), direction, others.map(|node| (node, node.bounds)))
        };
        match nearest(true).or_else(|| nearest(false)) {
            Some(next) => self.focus(next),
            None if tree.scroll_area().is_some() => self.scroll += SCROLL_STEP * direction.y,
            None => {}
        }
    }

    /// Moves the focus, and scrolls it into sight.
    fn focus(&mut self, node: &Node) {
        self.focused = Some(node.id);
        if let Some(area) = node.scrolls_in {
            self.scroll += (node.bounds.max.y - area.max.y).max(0.0) + (node.bounds.min.y - area.min.y).min(0.0);
        }
    }
}

/// The nearest of the things that lie wholly beyond `start`, favouring those in line with it.
pub fn nearest_toward<T>(start: Vec2, direction: Vec2, things: impl Iterator<Item = (T, Rect)>) -> Option<T> {
    let cost = |(thing, rect): (T, Rect)| {
        let offset = start.clamp(rect.min, rect.max) - start;
        let ahead = offset.dot(direction);
        (ahead > 1.0).then(|| ((ahead + 3.0 * offset.perp_dot(direction).abs()) as u32, thing))
    };
    things.filter_map(cost).min_by_key(|(cost, _)| *cost).map(|(_, thing)| thing)
}
