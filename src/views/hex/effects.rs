//! The particles, banners and sounds that go with each animation.

use glam::vec2;

use super::animation::{AnimationKind, VANISH, wave_delay};
use super::feats::{celebration, is_clean_sweep, is_won, middle_of};
use super::layout::Layout;
use super::palette::palette;
use super::stage::Stage;
use super::summary::{is_in_danger, loss};
use crate::rules::hex::{Cells, Change, Goal, ModeId, State};
use crate::scene::{Burst, Rect, Sound, atlas as art};
use crate::ui::Ui;
use crate::views::common::animation_queue::AnimationTick;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, sparkles, stars};

type Tick<'a> = AnimationTick<'a, AnimationKind, State>;

pub fn play(tick: &Tick, mode: ModeId, layout: &Layout, effects: &mut Effects, ui: &mut Ui) {
    let after = &tick.animation.after;
    match tick.animation.kind {
        AnimationKind::Change(Change::Placed { .. }) if tick.ends() => {
            ui.canvas.play(Sound::Land, 2);
            // The bee speaks once, as danger begins.
            let is_settled = after.sweep(0).reached == 0 && after.has_room();
            if is_settled && is_in_danger(mode, after) && !is_in_danger(mode, tick.before) {
                ui.canvas.play(Sound::Bee, 0);
            }
        }
        AnimationKind::WindUp if tick.begins() => ui.canvas.play(Sound::WindUp, 0),
        AnimationKind::Change(Change::Cleared { from, lines, multiplier }) => {
            if tick.begins() {
                let middle = layout.for_effects([0, 0]) + middle_of(after.hexagon, from);
                // The score floats up, and must not reach the callout or the edge of the screen.
                let size = layout.board.size() / layout.cell;
                effects.score(after.score - tick.before.score, middle.max(vec2(1.3, 1.6)).min(size - vec2(1.3, 0.0)));
                announce(tick, mode, lines, multiplier, effects, ui);
                sound_marks(tick.before, ui);
                shower_petals(celebration(mode, lines, after), Stage::of(mode, after), layout, effects, ui);
            }
            burst_cleared_cells(tick, from, layout, effects, ui);
        }
        AnimationKind::Change(Change::Stirred) if tick.begins() => {
            for (_, spot) in after.hexagon.each(after.marks.honey & !tick.before.marks.honey) {
                effects.burst(&sparkles(ui.theme()), Rect::square(layout.for_effects(spot), 0.7), ui);
            }
            ui.canvas.play(Sound::Tick, 0);
        }
        AnimationKind::Change(Change::NoRoom) if tick.begins() => {
            effects.call_out(ui.translate(loss(after).message()), Celebration::Good);
            ui.canvas.play(Sound::Refuse, -2);
            ui.canvas.play(Sound::Bee, -3);
        }
        _ => {}
    }
}

/// The words and sounds of a clear.
fn announce(tick: &Tick, mode: ModeId, lines: u32, multiplier: u32, effects: &mut Effects, ui: &mut Ui) {
    let after = &tick.animation.after;
    let celebration = celebration(mode, lines, after);
    if after.goals.are_set() && is_won(mode, after) {
        effects.call_out(ui.translate("hex-goals-met"), celebration);
    } else if is_clean_sweep(mode, lines, after) {
        effects.call_out(ui.translate("hex-clean-sweep"), celebration);
    } else if lines > 1 {
        effects.combo(lines, celebration, ui);
    } else if celebration > Celebration::Plain {
        effects.call_out(ui.translate_count("hex-in-a-row", after.streak.into()), celebration);
    }
    if multiplier > 1 {
        effects.add_detail(ui.translate_count("hex-multiplier", multiplier.into()));
    }
    ui.canvas.play(celebration.sound(), after.streak.clamp(1, 8) as i8 - 1);
    if celebration >= Celebration::Great {
        ui.canvas.play(Sound::Bee, 3);
    }

    let stage = Stage::of(mode, after);
    if stage.index != Stage::of(mode, tick.before).index {
        ui.canvas.play(Sound::Stage, 0);
        let name = ui.translate(stage.name());
        if celebration == Celebration::Plain {
            effects.call_out(name, Celebration::Great);
        } else {
            effects.add_detail(name);
        }
    }
}

