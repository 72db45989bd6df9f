//! Gems' shorthand: `push X Y DIRECTION` is a swap with a neighbour.

use super::line::Line;

const DIRECTIONS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

pub fn shorten(line: Line) -> Line {
    let ("swap", &[x, y, to_x, to_y]) = line.parts() else { return line };
    let offset = [to_x.wrapping_sub(x), to_y.wrapping_sub(y)];
    match DIRECTIONS.iter().position(|direction| *direction == offset) {
        Some(direction) => Line::new("push", &[x, y, direction as i32]),
        None => line,
    }
}

pub fn expand(line: &Line) -> Option<String> {
    let ("push", &[x, y, direction]) = line.parts() else { return Some(line.to_string()) };
    let [right, up] = *DIRECTIONS.get(usize::try_from(direction).ok()?)?;
    Some(format!("swap {x} {y} {} {}", x.checked_add(right)?, y.checked_add(up)?))
}
