//! The one sheet for sharing a game: as a message, a picture, a QR code or a replay, and in Blocks as a fumen.

mod card;
mod message;
mod qr_code;
mod subject;

pub use subject::Subject;

use crate::app::{Action, Actions, App, Caption, GameCode, Go, HostRequest, Place};
use crate::play::record::ReadError;
use crate::play::{fumen, share};
use crate::scene::{NewNode, NodeId, Rect, Role, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::{Button, Column, Ui};
use qr_code::QrCode;

const GAP: f32 = 8.0;
const WIDTH: f32 = 328.0;

pub struct ShareSheet {
    code: GameCode,
    turn: usize,
    subject: Subject,
    /// The challenge, or for a written position, which has none, the replay.
    link: String,
    is_challenge: bool,
    qr_code: Option<QrCode>,
    shows_qr_code: bool,
}

impl Screen for ShareSheet {
    fn place(&self, _: &App) -> Place {
        Place::Share { game: self.code.clone(), turn: self.turn }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("share");
        let closed = if ui.is_low() {
            ui.sheet(&title, 580.0, |column, ui| {
                column.side_by_side(16.0, |left, right| {
                    self.draw_preview(left.flexible_row(250.0, 350.0), app, ui);
                    self.draw_choices(right, app, ui, actions);
                });
            })
        } else {
            ui.sheet(&title, WIDTH, |column, ui| {
                self.draw_preview(column.flexible_row(280.0, WIDTH / card::ASPECT), app, ui);
                column.gap(GAP + 4.0);
                self.draw_choices(column, app, ui, actions);
            })
        };
        if closed {
            actions.go(Go::Back);
        }
    }

    fn draw_shared_picture(&mut self, ui: &mut Ui) {
        card::draw_in_scenery(&mut self.subject, self.qr_code.as_ref(), ui);
    }
}

impl ShareSheet {
    pub fn new(code: GameCode, turn: usize, app: &App, ui: &mut Ui) -> Result<Self, ReadError> {
        let (record, info) = code.open()?;
        app.require_levels_for(&record)?;
        let subject = Subject::open(record, info.origin, ui)?;
        let site = app.system.info.site.as_deref();
        let challenge = share::challenge_link(site, &subject.challenge);
        let is_challenge = challenge.is_some();
        let link = challenge.unwrap_or_else(|| share::link(site, &subject.record()));
        Ok(Self { code, turn, subject, qr_code: QrCode::of(&link), link, is_challenge, shows_qr_code: false })
    }

    fn draw_preview(&mut self, place: Rect, app: &App, ui: &mut Ui) {
        let Some(qr_code) = self.qr_code.as_ref().filter(|_| self.shows_qr_code) else {
            let place = place.fit(card::ASPECT);
            self.subject.draw_ground(place, 18.0, ui);
            // Its words are part of a picture, which is named as a whole.
            let name = ui.translate("share-picture");
            ui.canvas.add_node(NewNode::new(NodeId::new("card"), Role::Figure, place).name(&name));
            let was_described = std::mem::take(&mut ui.canvas.tree.is_described);
            card::draw(&mut self.subject, self.qr_code.as_ref(), place, ui);
            ui.canvas.tree.is_described = was_described;
            return;
        };
        // Without a site, a camera has no page to open.
        let advice = ui.translate(if app.system.info.site.is_some() { "share-scan" } else { "share-scan-and-paste" });
        let mut block = place.at_most(place.width(), place.width() + 44.0);
        ui.canvas.paragraph(&advice, block.cut_bottom(44.0), ui.theme().text_style(15.0));
        qr_code.draw(block.fit(1.0), ui);
    }

    fn draw_choices(&mut self, column: &mut Column, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let mut hand_over = |request: Result<HostRequest, ReadError>| {
            actions.go(Go::Back);
            actions.push(request.map_or_else(Action::CannotOpen, Action::AskHost));
        };
        if ui.button(column.row(56.0), Button::new("share-message").with(art::ICONS_SHARE).primary(true)) {
            hand_over(Ok(HostRequest::Share(message::write(&self.subject, &self.link, ui))));
        }
        column.gap(GAP);
        let [picture, qr_code, replay] = column.row(64.0).columns(GAP);
        let wants_picture = ui.button(picture, Button::new("share-picture").with(art::ICONS_PICTURE));
        let qr_button = Button::new("share-qr-code").with(art::ICONS_QR_CODE).enabled(self.qr_code.is_some());
        if ui.button(qr_code, qr_button.selected(self.shows_qr_code)) {
            self.shows_qr_code ^= true;
            ui.canvas.animate();
        }
        let has_moves = self.subject.session().moves_made() > 0;
        let link_button = Button::new("share-link").with(art::ICONS_WATCH).enabled(has_moves || !self.is_challenge);
        if ui.button(replay, link_button) {
            hand_over(Ok(HostRequest::Share(share::link(app.system.info.site.as_deref(), &self.subject.record()))));
        }
        if fumen::can_write(self.subject.session().header()) {
            column.gap(GAP);
            let [position, game] = column.row(44.0).columns(GAP);
            if ui.button(position, Button::new("fumen-position")) {
                hand_over(fumen::write_position(self.subject.record(), self.turn).map(HostRequest::Copy));
            }
            if ui.button(game, Button::new("fumen-game")) {
                hand_over(fumen::write_game(self.subject.record()).map(HostRequest::Copy));
            }
        }
        if wants_picture {
            let file_name = format!("clearing-{}-{}.png", self.subject.slot.game.name, app.today());
            let text = message::write(&self.subject, &self.link, ui);
            actions.push(Action::SharePicture(Caption { file_name, text }));
        }
    }
}
