//! The core as a page runs it: with only the home pack, and the others arriving late or not at all.

use clearing::internal::app::{Event, HostRequest, Launch, PlatformInfo};
use clearing::internal::assets::{self, HOME, PACKS, Pack};
use clearing::internal::games::{GAMES, levels};
use clearing::internal::packs::{PackEvent, PackRequest, shows_pack};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::rules::Source;
use clearing::internal::ui::{KeyPhase, Language};

use crate::played;
use crate::support::memory::Memory;
use crate::support::stored::stored;
use crate::support::{PHONE, Player, game, opening};

pub const LOADING: &str = "Loading…";
pub const FAILED: &str = "That could not be loaded";

fn in_a_page(launch: Launch) -> Player {
    Player::in_a_page(&Memory::default(), launch)
}

fn native(launch: Launch) -> Player {
    Player::with(&Memory::default(), launch, PlatformInfo::default())
}

pub fn in_chinese() -> Launch {
    Launch { language: Some(crate::chinese()), ..Launch::default() }
}

/// What has been asked for since this was last called.
pub fn take_asked(player: &mut Player) -> Vec<PackRequest> {
    let mut asked = Vec::new();
    for request in player.unanswered.drain(..) {
        if let HostRequest::FetchPack(pack) = request {
            asked.push(pack);
        }
    }
    asked
}

fn take_urgent(player: &mut Player) -> Vec<&'static str> {
    take_asked(player).iter().filter(|request| request.urgent).map(|request| request.name).collect()
}

fn bytes_of(name: &str) -> Vec<u8> {
    Pack::named(name).unwrap().bytes().unwrap().to_vec()
}

pub fn deliver(player: &mut Player, name: &str) {
    player.send(Event::Pack(PackEvent::Arrived { name: name.into(), bytes: bytes_of(name) }));
}

pub fn fail(player: &mut Player, name: &str) {
    player.send(Event::Pack(PackEvent::Failed { name: name.into() }));
    player.wait(1.0);
}

/// The packs other than home's that the last picture has drawings from.
fn packs_shown(player: &mut Player) -> Vec<&'static str> {
    let buffer = player.core.buffer();
    let names = PACKS.iter().map(|pack| pack.name).filter(|name| *name != HOME);
    names.filter(|name| shows_pack(&buffer.sprites, name) || shows_pack(&buffer.backdrop, name)).collect()
}

fn shows_a_board(player: &mut Player) -> bool {
    player.node("board").is_some()
}

#[test]
fn each_game_and_other_language_has_a_pack_of_its_own() {
    for game in GAMES.iter() {
        assert!(Pack::named(game.name).unwrap().file(&format!("music/{}.score", game.name)).is_some());
    }
    for language in Language::all() {
        let pack = if language == Language::ENGLISH { HOME } else { language.code() };
        assert!(Pack::named(pack).unwrap().file(&format!("text/{}.ftl", language.code())).is_some());
    }
}

#[test]
fn home_uses_only_the_home_pack() {
    let played_before = Memory::default();
    for game in GAMES.iter() {
        Player::on(&played_before, opening(played(game.name, game.first_mode().name, 3, 5).to_json()));
    }
    for disk in [Memory::default(), played_before] {
        for size in [PHONE, [360, 640], [844, 390], [1280, 720]] {
            let mut player = Player::on(&disk, Launch::default());
            player.resize(size);
            // Long enough for whatever moves on the cards to go through its frames.
            for _ in 0..120 {
                player.wait(0.1);
                assert_eq!(packs_shown(&mut player), [""; 0], "give what Home shows data-pack=\"home\"");
                assert_eq!(player.core.buffer().music.track, HOME);
            }
        }
    }
}

#[test]
fn where_packs_are_embedded_none_is_asked_for() {
    let mut player = native(game("herd", "classic", Some(7)));
    assert!(shows_a_board(&mut player));
    assert_eq!(take_asked(&mut player), []);
}

#[test]
fn at_home_the_rest_are_asked_for_one_at_a_time_and_a_failure_is_passed_over_in_silence() {
    let mut player = in_a_page(Launch::default());
    for name in ["blocks", "gems", "herd", "hex", "trio", "growth"] {
        player.wait(1.0);
        assert_eq!(take_asked(&mut player), [PackRequest { name, urgent: false }]);
        if name == "gems" {
            fail(&mut player, name);
        } else {
            deliver(&mut player, name);
        }
        assert!(player.button("settings").is_some());
    }
    player.settle();
    assert_eq!(take_asked(&mut player), []);

    player.tap("game/gems");
    assert!(player.sees(LOADING));
    assert_eq!(take_urgent(&mut player), ["gems"]);
}

