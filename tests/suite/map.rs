//! The map of chapters: what it shows, and how it scrolls.

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::levels::{self, CHAPTER_LENGTH, Level};
use clearing::internal::games::{GAMES, GameDefinition};
use clearing::internal::packs::shows_pack;
use clearing::internal::ui::{Language, Phase};
use glam::vec2;
use serde_json::{Value, json};

use crate::screens::assert_laid_out;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};

/// A profile in which each level has been won with two stars.
pub fn profile_of_wins<'a>(won: impl IntoIterator<Item = &'a Level>, in_chapters: bool) -> String {
    let entry = |level: &Level| {
        let mut attempt = json!({"level": level.id, "stars": 2});
        if in_chapters {
            attempt["in_chapters"] = true.into();
        }
        let mode = GameDefinition::named(level.game).unwrap().level_mode().name;
        json!({"id": level.number, "game": level.game, "mode": mode, "played": 1, "attempt": attempt,
            "status": "won", "rank": null, "turns": 3})
    };
    json!({"version": 1, "history": won.into_iter().map(entry).collect::<Value>()}).to_string()
}

pub fn map_on(disk: &Memory, name: &str) -> Player {
    let mut player = Player::on(disk, game(name, GameDefinition::named(name).unwrap().level_mode().name, None));
    player.frame *= 3;
    player
}

pub fn win(disk: &Memory, level: &Level) -> Player {
    let mut player = Player::on(disk, opening(level.solution().to_json()));
    player.frame *= 4;
    player.play_all(&level.solution().moves);
    player.settle();
    player
}

fn disk_after(name: &str, wins: usize) -> Memory {
    let disk = Memory::default();
    Player::on(&disk, opening(profile_of_wins(&levels::of(name)[..wins], true)));
    disk
}

fn map_after(name: &str, wins: usize) -> Player {
    map_on(&disk_after(name, wins), name)
}

fn height_of(player: &Player, id: &str) -> f32 {
    player.bounds(id).center().y
}

fn is_in_sight(player: &Player, id: &str) -> bool {
    player.node(id).is_some_and(|node| node.is_at(node.bounds.center()))
}

fn focus(player: &Player) -> String {
    player.nodes().iter().find(|node| node.state.focused).unwrap().id.to_string()
}

#[test]
fn every_chapter_has_its_own_scenery_and_words_and_needs_only_its_game_s_pack() {
    for each in GAMES {
        let scenes = each.menu_art.map.scenes;
        for (index, scene) in scenes.iter().enumerate() {
            for key in ["chapter", "idea"].map(|prefix| format!("\n{prefix}-{}-{} =", each.name, scene.chapter)) {
                assert!(Language::ENGLISH.source().contains(&key), "{key} is missing");
            }
            assert!(scenes[..index].iter().all(|other| other.landmark != scene.landmark && other.sky != scene.sky));
        }
        let mut player = map_after(each.name, 0);
        for (index, chapter) in levels::of(each.name).chunks(CHAPTER_LENGTH).enumerate() {
            assert!(scenes.iter().any(|scene| scene.chapter == chapter[0].chapter), "{}", chapter[0].chapter);
            assert!(chapter.iter().all(|level| level.chapter == chapter[0].chapter));
            player.scroll_to_level(index * CHAPTER_LENGTH + 5);
            let backdrop = &player.core.buffer().backdrop;
            assert!(GAMES.iter().all(|other| shows_pack(backdrop, other.name) == (other.name == each.name)));
        }
    }
}

#[test]
fn it_opens_at_the_next_level_and_names_what_each_stop_and_banner_shows() {
    let mut player = map_after("hex", 11);
    assert!(is_in_sight(&player, "level/12") && focus(&player) == "level/12" && player.node("to-next").is_none());
    assert!(player.sees("Chapter 2") && player.sees("2/30 Honey Flow Collect the honey"), "{:?}", player.words());
    assert!(player.button("level/14").is_some() && player.button("level/15").is_none() && player.sees("15"));
    player.scroll_to_level(10);
    let names = ["level/9", "level/10", "level/20"].map(|id| player.node(id).unwrap().name.as_str());
    assert_eq!(names, ["Level 9, 2 stars", "Level 10, hard, 2 stars", "Level 20, hard"]);
    player.scroll_to_level(1);
    assert!(player.sees("20/30 First Comb") && player.sees("Complete"));
    player.tap("to-next");
    player.wait(1.0);
    assert!(is_in_sight(&player, "level/12") && player.node("to-next").is_none());
}

#[test]
fn from_a_level_it_opens_at_that_level_and_only_a_hard_one_says_so() {
    let mut player = map_after("trio", 24);
    for (id, is_hard) in [("level/10", true), ("level/2", false)] {
        player.tap(id);
        assert_eq!(player.node("toast").unwrap().name.starts_with("Hard level! "), is_hard);
        player.tap_each(["pause", "all-levels"]);
        assert!(is_in_sight(&player, id) && player.button("to-next").is_some());
    }
}

#[test]
fn a_drag_follows_the_pointer_and_presses_nothing() {
    for finger in [None, Some(1)] {
        let mut player = map_after("gems", 14);
        player.finger = finger;
        let from = player.bounds("level/14").center();
        player.hold(from, from + vec2(0.0, 24.0));
        player.wait(0.5);
        player.point(Phase::Up, from + vec2(0.0, 24.0));
        player.wait(1.0);
        assert!((height_of(&player, "level/14") - from.y - 24.0).abs() <= 1.0 && player.core.record().is_none());
    }
}

