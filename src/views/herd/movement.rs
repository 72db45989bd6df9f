//! Where each animal is, and how it looks, part of the way through an animation.

use glam::FloatExt;

use super::animal::AnimalLook;
use super::animation::{AnimationKind, Animations, SQUASH, fall_seconds, is_in_removed_row};
use super::layout::{NEXT_ROW_Y, RowSpan};
use crate::rules::herd::{Animal, Change, Kind, State};
use crate::scene::Theme;
use crate::scene::tween::{Ease, Track, span};

pub struct PosedAnimal<'a> {
    /// As the playing animation found it or, if it is new, leaves it.
    pub animal: &'a Animal,
    pub place: RowSpan,
    pub look: AnimalLook,
    /// Whether the playing animation brings it onto the board.
    is_new: bool,
    /// As the playing animation leaves it, unless that takes it away.
    after: Option<&'a Animal>,
}

impl Animations {
    /// Every animal in the picture. `motion` is 0 to leave out shakes and flashes.
    pub fn poses(&self, motion: f32, theme: &'static Theme) -> impl Iterator<Item = PosedAnimal<'_>> {
        let before = &self.queue.shown;
        let after = self.queue.current();
        let present = before.board.animals.iter().map(|animal| PosedAnimal::present(animal, after));
        let arriving = after.board.animals.iter().filter(|animal| same_animal(animal, before).is_none());
        present.chain(arriving.map(PosedAnimal::arriving)).map(move |mut posed| {
            self.apply_playing_animation(&mut posed, motion, theme);
            if let Some(age) = self.seconds_since_landing(posed.animal.id) {
                posed.look.squash += 0.2 * motion * Track::SQUASH.at(age / SQUASH);
                posed.look.eyes_shut |= (0.0..SQUASH / 2.0).contains(&age);
            }
            posed.look.whiteness *= motion;
            posed.look.is_wanted = before.wants(posed.animal.kind);
            posed
        })
    }

    fn apply_playing_animation(&self, posed: &mut PosedAnimal, motion: f32, theme: &Theme) {
        let Some((animation, progress)) = self.queue.playing() else { return };
        let animal = posed.animal;
        match (animation.kind, posed.after) {
            (AnimationKind::Before(change), _) => posed.warn_of(change, progress, motion),
            (AnimationKind::Change(Change::Lost), _) => {
                posed.place.y += 0.14 * motion * Track::PULSE.at(progress);
                if animal.y + 1 == animation.after.ceiling() {
                    posed.look.tint = posed.look.tint.mix(theme.danger, 0.6 * Track::PULSE.at(progress));
                }
            }
            (AnimationKind::Change(Change::Slid(id)), Some(after)) if id == animal.id => {
                posed.place.x = self.released_at.unwrap_or(posed.place.x);
                let heading = (f32::from(after.x) - posed.place.x).clamp(-1.0, 1.0);
                posed.look.lean = 0.12 * heading * Track::PULSE.at(progress);
                posed.travel(Ease::OUT.at(progress));
            }
            (AnimationKind::Change(Change::Fell), Some(after)) if after.y < animal.y => {
                let fall_progress = (progress * animation.seconds / fall_seconds(animal.y - after.y)).min(1.0);
                posed.travel(fall_progress.powi(2));
            }
            (AnimationKind::Change(Change::Rose), _) if posed.is_new => {
                posed.place.y = NEXT_ROW_Y;
                posed.travel(Ease::IN_OUT.at(progress));
            }
            (AnimationKind::Change(Change::UsedSkill(skill)), _) => {
                // The large animal leads, and the board holds still at the end to be read.
                let progress = span(progress, 0.1, 0.75);
                posed.show_skill(skill, progress);
                let is_stretching = skill == Kind::Zebra && animal.kind == Kind::Zebra;
                let ease = if is_stretching { Ease::OVERSHOOT } else { Ease::OUT };
                posed.travel(ease.at(progress));
            }
            (kind, _) => {
                posed.grow_or_shrink(kind, progress);
                posed.travel(Ease::IN_OUT.at(progress));
            }
        }
    }
}

impl<'a> PosedAnimal<'a> {
    fn present(animal: &'a Animal, after: &'a State) -> Self {
        let after = same_animal(animal, after);
        Self { animal, place: animal.into(), look: AnimalLook::AT_REST, is_new: false, after }
    }

