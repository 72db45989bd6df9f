//! Turns the semantic tree, which has each line of text as it is drawn, into what a screen reader should meet.

use super::cursor::{moves_of, rows_of};
use crate::app::{Item, ItemKey, ItemRole};
use crate::games::BOARD;
use crate::scene::{LATER_LINE, Node, NodeId, Role, Tree};
use crate::ui::Ui;

const MOVES: NodeId = NodeId::new("legal-moves");

pub fn key_of(id: NodeId) -> ItemKey {
    crc32fast::hash(id.to_string().as_bytes())
}

/// Joins them so that a voice pauses between.
pub fn sentences(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut whole = String::new();
    for part in parts.into_iter().filter(|part| !part.as_ref().is_empty()) {
        if let Some(last) = whole.chars().next_back() {
            whole += if last.is_alphanumeric() || last == '%' { ". " } else { " " };
        }
        whole += part.as_ref();
    }
    whole
}

/// With no focus of its own, a screen gives it to its board.
pub fn focus_among(items: &[Item], wanted: Option<ItemKey>) -> Option<ItemKey> {
    let find = |is_it: &dyn Fn(&Item) -> bool| items.iter().find(|item| is_it(item)).map(|item| item.key);
    find(&|item| Some(item.key) == wanted)
        .or_else(|| find(&|item| matches!(item.role, ItemRole::Dialog | ItemRole::Grid)))
}

/// Each paragraph, figure and notice that is no part of a control, once and whole.
pub fn loose_words(tree: &Tree) -> Vec<(&Node, String)> {
    let is_loose = |node: &Node| node.parent.is_none_or(|parent| parent.name == "sheet");
    let mut found = paragraphs(tree.nodes().iter().filter(|node| node.role == Role::Text && is_loose(node)));
    found.retain(|(text, words)| !tree.nodes().iter().any(|node| says_already(node, text, words)));
    let is_figure = |node: &&Node| matches!(node.role, Role::Figure | Role::Notice);
    found.extend(tree.nodes().iter().filter(is_figure).map(|node| (node, labelled(&node.name, &node.value))));
    // Nodes lie in one list, in the order in which they were drawn.
    found.sort_by_key(|(node, _)| std::ptr::from_ref(*node));
    found.retain(|(_, words)| !words.is_empty());
    found
}

fn labelled(name: &str, value: &str) -> String {
    if value.is_empty() { name.into() } else { format!("{name}: {value}") }
}

fn paragraphs<'a>(lines: impl Iterator<Item = &'a Node>) -> Vec<(&'a Node, String)> {
    let mut found: Vec<(&Node, String)> = Vec::new();
    for line in lines {
        match found.last_mut().filter(|_| line.id.name == LATER_LINE) {
            Some((_, words)) => *words += &format!(" {}", line.name),
            None => found.push((line, line.name.clone())),
        }
    }
    found
}

/// Whether a text is only the drawing of another node's name or value.
fn says_already(node: &Node, text: &Node, words: &str) -> bool {
    let is_same =
        |said: &str| said.split_whitespace().flat_map(str::chars).eq(words.split_whitespace().flat_map(str::chars));
    match node.role {
        Role::Text | Role::Cell | Role::Move | Role::Board => false,
        Role::Slider => is_same(&node.name),
        _ => node.bounds.inset(-4.0).contains(text.bounds.center()) && (is_same(&node.name) || is_same(&node.value)),
    }
}

pub fn items_of(ui: &mut Ui) -> Vec<Item> {
    let has_moves = moves_of(&ui.canvas.tree).next().is_some();
    let [moves_name, help] =
        ["moves", "say-board-keys"].map(|key| if has_moves { ui.translate(key) } else { Default::default() });
    let (tree, scale) = (&ui.canvas.tree, ui.canvas.scale());
    let dialog = tree.nodes().iter().find(|node| node.role == Role::Dialog).map(|node| key_of(node.id));
    let item = |node: &Node, role, name: &str| Item {
        key: key_of(node.id),
        parent: dialog.filter(|_| role != ItemRole::Dialog),
        role,
        name: name.into(),
        description: String::new(),
        disabled: node.state.disabled,
        selected: node.state.selected,
        steps: node.steps,
        bounds: [node.bounds.min.x, node.bounds.min.y, node.bounds.max.x, node.bounds.max.y]
            .map(|points| (points * scale) as i32),
    };
    let words = loose_words(tree);
    let mut items = Vec::new();
    for node in tree.nodes() {
        let described = |role, description| Item { description, ..item(node, role, &node.name) };
        match node.role {
            Role::Dialog => items.push(described(ItemRole::Dialog, sentences(words.iter().map(|(_, words)| words)))),
            Role::Button | Role::GameButton => items.push(described(ItemRole::Button, other_words_on(node, tree))),
            Role::Switch => items.push(item(node, ItemRole::Switch, &node.name)),
            Role::Slider => items.push(described(ItemRole::Slider, node.value.clone())),
            Role::Board if node.id == BOARD => {
                items.push(described(ItemRole::Grid, help.to_string()));
                for row in rows_of(tree) {
                    let row_key = key_of(row[0].id.row()) ^ key_of(BOARD);
                    let plain = Item { disabled: false, selected: false, ..item(node, ItemRole::Row, "") };
                    items.push(Item { key: row_key, parent: Some(key_of(BOARD)), ..plain });
                    let name = |cell: &Node| sentences([&cell.value, &cell.name]);
                    items.extend(
                        row.into_iter()
                            .map(|cell| Item { parent: Some(row_key), ..item(cell, ItemRole::Cell, &name(cell)) }),
                    );
                }
                items
                    .extend(has_moves.then(|| Item { key: key_of(MOVES), ..item(node, ItemRole::Moves, &moves_name) }));
                items.extend(
                    moves_of(tree)
                        .map(|node| Item { parent: Some(key_of(MOVES)), ..item(node, ItemRole::Move, &node.name) }),
                );
            }
            _ => items.extend(
                words
                    .iter()
                    .find(|(said, _)| std::ptr::eq(*said, node))
                    .map(|(_, words)| item(node, ItemRole::Text, words)),
            ),
        }
    }
    // Two boards on one screen have figures of the same id.
    let mut keys = std::collections::BTreeSet::new();
    items.retain(|item| keys.insert(item.key));
    items
}

/// What a button shows besides its name.
fn other_words_on(button: &Node, tree: &Tree) -> String {
    let on_it =
        paragraphs(tree.nodes().iter().filter(|node| node.role == Role::Text && node.parent == Some(button.id)));
    let others = on_it.into_iter().map(|(_, words)| words).filter(|words| !button.name.contains(words.as_str()));
    sentences([button.value.clone()].into_iter().chain(others))
}
