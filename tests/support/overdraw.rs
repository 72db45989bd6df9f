//! How many pixels the renderer shades.

use clearing::internal::render::Renderer;
use glam::{UVec2, Vec2, uvec2};

/// The pixels on a screen of this size that the last frame shaded, each as often as it was.
pub fn shaded_pixels(renderer: &Renderer, size: UVec2) -> usize {
    let pixels_in = |[first, second, third, fourth]: [Vec2; 4]| {
        let min = first.min(second).min(third).min(fourth).as_uvec2();
        let max = first.max(second).max(third).max(fourth).ceil().as_uvec2().min(size);
        let pixels = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| uvec2(x, y).as_vec2() + 0.5));
        pixels
            .filter(|&pixel| is_inside(pixel, [first, second, third]) || is_inside(pixel, [second, third, fourth]))
            .count()
    };
    renderer.quads().map(pixels_in).sum()
}

fn is_inside(point: Vec2, [first, second, third]: [Vec2; 3]) -> bool {
    let area = (second - first).perp_dot(third - first);
    let edges = [(first, second), (second, third), (third, first)];
    area != 0.0 && edges.into_iter().all(|(from, to)| (to - from).perp_dot(point - from) * area >= 0.0)
}
