//! Buttons, sliders, cards and sheets. Each draws itself and says at once what the player did to it.

use glam::{Vec2, vec2};

use super::controls::{Id, Outcome, State, Target};
use super::theme::{self, ACCENT, EDGE, GOLD, GREEN, INK, PAPER, SAND};
use super::{Command, Cursor, Device, Ui};
use crate::scene::atlas::{self, Shape};
use crate::scene::tween::Ease;
use crate::scene::{Color, Paint, Rect, Role, Sound, TextStyle};

/// The usual side of a button, in points. None is under 44.
pub const BUTTON: f32 = 48.0;
const RADIUS: f32 = 15.0;
/// How far a button's face stands above its base.
const LIP: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Button<'a> {
    id: Id,
    label: Option<&'a str>,
    icon: Option<Shape>,
    icon_only: bool,
    primary: bool,
    selected: bool,
    enabled: bool,
    shortcut: Option<Command>,
}

impl<'a> Button<'a> {
    /// Labelled with the message `key`, which also tells it from the screen's other buttons.
    pub fn new(key: &'static str) -> Self {
        let (icon_only, primary, selected, enabled) = (false, false, false, true);
        Self { id: (key, 0), label: None, icon: None, icon_only, primary, selected, enabled, shortcut: None }
    }

    /// Shows its label only as a tip.
    pub fn icon(key: &'static str, icon: Shape) -> Self {
        Self { icon_only: true, ..Self::new(key).with(icon) }
    }

    pub fn with(self, icon: Shape) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn nth(self, index: usize) -> Self {
        Self { id: (self.id.0, index), ..self }
    }

