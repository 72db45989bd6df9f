//! Blocks on the screen. The picture is always the rules' own state, so nothing ever waits for it.

mod animation;
mod bindings;
mod describe;
mod draw;
mod early_moves;
mod effects;
mod feat_effects;
mod feats;
mod finesse;
mod gesture;
mod goal_marks;
mod held_keys;
mod input;
mod layout;
mod map_art;
mod material;
mod menu_art;
mod palette;
mod panel;
mod piece;
mod previews;
mod scenery;
mod sky;
mod speech;
mod streak;
mod summary;
mod touch_buttons;
mod versus;
mod way;

use super::common::countdown::Countdown;
use super::common::effects::Effects;
use super::{Emblem, GameView, MenuArt, Opponents};
use crate::rules::blocks::{Blocks, ModeId, Well};
use crate::scene::{Hue, atlas as art};
use crate::ui::ControlScheme;
use animation::Animations;
use finesse::Finesse;
use input::InputState;
use layout::Layout;
use versus::VersusView;

pub struct BlocksView {
    layout: Layout,
    input: InputState,
    animations: Animations,
    effects: Effects,
    countdown: Countdown,
    finesse: Finesse,
    /// The well as of the last event shown.
    well: Well,
    /// The stage of the sky, likewise.
    stage: usize,
    /// Whether the last lock cleared, likewise.
    is_clearing: bool,
    /// Whether the position in the last picture allows a hold. A hint's turn may start from an earlier one.
    can_hold: bool,
    has_spun: bool,
    versus: Option<Box<VersusView>>,
}

impl GameView for BlocksView {
    type Rules = Blocks;
    const MENU_ART: MenuArt = menu_art::MENU_ART;
    const CONTROLS: Option<&'static ControlScheme> = Some(&bindings::CONTROLS);
    const OPPONENTS: Option<&'static Opponents> = Some(&versus::OPPONENTS);

    fn emblem(mode: ModeId) -> Emblem {
        match mode {
            ModeId::Marathon => Emblem::MAIN,
            ModeId::Sprint => Emblem { icon: art::ICONS_BOLT, hue: Hue::Amber },
            ModeId::Ultra => Emblem::TIMED,
            ModeId::Dig => Emblem { icon: art::ICONS_SPADE, hue: Hue::Brown },
            ModeId::Zen => Emblem::ZEN,
            ModeId::Plain => Emblem { icon: art::ICONS_KEYS, hue: Hue::Grey },
            ModeId::Versus => Emblem { icon: art::ICONS_CLAW, hue: Hue::Red },
            ModeId::Puzzle => Emblem::LEVELS,
        }
    }

    fn new(blocks: &Blocks) -> Self {
        Self {
            layout: Layout::default(),
            input: InputState::default(),
            animations: Animations::default(),
            effects: Effects::default(),
            countdown: Countdown::new(blocks.mode.timed),
            finesse: Finesse::default(),
            well: blocks.well,
            stage: sky::stage_of(blocks),
            is_clearing: blocks.streaks.combo > 0,
            can_hold: true,
            has_spun: false,
            versus: blocks.versus.as_deref().map(|versus| Box::new(VersusView::new(versus))),
        }
    }
}
