//! The figures that a player is shown, against what happened.

use clearing::internal::app::Launch;
use clearing::internal::games::{self, levels};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::rules::herd::{Change, Herd};
use clearing::internal::rules::{Events, Rules, Step, gems, hex, trio};
use serde_json::{Value, json};

use crate::support::{Player, game, opening};
use crate::{every_mode, played, rules_of};

fn record(json: Value) -> Record {
    Record::parse(json.to_string().as_bytes()).unwrap()
}

fn stat(record: &Record, key: &str) -> Option<String> {
    let stats = games::open_board(record.clone(), &[]).unwrap().stats();
    stats.iter().find(|(its_key, _)| *its_key == key).map(|(_, value)| value.to_string())
}

/// All that a game announced.
fn events_of<R: Rules>(record: &Record) -> Vec<R::Event> {
    let mut rules: R = rules_of(serde_json::to_value(Record { moves: Vec::new(), ..record.clone() }).unwrap());
    let mut events = Vec::new();
    for text in &record.moves {
        rules.step(&Step::parse::<R>(text).unwrap(), &mut Events::collected_in(&mut events)).unwrap();
    }
    events
}

#[test]
fn herd_counts_the_rises_clears_and_skills_of_this_game() {
    let written = record(json!({
        "game": "herd", "mode": "free", "moves": ["skill zebra", "slide 8 0 7"],
        "position": {"board": ["Zz.Dd...O"], "round": 30, "skills_used": 4, "granted": 2},
    }));
    assert_eq!(stat(&written, "herd-skills").unwrap(), "1");
    let dealt = [played("herd", "classic", 3, 2000), played("herd", "zen", 3, 200), played("herd", "classic", 3, 0)];
    let puzzles = levels::of("herd").iter().map(|level| level.solution());
    for record in dealt.into_iter().chain(puzzles).chain([written]) {
        let changes = events_of::<Herd>(&record).iter().map(|event| event.change).collect::<Vec<_>>();
        let skills = changes.iter().filter(|change| matches!(change, Change::UsedSkill(_))).count();
        assert_eq!(stat(&record, "herd-skills"), Some(skills.to_string()));
        if record.level.is_some() {
            let rows = |change: &Change| if let Change::Cleared { rows, .. } = change { rows.count_ones() } else { 0 };
            assert_eq!(stat(&record, "herd-cleared"), Some(changes.iter().map(rows).sum::<u32>().to_string()));
            assert_eq!(stat(&record, "herd-rounds"), None);
        } else {
            let rises = changes.iter().filter(|change| **change == Change::Rose).count();
            assert_eq!(stat(&record, "herd-rounds"), Some(rises.to_string()));
        }
    }
}

/// A long game in each of a game's modes, and one of its levels.
fn games_of(name: &str) -> Vec<Record> {
    let modes = every_mode().filter(|(its_game, _)| *its_game == name);
    modes.map(|(_, mode)| played(name, mode.name, 2, 150)).chain([levels::of(name)[9].solution()]).collect()
}

#[test]
fn gems_trio_and_hex_count_what_their_rules_announced() {
    for record in games_of("gems") {
        let mut longest = 0;
        let mut specials = 0;
        for event in events_of::<gems::Gems>(&record) {
            if let gems::Change::Cleared(round) = event.change {
                longest = round.number.max(longest);
                specials += round.made.len();
            }
        }
        assert_eq!(stat(&record, "gems-cascade"), Some(longest.to_string()));
        assert_eq!(stat(&record, "gems-specials"), Some(specials.to_string()));
    }
    for record in games_of("trio") {
        let events = events_of::<trio::Trio>(&record);
        let triples = events.iter().filter(|event| matches!(event, trio::Event::Matched { .. })).count();
        let tools = events.iter().filter(|event| matches!(event, trio::Event::Lifted | trio::Event::Shuffled)).count();
        assert_eq!(stat(&record, "trio-triples"), Some(triples.to_string()));
        assert_eq!(stat(&record, "trio-tools"), Some(tools.to_string()));
    }
    for record in games_of("hex") {
        let mut clears = vec![0];
        for event in events_of::<hex::Hex>(&record) {
            if let hex::Change::Cleared { lines, .. } = event.change {
                clears.push(lines);
            }
        }
        assert_eq!(stat(&record, "hex-lines"), Some(clears.iter().sum::<u32>().to_string()));
        assert_eq!(stat(&record, "hex-at-once"), clears.iter().max().map(u32::to_string));
    }
}

