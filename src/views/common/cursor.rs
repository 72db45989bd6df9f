//! Moving the keyboard's cursor among things that are not on a square grid.

use glam::{I8Vec2, Vec2};

use crate::scene::Rect;
use crate::ui::{Command, nearest_toward};

/// Where a key takes the cursor among things at these points: an arrow to the nearest that way, and Tab to the next.
pub fn stepped<T: Copy + PartialEq>(from: T, command: Command, things: impl Iterator<Item = (T, Vec2)> + Clone) -> T {
    let Some((index, (_, start))) = things.clone().enumerate().find(|(_, (thing, _))| *thing == from) else {
        return from;
    };
    let next = match command.direction() {
        Some(way) => {
            let places = things.map(|(thing, at)| (thing, Rect::square(at, 0.0)));
            nearest_toward(start, I8Vec2::from(way).as_vec2(), places)
        }
        None => {
            let steps = if command == Command::Next { 1 } else { things.clone().count() - 1 };
            things.cycle().nth(index + steps).map(|(thing, _)| thing)
        }
    };
    next.unwrap_or(from)
}
