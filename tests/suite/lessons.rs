//! Lessons, tips, music and comfort.

use clearing::internal::app::Launch;
use clearing::internal::games::{self, GAMES};
use clearing::internal::play::record::Record;
use serde_json::json;

use crate::support::{Player, game, opening};

#[test]
fn each_lesson_comes_once_is_completed_by_hand_and_saves_nothing() {
    let mut player = Player::new(Launch::default());
    player.finger = Some(1);
    for game in GAMES {
        let title = &format!("game/{}", game.name);
        let lesson = Record::parse(game.lesson.as_bytes()).unwrap();
        let (whole, rejected) = games::play(lesson.clone()).unwrap();
        assert!((3..=5).contains(&whole.turn()) && rejected.is_empty(), "{title}");
        player.tap(title);
        for written in &lesson.moves {
            assert!(!player.sees("all there is") && !player.sees("Not quite"), "{title} before {written}");
            player.perform(written);
            player.wait(1.5);
        }
        player.tap("play");
        player.tap("close");
        player.tap(title);
        assert!(player.button("skip").is_none() && player.sees("Watch the bot"));
        player.tap("close");
    }
    assert!(player.button("continue").is_none());
}

#[test]
fn a_stray_move_is_taken_back_and_the_lesson_can_be_had_again_from_pause() {
    let mut player = Player::new(game("herd", "classic", Some(7)));
    let playing = player.position();
    assert!(player.button("skip").is_none());
    player.tap_each(["pause", "rules", "lesson"]);
    let start = player.position();
    player.perform("slide 0 1 1");
    player.wait(2.0);
    assert!(player.sees("Not quite") && player.position() == start);
    player.wait(2.0);
    assert!(player.sees("Drag the ostrich"));
    player.keys("Escape");
    player.wait(0.4);
    player.tap("close");
    assert!(player.sees("Paused") && player.position() == playing);
}

#[test]
fn a_mechanic_is_explained_the_first_time_only() {
    let buffalo = json!({"game": "herd", "position": {"board": ["Bbbbb...."]}});
    let player = Player::new(opening(&buffalo));
    assert!(player.sees("A buffalo stays"));
    assert!(!Player::on(&player.disk, opening(&buffalo)).sees("A buffalo stays"));
}

#[test]
fn the_music_follows_the_screen_and_tightens_in_danger() {
    let music = |launch| Player::new(launch).core.buffer().music;
    let (home, calm) = (music(Launch::default()), music(game("herd", "classic", Some(1))));
    let tense = music(opening(json!({"game": "herd", "position": {"board": vec!["Pppp....."; 10]}})));
    assert_eq!(
        [home, calm, tense].map(|music| (music.track, music.tension)),
        [("home", 0.0), ("herd", 0.0), ("herd", 1.0)]
    );
}

#[test]
fn a_left_hand_gets_undo_on_its_side_and_larger_text_is_larger() {
    let mut player = Player::new(opening(crate::played("hex", "classic", 1, 2).to_json()));
    let measure = |player: &mut Player| {
        let title = player.nodes().iter().find(|node| node.name == "Hex · Classic").unwrap();
        (player.bounds("undo").min.x, player.in_pixels(title).height())
    };
    let (undo, text) = measure(&mut player);
    player.tap_each(["pause", "settings", "left-handed", "larger-text", "close", "resume"]);
    let (left_undo, larger_text) = measure(&mut player);
    assert!(undo > 195.0 && left_undo < 195.0 && larger_text > 1.2 * text);
}

#[test]
fn a_refused_piece_shakes_unless_motion_is_reduced() {
    let stone = json!({"game": "gems", "position": {"board": ["a a d e", "d f a c", "f c e a", "# d f c"]}});
    let wedged = json!({"game": "herd", "position": {"board": ["OZz......"]}});
    let covered = json!({"game": "trio", "position": {"tiles": [[0, 0, 0, 0], [1, 0, 1, 0], [4, 0, 0, 0]]}});
    let held = json!({"game": "blocks", "mode": "zen", "moves": ["hold"]});
    let refusals: [(_, fn(&mut Player)); 5] = [
        (stone, tap_first_cell),
        (wedged, tap_first_cell),
        (covered, |player| {
            player.tap_at(player.bounds("tile/0,0,0").at(0.2, 0.5));
        }),
        (held.clone(), |player| player.keys("KeyC")),
        (held, |player| {
            let well = player.board();
            player.drag(well.at(0.5, 0.5), well.at(0.5, 0.3));
        }),
    ];
    for ((record, refuse), reduced) in refusals.iter().flat_map(|refusal| [(refusal, false), (refusal, true)]) {
        let disk = crate::support::memory::Memory::default();
        disk.put(
            "settings.json",
            json!({"reduced_motion": reduced, "glints": false, "seen": ["tip-stone"]}).to_string(),
        );
        let mut player = Player::on(&disk, opening(record));
        player.finger = Some(1);
        refuse(&mut player);
        let places = [(); 2].map(|()| {
            player.wait(0.05);
            player.core.buffer().sprites.iter().map(|sprite| sprite.center).collect::<Vec<_>>()
        });
        assert_eq!(places[0] == places[1], reduced, "{record}");
    }
}

fn tap_first_cell(player: &mut Player) {
    let cell = player.cell(0.0, 0.0);
    player.tap_at(cell);
}
