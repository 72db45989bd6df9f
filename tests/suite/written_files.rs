//! Files written by hand: what `sim` says of their mistakes, and what a player is told.

use clearing::internal::app::{Event, HostRequest, Launch};
use clearing::internal::games::{self, GAMES, levels};
use clearing::internal::platform::native::failure_text;
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::rules::{Rules, blocks::Blocks, gems::Gems, herd::Herd, hex::Hex, trio::Trio};
use serde_json::{Value, json};

use crate::command_line::sim;
use crate::support::{Player, opening};
use crate::{every_mode, input};

const GEMS_BOARD: &str = r#""board": ["a c b e", "c b c f", "b c d a", "b c d d"]"#;

fn answer(text: &str) -> Value {
    let (mut answers, _) = sim(text.as_bytes());
    assert_eq!(answers.len(), 1, "{text}: {answers:?}");
    answers.remove(0)
}

fn warnings(text: &str) -> Vec<String> {
    let checked = Record::parse(text.as_bytes()).and_then(games::check_file);
    checked.unwrap_or_else(|error| panic!("{text}: {error}")).warnings.iter().map(ToString::to_string).collect()
}

fn gems_with(keys: &str) -> String {
    format!(r#"{{"game": "gems", "mode": "levels", "position": {{{GEMS_BOARD}, "swaps": 1, {keys}}}}}"#)
}

/// The words of the alert that is open, between its title and its button, without the spaces where lines may break.
#[track_caller]
fn alert(player: &Player) -> String {
    let words = player.words();
    let title = words.iter().rposition(|words| ["Please note", "请注意"].contains(&words.as_str()));
    words[title.expect("an alert is open") + 1..words.len() - 1].concat().replace(' ', "")
}

#[track_caller]
fn says(player: &Player, words: &str) -> bool {
    alert(player).contains(&words.replace(' ', ""))
}

#[test]
fn a_slip_is_named_at_any_depth_with_what_was_meant() {
    let cases = [
        (r#"{"game": "herd", "Seed": 7}"#.into(), "Seed", "seed"),
        (r#"{"game": "herd", "seed": 1, "SEED": 7}"#.into(), "SEED", "seed"),
        (r#"{"game": "herd", "move": []}"#.into(), "move", "moves"),
        (r#"{"game": "herd", "postion": {}}"#.into(), "postion", "position"),
        (r#"{"game": "herd", "board": []}"#.into(), "board", "position.board"),
        (r#"{"game": "herd", "options": {"seed": 7}}"#.into(), "options.seed", "seed"),
        (r#"{"game": "blocks", "options": {"levle": 5}}"#.into(), "options.levle", "options.level"),
        (r#"{"game": "blocks", "position": {"queu": "T"}}"#.into(), "position.queu", "position.queue"),
        (gems_with(r#""goals": {"score": 9, "colours": {}}"#), "position.goals.colours", "position.goals.colors"),
        (gems_with(r#""goals": {"score": 9}, "stones": true"#), "position.stones", "position.goals.stones"),
    ];
    for (text, key, meant) in cases {
        assert_eq!(warnings(&text), [format!("the key {key:?} is ignored: did you mean {meant:?}?")]);
    }
    let no_goal = warnings(&gems_with(r#""goals": {"score": 9, "points": 5}"#));
    assert_eq!(no_goal, [r#"the key "position.goals.points" is ignored: there is no such goal"#]);
}

#[test]
fn every_key_of_every_level_is_known_and_is_named_if_misspelt() {
    for level in GAMES.iter().flat_map(|game| levels::of(game.name)) {
        let text = level.solution().to_json();
        assert_eq!(warnings(&text), [""; 0]);
        let written: Value = serde_json::from_str(&text).unwrap();
        let position = written["position"].as_object().unwrap();
        let goals = position.get("goals").and_then(Value::as_object);
        for key in position.keys().chain(goals.into_iter().flat_map(|goals| goals.keys())) {
            let misspelt = text.replace(&format!("\"{key}\":"), &format!("\"{key}x\":"));
            let said = match Record::parse(misspelt.as_bytes()).and_then(games::check_file) {
                Ok(checked) => checked.warnings.iter().map(ToString::to_string).collect(),
                Err(error) => error.to_string(),
            };
            assert!(said.contains(&format!("{key}x")), "{} {key}: {said}", level.id);
        }
    }
}

#[test]
fn other_keys_and_those_that_clearing_writes_are_no_slips() {
    assert_eq!(warnings(r#"{"game": "herd", "name": "Mine", "notes": "", "author": {"Seed": 1}, "date": 1}"#), [""; 0]);
    for (name, mode) in every_mode() {
        let mut record = answer(&json!({"game": name, "mode": mode.name}).to_string());
        record["game"] = name.into();
        record["score"] = 0.into();
        record["save"] = json!({"id": 1});
        assert_eq!(warnings(&record.to_string()), [""; 0]);
    }
}

#[test]
fn sim_lists_warnings_and_the_player_is_told_of_each() {
    assert_eq!(answer(r#"{"game": "herd"}"#)["warnings"], json!([]));
    let text = input("wrong-seed.json").replacen('{', r#"{"Assisted": true,"#, 1);
    let expected = [r#"the key "Assisted" is ignored: did you mean "assisted"?"#, "68 of 81 moves were rejected"];
    assert_eq!(answer(&text)["warnings"], json!(expected));

    let mut player = Player::new(opening(&text));
    assert!(says(&player, "“Assisted”") && says(&player, "“assisted”"));
    player.tap("ok");
    assert!(says(&player, "68 of its 81 moves were rejected"));
    player.tap("ok");
    assert_eq!(player.moves().len(), 13);

    let link = share::link(None, &Record::parse(text.as_bytes()).unwrap());
    let mut player = Player::new(Launch { language: Some(crate::chinese()), ..opening(link) });
    assert!(says(&player, "81 步中有 68 步"));
    player.tap("ok");
    assert!(player.button("try-to-beat").is_some());
}

#[test]
fn a_level_named_by_id_is_that_level() {
    let third = &levels::of("herd")[2];
    let expected = games::open(third.start()).unwrap().report();
    for text in [&input("level-by-id.json"), r#"{"game": "herd", "level": "double-drop"}"#] {
        assert_eq!(answer(text)["position"], expected);
        let player = Player::new(opening(text));
        assert!(player.position() == expected && player.sees("3 · Double drop"));
    }
    for mode in ["", r#""mode": "puzzle","#, r#""mode": "classic","#] {
        let answer = answer(&format!(r#"{{"game": "herd", {mode} "level": "nope"}}"#));
        assert!(answer["error"].as_str().unwrap().contains(r#"unknown level "nope""#));
    }
}

#[test]
fn version_1_plays_as_it_did_whatever_the_keys_of_version_2_hold() {
    let added = [Herd::ADDED_KEYS, Blocks::ADDED_KEYS, Gems::ADDED_KEYS, Trio::ADDED_KEYS, Hex::ADDED_KEYS];
    for (game, keys) in GAMES.iter().zip(added) {
        let level = levels::of(game.name).iter().find(|level| level.number == 1).unwrap();
        let plain: Value = serde_json::from_str(&level.solution().to_json()).unwrap();
        let mut strange = plain.clone();
        for key in keys.iter().filter(|key| game.name == "gems" || !key.starts_with("position.goals.")) {
            *key.split('.').fold(&mut strange, |value, name| &mut value[name]) = json!("anything");
        }
        let [expected, answered] = [plain, strange].map(|record| answer(&record.to_string()));
        assert!(answered["status"] == "won" && answered["position"] == expected["position"], "{answered}");
        assert!(answered["warnings"][0].as_str().unwrap().ends_with(r#"it needs "version": 2"#), "{answered}");
    }
}

#[test]
fn a_slip_that_takes_away_the_level_or_its_goal_is_refused_by_name() {
    let cases = [
        (input("level-postion.json"), "postion"),
        (input("level-colours.json"), "position.goals.colours"),
        (r#"{"game": "herd", "mode": "puzzle", "Position": {}}"#.into(), "Position"),
        (r#"{"game": "herd", "position": {"bord": ["O........"]}}"#.into(), "position.bord"),
        (r#"{"game": "trio", "position": {"tile": [[0, 0, 0, 1]]}}"#.into(), "position.tile"),
        (gems_with(r#""goal": {"score": 900}"#), "position.goal"),
        (gems_with(r#""goals": {"points": 900}"#), "position.goals.points"),
    ];
    for (text, key) in cases {
        assert!(answer(&text)["error"].as_str().unwrap().contains(&format!("unknown key {key:?}")), "{text}");
        let player = Player::new(opening(&text));
        assert!(says(&player, &format!("“{key}”")) && player.core.record().is_none(), "{text}");
    }
}

#[test]
fn a_link_or_a_save_with_such_a_slip_still_opens() {
    let text = input("level-colours.json");
    let link = share::game_code(&Record::parse(text.as_bytes()).unwrap());
    for stored in [link, text.replacen('{', r#"{"save": {"id": 1},"#, 1)] {
        assert!(says(&Player::new(opening(stored)), "“position.goals.colours” is unknown, and was ignored"));
    }
}

#[test]
fn valid_json_plays_wherever_its_lines_break() {
    assert_eq!(answer(&input("break-after-colon.json"))["status"], "playing");
    let tokens = r#"{ "game" : "herd" , "assisted" : true , "mode" : null , "notes" : [ { "a" : 1 } , { } , false ] ,
        "position" : { "board" : [ "O........" ] } , "seed" : 7 , "moves" : [ ] }"#;
    let tokens: Vec<_> = tokens.split_whitespace().collect();
    let broken_at = |place| format!("{}\n{}", tokens[..place].concat(), tokens[place..].concat());
    let records: Vec<_> =
        (0..tokens.len()).map(broken_at).chain([tokens.join("\n"), tokens.join("\r\n\r\n")]).collect();
    let (answers, succeeded) = sim(records.join("\n").as_bytes());
    assert!(succeeded && answers == vec![answer(&tokens.concat()); records.len()], "{answers:?}");
}

#[test]
fn a_record_that_is_cut_short_does_not_take_the_next_with_it() {
    let whole = r#"{"game":"herd","position":{"board":["O........"]},"seed":7,"moves":[]}"#;
    let lines: Vec<_> = (1..whole.len()).flat_map(|end| [&whole[..end], whole]).collect();
    let (answers, _) = sim(lines.join("\n").as_bytes());
    assert_eq!(answers.len(), lines.len());
    for (index, pair) in answers.chunks(2).enumerate() {
        assert!(pair[0]["error"].as_str().unwrap().starts_with(&format!("line {}: ", 2 * index + 1)));
        assert_eq!(pair[1]["status"], "playing");
    }
}

/// A file, what `sim` says of it, and what a player is told.
fn mistakes() -> Vec<(String, &'static str, &'static str)> {
    let herd = |keys: &str| format!(r#"{{"game": "herd", {keys}}}"#);
    vec![
        (input("missing-comma.json"), "a comma is missing at line 2", "comma is missing on line 2"),
        ("\n\n".to_owned() + &input("missing-comma.json"), "missing at line 4", "missing on line 4"),
        (input("seed-string.json"), r#""seed" has the string "7" where it needs a whole number"#, "“seed”"),
        (herd(r#""seed": -1"#), r#""seed" has -1 where"#, "“seed”"),
        (herd(r#""seed": {"a": 1}"#), r#""seed" has an object"#, "“seed”"),
        (herd(r#""seed": 9007199254740992"#), "is not a whole number", "seed “9007199254740992”"),
        (herd(r#""seed": 1, "seed": 2"#), r#""seed" is there twice"#, "“seed” twice"),
        (herd(r#""seed": 1,"#), "a comma too many", "mistake on line 1"),
        (herd("seed: 1"), "a key lacks its double quotation marks", "mistake on line 1"),
        (herd(r#""moves": [1]"#), r#""moves" has 1 where it needs a string"#, "“moves”"),
        (herd(r#""moves": ["wait 1", "ж"]"#), "unknown verb", "move 2, “ж”"),
        (herd(r#""position": []"#), r#""position" must be an object"#, "“position”"),
        (herd(r#""position": {}"#), r#""position.board" is missing"#, "lacks the key “position.board”"),
        (herd(r#""position": {"board": []}"#), "the board is empty", "position is not possible"),
        (herd(r#""mode": "puzzle", "options": {"level": "3"}"#), r#""options.level" has"#, "“options.level”"),
        (herd(r#""mode": "puzzle", "options": {"level": 61}"#), "the levels are 1 to 60", "no level “61”"),
        (herd(r#""mode": "99""#), "unknown mode", "mode “99”"),
        (herd(r#""version": 0"#), "no version 0", "damaged"),
        (gems_with(r#""goals": {"ice": 1}"#), r#""position.goals.ice" has 1 where it needs true or"#, "goals.ice”"),
        (r#"{"game": "99"}"#.into(), "unknown game", "no game called “99”"),
        (r#"{"seed": 7}"#.into(), r#"the key "game" is missing"#, "lacks the key “game”"),
        (r#"{"game": "herd""#.into(), "still open", "ends too soon"),
    ]
}

/// Whatever is in quotation marks is a name from the file, a key or a command.
#[track_caller]
fn assert_is_chinese(words: &str) {
    let unquoted: String = words.split(['“', '”']).step_by(2).collect();
    assert!(unquoted.contains('请') && !unquoted.contains(|letter: char| letter.is_ascii_alphabetic()), "{words}");
}

#[test]
fn a_mistake_is_named_without_the_parsers_words_and_in_the_players_language() {
    for (text, in_sim, in_english) in mistakes() {
        let error = answer(&text)["error"].as_str().unwrap().to_owned();
        assert!(error.contains(in_sim), "{text}: {error}");
        assert!(["u64", "EOF", "expected", "`"].iter().all(|raw| !error.contains(raw)), "{error}");

        let player = Player::new(opening(&text));
        assert!(says(&player, in_english), "{text}: {}", alert(&player));
        assert!(player.unanswered.iter().any(|asked| matches!(asked, HostRequest::Log(said) if said.contains(in_sim))));
        assert_is_chinese(&alert(&Player::new(Launch { language: Some(crate::chinese()), ..opening(&text) })));
    }
}

#[test]
fn the_systems_words_go_only_to_the_console() {
    let cause = || "Permission denied (os error 13)".to_owned();
    for event in [Event::Received(Err(cause())), Event::Copied(Err(cause())), Event::Exported(Err(cause()))] {
        let mut player = Player::new(Launch { language: Some(crate::chinese()), ..Launch::default() });
        player.send(event);
        player.wait(0.4);
        assert_is_chinese(&alert(&player));
        assert!(player.unanswered.contains(&HostRequest::Log(cause())));
    }
    assert_is_chinese(&failure_text(crate::chinese()).replace("Clearing", ""));
}

#[test]
fn a_wrong_address_is_explained_in_the_language_that_it_asks_for() {
    for (query, named) in [("game=herd&seed=x", "“x”"), ("game=chess", "“chess”"), ("game=herd&mode=fast", "“fast”")]
    {
        let query = format!("{query}&lang=zh");
        let parameter =
            |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(&format!("{name}="))).map(Into::into);
        let player = Player::new(Launch::of_address(parameter));
        assert_is_chinese(&alert(&player));
        assert!(says(&player, named) && player.core.record().is_none());
    }
}
