//! What passes between the core and the platform.

use std::time::Duration;

use glam::{UVec2, Vec2};
use time::OffsetDateTime;

use super::{Outline, ReaderEvent};
use crate::games::search::{SearchReply, SearchRequest};
use crate::packs::{PackEvent, PackRequest};
use crate::play::storage::{Export, StorageEvent, StorageJob};
use crate::rules::MAX_NUMBER;
use crate::scene::Haptic;
use crate::ui::{Keystroke, Language, Pointer};

#[derive(Clone, Copy)]
pub struct Now {
    /// Since the loop began.
    pub elapsed: Duration,
    /// In the local time zone.
    pub date: OffsetDateTime,
}

/// What the platform is like.
#[derive(Clone, Default)]
pub struct PlatformInfo {
    pub entropy: u64,
    pub language: Language,
    pub reduced_motion: bool,
    pub appearance: Appearance,
    /// Whether the system takes a drag from the side of the screen for itself.
    pub has_edge_gestures: bool,
    /// The address that shared links begin with.
    pub site: Option<String>,
    /// Whether the player can choose a file to open or save.
    pub has_files: bool,
    pub can_go_fullscreen: bool,
    /// Whether all packs but home's must be asked for.
    pub fetches_packs: bool,
    /// Whether the system may end the program unasked, so that it should start again where the player was.
    pub restores_route: bool,
}

/// How the system asks programs to look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appearance {
    pub is_dark: bool,
    pub has_high_contrast: bool,
}

/// Whether what is stored stays until the player removes it. Only a browser ever says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Persistence {
    #[default]
    Kept,
    /// The browser may clear it. Installing the app makes that less likely.
    AtRisk(Install),
}

/// How the web app can be installed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Install {
    /// By [`HostRequest::Install`].
    ByButton,
    /// Only from the browser's own menu, if at all.
    ByMenu,
    AlreadyDone,
}

/// What the command line or the page's address asks for.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub mode: Option<String>,
    pub seed: Option<u64>,
    /// What the page's address gave as a seed, if that is none.
    pub unreadable_seed: Option<String>,
    /// A record, profile, link or code.
    pub open: Option<Vec<u8>>,
    /// A route that the core once reported. It outranks the game, mode and seed.
    pub route: Option<String>,
    pub language: Option<Language>,
    pub mute: bool,
}

impl Launch {
    /// From the parameters of the page's address.
    pub fn of_address(parameter: impl Fn(&str) -> Option<String>) -> Self {
        let launch = Self { language: parameter("lang").as_deref().and_then(Language::of_tag), ..Self::default() };
        let written_seed = parameter("seed");
        let seed = written_seed.as_ref().and_then(|text| text.parse().ok()).filter(|seed| *seed <= MAX_NUMBER);
        if written_seed.is_some() && seed.is_none() {
            return Self { unreadable_seed: written_seed, ..launch };
        }
        Self { game: parameter("game"), mode: parameter("mode"), seed, ..launch }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// In device pixels, like pointers and insets.
    pub size: UVec2,
    pub pixel_ratio: f32,
    /// Notches and system bars: top, right, bottom, left.
    pub insets: [f32; 4],
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Comes once, after the stored files.
    Launch(Launch),
    Pointer(Pointer),
    Key(Keystroke),
    /// A wheel or a trackpad, in device pixels. Positive brings up what is below.
    Scroll(f32),
    /// The browser's history has moved to a route that the core once reported.
    Navigate(String),
    Resized(Viewport),
    /// The focus has gone, or the window is hidden.
    Interrupted,
    /// The renderer is a new one.
    GraphicsReset,
    /// The window has gone to or from full screen, for whatever reason.
    Fullscreen(bool),
    /// The answer to [`Request::Storage`]. It also brings the stored files at start-up.
    Storage(Vec<StorageEvent>),
    /// Another window may have stored something.
    StorageChanged,
    Persistence(Persistence),
    Appearance(Appearance),
    Reader(ReaderEvent),
    /// Something was pasted, dropped or picked; or why it could not be read.
    Received(Result<Vec<u8>, String>),
    /// The answer to [`HostRequest::Copy`], and to [`HostRequest::Share`] where that copies.
    Copied(Result<(), String>),
    /// The answer to [`HostRequest::Export`]: where the file went.
    Exported(Result<String, String>),
    /// The answer to [`HostRequest::PickFile`] on a desktop that has no dialog to show.
    NoFileDialog,
    /// The answer to [`HostRequest::FetchPack`], or a reason to ask again.
    Pack(PackEvent),
    /// An answer to [`Request::Search`].
    Search(SearchReply),
}

#[derive(Clone, Debug)]
pub enum Request {
    Storage(StorageJob),
    Search(SearchRequest),
    Fullscreen(bool),
    Host(HostRequest),
}

/// The size of a picture that is shared.
pub const PICTURE_POINTS: Vec2 = Vec2::new(360.0, 450.0);

/// What goes with such a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub file_name: String,
    pub text: String,
}

/// What each platform does in its own way.
#[derive(Clone, Debug, PartialEq)]
pub enum HostRequest {
    Copy(String),
    /// Offers a link or a message to other apps through the system's sheet, or copies it where there is none.
    Share(String),
    Paste,
    PickFile,
    Export(Export),
    /// There is now progress to lose, so storage should not be cleared to make room.
    PersistStorage,
    Install,
    FetchPack(PackRequest),
    /// The detail of something that the player has been told in their own words, for the console.
    Log(String),
    /// Back was pressed on the home screen.
    Leave,
    /// The player is now here: a route as JSON, for the browser's history.
    ShowRoute(String),
    /// The screen has changed, and a screen reader is listening.
    ShowOutline(Outline),
    /// In the gamepad if that is what the player is using, and otherwise in the device itself.
    Vibrate {
        haptic: Haptic,
        on_gamepad: bool,
    },
    /// Whether something is playing by itself, so that the screen should stay on.
    KeepAwake(bool),
    /// The top and bottom, in device pixels, between which a drag from the side of the screen is the game's.
    ClaimEdges(Option<[i32; 2]>),
    /// The language now shown, and whether that is because the launch asked for it.
    ShowLanguage {
        language: Language,
        is_from_launch: bool,
    },
}
