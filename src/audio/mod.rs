//! Mixes cues and music with kira. The platform takes the samples to a device.

pub mod effects;
pub mod music;
mod output;
mod playback;

use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::StaticSoundData;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Semitones};

use crate::scene::{Music, Sound, StateBuffer, Volumes};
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
    effects: [Option<StaticSoundData>; Sound::ALL.len()],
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
        Self { manager, effects: std::array::from_fn(|_| None), playing: None }
    }

    /// Takes the buffer's cues. Playing one fails when there are too many, and then silence is the answer.
    pub fn follow(&mut self, buffer: &mut StateBuffer, volumes: Volumes) -> Activity {
        let mut activity = Activity::Silent;
        for cue in buffer.cues.drain(..).filter(|_| volumes.effects > 0.0) {
            let effect = self.effects[cue.sound as usize].get_or_insert_with(|| effects::synthesise(cue.sound));
            let volume = Decibels(40.0 * volumes.effects.log10());
            _ = self.manager.play(effect.playback_rate(Semitones(semitones(cue.note).into())).volume(volume));
            activity = Activity::Effect;
        }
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
}

/// Steps of the major pentatonic scale, in which any two notes sound well together.
fn semitones(note: i8) -> i16 {
    12 * i16::from(note.div_euclid(5)) + [0, 2, 4, 7, 9][note.rem_euclid(5) as usize]
}
