//! What each turn of a game cost, as a bar in its grade's colour. It can be scrubbed.

use glam::vec2;

use crate::bots::{Cost, Grade};
use crate::games::Review;
use crate::games::search::TurnNote;
use crate::scene::Rect;
use crate::screens::parts::coach;
use crate::ui::Ui;
use crate::ui::format::number;

/// In a longer game, a bar stands for the costliest of several turns.
const MOST_BARS: usize = 80;
/// As a slider's track has, so that the pointer is over the turn that it picks.
const MARGIN: f32 = 16.0;

pub fn draw_strip(card: Rect, review: &Review, turn_shown: usize, ui: &mut Ui) {
    ui.card(card);
    draw_bars(card.inset_by(MARGIN, 9.0), review, turn_shown, ui);
}

pub fn draw_labelled(place: Rect, review: &Review, turn_shown: usize, ui: &mut Ui) {
    let theme = ui.theme();
    let label = theme.soft_style(13.0);
    ui.canvas.panel(place, 14.0, theme.inset);
    let mut plot = place.inset_by(MARGIN, 6.0);
    let (heading, foot) = (plot.cut_top(20.0), plot.cut_bottom(18.0));
    // The marks at a bar's ends stand clear of the labels.
    let plot = plot.inset_by(0.0, 5.0);
    if let Some(top) = top(review) {
        let name = ui.translate_name("axis", top.unit.name());
        ui.canvas.text(&name, heading, theme.text_style(14.0).left());
        ui.canvas.text(&coach::amount(top), heading, label.right());
        ui.canvas.line(plot.min, plot.at(1.0, 0.0), 1.0, theme.border);
        ui.canvas.line(plot.at(0.0, 0.5), plot.at(1.0, 0.5), 1.0, theme.border);
    }
    let name = ui.translate("axis-turns");
    ui.canvas.text("1", foot, label.left());
    ui.canvas.text(&name, foot, label);
    ui.canvas.text(&number(review.end as u64), foot, label.right());
    draw_bars(plot, review, turn_shown, ui);
}

/// The cost at the top of the graph: that of the costliest turn.
fn top(review: &Review) -> Option<Cost> {
    let any = || review.notes.iter().max_by(|first, second| first.cost.amount.total_cmp(&second.cost.amount));
    review.costliest().or_else(any).map(|note| note.cost)
}

fn draw_bars(plot: Rect, review: &Review, turn_shown: usize, ui: &mut Ui) {
    let theme = ui.theme();
    let x_of = |turn: usize| plot.at(turn as f32 / review.end.max(1) as f32, 0.0).x;
    let top = top(review);
    let height_of = |note: &TurnNote| {
        let share =
            top.filter(|top| top.unit == note.cost.unit).map_or(0.0, |top| note.cost.amount / top.amount.max(0.01));
        let share = if note.grade.is_fault() { share.clamp(0.12, 1.0) } else { share.min(1.0) };
        (share * plot.height()).max(3.0)
    };
    ui.canvas.line(plot.at(0.0, 1.0), plot.max, 1.5, theme.border);
    let stride = review.end.div_ceil(MOST_BARS).max(1);
    let width = (0.72 * (x_of(stride) - plot.min.x)).min(12.0);
    for group in review.notes.chunks(stride) {
        let worst = group.iter().max_by(|first, second| {
            first.grade.cmp(&second.grade).then(height_of(first).total_cmp(&height_of(second)))
        });
        let Some(note) = worst else { continue };
        let foot = vec2(x_of(group[0].turn), plot.max.y);
        ui.canvas.panel(
            Rect::standing(foot, vec2(width, height_of(note))),
            0.4 * width,
            coach::color_of(note.grade, theme),
        );
    }
    let x = x_of(turn_shown.min(review.end));
    ui.canvas.line(vec2(x, plot.min.y - 2.0), vec2(x, plot.max.y + 2.0), 2.0, theme.text);
    ui.canvas.disc(vec2(x, plot.max.y + 1.0), 4.5, theme.text);
    for note in review.marked_notes().filter(|note| note.grade >= Grade::Mistake) {
        let at = vec2(x_of(note.turn), plot.max.y - height_of(note));
        ui.canvas.disc(at, 5.5, theme.text);
        ui.canvas.disc(at, 4.0, coach::color_of(note.grade, theme));
    }
}
