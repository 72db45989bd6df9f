//! The process, from the entry point to its one exit.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use winit::event_loop::EventLoop;
use winit::platform::android::EventLoopBuilderExtAndroid;
use winit::platform::android::activity::AndroidApp;

use super::guard::Guard;
use super::{Host, failure};
use crate::app::Launch;
use crate::platform::event_loop::Loop;
use crate::platform::message::Messenger;
use crate::platform::native::{self, catch_panic};
use crate::platform::system_language;
use crate::ui::Language;

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

/// The process does not exit until every one of these has been dropped.
#[derive(Clone)]
pub struct KeepAlive {
    _sender: Sender<Infallible>,
}

#[expect(unsafe_code, reason = "std has no way to exit without running destructors")]
unsafe extern "C" {
    /// `exit` would destroy the statics of Android's libraries under their own threads, which are still running.
    safe fn _exit(status: i32) -> !;
}

#[expect(unsafe_code, reason = "the activity finds its entry point by name")]
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    // An earlier activity is still ending, and may be writing. Returning finishes this one.
    if HAS_STARTED.swap(true, Ordering::Relaxed) {
        return;
    }
    let (sender, all_dropped) = mpsc::channel();
    let mut language = None;
    let outcome = catch_panic(|| run(&app, KeepAlive { _sender: sender }, &mut language)).flatten();
    if let Err(cause) = &outcome {
        native::log(cause);
        _ = catch_panic(|| failure::show(&app, native::failure_text(language.unwrap_or_else(system_language))));
    }
    _ = all_dropped.recv();
    // winit allows one event loop a process, so the next activity needs a new process.
    _exit(outcome.is_err().into());
}

/// Runs the game until the activity ends. `language` is set as soon as the player's choice is known.
fn run(app: &AndroidApp, keep_alive: KeepAlive, language: &mut Option<Language>) -> Result<(), String> {
    let event_loop =
        EventLoop::with_user_event().with_android_app(app.clone()).build().map_err(|error| error.to_string())?;
    let messenger = Messenger(event_loop.create_proxy());
    let game = Loop::new(Host::new(app.clone(), messenger.clone(), keep_alive), messenger, Launch::default());
    *language = Some(game.language());
    let mut guard = Guard(Ok(game));
    event_loop.run_app(&mut guard).map_err(|error| error.to_string())?;
    guard.0?.host.failure.take().map_or(Ok(()), Err)
}
