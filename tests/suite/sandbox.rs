//! Herd's editor: undo, the player's own board and other people's, and the game that a board gives.

use clearing::internal::app::{Event, Launch};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::scene::Role;
use clearing::internal::ui::Language;
use serde_json::json;

use crate::herd_view::make_a_move;
use crate::screens::assert_laid_out;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};

fn add(player: &mut Player, animal: &str, x: f32) {
    player.tap(&format!("animal/{animal}"));
    player.tap_at(player.cell(x, 5.0));
    player.wait(0.6);
}

/// The editor, with a zebra and an ostrich.
fn with_own_board() -> Player {
    let mut player = Player::new(game("herd", "free", None));
    add(&mut player, "zebra", 0.0);
    add(&mut player, "ostrich", 5.0);
    player
}

/// What the editor shows: its cells, and the skills granted.
fn shown(player: &Player) -> Vec<String> {
    let cells = player.nodes().iter().filter(|node| node.role == Role::Cell).map(|node| node.value.clone());
    cells.chain([player.node("sandbox-charges").expect("the editor is open").name.clone()]).collect()
}

fn friends_link() -> String {
    let record =
        json!({"game": "herd", "mode": "free", "seed": 41, "position": {"board": ["Lll...Dd."], "granted": 2}});
    share::game_code(&Record::parse(record.to_string().as_bytes()).unwrap())
}

fn paste(player: &mut Player, link: &str) {
    player.send(Event::Received(Ok(link.into())));
    player.wait(0.4);
}

#[test]
fn every_change_is_undone_and_redone_by_touch_keys_and_gamepad_also_after_a_reload() {
    let ways: [fn(&mut Player, usize); 3] = [
        |player, which| player.tap(["undo", "redo", "sandbox-clear"][which]),
        |player, which| player.keys(["Control+KeyZ", "KeyR", "KeyC"][which]),
        |player, which| player.keys(["PadLeftTrigger", "PadRightTrigger", "PadSelect"][which]),
    ];
    let [undo, redo, clear] = [0, 1, 2];
    for press in ways {
        let mut player = Player::new(game("herd", "free", None));
        player.finger = Some(1);
        assert!(player.node("undo").is_some() && player.button("undo").is_none());
        let mut boards = vec![shown(&player)];
        for (animal, x) in [("zebra", 0.0), ("lion", 1.0), ("egg", 8.0)] {
            add(&mut player, animal, x);
            boards.push(shown(&player));
        }
        player.tap_at(player.cell(0.0, 0.0));
        player.wait(0.6);
        boards.push(shown(&player));
        player.tap("sandbox-charges");
        boards.push(shown(&player));
        press(&mut player, clear);
        player.wait(0.6);
        boards.push(shown(&player));
        assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));

        let mut player = player.reloaded();
        for board in boards.iter().rev().skip(1) {
            press(&mut player, undo);
            assert_eq!(&shown(&player), board);
        }
        assert!(player.button("undo").is_none());
        let mut player = player.reloaded();
        for board in &boards[1..] {
            press(&mut player, redo);
            assert_eq!(&shown(&player), board);
        }
        press(&mut player, undo);
        add(&mut player, "egg", 6.0);
        assert!(player.button("redo").is_none());
    }
}

#[test]
fn share_and_play_give_the_same_game_also_with_a_reload_between() {
    let mut player = with_own_board();
    player.tap_each(["share", "share-link"]);
    let mut friend = Player::new(opening(&player.clipboard));
    friend.tap("play");
    let mut player = player.reloaded();
    player.tap("play");
    assert_eq!(friend.record().to_json(), player.record().to_json());
}

#[test]
fn continue_your_game_continues_it_and_the_editor_has_a_button_beside_it() {
    let mut player = with_own_board();
    let board = shown(&player);
    player.tap("play");
    make_a_move(&mut player);
    let moves = player.moves();
    let mut player = Player::on(&player.disk, Launch::default());
    player.choose("herd");
    assert!(player.sees("Continue your game"));
    assert_laid_out(&mut player, "modes");
    player.tap("sandbox-edit");
    assert_eq!(shown(&player), board);
    player.tap_each(["back", "mode/free"]);
    assert_eq!(player.moves(), moves);

    player.tap_each(["pause", "sandbox-edit"]);
    assert!(shown(&player) == board && player.button("undo").is_some() && !player.sees("A copy"));
}

#[test]
fn edit_on_a_shared_board_edits_it_and_keeps_the_players_own() {
    for way_in in [&["sandbox-edit"][..], &["play", "pause", "sandbox-edit"]] {
        let mut player = with_own_board();
        let own = shown(&player);
        paste(&mut player, &friends_link());
        for id in way_in {
            player.tap(id);
        }
        assert!(player.sees("A copy"));
        add(&mut player, "egg", 4.0);
        let mut player = player.reloaded();
        player.tap("play");
        let position = player.position();
        assert_eq!((&position["board"], &position["granted"]), (&json!(["Lll.G.Dd."]), &json!(2)));
        assert_eq!(player.record().seed, 41);
        player.tap_each(["pause", "sandbox-edit", "undo", "play"]);
        assert_eq!(player.position()["board"], json!(["Lll...Dd."]));

        player.tap_each(["pause", "home"]);
        player.choose("herd");
        player.tap("mode/free");
        assert_eq!(shown(&player), own);
    }
}

#[test]
fn a_link_opened_again_is_edited_as_it_was_sent() {
    let mut player = Player::new(opening(friends_link()));
    player.tap("sandbox-edit");
    let as_sent = shown(&player);
    player.tap("sandbox-clear");
    paste(&mut player, &friends_link());
    player.tap("sandbox-edit");
    assert_eq!(shown(&player), as_sent);
}

#[test]
fn a_draft_and_a_route_from_an_earlier_release_open() {
    let disk = Memory::default();
    disk.put("settings.json", json!({"sandbox": {"board": ["Zz...O..."], "granted": 1}}).to_string());
    let route = json!([{"editor": {"game": "herd", "mode": "free"}}]).to_string();
    let mut player = Player::on(&disk, Launch { route: Some(route), ..Launch::default() }).reloaded();
    player.tap("play");
    assert_eq!((&player.position()["board"], &player.position()["granted"]), (&json!(["Zz...O..."]), &json!(1)));
}

#[test]
fn the_editor_of_a_copy_fits_every_screen() {
    for language in Language::all() {
        let disk = Memory::default();
        disk.put("settings.json", json!({"larger_text": true}).to_string());
        let mut player = Player::on(&disk, Launch { language: Some(language), ..opening(friends_link()) });
        assert_laid_out(&mut player, "invitation");
        player.tap("sandbox-edit");
        player.wait(0.5);
        assert_laid_out(&mut player, "editor");
    }
}
