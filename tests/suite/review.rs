//! A review: what it blames, what it opens with, and how it shows the better move.

use clearing::internal::app::Place;
use clearing::internal::bots::{Effort, Grade, Outcome, Strength};
use clearing::internal::games::{self, Review, levels};
use clearing::internal::play::record::Record;
use serde_json::{Value, json};

use crate::command_line::run;
use crate::played;
use crate::support::memory::Memory;
use crate::support::{Player, opening};

pub fn review_of(record: Record) -> Review {
    let review = Review::finished(&*games::open(record).unwrap(), Effort::QUICK);
    assert!(review.is_done());
    review
}

fn record(json: Value) -> Record {
    Record::parse(json.to_string().as_bytes()).unwrap()
}

/// A game of the weak bot's that has just ended, as the player's own. Its moves came from a save.
pub fn own_finished(disk: &Memory, game: &str, mode: &str, seed: u64) -> Player {
    let mut record = played(game, mode, seed, 2000);
    let last = record.moves.split_off(record.moves.len() - 1);
    record.save = serde_json::value::to_raw_value(&json!({"id": seed + 1})).ok();
    let mut player = Player::on(disk, opening(record.to_json()));
    player.play_all(&last);
    player.settle();
    player
}

fn remark(player: &Player) -> String {
    player.node("remark").unwrap().name.clone()
}

#[test]
fn a_loss_with_no_input_is_blamed_piece_by_piece() {
    let review = review_of(record(json!({"game": "blocks", "mode": "marathon", "moves": ["wait 3600000"]})));
    assert!(review.notes.len() >= 9 && review.marked.len() == 3 && review.accuracy() < Some(50.0));
    let fatal = review.notes.iter().rfind(|note| note.outcome != Outcome::TooLate).unwrap();
    assert_eq!(fatal.grade, Grade::Blunder);
}

#[test]
fn a_clock_that_runs_out_is_no_move() {
    let position = json!({"level": 1});
    let mut ultra = record(json!({"game": "blocks", "mode": "ultra", "seed": 1, "position": position}));
    // Each piece is left until just before it would fall, so that the game has few.
    while let Some(before) = games::open(ultra.clone()).ok().filter(|game| game.report()["piece"].is_string()) {
        let turn =
            games::autoplay(ultra.clone(), Strength::QUICK, before.turn() + 1).unwrap().moves_of_turn(before.turn());
        ultra.moves.extend(["wait 2500".into()].into_iter().chain(turn));
    }
    let (end, review) = (games::open(ultra.clone()).unwrap(), review_of(ultra));
    assert_eq!((end.report()["time"].as_u64(), review.notes.len()), (Some(120_000), end.moves_made()));
    assert!(end.turn() > end.moves_made() && review.notes.last().unwrap().grade < Grade::Blunder);
}

#[test]
fn a_ready_spin_slot_is_kept_and_not_plugged() {
    let position = json!({"board": ["GG........", "G...GGGGGG", "GG.GGGGGGG"], "queue": "OTIJLS", "hold": "Z"});
    let grade = |moves: Value| {
        review_of(record(json!({"game": "blocks", "mode": "zen", "position": position, "moves": moves})))
            .notes
            .remove(0)
    };
    assert!(!grade(json!(["right", "right", "right", "right", "drop"])).grade.is_fault());
    let plugged = grade(json!(["left", "left", "drop"]));
    assert!(plugged.grade >= Grade::Mistake);
    assert_eq!((&*plugged.reason.idea, plugged.reason.count, plugged.reason.played_count), ("blocks-slot", 2, Some(0)));
}

#[test]
fn one_missed_chance_takes_one_mark() {
    for seed in 0..6 {
        let review = review_of(played("gems", "moves", seed, 30));
        let marked: Vec<_> = review.marked_notes().collect();
        assert!(marked.iter().all(|note| note.grade.is_fault()) && !marked.is_empty());
        assert!(marked.windows(2).all(|pair| pair[1].turn > pair[0].turn + 1 || pair[0].best != pair[1].best));
    }
}

#[test]
fn the_move_that_gave_up_the_win_is_the_one_marked_and_later_ones_are_not_graded() {
    let tiles: Vec<_> = (0..21).map(|tile| json!([2 * (tile % 7), 2 * (tile / 7), 0, tile % 7])).collect();
    let moves: Vec<_> = (0..7).map(|x| format!("take {} 0 0", 2 * x)).collect();
    let review = review_of(record(json!({"game": "trio", "position": {"tiles": tiles, "lifts": 0}, "moves": moves})));
    assert_eq!(review.marked, [5]);
    assert_eq!((review.notes[5].grade, review.notes[5].cost.amount), (Grade::Blunder, 100.0));
    assert!(
        review.notes[6].outcome == Outcome::TooLate && review.notes[6].best.is_empty() && review.grades().count() == 6
    );
}

#[test]
fn both_lines_of_a_fault_are_legal_and_go_on_for_three_turns() {
    for (game, mode) in [("herd", "classic"), ("blocks", "zen"), ("gems", "zen"), ("hex", "wide")] {
        let whole = played(game, mode, 4, 24);
        let review = review_of(whole.clone());
        assert!(!review.marked.is_empty(), "{game}");
        for note in review.marked_notes() {
            let mut session = games::open(whole.clone()).unwrap();
            let own = session.moves_of_turn(note.turn);
            session.seek(note.turn);
            for (line, first) in [(&note.best_line, &note.best), (&note.played_line, &own)] {
                let mut record = session.record();
                record.moves.extend(line.clone());
                let (end, rejected) = games::play(record).unwrap();
                assert!(
                    line.starts_with(first) && rejected.is_empty() && end.turn() == note.turn + 3,
                    "{game}: {line:?}"
                );
            }
        }
    }
}

