//! Herd, played through the core.

use clearing::internal::app::{Event, Launch};
use clearing::internal::scene::{Role, Sound};
use clearing::internal::ui::{KeyPhase, Phase, Pointer};
use glam::Vec2;
use serde_json::{Value, json};

use crate::support::{Player, opening};

pub fn cell(player: &mut Player, x: f32, y: f32) -> Vec2 {
    player.cell(x, y)
}

/// Slides the first animal that can move, and waits for the board to rest.
pub fn make_a_move(player: &mut Player) {
    let first = player.legal_moves().remove(0);
    player.perform(&first);
    player.wait(2.5);
}

fn on(board: &[&str], meter: u32) -> Player {
    let position = json!({"board": board, "queue": ["O.......O", "O.......O"], "meter": meter});
    Player::new(opening(json!({"game": "herd", "position": position})))
}

fn in_mode(mode: &str, position: Value) -> Player {
    Player::new(opening(json!({"game": "herd", "mode": mode, "position": position})))
}

/// The sounds of the next seconds, with their notes.
pub fn listen(player: &mut Player, seconds: f64) -> Vec<(Sound, i8)> {
    let mut heard = Vec::new();
    let frame = player.frame.as_secs_f64();
    for _ in 0..(seconds / frame) as usize {
        heard.extend(player.core.buffer().cues.iter().map(|cue| (cue.sound, cue.note)));
        player.wait(frame);
    }
    heard
}

fn cheers(heard: Vec<(Sound, i8)>) -> Vec<(Sound, i8)> {
    let is_cheer = |sound| matches!(sound, Sound::Clear | Sound::Good | Sound::Great | Sound::Superb);
    heard.into_iter().filter(|(sound, _)| is_cheer(*sound)).collect()
}

/// Each ostrich that is slid to the left edge clears a row.
fn with_a_shaft(round: u64) -> Player {
    let row = ".LllEeeZz";
    in_mode("classic", json!({"board": [".OOOOOO..", row, row, row], "queue": vec![row; 8], "round": round}))
}

#[track_caller]
fn assert_covers_nothing(player: &Player, id: &str) {
    let notice = player.node(id).unwrap().bounds;
    for node in player.nodes().iter().filter(|node| matches!(node.role, Role::Cell | Role::Button | Role::Figure)) {
        assert!(!node.bounds.overlaps(notice), "{id} covers {}", node.id);
    }
}

#[test]
fn a_whole_game_goes_from_home_to_the_result_and_again_by_mouse_and_by_touch() {
    for finger in [None, Some(3)] {
        let mut player = Player::new(Launch::default());
        player.finger = finger;
        player.choose("herd");
        player.tap("mode/classic");
        let seed = player.record().seed;
        while !player.sees("Game over") {
            let made = player.moves().len();
            make_a_move(&mut player);
            assert_eq!(player.moves().len(), made + 1);
        }
        assert!(player.moves().len() >= 10);
        player.tap("play-again");
        assert!(player.moves().is_empty() && player.record().seed != seed && !player.sees("Game over"));
    }
}

#[test]
fn a_drag_stops_at_the_neighbour() {
    let mut player = on(&["O....Zz.."], 0);
    player.perform("slide 0 0 8");
    assert_eq!(player.moves(), ["slide 0 0 4"]);
}

#[test]
fn a_tap_a_cancelled_touch_a_lost_focus_and_a_second_finger_make_no_move() {
    let mut player = on(&["O....Zz.."], 0);
    player.finger = Some(1);
    let [from, to, zebra, beyond] = [0.0, 3.0, 5.0, 7.0].map(|x| cell(&mut player, x, 0.0));
    player.tap_at(from);
    player.hold(from, to);
    player.point(Phase::Cancel, to);
    player.hold(from, to);
    player.send(Event::Interrupted);
    player.point(Phase::Up, to);
    player.wait(0.5);
    player.hold(from, to);
    for (phase, at) in [(Phase::Down, zebra), (Phase::Move, beyond), (Phase::Up, beyond)] {
        player.send(Event::Pointer(Pointer { finger: Some(2), phase, at }));
    }
    assert!(player.moves().is_empty());
    player.point(Phase::Up, to);
    assert_eq!(player.moves(), ["slide 0 0 3"]);
}

