//! The semantic tree, and sheets that scroll.

use clearing::internal::app::{Event, Launch, Viewport};
use clearing::internal::render::Offscreen;
use clearing::internal::scene::{Node, Role};
use clearing::internal::ui::Language;
use glam::{uvec2, vec2};
use serde_json::json;

use crate::support::{Player, game, opening};
use crate::{every_mode, played};

fn value_of<'a>(player: &'a Player, id: &str) -> &'a str {
    &player.node(id).unwrap_or_else(|| panic!("there is no {id}")).value
}

#[test]
fn ids_are_the_same_in_every_language_and_at_every_size_and_names_are_not() {
    for (name, mode) in every_mode().filter(|(_, mode)| !mode.timed) {
        let [english, chinese] =
            [(Language::ENGLISH, [390, 844]), (crate::chinese(), [1280, 720])].map(|(language, size)| {
                let launch = opening(played(name, mode.name, 1, 6).to_json());
                let mut player = Player::new(Launch { language: Some(language), ..launch });
                player.resize(size);
                player.nodes().iter().filter(|node| node.role != Role::Text).cloned().collect::<Vec<_>>()
            });
        let identity = |node: &Node| (node.id, node.parent, node.role, node.state);
        assert!(english.iter().map(identity).eq(chinese.iter().map(identity)), "{name} {}", mode.name);
        assert!(english.iter().zip(&chinese).all(|(english, chinese)| english.name != chinese.name), "{name}");
        let cells: Vec<_> = english.iter().filter(|node| node.role == Role::Cell).collect();
        assert!(cells.len() > 30 && cells.iter().all(|cell| !cell.value.is_empty()), "{name}");
    }
}

#[test]
fn cells_say_what_they_hold() {
    let herd = Player::new(opening(json!({"game": "herd", "position": {"board": ["O.Zz....."]}})));
    let row = ["cell/0,0", "cell/1,0", "cell/3,0"].map(|id| value_of(&herd, id));
    assert_eq!(row, ["Ostrich", "Empty", "Zebra, 2 of 2"]);
    assert_eq!(herd.node("cell/3,0").unwrap().name, "Row 11, column 4");

    let board = ["a a d e", "d f a c", "f c e a", "# d f c"];
    let gems = Player::new(opening(json!({"game": "gems", "position": {"board": board}})));
    assert_eq!(["cell/0,0", "cell/0,3"].map(|id| value_of(&gems, id)), ["Stone", "Red gem"]);

    let trio = Player::new(opening(
        json!({"game": "trio", "position": {"tiles": [[0, 0, 0, 0], [1, 0, 1, 0], [4, 0, 0, 0]]}}),
    ));
    assert_eq!(["tile/0,0,0", "tile/1,0,1"].map(|id| trio.node(id).unwrap().state.disabled), [true, false]);
    assert_eq!(["tile/1,0,1", "tray/0"].map(|id| value_of(&trio, id)), ["Strawberry", "Empty"]);

    let count =
        |player: &Player, start: &str| player.nodes().iter().filter(|node| node.value.starts_with(start)).count();
    let mut blocks = Player::new(game("blocks", "zen", Some(1)));
    blocks.keys("ArrowDown ArrowDown ArrowDown");
    assert_eq!([count(&blocks, "Falling"), count(&blocks, "Empty, where")], [4, 4]);

    let mut hex = Player::new(game("hex", "classic", Some(1)));
    let cells = hex.position()["tray"][0].as_array().unwrap().len();
    hex.keys("Enter");
    assert!(hex.node("slot/0").unwrap().state.selected);
    hex.keys("Enter");
    assert_eq!(count(&hex, "Filled"), cells);
}

#[test]
fn controls_report_their_role_state_and_value() {
    let mut player = Player::new(game("herd", "classic", Some(1)));
    assert!(player.node("undo").unwrap().state.disabled);
    player.tap_each(["pause", "settings", "left-handed"]);
    assert!(player.node("board").is_none() && player.node("sheet").unwrap().name == "Settings");
    let switch = player.node("left-handed").unwrap();
    assert_eq!((switch.role, switch.state.selected), (Role::Switch, true));
    assert_eq!(switch.parent, Some(player.node("sheet").unwrap().id));
    player.keys("Tab ArrowLeft");
    let slider = player.node("music-volume").unwrap();
    assert_eq!((slider.role, slider.state.focused, slider.value.as_str()), (Role::Slider, true, "60%"));
}

/// On a phone whose keyboard or bars leave little of the screen.
fn cramped_settings() -> Player {
    let mut player = Player::new(Launch::default());
    player.tap("settings");
    player.send(Event::Resized(Viewport { size: uvec2(390, 844), pixel_ratio: 1.0, insets: [0.0, 0.0, 600.0, 0.0] }));
    assert!(!can_be_seen(&player, "transfer") && can_be_seen(&player, "effects-volume"));
    player
}

fn can_be_seen(player: &Player, id: &str) -> bool {
    let node = player.node(id).unwrap();
    node.is_at(node.bounds.at(0.5, 0.05)) && node.is_at(node.bounds.at(0.5, 0.95))
}

#[test]
fn a_sheet_that_cannot_fit_scrolls_by_wheel_drag_and_keys() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.send(Event::Scroll(5000.0)),
        |player| {
            let from = player.bounds("reduced-motion").center();
            player.drag(from, from - vec2(0.0, 400.0));
        },
        |player| {
            for _ in 0..20 {
                if !player.node("transfer").unwrap().state.focused {
                    player.keys("Tab");
                }
            }
        },
    ];
    for scroll in ways {
        let mut player = cramped_settings();
        let hidden = player.bounds("transfer").center();
        player.tap_at(hidden);
        assert!(player.button("copy-code").is_none());
        scroll(&mut player);
        assert!(can_be_seen(&player, "transfer") && !can_be_seen(&player, "effects-volume"));
        assert_eq!(player.core.settings().reduced_motion, None);
        player.tap("transfer");
        assert!(player.node("copy-code").is_some());
    }
}

#[test]
fn what_has_scrolled_out_of_a_sheet_is_not_drawn() {
    let mut offscreen = pollster::block_on(Offscreen::open()).unwrap();
    let mut player = cramped_settings();
    player.settle();
    let area = player.core.tree().scroll_area().unwrap();
    let [before, after] = [0.0, 70.0].map(|pixels| {
        player.core.buffer().patches.clear();
        player.tick(vec![Event::Scroll(pixels), Event::GraphicsReset]);
        offscreen.picture(player.core.buffer()).unwrap()
    });
    let rows = before.chunks(4 * 390).zip(after.chunks(4 * 390));
    let changed: Vec<_> =
        rows.enumerate().filter(|(_, (before, after))| before != after).map(|(y, _)| y as f32).collect();
    assert!(changed.len() > 100 && changed.iter().all(|y| (area.min.y - 1.0..=area.max.y).contains(y)), "{changed:?}");
}
