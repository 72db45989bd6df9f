use std::collections::BTreeMap;

use clearing::internal::bots::{Bot, Strength, hex::HexBot};
use clearing::internal::games::levels;
use clearing::internal::rules::hex::{Hex, Hexagon, piece};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status};
use clearing::internal::scene::atlas::{self as art, Picture};
use clearing::internal::scene::{Node, Rect, Role, Sound, Sprite};
use clearing::internal::ui::Phase;
use glam::vec2;
use serde_json::{Value, json};

use crate::rules_of;
use crate::support::memory::Memory;
use crate::support::{Player, opening};

#[test]
fn there_are_27_shapes_and_they_come_at_their_odds() {
    const DRAWS: u32 = 300_000;
    let (mut random, mut counts) = (Random::new(1), BTreeMap::new());
    for _ in 0..DRAWS {
        let mut cells = piece::draw(Hexagon::of_radius(3).unwrap(), piece::USUAL_ODDS, &mut random).offsets.clone();
        cells.sort();
        *counts
            .entry(cells.iter().map(|[q, r]| [q - cells[0][0], r - cells[0][1]]).collect::<Vec<_>>())
            .or_insert(0) += 1;
    }
    let mut found: Vec<_> = counts.iter().map(|(cells, count)| (cells.len(), *count)).collect();
    found.sort();
    // Cells, shapes, and each one's chance in thousandths: one cell, lines, clusters, rhombi, arcs.
    let wanted = [(1, 1, 100), (3, 3, 60), (4, 14, 18), (4, 3, 36), (4, 6, 60)];
    let wanted =
        wanted.into_iter().flat_map(|(cells, shapes, odds)| std::iter::repeat_n((cells, odds * DRAWS / 1000), shapes));
    assert_eq!(found.len(), 27);
    for ((cells, count), (wanted_cells, mean)) in found.into_iter().zip(wanted) {
        assert!(cells == wanted_cells && mean.abs_diff(count) < 4 * mean.isqrt(), "{count} for {mean}");
    }
}

#[test]
fn zen_always_has_a_piece_that_fits() {
    for seed in 0..10 {
        let (mut hex, mut random): (Hex, _) =
            (rules_of(json!({"game": "hex", "mode": "zen", "seed": seed})), Random::new(seed));
        for _ in 0..300 {
            let moves = hex.legal_moves();
            hex.play(&moves[random.below(moves.len() as u32) as usize], &mut Events::ignored()).unwrap();
            assert_eq!(hex.status(), Status::Playing);
        }
    }
}

fn crossing(mode: &str, moves: &[&str]) -> Value {
    let (one, line) = (json!([[0, 0]]), json!([[-1, 0], [0, 0], [1, 0]]));
    let position =
        json!({"board": ["#..", ".#..", "##.##", "..#.", "#.#"], "tray": [one, one, line], "queue": [line, line]});
    json!({"game": "hex", "mode": mode, "position": position, "moves": moves})
}

#[test]
fn wide_scores_placing_and_multiplies_by_lines_and_by_streak() {
    let score = |mode, moves| rules_of::<Hex>(crossing(mode, moves)).score();
    let moves = ["place 0 0 0", "place 0 1 -2"];
    assert_eq!([score("classic", &moves[..1]), score("wide", &moves[..1])], [500, 10 + 2 * 500]);
    assert_eq!([score("classic", &moves), score("wide", &moves)], [650, 1010 + 30 + 2 * 150]);
}

#[test]
fn neither_bot_sees_the_pieces_to_come() {
    for strength in [Strength::Weak, Strength::QUICK] {
        let position = rules_of::<Hex>(serde_json::to_value(crate::played("hex", "classic", 1, 6)).unwrap()).report();
        let turns: Vec<_> = (0..8)
            .map(|seed| HexBot.turn(&rules_of(json!({"game": "hex", "seed": seed, "position": position})), strength))
            .collect();
        assert!(!turns[0].is_empty() && turns.iter().all(|turn| *turn == turns[0]));
    }
}

#[test]
fn a_near_miss_snaps_and_a_wild_drop_or_a_cancelled_one_goes_back() {
    let mut player = Player::new(opening(crossing("classic", &[])));
    let ([from, to], cell) = (player.aim("place 0 0 0"), player.board().width() / 5.4);
    player.drag(from, vec2(5.0, 100.0));
    player.hold(from, to);
    player.point(Phase::Cancel, to);
    assert!(player.moves().is_empty());
    player.assert_picture_is_true();
    player.finger = None;
    // This is over a filled cell, whose empty neighbours are farther than the middle one.
    player.drag(from, to + vec2(0.55 * cell, 0.0));
    assert_eq!(player.moves(), ["place 0 0 0"]);
}

