//! What holds for every game that is played by pointing at the board.

use clearing::internal::app::Launch;
use clearing::internal::rules::random::Random;
use clearing::internal::ui::Phase;

use crate::played;
use crate::support::{Player, game, opening};

/// Each game, with a mode that ends, and its title.
const GAMES: [(&str, &str, &str); 3] =
    [("gems", "moves", "Gems"), ("trio", "classic", "Trio"), ("hex", "classic", "Hex")];

#[test]
fn the_daily_is_played_to_its_end_then_watched_shared_and_listed() {
    for (name, mode, title) in GAMES {
        let mut player = Player::new(Launch::default());
        player.finger = Some(1);
        player.open_daily_deal(name);
        let line = played(name, mode, player.record().seed, 2000).moves;
        for (index, written) in line.iter().enumerate() {
            if index == 5 {
                player = Player::on(&player.disk, Launch::default());
                player.tap("continue");
            }
            player.perform(written);
            player.settle();
        }
        let end = player.position();
        assert!(player.moves() == line && player.sees("1-day streak"), "{name}: {:?}", player.words());
        player.tap_each(["share", "share-link"]);
        assert!(Player::new(opening(&player.clipboard)).sees(title));
        player.tap("watch");
        assert_ne!(player.position(), end);
        player.tap_each(["speed"; 3]);
        player.settle();
        assert_eq!(player.position(), end);
        player.tap("back");
        player.tap("home");
        player.tap("records");
        assert!(player.sees("Games 1 "), "{name}: {:?}", player.words());
    }
}

#[test]
fn a_storm_of_taps_drags_and_undos_leaves_the_picture_true() {
    for (name, mode, _) in GAMES {
        for seed in 0..4 {
            let (mut player, mut random) = (Player::new(game(name, mode, Some(seed))), Random::new(seed));
            player.finger = (seed % 2 == 0).then_some(1);
            let (board, mut most_moves) = (player.board().inset(-20.0), 0);
            for _ in 0..300 {
                let [from, to] =
                    [(); 2].map(|()| board.at(random.below(100) as f32 / 99.0, random.below(100) as f32 / 99.0));
                let legal = player.legal_moves();
                match random.below(12) {
                    _ if legal.is_empty() || player.moves().len() > 20 => player.keys("KeyU"),
                    0 => player.keys(["KeyU", "KeyR", "Space", "ArrowLeft"][random.below(4) as usize]),
                    1..=3 => player.perform(&legal[0]),
                    4..=6 => player.tap_at(from),
                    7..=9 => player.drag(from, from.lerp(to, 0.3)),
                    _ => player.point([Phase::Down, Phase::Up, Phase::Cancel][random.below(3) as usize], from),
                }
                player.wait(f64::from(random.below(4)) * 0.03);
                most_moves = most_moves.max(player.moves().len());
            }
            if player.legal_moves().is_empty() {
                player.keys("KeyU");
            }
            assert!(most_moves > 3, "{name}");
            assert!(clearing::internal::games::play(player.record()).unwrap().1.is_empty());
            player.assert_picture_is_true();
        }
    }
}
