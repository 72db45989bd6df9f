//! What real frames cost at 1280x720, in the core and on the GPU, and whether an hour of them leaks.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use clearing::internal::bots::Strength;
use clearing::internal::play::record::Record;
use clearing::internal::render::Offscreen;
use clearing::internal::scene::StateBuffer;

use crate::allocations::{COUNT, LIVE_BYTES};
use crate::median;
use crate::support::overdraw::shaded_pixels;
use crate::support::{Player, game};

const MODES: [(&str, &str); 5] =
    [("herd", "classic"), ("blocks", "zen"), ("gems", "zen"), ("trio", "peak"), ("hex", "wide")];
const FRAME: Duration = Duration::from_micros(16_667);

fn line(name: &str, mode: &str, turns: usize) -> Vec<String> {
    clearing::internal::games::autoplay(Record::dealt(name, Some(mode), 3), Strength::QUICK, turns)
        .unwrap()
        .record()
        .moves
}

/// Makes a move by hand, and gives `each` the frames that follow, with their time and allocations.
fn play(player: &mut Player, written: &str, mut each: impl FnMut(&mut StateBuffer, Duration, usize)) {
    player.core.describe_tree(true);
    player.wait(0.001);
    player.perform(written);
    player.core.describe_tree(false);
    // In Blocks only a drop ends a turn, and in Gems a cascade can be long.
    let frames = match written.split(' ').next() {
        Some("swap") => 420,
        Some("slide" | "skill") => 150,
        Some("drop" | "take" | "place") => 50,
        _ => 3,
    };
    for _ in 0..frames {
        player.now.elapsed += FRAME;
        let (allocated, began) = (COUNT.load(Relaxed), Instant::now());
        player.core.tick(player.now, []);
        let (time, allocations) = (began.elapsed(), COUNT.load(Relaxed) - allocated);
        each(player.core.buffer(), time, allocations);
        player.core.buffer().cues.clear();
    }
}

pub fn measure() {
    let open = || pollster::block_on(Offscreen::open()).unwrap();
    println!("Drawing with {}", open().renderer.gpu().adapter.get_info().name);
    for (name, mode) in MODES {
        let mut offscreen = open();
        let mut player = Player::new(game(name, mode, Some(3)));
        player.resize([1280, 720]);
        let (mut busiest, mut ticks) = (StateBuffer::default(), Vec::new());
        for written in line(name, mode, 60) {
            play(&mut player, &written, |buffer, time, allocations| {
                offscreen.renderer.take_patches(buffer);
                // This loads what the frame shows, without the time that drawing every frame would take.
                let mut encoder = offscreen.renderer.gpu().device.create_command_encoder(&Default::default());
                offscreen.renderer.upload(&buffer.sprites, &mut encoder);
                offscreen.renderer.gpu().queue.submit([encoder.finish()]);
                ticks.extend(buffer.wake_in.map(|_| (buffer.sprites.len(), time, allocations)));
                if buffer.sprites.len() > busiest.sprites.len() {
                    (busiest.size, busiest.sprites, busiest.backdrop) =
                        (buffer.size, buffer.sprites.clone(), buffer.backdrop.clone());
                }
            });
        }
        let draw = |_| {
            let began = Instant::now();
            offscreen.draw(&mut busiest).unwrap();
            began.elapsed()
        };
        let drawn = median((0..41).map(draw).collect());
        let overdraw = shaded_pixels(&offscreen.renderer, busiest.size) as f32 / busiest.size.element_product() as f32;
        let megabytes = 4 * offscreen.renderer.atlas_size().element_product() / 1_000_000;
        ticks.sort();
        let (sprites, _, allocations) = ticks[ticks.len() - 1];
        let tick = median(ticks.iter().rev().take(21).map(|(_, time, _)| *time).collect());
        let (allocating, frames) = (ticks.iter().filter(|(.., allocations)| *allocations > 0).count(), ticks.len());
        println!(
            "{name}: busiest frame {sprites} sprites, {allocations} allocations, tick {tick:.0?}, overdraw {overdraw:.2}, drawn in {drawn:.1?}; {allocating} of {frames} frames allocate; atlas {megabytes} MB"
        );
    }
}

pub fn measure_an_hour() {
    let lines = MODES.map(|(name, mode)| line(name, mode, 40));
    let (mut player, mut minutes) = (Player::new(Default::default()), 0);
    print!("heap in KB, after each ten minutes of play:");
    for ((name, mode), line) in MODES.iter().zip(&lines).cycle() {
        player.send(clearing::internal::app::Event::Launch(game(name, mode, Some(3))));
        player.wait(0.5);
        line.iter().for_each(|written| play(&mut player, written, |buffer, _, _| buffer.patches.clear()));
        if player.now.elapsed.as_secs() / 600 > minutes / 10 {
            minutes += 10;
            print!(" {}", LIVE_BYTES.load(Relaxed) / 1000);
        }
        if minutes == 60 {
            return println!();
        }
    }
}
