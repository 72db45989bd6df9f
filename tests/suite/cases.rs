//! The worked cases of each game's rules.

use clearing::internal::games::{self, GAMES};
use clearing::internal::play::record::Record;
use serde_json::{Value, json};

#[test]
fn every_game_plays_its_worked_cases() {
    for game in GAMES {
        let cases =
            std::fs::read_to_string(format!("{}/tests/cases/{}.jsonl", env!("CARGO_MANIFEST_DIR"), game.name)).unwrap();
        assert!(cases.lines().count() > 20);
        for line in cases.lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let (name, expected) = (&case["name"], &case["expect"]);
            let (session, rejected) =
                Record::parse(line.as_bytes()).and_then(games::play).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(
                (&json!(session.status()), &json!(rejected)),
                (&expected["status"], &expected["rejected"]),
                "{name}"
            );
            for (key, value) in expected["position"].as_object().unwrap() {
                assert_eq!(&session.report()[key], value, "{name}: {key}");
            }
        }
    }
}
