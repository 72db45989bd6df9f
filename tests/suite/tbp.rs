//! `clearing tbp`, driven as a front end would, with the rules as the judge of each suggestion.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use clearing::internal::bots::blocks::turn_to;
use clearing::internal::bots::rehearse;
use clearing::internal::rules::blocks::{Blocks, Event, Piece, Shape};
use serde_json::{Value, json};

use crate::command_line::{clearing, run};
use crate::rules_of;

/// By the protocol's own words: each shape's cells about its centre when it points north, turned clockwise.
fn cells_of(location: &Value) -> Vec<[i64; 2]> {
    let north = match location["type"].as_str().unwrap() {
        "I" => [[-1, 0], [1, 0], [2, 0]],
        "O" => [[1, 0], [0, 1], [1, 1]],
        "T" => [[-1, 0], [1, 0], [0, 1]],
        "L" => [[-1, 0], [1, 0], [1, 1]],
        "J" => [[-1, 0], [1, 0], [-1, 1]],
        "S" => [[-1, 0], [0, 1], [1, 1]],
        _ => [[1, 0], [0, 1], [-1, 1]],
    };
    let turns = ["north", "east", "south", "west"].iter().position(|name| location["orientation"] == *name).unwrap();
    let turned = north.into_iter().chain([[0, 0]]).map(|cell| (0..turns).fold(cell, |[x, y], _| [y, -x]));
    let mut cells: Vec<_> =
        turned.map(|[x, y]| [x + location["x"].as_i64().unwrap(), y + location["y"].as_i64().unwrap()]).collect();
    cells.sort_unstable();
    cells
}

#[test]
fn a_pieces_centre_is_the_protocols() {
    for (shape, (state, orientation)) in Shape::ALL
        .into_iter()
        .flat_map(|shape| (0..).zip(["north", "east", "south", "west"]).map(move |state| (shape, state)))
    {
        let piece = Piece::centred(shape, state, [4, 9]);
        let mut cells = piece.cells().map(|cell| cell.map(i64::from));
        cells.sort_unstable();
        assert_eq!(cells_of(&json!({"type": shape.letter(), "orientation": orientation, "x": 4, "y": 9})), cells);
        assert_eq!(piece.centre(), [4, 9]);
    }
}

#[test]
fn its_suggestions_can_be_played_and_spin_as_it_says() {
    let mut bot = clearing("tbp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (bot.stdin.take().unwrap(), BufReader::new(bot.stdout.take().unwrap()).lines());
    let mut send = |message: Value| writeln!(input, "{message}").unwrap();
    let mut receive = || serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap();
    assert_eq!(receive()["type"], "info");
    send(json!({"type": "from_the_future"}));
    send(json!({"type": "rules", "randomizer": "seven_bag"}));
    assert_eq!(receive()["type"], "ready");

    let position = json!({"board": ["GG........", "G...GGGGGG", "GG.GGGGGGG"]});
    let mut blocks: Blocks = rules_of(json!({"game": "blocks", "mode": "zen", "seed": 1, "position": position}));
    let queue = |blocks: &Blocks| {
        Vec::from_iter(
            [blocks.falling.unwrap().piece.shape].iter().chain(&blocks.previews()).map(|shape| shape.letter()),
        )
    };
    let board = blocks.rows.map(|row| row.map(|cell| cell.map(|_| "G"))).to_vec();
    send(
        json!({"type": "start", "hold": null, "queue": queue(&blocks), "combo": 0, "back_to_back": false, "board": board}),
    );
    let mut spins = 0;
    for _ in 0..12 {
        send(json!({"type": "suggest"}));
        let chosen = receive()["moves"][0].take();
        let location = &chosen["location"];
        let shape = Shape::of_letter(location["type"].as_str().unwrap().chars().next().unwrap()).unwrap();
        let state =
            ["north", "east", "south", "west"].iter().position(|name| location["orientation"] == *name).unwrap();
        let piece = Piece::centred(shape, state, ["x", "y"].map(|axis| location[axis].as_i64().unwrap() as i8));
        let (next, events) = rehearse(&blocks, &turn_to(&blocks, piece).unwrap());
        let lock =
            events.iter().find_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None }).unwrap();
        assert_eq!(lock.piece.canonical(), piece.canonical());
        assert_eq!(chosen["spin"], lock.feat.spin.map_or("none".into(), |spin| format!("{spin:?}").to_lowercase()));
        spins += usize::from(chosen["spin"] == "full");
        send(json!({"type": "play", "move": chosen}));
        let drawn = 1 + usize::from(blocks.hold.is_none() && next.hold.is_some());
        queue(&next)[6 - drawn..].iter().for_each(|letter| send(json!({"type": "new_piece", "piece": letter})));
        blocks = next;
    }
    send(json!({"type": "quit"}));
    assert!(spins > 0 && bot.wait().unwrap().success());
}

#[test]
fn after_a_bad_message_it_forfeits_and_can_start_again() {
    let start = json!({"type": "start", "hold": null, "queue": ["T", "I"], "board": []});
    let play = |letter, x| {
        json!({"type": "play", "move": {"location": {"type": letter, "orientation": "north", "x": x, "y": 0}, "spin": "none"}}).to_string()
    };
    for bad in [
        "{".into(),
        play("O", 4),
        play("T", 127),
        play("T", -128),
        json!({"type": "new_piece", "piece": "Q"}).to_string(),
    ] {
        let suggest = json!({"type": "suggest"});
        let (output, succeeded) = run("tbp", format!("{start}\r\n\n{bad}\n{suggest}\n{start}\n{suggest}\n").as_bytes());
        let answers = output.lines().skip(1).map(|line| serde_json::from_str::<Value>(line).unwrap());
        assert_eq!(Vec::from_iter(answers.map(|answer| answer["moves"].as_array().unwrap().len())), [0, 1], "{bad}");
        assert!(!succeeded);
    }
}
