//! Buttons. Each draws itself and says at once whether it was pressed.

use glam::{Vec2, vec2};

use super::controls::{ControlState, Outcome};
use super::widgets::RADIUS;
use super::{Command, Device, Ui};
use crate::scene::atlas::Shape;
use crate::scene::{ButtonColors, NewNode, NodeId, NodeState, Rect, Role, Sound, TextStyle};

/// The usual side of a button, in points. None is under 44.
pub const BUTTON: f32 = 48.0;
/// How far a button's face stands above its base.
const LIP: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Button<'a> {
    id: NodeId,
    label: Option<&'a str>,
    value: &'a str,
    icon: Option<Shape>,
    icon_only: bool,
    round: bool,
    primary: bool,
    selected: bool,
    enabled: bool,
    shortcut: Option<Command>,
    colors: Option<ButtonColors>,
}

impl<'a> Button<'a> {
    /// Labelled with the message `key`, which is also the name in its id.
    pub fn new(key: &'static str) -> Self {
        Self {
            id: NodeId::new(key),
            label: None,
            value: "",
            icon: None,
            icon_only: false,
            round: false,
            primary: false,
            selected: false,
            enabled: true,
            shortcut: None,
            colors: None,
        }
    }

    /// Mostly icon, with its label small beneath.
    pub fn icon(key: &'static str, icon: Shape) -> Self {
        Self { icon_only: true, ..Self::new(key).with(icon) }
    }

    pub fn with(self, icon: Shape) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn nth(self, index: usize) -> Self {
        Self { id: self.id.nth(index), ..self }
    }

    pub fn named(self, part: &'static str) -> Self {
        Self { id: self.id.named(part), ..self }
    }

    pub fn labelled(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
    }

    /// What its picture says, for those who cannot see it.
    pub fn value(self, value: &'a str) -> Self {
        Self { value, ..self }
    }