#[test]
fn a_game_shows_none_of_its_pack_until_that_arrives_and_is_then_as_it_is_natively() {
    for definition in GAMES.iter() {
        let launch = game(definition.name, definition.first_mode().name, Some(7));
        let mut player = in_a_page(launch.clone());
        player.wait(3.0);
        assert!(player.sees(LOADING) && !shows_a_board(&mut player), "{}", definition.name);
        assert_eq!(packs_shown(&mut player), [""; 0]);
        assert_eq!(player.core.buffer().music.track, HOME);
        assert_eq!(take_asked(&mut player).iter().filter(|request| request.name == definition.name).count(), 1);

        deliver(&mut player, definition.name);
        player.wait(0.5);
        assert!(shows_a_board(&mut player));
        assert_eq!(player.core.buffer().music.track, definition.name);
        assert_eq!(player.position()["board"], native(launch).position()["board"]);
    }
}

#[test]
fn a_replay_from_a_link_waits_without_playing_on() {
    let mut earlier = native(opening(share::game_code(&played("herd", "classic", 3, 12))));
    earlier.tap("watch");
    let mut player = in_a_page(Launch { route: Some(earlier.route), ..Launch::default() });
    assert_eq!(take_urgent(&mut player), ["herd"]);
    let position = player.position();
    player.wait(10.0);
    assert_eq!(player.position(), position);
    deliver(&mut player, "herd");
    player.wait(10.0);
    assert_ne!(player.position(), position);
}

#[test]
fn a_drawing_alone_makes_its_pack_wanted() {
    let disk = Memory::default();
    Player::on(&disk, Launch::default()).choose("herd");
    let mut player = Player::in_a_page(&disk, Launch::default());
    player.tap("game/herd");
    assert_eq!(take_urgent(&mut player), [""; 0]);
    player.tap("rules");
    assert!(player.sees(LOADING));
    assert_eq!(take_urgent(&mut player), ["herd"]);
    deliver(&mut player, "herd");
    assert_eq!(packs_shown(&mut player), ["herd"]);
}

#[test]
fn no_clock_runs_and_no_input_reaches_a_hidden_board() {
    let launch = game("blocks", "sprint", Some(7));
    let board = native(launch.clone()).board();
    let mut player = in_a_page(launch);
    let position = player.position();
    player.keys("ArrowLeft ArrowUp KeyC");
    player.drag(board.at(0.5, 0.1), board.at(0.1, 0.1));
    player.wait(30.0);
    assert!(player.sees(LOADING) && !player.core.is_on_the_clock());
    assert_eq!(player.position(), position);

    deliver(&mut player, "blocks");
    assert_eq!(player.position(), position);
    player.wait(8.0);
    assert_ne!(player.position(), position);
}

#[test]
fn a_key_let_go_during_a_wait_is_not_left_held() {
    let mut player = in_a_page(Launch::default());
    let zen = played("blocks", "zen", 7, 0).to_json();
    player.send(Event::Received(Ok(zen.into_bytes())));
    // The screen has changed, but Home is still fading.
    player.key_phase("ArrowLeft", KeyPhase::Down);
    player.wait(0.5);
    assert!(player.sees(LOADING));
    player.key_phase("ArrowLeft", KeyPhase::Up);
    deliver(&mut player, "blocks");
    player.wait(1.0);
    assert_eq!(player.moves().iter().filter(|written| *written == "left").count(), 1);
}

#[test]
fn escape_leads_home_from_loading_and_from_a_failure() {
    for has_failed in [false, true] {
        let mut player = in_a_page(game("hex", "classic", Some(7)));
        if has_failed {
            fail(&mut player, "hex");
        }
        assert!(player.sees(if has_failed { FAILED } else { LOADING }));
        player.keys("Escape");
        player.wait(0.5);
        assert!(player.button("settings").is_some() && player.core.record().is_none());
    }
}

#[test]
fn a_failure_is_told_and_rests_until_try_again_or_the_network_returns() {
    let mut player = in_a_page(game("herd", "classic", Some(7)));
    assert_eq!(take_urgent(&mut player), ["herd"]);
    fail(&mut player, "herd");
    player.settle();
    assert!(player.sees(FAILED));
    assert_eq!(take_urgent(&mut player), [""; 0]);

    player.tap("pack-try-again");
    assert_eq!(take_urgent(&mut player), ["herd"]);
    player.send(Event::Pack(PackEvent::Failed { name: "herd".into() }));
    assert!(player.sees(LOADING), "a try that fails at once must still be seen");
    player.wait(1.0);
    assert!(player.sees(FAILED));

    player.send(Event::Pack(PackEvent::Online));
    assert!(player.sees(LOADING));
    assert_eq!(take_urgent(&mut player), ["herd"]);
    deliver(&mut player, "herd");
    player.wait(0.5);
    assert!(shows_a_board(&mut player));
}

