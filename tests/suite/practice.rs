//! Finding the better move, and the deck in which mistakes come back.

use clearing::internal::app::{Exercise, Launch, Place};
use clearing::internal::bots::{Grade, Strength};
use clearing::internal::games;
use clearing::internal::play::daily::Day;
use clearing::internal::play::practice::{Card, Deck};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use serde_json::json;
use time::Duration;

use crate::played;
use crate::review::{own_finished, review_of};
use crate::support::memory::Memory;
use crate::support::{Player, opening};

fn cards(disk: &Memory) -> Vec<Card> {
    let mut cards = disk.text("practice.json").map_or(Vec::new(), |text| Deck::parse(text.as_bytes()).unwrap());
    cards.sort_by_key(|card| (card.due, card.added, card.id));
    cards
}

fn words(player: &Player) -> String {
    player.node("exercise").unwrap().name.clone()
}

/// The moves of a game's last turn, and the coach's instead.
fn played_and_best(record: Record) -> [Vec<String>; 2] {
    let mut session = games::open(record).unwrap();
    let turn = session.moves_made() - 1;
    let played = session.moves_of_turn(turn);
    session.seek(turn);
    [played, games::autoplay(session.record(), Strength::QUICK, turn + 1).unwrap().moves_of_turn(turn)]
}

fn make(player: &mut Player, moves: &[String]) {
    moves.iter().filter(|written| !written.starts_with("wait")).for_each(|written| player.perform(written));
    player.settle();
}

/// A device whose deck holds one card of Hex, and that card's game.
fn with_one_card() -> (Memory, Record) {
    let (first, disk) = (Memory::default(), Memory::default());
    own_finished(&first, "hex", "classic", 3);
    let card = cards(&first).remove(0);
    disk.put("practice.json", json!({"version": 1, "cards": [card]}).to_string());
    (disk, share::read_game_code(&card.code).unwrap())
}

fn at_modes(disk: &Memory, days_later: i64) -> Player {
    let mut player = Player::on(disk, Launch::default());
    player.now.date += Duration::days(days_later);
    player.choose("hex");
    player
}

#[test]
fn a_wrong_try_is_taken_back_and_a_right_one_is_praised_with_no_clock_running() {
    for (game, mode) in [("herd", "classic"), ("blocks", "ultra"), ("gems", "timed"), ("hex", "classic")] {
        let record = played(game, mode, 3, 2000);
        let mut player = Player::new(opening(record.to_json()));
        player.settle();
        player.tap_each(["review", "review-show", "find-better"]);
        let Some(Place::Exercise(Exercise::LastTurn(code))) = player.core.route().0.pop() else { panic!("{game}") };
        let ([played, best], position) = (played_and_best(code.open().unwrap().0), player.position());
        player.wait(30.0);
        assert!(words(&player).contains("Find a better") && player.position() == position, "{game}");
        make(&mut player, &played);
        assert!(words(&player).starts_with("Not yet") && player.position() == position, "{game}: {}", words(&player));
        make(&mut player, &best);
        assert!(words(&player).starts_with("Yes!"), "{game}: {}", words(&player));
        player.tap("next");
        assert!(player.button("find-better").is_some() && cards(&player.disk).is_empty(), "{game}");
    }
}

#[test]
fn the_marked_mistakes_of_ones_own_game_become_cards_once() {
    let disk = Memory::default();
    let mut player = own_finished(&disk, "hex", "classic", 3);
    let record = player.record();
    player.tap("review");
    player.settle();
    let collected = cards(&disk);
    let turns: Vec<_> =
        collected.iter().map(|card| share::read_game_code(&card.code).unwrap().moves.len() - 1).collect();
    let review = review_of(record);
    assert!(review.marked.iter().all(|turn| turns.contains(turn)));
    assert!(turns.iter().all(|turn| review.notes[*turn].grade >= Grade::Mistake));
    player.reloaded().settle();
    assert_eq!(cards(&disk).len(), collected.len());
}

