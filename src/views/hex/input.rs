//! Choosing a piece and its place: by a drag, by two taps, or by the keyboard.

use glam::{Vec2, vec2};

use super::HexView;
use super::layout::{Layout, Pose, bounds};
use crate::rules::hex::{Hex, Move, Piece, Placement, SLOTS, State};
use crate::scene::Sound;
use crate::scene::tween::{Ease, span};
use crate::ui::{Command, Input, Phase, Pointer, Ui};
use crate::views::common::cursor::stepped;
use crate::views::{GameHandle, HandleInput};

/// How far from a place where it fits, in cells, a piece still goes there.
const SNAP_DISTANCE: f32 = 1.15;
/// Points that a press may wander and still be a tap.
const TAP_SLOP: f32 = 10.0;
/// Seconds that a picked piece takes to grow to the board's size.
const GROWING: f32 = 0.12;

#[derive(Clone, Copy)]
enum Hold {
    /// Pressed here, at this time.
    Dragging { from: Vec2, since: f64, has_moved: bool, by_finger: bool },
    /// Tapped, and waiting for its place.
    Chosen,
    /// Moved by the keyboard, and now at this place.
    Steering([i32; 2]),
}

#[derive(Default)]
pub struct InputState {
    held: Option<(usize, Hold)>,
    /// The mouse, or the finger that is down.
    pointer: Option<Vec2>,
    /// The slot that the keyboard is on.
    pub cursor: usize,
}

impl InputState {
    pub fn held_slot(&self) -> Option<usize> {
        self.held.map(|(slot, _)| slot)
    }

    pub fn held_piece<'a>(&self, state: &'a State) -> Option<&'a Piece> {
        state.tray[self.held_slot()?].as_deref()
    }

    pub fn hovered_slot(&self, layout: &Layout) -> Option<usize> {
        let at = self.pointer?;
        layout.slots.iter().position(|slot| slot.contains(at))
    }

    /// Where the held piece is, if it is off the tray.
    pub fn carried(&self, state: &State, layout: &Layout, now: f64) -> Option<Pose> {
        let (slot, hold) = self.held?;
        let piece = self.held_piece(state)?;
        let aimed = Pose { center: self.aim(hold, piece, layout)?, cell: layout.cell };
        match hold {
            Hold::Dragging { since, .. } => {
                let growth = Ease::OUT.at(span((now - since) as f32, 0.0, GROWING));
                Some(layout.pose_in_slot(piece, slot).lerp(aimed, growth))
            }
            Hold::Steering(_) => Some(Pose { center: aimed.center - vec2(0.06, 0.16) * layout.cell, ..aimed }),
            Hold::Chosen => None,
        }
    }

    /// The nearest place where the held piece fits, if one is near enough.
    pub fn snapped(&self, state: &State, layout: &Layout) -> Option<Placement> {
        let (_, hold) = self.held?;
        // The hand decides this, not the piece, which may reach the board from over the tray.
        let is_at_tray = !matches!(hold, Hold::Steering(_)) && layout.is_at_tray(self.pointer?);
        if is_at_tray || matches!(hold, Hold::Dragging { has_moved: false, .. }) {
            return None;
        }
        let piece = self.held_piece(state)?;
        let aim = self.aim(hold, piece, layout)?;
        let distance = |placement: &Placement| layout.pose_on_board(piece, placement.at).center.distance(aim);
        let nearest = piece.fitting(state.filled).min_by(|first, second| distance(first).total_cmp(&distance(second)));
        nearest.filter(|placement| distance(placement) <= SNAP_DISTANCE * layout.cell)
    }

    /// Where the middle of the held piece is aimed.
    fn aim(&self, hold: Hold, piece: &Piece, layout: &Layout) -> Option<Vec2> {
        match hold {
            Hold::Steering(at) => Some(layout.pose_on_board(piece, at).center),
            Hold::Dragging { by_finger: true, .. } => {
                let finger = self.pointer?;
                Some(finger - vec2(0.0, bounds(piece).height() * layout.cell / 2.0 + layout.clearance(finger)))
            }
            _ => self.pointer,
        }
    }
}

