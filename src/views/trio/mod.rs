//! Trio on the screen: tiles are taken from a heap into a tray, which three of a kind leave.

mod animation;
mod basket;
mod combo;
mod cover;
mod describe;
mod draw;
mod effects;
mod feat_effects;
mod heap_shape;
mod input;
mod layout;
mod map_art;
mod marks;
mod material;
mod menu_art;
mod movement;
mod orders;
mod palette;
mod panel;
mod scenery;
mod speech;
mod summary;
mod tile;

use arrayvec::ArrayVec;

use super::common::LONG_AGO;
use super::common::effects::Effects;
use super::{Emblem, GameView, MenuArt};
use crate::rules::trio::{Id, MOST_ORDERS, ModeId, Trio};
use crate::scene::tween::Glide;
use crate::scene::{Hue, atlas as art};
use animation::PendingTriple;
use combo::Combo;
use feat_effects::TripleEffect;
use heap_shape::HeapShape;
use input::InputState;
use layout::Layout;
use movement::TileAnimations;

pub struct TrioView {
    layout: Layout,
    input: InputState,
    animations: TileAnimations,
    effects: Effects,
    /// The game as of the last event shown.
    trio: Trio,
    heap_shape: HeapShape,
    /// In the order that they will burst.
    pending_triples: Vec<PendingTriple>,
    combo: Combo,
    triple_effects: ArrayVec<TripleEffect, 4>,
    /// How far the meadow has grown.
    stage: Glide,
    /// The tile that each shape of key was last taken from.
    key_tiles: [Option<Id>; 3],
    filled_at: [f64; MOST_ORDERS],
    /// Whether a shuffle can be found for `trio`. That takes work, so it is asked once, and only for the button.
    has_shuffle: Option<bool>,
}

impl GameView for TrioView {
    type Rules = Trio;
    const MENU_ART: MenuArt = menu_art::MENU_ART;

    fn emblem(mode: ModeId) -> Emblem {
        match mode {
            ModeId::Classic => Emblem::MAIN,
            ModeId::Peak => Emblem { icon: art::ICONS_PEAK, hue: Hue::Blue },
            ModeId::Levels => Emblem::LEVELS,
        }
    }

    fn new(trio: &Trio) -> Self {
        let heap_shape = HeapShape::new(&trio.heap);
        Self {
            layout: Layout::default(),
            input: InputState::default(),
            animations: TileAnimations::new(trio, &heap_shape),
            effects: Effects::default(),
            trio: trio.clone(),
            heap_shape,
            pending_triples: Vec::new(),
            combo: Combo::default(),
            triple_effects: ArrayVec::new(),
            stage: Glide::resting_at(scenery::stage(trio.triples, trio).into()),
            key_tiles: [None; 3],
            filled_at: [LONG_AGO; MOST_ORDERS],
            has_shuffle: None,
        }
    }
}
