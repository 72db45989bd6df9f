//! Short links: that they fit in a message, that they are the game, and that they survive the journey.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use clearing::Status;
use clearing::internal::games::{self, GAMES, levels};
use clearing::internal::play::record::{ReadError, Record};
use clearing::internal::play::session::{AnySession, Session};
use clearing::internal::play::share::{self, Shared};
use clearing::internal::rules::blocks::{Blocks, Event};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::Trio;
use clearing::internal::rules::{Events, Rules, Step};
use serde_json::{Value, json};

use crate::human_blocks::{self, HESITANT, QUICK, STEADY};
use crate::support::{Player, opening};
use crate::{effort, every_mode, input, played};

fn record(json: Value) -> Record {
    Record::parse(json.to_string().as_bytes()).unwrap()
}

/// Each piece's cells as it locked, with the score and the time then.
fn locks(record: &Record) -> Vec<([[i8; 2]; 4], u64, u64)> {
    let (start, _) = Session::<Blocks>::open(Record { moves: Vec::new(), ..record.clone() }).unwrap();
    let mut game = start.rules().clone();
    let mut locks = Vec::new();
    for written in &record.moves {
        // One wait can span several locks.
        let steps = match Step::parse::<Blocks>(written).unwrap() {
            Step::Wait(milliseconds) => vec![Step::Wait(1); milliseconds as usize],
            step => vec![step],
        };
        for step in steps {
            let mut events = Vec::new();
            _ = game.step(&step, &mut Events::collected_in(&mut events));
            for event in events {
                if let Event::Locked(lock) = event {
                    locks.push((lock.piece.canonical().cells(), game.score(), game.elapsed_ms));
                }
            }
        }
    }
    locks
}

/// Checks the link of a game against the game, and returns what the link holds.
#[track_caller]
fn assert_fits(record: &Record) -> Record {
    let link = share::link(Some(&"s".repeat(100)), record);
    let ours = games::open(record.clone()).unwrap();
    let name = format!("{} {} {:?} seed {}", record.game, ours.mode().name, record.level, record.seed);
    assert!(link.len() <= 2000, "{name}: {} characters for {} turns", link.len(), ours.turn());

    let read = share::read_game_code(&link).unwrap();
    let (theirs, rejected) = games::play(read.clone()).unwrap();
    assert!(rejected.is_empty(), "{name}");
    assert_eq!((theirs.status(), theirs.rank()), (ours.status(), ours.rank()), "{name}");
    assert_eq!(theirs.report(), ours.report(), "{name}");
    assert_eq!((read.assisted, levels::find(&read)), (record.assisted, levels::find(record)), "{name}");
    if record.game == "blocks" {
        let untimed = |record| locks(record).into_iter().map(|(cells, score, _)| (cells, score)).collect::<Vec<_>>();
        assert_eq!(untimed(&read), untimed(record), "{name}");
    } else {
        assert_eq!(read.moves, record.moves, "{name}");
    }
    read
}

/// Plays on to 500 turns, with a wait before each move. Any legal move may be chosen, which is the hardest to pack.
fn at_random(start: Record, longest_wait: u32) -> Record {
    let mut random = Random::new(5);
    let mut session = games::open(start).unwrap();
    while session.status() == Status::Playing && session.turn() < 500 {
        session.play_written(&format!("wait {}", random.below(longest_wait))).unwrap().unwrap();
        let legal = session.legal_moves();
        if !legal.is_empty() {
            session.play_written(&legal[random.below(legal.len() as u32) as usize]).unwrap().unwrap();
        }
    }
    session.record()
}

#[test]
fn five_hundred_turns_of_every_mode_fit_in_a_message() {
    for (name, mode) in every_mode() {
        assert_fits(&Record { assisted: true, ..played(name, mode.name, 999_999_999, 500) });
        assert_fits(&at_random(Record::dealt(name, Some(mode.name), (1 << 53) - 1), 350));
    }
}

