use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::*;
use crate::scene::Cue;
use crate::scene::Sound::{self, *};

const TRACKS: [&str; 5] = ["herd", "gems", "blocks", "trio", "hex"];
const OF_MATERIAL: [Sound; 14] =
    [Pick, Tick, Land, Refuse, Clear, Good, Great, Superb, WindUp, Stage, Rise, Charge, Magic, Blast];
const VOICES: [Sound; 8] = [Ostrich, Zebra, Deer, Elephant, Lion, Bear, Buffalo, Bee];
/// Thirds of an octave, from 125 Hz to 6.3 kHz.
const BANDS: usize = 18;
const MOMENT: usize = SAMPLE_RATE as usize / 20;

struct Effect {
    sound: Sound,
    track: &'static str,
    samples: Vec<f32>,
    /// The power in each band, for each twentieth of a second.
    spectra: Vec<[f32; BANDS]>,
}

/// Each sound once, or once for each game if it is made of the game's material.
static EFFECTS: LazyLock<Vec<Effect>> = LazyLock::new(|| {
    let tracks = |sound| if OF_MATERIAL.contains(&sound) { &TRACKS[..] } else { &["home"] };
    Sound::ALL.iter().flat_map(|&sound| tracks(sound).iter().map(move |track| Effect::new(sound, track, 0))).collect()
});

fn samples(sound: Sound, track: &str, note: i8) -> Vec<f32> {
    synthesise(Cue { sound, note }, Material::of_track(track))
}

impl Effect {
    fn new(sound: Sound, track: &'static str, note: i8) -> Self {
        let samples = samples(sound, track, note);
        let mut spectra = vec![[0.0; BANDS]; samples.len().div_ceil(MOMENT)];
        for band in 0..BANDS {
            let pitch = 125.0 * (band as f32 / 3.0).exp2();
            let mut filter = signal::Resonator::default();
            let gain = filter.tune(pitch, 0.2 * pitch);
            for (moment, spectrum) in samples.chunks(MOMENT).zip(&mut spectra) {
                for sample in moment {
                    let passed = filter.next(sample * gain);
                    spectrum[band] += passed * passed;
                }
            }
        }
        Self { sound, track, samples, spectra }
    }

    fn name(&self) -> String {
        format!("{:?} in {}", self.sound, self.track)
    }

    fn band_power(&self, band: usize) -> f32 {
        self.spectra.iter().map(|spectrum| spectrum[band]).sum()
    }

    fn power(&self) -> f32 {
        (0..BANDS).map(|band| self.band_power(band)).sum()
    }

    /// From 0 to 1: how much of their power lies in the same bands at the same moments.
    fn likeness(&self, other: &Self) -> f32 {
        let (own_total, other_total) = (self.power(), other.power());
        let pairs = self.spectra.as_flattened().iter().zip(other.spectra.as_flattened());
        pairs.map(|(own, other)| (own / own_total).min(other / other_total)).sum()
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The level of each tenth of a second, a twentieth apart.
fn levels(samples: &[f32]) -> Vec<f32> {
    let power = |start| samples[start..].iter().take(2 * MOMENT).map(|sample| sample * sample).sum::<f32>();
    (0..samples.len()).step_by(MOMENT).map(|start| (power(start) / (2 * MOMENT) as f32).sqrt()).collect()
}

fn assert_clean(samples: &[f32], name: &str) {
    assert!((0.05..0.56).contains(&peak(samples)), "{name} peaks at {}", peak(samples));
    assert!(samples[0].abs() < 0.005 && peak(&samples[samples.len() - 16..]) < 0.001, "{name} clicks");
    assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.001, "{name} has an offset");
}

#[test]
fn the_quick_sine_is_near_the_true_one() {
    let is_near = |turns: f32| (signal::wobble(turns) - (TAU * turns).sin()).abs() < 0.0012;
    assert!((0..300).map(|step| step as f32 / 97.0).all(is_near));
}

#[test]
fn every_effect_is_short_clean_as_loud_as_its_score_says_and_within_a_phone_s_range() {
    for effect in EFFECTS.iter() {
        let name = effect.name();
        assert_clean(&effect.samples, &name);
        let most_seconds = if VOICES.contains(&effect.sound) { 0.9 } else { 2.0 };
        assert!(effect.samples.len() as f32 / SAMPLE_RATE < most_seconds, "{name} is long");
        let loudness = peak(&levels(&effect.samples)) / scores::score(effect.sound).loudness;
        assert!((0.85..1.15).contains(&loudness), "{name} is at {loudness} of its loudness");
        let low = (0..3).map(|band| effect.band_power(band)).sum::<f32>() / effect.power();
        assert!(low < 0.3, "{name} has {low} of its power under 220 Hz");
    }
}

#[test]
fn an_effect_stays_clean_and_keeps_its_length_at_any_note() {
    for effect in EFFECTS.iter() {
        for note in [-5, 12, i8::MAX] {
            let moved = samples(effect.sound, effect.track, note);
            assert_clean(&moved, &format!("{} at {note}", effect.name()));
            assert!(moved.len() >= effect.samples.len() * 3 / 4, "{} at {note} is cut short", effect.name());
        }
    }
}

#[test]
fn no_two_sounds_are_alike_and_nor_is_one_sound_in_two_games() {
    let mut alike = Vec::new();
    for (index, first) in EFFECTS.iter().enumerate() {
        for second in &EFFECTS[..index] {
            let can_meet = first.track == second.track || first.track == "home" || second.track == "home";
            if (can_meet || first.sound == second.sound) && first.likeness(second) > 0.75 {
                alike.push((first.name(), second.name(), first.likeness(second)));
            }
        }
    }
    assert!(alike.is_empty(), "{alike:?}");
}

#[test]
fn each_step_of_celebration_is_longer_louder_and_wider_than_the_last() {
    for track in TRACKS {
        let steps = [Clear, Good, Great, Superb].map(|sound| {
            let effect = EFFECTS.iter().find(|effect| effect.sound == sound && effect.track == track).unwrap();
            let levels = levels(&effect.samples);
            let length = levels.iter().filter(|level| **level > 0.005).count();
            let width = (0..BANDS).filter(|band| effect.band_power(*band) > 1.0).count();
            (length as f32, peak(&levels), width)
        });
        for pair in steps.windows(2) {
            let [(length, level, width), next] = [pair[0], pair[1]];
            assert!(next.0 > 1.3 * length && next.1 > 1.1 * level && next.2 > width, "{track}: {steps:?}");
        }
    }
}

#[test]
fn a_clear_climbs_through_a_combo() {
    for track in TRACKS {
        let centres = [0, 2, 4, 6, 8, 10].map(|note| {
            let effect = Effect::new(Clear, track, note);
            (0..BANDS).map(|band| band as f32 * effect.band_power(band)).sum::<f32>() / effect.power()
        });
        assert!(centres.is_sorted(), "{track}: {centres:?}");
    }
}

#[test]
fn a_wind_up_is_loudest_near_its_end() {
    for track in TRACKS {
        let levels = levels(&samples(WindUp, track, 0));
        assert!(peak(&levels[5..8]) == peak(&levels) && levels[0] < 0.4 * peak(&levels), "{track}: {levels:?}");
    }
}
