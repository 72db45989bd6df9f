//! The core as a page runs it on a first visit: with only Home's code, and the rest arriving late or not at all.

use clearing::internal::app::{Event, Launch};
use clearing::internal::packs::{CODE, PackEvent, PackRequest};
use clearing::internal::scene::Role;

use crate::packs::{FAILED, LOADING, deliver, fail, in_chinese, take_asked};
use crate::played;
use crate::support::memory::Memory;
use crate::support::{Player, opening};

fn first_visit() -> Player {
    Player::on_a_first_visit(&Memory::default(), Launch::default())
}

fn with_all_the_code() -> Player {
    Player::in_a_page(&Memory::default(), Launch::default())
}

fn deliver_code(player: &mut Player) {
    player.send(Event::Pack(PackEvent::CodeArrived));
    player.wait(0.6);
}

fn is_at_home(player: &Player) -> bool {
    player.button("settings").is_some() && player.route == "[]"
}

#[test]
fn home_is_whole_without_the_rest_and_asks_for_that_first() {
    let (mut player, mut whole) = (first_visit(), with_all_the_code());
    player.settle();
    whole.settle();
    assert_eq!(player.words(), whole.words());
    assert!(player.core.buffer().sprites == whole.core.buffer().sprites);
    assert_eq!(take_asked(&mut player), [PackRequest { name: CODE, urgent: false }]);
    deliver_code(&mut player);
    assert!(is_at_home(&player));
}

#[test]
fn any_press_on_home_is_kept_and_done_when_the_rest_comes() {
    let home = first_visit();
    let buttons = home.nodes().iter().filter(|node| node.role == Role::Button).map(|node| node.id.to_string());
    let buttons: Vec<_> = buttons.collect();
    assert!(buttons.len() > 5);
    for id in buttons {
        let (mut player, mut whole) = (first_visit(), with_all_the_code());
        whole.tap(&id);
        player.tap(&id);
        assert!(player.sees(LOADING) && player.disk.names().is_empty(), "{id}");
        deliver_code(&mut player);
        assert_eq!((&player.route, player.words()), (&whole.route, whole.words()), "{id}");
    }
}

#[test]
fn a_pasted_game_is_kept_too() {
    let record = played("herd", "classic", 7, 3);
    let mut player = first_visit();
    player.receive(&record.to_json());
    assert!(player.sees(LOADING));
    deliver_code(&mut player);
    deliver(&mut player, "herd");
    assert_eq!(player.moves(), record.moves);
}

#[test]
fn back_gives_up_the_wait_and_forgets_the_press() {
    let ways: [fn(&mut Player); 2] =
        [|player| player.keys("Escape"), |player| player.send(Event::Navigate("[]".into()))];
    for go_back in ways {
        let mut player = first_visit();
        player.tap("settings");
        assert_ne!(player.route, "[]", "the wait needs an entry in the history");
        go_back(&mut player);
        player.wait(0.6);
        assert!(is_at_home(&player));
        deliver_code(&mut player);
        assert!(is_at_home(&player));
    }
}

#[test]
fn a_press_outlasts_a_failed_fetch() {
    let mut player = first_visit();
    player.tap("settings");
    fail(&mut player, CODE);
    assert!(player.sees(FAILED));
    take_asked(&mut player);
    player.tap("pack-try-again");
    assert_eq!(take_asked(&mut player), [PackRequest { name: CODE, urgent: true }]);
    deliver_code(&mut player);
    assert_eq!(player.route, r#"["settings"]"#);
}

#[test]
fn what_another_window_stores_meanwhile_is_left_alone_and_then_read() {
    let mut player = first_visit();
    Player::on(&player.disk, opening(played("herd", "classic", 7, 3).to_json()));
    let stored = player.disk.0.borrow().files.clone();
    player.refocus();
    player.send(Event::Interrupted);
    assert!(player.disk.0.borrow().files == stored);
    deliver_code(&mut player);
    assert!(player.button("continue").is_some());
}

#[test]
fn the_language_of_the_address_holds_unless_the_player_goes_on_in_english() {
    for has_failed in [false, true] {
        let mut player = Player::on_a_first_visit(&Memory::default(), in_chinese());
        if has_failed {
            fail(&mut player, "zh");
            player.tap("pack-use-english");
        } else {
            deliver(&mut player, "zh");
        }
        deliver_code(&mut player);
        assert!(is_at_home(&player));
        assert_eq!(player.core.language().code(), if has_failed { "en" } else { "zh" });
    }
}