#[test]
fn a_press_hurries_the_animation_but_never_acts_on_a_board_that_was_not_shown() {
    let mut player = on(&["O....Zz.."], 0);
    player.perform("slide 0 0 1");
    let [zebra, aside] = [5.0, 7.0].map(|x| cell(&mut player, x, 0.0));
    let flick = [(Phase::Down, zebra), (Phase::Move, aside), (Phase::Up, aside)];
    player.tick(flick.map(|(phase, at)| Event::Pointer(Pointer { finger: None, phase, at })).into());
    assert_eq!(player.moves().len(), 1);
    // Unhurried, the slide, the rise and the fall take over 0.4 s.
    player.wait(0.1);
    player.perform("slide 5 0 3");
    assert_eq!(player.moves(), ["slide 0 0 1", "slide 5 0 3"]);
}

#[test]
fn the_keyboard_alone_slides_cancels_and_uses_a_skill() {
    let mut player = on(&["O..Zz..Dd"], 1000);
    player.keys("ArrowRight Space ArrowLeft Escape");
    assert!(player.moves().is_empty() && !player.sees("Paused"));
    player.keys("Space ArrowRight ArrowRight ArrowRight Enter");
    player.wait(1.0);
    player.keys("KeyS Escape KeyS ArrowRight Enter");
    assert_eq!(player.moves(), ["slide 3 0 5", "skill zebra"]);
}

#[test]
fn a_skill_is_explained_before_it_is_used_and_cancelling_is_free() {
    let mut player = on(&["Pppp.Zz.."], 1000);
    let [bear, zebra] = [1.0, 5.0].map(|x| cell(&mut player, x, 0.0));
    player.tap("herd-meter");
    player.tap_at(zebra);
    assert!(player.sees("Every zebra stretches"));
    player.tap("cancel");
    assert_eq!((player.moves().len(), &player.position()["meter"]), (0, &json!(1000)));
    player.tap("herd-meter");
    player.tap_at(bear);
    assert!(player.sees("stops rising for 1 move,"));
    player.tap("herd-use");
    assert_eq!((player.moves(), &player.position()["freeze"]), (vec!["skill bear".to_owned()], &json!(1)));
    player.tap("herd-meter");
    assert!(!player.sees("Pick an animal"));
}

#[test]
fn the_top_row_brings_a_warning() {
    let mut player = on(&["Pppp....."; 10], 0);
    assert!(!player.sees("Last move"));
    player.perform("slide 0 9 1");
    player.wait(1.0);
    assert!(player.sees("Last move"));
}

#[test]
fn the_warning_and_the_picker_cover_nothing() {
    for size in [[360, 640], [390, 844], [844, 390], [1280, 720]] {
        let mut player = on(&["Zz.O....."; 11], 1000);
        player.resize(size);
        assert_covers_nothing(&player, "herd-warning");
        let header = ["pause", "undo", "headline"].map(|id| player.bounds(id));
        player.tap("herd-meter");
        player.tap_at(player.cell(0.0, 0.0));
        assert_covers_nothing(&player, "herd-explanation");
        assert_eq!(["pause", "undo", "headline"].map(|id| player.bounds(id)), header);
        for id in ["cancel", "herd-use"] {
            assert!(!player.button(id).unwrap().overlaps(player.board()), "{id} at {size:?}");
        }
    }
}

#[test]
fn a_second_tap_on_an_animal_does_not_use_its_skill() {
    let mut player = on(&["Pppp.Zz.."], 1000);
    player.tap("herd-meter");
    for pause in [0.1, 1.0, 0.1] {
        player.tap_at(player.cell(5.0, 0.0));
        player.wait(pause);
    }
    assert!(player.moves().is_empty() && player.button("herd-use").is_some());
}

#[test]
fn a_double_tap_on_the_meter_or_on_use_acts_once() {
    for (mode, size, across) in [("classic", [360, 640], 0.1), ("zen", [390, 844], 0.9), ("classic", [844, 390], 0.5)] {
        let mut player = in_mode(mode, json!({"board": ["Pppp.Zz..", "Dd...O..."], "granted": 2}));
        player.finger = Some(1);
        player.resize(size);
        let place = player.bounds("herd-meter").at(across, 0.5);
        let double_tap = |player: &mut Player| {
            for _ in 0..2 {
                player.tap_at(place);
                player.wait(0.15);
            }
        };
        double_tap(&mut player);
        assert!(player.moves().is_empty() && player.button("cancel").is_some());
        player.tap_at(player.cell(5.0, 1.0));
        double_tap(&mut player);
        assert!(player.moves() == ["skill zebra"] && player.button("cancel").is_none());
    }
}

