//! The particles, banners and sounds that go with each animation.

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, fall_seconds};
use super::clear_timing::{BLAST, ClearTiming, VANISH};
use super::layout::offset_of;
use super::palette::palette;
use crate::rules::gems::{Gem, Reach, Round, State};
use crate::scene::{Burst, Rect, Sound, atlas as art};
use crate::ui::Ui;
use crate::views::common::animation_queue::AnimationTick;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, sparkles, stars};

type Tick<'a> = AnimationTick<'a, AnimationKind, State>;

pub fn play(tick: &Tick, effects: &mut Effects, ui: &mut Ui) {
    match &tick.animation.kind {
        AnimationKind::Swap(_) if tick.begins() => ui.canvas.play(Sound::Tick, 0),
        AnimationKind::RefusedSwap(_) if tick.passes(tick.animation.seconds / 2.0) => ui.canvas.play(Sound::Refuse, 0),
        AnimationKind::Charge(_) if tick.begins() => ui.canvas.play(Sound::Charge, 0),
        AnimationKind::Clear(timing) => {
            if tick.begins() {
                announce_round(tick, &timing.round, effects, ui);
            }
            burst_cleared_cells(tick, timing, effects, ui);
            if tick.passes(BLAST / 2.0) {
                burst_new_specials(tick, &timing.round, effects, ui);
            }
            play_blast_sounds(tick, timing, ui);
        }
        AnimationKind::Fall(_) if tick.passes(fall_seconds(1)) => ui.canvas.play(Sound::Land, 3),
        AnimationKind::NoSwaps if tick.begins() => {
            effects.call_out(ui.translate("gems-stuck"), Celebration::Good);
            ui.canvas.play(Sound::Warn, 0);
        }
        AnimationKind::Shuffle(_) if tick.begins() => ui.canvas.play(Sound::Magic, -2),
        _ => {}
    }
}

fn announce_round(tick: &Tick, round: &Round, effects: &mut Effects, ui: &mut Ui) {
    let board = &tick.before.board;
    let places = round.cleared.spots().map(|spot| offset_of(spot, board));
    let center = places.sum::<Vec2>() / round.cleared.count() as f32;
    effects.score(round.points, center.clamp(Vec2::ONE, vec2(f32::from(board.width) - 1.0, f32::MAX)));
    effects.combo(round.number, Celebration::Good, ui);
    ui.canvas.play(Sound::Clear, round.number.min(11) as i8 - 1);
    if tick.animation.after.goals_met() && !tick.before.goals_met() {
        effects.call_out(ui.translate("gems-goals-met"), Celebration::Good);
    }
}

/// Bursts each gem, and the ice under it, just after it is hit.
fn burst_cleared_cells(tick: &Tick, timing: &ClearTiming, effects: &mut Effects, ui: &mut Ui) {
    let palette = palette(ui.theme());
    let board = &tick.before.board;
    let shards = Burst { shape: art::CAVE_SHARD, count: 4, size: 0.3, seconds: 0.6, ..stars(ui.theme()) };
    for spot in timing.round.cleared.spots() {
        if !tick.passes(timing.hit_at[spot] + 0.3 * VANISH) {
            continue;
        }
        let area = Rect::square(offset_of(spot, board), 0.5);
        let colors = board.at(spot).map_or(shards.colors, |gem| palette.colors_of(gem));
        effects.burst(&Burst { colors, ..shards }, area, ui);
        if board.ice[spot] > 0 {
            effects.burst(&Burst { colors: &palette.ice, size: 0.42, ..shards }, area, ui);
            ui.canvas.play(Sound::Tick, 7);
        }
    }
}

fn burst_new_specials(tick: &Tick, round: &Round, effects: &mut Effects, ui: &mut Ui) {
    for made in &round.made {
        let area = Rect::square(offset_of(made.at, &tick.before.board), 0.5);
        effects.burst(&Burst { count: 7, speed: 2.6, ..sparkles(ui.theme()) }, area, ui);
        ui.canvas.play(Sound::Charge, if made.gem == Gem::Prism { 3 } else { 0 });
    }
}

fn play_blast_sounds(tick: &Tick, timing: &ClearTiming, ui: &mut Ui) {
    for (blast, start) in timing.blasts() {
        if !tick.passes(start) {
            continue;
        }
        match blast.reach {
            Reach::Row | Reach::Column | Reach::Cross(0) => ui.canvas.play(Sound::Magic, 3),
            Reach::Color(_) => ui.canvas.play(Sound::Freeze, 0),
            Reach::Square(1) => ui.canvas.play(Sound::Blast, 2),
            _ => ui.canvas.play(Sound::Blast, -1),
        }
    }
}
