//! How a game looks in the menus.

use super::map_art::MapArt;
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Color, Hue, Rect, Theme};
use crate::ui::Ui;

pub struct MenuArt {
    /// Its picture on the home screen.
    pub card: fn(Rect, &mut Ui),
    /// A picture for each of the three rules on its page.
    pub rule: fn(usize, Rect, &mut Ui),
    pub map: MapArt,
    /// The map's road, where it has yet to be travelled.
    pub road: fn(&Theme) -> RoadColors,
    /// It stands for the game in a message to a friend.
    pub emoji: &'static str,
}

#[derive(Clone, Copy)]
pub struct RoadColors {
    pub edge: Color,
    pub surface: Color,
}

/// A mode's icon, and the colour behind it.
#[derive(Clone, Copy)]
pub struct Emblem {
    pub icon: Shape,
    pub hue: Hue,
}

/// Those that several games have.
impl Emblem {
    pub const MAIN: Self = Self { icon: art::ICONS_PLAY, hue: Hue::Orange };
    pub const DAILY: Self = Self { icon: art::ICONS_CALENDAR, hue: Hue::Red };
    pub const ZEN: Self = Self { icon: art::ICONS_LEAF, hue: Hue::Green };
    pub const LEVELS: Self = Self { icon: art::ICONS_FLAG, hue: Hue::Purple };
    pub const RATED: Self = Self { icon: art::ICONS_CHART, hue: Hue::Blue };
    pub const TIMED: Self = Self { icon: art::ICONS_CLOCK, hue: Hue::Blue };
}
