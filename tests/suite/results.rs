//! A best, a star, a tick or a headline is given only for what was really done.

use std::time::Duration;

use clearing::internal::app::Launch;
use clearing::internal::games::levels;
use clearing::internal::play::daily::Day;
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::scene::Sound;

use crate::played;
use crate::support::memory::Memory;
use crate::support::stored::stored;
use crate::support::{Player, game, opening};

const DAY: Duration = Duration::from_secs(24 * 3600);

fn stars_of(player: &Player, game: &str, mode: &str, index: usize) -> u8 {
    stored(&player.disk).history(game, mode).standing().levels[levels::of(game)[index].id].stars
}

fn lose_hex_puzzle(player: &mut Player) {
    let right = &levels::of("hex")[1].solution().moves[0];
    let wrong = player.legal_moves().into_iter().find(|written| written != right).unwrap();
    player.play_all(&[wrong]);
}

/// Hex on seed 1, always by the first legal move: a short game with a low score.
fn poor_hex() -> Record {
    let mut game = clearing::Game::from_record(&Record::dealt("hex", Some("classic"), 1).to_json()).unwrap();
    while let Some(first) = game.legal_moves().first() {
        game.play(first).unwrap();
    }
    Record::parse(game.record().as_bytes()).unwrap()
}

/// Plays the moves, and returns whether the result came with a fanfare.
fn ends_in_fanfare(player: &mut Player, moves: &[String]) -> bool {
    let (last, earlier) = moves.split_last().unwrap();
    player.play_all(earlier);
    player.perform(last);
    while player.node("home").is_none() {
        player.core.buffer().cues.clear();
        player.now.elapsed += Duration::from_millis(50);
        player.core.tick(player.now, []);
    }
    let has_fanfare = player.core.buffer().cues.iter().any(|cue| cue.sound == Sound::Win);
    player.wait(1.0);
    has_fanfare
}

#[test]
fn a_solution_that_has_been_seen_caps_that_level_at_two_stars_for_the_day() {
    let solution = levels::of("hex")[1].solution();
    for way_back in [&["step-back"; 9][..], &["back", "try-again"], &["back", "undo"]] {
        let mut player = Player::new(opening(solution.to_json()));
        for choice in ["try-again", "try-again", "show-solution"] {
            lose_hex_puzzle(&mut player);
            player.tap(choice);
        }
        for id in way_back {
            player.tap(id);
        }
        if player.button("take-over").is_some() {
            player.tap("take-over");
        }
        let mut player = player.reloaded();
        player.play_all(&solution.moves);
        assert!(
            stars_of(&player, "hex", "puzzle", 1) == 2 && player.sees("Solution seen today"),
            "{:?}",
            player.words()
        );
        player.now.date += DAY;
        player.tap("try-again");
        player.play_all(&solution.moves);
        assert_eq!(stars_of(&player, "hex", "puzzle", 1), 3);
    }
}

#[test]
fn a_deal_that_the_bot_has_shown_is_no_best_and_no_three_stars() {
    for mode in ["classic", "puzzle"] {
        let mut player = Player::new(Launch::default());
        player.choose("hex");
        player.tap_each(["watch-bot", &format!("mode/{mode}")]);
        if mode == "puzzle" {
            player.tap("level/1");
        }
        player.tap_each(["step-back", "step-back", "take-over"]);
        assert!(player.moves().is_empty() && player.record().assisted);
        if mode == "puzzle" {
            player.play_all(&levels::of("hex")[0].solution().moves);
            assert_eq!(stars_of(&player, "hex", mode, 0), 2);
        } else {
            player.play_all(&played("hex", mode, player.record().seed, 2000).moves);
            assert!(player.sees("Solution seen") && stored(&player.disk).history("hex", mode).best().is_none());
        }
    }
}

#[test]
fn finishing_a_file_s_game_is_no_best_but_playing_its_deal_afresh_is() {
    let whole = played("gems", "moves", 1, 30).moves;
    let mut player = Player::new(opening(played("gems", "moves", 1, 29).to_json())).reloaded();
    assert!(!ends_in_fanfare(&mut player, &whole[29..]) && player.sees("From a file"));
    assert!(stored(&player.disk).history("gems", "moves").best().is_none());
    player.tap("retry");
    assert!(ends_in_fanfare(&mut player, &whole) && player.sees("New best!"));
}

#[test]
fn a_challenge_is_won_tied_or_lost_and_only_a_win_is_celebrated() {
    let good = played("hex", "classic", 1, 2000);
    let poor = poor_hex();
    for (theirs, ours, title, row) in [
        (&poor, &good, "You won!", "Won in"),
        (&good, &good, "A tie", "Tied in"),
        (&good, &poor, "You lost", "Lost after"),
    ] {
        let mut player = Player::new(opening(share::game_code(theirs)));
        player.tap("try-to-beat");
        assert_eq!(ends_in_fanfare(&mut player, &ours.moves), title == "You won!");
        assert!(player.sees(title) && player.reloaded().sees(title), "{:?}", player.words());
        player.tap_each(["home", "records"]);
        assert!(player.sees(row), "{:?}", player.words());
        player.tap_each(["record/0", "step-back", "step-back", "take-over"]);
        assert!(player.sees("To beat"), "{:?}", player.words());
    }
}

