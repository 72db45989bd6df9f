//! The particles, banners and sounds that go with each animation.

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, fall_seconds};
use super::clear_timing::{BLAST, ClearTiming, VANISH};
use super::feats::{self, Pairing};
use super::layout::offset_of;
use super::mood::{Mood, Spark};
use super::palette::palette;
use super::summary::FEW_SWAPS;
use crate::rules::gems::{Gem, Reach, Round, State};
use crate::scene::{Burst, Rect, Sound, atlas as art};
use crate::ui::Ui;
use crate::views::common::animation_queue::AnimationTick;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, sparkles, stars};

type Tick<'a> = AnimationTick<'a, AnimationKind, State>;

pub fn play(tick: &Tick, effects: &mut Effects, mood: &mut Mood, ui: &mut Ui) {
    match &tick.animation.kind {
        AnimationKind::Swap(_) if tick.begins() => {
            mood.best_of_move = Celebration::Plain;
            ui.canvas.play(Sound::Tick, 0);
            if tick.animation.after.swaps_left == Some(FEW_SWAPS) {
                effects.call_out(ui.translate_count("gems-few-swaps", FEW_SWAPS.into()), Celebration::Plain);
                ui.canvas.play(Sound::Warn, 0);
            }
        }
        AnimationKind::WindUp(combination) if tick.begins() => {
            let (name, _) = combination.pairing.name_and_sound();
            effects.call_out(ui.translate(name), combination.pairing.celebration());
            ui.canvas.play(Sound::WindUp, 0);
        }
        AnimationKind::RefusedSwap(_) if tick.passes(tick.animation.seconds / 2.0) => ui.canvas.play(Sound::Refuse, 0),
        AnimationKind::Charge(_) if tick.begins() => ui.canvas.play(Sound::Charge, 0),
        AnimationKind::Clear(timing) => {
            if tick.begins() {
                announce_round(tick, timing, effects, mood, ui);
            }
            burst_cleared_cells(tick, timing, effects, mood, ui);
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

/// A game that has ended leaves the last word to its result.
pub fn announce_stage(state: &State, effects: &mut Effects, mood: &mut Mood, ui: &mut Ui) {
    if state.goals_met() || state.swaps_left == Some(0) {
        return;
    }
    effects.call_out(ui.translate(mood.stage.cave().name), Celebration::Great);
    if !state.goals.are_set() {
        effects.add_detail(ui.translate_count("gems-stage", mood.stage.0 + 1));
    }
    mood.celebrate(Celebration::Great, effects.now());
    ui.canvas.play(Sound::Stage, 0);
}

fn announce_round(tick: &Tick, timing: &ClearTiming, effects: &mut Effects, mood: &mut Mood, ui: &mut Ui) {
    let round = &timing.round;
    let board = &tick.before.board;
    let places = round.cleared.spots().map(|spot| offset_of(spot, board));
    let center = places.sum::<Vec2>() / round.cleared.count() as f32;
    effects.score(round.points, center.clamp(Vec2::ONE, vec2(f32::from(board.width) - 1.0, f32::MAX)));
    ui.canvas.play(Sound::Clear, round.number.min(11) as i8 - 1);
    let pairing = timing.combination.map(|combination| combination.pairing);
    let mut celebration = pairing.map_or_else(|| feats::celebration_of(round), Pairing::celebration);
    if tick.animation.after.goals_met() && !tick.before.goals_met() {
        celebration = celebration.max(Celebration::Great);
        effects.call_out(ui.translate("gems-goals-met"), celebration);
    } else if pairing.is_none() {
        name_round(round, celebration, effects, ui);
    }
    mood.celebrate(celebration, effects.now());
    // Each step sounds once a move, or a long cascade would be one fanfare on top of another.
    if celebration > mood.best_of_move {
        mood.best_of_move = celebration;
        ui.canvas.play(celebration.sound(), 0);
    }
}

fn name_round(round: &Round, celebration: Celebration, effects: &mut Effects, ui: &mut Ui) {
    effects.combo(round.number, celebration, ui);
    match feats::name_of(round) {
        Some(name) if round.number > 1 => effects.add_detail(ui.translate(name)),
        Some(name) => effects.call_out(ui.translate(name), celebration),
        None => {}
    }
}

/// Bursts each gem, and the ice under it, just after it is hit.
fn burst_cleared_cells(tick: &Tick, timing: &ClearTiming, effects: &mut Effects, mood: &mut Mood, ui: &mut Ui) {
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
        if let Some(color) = board.color_at(spot).filter(|_| !ui.preferences.reduced_motion) {
            _ = mood.sparks.try_push(Spark { from: area.center(), color, born: effects.now() });
        }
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
    for (index, (blast, start)) in timing.blasts().enumerate() {
        if !tick.passes(start) {
            continue;
        }
        let (sound, note) = match (timing.combination, blast.reach) {
            (Some(combination), _) if index == 0 => (combination.pairing.name_and_sound().1, 0),
            (_, Reach::Row | Reach::Column) => (Sound::Magic, 3),
            (_, Reach::Color(_)) => (Sound::Freeze, 0),
            _ => (Sound::Blast, 2),
        };
        ui.canvas.play(sound, note);
    }
}
