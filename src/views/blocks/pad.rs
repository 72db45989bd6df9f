//! The optional on-screen buttons. They act on press and take several fingers, unlike the menus' buttons.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use crate::rules::blocks::Move;
use crate::scene::{Rect, Role, atlas as art};
use crate::ui::theme::{GOLD, INK, PAPER};
use crate::ui::{Phase, Pointer, Regions, Ui};

pub const HEIGHT: f32 = 116.0;
const GAP: f32 = 6.0;

/// Each thumb has two rows of two.
const LAYOUT: [[Move; 4]; 2] =
    [[Move::Left, Move::Right, Move::Hold, Move::Down], [Move::Anticlockwise, Move::Clockwise, Move::Flip, Move::Drop]];

#[derive(Default)]
pub struct Pad {
    /// As last drawn.
    buttons: Vec<(Move, Rect)>,
    held: Vec<(Option<u64>, Move)>,
}

pub enum Touch {
    Pressed(Move),
    Released(Move),
}

impl Pad {
    pub fn touch(&mut self, pointer: &Pointer) -> Option<Touch> {
        match pointer.phase {
            Phase::Down => {
                let &(chosen, _) = self.buttons.iter().find(|(_, rect)| rect.inset(-GAP / 2.0).contains(pointer.at))?;
                self.held.push((pointer.finger, chosen));
                Some(Touch::Pressed(chosen))
            }
            Phase::Move => None,
            Phase::Up | Phase::Cancel => {
                let index = self.held.iter().position(|(finger, _)| *finger == pointer.finger)?;
                Some(Touch::Released(self.held.remove(index).1))
            }
        }
    }

    pub fn let_go(&mut self) {
        self.held.clear();
    }

    pub fn draw(&mut self, regions: &Regions, ui: &mut Ui) {
        self.buttons.clear();
        if !ui.tuning.touch_buttons || regions.footer.height() > 0.0 {
            return;
        }
        let [mut left, mut right] = if regions.wide {
            [regions.header, regions.panel]
        } else {
            regions.panel.columns(24.0).map(|half| ui.handed(half, regions.panel))
        };
        for (thumb, moves) in [left.cut_bottom(HEIGHT), right.cut_bottom(HEIGHT)].into_iter().zip(LAYOUT) {
            self.buttons
                .extend(moves.into_iter().enumerate().map(|(index, chosen)| (chosen, thumb.cell(index, [2, 2], GAP))));
        }
        for &(chosen, rect) in &self.buttons {
            let held = self.held.iter().any(|(_, held)| *held == chosen);
            ui.canvas.mark(chosen.verb(), rect, Role::Button);
            ui.canvas.panel(rect, 15.0, if held { GOLD } else { INK.faded(0.75) });
            ui.canvas.outline(rect, 15.0, 2.0, PAPER.faded(0.4));
            let (icon, turn) = match chosen {
                Move::Left => (art::ICONS_BACK, 0.0),
                Move::Right => (art::ICONS_NEXT, 0.0),
                Move::Down => (art::ICONS_NEXT, FRAC_PI_2),
                Move::Drop => (art::ICONS_STEP_FORWARD, FRAC_PI_2),
                Move::Clockwise | Move::Anticlockwise => (art::ICONS_RESTART, 0.0),
                Move::Flip => (art::ICONS_REDO, 0.0),
                Move::Hold => (art::ICONS_IMPORT, 0.0),
            };
            let place = Rect::around(rect.center(), Vec2::splat(30.0));
            ui.canvas
                .shape(icon, place, if held { INK } else { PAPER })
                .turned(turn)
                .flipped(chosen == Move::Anticlockwise);
        }
    }
}
