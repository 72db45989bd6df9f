//! How each game looks and is handled: gestures become moves, and events become animation.
//!
//! A view is six small traits. Every game's folder has the same files, and each trait is in the file that it names.

pub mod blocks;
pub mod common;
mod editor;
pub mod gems;
pub mod herd;
pub mod hex;
pub mod map_art;
mod menu_art;
mod opponents;
mod speech;
mod summary;
pub mod trio;

use std::time::Duration;

use glam::Vec2;

pub use editor::{Editor, EditorDefinition, Refusal};
pub use menu_art::{Emblem, MenuArt, RoadColors};
pub use opponents::{MatchScore, Mood, Opponents};
pub use speech::{Choice, Speak};
pub use summary::{Ending, Goal, GoalIcon, Headline, Stat, Summarise, Tips};

use self::common::material::Material;
use crate::rules::{Rules, Step};
use crate::scene::{Color, NodeId, Rect, Theme};
use crate::ui::{Command, ControlScheme, Input, Proportions, Regions, Ui};

pub type MoveOf<V> = <<V as GameView>::Rules as Rules>::Move;
pub type EventOf<V> = <<V as GameView>::Rules as Rules>::Event;
pub type ModeIdOf<V> = <<V as GameView>::Rules as Rules>::ModeId;

/// A whole view.
pub trait View: Animate + Draw + HandleInput + Speak + Summarise {}

impl<V: Animate + Draw + HandleInput + Speak + Summarise> View for V {}

/// What a game registers with the list of games. In its `mod.rs`.
pub trait GameView: 'static {
    type Rules: Rules;
    const MENU_ART: MenuArt;
    /// The keys and key repeat that the player may change.
    const CONTROLS: Option<&'static ControlScheme> = None;
    /// For a game with a mode that plays the player's own positions.
    const EDITOR: Option<EditorDefinition> = None;
    /// For a game with a mode that has an opponent.
    const OPPONENTS: Option<&'static Opponents> = None;

    fn emblem(mode: ModeIdOf<Self>) -> Emblem;

    /// A picture of `rules` at rest.
    fn new(rules: &Self::Rules) -> Self;
}

/// Follows the rules, in play and in a replay alike. In `animation.rs`.
pub trait Animate: GameView {
    /// `rules` is the game after the whole step that `event` is part of.
    fn show(&mut self, event: EventOf<Self>, rules: &Self::Rules, ui: &mut Ui);

    /// Goes to a position that no events lead to, as after an undo.
    fn jump_to(&mut self, rules: &Self::Rules);

    fn advance(&mut self, seconds: f32, ui: &mut Ui);

    /// Whether the picture has yet to catch up with the rules.
    fn is_busy(&self) -> bool;

    /// The score as far as the animation has got.
    fn shown_score(&self, rules: &Self::Rules) -> u64;
}

/// The parts of the picture, in the order that they are drawn. In `draw.rs`.
///
/// The screen chooses which parts to draw. The frame, the board and the overlay stay within `regions.bounds`, and are
/// whole without the scenery and the panel, so that several boards can share a screen.
pub trait Draw: GameView {
    /// `has_controls` is false for a board that is only watched.
    fn proportions(rules: &Self::Rules, has_controls: bool, ui: &Ui) -> Proportions;

    /// What its panels and the scoreboard are made of.
    fn material(theme: &'static Theme) -> Material;

    /// Comes before each picture: lays the board out, and notes what the player is about to see.
    fn prepare(&mut self, rules: &Self::Rules, regions: &Regions, ui: &mut Ui);

    /// The game's world, over the whole screen.
    fn draw_scenery(&self, rules: &Self::Rules, regions: &Regions, ui: &mut Ui);

    /// The empty board. It seldom changes, so a screen can keep it with the scenery.
    fn draw_frame(&self, rules: &Self::Rules, regions: &Regions, ui: &mut Ui);

    /// The pieces.
    fn draw_board(&self, rules: &Self::Rules, regions: &Regions, ui: &mut Ui);

    /// The game's own figures and buttons. A pressed button's command goes on to [`HandleInput::press`].
    fn draw_panel(&self, rules: &Self::Rules, regions: &Regions, ui: &mut Ui) -> Option<Command>;

    /// What flies over the board and the panel.
    fn draw_overlay(&self, rules: &Self::Rules, regions: &Regions, ui: &mut Ui);

    /// Marks a turn from `rules` on the board. Returns where a hand would press and let go to make it.
    fn mark_turn(
        &self,
        rules: &Self::Rules,
        turn: &[Step<MoveOf<Self>>],
        color: Color,
        regions: &Regions,
        ui: &mut Ui,
    ) -> Option<[Vec2; 2]>;

    /// The cells that a turn is made on. `None` for a tool or a skill.
    fn bounds_of_turn(&self, rules: &Self::Rules, turn: &[Step<MoveOf<Self>>]) -> Option<Rect>;

    /// The bounds of the board's node in the semantic tree.
    fn board_bounds(&self) -> Rect;

    /// Adds the board's cells to the semantic tree, as children of `board`.
    fn describe(&self, rules: &Self::Rules, board: NodeId, ui: &mut Ui);
}

/// Turns what the player does into moves. In `input.rs`.
pub trait HandleInput: GameView {
    /// Returns whether it used the input.
    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Self::Rules>, ui: &mut Ui) -> bool;

    /// Acts on a button of its panel.
    fn press(&mut self, _command: Command, _game: &mut dyn GameHandle<Self::Rules>, _ui: &mut Ui) {}

    /// Runs clocks and held keys. It follows [`Animate::advance`], and does not depend on pictures being drawn.
    fn pass_time(&mut self, _time: Duration, _game: &mut dyn GameHandle<Self::Rules>, _ui: &mut Ui) {}

    /// Lets go of whatever is held, without making a move.
    fn interrupt(&mut self);
}

/// The only way in which a view changes its game.
pub trait GameHandle<R: Rules> {
    fn rules(&self) -> &R;

    /// In an exercise, waits are refused.
    fn is_clock_stopped(&self) -> bool;

    /// Returns whether the rules allowed it. Its events reach the view through [`Animate::show`].
    fn step(&mut self, step: Step<R::Move>) -> bool;

    fn play(&mut self, chosen: R::Move) -> bool {
        self.step(Step::Move(chosen))
    }
}
