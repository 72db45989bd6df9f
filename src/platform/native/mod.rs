//! What desktop and Android share: a folder for storage, and threads for whatever may block.

pub mod access_kit;
mod audio_stream;
pub mod folder;
mod search;
mod speaker;
mod storage;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use glam::UVec2;

pub use search::SearchThread;
pub use speaker::Speaker;
pub use storage::Storage;

use crate::app::PlatformInfo;
use crate::ui::{Language, Messages};

#[cfg(feature = "fetch-packs")]
compile_error!("only the page can fetch packs, so a native build with `fetch-packs` would lack its art");

/// `pixels` are RGBA bytes, top row first.
pub fn png_of(size: UVec2, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels));
    written.expect("the pixels are of that size");
    bytes
}

pub fn platform_info() -> PlatformInfo {
    PlatformInfo {
        entropy: getrandom::u64().unwrap_or_else(|_| super::clock::local_date().unix_timestamp_nanos() as u64),
        language: super::system_language(),
        site: super::SITE.map(Into::into),
        ..Default::default()
    }
}

/// Turns a panic into its message.
pub fn catch_panic<T>(act: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(act)).map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or("no cause was given").into()
    })
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if nothing reads that any more.
pub fn log(detail: &str) {
    _ = writeln!(io::stderr(), "clearing: {detail}");
}

/// What a dialog says of any failure, where there is no console to print its cause on.
pub fn failure_text(language: Language) -> String {
    let mut messages = Messages::new(language);
    format!("{}\n{}", messages.get("cannot-run", &[]), messages.get("cannot-run-advice", &[]))
}
