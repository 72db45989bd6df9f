//! The animal that the player is sliding, and the preview of its drop.

use glam::vec2;

use super::animal::{self, AnimalLook};
use super::layout::{Layout, RowSpan};
use crate::rules::herd::{Animal, Board, State};
use crate::scene::tween::Ease;
use crate::scene::{Color, Rect, Sound, atlas as art};
use crate::ui::{Cursor, Device, Ui};

/// Seconds that a picked animal takes to rise.
const RISING: f32 = 0.12;
/// In cells. A smaller lag or lean cannot be seen.
const NEGLIGIBLE: f32 = 0.004;

#[derive(Clone, Copy, PartialEq)]
pub enum HeldBy {
    Keyboard,
    /// `offset` is from the animal's left end to the pointer, in cells.
    Pointer {
        offset: f32,
        is_finger: bool,
    },
}

pub struct HeldAnimal {
    /// As it stands on the board.
    pub animal: Animal,
    pub by: HeldBy,
    /// Where its left end is now, in cells.
    pub x: f32,
    /// The column that it would be dropped in.
    pub to: u8,
    /// The board after that drop has fallen, before anything clears.
    pub outcome: Board,
    since: f64,
    lean: f32,
    last_x: f32,
}

impl HeldAnimal {
    pub fn new(animal: Animal, by: HeldBy, board: &Board, now: f64) -> Self {
        let x = f32::from(animal.x);
        Self { animal, by, x, to: animal.x, outcome: board.clone(), since: now, lean: 0.0, last_x: x }
    }

    pub fn aim(&mut self, to: u8, board: &Board, ui: &mut Ui) {
        if to == self.to {
            return;
        }
        self.to = to;
        self.outcome.animals.clone_from(&board.animals);
        if let Some(moved) = self.outcome.animals.iter_mut().find(|animal| animal.id == self.animal.id) {
            moved.x = to;
        }
        self.outcome.fall();
        let note_for_clearing = if self.outcome.full_rows() == 0 { 0 } else { 5 };
        ui.canvas.play(Sound::Tick, to as i8 / 2 + note_for_clearing);
    }

    /// Eases a keyboard's slide along, and leans the animal by its speed.
    pub fn advance(&mut self, seconds: f32) {
        let easing = 1.0 - (-22.0 * seconds).exp();
        self.x += self.lag() * easing;
        self.lean = (self.lean * (1.0 - easing) + 0.45 * (self.x - self.last_x)).clamp(-0.25, 0.25);
        self.last_x = self.x;
    }

    pub fn is_moving(&self) -> bool {
        self.lag().abs() > NEGLIGIBLE || self.lean.abs() > NEGLIGIBLE || self.x != self.last_x
    }

    fn lag(&self) -> f32 {
        if self.by == HeldBy::Keyboard { f32::from(self.to) - self.x } else { 0.0 }
    }

    /// Lights the columns that it would drop through, down to the next row.
    pub fn draw_columns(&self, layout: &Layout, ui: &mut Ui) {
        let light = ui.theme().light;
        let target = layout.rect_of(RowSpan { x: self.to.into(), ..RowSpan::from(&self.animal) });
        let columns = Rect {
            min: vec2(target.min.x, layout.board.min.y),
            max: vec2(target.max.x, layout.board.max.y + layout.depth_below()),
        };
        ui.canvas.fill(columns, light.faded(0.04).to(light.faded(0.16)));
    }

    /// Shows where it would land, and more faintly whatever else would fall.
    pub fn draw_ghosts(&self, board: &Board, layout: &Layout, ui: &mut Ui) {
        let cell = layout.cell;
        for landed in &self.outcome.animals {
            let is_held = landed.id == self.animal.id;
            if !is_held && board.get(landed.id) == Some(landed) {
                continue;
            }
            let rect = layout.rect_of(landed);
            let opacity = if is_held { 0.5 } else { 0.25 };
            animal::draw(&mut ui.canvas, landed.kind, rect, AnimalLook::tinted(Color::WHITE.faded(opacity)));
            let edge = ui.theme().light.faded(1.8 * opacity);
            ui.canvas.outline(rect.inset(0.02 * cell), 0.22 * cell, 0.055 * cell, edge);
        }
    }

    pub fn draw(&self, state: &State, layout: &Layout, ui: &mut Ui) {
        let cell = layout.cell;
        let raised = Ease::OUT.at(ui.progress(ui.clock.now - self.since, RISING));
        // A finger would hide it.
        let full_lift = if matches!(self.by, HeldBy::Pointer { is_finger: true, .. }) { 0.8 } else { 0.06 };
        let y = f32::from(self.animal.y) + raised * full_lift;
        let rect = layout.rect_of(RowSpan { x: self.x, y, length: self.animal.length.into() });
        ui.canvas.blur(rect.moved(0.0, 0.14 * cell), 0.25 * cell, 0.14 * cell, ui.theme().shade.faded(0.5 * raised));
        let is_wanted = state.wants(self.animal.kind);
        let look =
            AnimalLook { zoom: 1.0 + 0.1 * raised, lean: self.lean * ui.motion(), is_wanted, ..AnimalLook::AT_REST };
        animal::draw(&mut ui.canvas, self.animal.kind, rect, look);
        ui.frame.cursor = Cursor::Grabbing;
        if ui.device() == Device::Keyboard {
            self.draw_arrows(rect, &state.board, cell, ui);
        }
    }

    /// One on each side where it has room to go further.
    fn draw_arrows(&self, rect: Rect, board: &Board, cell: f32, ui: &mut Ui) {
        let color = ui.theme().highlight;
        let reach = board.reach(&self.animal);
        let offset = vec2(rect.width() / 2.0 + 0.3 * cell, 0.0);
        if self.to > *reach.start() {
            ui.canvas.shape(art::ICONS_BACK, Rect::square(rect.center() - offset, 0.5 * cell), color);
        }
        if self.to < *reach.end() {
            ui.canvas.shape(art::ICONS_NEXT, Rect::square(rect.center() + offset, 0.5 * cell), color);
        }
    }
}
