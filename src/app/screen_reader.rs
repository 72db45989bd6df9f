//! What passes between the core and a screen reader.

use serde::Serialize;

/// The same thing has the same key in every outline.
pub type ItemKey = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReaderEvent {
    /// Until one is, nothing is described.
    Listening(bool),
    Focus(ItemKey),
    Press(ItemKey),
    /// Moves a slider by a step.
    Nudge(ItemKey, i8),
}

/// The screen as it is to be read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outline {
    pub language: &'static str,
    /// In reading order, with a parent before its children.
    pub items: Vec<Item>,
    pub focus: Option<ItemKey>,
    /// For a live region. It differs from the last whenever it is to be said again.
    pub announcement: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Item {
    pub key: ItemKey,
    pub parent: Option<ItemKey>,
    pub role: ItemRole,
    pub name: String,
    /// What else it says. For a slider, what its step means.
    pub description: String,
    pub disabled: bool,
    pub selected: bool,
    /// A slider's step, and its last.
    pub steps: Option<[usize; 2]>,
    /// Left, top, right and bottom, in device pixels.
    pub bounds: [i32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemRole {
    Dialog,
    Button,
    Switch,
    Slider,
    Text,
    Grid,
    Row,
    Cell,
    /// The list of a board's moves, and one of them.
    Moves,
    Move,
}
