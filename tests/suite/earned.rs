//! Achievements, the clearing's growth and the styles, which are all read from the history.

use clearing::internal::app::growth::THINGS;
use clearing::internal::app::styles::STYLES;
use clearing::internal::app::{Launch, Need, achievements};
use clearing::internal::games::{self, GAMES, GameDefinition, levels};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::scene::atlas;
use serde_json::{Value, json};

use crate::support::{Player, opening};
use crate::{input, perform_all, profile_of};

/// A game for each feat, which ends on the move that does it. `examples/feats.rs` finds them.
fn feat_games() -> Vec<(String, Record)> {
    let read = |line: &str| {
        let found: Value = serde_json::from_str(line).unwrap();
        (found["feat"].as_str().unwrap().to_owned(), Record::parse(found["record"].to_string().as_bytes()).unwrap())
    };
    input("feats.jsonl").lines().map(read).collect()
}

fn has_done(record: Record, name: &str) -> bool {
    let index = GameDefinition::named(&record.game).unwrap().feats.iter().position(|feat| feat.name == name).unwrap();
    games::open(record).unwrap().feats() >> index & 1 == 1
}

fn at_home_with(entries: impl IntoIterator<Item = Value>) -> Player {
    let mut player = Player::new(opening(profile_of(entries)));
    player.wait(3.5);
    player
}

fn stars_in_gems(count: usize) -> impl Iterator<Item = Value> {
    let won =
        |level: &levels::Level| json!({"game": "gems", "mode": "levels", "attempt": {"level": level.id, "stars": 3}});
    levels::of("gems").iter().take(count / 3).map(won)
}

fn is_earned(player: &mut Player, page: &str, name: &str) -> bool {
    player.tap_each(["earned", "achievements", &format!("feats/{page}")]);
    let is_done = player.node(&format!("achievement/{name}")).unwrap().state.selected;
    player.tap("close");
    is_done
}

fn shows(player: &mut Player, picture: atlas::Picture) -> bool {
    let buffer = player.core.buffer();
    buffer.backdrop.iter().chain(&buffer.sprites).any(|sprite| sprite.shows(picture))
}

#[test]
fn every_feat_can_be_done_and_is_counted_on_the_very_move() {
    let found = feat_games();
    let listed = GAMES.iter().flat_map(|game| game.feats).map(|feat| feat.name);
    assert!(listed.eq(found.iter().map(|(name, _)| name.as_str())));
    for (name, mut record) in found {
        assert!(has_done(record.clone(), &name), "{name}");
        record.moves.pop();
        assert!(!has_done(record, &name), "{name}");
    }
}

#[test]
fn a_past_game_s_feat_counts_unless_it_had_help_and_outlasts_its_replay() {
    let (name, record) = feat_games().into_iter().find(|(_, record)| record.game == "hex").unwrap();
    let past =
        |help| json!({"game": "hex", "mode": "classic", "rank": 1, "help": help, "replay": share::game_code(&record)});
    assert!(!is_earned(&mut at_home_with([past("undo-or-hint")]), "hex", &name));

    let mut player = at_home_with([past("none")]);
    let later = (2..3000).map(|id| json!({"game": "hex", "mode": "classic", "id": id, "played": id, "rank": id}));
    player.receive(&profile_of(later));
    let profile = player.export();
    assert!(!profile.contains("clearing-game."));
    let mut elsewhere = Player::new(opening(profile));
    elsewhere.wait(3.5);
    assert!(
        is_earned(&mut elsewhere, "hex", &name)
            && is_earned(&mut Player::on(&player.disk, Launch::default()), "hex", &name)
    );
}

#[test]
fn a_written_position_hands_over_no_feat() {
    let position = json!({"board": ["GGGGGG...."], "queue": "I"});
    let record =
        json!({"game": "blocks", "mode": "zen", "position": position, "moves": ["right", "right", "right", "drop"]});
    let record = Record::parse(record.to_string().as_bytes()).unwrap();
    assert!(has_done(record.clone(), "clean-sweep"));
    let mut player = at_home_with([json!({"game": "blocks", "mode": "zen", "replay": share::game_code(&record)})]);
    assert!(!is_earned(&mut player, "blocks", "clean-sweep"));
}

