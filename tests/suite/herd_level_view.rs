//! Herd's levels with goals, played through the core.

use clearing::internal::games::levels::{self, Level};
use clearing::internal::scene::Sound;
use serde_json::{Value, json};

use crate::herd_goals::level;
use crate::herd_view::listen;
use crate::support::{Player, game, opening};

fn built_in(id: &str) -> &'static Level {
    levels::of("herd").iter().find(|level| level.id == id).unwrap()
}

fn on(position: Value) -> Player {
    Player::new(opening(level(position)))
}

fn value_of(player: &Player, id: &str) -> String {
    player.node(id).unwrap().value.clone()
}

/// Those of the levels' own sounds that a move brings.
fn heard_after(player: &mut Player, written: &str) -> Vec<Sound> {
    // A prompt answer from storage would be a second tick, which clears the cues of the first.
    player.slow_disk = true;
    player.perform(written);
    let own = [Sound::Lantern, Sound::Lasso, Sound::RopeSnap, Sound::Splash];
    listen(player, 2.5).into_iter().map(|(sound, _)| sound).filter(|sound| own.contains(sound)).collect()
}

#[test]
fn a_level_of_each_kind_is_won_by_pointer_across_an_undo_and_a_reload() {
    for id in ["five-lanterns", "egg-hunt", "loose-the-calf", "the-river-bank"] {
        let moves = built_in(id).solution().moves;
        let mut player = Player::new(opening(built_in(id).start().to_json()));
        let start = player.position();
        player.play_all(&moves[..1]);
        let after_one = player.position();
        player.tap("undo");
        assert_eq!(player.position(), start, "{id}");
        player.tap("redo");
        player.assert_picture_is_true();
        let mut player = Player::on(&player.disk, game("herd", "puzzle", None));
        assert_eq!(player.position(), after_one, "{id}");
        player.play_all(&moves[1..]);
        assert!(player.sees("You did it") && player.button("next-level").is_some(), "{id}");
    }
}

#[test]
fn a_level_opens_with_its_goals_in_words() {
    for (id, words) in [
        ("five-lanterns", "Goal: survive 5 rises"),
        ("two-by-two", "moves, clear 6 zebras and 4 elephants"),
        ("the-far-shore", "Goal: survive 20 rises, free 1 buffalo, clear 6 elephants"),
    ] {
        let mut player = Player::new(opening(built_in(id).start().to_json()));
        player.wait(0.5);
        assert!(player.sees(words), "{:?}", player.words());
    }
}

#[test]
fn each_rise_lights_a_lantern_and_undo_puts_it_out() {
    let mut player = on(json!({"board": ["Zz......."], "queue": ["O.......O"], "goals": {"rises": 3}}));
    let figures = |player: &Player| ["headline", "herd-lanterns"].map(|id| value_of(player, id));
    assert_eq!(heard_after(&mut player, "slide 0 0 1"), [Sound::Lantern]);
    assert_eq!(figures(&player), ["2", "1 / 3"]);
    player.tap("undo");
    player.wait(0.5);
    assert_eq!(figures(&player), ["3", "0 / 3"]);
    assert!(player.node("herd-meter").is_none() && player.node("herd-buffalo").is_none());
}

#[test]
fn wanted_animals_are_marked_until_enough_have_left() {
    let board = ["O.....Zz.", "Zz.BbEeeO"];
    let mut player = on(json!({"board": board, "queue": ["O.......O"], "goals": {"zebra": 1, "buffalo": 1}}));
    let cells = ["cell/6,1", "cell/3,0", "cell/0,1"].map(|id| value_of(&player, id));
    assert_eq!(cells, ["Zebra, 1 of 2, wanted", "Buffalo, 1 of 2, roped", "Ostrich"]);
    assert_eq!(heard_after(&mut player, "slide 0 1 2"), [Sound::Lasso, Sound::RopeSnap]);
    assert_eq!(["cell/6,0", "cell/3,0"].map(|id| value_of(&player, id)), ["Zebra, 1 of 2", "Buffalo, roped"]);
    let wanted = player.nodes().iter().filter(|node| node.id.to_string().starts_with("herd-wanted"));
    assert_eq!(
        wanted.map(|node| format!("{} {}", node.name, node.value)).collect::<Vec<_>>(),
        ["Zebra 0", "Buffalo 1"]
    );
}

#[test]
fn the_bank_brings_a_splash_and_a_warning_and_then_its_own_ending() {
    let board = ["Pppp....."; 4];
    let mut player = on(json!({"board": board, "queue": ["O.......O"], "river": 6, "goals": {"zebra": 9}}));
    assert_eq!(["cell/0,4", "cell/0,5"].map(|id| value_of(&player, id) == "River"), [false, true]);
    assert_eq!(heard_after(&mut player, "slide 0 3 1"), [Sound::Splash]);
    assert!(player.node("herd-warning").is_some() && value_of(&player, "headline") == "0");
    player.play_all(&["slide 1 4 2".into()]);
    assert!(player.sees("No room on the bank"));
}

#[test]
fn a_full_scoreboard_and_each_panel_fit_every_screen() {
    let queue = ["O.......O", "..Bbbbb.."];
    let three = json!({"rises": 20, "buffalo": 1, "elephant": 12});
    for (goals, moves, granted) in [
        (&three, Some(30), 0),
        (&three, None, 2),
        (&json!({"rises": 20}), None, 0),
        (&json!({"buffalo": 1}), Some(30), 0),
    ] {
        let position =
            json!({"board": ["Zz......."], "queue": queue, "goals": goals, "moves": moves, "granted": granted});
        let mut player = on(position);
        player.frame *= 6;
        player.wait(30.0);
        assert!(player.node("herd-buffalo").is_some());
        crate::screens::assert_laid_out(&mut player, &goals.to_string());
    }
}
