//! The mixer's samples, for the platform to hand to a device.
//!
//! kira's own backend cannot be paused or resumed, and stays silent once it has found no device. With this one the
//! platform opens and closes devices as it likes, and the music keeps its place.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use kira::backend::{Backend, Renderer};

use super::music::SAMPLE_RATE;

#[derive(Clone, Default)]
pub struct Output(Arc<Mutex<Option<Renderer>>>);

impl Output {
    pub fn set_sample_rate(&self, sample_rate: u32) {
        self.with_renderer(|renderer| renderer.on_change_sample_rate(sample_rate));
    }

    /// Writes the next samples, interleaved.
    pub fn fill(&self, samples: &mut [f32], channels: u16) {
        self.with_renderer(|renderer| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        });
    }

    /// Lets time pass unheard.
    pub fn skip(&self, time: Duration) {
        self.set_sample_rate(SAMPLE_RATE);
        self.fill(&mut vec![0.0; (time.as_secs_f64() * f64::from(SAMPLE_RATE)) as usize], 1);
    }

    /// Only one stream is open at a time, so the audio thread never waits for this lock.
    fn with_renderer(&self, act: impl FnOnce(&mut Renderer)) {
        if let Some(renderer) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            act(renderer);
        }
    }
}

impl Backend for Output {
    type Settings = Self;
    type Error = Infallible;

    fn setup(output: Self, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((output, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(renderer);
        Ok(())
    }
}
