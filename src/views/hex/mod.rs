//! Hex on the screen.

mod comb;
mod hand;
mod menu_art;
mod picture;

use glam::{Vec2, vec2};

use super::animation_queue::AnimationQueue;
use super::effects::Effects;
use super::{GameHandle, LONG_AGO, MenuArt, Stat, View, markers};
use crate::rules::hex::{Change, Event, Hex, ModeId, Move, SLOTS, State};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::span;
use crate::scene::{Color, Rect, Role, Sound, atlas as art};
use crate::ui::format::number;
use crate::ui::{Command, Input, Phase, Proportions, Regions, Ui};
use comb::{Comb, Pose};
use hand::{Hand, Outcome};

const TRAY_HEIGHT: f32 = 116.0;
const SUPPLY_HEIGHT: f32 = 52.0;

#[derive(Clone, Copy)]
pub enum Motion {
    Change(Change),
    Jump,
}

pub struct HexView {
    reel: AnimationQueue<Motion, State>,
    hand: Hand,
    effects: Effects,
    comb: Comb,
    /// Whether the last picture showed the board at rest.
    seen: bool,
    /// Where the piece that is landing left the hand.
    released: Option<Pose>,
    /// For each slot: where its piece is coming from, unless it is new, and since when.
    settling: [(Option<Pose>, f64); SLOTS],
    shaken: [f64; SLOTS],
}

impl HexView {
    fn act(&mut self, outcome: Outcome, game: &mut dyn GameHandle<Hex>, ui: &mut Ui) {
        match outcome {
            Outcome::Placed(chosen, pose) => self.released = game.play(chosen).then_some(pose),
            Outcome::Returned(slot, pose) => self.settling[slot] = (Some(pose), self.effects.now()),
            Outcome::Refused(slot) => {
                self.shaken[slot] = self.effects.now();
                ui.canvas.play(Sound::Refuse, 0);
            }
        }
    }

    /// It hovers by the board's shoulder, and settles when flourishes stop.
    fn draw_bee(&self, ui: &mut Ui) {
        let (board, beating) = (self.comb.board, ui.idle_motion().ceil());
        let (side, bob) = (0.12 * board.width(), ui.pulse(1.7));
        let place =
            Rect::around(board.at(0.92, 0.09) - vec2(0.0, 0.2 * side * bob), vec2(art::HEX_BEE.aspect(), 1.0) * side);
        ui.canvas.picture(art::HEX_BEE.cycled(9.0 * ui.time * f64::from(beating)), place).flipped(true);
    }
}

fn supply_height(hex: &Hex) -> f32 {
    if hex.mode_id == ModeId::Puzzle { SUPPLY_HEIGHT } else { 0.0 }
}

impl View for HexView {
    type Rules = Hex;
    const MENU_ART: MenuArt = menu_art::MENU_ART;

    fn proportions(hex: &Hex, _: bool, _: &Ui) -> Proportions {
        let extent = comb::extent(hex.state.hexagon);
        Proportions { aspect: extent.x / extent.y, panel_height: TRAY_HEIGHT + supply_height(hex) }
    }

    fn new(hex: &Hex) -> Self {
        let (hand, effects, comb, seen, released) = Default::default();
        let (settling, shaken) = ([(None, LONG_AGO); SLOTS], [LONG_AGO; SLOTS]);
        Self { reel: AnimationQueue::new(hex.state.clone()), hand, effects, comb, seen, released, settling, shaken }
    }

    fn jump_to(&mut self, hex: &Hex) {
        self.interrupt();
        for slot in (0..SLOTS).filter(|slot| self.reel.current().tray[*slot] != hex.state.tray[*slot]) {
            self.settling[slot] = (None, self.effects.now());
        }
        self.reel.jump(Motion::Jump, hex.state.clone());
        (self.seen, self.released) = (false, None);
    }

    fn show(&mut self, Event { change, after }: Event, _: &Hex, _: &mut Ui) {
        let seconds = match change {
            Change::Placed { slot, .. } => {
                self.settling[slot] = (None, self.effects.now());
                if self.released.is_some() { 0.1 } else { 0.24 }
            }
            Change::Cleared { from, .. } => {
                let going = after.hexagon.each(self.reel.last().filled & !after.filled);
                picture::VANISH + going.map(|(_, spot)| picture::arrival(after.hexagon, from, spot)).fold(0.0, f32::max)
            }
            Change::NoRoom => 0.3,
        };
        self.reel.push(Motion::Change(change), after, seconds);
        self.seen = false;
    }

