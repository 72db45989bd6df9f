//! Sliders, switches and cards, and what every control shares.

use glam::{Vec2, vec2};

use super::controls::{ControlState, Outcome};
use super::{Command, Cursor, Device, Ui};
use crate::scene::{Color, NewNode, NodeId, NodeState, Rect, Role, Sound, atlas};

pub(super) const RADIUS: f32 = 15.0;
/// From a slider's edge to the end of its track.
const TRACK_MARGIN: f32 = 16.0;

/// A choice among `0..=last`.
#[derive(Clone, Copy)]
pub struct Slider<'a> {
    /// The message that names it, which is also its id.
    pub key: &'static str,
    pub step: usize,
    pub last: usize,
    /// What the step means, in words.
    pub value: &'a str,
}

impl Ui {
    /// Lists a control in the semantic tree, and returns what the player is doing to it.
    pub(super) fn control(&mut self, node: NewNode, shortcut: Option<Command>) -> ControlState {
        self.rounded_control(node, shortcut, RADIUS)
    }

    pub(super) fn rounded_control(&mut self, node: NewNode, shortcut: Option<Command>, radius: f32) -> ControlState {
        if !self.is_interactive() {
            return ControlState::default();
        }
        let focused = self.controls.is_focused(node.id);
        let disabled = node.state.disabled || self.controls.are_held_back;
        let listed = self.canvas.add_node(node.state(NodeState { focused, disabled, ..node.state }));
        if listed.state.disabled {
            return ControlState::default();
        }
        let state = self.controls.take_state(listed);
        if let Some(command) = shortcut {
            self.controls.add_shortcut(command, node.id);
        }
        if state.hovered {
            self.frame.cursor = Cursor::Pointing;
        }
        if state.focused && self.device() == Device::Keyboard {
            self.focus_ring(node.rect, radius);
        }
        state
    }

    /// Shows where the keyboard is, on any background.
    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        let theme = self.theme();
        self.canvas.outline(rect.inset(-6.0), radius + 6.0, 6.0, theme.light);
        self.canvas.outline(rect.inset(-4.75), radius + 4.75, 3.5, theme.shade);
    }

    /// Returns the step that the player moved it to.
    pub fn slider(&mut self, rect: Rect, slider: Slider) -> Option<usize> {
        let moved = self.blank_slider(rect, slider);
        let track = Rect::around(rect.center(), vec2(rect.width() - 2.0 * TRACK_MARGIN, 0.0));
        let knob = track.at(slider.step.min(slider.last) as f32 / slider.last.max(1) as f32, 0.0);
        self.canvas.line(track.min, track.max, 10.0, self.theme().border);
        self.canvas.line(track.min, knob, 10.0, self.theme().accent);
        self.knob(knob);
        moved
    }

    /// A slider that the caller draws.
    pub fn blank_slider(&mut self, rect: Rect, Slider { key, step, last, value }: Slider) -> Option<usize> {
        let name = self.translate(key);
        let node = NewNode::new(NodeId::new(key), Role::Slider, rect).name(&name).value(value).steps(step, last);
        let chosen = match self.control(node, None).outcome? {
            Outcome::DraggedTo(x) => {
                let along = (x - rect.min.x - TRACK_MARGIN) / (rect.width() - 2.0 * TRACK_MARGIN);
                (along * last as f32).round() as usize
            }
            Outcome::Nudged(by) => step.saturating_add_signed(by.into()),
            Outcome::Pressed => step,
        };
        Some(chosen.min(last)).filter(|chosen| *chosen != step)
    }

    /// A labelled switch. Returns whether it was flipped.
    pub fn switch(&mut self, mut rect: Rect, key: &'static str, on: bool) -> bool {
        let theme = self.theme();
        let label = self.translate(key);
        let node = NewNode::new(NodeId::new(key), Role::Switch, rect).name(&label);
        let state = self.control(node.state(NodeState { selected: on, ..NodeState::default() }), None);
        let track = rect.cut_right(64.0).at_most(54.0, 30.0);
        self.canvas.text(&label, rect.inset_by(6.0, 0.0), theme.text_style(17.0).left());
        self.canvas.panel(track, 15.0, if on { theme.positive } else { theme.border });
        let knob = track.at(if on { 0.72 } else { 0.28 }, 0.5);
        self.knob(knob);
        if on {
            self.canvas.shape(atlas::ICONS_CHECK, Rect::square(knob, 15.0), theme.shade);
        }
        let flipped = state.outcome == Some(Outcome::Pressed);
        if flipped {
            self.canvas.play(Sound::Tap, 0);
        }
        flipped
    }

    fn knob(&mut self, center: Vec2) {
        let theme = self.theme();
        self.canvas.disc(center + vec2(0.0, 1.0), 13.5, theme.shade.faded(0.35));
        self.canvas.disc(center, 12.0, Color::WHITE.to(theme.light));
    }

    /// A surface that stands on the scenery.
    pub fn card(&mut self, rect: Rect) {
        let theme = self.theme();
        self.canvas.blur(rect.moved(0.0, 3.0).inset(1.0), RADIUS + 2.0, 5.0, theme.shade.faded(0.22));
        self.canvas.panel(rect, RADIUS + 2.0, theme.surface);
    }

    /// A small caption over a large figure.
    pub fn figure(&mut self, rect: Rect, caption: &str, value: &str, size: f32) {
        let theme = self.theme();
        let mut lines = rect.at_most(rect.width() - 8.0, size + 18.0);
        self.canvas.text(caption, lines.cut_top(16.0), theme.soft_style(13.0));
        self.canvas.text(value, lines, theme.text_style(size));
    }
}
