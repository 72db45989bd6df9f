//! Games that are displaced, or that move between devices, stay playable, and results stay earned.

use std::time::Duration;

use clearing::internal::app::{Launch, PlatformInfo};
use clearing::internal::games::levels;
use clearing::internal::play::record::Record;
use clearing::internal::play::save_data::MOST_UNFINISHED;
use serde_json::Value;

use crate::support::memory::Memory;
use crate::support::stored::stored;
use crate::support::{Player, game, opening};
use crate::{input, played};

fn device(entropy: u64, launch: Launch) -> Player {
    Player::with(&Memory::default(), launch, PlatformInfo { entropy, has_files: true, ..PlatformInfo::default() })
}

fn moves_saved_in(profile: &str) -> Vec<String> {
    serde_json::from_value(serde_json::from_str::<Value>(profile).unwrap()["saves"][0]["moves"].take()).unwrap()
}

/// Plays a game of Hex to its end, always by the first legal move or always by the last.
fn finish(player: &mut Player, by_first: bool) {
    loop {
        let legal = player.legal_moves();
        let Some(chosen) = (if by_first { legal.first() } else { legal.last() }) else { return };
        player.play_all(std::slice::from_ref(chosen));
    }
}

fn begin_hex(disk: &Memory, seed: u64) -> Vec<String> {
    let record = played("hex", "classic", seed, 3);
    Player::on(disk, opening(record.to_json()));
    record.moves
}

#[test]
fn an_old_game_in_progress_survives_an_import_in_either_order_and_a_new_deal() {
    let files = ["old-game-desktop.json", "old-game-phone.json"].map(input);
    for [first, second] in [[0, 1], [1, 0]] {
        let mut player = Player::new(opening(&files[first]));
        player.receive(&files[second]);
        player.tap_each(["continue", "pause", "new-game"]);
        let mut later = Player::on(&player.disk, Launch::default());
        later.tap_each(["records", "list-unfinished", "record/1"]);
        assert_eq!(later.moves(), moves_saved_in(&files[second]));
        later.tap_each(["pause", "home", "records", "list-unfinished", "record/0"]);
        assert_eq!(later.moves(), moves_saved_in(&files[first]));
    }
}

#[test]
fn a_displaced_game_stays_until_twenty_more_are_displaced_after_it() {
    let disk = Memory::default();
    let oldest = begin_hex(&disk, 0);
    for seed in 1..=MOST_UNFINISHED as u64 {
        begin_hex(&disk, seed);
        Player::on(&disk, opening(played("hex", "wide", seed, 3).to_json()));
    }
    assert!(stored(&disk).can_play_on_from("hex", "classic", &oldest));
    begin_hex(&disk, 99);
    assert!(!stored(&disk).can_play_on_from("hex", "classic", &oldest));
    assert_eq!(disk.names().iter().filter(|name| name.contains("unfinished-hex-classic")).count(), MOST_UNFINISHED);
    let mut player = Player::on(&disk, Launch::default());
    player.tap("records");
    assert!(player.sees("Games 21 Moves 63 "), "{:?}", player.words());
}

#[test]
fn a_dropped_game_is_gone_in_every_window_unless_it_is_taken_back_at_once() {
    let disk = Memory::default();
    let [first, second, _] = [1, 2, 3].map(|seed| begin_hex(&disk, seed));
    let mut other = Player::on(&disk, Launch::default());
    let mut player = Player::on(&disk, Launch::default());
    player.tap_each(["records", "drop/1", "drop/0", "take-back"]);
    assert_eq!(player.moves(), second);
    other.refocus();
    other.tap("records");
    assert!(other.button("record/0").is_some() && other.button("record/1").is_none());
    assert!(!stored(&disk).can_play_on_from("hex", "classic", &first));
}

#[test]
fn a_game_finished_elsewhere_does_not_come_back_to_life_even_once_its_replay_has_gone() {
    for later_games in [0, 20] {
        let mut phone = device(1, game("hex", "classic", Some(1)));
        phone.play_all(&played("hex", "classic", 1, 4).moves);
        let old_file = phone.export();
        let mut laptop = device(2, opening(&old_file));
        laptop.tap("continue");
        finish(&mut laptop, true);
        for seed in 0..later_games {
            let mut better = Player::on(&laptop.disk, game("hex", "classic", Some(seed)));
            better.now.date += Duration::from_secs(9999);
            better.play_all(&played("hex", "classic", seed, 2000).moves);
        }
        laptop.refocus();
        let history = stored(&laptop.disk);
        assert_eq!(history.history("hex", "classic").entries().len() as u64, 1 + later_games);

        phone.receive(&laptop.export());
        for player in [&mut phone, &mut laptop] {
            player.receive(&old_file);
            assert!(player.button("continue").is_none() && stored(&player.disk).playable("hex", "classic").is_empty());
        }
    }
}

