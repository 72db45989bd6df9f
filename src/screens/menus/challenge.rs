//! A friend's challenge: the deal, and the result that they claim on it.

use super::share::Subject;
use crate::app::{Action, Actions, App, Go, Place, SharedText};
use crate::games::challenge_links;
use crate::play::challenge_link::ChallengeLink;
use crate::play::origin::Origin;
use crate::play::record::ReadError;
use crate::play::share;
use crate::scene::{Rect, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::{Button, Column, Ui};

const GAP: f32 = 8.0;

pub struct ChallengeSheet {
    code: SharedText,
    challenge: ChallengeLink,
    deal: Subject,
}

impl Screen for ChallengeSheet {
    fn place(&self, _: &App) -> Place {
        Place::Challenge(self.code.clone())
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("share-challenge");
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

impl ChallengeSheet {
    pub fn new(code: SharedText, app: &App, ui: &mut Ui) -> Result<Self, ReadError> {
        let challenge = share::read_challenge(code.as_str())?;
        challenge_links::check(&challenge)?;
        app.require_levels_for(&challenge.start)?;
        let deal = Subject::open(challenge.start.clone(), Origin::default(), ui)?;
        Ok(Self { code, challenge, deal })
    }

    fn draw_board(&mut self, place: Rect, ui: &mut Ui) {
        self.deal.draw_ground(place, 16.0, ui);
        self.deal.draw_board(place.inset(GAP), ui);
    }

    fn draw_details(&self, column: &mut Column, ui: &mut Ui, actions: &mut Actions) {
        let theme = ui.theme();
        let ChallengeLink { claim, is_aided, .. } = self.challenge;
        let title = self.deal.title(ui);
        ui.canvas.text(&title, column.row(28.0), theme.text_style(18.0));
        if let Some(rank) = claim {
            let caption = ui.translate(if is_aided { "share-claim-aided" } else { "share-claim" });
            ui.canvas.text(&caption, column.row(22.0), theme.soft_style(15.0));
            let result = self.deal.figure_of(rank, ui);
            ui.canvas.text(&result, column.row(52.0).inset_by(6.0, 0.0), theme.banner_style(38.0));
        }
        let note = ui.translate(if claim.is_some() { "share-claim-unproven" } else { "share-no-claim" });
        column.paragraph(&note, theme.soft_style(14.0), 6.0, ui);
        column.gap(GAP);
        let accept = Button::new(if claim.is_some() { "try-to-beat" } else { "play" });
        if ui.button(column.row(56.0), accept.with(art::ICONS_FLAG).primary(true)) {
            let origin = Origin { rival: claim, ..Origin::default() };
            actions.push(Action::StartFrom(self.deal.session().header().clone(), origin));
        }
    }
}
