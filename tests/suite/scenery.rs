//! A real GPU draws the scenery's texture, and a software one has it copied in. The picture must be the same.

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::GAMES;
use clearing::internal::render::{Gpu, Offscreen};
use wgpu::TextureUsages;

use crate::support::{PHONE, Player, game};

fn offscreen(usage: TextureUsages) -> Offscreen {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    pollster::block_on(Gpu::open_first(&instance, None, 0, |gpu| Offscreen::with_usage(gpu, usage))).unwrap()
}

#[test]
fn scenery_that_is_drawn_looks_as_scenery_that_is_copied() {
    let drawn = TextureUsages::RENDER_ATTACHMENT;
    let mut renderers = [drawn, drawn | TextureUsages::COPY_DST].map(offscreen);
    let games = GAMES.iter().map(|each| game(each.name, each.first_mode().name, Some(3)));
    for launch in games.chain([Launch::default()]) {
        let name = launch.game.clone();
        let mut player = Player::new(launch);
        player.wait(1.0);
        for size in [PHONE, [801, 451]] {
            player.resize(size);
            assert!(!player.core.buffer().backdrop.is_empty());
            let [drawn, copied] = renderers.each_mut().map(|renderer| {
                player.core.buffer().patches.clear();
                player.send(Event::GraphicsReset);
                renderer.picture(player.core.buffer()).unwrap()
            });
            let furthest = drawn.iter().zip(&copied).map(|(drawn, copied)| drawn.abs_diff(*copied)).max();
            assert!(furthest <= Some(1), "{name:?} at {size:?} differs by {furthest:?}");
        }
    }
}
