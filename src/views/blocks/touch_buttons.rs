//! Which on-screen buttons are held. They act on the press and take several fingers, unlike the menus' buttons.

use super::layout::{BUTTON_GAP, Layout, TouchButton};
use crate::rules::blocks::Move;
use crate::ui::{Phase, Pointer};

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
    pub fn follow(&mut self, pointer: &Pointer, layout: &Layout) -> Option<ButtonChange> {
        match pointer.phase {
            Phase::Down => {
                let is_hit = |button: &&TouchButton| button.bounds.inset(-BUTTON_GAP / 2.0).contains(pointer.at);
                let action = layout.buttons.iter().find(is_hit)?.action;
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
