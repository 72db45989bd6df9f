//! Herd on the screen: animals that slide along their rows and fall.

mod animal;
mod animation;
mod cursor;
mod describe;
mod draw;
mod editor;
mod effects;
mod held_animal;
mod input;
mod layout;
mod menu_art;
mod movement;
mod palette;
mod panel;
mod runners;
mod scenery;
mod skill_picker;
mod summary;
mod warning;

use super::common::effects::Effects;
use super::{EditorDefinition, Emblem, GameView, MenuArt};
use crate::rules::herd::{Herd, ModeId};
use crate::scene::tween::Glide;
use crate::scene::{Hue, atlas as art};
use animation::Animations;
use input::InputState;
use layout::Layout;
use panel::MeterAnimation;
use runners::Runners;
use skill_picker::SkillPicker;

pub struct HerdView {
    layout: Layout,
    input: InputState,
    animations: Animations,
    effects: Effects,
    /// Whether the last picture showed the board at rest.
    shown_at_rest: bool,
    /// While it is open, it takes the panel's place.
    skill_picker: Option<SkillPicker>,
    meter: MeterAnimation,
    runners: Runners,
    /// From 0 for the afternoon to 1 for snow.
    frost: Glide,
}

impl GameView for HerdView {
    type Rules = Herd;
    const MENU_ART: MenuArt = menu_art::MENU_ART;
    const EDITOR: Option<EditorDefinition> = Some(editor::EDITOR);

    fn emblem(mode: ModeId) -> Emblem {
        match mode {
            ModeId::Classic => Emblem::MAIN,
            ModeId::Zen => Emblem::ZEN,
            ModeId::Puzzle => Emblem::LEVELS,
            ModeId::Free => Emblem { icon: art::ICONS_HAND, hue: Hue::Blue },
        }
    }

    fn new(herd: &Herd) -> Self {
        let state = herd.state();
        Self {
            layout: Layout::default(),
            input: InputState::default(),
            animations: Animations::new(state),
            effects: Effects::default(),
            shown_at_rest: false,
            skill_picker: None,
            meter: MeterAnimation::new(state),
            runners: Runners::default(),
            frost: Glide::resting_at(scenery::frost_of(state)),
        }
    }
}
