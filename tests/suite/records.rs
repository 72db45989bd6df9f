//! Records, links and profiles as data: undo, seeking, limits, and hostile input.

use clearing::internal::app::Event;
use clearing::internal::games;
use clearing::internal::play::record::{MAX_BYTES, MAX_MOVES, ReadError, Record};
use clearing::internal::play::share::{self, Shared};
use clearing::internal::rules::{Mode, Status};
use clearing::internal::ui::Ui;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::Player;
use crate::{every_mode, played};

fn any_mode() -> impl Strategy<Value = (&'static str, &'static Mode)> {
    select(every_mode().collect::<Vec<_>>())
}

fn mutated(text: &str, edits: &[(Index, u8, Index)]) -> Vec<u8> {
    const SPLICES: [&str; 10] = ["", "\"", "{", "]", "-1", "9", "99999999999999999999", "null", " ", "é"];
    let mut bytes = text.as_bytes().to_vec();
    for (place, length, splice) in edits {
        let start = place.index(bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + usize::from(*length)), splice.get(&SPLICES).bytes());
    }
    bytes
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn undo_then_redo_is_the_identity((name, mode) in any_mode(), seed in 0..999u64, depth in 1..160usize) {
        let mut session = games::open(played(name, mode.name, seed, 150)).unwrap();
        let (moves, position, turns) = (session.record().moves, session.report(), session.turn());
        (0..depth).for_each(|_| session.undo());
        prop_assert_eq!(session.turn(), if mode.timed { turns } else { turns.saturating_sub(depth) });
        prop_assert_eq!(session.report(), games::open(session.record()).unwrap().report());
        (0..depth).for_each(|_| session.redo());
        prop_assert_eq!((session.record().moves, session.report()), (moves, position));
        prop_assert_eq!(session.header().assisted, !mode.timed);
    }

    #[test]
    fn after_an_undo_another_line_plays_as_if_it_had_been_the_first((name, mode) in any_mode(), seed in 0..999u64, back: Index, picks: [Index; 24]) {
        let mut session = games::open(played(name, mode.name, seed, 150)).unwrap();
        session.seek(back.index(session.last_turn()));
        for pick in picks {
            let legal = session.legal_moves();
            if !legal.is_empty() {
                prop_assert_eq!(session.play_written(pick.get::<String>(&legal)), Ok(Ok(())));
            }
        }
        let (position, last) = (session.report(), session.last_turn());
        prop_assert_eq!(&games::open(session.record()).unwrap().report(), &position);
        session.seek(0);
        session.seek(last);
        prop_assert_eq!(session.report(), position);
    }

    #[test]
    fn seeking_a_replay_equals_playing_it((name, mode) in any_mode(), seed in 0..999u64, turn: Index, frame in 0.01..0.8f32) {
        let record = played(name, mode.name, seed, 140);
        let session = games::open(record.clone()).unwrap();
        let [mut sought, mut stepped, mut watched] = [(); 3].map(|()| games::open_replay(record.clone()).unwrap());
        let mut ui = Ui::default();
        let turn = turn.index(session.last_turn() + 1);
        sought.seek(usize::MAX);
        sought.seek(turn);
        (0..turn).for_each(|_| stepped.step(&mut ui));
        prop_assert_eq!(sought.report(), stepped.report());
        while !watched.is_over() {
            watched.advance(frame, true, &mut ui);
        }
        prop_assert_eq!(watched.report(), session.report());
    }
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn mutated_records_links_and_profiles_never_panic(
        source: Index,
        edits in proptest::collection::vec((any::<Index>(), 0..3u8, any::<Index>()), 1..3),
    ) {
        static SOURCES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
            let read = |path: String| std::fs::read_to_string(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            let cases = games::GAMES.iter().map(|game| read(format!("cases/{}.jsonl", game.name)));
            let records = cases.flat_map(|text| text.lines().step_by(9).map(|line| line.split(",\"expect").next().unwrap().to_owned() + "}").collect::<Vec<_>>());
            records.chain(["link.txt", "exported-profile.json", "data/games/herd-classic.json"].map(|name| read(format!("fixtures/v1/{name}")))).collect()
        });
        let bytes = mutated(source.get::<String>(&SOURCES), &edits);
        match Shared::read(&bytes).and_then(|share| match share {
            Shared::File(record) | Shared::Link(record) => games::open(record).map(drop),
            Shared::Challenge(challenge) => games::open(challenge.start).map(drop),
            Shared::Profile(_) => Ok(()),
        }) {
            Ok(()) => Player::new(Default::default()).send(Event::Received(Ok(bytes))),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

#[test]
fn input_past_a_limit_is_refused_however_it_is_packed() {
    let of_moves = |count| Record { moves: vec!["wait 1".into(); count], ..Record::dealt("herd", None, 1) };
    assert_eq!(
        Record::parse(of_moves(MAX_MOVES).to_json().as_bytes()).map(|record| record.moves.len()).ok(),
        Some(MAX_MOVES)
    );
    let too_long = of_moves(MAX_MOVES + 1);
    for bytes in [too_long.to_json(), share::game_code(&too_long)] {
        assert!(Shared::read(bytes.as_bytes()).is_err_and(|error| error.to_string().contains("2000000 moves")));
    }
    let padded = format!(r#"{{"game": "herd", "note": "{}"}}"#, " ".repeat(MAX_BYTES));
    let bomb = share::profile_code(&padded);
    assert!(bomb.len() < MAX_BYTES / 500);
    assert!([padded, bomb].iter().all(|text| matches!(Shared::read(text.as_bytes()), Err(ReadError::TooLarge))));
}

#[test]
fn the_library_tells_an_unreadable_move_from_a_forbidden_one() {
    let mut game =
        clearing::Game::from_record("\u{feff}{\"game\": \"herd\", \"seed\": 7, \"save\": 1, \"score\": \"x\"}")
            .unwrap();
    let before = game.position();
    assert_eq!(game.play("slide 0 9 1"), Err(clearing::Error::Rejected));
    assert!(
        matches!(game.play("slide 0 x 1"), Err(clearing::Error::Unreadable(cause)) if cause.contains("\"x\" is not an integer"))
    );
    let mut copy = game.clone();
    copy.play(&game.legal_moves()[0]).unwrap();
    assert!(game.position() == before && copy.position() != before && copy.status() == Status::Playing);
}
