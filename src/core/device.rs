//! Tells the platform when to vibrate, to keep the screen on, and to leave the screen's edges to the game.

use super::Core;
use crate::app::{HostRequest, Place};
use crate::scene::Haptic;
use crate::ui::Device;

/// What the platform was last told.
#[derive(Default)]
pub struct DeviceState {
    is_kept_awake: bool,
    claimed_edges: Option<[i32; 2]>,
}

impl Core {
    /// `old_cues` were there before this tick.
    pub(super) fn instruct_device(&mut self, old_cues: usize) {
        let play_area = self.ui.frame.play_area;
        let on_gamepad = self.ui.device() == Device::Keyboard && self.ui.controls.on_gamepad;
        let is_in_hand = on_gamepad || self.ui.device() == Device::Touch;
        let cues = self.ui.canvas.buffer.cues.iter().skip(old_cues);
        let haptic = cues.filter_map(|cue| Haptic::of(cue.sound)).max();
        if let Some(haptic) = haptic.filter(|_| is_in_hand && play_area.is_some() && self.settings().haptics) {
            self.app.ask_host(HostRequest::Vibrate { haptic, on_gamepad });
        }

        let is_playing_itself = matches!(self.stack.top_place(&self.app), Place::Analysis { running: true, .. });
        if std::mem::replace(&mut self.device.is_kept_awake, is_playing_itself) != is_playing_itself {
            self.app.ask_host(HostRequest::KeepAwake(is_playing_itself));
        }

        let in_pixels = |points: f32| (points * self.scale()) as i32;
        let edges = play_area
            .filter(|_| self.app.system.info.has_edge_gestures)
            .map(|area| [area.min.y, area.max.y].map(in_pixels));
        if std::mem::replace(&mut self.device.claimed_edges, edges) != edges {
            self.app.ask_host(HostRequest::ClaimEdges(edges));
        }
    }
}
