//! Plays cues and music through kira. Without a device, it stays silent.

pub mod effects;
pub mod music;
mod performance;

use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, Decibels, Semitones};

use crate::scene::{Music, Sound, StateBuffer, Volumes};
use performance::Baton;

#[derive(Default)]
pub struct Mixer {
    /// The outer `None` until the one attempt to open a device has been made.
    manager: Option<Option<AudioManager>>,
    effects: [Option<StaticSoundData>; Sound::ALL.len()],
    playing: Option<(&'static str, Baton)>,
}

impl Mixer {
    pub fn open(&mut self) {
        self.manager.get_or_insert_with(|| {
            // Many effects at once could add up past full scale.
            let limiter = kira::effect::compressor::CompressorBuilder::new()
                .threshold(-8.0)
                .ratio(12.0)
                .attack_duration(std::time::Duration::from_millis(1));
            let main_track_builder = kira::track::MainTrackBuilder::new().with_effect(limiter);
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() }).ok()
        });
    }

    /// Gives the device back, until the next `open`.
    pub fn close(&mut self) {
        (self.manager, self.playing) = (None, None);
    }

    /// Takes the buffer's cues. Playing fails when there are too many sounds or the device has gone, and either way
    /// silence is the answer.
    pub fn follow(&mut self, buffer: &mut StateBuffer, volumes: Volumes) {
        let cues = buffer.cues.drain(..).filter(|_| volumes.effects > 0.0);
        let Some(Some(manager)) = &mut self.manager else { return };
        for cue in cues {
            let effect = self.effects[cue.sound as usize].get_or_insert_with(|| effects::synthesise(cue.sound));
            let volume = Decibels(40.0 * volumes.effects.log10());
            _ = manager.play(effect.playback_rate(Semitones(semitones(cue.note).into())).volume(volume));
        }
        let Music { track, tension } = buffer.music;
        // The last track fades out as its baton is dropped.
        self.playing.take_if(|(playing, _)| *playing != track);
        if self.playing.is_none()
            && volumes.music > 0.0
            && let Some(score) = music::score_of(track)
        {
            let (performance, baton) = performance::begin(score);
            _ = manager.play(performance);
            self.playing = Some((track, baton));
        }
        self.playing.iter().for_each(|(_, baton)| baton.ask(volumes.music.powi(2), tension));
    }
}

/// Steps of the major pentatonic scale, in which any two notes sound well together.
fn semitones(note: i8) -> i16 {
    12 * i16::from(note.div_euclid(5)) + [0, 2, 4, 7, 9][note.rem_euclid(5) as usize]
}
