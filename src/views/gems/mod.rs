//! Gems on the screen: neighbours are swapped, and lines of a colour clear.

mod animation;
mod blasts;
mod clear_timing;
mod debris;
mod describe;
mod draw;
mod effects;
mod feat_effects;
mod feats;
mod fittings;
mod gem;
mod glow;
mod input;
mod layout;
mod light;
mod map_art;
mod material;
mod menu_art;
mod mood;
mod movement;
mod palette;
mod panel;
mod scenery;
mod speech;
mod stage;
mod summary;

use std::time::Duration;

use super::common::countdown::Countdown;
use super::common::effects::Effects;
use super::{Emblem, GameView, MenuArt};
use crate::rules::gems::{Gems, ModeId};
use crate::scene::{Hue, atlas as art};
use animation::Animations;
use draw::SwapPreview;
use feats::Combination;
use input::InputState;
use layout::Layout;
use mood::Mood;

pub struct GemsView {
    layout: Layout,
    input: InputState,
    animations: Animations,
    effects: Effects,
    /// Whether the last picture showed the board at rest.
    shown_at_rest: bool,
    /// When it was first shown so.
    at_rest_since: f64,
    mood: Mood,
    /// One whose swap has been shown, and whose round is yet to be.
    combination: Option<Combination>,
    preview: Option<SwapPreview>,
    /// How far a drag had taken the swap that was last played, from 0 to 1.
    dragged_progress: f32,
    countdown: Countdown,
    /// Whether a cascade was animating as this tick began. Such a tick costs no time on the clock.
    tick_began_in_cascade: bool,
    /// Time that has passed but does not yet make a whole millisecond.
    spare_time: Duration,
}

impl GameView for GemsView {
    type Rules = Gems;
    const MENU_ART: MenuArt = menu_art::MENU_ART;

    fn emblem(mode: ModeId) -> Emblem {
        match mode {
            ModeId::Zen => Emblem::ZEN,
            ModeId::Moves => Emblem { icon: art::TRIO_ICONS_SHUFFLE, hue: Hue::Amber },
            ModeId::Timed => Emblem::TIMED,
            ModeId::Levels => Emblem::LEVELS,
        }
    }

    fn new(gems: &Gems) -> Self {
        Self {
            layout: Layout::default(),
            input: InputState::default(),
            animations: Animations::new(gems.state),
            effects: Effects::default(),
            shown_at_rest: false,
            at_rest_since: 0.0,
            mood: Mood::new(gems.state.score),
            combination: None,
            preview: None,
            dragged_progress: 0.0,
            countdown: Countdown::new(gems.time_left_ms.is_some()),
            tick_began_in_cascade: false,
            spare_time: Duration::ZERO,
        }
    }
}
