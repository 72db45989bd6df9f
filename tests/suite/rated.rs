//! Rated puzzles: each is proven, and the rating follows first tries alone.

use clearing::internal::app::Event;
use clearing::internal::bots::puzzle_maker::PuzzleMaker;
use clearing::internal::bots::{Bot, blocks::BlocksBot, herd::HerdBot, hex::HexBot};
use clearing::internal::play::history::Entry;
use clearing::internal::play::rating::Rating;
use clearing::internal::rules::Rules;
use clearing::{Game, Status};
use serde_json::{Value, json};

use crate::perform_all;
use crate::support::{Player, game};

fn assert_proven_and_rising<B: Bot>() {
    let mean_rating = |wanted| {
        let rating = |seed| {
            let mut maker = PuzzleMaker::<B>::new(wanted, seed).unwrap();
            let puzzle = std::iter::repeat_with(|| maker.work()).flatten().next().unwrap();
            let moves = Vec::from_iter(puzzle.win.iter().map(ToString::to_string));
            let record = json!({"game": B::Rules::NAME, "mode": "rated", "position": puzzle.position, "moves": moves});
            assert_eq!(Game::from_record(&record.to_string()).unwrap().status(), Status::Won, "{record}");
            puzzle.rating
        };
        (0..3).map(rating).sum::<u32>() / 3
    };
    for wanted in [450, 800, 1150] {
        assert!(mean_rating(wanted).abs_diff(wanted) <= 120, "{} {wanted}", B::Rules::NAME);
    }
}

#[test]
fn every_puzzle_is_won_by_its_proof_and_is_near_the_rating_asked_for() {
    assert_proven_and_rising::<HerdBot>();
    assert_proven_and_rising::<BlocksBot>();
    assert_proven_and_rising::<HexBot>();
}

fn solution(player: &Player) -> Vec<String> {
    let mut save: Value = serde_json::from_str(&player.disk.text("games/hex-rated.json").unwrap()).unwrap();
    serde_json::from_value(save["save"]["solution"].take()).unwrap()
}

fn rating_on_show(player: &Player) -> u32 {
    player.words().iter().find_map(|words| words.strip_prefix("Your rating: ")?.parse().ok()).unwrap()
}

fn at_a_puzzle() -> Player {
    let mut player = Player::new(game("hex", "rated", None));
    player.wait(1.0);
    assert_eq!(rating_on_show(&player), 600);
    player
}

#[test]
fn a_solved_puzzle_raises_the_rating_once_however_often_it_is_played() {
    let mut player = at_a_puzzle();
    let moves = solution(&player);
    perform_all(&mut player, &moves);
    assert!(player.sees("(+"), "{:?}", player.words());
    player.tap("try-again");
    let raised = rating_on_show(&player);
    perform_all(&mut player, &moves);
    assert!(raised > 600 && player.sees("Only the first try is rated"));
    player.tap("next-puzzle");
    assert_eq!(rating_on_show(&player), raised);
}

#[test]
fn leaving_keeps_the_puzzle_and_giving_up_or_starting_again_is_a_miss() {
    for way_out in ["give-up-puzzle", "try-again"] {
        let mut player = at_a_puzzle();
        let position = player.position();
        player.send(Event::Interrupted);
        let mut player = Player::on(&player.disk, game("hex", "rated", None));
        assert_eq!(player.position(), position);
        player.tap_each(["pause", way_out]);
        assert!(rating_on_show(&player) < 600, "{way_out}");
    }
}

#[test]
fn a_win_with_undo_is_a_miss_and_the_proof_can_then_be_watched() {
    let mut player = at_a_puzzle();
    let moves = solution(&player);
    perform_all(&mut player, &moves[..1]);
    player.tap("undo");
    perform_all(&mut player, &moves);
    assert!(player.sees("(–"));
    player.tap("show-solution");
    assert!(player.route.contains("solution"));
}

#[test]
fn the_rating_does_not_depend_on_the_order_that_results_arrive_in() {
    let entry = |id: u32| {
        let status = if id.is_multiple_of(3) { "lost" } else { "won" };
        let entry =
            json!({"id": id, "played": id / 2, "status": status, "rank": null, "turns": 2, "rating": 500 + 20 * id});
        serde_json::from_value::<Entry>(entry).unwrap()
    };
    let [forwards, backwards] = [Vec::from_iter((0..30).map(entry)), Vec::from_iter((0..30).rev().map(entry))];
    assert_eq!(Rating::of(&forwards), Rating::of(&backwards));
    assert!(Rating::of(&forwards).now > 800);
}
