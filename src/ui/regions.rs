//! Where a game's board and panels go on a screen of any shape.

use glam::Vec2;

use super::{BUTTON, Ui};
use crate::scene::{Canvas, Rect};

pub const HEADER_BUTTON: f32 = 45.0;
pub const HEADER_GAP: f32 = 4.0;
const HEADER: f32 = 52.0;
/// The least and the most height that these rows have above a board.
const MESSAGE: [f32; 2] = [46.0, 68.0];
const SCOREBOARD: [f32; 2] = [84.0, 128.0];
/// A column is no shorter than this.
const SHORTEST_COLUMN: f32 = 480.0;
const LEAST_MESSAGE_IN_COLUMN: f32 = 96.0;
const MARGIN: f32 = 6.0;
const GAP: f32 = 14.0;
const NARROWEST_COLUMN: f32 = 164.0;
const WIDEST_COLUMN: f32 = 216.0;
const NARROWEST_GHOST_COLUMN: f32 = 130.0;
const WIDEST_GHOST_COLUMN: f32 = 230.0;

/// CSS pixels a point. Layouts are always given at least 360x640 points either way up, and large screens grow
/// everything instead of leaving it small in the middle. Larger text takes only the room that a notch and the
/// system's bars leave.
pub fn zoom_for(size: Vec2, safe_size: Vec2, larger: bool) -> f32 {
    let most = |size: Vec2| (size.min_element() / 360.0).min(size.max_element() / 640.0);
    let usual = (size.min_element() / 600.0).max(1.0).min(most(size));
    if larger { (usual * 1.25).min(most(safe_size)).max(usual) } else { usual }
}

/// What a game asks of the layout.
#[derive(Clone, Copy)]
pub struct Proportions {
    /// The board's width over its height.
    pub aspect: f32,
    /// The height of the game's own panel when it goes under the board.
    pub panel_height: f32,
    /// How much more height that panel can use, if there is some to spare.
    pub panel_growth: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Regions {
    /// Panels stand beside the board, rather than above and below it.
    pub wide: bool,
    /// All the room that the game has.
    pub bounds: Rect,
    pub board: Rect,
    /// The screen is too short for the scoreboard to have a row of its own, so it stands between the header's buttons.
    pub is_compact: bool,
    /// The buttons that every game has.
    pub header: Rect,
    pub scoreboard: Rect,
    /// For callouts, hints, tips and notices. No cell or control is under it.
    pub message: Rect,
    /// The game's own.
    pub panel: Rect,
    /// For a replay's controls.
    pub footer: Rect,
}

impl Regions {
    /// Fills the screen, in whichever arrangement gives the larger board. `scoreboard_height` is for a column.
    pub fn new(game: Proportions, scoreboard_height: f32, footer_height: f32, ui: &mut Ui) -> Self {
        let tall = Self::tall(ui.safe, game, 0.0, footer_height);
        let wide = Self::wide(ui.safe, game, scoreboard_height, footer_height);
        let chosen = if wide.board.width() > tall.board.width() { wide.handed(ui) } else { tall };
        Self { bounds: ui.canvas.screen(), ..chosen }
    }

    /// The same, and a place for a ghost's board: beside the scoreboard, in a column of its own, or under the scoreboard.
    /// Where there is room for none of those, it is the message area.
    pub fn with_ghost(game: Proportions, scoreboard_height: f32, ui: &mut Ui) -> (Self, Rect) {
        let mut tall = Self::tall(ui.safe, game, SCOREBOARD[0] + MARGIN, 0.0);
        let mut wide = Self::wide(ui.safe, game, scoreboard_height, 0.0);
        let bounds = ui.canvas.screen();
        if wide.board.width() <= tall.board.width() {
            let mut rows = tall.scoreboard.joined(tall.message);
            let ghost = rows.cut_right((0.9 * rows.height()).min(0.34 * rows.width()));
            tall.scoreboard.max.x = rows.max.x - MARGIN;
            tall.message.max.x = rows.max.x - MARGIN;
            return (Self { bounds, ..tall }, ghost);
        }
        let spare = Self::widest_board(ui.safe) - wide.board.width();
        if spare >= NARROWEST_GHOST_COLUMN {
            let mut safe = ui.safe;
            let column = safe.cut_right(spare.min(WIDEST_GHOST_COLUMN));
            let wide = Self::wide(safe, game, scoreboard_height, 0.0);
            let width = column.width() - MARGIN;
            let ghost = Rect::new(wide.panel.max.x + MARGIN, wide.panel.min.y, width, width / game.aspect + 30.0);
            return (Self { bounds, ..wide.handed(ui) }, Rect { max: ghost.max.min(ui.safe.max - MARGIN), ..ghost });
        }
        let mut rest = Rect { min: wide.scoreboard.at(0.0, 1.0), max: wide.scoreboard.max.with_y(wide.panel.max.y) };
        rest.cut_top(MARGIN);
        let is_shared = wide.message.overlaps(rest);
        if rest.height() < LEAST_MESSAGE_IN_COLUMN {
            rest = wide.message;
        } else if is_shared && rest.height() < 2.0 * LEAST_MESSAGE_IN_COLUMN {
            wide.message = wide.panel.cut_top(LEAST_MESSAGE_IN_COLUMN);
            wide.panel.cut_top(MARGIN);
        } else if is_shared {
            wide.message = rest.cut_top(LEAST_MESSAGE_IN_COLUMN);
        }
        (Self { bounds, ..wide.handed(ui) }, ui.handed(rest, wide.board))
    }

