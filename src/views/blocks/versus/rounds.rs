//! The rest between rounds. The rules have already begun the next, so the view keeps its clock and its pieces still.

use glam::vec2;

use crate::rules::Step;
use crate::rules::blocks::{Blocks, Move, ROUNDS_TO_WIN, RoundEnd, Versus};
use crate::scene::tween::{Ease, span};
use crate::scene::{NewNode, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::ui::Ui;
use crate::ui::format::short;
use crate::views::GameHandle;
use crate::views::blocks::layout::Layout;
use crate::views::blocks::material::draw_pane;
use crate::views::blocks::palette::palette;

const BETWEEN_ROUNDS_SECONDS: f32 = 2.4;
/// The result follows.
const AFTER_MATCH_SECONDS: f32 = 1.5;
/// A press before this was meant for the round that has ended.
const LEAST_SECONDS: f32 = 1.0;

pub struct Interlude {
    pub end: Box<RoundEnd>,
    age: f32,
    is_last: bool,
}

impl Interlude {
    pub fn new(end: Box<RoundEnd>, is_last: bool) -> Self {
        Self { end, age: 0.0, is_last }
    }

    /// Returns whether it has ended.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age >= if self.is_last { AFTER_MATCH_SECONDS } else { BETWEEN_ROUNDS_SECONDS }
    }

    pub fn can_be_hurried(&self) -> bool {
        self.age >= LEAST_SECONDS
    }

    /// It stands high in the player's well, where the countdown follows it.
    pub fn draw_banner(&self, versus: &Versus, well: &Layout, ui: &mut Ui) {
        let (theme, palette, cell) = (ui.theme(), palette(ui.theme()), well.cell);
        let title = ui.translate(match (self.is_last, self.end.is_won) {
            (false, true) => "blocks-round-won",
            (false, false) => "blocks-round-lost",
            (true, true) => "blocks-match-won",
            (true, false) => "blocks-match-lost",
        });
        let score = short(format_args!("{} – {}", versus.wins, versus.losses));
        let card = Rect::around(well.board.at(0.5, 0.36), vec2(9.2, if self.is_last { 4.9 } else { 5.9 }) * cell);
        if ui.canvas.tree.is_described {
            ui.canvas.add_node(NewNode::new(NodeId::new("round-end"), Role::Figure, card).name(&title).value(&score));
        }
        ui.canvas.animate();
        let entrance = span(self.age, 0.15, 0.45);
        let zoom = 1.0 - 0.3 * ui.motion() * (1.0 - Ease::OVERSHOOT.at(entrance));
        let saved = ui.canvas.zoomed(card.center(), zoom, (3.0 * entrance).min(1.0));
        let color = if self.end.is_won { palette.empty_well[0] } else { palette.heading };
        ui.canvas.blur(card, 0.6 * cell, 0.8 * cell, if self.end.is_won { color.faded(0.55) } else { palette.shadow });
        draw_pane(card, 0.6 * cell, 0.14 * cell, color.into(), &mut ui.canvas);
        let mut lines = card.inset(0.45 * cell);
        let plain = TextStyle::new(1.3 * cell, palette.text);
        let style = if self.end.is_won { theme.banner_style(plain.size) } else { plain };
        ui.canvas.text(&title, lines.cut_top(1.7 * cell), style);
        ui.canvas.text(&score, lines.cut_top(2.3 * cell), TextStyle { size: 2.0 * cell, ..plain });
        if !self.is_last {
            let is_decider = versus.wins == versus.losses && versus.wins + 1 == ROUNDS_TO_WIN;
            let key = if is_decider { "blocks-decider-next" } else { "blocks-round-next" };
            let words = ui.translate_count(key, versus.round().into());
            ui.canvas.text(&words, lines, TextStyle::new((0.65 * cell).max(12.0), palette.heading));
        }
        ui.canvas.restore(saved);
    }
}

/// A socket for each round that a side needs, along the longer side of `room`, with a star in those that it has won.
pub fn draw_markers(won: u8, room: Rect, ui: &mut Ui) {
    let (theme, palette) = (ui.theme(), palette(ui.theme()));
    let count = usize::from(ROUNDS_TO_WIN);
    let grid = if room.width() > room.height() { [count, 1] } else { [1, count] };
    for index in 0..count {
        let place = room.cell(index, grid, 0.0).fit(1.0);
        if index < won.into() {
            ui.canvas.shape(art::ICONS_STAR, place.scaled(1.2), theme.shade);
            ui.canvas.shape(art::ICONS_STAR, place, theme.star);
        } else {
            let socket = place.scaled(0.72);
            ui.canvas.panel(socket, socket.width() / 2.0, palette.inside);
            ui.canvas.outline(socket, socket.width() / 2.0, 0.13 * socket.width(), palette.heading);
        }
    }
}

/// A game that takes no step once a round has ended. Events come only after a tick or a press, and the rest of it,
/// with any held key, would otherwise act on a round that the player has not seen.
pub struct WithinRound<'a> {
    game: &'a mut dyn GameHandle<Blocks>,
    round: Option<u8>,
}

impl<'a> WithinRound<'a> {
    pub fn new(game: &'a mut dyn GameHandle<Blocks>) -> Self {
        Self { round: round_of(game.rules()), game }
    }
}

impl GameHandle<Blocks> for WithinRound<'_> {
    fn rules(&self) -> &Blocks {
        self.game.rules()
    }

    fn is_clock_stopped(&self) -> bool {
        self.game.is_clock_stopped()
    }

    fn step(&mut self, step: Step<Move>) -> bool {
        round_of(self.rules()) == self.round && self.game.step(step)
    }
}

fn round_of(blocks: &Blocks) -> Option<u8> {
    blocks.versus.as_deref().map(Versus::round)
}
