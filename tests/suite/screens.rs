//! What holds for every screen and every game.

use std::time::Duration;

use clearing::internal::app::{Event, Launch, Place, Viewport};
use clearing::internal::games::GAMES;
use clearing::internal::play::daily::Day;
use clearing::internal::play::practice::Card;
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::scene::{Node, Rect, Role};
use clearing::internal::ui::{KeyPhase, Language, Phase};
use glam::{Vec2, vec2};
use serde_json::Value;

use crate::herd_view::make_a_move;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};
use crate::{every_mode, played};

const SIZES: [[u32; 2]; 7] = [[360, 640], [640, 360], [390, 844], [844, 390], [768, 1024], [1280, 720], [3840, 2160]];

/// Phones with a notch and system bars: the size, and the insets from the top round to the left.
const NOTCHED: [([u32; 2], [f32; 4]); 3] =
    [([390, 844], [47.0, 0.0, 34.0, 0.0]), ([844, 390], [0.0, 47.0, 21.0, 47.0]), ([360, 740], [24.0, 0.0, 48.0, 0.0])];

const TIPS: [&str; 4] = ["tip-blaster", "tip-bomb", "tip-prism", "tip-tools"];

fn is_pressed(node: &Node) -> bool {
    matches!(node.role, Role::Button | Role::Switch | Role::Slider | Role::GameButton)
}

#[track_caller]
pub fn assert_laid_out(player: &mut Player, screen: &str) {
    let is_a_map = matches!(player.core.route().0.last(), Some(Place::Map { .. }));
    let is_a_list = is_a_map
        || matches!(player.core.route().0.last(), Some(Place::Records(_) | Place::Clearing(_) | Place::Calendar(_)));
    for (size, insets) in SIZES.map(|size| (size, [0.0; 4])).into_iter().chain(NOTCHED) {
        player.send(Event::Resized(Viewport { size: size.into(), pixel_ratio: 1.0, insets }));
        player.wait(0.02);
        let [top, right, bottom, left] = insets;
        let bounds =
            Rect { min: vec2(left, top), max: vec2(size[0] as f32 - right, size[1] as f32 - bottom) }.inset(-0.5);
        for (index, node) in player.nodes().iter().enumerate() {
            let Node { id, name, .. } = node;
            let rect = player.in_pixels(node);
            let place = format!("{screen} at {size:?} less {insets:?}: {id} {name:?} {rect:?}");
            let earlier = &player.nodes()[..index];
            assert!(is_a_list || node.scrolls_in.is_none(), "{place} has to be scrolled to");
            let bottom = if node.scrolls_in.is_some() { f32::MAX } else { bounds.max.y };
            let top = if is_a_map && node.scrolls_in.is_some() { f32::MIN } else { bounds.min.y };
            let bounds = Rect { min: bounds.min.with_y(top), max: bounds.max.with_y(bottom) };
            assert!(bounds.contains(rect.min) && bounds.contains(rect.max), "{place} is clipped");
            assert!(!name.is_empty() || node.role == Role::Text, "{place} has no name");
            assert!(earlier.iter().all(|other| other.id != *id), "{place} has the id of another");
            assert!(
                node.parent.is_none_or(|parent| earlier.iter().any(|other| other.id == parent)),
                "{place} has no parent"
            );
            assert!(!is_pressed(node) || rect.size().min_element() >= 43.9, "{place} is too small to press");
            assert!(node.role != Role::Text || rect.height() >= 10.9, "{place} is too small to read");
            let must_be_apart = |other: &Node| {
                // A map passes under its header.
                let is_same_layer = !is_a_map || node.scrolls_in == other.scrolls_in;
                let are_text = node.role == Role::Text && other.role == Role::Text;
                is_same_layer && ((is_pressed(node) && is_pressed(other)) || are_text)
            };
            let clash =
                earlier.iter().find(|other| must_be_apart(other) && player.in_pixels(other).inset(0.5).overlaps(rect));
            assert!(clash.is_none(), "{place} overlaps {clash:?}");
        }
    }
    player.resize(crate::support::PHONE);
}

fn finished_herd() -> Player {
    let mut player = Player::new(opening(played("herd", "classic", 3, 2000).to_json()));
    player.wait(1.0);
    player
}

