//! A finished game, studied turn by turn.

use crate::bots::{Bot, Fate, Reason, Study};
use crate::play::session::{AnySession, Session};
use crate::rules::{Rules, Status};

const MARKED: usize = 3;

/// How things stood before a turn, and what would have been best.
#[derive(Clone, Debug)]
pub struct Note {
    pub standing: i64,
    pub cost: i64,
    pub fate: Option<Fate>,
    pub reason: Reason,
    pub better: Vec<String>,
}

/// Gives the next turn's note, a slice of work at a time.
type Source = Box<dyn FnMut(usize) -> Option<Note>>;

pub struct Review {
    pub notes: Vec<Note>,
    pub turns: usize,
    /// The costliest turns so far, in the order of play.
    pub marked: Vec<usize>,
    ending: Fate,
    source: Source,
    slices_a_frame: usize,
}

impl Review {
    pub fn new<B: Bot>(session: Session<B::Rules>) -> Self {
        let (turns, mut study) = (session.last_turn(), None::<Study<B>>);
        let ending = match session.rules().status() {
            Status::Won => Fate::Winnable,
            Status::Lost => Fate::Hopeless,
            Status::Playing => Fate::Unknown,
        };
        let source = Box::new(move |turn| {
            let begin = || Study::new(&session.rules_at(turn), session.steps_after(turn).to_vec(), usize::MAX);
            let found = study.get_or_insert_with(begin).work()?;
            study = None;
            let (standing, better) =
                (found.fate.map_or(found.standing, |fate| fate as i64), found.best.iter().map(ToString::to_string));
            let cost = if found.fate.is_some() { 0 } else { found.cost };
            Some(Note { standing, cost, fate: found.fate, reason: found.reason, better: better.collect() })
        });
        Self { notes: Vec::new(), turns, marked: Vec::new(), ending, source, slices_a_frame: B::SLICES_A_FRAME }
    }

    pub fn is_done(&self) -> bool {
        self.notes.len() == self.turns
    }

    /// What the solver makes of the position after a turn.
    pub fn fate_after(&self, turn: usize) -> Option<Fate> {
        self.notes.get(turn)?.fate?;
        if turn + 1 == self.turns { Some(self.ending) } else { self.notes.get(turn + 1)?.fate }
    }

    pub fn work_for_a_frame(&mut self) {
        (0..self.slices_a_frame).for_each(|_| self.work());
    }

    fn work(&mut self) {
        let turn = self.notes.len();
        let Some(note) = (!self.is_done()).then(|| (self.source)(turn)).flatten() else { return };
        self.notes.push(note);
        for turn in turn.saturating_sub(1)..=turn {
            // Where there is a solver, the only costly move is one that loses the win. A later win clears a doubt.
            if let (Some(Fate::Winnable), Some(after)) = (self.notes[turn].fate, self.fate_after(turn)) {
                self.notes[turn].cost = Fate::Winnable as i64 - after as i64;
            }
            if self.notes[turn].fate == Some(Fate::Winnable) || self.fate_after(turn) == Some(Fate::Winnable) {
                self.marked.retain(|earlier| *earlier >= turn || self.notes[*earlier].cost > 1);
            }
            if self.notes[turn].cost > 0 && !self.marked.contains(&turn) {
                self.marked.push(turn);
            }
        }
        while self.marked.len() > MARKED {
            let cheapest = self.marked.iter().copied().min_by_key(|turn| self.notes[*turn].cost);
            self.marked.retain(|turn| Some(*turn) != cheapest);
        }
    }
}