    pub fn round(self) -> Self {
        Self { round: true, ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// In place of the theme's, while it is enabled and neither primary nor selected.
    pub fn colored(self, colors: ButtonColors) -> Self {
        Self { colors: Some(colors), ..self }
    }

    pub fn shortcut(self, command: Command) -> Self {
        Self { shortcut: Some(command), ..self }
    }
}

impl Ui {
    /// Returns whether it was pressed.
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let translated = button.label.is_none().then(|| self.translate(button.id.name));
        let label = button.label.or(translated.as_deref()).unwrap_or_default();
        let (face, state) = self.button_face(rect, button.labelled(label));
        let color = self.theme().text.faded(if button.enabled { 1.0 } else { 0.35 });
        let style = TextStyle::new(if button.primary { 20.0 } else { 17.0 }, color);
        let mut content = face.inset_by(8.0, 0.0);
        let is_tall = face.height() >= 54.0 && face.width() < 2.8 * face.height();
        let is_cramped = TextStyle { size: 13.0, ..style }.width_of(label) + 30.0 > content.width();
        match button.icon {
            Some(icon) if button.icon_only || (is_cramped && !is_tall) => {
                let line = Rect::around(face.at(0.5, 1.0) - vec2(0.0, 9.5), vec2(face.width() - 6.0, 0.0));
                self.canvas.shape(icon, Rect::square(face.center() - vec2(0.0, 6.0), 22.0), color);
                self.canvas.text(label, line, TextStyle { size: 11.0, ..style });
            }
            // A tall button has its icon above its label.
            Some(icon) if is_tall => {
                let line = Rect::around(face.at(0.5, 0.77), vec2(face.width() - 8.0, 0.0));
                self.canvas.shape(icon, Rect::square(face.at(0.5, 0.35), 26.0), color);
                self.canvas.text(label, line, TextStyle { size: 14.0, ..style });
            }
            Some(icon) => {
                content = content.at_most(style.width_of(label) + 30.5, content.height());
                self.canvas.shape(icon, Rect::square(content.cut_left(30.0).at(0.4, 0.5), 24.0), color);
                self.canvas.text(label, content, style);
            }
            None => self.canvas.text(label, content, style),
        }
        state.outcome == Some(Outcome::Pressed)
    }

    /// Places for a row of buttons with these messages, each as wide as its label needs.
    pub fn places_for<const N: usize>(&mut self, keys: [&'static str; N], mut row: Rect, gap: f32) -> [Rect; N] {
        let needs = keys.map(|key| self.theme().text_style(17.0).width_of(&self.translate(key)).max(44.0) + 30.0);
        let scale = (row.width() - gap * (N - 1) as f32) / needs.iter().sum::<f32>();
        needs.map(|need| row.cut_left(need * scale + gap).cut_left(need * scale))
    }

    /// A button without its label. Returns the face to draw on, and whether it was pressed.
    pub fn blank_button(&mut self, rect: Rect, button: Button) -> (Rect, bool) {
        let (face, state) = self.button_face(rect, button);
        (face, state.outcome == Some(Outcome::Pressed))
    }

    /// Lists a button that has scrolled out of sight, so that the focus can move to it.
    pub fn unseen_button(&mut self, rect: Rect, button: Button) -> bool {
        let node = NewNode::new(button.id, Role::Button, rect).name(button.label.unwrap_or_default());
        self.control(node, None).outcome == Some(Outcome::Pressed)
    }

    fn button_face(&mut self, rect: Rect, button: Button) -> (Rect, ControlState) {
        let theme = self.theme();
        let node = NewNode::new(button.id, Role::Button, rect)
            .name(button.label.unwrap_or_default())
            .value(button.value)
            .state(NodeState { disabled: !button.enabled, selected: button.selected, focused: false });
        let radius = if button.round { rect.height() / 2.0 } else { RADIUS };
        let state = self.rounded_control(node, button.shortcut, radius);
        if button.primary && button.enabled && self.is_interactive() && !self.controls.are_held_back {
            self.controls.prefer(button.id);
        }
        let ButtonColors { face: paint, base } = match button {
            Button { enabled: false, .. } => {
                ButtonColors { face: theme.inset.into(), base: theme.inset.mix(theme.border, 0.5) }
            }
            Button { primary: true, .. } => theme.primary_button,
            Button { selected: true, .. } => theme.selected_button,
            _ => button.colors.unwrap_or(theme.button),
        };
        let shine = if state.hovered && self.device() == Device::Mouse { 0.45 } else { 0.0 };
        let sunk = if state.held || !button.enabled { LIP - 1.5 } else { 0.0 };
        let body = Rect { min: rect.min + vec2(0.0, sunk), ..rect };
        let face = Rect { max: rect.max - vec2(0.0, LIP - sunk), ..body };
        self.canvas.blur(body.moved(0.0, 2.5).inset(1.0), radius, 3.5, theme.shade.faded(0.2));
        self.canvas.panel(body, radius, base);
        self.canvas.panel(face.inset(1.5), radius - 1.5, paint.mix(theme.hover, shine));
        if state.outcome.is_some() {
            self.canvas.play(Sound::Tap, 0);
        }
        if let Some(shortcut) = button.shortcut.filter(|_| self.controls.shortcuts_only && button.enabled) {
            self.keycap(rect.at(1.0, 0.0) + vec2(2.0, 12.0), self.keycap_of(shortcut));
        }
        (face, state)
    }

    /// Names a key, for those who play by keyboard, in a cap that ends at `corner`.
    fn keycap(&mut self, corner: Vec2, name: &str) {
        if self.device() == Device::Keyboard && self.is_interactive() {
            let style = TextStyle::new(11.0, self.theme().light);
            let cap = Rect { min: corner - vec2((style.width_of(name) + 8.0).max(16.0), 16.0), max: corner };
            self.canvas.panel(cap, 5.0, self.theme().shade);
            self.canvas.text(name, cap, style);
        }
    }
}
