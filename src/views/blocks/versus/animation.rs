//! Follows a match's events: attacks fly, rows rise, the opponent reacts and rounds end.

use glam::vec2;

use super::attacks::Flight;
use super::rounds::Interlude;
use super::{Side, face};
use crate::rules::blocks::{Blocks, Event, RoundEnd, Versus};
use crate::rules::{Rules, Status};
use crate::scene::{Burst, Sound};
use crate::ui::Ui;
use crate::views::blocks::layout::row_for_effects;
use crate::views::blocks::palette::palette;
use crate::views::blocks::{BlocksView, effects};
use crate::views::common::effects::dust;
use crate::views::{Animate, Mood};

pub(super) const REACTION_SECONDS: f32 = 1.1;
/// An attack of this many rows is louder, and the opponent calls out as it sends one.
const HEAVY_ROWS: u32 = 4;

impl BlocksView {
    pub(in crate::views::blocks) fn show_in_match(&mut self, event: Event, blocks: &Blocks, ui: &mut Ui) {
        let Some(versus) = blocks.versus.as_deref() else { return };
        match event {
            Event::Attacked { sent, cancelled } => {
                self.launch(Side::Player, [sent, cancelled], [blocks, &versus.side]);
                self.call_out_attack(sent, cancelled, ui);
            }
            Event::Raised(rows) => self.show_rise(rows, ui),
            Event::Opponent(event) => self.show_opponent(*event, blocks, versus, ui),
            Event::RoundEnded(end) => self.show_round_end(end, blocks, versus, ui),
            _ => {}
        }
    }

    pub(in crate::views::blocks) fn advance_match(&mut self, seconds: f32, ui: &mut Ui) {
        let Some(view) = &mut self.versus else { return };
        let before = view.side.effects.now();
        view.side.advance(seconds, ui);
        let now = view.side.effects.now();
        for flight in view.flights.landed_between(before, now) {
            let is_heavy = flight.rows >= HEAVY_ROWS;
            match (flight.from, flight.to) {
                (Side::Player, Side::Player) => ui.canvas.play(Sound::Fizzle, 4),
                (Side::Player, Side::Opponent) => {
                    ui.canvas.play(if is_heavy { Sound::Blast } else { Sound::Crumble }, 0);
                    view.reaction = Some((Mood::Hit, now));
                }
                (Side::Opponent, _) => {}
            }
        }
        view.flights.forget_ended(now);
        view.reaction.take_if(|(_, since)| now - *since >= REACTION_SECONDS.into());
        view.interlude.take_if(|interlude| interlude.advance(seconds));
    }

    pub(in crate::views::blocks) fn is_between_rounds(&self) -> bool {
        self.versus.as_ref().is_some_and(|view| view.interlude.is_some())
    }

    /// Goes on to the countdown.
    pub(in crate::views::blocks) fn hurry_interlude(&mut self) {
        if let Some(view) = &mut self.versus {
            view.interlude.take_if(|interlude| interlude.can_be_hurried());
        }
    }

    /// `wells` are the attacker's and the other's, after the attack.
    fn launch(&mut self, from: Side, [sent, cancelled]: [u32; 2], wells: [&Blocks; 2]) {
        let Some(view) = &mut self.versus else { return };
        let animations = if from == Side::Player { &self.animations } else { &view.side.animations };
        let start = animations.last_locked().map_or(0.0, |piece| f32::from(piece.y) + 1.0);
        let [own, other] = wells.map(|well| well.incoming.rows().min(18) as f32);
        let since = view.side.effects.now();
        let middle = |rows: u32| rows as f32 / 2.0;
        let aim = (other - middle(sent)).max(0.5);
        view.flights.launch(Flight { from, to: from.other(), rows: sent, heights: [start, aim], since });
        view.flights.launch(Flight {
            from,
            to: from,
            rows: cancelled,
            heights: [start, own + middle(cancelled)],
            since,
        });
    }

    fn call_out_attack(&mut self, sent: u32, cancelled: u32, ui: &mut Ui) {
        for (key, rows) in [("blocks-rows-sent", sent), ("blocks-rows-cancelled", cancelled)] {
            if rows > 0 {
                self.effects.add_detail(ui.translate_count(key, rows.into()));
            }
        }
    }

    fn show_rise(&mut self, rows: u32, ui: &mut Ui) {
        let colors = &palette(ui.theme()).rubble[1..];
        let cloud = Burst { count: 6 + 2 * rows, colors, size: 0.9, drift: vec2(0.0, -2.0), ..dust(ui.theme()) };
        self.effects.burst(&cloud, row_for_effects(0), ui);
        ui.canvas.play(Sound::Rise, 0);
        if rows >= HEAVY_ROWS {
            ui.canvas.play(Sound::Crumble, -3);
        }
    }

    fn show_opponent(&mut self, event: Event, blocks: &Blocks, versus: &Versus, ui: &mut Ui) {
        let Some(view) = &mut self.versus else { return };
        let now = view.side.effects.now();
        match event {
            Event::Dropped { from, to } => view.side.animations.begin_trail(from, to, now),
            Event::Locked(lock) => view.side.animations.begin_lock(lock, now),
            Event::Raised(rows) => {
                view.side.animations.add_rise(rows);
                view.reaction = Some((Mood::Hit, now));
            }
            Event::Attacked { sent, cancelled } => {
                view.reaction = Some((Mood::Pleased, now));
                self.launch(Side::Opponent, [sent, cancelled], [&versus.side, blocks]);
                if sent > 0 {
                    ui.canvas.play(Sound::Warn, sent.min(6) as i8 - 3);
                }
                if sent >= HEAVY_ROWS {
                    face::call(versus.opponent, &mut ui.canvas);
                }
            }
            _ => {}
        }
    }

    fn show_round_end(&mut self, end: Box<RoundEnd>, blocks: &Blocks, versus: &Versus, ui: &mut Ui) {
        if end.is_won {
            ui.canvas.play(Sound::Stage, 0);
            effects::launch_fireworks(&mut self.effects, ui);
        } else {
            face::call(versus.opponent, &mut ui.canvas);
        }
        self.countdown.restart();
        self.input.gesture = None;
        self.well = blocks.well;
        self.is_clearing = false;
        if let Some(view) = &mut self.versus {
            view.reaction = None;
            view.interlude = Some(Interlude::new(end, blocks.status() != Status::Playing));
        }
    }
}
