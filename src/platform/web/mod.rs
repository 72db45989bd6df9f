//! The browser. Whatever touches the document is in the page's script, `xtask/web/page.js`, and reached through [`Page`].

mod packs;
mod search;
mod speaker;
mod storage;

use std::path::PathBuf;
use std::sync::Arc;

use glam::{uvec2, vec2};
use wasm_bindgen::prelude::*;
use winit::event_loop::{ActiveEventLoop, EventLoop, OwnedDisplayHandle};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::event_loop::Loop;
use super::gamepad::Gamepads;
use super::message::{Message, Messenger};
use crate::app::{
    Appearance, Caption, Event, HostRequest, Install, ItemKey, Launch, Persistence, PlatformInfo, ReaderEvent,
    Settings, Viewport,
};
use crate::audio::Output;
use crate::core::Core;
use crate::packs::CODE;
use crate::rules::MAX_NUMBER;
pub use search::SearchThread;
use speaker::Samples;
pub use speaker::Speaker;
pub use storage::Storage;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    fn canvas(this: &Page) -> web_sys::HtmlCanvasElement;
    #[wasm_bindgen(method, getter)]
    fn site(this: &Page) -> String;
    #[wasm_bindgen(method, getter, js_name = reducedMotion)]
    fn reduced_motion(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = isDark)]
    fn is_dark(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = hasHighContrast)]
    fn has_high_contrast(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    fn vibrate(this: &Page, pulses: &[u32], strength: f32, on_gamepad: bool);
    #[wasm_bindgen(method, js_name = keepAwake)]
    fn keep_awake(this: &Page, is_kept: bool);
    #[wasm_bindgen(method, js_name = showOutline)]
    fn show_outline(this: &Page, outline: &str);
    #[wasm_bindgen(method, getter, js_name = canGoFullscreen)]
    fn can_go_fullscreen(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    fn parameter(this: &Page, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = takeFragment)]
    fn take_fragment(this: &Page) -> String;
    #[wasm_bindgen(method)]
    fn insets(this: &Page) -> Vec<f32>;
    #[wasm_bindgen(method)]
    fn ready(this: &Page);
    #[wasm_bindgen(method)]
    fn fail(this: &Page, cause: &str);
    #[wasm_bindgen(method, getter, js_name = isInstalled)]
    fn is_installed(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = routeInHistory)]
    fn route_in_history(this: &Page) -> Option<String>;
    #[wasm_bindgen(method, js_name = showRoute)]
    fn show_route(this: &Page, route: &str);
    #[wasm_bindgen(method, js_name = showLanguage)]
    fn show_language(this: &Page, code: &str, is_from_address: bool);
    #[wasm_bindgen(method)]
    fn search(this: &Page, request: &str);
    #[wasm_bindgen(method, js_name = prepareSound)]
    fn prepare_sound(this: &Page);
    #[wasm_bindgen(method, js_name = startSound)]
    fn start_sound(this: &Page, samples: Samples);
    #[wasm_bindgen(method, js_name = resumeSound)]
    fn resume_sound(this: &Page);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    fn share(this: &Page, link: &str);
    #[wasm_bindgen(method, js_name = persistStorage)]
    fn persist_storage(this: &Page);
    #[wasm_bindgen(method)]
    fn install(this: &Page);
    #[wasm_bindgen(method)]
    fn paste(this: &Page);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Page);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = sharePicture)]
    fn share_picture(this: &Page, name: &str, text: &str, width: u32, pixels: &[u8]);
    #[wasm_bindgen(method, js_name = fetchPack)]
    fn fetch_pack(this: &Page, name: &str, urgent: bool);
    #[wasm_bindgen(method, js_name = fetchCode)]
    fn fetch_code(this: &Page, urgent: bool);

    #[wasm_bindgen(js_namespace = console)]
    fn warn(text: &str);
}

/// How the page's script speaks to the running game.
#[wasm_bindgen]
pub struct RunningGame {
    messenger: Messenger,
    gamepads: Option<Gamepads>,
}

