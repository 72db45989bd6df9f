//! Gems on the screen.

mod flourish;
mod gem;
mod grotto;
mod hand;
mod menu_art;
mod motion;
mod picture;

use std::time::Duration;

use glam::Vec2;

use super::countdown::Countdown;
use super::effects::Effects;
use super::{GameHandle, MenuArt, Stat, Tips, View, markers, stats};
use crate::rules::gems::{Cells, Event, Gem, Gems, Power, Spot, Swap};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::span;
use crate::scene::{Color, Rect, Role, Sound};
use crate::ui::format::number;
use crate::ui::{Command, Input, Phase, Proportions, Regions, Ui};
use grotto::Slab;
use hand::Hand;
use motion::{AnimationQueue, Motion};

pub struct GemsView {
    reel: AnimationQueue,
    hand: Hand,
    effects: Effects,
    countdown: Countdown,
    slab: Slab,
    /// Whether the last picture showed the board at rest, and when it came to rest.
    seen: bool,
    settled_at: f64,
    /// The swap aimed at, and what its first round would clear.
    preview: Option<([Spot; 2], Cells)>,
    /// How far a drag had taken the swap that was last played.
    head_start: f32,
    /// The figures as of the last board at rest, so that they give no cascade away.
    tally: [Stat; 3],
    spare: Duration,
}

fn tally(gems: &Gems) -> [Stat; 3] {
    [
        ("moves", number(gems.turns() as u64)),
        ("gems-cascade", number(gems.longest_cascade.into())),
        ("gems-specials", number(gems.specials_made)),
    ]
}

impl View for GemsView {
    type Rules = Gems;
    const MENU_ART: MenuArt = menu_art::MENU_ART;

    fn proportions(gems: &Gems, _: bool, _: &Ui) -> Proportions {
        let extent = grotto::extent(&gems.state.board);
        Proportions { aspect: extent.x / extent.y, panel_height: stats::HEIGHT }
    }

    fn new(gems: &Gems) -> Self {
        let (hand, effects, slab, seen, settled_at, preview, head_start, spare) = Default::default();
        let (reel, countdown) = (AnimationQueue::new(gems.state), Countdown::new(gems.time_left_ms.is_some()));
        Self { reel, hand, effects, countdown, slab, seen, settled_at, preview, head_start, tally: tally(gems), spare }
    }

    fn jump_to(&mut self, gems: &Gems) {
        self.interrupt();
        self.reel.jump(Motion::Jump, gems.state);
        (self.seen, self.preview) = (false, None);
    }

    fn show(&mut self, event: Event, _: &Gems, _: &mut Ui) {
        motion::push(&mut self.reel, event, std::mem::take(&mut self.head_start));
        (self.seen, self.preview) = (false, None);
    }

    fn animate(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        self.reel.advance(seconds, |moment| flourish::accompany(moment, &mut self.effects, ui));
    }

