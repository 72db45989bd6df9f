//! What Gems says to aim for, and how it answers a feat.

use clearing::internal::games::{self, draw_board_in, levels};
use clearing::internal::play::record::Record;
use clearing::internal::scene::{NodeId, Rect, Sound};
use clearing::internal::ui::Ui;
use glam::{Vec2, uvec2};
use serde_json::{Value, json};

use crate::support::{Player, game, opening};

const COMBINATIONS: [([&str; 2], &str, Sound); 9] = [
    (["b-", "c|"], "Crossfire!", Sound::ArrowAndArrow),
    (["b+", "c|"], "Comet storm!", Sound::ArrowAndBomb),
    (["b+", "c+"], "Supernova!", Sound::BombAndBomb),
    (["*", "c-"], "Laser show!", Sound::PrismAndArrow),
    (["c+", "*"], "Fireworks!", Sound::PrismAndBomb),
    (["*", "*"], "Double rainbow!", Sound::PrismAndPrism),
    (["b~", "c~"], "Swarm!", Sound::MothAndMoth),
    (["b~", "c+"], "Airlift!", Sound::MothAndSpecial),
    (["*", "c~"], "Great migration!", Sound::PrismAndMoth),
];
const COMBINE: &str = "swap 1 0 0 0";
const MATCH_THREE: &str = "swap 2 1 2 0";

/// The two gems are in the bottom left corner.
fn with_pair(mode: &str, [first, second]: [&str; 2]) -> Value {
    let last_row = format!("{first} {second} a d e");
    let board = ["a b c d e", "c d e f a", "e f a b c", "d e f c b", &last_row];
    json!({"version": 2, "game": "gems", "mode": mode, "seed": 1, "position": {"board": board}})
}

/// [`MATCH_THREE`] scores 30 here, and sets nothing else off.
fn small(mode: &str, mut position: Value) -> Player {
    position["board"] = json!(["c d e f", "d e f c", "b c a e", "a a b d"]);
    position["queue"] = json!("bdb");
    Player::new(opening(json!({"game": "gems", "mode": mode, "position": position})))
}

fn figure(player: &Player, id: &str) -> String {
    let node = player.node(id).unwrap();
    format!("{}: {}", node.name, node.value)
}

fn sounds_during(seconds: f64, player: &mut Player) -> Vec<Sound> {
    let frame = player.frame.as_secs_f64();
    let mut sounds = Vec::new();
    for _ in 0..(seconds / frame) as usize {
        player.wait(frame * 0.999);
        sounds.extend(player.core.buffer().cues.iter().map(|cue| cue.sound));
    }
    sounds
}

#[test]
fn each_mode_leads_with_what_decides_it_and_hides_what_says_nothing() {
    for (mode, beside) in [("moves", "Swaps left"), ("timed", "1:30"), ("zen", "Next cave")] {
        let player = Player::new(game("gems", mode, Some(1)));
        assert_eq!(figure(&player, "headline"), "Score: 0");
        assert!(player.sees(beside) && !player.sees("Best cascade") && !player.sees("Specials"), "{mode}");
    }
    let mut player = small("levels", json!({"swaps": 6, "goals": {"colors": {"a": 20}}}));
    player.perform(MATCH_THREE);
    player.wait(1.0);
    assert_eq!(figure(&player, "headline"), "Swaps left: 5");
    assert!(player.sees("17") && player.sees("Score 30"));
    assert_eq!(player.node("callout").unwrap().name, "5 swaps left");
}

#[test]
fn goals_that_are_met_make_way_when_there_are_more_than_four() {
    let goals = json!({"colors": {"a": 3, "b": 41, "c": 42, "d": 43, "e": 44}});
    let mut player = small("levels", json!({"swaps": 9, "goals": goals}));
    assert!(!player.words().contains(&"44".into()));
    player.perform(MATCH_THREE);
    player.wait(1.0);
    assert!(player.words().contains(&"44".into()));
}

#[test]
fn a_level_opens_with_its_goal() {
    for (id, goal) in [
        ("first-sparkle", "Score 1,200 points in 22 swaps"),
        ("seeing-red", "Clear 18 red gems in 15 swaps"),
        ("the-crown", "Clear all the ice and score 6,500 in"),
        ("heart-of-the-grotto", "Clear 30 red gems, all the ice and every stone in 19 swaps"),
        ("first-find", "Bring down every fossil in"),
        ("green-bones", "Bring down every fossil and clear all the moss in"),
    ] {
        let level = levels::of("gems").iter().find(|level| level.id == id).unwrap();
        let board = games::open_board(level.start(), &[]).unwrap();
        let said = board.level_goal(&mut Ui::default());
        assert!(said.starts_with(goal), "{said}");
    }
}

