//! Trio's marks, wild tiles and orders, mixed at random.

use std::collections::HashSet;

use clearing::internal::bots::trio::{TrioBot, guessed, open_solver};
use clearing::internal::bots::{Bot, Effort, Study, Verdict};
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::{Event, Mark, Move, Trio};
use clearing::internal::rules::{Events, Rules, Status};
use serde_json::{Value, json};

fn open(position: &Value) -> Result<Trio, String> {
    let record = json!({"version": 2, "game": "trio", "position": position}).to_string();
    let opened = Session::<Trio>::open(Record::parse(record.as_bytes()).unwrap());
    opened.map(|(session, _)| session.rules().clone()).map_err(|error| error.to_string())
}

/// Layers of three by two tiles, with a mark on about one in three.
fn mixed_heap(layers: u32, random: &mut Random) -> Trio {
    loop {
        let mut kinds: Vec<u32> = (0..6 * layers).map(|tile| tile / 3 % 7).collect();
        let mut position = json!({"lifts": random.below(2), "shuffles": 1});
        if random.below(2) == 0 {
            position["wild"] = 50.into();
            kinds[..1 + random.below(3) as usize].fill(50);
        }
        if random.below(3) == 0 {
            position["goals"] = json!({"orders": [[1, 1, 6 * layers - random.below(6)]]});
        }
        random.shuffle(&mut kinds);
        let (mut tiles, mut marks) = (Vec::new(), Vec::new());
        for (index, kind) in (0..).zip(kinds) {
            let layer = index / 6;
            let [x, y] = [2 * (index % 3) + layer % 2, 2 * (index / 3 % 2) + layer / 2 % 2];
            tiles.push([x, y, layer, kind]);
            if random.below(3) == 0 {
                let names = [
                    "ice1",
                    "ice2",
                    "chain",
                    "chain",
                    "face-down",
                    "face-down",
                    "cloud",
                    "key1",
                    "lock1",
                    "key2",
                    "lock2",
                ];
                marks.push(format!("{x} {y} {layer} {}", names[random.below(11) as usize]));
            }
        }
        position["tiles"] = json!(tiles);
        position["marks"] = json!(marks);
        if let Ok(trio) = open(&position) {
            return trio;
        }
    }
}

fn after(trio: &Trio, moves: &[Move]) -> Trio {
    let mut next = trio.clone();
    for chosen in moves {
        assert_eq!(next.status(), Status::Playing);
        next.play(chosen, &mut Events::ignored()).unwrap();
    }
    next
}

/// Without what a written position does not carry, or leaves out when it is empty.
fn standing(trio: &Trio) -> Value {
    let mut report = trio.report();
    let is_empty = |value: &Value| *value == json!([]) || *value == json!({"orders": []});
    report.as_object_mut().unwrap().retain(|key, value| key != "score" && !is_empty(value));
    report
}

fn assert_at_rest(trio: &Trio) {
    for (id, mark) in trio.marked() {
        assert!(trio.left.has(id));
        match mark {
            Mark::Chain | Mark::Lock(_) => assert!(trio.holders(id).next().is_some()),
            Mark::FaceDown => assert!(!trio.heap.is_clear(id, &trio.left)),
            _ => {}
        }
    }
    for id in trio.tray.iter().filter(|id| !trio.is_wild(**id)) {
        assert!(trio.held(trio.kind(*id)) + trio.wilds_held() < 3);
    }
}

#[test]
fn any_mix_comes_to_rest_loses_no_tile_and_has_a_move_until_it_ends() {
    let mut met = HashSet::new();
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let mut trio = mixed_heap(2 + seed as u32 % 4, &mut random);
        let mut faces = trio.kinds.to_vec();
        faces.sort_unstable();
        let mut gone = Vec::new();
        while trio.status() == Status::Playing {
            assert_at_rest(&trio);
            // An order that wild tiles have put out of reach is refused when it is written.
            if trio.wild.is_none() || trio.orders.is_empty() {
                assert_eq!(standing(&open(&trio.report()).unwrap()), standing(&trio), "seed {seed}");
            }
            let moves = trio.legal_moves();
            assert!(!moves.is_empty(), "seed {seed}");
            let mut events = Vec::new();
            let marks = trio.marks.clone();
            let chosen = &moves[random.below(moves.len() as u32) as usize];
            trio.play(chosen, &mut Events::collected_in(&mut events)).unwrap();
            assert!(matches!(chosen, Move::Take(_) | Move::Unshelve(_)) || marks == trio.marks);
            for event in events {
                match event {
                    Event::Matched { tiles, .. } => gone.extend(tiles),
                    Event::Spared { first, second, .. } => {
                        gone.extend([first].into_iter().chain(second));
                        met.insert("spare");
                    }
                    Event::Unmarked { mark, .. } => _ = met.insert(mark.name()),
                    Event::Filled(_) => _ = met.insert("filled"),
                    Event::Shuffled => {
                        let won = trio.line.iter().fold(trio.clone(), |now, id| after(&now, &[now.taking(*id)]));
                        assert_eq!(won.status(), Status::Won, "seed {seed}");
                        met.insert("shuffle");
                    }
                    Event::Entered(_) | Event::Lifted => {}
                }
            }
            let all = trio.left.ids().chain(trio.tray.clone()).chain(trio.shelf.clone()).chain(gone.clone());
            let mut now: Vec<_> = all.map(|id| trio.kind(id)).collect();
            now.sort_unstable();
            assert_eq!(now, faces, "seed {seed}");
        }
        met.extend(trio.is_stuck().then_some("stuck"));
        met.extend(trio.has_missed_order().then_some("missed"));
        met.extend((trio.status() == Status::Won).then_some("won"));
    }
    assert_eq!(met.len(), 15, "{met:?}");
}