#[wasm_bindgen]
impl RunningGame {
    #[wasm_bindgen(constructor)]
    pub fn start(page: Page) -> Result<RunningGame, JsError> {
        let event_loop = EventLoop::with_user_event().build()?;
        let messenger = Messenger(event_loop.create_proxy());
        let launch = launch(&page);
        let host = Host { page, ready: false };
        event_loop.spawn_app(Loop::new(host, messenger.clone(), launch));
        Ok(RunningGame { messenger, gamepads: None })
    }

    pub fn receive(&self, bytes: Vec<u8>) {
        self.messenger.send_event(Event::Received(Ok(bytes)));
    }

    pub fn unreadable(&self, cause: String) {
        self.messenger.send_event(Event::Received(Err(cause)));
    }

    pub fn navigate(&self, route: String) {
        self.messenger.send_event(Event::Navigate(route));
    }

    pub fn copied(&self) {
        self.messenger.send_event(Event::Copied(Ok(())));
    }

    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&self) {
        self.messenger.send_event(Event::StorageChanged);
    }

    #[wasm_bindgen(js_name = persistenceChanged)]
    pub fn persistence_changed(&self, persisted: bool, installed: bool, can_install: bool) {
        self.messenger.send_event(Event::Persistence(match (persisted, installed, can_install) {
            (true, ..) => Persistence::Kept,
            (_, true, _) => Persistence::AtRisk(Install::AlreadyDone),
            (.., true) => Persistence::AtRisk(Install::ByButton),
            (.., false) => Persistence::AtRisk(Install::ByMenu),
        }));
    }

    #[wasm_bindgen(js_name = appearanceChanged)]
    pub fn appearance_changed(&self, is_dark: bool, has_high_contrast: bool) {
        self.messenger.send_event(Event::Appearance(Appearance { is_dark, has_high_contrast }));
    }

    #[wasm_bindgen(js_name = readerListens)]
    pub fn reader_listens(&self, is_listening: bool) {
        self.messenger.send_event(Event::Reader(ReaderEvent::Listening(is_listening)));
    }

    #[wasm_bindgen(js_name = readerActs)]
    pub fn reader_acts(&self, key: ItemKey, is_press: bool) {
        self.messenger.send_event(Event::Reader(if is_press {
            ReaderEvent::Press(key)
        } else {
            ReaderEvent::Focus(key)
        }));
    }

    #[wasm_bindgen(js_name = graphicsLost)]
    pub fn graphics_lost(&self) {
        self.messenger.send(Message::GraphicsLost);
    }

    /// Returns whether it is worth calling again.
    #[wasm_bindgen(js_name = pollGamepads)]
    pub fn poll_gamepads(&mut self) -> bool {
        self.gamepads = self.gamepads.take().or_else(Gamepads::open);
        let Some(gamepads) = &mut self.gamepads else { return false };
        while let Some(event) = gamepads.gilrs.next_event() {
            gamepads.translate(event, &self.messenger);
        }
        true
    }
}

fn launch(page: &Page) -> Launch {
    Launch {
        open: Some(page.take_fragment().into_bytes()).filter(|fragment| !fragment.is_empty()),
        route: page.route_in_history(),
        ..Launch::of_address(|name| page.parameter(name))
    }
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// The page has chosen the build that suits the browser, and each build uses its own backend only.
pub fn describe_instance(display: OwnedDisplayHandle) -> wgpu::InstanceDescriptor {
    let backends = if cfg!(feature = "webgl") { wgpu::Backends::GL } else { wgpu::Backends::BROWSER_WEBGPU };
    wgpu::InstanceDescriptor { backends, ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)) }
}

pub struct Host {
    page: Page,
    ready: bool,
}

impl Host {
    pub fn platform_info(&self) -> PlatformInfo {
        PlatformInfo {
            entropy: (js_sys::Math::random() * MAX_NUMBER as f64) as u64,
            language: super::system_language(),
            reduced_motion: self.page.reduced_motion(),
            appearance: Appearance { is_dark: self.page.is_dark(), has_high_contrast: self.page.has_high_contrast() },
            has_edge_gestures: false,
            site: Some(super::SITE.map_or_else(|| self.page.site(), Into::into)),
            has_files: true,
            can_go_fullscreen: self.page.can_go_fullscreen(),
            fetches_packs: true,
            // A phone keeps a tab's history, but not an installed app's.
            restores_route: self.page.is_installed(),
        }
    }

