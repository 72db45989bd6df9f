//! Turns a cue into samples, a step at a time, so that a slow device can spread a long fanfare over frames.

use std::collections::VecDeque;

use super::finish;
use super::layer::Layer;
use super::materials::{Material, Part};
use super::scale::hertz;
use super::scores::{self, Run, Score};
use super::throat::Call;
use crate::scene::Cue;

/// Only the tune climbs further than this through a combo, so that a feat late in one keeps its weight.
const HIGHEST_BACKING_NOTE: i8 = 4;

enum Step {
    Note { layer: Layer, start: f32, pitch: f32, seconds: f32, level: f32 },
    Call { call: &'static Call, pitch: f32 },
    Room(f32),
    Loudness(f32),
}

pub struct Synthesis {
    steps: VecDeque<Step>,
    mix: Vec<f32>,
    seed: i32,
}

impl Synthesis {
    /// The cue's note moves every note along the scale: a faster playback would leave the scale, and be shorter.
    pub fn new(cue: Cue, material: Material) -> Self {
        let Score { loudness, room, runs, calls } = scores::score(cue.sound);
        let kit = material.kit();
        let mut steps = VecDeque::new();
        for &Run(part, mut start, gap, notes, seconds, level) in runs {
            let (register, lilt) = if let Part::Own(_) = part { (0, [1.0; 3]) } else { (kit.register, kit.lilt) };
            let is_tune = matches!(part, Part::Lead | Part::Touch);
            let raised = if is_tune { cue.note } else { cue.note.min(HIGHEST_BACKING_NOTE) };
            for (index, note) in notes.iter().enumerate() {
                let pitch = hertz(raised.saturating_add(note + register));
                steps.extend(kit.layers(part).iter().map(|&layer| Step::Note { layer, start, pitch, seconds, level }));
                start += gap * lilt[index % lilt.len()];
            }
        }
        steps.extend(calls.iter().map(|call| Step::Call { call, pitch: hertz(cue.note.saturating_add(call.step)) }));
        steps.extend([Step::Room(room), Step::Loudness(loudness)]);
        Self { steps, mix: Vec::new(), seed: 1 }
    }

    /// Works while there is time, but takes at least one step. Returns the samples, in mono, once they are finished.
    pub fn work(&mut self, mut has_time: impl FnMut() -> bool) -> Option<Vec<f32>> {
        let Self { steps, mix, seed } = self;
        while let Some(step) = steps.pop_front() {
            match step {
                Step::Note { layer, start, pitch, seconds, level } => {
                    layer.add_to(mix, start, pitch, seconds, level, seed)
                }
                Step::Call { call, pitch } => call.add_to(mix, pitch, seed),
                Step::Room(amount) => finish::add_room(mix, amount),
                Step::Loudness(loudness) => finish::set_loudness(mix, loudness),
            }
            if !steps.is_empty() && !has_time() {
                return None;
            }
        }
        Some(std::mem::take(mix))
    }
}

/// All at once.
pub fn synthesise(cue: Cue, material: Material) -> Vec<f32> {
    Synthesis::new(cue, material).work(|| true).expect("it had all the time that it needed")
}
