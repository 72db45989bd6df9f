//! Hands the mixer's samples to the page's script, `xtask/web/sound.js`. The browser follows the device by itself.
//!
//! cpal is not used here, because it refuses to play where WebKit reports a device with no channels.

use wasm_bindgen::prelude::*;

use super::Page;
use crate::audio::{Activity, Output};

#[wasm_bindgen]
pub struct Samples(Output);

#[wasm_bindgen]
impl Samples {
    #[wasm_bindgen(js_name = setRate)]
    pub fn set_rate(&self, rate: u32) {
        self.0.set_sample_rate(rate);
    }

    pub fn fill(&self, stereo: &mut [f32]) {
        self.0.fill(stereo, 2);
    }
}

pub struct Speaker {
    page: Page,
    /// The page takes it when there is first something to hear.
    output: Option<Output>,
    is_prepared: bool,
}

impl Speaker {
    pub(super) fn new(page: Page, output: Output) -> Self {
        Self { page, output: Some(output), is_prepared: false }
    }

    pub fn prepare(&mut self) {
        if !std::mem::replace(&mut self.is_prepared, true) {
            self.page.prepare_sound();
        }
    }

    pub fn follow(&mut self, activity: Activity) {
        if let Some(output) = self.output.take_if(|_| activity != Activity::Silent) {
            self.page.start_sound(Samples(output));
        }
    }

    pub fn resume(&mut self) {
        self.page.resume_sound();
    }
}
