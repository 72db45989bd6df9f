//! Stops a panic before it unwinds into winit.
//!
//! android-activity answers the UI thread only after an event's handler returns. A panic that skipped the answer would
//! leave that thread waiting for ever, with no way to show a dialog.

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

use crate::platform::event_loop::Loop;
use crate::platform::message::Message;
use crate::platform::native::catch_panic;

/// The game, or the message of the panic that ended it.
pub struct Guard(pub Result<Loop, String>);

impl Guard {
    fn pass_on(&mut self, event_loop: &ActiveEventLoop, act: impl FnOnce(&mut Loop)) {
        if let Ok(game) = &mut self.0
            && let Err(message) = catch_panic(|| act(game))
        {
            // The game's state cannot be trusted, so nothing more is saved. Dropping it may panic too.
            let broken = std::mem::replace(&mut self.0, Err(message));
            _ = catch_panic(|| drop(broken));
            event_loop.exit();
        }
    }
}

#[deny(clippy::missing_trait_methods, reason = "a method left out would never reach the game")]
impl ApplicationHandler<Message> for Guard {
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.pass_on(event_loop, |game| game.new_events(event_loop, cause));
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.pass_on(event_loop, |game| game.resumed(event_loop));
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.pass_on(event_loop, |game| game.suspended(event_loop));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        self.pass_on(event_loop, |game| game.user_event(event_loop, message));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        self.pass_on(event_loop, |game| game.window_event(event_loop, window, event));
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.pass_on(event_loop, |game| game.device_event(event_loop, device, event));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.pass_on(event_loop, |game| game.about_to_wait(event_loop));
    }

    fn memory_warning(&mut self, event_loop: &ActiveEventLoop) {
        self.pass_on(event_loop, |game| game.memory_warning(event_loop));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.pass_on(event_loop, |game| game.exiting(event_loop));
    }
}
