//! Draws what lies on a tile, and shows it coming off: ice, chains, clouds, keys and locks.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::movement::TileAnimation;
use super::palette::palette;
use super::{TrioView, tile};
use crate::rules::trio::{Id, Mark};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, span};
use crate::scene::{Burst, Canvas, Color, Rect, Sound};
use crate::ui::Ui;
use crate::views::common::LONG_AGO;
use crate::views::common::effects::{dust, sparkles, stars};

/// Seconds that a key takes to reach its locks, and that a mark takes to go.
const KEY_FLIGHT: f32 = 0.26;
const FADE: f32 = 0.3;
pub const LONGEST_CHANGE: f32 = KEY_FLIGHT + FADE;

const ICE: [Picture; 3] = [art::TRIO_MARKS_ICE_1, art::TRIO_MARKS_ICE_2, art::TRIO_MARKS_ICE_3];
const KEYS: [Picture; 3] = [art::TRIO_MARKS_ROUND_KEY, art::TRIO_MARKS_SQUARE_KEY, art::TRIO_MARKS_HEART_KEY];
const LOCKS: [Picture; 3] = [art::TRIO_MARKS_ROUND_LOCK, art::TRIO_MARKS_SQUARE_LOCK, art::TRIO_MARKS_HEART_LOCK];
const KEY_TILT: f32 = -0.3;

/// The last time that a tile's mark changed.
#[derive(Clone, Copy)]
pub struct MarkChange {
    from: Option<Mark>,
    pub to: Option<Mark>,
    since: f64,
}

impl MarkChange {
    pub fn resting_at(mark: Option<Mark>) -> Self {
        Self { from: None, to: mark, since: LONG_AGO }
    }

    /// Returns whether it is a change.
    pub fn send(&mut self, to: Option<Mark>, now: f64) -> bool {
        let is_new = to != self.to;
        if is_new {
            *self = Self { from: self.to, to, since: now };
        }
        is_new
    }
}

fn key_place(top: Rect) -> Rect {
    Rect::around(top.at(0.5, 0.76), vec2(0.82, 0.41) * top.height())
}

fn lock_place(top: Rect) -> Rect {
    Rect::around(top.at(0.74, 0.71), vec2(0.45, 0.575) * top.height())
}

/// `gone` goes from 0 to 1 as it comes off, and `motion` is 0 if it must only fade.
fn draw_mark(mark: Mark, top: Rect, tint: Color, gone: f32, motion: f32, canvas: &mut Canvas) {
    let (whole, side) = (tile::with_shadow(top), top.height());
    let tint = tint.faded(1.0 - Ease::IN.at(gone));
    let moved = gone * motion;
    match mark {
        Mark::Ice(layers) => {
            canvas.tinted(ICE[usize::from(layers) - 1], whole.scaled(1.0 + 0.25 * moved), tint).whitened(moved);
        }
        Mark::Chain => {
            let fallen = whole.moved(0.0, 0.5 * side * Ease::IN.at(moved));
            canvas.tinted(art::TRIO_MARKS_CHAIN, fallen, tint).turned(0.3 * moved);
        }
        Mark::Cloud => {
            let sky = palette(canvas.theme).sky.mix(tint, 0.2).faded(1.0 - gone);
            canvas.panel(top.inset(0.035 * side), 0.15 * side, sky);
            let blown = whole.moved(0.8 * side * moved, -0.25 * side * moved).scaled(1.0 + 0.3 * moved);
            canvas.tinted(art::TRIO_MARKS_CLOUD, blown, tint);
        }
        Mark::Key(shape) => _ = canvas.tinted(KEYS[usize::from(shape)], key_place(top), tint).turned(KEY_TILT),
        Mark::Lock(shape) => {
            // The gate swings on its left side.
            let gate = Rect { max: whole.at(1.0 - 0.85 * Ease::OUT.at(moved), 1.0), ..whole };
            canvas.tinted(art::TRIO_MARKS_BARS, gate, tint);
            let lock = lock_place(top).moved(0.2 * side * moved, side * moved * (1.6 * moved - 0.9));
            canvas.tinted(LOCKS[usize::from(shape)], lock, tint).turned(0.9 * moved);
        }
        // The tile itself turns over.
        Mark::FaceDown => {}
    }
}

impl TrioView {
    /// `top` is where the tile's upper side has been drawn.
    pub(super) fn draw_mark(&self, animation: &TileAnimation, top: Rect, shade: f32, ui: &mut Ui) {
        let MarkChange { from, to, since } = animation.mark;
        let Some(mark) = to else { return };
        // After an undo it fades back in. Thinner ice is there already, under the layer that goes.
        let absence = if from.is_none() { span((self.effects.now() - since) as f32, FADE, 0.0) } else { 0.0 };
        // A key must catch the eye from deep in the heap.
        let shade = if matches!(mark, Mark::Key(_)) { 0.3 * shade } else { 0.8 * shade };
        draw_mark(mark, top, tile::tint(shade, &ui.canvas), absence, 0.0, &mut ui.canvas);
    }

