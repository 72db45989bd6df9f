//! The effects that were played last, so that most cues need no synthesis, and those that are being made.

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::effects::{Material, SAMPLE_RATE, Synthesis};
use crate::scene::Cue;

/// Sixteen seconds, or 4 MB.
const MOST_FRAMES: usize = 16 * SAMPLE_RATE as usize;

type Name = (Cue, Material);

#[derive(Default)]
pub struct EffectCache {
    /// The one that was played longest ago is first.
    kept: Vec<(Name, StaticSoundData)>,
    unfinished: Vec<(Name, Synthesis)>,
}

impl EffectCache {
    /// An effect that is not at hand comes from [`Self::work`] instead.
    pub fn ask(&mut self, cue: Cue, material: Material) -> Option<StaticSoundData> {
        let name = (cue, material);
        if let Some(index) = self.kept.iter().position(|kept| kept.0 == name) {
            self.kept[index..].rotate_left(1);
            return self.kept.last().map(|(_, effect)| effect.clone());
        }
        if self.unfinished.iter().all(|unfinished| unfinished.0 != name) {
            self.unfinished.push((name, Synthesis::new(cue, material)));
        }
        None
    }

    /// Returns the next effect that was asked for, if there is time to finish it.
    pub fn work(&mut self, mut has_time: impl FnMut() -> bool) -> Option<StaticSoundData> {
        let samples = self.unfinished.first_mut().filter(|_| has_time())?.1.work(has_time)?;
        let effect = StaticSoundData {
            sample_rate: SAMPLE_RATE as u32,
            frames: samples.into_iter().map(Frame::from_mono).collect(),
            settings: Default::default(),
            slice: None,
        };
        self.kept.push((self.unfinished.remove(0).0, effect.clone()));
        while self.frames() > MOST_FRAMES {
            self.kept.remove(0);
        }
        Some(effect)
    }

    pub fn is_working(&self) -> bool {
        !self.unfinished.is_empty()
    }

    pub fn forget_unfinished(&mut self) {
        self.unfinished.clear();
    }

    fn frames(&self) -> usize {
        self.kept.iter().map(|(_, effect)| effect.frames.len()).sum()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::scene::Sound;

    fn get(cache: &mut EffectCache, cue: Cue, material: Material) -> Arc<[Frame]> {
        cache.ask(cue, material).or_else(|| cache.work(|| true)).unwrap().frames
    }

    #[test]
    fn it_keeps_what_is_in_use_for_each_material_and_stays_small() {
        let mut cache = EffectCache::default();
        let tick = Cue { sound: Sound::Tick, note: 0 };
        let first = get(&mut cache, tick, Material::Wax);
        assert_ne!(first, get(&mut cache, tick, Material::Glass));
        for note in 0..12 {
            get(&mut cache, Cue { sound: Sound::Superb, note }, Material::Wax);
            assert!(Arc::ptr_eq(&first, &get(&mut cache, tick, Material::Wax)));
            assert!(cache.frames() <= MOST_FRAMES);
        }
    }

    #[test]
    fn an_effect_that_is_made_over_many_frames_comes_once_and_sounds_the_same() {
        let (mut cache, cue) = (EffectCache::default(), Cue { sound: Sound::Superb, note: 2 });
        assert!(cache.ask(cue, Material::Wax).or(cache.ask(cue, Material::Wax)).is_none());
        let (mut frames, mut made) = (0, Vec::new());
        while cache.is_working() {
            let mut answers = [true, true, false].into_iter();
            made.extend(cache.work(|| answers.next().unwrap()).map(|effect| effect.frames));
            frames += 1;
        }
        assert!(frames > 5);
        assert_eq!(made, [get(&mut EffectCache::default(), cue, Material::Wax)]);
    }
}
