//! Chooses the deals of the daily challenges, and measures them. `docs/levels.md` describes it.
//!
//! ```text
//! today choose WEEKS [GAME...]   write assets/today again, for this many weeks
//! today grade DAYS [GAME...]     how often each bot wins and makes par, over the first days
//! ```

#[path = "../common/mod.rs"]
mod common;
#[path = "../levels/plan.rs"]
#[allow(dead_code, reason = "Hex's casual bot uses one function of it")]
mod plan;
mod players;

use std::ops::{Range, RangeInclusive};

use clearing::internal::bots::Strength;
use clearing::internal::bots::blocks::BlocksBot;
use clearing::internal::bots::gems::GemsBot;
use clearing::internal::bots::herd::HerdBot;
use clearing::internal::bots::hex::HexBot;
use clearing::internal::bots::trio::TrioBot;
use clearing::internal::rules::daily_challenge::{Measure, SEEDS_A_DAY, WEEK, seed_of};
use clearing::internal::rules::{Rules, Start, Status};
use common::{Outcome, in_parallel, play_on};
use players::Casual;

/// The casual bot's games of one deal, by their seeds. Those that grade a deal have had no part in choosing it.
const GLANCE: Range<u64> = 0..3;
const CHOOSING: Range<u64> = 0..15;
const GRADING: Range<u64> = 1000..1010;
/// A deal must be won this often; or if none of the day's is, the next.
const FEWEST_WINS: [usize; 3] = [12, 10, 8];
/// About two minutes, at the pace of someone who thinks before each move.
const PAR_TURNS: RangeInclusive<u64> = 13..=21;
/// By how much a glance may miss that.
const GLANCE_SLACK: u64 = 1;
const MOST_TURNS: usize = 200;

fn start<R: Rules>(weekday: usize, seed: u64) -> Option<R> {
    let (mode_id, mode) = R::MODES.iter().find(|(_, mode)| mode.has_levels())?;
    let position = R::DAILY_CHALLENGES.position(weekday, seed);
    let start = Start { mode_id: *mode_id, mode, version: 2, seed, position: Some(&position), options: None };
    R::start(&start).ok().filter(|rules| rules.status() == Status::Playing)
}

/// The turns or the score of the middle one of these results, if that is a win.
fn middle(mut ranks: Vec<Option<i64>>) -> Option<u64> {
    ranks.sort_unstable();
    ranks[ranks.len() / 2].map(i64::unsigned_abs)
}

/// `None` for a deal that is too hard, too long or too short.
fn par_of<B: Casual>(rules: &B::Rules, fewest_wins: usize) -> Option<u64> {
    let fits = |par: &u64, slack| {
        let turns = PAR_TURNS.start() - slack..=PAR_TURNS.end() + slack;
        B::Rules::DAILY_CHALLENGES.measure == Measure::Score || turns.contains(par)
    };
    let mut ranks: Vec<_> = GLANCE.map(|seed| B::casual(rules, seed)).collect();
    middle(ranks.clone()).filter(|par| fits(par, GLANCE_SLACK))?;
    for seed in GLANCE.end..CHOOSING.end {
        ranks.push(B::casual(rules, seed));
        if ranks.iter().filter(|rank| rank.is_none()).count() > CHOOSING.count() - fewest_wins {
            return None;
        }
    }
    middle(ranks).filter(|par| fits(par, 0))
}

fn choose<B: Casual>(weeks: usize) -> Outcome<()> {
    let chosen = in_parallel(weeks * WEEK, |day| {
        let mut tries = FEWEST_WINS.into_iter().flat_map(|wins| (0..SEEDS_A_DAY).map(move |choice| (wins, choice)));
        tries.find_map(|(wins, choice)| Some((choice, par_of::<B>(&start(day % WEEK, seed_of(day, choice))?, wins)?)))
    });
    let mut text = String::new();
    for (day, deal) in chosen.into_iter().enumerate() {
        let task = B::Rules::DAILY_CHALLENGES.tasks[day % WEEK];
        let (choice, par) = deal.ok_or_else(|| format!("no deal of {task} will do for day {day}"))?;
        text += &format!("{choice}:{par}{}", if day % WEEK == WEEK - 1 { '\n' } else { ' ' });
    }
    Ok(std::fs::write(format!("{}/assets/today/{}.txt", env!("CARGO_MANIFEST_DIR"), B::Rules::NAME), text)?)
}

fn grade<B: Casual>(days: usize) -> Outcome<()> {
    let challenges = B::Rules::DAILY_CHALLENGES;
    let mut deals = Vec::new();
    for deal in (0..days).map(|day| challenges.deal(day as u64)) {
        deals.push((start::<B::Rules>(deal.weekday, deal.seed).ok_or("a chosen deal cannot be played")?, deal.par));
    }
    let by_bot = |rules: &B::Rules, strength| {
        let mut bot = B::default();
        vec![challenges.measure.rank_of(&play_on(rules.clone(), MOST_TURNS, |rules| bot.turn(rules, strength)))]
    };
    let report = |name: &str, play: &(dyn Fn(&B::Rules) -> Vec<Option<i64>> + Sync)| {
        let results = in_parallel(days, |day| play(&deals[day].0));
        let games = results.iter().flatten().count() as f64;
        let wins: Vec<_> = results.iter().flatten().flatten().map(|rank| rank.unsigned_abs() as f64).collect();
        let at_par =
            results.iter().zip(&deals).flat_map(|(ranks, (_, par))| ranks.iter().filter(|rank| **rank >= Some(*par)));
        let [won, at_par] = [wins.len(), at_par.count()].map(|count| 100.0 * count as f64 / games);
        let (mean, _) = common::mean(&wins);
        println!(
            "{:6} {name:6} {games:4} games, won {won:3.0}%, par {at_par:3.0}%, mean win {mean:.1}",
            B::Rules::NAME
        );
    };
    report("weak", &|rules| by_bot(rules, Strength::Weak));
    report("casual", &|rules| GRADING.map(|seed| B::casual(rules, seed)).collect());
    report("strong", &|rules| by_bot(rules, Strength::QUICK));
    Ok(())
}

fn run<B: Casual>(command: &str, count: usize, games: &[String]) -> Outcome<()> {
    match command {
        _ if !games.is_empty() && !games.iter().any(|game| game == B::Rules::NAME) => Ok(()),
        "choose" => choose::<B>(count),
        _ => grade::<B>(count),
    }
}

fn main() -> Outcome<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [command, count, games @ ..] if command == "choose" || command == "grade" => {
            let count = count.parse::<std::num::NonZeroUsize>()?.get();
            let each = [run::<HerdBot>, run::<BlocksBot>, run::<GemsBot>, run::<TrioBot>, run::<HexBot>];
            each.into_iter().try_for_each(|run| run(command, count, games))
        }
        _ => Err("usage: today choose WEEKS [GAME...] | today grade DAYS [GAME...]".into()),
    }
}