impl HandleInput for HexView {
    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Hex>, ui: &mut Ui) -> bool {
        use Command::{Back, Confirm, Down, Left, Next, Previous, Right, Up};
        let is_holding = self.input.held.is_some();
        match (input, input.command()) {
            // A piece can be picked up during a clear, but not put down on a board that has yet to be shown.
            (Input::Pointer(pointer), _) if pointer.phase == Phase::Up && !self.shown_at_rest => self.put_back(),
            (_, Some(Confirm)) if is_holding && !self.shown_at_rest => {}
            (Input::Pointer(pointer), _) => self.follow_pointer(pointer, game, ui),
            (_, Some(Confirm)) => self.confirm(game, ui),
            (_, Some(command @ (Left | Right | Up | Down | Next | Previous))) => self.step(command),
            (_, Some(Back)) if is_holding => self.put_back(),
            _ => return false,
        }
        let is_press = matches!(input, Input::Pointer(pointer) if pointer.phase == Phase::Down);
        if is_press || self.input.held.is_some() || input.command() == Some(Confirm) {
            self.animations.hurry();
        }
        true
    }

    fn interrupt(&mut self) {
        self.input.held = None;
        self.input.pointer = None;
    }
}

impl HexView {
    fn follow_pointer(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Hex>, ui: &mut Ui) {
        if pointer.phase != Phase::Cancel {
            self.input.pointer = Some(pointer.at);
        }
        if let Some((_, Hold::Dragging { from, has_moved, .. })) = &mut self.input.held {
            *has_moved |= pointer.at.distance(*from) > TAP_SLOP;
        }
        match pointer.phase {
            Phase::Down => self.press_pointer(pointer, ui),
            Phase::Up => self.release_pointer(pointer.at, game, ui),
            Phase::Cancel => self.put_back(),
            Phase::Move => {}
        }
        if pointer.phase == Phase::Cancel || (pointer.phase == Phase::Up && pointer.finger.is_some()) {
            self.input.pointer = None;
        }
    }

    fn press_pointer(&mut self, pointer: &Pointer, ui: &mut Ui) {
        if let Some(slot) = self.input.hovered_slot(&self.layout) {
            // A second tap on the chosen piece puts it down again, as a drag that went nowhere does.
            let has_moved = matches!(self.input.held, Some((chosen, Hold::Chosen)) if chosen == slot);
            let by_finger = pointer.finger.is_some();
            self.pick(slot, Hold::Dragging { from: pointer.at, since: self.effects.now(), has_moved, by_finger }, ui);
        } else if let Some((_, hold @ Hold::Steering(_))) = &mut self.input.held {
            *hold = Hold::Chosen;
        }
    }

    fn release_pointer(&mut self, at: Vec2, game: &mut dyn GameHandle<Hex>, ui: &mut Ui) {
        let Some((slot, hold)) = self.input.held else { return };
        let fits_there = self.input.snapped(self.animations.last(), &self.layout).is_some();
        match hold {
            Hold::Dragging { has_moved: false, .. } => {
                self.put_back();
                self.input.held = Some((slot, Hold::Chosen));
            }
            Hold::Chosen if self.layout.board.contains(at) && !fits_there => self.refuse(slot, ui),
            Hold::Dragging { .. } if !fits_there && self.is_over_comb(at) => {
                self.put_back();
                self.refuse(slot, ui);
            }
            _ if self.layout.is_at_tray(at) => self.put_back(),
            _ => self.put_down(game),
        }
    }

    fn is_over_comb(&self, at: Vec2) -> bool {
        at.distance(self.layout.board.center()) < self.layout.board.height() / 2.0
    }

