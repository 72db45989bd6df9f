use clearing::internal::rules::herd::{Board, HEIGHT, Herd, Kind, Move, WIDTH};
use clearing::internal::rules::{Events, Rules, Status, Step};
use clearing::{Error, Game};
use proptest::prelude::*;
use serde_json::{Value, json};

fn open(record: Value) -> Herd {
    crate::rules_of(record)
}

/// Checked cell by cell, without the board's own bit masks.
pub fn assert_at_rest(board: &Board) {
    let mut taken = [[false; WIDTH as usize]; HEIGHT as usize];
    for animal in &board.animals {
        assert!(animal.length > 0);
        for x in animal.x..animal.end() {
            assert!(!std::mem::replace(&mut taken[animal.y as usize][x as usize], true), "animals overlap");
        }
    }
    for animal in board.animals.iter().filter(|animal| animal.y > 0) {
        assert!((animal.x..animal.end()).any(|x| taken[animal.y as usize - 1][x as usize]), "{animal:?} floats");
    }
    assert!(!board.animals.is_empty() && taken.iter().all(|row| row.contains(&false)));
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        4 => (-1..10, -1..12, -1..10).prop_map(|(x, y, to)| Move::Slide { x, y, to }),
        1 => proptest::sample::select(&Kind::ALL[..]).prop_map(|kind| Move::Skill(Some(kind))),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn any_play_leaves_the_board_at_rest_and_a_rejection_changes_nothing(
        seed in 0..1u64 << 53,
        zen: bool,
        turns in proptest::collection::vec((any_move(), any::<proptest::sample::Index>()), 1..80),
    ) {
        let mode = if zen { "zen" } else { "classic" };
        let dealt = open(json!({"game": "herd", "mode": mode, "seed": seed}));
        assert_at_rest(&dealt.state().board);
        prop_assert_eq!((dealt.state().round, dealt.score()), (2, 0));
        // Late in the game and with a full meter, so that buffalo and skills come up.
        let position = json!({"board": dealt.report()["board"], "meter": 2500, "round": 170});
        let mut herd = open(json!({"game": "herd", "mode": mode, "seed": seed, "position": position}));
        for (attempt, pick) in turns {
            let (before, legal) = (herd.clone(), herd.legal_moves());
            let listed = match attempt {
                Move::Slide { x, y, to } => before.state().board.at(x, y).map(|at| Move::Slide { x: at.x.into(), y, to }),
                skill => Some(skill),
            };
            let mut events = Vec::new();
            let accepted = herd.step(&Step::Move(attempt), &mut Events::collected_in(&mut events)).is_ok();
            prop_assert_eq!(accepted, listed.is_some_and(|listed| legal.contains(&listed)));
            if !accepted {
                prop_assert!(herd == before && events.is_empty());
                let Some(chosen) = (!legal.is_empty()).then(|| pick.get(&legal)) else { break };
                herd.play(chosen, &mut Events::collected_in(&mut events)).unwrap();
            }
            assert_at_rest(&herd.state().board);
            prop_assert_eq!(&events.last().unwrap().after, herd.state());
            prop_assert!(herd.state().meter.points <= herd.state().meter.cap);
            prop_assert!(!zen || herd.status() == Status::Playing);
        }
    }
}

#[test]
fn zen_lets_three_rows_run_off_instead_of_losing() {
    let position = json!({"board": vec!["Pppp....."; 11], "queue": ["O.......O"]});
    let herd = open(json!({"game": "herd", "mode": "zen", "position": position, "moves": ["slide 0 10 1"]}));
    assert_eq!(
        (herd.status(), herd.score(), herd.state().board.height(), herd.state().round),
        (Status::Playing, 0, 9, 1)
    );
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let cases = [
        (json!({"board": []}), "empty"),
        (json!({"board": ["O..."]}), "not 9 cells wide"),
        (json!({"board": ["O........", ".O......."]}), "not at rest"),
        (json!({"board": ["PpppPpppO"]}), "full row"),
        (json!({"board": ["Zd......."]}), "continues no deer"),
        (json!({"board": ["X........"]}), "is no animal"),
        (json!({"board": vec!["O........"; 12]}), "12 rows"),
        (json!({"board": ["O........"], "queue": ["........."]}), "1 to 8 cells"),
        (json!({"board": ["O........"], "meter": 2501}), "cap of 2500"),
        (json!({"board": ["O........"], "skills_used": 4_000_000_000u32}), "skills_used"),
        (json!({"board": ["O........"], "score": u64::MAX}), "score"),
        (json!({"board": ["O........"], "freeze": -1}), "-1"),
    ];
    for (position, cause) in cases {
        let error = Game::from_record(&json!({"game": "herd", "position": position}).to_string()).unwrap_err();
        assert!(
            matches!(&error, Error::Unreadable(message) if message.contains(cause)),
            "{error} does not say {cause}"
        );
    }
}

#[test]
fn the_largest_written_numbers_do_not_overflow() {
    let most = (1u64 << 53) - 1;
    let position = json!({"board": ["O........", "PpppPppp."], "score": most, "round": most, "skills_used": 80});
    let herd =
        open(json!({"game": "herd", "position": position, "moves": ["slide 99999999999999999999 0 0", "slide 0 1 8"]}));
    assert_eq!((herd.turns(), herd.score(), herd.state().round), (1, most + 90, most + 1));
}
