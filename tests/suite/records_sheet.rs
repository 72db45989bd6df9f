//! The Records sheet: its pages, trend, lists and thumbnails.

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::{GAMES, levels};
use clearing::internal::packs::shows_pack;
use clearing::internal::play::share;
use clearing::internal::scene::{Node, Role};
use clearing::internal::ui::Language;
use glam::vec2;
use serde_json::{Value, json};

use crate::played;
use crate::screens::assert_laid_out;
use crate::support::memory::Memory;
use crate::support::{NOON, Player, opening};

/// A result of each rank, one a day up to today, all with the same short replay.
fn results(game: &str, mode: &str, ranks: &[i64]) -> Vec<Value> {
    let replay = share::game_code(&played(game, mode, 1, 6));
    let entry = |(index, rank): (usize, &i64)| {
        let played = NOON - 86_400 * (ranks.len() - 1 - index) as i64;
        json!({"id": index + 1, "game": game, "mode": mode, "played": played, "status": "won", "rank": rank,
            "turns": 6, "replay": replay})
    };
    ranks.iter().enumerate().map(entry).collect()
}

fn disk_with(history: Vec<Value>) -> Memory {
    let disk = Memory::default();
    disk.put("profile.json", json!({"version": 2, "history": history}).to_string());
    disk
}

fn records_of(history: Vec<Value>) -> Player {
    let mut player = Player::on(&disk_with(history), Launch::default());
    player.tap("records");
    player
}

fn twelve_games() -> Vec<Value> {
    results("hex", "classic", &[900, 400, 5200, 1300, 1250, 3000, 2100, 700, 4100, 3900, 2500, 4400])
}

fn named<'a>(player: &'a Player, name: &'a str) -> impl Iterator<Item = &'a Node> {
    player.nodes().iter().filter(move |node| node.id.name == name)
}

fn words_on(player: &Player, id: &str) -> Vec<String> {
    let id = player.node(id).unwrap().id;
    player.nodes().iter().filter(|node| node.parent == Some(id)).map(|node| node.name.clone()).collect()
}

#[test]
fn a_page_shows_the_best_of_every_mode_and_a_tap_picks_one() {
    let mut player =
        records_of([results("blocks", "sprint", &[-65_430]), results("blocks", "ultra", &[1200])].concat());
    assert_eq!(words_on(&player, "mode/sprint"), ["Sprint", "1:05.43"]);
    assert_eq!(words_on(&player, "mode/ultra"), ["Ultra", "1,200"]);
    assert_eq!(words_on(&player, "mode/dig"), ["Dig"]);
    player.tap("mode/ultra");
    assert_eq!(player.node("record/0").unwrap().name, "1,200");
    for game in GAMES {
        player.tap(&format!("game/{}", game.name));
        assert_eq!(named(&player, "mode").count(), game.slots().count() - 1, "all but the unplayed daily deal");
    }
}

#[test]
fn a_mode_that_was_never_played_offers_to_play_it_and_nothing_else() {
    let mut player = records_of(Vec::new());
    player.tap_each(["game/hex", "mode/wide"]);
    assert!(player.node("list-recent").is_none() && !player.sees("Moves"), "{:?}", player.words());
    player.tap_each(["play", "skip", "close", "records", "game/hex", "mode/wide", "play"]);
    assert_eq!(player.record().mode.as_deref(), Some("wide"));
}

#[test]
fn the_trend_has_values_dates_and_the_best_and_better_is_higher() {
    for (mode, ranks, labels) in [
        ("ultra", [1500, 9000, 4000], ["1,500", "Best 9,000", "4,000"]),
        ("sprint", [-90_000, -45_000, -61_500], ["1:30.00", "Best 0:45.00", "1:01.50"]),
    ] {
        let player = records_of(results("blocks", mode, &ranks));
        let [worst, best, latest] = [0, 1, 2].map(|index| player.bounds(&format!("trend/{index}")).center());
        assert!(best.y < latest.y && latest.y < worst.y && worst.x < best.x);
        let on_the_sheet = words_on(&player, "sheet");
        for label in labels.into_iter().chain(["Dec 23", "Today"]) {
            assert!(on_the_sheet.iter().any(|words| words == label), "{label} in {on_the_sheet:?}");
        }
    }
}

#[test]
fn there_is_no_trend_until_two_results_differ() {
    for ranks in [&[500][..], &[500, 500]] {
        assert!(records_of(results("hex", "classic", ranks)).node("trend/0").is_none());
    }
}

