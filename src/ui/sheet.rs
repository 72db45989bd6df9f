//! A titled sheet over a dimmed screen. It takes its height from its content, and scrolls when that cannot fit.
//!
//! The content is measured as it is drawn. When the measure is not the one that the picture was laid out with, the
//! picture is drawn again before it is shown.

use glam::vec2;

use super::controls::{CLOSE, Outcome};
use super::{Command, Ui};
use crate::scene::tween::Ease;
use crate::scene::{NewNode, NodeId, Rect, Role, TextStyle, atlas};

const MARGIN: f32 = 6.0;
const PADDING: f32 = 16.0;
const TITLE: f32 = 44.0;
/// Room above and below what scrolls, for the focus ring and shadows.
const BLEED: f32 = 7.0;

#[derive(Clone, Copy, Default)]
pub(super) struct SheetState {
    measure: Measure,
    scroll: f32,
}

/// The heights that a column's rows ask for.
#[derive(Clone, Copy, Default, PartialEq)]
struct Measure {
    /// Without the optional rows.
    ideal: f32,
    least: f32,
    optional: f32,
}

/// Hands out rows from the top down.
#[derive(Clone, Copy)]
pub struct Column {
    /// Its top is where the next row goes.
    rest: Rect,
    /// From 0 for flexible rows at their ideal height, to 1 for their least.
    squeeze: f32,
    has_spare_room: bool,
    /// How far down the content the tallest sheet would show, as it is scrolled.
    reach: f32,
    measure: Measure,
}

impl Column {
    pub fn row(&mut self, height: f32) -> Rect {
        self.flexible_row(height, height)
    }

    pub fn gap(&mut self, height: f32) {
        self.row(height);
    }

    /// A row that gives up height before the sheet scrolls.
    pub fn flexible_row(&mut self, least: f32, ideal: f32) -> Rect {
        self.measure.least += least;
        self.measure.ideal += ideal;
        self.take(ideal - self.squeeze * (ideal - least))
    }

    /// A row that is left out unless there is room to spare.
    pub fn optional_row(&mut self, height: f32) -> Option<Rect> {
        self.measure.optional += height;
        self.has_spare_room.then(|| self.take(height))
    }

    /// A last row that reaches the foot of the screen, so that nothing above it moves when the content gets shorter.
    pub fn rest_of_screen(&mut self, least: f32) -> Rect {
        let top = self.measure.ideal;
        self.measure.ideal = self.reach.max(top + least);
        self.measure.least = self.measure.ideal;
        self.take(self.measure.ideal - top)
    }

    /// Wrapped text, in a row of its own height and `slack` more.
    pub fn paragraph(&mut self, text: &str, style: TextStyle, slack: f32, ui: &mut Ui) {
        let row = self.row(style.height_of(text, self.rest.width()) + slack);
        ui.canvas.paragraph(text, row, style);
    }

    /// Two columns that stand side by side, as high as the higher.
    pub fn side_by_side(&mut self, gap: f32, fill: impl FnOnce(&mut Self, &mut Self)) {
        let [mut left, mut right] = self.rest.columns(gap).map(|rest| Self { rest, ..*self });
        fill(&mut left, &mut right);
        self.rest.min.y = left.rest.min.y.max(right.rest.min.y);
        self.measure = Measure {
            ideal: left.measure.ideal.max(right.measure.ideal),
            least: left.measure.least.max(right.measure.least),
            optional: left.measure.optional.max(right.measure.optional),
        };
    }

    /// Cells of one height in reading order, with gaps across and down.
    pub fn grid(&mut self, columns: usize, height: f32, gaps: [f32; 2]) -> Grid<'_> {
        Grid { column: self, columns, height, gaps, row: Rect::default(), cells_taken: 0 }
    }

    fn take(&mut self, height: f32) -> Rect {
        let row = Rect::new(self.rest.min.x, self.rest.min.y, self.rest.width(), height);
        self.rest.min.y += height;
        row
    }
}

/// Takes a row of its column whenever the last is full.
pub struct Grid<'a> {
    column: &'a mut Column,
    columns: usize,
    height: f32,
    gaps: [f32; 2],
    row: Rect,
    cells_taken: usize,
}

impl Grid<'_> {
    pub fn next_cell(&mut self) -> Rect {
        let [across, down] = self.gaps;
        let index = self.cells_taken % self.columns;
        if index == 0 {
            self.column.gap(if self.cells_taken > 0 { down } else { 0.0 });
            self.row = self.column.row(self.height);
        }
        self.cells_taken += 1;
        self.row.cell(index, [self.columns, 1], across)
    }
}

