//! Turns winit's input into the core's.

use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{self, ModifiersState, NamedKey, PhysicalKey};

use crate::app::Event;
use crate::ui::format::short;
use crate::ui::{Key, KeyPhase, Keystroke, Phase, Pointer, lower_case};

/// How far one notch of a wheel scrolls.
const PIXELS_A_LINE: f32 = 60.0;

#[derive(Default)]
pub struct InputMapper {
    mouse: Vec2,
    modifiers: ModifiersState,
    /// It is not among the modifiers on every system.
    is_alt_graph_down: bool,
}

impl InputMapper {
    /// `shrink` is the picture's size over the window's.
    pub fn translate(&mut self, event: &WindowEvent, shrink: f32) -> Option<Event> {
        let point = |at: &PhysicalPosition<f64>| vec2(at.x as f32, at.y as f32) * shrink;
        let pointer = |finger, phase, at| Some(Event::Pointer(Pointer { finger, phase, at }));
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = point(position);
                pointer(None, Phase::Move, self.mouse)
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                pointer(None, if state.is_pressed() { Phase::Down } else { Phase::Up }, self.mouse)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                Some(Event::Scroll(-point(by).y))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => {
                Some(Event::Scroll(-lines * PIXELS_A_LINE))
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                pointer(Some(*id), phase, point(location))
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            // winit invents presses for keys that are already down when the focus comes.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => Some(Event::Key(self.keystroke(event))),
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => {
                self.is_alt_graph_down = false;
                Some(Event::Interrupted)
            }
            _ => None,
        }
    }

    fn keystroke(&mut self, event: &KeyEvent) -> Keystroke {
        if event.logical_key == NamedKey::AltGraph {
            self.is_alt_graph_down = event.state.is_pressed();
        }
        let key = match (&event.logical_key, event.physical_key) {
            // Android's Back has no physical code.
            (keyboard::Key::Named(NamedKey::BrowserBack | NamedKey::GoBack), _) => Key::named("BrowserBack"),
            (_, PhysicalKey::Code(code)) => Key::named(&short(format_args!("{code:?}"))),
            (_, PhysicalKey::Unidentified(_)) => Key::named(""),
        };
        let letter = match &event.logical_key {
            // With Alt a key types something other than what is printed on it.
            _ if self.modifiers.alt_key() || self.is_alt_graph_down => None,
            keyboard::Key::Dead(accent) => *accent,
            keyboard::Key::Character(text) => text.chars().next().map(lower_case),
            _ => None,
        };
        let phase = match event.state {
            ElementState::Pressed if event.repeat => KeyPhase::Repeat,
            ElementState::Pressed => KeyPhase::Down,
            ElementState::Released => KeyPhase::Up,
        };
        let control = self.modifiers.control_key() || self.modifiers.super_key();
        Keystroke { key, letter, phase, shift: self.modifiers.shift_key(), control }
    }
}
