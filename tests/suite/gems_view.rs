//! Gems, played through the core.

use clearing::internal::app::Event;
use clearing::internal::ui::Phase;
use serde_json::json;

use crate::support::{Player, game, opening};

fn small() -> Player {
    let position = json!({"board": ["c d e f", "d e f c", "b c a e", "a a b d"], "queue": "eff"});
    Player::new(opening(json!({"game": "gems", "position": position})))
}

fn tap_cells(player: &mut Player, cells: &[[f32; 2]]) {
    for [x, y] in cells {
        let at = player.cell(*x, *y);
        player.tap_at(at);
    }
}

#[test]
fn two_taps_swap_a_second_tap_lets_go_and_a_distant_tap_chooses_anew() {
    let mut player = small();
    tap_cells(&mut player, &[[2.0, 1.0], [2.0, 1.0], [2.0, 0.0], [0.0, 3.0], [2.0, 1.0]]);
    assert!(player.moves().is_empty());
    tap_cells(&mut player, &[[2.0, 0.0]]);
    assert_eq!(player.moves(), ["swap 2 1 2 0"]);
}

#[test]
fn the_keyboard_alone_chooses_cancels_and_swaps() {
    let mut player = small();
    player.keys("Space Escape ArrowDown");
    assert!(player.moves().is_empty() && !player.sees("Paused"));
    player.keys("Space ArrowDown");
    assert_eq!(player.moves(), ["swap 2 1 2 0"]);
}

#[test]
fn a_refused_swap_goes_over_and_comes_back_and_a_drag_can_be_taken_back() {
    let mut player = small();
    let before = player.core.buffer().sprites.clone();
    player.finger = Some(1);
    player.perform("swap 0 3 1 3");
    player.wait(0.14);
    assert!(player.core.buffer().sprites != before);
    player.wait(0.2);
    assert!(player.core.buffer().sprites == before);
    let [from, to] = player.aim("swap 2 1 2 0");
    player.hold(from, to);
    player.point(Phase::Up, from);
    player.hold(from, to);
    player.point(Phase::Cancel, to);
    assert!(player.moves().is_empty());
}

#[test]
fn a_swap_glints_when_idle_unless_turned_off_and_is_no_assistance() {
    let mut player = small();
    let glints = |player: &mut Player| {
        player.wait(4.0);
        let still = player.core.buffer().sprites.clone();
        (0..20).any(|_| (player.wait(0.1), player.core.buffer().sprites != still).1)
    };
    assert!(glints(&mut player) && !player.record().assisted);
    player.tap_each(["pause", "settings", "glints", "close", "resume"]);
    assert!(!glints(&mut player));
}

#[test]
fn the_clock_waits_for_the_countdown_cascades_and_pause_and_then_ends_the_game() {
    let mut player = Player::new(game("gems", "timed", Some(1)));
    let left = |player: &Player| player.position()["time_left"].as_u64().unwrap();
    assert_eq!(left(&player), 90_000);
    player.wait(2.0);
    let first = player.legal_moves().remove(0);
    player.perform(&first);
    let at_the_swap = left(&player);
    player.wait(0.4);
    player.send(Event::Interrupted);
    player.wait(5.0);
    assert!((88_000..89_500).contains(&at_the_swap) && left(&player) == at_the_swap);
    player.tap("resume");
    player.frame *= 5;
    player.wait(92.0);
    assert!(player.sees("Time's up"));
}

#[test]
fn a_dead_board_says_so() {
    let position = json!({"board": ["a b c d", "e f g a", "b c e f", "d d e d"], "queue": "gba"});
    let mut player = Player::new(opening(json!({"game": "gems", "position": position})));
    player.perform("swap 3 0 2 0");
    player.wait(1.0);
    assert!(player.sees("No swaps"));
    player.assert_picture_is_true();
}
