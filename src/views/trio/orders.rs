//! The orders, as market stalls in a row above the heap: what each wants, and how many takes are left for it.

use glam::vec2;

use super::TrioView;
use super::describe::name_of_face;
use super::material::draw_plank;
use super::palette::palette;
use super::tile::TileFace;
use crate::rules::trio::{Id, Order};
use crate::scene::tween::{Ease, span};
use crate::scene::{Burst, NewNode, NodeId, Rect, Role, Sound, TextStyle, atlas as art};
use crate::ui::format::{number, short};
use crate::ui::{Argument, Ui};
use crate::views::common::effects::stars;

/// An order with this many takes left, or fewer, is urgent.
pub const FEW_TAKES: u32 = 4;
const STAMP_SECONDS: f32 = 0.3;
/// In points. Where its caption would be smaller, the count of takes has a hand beside it instead.
const SMALLEST_TEXT: f32 = 11.0;

impl TrioView {
    fn stall(&self, index: usize) -> Rect {
        self.layout.stall(index, self.trio.orders.len())
    }

    pub(super) fn draw_orders(&self, ui: &mut Ui) {
        for (index, order) in self.trio.orders.iter().enumerate() {
            let stall = self.stall(index);
            let awning = Rect { max: stall.at(1.0, 0.27), ..stall };
            let mut board = Rect { min: stall.at(0.03, 0.1), max: stall.at(0.97, 1.0) };
            draw_plank(board, &mut ui.canvas);
            ui.canvas.picture(art::TRIO_MARKS_AWNING, awning);
            board.min.y = awning.max.y;
            let mut room = board.inset_by(0.05 * board.width(), 0.06 * board.height());
            let goods = room.cut_left(room.height());
            ui.canvas.picture(TileFace::of(order.kind, &self.trio).drawing().picture, goods);
            if order.is_open() {
                draw_need(order, goods, room, ui);
            } else {
                let age = (self.effects.now() - self.filled_at[index]) as f32;
                let landing = ui.motion() * (1.0 - Ease::OUT.at(span(age, 0.0, STAMP_SECONDS)));
                let side = 0.85 * room.height() * (1.0 + landing);
                ui.canvas.disc(room.center(), 0.5 * side, ui.theme().positive);
                ui.canvas.shape(art::ICONS_CHECK, Rect::square(room.center(), 0.7 * side), ui.theme().light);
            }
        }
    }

    /// Strips of awning pick out a tile that a stall wants. There are two, so that one shows at any corner.
    pub(super) fn draw_order_tag(&self, id: Id, top: Rect, ui: &mut Ui) {
        let is_wanted = self.trio.orders.iter().any(|order| order.is_open() && order.kind == self.trio.kind(id));
        if is_wanted && self.trio.left.has(id) {
            for down in [0.09, 0.93] {
                let tag = Rect::around(top.at(0.5, down), vec2(0.92, 0.16) * top.size());
                ui.canvas.picture(art::TRIO_MARKS_AWNING, tag);
            }
        }
    }

    pub(super) fn describe_orders(&self, board: NodeId, ui: &mut Ui) {
        for (index, order) in self.trio.orders.iter().enumerate() {
            let face = name_of_face(TileFace::of(order.kind, &self.trio), ui);
            let name = ui.translate_with("trio-order", &[("subject", Argument::Text(&face))]);
            let numbers =
                [("count", Argument::Count(tiles_wanted(order))), ("takes", Argument::Count(order.takes.into()))];
            let value =
                ui.translate_with(if order.is_open() { "trio-order-needs" } else { "trio-order-filled" }, &numbers);
            let node = NewNode::new(NodeId::new("order").nth(index), Role::Figure, self.stall(index));
            ui.canvas.add_node(node.name(&name).value(&value).child_of(board));
        }
    }

    pub(super) fn fill_order(&mut self, index: usize, ui: &mut Ui) {
        self.filled_at[index] = self.effects.now();
        ui.canvas.play(Sound::TileOrder, 0);
        self.effects.burst(&Burst { count: 10, ..stars(ui.theme()) }, self.area_of(self.stall(index)), ui);
    }
}

fn tiles_wanted(order: &Order) -> u64 {
    3 * u64::from(order.triples)
}

/// How many tiles are wanted goes on the goods, and the takes that are left beside them.
fn draw_need(order: &Order, goods: Rect, mut room: Rect, ui: &mut Ui) {
    let palette = palette(ui.theme());
    let height = room.height();
    let wanted = short(format_args!("×{}", tiles_wanted(order)));
    let style = TextStyle::new((0.36 * height).max(SMALLEST_TEXT), ui.theme().ink_on(palette.text));
    let badge = Rect::around(goods.at(0.86, 0.8), vec2(style.width_of(&wanted) + 0.2 * height, 1.2 * style.size));
    ui.canvas.panel(badge, 0.6 * style.size, palette.text);
    ui.canvas.text(&wanted, badge, style);
    room.cut_left(0.22 * height);

    let caption = ui.translate("trio-takes-left");
    let style = TextStyle::new((0.3 * height).max(SMALLEST_TEXT), palette.soft_text);
    let has_caption = style.size <= 0.34 * height && style.width_of(&caption) <= room.width();
    if has_caption {
        ui.canvas.text(&caption, room.cut_bottom(0.36 * height), style);
    }
    let is_urgent = order.takes <= FEW_TAKES;
    let ink = if is_urgent { palette.urgent } else { palette.text };
    if is_urgent || !has_caption {
        room = room.at_most(1.3 * height, room.height());
        let sign = Rect::square(room.cut_left(0.5 * height).center(), 0.5 * height);
        ui.canvas.shape(if is_urgent { art::ICONS_WARNING } else { art::ICONS_HAND }, sign, ink);
    }
    ui.canvas.text(&number(order.takes.into()), room, TextStyle::new(0.64 * height, ink));
}
