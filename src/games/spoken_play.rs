//! Playing a board through a screen reader: its moves as a list, and its cells pressed one after another.

use std::rc::Rc;

use super::hint::Hint;
use crate::rules::{Rules, Step};
use crate::scene::{NewNode, NodeId, Rect, Role, Sound};
use crate::ui::{Argument, Language, Ui};
use crate::views::{Choice, View};

const MOVE: NodeId = NodeId::new("move");

pub struct SpokenPlay<R: Rules> {
    /// The position that the choices are for, and the language that they are in.
    rules: R,
    language: Language,
    /// Whether the picture had caught up, since it says which faces are on show.
    was_at_rest: bool,
    choices: Vec<Choice<R::Move>>,
    /// The choice that the coach or a lesson marks.
    marked: Option<usize>,
    /// The cell that was pressed first.
    picked: Option<NodeId>,
}

impl<R: Rules> SpokenPlay<R> {
    /// Comes before each picture. It announces what has changed since the last.
    pub fn follow<V: View<Rules = R>>(
        last: Option<Self>,
        view: &V,
        rules: &R,
        hint: Option<&Hint<R>>,
        ui: &mut Ui,
    ) -> Self {
        let (language, was_at_rest) = (ui.messages.language(), !view.is_busy());
        let mut this = match last {
            Some(last) if last.rules == *rules && (last.language, last.was_at_rest) == (language, was_at_rest) => last,
            Some(last) if last.rules == *rules => {
                Self { language, was_at_rest, choices: view.choices(rules, ui), ..last }
            }
            last => {
                if let Some(last) = last {
                    let words = match rules.turns().checked_sub(last.rules.turns()) {
                        Some(0 | 1) if rules.score() >= last.rules.score() => V::outcome(&last.rules, rules, ui),
                        _ => ui.translate_count("say-now-after", rules.turns() as u64),
                    };
                    ui.announce(words);
                }
                Self {
                    rules: rules.clone(),
                    language,
                    was_at_rest,
                    choices: view.choices(rules, ui),
                    marked: None,
                    picked: None,
                }
            }
        };
        match hint.filter(|hint| !hint.turn.is_empty()) {
            Some(hint) if this.marked.is_none() => this.mark(hint, ui),
            Some(_) => {}
            None => this.marked = None,
        }
        this
    }

    /// There are many ways to steer a piece to one place, so a turn is known by what it leaves.
    fn mark(&mut self, hint: &Hint<R>, ui: &mut Ui) {
        let pieces = |rules: R| rules.report()[R::PIECES].take();
        let wanted =
            pieces(Choice { turn: hint.turn.clone(), ..Choice::new(Rc::default(), []) }.played_in(&hint.rules));
        let find = |is_it: &dyn Fn(&Choice<R::Move>) -> bool| self.choices.iter().position(is_it);
        self.marked = find(&|choice| choice.turn == hint.turn)
            .or_else(|| find(&|choice| pieces(choice.played_in(&self.rules)) == wanted))
            .or_else(|| find(&|choice| hint.turn.starts_with(&choice.turn)));
        if let Some(index) = self.marked {
            let words = self.words_of(index, ui);
            ui.announce(words);
        }
    }

    fn words_of(&self, index: usize, ui: &mut Ui) -> Rc<str> {
        let words = &self.choices[index].words;
        if self.marked == Some(index) {
            ui.translate_with("say-marked", &[("move", Argument::Text(words))])
        } else {
            words.clone()
        }
    }

    /// Those of what has been picked, or else all, with their indexes.
    fn offered(&self) -> impl Iterator<Item = (usize, &Choice<R::Move>)> {
        self.choices
            .iter()
            .enumerate()
            .filter(|(_, choice)| self.picked.is_none_or(|picked| choice.from.contains(&picked)))
    }

    /// Lists the moves, the marked one first, and says of the cells which is picked and where it can go.
    pub fn describe(&self, bounds: Rect, ui: &mut Ui) {
        let mut offered = Vec::from_iter(self.offered());
        offered.sort_by_key(|(index, _)| self.marked != Some(*index));
        for (index, choice) in offered {
            let words = self.words_of(index, ui);
            ui.canvas.add_node(NewNode::new(MOVE.nth(index), Role::Move, bounds).name(&words));
            for &target in choice.to.iter().filter(|target| self.picked.is_some_and(|picked| picked != **target)) {
                if let Some(cell) = ui.canvas.tree.node_mut(target) {
                    cell.value = ui.messages.get("say-target", &[("cell", Argument::Text(&cell.value))]).to_string();
                }
            }
        }
        if let Some(cell) = self.picked.and_then(|picked| ui.canvas.tree.node_mut(picked)) {
            cell.state.selected = true;
        }
    }

    /// Returns the turn that this press completes.
    pub fn press(&mut self, id: NodeId, ui: &mut Ui) -> Option<Vec<Step<R::Move>>> {
        if self.picked == Some(id) {
            self.put_back(ui);
            return None;
        }
        let is_listed = |(index, _): &(usize, _)| MOVE.nth(*index) == id;
        let ends_here = |(_, choice): &(_, &Choice<_>)| self.picked.is_some() && choice.to.contains(&id);
        let made = self.offered().find(|offer| is_listed(offer) || ends_here(offer)).map(|(_, choice)| choice);
        let starting = Vec::from_iter(self.choices.iter().filter(|choice| choice.from.contains(&id)));
        if let Some(choice) = made.or(starting.first().copied().filter(|choice| choice.to.is_empty())) {
            return Some(choice.turn.clone());
        }
        let words = ui.translate_count("say-picked", starting.len() as u64);
        ui.announce(words);
        ui.canvas.play(if starting.is_empty() { Sound::Refuse } else { Sound::Pick }, 0);
        self.picked = (!starting.is_empty()).then_some(id).or(self.picked);
        None
    }

    /// Returns whether anything had been picked.
    pub fn put_back(&mut self, ui: &mut Ui) -> bool {
        let words = ui.translate("say-put-back");
        self.picked.take().map(|_| ui.announce(words)).is_some()
    }
}
