//! The pause sheet.

use glam::vec2;

use super::app::App;
use super::lesson::Lesson;
use super::rules_page::RulesPage;
use super::settings_sheet::SettingsSheet;
use super::tuning::TuningSheet;
use super::{Go, Screen, map};
use crate::rules::{Mode, Source};
use crate::scene::atlas as art;
use crate::ui::{Button, Command, Ui};

pub struct Pause;

/// What leads on to another game of the same mode.
pub fn another(mode: &Mode) -> Button<'static> {
    match mode.source {
        Source::Deal => Button::new("new-game").with(art::ICONS_PLUS),
        Source::Level | Source::Puzzle => Button::new("all-levels").with(art::ICONS_FLAG),
        Source::Sandbox => Button::new("sandbox-edit").with(art::ICONS_HAND),
    }
}

pub fn again(mode: &Mode) -> Button<'static> {
    Button::new(if mode.has_levels() { "try-again" } else { "retry" }).with(art::ICONS_RESTART)
}

impl Screen for Pause {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let Some(playing) = &app.playing else { return };
        let (title, daily, game, mode) =
            (ui.translate("paused"), playing.info.daily.is_some(), playing.game, playing.table.session().mode());
        let stuck = map::stuck_on(app);
        let extras = usize::from(game.has_tuning) + usize::from(stuck.is_some());
        let low = ui.is_low() && extras > 0;
        let size = if low { vec2(580.0, 184.0) } else { vec2(300.0, 240.0 + 54.0 * extras as f32) };
        let (mut room, closed) = ui.sheet(size, &title);
        let [mut main, mut help] = if low { room.columns(16.0) } else { [room.cut_top(192.0), room] };
        let resume = Button::new("resume").with(art::ICONS_PLAY).primary(true).shortcut(Command::Pause);
        if ui.button(main.cut_top(62.0).cut_top(54.0), resume) || closed {
            app.go = Some(Go::Back);
        }
        let [new, retry] = main.cut_top(56.0).cut_top(48.0).columns(8.0);
        let [home, share, settings] = main.cut_top(66.0).columns(8.0);
        if ui.button(new, another(mode).enabled(!daily)) {
            app.deal_again();
        }
        if ui.button(retry, again(mode)) {
            app.retry();
        }
        if ui.button(home, Button::new("home").with(art::ICONS_HOME)) {
            app.go = Some(Go::Home);
        }
        if ui.button(share, Button::new("share").with(art::ICONS_SHARE)) {
            app.share_playing();
        }
        if ui.button(settings, Button::new("settings").with(art::ICONS_SETTINGS)) {
            app.open(SettingsSheet);
        }
        let mut row = || help.cut_top(54.0).cut_top(48.0);
        let [rules, lesson] = row().columns(8.0);
        if ui.button(rules, Button::new("rules").with(art::ICONS_HELP)) {
            app.open(RulesPage(game));
        }
        if ui.button(lesson, Button::new("lesson").with(art::ICONS_HAND)) {
            Lesson::open(game, None, app);
        }
        if game.has_tuning && ui.button(row(), Button::new("tuning").with(art::ICONS_KEYS)) {
            app.open(TuningSheet::default());
        }
        stuck.into_iter().for_each(|level| map::offer_solution(level, row(), app, ui));
    }
}
