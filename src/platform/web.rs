//! The browser. Whatever touches the document is in the page's script, `xtask/web/start.js`, and reached through [`Page`].

use std::io;
use std::path::Path;

use glam::{uvec2, vec2};
use wasm_bindgen::prelude::*;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy, OwnedDisplayHandle};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::event_loop::{HostNews, Loop, Message};
use super::gamepad::Gamepads;
use super::vault::Store;
use crate::rules::{MAX_NUMBER, quoted};
use crate::screens::{Event, Files, HostRequest, Launch, Screenful, Settings, Surroundings};
use crate::ui::Language;

const KEY_PREFIX: &str = "clearing/";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    fn canvas(this: &Page) -> web_sys::HtmlCanvasElement;
    #[wasm_bindgen(method, getter)]
    fn site(this: &Page) -> String;
    #[wasm_bindgen(method, getter)]
    fn fragment(this: &Page) -> String;
    #[wasm_bindgen(method, getter, js_name = reducedMotion)]
    fn reduced_motion(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = canGoFullscreen)]
    fn can_go_fullscreen(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    fn parameter(this: &Page, name: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn insets(this: &Page) -> Vec<f32>;
    #[wasm_bindgen(method)]
    fn ready(this: &Page);
    #[wasm_bindgen(method)]
    fn fail(this: &Page, cause: &str);
    #[wasm_bindgen(method)]
    fn locate(this: &Page, game: Option<&str>, mode: Option<&str>);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Page);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Page);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, text: &str);
}

/// How the page's script speaks to the running game.
#[wasm_bindgen]
pub struct Game {
    proxy: EventLoopProxy<Message>,
    gamepads: Option<Gamepads>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn start(page: Page) -> Result<Game, JsError> {
        let event_loop = EventLoop::with_user_event().build()?;
        let (game, launch) = (Game { proxy: event_loop.create_proxy(), gamepads: None }, launch(&page));
        let host = Host { page, ready: false };
        let proxy = game.proxy.clone();
        event_loop.spawn_app(Loop::new(host, proxy, launch.clone().unwrap_or_default()));
        if let Err(cause) = launch {
            game.unreadable(cause);
        }
        Ok(game)
    }

    pub fn receive(&self, bytes: Vec<u8>) {
        self.tell(HostNews::Event(Event::Received(Ok(bytes))));
    }

    pub fn unreadable(&self, cause: String) {
        self.tell(HostNews::Event(Event::Received(Err(cause))));
    }

    pub fn copied(&self, failure: Option<String>) {
        self.tell(HostNews::Event(Event::Copied(failure.map_or(Ok(()), Err))));
    }

    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&self) {
        self.tell(HostNews::StorageChanged);
    }

    #[wasm_bindgen(js_name = graphicsLost)]
    pub fn graphics_lost(&self) {
        self.tell(HostNews::GraphicsLost);
    }

    /// Returns whether it is worth calling again.
    #[wasm_bindgen(js_name = pollGamepads)]
    pub fn poll_gamepads(&mut self) -> bool {
        self.gamepads = self.gamepads.take().or_else(Gamepads::open);
        let Some(gamepads) = &mut self.gamepads else { return false };
        while let Some(event) = gamepads.gilrs.next_event() {
            gamepads.translate(event, |news| _ = self.proxy.send_event(Message::Host(news)));
        }
        true
    }

    fn tell(&self, news: HostNews) {
        // The loop ends only after the page has been told why.
        _ = self.proxy.send_event(Message::Host(news));
    }
}

fn launch(page: &Page) -> Result<Launch, String> {
    let read_seed = |text: String| {
        let seed = text.parse().ok().filter(|seed| *seed <= MAX_NUMBER);
        seed.ok_or_else(|| format!("the seed {} is not a whole number from 0 to {MAX_NUMBER}", quoted(&text)))
    };
    Ok(Launch {
        game: page.parameter("game"),
        mode: page.parameter("mode"),
        seed: page.parameter("seed").map(read_seed).transpose()?,
        open: Some(page.fragment().into_bytes()).filter(|fragment| !fragment.is_empty()),
        language: page.parameter("lang").as_deref().and_then(Language::of_tag),
        mute: false,
    })
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// The page has chosen the build that suits the browser, and each build uses its own backend only.
pub fn describe_instance(display: OwnedDisplayHandle) -> wgpu::InstanceDescriptor {
    let backends = if cfg!(feature = "webgl") { wgpu::Backends::GL } else { wgpu::Backends::BROWSER_WEBGPU };
    wgpu::InstanceDescriptor { backends, ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)) }
}

