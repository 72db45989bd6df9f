//! The coach's grades: blunders are marked, and better play is rated higher.
//!
//! `BLUNDERS=200 scripts/test --release grading -- --nocapture` prints the figures that the manual gives.

use std::collections::BTreeMap;

use clearing::internal::bots::blocks::BlocksBot;
use clearing::internal::bots::gems::GemsBot;
use clearing::internal::bots::herd::HerdBot;
use clearing::internal::bots::hex::HexBot;
use clearing::internal::bots::trio::{Search, TrioBot};
use clearing::internal::bots::{
    Bot, Effort, Grade, Judgement, MoveOf, Outcome, Solver, Strength, Study, Turn, Verdict, accuracy, rehearse,
};
use clearing::internal::rules::blocks::Blocks;
use clearing::internal::rules::gems::{Gem, Gems};
use clearing::internal::rules::herd::Herd;
use clearing::internal::rules::hex::Hex;
use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::Trio;
use clearing::internal::rules::{Rules, Status};

use crate::{dealt, effort};

const QUICK_COUNT: u64 = 20;

/// The quick run has a small sample and a hurried coach, so it allows more: it is there to catch a break.
fn is_long_run() -> bool {
    effort("BLUNDERS", QUICK_COUNT) > QUICK_COUNT
}

fn coach_effort() -> Effort {
    if is_long_run() { Effort::FULL } else { Effort(-3) }
}

fn judge<B: Bot>(rules: &B::Rules, turn: &Turn<B>, effort: Effort) -> Judgement<MoveOf<B>> {
    Study::<B>::new(rules, Some(turn.clone()), effort).finish().judgement.unwrap()
}

/// `is_blunder` goes by the rules alone. It is given a position and the positions after the bot's turn and another.
fn assert_blunders_are_marked<B: Bot>(
    start: impl Fn(u64) -> B::Rules,
    is_blunder: impl Fn(&B::Rules, &B::Rules, &B::Rules) -> bool,
) {
    let (wanted, mut random, mut grades) = (effort("BLUNDERS", QUICK_COUNT) as usize, Random::new(1), Vec::new());
    for seed in 5000.. {
        let (mut rules, mut bot, mut last_planted) = (start(seed), B::default(), 0);
        while rules.status() == Status::Playing && rules.turns() < 120 && grades.len() < wanted {
            let next = rehearse(&rules, &bot.turn(&rules, Strength::QUICK)).0;
            if rules.turns() >= last_planted + 4 {
                let mut options = B::options(&rules);
                random.shuffle(&mut options);
                if let Some(turn) = options.iter().find(|turn| is_blunder(&rules, &next, &rehearse(&rules, turn).0)) {
                    grades.push(judge::<B>(&rules, turn, coach_effort()).grade);
                    last_planted = rules.turns();
                }
            }
            rules = next;
        }
        if grades.len() == wanted {
            break;
        }
    }
    let marked = grades.iter().filter(|grade| **grade >= Grade::Mistake).count();
    println!("{}: {marked} of {wanted} blunders marked", B::Rules::NAME);
    assert!(100 * marked >= wanted * if is_long_run() { 90 } else { 70 }, "{marked} of {wanted}");
}

#[test]
fn sealing_in_three_cells_is_marked_in_blocks() {
    // Cells under an overhang can still be filled, and are how spins are built. These have no way to the sky.
    let sealed = |blocks: &Blocks| {
        let (mut flooded, mut edge) = (blocks.well, vec![[0, 24]]);
        while let Some([x, y]) = edge.pop() {
            if y <= 24 && !flooded.is_solid([x, y]) {
                flooded.0[x as usize] |= 1 << y;
                edge.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
            }
        }
        flooded.0.iter().map(|column| 25 - column.count_ones()).sum::<u32>()
    };
    assert_blunders_are_marked::<BlocksBot>(
        |seed| dealt("ultra", seed),
        |before, bot, other| other.lines == before.lines && sealed(other) >= sealed(before).max(sealed(bot)) + 3,
    );
}

#[test]
fn spoiling_a_clear_of_two_rows_is_marked_in_herd() {
    let rows = |herd: &Herd| herd.counts().rows_cleared;
    assert_blunders_are_marked::<HerdBot>(
        |seed| dealt("classic", seed),
        |before, bot, other| {
            let can_clear = || HerdBot::options(other).iter().any(|turn| rows(&rehearse(other, turn).0) > rows(other));
            rows(bot) >= rows(before) + 2 && rows(other) == rows(before) && !can_clear()
        },
    );
}

#[test]
fn spoiling_a_prism_or_a_pair_of_specials_is_marked_in_gems() {
    let has_chance = |gems: &Gems| {
        let board = &gems.state.board;
        board.swaps().any(|pair| {
            let makes_prism = gems.state.first_round(pair).made.iter().any(|made| made.gem == Gem::Prism);
            makes_prism || pair.iter().all(|spot| board.at(*spot).is_some_and(Gem::is_special))
        })
    };
    assert_blunders_are_marked::<GemsBot>(
        |seed| dealt("moves", seed),
        |before, _, other| {
            let has_time = other.state.swaps_left > Some(2);
            has_time && other.score() == before.score() + 30 && has_chance(before) && !has_chance(other)
        },
    );
}