#[test]
fn each_combination_winds_up_under_its_name_and_then_has_its_own_sound() {
    for (pair, name, sound) in COMBINATIONS {
        let mut player = Player::new(opening(with_pair("zen", pair)));
        player.perform(COMBINE);
        let first = sounds_during(0.35, &mut player);
        assert!(first.contains(&Sound::WindUp) && !first.contains(&sound), "{name}");
        assert_eq!(player.node("callout").unwrap().name, name);
        assert!(!player.bounds("callout").overlaps(player.board()));
        let then = sounds_during(1.0, &mut player);
        let heard = COMBINATIONS.iter().filter(|(_, _, sound)| then.contains(sound));
        assert_eq!(heard.map(|(_, name, _)| *name).collect::<Vec<_>>(), [name]);
        player.assert_picture_is_true();
    }
}

#[test]
fn a_combination_costs_no_time_and_a_press_hurries_it() {
    let mut player = Player::new(opening(with_pair("timed", ["*", "*"])));
    player.wait(2.0);
    player.perform(COMBINE);
    let left = player.position()["time_left"].clone();
    player.wait(1.4);
    assert_eq!(player.position()["time_left"], left);

    let mut player = Player::new(opening(with_pair("zen", ["*", "*"])));
    player.perform(COMBINE);
    player.keys("Space");
    assert!(sounds_during(0.15, &mut player).contains(&Sound::PrismAndPrism));
}

#[test]
fn celebration_has_four_steps() {
    let steps = [Sound::Clear, Sound::Good, Sound::Great, Sound::Superb];
    let four = json!({"game": "gems", "position": {"board": ["c d e f", "d e f c", "b c a e", "a a b a"]}});
    let feats = [
        (small("zen", json!({})), MATCH_THREE, 0.3),
        (Player::new(opening(four)), MATCH_THREE, 0.3),
        (Player::new(opening(with_pair("zen", ["b-", "c|"]))), COMBINE, 0.8),
        (Player::new(opening(with_pair("zen", ["*", "*"]))), COMBINE, 0.8),
    ];
    for (step, (mut player, swap, seconds)) in feats.into_iter().enumerate() {
        player.perform(swap);
        let sounds = sounds_during(seconds, &mut player);
        assert_eq!(steps.iter().rposition(|sound| sounds.contains(sound)), Some(step));
    }
}

#[test]
fn the_cave_follows_the_score_through_play_undo_and_a_reload() {
    for mode in ["zen", "moves"] {
        let mut player = small(mode, json!({"score": 1480}));
        let first_scenery = player.core.buffer().backdrop.clone();
        assert_eq!(figure(&player, "gems-cave"), "Amethyst Grotto: 1");
        player.perform(MATCH_THREE);
        assert!(sounds_during(1.5, &mut player).contains(&Sound::Stage));
        assert_eq!(player.node("callout").unwrap().name, "Sapphire Falls");
        assert!(player.core.buffer().backdrop != first_scenery);

        let reopened = Player::new(opening(player.record().to_json()));
        assert_eq!(figure(&reopened, "gems-cave"), "Sapphire Falls: 2");
        player.tap("undo");
        assert!(!sounds_during(0.5, &mut player).contains(&Sound::Stage));
        assert!(player.core.buffer().backdrop == first_scenery);
    }
    for (score, cave) in
        [(23_999, "Moonstone Garden: 6"), (24_000, "Amethyst Grotto: 7"), (32_000, "Sapphire Falls: 8")]
    {
        assert_eq!(figure(&small("zen", json!({"score": score})), "gems-cave"), cave);
    }
}

#[test]
fn the_plaque_is_clear_of_the_board_and_its_words_are_clear_of_its_edges() {
    let mut player = small("zen", json!({"score": 20_000}));
    for size in [[360, 640], [390, 844], [640, 360], [844, 390], [1280, 720], [3840, 2160]] {
        player.resize(size);
        let Some(plaque) = player.node("gems-cave").map(|node| node.bounds) else { continue };
        let words = player.nodes().iter().rfind(|node| node.name == "Moonstone Garden").unwrap().bounds;
        assert!(plaque.inset(6.0).contains(words.min) && plaque.inset(6.0).contains(words.max), "{size:?}");
        assert!(!player.bounds("gems-cave").overlaps(player.board()), "{size:?}");
    }
}

#[test]
fn a_board_drawn_alone_keeps_the_light_of_each_combination_in_its_bounds() {
    let bounds = Rect::new(300.0, 200.0, 300.0, 300.0);
    for (pair, name, _) in COMBINATIONS {
        let mut record = with_pair("zen", pair);
        record["moves"] = json!([COMBINE]);
        let mut board = games::open_replay(Record::parse(record.to_string().as_bytes()).unwrap()).unwrap();
        let mut ui = Ui::default();
        // Particles fly where they will.
        ui.preferences.reduced_motion = true;
        for _ in 0..32 {
            board.advance(0.04, true, &mut ui);
            ui.canvas.begin(uvec2(1280, 720), 1.0);
            draw_board_in(&mut *board, NodeId::new("board"), bounds, &mut ui);
            for sprite in ui.canvas.buffer.sprites.iter().skip(1).filter(|sprite| !sprite.is_glyph()) {
                let reach = sprite.right.abs() + sprite.down.abs();
                let is_inside = |corner: Vec2| bounds.inset(-4.0).contains(corner);
                assert!(is_inside(sprite.center - reach) && is_inside(sprite.center + reach), "{name} {sprite:?}");
            }
        }
    }
}
