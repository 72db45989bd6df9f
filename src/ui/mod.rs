//! What screens and views are built from: input, layout, widgets and messages.

mod bindings;
mod button;
mod controls;
pub mod format;
mod input;
mod key_names;
mod keyboard_layout;
mod language;
mod messages;
mod motion;
mod regions;
mod repeat;
mod sheet;
mod widgets;

use std::rc::Rc;

pub use bindings::{Binding, ControlScheme, ControlSettings, RESTART, Timing};
pub use button::{BUTTON, Button};
pub use controls::{Outcome, nearest_toward};
pub use input::{Command, Device, GameCommand, Input, Key, KeyPhase, Keystroke, PadButton, Phase, Pointer};
pub use keyboard_layout::lower_case;
pub use language::Language;
pub use messages::{Argument, Messages};
pub use regions::{HEADER_BUTTON, HEADER_GAP, Proportions, Regions, zoom_for};
pub use repeat::Repeater;
pub use sheet::{Column, Grid};
pub use widgets::Slider;

use crate::scene::{Canvas, Rect, Theme};

/// What a screen or a view draws with.
#[derive(Default)]
pub struct Ui {
    pub canvas: Canvas,
    pub messages: Messages,
    pub controls: controls::Controls,
    pub clock: UiClock,
    pub preferences: Preferences,
    /// The screen less notches and system bars, in points.
    pub safe: Rect,
    pub layer: Layer,
    pub frame: FrameState,
    /// What a screen reader has yet to be told. `None` while none is listening.
    pub announcements: Option<Vec<Rc<str>>>,
}

/// In seconds. It skips the time when the game was hidden.
#[derive(Default)]
pub struct UiClock {
    pub now: f64,
    pub last_input: f64,
}

/// The settings that change how things are drawn and handled.
#[derive(Default)]
pub struct Preferences {
    pub reduced_motion: bool,
    /// Whether a legal move may glint when the player is idle.
    pub glints: bool,
    pub left_handed: bool,
    pub controls: ControlSettings,
}

/// What is kept for the screen or sheet being drawn, from one picture to the next.
#[derive(Clone, Copy, Default)]
pub struct Layer {
    opened: f64,
    sheet: sheet::SheetState,
}

impl Layer {
    pub fn opened_at(time: f64) -> Self {
        Self { opened: time, ..Self::default() }
    }
}

/// What drawing one picture finds out. It starts afresh for the next.
#[derive(Default)]
pub struct FrameState {
    pub cursor: Cursor,
    /// That of the game on show, whose keys come before the buttons' shortcuts.
    pub control_scheme: Option<&'static ControlScheme>,
    /// Where words go on a screen with a board, unless a sheet lies over it.
    pub message_area: Option<Rect>,
    /// A callout or a hint is there.
    pub is_message_area_used: bool,
    /// The board being drawn has a marked turn, which its own guides would clash with.
    pub hides_guides: bool,
    /// The part of the screen that a board in play takes drags in.
    pub play_area: Option<Rect>,
    /// That board has no clock, so a screen reader's cursor may have the arrow keys.
    pub board_can_be_read: bool,
    /// A sheet has found its size or scrolled, so the picture must be drawn again before it is shown.
    pub is_out_of_date: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    Arrow,
    Pointing,
    Grab,
    Grabbing,
}

impl Ui {
    pub fn theme(&self) -> &'static Theme {
        self.canvas.theme
    }

    /// What the player last used.
    pub fn device(&self) -> Device {
        self.controls.device
    }

    /// False for what lies under a sheet or is only being watched.
    pub fn is_interactive(&self) -> bool {
        !self.controls.inert
    }

    /// Draws something whose controls cannot be worked.
    pub fn without_controls<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let was_inert = std::mem::replace(&mut self.controls.inert, true);
        let drawn = draw(self);
        self.controls.inert = was_inert;
        drawn
    }

    pub fn has_screen_reader(&self) -> bool {
        self.announcements.is_some()
    }

    pub fn announce(&mut self, words: Rc<str>) {
        if let Some(announcements) = &mut self.announcements {
            announcements.push(words);
        }
    }

    /// Draws what lies behind a screen, unless the theme is plain.
    pub fn scenery(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.theme().is_plain() { self.canvas.fill(self.canvas.screen(), self.theme().surface) } else { draw(self) }
    }

    pub fn translate(&mut self, key: &str) -> Rc<str> {
        self.messages.get(key, &[])
    }

    pub fn translate_with(&mut self, key: &str, arguments: &[(&'static str, Argument)]) -> Rc<str> {
        self.messages.get(key, arguments)
    }

    /// For a message whose one argument is `$count`.
    pub fn translate_count(&mut self, key: &str, count: u64) -> Rc<str> {
        self.messages.get(key, &[("count", Argument::Count(count))])
    }

    /// The message `PREFIX-NAME`, for the names of games, modes and pieces.
    pub fn translate_name(&mut self, prefix: &str, name: &str) -> Rc<str> {
        self.translate(&format::short(format_args!("{prefix}-{name}")))
    }

    pub fn is_wide(&self) -> bool {
        self.safe.width() > self.safe.height()
    }

    /// Whether a sheet should spread sideways for want of height.
    pub fn is_low(&self) -> bool {
        self.safe.height() < 560.0
    }

    /// `rect`, or for a left hand its mirror image within `frame`.
    pub fn handed(&self, rect: Rect, frame: Rect) -> Rect {
        if self.preferences.left_handed { rect.moved(2.0 * (frame.center().x - rect.center().x), 0.0) } else { rect }
    }
}
