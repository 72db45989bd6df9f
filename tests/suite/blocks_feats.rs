//! What Blocks shows: its headline, its streaks, its celebrations and its sky.

use clearing::internal::app::Launch;
use clearing::internal::games::levels;
use clearing::internal::scene::{Role, Sound};
use clearing::internal::ui::KeyPhase::Down;
use clearing::internal::ui::Language;
use serde_json::{Value, json};

use crate::screens::assert_laid_out;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};

const OPEN_RIGHT: &str = "GGGGGGGGG.";
const UPRIGHT_AT_THE_RIGHT: [&str; 5] = ["cw", "right", "right", "right", "right"];

fn zen(position: Value, moves: &[&str]) -> Launch {
    opening(json!({"game": "blocks", "mode": "zen", "position": position, "moves": moves}))
}

/// Two clears of four rows, of which the first `made` have been.
fn four_rows(lines: u64, made: usize) -> Launch {
    let mut moves = [&UPRIGHT_AT_THE_RIGHT[..], &["drop"]].concat().repeat(made);
    moves.extend(if made < 2 { &UPRIGHT_AT_THE_RIGHT[..] } else { &[] });
    zen(json!({"board": vec![OPEN_RIGHT; 9], "queue": "IIOO", "lines": lines}), &moves)
}

pub fn sounds_of_a_drop(player: &mut Player) -> Vec<Sound> {
    // Saving the game would take another tick, which forgets the cues.
    player.slow_disk = true;
    player.key_phase("Space", Down);
    player.core.buffer().cues.iter().map(|cue| cue.sound).collect()
}

#[test]
fn the_headline_is_what_decides_the_mode() {
    for (mode, figure, goal) in [
        ("sprint", "Time", "Lines left 40"),
        ("dig", "Time", "Rows left 18"),
        ("ultra", "Score", "Time left 2:00"),
        ("marathon", "Score", "Lines left 150"),
        ("zen", "Score", "Lines 0"),
    ] {
        let player = Player::new(game("blocks", mode, Some(1)));
        assert_eq!(player.node("headline").unwrap().name, figure);
        assert!(player.sees(goal), "{mode}: {:?}", player.words());
    }
}

#[test]
fn a_puzzle_opens_with_its_goal_and_hides_what_says_nothing() {
    let level = levels::of("blocks").iter().find(|level| level.id == "spin-double").unwrap();
    let player = Player::new(opening(level.start().to_json()));
    let headline = player.node("headline").unwrap();
    assert_eq!([&headline.name, &headline.value], ["Pieces left", "1"]);
    assert!(player.sees("Spin a T into place to clear 2 rows."));
    assert!(["Next", "Hold", "Level"].iter().all(|word| !player.words().contains(&word.to_string())));
}

#[test]
fn every_mode_is_laid_out_in_each_language_and_with_larger_text() {
    for (language, larger_text) in [(Language::ENGLISH, true), (crate::chinese(), false)] {
        for mode in ["marathon", "sprint", "ultra", "dig", "zen", "plain", "puzzle"] {
            let disk = Memory::default();
            disk.put("settings.json", json!({"larger_text": larger_text}).to_string());
            let record = crate::played("blocks", mode, 1, usize::from(mode != "puzzle"));
            let mut player = Player::on(&disk, Launch { language: Some(language), ..opening(record.to_json()) });
            if player.button("resume").is_some() {
                player.tap("resume");
            }
            assert_laid_out(&mut player, mode);
        }
    }
}

#[test]
fn on_a_phone_the_well_reaches_the_foot_of_the_screen() {
    let mut player = Player::new(game("blocks", "marathon", Some(1)));
    player.resize([360, 640]);
    assert!(player.board().height() >= 460.0 && player.board().max.y > 615.0);
}

#[test]
fn streaks_stay_on_show_until_they_end_and_come_back_with_undo() {
    let mut player = Player::new(four_rows(0, 1));
    assert!(player.node("back-to-back").is_some() && player.node("combo").is_none());
    player.keys("Space");
    player.settle();
    let mut player = player.reloaded();
    assert_eq!(player.node("combo").unwrap().value, "1");
    assert_laid_out(&mut player, "streaks");
    player.keys("Space");
    assert!(player.node("back-to-back").is_some() && player.node("combo").is_none());
    player.keys("KeyU");
    assert!(player.node("combo").is_some());
}

#[test]
fn each_feat_has_its_own_sound_and_words_that_cover_no_cell() {
    let spin = [&["left", "cw"][..], &["down"; 18], &["cw"]].concat();
    let feats = [
        (zen(json!({"board": ["GGGG..GGGG"], "queue": "OO"}), &[]), Sound::Clear, None),
        (
            zen(json!({"board": ["GGGG..GGGG", "GGGG..GGGG", OPEN_RIGHT], "queue": "OO"}), &[]),
            Sound::Good,
            Some("Double!"),
        ),
        (four_rows(0, 0), Sound::FourRows, Some("Four rows!")),
        (
            zen(json!({"board": ["GGG.......", "GG...GGGGG", "GGG.GGGGGG"], "queue": "TO"}), &spin),
            Sound::Spin,
            Some("Spin double!"),
        ),
        (zen(json!({"board": ["GGG....GGG"], "queue": "IO"}), &[]), Sound::EmptyWell, Some("All clear!")),
    ];
    for (launch, sound, words) in feats {
        let mut player = Player::new(launch);
        assert_eq!(sounds_of_a_drop(&mut player), [Sound::Land, sound]);
        let callout = player.node("callout");
        assert_eq!(callout.map(|node| node.name.as_str()), words);
        let mut cells = player.nodes().iter().filter(|node| node.role == Role::Cell);
        assert!(callout.is_none_or(|callout| !cells.any(|cell| cell.bounds.overlaps(callout.bounds))));
        let pieces = player.position()["pieces"].as_u64().unwrap();
        player.key_phase("Space", Down);
        assert_eq!(player.position()["pieces"], pieces + 1, "nothing waits");
        player.settle();
    }
}

#[test]
fn the_sky_follows_the_lines_through_play_undo_and_a_reload() {
    let sky = |player: &mut Player| player.core.buffer().backdrop.clone();
    let mut player = Player::new(four_rows(8, 0));
    let night = sky(&mut player);
    assert!(sounds_of_a_drop(&mut player).contains(&Sound::Stage));
    let fireflies = sky(&mut player);
    assert!(fireflies != night && fireflies == sky(&mut Player::new(four_rows(8, 1))));
    player.keys("KeyU");
    assert!(sky(&mut player) == night);
}

#[test]
fn on_screen_buttons_show_their_names_and_no_words_or_figures_lie_on_them() {
    for (language, left_handed) in Language::all().flat_map(|language| [(language, false), (language, true)]) {
        let disk = Memory::default();
        disk.put("settings.json", json!({"left_handed": left_handed, "tuning": {"touch_buttons": true}}).to_string());
        let mut player = Player::on(&disk, Launch { language: Some(language), ..four_rows(0, 1) });
        player.tap_at(player.bounds("pad/drop").center());
        player.wait(0.4);
        assert_laid_out(&mut player, "buttons");
        for size in [[360, 640], [640, 360], [844, 390], [1280, 720]] {
            player.resize(size);
            assert!(player.node("callout").is_some());
            for button in player.nodes().iter().filter(|node| node.role == Role::GameButton) {
                let mut others = player.nodes().iter().filter(|node| matches!(node.role, Role::Notice | Role::Figure));
                assert!(!others.any(|other| other.bounds.overlaps(button.bounds)), "{} at {size:?}", button.id);
                assert!(player.words().contains(&button.name));
            }
        }
    }
}
