//! The page's audio stream. The browser follows the device by itself, but suspends the stream at will.

use cpal::traits::StreamTrait;

use crate::audio::{Activity, Output};
use crate::platform::audio_stream;

pub struct Speaker {
    output: Output,
    stream: Option<cpal::Stream>,
    /// False after one attempt, until the next gesture.
    may_open: bool,
}

impl Speaker {
    pub fn new(output: Output) -> Self {
        Self { output, stream: None, may_open: true }
    }

    pub fn follow(&mut self, activity: Activity) {
        if activity != Activity::Silent && self.stream.is_none() && std::mem::take(&mut self.may_open) {
            self.stream = audio_stream::open(&self.output, || {});
        }
    }

    /// A call or a locked screen suspends the stream, and some browsers resume it only during a gesture.
    pub fn resume(&mut self) {
        self.may_open = true;
        if let Some(stream) = &self.stream {
            _ = stream.play();
        }
    }
}
