//! When each part of a round's clear happens, as blasts set each other off.

use glam::vec2;

use crate::rules::gems::{Blast, Grid, Reach, Round, Spot};

/// Seconds that a cleared gem takes to go.
pub const VANISH: f32 = 0.2;
/// Seconds that a blast stays on show.
pub const BLAST: f32 = 0.3;
/// Seconds that a special takes to go off once it is hit.
const BLAST_DELAY: f32 = 0.07;
/// However many blasts set each other off, the last begins within this many seconds.
const LONGEST_CHAIN: f32 = 0.45;

/// Times are in seconds from the start of the round.
pub struct ClearTiming {
    pub round: Round,
    pub hit_at: Grid<f32>,
    /// For each of the round's blasts.
    blast_starts: Vec<f32>,
}

impl ClearTiming {
    pub fn new(round: Round) -> Self {
        let touched = round.blasts.iter().fold(round.matched, |cells, blast| cells | blast.cells);
        let mut hit_at = Grid::<f32>::default();
        for spot in (touched - round.matched).spots() {
            hit_at[spot] = f32::INFINITY;
        }
        let mut blast_starts = Vec::new();
        for blast in &round.blasts {
            // No blast has reached one that the swap itself sets off.
            if hit_at[blast.at].is_infinite() {
                hit_at[blast.at] = 0.0;
            }
            let start = hit_at[blast.at] + BLAST_DELAY;
            for spot in blast.cells.spots() {
                hit_at[spot] = hit_at[spot].min(start + travel_seconds(blast, spot));
            }
            blast_starts.push(start);
        }
        let mut timing = Self { round, hit_at, blast_starts };
        timing.shorten_long_chain();
        timing
    }

    /// The length of the whole animation.
    pub fn seconds(&self) -> f32 {
        let specials_made = if self.round.made.is_empty() { 0.0 } else { BLAST };
        let gems_gone = self.last_hit() + VANISH;
        let blasts_over = self.blast_starts.iter().map(|start| start + BLAST).fold(0.0, f32::max);
        specials_made.max(gems_gone).max(blasts_over)
    }

    /// Each blast, and when it goes off.
    pub fn blasts(&self) -> impl Iterator<Item = (&Blast, f32)> {
        self.round.blasts.iter().zip(self.blast_starts.iter().copied())
    }

    /// Where the gem in a cell goes to become part of a special.
    pub fn merges_at(&self, spot: Spot) -> Option<Spot> {
        self.round.made.iter().find(|made| made.from.has(spot)).map(|made| made.at)
    }

    fn shorten_long_chain(&mut self) {
        let factor = (LONGEST_CHAIN / self.last_hit()).min(1.0);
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
        Reach::Row | Reach::Column | Reach::Cross(_) => 0.022 * distance,
        Reach::Square(_) => 0.035 * distance,
        Reach::Color(_) => 0.14 + 0.014 * distance,
        Reach::Everything => 0.05 + 0.04 * distance,
    }
}
