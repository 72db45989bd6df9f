//! Choosing a swap: by a drag, by two taps, or by the keyboard.

use glam::Vec2;

use super::grotto::Slab;
use crate::rules::gems::{Board, Gem, Spot};
use crate::scene::Sound;
use crate::ui::{Command, Phase, Pointer, Ui};

/// How far a drag must go, in cells, to be a swap and not a tap.
const COMMITTED: f32 = 0.3;

#[derive(Clone, Copy)]
struct Grip {
    spot: Spot,
    /// What the player saw there.
    gem: Option<Gem>,
    start: Vec2,
    /// In cells, since the press.
    pulled: Vec2,
    /// Whether it has ever gone far enough to be a swap.
    strayed: bool,
}

#[derive(Default)]
pub struct Hand {
    grip: Option<Grip>,
    /// The gem that waits for a neighbour to be picked.
    pub chosen: Option<Spot>,
    pub hover: Option<Spot>,
    /// A stone that was tried, and when.
    pub refused: Option<(Spot, f64)>,
    cursor: Option<Spot>,
}

/// A swap asked for, and how far a drag has already taken it.
pub type Wish = ([Spot; 2], f32);

impl Hand {
    pub fn let_go(&mut self) {
        (self.grip, self.chosen) = (None, None);
    }

    pub fn held(&self) -> Option<Spot> {
        self.grip.map(|grip| grip.spot).or(self.chosen)
    }

    /// A press made during a cascade holds on only if the same gem is under it when all is still.
    pub fn board_seen(&mut self, board: &Board) {
        self.grip.take_if(|grip| board.at(grip.spot) != grip.gem);
    }

    /// The swap that the drag leans towards.
    pub fn pull(&self, board: &Board) -> Option<Wish> {
        let Grip { spot, pulled, .. } = self.grip?;
        let (x, y) = if pulled.x.abs() > pulled.y.abs() { (pulled.x.signum(), 0.0) } else { (0.0, -pulled.y.signum()) };
        let to = Some(spot.moved(x as i8, y as i8)).filter(|to| board.is_movable(*to))?;
        Some(([spot, to], pulled.abs().max_element().min(1.0)))
    }

    /// The swap that letting go, or a click, would make.
    pub fn aim(&self, board: &Board) -> Option<[Spot; 2]> {
        let pulled = self.pull(board).filter(|(_, amount)| *amount >= COMMITTED).map(|(pair, _)| pair);
        pulled.or_else(|| Some([self.chosen?, self.hover?])).filter(|pair| board.can_swap(*pair))
    }

    /// `seen` is whether `board` is at rest and has been drawn so.
    pub fn pointer(&mut self, pointer: &Pointer, seen: bool, board: &Board, slab: &Slab, ui: &mut Ui) -> Option<Wish> {
        let spot = slab.spot_at(pointer.at);
        self.hover = Some(spot).filter(|spot| pointer.finger.is_none() && board.is_movable(*spot));
        if let Some(grip) = &mut self.grip {
            grip.pulled = (pointer.at - grip.start) / slab.cell;
            grip.strayed |= grip.pulled.abs().max_element() >= COMMITTED;
        }
        match pointer.phase {
            Phase::Down => {
                let grip = Grip { spot, gem: board.at(spot), start: pointer.at, pulled: Vec2::ZERO, strayed: false };
                self.grip = board.is_movable(spot).then_some(grip);
                self.chosen.take_if(|_| !board.is_movable(spot));
                if seen && board.at(spot) == Some(Gem::Stone) {
                    self.refuse(spot, ui);
                }
                None
            }
            Phase::Up if seen => {
                let wish = self.pull(board).filter(|(_, amount)| *amount >= COMMITTED);
                let grip = self.grip.take()?;
                self.chosen.take_if(|_| grip.strayed);
                if grip.strayed { wish } else { self.tap(grip.spot, board, ui) }
            }
            Phase::Up | Phase::Cancel => self.grip.take().and(None),
            Phase::Move => None,
        }
    }

    fn refuse(&mut self, spot: Spot, ui: &mut Ui) {
        self.refused = Some((spot, ui.time));
        ui.canvas.play(Sound::Refuse, 0);
    }

    fn tap(&mut self, spot: Spot, board: &Board, ui: &mut Ui) -> Option<Wish> {
        match self.chosen.take() {
            _ if !board.is_movable(spot) => self.refuse(spot, ui),
            Some(chosen) if chosen == spot => ui.canvas.play(Sound::Pick, -2),
            Some(chosen) if chosen.neighbours().contains(&spot) => return Some(([chosen, spot], 0.0)),
            _ => {
                self.chosen = Some(spot);
                ui.canvas.play(Sound::Pick, 0);
            }
        }
        None
    }

    /// Where the keyboard is: at first, as near the middle as there is a cell.
    pub fn cursor(&self, board: &Board) -> Option<Spot> {
        let center = Spot::new(board.width / 2, board.height / 2);
        let nearest = || board.open.spots().min_by_key(|spot| (spot.x - center.x).abs() + (spot.y - center.y).abs());
        self.chosen.or(self.cursor).or_else(nearest)
    }

    /// Arrows move the cursor, or swap the chosen gem that way.
    pub fn command(&mut self, command: Command, board: &Board, ui: &mut Ui) -> Option<Wish> {
        let cursor = self.cursor(board)?;
        (self.cursor, self.hover) = (Some(cursor), None);
        let Some([x, down]) = command.direction() else { return self.tap(cursor, board, ui) };
        let mut onward = (1..board.width.max(board.height)).map(|steps| cursor.moved(steps * x, -steps * down));
        if self.chosen.is_none() {
            self.cursor = onward.find(|spot| board.open.has(*spot)).or(self.cursor);
            return None;
        }
        self.tap(onward.next()?, board, ui)
    }
}
