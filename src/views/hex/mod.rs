//! Hex on the screen: pieces from a tray, placed on a honeycomb.

mod animation;
mod describe;
mod draw;
mod effects;
mod input;
mod layout;
mod menu_art;
mod palette;
mod panel;
mod piece;
mod scenery;
mod summary;

use super::common::animation_queue::AnimationQueue;
use super::common::effects::Effects;
use super::{Emblem, GameView, MenuArt};
use crate::rules::hex::{Hex, ModeId, SLOTS, State};
use crate::scene::{Hue, atlas as art};
use animation::{AnimationKind, SlotAnimation};
use input::InputState;
use layout::{Layout, Pose};

pub struct HexView {
    layout: Layout,
    input: InputState,
    animations: AnimationQueue<AnimationKind, State>,
    effects: Effects,
    /// Whether the last picture showed the board at rest.
    shown_at_rest: bool,
    /// Where the piece that is landing was let go.
    released_at: Option<Pose>,
    slots: [SlotAnimation; SLOTS],
}

impl GameView for HexView {
    type Rules = Hex;
    const MENU_ART: MenuArt = menu_art::MENU_ART;

    fn emblem(mode: ModeId) -> Emblem {
        match mode {
            ModeId::Classic => Emblem::MAIN,
            ModeId::Wide => Emblem { icon: art::HONEYCOMB_RING, hue: Hue::Amber },
            ModeId::Zen => Emblem::ZEN,
            ModeId::Puzzle => Emblem::LEVELS,
        }
    }

    fn new(hex: &Hex) -> Self {
        Self {
            layout: Layout::default(),
            input: InputState::default(),
            animations: AnimationQueue::new(hex.state.clone()),
            effects: Effects::default(),
            shown_at_rest: false,
            released_at: None,
            slots: [SlotAnimation::AT_REST; SLOTS],
        }
    }
}
