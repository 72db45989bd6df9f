//! `versus` as a player meets it: the ladder, a live opponent, and the way on from a result.

use clearing::internal::app::Launch;
use clearing::internal::bots::Strength;
use clearing::internal::games;
use clearing::internal::play::record::Record;

use crate::support::memory::Memory;
use crate::support::{Player, opening};

fn against(opponent: &str) -> Player {
    let mut player = Player::new(Launch::default());
    player.choose("blocks");
    player.tap_each(["mode/versus", &format!("opponent/{opponent}")]);
    player
}

fn its_pieces(player: &Player) -> u64 {
    player.position()["rival"]["pieces"].as_u64().unwrap()
}

#[test]
fn the_opponent_keeps_its_pace_rests_in_a_pause_and_goes_on_after_a_reload() {
    let mut player = against("ostrich");
    assert_eq!(player.position()["rival"]["name"], "ostrich");
    player.wait(8.0);
    player.tap("pause");
    let pieces = its_pieces(&player);
    assert!(pieces >= 3);
    player.wait(3.0);
    let before = player.position();
    let mut player = player.reloaded();
    assert_eq!((player.position(), its_pieces(&player)), (before, pieces));
    player.tap("resume");
    player.wait(8.0);
    assert!(its_pieces(&player) >= pieces + 3);
}

#[test]
fn a_search_that_never_answers_stops_the_clock_and_gives_nothing_away() {
    let mut player = against("ostrich");
    player.slow_search = true;
    player.wait(12.0);
    let stood_at = player.position();
    player.keys("Space");
    player.wait(2.0);
    assert!(player.position() == stood_at && player.sees("is thinking"));
    player.slow_search = false;
    player.wait(2.0);
    assert!(player.position()["time"] != stood_at["time"] && !player.sees("is thinking"));
}

#[test]
fn keys_that_were_meant_for_a_lost_round_do_nothing_to_the_next() {
    let mut player = against("chick");
    player.wait(4.0);
    while player.position()["rounds"][1] == 0 {
        player.keys("Space");
    }
    player.keys("Space Space ArrowLeft Space");
    assert!(player.node("round-end").is_some());
    assert_eq!(player.position()["board"], serde_json::json!([]));
}

#[test]
fn a_win_leads_up_the_ladder_and_shows_there_on_another_device() {
    let won = games::autoplay(Record::dealt("blocks", Some("versus"), 2), Strength::QUICK, 2000).unwrap().record();
    let save = serde_json::value::to_raw_value(&serde_json::json!({"id": 5})).ok();
    let mut player = Player::new(opening(Record { save, ..won }.to_json()));
    player.wait(3.0);
    player.tap("next-opponent");
    assert_eq!(player.position()["rival"]["name"], "deer");

    let mut other = Player::on(&Memory::default(), opening(player.export()));
    other.wait(4.0);
    other.choose("blocks");
    other.tap("mode/versus");
    assert_eq!(other.node("opponent/chick").unwrap().name, "Chick: beaten 2–0");
    assert_eq!(other.node("opponent/deer").unwrap().name, "Deer: Next");
}
