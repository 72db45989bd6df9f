//! The scoreboard says what decides a game, and what there is to aim for.

use clearing::internal::games::{GAMES, levels};
use clearing::internal::scene::Role;

use crate::support::{Player, game, opening};
use crate::{every_mode, played};

const SIZES: [[u32; 2]; 4] = [[360, 640], [390, 844], [844, 390], [1280, 720]];

#[test]
fn the_largest_figure_is_the_headline_and_it_is_no_score_where_the_score_decides_nothing() {
    for (name, mode) in every_mode() {
        let mut player = Player::new(opening(played(name, mode.name, 1, 0).to_json()));
        player.wait(2.0);
        for size in SIZES {
            player.resize(size);
            let headline = player.node("headline").unwrap();
            let texts = player.nodes().iter().filter(|node| node.role == Role::Text);
            let largest = texts.max_by(|a, b| a.bounds.height().total_cmp(&b.bounds.height())).unwrap();
            assert!(headline.bounds.contains(largest.bounds.center()), "{name} {} {size:?}: {largest:?}", mode.name);
            assert!(headline.name != "Score" || !(mode.race || mode.has_levels()), "{name} {}", mode.name);
            assert!(size[0] > size[1] || player.bounds("headline").max.y <= player.board().min.y);
        }
    }
}

#[test]
fn a_level_opens_with_its_goal_and_then_shows_what_each_star_needs() {
    for definition in GAMES {
        for size in SIZES {
            let mut player = Player::new(opening(levels::of(definition.name)[3].start().to_json()));
            player.resize(size);
            assert!(player.node("toast").unwrap().name.split(' ').count() > 2, "{}", definition.name);
            player.wait(30.0);
            assert!(player.node("stars/2").is_some() && player.node("stars/3").is_some());
        }
    }
}

#[test]
fn the_stars_follow_the_moves_that_are_made_and_any_help() {
    let solution = levels::of("hex").iter().map(|level| level.solution()).find(|line| line.moves.len() == 3).unwrap();
    let mut player = Player::new(opening(solution.to_json()));
    let needs = |player: &Player| ["stars/2", "stars/3"].map(|id| player.node(id).unwrap().value.clone());
    // It has only three pieces, so a fourth move is not offered.
    assert_eq!(needs(&player), ["within 3 moves", "within 3 moves"]);
    player.play_all(&solution.moves[..2]);
    assert_eq!(needs(&player), ["within 1 move", "within 1 move"]);
    player.tap("undo");
    assert_eq!(needs(&player), ["within 2 moves", "not with help"]);
    let with_spares = levels::of("hex").iter().find(|level| level.id == "the-odd-one-out").unwrap();
    assert_eq!(needs(&Player::new(opening(with_spares.start().to_json()))), ["within 2 moves", "within 1 move"]);
}

#[test]
fn a_best_stands_beside_the_mode_s_name_and_not_in_its_place() {
    let mut player = Player::new(game("herd", "classic", Some(3)));
    player.play_all(&played("herd", "classic", 3, 2000).moves);
    player.tap("play-again");
    for size in SIZES {
        player.resize(size);
        assert!(player.sees("Herd · Classic") && player.sees("Best 3,928"), "{:?}", player.words());
    }
}
