//! A game's modes and its daily deal.

use glam::vec2;

use super::app::App;
use super::rules_page::RulesPage;
use super::{Go, Screen, map, result_text};
use crate::games::GameDefinition;
use crate::play::daily;
use crate::play::slot::Slot;
use crate::rules::Status;
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Color, Rect, TextStyle};
use crate::ui::format::{Short, number};
use crate::ui::{Button, Ui, theme};

const GAP: f32 = 7.0;
/// The height of the game's picture, where there is room for it.
const BANNER: f32 = 132.0;

pub struct Modes {
    game: &'static GameDefinition,
    /// The next mode chosen is for the bot to play.
    watching: bool,
}

impl Modes {
    pub fn new(game: &'static GameDefinition) -> Self {
        Self { game, watching: false }
    }

    fn tile(&self, mut rect: Rect, index: usize, slot: Slot, app: &mut App, ui: &mut Ui) {
        let (game, name) = (self.game, ui.translate_name("mode", slot.name()));
        let levels = if slot == Slot::Daily { &[] } else { game.mode_of(slot).start_levels };
        let level_button = (!levels.is_empty()).then(|| rect.cut_right(60.0 + GAP).cut_right(60.0));
        let (face, pressed) = ui.blank_button(
            rect,
            Button::new("mode")
                .nth(index)
                .labelled(&name)
                .selected(index == 0)
                .enabled(!self.watching || slot != Slot::Daily),
        );
        let mut inside = face.inset_by(9.0, 0.0).at_most(f32::MAX, 40.0);
        let ((icon, color), tile) = (emblem(slot), inside.cut_left(50.0).cut_left(40.0));
        ui.canvas.panel(tile, 12.0, Color::hex(color).mix(Color::WHITE, 0.25).to(Color::hex(color)));
        ui.canvas.shape(icon, tile.inset(7.0), Color::WHITE);
        let (mut top, save) = (inside.cut_top(24.0), app.resumable(game, slot));
        let streak = daily::streak(&app.save_data.profile().standing(game.name, slot).days, app.today());
        let mut badge = |icon, text: Short, ui: &mut Ui| {
            let style = TextStyle::new(15.0, theme::INK);
            ui.canvas.text(&text, top.cut_right(style.width_of(&text) + 2.0), style);
            ui.canvas.shape(icon, Rect::square(top.cut_right(22.0).center(), 19.0), theme::RUST);
        };
        if game.mode_of(slot).has_levels() {
            badge(art::ICONS_STAR, number(map::stars_won(game, app)), ui);
        } else if streak > 0 {
            badge(art::ICONS_FLAME, number(streak), ui);
        } else if let Some(rank) =
            app.save_data.profile().best(game.name, slot).and_then(|entry| entry.rank).filter(|_| slot != Slot::Daily)
        {
            badge(art::ICONS_TROPHY, result_text(game.mode_of(slot), rank), ui);
        }
        ui.canvas.text(&name, top, theme::ink(20.0).left());
        let line = match save {
            Some(save) if save.status != Status::Playing => ui.translate("daily-done"),
            Some(save) if save.is_in_progress() => ui.translate("in-progress"),
            _ if slot == Slot::Daily => ui.translate("about-daily"),
            _ => ui.translate_name(game.name, slot.name()),
        };
        ui.canvas.text(&line, inside, theme::ink(13.0).left());
        if pressed && self.watching {
            app.watch_bot(game, slot);
        } else if pressed {
            app.choose(game, slot);
        }
        level_button.into_iter().for_each(|rect| choose_level(rect, levels, app, ui));
    }
}

/// A mode's icon, and the colour behind it.
fn emblem(slot: Slot) -> (Shape, u32) {
    match slot.name() {
        "daily" => (art::ICONS_CALENDAR, 0xd8455f),
        "zen" => (art::ICONS_LEAF, 0x2f9a55),
        "levels" | "puzzle" => (art::ICONS_FLAG, 0x8254d6),
        "timed" | "ultra" => (art::ICONS_CLOCK, 0x2a7fd4),
        "sprint" => (art::ICONS_BOLT, 0xd9820f),
        "dig" => (art::ICONS_SPADE, 0x96603a),
        "plain" => (art::ICONS_KEYS, 0x666f8c),
        "moves" => (art::TRIO_ICONS_SHUFFLE, 0xd9820f),
        "peak" => (art::ICONS_PEAK, 0x2a7fd4),
        "wide" => (art::COMB_RING, 0xd9820f),
        "free" => (art::ICONS_HAND, 0x2a7fd4),
        _ => (art::ICONS_PLAY, 0xe25c38),
    }
}

/// Each press steps to the next level that a new game can begin at.
fn choose_level(rect: Rect, levels: &[u8], app: &mut App, ui: &mut Ui) {
    let (level, caption) = (app.save_data.settings().start_level, ui.translate("level"));
    let (face, pressed) = ui.blank_button(rect, Button::new("level").labelled(&caption));
    ui.figure(face, &caption, &number(level.into()), 22.0);
    if pressed {
        let next = levels.iter().find(|next| **next > level).unwrap_or(&levels[0]);
        app.save_data.change_settings(|settings| settings.start_level = *next);
    }
}

impl Screen for Modes {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let count = self.game.slots().count();
        let columns = if ui.is_wide() { 2 } else { 1 };
        let rows = count.div_ceil(columns);
        let title = if self.watching { ui.translate("watch-which") } else { ui.translate_name("game", self.game.name) };
        let size = vec2(columns as f32 * 332.0, rows as f32 * (64.0 + GAP) + 46.0);
        let banner = if ui.safe.height() > size.y + BANNER + 100.0 { BANNER } else { 0.0 };
        let (mut room, closed) = ui.sheet(size + vec2(0.0, banner), &title);
        if banner > 0.0 {
            (self.game.menu_art.card)(room.cut_top(banner).cut_top(banner - 12.0), ui);
        }
        let [rules, watch] = room.cut_bottom(46.0 + GAP).cut_bottom(46.0).columns(GAP);
        for (index, slot) in self.game.slots().enumerate() {
            let cell = room.cell(index, [columns, rows], GAP);
            // The last reaches to the end of its row.
            self.tile(if slot == Slot::Daily { Rect { max: room.max, ..cell } } else { cell }, index, slot, app, ui);
        }
        if ui.button(rules, Button::new("rules").with(art::ICONS_HELP)) {
            app.open(RulesPage(self.game));
        }
        self.watching ^= ui.button(watch, Button::new("watch-bot").with(art::ICONS_WATCH).selected(self.watching));
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
