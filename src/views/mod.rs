//! How each game looks and is handled: gestures become moves, and events become animation.

mod animation_queue;
pub mod blocks;
mod countdown;
mod effects;
pub mod gems;
pub mod herd;
pub mod hex;
pub mod landscape;
pub mod markers;
mod stats;
pub mod trio;

use std::time::Duration;

use glam::{I8Vec2, Vec2};

use crate::rules::{Rules, Step};
use crate::scene::{Canvas, Color, Rect};
use crate::ui::format::Short;
use crate::ui::{Command, Input, Proportions, Regions, Ui, nearest_toward};

pub type MoveOf<V> = <<V as View>::Rules as Rules>::Move;
pub type EventOf<V> = <<V as View>::Rules as Rules>::Event;

/// A figure for the result screen, and the message that names it.
pub type Stat = (&'static str, Short);

/// The messages that explain whichever of a game's mechanics are on show.
pub type Tips = [Option<&'static str>; 5];

/// When something that has never happened is taken to have, on a view's clock.
const LONG_AGO: f64 = -10.0;

/// How a game looks in the menus.
pub struct MenuArt {
    /// Its picture on the home screen.
    pub card: fn(Rect, &mut Ui),
    /// A picture for each of the three rules on its page.
    pub rule: fn(usize, Rect, &mut Ui),
    /// For its map of levels: the scenery, any number of pieces to stand in it, and the road's edge and surface.
    pub scenery: fn(&mut Canvas),
    pub piece: fn(usize, Rect, &mut Ui),
    pub road: [Color; 2],
}

/// The player's place at a game: the only way in which a view changes it.
pub trait GameHandle<R: Rules> {
    fn rules(&self) -> &R;

    /// Returns whether the rules allowed it. Its events reach the view through [`View::show`].
    fn step(&mut self, step: Step<R::Move>) -> bool;

    fn play(&mut self, chosen: R::Move) -> bool {
        self.step(Step::Move(chosen))
    }
}

pub trait View: 'static {
    type Rules: Rules;
    const MENU_ART: MenuArt;
    /// Whether it uses the player's own keys and key repeat, so that pause should offer them.
    const HAS_TUNING: bool = false;

    /// `at_controls` is false in a replay.
    fn proportions(rules: &Self::Rules, at_controls: bool, ui: &Ui) -> Proportions;

    /// A settled picture of `rules`.
    fn new(rules: &Self::Rules) -> Self;

    /// Goes to a position that no events lead to, as after an undo.
    fn jump_to(&mut self, rules: &Self::Rules);

    /// `rules` is the game after the whole step that `event` is part of.
    fn show(&mut self, event: EventOf<Self>, rules: &Self::Rules, ui: &mut Ui);

    /// Moves the animation on, in play and in a replay alike.
    fn animate(&mut self, seconds: f32, ui: &mut Ui);

    /// Lets time pass for a player at the controls: clocks and held keys.
    fn pass_time(&mut self, _time: Duration, _seat: &mut dyn GameHandle<Self::Rules>, _ui: &mut Ui) {}

    /// Returns whether it used the input.
    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Self::Rules>, ui: &mut Ui) -> bool;

    /// Lets go of whatever is held, without making a move.
    fn interrupt(&mut self);

    /// Draws the scenery, the board and the panel. Returns the move that one of the panel's buttons asks for.
    fn draw(&mut self, rules: &Self::Rules, regions: &Regions, ui: &mut Ui) -> Option<MoveOf<Self>>;

    /// Whether the picture has yet to catch up with the rules.
    fn is_busy(&self) -> bool;

    /// The score as far as the animation has got.
    fn shown_score(&self, rules: &Self::Rules) -> u64;

    /// Whether it has put something of its own where the header goes.
    fn covers_header(&self, _stage: &Regions) -> bool {
        false
    }

    /// The message that says how the game ended, where there is more to say than that it was won or is over.
    fn ending(_rules: &Self::Rules) -> Option<&'static str> {
        None
    }

    /// From 0 to 1, as the board comes into danger.
    fn tension(rules: &Self::Rules) -> f32;

    fn stats(&self, rules: &Self::Rules) -> [Stat; 3];

    fn tips(&self, _rules: &Self::Rules) -> Tips {
        Tips::default()
    }

    /// Marks a turn from `rules` on the board as last drawn. Returns where a hand would press and let go to make it.
    fn point_out(
        &self,
        rules: &Self::Rules,
        turn: &[Step<MoveOf<Self>>],
        color: Color,
        regions: &Regions,
        ui: &mut Ui,
    ) -> Option<[Vec2; 2]>;
}

/// Takes the whole milliseconds out of `spare` and `time` together, and leaves the rest in `spare`.
fn whole_milliseconds(spare: &mut Duration, time: Duration) -> u32 {
    let whole = (*spare + time).as_millis() as u32;
    *spare = *spare + time - Duration::from_millis(whole.into());
    whole
}

/// Three numbers from 0 to 1 that spread the things numbered 0, 1, 2, ... evenly, with no pattern to the eye.
pub fn scatter(index: u32) -> [f32; 3] {
    [0.754_877_666, 0.569_840_291, 0.414_213_562]
        .map(|step| (f64::from(index * index % 97 + 97 * index) * step).fract() as f32)
}

/// Where a key takes the cursor among things at these points: an arrow to the nearest that way, and Tab to the next.
fn stepped<T: Copy + PartialEq>(from: T, command: Command, things: impl Iterator<Item = (T, Vec2)> + Clone) -> T {
    let Some((index, (_, start))) = things.clone().enumerate().find(|(_, (thing, _))| *thing == from) else {
        return from;
    };
    let next = match command.direction() {
        Some(way) => {
            nearest_toward(start, I8Vec2::from(way).as_vec2(), things.map(|(thing, at)| (thing, Rect::square(at, 0.0))))
        }
        None => {
            let steps = if command == Command::Next { 1 } else { things.clone().count() - 1 };
            things.cycle().nth(index + steps).map(|(thing, _)| thing)
        }
    };
    next.unwrap_or(from)
}
