//! The bots' quick models agree with the rules, and the searches play well without seeing what is hidden.

use clearing::internal::bots::blocks::{BlocksBot, Reach, turn_to};
use clearing::internal::bots::gems::GemsBot;
use clearing::internal::bots::herd::{HerdBot, Pen, Row, Slide};
use clearing::internal::bots::hex::HexBot;
use clearing::internal::bots::{Bot, Effort, Strength, Study, rehearse};
use clearing::internal::games::{self, levels};
use clearing::internal::play::record::Record;
use clearing::internal::rules::blocks::{Blocks, Event, Shape};
use clearing::internal::rules::gems::Gems;
use clearing::internal::rules::herd::{Herd, Move};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Rules, Status, Step};
use serde_json::{Value, json};

use crate::{dealt, played, rules_of};

/// Each position of a game in which every third turn is made at random.
fn positions<B: Bot>(mut rules: B::Rules, turns: usize, seed: u64) -> Vec<B::Rules> {
    let (mut random, mut positions) = (Random::new(seed), Vec::new());
    while rules.status() == Status::Playing && rules.turns() < turns {
        let mut options = B::options(&rules);
        let turn = match random.below(3) {
            0 => options.swap_remove(random.below(options.len() as u32) as usize),
            _ => B::default().turn(&rules, Strength::At(Effort(-8))),
        };
        let next = rehearse(&rules, &turn).0;
        positions.push(std::mem::replace(&mut rules, next));
    }
    positions
}

#[test]
fn the_pen_slides_falls_clears_and_rises_as_the_rules_do() {
    for seed in 0..12 {
        let position = json!({"board": ["Lll.O.Dd.", "Bbbbb.Zz."], "granted": 9, "round": 150});
        for herd in
            positions::<HerdBot>(rules_of(json!({"game": "herd", "seed": seed, "position": position})), 60, seed)
        {
            let pen = Pen::of(herd.state());
            let mut slides = herd.legal_moves();
            slides.retain(|chosen| matches!(chosen, Move::Slide { .. }));
            assert!(
                pen.slides().len() == slides.len()
                    && pen.slides().iter().all(|slide| slides.contains(&slide.to_move()))
            );
            for chosen in slides {
                let next: Herd = rehearse(&herd, &[Step::Move(chosen)]).0;
                let modelled = pen.after(Slide::of(&chosen, &pen).unwrap(), Row::of(&herd.state().next_row, 0));
                // An empty pen brings rows that the model is not given.
                if modelled.height() > 0 && next.state().round <= herd.state().round + 1 {
                    let real = Pen::of(next.state());
                    assert_eq!((modelled.rows, modelled.score, modelled.freeze), (real.rows, real.score, real.freeze));
                    assert_eq!(modelled.has_overflowed, next.status() == Status::Lost);
                }
            }
        }
    }
}

#[test]
fn the_swaps_that_gems_lists_are_those_that_it_accepts() {
    let starts = levels::of("gems")
        .iter()
        .step_by(3)
        .map(|level| rules_of(serde_json::from_str(&level.start().to_json()).unwrap()));
    for (seed, start) in (0..).zip(starts.chain([dealt::<Gems>("zen", 1)])) {
        for gems in positions::<GemsBot>(start, 40, seed) {
            let board = &gems.state.board;
            assert!(
                board.swaps().eq(board.neighbouring_pairs().filter(|pair| board.can_swap(*pair))),
                "{}",
                gems.report()
            );
        }
    }
}

#[test]
fn the_spin_that_the_search_counts_on_is_the_one_that_its_route_makes() {
    let mut spins = 0;
    for blocks in (0..6).flat_map(|seed| positions::<BlocksBot>(dealt("zen", seed), 40, seed)) {
        let position = json!({"board": blocks.report()["board"], "queue": "T"});
        let with_t: Blocks = rules_of(json!({"game": "blocks", "mode": "zen", "position": position}));
        let Some(start) = with_t.well.enter(Shape::T) else { continue };
        let reach = Reach::of(&with_t.well, start, true);
        for piece in reach.placements().iter().filter(|piece| with_t.well.spin(*piece, 0).is_some()) {
            let (_, events) = rehearse(&with_t, &turn_to(&with_t, piece).unwrap());
            let made = events
                .iter()
                .find_map(|event| if let Event::Locked(lock) = event { Some(lock.feat.spin) } else { None });
            assert_eq!(made, Some(reach.spin(&with_t.well, piece)), "{piece:?} on {position}");
            spins += usize::from(made != Some(None));
        }
    }
    assert!(spins > 50, "{spins}");
}

#[test]
fn blocks_plays_for_what_each_mode_rewards() {
    let play = |mode| games::autoplay(Record::dealt("blocks", Some(mode), 1), Strength::QUICK, 500).unwrap();
    let [ultra, sprint, dig, plain] = ["ultra", "sprint", "dig", "plain"].map(play);
    assert!(
        [&ultra, &sprint, &dig].iter().all(|game| game.status() == Status::Won) && plain.status() == Status::Playing
    );
    assert!(ultra.score() > 730_000 && sprint.moves_made() <= 102 && dig.moves_made() <= 50);
}

#[test]
fn the_largest_numbers_that_a_position_can_have_overflow_no_search() {
    fn study<B: Bot>(position: Value) {
        let rules = rules_of(json!({"game": B::Rules::NAME, "mode": "zen", "position": position}));
        let found = Study::<B>::new(&rules, Some(B::greedy(&rules)), Effort::FULL).finish();
        assert_eq!(rehearse(&rules, &found.best).0.turns(), 1);
    }
    let most = (1_u64 << 53) - 1;
    study::<HerdBot>(json!({"board": ["Dd.Eee.O."], "score": most, "freeze": most, "round": most}));
    study::<BlocksBot>(json!({"board": ["GG........", "G...GGGGGG", "GG.GGGGGGG"], "queue": "T", "level": most}));
    study::<GemsBot>(json!({"board": ["a c b e", "c b c f", "b c d a", "b c d d"], "goals": {"score": most}}));
}

#[test]
fn a_hint_does_not_change_when_the_hidden_future_does() {
    fn assert_blind<B: Bot>(mode: &str, visible: impl Fn(Value) -> Value) {
        for turns in [3, 8, 14] {
            let position = visible(games::open(played(B::Rules::NAME, mode, 5, turns)).unwrap().report());
            let with_future = |seed| {
                let rules = rules_of(json!({"game": B::Rules::NAME, "mode": mode, "seed": seed, "position": position}));
                Study::<B>::new(&rules, Some(B::greedy(&rules)), Effort::QUICK).finish()
            };
            assert!((1..6).all(|seed| with_future(seed) == with_future(0)), "{position}");
        }
    }
    assert_blind::<HerdBot>("classic", |report| report);
    assert_blind::<GemsBot>("moves", |report| report);
    assert_blind::<HexBot>("zen", |report| report);
    assert_blind::<BlocksBot>("zen", |report| {
        let queue = [&report["piece"], &report["queue"]].map(|letters| letters.as_str().unwrap()).concat();
        json!({"board": report["board"], "queue": queue})
    });
}
