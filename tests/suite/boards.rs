//! A board is a component: any number can be drawn, anywhere, and drawing changes no game.

use std::time::Duration;

use clearing::internal::games::{self, GAMES, ReplayBoard, draw_board_in};
use clearing::internal::play::record::Record;
use clearing::internal::scene::{NodeId, Rect, Role, Sprite};
use clearing::internal::ui::Ui;
use glam::{Vec2, uvec2};

use crate::{every_mode, played};

fn begin_picture(ui: &mut Ui) {
    ui.canvas.begin(uvec2(1280, 720), 1.0);
    ui.safe = ui.canvas.screen();
    ui.canvas.tree.is_described = true;
}

fn draw(board: &mut dyn ReplayBoard, index: usize, bounds: Rect, ui: &mut Ui) -> Vec<Sprite> {
    let before = ui.canvas.buffer.sprites.len();
    draw_board_in(board, NodeId::new("board").nth(index), bounds, ui);
    ui.canvas.buffer.sprites[before..].to_vec()
}

#[test]
fn boards_of_every_game_share_a_screen_and_each_stays_in_its_own_rectangle() {
    let places = [
        Rect::new(10.0, 10.0, 500.0, 700.0),
        Rect::new(600.0, 40.0, 600.0, 200.0),
        Rect::new(700.0, 400.0, 60.0, 60.0),
    ];
    for game in GAMES {
        let mut ui = Ui::default();
        begin_picture(&mut ui);
        for (index, bounds) in places.into_iter().enumerate() {
            let mut board = games::open_replay(played(game.name, game.first_mode().name, index as u64, 12)).unwrap();
            board.seek(12);
            board.advance(2.0, false, &mut ui);
            let sprites = draw(&mut *board, index, bounds, &mut ui);
            assert!(sprites.len() > 20, "{}", game.name);
            for sprite in sprites {
                let reach = sprite.right.abs() + sprite.down.abs();
                let is_inside = |corner: Vec2| bounds.inset(-4.0).contains(corner);
                assert!(
                    is_inside(sprite.center - reach) && is_inside(sprite.center + reach),
                    "{} {bounds:?} {sprite:?}",
                    game.name
                );
            }
        }
        let nodes = ui.canvas.tree.nodes();
        assert_eq!(nodes.iter().filter(|node| node.role == Role::Board).count(), places.len());
        assert!(ui.canvas.tree.controls().next().is_none() && ui.canvas.buffer.backdrop.is_empty(), "{}", game.name);
    }
}

#[test]
fn each_board_has_its_own_animation() {
    let bounds = Rect::new(100.0, 100.0, 300.0, 400.0);
    for game in GAMES {
        let mut ui = Ui::default();
        let [mut moving, mut still] =
            [(); 2].map(|()| games::open_replay(played(game.name, game.first_mode().name, 1, 12)).unwrap());
        begin_picture(&mut ui);
        let at_first = draw(&mut *still, 0, bounds, &mut ui);
        assert_eq!(draw(&mut *moving, 1, bounds, &mut ui), at_first);
        for _ in 0..100 {
            moving.advance(0.02, true, &mut ui);
            begin_picture(&mut ui);
            assert!(draw(&mut *moving, 1, bounds, &mut ui).iter().all(|sprite| sprite.center.is_finite()));
            assert_eq!(draw(&mut *still, 0, bounds, &mut ui), at_first, "{}", game.name);
        }
        assert_ne!(draw(&mut *moving, 1, bounds, &mut ui), at_first, "{}", game.name);
    }
}

#[test]
fn a_clock_runs_the_same_whether_or_not_its_board_is_drawn() {
    for (name, mode) in every_mode().filter(|(_, mode)| mode.timed) {
        let [drawn, undrawn] = [true, false].map(|is_drawn| {
            let mut ui = Ui::default();
            let mut board = games::open_board(Record::dealt(name, Some(mode.name), 1), &[]).unwrap();
            for _ in 0..200 {
                board.advance(Duration::from_millis(20), true, &mut ui);
                if is_drawn {
                    begin_picture(&mut ui);
                    draw_board_in(&mut *board, NodeId::new("board"), ui.safe, &mut ui);
                }
            }
            board.session().record().moves
        });
        assert_eq!(drawn, ["wait 2500"], "{name} {}", mode.name);
        assert_eq!(undrawn, drawn, "{name} {}", mode.name);
    }
}