/// Tries every order of moves by the rules alone.
fn can_win(trio: &Trio, tried: &mut HashSet<String>) -> bool {
    match trio.status() {
        Status::Playing if tried.insert(standing(trio).to_string()) => {
            trio.legal_moves().into_iter().any(|chosen| can_win(&after(trio, &[chosen]), tried))
        }
        status => status == Status::Won,
    }
}

#[test]
fn the_solver_agrees_with_brute_force_on_any_mix() {
    let mut verdicts = [0; 2];
    for seed in 0..120 {
        let mut trio = mixed_heap(3, &mut Random::new(seed));
        trio.shuffles = 0;
        trio.lifts = u32::from(seed % 8 == 0);
        let verdict = open_solver(&trio).finish();
        verdicts[usize::from(verdict == Verdict::Hopeless)] += 1;
        match verdict {
            Verdict::Winnable(line) => assert_eq!(after(&trio, &line).status(), Status::Won),
            verdict => assert!(verdict == Verdict::Hopeless && !can_win(&trio, &mut HashSet::new()), "seed {seed}"),
        }
    }
    assert!(verdicts.iter().all(|count| *count > 15), "{verdicts:?}");
}

#[test]
fn a_hint_and_its_reason_are_the_same_however_the_hidden_faces_lie() {
    let (mut compared, mut sure) = (0, 0);
    for seed in 0..100 {
        let mut trio = mixed_heap(3, &mut Random::new(seed));
        trio.shuffles = 0;
        while trio.status() == Status::Playing && trio.veiled().count() > 1 {
            let other = guessed(&trio, &trio.veiled().ids().collect::<Vec<_>>(), seed);
            let [ours, theirs] = [&trio, &other].map(|game| Study::<TrioBot>::new(game, None, Effort::FULL).finish());
            assert_eq!(
                (&ours.best, &ours.reason, ours.fate),
                (&theirs.best, &theirs.reason, theirs.fate),
                "seed {seed}"
            );
            for turn in TrioBot::options(&trio) {
                assert_eq!(TrioBot::facts(&trio, &turn), TrioBot::facts(&other, &turn), "seed {seed}");
            }
            compared += usize::from(other.kinds != trio.kinds);
            // A win that it promises is a true one.
            if let Some(Verdict::Winnable(line)) = TrioBot::solver(&other).map(|mut solver| solver.finish()) {
                assert_eq!(after(&other, &line).status(), Status::Won);
                sure += 1;
            }
            trio = clearing::internal::bots::rehearse(&trio, &ours.best).0;
        }
    }
    assert!(compared > 100 && sure > 10, "{compared}, {sure}");
}

#[test]
fn a_wrong_mark_or_order_is_refused_with_its_cause_and_version_1_ignores_it() {
    let tiles: Vec<_> = (0..6).map(|index| [2 * index, 0, 0, index / 3]).collect();
    for (added, cause) in [
        (json!({"marks": ["0 0 ice1"]}), "is not X Y LAYER MARK"),
        (json!({"marks": ["0 0 0 ice4"]}), "does not end in one of"),
        (json!({"marks": ["1 0 0 cloud"]}), "where there is no tile"),
        (json!({"marks": ["0 0 0 cloud", "0 0 0 key1"]}), "has one already"),
        (json!({"marks": ["0 0 0 key2", "2 0 0 key2"]}), "second key"),
        (json!({"marks": ["0 0 0 key1", "2 0 0 lock3"]}), "a lock3 and no key3"),
        (json!({"marks": ["0 0 0 chain", "2 0 0 chain"]}), "beside another chain"),
        (json!({"marks": vec![""; 1001]}), "limit of 1000 marks"),
        (json!({"marks": 3}), "position.marks"),
        (json!({"wild": "any"}), "position.wild"),
        (json!({"goals": {"orders": [[0, 1]]}}), "[kind, triples, takes]"),
        (json!({"goals": {"orders": [[7, 1, 3]]}}), "that no tile has"),
        (json!({"goals": {"orders": [[0, 2, 6]]}}), "its tiles can make"),
        (json!({"goals": {"orders": [[0, 1, 7]]}}), "than the heap has tiles"),
        (json!({"goals": {"orders": [[0, 1, 3], [0, 1, 6]]}}), "twice"),
        (json!({"goals": {"orders": vec![[0, 1, 3]; 4]}}), "limit of 3 orders"),
    ] {
        let mut position = added;
        position["tiles"] = json!(tiles);
        let error = open(&position).unwrap_err();
        assert!(error.contains(cause), "{error}");
        let old = json!({"game": "trio", "position": position}).to_string();
        let game = games::open(Record::parse(old.as_bytes()).unwrap()).unwrap();
        assert_eq!(game.report(), open(&json!({"tiles": tiles})).unwrap().report());
    }
    assert!(open(&json!({"tiles": tiles, "wild": 9, "tray": [0, 9, 0]})).unwrap_err().contains("holds a triple"));
    assert!(open(&json!({"tiles": tiles, "wild": 9, "tray": [5]})).unwrap_err().contains("no other can join"));
}
