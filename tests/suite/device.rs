//! Vibration, the screen staying on, and the screen's edges.

use clearing::internal::app::{HostRequest, PlatformInfo};
use clearing::internal::scene::Haptic;
use serde_json::json;

use crate::played;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};

fn felt(player: &mut Player) -> Vec<(Haptic, bool)> {
    player.wait(1.5);
    let vibration = |request| {
        if let HostRequest::Vibrate { haptic, on_gamepad } = request { Some((haptic, on_gamepad)) } else { None }
    };
    std::mem::take(&mut player.unanswered).into_iter().filter_map(vibration).collect()
}

fn a_pen(settings: serde_json::Value) -> Player {
    let disk = Memory::default();
    disk.put("settings.json", settings.to_string());
    Player::on(&disk, opening(json!({"game": "herd", "position": {"board": ["O........", "Eee.LllZz"]}})))
}

#[test]
fn a_finger_feels_a_refusal_the_pick_up_the_landing_and_the_clear_even_in_silence() {
    let mut player = a_pen(json!({"effects_volume": 0}));
    player.finger = Some(1);
    player.tap_at(player.cell(8.0, 0.0));
    player.perform("slide 0 1 3");
    let mut haptics = Vec::from_iter(felt(&mut player).into_iter().map(|(haptic, _)| haptic));
    haptics.truncate(4);
    assert_eq!(haptics, [Haptic::Refusal, Haptic::PickUp, Haptic::Landing, Haptic::Clear]);
}

#[test]
fn every_game_can_be_felt_and_a_gamepad_feels_it_in_itself() {
    for (name, mode) in [("gems", "zen"), ("trio", "classic"), ("hex", "classic")] {
        let mut player = Player::new(game(name, mode, Some(2)));
        player.finger = Some(1);
        crate::perform_all(&mut player, &played(name, mode, 2, 14).moves);
        let kinds = std::collections::BTreeSet::from_iter(felt(&mut player));
        assert!(kinds.contains(&(Haptic::Clear, false)) && kinds.len() > 1, "{name}: {kinds:?}");
    }
    let mut player = Player::new(opening(
        json!({"game": "blocks", "mode": "zen", "position": {"board": ["GGG....GGG"], "queue": "IO"}}),
    ));
    player.keys("PadLeft PadRight PadUp");
    assert!(felt(&mut player).contains(&(Haptic::Clear, true)));
    player.keys("PadUp");
    assert_eq!(felt(&mut player), [(Haptic::Landing, true)]);
}

#[test]
fn a_mouse_or_the_switch_keeps_it_still() {
    for (finger, haptics) in [(None, true), (Some(1), false)] {
        let mut player = a_pen(json!({ "haptics": haptics }));
        player.finger = finger;
        player.perform("slide 0 1 3");
        assert_eq!((felt(&mut player), player.moves().len()), (Vec::new(), 1));
    }
}

#[test]
fn the_screen_stays_on_while_a_replay_runs_and_the_replay_is_not_felt() {
    let mut player = Player::new(opening(played("gems", "moves", 1, 30).to_json()));
    player.finger = Some(1);
    player.wait(2.0);
    player.unanswered.clear();
    player.tap_each(["watch", "play", "play", "speed", "speed", "speed"]);
    player.settle();
    assert_eq!(player.unanswered, [true, false, true, false].map(HostRequest::KeepAwake));
}

#[test]
fn the_edges_beside_a_board_are_claimed_only_while_it_is_played() {
    let info = PlatformInfo { has_edge_gestures: true, ..PlatformInfo::default() };
    let mut player = Player::with(&Memory::default(), game("herd", "classic", Some(1)), info);
    let claimed = |player: &Player| {
        player
            .unanswered
            .iter()
            .rev()
            .find_map(|request| if let HostRequest::ClaimEdges(span) = request { Some(*span) } else { None })
    };
    let [top, bottom] = claimed(&player).unwrap().unwrap();
    assert!(top as f32 <= player.board().min.y && player.board().max.y <= bottom as f32);
    player.tap("pause");
    assert_eq!(claimed(&player), Some(None));
}
