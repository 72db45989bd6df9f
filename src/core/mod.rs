//! The tick: time and events in, a picture and requests out.
//!
//! The core touches no GPU, window, clock, thread or file. The loop hands [`Core::tick`] the time and what has
//! happened, and reads back the state buffer and a list of requests.

mod device;
mod events;
mod held;
mod input;
mod picture;
mod reader;
pub mod rest;
mod shared_picture;
mod stack;
mod transition;

use std::time::Duration;

use crate::app::{
    Action, Actions, App, Event, HostRequest, Now, Place, PlatformInfo, Request, Route, Settings, Viewport,
};
use crate::packs::Packs;
use crate::play::record::Record;
use crate::scene::{StateBuffer, Tree, Volumes};
use crate::ui::{Cursor, Input, Language, Ui, format};
use held::Held;
use input::HeldInputs;
use rest::Rest;
pub use shared_picture::SharedPicture;
use stack::Stack;

/// Time beyond this, between a tick falling due and coming, is dropped: after a stall or a hidden tab the game
/// goes on from where the player last saw it.
const LONGEST_STEP: Duration = Duration::from_millis(100);

pub struct Core {
    app: App,
    ui: Ui,
    stack: Stack,
    packs: Packs,
    /// `None` while a page has only the code that Home needs.
    rest: Option<&'static Rest>,
    held: Held,
    shared_picture: Option<SharedPicture>,
    input: HeldInputs,
    reader: Option<reader::Reader>,
    device: device::DeviceState,
    actions: Actions,
    viewport: Viewport,
    /// The time as the loop last told it, and how much more of it the core will count before its next tick.
    elapsed: Duration,
    allowance: Duration,
    /// What the platform was last told. It is told nothing before the launch, which may restore a route.
    reported: Option<Reported>,
}

#[derive(Default)]
struct Reported {
    route: Option<Route>,
    language: Option<HostRequest>,
}

impl Core {
    pub fn new(info: PlatformInfo) -> Self {
        Self::with_rest(info, rest::linked())
    }

    /// With `None` it is as in a page on a first visit, whatever the platform, and must be launched at Home.
    pub fn with_rest(info: PlatformInfo, rest: Option<&'static Rest>) -> Self {
        let packs = Packs::new(info.fetches_packs, rest.is_none());
        let mut app = App::new(info, packs.absent());
        if let Some(rest) = rest {
            app.save_data.set_catalog(rest.catalog);
        }
        Self {
            app,
            packs,
            rest,
            held: Held::default(),
            shared_picture: None,
            ui: Ui::default(),
            stack: Stack::default(),
            input: HeldInputs::default(),
            reader: None,
            device: device::DeviceState::default(),
            actions: Actions::default(),
            viewport: Viewport::default(),
            elapsed: Duration::ZERO,
            allowance: LONGEST_STEP,
            reported: None,
        }
    }

    /// Each event comes with the time at which it happened. The caller then takes the cues, patches and requests.
    pub fn tick(&mut self, now: Now, events: impl IntoIterator<Item = (Duration, Event)>) {
        self.app.set_date(now.date);
        // Another core on this thread may speak another language.
        format::set_number_style(self.ui.messages.language().number_style());
        let old_cues = self.ui.canvas.buffer.cues.len();
        for (time, event) in events {
            self.advance_to(time);
            self.take_event(event);
            self.act_on_controls();
        }
        self.advance_to(now.elapsed);
        if let Some(stroke) = self.input.repeater.take_due(self.ui.clock.now) {
            self.take_input(&Input::Key(stroke));
        }
        self.act_on_controls();
        self.draw();
        if self.take_actions() {
            self.ui.canvas.animate();
        }
        if let Some(due) = self.input.repeater.due_at() {
            self.ui.canvas.wake_in(due - self.ui.clock.now);
        }
        self.report_to_reader();
        self.instruct_device(old_cues);
        match self.rest {
            Some(rest) => (rest.send_requests)(self),
            None => self.report_waiting(),
        }
        if let Some(request) = self.packs.next_request(self.app.language()) {
            self.app.ask_host(HostRequest::FetchPack(request));
        }
        self.allowance = LONGEST_STEP + Duration::from_secs_f64(self.ui.canvas.buffer.wake_in.unwrap_or(0.0));
    }