    fn pass_time(&mut self, time: Duration, game: &mut dyn GameHandle<Gems>, ui: &mut Ui) {
        let Some(left) = game.rules().time_left_ms else { return };
        let milliseconds = super::whole_milliseconds(&mut self.spare, time);
        // A cascade costs no time, but a refused swap must not stop the clock.
        let is_refusal = self.reel.beat().is_some_and(|(beat, _)| matches!(beat.motion, Motion::Refusal(..)));
        if self.countdown.is_running() {
            self.countdown.pass(milliseconds, ui);
        } else if (self.seen || is_refusal) && milliseconds > 0 {
            game.step(Step::Wait(milliseconds.min(left)));
            if left <= picture::LAST_SECONDS_MS && left % 1000 < milliseconds {
                ui.canvas.play(Sound::Tick, 5);
            }
        }
    }

    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Gems>, ui: &mut Ui) -> bool {
        use Command::{Back, Confirm, Down, Left, Right, Up};
        let (board, ready) = (self.reel.shown.board, self.seen && !self.countdown.is_running());
        let wish = match (input, input.command()) {
            (Input::Pointer(pointer), _) => {
                if pointer.phase == Phase::Down {
                    self.reel.hurry();
                }
                self.hand.pointer(pointer, ready, &board, &self.slab, ui)
            }
            (_, Some(Confirm)) if !ready => {
                self.reel.hurry();
                None
            }
            (_, Some(command @ (Left | Right | Up | Down | Confirm))) => self.hand.command(command, &board, ui),
            (_, Some(Back)) if self.hand.held().is_some() => {
                self.hand.let_go();
                None
            }
            _ => return false,
        };
        match wish.filter(|_| ready) {
            Some((pair, amount)) if game.play(Swap::of(pair)) => self.head_start = amount,
            Some((pair, amount)) => {
                motion::refuse(&mut self.reel, pair, amount);
                self.seen = false;
            }
            None => {}
        }
        true
    }

    fn interrupt(&mut self) {
        self.hand.let_go();
        self.countdown.restart();
    }

    fn draw(&mut self, gems: &Gems, regions: &Regions, ui: &mut Ui) -> Option<Swap> {
        let board = &self.reel.shown.board;
        self.slab = Slab::new(board, regions, &ui.canvas);
        ui.canvas.mark("", self.slab.grid, Role::Board);
        ui.canvas.use_backdrop(true);
        grotto::draw_scenery(&mut ui.canvas);
        self.slab.draw(board, &mut ui.canvas);
        ui.canvas.use_backdrop(false);
        if self.reel.is_busy() {
            ui.canvas.animate();
        } else if !std::mem::replace(&mut self.seen, true) {
            self.hand.board_seen(board);
            (self.settled_at, self.tally) = (ui.time, tally(gems));
        }
        let aim = self.hand.aim(board).filter(|_| self.seen);
        if aim != self.preview.map(|(pair, _)| pair) {
            self.preview = aim.map(|pair| (pair, Gems::first_round(board, pair).cleared));
        }
        self.draw_board(gems, ui);
        self.draw_panel(gems, regions, ui);
        self.effects.draw(self.slab.grid, self.slab.cell, ui);
        if gems.time_left_ms.is_some() && gems.status() == Status::Playing && !ui.controls.inert {
            self.countdown.draw(self.slab.grid, ui);
            ui.canvas.animate();
        }
        None
    }

    fn is_busy(&self) -> bool {
        self.reel.is_busy()
    }

    fn shown_score(&self, _: &Gems) -> u64 {
        self.reel.current().score
    }

    fn ending(gems: &Gems) -> Option<&'static str> {
        (!gems.state.goals_met()).then_some(if gems.time_left_ms == Some(0) {
            "out-of-time"
        } else {
            "gems-out-of-swaps"
        })
    }

    fn tension(gems: &Gems) -> f32 {
        let left = gems.time_left_ms.map(|left| left / 3000).or(gems.state.swaps_left);
        left.map_or(0.0, |left| span(left as f32, 7.0, 2.0))
    }

    fn stats(&self, gems: &Gems) -> [Stat; 3] {
        tally(gems)
    }

    fn tips(&self, gems: &Gems) -> Tips {
        let board = &gems.state.board;
        let about = |key, wanted: fn(Gem) -> bool| (!board.holding(wanted).is_empty()).then_some(key);
        [
            about("tip-blaster", |gem| matches!(gem, Gem::Colored(_, Power::Row | Power::Column))),
            about("tip-bomb", |gem| matches!(gem, Gem::Colored(_, Power::Bomb))),
            about("tip-prism", |gem| gem == Gem::Prism),
            about("tip-stone", |gem| gem == Gem::Stone),
            (board.ice_layers() > 0).then_some("tip-ice"),
        ]
    }

    fn point_out(&self, _: &Gems, turn: &[Step<Swap>], color: Color, _: &Regions, ui: &mut Ui) -> Option<[Vec2; 2]> {
        let [from, to] = Step::first_move(turn)?.spots().map(|spot| self.slab.square(spot));
        markers::ring(Rect { min: from.min.min(to.min), max: from.max.max(to.max) }.inset(1.0), color, ui);
        let [from, to] = [from, to].map(Rect::center);
        markers::arrow(from.lerp(to, 0.25), from.lerp(to, 0.75), color, ui);
        Some([from, to])
    }
}
