//! Playing with the screen off: only by the outline's roles and names, and by keys.

use std::collections::BTreeSet;

use clearing::internal::app::{Event, Item, ItemRole, Launch, ReaderEvent};
use clearing::internal::games::{GAMES, levels};
use clearing::internal::rules::Source;
use serde_json::json;

use crate::support::{Player, game, opening};

fn listening(launch: Launch) -> Player {
    let mut player = Player::new(launch);
    player.send(Event::Reader(ReaderEvent::Listening(true)));
    player.wait(0.5);
    player
}

fn items(player: &Player, role: ItemRole) -> Vec<Item> {
    player.outline.items.iter().filter(|item| item.role == role && !item.disabled).cloned().collect()
}

fn find(player: &Player, role: ItemRole, words: &str) -> Option<Item> {
    items(player, role).into_iter().find(|item| item.name.contains(words))
}

#[track_caller]
fn press(player: &mut Player, role: ItemRole, words: &str) {
    let Some(item) = find(player, role, words) else { panic!("there is no {words} in {:?}", items(player, role)) };
    player.send(Event::Reader(ReaderEvent::Press(item.key)));
    player.wait(1.5);
}

fn focused(player: &Player) -> &Item {
    player.outline.items.iter().find(|item| Some(item.key) == player.outline.focus).unwrap()
}

fn heard(player: &mut Player, keys: &str) -> String {
    player.announcements.clear();
    player.keys(keys);
    player.announcements.join(" | ")
}

fn a_pen() -> Player {
    let position = json!({"board": ["O........", "Eee.LllZz"], "queue": ["Dd...Lll."]});
    listening(opening(json!({"game": "herd", "position": position})))
}

#[test]
fn from_home_each_lesson_and_first_level_is_won_by_the_marked_moves() {
    for name in ["Herd", "Blocks", "Gems", "Trio", "Hex"] {
        let mut player = listening(Launch::default());
        press(&mut player, ItemRole::Button, name);
        while find(&player, ItemRole::Move, "Marked move").is_some() {
            press(&mut player, ItemRole::Move, "Marked move");
            player.wait(3.0);
        }
        assert!(player.announcements.last().unwrap().contains("all there is"), "{name}: {:?}", player.announcements);
        press(&mut player, ItemRole::Button, "Play");
        press(&mut player, ItemRole::Button, if ["Gems", "Trio"].contains(&name) { "Levels" } else { "Puzzles" });
        press(&mut player, ItemRole::Button, "Level 1");
        while find(&player, ItemRole::Button, "Hint").is_some() {
            press(&mut player, ItemRole::Button, "Hint");
            press(&mut player, ItemRole::Move, "Marked move");
            player.settle();
        }
        let result = find(&player, ItemRole::Dialog, "You did it!").unwrap();
        assert!(result.description.contains("two stars at most"), "{name}: {result:?}");
    }
}

#[test]
fn in_every_mode_without_a_clock_each_listed_move_is_made_and_its_outcome_said() {
    for definition in GAMES {
        for mode in
            definition.modes().filter(|mode| !mode.timed && !matches!(mode.source, Source::Sandbox | Source::Rated))
        {
            let late_level = levels::of(definition.name).last().filter(|_| mode.has_levels());
            let launch = late_level
                .map_or(game(definition.name, mode.name, (mode.source == Source::Deal).then_some(3)), |level| {
                    opening(level.start().to_json())
                });
            let mut player = listening(launch);
            for turn in 0..8 {
                let (moves, before) = (items(&player, ItemRole::Move), player.moves());
                let Some(chosen) = moves.get(7 * turn % moves.len().max(1)) else { break };
                let names = BTreeSet::from_iter(moves.iter().map(|item| &item.name));
                assert_eq!(names.len(), moves.len(), "{} {}: two moves sound alike", definition.name, mode.name);
                player.announcements.clear();
                player.send(Event::Reader(ReaderEvent::Press(chosen.key)));
                assert!(player.moves().len() > before.len(), "{} {}: {chosen:?}", definition.name, mode.name);
                assert!(
                    player.announcements.first().is_some_and(|words| words.split('.').next().unwrap().len() < 60),
                    "{:?}",
                    player.announcements
                );
                player.wait(2.0);
            }
            assert!(!player.moves().is_empty(), "{} {}", definition.name, mode.name);
        }
    }
}

