//! Blocks on the screen. The picture is always the rules' own state, so nothing ever waits for it.

mod aftermath;
mod finesse;
mod gesture;
mod handling;
mod menu_art;
mod pad;
mod picture;
mod shaft;

use std::time::Duration;

use glam::{Vec2, vec2};

use super::countdown::Countdown;
use super::{GameHandle, MenuArt, Stat, Tips, View, markers, stats};
use crate::rules::blocks::{Blocks, Event, Goal, Move, Well};
use crate::rules::{Events, Rules, Status, Step};
use crate::scene::tween::span;
use crate::scene::{Color, Role};
use crate::ui::format::{clock, number, short};
use crate::ui::{Input, Key, KeyPhase, Phase, Pointer, Proportions, Regions, Ui};
use aftermath::Aftermath;
use finesse::Finesse;
use gesture::Gesture;
use handling::Handling;
use pad::{Pad, Touch};
use shaft::Shaft;

pub struct BlocksView {
    handling: Handling,
    gesture: Option<Gesture>,
    pad: Pad,
    finesse: Finesse,
    aftermath: Aftermath,
    countdown: Countdown,
    /// Time that has passed but does not yet make a whole millisecond.
    spare: Duration,
    /// The well as of the last event shown.
    well: Well,
    shaft: Shaft,
    can_hold: bool,
    has_spun: bool,
}

impl BlocksView {
    fn press(&mut self, chosen: Move, game: &mut dyn GameHandle<Blocks>, ui: &Ui) {
        if self.countdown.is_running() {
            return self.handling.hold(chosen, &ui.tuning);
        }
        self.finesse.count_press(chosen);
        self.handling.press(chosen, game, ui);
    }

    /// Returns whether an on-screen button took it.
    fn touch_pad(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Blocks>, ui: &Ui) -> bool {
        match self.pad.touch(pointer) {
            Some(Touch::Pressed(chosen)) => self.press(chosen, game, ui),
            Some(Touch::Released(chosen)) => self.handling.release(chosen, &ui.tuning),
            None => return false,
        }
        true
    }

    fn steer(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Blocks>, ui: &Ui) {
        if pointer.phase == Phase::Down && !self.countdown.is_running() {
            self.gesture = Some(Gesture::new(pointer.at, ui.time));
        } else if let Some(gesture) = self.gesture.as_mut().filter(|_| pointer.phase != Phase::Cancel) {
            let on_hold = self.shaft.hold.contains(pointer.at);
            gesture.follow(pointer, self.shaft.cell, ui.time, |chosen| {
                self.finesse.exempt_piece();
                let chosen = if chosen == Move::Clockwise && on_hold { Move::Hold } else { chosen };
                self.handling.tap(chosen, game, ui);
            });
        }
        self.gesture.take_if(|_| matches!(pointer.phase, Phase::Up | Phase::Cancel));
    }
}

impl View for BlocksView {
    type Rules = Blocks;
    const MENU_ART: MenuArt = menu_art::MENU_ART;
    const HAS_TUNING: bool = true;

    fn proportions(_: &Blocks, at_controls: bool, ui: &Ui) -> Proportions {
        let buttons = if at_controls && ui.tuning.touch_buttons { pad::HEIGHT + 8.0 } else { 0.0 };
        Proportions { aspect: shaft::aspect(ui), panel_height: stats::HEIGHT + buttons }
    }

    fn new(blocks: &Blocks) -> Self {
        let (handling, pad, finesse, aftermath, spare, shaft) = Default::default();
        let countdown = Countdown::new(blocks.mode.timed);
        Self {
            handling,
            gesture: None,
            pad,
            finesse,
            aftermath,
            countdown,
            spare,
            well: blocks.well,
            shaft,
            can_hold: true,
            has_spun: false,
        }
    }

    fn jump_to(&mut self, blocks: &Blocks) {
        self.interrupt();
        self.finesse.forget_piece();
        (self.aftermath, self.well) = (Aftermath::default(), blocks.well);
    }

    fn show(&mut self, event: Event, blocks: &Blocks, ui: &mut Ui) {
        match &event {
            Event::Locked(lock) => {
                self.has_spun |= lock.feat.spin.is_some();
                self.finesse.judge(lock.piece, &self.well);
                // A gesture belongs to the piece that it began on.
                (self.well, self.gesture) = (blocks.well, None);
            }
            Event::Moved(Move::Hold) => self.finesse.forget_piece(),
            _ => {}
        }
        self.aftermath.add(event, ui);
    }

    fn animate(&mut self, seconds: f32, _: &mut Ui) {
        self.aftermath.effects.advance(seconds);
    }