#[test]
fn taking_over_a_friend_s_game_near_its_end_does_not_beat_them() {
    let ours = played("hex", "classic", 1, 2000);
    let theirs = Record { moves: ours.moves[..ours.moves.len() - 3].to_vec(), ..ours.clone() };
    let mut player = Player::new(opening(share::game_code(&theirs)));
    player.tap("watch");
    player.tap_at(player.bounds("time-line").at(0.99, 0.5));
    player.tap("take-over");
    assert!(!ends_in_fanfare(&mut player, &ours.moves[theirs.moves.len()..]));
    assert!(player.sees("Ahead, with help") && !player.sees("You beat"), "{:?}", player.words());
}

#[test]
fn a_game_that_is_abandoned_is_a_best_only_in_a_mode_that_has_no_end() {
    for (mode, is_best) in [("moves", false), ("zen", true)] {
        let mut player = Player::new(game("gems", mode, Some(1)));
        player.play_all(&played("gems", mode, 1, 2).moves);
        player.tap_each(["pause", "new-game"]);
        assert_eq!(player.words().iter().any(|words| words.starts_with("Best ") && words.ends_with('0')), is_best);
        player.tap_each(["pause", "home", "records", "list-unfinished", "drop/0"]);
        assert!(player.sees("Games 1 "));
        assert_eq!(stored(&player.disk).history("gems", mode).best().is_some(), is_best);
    }
}

#[test]
fn losing_undoing_and_losing_again_is_one_try() {
    let mut player = Player::new(opening(levels::of("hex")[1].solution().to_json()));
    for _ in 0..4 {
        lose_hex_puzzle(&mut player);
        assert!(player.button("show-solution").is_none());
        player.tap("undo");
        player = player.reloaded();
    }
    let found = stored(&player.disk);
    let standing = found.history("hex", "puzzle").standing();
    assert_eq!((standing.games, standing.levels[levels::of("hex")[1].id].failures), (1, 1));
}

#[test]
fn a_finished_daily_that_is_opened_undone_and_finished_again_is_one_game() {
    let mut player = Player::new(game("hex", "daily", None));
    let daily = daily_of(&player).moves;
    player.play_all(&daily);
    player.tap("home");
    player.open_daily_deal("hex");
    player.wait(2.0);
    player.tap("undo");
    player.play_all(&daily[daily.len() - 1..]);
    let found = stored(&player.disk);
    let standing = found.history("hex", "daily").standing();
    assert_eq!((standing.games, standing.turns), (1, daily.len() as u64));
}

#[test]
fn a_game_that_is_dropped_taken_back_and_finished_is_one_game() {
    let whole = poor_hex();
    let mut player = Player::new(game("hex", "classic", Some(whole.seed)));
    player.play_all(&whole.moves[..2]);
    player.tap_each(["pause", "new-game", "pause", "home", "records", "drop/0", "take-back"]);
    player.play_all(&whole.moves[2..]);
    let found = stored(&player.disk);
    let standing = found.history("hex", "classic").standing();
    assert_eq!((standing.games, standing.turns), (1, whole.moves.len() as u64));
}

#[test]
fn a_save_that_names_a_day_earns_its_tick_only_on_that_day_s_deal() {
    let save = serde_json::value::to_raw_value(&serde_json::json!({ "id": 1, "daily": "2026-12-25" })).ok();
    let player = Player::new(opening(Record { save, ..poor_hex() }.to_json()));
    assert_eq!(streak_of(&player), 0);
    assert_eq!(stored(&player.disk).history("hex", "classic").standing().games, 1);
}

#[test]
fn a_solution_seen_just_before_midnight_still_counts_just_after() {
    for (wait, way_back) in [(DAY / 24, &["back", "try-again"][..]), (DAY, &["step-back", "step-back", "take-over"])] {
        let solution = levels::of("hex")[1].solution();
        let mut player = Player::new(opening(solution.to_json()));
        player.now.date += DAY / 2 - Duration::from_secs(600);
        for choice in ["try-again", "try-again", "show-solution"] {
            lose_hex_puzzle(&mut player);
            player.tap(choice);
        }
        player.now.date += wait;
        for id in way_back {
            player.tap(id);
        }
        player.play_all(&solution.moves);
        assert_eq!(stars_of(&player, "hex", "puzzle", 1), 2);
    }
}

