//! The one loop: it gathers events, ticks the core, carries out its requests, and draws when the picture changed.

use std::sync::Arc;
use std::time::Duration;

use glam::UVec2;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{CursorIcon, Fullscreen, Window, WindowId};

use super::clock::{self, Clock};
use super::graphics::{Frame, Graphics};
use super::host::{self, Host, SearchThread, Speaker, Storage};
use super::input::InputMapper;
use super::message::{Message, Messenger};
use crate::app::{Caption, Event, Launch, Request, Viewport};
use crate::audio::{Mixer, Output};
use crate::core::Core;
use crate::play::storage::StorageJob;
use crate::render::{GpuError, Readback};
use crate::scene::{Sprite, Volumes};
use crate::ui::{Cursor, KeyPhase, Keystroke, Phase, Pointer};

/// Devices in a row that may fail before the loop gives up. This is enough to try two GPUs on every back end.
const MOST_GRAPHICS_FAILURES: usize = 8;
/// A device that has lasted this long was a good one. One frame proves nothing, since a browser reports errors late.
const GOOD_DEVICE_LASTS: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_millis(30);

pub struct Loop {
    pub host: Host,
    messenger: Messenger,
    core: Core,
    /// Held back until there is a picture, so that a run that cannot show a game does not displace one.
    launch: Option<Launch>,
    clock: Clock,
    storage: Storage,
    search_thread: SearchThread,
    mixer: Mixer,
    speaker: Speaker,
    input_mapper: InputMapper,
    window: Option<Arc<Window>>,
    graphics: Option<Graphics>,
    graphics_started: Instant,
    graphics_failures: usize,
    events: Vec<(Duration, Event)>,
    viewport: Viewport,
    /// The picture's size over the window's: under 1 only where the window is too large for the GPU.
    shrink: f32,
    on_screen: Vec<Sprite>,
    /// A picture to share, on its way back from the GPU.
    readback: Option<(Caption, Readback)>,
    cursor: Cursor,
    fullscreen: bool,
    /// Whether the window's size has changed since it was last remembered.
    resized: bool,
    suspended: bool,
    occluded: bool,
    focused: bool,
    /// X11 can hand the focus back to a window as it is minimised, and then say nothing of taking it away.
    minimised: bool,
    /// A browser mutes audio that is opened before the player has pressed anything.
    gestured: bool,
    frame_requested: bool,
    wake_at: Option<Instant>,
}

impl Loop {
    pub fn new(host: Host, messenger: Messenger, launch: Launch) -> Self {
        let output = Output::default();
        let mut this = Self {
            core: Core::new(host.platform_info()),
            storage: host.storage(),
            search_thread: host.search_thread(),
            speaker: host.speaker(output.clone()),
            host,
            messenger,
            launch: Some(launch),
            clock: Clock::start(),
            mixer: Mixer::new(output),
            input_mapper: InputMapper::default(),
            window: None,
            graphics: None,
            graphics_started: Instant::now(),
            graphics_failures: 0,
            events: Vec::new(),
            viewport: Viewport::default(),
            shrink: 1.0,
            on_screen: Vec::new(),
            readback: None,
            cursor: Cursor::Arrow,
            fullscreen: false,
            resized: false,
            suspended: true,
            occluded: false,
            focused: true,
            minimised: false,
            gestured: false,
            frame_requested: false,
            wake_at: None,
        };
        // The settings say how to open the window.
        this.storage.start(StorageJob::Refresh);
        this.finish_storage();
        this
    }

