//! How Blocks handles, through the core.

use std::time::Duration;

use clearing::internal::app::{Event, Launch};
use clearing::internal::rules::random::Random;
use clearing::internal::ui::KeyPhase::{Down, Repeat, Up};
use clearing::internal::ui::{Phase, Pointer};
use glam::vec2;
use serde_json::json;

use crate::support::memory::Memory;
use crate::support::{Player, game, key_event, opening};

/// A game of squares, just after the countdown, with these settings.
pub fn squares(mode: &str, level: u32, tuning: serde_json::Value) -> Player {
    let disk = Memory::default();
    disk.put("settings.json", json!({"tuning": tuning}).to_string());
    let mut player = Player::on(
        &disk,
        opening(json!({"game": "blocks", "mode": mode, "position": {"queue": "OOOOOOOO", "level": level}})),
    );
    player.wait(0.9);
    player
}

pub fn column(player: &Player) -> i64 {
    player.position()["active"][0][0].as_i64().unwrap()
}

pub fn steps(player: &Player) -> String {
    player.moves().into_iter().filter(|step| !step.starts_with("wait")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_press_shows_in_the_same_tick_and_repeats_after_the_delay_at_the_interval() {
    let mut player = squares("marathon", 1, json!({}));
    let before = player.core.buffer().sprites.clone();
    player.key_phase("ArrowLeft", Down);
    assert!(column(&player) == 3 && player.core.buffer().sprites != before);
    player.wait(0.3);
    assert_eq!(player.moves()[..7], ["left", "wait 167", "left", "wait 33", "left", "wait 33", "left"]);
}

#[test]
fn an_interval_of_nought_goes_to_the_wall_and_instant_soft_drop_to_the_floor() {
    let mut player = squares("zen", 1, json!({"delay": 100, "interval": 0, "soft_drop": 0}));
    player.key_phase("ArrowRight", Down);
    player.wait(0.099);
    assert_eq!(column(&player), 5);
    player.wait(0.001);
    player.key_phase("ArrowDown", Down);
    assert_eq!(player.position()["active"][0], json!([8, 0]));
}

#[test]
fn the_newest_direction_wins_and_the_one_still_held_resumes() {
    let mut player = squares("marathon", 1, json!({}));
    for (key, phase, wall) in [("ArrowLeft", Down, 0), ("ArrowRight", Down, 8), ("ArrowRight", Up, 0)] {
        player.key_phase(key, phase);
        player.wait(0.6);
        assert_eq!(column(&player), wall);
    }
}

#[test]
fn a_held_drop_key_never_drops_the_next_piece() {
    let mut player = squares("marathon", 1, json!({}));
    for phase in [Down, Repeat, Repeat] {
        player.key_phase("Space", phase);
        player.wait(0.4);
    }
    assert_eq!(steps(&player), "drop");
}

#[test]
fn a_drop_just_after_a_piece_locked_by_itself_is_ignored_for_a_moment() {
    let mut player = squares("marathon", 18, json!({}));
    while player.position()["pieces"] == 0 {
        player.wait(0.01);
    }
    player.keys("Space");
    assert_eq!(steps(&player), "");
    player.wait(0.15);
    player.keys("Space Space");
    assert_eq!(steps(&player), "drop drop");
}

#[test]
fn losing_focus_releases_every_key_pauses_and_saves_and_resuming_counts_down() {
    let mut player = squares("marathon", 1, json!({}));
    player.key_phase("ArrowLeft", Down);
    player.key_phase("ArrowDown", Down);
    player.wait(0.02);
    player.send(Event::Interrupted);
    let paused = player.position();
    player.wait(5.0);
    assert!(
        player.sees("Paused")
            && player.disk.text("games/blocks-marathon.json").unwrap().contains(r#"["left","down","wait 20"]"#)
    );
    player.tap("resume");
    player.keys("Space");
    player.wait(0.9);
    assert_eq!(player.position(), paused);
    player.wait(0.8);
    assert!(player.position()["time"] != paused["time"] && steps(&player) == "left down");
}

#[test]
fn a_long_frame_does_not_skip_the_chance_to_act() {
    let mut player = squares("marathon", 18, json!({}));
    player.frame = Duration::from_secs(5);
    player.wait(5.0);
    assert_eq!((&player.position()["pieces"], &player.position()["time"]), (&json!(0), &json!(100)));
}

#[test]
fn the_same_timed_keys_give_the_same_record_at_any_frame_rate() {
    const KEYS: [&str; 9] =
        ["ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "KeyA", "KeyC", "Space"];
    let records = [30, 60, 144].map(|rate| {
        let mut player = Player::new(opening(json!({"game": "blocks", "seed": 4, "options": {"level": 7}})));
        let (mut random, mut time, mut held) = (Random::new(2), player.now.elapsed, [false; 9]);
        let mut script = Vec::new();
        while time < Duration::from_secs(11) {
            let key = random.below(9) as usize;
            (time, held[key]) = (time + Duration::from_micros(random.below(120_000).into()), !held[key]);
            script.push((time, key_event(KEYS[key], if held[key] { Down } else { Up })));
        }
        script.push((time, Event::Interrupted));
        while !script.is_empty() {
            player.now.elapsed += Duration::from_secs(1) / rate;
            let due = script.partition_point(|(time, _)| *time <= player.now.elapsed);
            player.tick_stamped(script.drain(..due).collect());
        }
        player.moves()
    });
    assert!(records[0].len() > 150 && records[0] == records[1] && records[1] == records[2]);
}

#[test]
fn a_replay_ends_the_same_at_any_speed_and_on_a_second_viewing() {
    let mut player = squares("marathon", 12, json!({}));
    while !player.sees("Game over") {
        player.keys("ArrowLeft ArrowRight");
        player.wait(0.81);
    }
    let end = player.position();
    player.wait(0.5);
    player.tap("watch");
    for speed in ["1×", "2×", "4×", "8×"] {
        assert_ne!(player.position(), end);
        assert_eq!(player.node("speed").unwrap().name, speed);
        player.tap("speed");
        player.settle();
        assert_eq!(player.position(), end);
        player.tap("play");
    }
}

#[test]
fn gestures_shift_turn_lower_hold_and_drop() {
    let mut player = squares("zen", 1, json!({}));
    player.finger = Some(1);
    let (start, cell) = (player.board().at(0.5, 0.3), player.board().width() / 10.0);
    player.tap_at(start);
    player.drag(start, start + vec2(-2.0 * cell, 4.0));
    player.hold(start, start + vec2(5.0, 2.2 * cell));
    player.wait(0.3);
    player.point(Phase::Up, start + vec2(5.0, 2.2 * cell));
    player.drag(start, start - vec2(6.0, 3.0 * cell));
    player.hold(start, start + vec2(0.0, 3.5 * cell));
    player.point(Phase::Cancel, start);
    player.drag(start, start + vec2(0.8 * cell, 3.5 * cell));
    assert_eq!(steps(&player), "cw left left down down hold down down down down down down drop");
}

#[test]
fn on_screen_buttons_act_on_press_repeat_and_take_two_thumbs() {
    let mut player = squares("marathon", 1, json!({"touch_buttons": true}));
    crate::screens::assert_laid_out(&mut player, "buttons");
    for (finger, verb) in [(1, "left"), (2, "cw")] {
        let at = player.bounds(&format!("pad/{verb}")).center();
        player.send(Event::Pointer(Pointer { finger: Some(finger), phase: Phase::Down, at }));
    }
    player.wait(0.21);
    assert_eq!(steps(&player), "left cw left left");
}

#[test]
fn keys_can_be_rebound_and_no_action_is_left_without_one() {
    let mut player = Player::new(game("blocks", "zen", Some(1)));
    player.keys("Escape");
    player.tap("tuning");
    crate::screens::assert_laid_out(&mut player, "controls");
    player.tap("key/hold");
    player.keys("Space");
    let mut player = Player::on(&player.disk, game("blocks", "zen", None));
    player.keys("Space KeyC KeyX ArrowUp KeyZ KeyA");
    assert_eq!(steps(&player), "hold drop cw cw ccw flip");
    player.keys("Control+KeyZ");
    assert_eq!(steps(&player), "");
}

#[test]
fn the_result_shows_presses_used_against_the_fewest_needed() {
    let mut player = squares("zen", 1, json!({}));
    player.keys("ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
    while player.position()["active"] != json!([]) {
        player.keys("Space");
    }
    player.wait(1.2);
    assert!(player.sees("Keys/needed 4 / 1"), "{:?}", player.words());
}

#[test]
fn marathon_starts_at_the_chosen_level() {
    let mut player = Player::new(Launch::default());
    player.tap_each(["game/blocks", "skip", "start-level/marathon", "start-level/marathon", "mode/marathon"]);
    assert_eq!(player.position()["level"], 5);
}

#[test]
fn a_long_drag_in_a_tiny_window_ends() {
    let mut player = Player::new(crate::support::game("blocks", "zen", Some(1)));
    player.resize([1, 1]);
    player.drag(glam::Vec2::ZERO, glam::Vec2::splat(1e9));
    assert!(player.moves().len() < 60);
}

#[test]
fn a_stored_key_that_is_no_known_one_is_shown_by_its_own_name() {
    let disk = crate::support::memory::Memory::default();
    disk.put("settings.json", r#"{"tuning": {"keys": {"left": "ArrowSideways"}}}"#);
    let mut player = Player::on(&disk, game("blocks", "zen", Some(1)));
    player.tap("pause");
    player.tap("tuning");
    assert!(player.sees("Left Sideways") && player.sees("Right →"));
}
