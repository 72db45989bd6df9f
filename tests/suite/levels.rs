//! The levels, and Herd's sandbox.

use std::collections::HashSet;

use clearing::Status;
use clearing::internal::bots::Strength;
use clearing::internal::games::{self, GAMES, levels};
use clearing::internal::play::record::Record;
use clearing::internal::ui::Language;
use serde_json::{Value, json};

use crate::support::{Player, game, opening};

fn stars(player: &mut Player) -> String {
    player.tap("all-levels");
    player.words().into_iter().find(|words| words.contains(" / ")).unwrap()
}

fn play_through(player: &mut Player, moves: &[String]) {
    for written in moves {
        player.perform(written);
        player.wait(if written.starts_with("swap") { 9.0 } else { 1.5 });
    }
    player.settle();
}

#[test]
fn every_level_s_line_wins_it_and_no_two_are_alike() {
    assert_eq!(GAMES.iter().map(|game| levels::of(game.name).len()).collect::<Vec<_>>(), [60, 60, 120, 80, 70]);
    let (mut ids, mut shapes) = (HashSet::new(), HashSet::new());
    for level in GAMES.iter().flat_map(|game| levels::of(game.name)) {
        let (record, name) = (level.solution(), format!("{}-{}", level.game, level.id));
        let (won, rejected) = games::play(record.clone()).unwrap();
        assert!(won.status() == Status::Won && rejected.is_empty() && level.stars(&*won) == 3, "{name}");
        assert!(record.level.as_deref() == Some(level.id) && ids.insert(name.clone()));
        assert!(Language::ENGLISH.source().contains(&format!("\nlevel-{name} =")), "{name} has no title");
        // Another colouring of the same shape, or its mirror image, would be the same level.
        let position: Value = serde_json::from_str(record.position.unwrap().get()).unwrap();
        let rows: Vec<String> = serde_json::from_value(position["board"].clone()).unwrap_or_default();
        let plain = |mark: char| if mark.is_alphabetic() && level.game != "herd" { 'x' } else { mark };
        let outline = rows.iter().map(|row| row.chars().map(plain).collect::<String>());
        let mirrored = outline.clone().map(|row| row.chars().rev().collect::<String>());
        let places: Vec<_> =
            position["tiles"].as_array().into_iter().flatten().map(|tile| &tile.as_array().unwrap()[..3]).collect();
        let rest = json!([places, position["ice"], position["goals"], position["tray"], position["queue"]]);
        assert!(shapes.insert((outline.collect::<Vec<_>>().min(mirrored.collect()), rest.to_string())), "{name}");
    }
}

#[test]
fn the_strong_bot_solves_every_puzzle_and_heap() {
    for game in GAMES.iter().filter(|game| game.name != "gems") {
        for level in levels::of(game.name) {
            assert_eq!(
                games::autoplay(level.start(), Strength::QUICK, 500).unwrap().status(),
                Status::Won,
                "{}",
                level.id
            );
        }
    }
}

#[test]
fn the_first_five_of_each_game_are_won_by_hand_one_after_another() {
    for each in GAMES {
        let mut player = Player::new(game(each.name, each.level_mode().name, None));
        player.frame *= 4;
        assert!(player.is_level_open(3) && !player.is_level_open(4));
        player.tap("level/1");
        for (index, level) in levels::of(each.name)[..5].iter().enumerate() {
            if index > 0 {
                player.tap("next-level");
            }
            play_through(&mut player, &level.solution().moves);
        }
        assert!(stars(&mut player).starts_with("15 / ") && player.is_level_open(8) && !player.is_level_open(9));
    }
}

#[test]
fn undo_costs_a_star_and_three_failures_bring_the_solution() {
    let level = &levels::of("hex")[1];
    let mut player = Player::new(opening(level.solution().to_json()));
    assert!(player.moves().is_empty() && player.sees("2 · "));
    let wrong = player.legal_moves().into_iter().find(|written| *written != level.solution().moves[0]).unwrap();
    for failures in 1..=3 {
        play_through(&mut player, std::slice::from_ref(&wrong));
        assert_eq!(player.button("show-solution").is_some(), failures == 3);
        player.tap(if failures < 3 { "try-again" } else { "show-solution" });
    }
    player.settle();
    assert!(!player.position()["board"].to_string().contains('#'));
    player.tap("back");
    player.tap("undo");
    play_through(&mut player, &level.solution().moves);
    assert_eq!(stars(&mut player), format!("2 / {}", 3 * levels::of("hex").len()));
}