    fn animate(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        self.reel.advance(seconds, |moment| {
            picture::accompany(moment, &self.comb, &mut self.effects, ui);
            self.released.take_if(|_| moment.ends());
            if moment.begins() && matches!(moment.beat.motion, Motion::Change(Change::NoRoom)) {
                self.shaken = [self.effects.now(); SLOTS];
            }
        });
    }

    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Hex>, ui: &mut Ui) -> bool {
        use Command::{Back, Confirm, Down, Left, Next, Previous, Right, Up};
        let (state, comb, now) = (self.reel.last(), &self.comb, self.effects.now());
        let outcome = match (input, input.command()) {
            // A piece can be picked up during a clear, but not put down on a board that has yet to be shown.
            (Input::Pointer(pointer), _) if pointer.phase == Phase::Up && !self.seen => {
                self.hand.release(false, state, comb, now)
            }
            (Input::Pointer(pointer), _) => self.hand.pointer(pointer, state, comb, now, ui),
            (_, Some(Confirm)) if !self.seen && self.hand.slot().is_some() => None,
            (_, Some(command @ (Left | Right | Up | Down | Next | Previous | Confirm))) => {
                self.hand.command(command, state, comb, now, ui)
            }
            (_, Some(Back)) if self.hand.slot().is_some() => self.hand.release(false, state, comb, now),
            _ => return false,
        };
        if self.hand.slot().is_some() {
            self.reel.hurry();
        }
        outcome.into_iter().for_each(|outcome| self.act(outcome, game, ui));
        true
    }

    fn interrupt(&mut self) {
        self.hand.let_go();
    }

    fn draw(&mut self, hex: &Hex, regions: &Regions, ui: &mut Ui) -> Option<Move> {
        let mut tray = regions.panel;
        let supply = tray.cut_bottom(supply_height(hex)).cut_bottom(SUPPLY_HEIGHT - 8.0);
        self.comb = Comb::new(hex.state.hexagon, regions, tray, &ui.canvas);
        self.comb.draw_scenery(hex.state.hexagon, &mut ui.canvas);
        ui.canvas.mark("", self.comb.board, Role::Board);
        self.comb.slots.iter().for_each(|slot| ui.canvas.mark("slot", *slot, Role::Piece));
        self.seen = !self.reel.is_busy();
        if !self.seen {
            ui.canvas.animate();
        }
        self.draw_bee(ui);
        if hex.mode_id == ModeId::Puzzle {
            picture::draw_supply(hex.supply(), supply, ui);
        }
        self.draw_board(ui);
        self.draw_tray(hex.state.filled, ui);
        self.effects.draw(self.comb.board, self.comb.cell, ui);
        None
    }

    fn is_busy(&self) -> bool {
        self.reel.is_busy()
    }

    fn shown_score(&self, _: &Hex) -> u64 {
        self.reel.current().score
    }

    fn ending(hex: &Hex) -> Option<&'static str> {
        let cause = if hex.state.pieces().count() == 0 { "out-of-pieces" } else { "hex-nothing-fits" };
        (hex.status() == Status::Lost).then_some(cause)
    }

    fn tension(hex: &Hex) -> f32 {
        span(hex.state.filled.count_ones() as f32 / hex.state.hexagon.spots.len() as f32, 0.4, 0.7)
    }

    fn stats(&self, hex: &Hex) -> [Stat; 3] {
        [
            ("moves", number(hex.turns() as u64)),
            ("hex-lines", number(hex.state.lines)),
            ("hex-at-once", number(hex.most_at_once.into())),
        ]
    }

    fn point_out(&self, hex: &Hex, turn: &[Step<Move>], color: Color, _: &Regions, ui: &mut Ui) -> Option<[Vec2; 2]> {
        let chosen = *Step::first_move(turn)?;
        let ((piece, cells), slot) = (hex.state.covered_by(chosen)?, self.comb.slots[chosen.slot as usize]);
        for (_, spot) in hex.state.hexagon.each(cells) {
            let place = comb::cell_at(self.comb.point(spot), self.comb.cell);
            ui.canvas.shape(art::COMB_CELL, place.scaled(0.9), color.faded(0.45));
            ui.canvas.shape(art::COMB_RING, place, color);
        }
        markers::ring(slot.inset(if color == markers::BETTER { 7.0 } else { 14.0 }), color, ui);
        Some([slot.center(), self.comb.placed(piece, chosen.at).center])
    }
}