#[test]
fn a_review_opens_with_its_summary_fills_in_and_can_be_scrubbed() {
    let mut player = own_finished(&Memory::default(), "herd", "classic", 3);
    let review = review_of(player.record());
    player.slow_search = true;
    player.tap("review");
    assert!(player.sees("Going over") && player.button("habit").is_none());
    player.slow_search = false;
    player.settle();
    assert_eq!(player.node("accuracy").unwrap().value, format!("{:.0}%", review.accuracy().unwrap()));
    assert!(
        player.sees(&format!("Your best: move {}", review.finest().unwrap().move_number()))
            && player.sees("Points lost")
    );

    let graph = player.bounds("time-line");
    player.drag(graph.center(), graph.at(0.01, 0.5));
    assert!(player.node("time-line").unwrap().value.starts_with("Move 1:"));
    assert!(player.reloaded().node("accuracy").is_some());
    player.tap("habit");
    assert!(remark(&player).starts_with(&format!("Move {}:", review.habit().unwrap().0.move_number())));
}

#[test]
fn the_better_move_is_hidden_until_asked_for_and_each_side_is_then_played_on() {
    let mut player = own_finished(&Memory::default(), "hex", "classic", 3);
    let moves = player.moves();
    player.tap_each(["review", "review-show"]);
    let (verdict, position) = (remark(&player), player.position());
    assert!(verdict.contains("costing about"), "{verdict}");
    let mut ends = Vec::new();
    for is_better in [true, false] {
        player.tap("switch-side");
        assert_eq!(remark(&player) != verdict, is_better);
        let mut seen = vec![player.position()];
        for _ in 0..100 {
            player.wait(0.15);
            seen.extend(Some(player.position()).filter(|now| Some(now) != seen.last()));
        }
        assert!(seen.len() >= 3 && seen[0] == position && seen.last() == Some(&position));
        ends.push(seen.remove(1));
    }
    assert_ne!(ends[0], ends[1]);
    let Some(&Place::Analysis { turn, .. }) = player.core.route().0.last() else { panic!("no analysis is open") };
    player.tap("take-over");
    assert!(player.record().assisted && player.moves() == moves[..turn]);
}

#[test]
fn a_puzzle_whose_better_move_has_been_shown_counts_as_helped() {
    let start = levels::of("hex")[3].start();
    let mut lost = games::open(start.clone()).unwrap();
    while let Some(last) = lost.legal_moves().pop() {
        lost.play_written(&last).unwrap().unwrap();
    }
    for is_shown in [false, true] {
        let mut player = Player::new(opening(start.to_json()));
        player.play_all(&lost.record().moves);
        player.tap_each(["review", "review-show"]);
        if is_shown {
            player.tap("switch-side");
        }
        player.tap_each(["back", "try-again"]);
        assert_eq!(player.record().assisted, is_shown);
    }
}

#[test]
fn each_move_of_a_puzzles_solution_is_praised_for_the_win() {
    for game in ["herd", "blocks", "hex"] {
        let review = review_of(levels::of(game)[4].solution());
        let reasons: Vec<_> = review.notes.iter().rev().map(|note| (&*note.reason.idea, note.reason.count)).collect();
        assert_eq!(reasons, Vec::from_iter((1..=review.end as u64).map(|left| ("wins", left))), "{game}");
    }
}

#[test]
fn a_good_move_has_no_better_one_to_show() {
    let record = games::autoplay(Record::dealt("gems", Some("moves"), 1), Strength::QUICK, 30).unwrap().record();
    let mut player = Player::new(opening(record.to_json()));
    player.settle();
    player.tap_each(["review", "review-show"]);
    assert!(remark(&player).starts_with("Move 1: Best") && player.button("switch-side").is_none());
    assert!(player.button("find-better").is_none() && player.button("marked-turn").is_none());
}

#[test]
fn the_command_prints_a_line_for_each_record_with_a_grade_for_each_turn() {
    let input = format!(
        "\u{feff}{}\r\n\r\n{{\"game\": \"chess\"}}\n{{\"game\": \"hex\"}}\n",
        played("gems", "moves", 1, 3).to_json()
    );
    let (output, succeeded) = run("review", input.as_bytes());
    let answers: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!succeeded && answers[1]["error"].as_str().unwrap().starts_with("line 3: unknown game"));
    assert_eq!(answers[2], json!({"accuracy": 100.0, "turns": []}));
    let turns = answers[0]["turns"].as_array().unwrap();
    let marks = turns.iter().map(|turn| serde_json::from_value::<Grade>(turn["grade"].clone()).unwrap().marks());
    assert!((answers[0]["accuracy"].as_f64().unwrap() - f64::from(marks.sum::<u32>()) / 3.0).abs() < 0.06);
    for turn in turns {
        assert!(turn["cost"].as_f64().unwrap() >= 0.0 && turn["unit"] == "points");
        assert!(
            turn["best"][0].as_str().unwrap().starts_with("swap") && turn["reason"].as_str().unwrap().contains(' ')
        );
    }
}

#[test]
fn a_review_that_is_shared_among_searchers_is_the_same_in_whatever_order_they_answer() {
    use clearing::internal::bots::Effort;
    use clearing::internal::games::search::Searcher;
    use clearing::internal::games::{self, Review};
    let session = games::open(crate::played("hex", "classic", 1, 7)).unwrap();
    let shared = Review::finished_by(&*session, |request| {
        request.shared_among(3).into_iter().rev().flat_map(|share| Searcher::answer(share, Effort::QUICK)).collect()
    });
    assert!(shared.is_done() && shared.notes == Review::finished(&*session, Effort::QUICK).notes);
}
