//! The particles, words and sounds that go with each event.

use glam::vec2;

use super::animation::PendingTriple;
use super::feat_effects::TripleEffect;
use super::palette::palette;
use super::summary::CROWDED_TRAY;
use super::tile::TileFace;
use super::{TrioView, scenery};
use crate::rules::trio::{Event, TRAY, Trio};
use crate::scene::{Burst, Rect, Sound, Theme, atlas as art};
use crate::ui::Ui;
use crate::ui::format::short;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{sparkles, stars};

const HIGHEST_NOTE: u32 = 7;
/// Seconds that the meadow takes to reach its next stage.
const GROWTH_SECONDS: f32 = 0.9;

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
        Event::Matched { tiles, .. } if trio.is_wild(tiles[2]) => ui.canvas.play(Sound::TileWild, 0),
        // A triple sounds when it bursts, and a mark or an order with its particles.
        Event::Matched { .. } | Event::Spared { .. } | Event::Unmarked { .. } | Event::Filled(_) => {}
        Event::Lifted => ui.canvas.play(Sound::Rise, 3),
        Event::Shuffled => ui.canvas.play(Sound::Magic, 0),
    }
}

fn leaves(theme: &'static Theme) -> Burst {
    Burst { shape: art::ICONS_LEAF, colors: &palette(theme).leaves, gravity: 5.0, ..stars(theme) }
}

impl TrioView {
    pub(super) fn burst_triple(&mut self, triple: &PendingTriple, ui: &mut Ui) {
        let PendingTriple { tiles, points, feat, .. } = *triple;
        let celebration = feat.celebration();
        let middle = tiles.iter().map(|id| self.animations.tile(*id).bounds.center() / 3.0).sum();
        let origin = self.layout.for_effects(middle);
        self.scatter_petals(celebration, Rect::around(origin, vec2(1.6, 0.5)), ui);
        if celebration >= Celebration::Great {
            self.blow_leaves(ui);
        }
        self.effects.score(points, origin - vec2(0.0, 0.3));
        if !ui.preferences.reduced_motion {
            let face = TileFace::of(self.trio.kind(tiles[0]), &self.trio);
            if self.triple_effects.is_full() {
                self.triple_effects.remove(0);
            }
            self.triple_effects.push(TripleEffect {
                celebration,
                face,
                origin,
                born: self.effects.now(),
                hurried_at: None,
            });
        }
        ui.canvas.play(celebration.sound(), (feat.combo - 1).min(HIGHEST_NOTE) as i8);

        if let Some(title) = feat.title() {
            self.effects.call_out(ui.translate_count(title, feat.combo.into()), celebration);
        }
        if self.trio.is_wild(tiles[2]) {
            let petals = &palette(ui.theme()).petals;
            let rainbow = Burst { colors: petals, count: 12, speed: 4.5, ..stars(ui.theme()) };
            self.effects.burst(&rainbow, Rect::around(origin, vec2(1.6, 0.5)), ui);
        }
        if triple.is_whole() {
            self.grow_meadow(feat.title().is_some(), ui);
        }
    }

    /// A gust from the left, across the heap.
    pub(super) fn blow_leaves(&mut self, ui: &Ui) {
        let gust =
            Burst { count: 4, size: 0.5, speed: 1.5, drift: vec2(9.0, -2.0), seconds: 0.9, ..leaves(ui.theme()) };
        let height = self.layout.for_effects(self.layout.tray.min).y;
        for puff in 0..5 {
            self.effects.burst_after(0.06 * puff as f32, &gust, Rect::new(0.0, 0.5, 1.0, height - 1.0), ui);
        }
    }

    fn scatter_petals(&mut self, celebration: Celebration, area: Rect, ui: &Ui) {
        let theme = ui.theme();
        let step = u32::from(celebration as u8);
        let strength = celebration.strength();
        self.effects.burst(&Burst { count: 6, ..leaves(theme) }, area, ui);
        self.effects.burst(&Burst { count: 3 + 3 * step, speed: 2.0 + 3.0 * strength, ..sparkles(theme) }, area, ui);
        let petals = Burst {
            shape: art::SCENERY_FLOWER,
            colors: &palette(theme).petals,
            count: 7 * step * step,
            size: 0.5,
            speed: 2.5 + 4.5 * strength,
            drift: vec2(0.0, -2.0 - 8.0 * strength),
            gravity: 9.0,
            seconds: 0.7 + 0.7 * strength,
        };
        self.effects.burst(&petals, area, ui);
    }

    fn grow_meadow(&mut self, has_title: bool, ui: &mut Ui) {
        let triples = self.trio.triples - self.triples_to_burst() as u64;
        let stage = scenery::stage(triples, &self.trio);
        if stage == scenery::stage(triples - 1, &self.trio) {
            return;
        }
        self.stage.send(stage.into(), self.effects.now(), GROWTH_SECONDS);
        ui.canvas.play(Sound::Stage, 0);
        let words = ui.translate(&short(format_args!("trio-stage-{stage}")));
        if has_title { self.effects.add_detail(words) } else { self.effects.call_out(words, Celebration::Good) }
    }
}