#[test]
fn a_fling_runs_on_unless_motion_is_reduced_and_a_touch_stops_it_without_pressing() {
    for reduced_motion in [false, true] {
        let disk = disk_after("gems", 24);
        disk.put("settings.json", json!({"reduced_motion": reduced_motion}).to_string());
        let mut player = map_on(&disk, "gems");
        player.finger = Some(1);
        player.drag(vec2(200.0, 500.0), vec2(200.0, 360.0));
        let released = height_of(&player, "level/22");
        player.wait(0.1);
        let caught = player.bounds("level/22").center();
        assert_eq!(caught.y < released - 50.0, !reduced_motion);
        player.tap_at(caught);
        assert_eq!(player.core.record().is_some(), reduced_motion);
        if !reduced_motion {
            player.wait(1.0);
            assert_eq!(player.bounds("level/22").center(), caught);
        }
    }
}

#[test]
fn the_wheel_stops_at_both_ends_and_then_nothing_is_drawn() {
    let mut player = map_after("gems", 24);
    let last = format!("level/{}", levels::of("gems").len());
    for (pixels, end, other_end) in [(-1e9, last.as_str(), "level/1"), (1e9, "level/1", &last)] {
        player.send(Event::Scroll(pixels));
        player.settle();
        assert!(is_in_sight(&player, end) && player.node(other_end).is_none());
        let buffer = player.core.buffer();
        let screen = buffer.size.as_vec2().element_product();
        let covered: f32 = buffer.backdrop.iter().map(|sprite| 4.0 * sprite.right.perp_dot(sprite.down).abs()).sum();
        assert!(
            buffer.backdrop.len() < 800 && covered < 5.0 * screen,
            "{} {}",
            buffer.backdrop.len(),
            covered / screen
        );
    }
}

#[test]
fn keys_and_a_gamepad_bring_the_focus_into_sight_and_turn_whole_chapters() {
    for [down, next, page_up, confirm] in
        [["ArrowDown", "Tab", "PageUp", "Enter"], ["PadDown", "PadRightTrigger2", "PadRightTrigger", "PadSouth"]]
    {
        for size in [[360, 640], [640, 360]] {
            let mut player = map_after("herd", 10);
            player.resize(size);
            let mut visited = Vec::new();
            while focus(&player) != "level/12" {
                player.keys(if visited.is_empty() { down } else { next });
                player.wait(0.8);
                visited.push(focus(&player));
                assert!(is_in_sight(&player, &focus(&player)) && visited.len() < 12, "{visited:?} at {size:?}");
            }
            assert!(visited.ends_with(&["level/10", "level/11", "level/12"].map(String::from)), "{visited:?}");
            player.keys(page_up);
            player.wait(0.8);
            assert!(is_in_sight(&player, "level/22") && !is_in_sight(&player, "level/12"));
            for _ in 0..2 {
                player.keys(confirm);
                player.wait(0.8);
            }
            assert_eq!(player.record().level.as_deref(), Some(levels::of("herd")[11].id));
        }
    }
}

#[test]
fn the_route_changes_only_when_it_comes_to_rest_and_a_reload_or_back_returns_there() {
    let mut player = Player::new(Launch::default());
    player.choose("hex");
    player.tap_each(["watch-bot", "mode/puzzle"]);
    let mut routes = vec![player.route.clone()];
    player.drag(vec2(200.0, 200.0), vec2(200.0, 500.0));
    for _ in 0..40 {
        routes.push(player.route.clone());
        player.wait(0.1);
    }
    routes.dedup();
    assert_eq!(routes.len(), 2);

    player.scroll_to_level(23);
    let place = player.bounds("level/23");
    assert_eq!(player.reloaded().bounds("level/23"), place);
    player.tap_each(["level/23", "back"]);
    assert_eq!(player.bounds("level/23"), place);
}

#[test]
fn the_middle_of_a_map_is_laid_out_in_each_language_and_survives_any_window() {
    for (language, larger_text) in [(Language::ENGLISH, true), (crate::chinese(), false)] {
        let disk = disk_after("blocks", 19);
        disk.put("settings.json", json!({"larger_text": larger_text, "language": language.code()}).to_string());
        let mut player = map_on(&disk, "blocks");
        for number in [20, 1] {
            player.scroll_to_level(number);
            assert_laid_out(&mut player, "map");
        }
        for size in [[0, 0], [1, 1], [1, 900], [5000, 2]] {
            player.resize(size);
            assert!(player.core.buffer().backdrop.iter().all(|sprite| sprite.center.is_finite()));
        }
    }
}

#[test]
fn only_the_win_that_completes_a_chapter_says_so() {
    let chapter = &levels::of("hex")[..CHAPTER_LENGTH];
    let disk = Memory::default();
    Player::on(&disk, opening(profile_of_wins(&chapter[2..], true)));
    assert!(!win(&disk, &chapter[1]).sees("Chapter"));
    let mut player = win(&disk, &chapter[0]);
    assert!(player.sees("Chapter complete!") && player.sees("Chapter 1 First Comb"));
    assert_laid_out(&mut player, "a chapter's end");
    assert!(player.reloaded().sees("Chapter complete!"));
    assert!(!win(&disk, &chapter[0]).sees("Chapter"));
}
