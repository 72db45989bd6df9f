//! The rows to come.

use std::sync::Arc;

use super::board::{Board, Kind, WIDTH};
use crate::rules::random::Random;

const EASY_WEIGHTS: [u32; 4] = [35, 30, 25, 10];
const HARD_WEIGHTS: [u32; 4] = [15, 25, 35, 30];
const RAMP_ROUNDS: u32 = 500;
/// (rounds between buffalo, how many times), and then [`LAST_BUFFALO_GAP`] for ever.
const BUFFALO_GAPS: [(u64, u64); 3] = [(20, 3), (10, 4), (8, 9)];
const LAST_BUFFALO_GAP: u64 = 5;

/// Rows that a written position deals first. Shared, since a long script would make copying a game slow.
#[derive(Debug, Default, PartialEq)]
struct Script {
    rows: Vec<Board>,
    /// The round at which the first row enters.
    first_round: u64,
    buffalo_rounds: Vec<u64>,
}

/// What the rows that come by chance are made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// Animals grow longer as the rounds go by.
    ramps: bool,
    /// A set of [`Kind::bit`]. Buffalo come on their own schedule.
    kinds: u8,
}

impl Mix {
    /// From the ostrich to the bear.
    pub const EVERY_KIND: u8 = (1 << Kind::Buffalo as u8) - 1;
    pub const CLASSIC: Self = Self { ramps: true, kinds: Self::EVERY_KIND | 1 << Kind::Buffalo as u8 };
    pub const GENTLE: Self = Self { ramps: false, kinds: Self::EVERY_KIND };

    pub fn of_level(kinds: u8) -> Self {
        Self { ramps: true, kinds }
    }

