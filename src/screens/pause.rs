//! The pause sheet.

use glam::vec2;

use super::app::App;
use super::settings_sheet::SettingsSheet;
use super::tuning::TuningSheet;
use super::{Go, Screen};
use crate::scene::atlas as art;
use crate::ui::{Button, Command, Ui};

pub struct Pause;

impl Screen for Pause {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let Some(playing) = &app.playing else { return };
        let (title, daily) = (ui.say("paused"), playing.tag.daily.is_some());
        let has_tuning = playing.game.has_tuning;
        let (mut room, closed) = ui.sheet(vec2(300.0, if has_tuning { 252.0 } else { 196.0 }), &title);
        let resume = Button::new("resume").with(art::ICONS_PLAY).primary(true).shortcut(Command::Pause);
        if ui.button(room.cut_top(66.0).cut_top(56.0), resume) || closed {
            app.go = Some(Go::Back);
        }
        let [new, retry] = room.cut_top(62.0).cut_top(52.0).columns(8.0);
        let [home, share, settings] = room.cut_top(68.0).columns(8.0);
        if ui.button(new, Button::new("new-game").with(art::ICONS_PLUS).enabled(!daily)) {
            app.deal_again();
        }
        if ui.button(retry, Button::new("retry").with(art::ICONS_RESTART)) {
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
        if has_tuning && ui.button(room.cut_bottom(46.0), Button::new("tuning").with(art::ICONS_HAND)) {
            app.open(TuningSheet::default());
        }
    }
}
