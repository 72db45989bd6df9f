//! The ghost's small board, and whose it is.

use std::rc::Rc;

use crate::games::medals::Medal;
use crate::games::{self, Race};
use crate::play::ghost::Racer;
use crate::scene::{NewNode, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::screens::parts::medal;
use crate::ui::Ui;

const CAPTION_HEIGHT: f32 = 17.0;
/// A board is drawn at least this large and then shrunk, since its words have a least size.
const LEAST_SIDE: f32 = 420.0;

pub fn draw(race: &mut Race, card: Rect, ui: &mut Ui) {
    if card.size().min_element() < 3.0 * CAPTION_HEIGHT {
        return;
    }
    let material = race.board.material(ui.theme());
    let name = name(race.racer, ui);
    ui.canvas.add_node(NewNode::new(NodeId::new("ghost"), Role::Figure, card).name(&name));
    (material.draw)(card, ui);
    let mut room = card.inset(7.0);
    let style = TextStyle::new(13.0, material.text);
    let mut caption = room.cut_top(CAPTION_HEIGHT).at_most(style.width_of(&name) + 17.0, f32::MAX).moved(0.0, -1.0);
    ui.canvas.shape(art::ICONS_GHOST, Rect::square(caption.cut_left(16.0).at(0.4, 0.5), 13.0), material.soft_text);
    ui.canvas.text(&name, caption, style);

    // Its cells are not the player's to read or to work.
    let zoom = (room.size().max_element() / LEAST_SIDE).min(1.0);
    let was_described = std::mem::replace(&mut ui.canvas.tree.is_described, false);
    let saved = ui.canvas.zoomed(room.center(), zoom, 1.0);
    games::draw_board_in(&mut *race.board, NodeId::new("ghost-board"), room.scaled(1.0 / zoom), ui);
    ui.canvas.restore(saved);
    ui.canvas.tree.is_described = was_described;
}

fn name(racer: Racer, ui: &mut Ui) -> Rc<str> {
    match racer {
        Racer::Friend => ui.translate("ghost-friend"),
        Racer::Own => ui.translate("ghost-own"),
        Racer::Bot(medal) => medal::bot_name(Medal::ALL[usize::from(medal).min(Medal::ALL.len() - 1)], ui),
    }
}
