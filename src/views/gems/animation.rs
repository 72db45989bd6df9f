//! Turns the rules' events into animations, and moves them on.

use super::clear_timing::{BLAST, ClearTiming};
use super::feats::Combination;
use super::mood::Mood;
use super::{GemsView, effects};
use crate::rules::gems::{Cells, Change, Drops, Event, Gems, Grid, Spot, State};
use crate::ui::Ui;
use crate::views::common::animation_queue::AnimationQueue;
use crate::views::{Animate, HandleInput};

/// Seconds that two gems take to change places.
pub const SWAP: f32 = 0.15;
/// Seconds that a combination gathers itself for.
const WIND_UP: f32 = 0.42;
/// Seconds that a gem takes to fall one row, and any number.
const SHORTEST_FALL: f32 = 0.15;
const LONGEST_FALL: f32 = 0.23;
/// Seconds that a fall goes on after its last gem has landed.
pub const BOUNCE: f32 = 0.07;

pub type Animations = AnimationQueue<AnimationKind, State>;

pub enum AnimationKind {
    Swap(PartialSwap),
    /// A swap that the rules do not allow goes over and comes back.
    RefusedSwap(PartialSwap),
    WindUp(Combination),
    /// Plain gems become specials, by the prism at this spot if there is one.
    Charge(Option<Spot>),
    Clear(Box<ClearTiming>),
    Fall(Box<Drops>),
    /// Fossils sink through the exits under these cells.
    Deliver(Cells),
    /// Moss grows from the first cell over the second.
    Spread([Spot; 2]),
    /// The dispensers count a swap.
    Reload,
    /// The board shakes before a shuffle.
    NoSwaps,
    /// Where the gem now in each cell comes from.
    Shuffle(Box<Grid<Spot>>),
    Jump,
}

/// A swap, and how far a drag has already taken it, from 0 to 1.
#[derive(Clone, Copy)]
pub struct PartialSwap {
    pub pair: [Spot; 2],
    pub progress: f32,
}

pub fn fall_seconds(rows: i16) -> f32 {
    (SHORTEST_FALL * f32::from(rows).sqrt()).min(LONGEST_FALL)
}

impl Animate for GemsView {
    fn show(&mut self, Event { change, after }: Event, _: &Gems, _: &mut Ui) {
        let progress = std::mem::take(&mut self.dragged_progress);
        match change {
            Change::Swapped(pair) => {
                let seconds = SWAP * (1.0 - 0.7 * progress);
                self.combination = Combination::of(self.animations.last(), pair);
                self.animations.push(AnimationKind::Swap(PartialSwap { pair, progress }), after, seconds);
                if let Some(combination) = self.combination {
                    self.animations.pause(AnimationKind::WindUp(combination), WIND_UP);
                }
            }
            Change::Charged(_, prism) => self.animations.push(AnimationKind::Charge(prism), after, BLAST),
            Change::Cleared(round) => {
                let timing = ClearTiming::new(round, self.combination.take());
                let seconds = timing.seconds();
                self.animations.push(AnimationKind::Clear(Box::new(timing)), after, seconds);
            }
            Change::Fell(drops) => {
                let longest = after.board.open.spots().map(|spot| drops[spot]).max().unwrap_or(0);
                self.animations.push(AnimationKind::Fall(drops), after, fall_seconds(longest) + BOUNCE);
            }
            Change::Delivered(cells) => self.animations.push(AnimationKind::Deliver(cells), after, 0.3),
            Change::Spread(pair) => self.animations.push(AnimationKind::Spread(pair), after, 0.3),
            Change::DispensersAdvanced => self.animations.push(AnimationKind::Reload, after, 0.02),
            Change::Shuffled(origins) => {
                self.animations.pause(AnimationKind::NoSwaps, 0.3);
                self.animations.push(AnimationKind::Shuffle(origins), after, 0.3);
            }
        }
        self.shown_at_rest = false;
        self.preview = None;
    }

    fn jump_to(&mut self, gems: &Gems) {
        self.interrupt();
        self.animations.jump(AnimationKind::Jump, gems.state);
        self.mood = Mood::new(gems.state.score);
        self.shown_at_rest = false;
        self.preview = None;
    }

    fn advance(&mut self, seconds: f32, ui: &mut Ui) {
        self.tick_began_in_cascade = self.is_in_cascade();
        self.effects.advance(seconds);
        self.animations.advance(seconds, |tick| effects::play(tick, &mut self.effects, &mut self.mood, ui));
        let state = self.animations.current();
        let now = self.effects.now();
        // The cave waits for the cascade, so that its name does not cut another short.
        if !self.animations.is_busy() && self.mood.move_on(state.score, now) {
            effects::announce_stage(state, &mut self.effects, &mut self.mood, ui);
        }
        self.mood.follow(state.score, now);
    }

    fn is_busy(&self) -> bool {
        self.animations.is_busy()
    }

    fn shown_score(&self, _: &Gems) -> u64 {
        self.animations.current().score
    }
}

impl GemsView {
    pub(super) fn show_refused_swap(&mut self, swap: PartialSwap) {
        self.animations.pause(AnimationKind::RefusedSwap(swap), 2.0 * SWAP);
        self.shown_at_rest = false;
    }

    /// A cascade runs from the swap that sets it off until the board is at rest.
    fn is_in_cascade(&self) -> bool {
        let Some((animation, _)) = self.animations.playing() else { return false };
        !matches!(animation.kind, AnimationKind::RefusedSwap(_) | AnimationKind::Jump)
    }
}
