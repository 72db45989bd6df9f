//! The daily challenges: their deals, their par, and the one streak.

use clearing::internal::app::Launch;
use clearing::internal::bots::Strength;
use clearing::internal::games::{self, GAMES, GameSlot};
use clearing::internal::play::daily::Day;
use clearing::internal::play::record::Record;
use clearing::internal::play::stable_hash;
use clearing::internal::rules::Status;
use serde_json::json;
use time::Duration;

use crate::support::{Player, game, opening};
use crate::{perform_all, profile_of};

/// The table's length, after which the deals come again.
const DAYS: u64 = 104 * 7;

fn day(text: &str) -> Day {
    text.to_owned().try_into().unwrap()
}

fn win_of(day: Day) -> Vec<String> {
    let won = games::autoplay(Record::dealt("hex", Some("today"), day.number()), Strength::QUICK, 100).unwrap();
    assert_eq!(won.status(), Status::Won);
    won.record().moves
}

fn at_today(entries: impl IntoIterator<Item = serde_json::Value>) -> Player {
    let mut player = Player::new(opening(profile_of(entries)));
    player.wait(3.5);
    player.tap("today");
    player
}

#[test]
fn every_day_can_be_played_and_deals_what_it_always_has() {
    let pinned = GAMES.iter().map(|game| {
        let describe = |number| {
            let session = games::open(GameSlot::today(game).deal(number)).unwrap();
            assert_eq!(session.status(), Status::Playing, "{} {number}", game.name);
            format!("{} {}", session.report(), game.challenge_of(Day::of_challenge(session.header()).unwrap()).par)
        };
        let days: Vec<_> = (0..DAYS).map(describe).collect();
        assert_eq!(days[5], describe(DAYS + 5));
        format!("{} {}\n", game.name, stable_hash(days.concat().as_bytes()))
    });
    assert_eq!(String::from_iter(pinned), include_str!("../fixtures/today.txt"));
}

#[test]
fn one_win_keeps_a_streak_that_the_old_deals_of_any_game_began() {
    let old = |game, day| json!({"game": game, "mode": "daily", "daily": day, "status": "lost", "rank": 50});
    let mut player = at_today([old("herd", "2026-12-23"), old("gems", "2026-12-24")]);
    assert!(player.sees("go on from day 2"));
    player.tap("challenge/hex");
    perform_all(&mut player, &win_of(day("2026-12-25")));
    assert!(player.sees("3-day streak") && player.sees("par"), "{:?}", player.words());
    player.tap("next-challenge");
    assert_eq!((player.record().game.as_str(), player.record().mode.as_deref()), ("herd", Some("today")));

    let mut other = Player::new(opening(player.export()));
    other.wait(3.5);
    other.tap("today");
    assert!(other.sees("3-day streak"));
    other.tap("share");
    assert!(other.clipboard.contains("1 of 5 won") && other.clipboard.contains("🦓⚪"), "{}", other.clipboard);
}

#[test]
fn a_lost_challenge_keeps_no_streak() {
    let player = at_today([json!({"game": "hex", "mode": "today", "daily": "2026-12-25", "status": "lost"})]);
    assert!(player.sees("to start a streak"));
}

#[test]
fn a_past_day_is_marked_on_the_calendar_and_never_counts_even_just_after_midnight() {
    let mut player = at_today([]);
    player.now.date += Duration::minutes(12 * 60 + 10);
    player.tap_each(["calendar", "day/25", "challenge/hex"]);
    let mut player = {
        let date = player.now.date;
        let mut reloaded = player.reloaded();
        reloaded.now.date = date;
        reloaded
    };
    perform_all(&mut player, &win_of(day("2026-12-25")));
    assert!(player.sees("not for the streak"));
    player.tap_each(["home", "today"]);
    assert!(player.sees("to start a streak"));
    player.tap("calendar");
    assert_eq!(player.node("day/25").unwrap().name, "25: 1 of 5 won");
    assert!(player.node("day/27").is_none() && player.button("step-forward").is_none());
}

#[test]
fn a_challenge_under_way_at_midnight_counts_for_its_own_day() {
    let mut player = Player::new(game("hex", "today", None));
    player.now.date += Duration::hours(13);
    perform_all(&mut player, &win_of(day("2026-12-25")));
    assert!(player.sees("1-day streak"));
}

#[test]
fn each_day_keeps_its_own_game_in_progress() {
    let mut player = at_today([]);
    let first = &win_of(day("2026-12-25"))[..1];
    player.tap("challenge/hex");
    perform_all(&mut player, first);
    player.tap_each(["pause", "home", "today", "calendar", "day/24", "challenge/hex"]);
    assert!(player.moves().is_empty());
    let mut player = Player::on(&player.disk, Launch::default());
    player.tap_each(["today", "challenge/hex"]);
    assert_eq!(player.moves(), first);
}

#[test]
fn par_needs_a_game_without_help() {
    let won = |game, help| json!({"game": game, "mode": "today", "daily": "2026-12-25", "rank": -3, "help": help});
    let mut player = at_today([won("herd", "none"), won("gems", "undo-or-hint"), won("hex", "solution-seen")]);
    player.tap("share");
    assert!(player.clipboard.contains("🦓⭐ 🧱⚪ 🔮✅ 🍄⚪ 🐝⚪"), "{}", player.clipboard);
}