#[test]
fn a_cut_damaged_or_wrong_pack_is_a_failure() {
    let whole = bytes_of("herd");
    let mut damaged = whole.clone();
    damaged[whole.len() / 2] ^= 1;
    for bytes in [Vec::new(), whole[..whole.len() - 1].to_vec(), damaged, bytes_of("gems"), b"<html>".to_vec()] {
        let mut player = in_a_page(game("herd", "classic", Some(7)));
        player.send(Event::Pack(PackEvent::Arrived { name: "herd".into(), bytes }));
        player.wait(1.0);
        assert!(player.sees(FAILED));
    }
}

#[test]
fn chinese_waits_for_its_pack_and_then_tells_of_failures_in_chinese() {
    let mut player = in_a_page(in_chinese());
    assert!(player.sees(LOADING));
    assert_eq!(take_urgent(&mut player), ["zh"]);
    deliver(&mut player, "zh");
    player.wait(1.0);
    assert!(player.button("settings").is_some());
    deliver(&mut player, "zh_rest");

    let herd = played("herd", "classic", 7, 1).to_json();
    player.send(Event::Received(Ok(herd.into_bytes())));
    player.wait(0.5);
    fail(&mut player, "herd");
    assert!(player.sees("未能载入") && player.button("pack-try-again").is_some());
}

#[test]
fn without_the_chinese_pack_english_serves_and_settings_can_ask_again() {
    let mut player = in_a_page(in_chinese());
    fail(&mut player, "zh");
    assert!(player.sees(FAILED));
    player.tap("pack-use-english");
    player.tap("settings");
    take_asked(&mut player);
    player.tap("language/zh");
    assert_eq!(take_urgent(&mut player), ["zh"]);
    deliver(&mut player, "zh");
    deliver(&mut player, "zh_rest");
    assert!(player.sees("设置"));
}

#[test]
fn chinese_has_in_its_first_pack_every_character_of_home_and_of_the_wait_for_the_rest() {
    let has_all = |player: &Player| {
        let font = skrifa::FontRef::new(assets::read("fonts/zh.ttf").unwrap()).unwrap();
        let chinese = player.words().concat().replace(|character| character < '\u{3000}', "");
        !chinese.is_empty()
            && chinese.chars().all(|character| skrifa::MetadataProvider::charmap(&font).map(character).is_some())
    };
    for definition in GAMES.iter() {
        for mode in definition.modes().filter(|mode| !matches!(mode.source, Source::Sandbox | Source::Rated)) {
            let disk = Memory::default();
            Player::on(&disk, opening(played(definition.name, mode.name, 3, 1).to_json()));
            let mut player = Player::in_a_page(&disk, in_chinese());
            deliver(&mut player, "zh");
            player.wait(0.6);
            assert!(player.button("settings").is_some(), "list what Home says in message_packs.rs");
            assert!(has_all(&player), "run scripts/fonts");
        }
    }

    let mut player = in_a_page(Launch { language: Some(crate::chinese()), ..game("hex", "classic", Some(1)) });
    deliver(&mut player, "zh");
    deliver(&mut player, "hex");
    player.wait(1.0);
    assert!(has_all(&player) && !shows_a_board(&mut player));
    fail(&mut player, "zh_rest");
    assert!(has_all(&player) && player.button("pack-use-english").is_some());
}