#[test]
fn blocks_as_people_play_it_fits() {
    let modes = [("marathon", 1), ("marathon", 15), ("plain", 1), ("plain", 9), ("zen", 1), ("ultra", 1), ("dig", 1)];
    let mut longest = 0;
    for seed in 0..effort("LINK_SEEDS", 1) {
        for (mode, level) in modes {
            for habits in [QUICK, STEADY, HESITANT] {
                let start = record(json!({"game": "blocks", "mode": mode, "seed": seed, "options": {"level": level}}));
                let game = human_blocks::play(start, habits, 500);
                longest = longest.max(locks(&assert_fits(&game)).len());
            }
        }
    }
    assert_eq!(longest, 500);
}

#[test]
fn an_experts_spins_and_tucks_fit() {
    for line in input("blocks-expert.jsonl").lines() {
        let mut session = games::open(Record::parse(line.as_bytes()).unwrap()).unwrap();
        session.seek(500);
        assert_fits(&session.record());
    }
}

#[test]
fn an_old_marathon_link_is_shared_again_with_each_piece_near_its_time() {
    let old = share::read_game_code(&input("link-marathon.txt")).unwrap();
    let new = assert_fits(&old);
    let drift = locks(&old).into_iter().zip(locks(&new)).map(|((.., old), (.., new))| old.abs_diff(new));
    assert!((1..500).contains(&drift.max().unwrap()));

    let mut player = Player::new(opening(input("link-marathon.txt")));
    let invitation = player.words();
    player.tap_each(["watch", "share", "share-link"]);
    assert!(player.clipboard.len() < 1900);
    assert_eq!(Player::new(opening(&player.clipboard)).words(), invitation);
}

#[test]
fn a_game_of_blocks_that_fits_as_it_is_keeps_every_key() {
    let game = human_blocks::play(Record::dealt("blocks", Some("marathon"), 1), STEADY, 40);
    assert_eq!(assert_fits(&game).moves, game.moves);
}

#[test]
fn every_level_fits_with_its_position() {
    for level in GAMES.iter().flat_map(|game| levels::of(game.name)) {
        assert_fits(&level.solution());
    }
}

#[test]
fn a_written_heap_of_five_hundred_tiles_fits_with_a_shuffle() {
    let mut random = Random::new(1);
    let mut kinds: Vec<_> = (0..498).map(|tile| tile / 3 % 20).collect();
    random.shuffle(&mut kinds);
    let tile = |(index, kind)| json!([index % 8 * 2 + index / 64 % 2, index / 8 % 8 * 2, index / 64, kind]);
    let tiles: Value = kinds.into_iter().enumerate().map(tile).collect();
    let start = record(json!({"game": "trio", "position": {"tiles": tiles, "shuffles": 1}}));
    let (mut session, _) = Session::<Trio>::open(start).unwrap();
    let shuffle = session.rules().offered_shuffle().unwrap();
    session.step(Step::Move(shuffle), &mut Events::ignored()).unwrap();
    for id in session.rules().line.clone().iter() {
        session.step(Step::Move(session.rules().taking(*id)), &mut Events::ignored()).unwrap();
    }
    assert_eq!(assert_fits(&session.record()).moves.len(), 499);
}

#[test]
fn a_record_that_has_no_short_form_keeps_its_exact_one() {
    for (game, written) in
        [("trio", "take 99 0 0"), ("blocks", "jump"), ("herd", "slide +1 0 2"), ("gems", "push 1 1 1")]
    {
        let odd = record(json!({"game": game, "moves": vec![written; 40]}));
        assert_eq!(share::link(None, &odd), share::game_code(&odd));
    }
}

/// Breaks text into lines, with `between` at each break.
fn wrapped(text: &str, between: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(31).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(between)
}

