//! The particles, banners and sounds that go with each animation.

use glam::Vec2;

use super::animation::{AnimationKind, VANISH, wave_delay};
use super::layout::Layout;
use super::palette::palette;
use super::summary::loss;
use crate::rules::hex::{Cells, Change, State};
use crate::scene::{Burst, Rect, Sound, atlas as art};
use crate::ui::Ui;
use crate::views::common::animation_queue::AnimationTick;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, sparkles, stars};

type Tick<'a> = AnimationTick<'a, AnimationKind, State>;

pub fn play(tick: &Tick, layout: &Layout, effects: &mut Effects, ui: &mut Ui) {
    let after = &tick.animation.after;
    match tick.animation.kind {
        AnimationKind::Change(Change::Placed { .. }) if tick.ends() => ui.canvas.play(Sound::Land, 2),
        AnimationKind::Change(Change::Cleared { from, lines, multiplier }) => {
            if tick.begins() {
                let places = after.hexagon.each(from).map(|(_, spot)| layout.for_effects(spot));
                effects.score(after.score - tick.before.score, places.sum::<Vec2>() / from.count_ones() as f32);
                effects.combo(lines, Celebration::Good, ui);
                if multiplier > 1 {
                    effects.add_detail(ui.translate_count("hex-multiplier", multiplier.into()));
                }
                ui.canvas.play(Sound::Clear, (2 * lines + after.streak).min(12) as i8 - 3);
            }
            burst_cleared_cells(tick, from, layout, effects, ui);
        }
        AnimationKind::Change(Change::NoRoom) if tick.begins() => {
            effects.call_out(ui.translate(loss(after).message()), Celebration::Good);
            ui.canvas.play(Sound::Refuse, -2);
        }
        _ => {}
    }
}

/// Bursts each cell as the wave from the piece at `from` reaches it.
fn burst_cleared_cells(tick: &Tick, from: Cells, layout: &Layout, effects: &mut Effects, ui: &mut Ui) {
    let theme = ui.theme();
    let before = tick.before;
    for (index, spot) in before.hexagon.each(before.filled & !tick.animation.after.filled) {
        if !tick.passes(wave_delay(before.hexagon, from, spot) + 0.3 * VANISH) {
            continue;
        }
        let area = Rect::square(layout.for_effects(spot), 0.5);
        let colors = std::slice::from_ref(&palette(theme).pieces[usize::from(before.colors[index])]);
        effects.burst(&Burst { shape: art::HONEYCOMB_CELL, colors, size: 0.3, ..stars(theme) }, area, ui);
        if crossings(before) >> index & 1 == 1 {
            effects.burst(&Burst { count: 12, speed: 5.5, ..stars(theme) }, area, ui);
            effects.burst(&Burst { size: 2.2, count: 1, speed: 0.0, ..sparkles(theme) }, area.inset(0.25), ui);
            ui.canvas.play(Sound::Magic, 2);
        }
    }
}

/// The cells that are in more than one full line.
fn crossings(state: &State) -> Cells {
    let mut once = 0;
    let mut twice = 0;
    for line in state.hexagon.full_lines(state.filled) {
        twice |= once & line;
        once |= line;
    }
    twice
}
