//! The strong bot at work on one position, a slice at a time. Hints, reviews and the bot's own play all come from it.

use serde::{Deserialize, Serialize};

use super::search::until_done;
use super::{
    Bot, Comparison, Cost, Effort, Grade, MoveOf, Reason, Scale, Search, Solver, Turn, Unit, Verdict, after, rehearse,
};
use crate::rules::{Rules, Status, Step};

/// The slices that a hint lets its solver take, which leaves time to weigh the moves if it gives up.
pub const HINT_PATIENCE: usize = 84;
/// A win that is this near is itself the reason for a move.
const NEAR_WIN: usize = 6;

/// Whether a position can be won, or in a game with no goal survived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Hopeless,
    Unknown,
    Winnable,
}

/// What came of a played turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// In a game with no sure wins.
    Weighed,
    KeptWin,
    LostWin,
    /// It lost the win by what a player could not see.
    Unlucky,
    /// The solver found no win after it, and could not prove that there is none.
    NoWinFound,
    /// No turn was known to help, so it has no grade of its own.
    TooLate,
    /// The opponent ended the round first, so there is nothing to grade.
    CutShort,
}

impl Outcome {
    pub fn is_graded(self) -> bool {
        !matches!(self, Self::TooLate | Self::CutShort)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding<M> {
    pub best: Vec<Step<M>>,
    /// The turns that are expected after it, as far as they are known.
    pub after_best: Vec<Vec<Step<M>>>,
    pub reason: Reason,
    /// `None` where nothing is known of the game's end.
    pub fate: Option<Fate>,
    pub judgement: Option<Judgement<M>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<M> {
    pub grade: Grade,
    pub cost: Cost,
    pub outcome: Outcome,
    /// For a fault, what the best turn gains over it. Otherwise what is good about it.
    pub reason: Reason,
    /// How far a good turn stands above its rivals.
    pub merit: i64,
    pub after_played: Vec<Vec<Step<M>>>,
}

enum Stage<M> {
    Solving(Box<dyn Solver<M>>),
    SolvingAfterPlayed(Box<dyn Solver<M>>),
    Searching(Box<dyn Search<M>>),
    /// The played turn lost the win. Could a player have known?
    ComparingUnaided(Box<dyn Search<M>>, Fate),
}

pub struct Study<B: Bot> {
    rules: B::Rules,
    played: Option<Turn<B>>,
    effort: Effort,
    patience: usize,
    stage: Stage<MoveOf<B>>,
    fate: Option<Fate>,
    /// The turns of the solver's win.
    win: Vec<Turn<B>>,
    is_win_shortest: bool,
    /// Likewise the win that follows the played turn.
    is_rest_shortest: bool,
    was_won_later: bool,
}

impl<B: Bot> Study<B> {
    pub fn new(rules: &B::Rules, played: Option<Turn<B>>, effort: Effort) -> Self {
        let solver = B::solver(rules);
        Self {
            is_win_shortest: false,
            is_rest_shortest: false,
            stage: solver.map_or_else(|| Stage::Searching(B::search(rules, played.as_ref(), effort)), Stage::Solving),
            rules: rules.clone(),
            played,
            effort,
            patience: usize::MAX,
            fate: None,
            win: Vec::new(),
            was_won_later: false,
        }
    }

    /// For a player who is waiting.
    pub fn hurried(self) -> Self {
        Self { patience: HINT_PATIENCE, ..self }
    }

    /// A game that went on to be won needs no solver to show that it could be.
    pub fn in_game_that_ended(self, status: Status) -> Self {
        Self { was_won_later: status == Status::Won, ..self }
    }

    pub fn finish(mut self) -> Finding<MoveOf<B>> {
        until_done(|| self.work())
    }

    pub fn work(&mut self) -> Option<Finding<MoveOf<B>>> {
        match &mut self.stage {
            Stage::Solving(solver) => {
                self.patience = self.patience.saturating_sub(1);
                let verdict = solver.work().or((self.patience == 0).then_some(Verdict::Unknown))?;
                self.is_win_shortest = solver.finds_shortest();
                self.take_verdict(verdict)
            }
            Stage::SolvingAfterPlayed(solver) => {
                let verdict = solver.work()?;
                self.is_rest_shortest = solver.finds_shortest();
                self.take_verdict_after_played(verdict)
            }
            Stage::Searching(search) => {
                let comparison = search.work()?;
                Some(self.conclude_search(comparison))
            }
            Stage::ComparingUnaided(search, fate) => {
                let (Comparison { loss, noise, .. }, fate) = (search.work()?, *fate);
                Some(self.conclude_lost_win(fate, loss, noise))
            }
        }
    }

    fn take_verdict(&mut self, verdict: Verdict<MoveOf<B>>) -> Option<Finding<MoveOf<B>>> {
        let Verdict::Winnable(moves) = verdict else {
            self.fate = Some(if verdict == Verdict::Hopeless { Fate::Hopeless } else { Fate::Unknown });
            self.stage = Stage::Searching(B::search(&self.rules, None, self.effort));
            return None;
        };
        self.fate = Some(Fate::Winnable);
        self.win = into_turns(&self.rules, moves);
        let Some(played) = &self.played else { return Some(self.conclude_win(None)) };
        let (next, _) = rehearse(&self.rules, played);
        if next == rehearse(&self.rules, &self.win[0]).0 {
            return Some(self.conclude_kept_win(self.win[1..].to_vec(), true));
        }
        match (next.status(), B::solver(&next)) {
            (Status::Playing, Some(solver)) => self.stage = Stage::SolvingAfterPlayed(solver),
            (Status::Won, _) => return Some(self.conclude_kept_win(Vec::new(), true)),
            _ => return self.take_verdict_after_played(Verdict::Hopeless),
        }
        None
    }

    fn take_verdict_after_played(&mut self, verdict: Verdict<MoveOf<B>>) -> Option<Finding<MoveOf<B>>> {
        let played = self.played.as_ref()?;
        let fate = match verdict {
            Verdict::Winnable(moves) => {
                let rest = into_turns(&rehearse(&self.rules, played).0, moves);
                return Some(self.conclude_kept_win(rest, self.is_win_shortest && self.is_rest_shortest));
            }
            Verdict::Unknown if self.was_won_later => return Some(self.conclude_kept_win(Vec::new(), false)),
            Verdict::Unknown => Fate::Unknown,
            Verdict::Hopeless => Fate::Hopeless,
        };
        let Some(search) = B::compare_unaided(&self.rules, &self.win[0], played) else {
            return Some(self.conclude_lost_win(fate, 100, 0));
        };
        self.stage = Stage::ComparingUnaided(search, fate);
        None
    }

    fn conclude_search(&self, comparison: Comparison<MoveOf<B>>) -> Finding<MoveOf<B>> {
        let Comparison { best: line, after_played, loss, noise, is_hopeless } = comparison;
        let mut line = line.into_iter();
        let (best, after_best) = (line.next().unwrap_or_default(), line.collect());
        let fate = self.fate.or(is_hopeless.then_some(Fate::Hopeless));
        let reason = match fate {
            _ if B::deals_afresh(&best) => Reason::plain("afresh", 0),
            Some(Fate::Hopeless) => Reason::HOPELESS,
            Some(_) if self.is_win_shortest => Reason::NO_WIN_FOUND,
            Some(_) => Reason::plain("unknown", 0),
            None => self.praise(&best).0,
        };
        let scale = if self.fate.is_some() { Scale::CHANCE } else { B::scale(&self.rules) };
        let judgement = match fate {
            _ if self.played.as_ref().is_some_and(|played| B::is_cut_short(&self.rules, played)) => {
                self.judge(Grade::Good, scale.cost(0), Outcome::CutShort, &best, Vec::new())
            }
            Some(_) => self.judge(Grade::Good, scale.cost(0), Outcome::TooLate, &best, Vec::new()),
            None => self.judge(
                scale.grade(loss, noise),
                scale.cost((loss - noise).max(0)),
                Outcome::Weighed,
                &best,
                after_played,
            ),
        };
        Finding { best, after_best, reason, fate, judgement }
    }

    fn conclude_kept_win(&self, rest: Vec<Turn<B>>, may_be_best: bool) -> Finding<MoveOf<B>> {
        let (turns, fewest) = (rest.len() + 1, self.win.len());
        let (grade, cost) = match may_be_best {
            true if turns > fewest => (Grade::Inaccuracy, Cost { amount: (turns - fewest) as f32, unit: Unit::Moves }),
            true => (Grade::Best, Scale::CHANCE.cost(0)),
            false => (Grade::Good, Scale::CHANCE.cost(0)),
        };
        let mut judgement = self.judge(grade, cost, Outcome::KeptWin, &self.win[0], rest);
        if let Some(judgement) = &mut judgement {
            if grade.is_fault() {
                judgement.reason = Reason { played_count: Some(turns as u64), ..Reason::plain("wins", fewest as u64) };
            } else if self.is_win_shortest {
                judgement.reason = if may_be_best { Reason::plain("wins", turns as u64) } else { Reason::OUTLOOK };
            }
        }
        self.conclude_win(judgement)
    }

    fn conclude_lost_win(&self, fate: Fate, loss: i64, noise: i64) -> Finding<MoveOf<B>> {
        let worst = if fate == Fate::Hopeless { Grade::Blunder } else { Grade::Mistake };
        let grade = Scale::CHANCE.grade(loss, noise).clamp(Grade::Good, worst);
        let outcome = match fate {
            Fate::Hopeless if grade.is_fault() => Outcome::LostWin,
            Fate::Hopeless => Outcome::Unlucky,
            _ => Outcome::NoWinFound,
        };
        let cost = Scale::CHANCE.cost(if grade.is_fault() { loss } else { 0 });
        let mut judgement = self.judge(grade, cost, outcome, &self.win[0], Vec::new());
        // A puzzle is about its solution, and not about the ideas of ordinary play.
        if let Some(judgement) = judgement.as_mut().filter(|_| grade.is_fault())
            && (self.is_win_shortest || judgement.reason == Reason::OUTLOOK)
        {
            judgement.reason = Reason::plain("keeps-win", self.win.len() as u64);
        }
        self.conclude_win(judgement)
    }

    fn conclude_win(&self, judgement: Option<Judgement<MoveOf<B>>>) -> Finding<MoveOf<B>> {
        let best = self.win[0].clone();
        let reason = if self.win.len() <= NEAR_WIN || self.is_win_shortest {
            Reason::plain("wins", self.win.len() as u64)
        } else {
            self.praise(&best).0
        };
        Finding { best, after_best: self.win[1..].to_vec(), reason, fate: self.fate, judgement }
    }

    fn judge(
        &self,
        grade: Grade,
        cost: Cost,
        outcome: Outcome,
        best: &Turn<B>,
        after_played: Vec<Turn<B>>,
    ) -> Option<Judgement<MoveOf<B>>> {
        let played = self.played.as_ref()?;
        let (reason, merit) = match outcome {
            _ if grade.is_fault() && B::deals_afresh(best) => (Reason::plain("afresh", 0), 0),
            _ if grade.is_fault() => {
                (Reason::against_played(&B::facts(&self.rules, best), &B::facts(&self.rules, played)), 0)
            }
            Outcome::Weighed | Outcome::KeptWin => self.praise(played),
            _ => (Reason::OUTLOOK, 0),
        };
        Some(Judgement { grade, cost, outcome, reason, merit, after_played })
    }

    fn praise(&self, turn: &Turn<B>) -> (Reason, i64) {
        let rivals: Vec<_> = B::rivals(&self.rules).iter().map(|rival| B::facts(&self.rules, rival)).collect();
        Reason::against_rivals(&B::facts(&self.rules, turn), &rivals)
    }
}

fn into_turns<R: Rules>(rules: &R, moves: Vec<R::Move>) -> Vec<Vec<Step<R::Move>>> {
    let (mut rules, mut turns, mut turn) = (rules.clone(), Vec::new(), Vec::new());
    for chosen in moves {
        let next = after(&rules, &chosen);
        turn.push(Step::Move(chosen));
        if next.turns() > rules.turns() {
            turns.push(std::mem::take(&mut turn));
        }
        rules = next;
    }
    turns
}
