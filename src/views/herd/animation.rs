//! Turns the rules' events into animations, and moves them on.

use super::streak::Feat;
use super::{HerdView, effects, goal_effects};
use crate::rules::Rules;
use crate::rules::herd::{Animal, Change, Event, HEIGHT, Herd, Id, State, WIDTH, ZEN_RELIEF};
use crate::ui::Ui;
use crate::views::common::animation_queue::{AnimationQueue, AnimationTick};
use crate::views::common::callout::Celebration;
use crate::views::{Animate, HandleInput};

/// Seconds that a fall of one row takes. A longer one accelerates.
const SHORT_FALL: f32 = 0.14;
/// Seconds that no ordinary animation exceeds.
const LONGEST: f32 = 0.3;
/// Seconds that a skill winds up for, and then acts for.
const WINDING_UP: f32 = 0.45;
const ACTING: f32 = 0.65;
/// Seconds that a freed buffalo gallops for.
const CHARGING: f32 = 0.8;
/// Seconds that an animal is squashed for when it lands.
pub const SQUASH: f32 = 0.22;

#[derive(Clone, Copy, PartialEq)]
pub enum AnimationKind {
    /// The warning before a change: rows shake, or a skill's animals crouch.
    Before(Change),
    Change(Change),
    /// The pen darkens before a superb clear.
    Hush,
    /// It takes no time, and comes just before its clear.
    Cheer(Feat),
    /// A wanted buffalo has left. It comes just after that clear.
    Freed(Animal),
    Jump,
}

pub type Tick<'a> = AnimationTick<'a, AnimationKind, State>;

struct Landing {
    id: Id,
    /// Seconds since the animal landed. It is negative while it still falls.
    age: f32,
}

/// What the animals on a board are doing, in a game or in the editor.
pub struct Animations {
    pub queue: AnimationQueue<AnimationKind, State>,
    /// The column where a held animal was let go, so that it slides on from there.
    pub released_at: Option<f32>,
    landings: Vec<Landing>,
    /// The last animation to end was a hush.
    is_hushed: bool,
}

impl Animations {
    pub fn new(state: &State) -> Self {
        Self {
            queue: AnimationQueue::new(state.clone()),
            released_at: None,
            landings: Vec::with_capacity(2 * usize::from(WIDTH * HEIGHT)),
            is_hushed: false,
        }
    }

    /// A landing goes on after the queue has emptied.
    pub fn is_moving(&self) -> bool {
        self.queue.is_busy() || !self.landings.is_empty()
    }

    pub fn seconds_since_landing(&self, id: Id) -> Option<f32> {
        self.landings.iter().rfind(|landing| landing.id == id).map(|landing| landing.age)
    }

    /// `feat` is for a clear.
    pub fn push(&mut self, Event { change, after }: Event, feat: Option<Feat>) {
        if feat.is_some_and(|feat| feat.celebration() == Celebration::Superb) {
            self.queue.pause(AnimationKind::Hush, LONGEST);
        }
        match change {
            Change::Cleared { .. } | Change::RanOff => self.queue.pause(AnimationKind::Before(change), LONGEST),
            Change::UsedSkill(_) => self.queue.pause(AnimationKind::Before(change), WINDING_UP),
            _ => {}
        }
        if let Some(feat) = feat {
            self.queue.pause(AnimationKind::Cheer(feat), 0.0);
        }
        let seconds = match change {
            Change::Slid(_) if self.released_at.is_some() => 0.08,
            Change::Fell => falls(self.queue.last(), &after).map(|(_, seconds)| seconds).fold(0.0, f32::max),
            Change::Thawed => 0.0,
            Change::UsedSkill(_) => ACTING,
            Change::Lost => LONGEST,
            _ => 0.2,
        };
        let freed = goal_effects::freed_buffalo(self.queue.last(), &after);
        self.queue.push(AnimationKind::Change(change), after, seconds);
        if let Some(buffalo) = freed {
            self.queue.pause(AnimationKind::Freed(buffalo), CHARGING);
        }
    }

    /// From 0 to 1, as the pen darkens before a superb clear.
    pub fn hush(&self) -> f32 {
        let Some((animation, progress)) = self.queue.playing() else { return 0.0 };
        match animation.kind {
            AnimationKind::Hush => progress,
            AnimationKind::Before(_) if self.is_hushed => 1.0,
            _ => 0.0,
        }
    }

    pub fn jump_to(&mut self, state: State) {
        self.released_at = None;
        self.landings.clear();
        self.queue.jump(AnimationKind::Jump, state);
    }

    pub fn advance(&mut self, seconds: f32, mut on_tick: impl FnMut(&Tick)) {
        for landing in &mut self.landings {
            landing.age += seconds * self.queue.speed();
        }
        self.landings.retain(|landing| landing.age < SQUASH);
        self.queue.advance(seconds, |tick| {
            if tick.begins() && tick.animation.kind == AnimationKind::Change(Change::Fell) {
                for (animal, seconds) in falls(tick.before, &tick.animation.after) {
                    self.landings.push(Landing { id: animal.id, age: tick.elapsed() - seconds });
                }
            }
            if tick.ends() {
                self.released_at = None;
                self.is_hushed = tick.animation.kind == AnimationKind::Hush;
            }
            on_tick(tick);
        });
    }
}

impl Animate for HerdView {
    fn show(&mut self, event: Event, herd: &Herd, _: &mut Ui) {
        let feat = self.streak.count(&event, herd.turns());
        self.animations.push(event, feat);
        self.shown_at_rest = false;
    }

    fn jump_to(&mut self, herd: &Herd) {
        self.interrupt();
        self.streak.jump_to(herd.turns());
        self.animations.jump_to(herd.state().clone());
        self.shown_at_rest = false;
    }

    fn advance(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        self.runners.forget_ended(self.effects.now());
        self.cheer.advance_to(self.effects.now());
        self.animations
            .advance(seconds, |tick| effects::play(tick, &mut self.effects, &mut self.runners, &mut self.cheer, ui));
        if let Some(held) = &mut self.input.held {
            held.advance(seconds);
        }
    }

    fn is_busy(&self) -> bool {
        self.animations.queue.is_busy()
    }

    fn shown_score(&self, _: &Herd) -> u64 {
        self.animations.queue.current().score
    }
}

/// Whether `animal` is in a row that `change` takes away.
pub fn is_in_removed_row(animal: &Animal, change: Change) -> bool {
    match change {
        Change::Cleared { rows, .. } => rows >> animal.y & 1 == 1,
        Change::RanOff => animal.y < ZEN_RELIEF,
        _ => false,
    }
}

pub fn fall_seconds(rows: u8) -> f32 {
    (SHORT_FALL * f32::from(rows).sqrt()).min(LONGEST)
}

/// Each animal that falls between two states, as it lands, and the seconds that it takes.
pub fn falls<'a>(before: &'a State, after: &'a State) -> impl Iterator<Item = (&'a Animal, f32)> {
    after.board.animals.iter().filter_map(|to| {
        let from = before.board.get(to.id)?;
        if from.y > to.y { Some((to, fall_seconds(from.y - to.y))) } else { None }
    })
}
