//! Mutated records, links and profiles, opened as a player would open them. `FUZZ_SECONDS` runs each for that long.

use std::time::{Duration, Instant};

use clearing::internal::app::{Event, Launch};
use clearing::internal::games::{GAMES, levels};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::rules::random::Random;
use serde_json::{Value, json};

use crate::support::Player;
use crate::support::memory::Memory;
use crate::{effort, every_mode, played};

const QUICK_CASES: u64 = 250;
const NUMBERS: [i128; 16] = [
    0,
    1,
    2,
    3,
    7,
    12,
    -1,
    127,
    255,
    1000,
    1_000_000_000,
    (1 << 31) - 1,
    (1 << 32) - 1,
    (1 << 53) - 1,
    (1 << 63) - 1,
    -(1 << 63),
];

fn pick<'a, T>(items: &'a [T], random: &mut Random) -> &'a T {
    &items[random.below(items.len() as u32) as usize]
}

fn mutate_text(text: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let (at, other) = (
        random.below(letters.len() as u32 + 1) as usize,
        *pick(&letters.iter().copied().chain("#.*+| é0".chars()).collect::<Vec<_>>(), random),
    );
    match random.below(5) {
        0 => letters.insert(at, other),
        1 => letters.truncate(at),
        2 => _ = letters.splice(at..(at + 1).min(letters.len()), pick(&NUMBERS, random).to_string().chars()),
        _ => _ = letters.splice(at..(at + 1).min(letters.len()), [other]),
    }
    letters.into_iter().collect()
}

/// Changes one value somewhere inside, so that most of the shape survives to reach the code behind the parser.
fn mutate(value: &mut Value, random: &mut Random) {
    const KEYS: &str =
        "score level lines round meter freeze granted moves swaps colors lifts shuffles spin seed mode queue";
    let number = |random: &mut Random| json!(*pick(&NUMBERS, random) as i64);
    match (random.below(12), &mut *value) {
        (0, Value::Object(map)) => {
            _ = map.insert((*pick(&KEYS.split(' ').collect::<Vec<_>>(), random)).into(), number(random))
        }
        (0, Value::Array(list)) if !list.is_empty() => list.push(pick(list, random).clone()),
        (1, Value::Array(list)) => list.truncate(random.below(list.len() as u32 + 1) as usize),
        (_, Value::Object(map)) if !map.is_empty() => {
            let key = if map.contains_key("position") && random.below(2) == 0 {
                "position".into()
            } else {
                pick(&map.keys().cloned().collect::<Vec<_>>(), random).clone()
            };
            mutate(&mut map[&key], random);
        }
        (_, Value::Array(list)) if !list.is_empty() => {
            let index = random.below(list.len() as u32) as usize;
            mutate(&mut list[index], random);
        }
        (0, _) => {
            *value = pick(
                &[json!(null), json!([]), json!({}), json!(""), json!(0.5), json!("puzzle"), json!("levels")],
                random,
            )
            .clone()
        }
        (_, Value::String(text)) => *text = mutate_text(text, random),
        _ => *value = number(random),
    }
}

fn records() -> Vec<Value> {
    let cases = GAMES.iter().map(|game| {
        std::fs::read_to_string(format!("{}/tests/cases/{}.jsonl", env!("CARGO_MANIFEST_DIR"), game.name)).unwrap()
    });
    let cases: Vec<Record> = cases
        .flat_map(|text| text.lines().map(|line| Record::parse(line.as_bytes()).unwrap()).collect::<Vec<_>>())
        .collect();
    let levels =
        GAMES.iter().flat_map(|game| levels::of(game.name)).map(|level| Record { level: None, ..level.solution() });
    let all = cases.into_iter().chain(levels).chain(every_mode().map(|(name, mode)| played(name, mode.name, 1, 12)));
    all.map(|record| serde_json::to_value(record).unwrap()).collect()
}

