//! Turns a move's events into beats, and says where each animal is meanwhile.

use glam::FloatExt;

use super::animals::Pose;
use super::pen::{Span, WAITING_ROW};
use crate::rules::herd::{Animal, Change, Event, HEIGHT, Id, Kind, State, WIDTH};
use crate::scene::tween::{Ease, Track, span};
use crate::ui::theme::DANGER;
use crate::views::animation_queue::{self, AnimationQueue};

/// A fall of one row takes this long, and a longer one accelerates.
const SHORT_FALL: f32 = 0.14;
const LONGEST_STEP: f32 = 0.3;
const SQUASH_SECONDS: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// The warning before a change: rows shake, or a skill's animals gather themselves.
    Before(Change),
    During(Change),
    /// Everything glides to another position.
    Jump,
}

pub type Beat = animation_queue::Beat<Motion, State>;
pub type Moment<'a> = animation_queue::Moment<'a, Motion, State>;

pub struct Timeline {
    pub reel: AnimationQueue<Motion, State>,
    /// Where a dragged animal was let go, so that it slides on from there.
    released_at: Option<f32>,
    /// Seconds since each animal landed; negative while it still falls.
    landings: Vec<(Id, f32)>,
}

impl Timeline {
    pub fn new(state: &State) -> Self {
        Self {
            reel: AnimationQueue::new(state.clone()),
            released_at: None,
            landings: Vec::with_capacity(2 * usize::from(WIDTH * HEIGHT)),
        }
    }

    pub fn is_moving(&self) -> bool {
        self.reel.is_busy() || !self.landings.is_empty()
    }

    pub fn release_at(&mut self, x: f32) {
        self.released_at = Some(x);
    }

    pub fn push(&mut self, Event { change, after }: Event) {
        if matches!(change, Change::Cleared { .. } | Change::UsedSkill(_) | Change::RanOff) {
            self.reel.pause(Motion::Before(change), LONGEST_STEP);
        }
        let seconds = match change {
            Change::Slid(_) if self.released_at.is_some() => 0.08,
            Change::Fell => falls(self.reel.last(), &after).map(|(_, seconds)| seconds).fold(0.0, f32::max),
            Change::Thawed => 0.0,
            Change::UsedSkill(_) | Change::Lost => LONGEST_STEP,
            _ => 0.2,
        };
        self.reel.push(Motion::During(change), after, seconds);
    }

    pub fn jump_to(&mut self, state: &State) {
        self.released_at = None;
        self.landings.clear();
        self.reel.jump(Motion::Jump, state.clone());
    }

    pub fn advance(&mut self, seconds: f32, mut tell: impl FnMut(&Moment)) {
        self.landings.retain_mut(|(_, age)| {
            *age += seconds * self.reel.pace();
            *age < SQUASH_SECONDS
        });
        self.reel.advance(seconds, |moment| {
            if moment.begins() && moment.beat.motion == Motion::During(Change::Fell) {
                let falling = falls(moment.before, &moment.beat.after);
                self.landings.extend(falling.map(|(animal, seconds)| (animal.id, moment.elapsed() - seconds)));
            }
            self.released_at.take_if(|_| moment.ends());
            tell(moment);
        });
    }

    /// Every animal in the picture, where it is now. `motion` is 0 to leave out shakes and flashes.
    pub fn figures(&self, motion: f32) -> impl Iterator<Item = (&Animal, Span, Pose)> {
        let (before, after) = (&self.reel.shown.board, &self.reel.current().board);
        let known =
            before.animals.iter().map(|animal| (animal, Some(animal), same_animal(animal, self.reel.current())));
        let arrivals = after.animals.iter().filter(|animal| same_animal(animal, &self.reel.shown).is_none());
        known.chain(arrivals.map(|animal| (animal, None, Some(animal)))).map(move |(animal, from, to)| {
            let (place, mut pose) = self.place(animal, from, to, motion);
            if let Some((_, age)) = self.landings.iter().rfind(|(id, _)| *id == animal.id) {
                pose.squash += 0.2 * motion * Track::SQUASH.at(age / SQUASH_SECONDS);
                pose.eyes_shut |= (0.0..SQUASH_SECONDS / 2.0).contains(age);
            }
            (animal, place, Pose { whiteness: pose.whiteness * motion, ..pose })
        })
    }