    pub fn buffer(&mut self) -> &mut StateBuffer {
        &mut self.ui.canvas.buffer
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.app.outbox.requests)
    }

    pub fn settings(&self) -> &Settings {
        self.app.settings()
    }

    /// The size that the window has when it is neither maximised nor full screen.
    pub fn remember_window_size(&mut self, size: [u32; 2]) {
        self.app.save_data.change_settings(|settings| settings.window_size = size);
    }

    pub fn remember_maximised(&mut self, maximised: bool) {
        self.app.save_data.change_settings(|settings| settings.maximised = maximised);
    }

    pub fn language(&self) -> Language {
        self.app.language()
    }

    pub fn volumes(&self) -> Volumes {
        let level = |percent: u8| if self.app.overrides.muted { 0.0 } else { f32::from(percent.min(100)) / 100.0 };
        Volumes { effects: level(self.settings().effects_volume), music: level(self.settings().music_volume) }
    }

    pub fn cursor(&self) -> Cursor {
        self.ui.frame.cursor
    }

    /// Where the player is.
    pub fn route(&self) -> Route {
        Route(self.stack.places(&self.app).collect())
    }

    /// The semantic tree of the last picture.
    pub fn tree(&self) -> &Tree {
        &self.ui.canvas.tree
    }

    /// Device pixels a point, as of the last picture.
    pub fn scale(&self) -> f32 {
        self.ui.canvas.scale()
    }

    /// Whether the tree has names, values, text and cells, from the next picture on.
    pub fn describe_tree(&mut self, is_described: bool) {
        self.ui.canvas.tree.is_described = is_described;
    }

    /// Whether a game's clock is running, so that the picture will not come to rest.
    pub fn is_on_the_clock(&self) -> bool {
        let is_timed =
            self.app.current.as_ref().is_some_and(|current| current.session().mode().timed && !current.is_over());
        let is_on_top = matches!(self.stack.top_place(&self.app), Place::Game { .. });
        is_timed && is_on_top && !self.stack.is_fading() && !self.packs.is_waiting()
    }

    /// The game being played.
    pub fn record(&self) -> Option<Record> {
        Some(self.app.current.as_ref()?.session().record())
    }

    /// The position being played or watched.
    pub fn position(&self) -> Option<serde_json::Value> {
        match self.stack.own_board() {
            Some(board) => Some(board.report()),
            None => Some(self.app.current.as_ref()?.board.report()),
        }
    }

    fn advance_to(&mut self, time: Duration) {
        let step = time.saturating_sub(self.elapsed).min(self.allowance);
        self.elapsed = self.elapsed.max(time);
        self.allowance -= step;
        if self.packs.is_waiting() {
            return self.packs.advance(step);
        }
        self.ui.clock.now += step.as_secs_f64();
        self.stack.advance(step, &mut self.app, &mut self.ui);
    }

    /// A button says that it was pressed as it is drawn, and the next event must find its effect.
    fn act_on_controls(&mut self) {
        if self.ui.controls.has_outcome() {
            self.draw();
            self.take_actions();
        }
        if let Some(rest) = self.rest {
            (rest.navigate)(self);
        }
    }

    fn navigate(&mut self) {
        self.stack.navigate(&mut self.app, &mut self.ui);
        self.app.update_earned();
    }

    /// Returns whether there were any.
    fn take_actions(&mut self) -> bool {
        match self.rest {
            Some(rest) => (rest.carry_out_actions)(self),
            None => self.hold_actions(),
        }
    }

    /// Returns whether there were any.
    fn carry_out_actions(&mut self) -> bool {
        let actions = self.actions.take();
        let has_any = !actions.is_empty();
        for action in actions {
            match action {
                Action::PressOnBoard(command) => self.stack.press(command, &mut self.app, &mut self.ui),
                action => self.app.carry_out(action, &mut self.ui.canvas),
            }
        }
        has_any
    }

    fn send_requests(&mut self) {
        self.app.autosave();
        self.report_changes();
        if let Some(caption) = self.app.outbox.picture.take() {
            self.draw_shared_picture(caption);
        }
        self.app.request_storage();
        let requests = &mut self.app.outbox.requests;
        self.app.searches.send_requests(|request| requests.push(Request::Search(request)));
    }

    /// Tells the platform of a new route or language.
    fn report_changes(&mut self) {
        let Some(reported) = &mut self.reported else { return };
        let app = &mut self.app;
        if reported.route.as_ref().is_none_or(|route| !self.stack.places(app).eq(route.0.iter().cloned())) {
            let json = reported.route.insert(Route(self.stack.places(app).collect())).to_json();
            if app.system.info.restores_route {
                app.save_data.keep_route(json.clone());
            }
            app.ask_host(HostRequest::ShowRoute(json));
        }
        let language =
            HostRequest::ShowLanguage { language: app.language(), is_from_launch: app.overrides.language.is_some() };
        if reported.language.as_ref() != Some(&language) {
            reported.language = Some(language.clone());
            app.ask_host(language);
        }
    }
}