    fn pass_time(&mut self, time: Duration, game: &mut dyn GameHandle<Blocks>, ui: &mut Ui) {
        for _ in 0..super::whole_milliseconds(&mut self.spare, time) {
            if self.countdown.is_running() {
                self.countdown.pass(1, ui);
                self.handling.charge();
            } else {
                self.handling.pass_millisecond(&ui.tuning, game);
            }
        }
    }

    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Blocks>, ui: &mut Ui) -> bool {
        match input {
            Input::Key(stroke) => {
                // Ctrl+Z is undo and not a turn, unless Control is itself one of the player's keys.
                let is_bound = |code| ui.tuning.action_of(Key::named(code)).is_some();
                let is_shortcut = stroke.control
                    && stroke.command().is_some()
                    && !["ControlLeft", "ControlRight"].into_iter().any(is_bound);
                let action = ui.tuning.action_of(stroke.key).filter(|_| !is_shortcut);
                let Some(chosen) = Move::ALL.into_iter().find(|known| Some(known.verb()) == action) else {
                    return false;
                };
                match stroke.phase {
                    KeyPhase::Down => self.press(chosen, game, ui),
                    KeyPhase::Up => self.handling.release(chosen, &ui.tuning),
                    KeyPhase::Repeat => {}
                }
            }
            Input::ExtraFinger(pointer) => _ = self.touch_pad(pointer, game, ui),
            // With buttons on screen, a thumb that misses one must not turn the piece.
            Input::Pointer(pointer) if self.touch_pad(pointer, game, ui) || ui.tuning.touch_buttons => {}
            Input::Pointer(pointer) => self.steer(pointer, game, ui),
        }
        true
    }

    fn interrupt(&mut self) {
        (self.handling, self.gesture) = Default::default();
        self.pad.let_go();
        self.countdown.restart();
    }

    fn draw(&mut self, blocks: &Blocks, regions: &Regions, ui: &mut Ui) -> Option<Move> {
        self.shaft = Shaft::new(regions, ui);
        self.shaft.draw_scenery(blocks.has_hold(), ui);
        self.can_hold = blocks.can_hold();
        ui.canvas.mark("", self.shaft.grid, Role::Board);
        self.draw_well(blocks, ui);
        picture::draw_rails(blocks, &self.shaft, self.handling.hold_shake(ui), ui);
        picture::draw_figures(blocks, regions, ui);
        self.pad.draw(regions, ui);
        self.aftermath.effects.draw(self.shaft.grid, self.shaft.cell, ui);
        if !ui.controls.inert && blocks.status() == Status::Playing {
            self.countdown.draw(self.shaft.grid, ui);
            if blocks.mode.timed || self.handling.is_holding() {
                ui.canvas.animate();
            }
        }
        None
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn shown_score(&self, blocks: &Blocks) -> u64 {
        blocks.score()
    }

    fn ending(blocks: &Blocks) -> Option<&'static str> {
        match (blocks.goal, blocks.status()) {
            (Goal::Score(_), Status::Won) => Some("out-of-time"),
            (_, Status::Lost) if blocks.pieces_left == Some(0) => Some("out-of-pieces"),
            _ => None,
        }
    }

    fn tension(blocks: &Blocks) -> f32 {
        span(blocks.well.height() as f32, 10.0, 17.0)
    }

    fn stats(&self, blocks: &Blocks) -> [Stat; 3] {
        let Finesse { used, needed, .. } = self.finesse;
        let finesse = if used == 0 { short(format_args!("–")) } else { short(format_args!("{used} / {needed}")) };
        let second = match blocks.mode.timed {
            true => ("blocks-pace", picture::pace(blocks)),
            false => ("blocks-pieces", number(blocks.turns() as u64)),
        };
        let finished_race = blocks.mode.race && blocks.status() == Status::Won;
        let first = match (finished_race, blocks.mode.race) {
            (true, _) => ("blocks-pieces", number(blocks.turns() as u64)),
            (false, true) => ("time", clock(blocks.elapsed_ms, 1)),
            (false, false) => ("blocks-lines", number(blocks.lines)),
        };
        [first, second, ("blocks-finesse", finesse)]
    }

    fn tips(&self, blocks: &Blocks) -> Tips {
        [(self.has_spun || matches!(blocks.goal, Goal::Spin(_))).then_some("tip-spin"), None, None, None, None]
    }

    fn point_out(
        &self,
        blocks: &Blocks,
        turn: &[Step<Move>],
        color: Color,
        _: &Regions,
        ui: &mut Ui,
    ) -> Option<[Vec2; 2]> {
        let mut steered = blocks.clone();
        let mut last_seen = blocks.falling?.piece;
        // A wait can lock the piece, and then it has landed below where it last was.
        for step in turn {
            _ = steered.step(step, &mut Events::ignored());
            last_seen = steered
                .falling
                .filter(|_| steered.turns() == blocks.turns())
                .map_or(last_seen, |falling| falling.piece);
        }
        let target = Step::first_move(turn).map(|_| blocks.well.landing(last_seen))?;
        let middle = |cells: [[i8; 2]; 4]| {
            cells.iter().map(|[x, y]| self.shaft.place(*x, (*y).into()).center()).sum::<Vec2>() / 4.0
        };
        target
            .cells()
            .into_iter()
            .for_each(|[x, y]| markers::ring(self.shaft.place(x, y.into()).inset(3.0), color, ui));
        if self.can_hold && turn.contains(&Step::Move(Move::Hold)) {
            markers::ring(self.shaft.hold, color, ui);
            return Some([self.shaft.hold.at(0.5, 0.75); 2]);
        }
        let end = middle(target.cells());
        Some([vec2(self.shaft.grid.center().x, end.y), end])
    }
}
