//! Draws the skill meter, which also counts a freeze, and the buffalo's countdown.

use glam::vec2;

use super::HerdView;
use super::animal::art_of;
use super::input::SKILL;
use super::layout::PanelLayout;
use super::material::{draw_hide, draw_planks, material};
use super::palette::palette;
use crate::rules::herd::{Herd, Kind, Meter, State};
use crate::scene::tween::Glide;
use crate::scene::{NewNode, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::ui::format::{Short, number, short};
use crate::ui::{Button, Command, Ui};
use crate::views::common::LONG_AGO;

/// Seconds that the meter's bar takes to reach a new level.
const FILLING: f32 = 0.3;

pub struct MeterAnimation {
    fullness: Glide,
    pub shaken_at: f64,
    /// When it last took the place of the button that uses a skill.
    pub returned_at: f64,
}

impl MeterAnimation {
    pub fn new(state: &State) -> Self {
        Self { fullness: Glide::resting_at(fullness(&state.meter)), shaken_at: LONG_AGO, returned_at: LONG_AGO }
    }

    pub fn follow(&mut self, state: &State, now: f64) {
        if has_meter(state) {
            self.fullness.send(fullness(&state.meter), now, FILLING);
        }
    }
}

pub fn is_skill_ready(state: &State) -> bool {
    state.meter.charges() > 0 && state.freeze == 0
}

pub fn has_panel(herd: &Herd) -> bool {
    has_skills(herd) || herd.deals_buffalo()
}

/// Whether the game began with a meter.
pub fn has_skills(herd: &Herd) -> bool {
    let state = herd.state();
    !state.is_level() || state.meter.charges() > 0 || herd.counts().skills_used > 0
}

/// A level's meter never fills, so it goes with its last charge, or with the freeze that holds its herd.
fn has_meter(state: &State) -> bool {
    !state.is_level() || state.meter.charges() > 0 || (state.goals.is_some() && state.freeze > 0)
}

/// The points that the next charge takes. The bar and its reading both run up to this.
fn goal(meter: &Meter) -> u64 {
    if meter.points < meter.cost { meter.cost } else { meter.cap }
}

fn fullness(meter: &Meter) -> f32 {
    if meter.granted > 0 { 1.0 } else { meter.points as f32 / goal(meter) as f32 }
}

impl HerdView {
    pub(super) fn draw_countdown_and_meter(&self, places: &PanelLayout, ui: &mut Ui) -> Option<Command> {
        let state = self.animations.queue.current();
        if let Some(rises) = state.buffalo_in.filter(|_| places.countdown.width() > 0.0) {
            draw_countdown(rises, places.countdown, ui);
        }
        if has_meter(state) && places.meter.width() > 0.0 { self.draw_meter(state, places.meter, ui) } else { None }
    }

    fn draw_meter(&self, state: &State, rect: Rect, ui: &mut Ui) -> Option<Command> {
        let theme = ui.theme();
        let is_ready = is_skill_ready(state);
        let shake = 5.0 * ui.shake(ui.clock.now - self.meter.shaken_at);
        if is_ready {
            let glow = theme.highlight.faded(0.5 + 0.5 * ui.pulse(1.4));
            ui.canvas.blur(rect.inset(-3.0), 18.0, 7.0, glow);
        }
        let palette = palette(theme);
        let (label, hide) = match state.freeze {
            0 if is_ready => (ui.translate("herd-skill-ready"), theme.selected_button.face),
            0 => (ui.translate("herd-meter"), palette.hide),
            moves => (ui.translate_count("herd-frozen", moves), palette.frozen_hide),
        };
        let button = Button::new("herd-meter").labelled(&label).selected(is_ready).shortcut(SKILL);
        let (face, is_pressed) = ui.blank_button(rect.moved(shake, 0.0), button);

        draw_hide(face, hide, ui);
        if state.is_level() {
            draw_charges(&label, state.meter.charges(), face, ui);
            return is_pressed.then_some(SKILL);
        }
        let mut inside = face.inset_by(11.0, 0.0).at_most(f32::MAX, (face.height() - 14.0).min(54.0));
        let mut line = inside.cut_top(inside.height() * 0.52);
        let charges = state.meter.charges();
        for charge in (1..=charges.clamp(2, 3)).rev() {
            let color = if charges >= charge { theme.icon } else { palette.stitch.faded(0.4) };
            ui.canvas.shape(art::ICONS_BOLT, Rect::square(line.cut_right(17.0).center(), 22.0), color);
        }
        if state.freeze > 0 {
            ui.canvas.shape(art::ICONS_SNOWFLAKE, Rect::square(line.cut_left(22.0).at(0.4, 0.5), 20.0), palette.freeze);
        }
        ui.canvas.text(&label, line, theme.text_style(17.0).left());
        self.draw_meter_bar(&state.meter, inside.at_most(f32::MAX, 18.0), ui);
        is_pressed.then_some(SKILL)
    }

    fn draw_meter_bar(&self, meter: &Meter, bar: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let palette = palette(theme);
        let fullness = ui.glide(&self.meter.fullness);
        ui.canvas.panel(bar, 9.0, palette.meter_track);
        let track = bar.inset(2.0);
        if fullness > 0.0 {
            let mut unfilled = track;
            ui.canvas.panel(unfilled.cut_left((fullness * track.width()).max(8.0)), 7.0, palette.meter_fill);
        }
        if meter.granted == 0 && meter.points >= meter.cost {
            let first_charge = track.at(meter.cost as f32 / meter.cap as f32, 0.5);
            ui.canvas.fill(Rect::around(first_charge, vec2(2.0, 14.0)), theme.light.faded(0.8));
        }
        let style = TextStyle::new(11.0, theme.light).outlined(theme.shade).right();
        ui.canvas.text(&meter_reading(meter), bar.inset_by(7.0, 0.0), style);
    }
}

/// A level's charges are all given, so it has no bar to fill.
fn draw_charges(label: &str, charges: u8, face: Rect, ui: &mut Ui) {
    let theme = ui.theme();
    let count = short(format_args!("× {charges}"));
    let [words, line] = face.inset_by(11.0, 6.0).at_most(f32::MAX, 52.0).rows(0.0);
    let mut line = line.at_most(60.0, line.height());
    ui.canvas.text(label, words, theme.text_style(19.0));
    ui.canvas.shape(art::ICONS_BOLT, Rect::square(line.cut_left(26.0).center(), 24.0), theme.icon);
    ui.canvas.text(&count, line, theme.text_style(19.0));
}

fn meter_reading(meter: &Meter) -> Short {
    if meter.granted == 0 {
        short(format_args!("{} / {}", number(meter.points), number(goal(meter))))
    } else if meter.charges() > 3 {
        // The icons count only to three.
        short(format_args!("× {}", meter.charges()))
    } else {
        Short::new()
    }
}

fn draw_countdown(rises: u64, rect: Rect, ui: &mut Ui) {
    let material = material(ui.theme());
    let caption = ui.translate("herd-buffalo-in");
    let count = number(rises);
    draw_planks(rect, ui);
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new("herd-buffalo"), Role::Figure, rect).name(&caption).value(&count));
    }
    let mut inside = rect.inset_by(10.0, 5.0).at_most(f32::MAX, 54.0);
    let is_long = rect.width() > 140.0;
    if !is_long {
        ui.canvas.text(&caption, inside.cut_top(16.0), TextStyle::new(13.0, material.soft_text));
    }
    let side = inside.height().min(42.0);
    ui.canvas.picture(art_of(Kind::Buffalo).short, inside.cut_left(side + 4.0).at_most(side, side));
    if is_long {
        ui.canvas.text(&caption, inside.cut_top(20.0), TextStyle::new(15.0, material.soft_text));
    }
    ui.canvas.text(&count, inside, TextStyle::new(26.0, if rises <= 3 { material.urgent } else { material.text }));
}
