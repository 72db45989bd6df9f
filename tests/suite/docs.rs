//! The examples in the docs, read from the docs themselves. The one in Rust is a doctest, by way of `src/lib.rs`.

use std::fs;
use std::path::Path;
use std::process::Command;

use clearing::internal::games::{self, GameDefinition};
use clearing::internal::play::lines::records;
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use serde_json::{Value, json};

use crate::command_line::{clearing, sim};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

fn pages() -> Vec<String> {
    let folders = ["docs", "docs/games"].map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let paths = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.is_file()).map(|path| fs::read_to_string(path).unwrap());
    texts.chain([page("README.md")]).collect()
}

/// The fenced blocks of every page that are marked with `language`.
fn blocks(language: &str) -> Vec<String> {
    let in_page = |page: &String| -> Vec<String> {
        let fenced = page.split("```").skip(1).step_by(2);
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).map(Into::into).collect()
    };
    pages().iter().flat_map(in_page).collect()
}

/// What stands between single backticks.
fn spans(page: &str) -> Vec<String> {
    let prose = page.split("```").step_by(2);
    prose.flat_map(|text| text.split('`').skip(1).step_by(2)).map(|span| span.replace('\n', " ")).collect()
}

fn help(command: &str) -> String {
    String::from_utf8(clearing(&format!("{command} --help")).output().unwrap().stdout).unwrap()
}

#[test]
fn every_record_plays_with_no_warning_and_a_levels_line_wins_it() {
    let mut count = 0;
    for block in blocks("json").iter().filter(|block| block.contains("\"game\"")) {
        let (answers, succeeded) = sim(block.as_bytes());
        assert!(succeeded, "{block}: {answers:?}");
        for (read, answer) in records(block.as_bytes()).zip(answers) {
            let record = read.unwrap().1.unwrap();
            assert_eq!(answer["warnings"], json!([]), "{block}");
            assert!(record.level.is_none() || record.moves.is_empty() || answer["status"] == "won", "{block}");
            count += 1;
        }
    }
    assert!(count >= 4);
}

#[test]
fn all_other_json_is_valid_and_an_answer_has_the_keys_that_sim_gives() {
    let (answers, _) = sim(br#"{"game": "herd"}"#);
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let others = blocks("json").into_iter().filter(|block| !block.contains("\"game\""));
    let values: Vec<Value> = others.map(|block| serde_json::from_str(&block).unwrap()).collect();
    let shown: Vec<_> = values.iter().filter(|value| value.get("status").is_some()).map(keys).collect();
    assert_eq!(shown, [keys(&answers[0])]);
}

#[test]
fn every_goal_of_gems_is_read_as_one() {
    let goals: Vec<_> = spans(&page("docs/games/gems.md")).into_iter().filter(|span| span.starts_with('"')).collect();
    assert_eq!(goals.len(), 8);
    for goal in goals {
        let board = r#"["a c b e", "c b c f", "b c d a", "b c d d"]"#;
        let text =
            format!(r#"{{"version": 2, "game": "gems", "position": {{"board": {board}, "goals": {{{goal}}}}}}}"#);
        assert_eq!(sim(text.as_bytes()).0[0]["warnings"], json!([]), "{goal}");
    }
}

#[test]
fn every_mode_in_a_games_table_is_one() {
    for game in games::GAMES {
        let page = page(&format!("docs/games/{}.md", game.name));
        let rows = page.lines().skip_while(|line| !line.starts_with("| Mode")).skip(2);
        let listed: Vec<_> = rows.map_while(|row| row.split('`').nth(1)).collect();
        assert_eq!(listed, GameDefinition::modes(game).map(|mode| mode.name).collect::<Vec<_>>());
    }
}

#[test]
fn every_code_holds_the_first_record_of_its_page() {
    let page = page("docs/records.md");
    let first = page.lines().find_map(|line| Record::parse(line.as_bytes()).ok()).unwrap();
    let codes: Vec<_> = page.lines().filter(|line| line.starts_with("clearing-game.")).collect();
    assert_eq!(codes.len(), 2);
    for code in codes {
        assert_eq!(share::read_game_code(code).unwrap().to_json(), first.to_json());
    }
}

#[test]
fn the_usage_has_the_programs_own_commands_and_flags() {
    let usage = blocks("").into_iter().find(|block| block.starts_with("clearing [GAME]")).unwrap();
    let flags = |text: &str| -> Vec<String> {
        let words = text.split([' ', '[', ']', '\n', ',']).filter(|word| word.starts_with("--"));
        words.filter(|flag| !["--help", "--version", "--output"].contains(flag)).map(Into::into).collect()
    };
    for line in usage.lines() {
        let command = line.split(' ').nth(1).filter(|word| !word.starts_with('[')).unwrap_or_default();
        let help = help(command);
        assert!(help.contains(&format!("Usage: clearing {command}")), "{line}");
        assert!(flags(line).iter().all(|flag| flags(&help).contains(flag)), "{line}");
        assert!(flags(&help).iter().all(|flag| flags(line).contains(flag)), "{line}");
    }
}

/// Runs a line as a shell would, with the program on its path and no display.
#[cfg(unix)]
fn shell(line: &str, folder: &Path) -> std::process::Output {
    let programs = Path::new(env!("CARGO_BIN_EXE_clearing")).parent().unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", line]).current_dir(folder).env("CLEARING_DATA_DIR", folder);
    shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    shell.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn every_command_runs_or_lacks_only_a_display() {
    let folder = tempfile::tempdir().unwrap();
    let record = crate::played("herd", "classic", 1, 5);
    for name in ["FILE", "game.json"] {
        fs::write(folder.path().join(name), record.to_json()).unwrap();
    }
    let help = help("");
    let examples =
        help.lines().skip_while(|line| *line != "Examples:").filter_map(|line| line.trim().split("  ").next());
    let mut lines: Vec<String> = examples.map(Into::into).collect();
    lines.extend(pages().iter().flat_map(|page| spans(page)));
    lines.extend(blocks("sh").iter().flat_map(|block| block.lines()).map(String::from));
    // A command's name by itself is no example.
    lines.retain(|line| {
        line.starts_with("clearing ") && !["clearing bot", "clearing link", "clearing render"].contains(&line.as_str())
    });
    assert!(lines.len() >= 10);
    for mut line in lines {
        // At their full size the benchmarks take minutes.
        line = line.replace("--mode M --games 1000", "--mode peak --games 2");
        if line.starts_with("clearing perft ") {
            line.truncate("clearing perft IOL".len());
        }
        let output = shell(&line.replace("LINK", &share::link(None, &record)), folder.path());
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || said.contains("there is no display"), "{line}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn the_bot_in_python_plays_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let [program] = &blocks("python")[..] else { panic!("another example in Python needs a test") };
    fs::write(folder.path().join("bot.py"), program).unwrap();
    let output = shell("python3 bot.py", folder.path());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().parse::<u64>().unwrap();
}