#[test]
fn progress_goes_by_id_so_it_survives_reordering_and_is_not_earned_by_a_borrowed_id() {
    let [first, tenth] = [0, 9].map(|index| &levels::of("herd")[index]);
    let mut player = Player::new(opening(first.solution().to_json()));
    play_through(&mut player, &first.solution().moves);
    // As if the level that was won had since been moved to tenth place.
    let disk = crate::support::memory::Memory::default();
    let history = "records/herd-puzzle.json";
    disk.put(history, player.disk.text(history).unwrap().replace(first.id, tenth.id));
    let borrowed = Record { level: Some(levels::of("herd")[19].id.into()), ..first.solution() };
    let mut player = Player::on(&disk, opening(borrowed.to_json()));
    play_through(&mut player, &borrowed.moves);
    assert!(player.sees("You did it") && player.button("next-level").is_none());
    player.tap("all-levels");
    assert!(player.is_level_open(13) && !player.is_level_open(14));
}

#[test]
fn a_level_in_progress_is_resumed_by_a_reload() {
    let level = &levels::of("trio")[1];
    let mut player = Player::new(opening(level.solution().to_json()));
    play_through(&mut player, &level.solution().moves[..2]);
    let player = Player::on(&player.disk, game("trio", "levels", None));
    assert!(player.sees("2 · ") && player.moves().len() == 2);
}

#[test]
fn a_record_can_name_a_level_by_its_number() {
    let open = |number: u32| {
        clearing::Game::from_record(&json!({"game": "hex", "mode": "puzzle", "options": {"level": number}}).to_string())
    };
    // A number keeps its level, wherever the chapters put that.
    assert!(open(3).unwrap().record().contains("two-by-two") && open(30).unwrap().record().contains("the-queens-cell"));
    assert!(open(71).err().unwrap().to_string().contains("1 to 70"));
}

#[test]
fn the_sandbox_adds_removes_keeps_plays_and_shares_a_board() {
    let mut player = Player::new(game("herd", "free", None));
    for (animal, x, y) in [
        ("Bear", 1.0, 5.0),
        ("Buffalo", 6.0, 0.0),
        ("Zebra", 8.0, 3.0),
        ("Egg", 0.0, 9.0),
        ("Egg", 0.0, 1.0),
        ("Lion", 2.0, 4.0),
    ] {
        player.tap(&format!("animal/{}", animal.to_lowercase()));
        let at = player.cell(x, y);
        player.tap_at(at);
    }
    assert!(player.sees("fill a row"));
    player.keys("KeyS KeyS KeyS");
    let mut player = Player::on(&player.disk, game("herd", "free", None));
    player.tap_each(["share", "share-link", "play"]);
    let position = player.position();
    assert_eq!((&position["board"], &position["charges"]), (&json!([".Lll.....", "Pppp...Zz"]), &json!(3)));
    let mut friend = Player::new(opening(&player.clipboard));
    friend.tap("play");
    assert_eq!(friend.position()["board"], position["board"]);
    friend.perform("skill bear");
    assert_eq!(friend.position()["charges"], 2);
}

#[test]
fn the_skill_picker_fits_around_a_pen_of_any_height() {
    for rows in [1, 5, 11] {
        let position = json!({"board": vec!["Zz.O....."; rows], "moves": 3, "granted": 1});
        let disk = crate::support::memory::Memory::default();
        disk.put("settings.json", json!({"seen": ["tip-skill"]}).to_string());
        let mut player = Player::on(&disk, opening(json!({"game": "herd", "mode": "puzzle", "position": position})));
        player.keys("KeyS");
        player.wait(0.5);
        assert!(player.sees("Egg dash"));
        crate::screens::assert_laid_out(&mut player, "picker");
    }
}
