//! Where the player is, as data: reloading, the browser's Back and Forward, and a phone that ends the program.

use clearing::internal::app::{Event, HostRequest, Launch, Place, PlatformInfo, Route};
use clearing::internal::games::{GAMES, levels};
use clearing::internal::play::share;
use clearing::internal::ui::Language;
use serde_json::json;

use crate::herd_view::make_a_move;
use crate::played;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};

fn finished_herd() -> Player {
    let mut record = played("herd", "classic", 3, 2000);
    let last = record.moves.pop().unwrap();
    let mut player = Player::new(opening(record.to_json()));
    player.perform(&last);
    player.wait(3.0);
    player
}

/// What the browser's Back does.
fn go_back(player: &mut Player) {
    let mut route = player.core.route();
    route.0.pop().expect("Back would leave the site");
    player.send(Event::Navigate(route.to_json()));
    player.wait(0.4);
}

#[track_caller]
fn assert_reload_changes_nothing(player: &mut Player) {
    let mut reloaded = player.reloaded();
    for player in [&mut *player, &mut reloaded] {
        player.settle();
    }
    assert_eq!(reloaded.core.route(), player.core.route());
    assert_eq!(reloaded.ids(), player.ids(), "{}", player.route);
    assert_eq!(reloaded.core.position(), player.core.position(), "{}", player.route);
}

#[test]
fn a_reload_comes_back_to_every_screen_and_sheet() {
    let tours: [&[&str]; 7] = [
        &["game/herd", "skip", "watch-bot", "rules", "close", "watch-bot", "mode/free", "back", "mode/puzzle"],
        &[
            "game/blocks",
            "skip",
            "mode/zen",
            "pause",
            "more",
            "share",
            "close",
            "tuning",
            "close",
            "settings",
            "transfer",
        ],
        &["game/gems", "skip", "mode/levels", "level/2", "pause", "rules", "lesson", "skip", "close", "all-levels"],
        &["today", "calendar", "day/24", "challenge/hex", "skip", "pause", "rules"],
        &["earned", "achievements", "tab-styles"],
        &["game/blocks", "skip", "race", "close", "mode/versus"],
        &["records", "game/blocks", "mode/sprint"],
    ];
    for tour in tours {
        let mut player = Player::new(Launch::default());
        for id in tour {
            player.tap(id);
            assert_reload_changes_nothing(&mut player);
        }
    }
    let mut player = finished_herd();
    assert_eq!(player.core.route().0.last(), Some(&Place::Result));
    assert_reload_changes_nothing(&mut player);
    for id in
        ["review", "review-show", "marked-turn", "find-better", "back", "back", "watch", "step-forward", "step-forward"]
    {
        player.tap(id);
        assert_reload_changes_nothing(&mut player);
    }
}

#[test]
fn a_reload_keeps_a_finished_game_that_was_only_being_looked_at() {
    let mut player = Player::new(opening(played("trio", "peak", 1, 2000).to_json()));
    player.wait(1.0);
    player.tap("more");
    assert!(player.button("rescue-back").is_some() && player.disk.text("games/trio-peak.json").is_none());
    assert_reload_changes_nothing(&mut player);
}

#[test]
fn a_reload_keeps_an_invitation_and_a_challenge_that_has_no_move_yet() {
    let level = levels::of("gems")[0].solution();
    for record in [played("herd", "classic", 3, 20), played("blocks", "marathon", 3, 20), level] {
        let mut player = Player::new(opening(share::game_code(&record)));
        assert_reload_changes_nothing(&mut player);
        player.tap("try-to-beat");
        let mut reloaded = player.reloaded();
        if reloaded.button("resume").is_some() {
            reloaded.tap("resume");
        }
        assert!(reloaded.record().seed == record.seed && reloaded.sees("To beat"), "{}", record.game);

        let mut from_home = Player::on(&player.disk, Launch::default());
        from_home.tap("continue");
        assert_eq!(from_home.record().seed, record.seed);
    }
}

