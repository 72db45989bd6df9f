//! The picture of a game that is shared: its board, its result, and a QR code of its link.

use super::qr_code::QrCode;
use super::subject::{Award, Subject};
use crate::app::PICTURE_POINTS;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::{medal, stars};
use crate::ui::Ui;

pub const ASPECT: f32 = PICTURE_POINTS.x / PICTURE_POINTS.y;
/// A code with more modules a side would be too fine to scan at the card's size.
const FINEST_QR_CODE: i32 = 57;

/// Lengths are those of a card at its full size, times `unit`.
struct Layout {
    unit: f32,
    logo: Rect,
    board: Rect,
    plate: Rect,
}

impl Layout {
    fn of(place: Rect) -> Self {
        let unit = place.width() / PICTURE_POINTS.x;
        let mut rest = place.inset(10.0 * unit);
        let logo = rest.cut_top(36.0 * unit).fit(art::LOGO_WORDMARK.aspect());
        let plate = rest.cut_bottom(126.0 * unit);
        Self { unit, logo, board: rest.inset(8.0 * unit), plate }
    }
}

/// Over the whole canvas.
pub fn draw_in_scenery(subject: &mut Subject, qr_code: Option<&QrCode>, ui: &mut Ui) {
    let place = ui.canvas.screen();
    subject.draw_scenery(Layout::of(place).board, ui);
    draw(subject, qr_code, place, ui);
}

/// All but what lies behind it.
pub fn draw(subject: &mut Subject, qr_code: Option<&QrCode>, place: Rect, ui: &mut Ui) {
    let theme = ui.theme();
    let Layout { unit, logo, board, plate } = Layout::of(place);
    ui.canvas.picture(art::LOGO_WORDMARK, logo);
    subject.draw_board(board, ui);
    ui.card(plate);
    let mut words = plate.inset(6.0 * unit);
    if let Some(qr_code) = qr_code.filter(|code| code.modules() <= FINEST_QR_CODE) {
        qr_code.draw(words.cut_right(words.height()), ui);
    }
    let mut words = words.inset(6.0 * unit);
    let title = subject.title(ui);
    ui.canvas.text(&title, words.cut_top(22.0 * unit), theme.text_style(19.0 * unit));
    let outcome = subject.outcome(ui);
    if subject.challenge.claim.is_none() {
        return ui.canvas.paragraph(&outcome, words, theme.text_style(22.0 * unit));
    }
    ui.canvas.text(&outcome, words.cut_bottom(20.0 * unit), theme.soft_style(15.0 * unit));
    draw_result(subject, words, unit, ui);
}

/// With its medal before it, or its stars over it.
fn draw_result(subject: &Subject, mut place: Rect, unit: f32, ui: &mut Ui) {
    let Some(rank) = subject.challenge.claim else { return };
    let figure = subject.figure_of(rank, ui);
    let mut style = ui.theme().banner_style(40.0 * unit);
    match subject.award {
        Award::Stars(won) => {
            stars::draw(place.cut_top(30.0 * unit).at(0.5, 0.48), 26.0 * unit, |star| f32::from(star < won), ui);
            style.size = 24.0 * unit;
        }
        Award::Medal(Some(earned)) => {
            let side = 48.0 * unit;
            place = place.at_most(side + style.width_of(&figure) + 9.0 * unit, side);
            medal::draw(earned, place.cut_left(side), true, ui);
        }
        Award::Medal(None) | Award::Par(_) | Award::Nothing => {}
    }
    ui.canvas.text(&figure, place.inset_by(4.0 * unit, 0.0), style);
}
