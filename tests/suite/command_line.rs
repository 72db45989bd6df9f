//! The program, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use clearing::internal::app::Event;
use clearing::internal::platform::host;
use clearing::internal::play::share;
use serde_json::{Value, json};

pub fn clearing(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clearing"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env("LANG", "en_GB").env_remove("LANGUAGE").env_remove("LC_ALL");
    command
}

/// What a command prints for this standard input, and whether it succeeded.
pub fn run(command: &str, input: &[u8]) -> (String, bool) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let output = clearing(command).stdin(file.reopen().unwrap()).output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.success())
}

pub fn sim(input: &[u8]) -> (Vec<Value>, bool) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let output = clearing("sim").arg(file.path()).output().unwrap();
    (lines(&output), output.status.success())
}

fn lines(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
pub fn assert_fails_saying(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && said.contains(words) && !said.contains("panicked"),
        "{said}"
    );
}

#[test]
fn every_bot_repeats_itself_and_its_records_play_to_the_score_that_it_gives() {
    for (name, mode) in crate::every_mode() {
        let run = || {
            clearing(&format!("bot {name} --mode {} --seed 5 --games 2 --max-moves 40", mode.name)).output().unwrap()
        };
        let (output, again) = (run(), run());
        let (records, (answers, succeeded)) = (lines(&output), sim(&output.stdout));
        assert!(succeeded && output.stdout == again.stdout && records.len() == 2 && records[1]["seed"] == 6);
        for (record, answer) in records.iter().zip(answers) {
            assert_eq!(
                (&answer["status"], &answer["position"]["score"], &answer["rejected"]),
                (&record["status"], &record["score"], &json!([]))
            );
        }
    }
}

