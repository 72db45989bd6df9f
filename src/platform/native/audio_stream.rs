//! A stream from the mixer to the system's default audio device.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, Stream};

use crate::audio::Output;

/// Starts playing, if there is a device. `on_loss` is called once if the stream can play no more.
pub fn open(output: &Output, on_loss: impl FnOnce() + Send + 'static) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    output.set_sample_rate(config.sample_rate);
    let output = output.clone();
    let fill = move |samples: &mut [f32], _: &_| output.fill(samples, config.channels);
    let mut on_loss = Some(on_loss);
    let on_error = move |error: cpal::Error| {
        let plays_on = matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
        if !plays_on && let Some(on_loss) = on_loss.take() {
            on_loss();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