#[test]
fn the_list_has_every_legal_move() {
    for (name, mode, ways) in [("herd", "classic", 1), ("hex", "classic", 1), ("gems", "zen", 2)] {
        let player = listening(game(name, mode, Some(5)));
        assert_eq!(items(&player, ItemRole::Move).len() * ways, player.legal_moves().len(), "{name}");
    }
    let player = listening(opening(json!({"game": "blocks", "mode": "zen", "position": {"queue": "T"}})));
    assert_eq!(items(&player, ItemRole::Move).len(), 34 + 1, "a T's places, and hold");
}

#[test]
fn a_board_is_a_grid_that_the_arrows_explore_once_tab_is_pressed() {
    let mut player = a_pen();
    player.keys("Tab");
    let mut walk = |keys| {
        player.keys(keys);
        focused(&player).name.clone()
    };
    let start =
        walk("ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft");
    assert_eq!(start, "Deer, 1 of 2. Next row, column 1");
    assert_eq!(walk("ArrowUp ArrowUp"), "Ostrich. Row 10, column 1");
    assert_eq!(heard(&mut player, "Digit1"), "Row 10, column 1: Ostrich; Empty, 8 times");
    assert!(heard(&mut player, "Digit2").starts_with("Next row, column 1: Deer, 1 of 2; Deer, 2 of 2; Empty, 3 times"));
    assert!(heard(&mut player, "Digit3").contains("Score: 0. Rows free: 9"));
    assert!(heard(&mut player, "Digit4").contains("Ostrich at row 10, column 1: 3 right, clears a row"));

    assert_eq!(
        heard(&mut player, "Enter Escape Enter"),
        "Picked up, with 8 places to go | Put back | Picked up, with 8 places to go"
    );
    player.keys("ArrowRight ArrowRight ArrowRight");
    assert_eq!(focused(&player).name, "Empty, can go here. Row 10, column 4");
    assert_eq!(heard(&mut player, "Enter"), "1 row cleared, 10 rows free");
    assert_eq!(player.moves(), ["slide 0 1 3"]);

    player.keys("Tab");
    assert_eq!(focused(&player).role, ItemRole::Move);
    player.keys("Tab");
    assert_eq!(focused(&player).role, ItemRole::Button);
    assert_eq!(heard(&mut player, "KeyU"), "Back at the start");
}

#[test]
fn a_listener_that_does_nothing_leaves_the_game_s_keys_alone() {
    let mut player = listening(game("blocks", "zen", Some(1)));
    player.keys("ArrowLeft Space");
    assert_eq!(player.moves(), ["left", "drop"]);
}

#[test]
fn the_sandbox_is_edited_by_pressing_cells() {
    let mut player = listening(game("herd", "free", None));
    press(&mut player, ItemRole::Button, "Lion");
    press(&mut player, ItemRole::Cell, "Row 11, column 4");
    assert!(find(&player, ItemRole::Cell, "Lion, 1 of").is_some());
}

#[test]
fn controls_have_their_states_and_words_and_no_text_is_said_twice() {
    let mut player = listening(Launch::default());
    assert_eq!(find(&player, ItemRole::Button, "Herd").unwrap().description, "Slide animals to fill rows");
    press(&mut player, ItemRole::Button, "Settings");
    assert_eq!(items(&player, ItemRole::Text), []);
    press(&mut player, ItemRole::Switch, "Left-handed");
    assert!(focused(&player).selected && player.core.settings().left_handed);
    player.send(Event::Reader(ReaderEvent::Nudge(find(&player, ItemRole::Slider, "Music").unwrap().key, -1)));
    assert_eq!((focused(&player).steps, focused(&player).description.as_str()), (Some([6, 10]), "60%"));
}

#[test]
fn nothing_is_described_once_the_reader_has_gone() {
    let mut player = a_pen();
    player.send(Event::Reader(ReaderEvent::Listening(false)));
    player.outline = Default::default();
    player.keys("Enter ArrowRight Enter Digit1");
    assert!(player.outline.items.is_empty() && !player.moves().is_empty());
    assert!(player.nodes().iter().all(|node| node.name.is_empty()));
}
