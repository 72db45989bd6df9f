//! Racing a ghost, and a sprint's splits and finesse faults.

use clearing::internal::app::Launch;
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use serde_json::json;

use crate::support::{Player, game, opening};
use crate::{every_mode, perform_all, played, profile_of};

fn racing(friend: &Record) -> Player {
    let mut player = Player::new(opening(share::link(None, friend)));
    player.tap("try-to-beat");
    player
}

fn lead(player: &Player) -> &str {
    &player.node("lead").unwrap().name
}

fn score_after(record: &Record, turns: usize) -> u64 {
    games::open(Record { moves: record.moves[..turns].to_vec(), ..record.clone() }).unwrap().score()
}

#[test]
fn a_friend_s_ghost_has_a_place_of_its_own_in_every_mode_and_size() {
    for (name, mode) in every_mode().filter(|(_, mode)| !mode.has_opponent) {
        let mut player = Player::new(opening(share::link(None, &played(name, mode.name, 3, 6))));
        player.tap(if mode.race { "play" } else { "try-to-beat" });
        for size in [[360, 640], [390, 844], [640, 360], [844, 390], [1280, 720]] {
            player.resize(size);
            player.wait(0.1);
            let ghost = player.bounds("ghost");
            let is_covered = |node: &&_| player.in_pixels(node).overlaps(ghost);
            let covered =
                player.nodes().iter().filter(|node| node.is_live_control() || node.id.name == "board").find(is_covered);
            assert!(covered.is_none(), "{name} {} {size:?}: {covered:?}", mode.name);
            assert!(ghost.min.min_element() >= 0.0 && ghost.max.x <= size[0] as f32 && ghost.max.y <= size[1] as f32);
        }
    }
}

#[test]
fn the_lead_goes_by_turn_through_an_undo_a_reload_and_a_move_to_another_device() {
    let friend = played("gems", "moves", 4, 30);
    let mut player = racing(&friend);
    perform_all(&mut player, &friend.moves[..2]);
    assert_eq!(lead(&player), "Neck and neck");
    let other_move = games::open(player.record()).unwrap().legal_moves().into_iter().find(|other| {
        let own = Record { moves: [&friend.moves[..2], std::slice::from_ref(other)].concat(), ..friend.clone() };
        score_after(&own, 3) < score_after(&friend, 3)
    });
    perform_all(&mut player, &[other_move.unwrap()]);
    let behind = format!("{} behind", score_after(&friend, 3) - score_after(&player.record(), 3));
    assert_eq!(lead(&player), behind);

    let mut elsewhere = Player::new(opening(player.reloaded().export()));
    elsewhere.wait(3.5);
    elsewhere.tap("continue");
    assert_eq!(lead(&elsewhere), behind);
    elsewhere.tap("undo");
    assert_eq!(lead(&elsewhere), "Neck and neck");
}

#[test]
fn on_a_clock_the_ghost_draws_away_in_silence_and_waits_in_a_pause() {
    let mut player = racing(&played("blocks", "sprint", 4, 2000));
    player.wait(6.0);
    let seconds_behind = |player: &Player| lead(player).strip_suffix(" s behind").unwrap().parse::<f32>().unwrap();
    let before = seconds_behind(&player);
    for _ in 0..100 {
        player.wait(0.02);
        assert!(player.core.buffer().cues.is_empty());
    }
    assert!((seconds_behind(&player) - before - 2.0).abs() < 0.15);
    let before = seconds_behind(&player);
    player.tap("pause");
    player.wait(5.0);
    player.tap("resume");
    assert_eq!(seconds_behind(&player), before);
}

#[test]
fn the_first_race_with_a_bot_counts_and_a_second_on_its_deal_does_not() {
    let mut player = Player::new(Launch::default());
    player.choose("gems");
    player.tap_each(["race", "race-bot/bronze"]);
    player.wait(0.5);
    assert_eq!(player.node("ghost").unwrap().name, "Bronze bot");
    let mut player = player.reloaded();
    assert!(!player.record().assisted);
    let seed = player.record().seed;
    player.tap_each(["pause", "retry"]);
    assert!(player.record().assisted && player.record().seed == seed && player.node("ghost").is_some());
}

fn with_best(best: &Record, launch: Launch) -> Player {
    let rank = games::open(best.clone()).unwrap().rank();
    let entry = json!({"game": best.game, "mode": best.mode, "rank": rank, "replay": share::game_code(best)});
    Player::on(&Player::new(opening(profile_of([entry]))).disk, launch)
}

#[test]
fn one_s_own_best_is_raced_on_its_deal() {
    let mut player = with_best(&played("hex", "classic", 77, 2000), Launch::default());
    player.choose("hex");
    player.tap_each(["race", "race-best"]);
    assert!(player.record().seed == 77 && !player.record().assisted && player.node("ghost").is_some());
}

#[test]
fn a_sprint_shows_its_splits_against_the_best() {
    let best = played("blocks", "sprint", 4, 2000);
    let slower = |moves: &[String]| Vec::from_iter(moves.iter().map(|text| text.replace("wait 300", "wait 400")));
    let part = played("blocks", "sprint", 4, 40);
    let pieces_to_ten =
        games::open(best.clone()).unwrap().timeline().iter().position(|moment| moment.done >= 10).unwrap();
    let gap = format!("{:.1}", 0.1 * pieces_to_ten as f64);

    let mut player = with_best(&best, opening(Record { moves: slower(&part.moves), ..part }.to_json()));
    player.tap("resume");
    assert_eq!(lead(&player), format!("At 10: {gap} s behind"));
    let mut player = with_best(&best, opening(Record { moves: slower(&best.moves), ..best.clone() }.to_json()));
    player.wait(2.0);
    assert_eq!(player.node("split/0").unwrap().value, format!("+{gap}"));
    assert!(player.node("split/3").is_some());
}

#[test]
fn a_finesse_fault_is_told_at_once_in_a_race_and_only_there() {
    for (mode, keys, is_told) in [
        ("sprint", "ArrowLeft ArrowRight ArrowLeft Space", true),
        ("sprint", "ArrowLeft Space", false),
        ("marathon", "ArrowLeft ArrowRight ArrowLeft Space", false),
    ] {
        let mut player = Player::new(game("blocks", mode, Some(4)));
        player.wait(3.5);
        player.keys(keys);
        player.wait(0.2);
        assert_eq!([player.sees("3 presses for 1"), player.sees("Extra keys")], [is_told; 2], "{mode} {keys}");
    }
}
