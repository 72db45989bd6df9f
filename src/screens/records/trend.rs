//! A mode's latest results as a line, oldest first. Better is always higher, so in a race the shorter times are.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::app::App;
use crate::games::GameSlot;
use crate::play::history::{Entry, RECENT};
use crate::rules::Source;
use crate::scene::{Canvas, NewNode, NodeId, Rect, Role, atlas as art};
use crate::screens::parts::dates;
use crate::screens::parts::text;
use crate::ui::Ui;

const LINE: f32 = 3.0;
/// A turned sprite is not cut off where a sheet scrolls, but dropped whole. So the line is made of bits this short.
const LONGEST_STROKE: f32 = 6.0;
const LABEL_HEIGHT: f32 = 15.0;
/// From a point to the middle of its label.
const LABEL_OFFSET: f32 = 15.0;

struct Point<'a> {
    entry: &'a Entry,
    rank: i64,
    is_best: bool,
}

pub struct Trend<'a> {
    slot: GameSlot,
    points: ArrayVec<Point<'a>, RECENT>,
    best: Option<i64>,
    lowest: i64,
    highest: i64,
}

impl<'a> Trend<'a> {
    /// `None` unless there are two results that differ.
    pub fn of(slot: GameSlot, app: &'a App) -> Option<Self> {
        // Their ranks are no measure that rises and falls.
        if slot.mode().has_opponent || slot.mode().source == Source::Today {
            return None;
        }
        let standing = app.standing(slot);
        let point = |index: &usize| {
            let entry = &app.history(slot).entries()[*index];
            Some(Point { entry, rank: entry.rank?, is_best: standing.best.first() == Some(index) })
        };
        let points: ArrayVec<_, RECENT> = standing.recent.iter().rev().filter_map(point).collect();
        let lowest = points.iter().map(|point| point.rank).min()?;
        let highest = points.iter().map(|point| point.rank).max()?;
        let best = app.best_rank(slot);
        (highest > lowest).then(|| Self { slot, points, best, lowest, highest: highest.max(best.unwrap_or(highest)) })
    }

    pub fn draw(&self, rect: Rect, app: &App, ui: &mut Ui) {
        let theme = ui.theme();
        ui.canvas.panel(rect, 12.0, theme.surface);
        let mut inside = rect.inset_by(10.0, 4.0);
        self.draw_heading(inside.cut_top(23.0).cut_top(19.0), ui);
        self.draw_dates(inside.cut_bottom(LABEL_HEIGHT + 1.0), app, ui);
        let plot = inside.inset_by(14.0, LABEL_OFFSET + LABEL_HEIGHT / 2.0);
        ui.canvas.fill(Rect { min: inside.at(0.0, 1.0) - Vec2::Y, ..inside }, theme.border);
        for index in 1..self.points.len() {
            draw_stretch(self.place(index - 1, plot), self.place(index, plot), inside, &mut ui.canvas);
        }
        if let Some(best) = self.best {
            let y = self.height_of(best, plot);
            for dash in 0..(inside.width() / 10.0) as usize {
                let place = Rect::new(inside.min.x + 10.0 * dash as f32, y - 0.75, 5.0, 1.5);
                ui.canvas.fill(place, theme.selected_button.base);
            }
        }
        for index in 0..self.points.len() {
            self.draw_point(index, self.place(index, plot), ui);
        }
        self.draw_labels(plot, inside, ui);
    }

    fn height_of(&self, rank: i64, plot: Rect) -> f32 {
        plot.at(0.0, self.highest.abs_diff(rank) as f32 / self.highest.abs_diff(self.lowest) as f32).y
    }

    fn place(&self, index: usize, plot: Rect) -> Vec2 {
        let across = index as f32 / (self.points.len() - 1) as f32;
        vec2(plot.at(across, 0.0).x, self.height_of(self.points[index].rank, plot))
    }

    fn draw_heading(&self, mut line: Rect, ui: &mut Ui) {
        let style = ui.theme().soft_style(12.0);
        if self.points.iter().any(|point| point.entry.origin.is_helped()) {
            let words = ui.translate("assisted");
            ui.canvas.text(&words, line.cut_right(style.width_of(&words) + 1.0), style);
            draw_dot(line.cut_right(18.0).center(), true, &mut ui.canvas);
        }
        let caption = ui.translate(if self.slot.mode().race { "recent-times" } else { "recent-results" });
        ui.canvas.text(&caption, line, ui.theme().text_style(13.0).left());
    }

    fn draw_dates(&self, line: Rect, app: &App, ui: &mut Ui) {
        let style = ui.theme().soft_style(12.0);
        let first = dates::of(self.points[0].entry, app, ui);
        let last = dates::of(self.points[self.points.len() - 1].entry, app, ui);
        let line = line.moved(0.0, 1.0);
        if first == last {
            return ui.canvas.text(&first, line, style);
        }
        ui.canvas.text(&first, line, style.left());
        ui.canvas.text(&last, line, style.right());
    }