#[test]
fn a_link_opens_however_a_chat_or_mail_program_has_treated_it() {
    let game = played("herd", "zen", 7, 200);
    for code in [share::game_code(&game), share::shortest_game_code(&game)] {
        assert!(code.contains('_') && code.matches('-').count() > 1);
        let link = format!("https://example.org/#{code}");
        let escaped = |escape: fn(u8) -> String| -> String {
            link.bytes()
                .map(|byte| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { escape(byte) })
                .collect()
        };
        let breaks = [
            "\r\n",
            "\n> ",
            "\n> > ",
            "\n| ",
            "=\r\n",
            "<br>\n&gt; ",
            "<wbr>",
            "\u{200b}",
            "\u{ad}",
            "\\n",
            "%0D%0A",
            "%20",
        ];
        let others = [
            escaped(|byte| format!("\\{}", char::from(byte))),
            escaped(|byte| format!("%{byte:02X}")),
            escaped(|byte| format!("%25{byte:02x}")),
            escaped(|byte| format!("={byte:02X}")),
            escaped(|byte| format!("&#{byte};")),
            escaped(|byte| format!("&amp;#x{byte:x};")),
            escaped(|byte| format!("\\u{byte:04x}")),
            link.replace('-', "\u{2011}"),
            format!("“{link}”，快来试试 and see"),
            format!("[{}…]({link})", &link[..50]),
            format!("[{}...]({link})", &link[..90]),
            format!("<a href=\"{link}\">{}</a>", &link[..70]),
        ];
        for text in breaks.map(|between| wrapped(&link, between)).into_iter().chain(others) {
            assert!(share::has_code(&text), "{text}");
            assert!(
                matches!(Shared::read(text.as_bytes()), Ok(Shared::Link(read)) if read.moves == game.moves),
                "{text}"
            );
        }
    }
    for name in ["link-quoted.txt", "link-short-then-full.txt"] {
        let mut player = Player::new(opening(input(name)));
        player.tap("play");
        assert_eq!((player.record().game.as_str(), player.record().seed), ("herd", 7));
    }
}

#[test]
fn a_short_code_that_is_cut_or_mistyped_anywhere_is_refused() {
    let code = share::shortest_game_code(&played("hex", "zen", 7, 60));
    // The last digit may hold only padding.
    for place in "clearing-game.".len()..code.len() - 2 {
        let other = if &code[place..=place] == "x" { "y" } else { "x" };
        for text in [code[..place].to_owned(), [&code[..place], other, &code[place + 1..]].concat()] {
            assert!(matches!(share::read_game_code(&text), Err(ReadError::Damaged)), "{text}");
        }
    }
}

#[test]
fn a_release_from_before_short_codes_takes_one_for_a_newer_record() {
    let code = share::shortest_game_code(&played("hex", "zen", 7, 60));
    let [_, first_part, _] = code.split('.').collect::<Vec<_>>()[..] else { panic!("{code} is not short") };
    let packed = URL_SAFE_NO_PAD.decode(first_part).unwrap();
    let json = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
    assert_eq!(json, br#"{"version":2}"#);
}

#[test]
fn a_mutated_short_code_with_a_true_checksum_never_panics() {
    let mut random = Random::new(3);
    let marathon = share::read_game_code(&input("link-marathon.txt")).unwrap();
    for game in [marathon, played("gems", "timed", 1, 30), levels::of("trio")[5].solution()] {
        let code = share::shortest_game_code(&game);
        let (prefix, digits) = code.rsplit_once('.').unwrap();
        for _ in 0..effort("LINK_MUTANTS", 60) {
            let mut bytes = URL_SAFE_NO_PAD.decode(digits).unwrap();
            let place = 6 + random.below(bytes.len() as u32 - 6) as usize;
            bytes[place] = random.below(256) as u8;
            let checksum = crc32fast::hash(&bytes[6..]);
            bytes[2..6].copy_from_slice(&checksum.to_be_bytes());
            _ = share::read_game_code(&format!("{prefix}.{}", URL_SAFE_NO_PAD.encode(bytes))).and_then(games::open);
        }
    }
}
