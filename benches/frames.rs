//! What a frame costs at 1280x720, in the core and on the GPU.

use clearing::internal::bots::Strength;
use clearing::internal::games::GAMES;
use clearing::internal::play::record::Record;
use clearing::internal::render::Offscreen;
use clearing::internal::screens::Event;
use criterion::Criterion;

use crate::support::{Player, opening};

pub fn measure(criterion: &mut Criterion) {
    let mut offscreen = pollster::block_on(Offscreen::open()).unwrap();
    println!("Drawing with {}", offscreen.renderer.gpu().adapter.get_info().name);
    for game in GAMES {
        let mut record = (game.autoplay)(Record::dealt(game.name, None, 3), Strength::Weak, 60).unwrap().record();
        record.moves.pop();
        let mut player = Player::new(opening(record.to_json()));
        player.resize([1280, 720]);
        if game.modes[0].timed {
            player.keys("Escape");
        }
        for screen in ["playing", "paused"] {
            player.wait(4.0);
            player.core.buffer().patches.clear();
            player.send(Event::GraphicsReset);
            let name = format!("frame/{}/{screen}", game.name);
            criterion.bench_function(&name, |bencher| bencher.iter(|| offscreen.draw(player.core.buffer()).unwrap()));
            player.keys("Escape");
        }
    }
}
