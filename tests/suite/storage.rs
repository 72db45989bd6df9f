//! Saves, damage, and two windows at once.

use clearing::internal::app::Launch;
use clearing::internal::play::record::Record;

use crate::herd_view::make_a_move;
use crate::support::memory::Memory;
use crate::support::stored::stored;
use crate::support::{Player, game, opening};
use crate::{every_mode, played};

const CLASSIC: &str = "games/herd-classic.json";

fn saved(disk: &Memory, name: &str) -> Record {
    Record::parse(disk.text(name).unwrap().as_bytes()).unwrap()
}

fn after_moves(disk: &Memory, launch: Launch, count: usize) -> Player {
    let mut player = Player::on(disk, launch);
    (0..count).for_each(|_| make_a_move(&mut player));
    player
}

#[test]
fn every_mode_keeps_its_own_game_and_a_timed_one_resumes_paused() {
    let disk = Memory::default();
    every_mode().for_each(|(name, mode)| _ = Player::on(&disk, opening(played(name, mode.name, 2, 5).to_json())));
    for (name, mode) in every_mode() {
        let player = Player::on(&disk, game(name, mode.name, None));
        assert_eq!(player.moves(), played(name, mode.name, 2, 5).moves);
        assert_eq!(player.sees("Paused"), mode.timed);
    }
}

#[test]
fn each_move_is_saved_and_home_offers_to_continue() {
    let disk = Memory::default();
    let mut player = Player::on(&disk, game("herd", "classic", Some(9)));
    for count in 1..=3 {
        make_a_move(&mut player);
        assert_eq!(saved(&disk, CLASSIC).moves.len(), count);
    }
    let mut later = Player::on(&disk, Launch::default());
    later.tap("continue");
    assert_eq!(later.position(), player.position());
}

#[test]
fn replacing_a_game_can_be_taken_back_at_once_or_later_from_the_records() {
    let disk = Memory::default();
    let first = after_moves(&disk, game("herd", "classic", Some(9)), 2).position();
    let mut player = Player::on(&disk, game("herd", "classic", Some(10)));
    assert_eq!(saved(&disk, CLASSIC).seed, 10);
    player.tap("take-back");
    assert_eq!((player.position(), saved(&disk, CLASSIC).seed), (first.clone(), 9));

    Player::on(&disk, game("herd", "classic", Some(11)));
    let mut player = Player::on(&disk, Launch::default());
    player.tap_each(["records", "record/0"]);
    assert!(player.position() == first && !player.record().assisted);
}

#[test]
fn an_unreadable_or_newer_file_is_set_aside_and_the_rest_loads() {
    let newer = r#"{"version": 3, "game": {"a new": "shape"}, "history": 1}"#;
    for name in [CLASSIC, "profile.json", "records/hex-zen.json", "settings.json"] {
        for (content, told) in
            [("{\"game\": \"her", "could not be read"), ("", "could not be read"), (newer, "newer Clearing")]
        {
            let disk = Memory::default();
            after_moves(&disk, game("herd", "zen", Some(1)), 1);
            disk.put(&format!("{name}.unreadable-1"), "from before");
            disk.put(name, content);
            let mut player = Player::on(&disk, Launch::default());
            assert!(player.sees(told) && player.sees(name), "{:?}", player.words());
            player.tap("ok");
            player.tap("continue");
            assert_eq!(player.moves().len(), 1);
            assert_eq!(disk.text(&format!("{name}.unreadable-1")).unwrap(), "from before");
            assert_eq!((disk.text(&format!("{name}.unreadable-2")).unwrap(), disk.text(name)), (content.into(), None));
        }
    }
}

#[test]
fn a_damaged_file_that_cannot_be_moved_is_still_never_written_over() {
    let disk = Memory::default();
    disk.put(CLASSIC, "damaged");
    disk.0.borrow_mut().read_only = true;
    let mut player = Player::on(&disk, game("herd", "classic", None));
    player.tap("ok");
    disk.0.borrow_mut().read_only = false;
    make_a_move(&mut player);
    assert_eq!(disk.text("games/herd-classic.json.unreadable-1").unwrap(), "damaged");
    assert_eq!(saved(&disk, CLASSIC).moves.len(), 1);
}

#[test]
fn storage_that_is_refused_gives_one_notice_and_saving_resumes_when_it_can() {
    let disk = Memory::default();
    disk.0.borrow_mut().read_only = true;
    let mut player = Player::on(&disk, game("herd", "classic", Some(9)));
    assert!(player.sees("not being saved"));
    player.settle();
    make_a_move(&mut player);
    assert!(!player.sees("not being saved") && player.moves().len() == 1);
    disk.0.borrow_mut().read_only = false;
    make_a_move(&mut player);
    assert_eq!(saved(&disk, CLASSIC).moves.len(), 2);
}

#[test]
fn whichever_storage_call_fails_a_replaced_game_is_not_lost() {
    let old = played("herd", "classic", 4, 6);
    for failing in 1..45 {
        let disk = Memory::default();
        Player::on(&disk, opening(old.to_json()));
        let calls = disk.0.borrow().calls;
        disk.0.borrow_mut().failing_call = Some(calls + failing);
        Player::on(&disk, game("herd", "classic", Some(5)));
        let is_set_aside = disk.text(&format!("{CLASSIC}.unreadable-1")).is_some();
        let is_kept = is_set_aside || stored(&disk).can_play_on_from("herd", "classic", &old.moves);
        assert!(is_kept, "lost when call {failing} failed");
    }
}

#[test]
fn two_windows_keep_each_others_results() {
    let disk = Memory::default();
    let mut windows = ["classic", "zen"].map(|mode| Player::on(&disk, game("herd", mode, None)));
    for _ in 0..2 {
        for window in &mut windows {
            make_a_move(window);
            window.keys("Escape");
            window.tap("new-game");
        }
    }
    let stored = stored(&disk);
    assert_eq!(["classic", "zen"].map(|mode| stored.playable("herd", mode).len()), [2, 2]);
    assert_eq!(stored.history("herd", "zen").entries().len(), 2);
}

#[test]
fn two_windows_on_one_game_follow_each_other_and_lose_neither_branch() {
    let disk = Memory::default();
    let mut first = after_moves(&disk, game("herd", "classic", Some(9)), 1);
    let mut second = after_moves(&disk, game("herd", "classic", None), 2);
    first.refocus();
    first.wait(0.5);
    assert_eq!(first.position(), second.position());
    (0..2).for_each(|_| make_a_move(&mut second));
    make_a_move(&mut first);
    assert_eq!(saved(&disk, CLASSIC).moves, first.moves());
    assert!(stored(&disk).can_play_on_from("herd", "classic", &second.moves()));
}

#[test]
fn settings_persist() {
    let disk = Memory::default();
    let mut player = Player::on(&disk, Launch::default());
    player.tap("settings");
    let slider = player.button("effects-volume").unwrap();
    player.tap_at(slider.center());
    player.core.remember_window_size([800, 600]);
    player.tap_each(["reduced-motion", "fullscreen", "language/zh"]);
    let later = Player::on(&disk, Launch::default());
    let settings = later.core.settings().clone();
    assert_eq!((settings.effects_volume, settings.reduced_motion, settings.fullscreen), (50, Some(true), true));
    assert!(settings.window_size == [800, 600] && later.sees("兽群"));
    assert!(Player::on(&disk, Launch { language: Some(Default::default()), ..Launch::default() }).sees("Herd"));
}