#[test]
fn a_reload_keeps_the_turns_that_the_bot_has_played() {
    let mut player = Player::new(Launch::default());
    player.choose("hex");
    player.tap_each(["watch-bot", "mode/classic"]);
    let start = player.position();
    player.wait(4.0);
    assert_ne!(player.position(), start);
    player.tap("step-forward");
    assert_reload_changes_nothing(&mut player);
}

#[test]
fn a_clock_that_has_run_can_be_continued_before_the_first_move_and_resumes_paused() {
    let mut player = Player::new(game("gems", "timed", Some(4)));
    player.wait(5.0);
    player.tap_each(["pause", "home"]);
    let mut later = Player::on(&player.disk, Launch::default());
    later.tap("continue");
    let paused_at = later.position();
    later.wait(3.0);
    assert!(later.record().seed == 4 && later.button("resume").is_some());
    assert!(later.position() == paused_at && later.moves()[0].starts_with("wait"));
}

#[test]
fn a_lesson_is_offered_until_it_is_finished_or_skipped() {
    for game in GAMES {
        let card = format!("game/{}", game.name);
        let mut player = Player::new(Launch::default());
        player.tap(&card);
        let mut player = Player::on(&player.disk, Launch::default());
        player.tap(&card);
        go_back(&mut player);
        player.tap_each([&card, "skip", "close", &card]);
        assert!(player.button("skip").is_none() && player.button("watch-bot").is_some());
    }
}

#[test]
fn a_reload_in_a_lesson_keeps_the_turns_that_are_done() {
    let mut player = Player::new(Launch::default());
    player.tap("game/hex");
    let lesson: serde_json::Value = serde_json::from_str(GAMES[4].lesson).unwrap();
    player.perform(lesson["moves"][0].as_str().unwrap());
    player.wait(1.5);
    assert!(matches!(player.core.route().0[..], [Place::Lesson { turns_done: 1, .. }]));
    assert_reload_changes_nothing(&mut player);
}

#[test]
fn back_closes_the_top_thing_and_forward_opens_it_again() {
    let mut player = Player::new(game("herd", "classic", Some(7)));
    make_a_move(&mut player);
    let mut visited = vec![(player.route.clone(), player.ids())];
    for id in ["pause", "settings", "transfer"] {
        player.tap(id);
        visited.push((player.route.clone(), player.ids()));
    }
    player.send(Event::Received(Ok("nonsense".into())));
    assert!(player.button("ok").is_some());
    for (route, ids) in visited.iter().rev() {
        go_back(&mut player);
        assert_eq!((&player.route, &player.ids()), (route, ids));
    }
    go_back(&mut player);
    assert!(player.core.record().is_none() && player.button("continue").is_some());
    for (route, ids) in &visited {
        player.send(Event::Navigate(route.clone()));
        player.wait(0.4);
        assert_eq!((&player.route, &player.ids(), player.moves().len()), (route, ids, 1));
    }
}

#[test]
fn back_from_a_result_leads_home_and_not_to_the_result_again() {
    let mut player = finished_herd();
    player.tap("review");
    go_back(&mut player);
    assert_eq!(player.core.route().0.last(), Some(&Place::Result));
    go_back(&mut player);
    player.wait(2.0);
    assert_eq!(player.route, "[]");
}