    /// For telling the player of a failure. A page has its own words.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn language(&self) -> crate::ui::Language {
        self.launch.as_ref().and_then(|launch| launch.language).unwrap_or_else(|| self.core.language())
    }

    fn push(&mut self, event: Event) {
        self.events.push((self.clock.elapsed(), event));
    }

    fn take_input(&mut self, event: Event) {
        if matches!(
            event,
            Event::Pointer(Pointer { phase: Phase::Up, .. }) | Event::Key(Keystroke { phase: KeyPhase::Down, .. })
        ) {
            self.remember_window();
            self.gestured = true;
            self.minimised = false;
            self.speaker.resume();
        }
        self.push(event);
    }

    /// Nothing sounds unless the game is in front.
    fn play_sound(&mut self) {
        let audible = self.gestured && self.focused && !self.minimised && self.is_visible();
        let volumes = if audible { self.core.volumes() } else { Volumes::default() };
        let activity = self.mixer.follow(self.core.buffer(), volumes);
        self.speaker.follow(activity);
    }

    fn take_storage_answer(&mut self) {
        if let Some(answer) = self.storage.take_answer() {
            self.push(Event::Storage(answer));
        }
    }

    /// Waits until all that can be written has been. This is only for when no frame is wanted.
    fn finish_storage(&mut self) {
        while let Some(answer) = self.storage.wait_for_answer() {
            self.push(Event::Storage(answer));
            self.tick();
        }
    }

    /// The process may end as soon as this returns.
    fn save_everything(&mut self) {
        self.push(Event::Interrupted);
        self.tick();
        self.finish_storage();
    }

    fn is_visible(&self) -> bool {
        self.graphics.is_some() && !self.suspended && !self.occluded && self.viewport.size.min_element() > 0
    }

    fn gain_focus(&mut self) {
        self.focused = true;
        self.minimised = self.window.as_ref().is_some_and(|window| window.is_minimized() == Some(true));
        self.push(Event::StorageChanged);
        self.host.focus_gained();
        self.speaker.resume();
        self.request_frame();
    }

    fn start_graphics(&mut self, event_loop: &ActiveEventLoop, adapters_to_skip: usize) {
        self.graphics = None;
        let Some(window) = self.window.clone() else { return };
        let starting = Graphics::new(window, event_loop.owned_display_handle(), adapters_to_skip);
        let messenger = self.messenger.clone();
        host::spawn(async move { messenger.send(Message::GraphicsStarted(Box::new(starting.await))) });
    }

    fn graphics_ready(&mut self, graphics: Graphics) {
        self.graphics = Some(graphics);
        self.graphics_started = Instant::now();
        self.push(Event::GraphicsReset);
        self.measure_window();
        if let Some(launch) = self.launch.take() {
            self.push(Event::Launch(launch));
        }
        self.request_frame();
    }

    /// The first failure gets a new device on the best adapter, which cures sleep or a driver's reset. Each failure
    /// after that moves on to the next adapter.
    fn graphics_failed(&mut self, event_loop: &ActiveEventLoop, error: &GpuError) {
        if self.graphics_started.elapsed() > GOOD_DEVICE_LASTS {
            self.graphics_failures = 0;
        }
        if self.graphics_failures == MOST_GRAPHICS_FAILURES {
            return self.fail(event_loop, error.to_string());
        }
        self.start_graphics(event_loop, self.graphics_failures);
        self.graphics_failures += 1;
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, message: String) {
        self.host.fail(message);
        event_loop.exit();
    }

    fn measure_window(&mut self) {
        let (Some(window), Some(graphics), false) = (&self.window, &self.graphics, self.suspended) else { return };
        let Viewport { size, pixel_ratio, insets } = self.host.measure(window);
        let largest = graphics.renderer.gpu().largest_side();
        self.shrink = (largest as f32 / size.max_element() as f32).min(1.0);
        let size = (size.as_vec2() * self.shrink).as_uvec2().min(UVec2::splat(largest));
        let viewport =
            Viewport { size, pixel_ratio: pixel_ratio * self.shrink, insets: insets.map(|inset| inset * self.shrink) };
        if std::mem::replace(&mut self.fullscreen, window.fullscreen().is_some()) != self.fullscreen {
            self.push(Event::Fullscreen(self.fullscreen));
        }
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.push(if size.min_element() == 0 { Event::Interrupted } else { Event::Resized(viewport) });
        }
    }

    /// This waits for the player's next press, because a window's new size can come before the news that it is maximised.
    fn remember_window(&mut self) {
        if let Some(window) = &self.window
            && std::mem::take(&mut self.resized)
        {
            self.host.remember_window(window, &mut self.core);
        }
    }

    fn tick(&mut self) {
        let date = loop {
            let now = self.clock.now();
            self.core.tick(now, self.events.drain(..));
            for request in self.core.take_requests() {
                self.carry_out(request);
            }
            if self.events.is_empty() {
                break now.date;
            }
        };
        self.play_sound();
        self.follow_shared_picture();
        let buffer = self.core.buffer();
        match &mut self.graphics {
            Some(graphics) => graphics.renderer.take_patches(buffer),
            None => buffer.patches.clear(),
        }
        // A screen at rest still has to change at midnight.
        let wake_in = buffer.wake_in.map_or_else(|| clock::until_next_hour(date), Duration::from_secs_f64);
        self.wake_at = Some(Instant::now() + if self.readback.is_some() { wake_in.min(RETRY_AFTER) } else { wake_in });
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

    fn follow_shared_picture(&mut self) {
        if let Some((mut picture, graphics)) = self.core.take_shared_picture().zip(self.graphics.as_mut()) {
            self.readback = Some((picture.caption, graphics.renderer.draw_apart(&mut picture.buffer)));
        }
        if let Some((caption, readback)) = self.readback.take_if(|(_, readback)| readback.is_settled()) {
            let size = readback.size;
            match readback.pixels() {
                Ok(pixels) => self.host.share_picture(caption, size, pixels),
                Err(error) => self.push(Event::Exported(Err(error.to_string()))),
            }
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Storage(job) => {
                self.storage.start(job);
                self.take_storage_answer();
            }
            Request::Search(request) => self.search_thread.send(request),
            Request::Fullscreen(on) => {
                if let Some(window) = &self.window {
                    window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
                }
                self.measure_window();
            }
            Request::Host(request) => self.host.carry_out(request),
        }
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
            Ok(Frame::Shown) => {
                self.on_screen.clone_from(&self.core.buffer().sprites);
                self.host.frame_shown();
                if self.core.volumes() != Volumes::default() {
                    self.speaker.prepare();
                }
            }
            Ok(Frame::Missed) => {
                self.on_screen.clear();
                self.wake_at = Some(Instant::now() + RETRY_AFTER);
            }
            Ok(Frame::Hidden) => self.wake_at = None,
            Err(error) => self.graphics_failed(event_loop, &error),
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
            let settings = self.core.settings();
            let attributes = self.host.window_attributes(settings, event_loop).with_title("Clearing");
            match event_loop.create_window(attributes) {
                Ok(window) => self.host.window_opened(self.window.insert(Arc::new(window)), settings, event_loop),
                Err(error) => return self.fail(event_loop, format!("the window cannot be opened: {error}")),
            }
        }
        if self.graphics.is_none() {
            self.start_graphics(event_loop, 0);
        }
        // The device may have been turned meanwhile.
        self.measure_window();
        self.request_frame();
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.suspended = true;
        self.save_everything();
        if let Some(graphics) = &mut self.graphics {
            graphics.drop_surface();
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Event(event) => self.push(event),
            Message::Gamepad(stroke) if self.focused => self.take_input(Event::Key(stroke)),
            Message::Gamepad(_) => {}
            Message::GraphicsStarted(started) => match *started {
                Ok(graphics) => self.graphics_ready(graphics),
                Err(error) => self.fail(event_loop, error.to_string()),
            },
            Message::GraphicsLost => self.start_graphics(event_loop, 0),
            Message::StorageAnswered => self.take_storage_answer(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if self.window.as_ref().is_some_and(|window| self.host.takes_window_event(window, &event)) {
            return;
        }
        if let Some(event) = self.input_mapper.translate(&event, self.shrink) {
            self.take_input(event);
        }
        match event {
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.resized = true;
                self.measure_window();
            }
            WindowEvent::Focused(true) => self.gain_focus(),
            WindowEvent::Focused(false) => self.focused = false,
            WindowEvent::Occluded(occluded) => {
                self.occluded = occluded;
                self.request_frame();
            }
            WindowEvent::DroppedFile(path) => self.host.file_dropped(path),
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
        if self.launch.is_none() {
            self.remember_window();
            self.save_everything();
        }
        // The surface must go while the connection to the display is still open.
        self.graphics = None;
        self.host.window_closing();
        self.window = None;
    }
}
