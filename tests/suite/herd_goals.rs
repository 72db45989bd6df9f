//! Herd's levels with goals: their rules, how they are written, and what the bots make of them.

use clearing::Game;
use clearing::internal::bots::herd::{HerdBot, Pen, Row, Slide};
use clearing::internal::bots::{Bot, Effort, Study, rehearse};
use clearing::internal::games::{self, levels};
use clearing::internal::play::share;
use clearing::internal::rules::herd::{Board, Change, Herd, Kind, Move, SKILLED};
use clearing::internal::rules::{Rules, Status, Step};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use serde_json::{Value, json};

use crate::herd_rules::assert_at_rest;
use crate::rules_of;

pub fn level(position: Value) -> Value {
    json!({"version": 2, "game": "herd", "mode": "puzzle", "position": position})
}

fn dealt_from(seed: u64, position: Value) -> Herd {
    let mut record = level(position);
    record["seed"] = seed.into();
    rules_of(record)
}

fn cells(board: &Board) -> u32 {
    board.animals.iter().map(|animal| u32::from(animal.length)).sum()
}

fn count(board: &Board, kind: Kind) -> u16 {
    board.animals.iter().filter(|animal| animal.kind == kind).count() as u16
}

/// Makes a move, and accounts for every cell and every step towards a goal.
fn play_and_account(herd: &Herd, chosen: Move) -> Herd {
    let (next, events) = rehearse(herd, &[Step::Move(chosen)]);
    let mut before = herd.state();
    for event in &events {
        let (after, mut gone, mut rises) = (&event.after, Kind::ALL.map(|_| 0), 0);
        match event.change {
            Change::Cleared { rows, .. } => {
                let in_rows = before.board.animals.iter().filter(|animal| rows >> animal.y & 1 == 1);
                let kept = in_rows.filter(|animal| animal.kind == Kind::Buffalo).map(|buffalo| buffalo.length - 1);
                assert_eq!(
                    cells(&after.board) + 9 * rows.count_ones(),
                    cells(&before.board) + kept.map(u32::from).sum::<u32>()
                );
                gone = Kind::ALL.map(|kind| count(&before.board, kind) - count(&after.board, kind));
            }
            Change::Rose => {
                let fed = before.board.animals.iter().filter(|animal| animal.kind == Kind::Lion && animal.length > 3);
                assert_eq!(cells(&after.board) + fed.count() as u32, cells(&before.board) + cells(&before.next_row));
                rises = 1;
            }
            Change::UsedSkill(_) => {
                let mut wanted = before.board.animals.iter().filter(|animal| before.wants(animal.kind));
                assert!(wanted.all(|animal| after.board.get(animal.id).is_some()), "a wanted animal was eaten");
            }
            _ => assert_eq!(cells(&after.board), cells(&before.board)),
        }
        let (owed, left) = (before.goals.unwrap(), after.goals.unwrap());
        assert_eq!(left.rises.left, owed.rises.left.saturating_sub(rises));
        assert!(Kind::ALL.iter().all(|&kind| left.left(kind) == owed.left(kind).saturating_sub(gone[kind as usize])));
        assert!(after.board.height() <= 11 - after.river && after.meter.points == 0);
        before = after;
    }
    assert_eq!(before, next.state());
    next
}

fn assert_pen_agrees(herd: &Herd, chosen: Move, next: &Herd) {
    let pen = Pen::of(herd.state());
    let Some(slide) = Slide::of(&chosen, &pen) else { return };
    let modelled = pen.after(slide, Row::of(&herd.state().next_row, 0));
    assert_eq!(modelled.are_goals_met(), next.status() == Status::Won);
    assert_eq!(modelled.has_overflowed, next.has_overflowed());
    // An empty pen brings a row that the model is not given.
    if modelled.height() > 0 {
        assert_eq!((modelled.rows, modelled.goals), (Pen::of(next.state()).rows, next.state().goals));
    }
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn under_any_mix_of_goals_the_board_rests_all_is_accounted_for_and_there_is_a_move(
        (seed, round, river) in (0..1u64 << 53, 0..600, 0..=6),
        (rises, buffalo, moves) in (0..30, 0..=2, proptest::option::of(1..40)),
        wanted in subsequence(&SKILLED[..], 1..=2),
        also_dealt in subsequence(&SKILLED[..], 0..=4),
        picks in proptest::collection::vec(proptest::option::weighted(0.3, any::<Index>()), 40),
    ) {
        let kinds: String = wanted.iter().chain(&also_dealt).map(|kind| kind.letter()).collect();
        let mut position = json!({
            "board": ["OO..Pppp.", "LllBb.Dd."], "queue": ["Zz.O..Eee", "..Bbb...."], "granted": 4, "moves": moves,
            "round": round, "river": river, "kinds": kinds, "goals": {"rises": rises, "buffalo": buffalo},
        });
        for kind in wanted {
            position["goals"][kind.name()] = 4.into();
        }
        let mut herd = dealt_from(seed, position);
        for pick in picks {
            let legal = herd.legal_moves();
            prop_assert_eq!(legal.is_empty(), herd.status() != Status::Playing);
            if legal.is_empty() {
                break;
            }
            let chosen = pick.map_or_else(|| *Step::first_move(&HerdBot::rivals(&herd)[0]).unwrap(), |pick| *pick.get(&legal));
            let next = play_and_account(&herd, chosen);
            assert_pen_agrees(&herd, chosen, &next);
            herd = next;
            if herd.status() != Status::Won || !herd.state().board.animals.is_empty() {
                assert_at_rest(&herd.state().board);
            }
            if herd.counts().rows_risen >= 2 {
                prop_assert!(herd.state().next_row.animals.iter().all(|animal| kinds.contains(animal.kind.letter())));
            }
        }
    }
}

