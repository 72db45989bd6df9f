//! Words never cover play: no toast, tip, hint, remark or callout lies over a cell or a control.

use std::collections::BTreeSet;

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::GAMES;
use clearing::internal::scene::{Node, Role};
use clearing::internal::ui::Language;

use crate::support::memory::Memory;
use crate::support::{PHONE, Player, game, opening};
use crate::{every_mode, played};

const SIZES: [[u32; 2]; 6] = [[360, 640], [640, 360], [390, 844], [844, 390], [1280, 720], [3840, 2160]];

/// Checks the picture at every size, and adds the names of the notices in it to `seen`.
#[track_caller]
fn check(player: &mut Player, screen: &str, seen: &mut BTreeSet<&'static str>) {
    if !player.nodes().iter().any(|node| node.role == Role::Notice) {
        return;
    }
    let is_live =
        |node: &&Node| matches!(node.role, Role::Cell | Role::Button | Role::Switch | Role::Slider | Role::GameButton);
    for size in SIZES {
        player.resize(size);
        for notice in player.nodes().iter().filter(|node| node.role == Role::Notice) {
            seen.insert(notice.id.name);
            let covered =
                player.nodes().iter().filter(is_live).find(|node| node.bounds.inset(0.5).overlaps(notice.bounds));
            assert!(covered.is_none(), "{screen} at {size:?}: {notice:?} covers {covered:?}");
        }
    }
    player.resize(PHONE);
}

#[test]
fn nothing_that_is_said_in_play_covers_a_cell_or_a_control() {
    let mut seen = BTreeSet::new();
    for (name, mode) in every_mode() {
        let record = played(name, mode.name, 1, 14);
        let disk = Memory::default();
        Player::on(&disk, opening(played(name, mode.name, 2, 1).to_json()));
        let mut player = Player::on(&disk, opening(played(name, mode.name, 1, 0).to_json()));
        check(&mut player, mode.name, &mut seen);
        player.wait(2.0);
        // A clock would run on while the picture is checked.
        for chosen in record.moves.iter().filter(|_| !mode.timed) {
            player.perform(chosen);
            for _ in 0..4 {
                player.wait(0.35);
                check(&mut player, mode.name, &mut seen);
            }
            player.wait(2.0);
        }
        let mut player = Player::new(opening(played(name, mode.name, 1, 0).to_json()));
        player.tap("hint");
        check(&mut player, mode.name, &mut seen);
    }
    assert!(["advice", "callout", "toast"].iter().all(|id| seen.contains(id)), "{seen:?}");
}

#[test]
fn nor_does_a_lesson_s_step_or_the_coach_s_remark() {
    let mut seen = BTreeSet::new();
    for definition in GAMES {
        let mut player = Player::new(Launch::default());
        player.tap(&format!("game/{}", definition.name));
        check(&mut player, definition.name, &mut seen);
    }
    let mut player = Player::new(opening(played("herd", "classic", 3, 2000).to_json()));
    player.wait(1.0);
    player.tap_each(["review", "review-show"]);
    check(&mut player, "analysis", &mut seen);
    player.tap("find-better");
    check(&mut player, "exercise", &mut seen);
    assert!(seen.contains("lesson-step") && seen.contains("remark") && seen.contains("exercise"));
}

#[test]
fn nor_does_a_toast_over_a_menu() {
    let menus: [&[&str]; 6] = [
        &[],
        &["settings"],
        &["settings", "transfer"],
        &["records"],
        &["game/gems", "skip"],
        &["game/gems", "skip", "mode/levels"],
    ];
    for language in Language::all() {
        let mut players = Vec::new();
        for taps in menus {
            let mut player = Player::new(Launch { language: Some(language), ..Launch::default() });
            for id in taps {
                player.tap(id);
            }
            players.push(player);
        }
        let mut paused = Player::new(game("blocks", "zen", Some(1)));
        paused.tap_each(["pause", "more"]);
        players.push(paused);
        for mut player in players {
            let mut seen = BTreeSet::new();
            player.send(Event::Copied(Ok(())));
            player.wait(0.5);
            let route = player.route.clone();
            check(&mut player, &route, &mut seen);
            assert!(seen.contains("toast"));
        }
    }
}