#[test]
fn herds_meter_is_as_full_as_it_reads() {
    for (points, reading, share) in [(1340, "1,340 / 1,500", 1340.0 / 1500.0), (1750, "1,750 / 3,500", 0.5)] {
        let sprites = |points: u64| {
            let position = json!({"board": ["Zz......."], "meter": points, "skills_used": 1});
            let mut player = Player::new(opening(json!({"game": "herd", "position": position})));
            player.settle();
            let meter = player.bounds("herd-meter");
            let mut sprites = player.core.buffer().sprites.clone();
            sprites.retain(|sprite| meter.contains(sprite.center) && !sprite.is_glyph());
            (player, sprites)
        };
        // The bar's fill is the first thing that differs from a full meter with as many charges.
        let (player, partly) = sprites(points);
        let full = if points < 1500 { 1499 } else { 3499 };
        let (_, fully) = sprites(full);
        let (part, whole) = partly.iter().zip(&fully).find(|(part, whole)| part != whole).unwrap();
        assert!(player.sees(reading), "{:?}", player.words());
        assert!((part.right.x / whole.right.x - share).abs() < 0.02);
        assert!(2.0 * whole.right.x > 0.8 * player.bounds("herd-meter").width(), "{full} does not fill the bar");
    }
}

#[test]
fn herd_warns_of_a_last_move_only_when_a_row_will_rise() {
    for (mode, freeze, is_last) in [("classic", 0, true), ("classic", 2, false), ("puzzle", 0, false)] {
        let position = json!({"board": vec!["Zz.O....."; 11], "moves": 5, "freeze": freeze});
        let player = Player::new(opening(json!({"game": "herd", "mode": mode, "position": position})));
        assert_eq!(player.sees("Last move!"), is_last, "{mode} {freeze}");
    }
}

#[test]
fn moves_made_is_what_the_result_counts_in_every_mode_and_after_undo() {
    for (name, mode) in every_mode().filter(|(name, _)| *name != "trio") {
        let mut session = games::open(played(name, mode.name, 1, 6)).unwrap();
        assert_eq!(session.moves_made(), 6);
        session.undo();
        let made = if mode.timed { 6 } else { 5 };
        assert_eq!(session.moves_made(), made);
        let record = session.record();
        let shown = stat(&record, "moves").or(stat(&record, "blocks-pieces"));
        assert!(shown.is_none_or(|shown| shown == made.to_string()), "{name} {}", mode.name);
    }
}

/// Asserts that the invitation and the replay both count `moves`.
#[track_caller]
fn assert_counted(record: &Record, moves: usize) {
    assert_eq!(games::open(record.clone()).unwrap().moves_made(), moves);
    let mut player = Player::new(opening(share::game_code(record)));
    assert!(player.sees(&format!("{moves} moves")), "{:?}", player.words());
    player.tap("watch");
    for _ in 0..=moves {
        player.tap("step-forward");
    }
    assert!(player.sees(&format!("Move {moves} of {moves}")), "{:?}", player.words());
}

/// The numbers of the moves that the review remarks on, from first to last.
fn reviewed_moves(record: &Record) -> Vec<u64> {
    let mut numbers = Vec::new();
    let mut player = Player::new(opening(record.to_json()));
    player.wait(1.0);
    player.tap_each(["review", "review-show"]);
    let line = player.bounds("time-line");
    for step in 0..=100 {
        player.tap_at(line.inset(1.0).at(step as f32 / 100.0, 0.5));
        let remark = player.node("remark").map_or("", |node| &node.name);
        numbers.extend(remark.split(' ').find_map(|word| word.trim_end_matches(':').parse::<u64>().ok()));
    }
    numbers.dedup();
    numbers
}