/// Calls `check` with a way to start the program: in each language with larger text for a left hand, and in English without.
fn in_every_setting(check: impl Fn(&dyn Fn(Launch) -> Player)) {
    for language in Language::all() {
        for comfort in [true, false].into_iter().take(if language == Language::ENGLISH { 2 } else { 1 }) {
            let disk = Memory::default();
            let settings = serde_json::json!({"larger_text": comfort, "left_handed": comfort, "seen": TIPS});
            disk.put("settings.json", settings.to_string());
            check(&|launch| Player::on(&disk, Launch { language: Some(language), ..launch }));
        }
    }
}

/// Taps each control in turn, and checks the screen that it brings.
fn assert_tour_laid_out(player: &mut Player, ids: &[&str]) {
    for id in ids {
        player.tap(id);
        // The points that a move throws up begin small.
        if matches!(player.core.route().0.last(), Some(Place::Analysis { running: true, .. })) {
            player.tap("play");
            player.wait(3.0);
        }
        player.point(Phase::Cancel, Vec2::ZERO);
        player.wait(1.5);
        assert_laid_out(player, id);
    }
}

/// A game whose last move is made here, so that its result is the player's own.
fn finish_here(start: &dyn Fn(Launch) -> Player, mut record: Record) -> Player {
    let last = record.moves.split_off(record.moves.len() - 1);
    let mut player = start(opening(record.to_json()));
    player.play_all(&last);
    player.settle();
    player
}

#[test]
fn no_mode_or_its_pause_is_clipped_overlapping_or_too_small() {
    in_every_setting(|start| {
        for (name, mode) in every_mode() {
            let mut player = start(opening(played(name, mode.name, 1, 8).to_json()));
            // A game on a clock opens paused.
            if player.button("resume").is_some() {
                player.tap("resume");
            }
            player.wait(0.5);
            assert_laid_out(&mut player, mode.name);
            player.tap("pause");
            assert_laid_out(&mut player, "pause");
            player.tap("more");
            assert_laid_out(&mut player, "more");
            if (name, mode.name) == ("blocks", "zen") {
                player.tap("tuning");
                assert_laid_out(&mut player, "controls");
            }
        }
    });
}

#[test]
fn no_menu_is_clipped_overlapping_or_too_small() {
    in_every_setting(|start| {
        for game in GAMES {
            let mut player = start(Launch::default());
            player.wait(0.5);
            assert_laid_out(&mut player, "home");
            assert_tour_laid_out(&mut player, &[&format!("game/{}", game.name), "skip", "rules", "close"]);
            if game.editor().is_some() {
                assert_tour_laid_out(&mut player, &["mode/free", "back"]);
            }
            let levels = format!("mode/{}", game.level_mode().name);
            assert_tour_laid_out(&mut player, &[&levels, "level/2", "hint", "pause", "home"]);
        }
    });
}

#[test]
fn no_rival_challenge_or_reward_is_clipped_overlapping_or_too_small() {
    in_every_setting(|start| {
        let mut player = start(Launch::default());
        assert_tour_laid_out(&mut player, &["today", "calendar", "day/24", "challenge/hex", "skip", "pause", "home"]);
        assert_tour_laid_out(&mut player, &["earned", "achievements", "feats/hex", "tab-styles", "close"]);
        player.choose("blocks");
        assert_tour_laid_out(&mut player, &["mode/versus", "close", "race", "close", "mode/rated"]);
    });
}

#[test]
fn no_practice_or_sharing_is_clipped_overlapping_or_too_small() {
    in_every_setting(|start| {
        for game in GAMES {
            let mut player = start(Launch::default());
            let record = played(game.name, game.first_mode().name, 1, 5);
            let card = Card::new(&record, Day(player.now.date.date()), 0);
            player.receive(&serde_json::json!({"history": [], "practice": [card]}).to_string());
            assert!(!player.sees("Nothing new"));
            player.wait(8.0);
            player.choose(game.name);
            assert_laid_out(&mut player, "modes with a card");
            assert_tour_laid_out(&mut player, &["practice", "exercise-answer"]);
        }
        let mut player = start(opening(played("blocks", "zen", 1, 5).to_json()));
        assert_tour_laid_out(&mut player, &["pause", "more", "share"]);
    });
}

