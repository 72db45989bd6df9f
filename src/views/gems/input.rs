//! Choosing a swap: by a drag, by two taps, or by the keyboard. The timed mode's clock runs here too.

use std::time::Duration;

use glam::Vec2;

use super::GemsView;
use super::animation::PartialSwap;
use super::layout::Layout;
use crate::rules::Step;
use crate::rules::gems::{Board, Gem, Gems, Spot, Swap};
use crate::scene::Sound;
use crate::ui::{Command, Input, Phase, Pointer, Ui};
use crate::views::common::whole_milliseconds;
use crate::views::{GameHandle, HandleInput};

/// How far a drag must go, in cells, to be a swap and not a tap.
const SWAP_DISTANCE: f32 = 0.3;
/// From this many milliseconds before the end, the clock ticks aloud and its bar turns red.
pub const LOW_TIME_MS: u32 = 10_000;

#[derive(Clone, Copy)]
struct GemDrag {
    spot: Spot,
    /// What the player saw there.
    gem: Option<Gem>,
    from: Vec2,
    /// In cells, since the press.
    offset: Vec2,
    /// Whether it has ever gone far enough to be a swap.
    has_moved: bool,
}

/// A cell that was tried but cannot be swapped.
#[derive(Clone, Copy)]
pub struct RefusedCell {
    pub spot: Spot,
    pub since: f64,
}

#[derive(Default)]
pub struct InputState {
    drag: Option<GemDrag>,
    /// The gem that waits for a neighbour to be picked.
    pub chosen: Option<Spot>,
    pub hovered: Option<Spot>,
    pub refused: Option<RefusedCell>,
    cursor: Option<Spot>,
}

impl InputState {
    pub fn held(&self) -> Option<Spot> {
        self.drag.map(|drag| drag.spot).or(self.chosen)
    }

    /// Where the keyboard is: at first, as near the middle as there is a cell.
    pub fn cursor(&self, board: &Board) -> Option<Spot> {
        let center = Spot::new(board.width / 2, board.height / 2);
        let distance = |spot: &Spot| (spot.x - center.x).abs() + (spot.y - center.y).abs();
        self.chosen.or(self.cursor).or_else(|| board.open.spots().min_by_key(distance))
    }

    /// The swap that the drag is heading for.
    pub fn dragged_swap(&self, board: &Board) -> Option<PartialSwap> {
        let GemDrag { spot, offset, .. } = self.drag?;
        let to = if offset.x.abs() > offset.y.abs() {
            spot.moved(offset.x.signum() as i8, 0)
        } else {
            spot.moved(0, -offset.y.signum() as i8)
        };
        let progress = offset.abs().max_element().min(1.0);
        board.is_movable(to).then_some(PartialSwap { pair: [spot, to], progress })
    }

    /// The legal swap that letting go, or a click, would make.
    pub fn aimed_swap(&self, board: &Board) -> Option<[Spot; 2]> {
        let pair = match self.swap_on_release(board) {
            Some(swap) => swap.pair,
            None => [self.chosen?, self.hovered?],
        };
        board.can_swap(pair).then_some(pair)
    }

    /// A press made during a cascade holds on only if the same gem is under it at the end.
    pub fn drop_changed_gem(&mut self, board: &Board) {
        self.drag.take_if(|drag| board.at(drag.spot) != drag.gem);
    }

    fn swap_on_release(&self, board: &Board) -> Option<PartialSwap> {
        self.dragged_swap(board).filter(|swap| swap.progress >= SWAP_DISTANCE)
    }

    fn let_go(&mut self) {
        self.drag = None;
        self.chosen = None;
    }

    fn follow_pointer(&mut self, pointer: &Pointer, board: &Board, layout: &Layout) {
        let spot = layout.spot_at(pointer.at);
        self.hovered = (pointer.finger.is_none() && board.is_movable(spot)).then_some(spot);
        if let Some(drag) = &mut self.drag {
            drag.offset = (pointer.at - drag.from) / layout.cell;
            drag.has_moved |= drag.offset.abs().max_element() >= SWAP_DISTANCE;
        }
    }

    fn press_pointer(&mut self, spot: Spot, at: Vec2, board: &Board) {
        if board.is_movable(spot) {
            self.drag = Some(GemDrag { spot, gem: board.at(spot), from: at, offset: Vec2::ZERO, has_moved: false });
        } else {
            self.let_go();
        }
    }

    fn release_pointer(&mut self, board: &Board, ui: &mut Ui) -> Option<PartialSwap> {
        let swap = self.swap_on_release(board);
        let drag = self.drag.take()?;
        if !drag.has_moved {
            return self.tap(drag.spot, board, ui);
        }
        self.chosen = None;
        swap
    }

