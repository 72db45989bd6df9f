//! A stand-in for the loop and the person: it drives the core with synthetic input and finds things by their ids.
#![allow(dead_code, reason = "the tests, the tour and the benchmarks each use a part")]

mod aim;
mod map;
pub mod memory;
pub mod overdraw;
pub mod stored;

use std::time::Duration;

use clearing::internal::app::{Event, HostRequest, Launch, Now, Outline, PlatformInfo, Request, Viewport};
use clearing::internal::bots::Effort;
use clearing::internal::core::Core;
use clearing::internal::games::search::Searcher;
use clearing::internal::platform::store::CheckedStore;
use clearing::internal::play::record::Record;
use clearing::internal::play::storage::StorageJob;
use clearing::internal::scene::{Node, Rect, Role};
use clearing::internal::ui::{Key, KeyPhase, Keystroke, Phase, Pointer};
use glam::{Vec2, uvec2};
use serde_json::Value;
use time::OffsetDateTime;

use memory::Memory;

pub const PHONE: [u32; 2] = [390, 844];
/// Noon on 2026-12-25, UTC.
pub const NOON: i64 = 1_798_200_000;

pub struct Player {
    pub core: Core,
    pub disk: Memory,
    pub now: Now,
    /// The time between ticks.
    pub frame: Duration,
    /// `None` plays with the mouse.
    pub finger: Option<u64>,
    pub clipboard: String,
    pub exported: String,
    /// What was asked of the host that has no answer.
    pub unanswered: Vec<HostRequest>,
    /// Whether storage jobs wait for [`Self::run_waiting_job`].
    pub slow_disk: bool,
    /// Whether searches wait in [`Self::searcher`], rather than being answered at once.
    pub slow_search: bool,
    pub searcher: Searcher,
    /// The last route and language that the host was told of.
    pub route: String,
    pub language: Option<HostRequest>,
    /// What a screen reader was last shown, and all that it has been told.
    pub outline: Outline,
    pub announcements: Vec<String>,
    waiting_job: Option<StorageJob>,
    store: CheckedStore<Memory>,
}

pub fn game(name: &str, mode: &str, seed: Option<u64>) -> Launch {
    Launch { game: Some(name.into()), mode: Some(mode.into()), seed, ..Launch::default() }
}

pub fn opening(text: impl ToString) -> Launch {
    Launch { open: Some(text.to_string().into_bytes()), ..Launch::default() }
}

impl Player {
    pub fn new(launch: Launch) -> Self {
        Self::on(&Memory::default(), launch)
    }

    /// Starts the program on storage that may have been used before.
    pub fn on(disk: &Memory, launch: Launch) -> Self {
        // Each start on one disk draws other ids and deals, as real entropy would, and yet every run is the same.
        let entropy = disk.0.borrow().calls as u64;
        Self::with(
            disk,
            launch,
            PlatformInfo { entropy, has_files: true, can_go_fullscreen: true, ..PlatformInfo::default() },
        )
    }

    /// With only the home pack. What the core asks for is left in [`Self::unanswered`].
    pub fn in_a_page(disk: &Memory, launch: Launch) -> Self {
        Self::with(disk, launch, PlatformInfo { fetches_packs: true, ..PlatformInfo::default() })
    }

    /// The same, and with only the code that Home needs until it is sent `PackEvent::CodeArrived`.
    pub fn on_a_first_visit(disk: &Memory, launch: Launch) -> Self {
        Self::of(Core::with_rest(PlatformInfo { fetches_packs: true, ..PlatformInfo::default() }, None), disk, launch)
    }

    pub fn with(disk: &Memory, launch: Launch, platform_info: PlatformInfo) -> Self {
        Self::of(Core::new(platform_info), disk, launch)
    }

    fn of(core: Core, disk: &Memory, launch: Launch) -> Self {
        let now = Now { elapsed: Duration::ZERO, date: OffsetDateTime::from_unix_timestamp(NOON).unwrap() };
        let mut player = Self {
            core,
            disk: disk.clone(),
            now,
            frame: Duration::from_millis(20),
            finger: None,
            clipboard: String::new(),
            exported: String::new(),
            unanswered: Vec::new(),
            slow_disk: false,
            slow_search: false,
            // The tests of the coach itself set a searcher that works in full.
            searcher: Searcher::with_effort(Effort::QUICK),
            route: String::new(),
            language: None,
            outline: Outline::default(),
            announcements: Vec::new(),
            waiting_job: None,
            store: CheckedStore::new(disk.clone()),
        };
        player.core.describe_tree(true);
        player.refocus();
        player.resize(PHONE);
        player.send(Event::Launch(launch));
        player.wait(0.6);
        player
    }