#[test]
fn no_result_or_what_follows_it_is_clipped_overlapping_or_too_small() {
    in_every_setting(|start| {
        let mut lost_trio = finish_here(start, played("trio", "peak", 3, 2000));
        assert_laid_out(&mut lost_trio, "loss");
        assert_tour_laid_out(&mut lost_trio, &["more", "rescue-watch"]);

        for seed in 0..14 {
            start(opening(played("herd", "classic", seed, 30).to_json()));
        }
        let mut player = finish_here(start, played("herd", "classic", 3, 2000));
        player.clipboard = share::game_code(&player.record());
        assert_laid_out(&mut player, "result");
        assert_tour_laid_out(&mut player, &["review", "review-show", "switch-side", "find-better", "exercise-answer"]);
        assert_tour_laid_out(&mut player, &["back", "back", "more", "watch", "back", "home"]);
        assert_tour_laid_out(&mut player, &["records", "list-unfinished", "list-recent", "close"]);
        assert_tour_laid_out(
            &mut player,
            &["paste-link", "close", "settings", "theme", "close", "language", "close", "transfer"],
        );
    });
}

#[test]
fn a_game_left_alone_asks_for_no_more_frames() {
    let mut screens = vec![Player::new(Launch::default()), finished_herd()];
    for (name, mode) in every_mode() {
        let mut player = Player::new(game(name, mode.name, Some(1)));
        if mode.timed {
            player.send(Event::Interrupted);
        }
        screens.push(player);
    }
    for mut player in screens {
        assert!(player.settle() <= 10.5);
        let picture = player.core.buffer().sprites.clone();
        player.wait(3.0);
        assert!(player.core.buffer().sprites == picture && player.core.buffer().wake_in.is_none());
    }
}

#[test]
fn a_window_of_any_size_and_an_hour_long_frame_do_no_harm() {
    for (name, mode) in every_mode() {
        let mut player = Player::new(game(name, mode.name, Some(1)));
        let before = player.position();
        for size in [[0, 0], [1, 1], [1, 900], [5000, 2], [390, 844]] {
            player.resize(size);
        }
        player.frame = Duration::from_secs(3600);
        player.wait(3600.0);
        assert_eq!(player.position()["board"], before["board"], "{name} {}", mode.name);
        assert!(player.core.buffer().sprites.iter().all(|sprite| sprite.center.is_finite()));
    }
}

#[test]
fn the_keyboard_alone_reaches_a_game_and_escape_leads_back_from_everywhere() {
    let mut player = Player::new(Launch::default());
    player.keys("Enter");
    player.wait(0.4);
    player.keys("Escape");
    player.wait(0.4);
    player.keys("ArrowDown Enter");
    player.wait(0.4);
    assert_eq!(player.record().mode.as_deref(), Some("zen"));
    player.keys("Escape ArrowDown ArrowRight Enter ArrowDown ArrowRight Enter ArrowLeft");
    assert!(player.sees("Settings") && player.core.settings().effects_volume == 70);
    player.keys("Escape");
    assert!(player.sees("Paused"));
    player.keys("Escape");
    assert!(!player.sees("Paused") && player.button("pause").is_some());
}

#[test]
fn undo_works_from_the_result_and_redo_survives_a_restart() {
    let mut player = finished_herd();
    let (moves, end) = (player.moves(), player.position());
    player.tap("undo");
    player.tap("undo");
    assert!(player.record().assisted && player.moves() == moves[..moves.len() - 2] && !player.sees("Game over"));
    let mut player = Player::on(&player.disk, game("herd", "classic", None));
    player.keys("KeyR Control+KeyY");
    player.wait(2.0);
    assert!(player.position() == end && player.sees("listed apart"));
    player.tap("retry");
    assert!(player.moves().is_empty() && player.record().seed == 3 && !player.record().assisted);
}

#[test]
fn a_replay_steps_seeks_ends_alike_at_every_speed_and_can_be_taken_over() {
    let record = played("herd", "classic", 3, 2000);
    let after = |turns: usize| -> Value {
        let shortened = Record { moves: record.moves[..turns].to_vec(), ..record.clone() };
        clearing::internal::games::open(shortened).unwrap().report()
    };
    let (mut player, last) = (finished_herd(), record.moves.len());
    player.tap_each(["watch", "play"]);
    let line = player.button("time-line").unwrap();
    player.tap_at(line.at(0.0, 0.5));
    assert_eq!(player.position(), after(0));
    (0..3).for_each(|_| player.tap("step-forward"));
    player.tap("step-back");
    assert_eq!(player.position(), after(2));
    for speed in ["1×", "2×", "4×", "8×", "0.5×"] {
        player.drag(line.center(), line.at(0.9, 0.5));
        assert_ne!(player.position(), after(last));
        player.tap("play");
        assert_eq!(player.node("speed").unwrap().name, speed);
        player.tap("speed");
        player.settle();
        assert_eq!(player.position(), after(last));
    }
    player.tap_at(line.center());
    player.tap("take-over");
    assert!(player.record().assisted && player.moves().len().abs_diff(last / 2) <= 1);
    assert!(record.moves.starts_with(&player.moves()));
}

