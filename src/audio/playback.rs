//! A band as a kira sound, which fades to whatever level it is asked for.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use glam::Vec2;
use kira::Frame;
use kira::sound::{Sound, SoundData};

use super::music::{Band, SAMPLE_RATE, Score};

const RISE_SECONDS: f32 = 0.9;
/// From one track to another, and to silence when the game is hidden.
const CROSS_FADE_SECONDS: f32 = 0.9;
const HUSH_SECONDS: f32 = 0.08;

/// The level and the tension that are asked for, as bits. The music ends when this is dropped.
pub struct MusicControl(Arc<[AtomicU32; 2]>);

impl MusicControl {
    pub fn ask(&self, level: f32, tension: f32) {
        for (cell, value) in self.0.iter().zip([level, tension]) {
            cell.store(value.to_bits(), Relaxed);
        }
    }
}

pub struct Playback {
    band: Band,
    asked: Arc<[AtomicU32; 2]>,
    level: f32,
    /// The device's frames lie between the band's: these two, and this far along.
    frames: [Vec2; 2],
    between: f32,
}

pub fn begin(score: Score) -> (Playback, MusicControl) {
    let (asked, frames) = <(Arc<[AtomicU32; 2]>, _)>::default();
    (
        Playback { band: Band::new(score, SAMPLE_RATE), asked: asked.clone(), level: 0.0, frames, between: 0.0 },
        MusicControl(asked),
    )
}

impl Playback {
    fn is_dismissed(&self) -> bool {
        Arc::strong_count(&self.asked) == 1
    }

    fn fill(&mut self, out: &mut [Frame], seconds_a_frame: f32) {
        let [level, tension] = [0, 1].map(|index| f32::from_bits(self.asked[index].load(Relaxed)));
        let (wanted, fall_seconds) =
            if self.is_dismissed() { (0.0, CROSS_FADE_SECONDS) } else { (level, HUSH_SECONDS) };
        // In silence the band waits, and costs nothing.
        if wanted == 0.0 && self.level == 0.0 {
            return out.fill(Frame::ZERO);
        }
        self.band.set_tension(tension);
        for frame in out {
            self.level += (wanted - self.level).clamp(-seconds_a_frame / fall_seconds, seconds_a_frame / RISE_SECONDS);
            self.between += SAMPLE_RATE as f32 * seconds_a_frame;
            while self.between >= 1.0 {
                self.frames = [self.frames[1], self.band.next_frame().into()];
                self.between -= 1.0;
            }
            let Vec2 { x: left, y: right } = self.frames[0].lerp(self.frames[1], self.between) * self.level;
            *frame = Frame { left, right };
        }
    }
}

impl Sound for Playback {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &kira::info::Info) {
        self.fill(out, dt as f32);
    }

    fn finished(&self) -> bool {
        self.is_dismissed() && self.level == 0.0
    }
}

impl SoundData for Playback {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak_after(playback: &mut Playback, seconds: f32) -> f32 {
        let mut frames = vec![Frame::ZERO; (seconds * 44_100.0) as usize];
        playback.fill(&mut frames, 1.0 / 44_100.0);
        frames.iter().rev().take(1000).map(|frame| frame.left.abs()).fold(0.0, f32::max)
    }

    #[test]
    fn it_fades_in_is_hushed_at_once_and_fades_out_when_dismissed() {
        let (mut playback, control) = begin(super::super::music::score_of("home").unwrap());
        control.ask(1.0, 0.0);
        assert!(peak_after(&mut playback, 0.01) < 0.005 && peak_after(&mut playback, 2.0) > 0.01);
        control.ask(0.0, 0.0);
        assert!(peak_after(&mut playback, 0.15) == 0.0 && !playback.finished());
        control.ask(1.0, 0.0);
        peak_after(&mut playback, 1.0);
        drop(control);
        assert!(peak_after(&mut playback, 0.3) > 0.0 && !playback.finished());
        assert!(peak_after(&mut playback, 0.7) == 0.0 && playback.finished());
    }
}