    /// Confirm taps the cell at the cursor. Arrows move the cursor, or swap the chosen gem that way.
    fn press_key(&mut self, command: Command, board: &Board, ui: &mut Ui) -> Option<PartialSwap> {
        let cursor = self.cursor(board)?;
        self.cursor = Some(cursor);
        self.hovered = None;
        let Some([right, down]) = command.direction() else { return self.tap(cursor, board, ui) };
        let mut onward = (1..board.width.max(board.height)).map(|steps| cursor.moved(steps * right, -steps * down));
        if self.chosen.is_some() {
            return self.tap(onward.next()?, board, ui);
        }
        if let Some(next) = onward.find(|spot| board.open.has(*spot)) {
            self.cursor = Some(next);
        }
        None
    }

    fn tap(&mut self, spot: Spot, board: &Board, ui: &mut Ui) -> Option<PartialSwap> {
        match self.chosen.take() {
            _ if !board.is_movable(spot) => self.refuse(spot, ui),
            Some(chosen) if chosen == spot => ui.canvas.play(Sound::Pick, -2),
            Some(chosen) if chosen.neighbours().contains(&spot) => {
                return Some(PartialSwap { pair: [chosen, spot], progress: 0.0 });
            }
            _ => {
                self.chosen = Some(spot);
                ui.canvas.play(Sound::Pick, 0);
            }
        }
        None
    }

    fn refuse(&mut self, spot: Spot, ui: &mut Ui) {
        self.refused = Some(RefusedCell { spot, since: ui.clock.now });
        ui.canvas.play(Sound::Refuse, 0);
    }
}

impl HandleInput for GemsView {
    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Gems>, ui: &mut Ui) -> bool {
        use Command::{Back, Confirm, Down, Left, Right, Up};
        match (input, input.command()) {
            (Input::Pointer(pointer), _) => self.handle_pointer(pointer, game, ui),
            (_, Some(Confirm)) if !self.accepts_swaps() => self.animations.hurry(),
            (_, Some(command @ (Left | Right | Up | Down | Confirm))) => {
                if let Some(swap) = self.input.press_key(command, &self.animations.shown.board, ui) {
                    self.try_swap(swap, game);
                }
            }
            (_, Some(Back)) if self.input.held().is_some() => self.input.let_go(),
            _ => return false,
        }
        true
    }

    fn pass_time(&mut self, time: Duration, game: &mut dyn GameHandle<Gems>, ui: &mut Ui) {
        if game.is_clock_stopped() {
            self.countdown.cancel();
        }
        let Some(left) = game.rules().time_left_ms else { return };
        let milliseconds = whole_milliseconds(&mut self.spare_time, time);
        if self.countdown.is_running() {
            self.countdown.pass(milliseconds, ui);
        } else if !self.tick_began_in_cascade && milliseconds > 0 {
            game.step(Step::Wait(milliseconds.min(left)));
            if left <= LOW_TIME_MS && left % 1000 < milliseconds {
                ui.canvas.play(Sound::Tick, 5);
            }
        }
    }

    fn interrupt(&mut self) {
        self.input.let_go();
        self.countdown.restart();
    }
}

impl GemsView {
    /// A gem can be picked up during a cascade, but not swapped on a board that has yet to be shown.
    fn accepts_swaps(&self) -> bool {
        self.shown_at_rest && !self.countdown.is_running()
    }

    fn handle_pointer(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Gems>, ui: &mut Ui) {
        let board = &self.animations.shown.board;
        self.input.follow_pointer(pointer, board, &self.layout);
        match pointer.phase {
            Phase::Down => {
                let spot = self.layout.spot_at(pointer.at);
                self.input.press_pointer(spot, pointer.at, board);
                if self.accepts_swaps() && board.open.has(spot) && !board.is_movable(spot) {
                    self.input.refuse(spot, ui);
                }
                self.animations.hurry();
            }
            Phase::Up if self.accepts_swaps() => {
                if let Some(swap) = self.input.release_pointer(board, ui) {
                    self.try_swap(swap, game);
                }
            }
            Phase::Up | Phase::Cancel => self.input.drag = None,
            Phase::Move => {}
        }
    }

    fn try_swap(&mut self, swap: PartialSwap, game: &mut dyn GameHandle<Gems>) {
        if !self.accepts_swaps() {
            return;
        }
        if game.play(Swap::of(swap.pair)) {
            self.dragged_progress = swap.progress;
        } else {
            self.show_refused_swap(swap);
        }
    }
}
