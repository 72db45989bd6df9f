//! The tick: time and events in, a picture and requests out.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::app::App;
use super::notices::Notice;
use super::stack::Stack;
use super::{Event, Go, HostRequest, Launch, Now, PlatformInfo, Request, Settings, Viewport};
use crate::games::GameDefinition;
use crate::packs::{Packs, WayOut};
use crate::play::record::{ReadError, Record};
use crate::rules::Status;
use crate::scene::{Mark, Rect, StateBuffer, Volumes};
use crate::ui::{Command, Cursor, Device, Input, KeyPhase, Language, Phase, Pointer, Repeater, Ui, zoom_for};

/// Time beyond this, between a tick falling due and coming, is dropped: after a stall or a hidden tab the game
/// goes on from where the player last saw it.
const LONGEST_STEP: Duration = Duration::from_millis(100);

pub struct Core {
    app: App,
    ui: Ui,
    stack: Stack,
    viewport: Viewport,
    /// The time as the loop last told it, and how much more of it the core will count before its next tick.
    elapsed: Duration,
    allowance: Duration,
    /// The pointer that is down, which alone makes gestures; and a finger's id.
    primary: Option<Option<u64>>,
    repeater: Repeater,
    packs: Packs,
}

impl Core {
    pub fn new(platform_info: PlatformInfo) -> Self {
        let (ui, stack, viewport, elapsed, repeater) = Default::default();
        let packs = Packs::new(platform_info.fetches_packs);
        let app = App::new(platform_info);
        Self { app, ui, stack, viewport, elapsed, allowance: LONGEST_STEP, primary: None, repeater, packs }
    }

    /// Each event comes with the time at which it happened. The caller then takes the cues, patches and requests.
    pub fn tick(&mut self, now: Now, events: impl IntoIterator<Item = (Duration, Event)>) {
        self.app.date = now.date;
        for (time, event) in events {
            self.advance_to(time);
            self.handle(event);
            // A button acts as it is drawn, and the next event must find its effect.
            if self.ui.controls.has_outcome() {
                self.draw();
            }
            self.stack.navigate(&mut self.app, &mut self.ui);
        }
        self.advance_to(now.elapsed);
        self.repeater.take_due(self.ui.time).into_iter().for_each(|stroke| self.input(&Input::Key(stroke)));
        self.stack.navigate(&mut self.app, &mut self.ui);
        self.draw();
        self.repeater.due_at().into_iter().for_each(|due| self.ui.canvas.wake_in(due - self.ui.time));
        self.app.autosave();
        self.app.request_storage();
        if let Some(request) = self.packs.next_request() {
            self.app.requests.push(Request::Host(HostRequest::FetchPack(request)));
        }
        self.allowance = LONGEST_STEP + Duration::from_secs_f64(self.ui.canvas.buffer.wake_in.unwrap_or(0.0));
    }

