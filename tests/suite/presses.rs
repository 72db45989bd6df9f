//! Nothing acts on what the player has not had time to see, and controls stay where they are.

use clearing::internal::app::Launch;
use clearing::internal::games::GAMES;
use clearing::internal::play::record::Record;
use clearing::internal::scene::{Rect, Role};

use crate::played;
use crate::support::{Player, game, opening};

/// A game of Blocks whose result has only just opened.
fn just_ended() -> Player {
    let mut player = Player::new(game("blocks", "zen", Some(1)));
    while player.node("play-again").is_none() {
        player.keys("Space");
        player.wait(0.2);
    }
    player
}

fn controls(player: &Player) -> Vec<(String, Rect)> {
    let buttons = player.nodes().iter().filter(|node| node.role == Role::Button);
    buttons.map(|node| (node.id.to_string(), node.bounds)).collect()
}

#[test]
fn presses_that_were_meant_for_the_game_do_not_reach_its_result() {
    for is_by_key in [true, false] {
        let mut player = just_ended();
        let ended = player.moves();
        for _ in 0..5 {
            if is_by_key {
                player.keys("Space");
            } else {
                player.tap_at(player.bounds("play-again").center());
            }
            player.wait(0.25);
            assert_eq!(player.moves(), ended);
        }
        player.wait(0.5);
        player.keys("Space");
        assert!(player.moves().is_empty());
    }
}

#[test]
fn a_player_who_keeps_pressing_gets_through_in_the_end() {
    let mut player = just_ended();
    let seed = player.record().seed;
    for _ in 0..12 {
        player.keys("Space");
        player.wait(0.2);
    }
    assert_ne!(player.record().seed, seed);
}

#[test]
fn a_swipe_along_a_button_does_not_press_it() {
    let mut player = just_ended();
    player.wait(1.0);
    let button = player.bounds("play-again");
    player.drag(button.at(0.2, 0.5), button.at(0.6, 0.5));
    assert!(player.button("play-again").is_some());
    player.drag(button.at(0.5, 0.5), button.at(0.55, 0.5));
    assert!(player.moves().is_empty());
}

#[test]
fn a_double_tap_does_not_press_what_its_first_half_brought() {
    let mut player = Player::new(game("hex", "classic", Some(1)));
    player.tap("pause");
    let at = player.bounds("more").center();
    player.tap_at(at);
    player.wait(0.2);
    let route = player.route.clone();
    assert!(player.core.tree().control_at(at).is_some_and(|node| node.id.name != "more"));
    player.tap_at(at);
    assert_eq!(player.route, route);
    player.wait(0.4);
    player.tap_at(at);
    assert_ne!(player.route, route);
}

#[test]
fn a_hint_moves_no_control_hides_no_figure_and_can_be_closed() {
    for definition in GAMES {
        let mode = definition.modes().find(|mode| !mode.timed && !mode.has_levels()).unwrap();
        for size in [[360, 640], [390, 844], [844, 390]] {
            let mut player = Player::new(opening(played(definition.name, mode.name, 1, 2).to_json()));
            player.resize(size);
            let before = (controls(&player), player.bounds("headline"), player.board());
            for _stage in ["where", "what", "why"] {
                player.tap("hint");
                assert!(player.node("advice").is_some());
                assert_eq!((controls(&player), player.bounds("headline"), player.board()), before);
            }
            player.tap("hint");
            assert!(player.node("advice").is_none());
        }
    }
}

#[test]
fn pause_and_result_have_few_buttons_and_the_rest_is_behind_more() {
    let ids = |player: &Player| controls(player).into_iter().map(|(id, _)| id).collect::<Vec<_>>().join(" ");
    let mut player = Player::new(game("blocks", "zen", Some(1)));
    player.tap("pause");
    assert_eq!(ids(&player), "close resume new-game home more");
    player.tap("more");
    assert_eq!(ids(&player), "close retry share rules tuning settings");

    let mut player = just_ended();
    assert_eq!(ids(&player), "close review play-again home more");
    player.tap("more");
    assert_eq!(ids(&player), "close retry share undo race-this watch rules tuning settings");
}

#[test]
fn the_coach_s_line_names_a_move_and_leads_to_it() {
    let Record { moves, .. } = played("gems", "moves", 1, 30);
    let mut player = Player::new(game("gems", "moves", Some(1)));
    player.play_all(&moves);
    let line = player.node("review").unwrap().name.clone();
    player.tap_each(["review", "review-show"]);
    assert_eq!(format!("{} See why.", player.node("remark").unwrap().name), line);
}

#[test]
fn levels_come_first_in_gems_and_trio() {
    for (name, first) in [("gems", "levels"), ("trio", "levels"), ("herd", "classic")] {
        let mut player = Player::new(Launch::default());
        player.choose(name);
        assert_eq!(player.ids().iter().find(|id| id.starts_with("mode/")), Some(&format!("mode/{first}")));
    }
}