    pub fn labelled(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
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

    pub fn shortcut(self, command: Command) -> Self {
        Self { shortcut: Some(command), ..self }
    }
}

impl Ui {
    /// Returns whether it was pressed.
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let label = button.label.is_none().then(|| self.translate(button.id.0));
        let label = button.label.or(label.as_deref()).unwrap_or_default();
        let (face, state) = self.button_face(rect, button.labelled(label));
        let color = INK.faded(if button.enabled { 1.0 } else { 0.35 });
        let style = TextStyle::new(if button.primary { 20.0 } else { 17.0 }, color);
        let mut content = face.inset_by(8.0, 0.0);
        match button.icon {
            Some(icon) if button.icon_only => {
                self.canvas.shape(icon, Rect::square(face.center(), 27.0), color);
                if state.hovered && self.device == Device::Mouse || state.focused && self.device == Device::Keyboard {
                    self.tip = Some((rect, crate::ui::format::short(format_args!("{label}"))));
                }
            }
            // A tall button has its icon above its label.
            Some(icon) if face.height() >= 54.0 && face.width() < 2.2 * face.height() => {
                self.canvas.shape(icon, Rect::square(face.at(0.5, 0.35), 26.0), color);
                self.canvas.text(
                    label,
                    Rect::around(face.at(0.5, 0.77), vec2(face.width() - 8.0, 0.0)),
                    TextStyle { size: 14.0, ..style },
                );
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

    /// A button without its label. Returns the face to draw on, and whether it was pressed.
    pub fn blank_button(&mut self, rect: Rect, button: Button) -> (Rect, bool) {
        let (face, state) = self.button_face(rect, button);
        (face, state.outcome == Some(Outcome::Pressed))
    }

    fn button_face(&mut self, rect: Rect, button: Button) -> (Rect, State) {
        let target =
            Target { id: button.id, rect, shortcut: button.shortcut, preferred: button.primary, slides: false };
        let state = if button.enabled { self.control(target, button.label) } else { State::default() };
        let (paint, base) = match button {
            Button { enabled: false, .. } => (SAND.into(), SAND.mix(EDGE, 0.5)),
            Button { primary: true, .. } => (Color::hex(0xffa06e).to(ACCENT), Color::hex(0xc24b32)),
            Button { selected: true, .. } => (Color::hex(0xffe59a).to(GOLD), Color::hex(0xcf9428)),
            _ => (Paint::hex(0xffffff, 0xffefd4), EDGE),
        };
        let shine = if state.hovered && self.device == Device::Mouse { 0.3 } else { 0.0 };
        let sunk = if state.held || !button.enabled { LIP - 1.5 } else { 0.0 };
        let body = Rect { min: rect.min + vec2(0.0, sunk), ..rect };
        let face = Rect { max: rect.max - vec2(0.0, LIP - sunk), ..body };
        self.canvas.blur(body.moved(0.0, 2.5).inset(1.0), RADIUS, 3.5, INK.faded(0.2));
        self.canvas.panel(body, RADIUS, base);
        self.canvas.panel(face.inset(1.5), RADIUS - 1.5, paint.mix(Paint::hex(0xfff6dc, 0xffe08a), shine * 1.5));
        if state.outcome.is_some() {
            self.canvas.play(Sound::Tap, 0);
        }
        if let Some(shortcut) = button.shortcut.filter(|_| self.controls.shortcuts_only && button.enabled) {
            self.keycap(rect.max + vec2(0.0, 3.0), shortcut.keycap(self.on_gamepad));
        }
        (face, state)
    }

    fn control(&mut self, target: Target, label: Option<&str>) -> State {
        let state = self.controls.add(target);
        if !self.controls.inert {
            self.canvas.mark(label.unwrap_or(target.id.0), target.rect, Role::Button);
        }
        if state.hovered {
            self.cursor = Cursor::Pointing;
        }
        if state.focused && self.device == Device::Keyboard {
            self.focus_ring(target.rect, RADIUS);
        }
        state
    }

    /// Shows where the keyboard is, on any background.
    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        self.canvas.outline(rect.inset(-6.0), radius + 6.0, 6.0, PAPER);
        self.canvas.outline(rect.inset(-4.75), radius + 4.75, 3.5, INK);
    }

    /// Names a key, for those who play by keyboard, in a cap that ends at `corner`.
    fn keycap(&mut self, corner: Vec2, name: &str) {
        if self.device == Device::Keyboard && !self.controls.inert {
            let style = TextStyle::new(11.0, PAPER);
            let cap = Rect { min: corner - vec2((style.width_of(name) + 8.0).max(16.0), 16.0), max: corner };
            self.canvas.panel(cap, 5.0, INK);
            self.canvas.text(name, cap, style);
        }
    }

    /// A slider over `0..=last`. Returns the value that the player moved it to.
    pub fn slider(&mut self, rect: Rect, id: Id, value: usize, last: usize) -> Option<usize> {
        let track = Rect::around(rect.center(), vec2(rect.width() - 32.0, 0.0));
        let (moved, knob) =
            (self.scrubber(rect, id, value, last), track.at(value.min(last) as f32 / last.max(1) as f32, 0.0));
        self.canvas.line(track.min, track.max, 10.0, EDGE);
        self.canvas.line(track.min, knob, 10.0, ACCENT);
        self.knob(knob, 12.0);
        moved
    }

    /// A slider that the caller draws.
    pub fn scrubber(&mut self, rect: Rect, id: Id, value: usize, last: usize) -> Option<usize> {
        let chosen = match self
            .control(Target { id, rect, shortcut: None, preferred: false, slides: true }, None)
            .outcome?
        {
            Outcome::DraggedTo(x) => ((x - rect.min.x - 16.0) / (rect.width() - 32.0) * last as f32).round() as usize,
            Outcome::Nudged(by) => value.saturating_add_signed(by.into()),
            Outcome::Pressed => value,
        };
        Some(chosen.min(last)).filter(|chosen| *chosen != value)
    }

    /// A labelled switch. Returns whether it was flipped.
    pub fn switch(&mut self, mut rect: Rect, key: &'static str, on: bool) -> bool {
        let label = self.translate(key);
        let state =
            self.control(Target { id: (key, 0), rect, shortcut: None, preferred: false, slides: false }, Some(&label));
        let track = rect.cut_right(64.0).at_most(54.0, 30.0);
        self.canvas.text(&label, rect.inset_by(6.0, 0.0), theme::ink(17.0).left());
        self.canvas.panel(track, 15.0, if on { GREEN } else { EDGE });
        let knob = track.at(if on { 0.72 } else { 0.28 }, 0.5);
        self.knob(knob, 12.0);
        if on {
            self.canvas.shape(atlas::ICONS_CHECK, Rect::square(knob, 15.0), INK);
        }
        let flipped = state.outcome == Some(Outcome::Pressed);
        if flipped {
            self.canvas.play(Sound::Tap, 0);
        }
        flipped
    }

    fn knob(&mut self, center: Vec2, radius: f32) {
        self.canvas.disc(center + vec2(0.0, 1.0), radius + 1.5, INK.faded(0.35));
        self.canvas.disc(center, radius, Color::WHITE.to(PAPER));
    }

    /// A piece of paper that stands on the scenery.
    pub fn card(&mut self, rect: Rect) {
        self.canvas.blur(rect.moved(0.0, 3.0).inset(1.0), RADIUS + 2.0, 5.0, INK.faded(0.22));
        self.canvas.panel(rect, RADIUS + 2.0, PAPER);
    }

    /// A small caption over a large figure.
    pub fn figure(&mut self, rect: Rect, caption: &str, value: &str, size: f32) {
        let mut lines = rect.at_most(rect.width() - 8.0, size + 18.0);
        self.canvas.text(caption, lines.cut_top(16.0), theme::soft(13.0));
        self.canvas.text(value, lines, theme::ink(size));
    }

    /// Dims the screen and brings a titled sheet up over it. Returns the room inside, and whether it was closed.
    /// The sheet's entrance applies to all that is drawn after it.
    pub fn sheet(&mut self, content: Vec2, title: &str) -> (Rect, bool) {
        const PADDING: f32 = 16.0;
        const TITLE: f32 = 44.0;
        let entrance = self.progress(self.layer_age.into(), 0.24);
        self.canvas.begin_layer();
        self.canvas.fill(self.canvas.screen(), INK.faded(0.55 * Ease::OUT.at(entrance)));
        let paper = self.safe.inset(6.0).at_most(content.x + 2.0 * PADDING, content.y + TITLE + 2.0 * PADDING);
        let zoom = 1.0 - 0.12 * self.motion() * (1.0 - Ease::OVERSHOOT.at(entrance));
        _ = self.canvas.zoomed(paper.center(), zoom, (entrance * 3.0).min(1.0));
        self.canvas.panel(paper.moved(0.0, 5.0), 26.0, EDGE);
        self.canvas.panel(paper, 26.0, PAPER);
        let mut inside = paper.inset(PADDING);
        let mut heading = inside.cut_top(TITLE).moved(0.0, -7.0);
        let close = heading.cut_right(TITLE).moved(6.0, 0.0);
        heading.cut_left(TITLE);
        self.canvas.text(title, heading, theme::ink(26.0));
        let label = self.translate("close");
        let target =
            Target { id: ("close", 0), rect: close, shortcut: Some(Command::Back), preferred: false, slides: false };
        let state = self.control(target, Some(&label));
        self.canvas.disc(close.center(), 17.0, if state.hovered { GOLD } else { SAND });
        self.canvas.shape(atlas::ICONS_CLOSE, Rect::square(close.center(), 19.0), INK);
        (inside, state.outcome == Some(Outcome::Pressed))
    }

    pub fn is_wide(&self) -> bool {
        self.safe.width() > self.safe.height()
    }

    /// Whether a sheet should spread sideways for want of height.
    pub fn is_low(&self) -> bool {
        self.safe.height() < 560.0
    }

    /// Draws the name of the icon button under the mouse or the focus. It goes last, over everything.
    pub fn draw_tip(&mut self) {
        let Some((button, label)) = self.tip.take() else { return };
        let style = TextStyle::new(14.0, PAPER);
        let half = vec2(style.width_of(&label) / 2.0 + 10.0, 13.0);
        let below = button.max.y + 34.0 < self.safe.max.y;
        let wanted = if below { button.at(0.5, 1.0) + vec2(0.0, 20.0) } else { button.at(0.5, 0.0) - vec2(0.0, 20.0) };
        let bubble = Rect::around(wanted.max(self.safe.min + half).min(self.safe.max - half), 2.0 * half);
        self.canvas.panel(bubble, 9.0, INK);
        self.canvas.text(&label, bubble, style);
    }
}