    /// The links between a chained tile and each that holds it. Each is drawn with the later of its two tiles.
    pub(super) fn draw_links(&self, id: Id, ui: &mut Ui) {
        if self.trio.marks.is_empty() || !self.trio.left.has(id) {
            return;
        }
        let own = self.animations.tile(id);
        let [above, left, ..] = self.trio.heap.beside(id);
        for (neighbour, angle) in [(above, FRAC_PI_2), (left, 0.0)] {
            let Some(other) = neighbour.filter(|other| self.trio.left.has(*other)) else { continue };
            let other = self.animations.tile(other);
            let is_chained = [own, other].iter().any(|tile| tile.mark.to == Some(Mark::Chain));
            if is_chained && !own.is_on_its_way() && !other.is_on_its_way() {
                let middle = own.bounds.center().lerp(other.bounds.center(), 0.5);
                let now = self.effects.now();
                let tint = tile::tint(0.8 * own.shade.at(now).min(other.shade.at(now)), &ui.canvas);
                let link = Rect::around(middle, vec2(0.56, 0.28) * own.bounds.height());
                ui.canvas.tinted(art::TRIO_MARKS_LINK, link, tint).turned(angle);
            }
        }
    }

    /// The marks that are coming off, and the keys on their way to open locks.
    pub(super) fn draw_leaving_marks(&self, ui: &mut Ui) {
        let motion = ui.motion();
        for (id, animation) in (0..).zip(&self.animations.tiles) {
            let MarkChange { from: Some(mark), to, since } = animation.mark else { continue };
            let age = (self.effects.now() - since) as f32;
            let is_thickening = matches!((mark, to), (Mark::Ice(was), Some(Mark::Ice(is))) if is > was);
            if age >= LONGEST_CHANGE || is_thickening || matches!(mark, Mark::Key(_)) {
                continue;
            }
            let top = self.place_of(id);
            let key = if let Mark::Lock(shape) = mark { self.key_tiles[usize::from(shape)] } else { None };
            let delay = if key.is_some() { KEY_FLIGHT * motion } else { 0.0 };
            if !animation.cover.is_covered() && age < delay + FADE {
                draw_mark(mark, top, Color::WHITE, span(age - delay, 0.0, FADE), motion, &mut ui.canvas);
            }
            if let (Some(key), Mark::Lock(shape)) = (key.filter(|_| age < delay), mark) {
                let flown = Ease::IN_OUT.at(age / KEY_FLIGHT);
                let from = key_place(self.layout.in_heap(key, &self.heap_shape));
                let place = Rect::around(from.center().lerp(lock_place(top).center(), flown), from.size());
                let place = place.scaled(1.0 + 2.0 * flown * (1.0 - flown));
                ui.canvas.picture(KEYS[usize::from(shape)], place).turned(KEY_TILT + 1.9 * flown);
            }
        }
    }

    /// The sound and the particles of a mark that a tile has lost.
    pub(super) fn shed_mark(&mut self, id: Id, mark: Mark, ui: &mut Ui) {
        let theme = ui.theme();
        let palette = palette(theme);
        let (sound, delay, burst) = match mark {
            Mark::Ice(_) => (
                Sound::TileThaw,
                0.0,
                Burst { shape: art::ICONS_SNOWFLAKE, colors: &palette.frost, count: 6, ..stars(theme) },
            ),
            Mark::Chain => (
                Sound::TileUnchain,
                0.0,
                Burst { shape: art::ICONS_LEAF, colors: &palette.leaves, count: 7, ..stars(theme) },
            ),
            Mark::FaceDown => {
                (Sound::TileTurn, 0.0, Burst { colors: &palette.mist, count: 4, size: 0.6, ..dust(theme) })
            }
            Mark::Cloud => {
                let gust = Burst { colors: &palette.frost, count: 4, size: 0.6, drift: vec2(3.0, -0.8), ..dust(theme) };
                (Sound::TileCloud, 0.0, gust)
            }
            Mark::Lock(_) => (Sound::TileUnlock, KEY_FLIGHT, Burst { count: 5, ..sparkles(theme) }),
            Mark::Key(shape) => return self.key_tiles[usize::from(shape)] = Some(id),
        };
        ui.canvas.play(sound, 0);
        self.effects.burst_after(delay, &burst, self.area_of(self.place_of(id)), ui);
    }

    /// The middle of a place on the screen, as effects take it.
    pub(super) fn area_of(&self, place: Rect) -> Rect {
        Rect::around(self.layout.for_effects(place.center()), Vec2::splat(0.6))
    }
}