    fn draw_point(&self, index: usize, center: Vec2, ui: &mut Ui) {
        let theme = ui.theme();
        let point = &self.points[index];
        if point.is_best {
            ui.canvas.disc(center, 9.0, theme.selected_button.base);
            ui.canvas.disc(center, 7.5, theme.star);
            ui.canvas.shape(art::ICONS_CROWN, Rect::square(center, 11.0), theme.icon);
        } else {
            draw_dot(center, point.entry.origin.is_helped(), &mut ui.canvas);
        }
        if ui.canvas.tree.is_described {
            let result = text::figure(self.slot.mode(), point.rank);
            let node = NewNode::new(NodeId::new("trend").nth(index), Role::Figure, Rect::square(center, 10.0));
            ui.canvas.add_node(node.name(&result));
        }
    }

    /// As many as there is room for: first the best, then the extremes, and then from the latest back.
    fn draw_labels(&self, plot: Rect, room: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let mut taken = ArrayVec::<Rect, { RECENT + 1 }>::new();
        if let Some(best) = self.best {
            let words = text::with_result("best", self.slot.mode(), best, ui);
            let style = theme.text_style(13.0);
            let index = self.points.iter().position(|point| point.is_best).unwrap_or(0);
            let center = vec2(self.place(index, plot).x, self.height_of(best, plot) - LABEL_OFFSET - 2.0);
            let place = label_at(center, style.width_of(&words) + 12.0, room);
            ui.canvas.panel(place, LABEL_HEIGHT / 2.0, theme.selected_button.face);
            ui.canvas.text(&words, place.inset_by(4.0, 0.0), style);
            taken.push(place);
        }
        let style = theme.soft_style(12.0);
        for wants_extremes in [true, false] {
            for (index, point) in self.points.iter().enumerate().rev() {
                let is_extreme = point.rank == self.lowest || point.rank == self.highest;
                if point.is_best || is_extreme != wants_extremes {
                    continue;
                }
                let words = text::figure(self.slot.mode(), point.rank);
                let places = [-1.0, 1.0].map(|side| {
                    let center = self.place(index, plot) + vec2(0.0, side * (LABEL_OFFSET - 1.0));
                    label_at(center, style.width_of(&words) + 6.0, room)
                });
                let is_free =
                    |place: &Rect| !self.crosses(*place, plot) && !taken.iter().any(|other| other.overlaps(*place));
                if let Some(place) = places.into_iter().find(is_free) {
                    // It breaks the best's dashed line, should that pass behind it.
                    ui.canvas.panel(place, LABEL_HEIGHT / 2.0, theme.surface.faded(0.9));
                    ui.canvas.text(&words, place.inset_by(2.0, 0.0), style);
                    taken.push(place);
                }
            }
        }
    }

    /// Whether the line passes through a label.
    fn crosses(&self, label: Rect, plot: Rect) -> bool {
        (1..self.points.len()).any(|index| {
            let [from, to] = [index - 1, index].map(|index| self.place(index, plot));
            (0..=12).any(|step| label.contains(from.lerp(to, step as f32 / 12.0)))
        })
    }
}

/// Moved sideways as far as it takes to stay in `room`.
fn label_at(center: Vec2, width: f32, room: Rect) -> Rect {
    let x = center.x.min(room.max.x + 4.0 - width / 2.0).max(room.min.x - 4.0 + width / 2.0);
    Rect::around(vec2(x, center.y), vec2(width, LABEL_HEIGHT))
}

/// The line between two points, and a wash from it down to the foot of `room`.
fn draw_stretch(from: Vec2, to: Vec2, room: Rect, canvas: &mut Canvas) {
    let color = canvas.theme.chart_bar.bottom;
    let strips = ((to - from).abs().max_element() / 1.5).ceil();
    for strip in 0..strips as usize {
        let [left, right] = [0.0, 1.0].map(|side| from.lerp(to, (strip as f32 + side) / strips));
        let place = Rect { min: vec2(left.x, left.midpoint(right).y), max: vec2(right.x, room.max.y) };
        canvas.fill(place, color.faded(0.34 * place.height() / room.height()).to(color.faded(0.0)));
    }
    let strokes = (from.distance(to) / LONGEST_STROKE).ceil();
    for stroke in 0..strokes as usize {
        let [start, end] = [0.0, 1.0].map(|side| from.lerp(to, (stroke as f32 + side) / strokes));
        canvas.line(start, end, LINE, color);
    }
}

/// An assisted result's is hollow.
fn draw_dot(center: Vec2, is_hollow: bool, canvas: &mut Canvas) {
    canvas.disc(center, 5.0, canvas.theme.icon);
    if is_hollow {
        canvas.disc(center, 3.2, canvas.theme.surface);
    }
}
