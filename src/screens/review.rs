//! Going over a game with the coach: how it stood turn by turn, and the turns that cost the most.

use std::time::Duration;

use glam::Vec2;

use super::app::App;
use super::replay::CONTROLS_HEIGHT;
use super::{Go, Screen, header};
use crate::bots::Fate;
use crate::games::{Replay, Review, Table};
use crate::play::record::Record;
use crate::play::save::SaveInfo;
use crate::scene::{Rect, atlas as art};
use crate::ui::format::number;
use crate::ui::theme::{EDGE, INK, PAPER, SOFT_INK};
use crate::ui::{Argument, Button, Command, Regions, Ui};
use crate::views::markers::WORSE;

/// The graph has at most this many points, each the lowest of its turns.
const POINTS: usize = 72;

pub struct ReviewScreen {
    replay: Box<dyn Replay>,
    review: Review,
    info: SaveInfo,
    chosen: Option<usize>,
    /// The standings at the bottom and the top of the graph.
    range: [i64; 2],
}

impl ReviewScreen {
    pub fn new(table: &dyn Table, info: SaveInfo) -> Self {
        Self { replay: table.replay(), review: table.review(), info, chosen: None, range: [0, 1] }
    }

    fn think(&mut self) {
        self.review.work_for_a_frame();
        // A lost position is worth so little that it would flatten the rest.
        let mut standings: Vec<_> = self
            .review
            .notes
            .iter()
            .rev()
            .step_by(1 + self.review.notes.len() / 400)
            .map(|note| note.standing)
            .collect();
        standings.sort_unstable();
        self.range = match (self.review.notes.first().and_then(|note| note.fate), &standings[..]) {
            (None, [.., highest]) => [standings[standings.len() / 8], *highest],
            _ => [Fate::Hopeless as i64, Fate::Winnable as i64],
        };
        let costliest = self.review.marked.iter().copied().max_by_key(|turn| self.review.notes[*turn].cost);
        if let Some(turn) = costliest.filter(|_| self.review.is_done() && self.chosen.is_none()) {
            self.choose(turn);
        }
    }

    fn choose(&mut self, turn: usize) {
        if let Some(note) = self.review.notes.get(turn) {
            self.replay.seek(turn);
            self.replay.compare(&note.better);
            self.chosen = Some(turn);
        }
    }

    fn words(&self, ui: &mut Ui) -> std::rc::Rc<str> {
        let Some((turn, note)) = self.chosen.map(|turn| (turn, &self.review.notes[turn])) else {
            return ui.translate(if self.review.is_done() { "review-flawless" } else { "review-working" });
        };
        let key = match (note.cost, self.review.fate_after(turn)) {
            (0, None) => "review-best",
            (0, Some(_)) if note.fate == Some(Fate::Winnable) => "review-sound",
            (0, Some(_)) => "review-too-late",
            (_, Some(Fate::Hopeless)) => "review-fatal",
            (_, Some(_)) => "review-doubtful",
            _ => "review-better",
        };
        let reason = header::reason_text(note.reason, ui);
        ui.translate_with(key, &[("count", Argument::Count(turn as u64 + 1)), ("reason", Argument::Text(&reason))])
    }

    fn graph(&mut self, card: Rect, ui: &mut Ui) {
        let (Review { notes, turns, marked, .. }, [low, high]) = (&self.review, self.range);
        let (plot, last) = (card.inset_by(16.0, 9.0), turns.saturating_sub(1));
        let point = |turn: usize, standing: i64| {
            plot.at(
                turn as f32 / last.max(1) as f32,
                1.0 - ((standing - low) as f32 / (high - low).max(1) as f32).clamp(0.0, 1.0),
            )
        };
        ui.card(card);
        ui.canvas.line(plot.at(0.0, 1.0), plot.max, 1.5, EDGE);
        let stride = turns.div_ceil(POINTS).max(1);
        let lowest = |(index, group): (usize, &[crate::games::Note])| {
            point(index * stride, group.iter().map(|note| note.standing).min().unwrap_or(0))
        };
        let points = notes.chunks(stride).enumerate().map(lowest);
        points.clone().zip(points.skip(1)).for_each(|(from, to)| ui.canvas.line(from, to, 2.5, SOFT_INK));
        if let Some(x) = self.chosen.map(|turn| point(turn, 0).x) {
            ui.canvas.line(Vec2::new(x, card.min.y + 4.0), Vec2::new(x, card.max.y - 4.0), 2.0, INK);
        }
        for at in marked.iter().map(|turn| point(*turn, notes[*turn].standing)) {
            [(7.5, PAPER), (6.0, INK), (4.5, WORSE)]
                .into_iter()
                .for_each(|(radius, color)| ui.canvas.disc(at, radius, color));
        }
        if let Some(turn) = ui.scrubber(card, ("time-line", 0), self.chosen.unwrap_or(usize::MAX), last) {
            self.choose(turn);
        }
    }
}

impl Screen for ReviewScreen {
    fn is_sheet(&self) -> bool {
        false
    }

    fn advance(&mut self, time: Duration, _: bool, _: &mut App, ui: &mut Ui) {
        self.replay.advance(time.as_secs_f32(), false, ui);
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        if !self.review.is_done() {
            self.think();
            ui.canvas.animate();
        }
        let regions = Regions::new(self.replay.proportions(ui), CONTROLS_HEIGHT, ui);
        self.replay.draw(&regions, ui);
        let ([back], room) = header::divide(&regions, 1, [true], ui);
        header::caption(room, None, &self.words(ui), &regions, ui);
        let back_button = if regions.wide {
            Button::new("back").with(art::ICONS_BACK)
        } else {
            Button::icon("back", art::ICONS_BACK)
        };
        if ui.button(back, back_button.shortcut(Command::Back)) {
            app.go = Some(Go::Back);
        }
        let mut room = regions.footer;
        self.graph(room.cut_top(56.0).inset_by(0.0, 3.0), ui);
        let mut row = room.cut_top(52.0).cut_top(46.0);
        let (marks, onward) =
            if regions.wide { (row, room.cut_top(46.0)) } else { (row.cut_left(186.0).cut_left(180.0), row) };
        for (index, place) in marks.columns::<3>(5.0).into_iter().enumerate() {
            let Some(turn) = self.review.marked.get(index).copied() else { break };
            if ui.button(
                place,
                Button::new("moves").nth(index).labelled(&number(turn as u64 + 1)).selected(self.chosen == Some(turn)),
            ) {
                self.choose(turn);
            }
        }
        if ui.button(onward, Button::new("play-on").with(art::ICONS_PLAY).enabled(self.chosen.is_some())) {
            let info = SaveInfo { id: app.new_save_info().id, ..self.info.clone() };
            app.start(Record { assisted: true, ..self.replay.record_so_far() }, info);
        }
    }

    fn report(&self) -> Option<serde_json::Value> {
        Some(self.replay.report())
    }
}
