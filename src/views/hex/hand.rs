//! Choosing a piece and its place: by a drag, by two taps, or by the keyboard.

use glam::{Vec2, vec2};

use super::comb::{Comb, Pose, bounds};
use crate::rules::hex::{Move, Piece, Placement, State};
use crate::scene::Sound;
use crate::scene::tween::{Ease, span};
use crate::ui::{Command, Phase, Pointer, Ui};
use crate::views::stepped;

/// How far from a place where it fits, in cells, a piece still goes there.
const FORGIVENESS: f32 = 1.15;
/// Points that a press may wander and still be a tap.
const TAP_SLOP: f32 = 10.0;
const GROWING: f32 = 0.12;
/// Between a finger and the piece above it, in points.
const CLEARANCE: f32 = 34.0;

#[derive(Clone, Copy)]
enum Hold {
    /// Pressed here, at this time.
    Dragging {
        from: Vec2,
        since: f64,
        strayed: bool,
        by_finger: bool,
    },
    /// Tapped, and waiting for its place.
    Chosen,
    Steering([i32; 2]),
}

#[derive(Default)]
pub struct Hand {
    held: Option<(usize, Hold)>,
    /// The mouse, or the finger that is down.
    pointer: Option<Vec2>,
    /// The slot that the keyboard is on.
    pub cursor: usize,
}

/// What became of the piece in this slot, which was last seen here.
pub enum Outcome {
    Placed(Move, Pose),
    Returned(usize, Pose),
    Refused(usize),
}

impl Hand {
    pub fn slot(&self) -> Option<usize> {
        self.held.map(|(slot, _)| slot)
    }

    pub fn hovered_slot(&self, comb: &Comb) -> Option<usize> {
        comb.slots.iter().position(|slot| self.pointer.is_some_and(|at| slot.contains(at)))
    }

    pub fn let_go(&mut self) {
        (self.held, self.pointer) = (None, None);
    }

