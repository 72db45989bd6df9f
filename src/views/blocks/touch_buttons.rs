//! Where the on-screen buttons are, and which are held. They act on the press and take several fingers, unlike the
//! menus' buttons.

use arrayvec::ArrayVec;

use crate::rules::blocks::Move;
use crate::scene::Rect;
use crate::ui::{Phase, Pointer, Regions, Ui};

/// In points, for two rows.
pub const HEIGHT: f32 = 112.0;
const LEAST_HEIGHT: f32 = 100.0;
const GAP: f32 = 5.0;
/// For one row of four.
const WIDEST_ROW: f32 = 290.0;
const LEAST_MESSAGE: f32 = 96.0;
/// Each thumb has two rows of two.
const GROUPS: [[Move; 4]; 2] =
    [[Move::Left, Move::Right, Move::Hold, Move::Down], [Move::Anticlockwise, Move::Clockwise, Move::Flip, Move::Drop]];

#[derive(Clone, Copy)]
pub struct TouchButton {
    pub action: Move,
    pub bounds: Rect,
}

pub type TouchButtons = ArrayVec<TouchButton, 8>;

/// Takes their room out of `regions`. `well` includes its frame.
pub fn place(regions: &mut Regions, well: Rect, has_hold: bool, ui: &Ui) -> TouchButtons {
    let mut buttons = TouchButtons::new();
    let is_replay = regions.footer.height() > 0.0;
    if !ui.preferences.controls.touch_buttons || !regions.has_panel() || is_replay {
        return buttons;
    }
    let rooms = if regions.wide {
        take_feet_of_columns(regions, well)
    } else {
        let panel = regions.panel.cut_bottom(regions.panel.height());
        panel.columns(20.0).map(|half| ui.handed(half, panel))
    };
    for (room, group) in rooms.into_iter().zip(GROUPS) {
        let grid = if room.height() < LEAST_HEIGHT { [4, 1] } else { [2, 2] };
        for (index, action) in group.into_iter().enumerate() {
            if action != Move::Hold || has_hold {
                buttons.push(TouchButton { action, bounds: room.cell(index, grid, GAP) });
            }
        }
    }
    buttons
}

/// Under the scoreboard, and under the panel.
fn take_feet_of_columns(regions: &mut Regions, well: Rect) -> [Rect; 2] {
    let floor = regions.panel.max.y;
    let second = regions.panel.cut_bottom(HEIGHT);
    regions.panel.cut_bottom(GAP);
    let scoreboard = regions.scoreboard;
    let height = (floor - scoreboard.max.y - GAP).clamp(HEIGHT / 2.0, HEIGHT);
    let mut first = Rect::new(scoreboard.min.x, floor - height, scoreboard.width(), height);
    if height < LEAST_HEIGHT {
        // One row needs more than the column's width, so it runs on towards the well.
        first = first.cut_bottom(HEIGHT / 2.0);
        if first.min.x < well.min.x {
            first.max.x = (well.min.x - GAP).min(first.min.x + WIDEST_ROW);
        } else {
            first.min.x = (well.max.x + GAP).max(first.max.x - WIDEST_ROW);
        }
    }
    if regions.message.overlaps(first) {
        regions.message.max.y = first.min.y - GAP;
        if regions.message.height() < LEAST_MESSAGE {
            regions.message = regions.panel.cut_top(LEAST_MESSAGE);
            regions.panel.cut_top(GAP);
        }
    }
    [first, second]
}

pub enum ButtonChange {
    Pressed(Move),
    Released(Move),
}

struct HeldButton {
    /// `None` for the mouse.
    finger: Option<u64>,
    action: Move,
}

#[derive(Default)]
pub struct HeldButtons(Vec<HeldButton>);

impl HeldButtons {
    pub fn follow(&mut self, pointer: &Pointer, buttons: &[TouchButton]) -> Option<ButtonChange> {
        match pointer.phase {
            Phase::Down => {
                let is_hit = |button: &&TouchButton| button.bounds.inset(-GAP / 2.0).contains(pointer.at);
                let action = buttons.iter().find(is_hit)?.action;
                self.0.push(HeldButton { finger: pointer.finger, action });
                Some(ButtonChange::Pressed(action))
            }
            Phase::Move => None,
            Phase::Up | Phase::Cancel => {
                let index = self.0.iter().position(|held| held.finger == pointer.finger)?;
                Some(ButtonChange::Released(self.0.remove(index).action))
            }
        }
    }

    pub fn is_held(&self, action: Move) -> bool {
        self.0.iter().any(|held| held.action == action)
    }

    pub fn release_all(&mut self) {
        self.0.clear();
    }
}
