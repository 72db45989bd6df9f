//! Hints, and watching the bot.

use clearing::internal::app::{Event, Launch, Place};
use clearing::internal::bots::Strength;
use clearing::internal::games::search::{Answer, Question, Searcher, Searches};
use clearing::internal::games::{self, GAMES, levels};
use serde_json::json;

use crate::support::{Player, game, opening};

fn advice(player: &Player) -> Option<String> {
    player.node("advice").map(|node| node.name.clone())
}

fn turn_shown(player: &Player) -> usize {
    player.node("time-line").unwrap().value.split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_hint_tells_where_then_what_then_why_and_goes_with_the_move() {
    for (name, mode) in [("herd", "classic"), ("blocks", "zen"), ("gems", "moves"), ("trio", "peak"), ("hex", "wide")] {
        let mut player = Player::new(game(name, mode, Some(3)));
        let told = [(); 4].map(|()| {
            player.keys("KeyH");
            advice(&player)
        });
        let [Some(place), Some(chosen), Some(reason), None] = &told else { panic!("{name}: {told:?}") };
        assert!(place.contains("lit area") && chosen.contains("this move") && reason != chosen, "{name}: {told:?}");
        assert!(player.record().assisted);

        player.keys("KeyH");
        let next = games::autoplay(player.record(), Strength::QUICK, 1).unwrap().record();
        next.moves.iter().for_each(|written| player.perform(written));
        player.wait(0.1);
        assert_eq!(advice(&player), None, "{name}");
    }
}

#[test]
fn a_hint_in_a_hopeless_position_says_so_and_points_at_nothing() {
    // The three tiles that the tray needs lie at the foot of one pile.
    let kinds = [0, 1, 2, 3, 4, 5, 3, 4, 5, 3, 4, 5];
    let tiles: Vec<_> = (0..).zip(kinds).map(|(layer, kind)| json!([0, 0, layer, kind])).collect();
    let trio = json!({"game": "trio", "position": {"tiles": tiles, "tray": [0, 0, 1, 1, 2, 2], "lifts": 0}});
    let herd = json!({"game": "herd", "position": {"board": vec!["Bbbbb...."; 11]}});
    let blocks = json!({"game": "blocks", "mode": "puzzle", "position": {"board": ["G........."], "queue": "O"}});
    for (record, words) in [(trio, "cannot be won"), (herd, "cannot be won"), (blocks, "No win was found")] {
        let mut player = Player::new(opening(&record));
        player.tap("hint");
        assert!(advice(&player).unwrap().contains(words), "{record}");

        let (mut searches, mut searcher) = (Searches::default(), Searcher::default());
        let _wanted = searches.ask(Question::Hint, player.record());
        searches.send_requests(|request| searcher.take(request));
        let Answer::Turn(found) = searcher.finish().remove(0).answer else { panic!("{record}") };
        assert!(found.helpful_moves().is_empty());
    }
}

#[test]
fn the_bot_can_be_watched_in_every_mode_at_a_human_pace_and_says_why() {
    for game in GAMES {
        let mut player = Player::new(Launch::default());
        player.choose(game.name);
        player.tap("watch-bot");
        for mode in game.modes_in_menu().filter(|mode| mode.source != clearing::internal::rules::Source::Rated) {
            player.tap(&format!("mode/{}", mode.name));
            if mode.has_levels() {
                player.tap("level/1");
            } else if mode.has_opponent {
                player.tap("opponent/chick");
            }
            player.wait(6.0);
            assert!((1..=10).contains(&turn_shown(&player)), "{} {}", game.name, mode.name);
            assert!(player.node("remark").is_some(), "{} {}", game.name, mode.name);
            player.tap("back");
            if mode.has_levels() {
                player.tap("back");
            } else if mode.has_opponent {
                player.tap("close");
            }
        }
        assert!(player.core.record().is_none());
    }
}

#[test]
fn the_bot_plays_any_level_that_is_chosen() {
    let mut player = Player::new(Launch::default());
    player.choose("hex");
    player.tap_each(["watch-bot", "mode/puzzle", "level/27"]);
    let route = player.core.route();
    let Some(Place::Analysis { game, .. }) = route.0.last() else { panic!("{route:?}") };
    assert_eq!(game.open().unwrap().0.level.as_deref(), Some(levels::of("hex")[26].id));
}

#[test]
fn steps_forward_that_come_before_the_bot_is_ready_are_all_made() {
    let mut player = Player::new(Launch::default());
    player.choose("hex");
    player.slow_search = true;
    player.tap_each(["watch-bot", "mode/classic", "step-forward", "step-forward", "step-forward"]);
    assert_eq!(turn_shown(&player), 0);
    for _ in 0..5 {
        let replies = player.searcher.finish();
        player.tick(replies.into_iter().map(Event::Search).collect());
        player.wait(0.1);
    }
    assert_eq!(turn_shown(&player), 3);
}
