//! What passes between the core and the platform.

use std::time::Duration;

use glam::UVec2;
use time::OffsetDateTime;

use crate::games::search::{SearchReply, SearchRequest};
use crate::packs::{PackEvent, PackRequest};
use crate::play::storage::{Export, StorageEvent, StorageJob};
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
    /// A record, profile, link or code.
    pub open: Option<Vec<u8>>,
    /// A route that the core once reported. It outranks the game, mode and seed.
    pub route: Option<String>,
    pub language: Option<Language>,
    pub mute: bool,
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

/// What each platform does in its own way.
#[derive(Clone, Debug, PartialEq)]
pub enum HostRequest {
    Copy(String),
    /// Offers a link to other apps through the system's sheet, or copies it where there is none.
    Share(String),
    Paste,
    PickFile,
    Export(Export),
    /// There is now progress to lose, so storage should not be cleared to make room.
    PersistStorage,
    Install,
    FetchPack(PackRequest),
    /// Back was pressed on the home screen.
    Leave,
    /// The player is now here: a route as JSON, for the browser's history.
    ShowRoute(String),
    /// The language now shown, and whether that is because the launch asked for it.
    ShowLanguage {
        language: Language,
        is_from_launch: bool,
    },
}
