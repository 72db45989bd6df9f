//! Linux, Windows and macOS.

mod clipboard;
pub mod files;
#[cfg(target_os = "linux")]
mod portal;
mod rumble;
mod window;

use std::path::PathBuf;
use std::sync::Arc;
use std::{env, panic};

use glam::{UVec2, uvec2};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop, OwnedDisplayHandle};
use winit::window::{Theme, Window, WindowAttributes};

use super::event_loop::Loop;
use super::gamepad::Gamepads;
use super::message::{Message, Messenger};
use super::native::access_kit::{Listener, TreeMaker};
use super::native::folder::Folder;
use super::native::{self, catch_panic};
pub use super::native::{SearchThread, Speaker, Storage};
use crate::app::{Appearance, Caption, Event, HostRequest, Launch, PlatformInfo, Settings, Viewport};
use crate::audio::Output;
use crate::core::Core;
use crate::ui::Language;
use clipboard::Clipboard;
use files::Files;

pub struct Host {
    messenger: Messenger,
    /// These three need the window.
    screen_reader: Option<accesskit_winit::Adapter>,
    clipboard: Option<Clipboard>,
    files: Option<Files>,
    rumble: rumble::Rumble,
    tree_maker: TreeMaker,
    failure: Option<String>,
    /// A desktop has none, but a test gives it some to stand in for a phone.
    pub insets: [f32; 4],
}

/// Runs the game until its window is closed. The error says what is missing and what to try.
pub fn run(launch: Launch) -> Result<(), String> {
    let mut language = launch.language.unwrap_or_else(super::system_language);
    let outcome = catch_panic(|| {
        let event_loop = connect_to_display()?;
        let messenger = Messenger(event_loop.create_proxy());
        #[cfg(target_os = "linux")]
        portal::follow_appearance(messenger.clone());
        let mut game = Loop::new(Host::new(messenger.clone()), messenger.clone(), launch);
        language = game.language();
        listen_to_gamepads(messenger);
        event_loop.run_app(&mut game).map_err(|error| format!("the display was lost: {error}"))?;
        game.host.failure.map_or(Ok(()), Err)
    });
    outcome.flatten().inspect_err(|_| show_without_console(language))
}

fn connect_to_display() -> Result<EventLoop<Message>, String> {
    // winit panics, rather than failing, when a library that it loads by name is not installed.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = catch_panic(|| EventLoop::with_user_event().build());
    panic::set_hook(hook);
    let connected = connected.map_err(|cause| {
        format!(
            "the display cannot be used ({cause}).\n\
             On Debian and Ubuntu, try `sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6`."
        )
    })?;
    connected.map_err(|error| {
        let cause = error.to_string();
        // winit puts its own source file and line before the cause.
        let cause =
            cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*cause, |(_, cause)| cause);
        format!(
            "there is no display to open a window on ({cause}).\nRun it from a desktop, or under `xvfb-run`. \
             `clearing render`, `sim` and `bot` need no display."
        )
    })
}

/// A program that Windows starts from an icon has nowhere to print. One that a script starts must not wait for a click.
fn show_without_console(language: Language) {
    #[cfg(windows)]
    let has_console = !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    let has_console = true;
    if !has_console {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Clearing");
        dialog.set_description(native::failure_text(language)).show();
    }
}

/// On a thread of its own, which sleeps until a button is pressed.
fn listen_to_gamepads(messenger: Messenger) {
    std::thread::spawn(move || {
        let Some(mut gamepads) = Gamepads::open() else { return };
        loop {
            if let Some(event) = gamepads.gilrs.next_event_blocking(None) {
                gamepads.translate(event, &messenger);
            }
        }
    });
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}

pub fn describe_instance(display: OwnedDisplayHandle) -> wgpu::InstanceDescriptor {
    wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display))
}

