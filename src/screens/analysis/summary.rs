//! What a review opens with: accuracy, the best move, a habit to change, and the graph.

use super::graph;
use crate::bots::Grade;
use crate::games::{Board, Review};
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{NewNode, NodeId, Rect, Role};
use crate::screens::parts::coach;
use crate::ui::format::number;
use crate::ui::{Argument, BUTTON, Button, Column, Slider, Ui};

const GAP: f32 = 8.0;

pub enum Choice {
    Scrub(usize),
    /// Closes the summary at this turn.
    Show(usize),
    Share,
}

pub struct Summary<'a> {
    pub review: &'a Review,
    pub board: &'a dyn Board,
    pub turn: usize,
}

impl Summary<'_> {
    pub fn draw(&self, ui: &mut Ui) -> Option<Choice> {
        let title = ui.translate("review-title");
        let mut choice = None;
        let has_two_columns = ui.is_wide();
        let closed = ui.sheet(&title, if has_two_columns { 680.0 } else { 340.0 }, |column, ui| {
            if has_two_columns {
                column.side_by_side(16.0, |left, right| {
                    choice = self.draw_findings(left, ui).or(self.draw_turns(right, ui))
                });
            } else {
                choice = self.draw_findings(column, ui);
                column.gap(GAP);
                choice = choice.take().or(self.draw_turns(column, ui));
            }
        });
        if closed { Some(Choice::Show(self.turn)) } else { choice }
    }

    fn draw_findings(&self, column: &mut Column, ui: &mut Ui) -> Option<Choice> {
        self.draw_accuracy(column.flexible_row(88.0, 108.0), ui);
        column.gap(GAP);
        let finest = self.draw_finest(column.flexible_row(62.0, 76.0), ui);
        column.gap(GAP);
        finest.or(self.draw_habit(column.flexible_row(62.0, 76.0), ui)).map(Choice::Show)
    }

    fn draw_accuracy(&self, mut row: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let mut figure = row.cut_left(0.45 * row.width()).at_most(f32::MAX, 76.0);
        let caption = ui.translate("review-accuracy");
        let value =
            self.review.accuracy().map_or("-".into(), |share| ui.translate_count("percent", share.round() as u64));
        ui.canvas.add_node(NewNode::new(NodeId::new("accuracy"), Role::Figure, figure).name(&caption).value(&value));
        ui.canvas.text(&caption, figure.cut_top(20.0), theme.soft_style(15.0));
        ui.canvas.text(&value, figure, theme.text_style(52.0));
        for (grade, mut line) in Grade::ALL.into_iter().zip(row.inset_by(8.0, 0.0).rows::<5>(0.0)) {
            let name = ui.translate_name("grade", grade.name());
            let count = self.review.grades().filter(|other| *other == grade).count();
            ui.canvas.disc(line.cut_left(18.0).at(0.4, 0.5), 5.5, coach::color_of(grade, theme));
            ui.canvas.text(&number(count as u64), line.cut_right(44.0), theme.text_style(13.0).right());
            ui.canvas.text(&name, line, theme.text_style(13.0).left());
        }
    }

    /// Returns its turn if it was pressed.
    fn draw_finest(&self, place: Rect, ui: &mut Ui) -> Option<usize> {
        let Some(note) = self.review.finest() else {
            self.draw_nothing_found(place, "review-no-finest", ui);
            return None;
        };
        let heading = ui.translate_count("review-finest", note.move_number());
        let words = coach::reason(&note.reason, self.board, ui);
        draw_finding(place, "finest", art::ICONS_STAR, &heading, &words, ui).then_some(note.turn)
    }

    fn draw_habit(&self, place: Rect, ui: &mut Ui) -> Option<usize> {
        let Some((note, count)) = self.review.habit() else {
            let key = if self.review.marked.is_empty() { "review-flawless" } else { "review-no-habit" };
            self.draw_nothing_found(place, key, ui);
            return None;
        };
        let heading = ui.translate_count("review-habit", count as u64);
        let words = coach::habit(note, ui);
        draw_finding(place, "habit", art::ICONS_BULB, &heading, &words, ui).then_some(note.turn)
    }

    fn draw_nothing_found(&self, place: Rect, key: &str, ui: &mut Ui) {
        let words = ui.translate(match self.review.accuracy() {
            _ if !self.review.is_done() => "review-working",
            None if self.review.end == 0 => "review-no-moves",
            None => "why-unknown",
            Some(_) => key,
        });
        ui.canvas.panel(place, 14.0, ui.theme().inset);
        ui.canvas.paragraph(&words, place.inset(6.0), ui.theme().soft_style(15.0));
    }

    fn draw_turns(&self, column: &mut Column, ui: &mut Ui) -> Option<Choice> {
        let place = column.flexible_row(130.0, 190.0);
        let words = match self.review.note(self.turn) {
            Some(note) => coach::remark(note, self.board, ui),
            None => {
                let key = if self.review.is_done() { "turn-of" } else { "review-progress" };
                let turn =
                    if self.review.is_done() { self.turn.min(self.review.end) } else { self.review.notes.len() + 1 };
                ui.translate_with(
                    key,
                    &[("turn", Argument::Count(turn as u64)), ("last", Argument::Count(self.review.end as u64))],
                )
            }
        };
        graph::draw_labelled(place, self.review, self.turn, ui);
        let slider = Slider { key: "time-line", step: self.turn, last: self.review.end, value: &words };
        let mut choice = ui.blank_slider(place, slider).map(Choice::Scrub);
        ui.canvas.paragraph(&words, column.flexible_row(42.0, 50.0), ui.theme().text_style(15.0));
        let mut row = column.row(BUTTON + 4.0);
        if ui.button(row.cut_right(56.0), Button::icon("share", art::ICONS_SHARE)) {
            choice = Some(Choice::Share);
        }
        row.cut_right(GAP);
        if ui.button(row, Button::new("review-show").primary(true)) {
            choice = Some(Choice::Show(self.turn));
        }
        choice
    }
}

/// Returns whether it was pressed.
fn draw_finding(place: Rect, id: &'static str, icon: Shape, heading: &str, words: &str, ui: &mut Ui) -> bool {
    let theme = ui.theme();
    let (face, is_pressed) = ui.blank_button(place, Button::new(id).labelled(words));
    let mut inside = face.inset_by(8.0, 3.0);
    let badge = inside.cut_left(40.0).at(0.42, 0.5);
    ui.canvas.disc(badge, 16.0, theme.highlight);
    ui.canvas.shape(icon, Rect::square(badge, 21.0), theme.text);
    ui.canvas.shape(art::ICONS_NEXT, Rect::square(inside.cut_right(18.0).center(), 16.0), theme.soft_text);
    let style = theme.text_style(15.0).left();
    let mut lines = inside.at_most(inside.width(), 18.0 + ui.canvas.boosted(style).height_of(words, inside.width()));
    ui.canvas.text(heading, lines.cut_top(17.0), theme.soft_style(13.0).left());
    ui.canvas.paragraph(words, lines, style);
    is_pressed
}