#[test]
fn sim_names_each_bad_line_and_goes_on() {
    let cases: [(&[u8], &str); 12] = [
        (br#"{"game": "herd", "moves": ["#, "bad JSON"),
        (b"herd", "bad JSON"),
        (br#"["herd"]"#, "expected an object"),
        (b"{\"game\": \"\xff\"}", "bad JSON"),
        (br#"{"game": "chess"}"#, "unknown game \"chess\""),
        (br#"{"game": "herd", "mode": "fast"}"#, "unknown mode \"fast\""),
        (br#"{"game": "herd", "seed": 9007199254740992}"#, "seed"),
        (br#"{"game": "herd", "version": 3}"#, "newer"),
        (br#"{"game": "herd", "moves": ["jump"]}"#, "unknown verb \"jump\""),
        (br#"{"game": "herd", "moves": ["slide 1 2"]}"#, "missing"),
        (br#"{"game": "herd", "moves": ["skill bear now"]}"#, "\"now\" is one word too many"),
        (br#"{"game": "herd", "moves": ["wait 3600001"]}"#, "0 to 3600000"),
    ];
    let input: Vec<_> = cases.iter().map(|(line, _)| *line).chain([&br#"{"game": "herd"}"#[..]]).collect();
    let (answers, succeeded) = sim(&input.join(&b'\n'));
    assert!(!succeeded && answers.len() == 13 && answers[12]["status"] == "playing");
    for (index, (_, cause)) in cases.iter().enumerate() {
        let error = answers[index]["error"].as_str().unwrap();
        assert!(error.starts_with(&format!("line {}: ", index + 1)) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = crate::played("herd", "classic", 1, 9).to_json();
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&clean).unwrap()).unwrap();
    let windows = format!("\u{feff}\r\n{}\r\n\r\n", pretty.replace('\n', "\r\n"));
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let expected = sim(clean.as_bytes());
    for bytes in [pretty.into_bytes(), windows.into_bytes(), little, big] {
        assert_eq!(sim(&bytes), expected);
        let (mut player, file) =
            (crate::support::Player::new(Default::default()), tempfile::NamedTempFile::new().unwrap());
        std::fs::write(&file, bytes).unwrap();
        player.send(Event::Received(host::files::read(file.path())));
        assert_eq!(player.position(), expected.0[0]["position"]);
    }
}

#[test]
fn sim_answers_each_line_before_the_next_comes() {
    let mut child = clearing("sim").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (line, answer) in [(r#"{"game": "herd"}"#, "playing"), (r#"{"game": "her"#, "error")] {
        writeln!(input, "{line}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(answer));
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn mistakes_are_named() {
    assert_fails_saying(&mut clearing("chess"), "possible values: herd");
    assert_fails_saying(&mut clearing("herd --mode fast"), "herd has classic, zen");
    assert_fails_saying(&mut clearing("--open no-such-file.json"), "no-such-file.json");
    assert_fails_saying(&mut clearing("--open https://example.org/#clearing-game.eJw"), "cut short");
    assert_fails_saying(&mut clearing("render --size 0x9 -o x.png"), "390x844");
    assert_fails_saying(&mut clearing("bot herd --seed 9007199254740991 --games 2"), "last seed");
}

#[test]
fn wrong_arguments_exit_with_2_and_other_failures_with_1() {
    let wrong = [
        "herd --mode nope",
        "herd --mode daily --seed 1",
        "bot hex --mode nope",
        "bot hex --seed 9007199254740991 --games 2",
        "render herd --mode nope -o x.png",
        "perft X",
        "perft IIIIIIIIIII",
    ];
    for arguments in wrong {
        assert_eq!(clearing(arguments).output().unwrap().status.code(), Some(2), "{arguments}");
    }
    for arguments in ["sim no-such-file.json", "link no-such-file.json", "--open no-such-file.json", "link"] {
        assert_eq!(clearing(arguments).output().unwrap().status.code(), Some(1), "{arguments}");
    }
}

#[test]
fn a_reader_that_has_gone_causes_no_panic() {
    let closed = || std::io::pipe().unwrap().1;
    for (arguments, code) in [("bot hex", 0), ("bot hex --mode nope", 2), ("sim no-such-file.json", 1)] {
        for output in [Stdio::null(), closed().into()] {
            let status = clearing(arguments).stdout(output).stderr(closed()).status().unwrap();
            assert_eq!(status.code(), Some(code), "{arguments}");
        }
    }
}

#[test]
fn link_prints_a_link_for_each_record_and_shortens_a_link() {
    let link = |input: String| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, input).unwrap();
        let output = clearing("link").stdin(file.reopen().unwrap()).output().unwrap();
        assert_eq!(clearing("link").arg(file.path()).output().unwrap(), output);
        let [printed, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (printed, said, output.status.success())
    };
    let game = crate::played("trio", "classic", 1, 50);
    let (printed, said, succeeded) = link(format!("{}\n{{}}\n{}", game.to_json(), crate::input("wrong-seed.json")));
    let records: Vec<_> = printed.lines().map(|line| share::read_game_code(line).unwrap()).collect();
    assert!(records.len() == 2 && records[0].moves == game.moves && records[1].moves.len() == 13);
    assert!(!succeeded && said.contains("line 2: ") && said.contains("68 of 81"), "{said}");

    let (printed, _, succeeded) = link(crate::input("link-marathon.txt"));
    assert!(succeeded && printed.len() < 2000 && share::read_game_code(&printed).is_ok());
}

#[test]
fn render_draws_the_settled_screen_at_the_size_asked() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |arguments: &str| {
        let path = folder.path().join("screen.png");
        assert!(clearing(&format!("render {arguments} --size 390x844 -o")).arg(&path).status().unwrap().success());
        let mut reader = png::Decoder::new(BufReader::new(std::fs::File::open(path).unwrap())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(reader.next_frame(&mut pixels).map(|frame| (frame.width, frame.height)).unwrap(), (390, 844));
        pixels
    };
    let (first, again, other) = (draw("herd --seed 7"), draw("herd --seed 7"), draw("herd --seed 8"));
    assert!(first == again && first != other);
    // The top of the sky is the colour that the art gives, so nothing has been through an sRGB conversion.
    assert!(first[4 * 195..].iter().zip([0xf0, 0x90, 0x6b, 0xff]).all(|(found, wanted)| found.abs_diff(wanted) <= 1));
}
