//! Android, as a native activity.

mod activity;
mod clipboard;
mod content;
mod failure;
mod gamepad;
mod guard;
mod intents;
mod java;
mod offer;
mod pictures;
mod process;
mod screen_reader;
mod window;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use glam::{UVec2, uvec2};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, OwnedDisplayHandle};
use winit::platform::android::activity::AndroidApp;
use winit::window::{Window, WindowAttributes};

use super::message::{Message, Messenger};
use super::native;
use super::native::access_kit::{Listener, TreeMaker};
use super::native::folder::Folder;
pub use super::native::{SearchThread, Speaker, Storage};
use crate::app::{Caption, Event, HostRequest, PlatformInfo, Settings, Viewport};
use crate::audio::Output;
use crate::core::Core;
use process::KeepAlive;

/// winit says nothing when the bars move, and asking is too slow for every frame.
const INSETS_KEEP: Duration = Duration::from_secs(1);

pub struct Host {
    app: AndroidApp,
    messenger: Messenger,
    keep_alive: KeepAlive,
    /// As last read, with when, and at what size of window.
    insets: Cell<Option<([f32; 4], Instant, UVec2)>>,
    /// Intents wait for this, so that a run that cannot show a game does not displace one.
    has_shown_frame: bool,
    gamepads: gamepad::Gamepads,
    screen_reader: Option<accesskit_android::InjectingAdapter>,
    tree_maker: TreeMaker,
    failure: Option<String>,
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}

pub fn describe_instance(display: OwnedDisplayHandle) -> wgpu::InstanceDescriptor {
    wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display))
}

impl Host {
    fn new(app: AndroidApp, messenger: Messenger, keep_alive: KeepAlive) -> Self {
        Self {
            app,
            messenger,
            keep_alive,
            insets: Cell::default(),
            has_shown_frame: false,
            gamepads: Default::default(),
            screen_reader: None,
            tree_maker: TreeMaker::default(),
            failure: None,
        }
    }

    pub fn platform_info(&self) -> PlatformInfo {
        PlatformInfo {
            restores_route: true,
            has_edge_gestures: true,
            appearance: activity::appearance(&self.app),
            ..native::platform_info()
        }
    }

    pub fn storage(&self) -> Storage {
        let messenger = self.messenger.clone();
        let keep_alive = self.keep_alive.clone();
        Storage::new(Folder(self.app.internal_data_path().unwrap_or_default()), move || {
            // The storage thread owns this closure, so the process outlasts its last job, even after a panic.
            let _held = &keep_alive;
            messenger.send(Message::StorageAnswered);
        })
    }

    pub fn search_thread(&self) -> SearchThread {
        let messenger = self.messenger.clone();
        SearchThread::new(move |reply| messenger.send_event(Event::Search(reply)))
    }

    pub fn speaker(&self, output: Output) -> Speaker {
        Speaker::new(output)
    }

    pub fn window_attributes(&self, _: &Settings, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes()
    }

    pub fn window_opened(&mut self, _: &Arc<Window>, _: &Settings, _: &ActiveEventLoop) {}

    /// Returns whether the loop should pass it over.
    pub fn takes_window_event(&mut self, _: &Window, event: &WindowEvent) -> bool {
        self.gamepads.translate(event, |stroke| self.messenger.send(Message::Gamepad(stroke)))
    }

    pub fn window_closing(&mut self) {}

    /// The activity also reports the focus when an intent comes while it has it.
    pub fn focus_gained(&mut self) {
        // Either may have been changed in the system's settings meanwhile.
        self.messenger.send_event(Event::Appearance(activity::appearance(&self.app)));
        if self.screen_reader.is_none() {
            self.screen_reader = screen_reader::connect(&self.app, Listener(self.messenger.clone()));
        }
        if self.has_shown_frame {
            self.open_intents();
        }
    }

    pub fn measure(&self, window: &Window) -> Viewport {
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        let kept = self.insets.get().filter(|(_, read, at_size)| *at_size == size && read.elapsed() < INSETS_KEEP);
        let (insets, read, _) =
            kept.unwrap_or_else(|| (activity::insets(&self.app).unwrap_or_default(), Instant::now(), size));
        self.insets.set(Some((insets, read, size)));
        Viewport { size, pixel_ratio: window.scale_factor() as f32, insets }
    }