    fn piece<'a>(&self, state: &'a State) -> Option<(usize, Hold, &'a Piece)> {
        let (slot, hold) = self.held?;
        Some((slot, hold, state.tray[slot].as_deref()?))
    }

    /// Where the middle of the held piece is aimed.
    fn aim(&self, hold: Hold, piece: &Piece, comb: &Comb) -> Option<Vec2> {
        match hold {
            Hold::Steering(at) => Some(comb.placed(piece, at).center),
            Hold::Dragging { by_finger: true, .. } => {
                Some(self.pointer? - vec2(0.0, bounds(piece).height() * comb.cell / 2.0 + CLEARANCE))
            }
            _ => self.pointer,
        }
    }

    /// The piece that is off the tray, if any.
    pub fn carried(&self, state: &State, comb: &Comb, now: f64) -> Option<Pose> {
        let (slot, hold, piece) = self.piece(state)?;
        let full = Pose { center: self.aim(hold, piece, comb)?, cell: comb.cell };
        match hold {
            Hold::Dragging { since, .. } => {
                Some(comb.in_slot(piece, slot).lerp(full, Ease::OUT.at(span((now - since) as f32, 0.0, GROWING))))
            }
            Hold::Steering(_) => Some(Pose { center: full.center - vec2(0.06, 0.16) * comb.cell, ..full }),
            Hold::Chosen => None,
        }
    }

    /// The nearest place where the held piece fits, if one is near enough.
    pub fn snapped(&self, state: &State, comb: &Comb) -> Option<Placement> {
        let (_, hold, piece) = self.piece(state)?;
        let aim = self.aim(hold, piece, comb).filter(|_| !matches!(hold, Hold::Dragging { strayed: false, .. }))?;
        let distance = |placement: &Placement| comb.placed(piece, placement.at).center.distance(aim);
        let nearest = piece.fitting(state.filled).min_by(|first, second| distance(first).total_cmp(&distance(second)));
        nearest.filter(|placement| distance(placement) <= FORGIVENESS * comb.cell)
    }

    /// Puts the piece down where it has snapped to, or sends it back.
    pub fn release(&mut self, place: bool, state: &State, comb: &Comb, now: f64) -> Option<Outcome> {
        let (slot, _, piece) = self.piece(state)?;
        let (pose, placement) = (self.carried(state, comb, now), self.snapped(state, comb).filter(|_| place));
        self.held = None;
        match placement {
            Some(Placement { at, .. }) => {
                Some(Outcome::Placed(Move { slot: slot as i32, at }, pose.unwrap_or(comb.in_slot(piece, slot))))
            }
            None => pose.map(|pose| Outcome::Returned(slot, pose)),
        }
    }

    pub fn pointer(&mut self, pointer: &Pointer, state: &State, comb: &Comb, now: f64, ui: &mut Ui) -> Option<Outcome> {
        self.pointer = Some(pointer.at).filter(|_| pointer.phase != Phase::Cancel).or(self.pointer);
        if let Some((_, Hold::Dragging { from, strayed, .. })) = &mut self.held {
            *strayed |= pointer.at.distance(*from) > TAP_SLOP;
        }
        let outcome = match (pointer.phase, self.held, self.hovered_slot(comb)) {
            (Phase::Down, held, Some(slot)) => {
                // A second tap on the chosen piece puts it down again, as a drag that went nowhere does.
                let strayed = matches!(held, Some((chosen, Hold::Chosen)) if chosen == slot);
                self.pick(
                    slot,
                    Hold::Dragging { from: pointer.at, since: now, strayed, by_finger: pointer.finger.is_some() },
                    state,
                    ui,
                )
            }
            (Phase::Down, Some((slot, Hold::Steering(_))), None) => self.held.replace((slot, Hold::Chosen)).and(None),
            (Phase::Up, Some((slot, Hold::Dragging { strayed: false, .. })), _) => {
                let outcome = self.release(false, state, comb, now);
                self.held = Some((slot, Hold::Chosen));
                outcome
            }
            (Phase::Up, Some((slot, Hold::Chosen)), _)
                if comb.board.contains(pointer.at) && self.snapped(state, comb).is_none() =>
            {
                Some(Outcome::Refused(slot))
            }
            (Phase::Up, Some(_), _) => self.release(
                comb.slots.iter().all(|slot| !slot.contains(pointer.at)) || self.is_far(pointer.at),
                state,
                comb,
                now,
            ),
            (Phase::Cancel, ..) => self.release(false, state, comb, now),
            _ => None,
        };
        self.pointer
            .take_if(|_| pointer.phase == Phase::Cancel || pointer.phase == Phase::Up && pointer.finger.is_some());
        outcome
    }

    /// Whether a drag has left the place where it began. Under a finger, the lowest cells are reached from over the tray.
    fn is_far(&self, at: Vec2) -> bool {
        matches!(self.held, Some((_, Hold::Dragging { from, .. })) if from.distance(at) > 3.0 * TAP_SLOP)
    }

    fn pick(&mut self, slot: usize, hold: Hold, state: &State, ui: &mut Ui) -> Option<Outcome> {
        let fits = state.tray[slot].as_ref()?.fits(state.filled);
        (self.held, self.cursor) = (fits.then_some((slot, hold)), slot);
        ui.canvas.play(Sound::Pick, 0);
        (!fits).then_some(Outcome::Refused(slot))
    }

    /// Arrows choose a slot, and once a piece is picked up, step among the places where it fits.
    pub fn command(&mut self, command: Command, state: &State, comb: &Comb, now: f64, ui: &mut Ui) -> Option<Outcome> {
        match (self.piece(state), command) {
            (Some((_, Hold::Steering(_), _)), Command::Confirm) => return self.release(true, state, comb, now),
            (Some((slot, Hold::Steering(at), piece)), _) => {
                let places = piece.fitting(state.filled).map(|placement| placement.at);
                let next = match command.direction() {
                    Some(way) => steered(at, way, places),
                    None => stepped(at, command, places.map(|at| (at, comb.point(at)))),
                };
                self.held = Some((slot, Hold::Steering(next)));
            }
            (_, Command::Confirm) => {
                let piece = state.tray[self.cursor].as_ref()?;
                let from_middle = |placement: &Placement| {
                    comb.placed(piece, placement.at).center.distance(comb.board.center()) as u32
                };
                let at = piece.fitting(state.filled).min_by_key(from_middle).map_or([0, 0], |placement| placement.at);
                return self.pick(self.cursor, Hold::Steering(at), state, ui);
            }
            (_, Command::Right | Command::Down | Command::Next) => self.cursor = (self.cursor + 1) % comb.slots.len(),
            _ => self.cursor = (self.cursor + comb.slots.len() - 1) % comb.slots.len(),
        }
        None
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