    fn place(&self, animal: &Animal, from: Option<&Animal>, to: Option<&Animal>, motion: f32) -> (Span, Pose) {
        let (mut place, mut pose) = (Span::from(animal), Pose::default());
        let Some((beat, progress)) = self.reel.beat() else { return (place, pose) };
        let mut travel = Ease::IN_OUT.at(progress);
        match (beat.motion, from, to) {
            (Motion::Before(Change::UsedSkill(kind)), ..) if animal.kind == kind => {
                pose.squash = 0.22 * Ease::OUT.at(progress);
                (pose.whiteness, pose.eyes_shut) = (0.45 * progress, true);
            }
            (Motion::Before(change), ..) if leaves(change, animal) => {
                place.x += 0.09 * motion * Track::SHAKE.at(progress);
                pose.whiteness = 0.5 * Ease::IN.at(progress);
            }
            (Motion::During(Change::Lost), ..) => {
                place.y += 0.14 * motion * Track::PULSE.at(progress);
                if animal.y == HEIGHT - 1 {
                    pose.tint = pose.tint.mix(DANGER, 0.6 * Track::PULSE.at(progress));
                }
            }
            (Motion::During(Change::Slid(id)), _, Some(to)) if id == animal.id => {
                place.x = self.released_at.unwrap_or(place.x);
                travel = Ease::OUT.at(progress);
                pose.lean = 0.12 * (f32::from(to.x) - place.x).clamp(-1.0, 1.0) * Track::PULSE.at(progress);
            }
            (Motion::During(Change::Fell), _, Some(to)) if to.y < animal.y => {
                travel = (progress * beat.seconds / fall_seconds(animal.y - to.y)).min(1.0).powi(2);
            }
            (Motion::During(Change::Rose), None, _) => place.y = WAITING_ROW,
            (Motion::During(Change::UsedSkill(kind)), ..) => {
                travel = perform(kind, animal, [from, to], progress, &mut place, &mut pose)
            }
            (_, _, None) => {
                pose.zoom = 1.0 - Ease::IN.at(progress);
                pose.whiteness = if beat.motion == Motion::Jump { 0.0 } else { 0.5 + 0.4 * progress };
            }
            (_, None, _) => pose.zoom = Ease::OUT.at(progress),
            (Motion::During(change), ..) if leaves(change, animal) => pose.whiteness = 0.5 * (1.0 - progress),
            _ => {}
        }
        let end = to.map_or(place, Span::from);
        let [x, y, length] =
            [(place.x, end.x), (place.y, end.y), (place.length, end.length)].map(|(from, to)| from.lerp(to, travel));
        // A shake or a jolt has nowhere to travel to.
        let still = matches!(beat.motion, Motion::Before(_) | Motion::During(Change::Lost));
        (if still { place } else { Span { x, y, length } }, pose)
    }
}

/// Poses an animal during a skill, and returns how far it has gone to its new place.
fn perform(
    skill: Kind,
    animal: &Animal,
    [from, to]: [Option<&Animal>; 2],
    progress: f32,
    place: &mut Span,
    pose: &mut Pose,
) -> f32 {
    let swell = Track::PULSE.at(progress);
    if animal.kind == skill && from.is_some() {
        pose.squash = 0.22 * (1.0 - Ease::OVERSHOOT.at(span(progress, 0.0, 0.5)));
        pose.whiteness = 0.45 * (1.0 - progress);
    }
    let heading =
        to.map_or(0.0, |to| (2.0 * (f32::from(to.x) - place.x) + f32::from(to.length) - place.length).clamp(-1.0, 1.0));
    match (skill, animal.kind) {
        (Kind::Zebra, Kind::Zebra) => return Ease::OVERSHOOT.at(progress),
        (Kind::Ostrich, Kind::Ostrich) => pose.lean = 0.35 * heading * swell,
        (Kind::Ostrich, Kind::Egg) if from.is_none() => pose.zoom = Ease::OVERSHOOT.at(span(progress, 0.35, 1.0)),
        (Kind::Elephant, Kind::Elephant) if from != to => pose.zoom = 1.0 + 0.3 * swell,
        (Kind::Deer, Kind::Deer) if from != to => {
            place.y += 1.2 * swell;
            if from.is_none() {
                (place.x, pose.zoom) = (place.x - 0.6, Ease::OUT.at(progress));
            }
        }
        (Kind::Lion, Kind::Lion) => pose.lean = 0.25 * heading * swell,
        (Kind::Lion, _) if to.is_none() => (pose.zoom, pose.eyes_shut) = (1.0 - Ease::IN.at(progress), true),
        (Kind::Bear, Kind::Bear) => pose.zoom = 1.0 + 0.22 * swell,
        (Kind::Bear, Kind::Buffalo) => pose.whiteness = 0.8 * swell,
        _ => {}
    }
    Ease::OUT.at(progress)
}

/// Ids start again in each game and after an undo, so a jump can find another kind under the same one.
fn same_animal<'a>(animal: &Animal, state: &'a State) -> Option<&'a Animal> {
    state.board.get(animal.id).filter(|other| other.kind == animal.kind)
}

/// Whether `animal` is in a row that `change` takes away.
pub fn leaves(change: Change, animal: &Animal) -> bool {
    match change {
        Change::Cleared { rows, .. } => rows >> animal.y & 1 == 1,
        Change::RanOff => animal.y < crate::rules::herd::ZEN_RELIEF,
        _ => false,
    }
}

fn fall_seconds(rows: u8) -> f32 {
    (SHORT_FALL * f32::from(rows).sqrt()).min(LONGEST_STEP)
}

/// Each animal that falls between two tables, where it lands, and after how long.
pub fn falls<'a>(before: &'a State, after: &'a State) -> impl Iterator<Item = (&'a Animal, f32)> {
    after.board.animals.iter().filter_map(|to| {
        let rows = before.board.get(to.id)?.y.checked_sub(to.y).filter(|rows| *rows > 0)?;
        Some((to, fall_seconds(rows)))
    })
}
