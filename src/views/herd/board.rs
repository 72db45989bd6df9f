//! Draws what is in the pen: the herd, the next row, the ghost of a drop and the warning.

use glam::vec2;

use super::HerdView;
use super::animals::{self, Pose};
use super::hand::{Grip, nearest};
use super::pen::{Span, WAITING_ROW};
use super::timeline::Motion;
use crate::rules::herd::{Change, HEIGHT, Herd, Id};
use crate::rules::{Rules, Status};
use crate::scene::atlas as art;
use crate::scene::tween::{Ease, span};
use crate::scene::{Color, Rect, TextStyle};
use crate::ui::theme::{DANGER, GOLD, INK, PAPER};
use crate::ui::{Cursor, Device, Ui};

const BLINK_EVERY: f64 = 0.8;
const BLINK_SECONDS: f64 = 0.14;

impl HerdView {
    pub(super) fn draw_board(&self, herd: &Herd, ui: &mut Ui) {
        self.draw_next_row(ui);
        if let Some(grip) = &self.hand.grip {
            self.draw_guide(grip, ui);
        }
        self.draw_herd(ui);
        if let Some(picker) = &self.picker {
            picker.draw_preview(&self.timeline.reel.shown.board, &self.pen, ui);
            self.light_rows(picker.full_rows(), ui);
        } else if self.timeline.reel.shown.board.height() == HEIGHT && self.seen && herd.status() == Status::Playing {
            self.draw_warning(herd.is_zen(), ui);
        }
        if let Some(grip) = &self.hand.grip {
            self.draw_grip(grip, ui);
        }
    }

    fn draw_next_row(&self, ui: &mut Ui) {
        let zoom = match self.timeline.reel.beat() {
            Some((beat, progress)) if beat.motion == Motion::During(Change::Rose) => {
                Ease::OUT.at(span(progress, 0.4, 1.0))
            }
            _ => 1.0,
        };
        for animal in &self.timeline.reel.current().next_row.animals {
            let rect = self.pen.rect(Span { y: WAITING_ROW, ..animal.into() });
            let asleep = Pose { zoom, tint: Color::hex(0xa295a8), eyes_shut: true, ..Pose::default() };
            animals::draw(&mut ui.canvas, animal.kind, rect, asleep);
        }
    }

    fn draw_herd(&self, ui: &mut Ui) {
        let resting = !self.timeline.reel.is_busy() && self.hand.grip.is_none() && !ui.controls.inert;
        let board = &self.timeline.reel.shown.board;
        let hovered = self.hand.hover.filter(|_| resting && ui.device == Device::Mouse);
        let hovered = hovered.and_then(|at| nearest(board.animals.iter().map(|animal| (animal, animal.into())), at));
        let (blinker, held) = (self.blinker(ui), self.hand.grip.as_ref().map(|grip| grip.animal.id));
        for (animal, mut place, mut pose) in
            self.timeline.figures(ui.motion()).filter(|(animal, ..)| held != Some(animal.id))
        {
            if let Some((_, glide)) =
                self.hand.returning.filter(|(id, glide)| *id == animal.id && glide.is_moving(ui.time))
            {
                place.x += glide.at(ui.time);
                ui.canvas.animate();
            }
            if let Some((_, since)) = self.hand.refused.filter(|(id, _)| *id == animal.id) {
                place.x += 0.08 * ui.shake(ui.time - since);
            }
            if hovered == Some(animal) {
                pose.whiteness = 0.14;
                ui.cursor = if self.picker.is_some() { Cursor::Pointing } else { Cursor::Grab };
            }
            pose.tint = self.picker.as_ref().map_or(pose.tint, |picker| picker.tint(animal));
            pose.eyes_shut |= blinker == Some(animal.id);
            animals::draw(&mut ui.canvas, animal.kind, self.pen.rect(place), pose);
        }
        let keyboard = resting && ui.device == Device::Keyboard && self.picker.is_none();
        if let Some(animal) = self.hand.under_cursor(board).filter(|_| keyboard) {
            let (rect, cell) = (self.pen.rect(animal), self.pen.cell);
            ui.canvas.outline(rect.inset(-0.09 * cell), 0.32 * cell, 0.15 * cell, INK);
            ui.canvas.outline(rect.inset(-0.06 * cell), 0.29 * cell, 0.09 * cell, GOLD);
        }
    }

    /// The animal whose eyes are shut just now. Frames are asked for only as they shut and open.
    fn blinker(&self, ui: &mut Ui) -> Option<Id> {
        let animals = &self.timeline.reel.shown.board.animals;
        if ui.idle_motion() <= 0.0 || animals.is_empty() {
            return None;
        }
        let (turn, into) = ((ui.time / BLINK_EVERY) as usize, ui.time % BLINK_EVERY);
        ui.canvas.wake_in(if into < BLINK_SECONDS { BLINK_SECONDS } else { BLINK_EVERY } - into);
        (into < BLINK_SECONDS).then(|| animals[turn % 997 * 37 % animals.len()].id)
    }

