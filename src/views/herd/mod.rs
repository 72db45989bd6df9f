//! Herd on the screen: animals that slide along their rows and fall.

mod animal;
mod animation;
mod cursor;
mod describe;
mod draw;
mod editor;
mod effects;
mod feat_effects;
mod goal_effects;
mod held_animal;
mod input;
mod lanterns;
mod layout;
mod map_art;
mod material;
mod menu_art;
mod movement;
mod palette;
mod panel;
mod pen;
mod river;
mod runners;
mod scenery;
mod skill_acts;
mod skill_picker;
mod skill_scene;
mod speech;
mod streak;
mod summary;
mod warning;
mod weather;

use super::common::effects::Effects;
use super::{EditorDefinition, Emblem, GameView, MenuArt};
use crate::rules::herd::{Herd, ModeId};
use crate::scene::{Hue, atlas as art};
use animation::Animations;
use feat_effects::Cheer;
use input::InputState;
use layout::Layout;
use panel::MeterAnimation;
use runners::Runners;
use skill_picker::SkillPicker;
use streak::Streak;
use weather::Weather;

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
    streak: Streak,
    cheer: Cheer,
    weather: Weather,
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
            streak: Streak::default(),
            cheer: Cheer::default(),
            weather: Weather::new(state),
        }
    }
}