#[test]
fn an_impossible_level_is_refused_with_its_cause() {
    let cases = [
        (json!({"goals": {}}), "ask for nothing"),
        (json!({"goals": [5]}), "ask for nothing"),
        (json!({"goals": {"rises": 1000}}), "the goal rises must be a whole number, at most 999"),
        (json!({"goals": {"zebra": "3"}}), "the goal zebra must be"),
        (json!({"goals": {"buffalo": true}}), "the goal buffalo must be"),
        (json!({"goals": {"buffalo": 1}}), "the board and queue hold 0"),
        (json!({"goals": {"egg": 1}}), "none is dealt"),
        (json!({"board": ["Zz......."], "kinds": "Z", "granted": 1, "goals": {"egg": 1}}), "none is dealt"),
        (json!({"goals": {"zebra": 7}, "kinds": "O"}), "the board and queue hold 6"),
        (json!({"goals": {"zebra": 1, "deer": 1, "lion": 1, "bear": 1}}), "at most 3 kinds"),
        (json!({"goals": {"rises": 1}, "kinds": "OB"}), "'B' in kinds"),
        (json!({"goals": {"rises": 1}, "kinds": ""}), "kinds is empty"),
        (json!({"goals": {"rises": 1}, "river": 7}), "river is over the limit of 6"),
        (json!({"goals": {"rises": 1}, "river": -1}), "river"),
        (json!({"goals": {"rises": 1}, "river": 6}), "at most 5 fit below the river"),
        (json!({"moves": 3, "river": 2}), "only for a level with goals"),
    ];
    let refusal = |record: Value| Game::from_record(&record.to_string()).unwrap_err().to_string();
    for (mut position, cause) in cases {
        position["board"] = vec!["Zz......."; 6].into();
        let error = refusal(level(position));
        assert!(error.contains(cause), "{error} does not say {cause}");
    }
    let mut classic = level(json!({"board": ["Zz......."], "goals": {"rises": 1}}));
    classic["mode"] = "classic".into();
    assert!(refusal(classic).contains("only for the mode puzzle"));
}

#[test]
fn the_coach_knows_no_row_but_the_one_on_show() {
    let study = |seed, hidden: &str| {
        let position = json!({
            "board": [".Zz..Dd.O", "LllBb.EeO"], "queue": ["Zz.O..Eee", hidden], "granted": 1, "river": 5,
            "goals": {"rises": 6, "zebra": 4, "buffalo": 1},
        });
        let herd = dealt_from(seed, position);
        Study::<HerdBot>::new(&herd, Some(HerdBot::greedy(&herd)), Effort::QUICK).finish()
    };
    let first = study(0, "O........");
    for (seed, hidden) in (1..).zip(["ZzZzZzZz.", ".PpppPppp", "...Dd..O."]) {
        assert_eq!(study(seed, hidden), first, "{hidden}");
    }
}

#[test]
fn the_coach_clears_the_row_that_the_goal_asks_for() {
    // One move can fill the zebra's row or the lion's, but not both.
    let board = ["O........", "Zz.OPpppO", "LllO.EeeO"];
    let wanting = |goal: &str| dealt_from(0, json!({"board": board, "queue": ["Pppp.Dd.."], "goals": {goal: 1}}));
    for (goal, other) in [("zebra", "lion"), ("lion", "zebra")] {
        let found = Study::<HerdBot>::new(&wanting(goal), None, Effort::QUICK).finish();
        let ends = [goal, other].map(|wanted| rehearse(&wanting(wanted), &found.best).0.status());
        assert_eq!((ends, &*found.reason.idea), ([Status::Won, Status::Playing], "herd-wins"), "{goal}");
    }
}

#[test]
fn no_level_has_an_idea_before_its_chapter_and_each_survives_a_short_code() {
    for (index, each) in levels::of("herd").iter().enumerate() {
        let herd: Herd = rules_of(json!(each.start()));
        let state = herd.state();
        let is_wanted = |kind: &Kind| *kind != Kind::Buffalo && state.wants(*kind);
        let ideas = [
            state.goals.is_some(),
            state.meter.charges() > 0,
            Kind::ALL.iter().any(is_wanted),
            herd.deals_buffalo() || count(&state.board, Kind::Buffalo) > 0,
            state.river > 0,
        ];
        let newest = ideas.iter().rposition(|has| *has).map_or(0, |idea| idea + 1);
        assert!(newest <= index / 10 && (index % 10 > 0 || newest == index / 10), "{}", each.id);

        let read = share::read_game_code(&share::shortest_game_code(&each.solution())).unwrap();
        assert_eq!(levels::find(&read), Some(index));
        assert_eq!(each.stars(&*games::open(read).unwrap()), 3, "{}", each.id);
    }
}