#[test]
fn a_level_s_result_says_what_the_next_star_needs_and_records_shows_how_it_ended() {
    let is_short_of_three = |level: &&levels::Level| {
        let weak =
            clearing::internal::games::autoplay(level.start(), clearing::internal::bots::Strength::Weak, 99).unwrap();
        (1..3).contains(&level.stars(&*weak)).then(|| weak.record())
    };
    let (level, weak) = levels::of("gems").iter().find_map(|level| Some((level, is_short_of_three(&level)?))).unwrap();
    let mut player = Player::new(opening(level.start().to_json()));
    player.play_all(&weak.moves);
    player.settle();
    let needs = player.words().into_iter().find(|words| words.contains(" stars: score ")).unwrap();
    let least: u64 = needs.rsplit(' ').next().unwrap().replace(',', "").parse().unwrap();
    assert!(least > player.position()["score"].as_u64().unwrap());
    player.tap_each(["home", "records"]);
    assert!(player.sees("Won in"));

    let solution = levels::of("hex")[1].solution();
    let mut player = Player::new(opening(solution.to_json()));
    lose_hex_puzzle(&mut player);
    player.tap("undo");
    player.play_all(&solution.moves);
    assert!(player.sees("With help, two stars at most"));
    player.tap_each(["home", "records"]);
    assert!(player.sees("Lost after") && player.sees("Won in"), "{:?}", player.words());
}

fn daily_of(player: &Player) -> Record {
    played("hex", "classic", Day(player.now.date.date()).seed_for("hex"), 2000)
}

fn streak_of(player: &Player) -> u64 {
    let found = stored(&player.disk);
    clearing::internal::play::daily::streak(
        |day| found.history("hex", "daily").standing().days.contains(day),
        Day(player.now.date.date()),
    )
}

#[test]
fn a_friend_s_link_to_today_s_deal_earns_the_tick_unless_their_moves_are_taken_over() {
    for takes_over in [false, true] {
        let mut player = Player::new(Launch::default());
        let daily = daily_of(&player);
        player.receive(&share::game_code(&daily));
        if takes_over {
            player.tap_each(["watch", "step-forward", "take-over"]);
        } else {
            player.tap("try-to-beat");
        }
        player.play_all(&daily.moves[player.moves().len()..]);
        player.tap("home");
        assert_eq!(player.has_a_streak(), !takes_over);
        player.now.date += 2 * DAY;
        player.wait(0.1);
        assert!(!player.has_a_streak());
    }
}

#[test]
fn an_old_daily_shows_its_date_and_finishing_it_mends_no_streak() {
    let mut player = Player::new(game("hex", "daily", None));
    let first = daily_of(&player);
    player.play_all(&first.moves[..3]);
    player.tap_each(["pause", "home"]);
    player.now.date += DAY;
    player.wait(0.1);
    assert!(player.sees("Hex · Dec 25"));
    player.open_daily_deal("hex");
    let second = daily_of(&player);
    player.play_all(&second.moves[..3]);
    player.tap_each(["pause", "home", "records", "record/0"]);
    assert!(player.sees("Hex · Dec 25"));
    player.play_all(&first.moves[3..]);
    assert!(player.sees("too late for the streak") && streak_of(&player) == 0);
    player.tap("home");
    player.open_daily_deal("hex");
    player.play_all(&second.moves[3..]);
    assert_eq!(streak_of(&player), 1);
}

#[test]
fn a_daily_that_is_under_way_at_midnight_still_counts() {
    let mut player = Player::new(game("hex", "daily", None));
    let daily = daily_of(&player);
    player.now.date += DAY / 2 - Duration::from_secs(20);
    player.play_all(&daily.moves);
    assert!(player.now.date.day() == 26 && streak_of(&player) == 1);
}

#[test]
fn an_imported_daily_takes_the_place_only_of_an_earlier_day_s() {
    let [mut stale, mut fresh] = [0, 1].map(|days| {
        let disk = Memory::default();
        disk.0.borrow_mut().calls = 1000 * days as usize;
        let mut player = Player::on(&disk, Launch::default());
        player.now.date += DAY * days;
        player.open_daily_deal("hex");
        player
    });
    stale.play_all(&daily_of(&stale).moves[..3]);
    stale.now.date += DAY;
    fresh.receive(&stale.export());
    let seed_in_slot =
        |player: &Player| Record::parse(player.disk.text("games/hex-daily.json").unwrap().as_bytes()).unwrap().seed;
    assert_eq!(seed_in_slot(&fresh), daily_of(&fresh).seed);

    fresh.open_daily_deal("hex");
    fresh.play_all(&daily_of(&fresh).moves[..2]);
    stale.receive(&fresh.export());
    assert_eq!(seed_in_slot(&stale), daily_of(&fresh).seed);
    assert!([stale, fresh].iter().all(|player| stored(&player.disk).playable("hex", "daily").len() == 2));
}