pub fn read_dropped(_: &Path) -> Result<Vec<u8>, String> {
    Err("a page cannot read a file by its path".into())
}

pub struct Host {
    page: Page,
    ready: bool,
}

impl Host {
    pub fn surroundings(&self) -> Surroundings {
        Surroundings {
            entropy: (js_sys::Math::random() * MAX_NUMBER as f64) as u64,
            language: super::system_language(),
            reduced_motion: self.page.reduced_motion(),
            site: Some(super::SITE.map_or_else(|| self.page.site(), Into::into)),
            files: Files::Picked,
            can_go_fullscreen: self.page.can_go_fullscreen(),
        }
    }

    pub fn storage(&self) -> Storage {
        Storage
    }

    /// The page decides which keys to keep from the browser, so that reloading and pasting still work.
    pub fn window_attributes(&self, _: &Settings, _: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes().with_canvas(Some(self.page.canvas())).with_prevent_default(false)
    }

    pub fn measure(&self, window: &Window) -> Screenful {
        let (canvas, pixel_ratio) = (self.page.canvas(), window.scale_factor() as f32);
        let reported = uvec2(window.inner_size().width, window.inner_size().height);
        // winit's size is exact to the pixel, but under device emulation it leaves out the ratio that pointers have.
        let styled = vec2(canvas.client_width() as f32, canvas.client_height() as f32) * pixel_ratio;
        let size = if reported.as_vec2().abs_diff_eq(styled, 2.0 * pixel_ratio) {
            reported
        } else {
            styled.round().as_uvec2()
        };
        let insets: [f32; 4] = self.page.insets().try_into().unwrap_or_default();
        Screenful { size, pixel_ratio, insets: insets.map(|inset| inset * pixel_ratio) }
    }

    pub fn size_to_remember(_: &Window) -> Option<[u32; 2]> {
        None
    }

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

    pub fn carry_out(&mut self, request: HostRequest) -> Option<Event> {
        match request {
            HostRequest::Copy(text) => self.page.copy(&text),
            HostRequest::Paste => self.page.paste(),
            HostRequest::PickFile => self.page.pick_file(),
            HostRequest::Export(file) => self.page.download(&file.name, &file.text),
            HostRequest::Leave => {}
            HostRequest::Locate(place) => self.page.locate(place.map(|(game, _)| game), place.map(|(_, mode)| mode)),
        }
        None
    }
}

/// `localStorage`, whose writes are atomic. It has no lock: a tab that loses a race hears of it and merges.
pub struct Storage;

fn with_storage<T>(act: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    storage.and_then(|storage| act(storage.ok_or(JsValue::NULL)?)).map_err(|error| {
        let name = error.dyn_ref::<js_sys::Error>().map(|error| String::from(error.name()));
        io::Error::other(name.unwrap_or_else(|| "the browser keeps no data for this site".into()))
    })
}

fn key(name: &str) -> String {
    format!("{KEY_PREFIX}{name}")
}

impl Store for Storage {
    type Lock = ();

    fn lock(&mut self) -> io::Result<()> {
        with_storage(|_| Ok(()))
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        let keys: Vec<_> = with_storage(|storage| (0..storage.length()?).map(|index| storage.key(index)).collect())?;
        Ok(keys.iter().flatten().filter_map(|key| key.strip_prefix(KEY_PREFIX)).map(Into::into).collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        with_storage(|storage| Ok(storage.get_item(&key(name))?.map(String::into_bytes)))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        with_storage(|storage| storage.set_item(&key(name), text))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        with_storage(|storage| {
            storage.set_item(&key(to), &storage.get_item(&key(from))?.unwrap_or_default())?;
            storage.remove_item(&key(from))
        })
    }
}
