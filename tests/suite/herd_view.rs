//! Herd, played through the core.

use clearing::internal::app::{Event, Launch};
use clearing::internal::ui::{Phase, Pointer};
use glam::Vec2;
use serde_json::json;

use crate::support::{Player, opening};

pub fn cell(player: &mut Player, x: f32, y: f32) -> Vec2 {
    player.cell(x, y)
}

/// Slides the first animal that can move, and waits for the board to rest.
pub fn make_a_move(player: &mut Player) {
    let first = player.legal_moves().remove(0);
    player.perform(&first);
    player.wait(2.5);
}

fn on(board: &[&str], meter: u32) -> Player {
    let position = json!({"board": board, "queue": ["O.......O", "O.......O"], "meter": meter});
    Player::new(opening(json!({"game": "herd", "position": position})))
}

#[test]
fn a_whole_game_goes_from_home_to_the_result_and_again_by_mouse_and_by_touch() {
    for finger in [None, Some(3)] {
        let mut player = Player::new(Launch::default());
        player.finger = finger;
        player.choose("herd");
        player.tap("mode/classic");
        let seed = player.record().seed;
        while !player.sees("Game over") {
            let made = player.moves().len();
            make_a_move(&mut player);
            assert_eq!(player.moves().len(), made + 1);
        }
        assert!(player.moves().len() >= 10);
        player.tap("play-again");
        assert!(player.moves().is_empty() && player.record().seed != seed && !player.sees("Game over"));
    }
}

#[test]
fn a_drag_stops_at_the_neighbour() {
    let mut player = on(&["O....Zz.."], 0);
    player.perform("slide 0 0 8");
    assert_eq!(player.moves(), ["slide 0 0 4"]);
}

#[test]
fn a_tap_a_cancelled_touch_a_lost_focus_and_a_second_finger_make_no_move() {
    let mut player = on(&["O....Zz.."], 0);
    player.finger = Some(1);
    let [from, to, zebra, beyond] = [0.0, 3.0, 5.0, 7.0].map(|x| cell(&mut player, x, 0.0));
    player.tap_at(from);
    player.hold(from, to);
    player.point(Phase::Cancel, to);
    player.hold(from, to);
    player.send(Event::Interrupted);
    player.point(Phase::Up, to);
    player.wait(0.5);
    player.hold(from, to);
    for (phase, at) in [(Phase::Down, zebra), (Phase::Move, beyond), (Phase::Up, beyond)] {
        player.send(Event::Pointer(Pointer { finger: Some(2), phase, at }));
    }
    assert!(player.moves().is_empty());
    player.point(Phase::Up, to);
    assert_eq!(player.moves(), ["slide 0 0 3"]);
}

#[test]
fn a_press_hurries_the_animation_but_never_acts_on_a_board_that_was_not_shown() {
    let mut player = on(&["O....Zz.."], 0);
    player.perform("slide 0 0 1");
    let [zebra, aside] = [5.0, 7.0].map(|x| cell(&mut player, x, 0.0));
    let flick = [(Phase::Down, zebra), (Phase::Move, aside), (Phase::Up, aside)];
    player.tick(flick.map(|(phase, at)| Event::Pointer(Pointer { finger: None, phase, at })).into());
    assert_eq!(player.moves().len(), 1);
    // Unhurried, the slide, the rise and the fall take over 0.4 s.
    player.wait(0.1);
    player.perform("slide 5 0 3");
    assert_eq!(player.moves(), ["slide 0 0 1", "slide 5 0 3"]);
}

#[test]
fn the_keyboard_alone_slides_cancels_and_uses_a_skill() {
    let mut player = on(&["O..Zz..Dd"], 1000);
    player.keys("ArrowRight Space ArrowLeft Escape");
    assert!(player.moves().is_empty() && !player.sees("Paused"));
    player.keys("Space ArrowRight ArrowRight ArrowRight Enter");
    player.wait(1.0);
    player.keys("KeyS Escape KeyS ArrowRight Enter");
    assert_eq!(player.moves(), ["slide 3 0 5", "skill zebra"]);
}

#[test]
fn a_skill_is_explained_before_it_is_used_and_cancelling_is_free() {
    let mut player = on(&["Pppp.Zz.."], 1000);
    let [bear, zebra] = [1.0, 5.0].map(|x| cell(&mut player, x, 0.0));
    player.tap("herd-meter");
    player.tap_at(zebra);
    assert!(player.sees("Every zebra stretches"));
    player.tap("cancel");
    assert_eq!((player.moves().len(), &player.position()["meter"]), (0, &json!(1000)));
    player.tap("herd-meter");
    player.tap_at(bear);
    assert!(player.sees("stops rising for 1 move,"));
    player.tap("herd-use");
    assert_eq!((player.moves(), &player.position()["freeze"]), (vec!["skill bear".to_owned()], &json!(1)));
    player.tap("herd-meter");
    assert!(!player.sees("Pick an animal"));
}

#[test]
fn the_top_row_brings_a_warning() {
    let mut player = on(&["Pppp....."; 10], 0);
    assert!(!player.sees("Last move"));
    player.perform("slide 0 9 1");
    player.wait(1.0);
    assert!(player.sees("Last move"));
}