#[test]
fn the_first_release_s_export_of_a_game_that_has_since_ended_is_never_offered_to_continue() {
    let mut save = played("hex", "classic", 1, 4);
    save.save = serde_json::value::to_raw_value(&serde_json::json!({ "id": 5, "played": 1 })).ok();
    let export_of = |save: &Record| format!(r#"{{"version":1,"history":[],"saves":[{}]}}"#, save.to_json());
    let disk = Memory::default();
    disk.put("games/hex-classic.json", save.to_json());
    finish(&mut Player::on(&disk, game("hex", "classic", None)), true);
    let better = (6..30).map(|id| {
        format!(
            r#"{{"id":{id},"game":"hex","mode":"classic","played":2000000000,"status":"lost","rank":99999,"turns":9}}"#
        )
    });
    let mut player = Player::on(&disk, opening(format!(r#"{{"history":[{}]}}"#, better.collect::<Vec<_>>().join(","))));

    player.receive(&export_of(&save));
    assert!(stored(&disk).playable("hex", "classic").is_empty());
    // Nothing shows any longer whether the game came by an earlier position, so that goes under Unfinished.
    save.moves.pop();
    player.receive(&export_of(&save));
    assert!(player.button("continue").is_none() && stored(&disk).can_play_on_from("hex", "classic", &save.moves));
}

#[test]
fn a_save_that_a_kill_left_beside_its_result_is_removed() {
    let mut player = device(1, game("hex", "classic", Some(1)));
    player.play_all(&played("hex", "classic", 1, 4).moves);
    let old_save = player.disk.text("games/hex-classic.json").unwrap();
    finish(&mut player, true);
    player.disk.put("games/hex-classic.json", old_save);
    assert!(Player::on(&player.disk, Launch::default()).button("continue").is_none());
}

#[test]
fn a_game_that_ends_the_same_way_again_after_an_undo_stays_ended() {
    let whole = played("hex", "classic", 1, 2000).moves;
    let last = &whole[whole.len() - 1..];
    let mut player = device(1, game("hex", "classic", Some(1)));
    player.play_all(&whole);
    player.tap("undo");
    player.play_all(last);
    player.tap("undo");
    let old_file = player.export();
    player.tap("continue");
    player.play_all(last);
    player.receive(&old_file);
    let found = stored(&player.disk);
    assert!(found.playable("hex", "classic").is_empty());
    assert_eq!(found.history("hex", "classic").standing().games, 1);
}

#[test]
fn a_daily_that_is_finished_differently_on_two_devices_is_two_games_and_keeps_its_tick() {
    let mut phone = device(1, game("hex", "daily", None));
    phone.play_all(&played("hex", "classic", phone.record().seed, 4).moves);
    let mut laptop = device(2, opening(phone.export()));
    laptop.tap("continue");
    finish(&mut laptop, true);
    phone.tap("continue");
    let other_move = phone.legal_moves().pop().unwrap();
    phone.play_all(&[other_move]);
    let phones_line = phone.moves();

    laptop.receive(&phone.export());
    assert!(stored(&laptop.disk).can_play_on_from("hex", "daily", &phones_line));
    phone.receive(&laptop.export());
    assert!(phone.has_a_streak());
    phone.tap("continue");
    finish(&mut phone, false);
    laptop.receive(&phone.export());
    for player in [&phone, &laptop] {
        let stored = stored(&player.disk);
        assert_eq!(stored.history("hex", "daily").standing().games, 2);
        assert!(stored.playable("hex", "daily").is_empty());
    }
}

#[test]
fn two_lines_of_one_game_from_the_first_release_are_two_games() {
    let mut player = Player::new(opening(input("diverged-ours.json")));
    player.receive(&input("diverged-theirs.json"));
    player.tap("continue");
    player.play_all(&["place 0 -1 2".into()]);
    player.tap_each(["home", "records"]);
    assert!(player.sees("Games 2 "), "{:?}", player.words());
    player.tap_each(["list-unfinished", "record/0"]);
    assert_eq!(player.moves(), moves_saved_in(&input("diverged-theirs.json")));
}

#[test]
fn a_game_that_was_undone_from_its_end_is_not_taken_for_an_old_copy() {
    let mut player = device(1, game("hex", "classic", Some(1)));
    finish(&mut player, true);
    player.tap("undo");
    let moves = player.moves();
    let file = player.export();
    player.receive(&file);
    let other = device(2, opening(&file));
    assert!([player, other].iter().all(|player| stored(&player.disk).can_play_on_from("hex", "classic", &moves)));
}

#[test]
fn each_level_keeps_its_own_game_and_the_map_marks_it() {
    let [first, second] = [0, 1].map(|index| levels::of("trio")[index].solution().moves[..2].to_vec());
    let mut player = Player::new(game("trio", "levels", None));
    player.tap("level/1");
    player.play_all(&first);
    player.tap_each(["pause", "all-levels", "level/2"]);
    player.play_all(&second);
    let mut player = player.reloaded();
    player.tap_each(["pause", "all-levels"]);
    let names = ["level/1", "level/2", "level/3"].map(|id| player.node(id).unwrap().name.clone());
    assert_eq!(names, ["Level 1, in progress", "Level 2, in progress", "Level 3"]);
    player.tap("level/1");
    assert_eq!(player.moves(), first);
    assert_eq!(player.reloaded().moves(), first);
}

#[test]
fn taking_over_from_the_bot_says_that_it_displaced_the_level_in_progress() {
    let moves = levels::of("trio")[0].solution().moves[..2].to_vec();
    let mut player = Player::new(game("trio", "levels", None));
    player.tap("level/1");
    player.play_all(&moves);
    player.tap_each(["pause", "home"]);
    player.choose("trio");
    player.tap_each(["watch-bot", "mode/levels", "level/1", "take-over", "take-back"]);
    assert_eq!(player.moves(), moves);
}

#[test]
fn a_long_game_is_saved_in_pieces_that_survive_undo_displacement_and_a_reload() {
    let long = played("herd", "zen", 1, 4098);
    let mut player = Player::new(opening(long.to_json()));
    let pieces = |disk: &Memory| disk.names().iter().filter(|name| name.ends_with(".piece")).count();
    assert_eq!(pieces(&player.disk), 2);
    let written_before = player.disk.0.borrow().bytes_written;
    player.keys("KeyU");
    assert!(player.disk.0.borrow().bytes_written - written_before < 1000);

    player.keys("KeyU KeyU");
    player.wait(1.0);
    let other_move = player.legal_moves().into_iter().find(|written| *written != long.moves[4095]).unwrap();
    player.play_all(&[other_move]);
    player.play_all(&player.legal_moves()[..1]);
    let moves = player.moves();
    let mut player = player.reloaded();
    assert_eq!((player.moves(), pieces(&player.disk)), (moves.clone(), 2));

    player.tap_each(["pause", "new-game"]);
    assert!(stored(&player.disk).can_play_on_from("herd", "zen", &moves));
    let exported: Value = serde_json::from_str(&player.export()).unwrap();
    assert_eq!(Record::parse(exported["unfinished"][0].to_string().as_bytes()).unwrap().moves, moves);
    player.tap_each(["records", "list-unfinished", "drop/0"]);
    assert_eq!(pieces(&player.disk), 0);
}

#[test]
fn what_can_be_read_of_a_damaged_profile_is_kept_and_the_rest_is_named() {
    let player = Player::new(opening(input("one-bad-save.json")));
    assert!(player.sees("skipped: hex giant"), "{:?}", player.words());
    assert_eq!(stored(&player.disk).history("hex", "classic").entries().len(), 1);

    let whole = input("old-game-desktop.json");
    let count = serde_json::from_str::<Value>(&whole).unwrap()["history"].as_array().unwrap().len();
    let history_end = whole.find(r#"],"saves""#).unwrap();
    for (length, kept) in [(whole.trim_end().len() - 3, count), (history_end, count), (history_end - 9, count - 1)] {
        let imported = Player::new(opening(&whole[..length]));
        let disk = Memory::default();
        disk.put("profile.json", &whole[..length]);
        let found = Player::on(&disk, Launch::default());
        for player in [imported, found] {
            assert!(player.sees("All that could be read"), "{:?}", player.words());
            assert_eq!(stored(&player.disk).history("hex", "classic").entries().len(), kept);
        }
        assert_eq!(disk.text("profile.json.unreadable-1").unwrap(), whole[..length]);
    }
}

#[test]
fn damage_in_the_middle_of_a_profile_costs_only_the_entry_that_it_is_in() {
    let whole = input("old-game-desktop.json");
    let count = serde_json::from_str::<Value>(&whole).unwrap()["history"].as_array().unwrap().len();
    let key = whole.find(r#","played""#).unwrap();
    for (start, replacement) in [(key, ""), (key + 1, ""), (key, "{[\0"), (key, "}]}")] {
        let mut damaged = whole.clone();
        damaged.replace_range(start..=start, replacement);
        let player = Player::new(opening(damaged));
        assert!(player.sees("All that could be read"), "{:?}", player.words());
        assert_eq!(stored(&player.disk).history("hex", "classic").entries().len(), count - 1);
        assert!(stored(&player.disk).data.latest_to_continue().unwrap().moves.to_vec() == moves_saved_in(&whole));
    }
}

#[test]
fn a_recovered_daily_opens_as_that_day_s_daily() {
    let player = Player::new(opening(input("recovered-daily.json")));
    assert!(player.sees("Hex · Daily") && !player.record().assisted);
    assert!(player.disk.text("games/hex-daily.json").is_some() && player.disk.text("games/hex-classic.json").is_none());
}

#[test]
fn an_export_carries_the_lessons_that_have_been_seen() {
    let mut phone = Player::new(Launch::default());
    phone.choose("gems");
    let mut laptop = Player::new(opening(phone.export()));
    laptop.tap("game/gems");
    assert!(laptop.button("mode/zen").is_some());
}