fn data_folder() -> PathBuf {
    let chosen = env::var_os("CLEARING_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("clearing"));
    chosen.or_else(usual).unwrap_or_else(|| "clearing-data".into())
}

impl Host {
    pub fn new(messenger: Messenger) -> Self {
        Self {
            messenger,
            screen_reader: None,
            tree_maker: TreeMaker::default(),
            clipboard: None,
            files: None,
            rumble: Default::default(),
            failure: None,
            insets: [0.0; 4],
        }
    }

    pub fn platform_info(&self) -> PlatformInfo {
        PlatformInfo { has_files: true, can_go_fullscreen: true, ..native::platform_info() }
    }

    pub fn storage(&self) -> Storage {
        let messenger = self.messenger.clone();
        Storage::new(Folder(data_folder()), move || messenger.send(Message::StorageAnswered))
    }

    pub fn search_thread(&self) -> SearchThread {
        let messenger = self.messenger.clone();
        SearchThread::new(move |reply| messenger.send_event(Event::Search(reply)))
    }

    pub fn speaker(&self, output: Output) -> Speaker {
        Speaker::new(output)
    }

    pub fn window_attributes(&self, settings: &Settings, event_loop: &ActiveEventLoop) -> WindowAttributes {
        // AccessKit must be there before the window is shown.
        window::attributes(settings, event_loop).with_visible(false)
    }

    pub fn window_opened(&mut self, window: &Arc<Window>, settings: &Settings, event_loop: &ActiveEventLoop) {
        let [on_start, on_action, on_end] = [(); 3].map(|()| Listener(self.messenger.clone()));
        self.screen_reader =
            Some(accesskit_winit::Adapter::with_direct_handlers(event_loop, window, on_start, on_action, on_end));
        window.set_visible(true);
        // X11 ignores this while the window is hidden.
        if settings.maximised {
            window.set_maximized(true);
        }
        self.follow_theme(window.theme());
        self.clipboard = Some(Clipboard::open(event_loop.owned_display_handle(), self.messenger.clone()));
        self.files = Some(Files::new(window.clone(), self.messenger.clone()));
    }

    /// Returns whether the loop should pass it over.
    pub fn takes_window_event(&mut self, window: &Window, event: &WindowEvent) -> bool {
        if let Some(screen_reader) = &mut self.screen_reader {
            screen_reader.process_event(window, event);
        }
        if let WindowEvent::ThemeChanged(theme) = event {
            self.follow_theme(Some(*theme));
        }
        false
    }

    /// On Linux the portal says it instead.
    fn follow_theme(&self, theme: Option<Theme>) {
        if !cfg!(target_os = "linux") {
            self.messenger.send_event(Event::Appearance(Appearance {
                is_dark: theme == Some(Theme::Dark),
                has_high_contrast: false,
            }));
        }
    }

    pub fn window_closing(&mut self) {
        self.screen_reader = None;
        self.files = None;
    }

    pub fn focus_gained(&mut self) {}

    pub fn measure(&self, window: &Window) -> Viewport {
        let size = window.inner_size();
        Viewport {
            size: uvec2(size.width, size.height),
            pixel_ratio: window.scale_factor() as f32,
            insets: self.insets,
        }
    }

    pub fn remember_window(&self, window: &Window, core: &mut Core) {
        window::remember(window, core);
    }

    pub fn has_ended(&self) -> bool {
        false
    }

    pub fn frame_shown(&mut self) {}

    pub fn fail(&mut self, message: String) {
        self.failure = Some(message);
    }

    pub fn file_dropped(&mut self, path: PathBuf) {
        if let Some(files) = &self.files {
            files.open_dropped(path);
        }
    }

    pub fn share_picture(&mut self, caption: Caption, size: UVec2, pixels: Vec<u8>) {
        if let Some(files) = &mut self.files {
            files.save(caption.file_name, move || native::png_of(size, &pixels));
        }
    }

    pub fn carry_out(&mut self, request: HostRequest) {
        if let HostRequest::Log(detail) = &request {
            return native::log(detail);
        }
        let (Some(clipboard), Some(files)) = (&self.clipboard, &mut self.files) else { return };
        match request {
            HostRequest::Copy(text) | HostRequest::Share(text) => clipboard.copy(text),
            HostRequest::Paste => clipboard.paste(),
            HostRequest::PickFile => files.pick(),
            HostRequest::Export(file) => files.save(file.name, || file.text.into_bytes()),
            HostRequest::ShowOutline(outline) => {
                if let Some(screen_reader) = &mut self.screen_reader {
                    screen_reader.update_if_active(|| self.tree_maker.tree_of(&outline));
                }
            }
            HostRequest::Vibrate { haptic, on_gamepad: true } => self.rumble.play(haptic),
            HostRequest::Vibrate { .. }
            | HostRequest::KeepAwake(_)
            | HostRequest::ClaimEdges(_)
            | HostRequest::PersistStorage
            | HostRequest::Install
            | HostRequest::Log(_)
            | HostRequest::Leave
            | HostRequest::ShowRoute(_)
            | HostRequest::ShowLanguage { .. } => {}
            // Every pack is embedded.
            HostRequest::FetchPack(_) => {}
        }
    }
}
