//! The road through a chapter, and the stepping stones that lead up to it from the one before.

use glam::{FloatExt, Vec2, vec2};

use super::course::Plot;
use super::land::Land;
use crate::games::levels::CHAPTER_LENGTH;
use crate::scene::{Canvas, Color, Rect};
use crate::views::RoadColors;

/// Straight pieces between one stop and the next.
pub const SEGMENTS: usize = 8;
const POINTS: usize = (CHAPTER_LENGTH + 1) * SEGMENTS + 1;
const WIDTH: f32 = 24.0;
const STONES: u32 = 7;

pub fn points(plot: &Plot) -> [Vec2; POINTS] {
    std::array::from_fn(|point| plot.road(point as f32 / SEGMENTS as f32))
}

impl Land<'_> {
    /// The player has come as far as the level whose index is `reached`. Behind that the road is paved, and ahead it is a
    /// narrow, dotted track. That of the last chapter ends at its last level.
    pub fn draw_road(&mut self, reached: usize, track: RoadColors, is_last: bool) {
        let (plot, ground, paved) = (&self.plot, self.scene.ground, self.map_art.trail);
        let canvas = &mut *self.canvas;
        let stops = (reached + 1).saturating_sub(plot.chapter * CHAPTER_LENGTH);
        if let Some(below) = plot.below() {
            draw_stones(&below, plot.banner().at(0.5, 1.0), if stops > 0 { paved } else { track }, canvas);
        }
        let track = RoadColors { edge: track.edge.mix(ground.top, 0.2), surface: track.surface.mix(ground.top, 0.3) };
        let points = points(plot);
        let points = &points[..POINTS - if is_last { SEGMENTS } else { 0 }];
        let sight = canvas.screen().inset(-2.0 * WIDTH);
        let shade = canvas.theme.shade;
        // Layer by layer, so that no piece's edge lies over its neighbour.
        for layer in 0..4 {
            for (index, pair) in points.windows(2).enumerate().rev().filter(|(_, pair)| sight.contains(pair[0])) {
                let is_paved = index < stops * SEGMENTS;
                let (RoadColors { edge, surface }, width) =
                    if is_paved { (paved, WIDTH) } else { (track, 0.66 * WIDTH) };
                let mut stroke = |drop: f32, width: f32, color: Color| {
                    canvas.line(pair[0] + vec2(0.0, drop), pair[1] + vec2(0.0, drop), width, color);
                };
                match layer {
                    0 => stroke(3.0, width + 5.0, edge.mix(shade, 0.35)),
                    1 => stroke(0.0, width + 5.0, edge),
                    2 => stroke(0.0, width, surface),
                    _ if is_paved => {
                        let across = (pair[1] - pair[0]).normalize_or_zero().perp() * 0.36 * WIDTH;
                        canvas.line(pair[0] - across, pair[0] + across, 2.0, surface.mix(edge, 0.4));
                    }
                    _ => canvas.disc(pair[0], 1.8, edge),
                }
            }
        }
    }
}

fn draw_stones(below: &Plot, to: Vec2, RoadColors { edge, surface }: RoadColors, canvas: &mut Canvas) {
    let from = below.road((CHAPTER_LENGTH + 1) as f32);
    for stone in (1..=STONES).rev() {
        let along = stone as f32 / (STONES as f32 + 0.7);
        let center = vec2(from.x.lerp(to.x, along * along * (3.0 - 2.0 * along)), from.y.lerp(to.y, along));
        let place = Rect::around(center, vec2(32.0, 15.0));
        if place.inset(-8.0).overlaps(canvas.screen()) {
            canvas.panel(place.moved(0.0, 5.0), 8.0, edge.mix(canvas.theme.shade, 0.35));
            canvas.panel(place, 8.0, edge);
            canvas.panel(place.inset(2.0), 6.0, surface);
        }
    }
}