/// Each thing that a clear goes over has its own sound. Only the two rarest are heard, or none could be made out.
fn sound_marks(before: &State, ui: &mut Ui) {
    let (ground, sweep) = (&before.ground, before.sweep(0));
    let is_cut_short = ground.full_lines(before.filled).any(|line| !before.hexagon.lines.contains(&line));
    let sounds = [
        (sweep.gains[Goal::Queen as usize] > 0, Sound::Queen),
        (sweep.freed != 0, Sound::Hatch),
        (sweep.reached & before.marks.wax != 0, Sound::Wax),
        (sweep.reached & before.marks.honey != 0, Sound::Honey),
        (sweep.reached & ground.thorns != 0, Sound::Thorn),
        (is_cut_short, Sound::Breeze),
    ];
    for (_, sound) in sounds.into_iter().filter(|(is_due, _)| *is_due).take(2) {
        ui.canvas.play(sound, 0);
    }
}

/// The flowers at the comb's feet throw their petals.
fn shower_petals(celebration: Celebration, stage: Stage, layout: &Layout, effects: &mut Effects, ui: &Ui) {
    if layout.meter.width() <= 0.0 {
        return;
    }
    let cells = layout.board.width() / layout.cell;
    for (across, inward) in [(0.0, 1.0), (1.0, -1.0)] {
        let petals = Burst {
            shape: art::ICONS_LEAF,
            colors: &palette(ui.theme()).stages[stage.index].petals,
            count: [0, 5, 16, 28][celebration as usize],
            size: 0.06 * cells,
            speed: 0.35 * cells,
            drift: vec2(0.12 * inward, -0.35 - 0.9 * celebration.strength()) * cells,
            gravity: 1.1 * cells,
            seconds: 0.7 + 0.8 * celebration.strength(),
        };
        let flower = (layout.corner(across, 1.0).center() - layout.board.min) / layout.cell;
        effects.burst(&petals, Rect::square(flower, 0.5), ui);
    }
}

/// Bursts each cell as the wave from the piece at `from` reaches it.
fn burst_cleared_cells(tick: &Tick, from: Cells, layout: &Layout, effects: &mut Effects, ui: &mut Ui) {
    let theme = ui.theme();
    let before = tick.before;
    let (palette, sweep) = (palette(theme), before.sweep(0));
    for (index, spot) in before.hexagon.each(sweep.reached) {
        if !tick.passes(wave_delay(before.hexagon, from, spot) + 0.3 * VANISH) {
            continue;
        }
        let area = Rect::square(layout.for_effects(spot), 0.5);
        let is_in = |cells: Cells| cells >> index & 1 == 1;
        let shards = Burst { shape: art::HONEYCOMB_CELL, size: 0.3, ..stars(theme) };
        if is_in(before.ground.thorns) {
            effects.burst(&Burst { shape: art::ICONS_LEAF, colors: &palette.thorn_leaves, ..shards }, area, ui);
        } else if is_in(before.marks.wax) {
            effects.burst(&Burst { colors: &palette.wax_flakes, count: 7, size: 0.22, ..shards }, area, ui);
        } else if !is_in(before.marks.bees) {
            let colors = std::slice::from_ref(&palette.pieces[usize::from(before.colors[index])]);
            effects.burst(&Burst { colors, ..shards }, area, ui);
        }
        if is_in(sweep.freed | before.queen()) {
            effects.burst(&Burst { count: 8, speed: 2.4, ..sparkles(theme) }, area, ui);
        }
        if crossings(before) >> index & 1 == 1 {
            effects.burst(&Burst { count: 12, speed: 5.5, ..stars(theme) }, area, ui);
            effects.burst(&Burst { size: 2.2, count: 1, speed: 0.0, ..sparkles(theme) }, area.inset(0.25), ui);
        }
    }
}

/// The cells that are in more than one full line.
fn crossings(state: &State) -> Cells {
    let mut once = 0;
    let mut twice = 0;
    for line in state.ground.full_lines(state.filled) {
        twice |= once & line;
        once |= line;
    }
    twice
}