#[test]
fn a_route_leads_as_far_as_it_makes_sense() {
    let herd = json!({"game": {"slot": {"game": "herd", "mode": "classic"}}});
    let disk = Player::new(game("herd", "classic", Some(7))).disk;
    let code = clearing::internal::play::share::game_code(&played("herd", "classic", 3, 2));
    for (route, places_kept) in [
        (json!("nonsense"), 0),
        (json!(["pause"]), 0),
        (json!(["more"]), 0),
        (json!([{"game": {"slot": {"game": "hex", "mode": "zen"}}}, "pause"]), 0),
        (json!([{"rules": "chess"}]), 0),
        (json!([{"controls": "hex"}]), 0),
        (json!([{"editor": {"game": "hex", "mode": "zen"}}]), 0),
        (json!(["settings", "from-a-newer-release", "transfer"]), 1),
        (json!(["settings", herd]), 1),
        (json!([herd, "result", {"analysis": {}}]), 1),
        (json!([herd, "pause", "alert"]), 2),
        (json!([{"map": {"game": "hex", "page": 999}}]), 1),
        (json!([{"map": {"game": "hex", "scroll": u32::MAX}}]), 1),
        (json!([{"lesson": {"game": "hex", "turns_done": 999, "then": "back"}}]), 1),
        (json!([herd, {"analysis": {"game": code, "kind": "own", "turn": 999, "running": false}}]), 2),
    ] {
        let player = Player::on(&disk, Launch { route: Some(route.to_string()), ..Launch::default() });
        assert_eq!(Route::parse(&player.route).0.len(), places_kept, "{route}");
    }
    let damaged = json!([{"invitation": "clearing-game.AAAA"}]).to_string();
    assert!(Player::new(Launch { route: Some(damaged), ..Launch::default() }).sees("cut short"));
}

#[test]
fn a_phone_that_ends_the_program_comes_back_to_the_same_place() {
    let disk = Memory::default();
    let phone = || PlatformInfo { restores_route: true, ..PlatformInfo::default() };
    let mut player = Player::with(&disk, Launch::default(), phone());
    player.choose("trio");
    player.tap_each(["mode/peak", "pause", "rules"]);
    let again = Player::with(&disk, Launch::default(), phone());
    assert_eq!((again.core.route(), again.position()), (player.core.route(), player.position()));
    assert_eq!(Player::on(&disk, Launch::default()).route, "[]");
    assert_eq!(Player::with(&disk, game("hex", "zen", None), phone()).record().game, "hex");
}

#[test]
fn choosing_a_language_ends_the_launch_s_say_in_it() {
    let shown = |language, is_from_launch| Some(HostRequest::ShowLanguage { language, is_from_launch });
    let mut player = Player::new(Launch { language: Some(crate::chinese()), ..Launch::default() });
    assert_eq!(player.language, shown(crate::chinese(), true));
    player.tap_each(["settings", "language/en"]);
    assert_eq!(player.language, shown(Language::ENGLISH, false));
}

#[test]
fn a_move_in_one_window_leaves_open_what_lies_over_the_game_in_another() {
    let mut first = Player::new(game("herd", "classic", Some(7)));
    let mut second = Player::on(&first.disk, game("herd", "classic", None));
    second.tap_each(["pause", "settings"]);
    make_a_move(&mut first);
    second.refocus();
    second.wait(0.4);
    assert!(second.button("transfer").is_some() && second.moves() == first.moves());
}

#[test]
fn a_result_closes_when_another_window_plays_on() {
    let mut first = finished_herd();
    let mut second = first.reloaded();
    first.tap("undo");
    second.refocus();
    second.wait(2.0);
    assert!(second.button("hint").is_some() && second.moves() == first.moves());
}

#[test]
fn a_timed_game_that_another_window_began_arrives_paused() {
    let mut second = Player::new(game("blocks", "marathon", Some(1)));
    second.wait(2.0);
    // One press too many would reach the result's Play again.
    while second.position()["active"] != json!([]) {
        second.keys("Space");
    }
    second.wait(1.0);
    assert_eq!(second.core.route().0.last(), Some(&Place::Result));
    let mut first = Player::on(&second.disk, game("blocks", "marathon", Some(2)));
    first.wait(2.0);
    first.keys("Space");
    second.refocus();
    second.wait(3.0);
    assert!(second.button("resume").is_some() && second.record().seed == 2);
}

#[test]
fn a_marathon_with_no_piece_placed_takes_a_new_starting_level() {
    let mut player = Player::new(game("blocks", "marathon", None));
    player.wait(2.0);
    player.tap_each(["pause", "home", "game/blocks", "skip", "start-level/marathon", "mode/marathon"]);
    assert!(player.position()["level"].as_u64() > Some(1));
}
