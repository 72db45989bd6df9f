//! macroquad's processor time for the scene in `benches/sprites.rs`.
//!
//! Only filling is timed. Its upload cannot be had apart from the driver's drawing, so leaving it out favours macroquad.

use std::time::Instant;

use macroquad::prelude::*;

#[macroquad::main("peers")]
async fn main() {
    let texture = Texture2D::from_rgba8(1, 1, &[255; 4]);
    for count in [2000_u32, 100_000] {
        let mut times = Vec::new();
        for frame in 0..41 {
            let began = Instant::now();
            for index in 0..count {
                let sized = DrawTextureParams { dest_size: Some(vec2(4.0, 4.0)), ..Default::default() };
                draw_texture_ex(&texture, ((index + frame) % 1024) as f32, (index / 1024 % 512) as f32, WHITE, sized);
            }
            times.push(began.elapsed());
            next_frame().await;
        }
        times.sort();
        println!(
            "macroquad, {count} sprites: {:.1} ns each to fill",
            times[times.len() / 2].as_nanos() as f64 / f64::from(count)
        );
    }
}
