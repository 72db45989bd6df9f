//! Trio, played through the core.

use clearing::internal::app::{Event, Launch};
use clearing::internal::scene::{Role, Sound};
use clearing::internal::ui::{KeyPhase, Phase, Pointer};
use serde_json::json;

use crate::played;
use crate::screens::assert_laid_out;
use crate::support::{Player, game, key_event, opening};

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
    for _ in 0..3 {
        player.wait(0.4);
        player.perform("unshelve 0");
    }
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

const SIZES: [[u32; 2]; 4] = [[360, 640], [390, 844], [844, 390], [1280, 720]];

/// Free tiles in rows of six, of which each three in turn are a triple.
fn triples(count: u32) -> Player {
    let tiles: Vec<_> = (0..3 * count).map(|tile| json!([2 * (tile % 6), 2 * (tile / 6), 0, tile / 3])).collect();
    Player::new(opening(json!({"game": "trio", "position": {"tiles": tiles}})))
}

fn take_nth(player: &mut Player, tile: u32) {
    player.perform(&format!("take {} {} 0", 2 * (tile % 6), 2 * (tile / 6)));
}

/// Takes one of [`triples`], and returns the sounds of the next 0.8 s.
fn take_triple(player: &mut Player, triple: u32) -> Vec<Sound> {
    (0..3).for_each(|tile| take_nth(player, 3 * triple + tile));
    sounds_within(player, 0.8)
}

fn sounds_within(player: &mut Player, seconds: f64) -> Vec<Sound> {
    let mut sounds = Vec::new();
    for _ in 0..(seconds * 100.0) as u32 {
        player.wait(0.01);
        sounds.extend(player.core.buffer().cues.iter().map(|cue| cue.sound));
    }
    sounds
}

fn value_of(player: &Player, id: &str) -> String {
    player.node(id).unwrap().value.to_string()
}

#[test]
fn tiles_left_counts_the_tray_and_the_shelf_and_is_always_shown() {
    for size in SIZES {
        let mut player = spread(1);
        player.resize(size);
        ["take 0 0 0", "take 0 2 0", "take 2 0 0", "lift"].into_iter().for_each(|written| player.perform(written));
        player.wait(0.5);
        assert_eq!(value_of(&player, "headline"), "24");
        for written in ["take 0 4 0", "unshelve 0", "unshelve 0"] {
            player.perform(written);
            player.wait(0.5);
        }
        assert_eq!(value_of(&player, "headline"), "21");
        assert!(player.sees("Tiles left") && player.sees("Free slots") && player.sees("Score"), "{size:?}");
    }
}

#[test]
fn a_level_opens_with_its_goal() {
    let mut player = Player::new(opening(clearing::internal::games::levels::of("trio")[0].start().to_json()));
    player.wait(0.5);
    assert!(player.sees("Clear all 9 tiles"));
}

#[test]
fn a_double_tap_leaves_the_tile_beneath_until_it_has_been_seen() {
    let mut player = spread(1);
    let spot = player.bounds("tile/2,8,2").at(0.2, 0.6);
    player.tap_at(spot);
    player.wait(0.2);
    player.tap_at(spot);
    assert_eq!(player.moves(), ["take 2 8 2"]);
    player.wait(0.2);
    player.tap_at(spot);
    // A neighbour of the last tile is taken at once, however near.
    let [first, second] = [player.bounds("tile/2,0,0").at(0.05, 0.5), player.bounds("tile/0,0,0").at(0.95, 0.5)];
    player.tap_at(first);
    player.tap_at(second);
    assert_eq!(player.moves(), ["take 2 8 2", "take 1 8 1", "take 2 0 0", "take 0 0 0"]);

    player.tap("trio-lift");
    player.wait(0.5);
    let spot = player.bounds("shelf/0").center();
    (0..2).for_each(|_| player.tap_at(spot));
    assert_eq!(player.moves()[4..], ["lift", "unshelve 0"]);
}

