//! Taking a tile, by a tap or by the keyboard, and using the tools.

use glam::Vec2;

use super::{TrioView, tile};
use crate::rules::trio::{Id, Move, Trio};
use crate::scene::{Rect, Sound};
use crate::ui::{Command, Device, GameCommand, Input, PadButton, Phase, Pointer, Ui};
use crate::views::common::cursor::stepped;
use crate::views::{GameHandle, HandleInput};

pub const LIFT: Command = Command::Game(GameCommand { letter: "L", gamepad: PadButton::Y });
pub const SHUFFLE: Command = Command::Game(GameCommand { letter: "S", gamepad: PadButton::X });

/// A quick finger slides a little, so a press can end anywhere within this many times its tile's size.
const RELEASE_SCALE: f32 = 1.8;

/// The second tap of a double tap lands within this many times the size of the first one's tile.
const SLIP_SCALE: f32 = 1.5;
/// Seconds that it takes to see what lay under a tile. The second half of a double tap comes sooner.
const SEEING_SECONDS: f64 = 0.35;

/// The tile that the player last took.
#[derive(Clone, Copy)]
struct Taken {
    id: Id,
    /// Where it lay, with its edge.
    place: Rect,
    was_on_shelf: bool,
    at: f64,
}

#[derive(Default)]
pub struct InputState {
    mouse: Option<Vec2>,
    pub pressed: Option<Id>,
    /// The tile that the keyboard was last on, which may since have been taken.
    cursor: Option<Id>,
    last_taken: Option<Taken>,
}

impl InputState {
    pub fn forget_gesture(&mut self) {
        self.pressed = None;
        self.last_taken = None;
    }

    /// Whether what the last take uncovered is still too new to act on.
    pub fn is_guarding(&self, now: f64) -> bool {
        self.last_taken.is_some_and(|taken| now - taken.at < SEEING_SECONDS)
    }
}

impl HandleInput for TrioView {
    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Trio>, ui: &mut Ui) -> bool {
        if let Input::Pointer(pointer) = input {
            self.follow_pointer(pointer, game, ui);
            return true;
        }
        input.command().is_some_and(|command| self.press_key(command, game, ui))
    }

    fn press(&mut self, command: Command, game: &mut dyn GameHandle<Trio>, _: &mut Ui) {
        let chosen = match command {
            LIFT => Some(Move::Lift),
            SHUFFLE => game.rules().offered_shuffle(),
            _ => None,
        };
        if let Some(chosen) = chosen {
            game.play(chosen);
        }
    }

    fn interrupt(&mut self) {
        self.input.pressed = None;
        self.input.mouse = None;
    }
}

impl TrioView {
    /// Where a tile of the heap or the shelf lies when it is at rest.
    pub(super) fn place_of(&self, id: Id) -> Rect {
        let shelf = &self.trio.shelf;
        match shelf.iter().position(|shelved| *shelved == id) {
            Some(index) => self.layout.on_shelf(index, shelf.len()),
            None if usize::from(id) < self.trio.heap.places.len() => self.layout.in_heap(id, &self.heap_shape),
            // A written position can start with tiles on the shelf, and those have no place in the heap.
            None => self.layout.panel.shelf,
        }
    }

    /// The tiles of the heap and the shelf. Where two overlap, the later one takes a tap.
    pub(super) fn tappable_tiles(&self) -> impl Iterator<Item = Id> {
        self.trio.left.ids().chain(self.trio.shelf.iter().copied())
    }

    pub(super) fn hovered_tile(&self) -> Option<Id> {
        self.tile_at(self.input.mouse?)
    }

    /// The keyboard is on the cursor's tile if that can be taken, or else on the nearest that can.
    pub(super) fn focused_tile(&self) -> Option<Id> {
        let cursor = self.input.cursor;
        let start = cursor.map_or(self.layout.heap, |id| self.place_of(id)).center();
        let distance = |id: Id| self.place_of(id).center().distance(start) as u32;
        self.trio.at_hand().min_by_key(|&id| (Some(id) != cursor, distance(id)))
    }

    fn tile_at(&self, point: Vec2) -> Option<Id> {
        self.tappable_tiles().filter(|id| tile::with_edge(self.place_of(*id)).contains(point)).last()
    }

    /// Whether `id` has only just come to be at `point`: it was under the last tile taken, or slid into its place.
    fn is_unseen(&self, id: Id, point: Vec2) -> bool {
        let Some(taken) = self.input.last_taken.filter(|_| self.input.is_guarding(self.effects.now())) else {
            return false;
        };
        if taken.was_on_shelf {
            return taken.place.contains(point);
        }
        let was_covered = self.trio.heap.under[usize::from(taken.id)].contains(&id);
        // Tiles with higher ids were drawn in front, and have been seen.
        (was_covered && taken.place.scaled(SLIP_SCALE).contains(point))
            || (id < taken.id && taken.place.contains(point))
    }

    fn follow_pointer(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Trio>, ui: &mut Ui) {
        self.input.mouse = pointer.finger.is_none().then_some(pointer.at);
        match pointer.phase {
            Phase::Down => {
                self.hurry();
                self.input.pressed = self.tile_at(pointer.at).filter(|id| !self.is_unseen(*id, pointer.at));
            }
            Phase::Up => {
                if let Some(id) = self.input.pressed.take()
                    && self.place_of(id).scaled(RELEASE_SCALE).contains(pointer.at)
                {
                    self.take(id, game, ui);
                }
            }
            Phase::Cancel => self.input.pressed = None,
            Phase::Move => {}
        }
    }

    /// Returns whether it used the key.
    fn press_key(&mut self, command: Command, game: &mut dyn GameHandle<Trio>, ui: &mut Ui) -> bool {
        use Command::{Confirm, Down, Left, Next, Previous, Right, Up};
        let Some(focused) = self.focused_tile() else { return false };
        match command {
            // The first key only shows where the cursor is.
            Confirm if ui.device() != Device::Keyboard => {}
            // The cursor has fallen on that tile by itself.
            Confirm
                if self.input.cursor != Some(focused) && self.is_unseen(focused, self.place_of(focused).center()) => {}
            Confirm => {
                self.input.cursor = Some(focused);
                self.take(focused, game, ui);
            }
            Left | Right | Up | Down | Next | Previous => {
                let places = self.trio.at_hand().map(|id| (id, self.place_of(id).center()));
                self.input.cursor = Some(stepped(focused, command, places));
            }
            _ => return false,
        }
        true
    }

    fn take(&mut self, id: Id, game: &mut dyn GameHandle<Trio>, ui: &mut Ui) {
        let place = tile::with_edge(self.place_of(id));
        let was_on_shelf = self.trio.shelf.contains(&id);
        if game.play(self.trio.taking(id)) {
            self.input.last_taken = Some(Taken { id, place, was_on_shelf, at: self.effects.now() });
        } else {
            // What holds it shakes too, to show what must go first.
            for shaken in self.trio.holders(id).chain([id]) {
                self.animations.shake(shaken, self.effects.now());
            }
            ui.canvas.play(Sound::Refuse, 0);
        }
    }
}
