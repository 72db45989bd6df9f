//! A shared game or board: watch it, try to beat it on the same deal, or edit it.

use std::rc::Rc;

use crate::app::{Action, Actions, App, GameCode, Go, Place, ReplayKind};
use crate::games::{self, BOARD, GameDefinition, GameSlot, ReplayBoard};
use crate::play::ghost::Racer;
use crate::play::origin::Origin;
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::play::session::AnySession;
use crate::play::slot::Slot;
use crate::rules::Source;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Column, Ui};

const GAP: f32 = 8.0;
/// Longer than any board takes to come to rest after a seek.
const SETTLING_SECONDS: f32 = 2.0;

pub struct InvitationSheet {
    code: GameCode,
    slot: GameSlot,
    board: Box<dyn ReplayBoard>,
}

impl Screen for InvitationSheet {
    fn place(&self, _: &App) -> Place {
        Place::Invitation(self.code.clone())
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        let is_only_a_board = !self.has_moves() && self.session().header().position.is_some();
        let title = ui.translate(if is_only_a_board { "shared-board" } else { "shared-game" });
        let closed = if ui.is_low() {
            ui.sheet(&title, 560.0, |column, ui| {
                column.side_by_side(16.0, |left, right| {
                    self.draw_board(left.row(250.0), ui);
                    self.draw_details(right, ui, actions);
                });
            })
        } else {
            ui.sheet(&title, 316.0, |column, ui| {
                self.draw_board(column.flexible_row(200.0, 300.0), ui);
                column.gap(GAP);
                self.draw_details(column, ui, actions);
            })
        };
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl InvitationSheet {
    pub fn new(code: GameCode, ui: &mut Ui) -> Result<Self, ReadError> {
        let (record, _) = code.open()?;
        let game = GameDefinition::named(&record.game)?;
        let mut board = games::open_replay(record)?;
        if is_shown_at_its_end(board.session()) {
            board.seek(board.session().last_turn());
        }
        board.advance(SETTLING_SECONDS, false, ui);
        Ok(Self { code, slot: GameSlot { game, slot: Slot::Mode(board.session().mode()) }, board })
    }

    fn session(&self) -> &dyn AnySession {
        self.board.session()
    }

    fn has_moves(&self) -> bool {
        self.session().moves_made() > 0
    }

    /// The result comes from playing the moves, so a link cannot claim one that it did not earn.
    fn rival(&self) -> Option<i64> {
        self.session().rank().filter(|_| self.has_moves())
    }

    fn draw_board(&mut self, place: Rect, ui: &mut Ui) {
        ui.canvas.panel(place, 16.0, ui.theme().inset);
        games::draw_board_in(&mut *self.board, BOARD, place.inset(GAP), ui);
    }

    fn draw_details(&self, column: &mut Column, ui: &mut Ui, actions: &mut Actions) {
        let theme = ui.theme();
        let which = text::game_and_mode(self.slot, ui);
        ui.canvas.text(&which, column.row(28.0), theme.text_style(18.0));
        let note = self.note(ui);
        ui.canvas.text(&note, column.row(22.0), theme.soft_style(15.0));
        if let Some(rank) = self.rival() {
            let result = text::result(self.slot.mode(), rank, ui);
            ui.canvas.text(&result, column.row(52.0).inset_by(6.0, 0.0), theme.banner_style(38.0));
        }
        column.gap(GAP);
        self.draw_choices(column, ui, actions);
    }

    fn note(&self, ui: &mut Ui) -> Rc<str> {
        if !self.has_moves() {
            return ui.translate("shared-unplayed");
        }
        let key = if self.session().header().assisted { "turns-assisted" } else { "turn-count" };
        ui.translate_count(key, self.session().moves_made() as u64)
    }

    fn draw_choices(&self, column: &mut Column, ui: &mut Ui, actions: &mut Actions) {
        let start = || Record { assisted: false, ..self.session().header().clone() };
        let info = SaveInfo { origin: Origin { rival: self.rival(), ..Origin::default() }, ..SaveInfo::default() };
        let accept = Button::new(if info.origin.rival.is_some() { "try-to-beat" } else { "play" });
        if ui.button(column.row(56.0), accept.with(art::ICONS_FLAG).primary(true)) {
            actions.push(match self.has_moves() {
                true => Action::Race(Racer::Friend, self.session().record()),
                false => Action::StartFrom(start(), Origin::default()),
            });
        }
        let can_watch = self.has_moves();
        let can_edit = self.slot.mode().source == Source::Sandbox;
        if !can_watch && !can_edit {
            return;
        }
        column.gap(GAP);
        let row = column.row(BUTTON);
        let [watch, edit] = if can_watch && can_edit { row.columns(GAP) } else { [row; 2] };
        if can_watch && ui.button(watch, Button::new("watch").with(art::ICONS_WATCH)) {
            actions.open(Place::replay(self.session().record(), &info, ReplayKind::Friend));
        }
        if can_edit && ui.button(edit, Button::new("sandbox-edit").with(art::ICONS_HAND)) {
            actions.push(Action::EditStartOf(self.slot, start()));
        }
    }
}

/// A written board is itself what is being offered, and a board that was emptied has nothing to show.
fn is_shown_at_its_end(session: &dyn AnySession) -> bool {
    session.header().position.is_none() && !session.pieces().as_array().is_some_and(Vec::is_empty)
}
