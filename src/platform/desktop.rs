//! Linux, Windows and macOS.

use std::io::{Cursor, ErrorKind, Write as _};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::{env, fs};

use glam::uvec2;
use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy, OwnedDisplayHandle};
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::event_loop::{Loop, Message};
use super::folder::{Folder, read_bounded};
use super::gamepad::Gamepads;
use crate::play::library::Write;
use crate::screens::{Event, HostRequest, Launch, Screenful, Settings, Surroundings};

pub type Storage = Folder;

#[derive(Default)]
pub struct Host {
    /// Kept open, because on X11 what was copied lives only as long as its owner.
    clipboard: Option<arboard::Clipboard>,
    failure: Option<String>,
    /// A desktop has none, but a test gives it some to stand in for a phone.
    pub insets: [f32; 4],
}

/// Runs the game until its window is closed. The error says what is missing and what to try.
pub fn run(launch: Launch) -> Result<(), String> {
    let event_loop = without_panic(|| EventLoop::with_user_event().build())?.map_err(|error| {
        let cause = error.to_string();
        // winit puts its own source file and line before the cause.
        let cause =
            cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*cause, |(_, cause)| cause);
        format!(
            "there is no display to open a window on ({cause}).\nRun it from a desktop, or under `xvfb-run`. \
             `clearing render`, `sim` and `bot` need no display."
        )
    })?;
    let mut game = Loop::new(Host::default(), event_loop.create_proxy(), launch);
    listen_to_gamepads(event_loop.create_proxy());
    event_loop.run_app(&mut game).map_err(|error| format!("the display was lost: {error}"))?;
    game.host.failure.map_or(Ok(()), Err)
}

/// On a thread of its own, which sleeps until a button is pressed.
fn listen_to_gamepads(proxy: EventLoopProxy<Message>) {
    std::thread::spawn(move || {
        let Some(mut gamepads) = Gamepads::open() else { return };
        loop {
            if let Some(event) = gamepads.gilrs.next_event_blocking(None) {
                gamepads.translate(event, |news| _ = proxy.send_event(Message::Host(news)));
            }
        }
    });
}

fn icon() -> Option<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(include_bytes!("../../assets/baked/icon.png"))).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

/// winit panics, rather than failing, when a library that it loads by name is not installed.
fn without_panic<T>(connect: impl FnOnce() -> T) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(connect));
    panic::set_hook(hook);
    outcome.map_err(|payload| {
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        format!(
            "the display cannot be used ({}).\nOn Debian and Ubuntu, try `sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6`.",
            cause.unwrap_or("a library is missing")
        )
    })
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}

pub fn describe_instance(display: OwnedDisplayHandle) -> wgpu::InstanceDescriptor {
    wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display))
}

pub fn read_dropped(path: &Path) -> Result<Vec<u8>, String> {
    read_bounded(path).map_err(|error| format!("{}: {error}", path.display()))
}

fn data_folder() -> PathBuf {
    let chosen = env::var_os("CLEARING_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("clearing"));
    chosen.or_else(usual).unwrap_or_else(|| "clearing-data".into())
}

impl Host {
    pub fn surroundings(&self) -> Surroundings {
        Surroundings { can_go_fullscreen: true, ..super::native_surroundings() }
    }

    pub fn storage(&self) -> Storage {
        Folder(data_folder())
    }

    pub fn window_attributes(&self, settings: &Settings, event_loop: &ActiveEventLoop) -> WindowAttributes {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room =
            monitor.map_or(LogicalSize::new(7680, 4320), |monitor| monitor.size().to_logical(monitor.scale_factor()));
        let [width, height] = settings.window_size;
        let attributes = Window::default_attributes();
        // This is how a Linux desktop finds the window's entry, and on Wayland its icon.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "clearing", "clearing");
        attributes
            .with_window_icon(icon())
            .with_inner_size(LogicalSize::new(width.min(room.width).max(320), height.min(room.height).max(320)))
            .with_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)))
    }

    pub fn measure(&self, window: &Window) -> Screenful {
        let size = window.inner_size();
        Screenful {
            size: uvec2(size.width, size.height),
            pixel_ratio: window.scale_factor() as f32,
            insets: self.insets,
        }
    }

    pub fn size_to_remember(window: &Window) -> Option<[u32; 2]> {
        let size = window.inner_size().to_logical::<u32>(window.scale_factor());
        (window.fullscreen().is_none() && size.width > 0 && size.height > 0).then_some([size.width, size.height])
    }

    pub fn has_ended(&self) -> bool {
        false
    }

    pub fn frame_shown(&mut self) {}

    pub fn fail(&mut self, message: String) {
        self.failure = Some(message);
    }

    pub fn carry_out(&mut self, request: HostRequest) -> Option<Event> {
        match request {
            HostRequest::Copy(text) => Some(Event::Copied(self.with_clipboard(|clipboard| clipboard.set_text(text)))),
            HostRequest::Paste => {
                Some(Event::Received(self.with_clipboard(|clipboard| clipboard.get_text()).map(String::into_bytes)))
            }
            HostRequest::Export(file) => Some(Event::Exported(export(&file).map_err(|error| error.to_string()))),
            HostRequest::PickFile | HostRequest::Leave | HostRequest::Locate(_) => None,
        }
    }

    fn with_clipboard<T>(
        &mut self,
        act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, String> {
        let opened = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok);
        opened.and_then(|clipboard| act(self.clipboard.insert(clipboard))).map_err(|error| error.to_string())
    }
}

/// Writes to the downloads folder, or the data folder where there is none, under a name that is not taken.
fn export(Write { name, text }: &Write) -> std::io::Result<String> {
    let downloads = directories::UserDirs::new().and_then(|folders| folders.download_dir().map(Path::to_owned));
    let folder = downloads.unwrap_or_else(data_folder);
    fs::create_dir_all(&folder)?;
    let (mut path, mut copies) = (folder.join(name), 1);
    loop {
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copies += 1,
            file => return file?.write_all(text.as_bytes()).map(|()| path.display().to_string()),
        }
        path = folder.join(name.replace(".json", &format!("-{copies}.json")));
    }
}