#[test]
fn the_headline_is_what_decides_the_mode() {
    let headline = |player: &Player| player.node("headline").map(|node| format!("{} {}", node.name, node.value));
    let position = json!({"board": ["O........", "Zz..Dd..."], "moves": 4, "score": 70});
    let mut puzzle = in_mode("puzzle", position.clone());
    assert!(headline(&puzzle).unwrap() == "Moves left 4" && puzzle.sees("To clear 3"));
    make_a_move(&mut puzzle);
    assert_eq!(headline(&puzzle).unwrap(), "Moves left 3");
    for mode in ["classic", "zen"] {
        let player = in_mode(mode, position.clone());
        assert!(headline(&player).unwrap() == "Score 70" && player.sees("Rows free 9"));
    }
}

#[test]
fn the_panel_shows_only_what_the_mode_has_and_stays_put() {
    for (mode, has_buffalo, has_meter) in [("classic", true, true), ("zen", false, true), ("puzzle", false, false)] {
        let player = in_mode(mode, json!({"board": ["Zz..Dd..."], "moves": 4}));
        assert_eq!(["herd-buffalo", "herd-meter"].map(|id| player.node(id).is_some()), [has_buffalo, has_meter]);
        assert!(!player.sees("Frozen"));
    }
    for mode in ["classic", "puzzle"] {
        let mut player = in_mode(mode, json!({"board": ["Pppp.Zz.."], "moves": 4, "granted": 1}));
        let places = |player: &Player| (player.board(), player.node("herd-meter").map(|node| node.bounds));
        let (board, meter) = places(&player);
        player.perform("skill bear");
        player.wait(2.0);
        assert_eq!(places(&player), (board, meter.filter(|_| mode == "classic")));
        assert_eq!(player.sees("Frozen for 1 move"), mode == "classic");
    }
}

#[test]
fn each_skill_winds_up_and_then_speaks_in_its_own_voice() {
    let voices = [Sound::Ostrich, Sound::Zebra, Sound::Deer, Sound::Elephant, Sound::Lion, Sound::Bear];
    for (index, voice) in voices.into_iter().enumerate() {
        let mut player = on(&["Eee..Pppp", "Lll.Dd...", "Zz...O..."], 1000);
        player.keys(&format!("KeyS{}", " ArrowRight".repeat(index)));
        // A prompt answer from storage would be a second tick, which clears the cues of the first.
        player.slow_disk = true;
        player.key_phase("Enter", KeyPhase::Down);
        let mut heard = listen(&mut player, 1.0);
        heard.retain(|(sound, _)| *sound == Sound::WindUp || voices.contains(sound));
        assert_eq!(heard, [(Sound::WindUp, 0), (voice, 0)]);
        assert_covers_nothing(&player, "callout");
        player.key_phase("Enter", KeyPhase::Up);
        player.assert_picture_is_true();
    }
}

#[test]
fn clears_on_consecutive_moves_build_through_four_steps_and_score_the_same() {
    let mut player = with_a_shaft(0);
    let steps = [Sound::Clear, Sound::Good, Sound::Good, Sound::Great, Sound::Superb];
    for (index, step) in steps.into_iter().enumerate() {
        player.perform(&format!("slide {} 3 0", index + 1));
        assert_eq!(cheers(listen(&mut player, 1.8)), [(step, index as i8)]);
        assert_eq!(player.sees(&format!("{} in a row!", index + 1)), (1..4).contains(&index));
        assert_eq!(player.sees("Stampede!"), step == Sound::Superb);
    }
    assert_eq!(player.position()["score"], 450);
    player.tap("undo");
    player.perform("slide 5 3 0");
    assert_eq!(cheers(listen(&mut player, 1.8)), [(Sound::Clear, 0)]);
}

#[test]
fn a_move_that_clears_nothing_ends_a_streak() {
    let mut player = with_a_shaft(0);
    player.play_all(&["slide 1 3 0", "slide 6 3 7"].map(String::from));
    player.perform("slide 2 4 0");
    assert_eq!(cheers(listen(&mut player, 1.8)), [(Sound::Clear, 0)]);
}

#[test]
fn a_long_game_changes_the_scene_and_undo_changes_it_back() {
    let backdrop = |player: &mut Player| {
        player.wait(2.0);
        player.core.buffer().backdrop.clone()
    };
    let mut player = with_a_shaft(19);
    let afternoon = backdrop(&mut player);
    player.perform("slide 1 3 0");
    assert!(listen(&mut player, 1.8).contains(&(Sound::Stage, 0)));
    let sunset = backdrop(&mut player);
    assert!(sunset != afternoon && sunset == backdrop(&mut with_a_shaft(20)));
    player.tap("undo");
    assert!(backdrop(&mut player) == afternoon);
}