#[test]
fn a_doubled_key_leaves_the_tile_beneath_too() {
    let tiles = [[0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 2, 0]];
    let mut player = Player::new(opening(json!({"game": "trio", "position": {"tiles": tiles}})));
    player.keys("ArrowUp");
    player.tick([KeyPhase::Down, KeyPhase::Up].repeat(2).into_iter().map(|phase| key_event("Space", phase)).collect());
    assert_eq!(player.moves(), ["take 0 0 2"]);
    player.wait(0.4);
    player.keys("Space");
    assert_eq!(player.moves().len(), 2);
}

#[test]
fn a_combo_grows_in_four_steps_and_ends_after_three_tiles_without_a_triple() {
    use Sound::{Clear, Good, Great, Superb, WindUp};
    let mut player = triples(14);
    for (triple, step) in (0..).zip([Clear, Good, Good, Good, Great, Great, Great, Superb]) {
        let sounds = take_triple(&mut player, triple);
        assert!(sounds.contains(&step) && sounds.contains(&WindUp) == (step == Superb), "{triple}: {sounds:?}");
        assert_eq!(player.node("callout").is_some(), triple > 0);
    }
    assert!(player.sees("Full bloom ×8!") && value_of(&player, "combo") == "8");
    [24, 27, 30].into_iter().for_each(|tile| take_nth(&mut player, tile));
    assert_eq!(value_of(&player, "combo"), "0");
    player.assert_picture_is_true();
}

#[test]
fn a_press_cuts_the_wind_up_short() {
    let mut player = triples(10);
    (0..7).for_each(|triple| _ = take_triple(&mut player, triple));
    (21..24).for_each(|tile| take_nth(&mut player, tile));
    assert!(sounds_within(&mut player, 0.3).contains(&Sound::WindUp) && !player.sees("Full bloom"));
    let tile = player.bounds("tile/0,8,0").center();
    player.point(Phase::Down, tile);
    player.wait(0.05);
    assert!(player.sees("Full bloom"));
    player.point(Phase::Up, tile);
    assert_eq!(player.moves().len(), 25);
}

#[test]
fn the_meadow_follows_the_position_through_undo_and_a_reload() {
    let meadow = |player: &mut Player| {
        player.settle();
        player.core.buffer().backdrop.clone()
    };
    let mut player = triples(10);
    let bare = meadow(&mut player);
    let stages = [0, 1, 2, 3].map(|triple| take_triple(&mut player, triple).contains(&Sound::Stage));
    assert_eq!(stages, [false, false, false, true]);
    let flowering = meadow(&mut player);
    assert!(flowering.len() > bare.len());
    assert!(meadow(&mut Player::new(opening(player.record().to_json()))) == flowering);
    player.keys("KeyU");
    assert!(meadow(&mut player) == bare);
}

#[test]
fn no_notice_lies_over_a_tile_or_a_control() {
    let assert_clear = |player: &Player, id: &str| {
        let notice = player.node(id).unwrap().bounds;
        let mut live = player.nodes().iter().filter(|node| matches!(node.role, Role::Cell | Role::Button));
        assert!(!live.any(|node| node.bounds.overlaps(notice)), "{id} at {notice:?}");
    };
    for size in SIZES {
        let mut player = triples(12);
        player.resize(size);
        (0..2).for_each(|triple| _ = take_triple(&mut player, triple));
        assert_clear(&player, "callout");
        (2..9).for_each(|triple| take_nth(&mut player, 3 * triple));
        assert_clear(&player, "tray-full");
        assert!(player.node("callout").is_none() && player.node("toast").is_none());
    }
}

#[test]
fn the_lesson_takes_either_strawberry_first_but_no_other_tile() {
    let mut player = Player::new(Launch::default());
    player.tap("game/trio");
    let mut is_accepted = |written: &str| {
        player.perform(written);
        player.wait(1.0);
        !player.sees("Not quite")
    };
    let tries = ["take 1 5 1", "take 4 2 0", "take 1 5 1", "take 0 0 0", "take 4 0 0", "take 1 5 1", "take 2 4 0"];
    assert_eq!(tries.map(&mut is_accepted), [false, true, false, true, false, true, true]);
    assert!(player.button("play").is_some());
}