#[test]
fn leaving_a_piece_with_no_place_is_marked_in_hex() {
    assert_blunders_are_marked::<HexBot>(
        |seed| dealt("classic", seed),
        |before, bot, other| {
            let all_fit = |hex: &Hex| before.state.pieces().all(|(_, piece)| piece.fits(hex.state.filled));
            let mut kept =
                before.state.pieces().filter(|(slot, _)| other.state.tray[*slot] == before.state.tray[*slot]);
            other.score() == before.score() && all_fit(bot) && kept.any(|(_, piece)| !piece.fits(other.state.filled))
        },
    );
}

#[test]
fn losing_the_win_with_a_triple_at_hand_is_marked_in_trio() {
    let without_tools = |seed| {
        let mut trio: Trio = dealt("classic", seed);
        (trio.lifts, trio.shuffles) = (0, 0);
        trio
    };
    assert_blunders_are_marked::<TrioBot>(without_tools, |before, bot, other| {
        bot.triples > before.triples
            && other.triples == before.triples
            && Search::new(other).work() == Some(Verdict::Hopeless)
    });
}

/// Each turn of some games in which `choose` plays.
fn judgements<B: Bot>(mode: &str, mut choose: impl FnMut(&B::Rules) -> Turn<B>) -> Vec<Judgement<MoveOf<B>>> {
    let is_long = is_long_run();
    let (mut judgements, effort) = (Vec::new(), if is_long { Effort::FULL } else { Effort::QUICK });
    for seed in 6000.. {
        let mut rules: B::Rules = dealt(mode, seed);
        while rules.status() == Status::Playing && rules.turns() < 50 {
            let turn = choose(&rules);
            judgements.push(judge::<B>(&rules, &turn, effort));
            rules = rehearse(&rules, &turn).0;
        }
        if judgements.len() >= if is_long { 200 } else { 50 } {
            break;
        }
    }
    judgements.retain(|judgement| judgement.outcome != Outcome::TooLate);
    judgements
}

fn assert_play_is_ranked<B: Bot>(mode: &str) {
    let (mut random, mut bot) = (Random::new(2), B::default());
    let at_random = judgements::<B>(mode, |rules| {
        let mut options = B::options(rules);
        options.swap_remove(random.below(options.len() as u32) as usize)
    });
    let weak = judgements::<B>(mode, B::greedy);
    let strong = judgements::<B>(mode, |rules| bot.turn(rules, Strength::At(Effort(coach_effort().0 - 1))));
    let rated = [&at_random, &weak, &strong].map(|all| accuracy(all.iter().map(|each| each.grade)).unwrap());
    println!("{} {mode}: accuracy {rated:.0?}", B::Rules::NAME);
    assert!(rated[0] < rated[1] && rated[1] < rated[2] && rated[2] > 90.0, "{mode}: {rated:?}");
    for judgements in [weak, strong] {
        let mut reasons = BTreeMap::<_, usize>::new();
        for judgement in &judgements {
            *reasons.entry(&judgement.reason.idea).or_default() += 1;
        }
        let (idea, count) = reasons.iter().max_by_key(|(_, count)| **count).unwrap();
        println!("  {idea} is {count} of {} reasons", judgements.len());
        assert!(100 * count <= judgements.len() * if is_long_run() { 40 } else { 55 }, "{mode}: {reasons:?}");
    }
}

#[test]
fn accuracy_ranks_random_weak_and_strong_play_and_no_reason_dominates() {
    assert_play_is_ranked::<HerdBot>("classic");
    assert_play_is_ranked::<GemsBot>("moves");
    assert_play_is_ranked::<TrioBot>("classic");
    for mode in ["classic", "wide"] {
        assert_play_is_ranked::<HexBot>(mode);
    }
    for mode in ["ultra", "sprint", "dig"] {
        assert_play_is_ranked::<BlocksBot>(mode);
    }
}

#[test]
fn a_win_that_is_lost_to_hidden_tiles_is_not_blamed_on_the_player() {
    let mut outcomes = Vec::new();
    let has_both = |outcomes: &[Outcome]| outcomes.contains(&Outcome::Unlucky) && outcomes.contains(&Outcome::LostWin);
    for seed in 0..12 {
        if has_both(&outcomes) {
            break;
        }
        let mut trio: Trio = dealt("peak", seed);
        while trio.status() == Status::Playing {
            let turn = TrioBot::greedy(&trio);
            let judgement = judge::<TrioBot>(&trio, &turn, Effort::QUICK);
            trio = rehearse(&trio, &turn).0;
            if judgement.outcome != Outcome::KeptWin {
                assert!(
                    judgement.outcome != Outcome::Unlucky
                        || (judgement.grade, judgement.cost.amount) == (Grade::Good, 0.0)
                );
                outcomes.push(judgement.outcome);
                break;
            }
        }
    }
    assert!(has_both(&outcomes), "{outcomes:?}");
}
