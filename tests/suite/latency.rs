//! A key or a touch shows in the very next frame.

use clearing::internal::app::Launch;
use clearing::internal::scene::Sprite;
use clearing::internal::ui::{KeyPhase, Phase};

use crate::played;
use crate::support::{Player, game};

const FRAME: f64 = 1.0 / 60.0;
const BY_TOUCH: [(&str, &str); 4] = [("herd", "classic"), ("gems", "zen"), ("trio", "classic"), ("hex", "classic")];

/// The frame after `input`, a second after `before`.
fn next_frame(launch: &Launch, before: &dyn Fn(&mut Player), input: &dyn Fn(&mut Player)) -> Vec<Sprite> {
    let mut player = Player::new(launch.clone());
    player.finger = Some(1);
    player.wait(3.0);
    before(&mut player);
    player.wait(1.0);
    input(&mut player);
    player.wait(FRAME);
    player.core.buffer().sprites.clone()
}

/// Scenery moves by itself, so the frame is compared with that of a twin who did nothing.
fn shows_at_once(launch: &Launch, before: &dyn Fn(&mut Player), input: &dyn Fn(&mut Player)) -> bool {
    let untouched = next_frame(launch, before, &|_| {});
    assert!(untouched == next_frame(launch, before, &|_| {}), "twins must look alike");
    untouched != next_frame(launch, before, input)
}

#[test]
fn a_touch_on_a_piece_or_a_button_shows_in_the_next_frame() {
    for (name, mode) in BY_TOUCH {
        let first = &played(name, mode, 2, 1).moves[0];
        let touch = |player: &mut Player| player.point(Phase::Down, player.aim(first)[0]);
        assert!(shows_at_once(&game(name, mode, Some(2)), &|_| {}, &touch), "{name}");
    }
    let touch = |player: &mut Player| player.point(Phase::Down, player.bounds("settings").center());
    assert!(shows_at_once(&Launch::default(), &|_| {}, &touch));
}

#[test]
fn a_key_shows_in_the_next_frame() {
    let take_up_keys = |player: &mut Player| player.keys("ArrowLeft");
    for code in ["ArrowRight", "KeyX", "KeyC", "Space"] {
        let press = |player: &mut Player| player.key_phase(code, KeyPhase::Down);
        assert!(shows_at_once(&game("blocks", "zen", Some(2)), &take_up_keys, &press), "{code}");
    }
    for (name, mode) in BY_TOUCH {
        let shows = |code| {
            shows_at_once(&game(name, mode, Some(2)), &take_up_keys, &|player| player.key_phase(code, KeyPhase::Down))
        };
        // The cursor may be at an edge.
        assert!(["ArrowRight", "ArrowUp"].into_iter().any(shows), "{name}");
    }
}
