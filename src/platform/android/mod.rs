//! Android, as a native activity.

use std::path::Path;

use glam::uvec2;
use winit::event_loop::{ActiveEventLoop, EventLoop, OwnedDisplayHandle};
use winit::platform::android::EventLoopBuilderExtAndroid;
use winit::platform::android::activity::AndroidApp;
use winit::window::{Window, WindowAttributes};

use super::event_loop::Loop;
use super::folder::Folder;
use crate::screens::{Event, HostRequest, Launch, Screenful, Settings, Surroundings};

pub type Storage = Folder;

pub struct Host(AndroidApp);

#[expect(unsafe_code, reason = "the activity finds its entry point by name")]
#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    let ran = EventLoop::with_user_event().with_android_app(app.clone()).build().and_then(|event_loop| {
        let mut game = Loop::new(Host(app), event_loop.create_proxy(), Launch::default());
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
    Err(UNAVAILABLE.into())
}

const UNAVAILABLE: &str = "not available on Android";

impl Host {
    pub fn surroundings(&self) -> Surroundings {
        Surroundings {
            entropy: getrandom::u64().unwrap_or_else(|_| super::local_date().unix_timestamp_nanos() as u64),
            language: super::system_language(),
            site: super::SITE.map(Into::into),
            ..Surroundings::default()
        }
    }

    pub fn storage(&self) -> Storage {
        Folder(self.0.internal_data_path().unwrap_or_default())
    }

    pub fn window_attributes(&self, _: &Settings, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes()
    }

    pub fn measure(&self, window: &Window) -> Screenful {
        let size = window.inner_size();
        Screenful { size: uvec2(size.width, size.height), pixel_ratio: window.scale_factor() as f32, insets: [0.0; 4] }
    }

    pub fn size_to_remember(_: &Window) -> Option<[u32; 2]> {
        None
    }

    pub fn frame_shown(&mut self) {}

    pub fn fail(&mut self, message: String) {
        eprintln!("{message}");
    }

    pub fn carry_out(&mut self, request: HostRequest) -> Option<Event> {
        match request {
            HostRequest::Copy(_) => Some(Event::Copied(Err(UNAVAILABLE.into()))),
            HostRequest::Paste | HostRequest::PickFile => Some(Event::Received(Err(UNAVAILABLE.into()))),
            HostRequest::Export(_) => Some(Event::Exported(Err(UNAVAILABLE.into()))),
            HostRequest::Locate(_) => None,
        }
    }
}
