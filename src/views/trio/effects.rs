//! The particles and sounds that go with each event.

use glam::vec2;

use super::TrioView;
use super::animation::PendingTriple;
use super::palette::palette;
use super::summary::CROWDED_TRAY;
use crate::rules::trio::{Event, TRAY, Trio};
use crate::scene::{Burst, Rect, Sound, atlas as art};
use crate::ui::Ui;
use crate::views::common::effects::stars;

/// Triples that are less than this many seconds apart climb in pitch.
const STREAK_SECONDS: f64 = 2.5;
const HIGHEST_NOTE: i8 = 7;

/// When the last triple popped, and the note that it played.
pub struct TripleStreak {
    popped_at: f64,
    note: i8,
}

impl TripleStreak {
    pub const NONE: Self = Self { popped_at: f64::MIN, note: 0 };

    fn next_note(&mut self, now: f64) -> i8 {
        self.note = if now - self.popped_at < STREAK_SECONDS { (self.note + 1).min(HIGHEST_NOTE) } else { 0 };
        self.popped_at = now;
        self.note
    }
}

/// `trio` is the game after the whole move.
pub fn play_sounds(event: Event, trio: &Trio, ui: &mut Ui) {
    match event {
        Event::Entered(id) => {
            let held = trio.tray.len();
            ui.canvas.play(Sound::Pick, held as i8 - 2);
            if trio.tray.contains(&id) && held >= CROWDED_TRAY {
                ui.canvas.play(Sound::Warn, held as i8 - TRAY as i8);
            }
        }
        // A triple sounds when its last tile lands.
        Event::Matched { .. } => {}
        Event::Lifted => ui.canvas.play(Sound::Rise, 3),
        Event::Shuffled => ui.canvas.play(Sound::Magic, 0),
    }
}

impl TrioView {
    pub(super) fn burst_triple(&mut self, triple: &PendingTriple, ui: &mut Ui) {
        let theme = ui.theme();
        let leaves = Burst { shape: art::ICONS_LEAF, colors: &palette(theme).leaves, gravity: 5.0, ..stars(theme) };
        let centers = triple.tiles.map(|id| self.layout.for_effects(self.animations.tile(id).bounds.center()));
        for center in centers {
            let area = Rect::square(center, 0.6);
            self.effects.burst(&stars(theme), area, ui);
            self.effects.burst(&leaves, area, ui);
        }
        self.effects.score(triple.points, centers[1] - vec2(0.0, 0.6));
        ui.canvas.play(Sound::Clear, self.streak.next_note(self.effects.now()));
    }
}
