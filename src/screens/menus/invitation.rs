//! A shared game: watch it, or try to beat it on the same deal.

use crate::app::{Action, Actions, App, GameCode, Go, Place, ReplayKind};
use crate::games::{self, GameDefinition, GameSlot};
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::play::session::AnySession;
use crate::play::slot::Slot;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Ui};

pub struct InvitationSheet {
    code: GameCode,
    game: &'static GameDefinition,
    session: Box<dyn AnySession>,
}

impl Screen for InvitationSheet {
    fn place(&self, _: &App) -> Place {
        Place::Invitation(self.code.clone())
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("shared-game");
        let info = SaveInfo { rival: self.rival(), ..SaveInfo::default() };
        let closed = ui.sheet(&title, 316.0, |column, ui| {
            self.draw_summary(column.row(110.0), ui);
            column.gap(14.0);
            let accept = Button::new(if info.rival.is_some() { "try-to-beat" } else { "play" });
            if ui.button(column.row(56.0), accept.with(art::ICONS_FLAG).primary(true)) {
                let start = Record { assisted: false, ..self.session.header().clone() };
                actions.push(Action::StartFrom(start, info.clone()));
            }
            column.gap(8.0);
            let watch = Button::new("watch").with(art::ICONS_WATCH).enabled(self.session.turn() > 0);
            if ui.button(column.row(BUTTON), watch) {
                actions.open(Place::replay(self.session.record(), &info, ReplayKind::Other));
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl InvitationSheet {
    pub fn new(code: GameCode) -> Result<Self, ReadError> {
        let (record, _) = code.open()?;
        Ok(Self { code, game: GameDefinition::named(&record.game)?, session: games::open(record)? })
    }

    /// The result comes from playing the moves, so a link cannot claim one that it did not earn.
    fn rival(&self) -> Option<i64> {
        self.session.rank().filter(|_| self.session.turn() > 0)
    }

    fn draw_summary(&self, mut room: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let mode = self.session.mode();
        (self.game.menu_art.card)(room.cut_left(136.0), ui);
        room.cut_left(8.0);
        let which = text::game_and_mode(GameSlot { game: self.game, slot: Slot::Mode(mode) }, ui);
        let note = if self.session.header().assisted {
            ui.translate("assisted")
        } else {
            ui.translate_count("turn-count", self.session.turn() as u64)
        };
        ui.canvas.text(&which, room.cut_top(30.0), theme.text_style(18.0));
        ui.canvas.text(&note, room.cut_bottom(26.0), theme.soft_style(15.0));
        if let Some(rank) = self.rival() {
            ui.canvas.text(&text::result(mode, rank), room.inset_by(6.0, 0.0), theme.banner_style(38.0));
        }
    }
}
