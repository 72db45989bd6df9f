//! The particles, callouts and sounds that go with each event.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::feat_effects::METEOR_SECONDS;
use super::feats::{Signature, celebration_of, colors_of};
use super::finesse::Presses;
use super::layout::{GRID, piece_for_effects, row_for_effects};
use super::palette::palette;
use crate::rules::blocks::{Cell, Event, Feat, Goal, Lock, Move, Piece, Spin};
use crate::scene::{Burst, Rect, Sound};
use crate::ui::{Argument, Ui};
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, dust, sparkles, stars};
use crate::views::common::scatter;

const FIREWORKS: u32 = 7;

pub fn play(event: &Event, effects: &mut Effects, ui: &mut Ui) {
    match event {
        Event::Moved(Move::Down) | Event::Raised(_) => {}
        Event::Attacked { .. } | Event::Opponent(_) | Event::RoundEnded(_) => {}
        Event::Moved(Move::Left | Move::Right) => ui.canvas.play(Sound::Tick, 0),
        Event::Moved(Move::Hold) => ui.canvas.play(Sound::Pick, 0),
        Event::Moved(_) => ui.canvas.play(Sound::Tick, 3),
        Event::Dropped { to, .. } => burst_dropped_piece(*to, effects, ui),
        Event::Locked(_) => ui.canvas.play(Sound::Land, 0),
        Event::LevelUp(level) => {
            effects.add_detail(ui.translate_count("blocks-level-up", *level));
            ui.canvas.play(Sound::Charge, 0);
        }
    }
}

/// `is_milestone` is whether a new level or sky comes with it, whose words need a title to stand under.
pub fn celebrate(lock: &Lock, is_milestone: bool, effects: &mut Effects, ui: &mut Ui) {
    let Some(celebration) = celebration_of(&lock.feat) else { return };
    play_sounds(&lock.feat, celebration, ui);
    burst_cleared_rows(lock, celebration, effects, ui);
    burst_signature(lock, effects, ui);
    if celebration == Celebration::Superb {
        launch_fireworks(effects, ui);
    }
    effects.score(lock.points, vec2(GRID.x / 2.0, piece_for_effects(lock.piece).min.y - 0.5));
    call_out(&lock.feat, celebration, is_milestone, effects, ui);
}

/// What a lock does for a puzzle's goal, on top of its celebration.
pub fn mark_progress(lock: &Lock, goal: Goal, has_broken_combo: bool, effects: &mut Effects, ui: &mut Ui) {
    match goal {
        Goal::Dig => crumble(lock, effects, ui),
        Goal::Combo(_) if has_broken_combo => ui.canvas.play(Sound::Fizzle, 0),
        Goal::Combo(_) if lock.feat.rows > 0 => ui.canvas.play(Sound::Kindle, lock.feat.combo.min(10) as i8),
        _ => {}
    }
}

/// The piece took more presses than it needed. Its words stand under those of any feat.
pub fn mark_fault(lock: &Lock, Presses(used, needed): Presses, effects: &mut Effects, ui: &mut Ui) {
    let theme = ui.theme();
    let counts = [("count", Argument::Count(used.into())), ("needed", Argument::Count(needed.into()))];
    let words = ui.translate_with("blocks-fault", &counts);
    if name_of(&lock.feat, ui).is_none() && lock.feat.combo == 0 {
        effects.call_out(ui.translate("blocks-fault-title"), Celebration::Plain);
    }
    effects.add_detail(words);
    let colors = std::slice::from_ref(&theme.danger);
    effects.burst(&Burst { count: 10, colors, size: 0.6, ..dust(theme) }, piece_for_effects(lock.piece), ui);
    ui.canvas.play(Sound::Fizzle, 5);
}

/// Rows of rubble break into dust and chips.
fn crumble(lock: &Lock, effects: &mut Effects, ui: &mut Ui) {
    let theme = ui.theme();
    let colors = &palette(theme).rubble;
    let cloud = Burst { count: 9, colors: &colors[1..], size: 1.0, seconds: 0.5, ..dust(theme) };
    let chips = Burst { count: 14, colors, size: 0.34, speed: 4.0, drift: vec2(0.0, -6.0), gravity: 26.0, ..cloud };
    let mut has_dug = false;
    for (y, _) in lock.cleared.iter().filter(|(_, row)| row.contains(&Some(Cell::Garbage))) {
        effects.burst(&cloud, row_for_effects(*y), ui);
        effects.burst(&chips, row_for_effects(*y), ui);
        has_dug = true;
    }
    if has_dug {
        ui.canvas.play(Sound::Crumble, 0);
    }
}

pub fn announce_sky(stage: usize, effects: &mut Effects, ui: &mut Ui) {
    effects.add_detail(ui.translate_count("blocks-sky", stage as u64));
    ui.canvas.play(Sound::Stage, 0);
}

