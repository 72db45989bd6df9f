//! How a scene that was painted by day looks in the evening.

use crate::scene::{Color, Paint, Theme, ThemeId};

const MOONLIGHT: Color = Color::hex(0xb9c3ee);
pub const MOON: Color = Color::hex(0xfff0c4);
const ZENITH: Color = Color::hex(0x0d1034);
/// What is left of the light along the horizon, and on the land.
const AFTERGLOW: Color = Color::hex(0xb0607c);
const TWILIGHT: Color = Color::hex(0x4c5c98);

/// For pictures that stand in the open.
pub fn tint(theme: &Theme) -> Color {
    if theme.id == ThemeId::Night { MOONLIGHT } else { Color::WHITE }
}

/// Dark overhead, with the last of its own colour at the horizon.
pub fn sky(by_day: Paint) -> Paint {
    by_day.top.lit_by(TWILIGHT).mix(ZENITH, 0.6).to(dimmed(by_day.bottom, AFTERGLOW))
}

pub fn land(by_day: Paint) -> Paint {
    dimmed(by_day.top, TWILIGHT).to(dimmed(by_day.bottom, TWILIGHT))
}

/// What is dark already loses less, or it would go black.
fn dimmed(color: Color, light: Color) -> Color {
    let [red, green, blue, _] = color.0;
    color.mix(color.lit_by(light), (f32::from(red.max(green).max(blue)) / 170.0).min(1.0))
}
