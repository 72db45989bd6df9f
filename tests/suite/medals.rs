//! Medals: which modes have them, who earns them, and what a result says of the next.

use clearing::internal::bots::medal_bots::Skill;
use clearing::internal::games::medals::{Ladder, Medal};
use clearing::internal::games::{self, GameSlot};
use clearing::internal::play::record::Record;
use clearing::internal::ui::format::number;
use serde_json::json;

use crate::support::{Player, game, opening};
use crate::{every_mode, perform_all, played, profile_of};

fn ladder(game: &str, mode: &str) -> Ladder {
    Ladder::of(GameSlot::named(game, Some(mode)).unwrap()).unwrap()
}

#[test]
fn every_ranked_mode_has_four_rising_medals_and_a_bot_for_each() {
    for (name, mode) in every_mode().filter(|(_, mode)| !mode.has_opponent) {
        let needs = Medal::ALL.map(|medal| ladder(name, mode.name).needs(medal));
        assert!(needs.is_sorted_by(|lower, higher| lower < higher), "{name} {}", mode.name);
        assert!(needs.iter().all(|rank| (*rank < 0) == mode.race) && Skill::of(name, mode.name, 3).is_some());
    }
}

#[test]
fn a_result_names_its_new_medal_and_the_gap_to_the_next_unless_it_had_help() {
    let ladder = ladder("gems", "moves");
    let rank_of = |record: &Record| games::open(record.clone()).unwrap().rank().unwrap();
    let mut games = (0..).map(|seed| played("gems", "moves", seed, 30));
    let record = games.find(|record| ladder.earned_by(rank_of(record)) == Some(Medal::Bronze)).unwrap();
    let gap = number(ladder.needs(Medal::Silver).abs_diff(rank_of(&record)));
    for has_help in [false, true] {
        let mut player = Player::new(game("gems", "moves", Some(record.seed)));
        if has_help {
            player.tap("hint");
        }
        for written in &record.moves[..29] {
            player.perform(written);
            player.settle();
        }
        perform_all(&mut player, &record.moves[29..]);
        player.wait(3.0);
        assert_eq!([player.sees("Bronze medal!"), player.sees(&format!("{gap} short of Silver"))], [!has_help; 2]);
        assert_eq!(player.sees("Medals are for games without help"), has_help);
    }
}

#[test]
fn past_results_hold_their_medals() {
    let rank = ladder("blocks", "sprint").needs(Medal::Gold);
    let sprint = |rank, help| json!({"game": "blocks", "mode": "sprint", "rank": rank, "help": help});
    let mut player = Player::new(opening(profile_of([sprint(rank, "none"), sprint(-1, "from-file")])));
    player.wait(3.5);
    player.tap("records");
    let held = Medal::ALL.map(|medal| player.node(&format!("medal/{}", medal.name())).unwrap().value == "Won");
    assert_eq!(held, [true, true, true, false]);
}
