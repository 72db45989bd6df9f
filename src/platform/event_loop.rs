//! The one loop: it gathers events, ticks the core, carries out its requests, and draws when the picture changed.

use std::sync::Arc;
use std::time::Duration;

use glam::UVec2;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{CursorIcon, Fullscreen, Window, WindowId};

use super::graphics::{Frame, Graphics};
use super::host::{self, Host};
use super::translate::Translator;
use super::vault::Vault;
use crate::audio::Mixer;
use crate::render::GpuError;
use crate::scene::{Sprite, Volumes};
use crate::screens::{Core, Event, Launch, Now, Request, Screenful};
use crate::ui::{Cursor, KeyPhase, Keystroke, Phase, Pointer};

/// New devices in a row that may fail to show a frame before the loop gives up.
const MOST_RESTARTS: u32 = 5;
const RETRY_AFTER: Duration = Duration::from_millis(30);

pub enum Message {
    Graphics(Box<Result<Graphics, GpuError>>),
    /// What the host hears by itself, outside winit.
    Host(HostNews),
}

pub enum HostNews {
    Event(Event),
    /// Gamepads are heard whichever window has the focus.
    Gamepad(Keystroke),
    StorageChanged,
    GraphicsLost,
}

pub struct Loop {
    pub host: Host,
    proxy: EventLoopProxy<Message>,
    core: Core,
    vault: Vault<host::Storage>,
    mixer: Mixer,
    translator: Translator,
    window: Option<Arc<Window>>,
    graphics: Option<Graphics>,
    restarts: u32,
    began: Instant,
    events: Vec<(Duration, Event)>,
    screenful: Screenful,
    /// The picture's size over the window's: under 1 only where the window is too large for the GPU.
    shrink: f32,
    on_screen: Vec<Sprite>,
    cursor: Cursor,
    fullscreen: bool,
    suspended: bool,
    occluded: bool,
    focused: bool,
    /// A browser mutes audio that is opened before the player has pressed anything.
    gestured: bool,
    frame_requested: bool,
    wake_at: Option<Instant>,
}

impl Loop {
    pub fn new(host: Host, proxy: EventLoopProxy<Message>, launch: Launch) -> Self {
        let mut this = Self {
            core: Core::new(host.surroundings()),
            vault: Vault::new(host.storage()),
            host,
            proxy,
            mixer: Mixer::default(),
            translator: Translator::default(),
            window: None,
            graphics: None,
            restarts: 0,
            began: Instant::now(),
            events: Vec::new(),
            screenful: Screenful::default(),
            shrink: 1.0,
            on_screen: Vec::new(),
            cursor: Cursor::Arrow,
            fullscreen: false,
            suspended: true,
            occluded: false,
            focused: true,
            gestured: false,
            frame_requested: false,
            wake_at: None,
        };
        this.read_storage();
        this.tick();
        // Held back until there is a picture, so that a run that cannot show a game does not displace one.
        this.push(Event::Launch(launch));
        this
    }

    fn push(&mut self, event: Event) {
        self.events.push((self.began.elapsed(), event));
    }

    fn take_input(&mut self, event: Event) {
        if matches!(
            event,
            Event::Pointer(Pointer { phase: Phase::Up, .. }) | Event::Key(Keystroke { phase: KeyPhase::Down, .. })
        ) {
            self.remember_window_size();
            self.gestured = true;
        }
        self.push(event);
    }

    /// Nothing sounds unless the game is in front.
    fn conduct(&mut self) {
        let volumes = if self.is_visible() && self.focused { self.core.volumes() } else { Volumes::default() };
        if self.gestured && volumes != Volumes::default() {
            self.mixer.open();
        }
        self.mixer.follow(self.core.buffer(), volumes);
    }

    fn read_storage(&mut self) {
        self.vault.refresh().into_iter().for_each(|news| self.push(Event::Storage(news)));
    }

    fn is_visible(&self) -> bool {
        self.graphics.is_some() && !self.suspended && !self.occluded && self.screenful.size.min_element() > 0
    }