#[test]
fn two_taps_place_a_piece_and_so_does_the_keyboard() {
    let mut player = Player::new(opening(crossing("classic", &[])));
    let [from, to] = player.aim("place 1 0 0");
    player.finger = Some(1);
    [from, from, to].into_iter().for_each(|at| player.tap_at(at));
    assert!(player.moves().is_empty());
    [from, to].into_iter().for_each(|at| player.tap_at(at));
    player.wait(1.0);
    player.keys("Enter Escape ArrowLeft Enter ArrowLeft Enter");
    assert_eq!(player.moves().len(), 2);
    assert!(player.moves()[0] == "place 1 0 0" && player.moves()[1].starts_with("place 0 "));
}

#[test]
fn the_end_waits_for_the_last_clear_and_says_why() {
    let long = json!([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]);
    let position =
        json!({"board": ["##.", "....", ".....", "....", "..."], "tray": [[[0, 0]], long, long], "queue": [long]});
    let mut player = Player::new(opening(json!({"game": "hex", "position": position})));
    player.perform("place 0 2 -2");
    player.wait(0.2);
    assert!(player.sees("+150") && !player.sees("No piece fits"));
    player.wait(0.5);
    assert!(player.sees("No piece fits") && player.button("retry").is_none());
    player.wait(2.0);
    assert!(player.button("retry").is_some());
}

#[test]
fn arrows_steer_a_row_at_a_time_and_stop_at_the_end_of_one() {
    let board = ["....", ".....", "......", ".......", "......", ".....", "...."];
    let record = json!({"game": "hex", "position": {"board": board, "tray": [[[0, 0]], [[0, 0]], [[0, 0]]]}});
    for (keys, place) in [
        ("ArrowDown ArrowDown", "place 0 -1 2"),
        ("ArrowDown ArrowUp", "place 0 0 0"),
        ("ArrowUp ArrowUp ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight", "place 0 3 -3"),
    ] {
        let mut player = Player::new(opening(&record));
        player.keys(&format!("Space {keys} Space"));
        assert_eq!(player.moves(), [place]);
    }
}

const SIZES: [[u32; 2]; 5] = [[360, 640], [390, 844], [844, 390], [1280, 720], [3840, 2160]];

/// A comb of this radius with three single cells in the tray, and more to come.
fn comb(mode: &str, radius: i32, is_filled: impl Fn(i32, i32) -> bool) -> Value {
    let row = |r: i32| -> String {
        (-radius - r.min(0)..=radius - r.max(0)).map(|q| if is_filled(q, r) { '#' } else { '.' }).collect()
    };
    let board: Vec<_> = (-radius..=radius).map(row).collect();
    let ones = |count| vec![json!([[0, 0]]); count];
    json!({"game": "hex", "mode": mode, "position": {"board": board, "tray": ones(3), "queue": ones(12)}})
}

pub fn seated(record: &Value, size: [u32; 2], settings: Value) -> Player {
    let disk = Memory::default();
    disk.put("settings.json", settings.to_string());
    let mut player = Player::on(&disk, opening(record));
    player.resize(size);
    player
}

fn cells(player: &Player) -> impl Iterator<Item = &Node> {
    player.nodes().iter().filter(|node| node.id.name == "cell")
}

fn ghost(player: &Player) -> Vec<String> {
    cells(player).filter(|cell| cell.state.selected).map(|cell| cell.id.to_string()).collect()
}

/// The sounds of the next `seconds`.
pub fn listen(player: &mut Player, seconds: f64) -> Vec<Sound> {
    let mut heard = Vec::new();
    for _ in 0..(seconds / 0.01) as u32 {
        player.wait(0.01);
        heard.extend(player.core.buffer().cues.iter().map(|cue| cue.sound));
    }
    heard
}

pub fn find(player: &mut Player, picture: Picture) -> Option<Sprite> {
    player.core.buffer().sprites.iter().find(|sprite| sprite.is_from(picture)).copied()
}

#[test]
fn a_piece_brought_back_to_any_part_of_the_tray_goes_back_with_no_ghost() {
    let mut record = comb("classic", 3, |_, _| false);
    record["position"]["tray"][1] = json!([[1, -1], [1, 0], [0, 1], [-1, 1]]);
    for size in SIZES {
        for (finger, left_handed) in [(None, false), (Some(1), false), (None, true), (Some(1), true)] {
            let mut player = seated(&record, size, json!({"left_handed": left_handed}));
            player.finger = finger;
            let slots = [0, 1, 2].map(|slot| player.bounds(&format!("slot/{slot}")));
            let middle = player.board().center();
            for slot in slots {
                for point in 0..9 {
                    let back = slot.inset(-3.0).at((point % 3) as f32 / 2.0, (point / 3) as f32 / 2.0);
                    player.point(Phase::Down, slots[point % 2].center());
                    player.point(Phase::Move, middle);
                    assert!(!ghost(&player).is_empty());
                    player.point(Phase::Move, back);
                    assert!(ghost(&player).is_empty(), "{size:?} {finger:?} {back}");
                    player.point(Phase::Up, back);
                    assert!(player.moves().is_empty(), "{size:?} {finger:?} {back}");
                }
            }
        }
    }
}

