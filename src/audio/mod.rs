//! Mixes cues and music with kira. The platform takes the samples to a device.

mod cache;
pub mod effects;
mod limiter;
pub mod music;
mod output;
mod playback;

use std::time::Duration;

use kira::sound::static_sound::StaticSoundData;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels};
use web_time::Instant;

use crate::scene::{Music, StateBuffer, Volumes};
use cache::EffectCache;
use effects::Material;
use limiter::Limiter;
pub use output::Output;
use playback::MusicControl;

/// What a tick may spend on making effects. Any of them fits on a fast device, and on a slow one the longest begin a
/// few frames late.
const SYNTHESIS_A_TICK: Duration = Duration::from_millis(4);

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
        let Ok(manager) = AudioManager::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::default())),
            backend_settings: output,
            ..Default::default()
        });
        Self { manager, effects: EffectCache::default(), playing: None }
    }

    /// Takes the buffer's cues, and asks for another tick if an effect is still being made.
    pub fn follow(&mut self, buffer: &mut StateBuffer, volumes: Volumes) -> Activity {
        let mut activity = self.play_effects(buffer, volumes.effects);
        let Music { track, tension } = buffer.music;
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

    fn play_effects(&mut self, buffer: &mut StateBuffer, level: f32) -> Activity {
        if level == 0.0 {
            buffer.cues.clear();
            self.effects.forget_unfinished();
        }
        let mut activity = Activity::Silent;
        // Playing fails when there are too many, and then silence is the answer.
        let mut play = |effect: StaticSoundData| {
            _ = self.manager.play(effect.volume(Decibels(40.0 * level.log10())));
            activity = Activity::Effect;
        };
        let material = Material::of_track(buffer.music.track);
        buffer.cues.drain(..).filter_map(|cue| self.effects.ask(cue, material)).for_each(&mut play);
        let mut began = None;
        let mut has_time = || began.get_or_insert_with(Instant::now).elapsed() < SYNTHESIS_A_TICK;
        std::iter::from_fn(|| self.effects.work(&mut has_time)).for_each(play);
        if self.effects.is_working() {
            buffer.wake_in = Some(0.0);
        }
        activity
    }
}
