//! Turns the rules' events into animations, and moves them on.

use super::combo::{Combo, Feat};
use super::feat_effects::TRIPLE_EFFECT_SECONDS;
use super::movement::FLIGHT;
use super::{TrioView, effects, scenery};
use crate::rules::trio::{Event, Id, TRAY, Trio};
use crate::rules::{Rules, Status};
use crate::scene::Sound;
use crate::scene::tween::{Glide, span};
use crate::ui::Ui;
use crate::views::Animate;
use crate::views::common::callout::Celebration;

/// Seconds for which the rarest triple trembles in the tray before it bursts.
const WIND_UP: f32 = 0.4;
/// The result waits for this much of the last triple's effect.
const WIN_SECONDS: f32 = 0.6 * TRIPLE_EFFECT_SECONDS;

/// A triple that has yet to burst, or spares that leave as one does.
pub struct PendingTriple {
    /// Of fewer than three, the last is repeated.
    pub tiles: [Id; 3],
    pub count: u64,
    pub points: u64,
    pub feat: Feat,
    lands_at: f64,
    /// Later than it lands, if it winds up.
    bursts_at: f64,
    is_winding_up: bool,
}

impl PendingTriple {
    pub fn is_whole(&self) -> bool {
        self.count == 3
    }

    /// From 0 to 1, and 0 for a triple that has no wind-up.
    pub fn wind_up(&self, now: f64) -> f32 {
        if self.is_winding_up { span((now - self.lands_at) as f32, 0.0, WIND_UP) } else { 0.0 }
    }
}

impl Animate for TrioView {
    fn show(&mut self, event: Event, trio: &Trio, ui: &mut Ui) {
        let now = self.effects.now();
        effects::play_sounds(event, trio, ui);
        if !matches!(event, Event::Unmarked { .. } | Event::Filled(_)) {
            self.hurry();
        }
        match event {
            Event::Entered(id) => {
                self.animations.add_to_tray(id, trio);
                // It is leaving again. Following the rules before that event would drop it unpopped.
                if !trio.tray.contains(&id) {
                    return;
                }
                self.combo.add_tile_without_triple();
            }
            Event::Matched { tiles, points } => self.await_triple(tiles, 3, points, trio),
            Event::Spared { first, second, points } => {
                let last = second.unwrap_or(first);
                self.await_triple([first, last, last], 1 + u64::from(second.is_some()), points, trio);
            }
            // These come beside an event of the tray's, which follows the rules.
            Event::Unmarked { id, mark } => return self.shed_mark(id, mark, ui),
            Event::Filled(index) => return self.fill_order(index, ui),
            Event::Lifted => {}
            Event::Shuffled => self.blow_leaves(ui),
        }
        self.trio = trio.clone();
        self.has_shuffle = None;
        self.animations.follow(trio, &self.heap_shape, now);
    }

    fn jump_to(&mut self, trio: &Trio) {
        self.trio = trio.clone();
        self.has_shuffle = None;
        self.key_tiles = [None; 3];
        self.pending_triples.clear();
        self.triple_effects.clear();
        self.combo = Combo::default();
        self.stage = Glide::resting_at(scenery::stage(trio.triples, trio).into());
        self.input.forget_gesture();
        self.animations.reset_tray(trio);
        self.animations.follow(trio, &self.heap_shape, self.effects.now());
    }

    fn advance(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        let now = self.effects.now();
        while self.pending_triples.first().is_some_and(|triple| triple.bursts_at <= now) {
            let triple = self.pending_triples.remove(0);
            self.burst_triple(&triple, ui);
        }
        for triple in &mut self.pending_triples {
            if triple.lands_at <= now && !triple.is_winding_up {
                triple.is_winding_up = true;
                ui.canvas.play(Sound::WindUp, 0);
            }
        }
        self.triple_effects.retain(|effect| effect.age(now) < TRIPLE_EFFECT_SECONDS);
        self.animations.remove_popped_tiles(&self.trio, now);
    }

    fn is_busy(&self) -> bool {
        let now = self.effects.now();
        let is_celebrating = self.triple_effects.last().is_some_and(|effect| effect.age(now) < WIN_SECONDS);
        self.animations.is_popping() || (is_celebrating && self.trio.status() == Status::Won)
    }

    fn shown_score(&self, trio: &Trio) -> u64 {
        trio.score() - self.pending_triples.iter().map(|triple| triple.points).sum::<u64>()
    }
}

impl TrioView {
    /// The triples that the rules have counted and that have yet to burst.
    pub(super) fn triples_to_burst(&self) -> usize {
        self.pending_triples.iter().filter(|triple| triple.is_whole()).count()
    }

    /// Cuts short any wind-up, and whatever hides the heap.
    pub(super) fn hurry(&mut self) {
        let now = self.effects.now();
        for triple in &mut self.pending_triples {
            triple.bursts_at = triple.bursts_at.min(triple.lands_at.max(now));
            self.animations.pop_at(triple.tiles, triple.bursts_at);
        }
        for effect in &mut self.triple_effects {
            effect.hurried_at.get_or_insert(now);
        }
    }

    /// `trio` is the game after the triple has left.
    fn await_triple(&mut self, tiles: [Id; 3], count: u64, points: u64, trio: &Trio) {
        if count == 3 {
            self.combo.add_triple();
        }
        let feat = Feat {
            combo: if count == 3 { self.combo.triples } else { 1 },
            is_close_call: trio.tray.len() + count as usize == TRAY,
            is_win: trio.status() == Status::Won,
        };
        let lands_at = self.effects.now() + f64::from(FLIGHT);
        let wind_up = if feat.celebration() == Celebration::Superb { WIND_UP } else { 0.0 };
        let bursts_at = lands_at + f64::from(wind_up);
        self.animations.gather(tiles);
        self.animations.pop_at(tiles, bursts_at);
        self.pending_triples.push(PendingTriple {
            tiles,
            count,
            points,
            feat,
            lands_at,
            bursts_at,
            is_winding_up: false,
        });
    }
}
