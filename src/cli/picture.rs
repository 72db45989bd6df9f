//! `clearing render`: the settled screen, through the real renderer, as a PNG file.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use glam::{UVec2, uvec2};

use super::{Outcome, Start};
use crate::app::{Event, Now, PlatformInfo, Request, Viewport};
use crate::core::Core;
use crate::games::search::Searcher;
use crate::platform::clock::local_date;
use crate::render::Offscreen;

const LARGEST_SIDE: u32 = 8192;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    start: Start,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: UVec2,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("write it like 390x844, each side from 1 to {LARGEST_SIDE}"))
}

pub fn run(Arguments { start, size, output }: Arguments) -> Outcome {
    let viewport = Viewport { size, pixel_ratio: 1.0, ..Viewport::default() };
    let mut events = vec![Event::Resized(viewport), Event::Launch(start.launch(true)?)];
    // Nothing is loaded or stored, so the picture depends on the arguments alone.
    let mut core = Core::new(PlatformInfo::default());
    let mut now = Now { elapsed: Duration::ZERO, date: local_date() };
    let mut searcher = Searcher::default();
    let mut offscreen = pollster::block_on(Offscreen::open())?;
    // A game on a clock never settles, and is drawn as it starts.
    while !events.is_empty() || (core.buffer().wake_in.is_some() && !core.is_on_the_clock()) {
        core.tick(now, events.drain(..).map(|event| (Duration::ZERO, event)));
        for request in core.take_requests() {
            if let Request::Search(request) = request {
                searcher.take(request);
            }
        }
        events.extend(searcher.finish().into_iter().map(Event::Search));
        now.elapsed += Duration::from_millis(20);
    }
    let pixels = offscreen.picture(core.buffer())?;

    let bytes = crate::platform::native::png_of(size, &pixels);
    fs::write(&output, bytes).map_err(|error| format!("cannot write {}: {error}", output.display()))?;
    Ok(ExitCode::SUCCESS)
}