#[test]
fn the_menus_have_their_words_and_a_game_s_own_come_with_its_pack() {
    let home = str::from_utf8(Pack::named(HOME).unwrap().file("text/en.ftl").unwrap()).unwrap();
    for start in ["#", "level-gems-", "tip-", "why-", "lesson-", "herd-skill-"] {
        assert!(!home.lines().any(|line| line.starts_with(start)), "{start}");
    }
    let modes = GAMES.iter().map(|game| format!(r#"[{{"modes": {{"game": "{}", "for_bot": false}}}}]"#, game.name));
    let others = [r#"[{"records": null}]"#, r#"["settings", "transfer"]"#, r#"[{"controls": "blocks"}]"#];
    for route in modes.chain(others.map(String::from)) {
        let launch = Launch { route: Some(route.clone()), ..Launch::default() };
        let player = in_a_page(launch.clone());
        assert!(player.button("close").is_some(), "{route}");
        assert_eq!(player.words(), native(launch).words());
    }
    assert!(in_a_page(opening("nonsense")).sees("That could not be opened"));
}

/// The tests embed every font, so no character is lacking.
#[test]
fn a_word_alone_makes_its_pack_wanted() {
    let launch = Launch { route: Some(r#"["settings"]"#.into()), ..in_chinese() };
    let mut player = in_a_page(launch.clone());
    deliver(&mut player, "zh");
    assert!(player.button("pack-use-english").is_some());
    assert_eq!(take_urgent(&mut player), ["zh", "zh_rest"]);
    deliver(&mut player, "zh_rest");
    player.wait(0.6);
    assert_eq!(player.words(), native(launch).words());
}

/// The page is loaded again where it was, with none of its packs.
fn reloaded(player: &mut Player) -> Player {
    player.send(Event::Interrupted);
    Player::in_a_page(&player.disk, Launch { route: Some(player.route.clone()), ..Launch::default() })
}

/// Holds the pack back through presses, a failure and a reload, and then lets it come.
fn outwait(mut player: Player, name: &str) -> Player {
    assert!(player.sees(LOADING) && player.core.record().is_none());
    assert_eq!(take_urgent(&mut player), [name]);
    let route = player.route.clone();
    player.keys("ArrowLeft KeyU");
    deliver(&mut player, if name == "herd" { "hex" } else { "herd" });
    fail(&mut player, name);
    assert!(player.sees(FAILED));
    let mut player = reloaded(&mut player);
    assert!(player.sees(LOADING) && player.route == route);
    deliver(&mut player, name);
    player.wait(0.6);
    player
}

#[test]
fn whatever_names_a_level_waits_for_its_pack_and_then_opens_as_it_does_natively() {
    let level = &levels::of("hex")[2];
    let by_id = Record { position: None, ..level.solution() };
    let launches = [
        opening(level.solution().to_json()),
        opening(by_id.to_json()),
        opening(share::game_code(&by_id)),
        opening(format!(r#"{{"game": "hex", "mode": "puzzle", "options": {{"level": {}}}}}"#, level.number)),
        opening(format!(r#"{{"game": "hex", "level": "{}", "sed": 1}}"#, level.id)),
        game("hex", "puzzle", Some(5)),
        game("hex", "puzzle", None),
        Launch { route: Some(native(opening(share::game_code(&by_id))).route), ..Launch::default() },
    ];
    for launch in launches {
        let (player, expected) = (outwait(in_a_page(launch.clone()), "hex"), native(launch));
        assert_eq!((player.words(), &player.route), (expected.words(), &expected.route));
        assert_eq!(player.core.position(), expected.core.position());
    }
}

#[test]
fn a_level_in_progress_is_kept_through_a_wait_and_then_earns_its_stars() {
    let level = &levels::of("hex")[2];
    let line = level.solution().moves;
    let mut earlier = native(opening(level.start().to_json()));
    earlier.play_all(&line[..1]);
    let mut player = Player::in_a_page(&earlier.disk, Launch::default());
    player.tap("continue");
    player.keys("Escape");
    player.wait(0.5);
    player.tap("continue");

    let mut player = outwait(player, "hex");
    assert_eq!(player.moves(), line[..1]);
    player.play_all(&line[1..]);
    player.settle();
    let found = stored(&player.disk);
    let standing = found.history("hex", "puzzle").standing();
    assert_eq!((standing.games, standing.levels[level.id].stars), (1, 3));

    // News is told once.
    let result = Vec::from_iter(player.words().into_iter().filter(|words| !words.starts_with("New in")));
    let mut player = outwait(reloaded(&mut player), "hex");
    player.settle();
    assert_eq!(player.words(), result);
    player.tap("next-level");
    assert_eq!(player.record().level.as_deref(), Some(levels::of("hex")[3].id));
}

#[test]
fn a_profile_waits_only_for_the_levels_that_its_saves_leave_out() {
    let level = &levels::of("trio")[1];
    let mut earlier = native(opening(level.start().to_json()));
    earlier.play_all(&level.solution().moves[..1]);
    let exported = Player::on(&earlier.disk, Launch::default()).export();
    let mut profile: serde_json::Value = serde_json::from_str(&exported).unwrap();
    assert!(in_a_page(opening(&profile)).sees("1 game was added"));

    profile["saves"][0].as_object_mut().unwrap().remove("position").unwrap();
    assert!(outwait(in_a_page(opening(&profile)), "trio").sees("1 game was added"));
}
