//! The coach's notes on a game as they come in, and what they add up to.

use std::collections::BTreeMap;

use super::search::{Answer, Question, SearchHandle, SearchReply, SearchRequest, Searcher, Searches, TurnNote};
use crate::bots::{self, Effort, Grade, Reason};
use crate::play::session::AnySession;

const MARKED: usize = 3;

pub struct Review {
    /// The turn that its first note is about.
    pub first_turn: usize,
    /// The turn after its last.
    pub end: usize,
    pub notes: Vec<TurnNote>,
    /// The costliest turns so far, in the order of play.
    pub marked: Vec<usize>,
    /// Notes that have overtaken an earlier turn's, by their turn.
    early: BTreeMap<usize, TurnNote>,
    search: SearchHandle,
}

impl Review {
    pub fn start(session: &dyn AnySession, searches: &mut Searches) -> Self {
        Self::of_last_turns(usize::MAX, session, searches)
    }

    pub fn of_last_turns(most: usize, session: &dyn AnySession, searches: &mut Searches) -> Self {
        let end = session.moves_made().min(session.turn());
        let first_turn = end.saturating_sub(most);
        let search = searches.ask(Question::Review { first_turn, step: 1 }, session.record());
        Self { first_turn, end, notes: Vec::new(), early: BTreeMap::new(), marked: Vec::new(), search }
    }

    /// Does all the work here and now.
    pub fn finished(session: &dyn AnySession, effort: Effort) -> Self {
        Self::finished_by(session, |request| Searcher::answer(request, effort))
    }

    /// The same, with `search` giving all the replies to a request.
    pub fn finished_by(session: &dyn AnySession, search: impl Fn(SearchRequest) -> Vec<SearchReply>) -> Self {
        let (mut searches, mut replies) = (Searches::default(), Vec::new());
        let mut review = Self::start(session, &mut searches);
        searches.send_requests(|request| replies.extend(search(request)));
        replies.into_iter().for_each(|reply| searches.deliver(reply));
        review.take_new_notes();
        review
    }

    pub fn is_done(&self) -> bool {
        self.first_turn + self.notes.len() == self.end
    }

    /// Returns whether any had come.
    pub fn take_new_notes(&mut self) -> bool {
        let before = self.notes.len();
        while let Some(Answer::TurnNote(note)) = self.search.take_answer() {
            self.early.insert(note.turn, note);
        }
        while let Some(note) = self.early.remove(&(self.first_turn + self.notes.len())) {
            self.notes.push(note);
        }
        if self.notes.len() > before {
            self.mark_the_costliest();
        }
        self.notes.len() > before
    }

    pub fn note(&self, turn: usize) -> Option<&TurnNote> {
        self.notes.get(turn.checked_sub(self.first_turn)?)
    }

    pub fn marked_notes(&self) -> impl Iterator<Item = &TurnNote> {
        self.marked.iter().filter_map(|turn| self.note(*turn))
    }

    pub fn costliest(&self) -> Option<&TurnNote> {
        self.marked_notes().max_by(|first, second| by_severity(first, second))
    }

    /// The grades that count, which leaves out turns in which nothing could be done.
    pub fn grades(&self) -> impl Iterator<Item = Grade> + Clone {
        self.notes.iter().filter(|note| note.outcome.is_graded()).map(|note| note.grade)
    }

    pub fn accuracy(&self) -> Option<f32> {
        bots::accuracy(self.grades())
    }

    /// Of the turns that the coach could not better, the one that stood furthest above its rivals.
    pub fn finest(&self) -> Option<&TurnNote> {
        let best = self.notes.iter().filter(|note| note.grade == Grade::Best && note.merit > 0);
        bots::best(best, |note| note.merit)
    }

    /// The costliest turn among those of the idea that cost the most marks, and how often that idea came up.
    pub fn habit(&self) -> Option<(&TurnNote, usize)> {
        let faults = self.notes.iter().filter(|note| note.grade.is_fault() && note.reason != Reason::OUTLOOK);
        let mut ideas: Vec<(&TurnNote, usize, u32)> = Vec::new();
        for note in faults {
            let marks_lost = Grade::Best.marks() - note.grade.marks();
            match ideas.iter_mut().find(|(worst, ..)| worst.reason.idea == note.reason.idea) {
                Some((worst, count, lost)) => {
                    *worst = std::cmp::max_by(note, *worst, |first, second| by_severity(first, second));
                    *count += 1;
                    *lost += marks_lost;
                }
                None => ideas.push((note, 1, marks_lost)),
            }
        }
        bots::best(ideas, |(.., lost)| i64::from(*lost)).map(|(worst, count, _)| (worst, count))
    }

    /// A chance that was missed for several turns in a row is marked once.
    fn mark_the_costliest(&mut self) {
        let misses = self.notes.chunk_by(is_same_miss).filter_map(|run| run.iter().max_by(|a, b| by_severity(a, b)));
        let mut faults: Vec<_> = misses.filter(|note| note.grade.is_fault()).collect();
        faults.sort_by(|first, second| by_severity(second, first));
        self.marked = faults.iter().take(MARKED).map(|note| note.turn).collect();
        self.marked.sort_unstable();
    }
}

fn is_same_miss(first: &TurnNote, second: &TurnNote) -> bool {
    // The gems of a swap may have fallen meanwhile, so it is also known by what it would bring.
    let brings_the_same = first.reason.idea == second.reason.idea && first.reason.count == second.reason.count;
    first.grade.is_fault() && second.grade.is_fault() && (first.best == second.best || brings_the_same)
}

fn by_severity(first: &TurnNote, second: &TurnNote) -> std::cmp::Ordering {
    first.grade.cmp(&second.grade).then(first.cost.amount.total_cmp(&second.cost.amount))
}
