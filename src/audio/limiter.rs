//! Keeps many effects at once from adding up past full scale.

use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Decibels, Frame};

const THRESHOLD: Decibels = Decibels(-8.0);
/// By then the compressor has let go of all but a hundredth of a decibel.
const RESTS_AFTER_SECONDS: f64 = 0.8;

/// kira's compressor takes several logarithms and powers a sample, which costs more than the music does. So it runs
/// only while the mix is loud.
pub struct Limiter {
    compressor: Box<dyn Effect>,
    quiet_seconds: f64,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { compressor: compressor(), quiet_seconds: RESTS_AFTER_SECONDS }
    }
}

fn compressor() -> Box<dyn Effect> {
    let builder = CompressorBuilder::new().threshold(f64::from(THRESHOLD.0)).ratio(12.0);
    builder.attack_duration(Duration::from_millis(1)).build().0
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        let threshold = THRESHOLD.as_amplitude();
        let is_loud = frames.iter().any(|frame| frame.left.abs().max(frame.right.abs()) > threshold);
        self.quiet_seconds = if is_loud { 0.0 } else { self.quiet_seconds + dt * frames.len() as f64 };
        if self.quiet_seconds < RESTS_AFTER_SECONDS {
            self.compressor.process(frames, dt, info);
        }
    }
}

#[cfg(test)]
mod tests {
    use kira::info::MockInfoBuilder;

    use super::*;

    #[test]
    fn it_sounds_as_a_compressor_that_never_rests() {
        let (mut limiter, mut unresting) = (Limiter::default(), compressor());
        let info = MockInfoBuilder::new().build();
        let mut loudest = 0.0_f32;
        // Each for a third of a second.
        for level in [0.2, 2.0, 0.3, 0.3, 0.3, 0.3, 0.5, 0.1] {
            for _ in 0..125 {
                let wave: [_; 128] = std::array::from_fn(|index| Frame::from_mono(level * (index as f32 / 5.0).sin()));
                let [mut limited, mut wanted] = [wave; 2];
                limiter.process(&mut limited, 1.0 / 48_000.0, &info);
                unresting.process(&mut wanted, 1.0 / 48_000.0, &info);
                assert!(limited.iter().zip(wanted).all(|(limited, wanted)| (limited.left - wanted.left).abs() < 0.001));
                loudest = loudest.max(limited[118].left.abs());
            }
        }
        assert!((0.3..1.0).contains(&loudest), "{loudest}");
    }
}
