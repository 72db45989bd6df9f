//! Small pictures of boards. Each costs playing its game through, so they are made one at a time, as they come in sight.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::pickers;
use crate::games::{self, BOARD, GameSlot, ReplayBoard};
use crate::play::history::Entry;
use crate::play::moves::MOVES_A_PIECE;
use crate::play::save::Save;
use crate::play::share;
use crate::rules::Status;
use crate::scene::Rect;
use crate::ui::Ui;

/// A game that is longer than any of these keeps its mode's emblem, since playing it through would stall a frame.
const MOST_TURNS: u64 = 600;
const MOST_MOVES: usize = 4 * MOVES_A_PIECE;
const LONGEST_CODE: usize = 24_000;
const MOST_KEPT: usize = 48;
const SECONDS_BETWEEN: f64 = 0.012;
/// Longer than any board takes to come to rest after a seek.
const SETTLING_SECONDS: f32 = 2.0;
/// A board is drawn this large and then shrunk, so that its frame and lines shrink with it.
const FULL_SIZE: f32 = 320.0;
const RADIUS: f32 = 10.0;

/// A listed game. One that is unfinished has its moves in a save, rather than in its entry.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub entry: &'a Entry,
    pub save: Option<&'a Save>,
}

impl Listed<'_> {
    fn is_short(self) -> bool {
        let has_few_moves = match self.save {
            Some(save) => save.moves.pieces.len() * MOVES_A_PIECE < MOST_MOVES,
            None => self.entry.replay.as_ref().is_some_and(|code| code.len() <= LONGEST_CODE),
        };
        has_few_moves && self.entry.turns <= MOST_TURNS
    }

    /// Two lines of one game share an id, so it takes in their moves.
    fn key(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let moves = self.save.map(|save| &save.moves.latest);
        (self.entry.id, self.entry.turns, &self.entry.replay, moves).hash(&mut hasher);
        hasher.finish()
    }

    fn open(self, ui: &mut Ui) -> Option<Box<dyn ReplayBoard>> {
        let record = match self.save {
            Some(save) => save.record(),
            None => share::read_game_code(self.entry.replay.as_ref()?).ok()?,
        };
        if record.moves.len() > MOST_MOVES {
            return None;
        }
        let mut board = games::open_replay(record).ok()?;
        let session = board.session();
        // A board that was cleared has nothing to be known by, so it is shown as it began.
        let is_emptied = session.pieces().as_array().is_some_and(Vec::is_empty);
        if session.status() != Status::Won || (session.header().position.is_none() && !is_emptied) {
            board.seek(session.last_turn());
        }
        board.advance(SETTLING_SECONDS, false, ui);
        Some(board)
    }
}

struct Thumbnail {
    key: u64,
    /// `None` for a game that could not be played through.
    board: Option<Box<dyn ReplayBoard>>,
    made_at: f64,
}

#[derive(Default)]
pub struct Thumbnails {
    /// The latest last.
    made: Vec<Thumbnail>,
}

impl Thumbnails {
    pub fn draw(&mut self, game: Listed, slot: GameSlot, place: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let colors = (slot.game.menu_art.road)(theme);
        let ground = colors.surface.to(colors.surface.mix(colors.edge, 0.7));
        ui.canvas.panel(place, RADIUS, ground);
        if !ui.canvas.screen().overlaps(place) {
            return;
        }
        if game.is_short() {
            let Some(thumbnail) = self.find_or_make(game, ui) else { return ui.canvas.animate() };
            if let Some(board) = &mut thumbnail.board {
                draw_small(&mut **board, place.inset(2.0), ui);
                let shown = ui.progress(ui.clock.now - thumbnail.made_at, 0.15);
                ui.canvas.panel(place, RADIUS, ground.faded(1.0 - shown));
                return;
            }
        }
        pickers::draw_emblem(slot, place.scaled(0.6), false, ui);
    }

    /// `None` while it must wait for a later frame.
    fn find_or_make(&mut self, game: Listed, ui: &mut Ui) -> Option<&mut Thumbnail> {
        let key = game.key();
        if let Some(index) = self.made.iter().position(|thumbnail| thumbnail.key == key) {
            return self.made.get_mut(index);
        }
        let since_last = self.made.last().map_or(ui.layer_age(), |last| ui.clock.now - last.made_at);
        if since_last < SECONDS_BETWEEN {
            return None;
        }
        if self.made.len() == MOST_KEPT {
            self.made.remove(0);
        }
        self.made.push(Thumbnail { key, board: game.open(ui), made_at: ui.clock.now });
        self.made.last_mut()
    }
}

/// It stands still, adds nothing to the semantic tree, and leaves out words, which would be specks.
fn draw_small(board: &mut dyn ReplayBoard, place: Rect, ui: &mut Ui) {
    let was_described = std::mem::replace(&mut ui.canvas.tree.is_described, false);
    let was_reduced = std::mem::replace(&mut ui.preferences.reduced_motion, true);
    let first_sprite = ui.canvas.buffer.sprites.len();
    let saved = ui.canvas.zoomed(place.center(), place.height() / FULL_SIZE, 1.0);
    games::draw_board_in(board, BOARD, place.scaled(FULL_SIZE / place.height()), ui);
    ui.canvas.restore(saved);
    for sprite in ui.canvas.buffer.sprites[first_sprite..].iter_mut().filter(|sprite| sprite.is_glyph()) {
        sprite.right = glam::Vec2::ZERO;
    }
    ui.preferences.reduced_motion = was_reduced;
    ui.canvas.tree.is_described = was_described;
}
