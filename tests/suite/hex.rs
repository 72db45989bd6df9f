use std::collections::BTreeMap;

use clearing::internal::bots::{Bot, Strength, hex::HexBot};
use clearing::internal::rules::hex::{Hex, Hexagon, piece};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status};
use clearing::internal::ui::Phase;
use glam::vec2;
use serde_json::{Value, json};

use crate::rules_of;
use crate::support::{Player, opening};

#[test]
fn there_are_27_shapes_and_they_come_at_their_odds() {
    const DRAWS: u32 = 300_000;
    let (mut random, mut counts) = (Random::new(1), BTreeMap::new());
    for _ in 0..DRAWS {
        let mut cells = piece::draw(Hexagon::of_radius(3).unwrap(), &mut random).offsets.clone();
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
    for strength in [Strength::Weak, Strength::Strong] {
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