    /// For a left hand, the columns change sides.
    fn handed(self, ui: &Ui) -> Self {
        let [header, scoreboard, message, panel, footer] =
            [self.header, self.scoreboard, self.message, self.panel, self.footer]
                .map(|part| ui.handed(part, self.board));
        Self { header, scoreboard, message, panel, footer, ..self }
    }

    /// A board by itself, as large as fits in `bounds`.
    pub fn board_only(game: Proportions, bounds: Rect) -> Self {
        let board = bounds.fit(game.aspect);
        let nowhere = Rect::square(board.at(0.5, 1.0), 0.0);
        let [header, scoreboard, message, panel, footer] = [nowhere; 5];
        Self { wide: false, is_compact: false, bounds, board, header, scoreboard, message, panel, footer }
    }

    /// The most width that a board can have between two columns.
    pub fn widest_board(safe: Rect) -> f32 {
        safe.width() - 2.0 * (MARGIN + NARROWEST_COLUMN + GAP)
    }

    /// For drawing a board while the screen has something of its own to say.
    pub fn without_message(&self) -> Self {
        Self { message: Rect::square(self.message.center(), 0.0), ..*self }
    }

    pub fn has_message(&self) -> bool {
        self.message.width() > 0.0
    }

    /// The middle of a header that is a row.
    pub fn between_buttons(&self) -> Rect {
        self.header.inset_by(2.0 * (HEADER_BUTTON + HEADER_GAP), 0.0)
    }

    pub fn has_panel(&self) -> bool {
        self.panel.width() > 0.0
    }

    /// A board of `cells`, and the side of one. It is a whole number of pixels, so that every piece is equally sharp.
    pub fn snapped_board(&self, cells: Vec2, canvas: &Canvas) -> (Rect, f32) {
        let cell = (self.board.width() / cells.x * canvas.scale()).floor().max(1.0) / canvas.scale();
        (Rect::around(self.board.center(), cells * cell), cell)
    }

    /// The board gives up height if that is what it takes for the scoreboard to have `least_scoreboard`.
    fn tall(safe: Rect, game: Proportions, least_scoreboard: f32, footer_height: f32) -> Self {
        let mut rest = safe.inset_by(MARGIN / 2.0, MARGIN);
        let header = rest.cut_top(HEADER);
        let footer = rest.cut_bottom(footer_height);
        let besides_board = MESSAGE[0] + game.panel_height + 2.0 * MARGIN;
        let size = rest
            .at_most(rest.width(), (rest.height() - besides_board - least_scoreboard).max(0.0))
            .fit(game.aspect)
            .size();

        // Height that the board cannot use goes first to the scoreboard, and is then shared out.
        let mut spare = (rest.height() - besides_board - size.y).max(0.0);
        let is_compact = spare < SCOREBOARD[0] + MARGIN / 2.0;
        let [least, most] = if is_compact { [0.0; 2] } else { SCOREBOARD.map(|height| height + MARGIN / 2.0) };
        spare -= least;
        let growth = most - least + MESSAGE[1] - MESSAGE[0] + game.panel_growth;
        let share = (spare / growth).min(1.0);
        let padding = spare - share * growth;

        rest.cut_top(0.1 * padding);
        let mut scoreboard = rest.cut_top(least + share * (most - least));
        scoreboard.cut_top(MARGIN / 2.0);
        rest.cut_top(MARGIN / 2.0 + 0.15 * padding);
        let message = rest.cut_top(MESSAGE[0] + share * (MESSAGE[1] - MESSAGE[0]));
        rest.cut_top(MARGIN / 2.0 + 0.15 * padding);
        let board = rest.cut_top(size.y).at_most(size.x, size.y);
        rest.cut_top(MARGIN + 0.15 * padding);
        let panel = rest.cut_top(game.panel_height + share * game.panel_growth);

        let width = board.width().max(400.0).min(rest.width()) - MARGIN;
        let [header, scoreboard, message, panel, footer] =
            [header, scoreboard, message, panel, footer].map(|row| row.at_most(width, row.height()));
        let regions = Self { wide: false, is_compact, bounds: safe, board, header, scoreboard, message, panel, footer };
        if is_compact { Self { scoreboard: regions.between_buttons(), ..regions } } else { regions }
    }

    fn wide(safe: Rect, game: Proportions, scoreboard_height: f32, footer_height: f32) -> Self {
        let area = safe.inset(MARGIN);
        let board = area.inset_by(NARROWEST_COLUMN + GAP, 0.0).fit(game.aspect);
        let width = (board.min.x - area.min.x - GAP).min(WIDEST_COLUMN);
        let column = area.at_most(width, (board.height() * 0.9).max(SHORTEST_COLUMN));
        let mut panel = column.moved(board.max.x + GAP - column.min.x, 0.0);
        let footer = panel.cut_bottom(footer_height * 1.5);
        let mut message = column.moved(board.min.x - GAP - column.max.x, 0.0);
        // Four buttons are too many for one row of the narrowest column.
        let has_two_rows = width < 4.0 * HEADER_BUTTON + 3.0 * HEADER_GAP;
        let header = message.cut_top(if has_two_rows { 2.0 * BUTTON + HEADER_GAP } else { BUTTON });
        message.cut_top(MARGIN);
        let scoreboard = message.cut_top(scoreboard_height);
        message.cut_top(MARGIN);
        let mut regions =
            Self { wide: true, is_compact: false, bounds: safe, board, header, scoreboard, message, panel, footer };
        // Under a tall scoreboard on a low screen, words go in the other column.
        if message.height() < LEAST_MESSAGE_IN_COLUMN {
            regions.message = regions.panel.cut_top(LEAST_MESSAGE_IN_COLUMN);
            regions.panel.cut_top(MARGIN);
        }
        regions
    }
}
