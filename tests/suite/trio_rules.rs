use std::collections::HashSet;

use clearing::internal::bots::trio::Search;
use clearing::internal::bots::{Solver, Strength, Verdict};
use clearing::internal::play::record::Record;
use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::{Move, Trio};
use clearing::internal::rules::{Events, Rules, Status};
use serde_json::json;

use crate::rules_of;

fn after(trio: &Trio, moves: &[Move]) -> Trio {
    let mut next = trio.clone();
    moves.iter().for_each(|chosen| next.play(chosen, &mut Events::ignored()).unwrap());
    next
}

fn wins(mode: &str, strength: Strength, deals: u64) -> usize {
    let play =
        |seed| clearing::internal::games::autoplay(Record::dealt("trio", Some(mode), seed), strength, 2000).unwrap();
    let toolless = |moves: Vec<String>| strength == Strength::Weak || moves.iter().all(|text| text.starts_with("take"));
    (0..deals).map(play).filter(|game| game.status() == Status::Won && toolless(game.record().moves)).count()
}

#[test]
fn the_strong_bot_wins_every_deal_without_a_tool_and_the_weak_one_does_not() {
    assert_eq!(["classic", "peak"].map(|mode| wins(mode, Strength::QUICK, 200)), [200; 2]);
    assert!((300..=600).contains(&wins("classic", Strength::Weak, 1000)));
    assert!(wins("peak", Strength::Weak, 1000) < 50);
}

#[test]
fn a_deal_does_not_lay_its_triples_together() {
    let (mut alike, mut touching) = (0, 0);
    for seed in 0..100 {
        let trio: Trio = rules_of(json!({"game": "trio", "seed": seed}));
        assert_eq!(trio.left.count(), 150);
        for (low, over) in (0..).zip(&trio.heap.over) {
            touching += over.len();
            alike += over.iter().filter(|high| trio.kind(**high) == trio.kind(low)).count();
        }
    }
    // A blind shuffle of 18 kinds would make about 5% of touching tiles alike.
    assert!(100 * alike / touching < 12, "{alike} of {touching}");
}

/// Tries every order of moves by the rules alone.
fn can_win(trio: &Trio, tried: &mut HashSet<String>) -> bool {
    let mut report = trio.report();
    report["score"].take();
    match trio.status() {
        Status::Playing if tried.insert(report.to_string()) => {
            trio.legal_moves().iter().any(|chosen| can_win(&after(trio, std::slice::from_ref(chosen)), tried))
        }
        status => status == Status::Won,
    }
}

#[test]
fn the_solver_agrees_with_brute_force_on_small_heaps() {
    let mut verdicts = [0; 2];
    for seed in 0..160 {
        let mut random = Random::new(seed);
        let mut kinds: Vec<_> = (0..21).map(|tile| tile / 3).collect();
        random.shuffle(&mut kinds);
        let tiles: Vec<_> =
            (0..).zip(kinds).map(|(layer, kind)| json!([random.below(4), random.below(3), layer, kind])).collect();
        let mut trio: Trio =
            rules_of(json!({"game": "trio", "position": {"tiles": tiles, "lifts": seed % 3 / 2 + seed % 8 / 7}}));
        for _ in 0..random.below(6) {
            let moves = trio.legal_moves();
            trio = after(&trio, &[moves[random.below(moves.len() as u32) as usize].clone()]);
        }
        let (verdict, truth) = (Search::new(&trio).finish(), can_win(&trio, &mut HashSet::new()));
        match verdict {
            Verdict::Winnable(line) => assert_eq!(after(&trio, &line).status(), Status::Won),
            verdict => assert_eq!((verdict, truth), (Verdict::Hopeless, false), "seed {seed}"),
        }
        verdicts[usize::from(truth)] += 1;
    }
    assert!(verdicts.iter().all(|count| *count > 20), "{verdicts:?}");
}

#[test]
fn a_shuffle_is_offered_exactly_when_it_can_save_the_game_and_then_does() {
    let mut offers = [0; 2];
    for seed in 0..60 {
        let (mut trio, mut random): (Trio, _) =
            (rules_of(json!({"game": "trio", "mode": "peak", "seed": seed})), Random::new(seed));
        while trio.status() == Status::Playing {
            let offered = trio.offered_shuffle();
            assert_eq!(offered.is_some(), trio.can_shuffle());
            offers[usize::from(offered.is_some())] += 1;
            if let Some(shuffle) = offered {
                let shuffled = after(&trio, std::slice::from_ref(&shuffle));
                let won = shuffled.line.iter().fold(shuffled.clone(), |now, id| after(&now, &[now.taking(*id)]));
                assert_eq!(won.status(), Status::Won);
                assert!(shuffled.clone().play(&shuffle, &mut Events::ignored()).is_err());
            }
            let moves: Vec<_> =
                trio.legal_moves().into_iter().filter(|chosen| !matches!(chosen, Move::Shuffle(_))).collect();
            trio = after(&trio, &[moves[random.below(moves.len() as u32) as usize].clone()]);
        }
    }
    assert!(offers[0] > 20 && offers[1] > 200, "{offers:?}");
}

#[test]
fn a_shuffle_may_only_rearrange_the_heap() {
    let tiles: Vec<_> = (0..6).map(|layer| json!([0, 0, layer, 40 + layer / 3])).collect();
    let start = json!({"game": "trio", "position": {"tiles": tiles, "shuffles": 1}}).to_string();
    let mut game = clearing::Game::from_record(&start).unwrap();
    for unfair in ["shuffle 40 40 40 40 40 40", "shuffle 40 41", "shuffle 40 40 40 7 7 7", "shuffle -1 40 40 41 41 41"]
    {
        assert!(game.play(unfair).is_err(), "{unfair}");
    }
    game.play("shuffle 41 40 41 40 41 40").unwrap();
}
