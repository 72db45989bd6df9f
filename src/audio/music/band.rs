//! Plays a score round and round. It allocates only when it is made, so it can run on the audio thread.

use super::reverb::Reverb;
use super::score::Score;
use super::tone::{Stroke, Tables, Tone, random};
use super::{BLOCK, Block};

pub(super) const MOST_TONES: usize = 96;
/// Of a note at full level and volume.
const NOTE_LEVEL: f32 = 0.14;
const SOFT: f32 = 0.55;
/// Notes vary in level by this share, so that no two passes are quite alike.
const UNEVENNESS: f32 = 0.08;
/// Between the notes of a chord, which sounds strummed and peaks lower.
const ROLL_SECONDS: f32 = 0.012;
/// Danger should be heard promptly, and ebb away.
const TENSION_RISE_SECONDS: f32 = 2.0;
const TENSION_FALL_SECONDS: f32 = 4.0;

pub struct Band {
    score: Score,
    sample_rate: f32,
    tables: Tables,
    pub(super) tones: Vec<Tone>,
    reverb: Reverb,
    tension: f32,
    wanted_tension: f32,
    next_step: u32,
    frames_to_next_step: f32,
    chance: u32,
    block: Block,
    frames_taken: usize,
}

impl Band {
    pub fn new(score: Score, sample_rate: u32) -> Self {
        let sample_rate = sample_rate as f32;
        Self {
            reverb: Reverb::new(score.reverb_level, score.reverb_seconds, sample_rate),
            score,
            sample_rate,
            tables: Tables::new(),
            tones: Vec::with_capacity(MOST_TONES),
            tension: 0.0,
            wanted_tension: 0.0,
            next_step: 0,
            frames_to_next_step: 0.0,
            chance: 1,
            block: [[0.0; 2]; BLOCK],
            frames_taken: BLOCK,
        }
    }

    /// From 0, calm, to 1. The band glides to it.
    pub fn set_tension(&mut self, tension: f32) {
        // A NaN would stay in the reverb for good.
        self.wanted_tension = if tension > 0.0 { tension.min(1.0) } else { 0.0 };
    }

    /// Left, then right.
    pub fn next_frame(&mut self) -> [f32; 2] {
        if self.frames_taken >= BLOCK {
            self.play_block();
            self.frames_taken = 0;
        }
        self.frames_taken += 1;
        self.block[self.frames_taken - 1]
    }

    fn play_block(&mut self) {
        let seconds = BLOCK as f32 / self.sample_rate;
        let shortfall = self.wanted_tension - self.tension;
        self.tension += shortfall.max(-seconds / TENSION_FALL_SECONDS).min(seconds / TENSION_RISE_SECONDS);
        if self.frames_to_next_step <= 0.0 {
            self.start_notes(self.next_step);
            self.advance();
        }
        self.frames_to_next_step -= BLOCK as f32;

        self.block = [[0.0; 2]; BLOCK];
        for tone in &mut self.tones {
            tone.play(&mut self.block, &self.tables, self.score.parts[tone.part].presence(self.tension));
        }
        self.tones.retain(|tone| !tone.is_over());
        self.reverb.add_to(&mut self.block);
    }

    fn advance(&mut self) {
        let swing = if self.next_step.is_multiple_of(2) { self.score.swing } else { -self.score.swing };
        self.frames_to_next_step += (1.0 + swing) * self.score.step_seconds() * self.sample_rate;
        self.next_step = (self.next_step + 1) % self.score.steps();
    }

    fn start_notes(&mut self, step: u32) {
        let score = &self.score;
        let level = NOTE_LEVEL * score.volume * score.accent(step);
        for (index, part) in score.parts.iter().enumerate() {
            if part.presence(self.tension) == 0.0 {
                continue;
            }
            let mut delay = 0.0;
            for note in part.notes.iter().filter(|note| note.start == step % part.steps) {
                let touch = if note.soft { SOFT } else { 1.0 } * (1.0 + UNEVENNESS * random(&mut self.chance));
                let stroke = Stroke {
                    part: index,
                    hertz: 440.0 * ((f32::from(score.key(note.pitch, step)) - 69.0) / 12.0).exp2(),
                    level: level * part.level * touch,
                    pan: part.pan,
                    delay,
                    length: note.steps as f32 * score.step_seconds() - delay,
                    // Scrambled, or each burst of noise would be the last one shifted by a few samples.
                    seed: self.chance.rotate_left(16),
                };
                // Dropping a note is heard less than cutting one off.
                if self.tones.len() + part.instrument.len() <= MOST_TONES {
                    for layer in part.instrument {
                        self.tones.push(Tone::new(layer, &stroke, self.sample_rate));
                    }
                }
                delay += ROLL_SECONDS;
            }
        }
    }
}