#[test]
fn the_daily_deal_follows_the_date_keeps_a_streak_and_leaves_the_other_game_alone() {
    let mut player = Player::new(game("herd", "classic", Some(5)));
    make_a_move(&mut player);
    player.keys("Escape");
    player.tap("home");
    let mut seeds = Vec::new();
    for streak in ["1-day streak", "2-day streak"] {
        player.open_daily_deal("herd");
        seeds.push(player.record().seed);
        while !player.sees("Game over") {
            make_a_move(&mut player);
        }
        assert!(player.sees(streak));
        player.tap("home");
        player.now.date += Duration::from_secs(24 * 3600);
    }
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!(Player::new(game("herd", "daily", None)).record().seed, seeds[0]);
    player.tap("continue");
    assert_eq!((player.record().seed, player.moves().len()), (5, 1));
}

#[test]
fn assisted_results_are_listed_apart_and_any_listed_game_can_be_watched() {
    let mut player = Player::new(game("herd", "classic", Some(3)));
    player.play_all(&played("herd", "classic", 3, 2000).moves);
    assert!(player.sees("New best!"));
    let score = clearing::internal::ui::format::number(player.position()["score"].as_u64().unwrap());
    player.keys("KeyU KeyR");
    player.wait(2.0);
    player.tap("home");
    player.tap("records");
    for (list, count) in [("list-best", 1), ("assisted", 1), ("list-recent", 2)] {
        player.tap(list);
        let rows = player.nodes().iter().filter(|node| node.id.name == "record");
        assert_eq!(rows.map(|row| row.name.as_str()).collect::<Vec<_>>(), vec![score.as_str(); count]);
    }
    assert!(player.sees("Games 1 "));
    player.tap("record/0");
    assert!(player.sees(" of 81"));
}

#[test]
fn a_gamepad_alone_reaches_and_plays_every_game() {
    for (name, mode, keys) in [
        ("herd", "classic", "PadSouth PadSouth PadLeft PadSouth"),
        ("blocks", "zen", "PadLeft PadEast PadUp"),
        ("gems", "zen", "PadSouth PadLeft"),
        ("trio", "classic", "PadLeft PadSouth"),
        ("hex", "classic", "PadRight PadSouth PadStickUp PadSouth"),
    ] {
        let mut player = Player::new(game(name, mode, Some(7)));
        for walk in ["PadLeft", "PadDown", "PadRight", "PadRight", "PadDown"].iter().cycle().take(60) {
            if player.moves().is_empty() {
                player.keys(&format!("{walk} {keys}"));
                player.wait(0.5);
            }
        }
        assert!(!player.moves().is_empty(), "{name}");
        player.keys("PadLeftTrigger PadStart");
        assert!(player.record().assisted && player.sees("Paused"), "{name}");
        player.keys("PadEast");
        assert!(!player.sees("Paused"));
    }
    let mut player = Player::new(Launch::default());
    player.wait(0.1);
    player.keys("PadSouth");
    player.wait(0.4);
    player.keys("PadEast");
    player.wait(0.4);
    assert!(player.sees("Hold back the rising herd"));
}

#[test]
fn a_direction_held_on_a_gamepad_repeats_until_it_is_let_go() {
    let mut player = Player::new(Launch::default());
    player.tap("settings");
    player.key_phase("PadLeft", KeyPhase::Down);
    let mut volume_after = |seconds| {
        player.wait(seconds);
        player.core.settings().effects_volume
    };
    assert_eq!([volume_after(0.3), volume_after(0.4)], [70, 40]);
    player.key_phase("PadLeft", KeyPhase::Up);
    player.settle();
    assert_eq!(player.core.settings().effects_volume, 40);
}