#[test]
fn a_card_comes_back_at_growing_intervals_until_it_is_learnt() {
    let (disk, record) = with_one_card();
    let [played, best] = played_and_best(record);
    let mut day = 0;
    for (is_right, told, wait) in [
        (true, "in 2 days", 2),
        (false, "tomorrow", 1),
        (true, "in 2 days", 2),
        (true, "in 5 days", 5),
        (true, "in 14 days", 14),
    ] {
        let mut player = at_modes(&disk, day);
        player.tap("practice");
        if !is_right {
            make(&mut player, &played);
        }
        make(&mut player, &best);
        assert!(words(&player).contains(told), "day {day}: {}", words(&player));
        player.tap("next");
        day += wait;
        assert!(player.button("practice").is_none() && at_modes(&disk, day - 1).button("practice").is_none());
    }
    let mut player = at_modes(&disk, day);
    player.tap("practice");
    make(&mut player, &best);
    assert!(words(&player).contains("learnt") && at_modes(&disk, day + 999).node("practice").is_none());
    own_finished(&disk, "hex", "classic", 3);
    assert_eq!(cards(&disk).iter().filter(|card| card.is_learnt()).count(), 1);
}

#[test]
fn asking_for_the_answer_counts_as_a_wrong_one_even_after_a_reload() {
    let (disk, _) = with_one_card();
    let mut player = at_modes(&disk, 0);
    player.tap_each(["practice", "exercise-answer"]);
    player.settle();
    assert!(!words(&player).contains("Find a better"));
    assert!(player.reloaded().node("exercise").is_none() && at_modes(&disk, 1).button("practice").is_some());
}

#[test]
fn the_deck_moves_with_a_profile_and_the_later_answer_wins() {
    let (disk, record) = with_one_card();
    let untried = Player::on(&disk, Launch::default()).export();
    let mut other = Player::new(Launch::default());
    other.receive(&untried);
    assert_eq!(cards(&other.disk), cards(&disk));

    let mut player = at_modes(&disk, 0);
    player.tap("practice");
    make(&mut player, &played_and_best(record)[1]);
    let mut player = Player::on(&disk, Launch::default());
    player.receive(&untried);
    other.receive(&player.export());
    assert!(cards(&disk)[0].streak == 1 && cards(&other.disk) == cards(&disk));
}

#[test]
fn two_windows_keep_each_others_cards() {
    let disk = Memory::default();
    let mut idle = Player::on(&disk, Launch::default());
    own_finished(&disk, "hex", "classic", 3);
    let elsewhere = Memory::default();
    own_finished(&elsewhere, "herd", "classic", 3);
    let expected = cards(&disk).len() + cards(&elsewhere).len();
    idle.receive(&Player::on(&elsewhere, Launch::default()).export());
    assert_eq!(cards(&disk).len(), expected);
}

#[test]
fn a_card_that_cannot_be_opened_is_passed_over() {
    let (disk, _) = with_one_card();
    let card = Card { code: "clearing-game.xyz".into(), ..cards(&disk).remove(0) };
    disk.put("practice.json", json!({"cards": [card]}).to_string());
    let mut player = at_modes(&disk, 0);
    player.tap("practice");
    assert!(player.node("exercise").is_none() && player.node("practice").is_none());
}

#[test]
fn a_hold_that_tops_out_is_taken_back() {
    let board = [vec!["...J......"], vec!["JJJJJJJJJ."; 20]].concat();
    let position = json!({"board": board, "queue": "OT", "hold": "T"});
    let record = json!({"game": "blocks", "mode": "zen", "position": position, "moves": ["drop"]});
    let mut player = Player::new(Launch::default());
    let card = Card::new(&Record::parse(record.to_string().as_bytes()).unwrap(), Day(player.now.date.date()), 0);
    player.receive(&json!({"history": [], "practice": [card]}).to_string());
    player.choose("blocks");
    player.tap("practice");
    make(&mut player, &["hold".into()]);
    assert!(player.position()["piece"] == "O" && player.button("next").is_some());
}

#[test]
fn a_card_that_another_window_has_answered_can_still_be_finished() {
    let (disk, record) = with_one_card();
    let [mut first, mut second] = [at_modes(&disk, 0), at_modes(&disk, 0)];
    first.tap("practice");
    second.tap_each(["practice", "exercise-answer"]);
    first.refocus();
    make(&mut first, &played_and_best(record)[1]);
    assert!(words(&first).contains("tomorrow") && first.button("next").is_some());
}
