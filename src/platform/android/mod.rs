//! Android, as a native activity.

mod java;

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};

use glam::{UVec2, uvec2};
use winit::event_loop::{ActiveEventLoop, EventLoop, OwnedDisplayHandle};
use winit::platform::android::EventLoopBuilderExtAndroid;
use winit::platform::android::activity::AndroidApp;
use winit::window::{Window, WindowAttributes};

use super::event_loop::Loop;
use super::folder::Folder;
use crate::screens::{Event, Files, HostRequest, Launch, Screenful, Settings, Surroundings};

pub type Storage = Folder;

/// winit says nothing when the bars move, and asking is too slow for every frame.
const INSETS_KEEP: Duration = Duration::from_secs(1);
const NO_FILES: &str = "on Android, progress moves by code and not by file";

pub struct Host {
    app: AndroidApp,
    /// As last read, with when, and at what size of window.
    insets: Cell<Option<([f32; 4], Instant, UVec2)>>,
}

#[expect(unsafe_code, reason = "the activity finds its entry point by name")]
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    let ran = EventLoop::with_user_event().with_android_app(app.clone()).build().and_then(|event_loop| {
        let mut game = Loop::new(Host { app, insets: Cell::default() }, event_loop.create_proxy(), Launch::default());
        event_loop.run_app(&mut game)
    });
    // winit allows one event loop a process, so the next activity needs a new process.
    std::process::exit(ran.is_err().into());
}

pub fn spawn(task: impl Future<Output = ()>) {
    pollster::block_on(task);
}

pub fn describe_instance(display: OwnedDisplayHandle) -> wgpu::InstanceDescriptor {
    wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display))
}

pub fn read_dropped(_: &Path) -> Result<Vec<u8>, String> {
    Err(NO_FILES.into())
}

impl Host {
    pub fn surroundings(&self) -> Surroundings {
        Surroundings { files: Files::None, ..super::native_surroundings() }
    }

    pub fn storage(&self) -> Storage {
        Folder(self.app.internal_data_path().unwrap_or_default())
    }

    pub fn window_attributes(&self, _: &Settings, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes()
    }

    pub fn measure(&self, window: &Window) -> Screenful {
        let size = uvec2(window.inner_size().width, window.inner_size().height);
        let kept = self.insets.get().filter(|(_, read, at_size)| *at_size == size && read.elapsed() < INSETS_KEEP);
        let (insets, read, _) =
            kept.unwrap_or_else(|| (java::insets(&self.app).unwrap_or_default(), Instant::now(), size));
        self.insets.set(Some((insets, read, size)));
        Screenful { size, pixel_ratio: window.scale_factor() as f32, insets }
    }

    /// winit does not pass on the activity's end, and Android waits for this thread to stop.
    pub fn has_ended(&self) -> bool {
        java::is_destroyed(&self.app).unwrap_or(false)
    }

    pub fn size_to_remember(_: &Window) -> Option<[u32; 2]> {
        None
    }

    pub fn frame_shown(&mut self) {}

    pub fn fail(&mut self, message: String) {
        eprintln!("{message}");
    }

    pub fn carry_out(&mut self, request: HostRequest) -> Option<Event> {
        let failed = |error: jni::errors::Error| error.to_string();
        match request {
            HostRequest::Copy(text) => Some(Event::Copied(java::copy(&self.app, &text).map_err(failed))),
            HostRequest::Paste => Some(Event::Received(java::paste(&self.app).map(String::into_bytes).map_err(failed))),
            HostRequest::PickFile | HostRequest::Export(_) => Some(Event::Exported(Err(NO_FILES.into()))),
            HostRequest::Leave => java::leave(&self.app).ok().and(None),
            HostRequest::Locate(_) => None,
        }
    }
}
