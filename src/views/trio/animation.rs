//! Turns the rules' events into animations, and moves them on.

use super::movement::FLIGHT;
use super::{TrioView, effects};
use crate::rules::Rules;
use crate::rules::trio::{Event, Id, Trio};
use crate::ui::Ui;
use crate::views::Animate;

/// A triple whose last tile is still in the air.
pub struct PendingTriple {
    pub tiles: [Id; 3],
    pub points: u64,
    lands_at: f64,
}

impl Animate for TrioView {
    fn show(&mut self, event: Event, trio: &Trio, ui: &mut Ui) {
        let now = self.effects.now();
        effects::play_sounds(event, trio, ui);
        match event {
            Event::Entered(id) => {
                self.animations.add_to_tray(id, trio);
                // It has completed a triple. Following the rules before that event would drop the three unpopped.
                if !trio.tray.contains(&id) {
                    return;
                }
            }
            Event::Matched { tiles, points } => {
                let lands_at = now + f64::from(FLIGHT);
                self.animations.pop_at(tiles, lands_at);
                self.pending_triples.push(PendingTriple { tiles, points, lands_at });
            }
            Event::Lifted | Event::Shuffled => {}
        }
        self.trio = trio.clone();
        self.animations.follow(trio, &self.heap_shape, now);
    }

    fn jump_to(&mut self, trio: &Trio) {
        self.trio = trio.clone();
        self.pending_triples.clear();
        self.input.pressed = None;
        self.animations.reset_tray(trio);
        self.animations.follow(trio, &self.heap_shape, self.effects.now());
    }

    fn advance(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        let now = self.effects.now();
        while self.pending_triples.first().is_some_and(|triple| triple.lands_at <= now) {
            let triple = self.pending_triples.remove(0);
            self.burst_triple(&triple, ui);
        }
        self.animations.remove_popped_tiles(&self.trio, now);
    }

    fn is_busy(&self) -> bool {
        self.animations.is_popping()
    }

    fn shown_score(&self, trio: &Trio) -> u64 {
        trio.score() - self.pending_triples.iter().map(|triple| triple.points).sum::<u64>()
    }
}
