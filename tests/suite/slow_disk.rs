//! Storage that answers late, as it does on its own thread.

use clearing::internal::app::Launch;
use clearing::internal::play::record::Record;

use crate::herd_view::make_a_move;
use crate::support::memory::Memory;
use crate::support::stored::stored;
use crate::support::{Player, game};

fn saved_moves(disk: &Memory) -> Vec<String> {
    Record::parse(disk.text("games/herd-classic.json").unwrap().as_bytes()).unwrap().moves
}

/// Lets the disk do all that is waiting, and returns how many jobs that was.
fn catch_up(player: &mut Player) -> usize {
    let mut jobs = 0;
    while let Some(answer) = player.run_waiting_job() {
        player.send(answer);
        jobs += 1;
    }
    jobs
}

fn on_slow_disk(disk: &Memory) -> Player {
    let mut player = Player::on(disk, game("herd", "classic", Some(9)));
    player.slow_disk = true;
    player
}

#[test]
fn moves_made_while_the_disk_is_busy_go_in_one_later_write() {
    let disk = Memory::default();
    let mut player = on_slow_disk(&disk);
    for _ in 0..4 {
        make_a_move(&mut player);
    }
    assert!(saved_moves(&disk).is_empty());
    assert_eq!(catch_up(&mut player), 2);
    assert_eq!(saved_moves(&disk), player.moves());
}

#[test]
fn a_game_replaced_while_the_disk_is_busy_is_kept() {
    let disk = Memory::default();
    let mut player = on_slow_disk(&disk);
    make_a_move(&mut player);
    make_a_move(&mut player);
    let replaced = player.moves();
    player.tap("pause");
    player.tap("new-game");
    catch_up(&mut player);
    assert!(stored(&disk).can_play_on_from("herd", "classic", &replaced));
}

#[test]
fn a_late_failure_is_tried_again_with_the_moves_made_meanwhile() {
    let disk = Memory::default();
    let mut player = on_slow_disk(&disk);
    make_a_move(&mut player);
    disk.0.borrow_mut().read_only = true;
    let failure = player.run_waiting_job().unwrap();
    disk.0.borrow_mut().read_only = false;
    make_a_move(&mut player);
    player.send(failure);
    catch_up(&mut player);
    assert_eq!(saved_moves(&disk), player.moves());
}

#[test]
fn a_disk_that_keeps_failing_is_not_tried_without_end() {
    let disk = Memory::default();
    let mut player = on_slow_disk(&disk);
    disk.0.borrow_mut().read_only = true;
    make_a_move(&mut player);
    let failure = player.run_waiting_job().unwrap();
    player.send(failure);
    player.settle();
    assert!(player.run_waiting_job().is_none());
}

#[test]
fn another_window_s_move_that_is_heard_of_late_is_not_written_over_unseen() {
    let disk = Memory::default();
    let mut slow = on_slow_disk(&disk);
    make_a_move(&mut slow);
    catch_up(&mut slow);
    let mut other = Player::on(&disk, Launch::default());
    other.tap("continue");
    for _ in 0..3 {
        make_a_move(&mut other);
    }
    let last = slow.legal_moves().pop().unwrap();
    slow.perform(&last);
    slow.settle();
    let lines = [slow.record(), other.record()];
    catch_up(&mut slow);
    for line in lines {
        assert!(stored(&disk).can_play_on_from("herd", "classic", &line.moves), "{:?} was lost", line.moves);
    }
}