    pub fn has(self, kind: Kind) -> bool {
        self.kinds & kind.bit() != 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dealer {
    script: Arc<Script>,
    random: Random,
    pub mix: Mix,
}

impl Dealer {
    pub fn new(seed: u64, mix: Mix) -> Self {
        Self { script: Arc::default(), random: Random::new(seed), mix }
    }

    /// Deals these rows first.
    pub fn script(&mut self, rows: Vec<Board>, first_round: u64) {
        let has_buffalo = |row: &Board| row.animals.iter().any(|animal| animal.kind == Kind::Buffalo);
        let buffalo_rounds = (first_round..).zip(&rows).filter(|(_, row)| has_buffalo(row)).map(|(round, _)| round);
        let script = Script { buffalo_rounds: buffalo_rounds.collect(), rows, first_round };
        self.script = Arc::new(script);
    }

    /// The row that enters as `round`. Rounds are asked for in order.
    pub fn deal(&mut self, round: u64) -> Board {
        let index = usize::try_from(round - self.script.first_round).ok();
        if let Some(row) = index.and_then(|index| self.script.rows.get(index)) {
            row.clone()
        } else if self.next_buffalo(round) == Some(round) {
            self.scatter(&[Kind::Buffalo])
        } else {
            let kinds = self.draw_kinds(round);
            self.scatter(&kinds)
        }
    }

    /// The first round from `round` on that brings a buffalo.
    pub fn next_buffalo(&self, round: u64) -> Option<u64> {
        let Script { rows, first_round, buffalo_rounds } = &*self.script;
        let scripted = buffalo_rounds.get(buffalo_rounds.partition_point(|&scripted| scripted < round));
        let after_script = round.max(first_round + rows.len() as u64);
        scripted.copied().or_else(|| self.mix.has(Kind::Buffalo).then(|| scheduled_buffalo(after_script)))
    }

    /// Whether any row, past or to come, brings a buffalo.
    pub fn deals_buffalo(&self) -> bool {
        self.mix.has(Kind::Buffalo) || !self.script.buffalo_rounds.is_empty()
    }

    fn draw_kinds(&mut self, round: u64) -> Vec<Kind> {
        let ramp = if self.mix.ramps { round.min(RAMP_ROUNDS.into()) as u32 } else { 0 };
        let weights = [0, 1, 2, 3].map(|index| EASY_WEIGHTS[index] * (RAMP_ROUNDS - ramp) + HARD_WEIGHTS[index] * ramp);
        loop {
            let count = 2 + self.random.below(3);
            let kinds: Vec<_> = (0..count).map(|_| self.draw_kind(&weights)).collect();
            if cells(&kinds) < WIDTH {
                return kinds;
            }
        }
    }

    fn draw_kind(&mut self, length_weights: &[u32; 4]) -> Kind {
        const BY_LENGTH: [&[Kind]; 4] =
            [&[Kind::Ostrich], &[Kind::Zebra, Kind::Deer], &[Kind::Elephant, Kind::Lion], &[Kind::Bear]];
        loop {
            let choices = BY_LENGTH[self.random.weighted(length_weights)];
            let kind = choices[self.random.below(choices.len() as u32) as usize];
            if self.mix.has(kind) {
                return kind;
            }
        }
    }

    /// Every way to interleave the animals with the empty cells is as likely, so neither side is favoured.
    fn scatter(&mut self, kinds: &[Kind]) -> Board {
        let mut row = Board::default();
        let (mut x, mut gaps) = (0, u32::from(WIDTH - cells(kinds)));
        for (placed, &kind) in kinds.iter().enumerate() {
            while self.random.below(gaps + (kinds.len() - placed) as u32) < gaps {
                (x, gaps) = (x + 1, gaps - 1);
            }
            row.add(kind, x, 0, kind.dealt_length());
            x += kind.dealt_length();
        }
        row
    }
}

fn cells(kinds: &[Kind]) -> u8 {
    kinds.iter().map(|kind| kind.dealt_length()).sum()
}

fn scheduled_buffalo(round: u64) -> u64 {
    let mut last = 0;
    for (gap, times) in BUFFALO_GAPS {
        if round <= last + gap * times {
            return last + (round - last).next_multiple_of(gap).max(gap);
        }
        last += gap * times;
    }
    last + (round - last).next_multiple_of(LAST_BUFFALO_GAP)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(seed: u64, gentle: bool, rounds: impl Iterator<Item = u64>) -> Vec<Board> {
        let mut dealer = Dealer::new(seed, if gentle { Mix::GENTLE } else { Mix::CLASSIC });
        rounds.map(|round| dealer.deal(round)).collect()
    }

    fn mean_length(rows: &[Board]) -> f64 {
        let lengths: Vec<_> = rows.iter().flat_map(|row| &row.animals).map(|animal| f64::from(animal.length)).collect();
        lengths.iter().sum::<f64>() / lengths.len() as f64
    }

    #[test]
    fn buffalo_come_alone_and_ever_sooner() {
        let dealt = rows(1, false, 1..=185);
        let buffalo = (1..).zip(&dealt).filter(|(_, row)| row.animals[0].kind == Kind::Buffalo);
        let rounds: Vec<_> = buffalo.inspect(|(_, row)| assert_eq!(row.animals.len(), 1)).map(|(n, _)| n).collect();
        assert_eq!(rounds, [20, 40, 60, 70, 80, 90, 100, 108, 116, 124, 132, 140, 148, 156, 164, 172, 177, 182]);
    }

    #[test]
    fn gentle_rows_hold_two_to_four_animals_and_favour_neither_side() {
        let dealt = rows(2, true, 1..=20_000);
        assert!(dealt.iter().all(|row| (2..=4).contains(&row.animals.len()) && row.full_rows() == 0));
        let taken = |x| dealt.iter().filter(|row| row.at(x, 0).is_some()).count();
        for x in 0..4 {
            assert!(taken(x).abs_diff(taken(8 - x)) < 400, "column {x}: {} against {}", taken(x), taken(8 - x));
        }
    }

    #[test]
    fn animals_grow_longer_unless_the_deal_is_gentle() {
        let mean = |gentle, round| mean_length(&rows(3, gentle, std::iter::repeat_n(round, 2000)));
        assert!(mean(false, 501) > mean(false, 1) + 0.3);
        assert_eq!(mean(true, 501), mean(true, 1));
    }

    #[test]
    fn the_countdown_follows_a_script_and_then_the_schedule() {
        let mut buffalo = Board::default();
        buffalo.add(Kind::Buffalo, 0, 0, 5);
        let plain = rows(4, true, 1..=1).remove(0);
        let mut dealer = Dealer::new(0, Mix::CLASSIC);
        dealer.script(vec![plain.clone(), buffalo, plain], 18);
        assert_eq!([18, 19, 20].map(|round| dealer.next_buffalo(round)), [Some(19), Some(19), Some(40)]);
    }
}
