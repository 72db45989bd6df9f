//! Picking an animal up and sliding it, by pointer or by keyboard.

use glam::Vec2;

use super::pen::{Pen, Span};
use super::timeline::Timeline;
use crate::rules::herd::{Animal, Board, Id, Move};
use crate::scene::Sound;
use crate::scene::tween::Glide;
use crate::ui::{Command, Phase, Pointer, Ui};

/// How near, in cells, a press must be to an animal to pick it up.
const SLACK: f32 = 0.3;

pub struct Grip {
    pub animal: Animal,
    /// Where its left end is now, in cells.
    pub x: f32,
    /// The column that it would be dropped in.
    pub to: u8,
    /// The board after that drop has fallen, before anything clears.
    pub outcome: Board,
    pub lean: f32,
    pub since: f64,
    /// From its left end to the pointer. `None` for the keyboard.
    offset: Option<f32>,
    pub by_finger: bool,
    last_x: f32,
}

#[derive(Default)]
pub struct Hand {
    pub grip: Option<Grip>,
    /// An animal pressed while the board still moved, and where the pointer is. It is picked up once the board rests.
    waiting: Option<(Id, Pointer)>,
    /// An animal on its way back to where it stood, and how far off it still is.
    pub returning: Option<(Id, Glide)>,
    /// An animal that cannot move, and when it was tried.
    pub refused: Option<(Id, f64)>,
    pub hover: Option<Vec2>,
    /// The cell that the keyboard is at.
    cursor: (u8, u8),
}

impl Hand {
    pub fn let_go(&mut self, now: f64) {
        self.waiting = None;
        if let Some(grip) = self.grip.take() {
            let mut glide = Glide::resting_at(grip.x - f32::from(grip.animal.x));
            glide.send(0.0, now, 0.15);
            self.returning = Some((grip.animal.id, glide));
        }
    }

    /// Call it once the settled board has been drawn.
    pub fn board_seen(&mut self, board: &Board, pen: &Pen, ui: &mut Ui) {
        if let Some((id, pointer)) = self.waiting.take()
            && let Some(animal) = board.get(id)
        {
            self.pick_up(animal, board, Some((pen.locate(pointer.at).x, pointer.finger.is_some())), ui);
        }
    }

    /// `seen` says whether the last picture showed the board at rest.
    pub fn pointer(
        &mut self,
        pointer: &Pointer,
        seen: bool,
        timeline: &mut Timeline,
        pen: &Pen,
        ui: &mut Ui,
    ) -> Option<Move> {
        let at = pen.locate(pointer.at);
        self.hover = (pointer.finger.is_none() && pointer.phase != Phase::Cancel).then_some(at);
        match pointer.phase {
            Phase::Down => {
                self.let_go(ui.time);
                timeline.reel.hurry();
                let animal = *nearest(timeline.figures(0.0).map(|(animal, place, _)| (animal, place)), at)?;
                self.waiting = Some((animal.id, *pointer));
                if seen {
                    self.board_seen(&timeline.reel.shown.board, pen, ui);
                }
            }
            Phase::Cancel => self.let_go(ui.time),
            Phase::Move | Phase::Up => {
                self.waiting = self.waiting.filter(|_| pointer.phase == Phase::Move).map(|(id, _)| (id, *pointer));
                let grip = self.grip.as_mut()?;
                let reach = timeline.reel.shown.board.reach(&grip.animal);
                grip.x = (at.x - grip.offset?).clamp(f32::from(*reach.start()), f32::from(*reach.end()));
                grip.aim(grip.x.round() as u8, &timeline.reel.shown.board, ui);
                if pointer.phase == Phase::Up {
                    return self.drop(timeline, ui.time);
                }
            }
        }
        None
    }

    pub fn command(&mut self, command: Command, timeline: &mut Timeline, ui: &mut Ui) -> Option<Move> {
        let board = &timeline.reel.shown.board;
        let Some(grip) = &mut self.grip else {
            let from = *self.under_cursor(board)?;
            match command {
                Command::Confirm => self.pick_up(&from, board, None, ui),
                _ => self.move_cursor(&from, command, board, ui),
            }
            return None;
        };
        let reach = board.reach(&grip.animal);
        match command {
            _ if grip.offset.is_some() => {}
            Command::Left => grip.aim(grip.to.saturating_sub(1).max(*reach.start()), board, ui),
            Command::Right => grip.aim((grip.to + 1).min(*reach.end()), board, ui),
            Command::Confirm | Command::Down => return self.drop(timeline, ui.time),
            _ => self.let_go(ui.time),
        }
        None
    }