#[test]
fn a_finger_reaches_every_cell_without_touching_the_edge_of_the_screen() {
    for (mode, radius) in [("classic", 3), ("wide", 4), ("puzzle", 3)] {
        for (size, left_handed) in SIZES.into_iter().map(|size| (size, false)).chain([([844, 390], true)]) {
            let record = comb(mode, radius, |q, r| [q, r] == [0, 0]);
            let mut player = seated(&record, size, json!({"left_handed": left_handed}));
            player.finger = Some(1);
            let empty = cells(&player).map(|cell| cell.id.to_string()).filter(|id| id != "cell/0,0");
            let ids: Vec<_> = empty.collect();
            player.point(Phase::Down, player.bounds("slot/0").center());
            for id in &ids {
                let below = player.bounds(id).at(0.5, 1.0) + vec2(0.0, 30.0);
                let is_reached = [0.0, 15.0].into_iter().any(|rise| {
                    player.point(Phase::Move, below.with_y(below.y.min(size[1] as f32 - 14.0) - rise));
                    ghost(&player) == [id.clone()]
                });
                assert!(is_reached, "{mode} {size:?} {id}");
            }
        }
    }
}

#[test]
fn a_puzzle_leads_with_pieces_and_cells_left_and_the_other_modes_with_the_score() {
    let mut player = Player::new(opening(crossing("puzzle", &[])));
    let headline = |player: &Player| player.node("headline").map(|node| format!("{} {}", node.name, node.value));
    assert_eq!(headline(&player).unwrap(), "Pieces left 5");
    assert!(player.sees("Cells left") && player.node("supply").unwrap().value == "2");
    let tray = player.bounds("slot/0");
    player.play_all(&["place 0 0 0".into(), "place 1 0 0".into()]);
    assert_eq!(headline(&player).unwrap(), "Pieces left 3");
    assert!(player.node("supply").is_none() && player.bounds("slot/0") == tray);
    for mode in ["classic", "wide", "zen"] {
        assert_eq!(headline(&Player::new(opening(crossing(mode, &[])))).unwrap(), "Score 0");
    }
    assert!(Player::new(opening(levels::of("hex")[1].start().to_json())).sees("Empty the comb with"));
}

#[test]
fn the_streak_meter_says_what_the_next_line_scores_and_warns_of_losing_it() {
    // Seven rows each lack one cell.
    let record = comb("wide", 5, |q, r| r.abs() <= 3 && q != 0);
    let mut player = Player::new(opening(&record));
    let meter = |player: &Player| player.node("streak-meter").unwrap().value.clone();
    for (row, multiplier) in (-3..).zip([1, 2, 3, 4, 5, 5]) {
        assert_eq!(meter(&player), format!("×{multiplier}"));
        let before = player.position()["score"].as_u64().unwrap();
        let [from, to] = player.aim(&format!("place 0 0 {row}"));
        player.hold(from, to);
        assert!(player.sees(&format!("This clear scores ×{multiplier}")));
        player.point(Phase::Up, to);
        player.wait(1.0);
        let length = 11 - i32::unsigned_abs(row);
        assert_eq!(player.position()["score"], before + 10 + u64::from(50 * length * multiplier));
    }
    assert!(player.sees("or drop to ×1"));
    let [from, to] = player.aim("place 0 0 0");
    player.hold(from, to);
    assert!(player.sees("the streak ends"));
    player.point(Phase::Up, to);
    player.wait(1.0);
    assert_eq!(meter(&player), "×1");
    player.keys("KeyU");
    player.wait(0.5);
    assert_eq!(meter(&player), "×5");
    assert!(Player::new(opening(crossing("classic", &[]))).node("streak-meter").is_none());
}

