//! The effects that were played last, so that most cues need no synthesis.

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::effects::{Material, SAMPLE_RATE, synthesise};
use crate::scene::Cue;

/// Sixteen seconds, or 4 MB.
const MOST_FRAMES: usize = 16 * SAMPLE_RATE as usize;

/// The one that was played longest ago is first.
#[derive(Default)]
pub struct EffectCache(Vec<(Cue, Material, StaticSoundData)>);

impl EffectCache {
    pub fn get(&mut self, cue: Cue, material: Material) -> StaticSoundData {
        let effect = match self.0.iter().position(|kept| kept.0 == cue && kept.1 == material) {
            Some(index) => self.0.remove(index).2,
            None => StaticSoundData {
                sample_rate: SAMPLE_RATE as u32,
                frames: synthesise(cue, material).into_iter().map(Frame::from_mono).collect(),
                settings: Default::default(),
                slice: None,
            },
        };
        self.0.push((cue, material, effect.clone()));
        while self.frames() > MOST_FRAMES {
            self.0.remove(0);
        }
        effect
    }

    fn frames(&self) -> usize {
        self.0.iter().map(|(.., effect)| effect.frames.len()).sum()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::scene::Sound;

    #[test]
    fn it_keeps_what_is_in_use_for_each_material_and_stays_small() {
        let mut cache = EffectCache::default();
        let tick = Cue { sound: Sound::Tick, note: 0 };
        let first = cache.get(tick, Material::Wax).frames;
        assert_ne!(first, cache.get(tick, Material::Glass).frames);
        for note in 0..12 {
            cache.get(Cue { sound: Sound::Superb, note }, Material::Wax);
            assert!(Arc::ptr_eq(&first, &cache.get(tick, Material::Wax).frames));
            assert!(cache.frames() <= MOST_FRAMES);
        }
    }
}
