//! The particles, banners and sounds that go with each event.

use glam::vec2;

use super::layout::{GRID, piece_for_effects, row_for_effects};
use super::palette::palette;
use crate::rules::blocks::{Event, Feat, Lock, Move, Piece, Spin};
use crate::scene::{Burst, Sound};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;
use crate::views::common::effects::{Effects, sparkles, stars};

pub fn play(event: &Event, effects: &mut Effects, ui: &mut Ui) {
    match event {
        Event::Moved(Move::Down) | Event::Raised(_) => {}
        Event::Moved(Move::Left | Move::Right) => ui.canvas.play(Sound::Tick, 0),
        Event::Moved(Move::Hold) => ui.canvas.play(Sound::Undo, 2),
        Event::Moved(_) => ui.canvas.play(Sound::Tick, 3),
        Event::Dropped { to, .. } => burst_dropped_piece(*to, effects, ui),
        Event::Locked(lock) => {
            ui.canvas.play(Sound::Land, 0);
            burst_cleared_rows(lock, effects, ui);
            show_banner(&lock.feat, effects, ui);
            show_streaks(&lock.feat, effects, ui);
        }
        Event::LevelUp(level) => {
            effects.add_detail(ui.translate_count("blocks-level-up", *level));
            ui.canvas.play(Sound::Charge, 0);
        }
    }
}

fn burst_dropped_piece(piece: Piece, effects: &mut Effects, ui: &Ui) {
    let theme = ui.theme();
    let colors = std::slice::from_ref(&palette(theme).pieces[piece.shape as usize]);
    effects.burst(&Burst { count: 4, colors, drift: vec2(0.0, -4.0), ..sparkles(theme) }, piece_for_effects(piece), ui);
}

fn burst_cleared_rows(lock: &Lock, effects: &mut Effects, ui: &mut Ui) {
    let burst = Burst { count: 9, size: 0.7, speed: 7.0, gravity: 20.0, ..stars(ui.theme()) };
    for &(y, _) in &lock.cleared {
        effects.burst(&burst, row_for_effects(y), ui);
    }
    if lock.feat.rows > 0 {
        ui.canvas.play(Sound::Clear, (lock.feat.rows - 1 + lock.feat.combo).min(10) as i8);
        effects.score(lock.points, vec2(GRID.x / 2.0, piece_for_effects(lock.piece).min.y - 0.5));
    }
}

fn show_banner(feat: &Feat, effects: &mut Effects, ui: &mut Ui) {
    let rows = u64::from(feat.rows);
    let text = match feat.spin {
        _ if feat.emptied => ui.translate("blocks-emptied"),
        Some(Spin::Full) => ui.translate_count("blocks-spin", rows),
        Some(Spin::Mini) => ui.translate_count("blocks-mini-spin", rows),
        None if rows > 1 => ui.translate_count("combo", rows),
        None => return,
    };
    let is_great = feat.emptied || rows == 4 || feat.spin == Some(Spin::Full);
    effects.call_out(text, Celebration::Good);
    if is_great {
        ui.canvas.play(Sound::Magic, if feat.back_to_back { 2 } else { 0 });
    }
}

fn show_streaks(feat: &Feat, effects: &mut Effects, ui: &mut Ui) {
    if feat.back_to_back {
        effects.add_detail(ui.translate("blocks-back-to-back"));
    }
    if feat.combo > 0 {
        effects.add_detail(ui.translate_count("blocks-combo", feat.combo.into()));
    }
}
