//! The system's clipboard. It has a thread, because reading it waits for the program that owns it.

use std::sync::mpsc::{self, Sender};
use std::thread;

use winit::event_loop::OwnedDisplayHandle;

use crate::app::Event;
use crate::platform::message::Messenger;

enum Command {
    Copy(String),
    Paste,
}

pub struct Clipboard(Sender<Command>);

impl Clipboard {
    /// Wayland gives the clipboard only to a program that has heard its own input, so this must come before any.
    pub fn open(display: OwnedDisplayHandle, messenger: Messenger) -> Self {
        let (commands, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut backend = wayland::connect(display).unwrap_or_else(|| Box::new(Portable(None)));
            for command in receiver {
                messenger.send_event(match command {
                    Command::Copy(text) => Event::Copied(backend.copy(text)),
                    Command::Paste => Event::Received(backend.paste().map(String::into_bytes)),
                });
            }
        });
        Self(commands)
    }

    pub fn copy(&self, text: String) {
        _ = self.0.send(Command::Copy(text));
    }

    pub fn paste(&self) {
        _ = self.0.send(Command::Paste);
    }
}

trait Backend {
    fn copy(&mut self, text: String) -> Result<(), String>;
    /// A clipboard without text gives an empty string.
    fn paste(&mut self) -> Result<String, String>;
}

/// X11, Windows and macOS. It is kept open, because on X11 what was copied lives only as long as its owner.
struct Portable(Option<arboard::Clipboard>);

impl Portable {
    fn opened(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

impl Backend for Portable {
    fn copy(&mut self, text: String) -> Result<(), String> {
        self.opened().and_then(|clipboard| clipboard.set_text(text)).map_err(|error| error.to_string())
    }

    fn paste(&mut self) -> Result<String, String> {
        match self.opened().and_then(arboard::Clipboard::get_text) {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => text.map_err(|error| error.to_string()),
        }
    }
}

/// This uses the window's own connection and the core protocol, which every compositor has.
#[cfg(target_os = "linux")]
mod wayland {
    use std::io::ErrorKind;

    use winit::event_loop::OwnedDisplayHandle;
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

    use super::Backend;

    struct Wayland {
        clipboard: smithay_clipboard::Clipboard,
        /// Keeps the connection open. Fields are dropped in order, so this outlives the clipboard.
        _display: OwnedDisplayHandle,
    }

    #[expect(unsafe_code, reason = "the connection is shared by a raw pointer")]
    pub fn connect(display: OwnedDisplayHandle) -> Option<Box<dyn Backend>> {
        let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else { return None };
        // SAFETY: the pointer is valid for as long as `display`, which is kept beside the clipboard.
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
        Some(Box::new(Wayland { clipboard, _display: display }))
    }

    impl Backend for Wayland {
        fn copy(&mut self, text: String) -> Result<(), String> {
            self.clipboard.store(text);
            Ok(())
        }

        fn paste(&mut self) -> Result<String, String> {
            match self.clipboard.load() {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
                text => text.map_err(|error| error.to_string()),
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod wayland {
    pub fn connect(_: winit::event_loop::OwnedDisplayHandle) -> Option<Box<dyn super::Backend>> {
        None
    }
}
