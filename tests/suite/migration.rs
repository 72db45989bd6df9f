//! The first release's storage becomes today's, whenever the program is killed on the way.

use clearing::internal::app::Launch;
use clearing::internal::games::{GameSlot, levels};
use serde_json::Value;

use crate::full_storage::games_in;
use crate::support::Player;
use crate::support::memory::Memory;
use crate::support::stored::{Storage, first_release_profile, stored};

/// A data folder that the first release wrote.
fn first_release_disk() -> Memory {
    let folder = format!("{}/tests/fixtures/v1/well-used", env!("CARGO_MANIFEST_DIR"));
    let disk = Memory::default();
    for subfolder in ["", "games/"] {
        for file in std::fs::read_dir(format!("{folder}/{subfolder}")).unwrap().map(Result::unwrap) {
            if let Ok(bytes) = std::fs::read(file.path()) {
                disk.put(&format!("{subfolder}{}", file.file_name().display()), bytes);
            }
        }
    }
    disk
}

/// All that a player would carry to another device.
fn contents(disk: &Memory) -> Value {
    serde_json::from_str(&stored(disk).data.export().to_json()).unwrap()
}

/// Starts the program, kills it at each call to storage in turn, and checks what is left.
fn kill_at_each_step(disk: &Memory, check: impl Fn(&Memory)) {
    let whole_run = disk.copy();
    Storage::open(whole_run.clone());
    let calls = whole_run.0.borrow().calls;
    let mut last_files = Default::default();
    for call in 1..=calls {
        let killed = disk.copy();
        killed.0.borrow_mut().killed_at_call = Some(call);
        Storage::open(killed.clone());
        let files = killed.0.borrow().files.clone();
        if files != last_files {
            check(&killed);
        }
        last_files = files;
    }
    assert!(whole_run.text("profile.json").is_none());
    check(&whole_run);
}

#[test]
fn a_well_used_folder_opens_whole() {
    let disk = first_release_disk();
    let old_profile: Value = serde_json::from_str(&disk.text("profile.json").unwrap()).unwrap();
    let old_level: Value = serde_json::from_str(&disk.text("games/trio-levels.json").unwrap()).unwrap();
    let mut player = Player::on(&disk, Launch::default());
    assert!(player.button("ok").is_none() && player.has_a_streak());

    let found = stored(&disk);
    for entry in old_profile["history"].as_array().unwrap() {
        let [game, mode] = ["game", "mode"].map(|key| entry[key].as_str().unwrap());
        let id = entry["id"].as_u64().unwrap();
        let is_result = found.history(game, mode).of_game(id).any(|kept| {
            entry["turns"] == kept.turns
                && entry["rank"].as_i64() == kept.rank
                && entry["replay"].as_str() == kept.replay.as_deref()
        });
        let is_playable =
            found.playable(game, mode).iter().any(|save| save.info.id == id && entry["turns"] == save.turns);
        assert!(if entry["status"] == "playing" { is_playable } else { is_result }, "{entry}");
    }
    assert_eq!(found.history("hex", "classic").standing().games, 1);
    assert!(found.history("herd", "zen").best().is_some() && found.history("gems", "moves").best().is_none());
    let level = found.data.save_in(
        "trio",
        GameSlot::named("trio", Some("levels")).unwrap().slot,
        Some(levels::of("trio")[1].id),
    );
    assert_eq!(old_level["moves"], Value::from(level.unwrap().moves.to_vec()));

    player.tap_each(["game/hex", "mode/classic"]);
    assert!(player.button("redo").is_some());
}

#[test]
fn a_kill_at_any_step_loses_nothing() {
    let disk = first_release_disk();
    let expected = contents(&disk);
    kill_at_each_step(&disk, |killed| assert_eq!(contents(killed), expected));
}

#[test]
fn storage_that_the_first_release_filled_is_migrated_in_the_room_that_it_has() {
    let disk = Memory::default();
    disk.put("profile.json", first_release_profile(3000));
    disk.leave_room(0);
    kill_at_each_step(&disk, |killed| assert_eq!(games_in(&stored(killed)), 3000));
}
