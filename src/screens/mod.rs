//! The screens, and the core that runs them. It touches no GPU, window, clock or file: the loop hands [`Core::tick`]
//! the time and what has happened, and reads back the state buffer and a list of requests.

mod app;
mod core;
mod game;
mod header;
mod home;
mod invitation;
mod lesson;
mod map;
mod message;
mod modes;
mod notices;
mod pause;
mod records;
mod replay;
mod rescue;
mod result;
mod review;
mod road;
mod rules_page;
mod sandbox;
mod settings;
mod settings_sheet;
mod stack;
mod storage_warning;
mod transfer;
mod tuning;

use std::time::Duration;

pub use self::core::Core;
pub use message::{Event, HostRequest, Install, Launch, Now, Persistence, PlatformInfo, Request, Viewport};
pub use settings::Settings;

use crate::play::slot::Slot;
use crate::rules::Mode;
use crate::ui::format::{Short, clock, number};
use crate::ui::{Argument, Input, Ui};
use app::App;

trait Screen {
    /// Draws it, and acts on the buttons that say they were pressed.
    fn draw(&mut self, app: &mut App, ui: &mut Ui);

    /// Sees keys before the buttons do, and pointers after. Returns whether it used the input.
    fn input(&mut self, _input: &Input, _app: &mut App, _ui: &mut Ui) -> bool {
        false
    }

    /// `on_top` is false while a sheet covers it.
    fn advance(&mut self, _time: Duration, _on_top: bool, _app: &mut App, _ui: &mut Ui) {}

    /// The window has lost the focus or been hidden.
    fn interrupt(&mut self, _app: &mut App) {}

    /// A sheet is drawn over the screen beneath it.
    fn is_sheet(&self) -> bool {
        true
    }

    /// An alert stays on top until it is read, wherever the player is sent meanwhile.
    fn is_alert(&self) -> bool {
        false
    }

    /// An invitation takes the place of another, so that pasting again and again does not pile them up.
    fn is_invitation(&self) -> bool {
        false
    }

    /// The position that it shows, if that is not the game being played.
    fn report(&self) -> Option<serde_json::Value> {
        None
    }
}

/// Where a screen sends the player.
enum Go {
    Open(Box<dyn Screen>),
    /// In place of the screen on top.
    Instead(Box<dyn Screen>),
    Back,
    /// To the game in [`App::playing`], with only home beneath it.
    Game,
    Home,
}

/// A result as its mode measures it.
fn result_text(mode: &Mode, rank: i64) -> Short {
    if mode.race { clock(rank.unsigned_abs(), 2) } else { number(rank.unsigned_abs()) }
}

fn game_and_mode(game: &str, slot: Slot, ui: &mut Ui) -> std::rc::Rc<str> {
    let (game, mode) = (ui.translate_name("game", game), ui.translate_name("mode", slot.name()));
    ui.translate_with("game-and-mode", &[("game", Argument::Text(&game)), ("mode", Argument::Text(&mode))])
}
