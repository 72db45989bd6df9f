//! Gives the core's outline to AccessKit, and its requests to the core.

use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node, NodeId, Rect, Role,
    Toggled, TreeId, TreeInfo, TreeUpdate,
};

use crate::app::{Event, Item, ItemKey, ItemRole, Outline, ReaderEvent};
use crate::platform::message::Messenger;

/// These lie beyond the items' keys.
const WINDOW: NodeId = NodeId(1 << ItemKey::BITS);
const LIVE_REGION: NodeId = NodeId(WINDOW.0 + 1);

#[derive(Clone)]
pub struct Listener(pub Messenger);

impl ActivationHandler for Listener {
    /// The tree follows, after the core's next picture.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.0.send_event(Event::Reader(ReaderEvent::Listening(true)));
        None
    }
}

impl DeactivationHandler for Listener {
    fn deactivate_accessibility(&mut self) {
        self.0.send_event(Event::Reader(ReaderEvent::Listening(false)));
    }
}

impl ActionHandler for Listener {
    fn do_action(&mut self, request: ActionRequest) {
        let Ok(key) = request.target_node.0.try_into() else { return };
        self.0.send_event(Event::Reader(match request.action {
            Action::Focus | Action::ScrollIntoView => ReaderEvent::Focus(key),
            Action::Click => ReaderEvent::Press(key),
            Action::Increment => ReaderEvent::Nudge(key, 1),
            Action::Decrement => ReaderEvent::Nudge(key, -1),
            _ => return,
        }));
    }
}

/// Orca heeds a live region only from its version 45, but every version says a new description of what has the focus.
const ANNOUNCES_BY_DESCRIPTION: bool = cfg!(target_os = "linux");

#[derive(Default)]
pub struct TreeMaker {
    announcement: String,
    /// The node that had the focus when that came, for as long as it keeps it.
    announced_on: Option<NodeId>,
}

impl TreeMaker {
    /// The whole tree. AccessKit works out what has changed.
    pub fn tree_of(&mut self, outline: &Outline) -> TreeUpdate {
        let id_of = |key: ItemKey| NodeId(key.into());
        let with_children = |mut node: Node, key: Option<ItemKey>| {
            node.set_children(Vec::from_iter(
                outline.items.iter().filter(|item| item.parent == key).map(|item| id_of(item.key)),
            ));
            node
        };
        let mut window = with_children(Node::new(Role::Window), None);
        window.set_label("Clearing");
        window.set_language(outline.language);
        let mut nodes = vec![(WINDOW, window)];
        nodes.extend(outline.items.iter().map(|item| (id_of(item.key), with_children(node_of(item), Some(item.key)))));
        let focus = outline.focus.map_or(WINDOW, id_of);
        self.announce(&outline.announcement, focus, &mut nodes);
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
    }

    fn announce(&mut self, words: &str, focus: NodeId, nodes: &mut Vec<(NodeId, Node)>) {
        if !ANNOUNCES_BY_DESCRIPTION {
            let mut live_region = Node::new(Role::Label);
            live_region.set_live(Live::Polite);
            live_region.set_value(words);
            nodes[0].1.push_child(LIVE_REGION);
            return nodes.push((LIVE_REGION, live_region));
        }
        let is_new = std::mem::replace(&mut self.announcement, words.into()) != words;
        self.announced_on = Some(focus).filter(|_| is_new || self.announced_on == Some(focus));
        if let Some((_, node)) = nodes.iter_mut().find(|(id, _)| Some(*id) == self.announced_on) {
            node.set_description(words);
        }
    }
}

fn node_of(item: &Item) -> Node {
    use Action::{Click, Decrement, Focus, Increment, ScrollIntoView};
    let (role, actions): (_, &[_]) = match item.role {
        ItemRole::Dialog => (Role::Dialog, &[]),
        ItemRole::Button | ItemRole::Move => (Role::Button, &[Focus, Click, ScrollIntoView]),
        ItemRole::Switch => (Role::Switch, &[Focus, Click, ScrollIntoView]),
        ItemRole::Slider => (Role::Slider, &[Focus, Increment, Decrement]),
        ItemRole::Text => (Role::Label, &[]),
        ItemRole::Grid => (Role::Grid, &[Focus]),
        ItemRole::Row => (Role::Row, &[]),
        ItemRole::Cell => (Role::GridCell, &[Focus, Click]),
        ItemRole::Moves => (Role::Group, &[]),
    };
    let mut node = Node::new(role);
    actions.iter().for_each(|action| node.add_action(*action));
    let [x0, y0, x1, y1] = item.bounds.map(f64::from);
    node.set_bounds(Rect { x0, y0, x1, y1 });
    if role == Role::Label {
        node.set_value(item.name.as_str())
    } else {
        node.set_label(item.name.as_str())
    }
    match item.steps {
        Some([step, last]) => {
            node.set_numeric_value(step as f64);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(last as f64);
            node.set_value(item.description.as_str());
        }
        None if item.description.is_empty() => {}
        None => node.set_description(item.description.as_str()),
    }
    match role {
        Role::GridCell if item.selected => node.set_selected(true),
        Role::Switch => node.set_toggled(item.selected.into()),
        Role::Button if item.selected => node.set_toggled(Toggled::True),
        _ => {}
    }
    if item.disabled {
        node.set_disabled();
    }
    node
}