    pub fn storage(&self) -> Storage {
        Storage::new()
    }

    pub fn search_thread(&self) -> SearchThread {
        SearchThread(self.page.clone())
    }

    pub fn speaker(&self, output: Output) -> Speaker {
        Speaker::new(self.page.clone(), output)
    }

    /// The page decides which keys to keep from the browser, so that reloading and pasting still work.
    pub fn window_attributes(&self, _: &Settings, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes().with_canvas(Some(self.page.canvas())).with_prevent_default(false)
    }

    pub fn measure(&self, window: &Window) -> Viewport {
        let canvas = self.page.canvas();
        let pixel_ratio = window.scale_factor() as f32;
        let reported = uvec2(window.inner_size().width, window.inner_size().height);
        // winit's size is exact to the pixel, but under device emulation it leaves out the ratio that pointers have.
        let styled = vec2(canvas.client_width() as f32, canvas.client_height() as f32) * pixel_ratio;
        let size = if reported.as_vec2().abs_diff_eq(styled, 2.0 * pixel_ratio) {
            reported
        } else {
            styled.round().as_uvec2()
        };
        let insets: [f32; 4] = self.page.insets().try_into().unwrap_or_default();
        Viewport { size, pixel_ratio, insets: insets.map(|inset| inset * pixel_ratio) }
    }

    pub fn window_opened(&mut self, _: &Arc<Window>, _: &Settings, _: &ActiveEventLoop) {}

    pub fn takes_window_event(&mut self, _: &Window, _: &winit::event::WindowEvent) -> bool {
        false
    }

    pub fn window_closing(&mut self) {}

    pub fn focus_gained(&mut self) {}

    pub fn remember_window(&self, _: &Window, _: &mut Core) {}

    /// The page hears of a drop by itself.
    pub fn file_dropped(&mut self, _: PathBuf) {}

    pub fn has_ended(&self) -> bool {
        false
    }

    pub fn frame_shown(&mut self) {
        if !std::mem::replace(&mut self.ready, true) {
            self.page.ready();
        }
    }

    pub fn fail(&mut self, message: String) {
        // The advice after the first line is for desktops.
        self.page.fail(message.lines().next().unwrap_or_default());
    }

    pub fn share_picture(&mut self, caption: Caption, size: glam::UVec2, pixels: Vec<u8>) {
        self.page.share_picture(&caption.file_name, &caption.text, size.x, &pixels);
    }

    pub fn carry_out(&mut self, request: HostRequest) {
        match request {
            HostRequest::Copy(text) => self.page.copy(&text),
            HostRequest::Share(link) => self.page.share(&link),
            HostRequest::PersistStorage => self.page.persist_storage(),
            HostRequest::Install => self.page.install(),
            HostRequest::FetchPack(pack) if pack.name == CODE => self.page.fetch_code(pack.urgent),
            HostRequest::FetchPack(pack) => self.page.fetch_pack(pack.name, pack.urgent),
            HostRequest::Paste => self.page.paste(),
            HostRequest::PickFile => self.page.pick_file(),
            HostRequest::Export(file) => self.page.download(&file.name, &file.text),
            HostRequest::Log(detail) => warn(&detail),
            HostRequest::ShowOutline(outline) => {
                self.page.show_outline(&serde_json::to_string(&outline).unwrap_or_default())
            }
            HostRequest::Vibrate { haptic, on_gamepad } => {
                let (pulses, strength) = haptic.pulses();
                self.page.vibrate(pulses, strength, on_gamepad);
            }
            HostRequest::KeepAwake(is_kept) => self.page.keep_awake(is_kept),
            HostRequest::Leave | HostRequest::ClaimEdges(_) => {}
            HostRequest::ShowRoute(route) => self.page.show_route(&route),
            HostRequest::ShowLanguage { language, is_from_launch } => {
                self.page.show_language(language.code(), is_from_launch)
            }
        }
    }
}