    pub fn buffer(&mut self) -> &mut StateBuffer {
        &mut self.ui.canvas.buffer
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.app.requests)
    }

    pub fn settings(&self) -> &Settings {
        self.app.save_data.settings()
    }

    /// The size that the window has when it is neither maximised nor full screen.
    pub fn remember_window_size(&mut self, size: [u32; 2]) {
        self.app.save_data.change_settings(|settings| settings.window_size = size);
    }

    pub fn remember_maximised(&mut self, maximised: bool) {
        self.app.save_data.change_settings(|settings| settings.maximised = maximised);
    }

    /// The language of the player's words.
    pub fn language(&self) -> Language {
        let chosen = self.settings().language.as_deref().and_then(Language::of_tag);
        self.app.launch_language.or(chosen).unwrap_or(self.app.platform_info.language)
    }

    pub fn volumes(&self) -> Volumes {
        let level = |percent: u8| if self.app.muted { 0.0 } else { f32::from(percent.min(100)) / 100.0 };
        Volumes { effects: level(self.settings().effects_volume), music: level(self.settings().music_volume) }
    }

    /// Whether a game's clock is running, so that the picture will not come to rest.
    pub fn is_on_the_clock(&self) -> bool {
        let session = self.app.playing.as_ref().map(|playing| playing.table.session());
        self.stack.is_at_rest_on_game()
            && !self.packs.is_waiting()
            && session.is_some_and(|session| session.mode().timed && session.status() == Status::Playing)
    }

    pub fn cursor(&self) -> Cursor {
        self.ui.cursor
    }

    /// The words and buttons of the last picture's top layer, in device pixels. They are noted from the first call on.
    pub fn marks(&mut self) -> &[Mark] {
        self.ui.canvas.marks.get_or_insert_default()
    }

    pub fn stop_marking(&mut self) {
        self.ui.canvas.marks = None;
    }

    /// The game being played.
    pub fn record(&self) -> Option<Record> {
        self.app.playing.as_ref().map(|playing| playing.table.session().record())
    }

    /// The position being played or watched.
    pub fn position(&self) -> Option<serde_json::Value> {
        self.stack.report().or_else(|| self.app.playing.as_ref().map(|playing| playing.table.session().report()))
    }

    fn advance_to(&mut self, time: Duration) {
        let step = time.saturating_sub(self.elapsed).min(self.allowance);
        (self.elapsed, self.allowance) = (self.elapsed.max(time), self.allowance - step);
        if self.packs.is_waiting() {
            return self.packs.advance(step);
        }
        self.ui.time += step.as_secs_f64();
        self.stack.advance(step, &mut self.app, &mut self.ui);
    }

    /// Device pixels a point.
    fn scale(&self) -> f32 {
        let Viewport { size, pixel_ratio, .. } = self.viewport;
        pixel_ratio * zoom_for(size.as_vec2().max(Vec2::ONE) / pixel_ratio, self.settings().larger_text)
    }

    fn handle(&mut self, event: Event) {
        let app = &mut self.app;
        match event {
            Event::Launch(launch) => self.launch(launch),
            Event::Pointer(pointer) => self.pointer(Pointer { at: pointer.at / self.ui.canvas.scale(), ..pointer }),
            Event::Key(stroke) => {
                self.repeater.hear(stroke, self.ui.time);
                self.input(&Input::Key(stroke));
            }
            Event::Resized(viewport) => {
                // A gesture does not survive the board moving under it.
                if std::mem::replace(&mut self.viewport, viewport) != viewport {
                    self.cancel_pointer();
                }
            }
            Event::Interrupted => {
                self.repeater = Repeater::default();
                self.cancel_pointer();
                self.stack.interrupt(&mut self.app);
            }
            Event::GraphicsReset => self.ui.canvas.forget_glyphs(),
            Event::Fullscreen(on) => {
                app.fullscreen = on;
                app.save_data.change_settings(|settings| settings.fullscreen = on);
            }
            Event::Storage(news) => app.storage_answered(news),
            Event::StorageChanged => app.save_data.refresh(),
            Event::Persistence(persistence) => app.persistence = persistence,
            Event::Received(Ok(bytes)) => app.receive(&bytes),
            Event::Received(Err(cause)) => app.cannot_open(&ReadError::Invalid(cause)),
            Event::Copied(Ok(())) => app.notices.toast(Notice::plain("copied")),
            Event::Copied(Err(cause)) => app.notices.alert(Notice::about("cannot-copy", &cause)),
            Event::Exported(Ok(place)) => app.notices.alert(Notice::about("exported", &place)),
            Event::Exported(Err(cause)) => app.notices.alert(Notice::about("cannot-export", &cause)),
            Event::NoFileDialog => app.notices.alert(Notice::plain("no-file-dialog")),
            Event::Pack(news) => self.packs.hear(news),
        }
    }

    fn launch(&mut self, Launch { game, mode, seed, open, language, mute }: Launch) {
        let app = &mut self.app;
        app.muted = mute;
        app.launch_language = language;
        match (open, game.as_deref().map(GameDefinition::named), seed) {
            (Some(bytes), ..) => app.receive(&bytes),
            (_, Some(Err(error)), _) => app.cannot_open(&error),
            (_, Some(Ok(game)), Some(seed)) => {
                let info = app.new_save_info();
                app.start(Record::dealt(game.name, mode.as_deref(), seed), info);
            }
            (_, Some(Ok(game)), None) => {
                let slot = match game.slot_named(mode.as_deref()) {
                    Ok(slot) => slot,
                    Err(error) => return app.cannot_open(&error),
                };
                // A reload in the middle of a level comes back to it, and not to the map.
                match app.resumable(game, slot).filter(|save| save.is_in_progress()) {
                    Some(save) => app.resume(save.clone()),
                    None => app.choose(game, slot),
                }
            }
            (_, None, _) => {}
        }
    }

    fn cancel_pointer(&mut self) {
        if let Some(finger) = self.primary {
            self.pointer(Pointer { finger, phase: Phase::Cancel, at: Vec2::ZERO });
        }
    }

    fn pointer(&mut self, pointer: Pointer) {
        let is_primary = self
            .primary
            .map_or(pointer.phase == Phase::Down || pointer.finger.is_none(), |down| down == pointer.finger);
        if !is_primary {
            return self.input(&Input::ExtraFinger(pointer));
        }
        let was_down = self.primary.is_some();
        match pointer.phase {
            Phase::Down => self.primary = Some(pointer.finger),
            Phase::Up | Phase::Cancel => self.primary = None,
            Phase::Move => {}
        }
        // A release whose press was cancelled, or never seen, is only a movement.
        let phase = if pointer.phase == Phase::Up && !was_down { Phase::Move } else { pointer.phase };
        self.input(&Input::Pointer(Pointer { phase, ..pointer }));
    }

    fn input(&mut self, input: &Input) {
        let (app, ui) = (&mut self.app, &mut self.ui);
        ui.last_input = ui.time;
        let heard = self.packs.let_through(input);
        let mut tell_screen = |app: &mut App, ui: &mut Ui| heard.is_some_and(|heard| self.stack.input(&heard, app, ui));
        match input {
            Input::Pointer(pointer) => {
                ui.device = if pointer.finger.is_some() { Device::Touch } else { Device::Mouse };
                _ = ui.controls.pointer(pointer) || tell_screen(app, ui);
            }
            Input::ExtraFinger(_) => _ = tell_screen(app, ui),
            Input::Key(stroke) => {
                let used = tell_screen(app, ui);
                match stroke.command().filter(|_| !used) {
                    Some(Command::Paste) => app.requests.push(Request::Host(HostRequest::Paste)),
                    Some(Command::Fullscreen) => app.requests.push(Request::Fullscreen(!app.fullscreen)),
                    Some(command) => _ = ui.controls.command(command),
                    None => {}
                }
                if stroke.phase == KeyPhase::Down && !stroke.control && (used || stroke.command().is_some()) {
                    (ui.device, ui.on_gamepad) = (Device::Keyboard, stroke.key.is_on_gamepad());
                }
            }
        }
    }

    fn apply_settings(&mut self) {
        self.ui.messages.switch_to(self.packs.or_english(self.language()));
        let (settings, platform_info) = (self.app.save_data.settings(), &self.app.platform_info);
        if self.ui.tuning != settings.tuning {
            self.ui.tuning = settings.tuning.clone();
        }
        (self.ui.glints, self.ui.left_handed) = (settings.glints, settings.left_handed);
        self.ui.canvas.text_boost = if settings.larger_text { 2.0 } else { 0.0 };
        self.ui.reduced_motion = settings.reduced_motion.unwrap_or(platform_info.reduced_motion);
    }

    fn draw(&mut self) {
        let Viewport { size, insets: [top, right, bottom, left], .. } = self.viewport;
        if size.min_element() == 0 {
            return;
        }
        self.apply_settings();
        let scale = self.scale();
        self.ui.safe = Rect { min: vec2(left, top) / scale, max: (size.as_vec2() - vec2(right, bottom)) / scale };
        (self.ui.cursor, self.ui.has_columns) = (Cursor::Arrow, false);
        self.ui.canvas.begin(size, scale);
        self.ui.controls.begin();
        self.stack.draw(&mut self.app, &mut self.ui);
        self.ui.draw_tip();
        match self.packs.hold_back_picture(self.language(), &mut self.ui) {
            Some(WayOut::Home) => self.app.go = Some(Go::Home),
            Some(WayOut::English) => self.app.launch_language = Some(Language::English),
            None => {}
        }
        if self.ui.controls.end() || self.app.go.is_some() || self.app.notices.has_news() {
            self.ui.canvas.animate();
        }
    }
}
