//! Where a game's board and panels go on a screen of any shape.

use glam::Vec2;

use super::Ui;
use crate::scene::{Canvas, Rect};

const HEADER: f32 = 52.0;
const MARGIN: f32 = 6.0;
const GAP: f32 = 14.0;
const NARROWEST_COLUMN: f32 = 164.0;
const WIDEST_COLUMN: f32 = 216.0;

/// CSS pixels a point. Layouts are always given at least 360x640 points either way up, and large screens grow
/// everything instead of leaving it small in the middle.
pub fn zoom_for(size: Vec2, larger: bool) -> f32 {
    let short = size.min_element();
    let long = size.max_element();
    ((short / 600.0).max(1.0) * if larger { 1.25 } else { 1.0 }).min(short / 360.0).min(long / 640.0)
}

/// What a game asks of the layout.
#[derive(Clone, Copy)]
pub struct Proportions {
    /// The board's width over its height.
    pub aspect: f32,
    /// The height of the game's own panel when it goes under the board.
    pub panel_height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Regions {
    /// Panels stand beside the board, rather than above and below it.
    pub wide: bool,
    /// All the room that the game has.
    pub bounds: Rect,
    pub board: Rect,
    /// The score and the buttons that every game has.
    pub header: Rect,
    /// The game's own.
    pub panel: Rect,
    /// For a replay's controls.
    pub footer: Rect,
}

impl Regions {
    /// Fills the screen, in whichever arrangement gives the larger board.
    pub fn new(game: Proportions, footer_height: f32, ui: &mut Ui) -> Self {
        let tall = Self::tall(ui.safe, game, footer_height);
        let wide = Self::wide(ui.safe, game, footer_height);
        let [header, panel, footer] =
            [wide.header, wide.panel, wide.footer].map(|column| ui.handed(column, wide.board));
        ui.frame.has_columns = wide.board.width() > tall.board.width();
        let chosen = if ui.frame.has_columns { Self { header, panel, footer, ..wide } } else { tall };
        Self { bounds: ui.canvas.screen(), ..chosen }
    }

    /// A board by itself, as large as fits in `bounds`.
    pub fn board_only(game: Proportions, bounds: Rect) -> Self {
        let board = bounds.fit(game.aspect);
        let nowhere = Rect::square(board.at(0.5, 1.0), 0.0);
        Self { wide: false, bounds, board, header: nowhere, panel: nowhere, footer: nowhere }
    }

    pub fn has_panel(&self) -> bool {
        self.panel.width() > 0.0
    }

    /// A board of `cells`, and the side of one. It is a whole number of pixels, so that every piece is equally sharp.
    pub fn snapped_board(&self, cells: Vec2, canvas: &Canvas) -> (Rect, f32) {
        let cell = (self.board.width() / cells.x * canvas.scale()).floor().max(1.0) / canvas.scale();
        (Rect::around(self.board.center(), cells * cell), cell)
    }

    fn tall(safe: Rect, game: Proportions, footer_height: f32) -> Self {
        let mut rest = safe.inset_by(MARGIN / 2.0, MARGIN);
        let header = rest.cut_top(HEADER);
        let footer = rest.cut_bottom(footer_height);
        rest.cut_bottom(game.panel_height + MARGIN);
        let board = rest.fit(game.aspect);
        let panel = Rect::new(rest.min.x, board.max.y + MARGIN, rest.width(), game.panel_height);
        let width = board.width().max(400.0).min(rest.width()) - MARGIN;
        let [header, panel, footer] = [header, panel, footer].map(|row| row.at_most(width, row.height()));
        Self { wide: false, bounds: safe, board, header, panel, footer }
    }

    fn wide(safe: Rect, game: Proportions, footer_height: f32) -> Self {
        let area = safe.inset(MARGIN);
        let board = area.inset_by(NARROWEST_COLUMN + GAP, 0.0).fit(game.aspect);
        let width = (board.min.x - area.min.x - GAP).min(WIDEST_COLUMN);
        let column = area.at_most(width, (board.height() * 0.8).max(348.0));
        let mut header = column.moved(board.min.x - GAP - column.max.x, 0.0);
        let footer = header.cut_bottom(footer_height * 1.5);
        let panel = column.moved(board.max.x + GAP - column.min.x, 0.0);
        Self { wide: true, bounds: safe, board, header, panel, footer }
    }
}
