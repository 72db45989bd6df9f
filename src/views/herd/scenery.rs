//! The savanna round the pen, and what drifts through the air.

use glam::vec2;

use super::layout::Layout;
use super::palette::{WeatherColors, palette};
use crate::scene::{Canvas, Rect, atlas as art};
use crate::ui::{Regions, Ui};
use crate::views::common::{landscape, scatter};

pub fn draw(layout: &Layout, regions: &Regions, weather: &WeatherColors, canvas: &mut Canvas) {
    let horizon =
        if regions.wide { landscape::natural_horizon(canvas.screen()) } else { layout.sky().max.y - 0.2 * layout.cell };
    landscape::draw(canvas, &weather.light, horizon);
}

/// Flakes drifting over the whole screen. They fade as idle animation stops.
pub fn draw_snow(weather: &WeatherColors, ui: &mut Ui) {
    let opacity = weather.snow * ui.idle_motion();
    if opacity <= 0.0 {
        return;
    }
    ui.canvas.animate();
    let screen = ui.canvas.screen().inset(-12.0);
    let color = palette(ui.theme()).snow.faded(0.85 * opacity);
    for flake in 0..64 {
        let [across, start, nearness] = scatter(flake).map(f64::from);
        let fallen = start + ui.clock.now * (0.07 + 0.09 * nearness);
        let sway = (fallen * 14.0 + across * 40.0).sin() as f32;
        let center = screen.at(across as f32, fallen.fract() as f32) + vec2(12.0 * sway, 0.0);
        let rect = Rect::square(center, 7.0 + 11.0 * nearness as f32);
        ui.canvas.shape(art::ICONS_SNOWFLAKE, rect, color).turned(sway);
    }
}