    /// Starts the program again, as a browser does that reloads the page.
    pub fn reloaded(&mut self) -> Self {
        self.send(Event::Interrupted);
        Self::on(&self.disk, Launch { route: Some(self.route.clone()), ..Launch::default() })
    }

    /// The profile, as Move progress would save it. It ends on the home screen.
    pub fn export(&mut self) -> String {
        self.send(Event::Navigate(r#"["settings", "transfer"]"#.into()));
        self.wait(0.6);
        self.tap_each(["export-file", "ok", "close", "close"]);
        self.exported.clone()
    }

    /// Pastes, drops or picks something.
    pub fn receive(&mut self, text: &str) {
        self.send(Event::Received(Ok(text.into())));
        self.wait(0.6);
    }

    /// Comes back to this window, which looks for what other windows have stored.
    pub fn refocus(&mut self) {
        self.send(Event::StorageChanged);
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) {
        self.send(Event::Resized(Viewport { size: uvec2(width, height), pixel_ratio: 1.0, insets: [0.0; 4] }));
    }

    pub fn send(&mut self, event: Event) {
        self.tick(vec![event]);
    }

    /// One tick, and those that the answers to its requests bring, with no time passing.
    pub fn tick(&mut self, events: Vec<Event>) {
        self.tick_stamped(events.into_iter().map(|event| (self.now.elapsed, event)).collect());
    }

    pub fn tick_stamped(&mut self, events: Vec<(Duration, Event)>) {
        self.core.buffer().cues.clear();
        self.core.tick(self.now, events);
        let mut answers: Vec<_> =
            self.core.take_requests().into_iter().flat_map(|request| self.answer(request)).collect();
        if !self.slow_search {
            answers.extend(self.searcher.finish().into_iter().map(Event::Search));
        }
        if !answers.is_empty() {
            self.tick(answers);
        }
    }

    fn answer(&mut self, request: Request) -> Vec<Event> {
        match request {
            Request::Storage(job) if self.slow_disk => {
                assert!(self.waiting_job.replace(job).is_none(), "storage was given two jobs at once");
                Vec::new()
            }
            Request::Storage(job) => vec![Event::Storage(self.store.run(&job))],
            Request::Search(request) => {
                self.searcher.take(request);
                Vec::new()
            }
            Request::Host(HostRequest::ShowRoute(route)) => {
                self.route = route;
                Vec::new()
            }
            Request::Host(language @ HostRequest::ShowLanguage { .. }) => {
                self.language = Some(language);
                Vec::new()
            }
            Request::Host(HostRequest::ShowOutline(outline)) => {
                if outline.announcement != self.outline.announcement {
                    self.announcements.push(outline.announcement.trim_end().into());
                }
                self.outline = outline;
                Vec::new()
            }
            Request::Fullscreen(on) => vec![Event::Fullscreen(on)],
            Request::Host(HostRequest::Copy(text) | HostRequest::Share(text)) => {
                self.clipboard = text;
                vec![Event::Copied(Ok(()))]
            }
            Request::Host(HostRequest::Paste) => vec![Event::Received(Ok(self.clipboard.clone().into_bytes()))],
            Request::Host(HostRequest::Export(file)) => {
                self.exported = file.text;
                vec![Event::Exported(Ok(file.name))]
            }
            Request::Host(request) => {
                self.unanswered.push(request);
                Vec::new()
            }
        }
    }

    /// Has the slow disk do the job that is waiting, if any, and returns the answer without telling the core.
    pub fn run_waiting_job(&mut self) -> Option<Event> {
        self.waiting_job.take().map(|job| Event::Storage(self.store.run(&job)))
    }

    pub fn wait(&mut self, seconds: f64) {
        let end = self.now.elapsed + Duration::from_secs_f64(seconds);
        while self.now.elapsed < end {
            let step = self.frame.min(end - self.now.elapsed);
            self.now.elapsed += step;
            self.now.date += step;
            self.tick(Vec::new());
        }
    }

    /// Waits until the core asks for no more ticks, and returns how many seconds that took.
    pub fn settle(&mut self) -> f64 {
        let start = self.now.elapsed;
        while self.core.buffer().wake_in.is_some() {
            self.wait(0.1);
            assert!(self.now.elapsed - start < Duration::from_secs(60), "the screen never comes to rest");
        }
        (self.now.elapsed - start).as_secs_f64()
    }

    pub fn point(&mut self, phase: Phase, at: Vec2) {
        self.send(Event::Pointer(Pointer { finger: self.finger, phase, at }));
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.point(Phase::Down, at);
        self.point(Phase::Up, at);
    }

    /// Presses at `from` and moves to `to`, without letting go.
    pub fn hold(&mut self, from: Vec2, to: Vec2) {
        self.point(Phase::Down, from);
        for step in 1..=4 {
            self.wait(0.02);
            self.point(Phase::Move, from.lerp(to, step as f32 / 4.0));
        }
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.hold(from, to);
        self.point(Phase::Up, to);
    }

    pub fn nodes(&self) -> &[Node] {
        self.core.tree().nodes()
    }

    /// The node whose id is written like this.
    pub fn node(&self, id: &str) -> Option<&Node> {
        self.nodes().iter().find(|node| node.id.to_string() == id)
    }

    #[track_caller]
    pub fn bounds(&self, id: &str) -> Rect {
        let Some(node) = self.node(id) else { panic!("there is no {id} among {:?}", self.ids()) };
        self.in_pixels(node)
    }

    /// A node's bounds, as the pointer measures them.
    pub fn in_pixels(&self, node: &Node) -> Rect {
        Rect { min: node.bounds.min * self.core.scale(), max: node.bounds.max * self.core.scale() }
    }

    /// The bounds of a control that can be worked.
    pub fn button(&self, id: &str) -> Option<Rect> {
        self.node(id).filter(|node| node.is_live_control()).map(|node| self.in_pixels(node))
    }

    /// Taps a control, by way of More if it is behind that, and waits for what it brings.
    #[track_caller]
    pub fn tap(&mut self, id: &str) {
        self.wait_until_result_is_ready();
        if let Some(number) = id.strip_prefix("level/") {
            self.scroll_to_level(number.parse().unwrap());
        }
        if id.starts_with("language/") && self.node(id).is_none() {
            self.tap("language");
        }
        if self.node(id).is_none() && self.button("more").is_some() {
            self.tap("more");
        }
        let Some(button) = self.button(id) else { panic!("there is no control {id} among {:?}", self.ids()) };
        self.tap_at(button.center());
        self.wait(0.4);
    }

    /// A result takes no press until the player has had time to see it.
    pub fn wait_until_result_is_ready(&mut self) {
        while self.node("more").is_some_and(|more| more.state.disabled) {
            self.wait(0.1);
        }
    }

    #[track_caller]
    pub fn tap_each<const N: usize>(&mut self, ids: [&str; N]) {
        for id in ids {
            self.tap(id);
        }
    }

    /// Chooses a game on the home screen, and skips its lesson if that comes.
    pub fn choose(&mut self, game: &str) {
        self.tap(&format!("game/{game}"));
        if self.button("skip").is_some() {
            self.tap("skip");
        }
    }

    /// Opens a game's deal of the day, which only a command line or an address leads to.
    pub fn open_daily_deal(&mut self, name: &str) {
        self.send(Event::Launch(game(name, "daily", None)));
        self.wait(0.6);
    }

    /// Whether Home says so.
    pub fn has_a_streak(&self) -> bool {
        self.node("today").unwrap().value.contains("-day streak")
    }

    /// Those of all but text and cells.
    pub fn ids(&self) -> Vec<String> {
        let listed = self.nodes().iter().filter(|node| !matches!(node.role, Role::Text | Role::Cell));
        listed.map(|node| node.id.to_string()).collect()
    }

    pub fn words(&self) -> Vec<String> {
        self.nodes().iter().filter(|node| node.role == Role::Text).map(|node| node.name.clone()).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.words().join(" ").contains(text)
    }

    pub fn key_phase(&mut self, code: &str, phase: KeyPhase) {
        self.send(key_event(code, phase));
    }

    /// Presses and releases keys, by their codes with spaces between.
    pub fn keys(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.key_phase(code, KeyPhase::Down);
            self.key_phase(code, KeyPhase::Up);
            self.wait(0.04);
        }
    }

    pub fn record(&self) -> Record {
        self.core.record().expect("a game is open")
    }

    pub fn moves(&self) -> Vec<String> {
        self.record().moves
    }

    pub fn position(&self) -> Value {
        self.core.position().expect("a game is open")
    }

    /// The cells of the board, as the view last drew them.
    #[track_caller]
    pub fn board(&self) -> Rect {
        self.bounds("board")
    }

    /// The point that is this many cells from the middle of the bottom left one, on a square grid.
    pub fn cell(&self, x: f32, y: f32) -> Vec2 {
        let cell = self.bounds(&format!("cell/{},{}", x as i32, y as i32));
        cell.center() + Vec2::new(x.fract(), -y.fract()) * cell.size()
    }
}

pub fn key_event(code: &str, phase: KeyPhase) -> Event {
    let (control, code) = code.strip_prefix("Control+").map_or((false, code), |code| (true, code));
    Event::Key(Keystroke { key: Key::named(code), letter: None, phase, shift: false, control })
}
