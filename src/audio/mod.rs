//! Plays cues through kira. Without a device, it stays silent.

mod effects;

use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, Decibels, Semitones};

use crate::scene::{Cue, Sound};

#[derive(Default)]
pub struct Mixer {
    /// The outer `None` until the one attempt to open a device has been made.
    manager: Option<Option<AudioManager>>,
    effects: [Option<StaticSoundData>; Sound::ALL.len()],
}

impl Mixer {
    /// Call it on a gesture: a browser mutes audio that is opened before one.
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

    /// `volume` runs from 0 to 1.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        let Some(Some(manager)) = &mut self.manager else { return };
        let effect = self.effects[cue.sound as usize].get_or_insert_with(|| effects::synthesise(cue.sound));
        let sound = effect.playback_rate(Semitones(semitones(cue.note).into())).volume(Decibels(40.0 * volume.log10()));
        // It fails when too many sounds are playing or the device has gone. Either way, silence is the answer.
        _ = manager.play(sound);
    }
}

/// Steps of the major pentatonic scale, in which any two notes sound well together.
fn semitones(note: i8) -> i16 {
    12 * i16::from(note.div_euclid(5)) + [0, 2, 4, 7, 9][note.rem_euclid(5) as usize]
}