#[test]
fn the_achievements_across_games_each_follow_from_their_own_results() {
    let today = |game: &str, rank| json!({"game": game, "mode": "today", "daily": "2026-12-01", "rank": rank});
    let best = |game: &str, mode, rank| json!({"game": game, "mode": mode, "rank": rank});
    let solved = |count| Vec::from_iter((0..count).map(|_| json!({"game": "hex", "mode": "rated", "rating": 2000})));
    let all_five = GAMES.iter().map(|game| today(game.name, if game.name == "trio" { 9000 } else { -1 }));
    for (name, enough) in [
        ("under-par", vec![today("herd", -1)]),
        ("perfect-day", all_five.collect()),
        ("photo-finish", vec![json!({"game": "hex", "mode": "wide", "rank": 2, "rival": 1})]),
        ("perfect-chapter", stars_in_gems(30).collect()),
        ("all-rounder", GAMES.iter().map(|game| best(game.name, game.first_mode().name, 1_i64 << 40)).collect()),
        ("flawless", vec![best("hex", "wide", 1_i64 << 40)]),
        ("contender", vec![best("blocks", "versus", 51)]),
        ("champion", vec![best("blocks", "versus", 101)]),
        ("puzzler", solved(4)),
    ] {
        assert!(!is_earned(&mut at_home_with(enough[1..].to_vec()), "all", name), "{name}");
        assert!(is_earned(&mut at_home_with(enough), "all", name), "{name}");
    }
}

#[test]
fn everything_can_be_earned() {
    let stars = 3 * GAMES.iter().map(|game| levels::of(game.name).len()).sum::<usize>();
    let medals = 4 * crate::every_mode().filter(|(_, mode)| !mode.has_opponent).count();
    for need in THINGS.iter().map(|thing| thing.need).chain(STYLES.iter().map(|style| style.need)) {
        assert!(match need {
            Need::Nothing => true,
            Need::Stars(least) => least as usize <= stars,
            Need::Medals(least) => least as usize <= medals,
            Need::Achievements(least) => least as usize <= achievements::all().count(),
        });
    }
    assert!(THINGS.len() <= u64::BITS as usize);
}

#[test]
fn a_first_star_is_news_on_the_result_and_then_stands_in_the_clearing() {
    let level = &levels::of("hex")[0];
    let mut player = Player::new(opening(level.start().to_json()));
    perform_all(&mut player, &level.solution().moves);
    assert!(player.node("news").unwrap().name.starts_with("New in your clearing"));
    player.tap("home");
    assert!(shows(&mut player, atlas::GARDEN_TULIPS) && !shows(&mut player, atlas::GARDEN_POND));
}

#[test]
fn a_piece_set_is_chosen_once_it_is_earned_and_a_setting_alone_does_not_earn_it() {
    let critters = format!("style/{}", STYLES.iter().position(|style| style.name == "critters").unwrap());
    let mut player = at_home_with(stars_in_gems(18));
    player.tap_each(["earned", "tab-styles"]);
    assert_eq!(
        (player.button(&critters), player.node(&critters).unwrap().name.as_str()),
        (None, "Critters: needs 20 stars")
    );
    player.receive(&profile_of(stars_in_gems(21)));
    player.tap(&critters);
    let with_a_t = || opening(json!({"game": "blocks", "mode": "zen", "position": {"queue": "T"}}));
    let mut playing = Player::on(&player.disk, with_a_t());
    assert!(shows(&mut playing, atlas::SETS_CRITTER_T));
    assert!(!shows(&mut playing, atlas::BLOCKS_T));

    let fresh = Player::new(Launch::default());
    fresh.disk.put("settings.json", player.disk.text("settings.json").unwrap());
    assert!(!shows(&mut Player::on(&fresh.disk, with_a_t()), atlas::SETS_CRITTER_T));
}

#[test]
fn in_a_page_home_never_waits_for_the_pictures_of_what_is_earned() {
    let mut player = Player::in_a_page(&at_home_with(stars_in_gems(21)).disk, Launch::default());
    assert!(player.button("settings").is_some() && !shows(&mut player, atlas::GARDEN_TULIPS));
    crate::packs::deliver(&mut player, "growth");
    assert!(shows(&mut player, atlas::GARDEN_TULIPS));
}
