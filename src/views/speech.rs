//! What a view tells a player who cannot see it.

use std::rc::Rc;

use super::{GameView, MoveOf};
use crate::rules::{Events, Rules, Step};
use crate::scene::NodeId;
use crate::ui::{Argument, Ui};

/// A turn that can be made, from the list of moves or by pressing its cells.
pub struct Choice<M> {
    pub words: Rc<str>,
    pub turn: Vec<Step<M>>,
    /// Pressing any of these picks it up.
    pub from: Vec<NodeId>,
    /// Pressing one of these then makes it. With none, the first press does.
    pub to: Vec<NodeId>,
}

impl<M> Choice<M> {
    pub fn new(words: Rc<str>, moves: impl IntoIterator<Item = M>) -> Self {
        Self { words, turn: moves.into_iter().map(Step::Move).collect(), from: Vec::new(), to: Vec::new() }
    }

    /// The game as this would leave it.
    pub fn played_in<R: Rules<Move = M>>(&self, rules: &R) -> R {
        let mut after = rules.clone();
        self.turn.iter().for_each(|step| _ = after.step(step, &mut Events::ignored()));
        after
    }

    /// Adds to its words, unless `count` is 0. The message has `$move` and `$count`.
    pub fn and(self, key: &str, count: u64, ui: &mut Ui) -> Self {
        let arguments = [("move", Argument::Text(&self.words)), ("count", Argument::Count(count))];
        if count == 0 { self } else { Self { words: ui.translate_with(key, &arguments), ..self } }
    }
}

/// For screen readers. In a game's `speech.rs`.
pub trait Speak: GameView {
    /// They give away nothing that the picture hides.
    fn choices(&self, rules: &Self::Rules, ui: &mut Ui) -> Vec<Choice<MoveOf<Self>>>;

    /// What has happened between two positions, in one short sentence.
    fn outcome(before: &Self::Rules, after: &Self::Rules, ui: &mut Ui) -> Rc<str>;

    /// Whether a press on a cell is for now a tap, and no part of a choice.
    fn takes_taps(&self) -> bool {
        false
    }
}

/// For a message whose arguments are all numbers.
pub fn translate_counts<const N: usize>(key: &str, counts: [(&'static str, u64); N], ui: &mut Ui) -> Rc<str> {
    ui.translate_with(key, &counts.map(|(name, count)| (name, Argument::Count(count))))
}
