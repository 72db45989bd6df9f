//! Plays a move's events one after another, and says where each animal is meanwhile.

use std::collections::VecDeque;

use glam::FloatExt;

use super::animals::Pose;
use super::pen::{Span, WAITING_ROW};
use crate::rules::herd::{Animal, Change, Event, HEIGHT, Id, Kind, Table};
use crate::scene::tween::{Ease, Track, span};
use crate::ui::theme::DANGER;

/// A fall of one row takes this long, and a longer one accelerates.
const SHORT_FALL: f32 = 0.14;
const LONGEST_STEP: f32 = 0.3;
const SQUASH_SECONDS: f32 = 0.22;
const HURRY: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// The warning before a change: rows shake, or a skill's animals gather themselves.
    Before(Change),
    During(Change),
    /// Everything glides to another position.
    Jump,
}

pub struct Beat {
    pub motion: Motion,
    pub after: Table,
}

pub enum Moment<'a> {
    Began(&'a Table, &'a Beat),
    Ended(&'a Table, &'a Beat),
}

pub struct Timeline {
    /// The table as the current beat found it.
    pub shown: Table,
    beats: VecDeque<Beat>,
    /// Seconds into the current beat, once it has begun.
    elapsed: Option<f32>,
    hurried: bool,
    /// Where a dragged animal was let go, so that it slides on from there.
    released_at: Option<f32>,
    /// Seconds since each animal landed; negative while it still falls.
    landings: Vec<(Id, f32)>,
}

impl Timeline {
    pub fn new(table: &Table) -> Self {
        let (beats, landings) = Default::default();
        Self { shown: table.clone(), beats, elapsed: None, hurried: false, released_at: None, landings }
    }

    pub fn is_busy(&self) -> bool {
        !self.beats.is_empty()
    }

    pub fn is_moving(&self) -> bool {
        self.is_busy() || !self.landings.is_empty()
    }

    pub fn hurry(&mut self) {
        self.hurried = self.is_busy();
    }

    pub fn release_at(&mut self, x: f32) {
        self.released_at = Some(x);
    }

    /// The table that the panels should show: a beat's results count from its start.
    pub fn current(&self) -> &Table {
        self.beats.front().map_or(&self.shown, |beat| &beat.after)
    }

    pub fn push(&mut self, Event { change, after }: Event) {
        if matches!(change, Change::Cleared { .. } | Change::UsedSkill(_) | Change::RanOff) {
            let after = self.beats.back().map_or(&self.shown, |beat| &beat.after).clone();
            self.beats.push_back(Beat { motion: Motion::Before(change), after });
        }
        self.beats.push_back(Beat { motion: Motion::During(change), after });
    }

    pub fn jump_to(&mut self, table: &Table) {
        *self = Self::new(self.current());
        self.beats.push_back(Beat { motion: Motion::Jump, after: table.clone() });
    }

    pub fn advance(&mut self, seconds: f32, mut tell: impl FnMut(Moment)) {
        let mut left = seconds * if self.hurried { HURRY } else { 1.0 };
        self.landings.retain_mut(|(_, age)| {
            *age += left;
            *age < SQUASH_SECONDS
        });
        while let Some(beat) = self.beats.front() {
            if self.elapsed.is_none() {
                tell(Moment::Began(&self.shown, beat));
                if beat.motion == Motion::During(Change::Fell) {
                    self.landings.extend(falls(&self.shown, beat).map(|(animal, seconds)| (animal.id, left - seconds)));
                }
            }
            let (elapsed, seconds) = (self.elapsed.unwrap_or(0.0) + left, self.seconds_of(beat));
            if elapsed < seconds {
                self.elapsed = Some(elapsed);
                return;
            }
            tell(Moment::Ended(&self.shown, beat));
            (left, self.elapsed, self.released_at) = (elapsed - seconds, None, None);
            self.shown = self.beats.pop_front().map(|beat| beat.after).unwrap_or_default();
        }
        self.hurried = false;
    }

    fn seconds_of(&self, beat: &Beat) -> f32 {
        match beat.motion {
            Motion::During(Change::Slid(_)) if self.released_at.is_some() => 0.08,
            Motion::During(Change::Fell) => falls(&self.shown, beat).map(|(_, seconds)| seconds).fold(0.0, f32::max),
            Motion::During(Change::Thawed) => 0.0,
            Motion::During(Change::UsedSkill(_) | Change::Lost) | Motion::Before(_) => LONGEST_STEP,
            Motion::During(_) | Motion::Jump => 0.2,
        }
    }

    /// The beat under way, and how far it has got.
    pub fn beat(&self) -> Option<(&Beat, f32)> {
        self.beats.front().map(|beat| (beat, self.elapsed.unwrap_or(0.0) / self.seconds_of(beat).max(0.001)))
    }

    /// Every animal in the picture, where it is now. `motion` is 0 to leave out shakes and flashes.
    pub fn figures(&self, motion: f32) -> impl Iterator<Item = (&Animal, Span, Pose)> {
        let (before, after) = (&self.shown.board, &self.current().board);
        let known = before.animals.iter().map(|animal| (animal, Some(animal), same_animal(animal, self.current())));
        let arrivals = after.animals.iter().filter(|animal| same_animal(animal, &self.shown).is_none());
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
        let Some((beat, progress)) = self.beat() else { return (place, pose) };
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
                travel = (progress * self.seconds_of(beat) / fall_seconds(animal.y - to.y)).min(1.0).powi(2);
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
fn same_animal<'a>(animal: &Animal, table: &'a Table) -> Option<&'a Animal> {
    table.board.get(animal.id).filter(|other| other.kind == animal.kind)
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

/// Each animal that falls in `beat`, where it lands, and after how long.
pub fn falls<'a>(before: &'a Table, beat: &'a Beat) -> impl Iterator<Item = (&'a Animal, f32)> {
    beat.after.board.animals.iter().filter_map(|to| {
        let rows = before.board.get(to.id)?.y.checked_sub(to.y).filter(|rows| *rows > 0)?;
        Some((to, fall_seconds(rows)))
    })
}
