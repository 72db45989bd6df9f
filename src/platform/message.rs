//! What reaches the loop from outside winit: from other threads, and from the page's script.

use winit::event_loop::EventLoopProxy;

use super::graphics::Graphics;
use crate::app::Event;
use crate::render::GpuError;
use crate::ui::Keystroke;

pub enum Message {
    Event(Event),
    /// Gamepads are heard whichever window has the focus.
    Gamepad(Keystroke),
    GraphicsStarted(Box<Result<Graphics, GpuError>>),
    GraphicsLost,
    StorageAnswered,
}

#[derive(Clone)]
pub struct Messenger(pub EventLoopProxy<Message>);

impl Messenger {
    /// Once the loop has ended, nothing needs to hear it.
    pub fn send(&self, message: Message) {
        _ = self.0.send_event(message);
    }

    pub fn send_event(&self, event: Event) {
        self.send(Message::Event(event));
    }
}
