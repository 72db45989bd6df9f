//! Which control is hovered, pressed or focused.
//!
//! Drawing a control lists it here. Input is matched against the list from the last picture, so that nothing acts
//! unseen, and the control learns the outcome when it is next drawn.

use glam::Vec2;

use super::{Command, Phase, Pointer};
use crate::scene::Rect;

/// A control's message key, and an index for one of several alike.
pub type Id = (&'static str, usize);

#[derive(Clone, Copy)]
pub struct Target {
    pub id: Id,
    pub rect: Rect,
    pub shortcut: Option<Command>,
    /// Has the focus until the player moves it.
    pub preferred: bool,
    /// Takes drags and the left and right keys, instead of presses.
    pub slides: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Pressed,
    DraggedTo(f32),
    Nudged(i8),
}

#[derive(Clone, Copy, Default)]
pub struct State {
    pub hovered: bool,
    pub held: bool,
    pub focused: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Default)]
pub struct Controls {
    targets: Vec<Target>,
    hover: Option<Vec2>,
    held: Option<Id>,
    focus: Option<Id>,
    /// The focus, or what stands in for it, as of the last picture.
    focused: Option<Id>,
    outcome: Option<(Id, Outcome)>,
    /// Set while drawing what lies under a sheet or is only being watched.
    pub inert: bool,
    /// Set where the arrows and Enter belong to a game, which leaves buttons only their shortcuts.
    pub shortcuts_only: bool,
}

impl Controls {
    pub fn begin(&mut self) {
        self.targets.clear();
        self.shortcuts_only = false;
    }

    /// Returns whether the focus has moved, so that the picture is out of date.
    pub fn end(&mut self) -> bool {
        self.outcome = None;
        let chosen = self.focus.and_then(|id| self.find(id));
        let fallback = self.targets.iter().min_by_key(|target| (!target.preferred, target.id.0 == "close")).copied();
        let focused = chosen.or(fallback).filter(|_| !self.shortcuts_only).map(|target| target.id);
        std::mem::replace(&mut self.focused, focused) != focused
    }

    /// Forgets the screen that has gone, and takes up the focus that the new one had. Returns the old one's.
    pub fn change_screen(&mut self, focus: Option<Id>) -> Option<Id> {
        self.targets.clear();
        (self.held, self.focused, self.outcome) = (None, None, None);
        std::mem::replace(&mut self.focus, focus)
    }

    pub fn has_outcome(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn add(&mut self, target: Target) -> State {
        if self.inert {
            return State::default();
        }
        self.targets.push(target);
        let hovered = self.hover.is_some_and(|at| target.rect.contains(at));
        State {
            hovered,
            held: self.held == Some(target.id) && (hovered || target.slides),
            focused: self.focused == Some(target.id),
            outcome: self.outcome.take_if(|(id, _)| *id == target.id).map(|(_, outcome)| outcome),
        }
    }

    /// Returns whether a control took it.
    pub fn pointer(&mut self, pointer: &Pointer) -> bool {
        let gone = pointer.phase == Phase::Cancel || (pointer.phase == Phase::Up && pointer.finger.is_some());
        self.hover = (!gone).then_some(pointer.at);
        if pointer.phase == Phase::Down {
            self.held = self.targets.iter().rfind(|target| target.rect.contains(pointer.at)).map(|target| target.id);
        }
        let Some(id) = self.held else { return false };
        match (self.find(id), pointer.phase) {
            (_, Phase::Cancel) | (None, _) => {}
            (Some(target), _) if target.slides => self.outcome = Some((id, Outcome::DraggedTo(pointer.at.x))),
            (Some(target), Phase::Up) if target.rect.contains(pointer.at) => {
                self.outcome = Some((id, Outcome::Pressed))
            }
            _ => {}
        }
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.held = None;
        }
        true
    }

    /// Returns whether a control took it.
    pub fn command(&mut self, command: Command) -> bool {
        if let Some(target) = self.targets.iter().rfind(|target| target.shortcut == Some(command)) {
            self.outcome = Some((target.id, Outcome::Pressed));
            return true;
        }
        let Some(from) = self.focused.and_then(|id| self.find(id)) else { return false };
        match command {
            Command::Confirm => self.outcome = Some((from.id, Outcome::Pressed)),
            Command::Left if from.slides => self.outcome = Some((from.id, Outcome::Nudged(-1))),
            Command::Right if from.slides => self.outcome = Some((from.id, Outcome::Nudged(1))),
            Command::Left => self.focused = self.toward(from, Vec2::NEG_X),
            Command::Right => self.focused = self.toward(from, Vec2::X),
            Command::Up => self.focused = self.toward(from, Vec2::NEG_Y),
            Command::Down => self.focused = self.toward(from, Vec2::Y),
            Command::Next => self.focused = self.in_order(from, 1),
            Command::Previous => self.focused = self.in_order(from, self.targets.len() - 1),
            _ => return false,
        }
        self.focus = self.focused;
        true
    }

    fn find(&self, id: Id) -> Option<Target> {
        self.targets.iter().find(|target| target.id == id).copied()
    }

    fn in_order(&self, from: Target, steps: usize) -> Option<Id> {
        let index = self.targets.iter().position(|target| target.id == from.id)?;
        Some(self.targets[(index + steps) % self.targets.len()].id)
    }

    fn toward(&self, from: Target, direction: Vec2) -> Option<Id> {
        let others = self.targets.iter().map(|target| (target.id, target.rect));
        nearest_toward(from.rect.center(), direction, others).or(Some(from.id))
    }
}

/// The nearest of the things that lie wholly beyond `start`, favouring those in line with it.
pub fn nearest_toward<T>(start: Vec2, direction: Vec2, things: impl Iterator<Item = (T, Rect)>) -> Option<T> {
    let cost = |(thing, rect): (T, Rect)| {
        let offset = start.clamp(rect.min, rect.max) - start;
        let ahead = offset.dot(direction);
        (ahead > 1.0).then(|| ((ahead + 3.0 * offset.perp_dot(direction).abs()) as u32, thing))
    };
    things.filter_map(cost).min_by_key(|(cost, _)| *cost).map(|(_, thing)| thing)
}