    fn arriving(animal: &'a Animal) -> Self {
        Self { animal, place: animal.into(), look: AnimalLook::AT_REST, is_new: true, after: Some(animal) }
    }

    /// Moves it this fraction of the way to where the animation leaves it.
    fn travel(&mut self, amount: f32) {
        let Some(end) = self.after.map(RowSpan::from) else { return };
        self.place.x = self.place.x.lerp(end.x, amount);
        self.place.y = self.place.y.lerp(end.y, amount);
        self.place.length = self.place.length.lerp(end.length, amount);
    }

    fn warn_of(&mut self, change: Change, progress: f32, motion: f32) {
        if change == Change::UsedSkill(self.animal.kind) {
            self.look.squash = 0.22 * Ease::OUT.at(progress);
            self.look.whiteness = 0.2 * progress;
            self.look.eyes_shut = true;
        } else if is_in_removed_row(self.animal, change) {
            self.place.x += 0.09 * motion * Track::SHAKE.at(progress);
            self.look.whiteness = 0.5 * Ease::IN.at(progress);
        }
    }

    fn grow_or_shrink(&mut self, kind: AnimationKind, progress: f32) {
        if self.after.is_none() {
            self.look.zoom = 1.0 - Ease::IN.at(progress);
            self.look.whiteness = if kind == AnimationKind::Jump { 0.0 } else { 0.5 + 0.4 * progress };
        } else if self.is_new {
            self.look.zoom = Ease::OUT.at(progress);
        } else if let AnimationKind::Change(change) = kind
            && is_in_removed_row(self.animal, change)
        {
            // A buffalo outlasts its row, one cell shorter.
            self.look.whiteness = 0.5 * (1.0 - progress);
        }
    }

    fn show_skill(&mut self, skill: Kind, progress: f32) {
        if self.animal.kind == skill && !self.is_new {
            self.look.squash = 0.22 * (1.0 - Ease::OVERSHOOT.at(span(progress, 0.0, 0.5)));
            self.look.whiteness = 0.2 * (1.0 - progress);
        }
        let pulse = Track::PULSE.at(progress);
        let is_changed = self.is_new || self.after != Some(self.animal);
        match (skill, self.animal.kind) {
            (Kind::Ostrich, Kind::Ostrich) => self.look.lean = 0.35 * self.heading() * pulse,
            (Kind::Ostrich, Kind::Egg) if self.is_new => self.look.zoom = Ease::OVERSHOOT.at(span(progress, 0.35, 1.0)),
            (Kind::Elephant, Kind::Elephant) if is_changed => self.look.zoom = 1.0 + 0.3 * pulse,
            (Kind::Deer, Kind::Deer) if is_changed => {
                self.place.y += 1.2 * pulse;
                if self.is_new {
                    self.place.x -= 0.6;
                    self.look.zoom = Ease::OUT.at(progress);
                }
            }
            (Kind::Lion, Kind::Lion) => self.look.lean = 0.25 * self.heading() * pulse,
            (Kind::Lion, _) if self.after.is_none() => {
                self.look.zoom = 1.0 - Ease::IN.at(progress);
                self.look.eyes_shut = true;
            }
            (Kind::Bear, Kind::Bear) => self.look.zoom = 1.0 + 0.22 * pulse,
            (Kind::Bear, Kind::Buffalo) => self.look.whiteness = 0.8 * pulse,
            _ => {}
        }
    }

    /// Which way its middle is going: -1 for left, 1 for right, and 0 if it stays.
    fn heading(&self) -> f32 {
        let Some(end) = self.after.map(RowSpan::from) else { return 0.0 };
        let half_cells = 2.0 * (end.x - self.place.x) + end.length - self.place.length;
        half_cells.clamp(-1.0, 1.0)
    }
}

/// Ids start again in each game and after an undo, so a jump can find another kind under the same one.
fn same_animal<'a>(animal: &Animal, state: &'a State) -> Option<&'a Animal> {
    state.board.get(animal.id).filter(|other| other.kind == animal.kind)
}