#[test]
fn the_last_of_a_long_list_is_reached_by_wheel_drag_and_keys() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.send(Event::Scroll(2000.0)),
        |player| (0..3).for_each(|_| player.drag(vec2(200.0, 750.0), vec2(200.0, 150.0))),
        |player| player.keys(&["ArrowDown"; 20].join(" ")),
    ];
    for scroll in ways {
        let mut player = records_of(twelve_games());
        scroll(&mut player);
        player.wait(0.1);
        player.tap("record/11");
        assert!(player.node("board").is_some(), "{:?}", player.ids());
    }
}

#[test]
fn tabs_stay_where_they_are_when_what_is_under_them_gets_shorter() {
    let mut player = records_of(twelve_games());
    let tab = player.bounds("game/trio");
    player.tap("game/trio");
    assert_eq!(player.bounds("game/trio"), tab);

    player.tap("game/hex");
    player.send(Event::Scroll(380.0));
    let tab = player.bounds("list-best");
    player.tap("list-best");
    assert!(player.bounds("list-best").min.distance(tab.min) < 0.01);
}

#[test]
fn thumbnails_come_one_a_frame_add_no_nodes_and_come_to_rest() {
    for game in GAMES {
        let mode = game.first_mode().name;
        let mut history = results(game.name, mode, &[1, 2, 3]);
        history.iter_mut().for_each(|entry| entry["played"] = NOON.into());
        let mut player = Player::on(&disk_with(history), Launch::default());
        player.resize([390, 1100]);
        player.wait(0.1);
        player.tap_at(player.bounds("records").center());
        let mut counts = Vec::new();
        for _ in 0..5 {
            player.wait(0.02);
            counts.push(player.core.buffer().sprites.len());
        }
        let arrivals = counts.windows(2).filter(|pair| pair[1] > pair[0] + 10).count();
        assert_eq!(arrivals, 2, "{}: {counts:?}", game.name);
        assert!(player.nodes().iter().all(|node| !matches!(node.role, Role::Cell | Role::Board)));
        assert!(player.settle() < 12.0);
    }
}

#[test]
fn a_very_long_game_or_a_damaged_one_has_an_emblem_for_a_thumbnail() {
    let sprites_with = |key: &str, value: Value| {
        let mut history = results("gems", "zen", &[1]);
        history[0][key] = value;
        records_of(history).core.buffer().sprites.len()
    };
    let whole = sprites_with("turns", 6.into());
    assert!(sprites_with("turns", 5000.into()) < whole - 40);
    assert!(sprites_with("replay", "nonsense".into()) < whole - 40);
}

#[test]
fn a_page_shows_no_thumbnail_before_its_pack_has_come() {
    let mut player = Player::in_a_page(&disk_with(results("herd", "classic", &[1])), Launch::default());
    player.tap("records");
    assert!(!shows_pack(&player.core.buffer().sprites, "herd"));
    crate::packs::deliver(&mut player, "herd");
    player.wait(0.5);
    assert!(player.button("record/0").is_some());
}

#[test]
fn a_double_tap_drops_one_game() {
    let disk = Memory::default();
    (0..4).for_each(|seed| _ = Player::on(&disk, opening(played("hex", "classic", seed, 3).to_json())));
    let mut player = Player::on(&disk, Launch::default());
    player.tap("records");
    for _ in 0..2 {
        player.tap_at(player.bounds("drop/0").center());
        player.wait(0.15);
    }
    assert_eq!(named(&player, "record").count(), 2);
}

#[test]
fn every_page_is_laid_out_in_each_language_and_with_larger_text() {
    let mut history = twelve_games();
    history[4]["help"] = "undo-or-hint".into();
    history.extend(results("blocks", "sprint", &[-90_000, -45_000, -61_500, -130_000]));
    history.extend(results("gems", "moves", &[1_234_567, 20]));
    history.extend(results("trio", "levels", &[0]).into_iter().map(|mut entry| {
        entry["rank"] = Value::Null;
        entry["attempt"] = json!({"level": levels::of("trio")[29].id, "stars": 2});
        entry
    }));
    for (language, is_larger) in Language::all().flat_map(|language| [(language, false), (language, true)]) {
        let disk = disk_with(history.clone());
        disk.put("settings.json", json!({"larger_text": is_larger}).to_string());
        (0..2).for_each(|seed| _ = Player::on(&disk, opening(played("hex", "classic", seed, 3).to_json())));
        let mut player = Player::on(&disk, Launch { language: Some(language), ..Launch::default() });
        for id in [
            "records",
            "game/herd",
            "game/gems",
            "game/trio",
            "game/blocks",
            "game/hex",
            "list-best",
            "list-unfinished",
        ] {
            player.tap(id);
            assert_laid_out(&mut player, id);
        }
    }
}