    pub fn remember_window(&self, _: &Window, _: &mut Core) {}

    /// winit does not pass on the activity's end, and Android waits for this thread to stop.
    pub fn has_ended(&self) -> bool {
        activity::is_destroyed(&self.app)
    }

    pub fn frame_shown(&mut self) {
        if !std::mem::replace(&mut self.has_shown_frame, true) {
            self.open_intents();
        }
    }

    pub fn fail(&mut self, message: String) {
        self.failure = Some(message);
    }

    pub fn file_dropped(&mut self, _: PathBuf) {}

    /// Other apps can read it only from the device's own pictures, so it is saved there first.
    pub fn share_picture(&mut self, caption: Caption, size: UVec2, pixels: Vec<u8>) {
        let app = self.app.clone();
        let messenger = self.messenger.clone();
        thread::spawn(move || match pictures::save(&app, &caption.file_name, &native::png_of(size, &pixels)) {
            Ok(uri) => java::on_ui_thread(&app, move |app| {
                if intents::share(app, &caption.text, Some(&uri)).is_err() {
                    messenger.send_event(Event::Exported(Ok(format!("{}/{}", pictures::FOLDER, caption.file_name))));
                }
            }),
            Err(error) => messenger.send_event(Event::Exported(Err(java::cause(error)))),
        });
    }

    pub fn carry_out(&mut self, request: HostRequest) {
        let messenger = self.messenger.clone();
        match request {
            HostRequest::Copy(text) => java::on_ui_thread(&self.app, move |app| copy(app, &text, &messenger)),
            HostRequest::Share(text) => java::on_ui_thread(&self.app, move |app| {
                if intents::share(app, &text, None).is_err() {
                    copy(app, &text, &messenger);
                }
            }),
            HostRequest::Paste => self.paste(),
            HostRequest::Log(detail) => native::log(&detail),
            HostRequest::Leave => java::on_ui_thread(&self.app, activity::move_to_background),
            HostRequest::ShowOutline(outline) => {
                if let Some(screen_reader) = &mut self.screen_reader {
                    screen_reader.update_if_active(|| self.tree_maker.tree_of(&outline));
                }
            }
            HostRequest::Vibrate { haptic, .. } => {
                java::on_ui_thread(&self.app, move |app| window::vibrate(app, haptic))
            }
            HostRequest::KeepAwake(is_kept) => {
                java::on_ui_thread(&self.app, move |app| window::keep_awake(app, is_kept))
            }
            HostRequest::ClaimEdges(span) => java::on_ui_thread(&self.app, move |app| window::claim_edges(app, span)),
            // Without `has_files` the core asks for neither.
            HostRequest::PickFile | HostRequest::Export(_) => {}
            HostRequest::PersistStorage
            | HostRequest::Install
            | HostRequest::ShowRoute(_)
            | HostRequest::ShowLanguage { .. } => {}
            // Every pack is embedded.
            HostRequest::FetchPack(_) => {}
        }
    }

    fn open_intents(&self) {
        let app = self.app.clone();
        let messenger = self.messenger.clone();
        thread::spawn(move || {
            while let Some(offer) = intents::take(&app) {
                match offer.map(|offer| offer.source()) {
                    Ok(Some(source)) => messenger.send_event(Event::Received(content::read(&app, source))),
                    Ok(None) => {}
                    Err(error) => messenger.send_event(Event::Received(Err(java::cause(error)))),
                }
            }
        });
    }

    fn paste(&self) {
        let app = self.app.clone();
        let messenger = self.messenger.clone();
        thread::spawn(move || {
            let pasted = match clipboard::paste(&app).map(|offer| offer.source()) {
                Ok(Some(source)) => content::read(&app, source),
                // The core then says that there is nothing of ours to open.
                Ok(None) => Ok(Vec::new()),
                Err(error) => Err(java::cause(error)),
            };
            messenger.send_event(Event::Received(pasted));
        });
    }
}

fn copy(app: &AndroidApp, text: &str, messenger: &Messenger) {
    messenger.send_event(Event::Copied(clipboard::copy(app, text).map_err(java::cause)));
}
