//! Mixes cues and music with kira. The platform takes the samples to a device.

mod cache;
pub mod effects;
pub mod music;
mod output;
mod playback;

use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels};

use crate::scene::{Music, StateBuffer, Volumes};
use cache::EffectCache;
use effects::Material;
pub use output::Output;
use playback::MusicControl;

/// What there is to hear after a tick, which decides whether a device is needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Silent,
    /// One has just begun, and there is no music.
    Effect,
    Music,
}

pub struct Mixer {
    manager: AudioManager<Output>,
    effects: EffectCache,
    playing: Option<(&'static str, MusicControl)>,
}

impl Mixer {
    pub fn new(output: Output) -> Self {
        // Many effects at once could add up past full scale.
        let limiter = CompressorBuilder::new().threshold(-8.0).ratio(12.0).attack_duration(Duration::from_millis(1));
        let Ok(manager) = AudioManager::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            backend_settings: output,
            ..Default::default()
        });
        Self { manager, effects: EffectCache::default(), playing: None }
    }

    /// Takes the buffer's cues. Playing one fails when there are too many, and then silence is the answer.
    pub fn follow(&mut self, buffer: &mut StateBuffer, volumes: Volumes) -> Activity {
        let mut activity = Activity::Silent;
        let Music { track, tension } = buffer.music;
        for cue in buffer.cues.drain(..).filter(|_| volumes.effects > 0.0) {
            let effect = self.effects.get(cue, Material::of_track(track));
            let volume = Decibels(40.0 * volumes.effects.log10());
            _ = self.manager.play(effect.volume(volume));
            activity = Activity::Effect;
        }
        // The last track fades out as its control is dropped.
        self.playing.take_if(|(playing, _)| *playing != track);
        if self.playing.is_none()
            && volumes.music > 0.0
            && let Some(score) = music::score_of(track)
        {
            let (playback, control) = playback::begin(score);
            _ = self.manager.play(playback);
            self.playing = Some((track, control));
        }
        if let Some((_, control)) = &self.playing {
            control.ask(volumes.music.powi(2), tension);
            if volumes.music > 0.0 {
                activity = Activity::Music;
            }
        }
        activity
    }
}
