//! What an invitation shows of the game in its link.

use clearing::internal::games::{self, GAMES, levels};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::scene::Role;

use crate::screens::assert_laid_out;
use crate::support::{Player, opening};
use crate::{every_mode, played};

fn invited_to(record: &Record) -> Player {
    Player::new(opening(share::game_code(record)))
}

fn cells(player: &Player) -> Vec<(String, String)> {
    let cells = player.nodes().iter().filter(|node| node.role == Role::Cell);
    cells.map(|node| (node.id.to_string(), node.value.clone())).collect()
}

/// Asserts that each cell on show is as in a game opened from `record`. That may have more, in its panel.
#[track_caller]
fn assert_shows(player: &Player, record: &Record) {
    let expected = cells(&Player::new(opening(record.to_json())));
    let shown = cells(player);
    assert!(shown.len() > 5, "{}", record.game);
    for cell in &shown {
        assert!(expected.contains(cell), "{} {:?}: {cell:?}", record.game, record.mode);
    }
}

#[test]
fn it_shows_the_senders_board_in_every_mode_also_after_a_reload() {
    for (name, mode) in every_mode().filter(|(_, mode)| !mode.timed) {
        let record = played(name, mode.name, 1, 8);
        let mut player = invited_to(&record);
        assert_shows(&player, &record);
        assert_shows(&player.reloaded(), &record);
        assert!(player.sees("8 moves"));
        assert_laid_out(&mut player, name);
        player.settle();
    }
}

#[test]
fn a_level_and_an_emptied_board_are_shown_as_they_begin() {
    for game in GAMES {
        let level = &levels::of(game.name)[3];
        let mut player = invited_to(&level.solution());
        assert_shows(&player, &level.start());
        assert_laid_out(&mut player, game.name);
    }
    let deal = Record::dealt("trio", Some("classic"), 1);
    let won = games::autoplay(deal.clone(), clearing::internal::bots::Strength::QUICK, 2000).unwrap();
    assert_eq!(won.pieces(), serde_json::json!([]));
    assert_shows(&invited_to(&won.record()), &deal);
}

#[test]
fn a_game_without_a_move_has_no_count_and_nothing_to_beat() {
    let timed_out = Record { moves: vec!["wait 90000".into()], ..Record::dealt("gems", Some("timed"), 1) };
    let dealt = every_mode().map(|(name, mode)| Record::dealt(name, Some(mode.name), 1));
    for record in dealt.chain([timed_out]) {
        let player = invited_to(&record);
        assert!(player.sees("Ready to play") && !player.sees("moves"), "{:?}", player.words());
        assert!(player.node("board").is_some() && player.button("play").is_some() && player.node("watch").is_none());
    }
}

#[test]
fn an_assisted_game_says_so_beside_its_count() {
    assert!(invited_to(&Record { assisted: true, ..played("hex", "classic", 1, 5) }).sees("5 moves, assisted"));
}
