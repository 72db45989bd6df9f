//! Positions and games of Blocks as fumen strings. `tests/browser/fumen.test.js` checks them against another program.

use clearing::internal::app::Launch;
use clearing::internal::games;
use clearing::internal::play::fumen;
use clearing::internal::play::record::{ReadError, Record};
use clearing::internal::rules::random::Random;

use crate::played;
use crate::support::{Player, opening};

fn some_game() -> Record {
    played("blocks", "zen", 2, 14)
}

#[test]
fn a_position_is_copied_and_opens_the_same_however_it_is_pasted() {
    let mut player = Player::new(opening(some_game().to_json()));
    player.perform("hold");
    let position = player.position();
    player.tap_each(["pause", "more", "share", "fumen-position"]);
    let code = player.clipboard.clone();
    let escaped = code.replace('@', "%40").replace('/', "%2F").replace('+', "%2B").replace('?', "%3F");
    for pasted in [
        code.clone(),
        format!("\u{feff}{code}\r\n"),
        format!("Try this: https://example.org/?{code} and tell me"),
        format!("https://example.org/#?d={escaped}&lang=en"),
        code.replacen('v', "m", 1),
        format!("{}\r\n{}", &code[..30], &code[30..]),
        format!("{code}\nThanks"),
    ] {
        let mut other = Player::new(Launch::default());
        other.receive(&pasted);
        for key in ["board", "hold", "piece", "queue"] {
            assert_eq!(other.position()[key], position[key], "{pasted}");
        }
    }
}

#[test]
fn a_game_opens_as_its_first_field_and_its_pieces_in_order() {
    let mut practice = fumen::read(fumen::write_game(some_game()).unwrap().as_bytes()).unwrap();
    practice.moves = some_game().moves;
    assert_eq!(games::open(practice).unwrap().report()["board"], games::open(some_game()).unwrap().report()["board"]);
}

#[test]
fn a_game_that_topped_out_or_had_garbage_can_be_written() {
    let mut lost = Record::dealt("blocks", Some("dig"), 1);
    lost.moves = vec!["cw".into(), "drop".into()].into_iter().cycle().take(40).collect();
    for text in [fumen::write_game(lost.clone()), fumen::write_position(lost, usize::MAX)] {
        assert!(fumen::read(text.unwrap().as_bytes()).unwrap().position.unwrap().get().contains("GGG"));
    }
}

#[test]
fn a_mistyped_string_is_read_or_refused_and_never_panics() {
    let (code, mut random) = (fumen::write_game(some_game()).unwrap().into_bytes(), Random::new(1));
    let mut refused = 0;
    for _ in 0..4000 {
        let mut mistyped = code.clone();
        let mut anywhere = || 5 + random.below(code.len() as u32 - 5) as usize;
        mistyped[anywhere()] = b"AQgw/9vhHz"[anywhere() % 10];
        mistyped.truncate(anywhere().max(anywhere()).max(anywhere()) + 3);
        match fumen::read(&mistyped) {
            Ok(record) => _ = games::open(record).unwrap(),
            Err(error) => refused += usize::from(matches!(error, ReadError::DamagedFumen)),
        }
    }
    assert!(refused > 1000);
    assert!(matches!(
        fumen::read(format!("v115@{}", "vhAAgH".repeat(40_000)).as_bytes()),
        Err(ReadError::DamagedFumen)
    ));

    let mut player = Player::new(Launch::default());
    player.receive("v115@vh");
    assert!(player.sees("the fumen is cut short"));
}
