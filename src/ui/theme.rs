//! The colours that every screen shares. Each text colour has a contrast of 4.5:1 or more on `PAPER` and `SAND`.

use crate::scene::{Color, Paint, TextStyle};

pub const INK: Color = Color::hex(0x2b2440);
pub const SOFT_INK: Color = Color::hex(0x685872);
pub const RUST: Color = Color::hex(0xad3617);
pub const PAPER: Color = Color::hex(0xfff8ec);
pub const SAND: Color = Color::hex(0xf6e6cb);
pub const EDGE: Color = Color::hex(0xd9b98f);
pub const ACCENT: Color = Color::hex(0xff7a59);
pub const GOLD: Color = Color::hex(0xffd15c);
pub const GREEN: Color = Color::hex(0x4fb06a);
pub const DANGER: Color = Color::hex(0xff4d5e);
pub const GILDING: Paint = Paint::hex(0xfff6d0, 0xffc23d);

pub fn ink(size: f32) -> TextStyle {
    TextStyle::new(size, INK)
}

pub fn soft(size: f32) -> TextStyle {
    TextStyle::new(size, SOFT_INK)
}

/// For words that stand on scenery or on a board.
pub fn shout(size: f32) -> TextStyle {
    TextStyle::new(size, GILDING).outlined(INK)
}
