//! The integration tests, as one program so that the game is linked once.

#[path = "../support/mod.rs"]
mod support;

mod blocks_feats;
mod blocks_keys;
mod blocks_puzzles;
mod blocks_rules;
mod blocks_view;
mod boards;
mod bots;
mod cases;
mod coach;
mod command_line;
mod device;
mod docs;
mod earned;
mod figures;
mod first_visit;
mod fixtures;
mod full_storage;
mod fumen;
mod fuzz;
mod gems_mechanics;
mod gems_rewards;
mod gems_rules;
mod gems_view;
mod ghosts;
mod golden;
mod grading;
mod herd_goals;
mod herd_level_view;
mod herd_rules;
mod herd_view;
mod hex;
mod hex_stages;
mod human_blocks;
mod invitation;
mod killed;
mod latency;
mod lessons;
mod levels;
#[cfg(target_os = "linux")]
mod lifecycle;
mod lines_of_play;
mod links;
mod map;
mod medals;
mod migration;
mod model;
mod monkey;
mod notices;
mod packs;
mod persistence;
mod pointer_games;
mod practice;
mod presses;
mod rated;
mod reasons;
mod records;
mod records_sheet;
mod redo;
mod renderer;
mod results;
mod review;
mod routes;
mod sandbox;
mod scoreboard;
mod screen_reader;
mod screens;
mod search;
mod share_sheet;
mod sharing;
mod slow_disk;
mod storage;
mod tbp;
mod themes;
mod today;
mod tree;
mod trio_levels;
mod trio_marks;
mod trio_rules;
mod trio_view;
mod unlocking;
mod versus_guest;
mod versus_play;
mod versus_rules;
#[cfg(target_os = "linux")]
mod window;
mod written_files;

use clearing::internal::bots::Strength;
use clearing::internal::games::{self, GAMES};
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::{Mode, Rules, Source};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// Those that deal their own games.
fn every_mode() -> impl Iterator<Item = (&'static str, &'static Mode)> {
    GAMES.iter().flat_map(|game| game.modes().filter(|mode| mode.source == Source::Deal).map(|mode| (game.name, mode)))
}

/// A game as the weak bot plays it, to its end or for `turns`.
fn played(game: &str, mode: &str, seed: u64, turns: usize) -> Record {
    games::autoplay(Record::dealt(game, Some(mode), seed), Strength::Weak, turns).unwrap().record()
}

/// Makes these moves with the pointer, and waits for any result.
fn perform_all(player: &mut support::Player, moves: &[String]) {
    for written in moves {
        player.perform(written);
        player.wait(1.2);
    }
    player.wait(2.0);
}

/// A profile with these entries, each of which is given an id and a time if it has none.
fn profile_of(entries: impl IntoIterator<Item = serde_json::Value>) -> String {
    let filled = entries.into_iter().zip(1..).map(|(entry, number): (_, i64)| {
        let mut whole = serde_json::json!({"id": number, "played": number, "status": "won", "rank": null, "turns": 9});
        whole.as_object_mut().unwrap().extend(entry.as_object().unwrap().clone());
        whole
    });
    let seen = Vec::from_iter(GAMES.iter().map(|game| game.name));
    serde_json::json!({"history": Vec::from_iter(filled), "unfinished": [], "seen": seen}).to_string()
}

/// The position at the end of a record.
fn rules_of<R: Rules>(record: serde_json::Value) -> R {
    Session::<R>::open(Record::parse(record.to_string().as_bytes()).unwrap()).unwrap().0.rules().clone()
}

fn dealt<R: Rules>(mode: &str, seed: u64) -> R {
    rules_of(serde_json::json!({"game": R::NAME, "mode": mode, "seed": seed}))
}

/// A file of `tests/inputs`.
fn input(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A quick count for every run, which an environment variable raises for a long one.
fn effort(variable: &str, quick: u64) -> u64 {
    std::env::var(variable).map_or(quick, |count| count.parse().unwrap())
}

fn chinese() -> clearing::internal::ui::Language {
    clearing::internal::ui::Language::of_tag("zh").unwrap()
}