    /// Picks up the piece at the cursor, over the middle of the board, or puts down the one that is being steered.
    fn confirm(&mut self, game: &mut dyn GameHandle<Hex>, ui: &mut Ui) {
        if matches!(self.input.held, Some((_, Hold::Steering(_)))) {
            return self.put_down(game);
        }
        let state = self.animations.last();
        let Some(piece) = &state.tray[self.input.cursor] else { return };
        let from_middle = |placement: &Placement| {
            self.layout.pose_on_board(piece, placement.at).center.distance(self.layout.board.center()) as u32
        };
        let at = piece.fitting(state.filled).min_by_key(from_middle).map_or([0, 0], |placement| placement.at);
        self.pick(self.input.cursor, Hold::Steering(at), ui);
    }

    /// Arrows choose a slot, and once a piece is picked up, step among the places where it fits.
    fn step(&mut self, command: Command) {
        let state = self.animations.last();
        if let (Some((slot, Hold::Steering(at))), Some(piece)) = (self.input.held, self.input.held_piece(state)) {
            let places = piece.fitting(state.filled).map(|placement| placement.at);
            let next = match command.direction() {
                Some(way) => steered(at, way, places),
                None => stepped(at, command, places.map(|at| (at, self.layout.center_of(at)))),
            };
            self.input.held = Some((slot, Hold::Steering(next)));
        } else if matches!(command, Command::Right | Command::Down | Command::Next) {
            self.input.cursor = (self.input.cursor + 1) % SLOTS;
        } else {
            self.input.cursor = (self.input.cursor + SLOTS - 1) % SLOTS;
        }
    }

    fn pick(&mut self, slot: usize, hold: Hold, ui: &mut Ui) {
        let state = self.animations.last();
        let Some(piece) = &state.tray[slot] else { return };
        self.input.cursor = slot;
        ui.canvas.play(Sound::Pick, 0);
        if piece.fits(state.filled) {
            self.input.held = Some((slot, hold));
        } else {
            self.input.held = None;
            self.refuse(slot, ui);
        }
    }

    /// Plays the held piece where it has snapped to, or sends it back.
    fn put_down(&mut self, game: &mut dyn GameHandle<Hex>) {
        let state = self.animations.last();
        let (Some(slot), Some(piece)) = (self.input.held_slot(), self.input.held_piece(state)) else { return };
        let Some(Placement { at, .. }) = self.input.snapped(state, &self.layout) else { return self.put_back() };
        let carried = self.input.carried(state, &self.layout, self.effects.now());
        let pose = carried.unwrap_or(self.layout.pose_in_slot(piece, slot));
        self.input.held = None;
        self.released_at = game.play(Move { slot: slot as i32, at }).then_some(pose);
    }

    fn put_back(&mut self) {
        let now = self.effects.now();
        let carried = self.input.carried(self.animations.last(), &self.layout, now);
        if let (Some((slot, _)), Some(pose)) = (self.input.held.take(), carried) {
            self.slots[slot].arrive(Some(pose), now);
        }
    }

    fn refuse(&mut self, slot: usize, ui: &mut Ui) {
        self.slots[slot].shaken_at = self.effects.now();
        self.refused_at = self.effects.now();
        ui.canvas.play(Sound::Refuse, 0);
    }
}

/// Left and right keep to the row. Up and down go to the next row that has a place, in a zigzag that does not drift.
fn steered([q, r]: [i32; 2], way: [i8; 2], places: impl Iterator<Item = [i32; 2]>) -> [i32; 2] {
    let [right, down] = way.map(i32::from);
    let is_that_way =
        |[to_q, to_r]: &[i32; 2]| if down == 0 { *to_r == r && (to_q - q) * right > 0 } else { (to_r - r) * down > 0 };
    let distance = |[to_q, to_r]: &[i32; 2]| {
        let half_cells = 2 * (to_q - q) + to_r - r;
        (to_r.abs_diff(r), half_cells.abs(), (half_cells > 0) == (r % 2 == 0))
    };
    places.filter(is_that_way).min_by_key(distance).unwrap_or([q, r])
}
