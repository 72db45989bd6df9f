//! What was undone can be redone until a different turn is completed.

use clearing::internal::app::Launch;
use clearing::internal::games;
use clearing::internal::play::record::Record;
use proptest::prelude::*;
use proptest::sample::select;

use crate::played;
use crate::support::{Player, game};

/// Three pieces placed, and the last two undone. Also returns the moves from before the undo.
fn after_two_undos() -> (Player, Vec<String>) {
    let mut player = Player::new(game("blocks", "zen", Some(7)));
    player.keys("Space ArrowRight Space ArrowLeft Space");
    let moves = player.moves();
    player.keys("KeyU KeyU");
    (player, moves)
}

#[test]
fn steering_a_piece_after_an_undo_keeps_redo_also_across_a_reload() {
    for keys in ["ArrowLeft", "KeyX", "ArrowDown", "KeyC", "ArrowLeft KeyC ArrowRight"] {
        let (mut player, moves) = after_two_undos();
        let undone_to = player.position();
        player.keys(keys);
        let steered = player.position();
        assert_ne!(steered, undone_to);
        let mut reloaded = player.reloaded().reloaded();
        let mut from_home = Player::on(&player.disk, Launch::default());
        from_home.tap("continue");
        for player in [&mut player, &mut reloaded, &mut from_home] {
            assert_eq!(player.position(), steered, "{keys}");
            player.tap_each(["redo", "redo"]);
            assert_eq!(player.moves(), moves, "{keys}");
        }
    }
}

#[test]
fn a_different_turn_ends_redo_and_keeps_its_own_steering() {
    let (mut player, _) = after_two_undos();
    player.keys("ArrowLeft");
    let mut player = player.reloaded();
    player.keys("ArrowLeft Space");
    assert_eq!(player.moves(), ["drop", "left", "left", "drop"]);
    assert!(player.button("redo").is_none() && player.reloaded().button("redo").is_none());
}

#[test]
fn the_same_turn_made_again_keeps_the_rest() {
    let (mut player, moves) = after_two_undos();
    player.keys("ArrowLeft ArrowRight ArrowRight Space");
    player.tap("redo");
    assert_eq!(player.moves(), moves);

    for name in ["herd", "gems", "trio", "hex"] {
        let record = played(name, if name == "trio" { "classic" } else { "zen" }, 1, 5);
        let mut session = games::open(record.clone()).unwrap();
        session.seek(3);
        assert_eq!(session.play_written(&record.moves[3]), Ok(Ok(())));
        assert_eq!(session.undone_moves(), record.moves[4..], "{name}");
    }
}

#[test]
fn undone_moves_that_cannot_be_made_leave_the_game_as_it_was() {
    let record = Record { moves: vec!["drop".into(), "left".into()], ..Record::dealt("blocks", Some("zen"), 7) };
    for undone in [vec!["nonsense".into()], vec!["right".into(), "hold".into(), "hold".into(), "drop".into()]] {
        let board = games::open_board(record.clone(), &undone).unwrap();
        assert!(board.session().record().moves == record.moves && !board.session().can_redo());
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_save_holds_the_position_and_all_of_redo(
        actions in prop::collection::vec(select(&["undo", "undo", "redo", "left", "right", "hold", "drop", "drop"]), 1..50),
    ) {
        let mut session = games::open(Record::dealt("blocks", Some("zen"), 7)).unwrap();
        for action in actions {
            match action {
                "undo" => session.undo(),
                "redo" => session.redo(),
                _ => _ = session.play_written(action),
            }
            let board = games::open_board(session.record(), &session.undone_moves()).unwrap();
            let reopened = board.session();
            prop_assert_eq!(reopened.report(), session.report());
            prop_assert_eq!(reopened.undone_moves(), session.undone_moves());
            prop_assert_eq!((reopened.turn(), reopened.last_turn()), (session.turn(), session.last_turn()));
        }
    }
}