    fn start_graphics(&mut self, event_loop: &ActiveEventLoop) {
        self.graphics = None;
        if let Some(window) = self.window.clone() {
            let (proxy, display) = (self.proxy.clone(), event_loop.owned_display_handle());
            host::spawn(async move {
                _ = proxy.send_event(Message::Graphics(Box::new(Graphics::new(window, display).await)))
            });
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, message: String) {
        self.host.fail(message);
        event_loop.exit();
    }

    fn measure_window(&mut self) {
        let (Some(window), Some(graphics), false) = (&self.window, &self.graphics, self.suspended) else { return };
        let Screenful { size, pixel_ratio, insets } = self.host.measure(window);
        let largest = graphics.renderer.gpu().largest_side();
        self.shrink = (largest as f32 / size.max_element() as f32).min(1.0);
        let size = (size.as_vec2() * self.shrink).as_uvec2().min(UVec2::splat(largest));
        let screenful =
            Screenful { size, pixel_ratio: pixel_ratio * self.shrink, insets: insets.map(|inset| inset * self.shrink) };
        if std::mem::replace(&mut self.fullscreen, window.fullscreen().is_some()) != self.fullscreen {
            self.push(Event::Fullscreen(self.fullscreen));
        }
        if std::mem::replace(&mut self.screenful, screenful) != screenful {
            self.push(if size.min_element() == 0 { Event::Interrupted } else { Event::Resized(screenful) });
        }
    }

    fn remember_window_size(&mut self) {
        if let Some(size) = self.window.as_deref().and_then(Host::size_to_remember) {
            self.core.remember_window_size(size);
        }
    }

    fn tick(&mut self) {
        loop {
            self.core.tick(Now { elapsed: self.began.elapsed(), date: super::local_date() }, self.events.drain(..));
            self.core.take_requests().into_iter().for_each(|request| self.carry_out(request));
            if self.events.is_empty() {
                break;
            }
        }
        self.conduct();
        let buffer = self.core.buffer();
        match &self.graphics {
            Some(graphics) => graphics.renderer.take_patches(buffer),
            None => buffer.patches.clear(),
        }
        self.wake_at = buffer.wake_in.map(|seconds| Instant::now() + Duration::from_secs_f64(seconds));
        if let Some(window) = &self.window
            && std::mem::replace(&mut self.cursor, self.core.cursor()) != self.cursor
        {
            window.set_cursor(match self.cursor {
                Cursor::Arrow => CursorIcon::Default,
                Cursor::Pointing => CursorIcon::Pointer,
                Cursor::Grab => CursorIcon::Grab,
                Cursor::Grabbing => CursorIcon::Grabbing,
            });
        }
    }

    fn carry_out(&mut self, request: Request) {
        let answer = match request {
            Request::Store(writes) => {
                return self.vault.write(&writes).into_iter().for_each(|news| self.push(Event::Storage(news)));
            }
            Request::SetAside(name) => self.vault.set_aside(&name).map(Event::Storage),
            Request::Fullscreen(on) => {
                self.window.iter().for_each(|window| window.set_fullscreen(on.then_some(Fullscreen::Borderless(None))));
                return self.measure_window();
            }
            Request::Host(request) => self.host.carry_out(request),
        };
        answer.into_iter().for_each(|event| self.push(event));
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        self.frame_requested = false;
        self.measure_window();
        if !self.is_visible() {
            return;
        }
        self.tick();
        let Some(graphics) = &mut self.graphics else { return };
        match graphics.draw(self.core.buffer()) {
            Frame::Shown => {
                self.on_screen.clone_from(&self.core.buffer().sprites);
                self.restarts = 0;
                self.host.frame_shown();
            }
            Frame::Missed => {
                self.on_screen.clear();
                self.wake_at = Some(Instant::now() + RETRY_AFTER);
            }
            Frame::Hidden => self.wake_at = None,
            Frame::Failed(cause) if self.restarts == MOST_RESTARTS => {
                self.fail(event_loop, GpuError::Unusable(cause).to_string())
            }
            Frame::Failed(_) => {
                self.restarts += 1;
                self.start_graphics(event_loop);
            }
        }
    }

    fn request_frame(&mut self) {
        if let Some(window) = self.window.as_ref().filter(|_| self.is_visible()) {
            window.request_redraw();
            self.frame_requested = true;
        }
    }
}

impl ApplicationHandler<Message> for Loop {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.suspended = false;
        if self.window.is_none() {
            let attributes = self.host.window_attributes(self.core.settings(), event_loop).with_title("Clearing");
            match event_loop.create_window(attributes) {
                Ok(window) => self.window = Some(Arc::new(window)),
                Err(error) => return self.fail(event_loop, format!("the window cannot be opened: {error}")),
            }
        }
        if self.graphics.is_none() {
            self.start_graphics(event_loop);
        }
        // The device may have been turned meanwhile.
        self.measure_window();
        self.request_frame();
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.suspended = true;
        self.push(Event::Interrupted);
        self.tick();
        self.graphics.iter_mut().for_each(Graphics::drop_surface);
        self.mixer.close();
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Graphics(started) => match *started {
                Ok(graphics) => {
                    self.graphics = Some(graphics);
                    self.push(Event::GraphicsReset);
                    self.measure_window();
                    self.request_frame();
                }
                Err(error) => self.fail(event_loop, error.to_string()),
            },
            Message::Host(HostNews::Event(event)) => self.push(event),
            Message::Host(HostNews::Gamepad(stroke)) if self.focused => self.take_input(Event::Key(stroke)),
            Message::Host(HostNews::Gamepad(_)) => {}
            Message::Host(HostNews::StorageChanged) => self.read_storage(),
            Message::Host(HostNews::GraphicsLost) => self.start_graphics(event_loop),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(event) = self.translator.translate(&event, self.shrink) {
            self.take_input(event);
        }
        match event {
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.measure_window(),
            WindowEvent::Focused(true) => {
                self.focused = true;
                self.read_storage();
                self.request_frame();
            }
            WindowEvent::Focused(false) => self.focused = false,
            WindowEvent::Occluded(occluded) => {
                self.occluded = occluded;
                self.request_frame();
            }
            WindowEvent::DroppedFile(path) => self.push(Event::Received(host::read_dropped(&path))),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.suspended && self.host.has_ended() {
            return event_loop.exit();
        }
        let due = |wake_at: Option<Instant>| wake_at.is_some_and(|time| time <= Instant::now());
        // Input is acted on at once, even with a frame on its way: browsers grant the clipboard only during a gesture.
        if self.graphics.is_some()
            && (!self.events.is_empty() || (due(self.wake_at) && !self.frame_requested && self.is_visible()))
        {
            let animating = self.core.buffer().wake_in == Some(0.0);
            if !animating || !self.events.is_empty() {
                self.tick();
            }
            if due(self.wake_at) || self.core.buffer().sprites != self.on_screen {
                self.request_frame();
            }
        }
        let wake_at = self.wake_at.filter(|_| self.is_visible() && !self.frame_requested);
        event_loop.set_control_flow(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.graphics.is_some() {
            self.remember_window_size();
            self.push(Event::Interrupted);
            self.tick();
        }
        // The surface must go while the connection to the display is still open.
        (self.graphics, self.window) = (None, None);
    }
}
