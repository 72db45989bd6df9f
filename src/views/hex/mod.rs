//! Hex on the screen: pieces from a tray, placed on a honeycomb.

mod animation;
mod bee;
mod describe;
mod draw;
mod effects;
mod feats;
mod input;
mod layout;
mod map_art;
mod marks;
mod material;
mod menu_art;
mod meter;
mod palette;
mod panel;
mod piece;
mod scenery;
mod speech;
mod stage;
mod summary;

use super::common::LONG_AGO;
use super::common::animation_queue::AnimationQueue;
use super::common::effects::Effects;
use super::{Emblem, GameView, MenuArt};
use crate::rules::hex::{Hex, ModeId, SLOTS, State};
use crate::scene::{Hue, atlas as art};
use animation::{AnimationKind, SlotAnimation};
use feats::Feat;
use input::InputState;
use layout::{Layout, Pose};
use stage::{Followed, Stage};

pub struct HexView {
    mode: ModeId,
    layout: Layout,
    input: InputState,
    animations: AnimationQueue<AnimationKind, State>,
    effects: Effects,
    /// Whether the last picture showed the board at rest.
    shown_at_rest: bool,
    /// Where the piece that is landing was let go.
    released_at: Option<Pose>,
    slots: [SlotAnimation; SLOTS],
    feat: Feat,
    refused_at: f64,
    /// The scene's stage, and how much of it has gone by.
    stage: Followed<usize>,
    honey: Followed<f32>,
    /// The streak's multiplier.
    multiplier: Followed<u32>,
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
        let stage = Stage::of(hex.mode_id, &hex.state);
        Self {
            mode: hex.mode_id,
            layout: Layout::default(),
            input: InputState::default(),
            animations: AnimationQueue::new(hex.state.clone()),
            effects: Effects::default(),
            shown_at_rest: false,
            released_at: None,
            slots: [SlotAnimation::AT_REST; SLOTS],
            feat: Feat::NONE,
            refused_at: LONG_AGO,
            stage: Followed::new(stage.index),
            honey: Followed::new(stage.progress()),
            multiplier: Followed::new(meter::streak_multiplier(&hex.state)),
        }
    }
}
