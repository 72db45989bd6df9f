//! What version 1 stored and dealt. Every later release must open these files as they are: never edit one, only add.

use std::fs;
use std::path::PathBuf;

use clearing::internal::app::Launch;
use clearing::internal::games;
use clearing::internal::play::daily::Day;
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use serde_json::Value;

use crate::every_mode;
use crate::support::memory::Memory;
use crate::support::{Player, opening};

fn read(name: &str) -> String {
    fs::read_to_string(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)).unwrap()
}

#[test]
fn pinned_seeds_deal_and_play_as_they_did() {
    let pinned = read("seeds.jsonl") + include_str!("../fixtures/v2/seeds.jsonl");
    let games: Vec<Value> = pinned.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (name, mode) in every_mode() {
        assert!(
            games.iter().any(|game| game["game"] == name && game["mode"] == mode.name),
            "{name} {} is not pinned",
            mode.name
        );
    }
    for game in games {
        let (session, rejected) = games::play(Record::parse(game.to_string().as_bytes()).unwrap()).unwrap();
        assert!(rejected.is_empty());
        for (key, value) in game["expect"].as_object().unwrap() {
            assert_eq!(&session.report()[key], value, "{} {} seed {}", game["game"], game["mode"], game["seed"]);
        }
    }
    assert_eq!(Day::try_from("2026-12-25".to_owned()).unwrap().seed_for("herd"), 8_419_042_118_714_720);
}

#[test]
fn the_pinned_save_profile_and_settings_open_whole() {
    let disk = Memory::default();
    let names = ["games/herd-classic.json", "profile.json", "settings.json"];
    names.iter().for_each(|name| disk.put(name, read(&format!("data/{name}"))));
    let mut player = Player::on(&disk, Launch::default());
    assert_eq!((player.core.settings().effects_volume, player.core.settings().reduced_motion), (50, Some(true)));
    player.tap("records");
    assert!(player.sees("Games 2 Moves 101 Best 3,928"), "{:?}", player.words());
    player.tap_each(["list-best", "record/0"]);
    assert!(player.sees(" of 81"));
    player.tap("back");
    player.tap("close");
    player.tap("continue");
    assert_eq!(player.moves().len(), 29);
    player.tap("redo");
    assert_eq!((player.moves().len(), player.record().assisted), (30, true));
}

#[test]
fn the_pinned_link_and_exported_profile_open() {
    assert!(Player::new(opening(read("link.txt"))).sees("81 moves 3,928"));
    assert!(Player::new(opening(read("exported-profile.json"))).sees("3 games were added"));
}

#[test]
fn pinned_short_codes_hold_the_records_that_they_did() {
    let lines = include_str!("../fixtures/short-codes/codes.jsonl").lines();
    for pinned in lines.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let read = |form| serde_json::to_value(share::read_game_code(pinned[form].as_str().unwrap()).unwrap()).unwrap();
        assert_eq!(read("short"), read("exact"), "{}", pinned["name"]);
    }
}

#[test]
fn pinned_level_progress_opens() {
    let mut player = Player::new(opening(read("levels-profile.json")));
    player.choose("herd");
    player.tap("mode/puzzle");
    assert!(player.sees(&format!("2 / {}", 3 * games::levels::of("herd").len())));
}
