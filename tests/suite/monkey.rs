//! Random input through the core, on every screen. `MONKEY_INPUTS` sets how much, and `MONKEY_SEED` where it begins.

use std::time::Duration;

use clearing::internal::app::{Event, Launch, Viewport};
use clearing::internal::games::{GAMES, levels};
use clearing::internal::rules::random::Random;
use clearing::internal::scene::{Node, Role};
use clearing::internal::ui::{KeyPhase, Phase, Pointer};
use glam::{Vec2, uvec2, vec2};

use crate::effort;
use crate::support::{PHONE, Player, game, key_event, opening};

const INPUTS_A_RUN: u64 = 2000;
const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Space Enter Tab Escape KeyU KeyR KeyP KeyS KeyL KeyH KeyC \
                    KeyX KeyZ Control+KeyV F11 PadSouth PadEast BrowserBack";

struct Monkey {
    random: Random,
    routes: Vec<String>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len() as u32) as usize]
    }

    fn fraction(&mut self) -> f32 {
        self.random.below(1000) as f32 / 999.0
    }

    /// Mostly on a button or the board.
    fn place(&mut self, player: &mut Player, on_button: bool) -> Vec2 {
        let role = if on_button { Role::Button } else { Role::Cell };
        let is_wanted = |node: &&Node| node.role == role || (on_button && node.is_live_control());
        match &player.nodes().iter().filter(is_wanted).map(|node| player.in_pixels(node)).collect::<Vec<_>>()[..] {
            rects if rects.is_empty() || self.random.below(10) == 0 => {
                vec2(self.fraction(), self.fraction()) * 1400.0 - 100.0
            }
            rects => self.pick(rects).at(self.fraction(), self.fraction()),
        }
    }

    fn act(&mut self, player: &mut Player, events: &mut Vec<Event>) {
        let finger = self.pick(&[None, None, Some(1), Some(1), Some(2), Some(3)]);
        let point = |phase, at| Event::Pointer(Pointer { finger, phase, at });
        let [button, from, to] = [true, false, false].map(|on_button| self.place(player, on_button));
        let key = self.pick(&KEYS.split(' ').collect::<Vec<_>>());
        match self.random.below(100) {
            0..4 => events.extend([Phase::Down, Phase::Up].map(|phase| point(phase, button))),
            4..20 => events.extend([Phase::Down, Phase::Up].map(|phase| point(phase, from))),
            20..45 => {
                events.extend([point(Phase::Down, from), point(Phase::Move, from.midpoint(to)), point(Phase::Up, to)])
            }
            45..65 => {
                events.push(point(self.pick(&[Phase::Down, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel]), from))
            }
            65..85 => events.extend([KeyPhase::Down, KeyPhase::Up].map(|phase| key_event(key, phase))),
            85..96 => events.push(key_event(key, self.pick(&[KeyPhase::Down, KeyPhase::Repeat, KeyPhase::Up]))),
            96 => events.push(self.pick(&[None, Some(-90.0), Some(90.0)]).map_or(Event::Interrupted, Event::Scroll)),
            97..100 if self.random.below(6) > 0 => {}
            97 => events.push(Event::GraphicsReset),
            // The browser's Back or Forward, to anywhere that has been visited.
            98 => {
                events.push(Event::Navigate(self.routes[self.random.below(self.routes.len() as u32) as usize].clone()))
            }
            _ => {
                let [width, height] =
                    self.pick(&[PHONE, PHONE, PHONE, [1280, 720], [640, 360], [1, 1], [0, 0], [3, 900], [4000, 2]]);
                let (pixel_ratio, inset) = (self.pick(&[1.0, 1.0, 2.625]), self.pick(&[0.0, 0.0, 40.0]));
                events.push(Event::Resized(Viewport { size: uvec2(width, height), pixel_ratio, insets: [inset; 4] }));
            }
        }
    }
}

/// Returns whether it ended where the picture could be checked.
fn run(seed: u64) -> bool {
    let mut monkey = Monkey { random: Random::new(seed), routes: vec!["[]".into()] };
    let mut sent = 0;
    let chosen = &GAMES[seed as usize % GAMES.len()];
    let mode = chosen.modes().nth(monkey.random.below(chosen.modes().count() as u32) as usize).unwrap().name;
    let mut player = Player::new(match monkey.random.below(6) {
        0 => Launch::default(),
        1 => opening(levels::of(chosen.name)[monkey.random.below(30) as usize].start().to_json()),
        2 => opening(crate::played(chosen.name, chosen.first_mode().name, seed, 25).to_json()),
        _ => game(chosen.name, mode, None),
    });
    while sent < INPUTS_A_RUN {
        let mut events = Vec::new();
        (0..=monkey.random.below(12)).for_each(|_| monkey.act(&mut player, &mut events));
        let step = Duration::from_millis(monkey.pick(&[0, 1, 16, 16, 50, 100, 100, 100, 100, 3_600_000]));
        sent += events.len() as u64;
        player.now.elapsed += step;
        player.now.date += step;
        player.tick(events);
        if !monkey.routes.contains(&player.route) {
            monkey.routes.push(player.route.clone());
        }
        player.core.buffer().patches.clear();
        assert!(player.core.buffer().sprites.iter().all(|sprite| sprite.center.is_finite()), "seed {seed}");
    }
    player.frame = Duration::from_millis(100);
    player.resize(PHONE);
    player.send(Event::Interrupted);
    player.wait(4.0);
    let is_on_a_board = player.button("hint").is_some() && player.node("exercise").is_none();
    if is_on_a_board {
        while player.node("advice").is_some() {
            player.tap("hint");
        }
        player.assert_picture_is_true();
    }
    let is_home = (0..12).any(|_| {
        match player.button("home") {
            Some(button) => player.tap_at(button.center()),
            None => player.keys("Escape"),
        }
        player.wait(0.4);
        player.core.route().0.is_empty()
    });
    assert!(is_home, "seed {seed} has no way out of {:?}", player.words());
    is_on_a_board
}

#[test]
fn random_input_never_panics_traps_the_player_or_leaves_a_false_picture() {
    let (first, runs) = (effort("MONKEY_SEED", 0), effort("MONKEY_INPUTS", 60_000) / INPUTS_A_RUN);
    let outcomes: Vec<_> =
        (first..first + runs).map(|seed| std::panic::catch_unwind(|| run(seed)).map_err(|_| seed)).collect();
    let (failed, checked): (Vec<_>, _) = (
        outcomes.iter().filter_map(|outcome| outcome.err()).collect(),
        outcomes.iter().filter(|outcome| **outcome == Ok(true)).count(),
    );
    println!("{runs} runs, of which {checked} ended on a board");
    assert!(failed.is_empty() && checked > 0, "seeds {failed:?}");
}
