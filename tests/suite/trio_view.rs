//! Trio, played through the core.

use clearing::internal::app::Event;
use clearing::internal::ui::{Phase, Pointer};
use serde_json::json;

use crate::played;
use crate::screens::assert_laid_out;
use crate::support::{Player, game, opening};

/// A row of free tiles, seven unlike and then their fellows, and a triple stacked apart.
fn spread(lifts: u32) -> Player {
    let flat = (0..21).map(|tile| json!([2 * (tile % 7), 2 * (tile / 7), 0, tile % 7]));
    let tiles: Vec<_> = flat.chain((0..3).map(|layer| json!([layer, 8, layer, 9]))).collect();
    Player::new(opening(json!({"game": "trio", "position": {"tiles": tiles, "lifts": lifts}})))
}

#[test]
fn taps_within_one_frame_are_all_taken_and_a_covered_tile_only_shakes() {
    let mut player = spread(1);
    let wanted = ["take 0 0 0", "take 0 2 0", "take 2 0 0", "take 0 4 0", "take 2 2 0", "take 2 4 0"];
    let taps = wanted.map(|written| player.aim(written)[0]);
    let events = taps.iter().flat_map(|at| {
        [Phase::Down, Phase::Up].map(|phase| Event::Pointer(Pointer { finger: Some(1), phase, at: *at }))
    });
    player.tick(events.collect());
    assert_eq!(player.moves(), wanted);
    player.assert_picture_is_true();

    let (top, still) = (player.bounds("tile/2,8,2"), player.core.buffer().sprites.clone());
    player.tap_at(top.at(-0.25, 0.5));
    player.wait(0.04);
    assert!(player.moves() == wanted && player.core.buffer().sprites != still);
}

#[test]
fn the_keyboard_steps_among_the_free_tiles_and_uses_the_tools() {
    let mut player = spread(1);
    player.keys("ArrowUp ArrowUp ArrowUp ArrowLeft ArrowLeft ArrowLeft ArrowLeft Enter Tab Enter KeyL");
    assert_eq!(player.moves(), ["take 0 0 0", "take 4 0 0", "lift"]);
    let mut player = Player::new(game("trio", "classic", Some(1)));
    player.keys("KeyS KeyS");
    assert!(player.moves().len() == 1 && player.moves()[0].starts_with("shuffle "));
}

#[test]
fn a_full_tray_offers_the_lift_before_the_game_ends_and_the_shelf_gives_tiles_back() {
    let mut player = spread(1);
    (0..7).for_each(|x| player.perform(&format!("take {} 0 0", 2 * x)));
    player.wait(2.0);
    assert!(player.sees("Tray full") && player.button("retry").is_none());
    player.perform("take 0 2 0");
    player.tap("trio-lift");
    (0..3).for_each(|_| player.perform("unshelve 0"));
    player.wait(2.0);
    assert!(player.moves().len() == 11 && player.sees("The tray is full"));
}

#[test]
fn undo_and_shuffle_leave_cover_and_faces_right() {
    for mode in ["classic", "peak"] {
        let mut player = Player::new(opening(played("trio", mode, 2, 9).to_json()));
        player.keys("KeyS");
        assert_eq!(player.moves().len(), 10);
        player.assert_picture_is_true();
        player.keys("KeyU KeyU KeyU KeyU KeyU KeyR");
        player.assert_picture_is_true();
    }
}

#[test]
fn after_a_loss_the_solution_can_be_watched_and_the_last_winnable_position_taken_up() {
    let mut player = spread(0);
    (0..7).for_each(|x| player.perform(&format!("take {} 0 0", 2 * x)));
    player.settle();
    assert_laid_out(&mut player, "result");
    player.tap("rescue-watch");
    player.settle();
    assert_eq!((&player.position()["tiles"], &player.position()["tray"]), (&json!([]), &json!([])));
    player.tap("back");
    player.tap("rescue-back");
    // Six unlike tiles leave no room for a pair, and five do.
    assert!(player.moves().len() == 5 && player.record().assisted);
}
