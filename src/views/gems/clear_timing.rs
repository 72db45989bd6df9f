//! When each part of a round's clear happens, as blasts set each other off.

use glam::vec2;

use super::feats::{Combination, Pairing};
use crate::rules::gems::{Blast, Grid, Reach, Round, Spot};

/// Seconds that a cleared gem takes to go.
pub const VANISH: f32 = 0.2;
/// Seconds that a blast stays on show.
pub const BLAST: f32 = 0.3;
/// Seconds that a special takes to go off once it is hit.
const BLAST_DELAY: f32 = 0.07;
/// However many blasts set each other off, the last begins within this many seconds.
const LONGEST_CHAIN: f32 = 0.45;
const LONGEST_COMBINATION_CHAIN: f32 = 0.7;
/// Seconds that a combination's own blast stays on show, and each blast that it sets off.
pub const COMBINATION: f32 = 0.75;
const AFTERSHOCK: f32 = 0.45;
/// Seconds that a moth flies for. A chain that has a flight in it may be as much longer.
const FLIGHT: f32 = 0.38;
/// Cells a second.
pub const COMBINATION_BEAM_SPEED: f32 = 22.0;
pub const RAINBOW_SPEED: f32 = 15.0;
/// Seconds between the comets along the rows and those along the columns.
pub const COMET_COLUMNS_DELAY: f32 = 0.2;
/// Seconds between one of a prism's copies going off and the next.
const VOLLEY_GAP: f32 = 0.07;

/// Times are in seconds from the start of the round.
pub struct ClearTiming {
    pub round: Round,
    /// What set the round off. The first blast is its own.
    pub combination: Option<Combination>,
    pub hit_at: Grid<f32>,
    /// For each of the round's blasts.
    blast_starts: Vec<f32>,
}

impl ClearTiming {
    pub fn new(round: Round, combination: Option<Combination>) -> Self {
        let touched = round.blasts.iter().fold(round.matched, |cells, blast| cells | blast.cells);
        let mut hit_at = Grid::<f32>::default();
        for spot in (touched - round.matched).spots() {
            hit_at[spot] = f32::INFINITY;
        }
        let mut blast_starts = Vec::new();
        for (index, blast) in round.blasts.iter().enumerate() {
            // No blast has reached one that the swap itself sets off.
            if hit_at[blast.at].is_infinite() {
                hit_at[blast.at] = 0.0;
            }
            let pairing = combination.filter(|_| index == 0).map(|combination| combination.pairing);
            let start = if pairing.is_some() { 0.0 } else { hit_at[blast.at] + BLAST_DELAY };
            for (order, spot) in blast.cells.spots().enumerate() {
                let travel = if pairing.is_some_and(Pairing::is_volley) {
                    VOLLEY_GAP * order as f32
                } else {
                    travel_seconds(blast, spot)
                };
                hit_at[spot] = hit_at[spot].min(start + travel);
            }
            blast_starts.push(start);
        }
        let mut timing = Self { round, combination, hit_at, blast_starts };
        timing.shorten_long_chain();
        timing
    }

    /// The length of the whole animation.
    pub fn seconds(&self) -> f32 {
        let specials_made = if self.round.made.is_empty() { 0.0 } else { BLAST };
        let gems_gone = self.last_hit() + VANISH;
        let ends = self.blast_starts.iter().enumerate().map(|(index, start)| start + self.blast_seconds(index));
        let blasts_over = ends.fold(0.0, f32::max);
        specials_made.max(gems_gone).max(blasts_over)
    }

    /// Each blast, and when it goes off.
    pub fn blasts(&self) -> impl Iterator<Item = (&Blast, f32)> {
        self.round.blasts.iter().zip(self.blast_starts.iter().copied())
    }

    /// Each blast that is on show at a time, with its place in the round and its progress from 0 to 1.
    pub fn blasts_at(&self, elapsed: f32) -> impl Iterator<Item = (usize, &Blast, f32)> {
        self.blasts().enumerate().filter_map(move |(index, (blast, start))| {
            let progress = (elapsed - start) / self.blast_seconds(index);
            (0.0..1.0).contains(&progress).then_some((index, blast, progress))
        })
    }

    /// Whether the gem in a cell has already gone into a combination's blast.
    pub fn has_merged(&self, spot: Spot) -> bool {
        self.combination.is_some_and(|Combination { pairing, pair, .. }| !pairing.is_volley() && pair.contains(&spot))
    }

    /// Where the gem in a cell goes to become part of a special.
    pub fn merges_at(&self, spot: Spot) -> Option<Spot> {
        self.round.made.iter().find(|made| made.from.has(spot)).map(|made| made.at)
    }

    fn blast_seconds(&self, index: usize) -> f32 {
        if let Reach::Flight(target, _) = self.round.blasts[index].reach {
            return (self.hit_at[target] - self.blast_starts[index]).max(BLAST_DELAY);
        }
        match self.combination {
            Some(_) if index == 0 => COMBINATION,
            Some(_) => AFTERSHOCK,
            None => BLAST,
        }
    }

    fn shorten_long_chain(&mut self) {
        let longest = if self.combination.is_some() { LONGEST_COMBINATION_CHAIN } else { LONGEST_CHAIN };
        let has_flight = self.round.blasts.iter().any(|blast| matches!(blast.reach, Reach::Flight(..)));
        let longest = if has_flight { longest + FLIGHT } else { longest };
        let factor = (longest / self.last_hit()).min(1.0);
        for spot in self.round.cleared.spots() {
            self.hit_at[spot] *= factor;
        }
        for start in &mut self.blast_starts {
            *start *= factor;
        }
    }

    fn last_hit(&self) -> f32 {
        self.round.cleared.spots().map(|spot| self.hit_at[spot]).fold(0.0, f32::max)
    }
}

/// How long a blast takes to reach a cell.
fn travel_seconds(blast: &Blast, spot: Spot) -> f32 {
    let distance = vec2((spot.x - blast.at.x).into(), (spot.y - blast.at.y).into()).length();
    match blast.reach {
        Reach::Row | Reach::Column => 0.022 * distance,
        Reach::Cross(1) if (spot.y - blast.at.y).abs() > 1 => COMET_COLUMNS_DELAY + distance / COMBINATION_BEAM_SPEED,
        Reach::Cross(_) => distance / COMBINATION_BEAM_SPEED,
        Reach::Square(_) | Reach::Beside => 0.035 * distance,
        Reach::Flight(..) => FLIGHT,
        Reach::Color(_) => 0.14 + 0.014 * distance,
        Reach::Everything => distance / RAINBOW_SPEED,
    }
}
