//! `clearing bot --opponent`: our own `tbp` as a good guest, and shell scripts as bad ones.

use std::process::Command;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_clearing");

/// The exit status, the record and what went to standard error.
fn play(arguments: &[&str]) -> (i32, Value, String) {
    let output = Command::new(PROGRAM).args(["bot", "blocks"]).args(arguments).output().unwrap();
    let record = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), record, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_guest_that_keeps_the_protocol_moves_as_often_as_the_bot() {
    let (status, record, log) =
        play(&["--mode", "versus", "--max-moves", "12", "--opponent", &format!("'{PROGRAM}' tbp")]);
    let moves = record["moves"].as_array().unwrap();
    assert_eq!(moves.iter().filter(|text| text.as_str().unwrap().starts_with("opponent")).count(), 12);
    assert!(status == 0 && record["status"] == "playing" && !log.contains("forfeits"), "{log}");
}

#[cfg(unix)]
#[test]
fn a_guest_that_hangs_exits_or_cheats_forfeits_with_the_cause() {
    let greeting = r#"echo '{"type": "info"}'; echo '{"type": "ready"}'"#;
    let in_the_air = r#"{"location": {"type": "T", "orientation": "north", "x": 4, "y": 9}, "spin": "none"}"#;
    let folder = tempfile::tempdir().unwrap();
    for (script, timeout, cause) in [
        ("exit".to_owned(), "60000", "exited before it sent its info"),
        ("exec sleep 100".into(), "50", "sent no info within 50 ms"),
        (r#"exec yes '{"type": "chatter"}'"#.into(), "50", "sent no info within 50 ms"),
        ("echo hello".into(), "60000", "which is no message"),
        (greeting.into(), "60000", "exited before it sent its suggestion"),
        (format!(r#"{greeting}; echo '{{"type": "suggestion", "moves": [{in_the_air}]}}'"#), "60000", "is illegal"),
        (format!(r#"{greeting}; echo '{{"type": "suggestion", "moves": [7]}}'"#), "60000", "which is no move"),
    ] {
        let path = folder.path().join("guest");
        std::fs::write(&path, &script).unwrap();
        let (status, record, log) =
            play(&["--mode", "versus", "--timeout", timeout, "--opponent", &format!("sh {path:?}")]);
        assert!(status == 0 && log.contains("the opponent forfeits") && log.contains(cause), "{script}: {log}");
        assert_eq!([&record["status"], record["moves"].as_array().unwrap().last().unwrap()], ["won", "forfeit"]);
    }
}

#[test]
fn an_opponent_that_cannot_be_met_is_a_mistake_in_the_arguments() {
    for (arguments, cause) in [
        (["--mode", "versus", "--opponent", "no-such-program"], "cannot be started"),
        (["--mode", "versus", "--opponent", "'open"], "quotation"),
        (["--mode", "sprint", "--animal", "owl"], "only Blocks' mode versus"),
    ] {
        let (status, _, log) = play(&arguments);
        assert!(status == 2 && log.contains(cause), "{log}");
    }
}
