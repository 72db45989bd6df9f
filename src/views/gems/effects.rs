//! The particles, banners and sounds that go with each animation.

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, fall_seconds};
use super::clear_timing::{BLAST, ClearTiming, VANISH};
use super::feats::{self, Pairing};
use super::layout::offset_of;
use super::mood::{Mood, Spark};
use super::palette::palette;
use super::summary::FEW_SWAPS;
use crate::rules::gems::{Cells, FOSSIL_POINTS, Gem, Reach, Round, State};
use crate::scene::{Burst, Rect, Sound, atlas as art};
use crate::ui::Ui;
use crate::views::common::animation_queue::AnimationTick;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, dust, sparkles, stars};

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
        AnimationKind::Fall(_) => play_fall_sounds(tick, ui),
        AnimationKind::Deliver(cells) if tick.begins() => announce_fossils(tick, *cells, effects, mood, ui),
        AnimationKind::Spread([_, to]) if tick.begins() => {
            let spores = Burst { colors: &palette(ui.theme()).moss, ..dust(ui.theme()) };
            effects.burst(&spores, Rect::square(offset_of(*to, &tick.before.board), 0.6), ui);
            ui.canvas.play(Sound::MossSpreads, 0);
        }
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

fn announce_fossils(tick: &Tick, cells: Cells, effects: &mut Effects, mood: &mut Mood, ui: &mut Ui) {
    let glitter = Burst { colors: palette(ui.theme()).colors_of(Gem::Fossil), count: 10, ..sparkles(ui.theme()) };
    for spot in cells.spots() {
        let center = offset_of(spot, &tick.before.board);
        effects.score(FOSSIL_POINTS, center);
        effects.burst(&glitter, Rect::square(center, 0.6), ui);
    }
    let meets_goals = tick.animation.after.goals_met() && !tick.before.goals_met();
    let (words, celebration) =
        if meets_goals { ("gems-goals-met", Celebration::Great) } else { ("gems-delivered", Celebration::Good) };
    effects.call_out(ui.translate(words), celebration);
    mood.celebrate(celebration, effects.now());
    ui.canvas.play(Sound::Fossil, 0);
    if meets_goals {
        ui.canvas.play(celebration.sound(), 0);
    }
}

fn play_fall_sounds(tick: &Tick, ui: &mut Ui) {
    let (before, after) = (&tick.before.board, &tick.animation.after.board);
    if tick.begins() {
        if !before.dispensers().eq(after.dispensers()) {
            ui.canvas.play(Sound::Dispenser, 0);
        }
        if after.columns.iter().filter_map(|column| column.leads_to).any(|x| tick.animation.kind.pours_into(x, after)) {
            ui.canvas.play(Sound::Portal, 0);
        }
    }
    if tick.passes(fall_seconds(1)) {
        ui.canvas.play(Sound::Land, 3);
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
        if board.chained.has(spot) {
            mood.debris.add(art::GEMS_LINK, area.center(), effects.now());
            ui.canvas.play(Sound::Chain, 0);
            continue;
        }
        match board.at(spot) {
            Some(Gem::Crate(hits)) => {
                mood.debris.add(art::GEMS_PLANK, area.center(), effects.now());
                ui.canvas.play(Sound::Crate, 3 - hits as i8);
            }
            Some(Gem::Moss) => ui.canvas.play(Sound::Moss, 0),
            _ => {}
        }
        let colors = board.at(spot).map_or(shards.colors, |gem| palette.colors_of(gem));
        effects.burst(&Burst { colors, ..shards }, area, ui);
        if let Some(color) = board.color_at(spot).filter(|_| !ui.preferences.reduced_motion) {
            _ = mood.sparks.try_push(Spark { from: area.center(), color, born: effects.now() });
        }
        if board.ice[spot] > tick.animation.after.board.ice[spot] {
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
            (_, Reach::Flight(..)) => (Sound::Moth, 0),
            (_, Reach::Beside) => continue,
            _ => (Sound::Blast, 2),
        };
        ui.canvas.play(sound, note);
    }
}