    /// The columns that the held animal would drop through, down to the next row.
    fn draw_guide(&self, grip: &Grip, ui: &mut Ui) {
        let slot = self.pen.rect(Span { x: grip.to.into(), ..Span::from(&grip.animal) });
        let columns = Rect {
            min: vec2(slot.min.x, self.pen.grid.min.y),
            max: vec2(slot.max.x, self.pen.grid.max.y + self.pen.depth_below()),
        };
        ui.canvas.fill(columns, PAPER.faded(0.04).to(PAPER.faded(0.16)));
    }

    fn draw_grip(&self, grip: &Grip, ui: &mut Ui) {
        let (cell, board) = (self.pen.cell, &self.timeline.reel.shown.board);
        for animal in grip
            .outcome
            .animals
            .iter()
            .filter(|animal| board.get(animal.id) != Some(animal) || animal.id == grip.animal.id)
        {
            let (rect, opacity) = (self.pen.rect(animal), if animal.id == grip.animal.id { 0.5 } else { 0.25 });
            animals::draw(
                &mut ui.canvas,
                animal.kind,
                rect,
                Pose { tint: Color::WHITE.faded(opacity), ..Pose::default() },
            );
            ui.canvas.outline(rect.inset(0.02 * cell), 0.22 * cell, 0.055 * cell, PAPER.faded(1.8 * opacity));
        }
        self.light_rows(grip.outcome.full_rows(), ui);
        let raised = Ease::OUT.at(ui.progress(ui.time - grip.since, 0.12));
        let lift = raised * if grip.by_finger { 0.8 } else { 0.06 };
        let rect = self.pen.rect(Span { x: grip.x, y: f32::from(grip.animal.y) + lift, ..Span::from(&grip.animal) });
        ui.canvas.blur(rect.moved(0.0, 0.14 * cell), 0.25 * cell, 0.14 * cell, INK.faded(0.5 * raised));
        let pose = Pose { zoom: 1.0 + 0.1 * raised, lean: grip.lean * ui.motion(), ..Pose::default() };
        animals::draw(&mut ui.canvas, grip.animal.kind, rect, pose);
        ui.cursor = Cursor::Grabbing;
        if ui.device == Device::Keyboard {
            let reach = board.reach(&grip.animal);
            let sides =
                [(grip.to > *reach.start(), art::ICONS_BACK, -1.0), (grip.to < *reach.end(), art::ICONS_NEXT, 1.0)];
            for (_, arrow, side) in sides.into_iter().filter(|(open, ..)| *open) {
                let center = rect.center() + vec2(side * (rect.width() / 2.0 + 0.3 * cell), 0.0);
                ui.canvas.shape(arrow, Rect::square(center, 0.5 * cell), GOLD);
            }
        }
    }

    fn light_rows(&self, rows: u16, ui: &mut Ui) {
        for y in (0..HEIGHT).filter(|y| rows >> y & 1 == 1) {
            let (row, cell) = (self.pen.rect(Span::row(y)), self.pen.cell);
            ui.canvas.panel(row, 0.22 * cell, GOLD.faded(0.22));
            ui.canvas.outline(row.inset(-0.04 * cell), 0.26 * cell, 0.08 * cell, GOLD);
        }
    }

    fn draw_warning(&self, zen: bool, ui: &mut Ui) {
        let (row, cell) = (self.pen.rect(Span::row(HEIGHT - 1)), self.pen.cell);
        let color = if zen { GOLD } else { DANGER }.faded(0.5 + 0.5 * ui.pulse(0.9));
        ui.canvas.panel(row, 0.2 * cell, color.faded(0.2));
        ui.canvas.outline(row.inset(-0.05 * cell), 0.25 * cell, 0.1 * cell, color);
        let words = ui.translate(if zen { "herd-full-zen" } else { "herd-full" });
        let (style, strip) = (TextStyle::new((0.36 * cell).max(13.0), PAPER), self.pen.strip());
        let mut sign = strip.at_most(style.width_of(&words) + 3.0 * style.size, 1.9 * style.size);
        ui.canvas.panel(sign, sign.height(), if zen { INK } else { Color::hex(0xb3202f) });
        let icon = sign.cut_left(2.1 * style.size).at(0.6, 0.47);
        ui.canvas.shape(art::ICONS_WARNING, Rect::square(icon, 1.3 * style.size), GOLD);
        sign.cut_right(0.7 * style.size);
        ui.canvas.text(&words, sign, style);
    }
}
