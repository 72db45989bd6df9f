//! Herd's sandbox: a pen to which the player adds any animals.

use glam::{I8Vec2, ivec2};

use super::animals::{self, Pose};
use super::pen::{Pen, Span};
use super::timeline::Timeline;
use crate::rules::herd::{Board, Change, Event, HEIGHT, Kind, State, WIDTH};
use crate::scene::{Music, Rect, Role, Sound};
use crate::ui::theme::{GOLD, PAPER};
use crate::ui::{Button, Command, Device, Input, Phase, Proportions, Regions, Ui};

pub struct Sandbox {
    timeline: Timeline,
    kind: usize,
    /// The cell that the mouse or the keyboard is on.
    cursor: [i32; 2],
    pressed: Option<[i32; 2]>,
    pen: Pen,
}

/// Why an animal was not added.
pub type Refusal = &'static str;

impl Sandbox {
    pub fn new(board: Board) -> Self {
        let timeline = Timeline::new(&State { board, ..State::default() });
        Self { timeline, kind: 1, cursor: [3, 0], pressed: None, pen: Pen::default() }
    }

    pub fn proportions() -> Proportions {
        Proportions { aspect: super::pen::aspect(None), panel_height: 46.0 }
    }

    pub fn board(&self) -> &Board {
        &self.timeline.reel.last().board
    }

    pub fn replace(&mut self, board: Board) {
        self.timeline.jump_to(&State { board, ..State::default() });
    }

    /// Where the chosen kind would go: covering the cursor, and as nearly centred on it as there is room for.
    fn vacancy(&self) -> Option<(Kind, u8)> {
        let ([x, y], kind) = (self.cursor, Kind::ALL[self.kind]);
        let length = i32::from(kind.dealt_length());
        let is_empty = |left: &i32| {
            (*left..left + length).all(|x| (0..WIDTH.into()).contains(&x) && self.board().at(x, y).is_none())
        };
        let left = (x + 1 - length..=x).filter(is_empty).min_by_key(|left| (2 * (x - left) + 1 - length).abs())?;
        Some((kind, left as u8))
    }

    /// Removes the animal at the cursor, or adds one there.
    fn toggle(&mut self, ui: &mut Ui) -> Result<(), Refusal> {
        let ([x, y], mut board) = (self.cursor, self.board().clone());
        if let Some(id) = board.at(x, y).map(|animal| animal.id) {
            board.animals.retain(|animal| animal.id != id);
        } else {
            let (kind, left) = self.vacancy().ok_or("sandbox-no-room")?;
            board.add(kind, left, y as u8, kind.dealt_length());
        }
        let mut fallen = board.clone();
        fallen.fall();
        if fallen.full_rows() != 0 {
            return Err("sandbox-full-row");
        }
        self.replace(board);
        self.timeline.push(Event { change: Change::Fell, after: State { board: fallen, ..State::default() } });
        ui.canvas.play(Sound::Pick, 0);
        Ok(())
    }

    /// `None` if the input is not for the pen.
    pub fn input(&mut self, input: &Input, ui: &mut Ui) -> Option<Result<(), Refusal>> {
        let last = ivec2(WIDTH.into(), HEIGHT.into()) - 1;
        match (input, input.command()) {
            (Input::Pointer(pointer), _) => {
                let cell = self.pen.locate(pointer.at).floor().as_ivec2();
                let inside = Some(cell.into()).filter(|_| cell == cell.clamp(ivec2(0, 0), last));
                self.cursor = inside.unwrap_or(self.cursor);
                match pointer.phase {
                    Phase::Down => self.pressed = inside,
                    Phase::Up if inside.is_some() && self.pressed.take() == inside => return Some(self.toggle(ui)),
                    _ => {}
                }
            }
            (_, Some(Command::Confirm)) => return Some(self.toggle(ui)),
            (_, Some(Command::Next)) => self.kind = (self.kind + 1) % Kind::ALL.len(),
            (_, Some(Command::Previous)) => self.kind = (self.kind + Kind::ALL.len() - 1) % Kind::ALL.len(),
            (_, command) => {
                let way = I8Vec2::from(command?.direction()?).as_ivec2() * ivec2(1, -1);
                self.cursor = (way + glam::IVec2::from(self.cursor)).clamp(ivec2(0, 0), last).into();
            }
        }
        Some(Ok(()))
    }

    pub fn animate(&mut self, seconds: f32) {
        self.timeline.advance(seconds, |_| {});
    }

    pub fn draw(&mut self, regions: &Regions, ui: &mut Ui) {
        ui.canvas.buffer.music = Music { track: "herd", tension: 0.0 };
        self.pen = Pen::new(None, regions, &ui.canvas);
        self.pen.draw_scenery(regions, 0.0, ui);
        ui.canvas.mark("", self.pen.grid, Role::Board);
        for (animal, place, pose) in self.timeline.figures(ui.motion()) {
            animals::draw(&mut ui.canvas, animal.kind, self.pen.rect(place), pose);
        }
        if self.timeline.is_moving() {
            ui.canvas.animate();
        }
        let [x, y] = self.cursor;
        if ui.device != Device::Touch {
            if let Some((kind, left)) = self.vacancy() {
                let place = self.pen.rect(Span { x: left.into(), y: y as f32, length: kind.dealt_length().into() });
                animals::draw(&mut ui.canvas, kind, place, Pose { tint: PAPER.faded(0.5), ..Pose::default() });
            }
            ui.canvas.outline(
                self.pen.rect(Span { x: x as f32, y: y as f32, length: 1.0 }),
                0.2 * self.pen.cell,
                3.0,
                GOLD,
            );
        }
        let mut room = regions.panel;
        let (palette, grid) = if regions.wide {
            (room.cut_top(240.0), [2, 4])
        } else {
            (room.at_most(f32::MAX, 46.0).inset_by(-6.0, 0.0), [8, 1])
        };
        for (index, kind) in Kind::ALL.into_iter().enumerate() {
            let (name, place) = (
                ui.translate_name("animal", kind.name()),
                palette.cell(index, grid, if regions.wide { 6.0 } else { 0.0 }),
            );
            let (face, pressed) =
                ui.blank_button(place, Button::new("animal").nth(index).labelled(&name).selected(index == self.kind));
            ui.canvas.picture(animals::portrait(kind), Rect::square(face.center(), face.size().min_element() - 8.0));
            self.kind = if pressed { index } else { self.kind };
        }
    }
}
