//! Processor time to fill and upload a sprite. `benches/peers` draws the same scene.

use std::time::Instant;

use clearing::internal::render::Offscreen;
use clearing::internal::scene::{Canvas, Rect, atlas};

pub fn measure() {
    let (mut offscreen, mut canvas) = (pollster::block_on(Offscreen::open()).unwrap(), Canvas::default());
    for count in [2000_u32, 100_000] {
        let frame = |frame: u32| {
            let mut encoder = offscreen.renderer.gpu().device.create_command_encoder(&Default::default());
            let began = Instant::now();
            canvas.begin(glam::uvec2(1280, 720), 1.0);
            for index in 0..count {
                canvas.picture(
                    atlas::GEMS_A,
                    Rect::new(((index + frame) % 1024) as f32, (index / 1024 % 512) as f32, 4.0, 4.0),
                );
            }
            let filled = began.elapsed();
            offscreen.renderer.upload(&canvas.buffer.sprites, &mut encoder);
            let taken = began.elapsed();
            let gpu = offscreen.renderer.gpu();
            gpu.queue.submit([encoder.finish()]);
            gpu.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
            (filled, taken)
        };
        let (filled, taken) = (0..200).map(frame).unzip();
        let [filled, taken] = [filled, taken].map(|times| crate::median(times).as_nanos() as f64 / f64::from(count));
        println!("clearing, {count} sprites: {taken:.1} ns each, of which {filled:.1} ns to fill");
    }
}
