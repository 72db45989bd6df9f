//! Blocks' keys: binding and naming them, restarting, and what a held key does to a new piece.

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::levels;
use clearing::internal::ui::KeyPhase::{Down, Up};
use clearing::internal::ui::{Key, Keystroke, Language};
use serde_json::{Value, json};

use crate::blocks_view::{column, squares, steps};
use crate::screens::assert_laid_out;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};

fn with_controls(tuning: Value, launch: Launch) -> Player {
    let disk = Memory::default();
    disk.put("settings.json", json!({"tuning": tuning}).to_string());
    Player::on(&disk, launch)
}

fn controls_sheet(tuning: Value) -> Player {
    let mut player = with_controls(tuning, game("blocks", "zen", Some(1)));
    player.tap_each(["pause", "tuning"]);
    player
}

/// A game of T pieces, in its countdown.
fn counting_down(tuning: Value) -> Player {
    with_controls(tuning, opening(json!({"game": "blocks", "mode": "sprint", "position": {"queue": "TTTTTTTT"}})))
}

fn tees(tuning: Value) -> Player {
    let mut player = counting_down(tuning);
    player.wait(1.0);
    player
}

fn type_key(player: &mut Player, code: &str, letter: char, shift: bool) {
    for phase in [Down, Up] {
        player.send(Event::Key(Keystroke {
            key: Key::named(code),
            letter: Some(letter),
            phase,
            shift,
            control: false,
        }));
    }
    player.wait(0.04);
}

fn note(player: &Player) -> &str {
    &player.node("key-note").unwrap().name
}

#[test]
fn binding_a_shortcuts_key_moves_the_shortcut_and_says_where() {
    let mut player = controls_sheet(json!({}));
    for (action, key) in [("key/left", "KeyH"), ("key/cw", "KeyU"), ("key/hold", "KeyP"), ("key/flip", "KeyR")] {
        player.tap(action);
        player.keys(key);
    }
    assert_eq!(note(&player), "Shortcuts have moved: Pause → Esc, Hint → F1, Undo → F8, Redo → F9");
    assert_laid_out(&mut player, "moved shortcuts");

    let mut player = Player::on(&player.disk, game("blocks", "zen", None));
    player.keys("KeyH KeyP KeyU KeyR Space");
    assert_eq!(steps(&player), "left hold cw flip drop");
    assert!(["Esc", "F1", "F8"].iter().all(|cap| player.words().contains(&cap.to_string())));
    player.keys("F8");
    assert_eq!(steps(&player), "");
    player.keys("F9 F1");
    assert!(steps(&player).ends_with("drop") && player.node("hint").unwrap().state.selected);
}

#[test]
fn a_stored_binding_keeps_its_key_unless_that_is_reserved() {
    let mut player = with_controls(json!({"keys": {"left": "KeyH", "right": "F11"}}), game("blocks", "zen", Some(1)));
    player.keys("KeyH F11 ArrowRight");
    assert_eq!(steps(&player), "left right");
    assert!(player.words().contains(&"F1".into()) && player.core.settings().fullscreen);

    let mut other_game = Player::on(&player.disk, game("hex", "classic", Some(1)));
    other_game.keys("ArrowRight");
    assert!(other_game.words().contains(&"H".into()));
}

#[test]
fn a_reserved_key_is_refused_in_words_and_the_next_is_taken() {
    let mut player = controls_sheet(json!({}));
    player.tap("key/hold");
    player.keys("F1");
    assert_eq!(note(&player), "F1 is kept for Hint. Press another key.");
    player.keys("ShiftLeft");
    assert!(player.sees("Hold Left Shift"));
}

#[test]
fn reset_stops_waiting_for_a_key() {
    let mut player = controls_sheet(json!({"keys": {"hold": "KeyV"}}));
    player.tap_each(["key/hold", "tuning-reset"]);
    assert!(!player.sees("Press a key"));
    player.keys("KeyB");
    assert!(player.sees("Hold C"));
}

#[test]
fn keys_have_proper_names_in_each_script() {
    let keys = json!({"keys": {"left": "Numpad4", "right": "NumpadMultiply", "hold": "ControlRight", "drop": "Slash"}});
    let names = [["Num 4", "Num *", "Right Ctrl", "/"], ["小键盘 4", "小键盘 *", "右 Ctrl", "/"]];
    for (language, names) in ["en", "zh"].into_iter().zip(names) {
        let launch = Launch { language: Language::of_tag(language), ..game("blocks", "zen", Some(1)) };
        let mut player = with_controls(keys.clone(), launch);
        player.tap_each(["pause", "tuning"]);
        assert!(names.iter().all(|name| player.words().contains(&name.to_string())), "{:?}", player.words());
        assert_laid_out(&mut player, "named keys");
    }
}

#[test]
fn a_key_is_named_by_what_it_types_also_after_a_reset_and_a_reload() {
    let mut player = controls_sheet(json!({}));
    type_key(&mut player, "KeyY", 'z', false);
    player.tap("tuning-reset");
    let mut player = player.reloaded();
    assert!(player.sees("Turn left Y"), "QWERTZ");
    player.tap("key/hold");
    type_key(&mut player, "Semicolon", 'ö', false);
    type_key(&mut player, "KeyX", '*', true);
    type_key(&mut player, "KeyA", 'ф', false);
    assert!(player.sees("Hold Ö") && player.sees("↑ or X") && player.sees("Half turn A"));

    type_key(&mut player, "KeyZ", 'w', false);
    assert!(player.sees("Turn left W") && player.sees("Half turn Q") && player.sees("Hold M"), "AZERTY");
    type_key(&mut player, "KeyA", 'a', false);
    assert!(player.sees("Turn left Z") && player.sees("Hold ;"), "English again");
}