fn play_sounds(feat: &Feat, celebration: Celebration, ui: &mut Ui) {
    let climb = feat.combo.min(10) as i8;
    let lift = if feat.back_to_back { 2 } else { 0 };
    match Signature::of(feat) {
        Some(Signature::Spin) => ui.canvas.play(Sound::Spin, feat.rows as i8 + lift),
        Some(Signature::FourRows) => ui.canvas.play(Sound::FourRows, lift),
        Some(Signature::EmptyWell) => return ui.canvas.play(Sound::EmptyWell, 0),
        None => return ui.canvas.play(celebration.sound(), climb),
    }
    if celebration == Celebration::Superb {
        ui.canvas.play(Sound::Superb, 0);
    } else if feat.combo > 0 {
        ui.canvas.play(Sound::Clear, climb);
    }
}

fn burst_dropped_piece(piece: Piece, effects: &mut Effects, ui: &Ui) {
    let theme = ui.theme();
    let colors = std::slice::from_ref(&palette(theme).pieces[piece.shape as usize]);
    effects.burst(&Burst { count: 4, colors, drift: vec2(0.0, -4.0), ..sparkles(theme) }, piece_for_effects(piece), ui);
}

fn burst_cleared_rows(lock: &Lock, celebration: Celebration, effects: &mut Effects, ui: &Ui) {
    let theme = ui.theme();
    let colors = colors_of(&lock.feat, palette(theme));
    let burst = match celebration {
        Celebration::Plain => Burst { count: 9, colors, size: 0.7, ..sparkles(theme) },
        _ => Burst {
            count: 8,
            colors,
            size: 0.6,
            speed: 5.0 + 6.0 * celebration.strength(),
            gravity: 20.0,
            ..stars(theme)
        },
    };
    for &(y, _) in &lock.cleared {
        effects.burst(&burst, row_for_effects(y), ui);
    }
}

fn burst_signature(lock: &Lock, effects: &mut Effects, ui: &Ui) {
    let theme = ui.theme();
    let sparks = Burst { colors: colors_of(&lock.feat, palette(theme)), size: 0.85, seconds: 0.8, ..sparkles(theme) };
    let piece = piece_for_effects(lock.piece);
    match Signature::of(&lock.feat) {
        Some(Signature::Spin) => {
            let ring = Burst { count: 8 + 8 * lock.feat.rows, speed: 8.0, drift: Vec2::ZERO, ..sparks };
            effects.burst_after(0.18, &ring, Rect::square(piece.center(), 0.0), ui);
        }
        Some(Signature::FourRows) => {
            for (x, way) in [(0.0, -1.0), (GRID.x, 1.0)] {
                let jet = Burst { count: 22, speed: 4.0, drift: vec2(9.0 * way, -3.0), gravity: 8.0, ..sparks };
                effects.burst_after(METEOR_SECONDS, &jet, Rect::new(x, piece.min.y, 0.0, 4.0), ui);
            }
        }
        Some(Signature::EmptyWell) => {
            let fountain = Burst { count: 36, speed: 4.0, drift: vec2(0.0, -9.0), seconds: 1.2, ..sparks };
            effects.burst_after(0.1, &fountain, row_for_effects(0), ui);
        }
        None => {}
    }
}

/// They go off high in the well, clear of the stack and of the previews.
pub fn launch_fireworks(effects: &mut Effects, ui: &Ui) {
    let theme = ui.theme();
    for index in 0..FIREWORKS {
        let [out, down, _] = scatter(index + 1);
        let x = if index % 2 == 0 { 3.0 * out } else { GRID.x - 2.0 - 2.0 * out };
        let colors = std::slice::from_ref(&palette(theme).pieces[index as usize]);
        let shell = Burst { count: 22, colors, size: 0.65, speed: 6.0, gravity: 3.0, seconds: 0.6, ..sparkles(theme) };
        effects.burst_after(0.15 + 0.09 * index as f32, &shell, Rect::square(vec2(x, 9.0 * down), 0.0), ui);
    }
}

fn call_out(feat: &Feat, celebration: Celebration, is_milestone: bool, effects: &mut Effects, ui: &mut Ui) {
    let mut combo = (feat.combo > 0).then(|| ui.translate_count("blocks-combo", feat.combo.into()));
    let title = name_of(feat, ui).or_else(|| combo.take());
    if let Some(title) = title.or_else(|| is_milestone.then(|| ui.translate("blocks-onward"))) {
        effects.call_out(title, celebration);
    }
    if feat.back_to_back {
        effects.add_detail(ui.translate("blocks-back-to-back"));
    }
    if let Some(combo) = combo {
        effects.add_detail(combo);
    }
}

/// A single row has no name.
fn name_of(feat: &Feat, ui: &mut Ui) -> Option<Rc<str>> {
    let rows = u64::from(feat.rows);
    Some(match feat.spin {
        _ if feat.emptied => ui.translate("blocks-emptied"),
        Some(Spin::Full) => ui.translate_count("blocks-spin", rows),
        Some(Spin::Mini) => ui.translate_count("blocks-mini-spin", rows),
        None if rows == 4 => ui.translate("blocks-four-rows"),
        None if rows > 1 => ui.translate_count("combo", rows),
        None => return None,
    })
}
