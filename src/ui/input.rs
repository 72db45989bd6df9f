//! Input as the core sees it, and the keys that mean the same everywhere.

use arrayvec::ArrayString;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::scene::NodeId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The mouse, or the first finger down.
    Pointer(Pointer),
    /// Any further finger. Only on-screen game buttons heed it.
    ExtraFinger(Pointer),
    Key(Keystroke),
    /// A screen reader has pressed this cell or move.
    Node(NodeId),
}

/// What the player last used, which decides whether to show hover or focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// `None` for the mouse.
    pub finger: Option<u64>,
    pub phase: Phase,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// A place on the keyboard, by its W3C code such as `KeyZ` or `ArrowLeft`, whatever the layout prints on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(ArrayString<24>);

impl Key {
    pub fn named(code: &str) -> Self {
        Self(ArrayString::from(code).unwrap_or_default())
    }

    pub fn code(&self) -> &str {
        &self.0
    }

    pub fn is_on_gamepad(&self) -> bool {
        self.0.starts_with("Pad")
    }

    /// The message that names what it is kept for, if no game may have it. Each is the last way to its command.
    pub fn reserved_for(&self) -> Option<&'static str> {
        match self.code() {
            "Escape" | "PadStart" => Some("pause"),
            "F1" | "PadSelect" => Some("hint"),
            "F8" => Some("undo"),
            "F9" => Some("redo"),
            "F11" => Some("fullscreen"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPhase {
    Down,
    /// The system's own repeat.
    Repeat,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    /// What the layout prints on it, in lower case.
    pub letter: Option<char>,
    pub phase: KeyPhase,
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub control: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Left,
    Right,
    Up,
    Down,
    Next,
    Previous,
    Confirm,
    Back,
    Pause,
    Undo,
    Redo,
    Hint,
    Paste,
    Fullscreen,
    Game(GameCommand),
}

/// A command that one game or screen has for itself. It counts only while a button has it as its shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameCommand {
    /// A capital letter.
    pub letter: &'static str,
    pub gamepad: PadButton,
}

/// The face buttons that no common command has, and Select for a screen without hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    X,
    Y,
    Select,
}

impl Command {
    /// An arrow's step to the right, and down.
    pub fn direction(self) -> Option<[i8; 2]> {
        match self {
            Self::Left => Some([-1, 0]),
            Self::Right => Some([1, 0]),
            Self::Up => Some([0, -1]),
            Self::Down => Some([0, 1]),
            _ => None,
        }
    }

    /// What to print on a button that it presses.
    pub fn keycap(self, on_gamepad: bool) -> &'static str {
        let names = match self {
            Self::Confirm => ["Enter", "A"],
            Self::Back => ["Esc", "B"],
            Self::Pause => ["P", "Start"],
            Self::Undo => ["U", "LB"],
            Self::Redo => ["R", "RB"],
            Self::Game(GameCommand { letter, gamepad: PadButton::X }) => [letter, "X"],
            Self::Game(GameCommand { letter, gamepad: PadButton::Y }) => [letter, "Y"],
            Self::Game(GameCommand { letter, gamepad: PadButton::Select }) => [letter, "Select"],
            Self::Hint => ["H", "Select"],
            _ => ["", ""],
        };
        names[usize::from(on_gamepad)]
    }

    /// The key that still gives it when the player has bound its usual one to something else.
    pub fn spare_keycap(self) -> Option<&'static str> {
        match self {
            Self::Pause => Some("Esc"),
            Self::Hint => Some("F1"),
            Self::Undo => Some("F8"),
            Self::Redo => Some("F9"),
            _ => None,
        }
    }
}

impl Keystroke {
    /// A layout without Latin letters falls back on where they are on an English one.
    fn latin_letter(&self) -> Option<char> {
        let by_place = || self.key.code().strip_prefix("Key")?.chars().next();
        self.letter.filter(char::is_ascii).or_else(by_place).map(|letter| letter.to_ascii_lowercase())
    }

    pub fn gives(&self, command: Command) -> bool {
        let Command::Game(GameCommand { letter, gamepad }) = command else { return self.command() == Some(command) };
        let is_its_letter = self.latin_letter().is_some_and(|typed| letter.starts_with(typed.to_ascii_uppercase()));
        let button = match gamepad {
            PadButton::X => "PadWest",
            PadButton::Y => "PadNorth",
            PadButton::Select => "PadSelect",
        };
        self.phase == KeyPhase::Down && ((is_its_letter && !self.control) || self.key.code() == button)
    }

    /// What it means on every screen.
    pub fn command(&self) -> Option<Command> {
        use Command::*;
        let command = match (self.key.code(), self.latin_letter(), self.control) {
            (_, Some('z'), true) if self.shift => Redo,
            (_, Some('z'), true) | (_, Some('u'), false) | ("Backspace" | "F8" | "PadLeftTrigger", ..) => Undo,
            (_, Some('y'), true) | (_, Some('r'), false) | ("F9" | "PadRightTrigger", ..) => Redo,
            (_, Some('v'), true) => Paste,
            (_, Some('p'), false) | ("PadStart", ..) => Pause,
            (_, Some('h'), false) | ("F1" | "PadSelect", ..) => Hint,
            ("ArrowLeft" | "PadLeft", ..) => Left,
            ("ArrowRight" | "PadRight", ..) => Right,
            ("ArrowUp" | "PadUp" | "PadStickUp", ..) => Up,
            ("ArrowDown" | "PadDown", ..) => Down,
            ("Tab", ..) if self.shift => Previous,
            ("PadLeftTrigger2", ..) => Previous,
            ("Tab" | "PadRightTrigger2", ..) => Next,
            ("Enter" | "NumpadEnter" | "Space" | "PadSouth", ..) => Confirm,
            ("Escape" | "BrowserBack" | "PadEast", ..) => Back,
            ("F11", ..) => Fullscreen,
            _ => return None,
        };
        let repeats = matches!(command, Left | Right | Up | Down | Next | Previous | Undo | Redo);
        (self.phase == KeyPhase::Down || (self.phase == KeyPhase::Repeat && repeats)).then_some(command)
    }
}

impl Input {
    /// Whether a key, a button or a finger has just gone down.
    pub fn is_press(&self) -> bool {
        match self {
            Self::Key(stroke) => stroke.phase == KeyPhase::Down,
            Self::Pointer(pointer) | Self::ExtraFinger(pointer) => pointer.phase == Phase::Down,
            Self::Node(_) => true,
        }
    }

    pub fn command(&self) -> Option<Command> {
        if let Self::Key(stroke) = self { stroke.command() } else { None }
    }
}