#[test]
fn a_clock_that_runs_out_is_no_move() {
    let mut gems = played("gems", "timed", 1, 3);
    gems.moves.push("wait 90000".into());
    assert_counted(&gems, 3);
    assert_eq!(reviewed_moves(&gems), [1, 2, 3]);
    assert!(reviewed_moves(&record(json!({"game": "gems", "mode": "timed", "moves": ["wait 90000"]}))).is_empty());

    // Eight slow pieces, in two low piles, and the rest of the two minutes.
    let mut moves = Vec::new();
    for side in ["left", "right"].repeat(4) {
        moves.extend([side, side, side, "wait 14000", "drop"]);
    }
    moves.push("wait 8000");
    let ultra = json!({"game": "blocks", "mode": "ultra", "position": {"queue": "IIIIIIIII"}, "moves": moves});
    assert_counted(&record(ultra), 8);
}

#[test]
fn pieces_that_lock_during_one_wait_each_count() {
    let mut moves = vec!["wait 45000"];
    moves.extend(["drop"; 20]);
    let record = record(json!({"game": "blocks", "mode": "marathon", "seed": 1, "moves": moves}));
    let session = games::open(record).unwrap();
    let pieces = session.report()["pieces"].as_u64().unwrap();
    assert_counted(&session.record(), pieces as usize);
    let reviewed = reviewed_moves(&session.record());
    assert_eq!(reviewed, Vec::from_iter(1..=pieces));
}

fn squares() -> Player {
    Player::new(opening(json!({"game": "blocks", "mode": "zen", "position": {"queue": "O".repeat(40)}})))
}

/// Drops pieces until the game ends, and asserts what the result says of the presses.
#[track_caller]
fn assert_finesse(player: &mut Player, figure: &str) {
    while player.position()["active"] != json!([]) {
        player.keys("Space");
    }
    player.wait(1.2);
    assert!(player.sees(&format!("Keys/needed {figure}")), "{:?}", player.words());
}

const TO_THE_WALL: &str = "ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space";

#[test]
fn finesse_goes_on_across_a_resume_even_in_the_middle_of_a_piece() {
    let mut player = squares();
    player.keys(TO_THE_WALL);
    let mut player = Player::on(&player.disk, Launch::default());
    player.tap("continue");
    player.keys("ArrowRight ArrowRight");
    let mut player = player.reloaded();
    player.keys("ArrowRight ArrowRight Space");
    assert_finesse(&mut player, "8 / 2");
    assert_finesse(&mut player.reloaded(), "8 / 2");
    player.tap("retry");
    assert_finesse(&mut player, "–");
}

#[test]
fn finesse_follows_undo_and_redo() {
    for (keys, figure) in [("KeyR", "4 / 1"), ("KeyR KeyR", "8 / 2"), ("ArrowRight Space", "1 / 1")] {
        let mut player = squares();
        player.keys(TO_THE_WALL);
        player.keys(TO_THE_WALL);
        player.keys("KeyU KeyU");
        let mut player = player.reloaded();
        player.keys(keys);
        assert_finesse(&mut player, figure);
    }
}

#[test]
fn a_tally_that_cannot_be_read_loses_only_itself() {
    let mut player = squares();
    player.keys(TO_THE_WALL);
    let mut save: Value = serde_json::from_str(&player.disk.text("games/blocks-zen.json").unwrap()).unwrap();
    save["save"]["tally"]["latest"] = json!("many");
    player.disk.put("games/blocks-zen.json", save.to_string());
    let mut player = Player::on(&player.disk, game("blocks", "zen", None));
    assert_eq!(player.moves().len(), 5);
    assert_finesse(&mut player, "–");
}
