//! Storage that runs out of room, and histories that are very long.

use clearing::internal::app::Launch;
use clearing::internal::play::profile::Profile;
use clearing::internal::play::record::MAX_BYTES;

use crate::played;
use crate::support::memory::Memory;
use crate::support::stored::{Storage, first_release_profile, stored};
use crate::support::{Player, game, opening};

/// What Chromium gives a site, in characters.
const BROWSER: usize = 5 << 20;

pub fn games_in(storage: &Storage<Memory>) -> u64 {
    let modes = [("hex", "classic"), ("herd", "classic"), ("gems", "moves")];
    modes.iter().map(|(game, mode)| storage.history(game, mode).standing().games).sum()
}

fn play_hex(disk: &Memory, seed: u64, turns: usize) -> Player {
    let mut player = Player::on(disk, game("hex", "classic", Some(seed)));
    player.play_all(&played("hex", "classic", seed, turns).moves);
    player
}

/// Fills the disk, and has something else take all that the warning gives up.
fn leave_only_the_reserve(disk: &Memory) {
    disk.leave_room(0);
    let padding = disk.0.borrow_mut().files.remove("reserve-1").unwrap();
    disk.put("another's", padding);
}

#[test]
fn the_player_is_warned_while_everything_is_still_being_saved_and_can_export_from_there() {
    let mut player = play_hex(&Memory::default(), 1, 1);
    player.disk.leave_room(0);
    player.perform(&player.legal_moves()[0]);
    player.wait(0.5);
    assert!(player.sees("nearly full") && stored(&player.disk).can_play_on_from("hex", "classic", &player.moves()));
    player.tap_each(["keep-a-copy", "export-file"]);
    assert_eq!(Profile::parse(player.exported.as_bytes()).unwrap().saves.len(), 1);

    let mut later = Player::on(&player.disk, Launch::default());
    later.tap_each(["continue", "pause", "settings", "saves-at-risk"]);
    assert!(later.sees("nearly full"));
}

#[test]
fn when_the_history_has_no_room_games_are_still_saved_and_their_results_wait() {
    let disk = play_hex(&Memory::default(), 1, 1).disk;
    leave_only_the_reserve(&disk);
    for seed in 2..6 {
        let player = play_hex(&disk, seed, 2000);
        assert!(player.disk.text("records/hex-classic.json").is_none());
    }
    let mut player = play_hex(&disk, 6, 3);
    player.tap_each(["pause", "settings", "saves-at-risk"]);
    assert!(player.sees("Storage is full"));
    let found = stored(&disk);
    assert!(found.can_play_on_from("hex", "classic", &player.moves()));
    assert_eq!(found.history("hex", "classic").standing().games, 4);

    disk.0.borrow_mut().files.remove("another's");
    player.refocus();
    assert!(!player.sees("Storage is full") && disk.text("records/hex-classic.json").is_some());
    assert_eq!(disk.names().iter().filter(|name| name.contains("unfinished")).count(), 1);
    assert_eq!(stored(&disk).history("hex", "classic").standing().games, 4);
}

#[test]
fn an_import_that_cannot_be_stored_says_so_and_leaves_room_for_the_game_in_hand() {
    let mut player = play_hex(&Memory::default(), 1, 1);
    player.disk.leave_room(0);
    player.receive(&first_release_profile(30_000));
    assert!(player.sees("could not all be saved") && !player.sees("were added"));
    player.tap_each(["ok", "continue"]);
    player.play_all(&played("hex", "classic", 1, 9).moves[1..]);
    assert!(stored(&player.disk).can_play_on_from("hex", "classic", &player.moves()));
}

#[test]
fn an_import_that_cannot_be_stored_pushes_out_none_of_the_games_that_are_here() {
    let elsewhere = Memory::default();
    for seed in 100..122 {
        play_hex(&elsewhere, seed, 1);
    }
    let profile = Player::on(&elsewhere, Launch::default()).export().replace(r#""at":17"#, r#""at":27"#);
    let disk = Memory::default();
    let here: Vec<_> = (1..5).map(|seed| play_hex(&disk, seed, 2).moves()).collect();
    leave_only_the_reserve(&disk);
    let mut player = Player::on(&disk, Launch::default());
    player.receive(&profile);
    assert!(player.sees("could not all be saved"));
    assert!(here.iter().all(|moves| stored(&disk).can_play_on_from("hex", "classic", moves)));
}

#[test]
fn results_that_have_no_room_never_take_the_room_of_the_game_in_hand() {
    let disk = play_hex(&Memory::default(), 1, 1).disk;
    leave_only_the_reserve(&disk);
    let mut player = Player::on(&disk, Launch::default());
    let mut finished = played("hex", "classic", 1, 2000);
    let games = 200_000 / finished.to_json().len() + 1;
    for id in 1..=games {
        finished.save = serde_json::value::to_raw_value(&serde_json::json!({ "id": id })).ok();
        let last = finished.moves.pop().unwrap();
        player.receive(&finished.to_json());
        player.perform(&last);
        finished.moves.push(last);
    }
    let long_game = played("hex", "classic", 2, 20);
    player.receive(&long_game.to_json());
    assert!(stored(&disk).can_play_on_from("hex", "classic", &long_game.moves));

    disk.0.borrow_mut().capacity = None;
    player.refocus();
    assert_eq!(stored(&disk).history("hex", "classic").standing().games, games as u64);
}

#[test]
fn a_large_unreadable_profile_is_set_aside_and_stops_no_game_from_being_saved() {
    let disk = Memory::default();
    disk.0.borrow_mut().capacity = Some(BROWSER);
    disk.put("profile.json", "?".repeat(3_300_000));
    let mut player = Player::on(&disk, game("hex", "classic", Some(1)));
    player.tap("ok");
    player.play_all(&played("hex", "classic", 1, 2000).moves);
    assert_eq!(games_in(&stored(&disk)), 1);
    assert_eq!(disk.text("profile.json.unreadable-1").unwrap().len(), 3_300_000);
}

#[test]
fn two_hundred_thousand_games_fit_in_a_browser_and_one_more_writes_little() {
    let disk = Memory::default();
    disk.0.borrow_mut().capacity = Some(BROWSER);
    let mut player = Player::on(&disk, opening(first_release_profile(200_000)));
    assert!(
        player.sees("games were added") && disk.0.borrow().used() < BROWSER - 1_000_000,
        "{}",
        disk.0.borrow().used()
    );
    let mut record = played("hex", "classic", 1, 2000);
    let last = record.moves.pop().unwrap();
    player.receive(&record.to_json());
    let written_before = disk.0.borrow().bytes_written;
    player.play_all(&[last]);
    assert!(disk.0.borrow().bytes_written - written_before < 20_000);
    assert_eq!(games_in(&stored(&disk)), 200_001);
}

#[test]
fn a_history_too_large_for_the_first_release_to_read_opens_and_can_be_moved() {
    let disk = Memory::default();
    let profile = first_release_profile(300_000);
    assert!(profile.len() > MAX_BYTES);
    disk.put("profile.json", profile);
    let exported = Player::on(&disk, Launch::default()).export();
    assert_eq!(games_in(&stored(&Player::new(opening(exported)).disk)), 300_000);
}
