//! Which levels are open, to a new player and to one who played before there were chapters.

use clearing::internal::app::Launch;
use clearing::internal::games::levels::{self, Level};
use serde_json::{Value, json};

use crate::map::{map_on, profile_of_wins, win};
use crate::support::memory::Memory;
use crate::support::{Player, opening};

const RELEASED: [(&str, usize); 5] = [("blocks", 30), ("gems", 60), ("herd", 30), ("hex", 30), ("trio", 40)];

/// By their places in the order of play, from 1.
fn open_levels(disk: &Memory, name: &str) -> Vec<usize> {
    let mut player = map_on(disk, name);
    let mut open = Vec::new();
    for number in 1..=levels::of(name).len() {
        let id = format!("level/{number}");
        if player.node(&id).is_none() {
            player.scroll_to_level(number);
        }
        open.extend(player.button(&id).map(|_| number));
    }
    open
}

fn place_of(level: &Level) -> usize {
    1 + levels::of(level.game).iter().position(|other| other == level).unwrap()
}

/// The places up to three past a level, and those of the levels up to a number.
fn expected(furthest: &Level, last_number: usize) -> Vec<usize> {
    let is_open = |level: &&Level| place_of(level) <= place_of(furthest) + 3 || level.number <= last_number;
    levels::of(furthest.game).iter().filter(is_open).map(place_of).collect()
}

/// The released level whose win opened the furthest beyond what it opens now.
fn most_displaced(name: &str, released: usize) -> &'static Level {
    let old = || levels::of(name).iter().filter(|level| level.number <= released);
    let reach = |level: &Level| old().filter(|other| other.number <= level.number + 3).map(place_of).max().unwrap();
    old().max_by_key(|level| reach(level) - place_of(level)).unwrap()
}

fn import(disk: &Memory, profile: &str) {
    Player::on(disk, opening(profile));
}

#[test]
fn what_the_first_release_had_open_stays_open_but_a_new_player_gets_only_three_ahead() {
    for (name, released) in RELEASED {
        let level = most_displaced(name, released);
        for (in_chapters, last_number) in [(false, released.min(level.number + 3)), (true, 0)] {
            let disk = Memory::default();
            import(&disk, &profile_of_wins([level], in_chapters));
            assert_eq!(open_levels(&disk, name), expected(level, last_number), "{name} {in_chapters}");
        }
    }
}

#[test]
fn a_real_profile_of_the_first_release_loses_nothing_by_winning_its_level_again() {
    let level = levels::of("herd").iter().find(|level| level.id == "make-room").unwrap();
    let disk = Memory::default();
    import(&disk, include_str!("../fixtures/v1/levels-profile.json"));
    assert_eq!(open_levels(&disk, "herd"), expected(level, 5));
    let profile: Value = serde_json::from_str(&win(&disk, level).export()).unwrap();
    let marks: Vec<_> = [0, 1].map(|entry| profile["history"][entry]["attempt"]["in_chapters"].clone()).into();
    assert!(marks.contains(&json!(true)) && marks.contains(&Value::Null), "{marks:?}");
    assert_eq!(open_levels(&disk, "herd"), expected(level, 5));
}

#[test]
fn a_win_that_comes_back_from_the_first_release_counts_once_and_as_it_did_there_even_if_archived() {
    let level = most_displaced("hex", 30);
    for (order, others) in [([true, false], 0), ([false, true], 0), ([true, false], 600)] {
        let disk = Memory::default();
        let mut first: Value = serde_json::from_str(&profile_of_wins([level], order[0])).unwrap();
        for id in 0..others {
            let lost = json!({"id": 1000 + id, "game": "hex", "mode": "puzzle", "played": 2, "status": "lost",
                "rank": null, "turns": 1});
            first["history"].as_array_mut().unwrap().push(lost);
        }
        import(&disk, &first.to_string());
        import(&disk, &profile_of_wins([level], order[1]));
        // Each start reads the history, and a win writes it again.
        win(&disk, &levels::of("hex")[0]);
        let profile: Value = serde_json::from_str(&Player::on(&disk, Launch::default()).export()).unwrap();
        let copies = profile["history"].as_array().unwrap().iter().filter(|entry| entry["id"] == level.number);
        let attempts: Vec<_> = copies.map(|entry| &entry["attempt"]).collect();
        assert_eq!(attempts, [&json!({"level": level.id, "stars": 2})], "{order:?} {others}");
        assert_eq!(open_levels(&disk, "hex"), expected(level, 30.min(level.number + 3)));
    }
}

#[test]
fn a_veteran_is_led_to_the_levels_that_were_put_in_behind_them() {
    for (name, released) in RELEASED {
        let won = || levels::of(name).iter().filter(|level| level.number <= released - 5);
        let behind = &levels::of(name)[..won().map(place_of).max().unwrap()];
        let new: Vec<_> = behind.iter().filter(|level| level.number > released).map(place_of).collect();
        for in_chapters in [true, false] {
            let disk = Memory::default();
            import(&disk, &profile_of_wins(won(), in_chapters));
            let mut player = map_on(&disk, name);
            let label = player.node("to-new").map(|node| node.name.clone());
            assert_eq!(label, (!in_chapters && !new.is_empty()).then(|| format!("{} new levels", new.len())));
            if label.is_some() {
                player.tap("to-new");
                player.wait(1.0);
                let first = player.node(&format!("level/{}", new[0])).unwrap();
                assert!(first.is_at(first.bounds.center()) && first.name.ends_with(", new"));
            }
        }
    }
}
