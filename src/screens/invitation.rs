//! A shared game: watch it, or try to beat it on the same deal.

use glam::vec2;

use super::app::App;
use super::replay::ReplayScreen;
use super::{Go, Screen, result_text};
use crate::games::{self, GameDefinition, Table};
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::play::slot::Slot;
use crate::scene::atlas as art;
use crate::ui::{Argument, Button, Ui, theme};

pub struct Invitation {
    game: &'static GameDefinition,
    table: Box<dyn Table>,
}

impl Invitation {
    pub fn new(record: Record) -> Result<Self, ReadError> {
        Ok(Self { game: GameDefinition::named(&record.game)?, table: games::open_board(record)? })
    }
}

impl Screen for Invitation {
    fn is_invitation(&self) -> bool {
        true
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let session = self.table.session();
        // The result comes from playing the moves, so a link cannot claim one that it did not earn.
        let rival = session.rank().filter(|_| session.turn() > 0);
        let title = ui.translate("shared-game");
        let (mut room, closed) = ui.sheet(vec2(316.0, 236.0), &title);
        let mut top = room.cut_top(124.0).cut_top(110.0);
        (self.game.menu_art.card)(top.cut_left(136.0), ui);
        top.cut_left(8.0);
        let which = super::game_and_mode(self.game.name, Slot::Mode(session.mode()), ui);
        let note = match session.header().assisted {
            true => ui.translate("assisted"),
            false => ui.translate_with("turn-count", &[("count", Argument::Count(session.turn() as u64))]),
        };
        ui.canvas.text(&which, top.cut_top(30.0), theme::ink(18.0));
        ui.canvas.text(&note, top.cut_bottom(26.0), theme::soft(15.0));
        if let Some(rank) = rival {
            ui.canvas.text(&result_text(session.mode(), rank), top.inset_by(6.0, 0.0), theme::shout(38.0));
        }
        let accept =
            Button::new(if rival.is_some() { "try-to-beat" } else { "play" }).with(art::ICONS_FLAG).primary(true);
        if ui.button(room.cut_top(64.0).cut_top(56.0), accept) {
            let info = SaveInfo { rival, ..app.new_save_info() };
            app.start(Record { assisted: false, ..session.header().clone() }, info);
        }
        if ui.button(room, Button::new("watch").with(art::ICONS_WATCH).enabled(session.turn() > 0)) {
            app.open(ReplayScreen::new(self.table.replay(), SaveInfo { rival, ..SaveInfo::default() }, false));
        }
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