#[test]
fn celebration_grows_in_four_steps_and_its_words_keep_off_the_comb() {
    let steps = [Sound::Clear, Sound::Good, Sound::Great, Sound::Superb];
    for size in [[360, 640], [844, 390]] {
        let mut busiest = Vec::new();
        for (step, sound) in steps.into_iter().enumerate() {
            // Lines through the middle. A cell to spare keeps the comb from being emptied, but for the last step.
            let is_filled = |q: i32, r: i32| [r, q, q + r][..(step + 1).min(3)].contains(&0) && [q, r] != [0, 0];
            let record = comb("wide", 3, |q, r| is_filled(q, r) || (step < 3 && [q, r] == [1, 1]));
            let mut player = seated(&record, size, json!({}));
            player.perform("place 0 0 0");
            let heard = listen(&mut player, if step == 3 { 0.9 } else { 0.5 });
            assert_eq!(heard.iter().filter(|heard| steps.contains(heard)).collect::<Vec<_>>(), [&sound]);
            assert_eq!([heard.contains(&Sound::Bee), heard.contains(&Sound::WindUp)], [step >= 2, step == 3]);
            let face = if step == 3 { art::HEX_KEEPER_CROWNED } else { art::HEX_KEEPER_GLAD };
            assert!(find(&mut player, face).is_some(), "{step}");
            busiest.push(player.core.buffer().sprites.len());
            assert_eq!(player.node("callout").is_some(), step > 0);
            if let Some(callout) = player.node("callout") {
                let mut places = player.nodes().iter().filter(|node| node.role == Role::Cell);
                assert!(places.all(|place| !place.bounds.overlaps(callout.bounds)));
            }
        }
        assert!(busiest.is_sorted(), "{busiest:?}");
    }
}

#[test]
fn a_press_hurries_the_greatest_clear() {
    let mut player = Player::new(opening(comb("classic", 3, |q, r| (q == 0) != (r == 0))));
    player.perform("place 0 0 0");
    player.tap_at(player.board().center());
    assert!(listen(&mut player, 0.2).contains(&Sound::Superb));
}

#[test]
fn the_bee_minds_a_refusal_danger_and_a_loss() {
    let mut record = comb("classic", 3, |q, r| r == 0 && q != 0);
    let mut player = Player::new(opening(&record));
    assert!(find(&mut player, art::HEX_KEEPER_CALM).is_some());
    player.tap_at(player.bounds("slot/0").center());
    player.tap_at(player.board().at(0.02, 0.02));
    assert!(find(&mut player, art::HEX_KEEPER_CROSS).is_some());
    player.wait(1.0);
    assert!(find(&mut player, art::HEX_KEEPER_CALM).is_some());

    // Only the middle row is long enough for this piece.
    let long: Vec<_> = (-3..=3).map(|q| [q, 0]).collect();
    record = comb("classic", 3, |_, _| false);
    record["position"]["tray"] = json!([[[0, 0]], long, long]);
    record["position"]["queue"] = json!([[[0, 0]], long]);
    let mut player = Player::new(opening(&record));
    for (written, face) in [("place 0 0 0", art::HEX_KEEPER_WORRIED), ("place 0 1 1", art::HEX_KEEPER_SAD)] {
        player.perform(written);
        assert!(listen(&mut player, 0.5).contains(&Sound::Bee) && find(&mut player, face).is_some(), "{written}");
    }
}

#[test]
fn the_bee_at_rest_covers_no_cell() {
    for radius in 2..=6 {
        for size in [[360, 640], [844, 390]] {
            let mut player = seated(&comb("classic", radius, |_, _| false), size, json!({"reduced_motion": true}));
            let bee = find(&mut player, art::HEX_KEEPER_CALM).unwrap();
            let bee = Rect::around(bee.center, 2.0 * (bee.right + bee.down));
            for cell in cells(&player).map(|cell| player.in_pixels(cell)) {
                let nearest = cell.center().clamp(bee.min, bee.max);
                assert!(nearest.distance(cell.center()) >= 0.49 * cell.width(), "{radius} {size:?}");
            }
        }
    }
}

#[test]
fn a_long_run_changes_the_scene_and_undo_and_a_reload_agree() {
    let mut record = comb("classic", 6, |q, r| r.abs() <= 4 && q != 0);
    record["moves"] = (-4..3).map(|row| format!("place 0 0 {row}")).collect();
    let mut player = Player::new(opening(&record));
    let noon = player.core.buffer().backdrop.clone();
    assert!(player.sees("Blossom in 1 line"));
    player.perform("place 0 0 3");
    assert!(listen(&mut player, 1.5).contains(&Sound::Stage));
    assert_eq!(player.node("stage-meter").unwrap().value, "Blossom");
    let blossom = player.core.buffer().backdrop.clone();
    assert!(blossom != noon && Player::new(opening(player.record().to_json())).core.buffer().backdrop == blossom);
    player.keys("KeyU");
    assert!(!listen(&mut player, 1.5).contains(&Sound::Stage) && player.core.buffer().backdrop == noon);
}