#[test]
fn the_lesson_and_the_rules_name_the_controls_as_they_are_set() {
    let mut player = with_controls(json!({"keys": {"left": "KeyJ", "drop": "Enter"}}), Launch::default());
    player.tap("game/blocks");
    assert!(player.sees("press J to the gap. Enter drops."), "{:?}", player.words());
    player.keys("KeyJ KeyJ KeyJ KeyJ Enter KeyX ArrowRight ArrowRight ArrowRight ArrowRight Enter");
    assert!(player.sees("↓ lowers it"));
    let mut player = Player::on(&player.disk, game("blocks", "zen", Some(1)));
    player.tap_each(["pause", "rules"]);
    assert!(player.sees("J and → move") && player.sees("Enter drops") && player.sees("Flick down"));

    let mut player = with_controls(json!({"touch_buttons": true}), Launch::default());
    player.finger = Some(1);
    player.tap("game/blocks");
    assert!(player.sees("Press Left to the gap, then Drop."));
    assert_laid_out(&mut player, "lesson with buttons");
    let mut player = Player::on(&player.disk, game("blocks", "zen", Some(1)));
    player.tap_each(["pause", "rules"]);
    assert!(player.sees("Use the buttons") && !player.sees("Flick"));
}

#[test]
fn the_restart_key_deals_again_and_keeps_the_game_that_it_replaces() {
    let mut player = Player::new(game("blocks", "sprint", Some(1)));
    player.wait(1.0);
    player.keys("Space Space Control+KeyR");
    assert_eq!(steps(&player), "drop drop");
    player.keys("KeyR");
    player.wait(0.5);
    assert!(player.record().seed != 1 && player.moves().is_empty() && player.sees("under Unfinished"));
    player.tap("take-back");
    assert_eq!((player.record().seed, steps(&player).as_str()), (1, "drop drop"));
}

#[test]
fn a_puzzle_and_a_daily_deal_restart_as_they_were() {
    for launch in [opening(levels::of("blocks")[1].start().to_json()), game("blocks", "daily", None)] {
        let mut player = Player::new(launch);
        let start = player.record().to_json();
        player.wait(1.0);
        player.keys("ArrowLeft F2");
        assert_eq!(player.record().to_json(), start);
    }
}

#[test]
fn a_shortcut_on_the_restart_keys_place_never_restarts() {
    let mut player = Player::new(game("blocks", "zen", Some(1)));
    player.keys("Space KeyU KeyR KeyR");
    assert_eq!(steps(&player), "drop");

    let mut dvorak = Player::new(game("blocks", "sprint", Some(1)));
    type_key(&mut dvorak, "KeyR", 'p', false);
    assert!(dvorak.sees("Paused") && dvorak.record().seed == 1);

    let mut rebound = with_controls(json!({"keys": {"restart": "KeyT"}}), game("blocks", "sprint", Some(1)));
    rebound.keys("KeyR F2");
    assert_eq!(rebound.record().seed, 1);
    rebound.keys("KeyT");
    assert_ne!(rebound.record().seed, 1);
}

#[test]
fn a_held_direction_leaves_a_new_piece_alone_for_the_pause_that_is_set() {
    for (cut, at_once) in [(0, 0), (100, 4)] {
        let mut player = squares("marathon", 1, json!({"interval": 0, "repeat_cut": cut}));
        player.key_phase("ArrowLeft", Down);
        player.wait(0.3);
        player.key_phase("Space", Down);
        player.wait(0.099);
        assert_eq!(column(&player), at_once);
        player.wait(0.001);
        assert_eq!(column(&player), 0);
    }
}

#[test]
fn a_hold_and_a_turn_held_through_the_countdown_are_the_first_moves() {
    let mut player = counting_down(json!({}));
    player.keys("KeyA");
    player.key_phase("KeyZ", Down);
    player.key_phase("KeyC", Down);
    assert!(player.moves().is_empty());
    player.wait(1.5);
    assert_eq!(player.moves()[..2], ["hold", "ccw"]);
    assert_eq!(steps(&player), "hold ccw");
}

#[test]
fn a_turn_is_carried_to_the_next_piece_only_if_its_key_is_held_on_purpose() {
    for (seconds, is_on, moves) in [(0.15, true, "cw drop"), (0.3, true, "cw drop cw"), (0.3, false, "cw drop")] {
        let mut player = tees(json!({"early_moves": is_on}));
        player.key_phase("KeyX", Down);
        player.wait(seconds);
        player.keys("Space");
        player.wait(0.5);
        player.key_phase("KeyX", Up);
        assert_eq!(steps(&player), moves);
        player.keys("Space");
        assert_eq!(steps(&player), format!("{moves} drop"));
    }
}

#[test]
fn a_hold_pressed_too_early_is_made_on_the_next_piece() {
    let mut player = tees(json!({}));
    player.keys("KeyC");
    player.key_phase("KeyC", Down);
    player.keys("Space");
    assert_eq!(steps(&player), "hold drop hold");
}
