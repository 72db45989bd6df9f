//! The piece sets and the scenes that can be unlocked. The choice is a setting, and holds while the history has earned it.

use super::App;
use super::Need::{self, Achievements, Medals, Nothing, Stars};
use super::growth::PACK;
use crate::scene::atlas::{self as art, Picture};
use crate::views::common::landscape::Light;

/// What the scenes are a style of. A piece set is of its game.
pub const HOME: &str = "home";

pub struct Style {
    pub of: &'static str,
    /// Its message is `style-NAME`.
    pub name: &'static str,
    pub need: Need,
    pub look: Look,
}

pub enum Look {
    /// These pictures stand in for the usual ones, in order.
    Pieces { usual: &'static [Picture], own: &'static [Picture] },
    /// `None` is the theme's own light. Each prop has a spot like a thing's.
    Scene { light: Option<&'static Light>, props: &'static [(Picture, [f32; 3])] },
}

const BLOCKS: &[Picture] =
    &[art::BLOCKS_I, art::BLOCKS_J, art::BLOCKS_L, art::BLOCKS_O, art::BLOCKS_S, art::BLOCKS_T, art::BLOCKS_Z];
const CRITTERS: &[Picture] = &[
    art::SETS_CRITTER_I,
    art::SETS_CRITTER_J,
    art::SETS_CRITTER_L,
    art::SETS_CRITTER_O,
    art::SETS_CRITTER_S,
    art::SETS_CRITTER_T,
    art::SETS_CRITTER_Z,
];
const QUILT: &[Picture] = &[
    art::SETS_QUILT_I,
    art::SETS_QUILT_J,
    art::SETS_QUILT_L,
    art::SETS_QUILT_O,
    art::SETS_QUILT_S,
    art::SETS_QUILT_T,
    art::SETS_QUILT_Z,
];
const GEMS: &[Picture] = &[art::GEMS_A, art::GEMS_B, art::GEMS_C, art::GEMS_D, art::GEMS_E, art::GEMS_F, art::GEMS_G];
const FRUIT: &[Picture] = &[
    art::SETS_FRUIT_A,
    art::SETS_FRUIT_B,
    art::SETS_FRUIT_C,
    art::SETS_FRUIT_D,
    art::SETS_FRUIT_E,
    art::SETS_FRUIT_F,
    art::SETS_FRUIT_G,
];
const SEA: &[Picture] = &[
    art::SETS_SEA_A,
    art::SETS_SEA_B,
    art::SETS_SEA_C,
    art::SETS_SEA_D,
    art::SETS_SEA_E,
    art::SETS_SEA_F,
    art::SETS_SEA_G,
];
const TILE: &[Picture] = &[art::TILE_FRONT];
const HEX: &[Picture] = &[art::HEX_HONEY, art::HEX_ROSE, art::HEX_VIOLET, art::HEX_LEAF, art::HEX_SKY, art::HEX_CORAL];
const BISCUITS: &[Picture] = &[
    art::SETS_BISCUIT_HONEY,
    art::SETS_BISCUIT_ROSE,
    art::SETS_BISCUIT_VIOLET,
    art::SETS_BISCUIT_LEAF,
    art::SETS_BISCUIT_SKY,
    art::SETS_BISCUIT_CORAL,
];
const GLASS: &[Picture] = &[
    art::SETS_GLASS_HONEY,
    art::SETS_GLASS_ROSE,
    art::SETS_GLASS_VIOLET,
    art::SETS_GLASS_LEAF,
    art::SETS_GLASS_SKY,
    art::SETS_GLASS_CORAL,
];

