//! Asks for the packs that a page does not start with, and holds back any picture that needs one of them.
//!
//! No screen says what it needs. That is read from the picture it has drawn, which is then replaced if it has holes.

mod missing;
mod overlay;

use std::time::Duration;

use crate::assets::{self, Absent};
use crate::scene::{Canvas, Sprite};
use crate::ui::{Input, KeyPhase, Language, Phase, Pointer, Ui};
pub use missing::{CODE, PackEvent};
use missing::{FetchState, MissingPacks};
use overlay::{Overlay, OverlayChoice};

/// A failure is told no sooner than this after asking, or Try again would seem to do nothing while offline.
const SHORTEST_ATTEMPT: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PackRequest {
    pub name: &'static str,
    /// The player is waiting for it. Otherwise it is for when the platform is idle.
    pub urgent: bool,
}

/// How the player gives up waiting.
pub enum Fallback {
    Home,
    English,
}

struct Wait {
    name: &'static str,
    /// Since the picture was first held back, perhaps for another pack.
    age: Duration,
    attempt_age: Duration,
}

pub struct Packs {
    missing: MissingPacks,
    wait: Option<Wait>,
    /// Until there is a picture, it is not known which pack is needed first.
    has_seen_a_picture: bool,
}

impl Packs {
    pub fn new(are_fetched: bool, lacks_code: bool) -> Self {
        Self { missing: MissingPacks::new(are_fetched, lacks_code), wait: None, has_seen_a_picture: false }
    }

    pub fn absent(&self) -> Absent {
        Absent::those(|name| self.missing.contains(name))
    }

    pub fn lacks_code(&self) -> bool {
        self.missing.contains(CODE)
    }

    /// Whether the last picture was held back.
    pub fn is_waiting(&self) -> bool {
        self.wait.is_some()
    }

    /// Counts time that the screens do not get.
    pub fn advance(&mut self, time: Duration) {
        if let Some(wait) = &mut self.wait {
            wait.age += time;
            wait.attempt_age += time;
        }
    }

    /// The language to speak for now.
    pub fn or_english(&self, language: Language) -> Language {
        if self.missing.contains(language.code()) { Language::ENGLISH } else { language }
    }

    /// What the screens may handle of an input. A hidden screen hears only of letting go, so that nothing stays held.
    pub fn let_through(&self, input: &Input) -> Option<Input> {
        if !self.is_waiting() {
            return Some(*input);
        }
        let cancelled = |pointer: Pointer| {
            matches!(pointer.phase, Phase::Up | Phase::Cancel).then_some(Pointer { phase: Phase::Cancel, ..pointer })
        };
        match *input {
            Input::Pointer(pointer) => cancelled(pointer).map(Input::Pointer),
            Input::ExtraFinger(pointer) => cancelled(pointer).map(Input::ExtraFinger),
            Input::Key(stroke) => (stroke.phase == KeyPhase::Up).then_some(*input),
            Input::Node(_) => None,
        }
    }

    pub fn handle(&mut self, event: PackEvent) {
        self.missing.handle(event);
    }

    /// The pack that the player is waiting for; or with none on its way, the next that is missing. Those of
    /// other languages are left until they are chosen.
    pub fn next_request(&mut self, language: Language) -> Option<PackRequest> {
        let is_idle = self.has_seen_a_picture && self.missing.those_that_are(FetchState::Asked).next().is_none();
        let is_wanted = |name: &&str| Language::all().all(|other| other == language || !is_of_language(name, other));
        let request = match &self.wait {
            Some(wait) => PackRequest { name: wait.name, urgent: true },
            None if is_idle => {
                PackRequest { name: self.missing.those_that_are(FetchState::NotAsked).find(is_wanted)?, urgent: false }
            }
            None => return None,
        };
        if self.missing.progress(request.name) != Some(FetchState::NotAsked) {
            return None;
        }
        self.missing.mark_asked(request.name);
        if let Some(wait) = &mut self.wait {
            wait.attempt_age = Duration::ZERO;
        }
        Some(request)
    }

    /// Follows the drawing of a picture, and replaces it if it or `language` needs a pack that is missing.
    pub fn hold_back_picture(&mut self, language: Language, needs_code: bool, ui: &mut Ui) -> Option<Fallback> {
        self.has_seen_a_picture = true;
        let Some(name) =
            self.first_needed(language, &ui.canvas).or(ui.messages.awaited_pack).or(needs_code.then_some(CODE))
        else {
            self.wait = None;
            return None;
        };
        let wait = self.wait_for(name);
        let fallback = if is_of_language(name, language) { Fallback::English } else { Fallback::Home };
        let overlay = Overlay {
            age: wait.age.as_secs_f32(),
            has_failed: wait.attempt_age >= SHORTEST_ATTEMPT && self.missing.progress(name) == Some(FetchState::Failed),
            fallback: &fallback,
        };
        self.wait = Some(wait);
        self.erase_picture(ui);
        match overlay.draw(ui)? {
            OverlayChoice::TryAgain => {
                self.missing.forget_failure(name);
                None
            }
            OverlayChoice::Leave => Some(fallback),
        }
    }

    /// A game's track stands for the whole game, so play never stops for a drawing or a word that comes later.
    fn first_needed(&self, language: Language, canvas: &Canvas) -> Option<&'static str> {
        if self.missing.contains(language.code()) {
            return Some(language.code());
        }
        let buffer = &canvas.buffer;
        let needs_every_character = canvas.lacks_character() || buffer.music.track != assets::HOME;
        self.missing.names().find(|name| {
            let is_shown = shows_pack(&buffer.sprites, name) || shows_pack(&buffer.backdrop, name);
            *name == buffer.music.track || is_shown || (needs_every_character && is_of_language(name, language))
        })
    }

    /// Takes up the wait that is going on, or begins one.
    fn wait_for(&mut self, name: &'static str) -> Wait {
        match self.wait.take() {
            Some(wait) if wait.name == name => wait,
            earlier => {
                // A failure from before the pack was needed is old news.
                self.missing.forget_failure(name);
                Wait { name, age: earlier.map_or(Duration::ZERO, |wait| wait.age), attempt_age: Duration::ZERO }
            }
        }
    }

    /// Leaves only the scenery, if that is whole, and no buttons.
    fn erase_picture(&self, ui: &mut Ui) {
        let buffer = &mut ui.canvas.buffer;
        if self.missing.names().any(|name| shows_pack(&buffer.backdrop, name)) {
            buffer.backdrop.clear();
        }
        if self.missing.contains(buffer.music.track) {
            buffer.music.track = assets::HOME;
        }
        // The first sprite shows the scenery.
        buffer.sprites.truncate(1);
        buffer.wake_in = None;
        ui.canvas.tree.clear();
        ui.controls.begin_picture();
        ui.frame = Default::default();
    }
}

fn is_of_language(name: &str, language: Language) -> bool {
    name.strip_suffix("_rest").unwrap_or(name) == language.code()
}

/// Whether any of the sprites is a drawing from this pack.
pub fn shows_pack(sprites: &[Sprite], name: &str) -> bool {
    sprites.iter().filter_map(Sprite::sheet_of_picture).any(|sheet| sheet.pack == name)
}