impl Ui {
    /// Draws a sheet whose content is `width` wide, and returns whether it was closed. The sheet's entrance applies
    /// to all that is drawn after it.
    pub fn sheet(&mut self, title: &str, width: f32, content: impl FnOnce(&mut Column, &mut Self)) -> bool {
        let SheetState { measure, scroll } = self.layer.sheet;
        let most = self.safe.inset(MARGIN);
        let room = (most.height() - TITLE - 2.0 * PADDING).max(0.0);
        let has_spare_room = room > measure.ideal + measure.optional + 2.0 * MARGIN;
        let shortfall = (measure.ideal - room).clamp(0.0, (measure.ideal - measure.least).max(0.0));
        let height = measure.ideal - shortfall + if has_spare_room { measure.optional } else { 0.0 };
        let overflow = if height > room + 0.01 { height - room } else { 0.0 };
        let scroll = (scroll + self.controls.take_scroll()).clamp(0.0, overflow);

        let paper = most.at_most(width + 2.0 * PADDING, height + TITLE + 2.0 * PADDING);
        let mut inside = self.draw_paper(paper, title);
        let closed = self.draw_heading(inside.cut_top(TITLE), title);
        let mut column = Column {
            rest: Rect { min: inside.min - vec2(0.0, scroll), max: vec2(inside.max.x, f32::MAX) },
            squeeze: if shortfall > 0.0 { shortfall / (measure.ideal - measure.least) } else { 0.0 },
            has_spare_room,
            reach: scroll + room,
            measure: Measure::default(),
        };
        if overflow > 0.0 {
            self.draw_scroll_bar(inside, scroll / height, room / height);
            self.canvas.scroll_in(Some(inside.inset_by(-PADDING, -BLEED)));
        }
        content(&mut column, self);
        self.canvas.scroll_in(None);
        self.frame.is_out_of_date |= column.measure != measure;
        self.layer.sheet = SheetState { measure: column.measure, scroll };
        closed
    }

    /// Returns the room inside its padding.
    fn draw_paper(&mut self, paper: Rect, title: &str) -> Rect {
        let theme = self.theme();
        let entrance = self.progress(self.layer_age(), 0.24);
        self.canvas.tree.clear();
        self.frame.message_area = None;
        self.canvas.fill(self.canvas.screen(), theme.shade.faded(0.55 * Ease::OUT.at(entrance)));
        let zoom = 1.0 - 0.12 * self.motion() * (1.0 - Ease::OVERSHOOT.at(entrance));
        _ = self.canvas.zoomed(paper.center(), zoom, (entrance * 3.0).min(1.0));
        self.canvas.add_node(NewNode::new(NodeId::new("sheet"), Role::Dialog, paper).name(title));
        self.canvas.panel(paper.moved(0.0, 5.0), 26.0, theme.border);
        self.canvas.panel(paper, 26.0, theme.surface);
        if theme.is_dark() {
            self.canvas.outline(paper, 26.0, 1.5, theme.border);
        }
        paper.inset(PADDING)
    }

    /// Returns whether its close button was pressed.
    fn draw_heading(&mut self, row: Rect, title: &str) -> bool {
        let theme = self.theme();
        let mut heading = row.moved(0.0, -7.0);
        let close = heading.cut_right(TITLE).moved(6.0, 0.0);
        heading.cut_left(TITLE);
        self.canvas.text(title, heading, theme.text_style(26.0));
        let label = self.translate("close");
        let state = self.control(NewNode::new(CLOSE, Role::Button, close).name(&label), Some(Command::Back));
        self.canvas.panel(close.inset(1.0), 14.0, if state.hovered { theme.hover } else { theme.inset.into() });
        self.canvas.shape(atlas::ICONS_CLOSE, Rect::square(close.at(0.5, 0.37), 18.0), theme.text);
        self.canvas.text(&label, Rect::around(close.at(0.5, 0.76), vec2(TITLE - 6.0, 0.0)), theme.text_style(11.0));
        state.outcome == Some(Outcome::Pressed)
    }

    /// `start` and `shown` are fractions of the content's height.
    fn draw_scroll_bar(&mut self, inside: Rect, start: f32, shown: f32) {
        let theme = self.theme();
        let track = inside.moved(PADDING / 2.0, 0.0);
        self.canvas.line(track.at(1.0, 0.0), track.at(1.0, 1.0), 4.0, theme.inset);
        self.canvas.line(track.at(1.0, start), track.at(1.0, start + shown), 4.0, theme.soft_text);
    }
}