const PUMPKINS: &[(Picture, [f32; 3])] = &[
    (art::GARDEN_PUMPKIN, [0.52, 0.5, 0.09]),
    (art::GARDEN_PUMPKIN, [0.21, 0.52, 0.11]),
    (art::GARDEN_PUMPKIN, [0.78, 0.54, 0.1]),
];
const SNOW: &[(Picture, [f32; 3])] = &[
    (art::GARDEN_SNOWY_FIR, [0.35, 0.42, 0.26]),
    (art::GARDEN_SNOWY_FIR, [0.97, 0.45, 0.32]),
    (art::GARDEN_SNOWMAN, [0.2, 0.52, 0.17]),
];
const LANTERNS: &[(Picture, [f32; 3])] = &[
    (art::GARDEN_PAPER_LANTERN, [0.08, 0.2, 0.14]),
    (art::GARDEN_PAPER_LANTERN, [0.67, 0.14, 0.1]),
    (art::GARDEN_PAPER_LANTERN, [0.94, 0.22, 0.13]),
];
const PALMS: &[(Picture, [f32; 3])] = &[
    (art::GARDEN_PALM, [0.35, 0.43, 0.36]),
    (art::GARDEN_PALM, [0.97, 0.47, 0.42]),
    (art::GARDEN_PARASOL, [0.19, 0.53, 0.2]),
];

const fn pieces(
    of: &'static str,
    name: &'static str,
    need: Need,
    usual: &'static [Picture],
    own: &'static [Picture],
) -> Style {
    Style { of, name, need, look: Look::Pieces { usual, own } }
}

const fn scene(
    name: &'static str,
    need: Need,
    light: Option<&'static Light>,
    props: &'static [(Picture, [f32; 3])],
) -> Style {
    Style { of: HOME, name, need, look: Look::Scene { light, props } }
}

/// The first of each kind is the usual one.
pub static STYLES: &[Style] = &[
    scene("meadow", Nothing, None, &[]),
    scene("harvest", Stars(12), Some(&Light::AFTERNOON), PUMPKINS),
    scene("winter", Medals(8), Some(&Light::SNOW), SNOW),
    scene("lanterns", Achievements(8), Some(&Light::NIGHT), LANTERNS),
    scene("sunset", Stars(240), Some(&Light::SAVANNA_SUNSET), PALMS),
    pieces("blocks", "usual", Nothing, BLOCKS, BLOCKS),
    pieces("blocks", "critters", Stars(20), BLOCKS, CRITTERS),
    pieces("blocks", "quilt", Medals(12), BLOCKS, QUILT),
    pieces("gems", "usual", Nothing, GEMS, GEMS),
    pieces("gems", "fruit", Medals(3), GEMS, FRUIT),
    pieces("gems", "sea", Stars(150), GEMS, SEA),
    pieces("trio", "usual", Nothing, TILE, TILE),
    pieces("trio", "wood", Stars(50), TILE, &[art::SETS_TILE_WOOD]),
    pieces("trio", "china", Medals(25), TILE, &[art::SETS_TILE_CHINA]),
    pieces("hex", "usual", Nothing, HEX, HEX),
    pieces("hex", "biscuits", Achievements(3), HEX, BISCUITS),
    pieces("hex", "glass", Achievements(14), HEX, GLASS),
];

impl App {
    /// The styles in use that are not the usual ones. A page shows the usual until it has their pictures.
    pub fn styles_in_use(&self) -> impl Iterator<Item = &'static Style> {
        let is_chosen = |style: &&Style| self.settings().styles.get(style.of).is_some_and(|name| name == style.name);
        let can_be_shown = |style: &&Style| self.earned.meets(style.need) && !self.system.absent_packs.contains(PACK);
        STYLES.iter().filter(|style| style.need != Nothing).filter(is_chosen).filter(can_be_shown)
    }

    /// Each usual picture of a piece that is drawn as another, and that other.
    pub fn substitutes(&self) -> impl Iterator<Item = (Picture, Picture)> {
        self.styles_in_use().flat_map(|style| {
            let (usual, own): (&[_], &[_]) =
                if let Look::Pieces { usual, own } = style.look { (usual, own) } else { (&[], &[]) };
            usual.iter().copied().zip(own.iter().copied())
        })
    }
}