/// `open` is given a mutant, and returns whether the game accepted it.
fn fuzz(corpus: &[Value], open: impl Fn(&Value, &mut Random) -> bool + std::panic::RefUnwindSafe) {
    let (until, mut cases, mut accepted) = (Instant::now() + Duration::from_secs(effort("FUZZ_SECONDS", 0)), 0, 0);
    let (mut failed, mut slowest) = (Vec::new(), (Duration::ZERO, String::new()));
    while failed.len() < 8 && (cases < QUICK_CASES || Instant::now() < until) {
        let mut random = Random::new(cases);
        let mut mutant = pick(corpus, &mut random).clone();
        (0..=random.below(3)).for_each(|_| mutate(&mut mutant, &mut random));
        let began = Instant::now();
        match std::panic::catch_unwind(|| open(&mutant, &mut random.clone())) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => failed.push(format!("case {cases}: {:.600}", mutant.to_string())),
        }
        slowest = slowest.max((began.elapsed(), format!("{:.300}", mutant.to_string())));
        cases += 1;
    }
    println!("{cases} cases, {accepted} accepted; the slowest was {slowest:?}");
    assert!(failed.is_empty() && accepted > cases / 20, "{}", failed.join("\n"));
}

/// Presses whichever of these buttons are on show, in order. Returns false if the game refused what it was given.
fn explore(disk: &Memory, text: Option<String>, labels: &[&str]) -> bool {
    let mut player = Player::on(disk, Launch::default());
    player.frame = Duration::from_millis(100);
    text.into_iter().for_each(|text| player.send(Event::Received(Ok(text.into_bytes()))));
    player.wait(0.2);
    let accepted = !player.sees("could not be");
    for label in labels {
        if player.button(label).is_some() {
            player.tap(label);
        }
    }
    accepted
}

fn damaged(text: String, random: &mut Random) -> Option<String> {
    Some(if random.below(5) == 0 { mutate_text(&text, random) } else { text })
}

#[test]
fn mutated_records_are_played_or_refused() {
    fuzz(&records(), |mutant, random| {
        explore(&Memory::default(), damaged(mutant.to_string(), random), &["Undo", "Hint", "Shuffle", "Review"])
    });
}

#[test]
fn mutated_links_are_offered_or_refused() {
    fuzz(&records(), |mutant, random| {
        let record = Record::parse(mutant.to_string().as_bytes());
        let link = record.map_or_else(
            |_| share::profile_code(&mutant.to_string()),
            |record| share::link(Some("https://example.org/"), &record),
        );
        explore(&Memory::default(), damaged(link, random), &["Watch", "Step forward", "Back", "Try to beat it", "Play"])
    });
}

#[test]
fn mutated_profiles_saves_and_settings_are_loaded_or_set_aside() {
    let names = ["exported-profile.json", "data/profile.json", "data/settings.json", "data/games/herd-classic.json"];
    let read = |name| std::fs::read(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut corpus = names.map(|name| serde_json::from_slice::<Value>(&read(name)).unwrap());
    corpus[0]["history"][0]["daily"] = "2026-12-24".into();
    corpus[1]["history"][0]["attempt"] = json!({"level": "make-room", "stars": 2});
    corpus[2]["sandbox"] = json!({"board": ["Zz......."], "granted": 1});
    corpus[2]["tuning"] = json!({"delay": 100, "interval": 0, "soft_drop": 10, "keys": {"left": "KeyJ"}});
    fuzz(&corpus, |mutant, random| {
        let (disk, text) = (Memory::default(), damaged(mutant.to_string(), random));
        let stored = [("game", "games/herd-classic.json"), ("language", "settings.json"), ("history", "profile.json")];
        let stored = stored.into_iter().find(|(key, _)| mutant.get(key).is_some() && mutant.get("saves").is_none());
        stored.into_iter().for_each(|(_, name)| disk.put(name, text.clone().unwrap()));
        let tour = [
            "records",
            "list-recent",
            "record/0",
            "back",
            "close",
            "game/herd",
            "skip",
            "mode/free",
            "play",
            "close",
            "continue",
            "redo",
        ];
        explore(&disk, text.filter(|_| stored.is_none()), &tour)
    });
}