    /// The animal that the keyboard would pick up.
    pub fn under_cursor<'a>(&self, board: &'a Board) -> Option<&'a Animal> {
        let (x, y) = self.cursor;
        board
            .animals
            .iter()
            .min_by_key(|animal| (animal.y.abs_diff(y), x.abs_diff(x.clamp(animal.x, animal.end() - 1))))
    }

    fn move_cursor(&mut self, from: &Animal, command: Command, board: &Board, ui: &mut Ui) {
        let (left, right) = board.neighbours(from);
        let x = self.cursor.0.clamp(from.x, from.end() - 1);
        self.cursor = match command {
            Command::Left => (left.map_or(from.x, |left| left.end() - 1), from.y),
            Command::Right => (right.map_or(from.end() - 1, |right| right.x), from.y),
            Command::Up => (x, (from.y + 1).min(board.height() - 1)),
            _ => (x, from.y.saturating_sub(1)),
        };
        ui.canvas.play(Sound::Tick, self.cursor.1 as i8 / 2);
    }

    fn pick_up(&mut self, animal: &Animal, board: &Board, pointer: Option<(f32, bool)>, ui: &mut Ui) {
        if board.reach(animal).len() == 1 {
            self.refused = Some((animal.id, ui.time));
            return ui.canvas.play(Sound::Refuse, 0);
        }
        let x = f32::from(animal.x);
        let (offset, by_finger) = (pointer.map(|(at, _)| at - x), pointer.is_some_and(|(_, finger)| finger));
        let (outcome, since) = (board.clone(), ui.time);
        self.grip =
            Some(Grip { animal: *animal, x, to: animal.x, outcome, lean: 0.0, since, offset, by_finger, last_x: x });
        self.returning = None;
        ui.canvas.play(Sound::Pick, 0);
    }

    fn drop(&mut self, timeline: &mut Timeline, now: f64) -> Option<Move> {
        let Some(grip) = self.grip.take_if(|grip| grip.to != grip.animal.x) else {
            self.let_go(now);
            return None;
        };
        timeline.release_at(grip.x);
        self.cursor = (grip.to, grip.animal.y);
        Some(Move::slide(&grip.animal, grip.to))
    }
}

impl Grip {
    fn aim(&mut self, to: u8, board: &Board, ui: &mut Ui) {
        if to == self.to {
            return;
        }
        self.to = to;
        self.outcome.animals.clone_from(&board.animals);
        self.outcome.animals.iter_mut().filter(|animal| animal.id == self.animal.id).for_each(|animal| animal.x = to);
        self.outcome.fall();
        ui.canvas.play(Sound::Tick, to as i8 / 2 + if self.outcome.full_rows() == 0 { 0 } else { 5 });
    }

    /// Eases a keyboard slide along, and the lean after the speed.
    pub fn animate(&mut self, seconds: f32) {
        let easing = 1.0 - (-22.0 * seconds).exp();
        self.x += self.lag() * easing;
        self.lean = (self.lean * (1.0 - easing) + 0.45 * (self.x - self.last_x)).clamp(-0.25, 0.25);
        self.last_x = self.x;
    }

    pub fn is_moving(&self) -> bool {
        self.lag().abs() > 0.004 || self.lean.abs() > 0.004 || self.x != self.last_x
    }

    fn lag(&self) -> f32 {
        if self.offset.is_none() { f32::from(self.to) - self.x } else { 0.0 }
    }
}

/// The animal at or just beside `at`, which is in cells from the bottom left.
pub fn nearest<'a>(animals: impl Iterator<Item = (&'a Animal, Span)>, at: Vec2) -> Option<&'a Animal> {
    let distance = |place: Span| {
        at.distance(at.clamp(Vec2::new(place.x, place.y), Vec2::new(place.x + place.length, place.y + 1.0)))
    };
    let near = animals.map(|(animal, place)| (animal, distance(place))).filter(|(_, distance)| *distance < SLACK);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(animal, _)| animal)
}
