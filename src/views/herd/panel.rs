//! Draws the skill meter, the buffalo's countdown and the freeze count, or a puzzle's moves and goal.

use glam::vec2;

use super::HerdView;
use super::animal::art_of;
use super::input::SKILL;
use super::layout::PanelLayout;
use super::palette::palette;
use crate::rules::herd::{Kind, Meter, State};
use crate::scene::tween::Glide;
use crate::scene::{Rect, TextStyle, atlas as art};
use crate::ui::format::{Short, number, short};
use crate::ui::{Button, Command, Regions, Ui};
use crate::views::common::LONG_AGO;

/// Seconds that the meter's bar takes to reach a new level.
const FILLING: f32 = 0.3;

pub struct MeterAnimation {
    fullness: Glide,
    pub shaken_at: f64,
}

impl MeterAnimation {
    pub fn new(state: &State) -> Self {
        Self { fullness: Glide::resting_at(fullness(&state.meter)), shaken_at: LONG_AGO }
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

/// A puzzle's meter never fills, so the goal takes its place when it has no charge.
fn has_meter(state: &State) -> bool {
    state.moves_left.is_none() || state.meter.charges() > 0
}

/// The points that the next charge takes. The bar and its reading both run up to this.
fn goal(meter: &Meter) -> u64 {
    if meter.points < meter.cost { meter.cost } else { meter.cap }
}

fn fullness(meter: &Meter) -> f32 {
    if meter.granted > 0 { 1.0 } else { meter.points as f32 / goal(meter) as f32 }
}

impl HerdView {
    pub(super) fn draw_counters_and_meter(&self, regions: &Regions, ui: &mut Ui) -> Option<Command> {
        let state = self.animations.queue.current();
        let places = PanelLayout::new(state, regions);
        draw_counters(state, &places, ui);
        if has_meter(state) {
            self.draw_meter(state, places.meter, ui)
        } else {
            draw_goal(places.meter, ui);
            None
        }
    }

    fn draw_meter(&self, state: &State, rect: Rect, ui: &mut Ui) -> Option<Command> {
        let theme = ui.theme();
        let is_ready = is_skill_ready(state);
        let shake = 5.0 * ui.shake(ui.clock.now - self.meter.shaken_at);
        if is_ready {
            let glow = theme.highlight.faded(0.5 + 0.5 * ui.pulse(1.4));
            ui.canvas.blur(rect.inset(-3.0), 18.0, 7.0, glow);
        }
        let label = ui.translate(if is_ready { "herd-skill-ready" } else { "herd-meter" });
        let button = Button::new("herd-meter").labelled(&label).selected(is_ready).shortcut(SKILL);
        let (face, is_pressed) = ui.blank_button(rect.moved(shake, 0.0), button);

        let mut inside = face.inset_by(11.0, 0.0).at_most(f32::MAX, (face.height() - 12.0).min(54.0));
        let mut line = inside.cut_top(inside.height() * 0.52);
        let charges = state.meter.charges();
        for charge in (1..=charges.clamp(2, 3)).rev() {
            let color = if charges >= charge { theme.icon } else { theme.border.faded(0.7) };
            ui.canvas.shape(art::ICONS_BOLT, Rect::square(line.cut_right(17.0).center(), 22.0), color);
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

fn draw_goal(rect: Rect, ui: &mut Ui) {
    let caption = ui.translate("goal");
    let goal = ui.translate("herd-goal");
    ui.card(rect);
    ui.figure(rect, &caption, &goal, 20.0);
}

fn draw_counters(state: &State, places: &PanelLayout, ui: &mut Ui) {
    let theme = ui.theme();
    if let Some(moves) = state.moves_left {
        let icon = draw_counter(places.countdown, "herd-moves-left", moves.into(), moves <= 1, ui);
        ui.canvas.shape(art::ICONS_HAND, icon, theme.icon);
        return;
    }
    if let Some(rises) = state.buffalo_in {
        let icon = draw_counter(places.countdown, "herd-buffalo-in", rises, rises <= 3, ui);
        ui.canvas.picture(art_of(Kind::Buffalo).short, icon);
    }
    let icon = draw_counter(places.freeze, "herd-freeze", state.freeze, false, ui);
    let color = if state.freeze > 0 { palette(theme).freeze_on } else { palette(theme).freeze_off };
    ui.canvas.shape(art::ICONS_SNOWFLAKE, icon, color);
}

/// A captioned count. Returns the place for its icon.
fn draw_counter(rect: Rect, key: &str, count: u64, is_urgent: bool, ui: &mut Ui) -> Rect {
    let theme = ui.theme();
    let caption = ui.translate(key);
    let color = if is_urgent { theme.icon } else { theme.text };
    let mut inside = rect.inset_by(8.0, 5.0);
    ui.card(rect);
    if rect.width() > 140.0 {
        let icon = inside.cut_left(46.0).at_most(40.0, 40.0);
        ui.canvas.text(&number(count), inside.cut_right(40.0), TextStyle::new(24.0, color));
        ui.canvas.text(&caption, inside.inset_by(4.0, 0.0), theme.soft_style(16.0).left());
        icon
    } else {
        ui.canvas.text(&caption, inside.cut_top(15.0).inset_by(-4.0, 0.0), theme.soft_style(12.0));
        let icon = inside.cut_left(28.0).at_most(27.0, 27.0);
        ui.canvas.text(&number(count), inside, TextStyle::new(21.0, color));
        icon
    }
}
