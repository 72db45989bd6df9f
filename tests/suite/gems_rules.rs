use clearing::internal::bots::{Bot, Strength, gems::GemsBot};
use clearing::internal::rules::gems::{Board, Change, Gem, Gems, Spot, write_board};
use clearing::internal::rules::{Events, Rules, Status};
use clearing::{Error, Game};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::rules_of;

/// Checked cell by cell, without the board's own search for runs and swaps.
fn assert_settled(board: &Board) {
    let has_run = |board: &Board| {
        board.open.spots().any(|spot| {
            let alike =
                |x, y| (1..3_i8).all(|steps| board.color_at(spot.moved(steps * x, steps * y)) == board.color_at(spot));
            board.color_at(spot).is_some() && (alike(1, 0) || alike(0, 1))
        })
    };
    let works = |pair: [Spot; 2]| {
        let (gems, mut swapped) = (pair.map(|spot| board.at(spot).unwrap()), *board);
        swapped.swap(pair);
        let combines = gems.contains(&Gem::Prism) || gems.iter().all(|gem| gem.is_special());
        !gems.contains(&Gem::Stone) && (combines || has_run(&swapped))
    };
    assert!(board.open.spots().all(|spot| board.at(spot).is_some()), "not full");
    assert!(!has_run(board) && board.neighbouring_pairs().any(works), "{:?}", write_board(board));
}

fn play_settled(mut gems: Gems, picks: Vec<prop::sample::Index>) {
    assert_settled(&gems.state.board);
    for pick in picks {
        let chosen = *pick.get(&gems.legal_moves());
        gems.play(&chosen, &mut Events::ignored()).unwrap();
        assert_settled(&gems.state.board);
    }
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn every_deal_and_settled_board_is_full_without_a_run_and_with_a_swap(
        seed in 0..1u64 << 53,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 40),
    ) {
        play_settled(rules_of(json!({"game": "gems", "seed": seed})), picks);
    }

    #[test]
    fn so_is_every_board_with_obstacles_and_any_supply_down_to_one_colour(
        (width, height, colors) in (4..9usize, 4..9usize, 1..=7),
        obstacles in prop::collection::vec((0..9usize, 0..9usize, prop::sample::select(&["#", ".", "*", "g+"][..])), 0..40),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 12),
    ) {
        let letter = |x: usize, y: usize| ["a", "b", "c", "d", "e"][(x + 2 * y) % 5];
        let obstacle = |x, y| obstacles.iter().find(|found| (found.0, found.1) == (x, y) && (found.2 != "g+" || (x + y) % 2 == 0));
        let word = |x, y| match (x, y) {
            (0, 0) => "*",
            (1, 0) => "f",
            _ => obstacle(x, y).map_or(letter(x, y), |found| found.2),
        };
        let board: Vec<_> = (0..height).map(|y| (0..width).map(|x| word(x, y)).collect::<Vec<_>>().join(" ")).collect();
        play_settled(rules_of(json!({"game": "gems", "position": {"board": board, "colors": colors}})), picks);
    }
}

fn position(extra: Value) -> Value {
    let mut position = json!({"board": ["c d e f", "d . f c", "# c a e", "a a b d"], "queue": "bdbefe"});
    position.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    json!({"game": "gems", "position": position, "moves": ["swap 2 1 2 0"]})
}

#[test]
fn a_match_breaks_the_stone_beside_it_and_a_layer_of_ice_and_gems_fall_through_holes() {
    let report = rules_of::<Gems>(position(json!({"ice": ["0000", "0000", "0000", "2101"]}))).report();
    assert_eq!(report["board"], json!(["d b e f", "b . e c", "c d f e", "d c b d"]));
    assert_eq!(report["ice"], json!(["0000", "0000", "0000", "1001"]));
}

#[test]
fn goals_win_the_game_spare_swaps_score_and_running_out_loses() {
    let end = |swaps: u32, goals: &Value| {
        rules_of::<Gems>(position(json!({"swaps": swaps, "goals": goals, "ice": ["0000", "0000", "0000", "1100"]})))
    };
    for goals in [json!({"stones": true}), json!({"ice": true}), json!({"colors": {"a": 3}}), json!({"score": 40})] {
        assert_eq!([end(1, &goals).status(), end(5, &goals).status()], [Status::Won; 2], "{goals}");
        assert!(end(5, &goals).score() > end(1, &goals).score());
    }
    let too_many = json!({"stones": true, "colors": {"a": 4}});
    assert_eq!([end(1, &too_many).status(), end(2, &too_many).status()], [Status::Lost, Status::Playing]);
}

#[test]
fn a_dead_board_is_shuffled_with_the_same_gems() {
    let mut gems: Gems = rules_of(
        json!({"game": "gems", "position": {"board": ["a b c d", "e f g a", "b c e f", "d d e d"], "queue": "gba"}}),
    );
    let mut events = Vec::new();
    gems.play(&gems.legal_moves()[0], &mut Events::collected_in(&mut events)).unwrap();
    let [.., before, last] = &events[..] else { panic!() };
    let Change::Shuffled(origins) = &last.change else { panic!("{:?}", gems.report()) };
    assert!(
        gems.state.board.open.spots().all(|spot| last.after.board.at(spot) == before.after.board.at(origins[spot]))
    );
    assert_settled(&gems.state.board);
}

#[test]
fn an_impossible_position_is_named() {
    for (extra, cause) in [
        (json!({"board": ["a b c", "a b c"]}), "4 to 12"),
        (json!({"board": ["a a a b", "b c d e", "c d e f", "d e f g"]}), "has a run"),
        (json!({"board": ["a b c d", "e f g a", "b c d e", "f g a b"]}), "no legal swap"),
        (json!({"queue": "z"}), "no colour"),
        (json!({"ice": ["3"]}), "0, 1 or 2"),
        (json!({"colors": 0}), "1 to 7"),
    ] {
        let error: Error = Game::from_record(&position(extra).to_string()).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn neither_bot_sees_the_gems_to_come() {
    for seed in 0..12 {
        let board = rules_of::<Gems>(json!({"game": "gems", "seed": seed})).report()["board"].clone();
        for strength in [Strength::Weak, Strength::QUICK] {
            let [first, second] = [(1, "aaaaaaaaa"), (2, "")].map(|(seed, queue)| {
                GemsBot.turn(
                    &rules_of(json!({"game": "gems", "seed": seed, "position": {"board": board, "queue": queue}})),
                    strength,
                )
            });
            assert_eq!(first, second);
        }
    }
}
