//! The meter, the buffalo countdown and the freeze count.

use glam::vec2;

use super::animals;
use crate::rules::herd::{Kind, State};
use crate::scene::atlas as art;
use crate::scene::tween::Glide;
use crate::scene::{Color, Paint, Rect, Sound, TextStyle};
use crate::ui::format::{number, short};
use crate::ui::theme::{self, EDGE, GOLD, INK};
use crate::ui::{Button, Command, Regions, Ui};

pub struct Panel {
    fill: Glide,
    refused_at: f64,
}

impl Panel {
    pub fn new(state: &State) -> Self {
        Self { fill: Glide::resting_at(fullness(state)), refused_at: f64::MIN }
    }

    /// Returns whether the meter was pressed with a skill to give.
    pub fn draw(&mut self, state: &State, regions: &Regions, ui: &mut Ui) -> bool {
        let [meter, buffalo, freeze] = divide(state, regions);
        if let Some(left) = state.moves_left {
            let icon = counter(buffalo, "herd-moves-left", left.into(), left <= 1, ui);
            ui.canvas.shape(art::ICONS_HAND, icon, theme::RUST);
            if state.meter.charges() > 0 {
                return self.meter(meter, state, ui);
            }
            let (caption, goal) = (ui.translate("goal"), ui.translate("herd-goal"));
            ui.card(meter);
            ui.figure(meter, &caption, &goal, 20.0);
            return false;
        }
        if let Some(rises) = state.buffalo_in {
            let icon = counter(buffalo, "herd-buffalo-in", rises, rises <= 3, ui);
            ui.canvas.picture(animals::portrait(Kind::Buffalo), icon);
        }
        let freeze = if regions.wide && state.buffalo_in.is_none() { buffalo } else { freeze };
        let icon = counter(freeze, "herd-freeze", state.freeze, false, ui);
        ui.canvas.shape(
            art::ICONS_SNOWFLAKE,
            icon,
            if state.freeze > 0 { Color::hex(0x2f8fe0) } else { Color::hex(0xa9bddf) },
        );
        self.meter(meter, state, ui)
    }

    fn meter(&mut self, rect: Rect, state: &State, ui: &mut Ui) -> bool {
        let meter = state.meter;
        let ready = meter.charges() > 0 && state.freeze == 0;
        let shake = 5.0 * ui.shake(ui.time - self.refused_at);
        if ready {
            let glow = GOLD.faded(0.5 + 0.5 * ui.pulse(1.4));
            ui.canvas.blur(rect.inset(-3.0), 18.0, 7.0, glow);
        }
        let label = ui.translate(if ready { "herd-skill-ready" } else { "herd-meter" });
        let button = Button::new("herd-meter").labelled(&label).selected(ready).shortcut(Command::Skill);
        let (face, pressed) = ui.blank_button(rect.moved(shake, 0.0), button);
        let mut inside = face.inset_by(11.0, 0.0).at_most(f32::MAX, (face.height() - 12.0).min(54.0));
        let mut line = inside.cut_top(inside.height() * 0.52);
        for charge in (1..=meter.charges().clamp(2, 3)).rev() {
            let paint = if meter.charges() >= charge { theme::RUST } else { EDGE.faded(0.7) };
            ui.canvas.shape(art::ICONS_BOLT, Rect::square(line.cut_right(17.0).center(), 22.0), paint);
        }
        ui.canvas.text(&label, line, theme::ink(17.0).left());

        let bar = inside.at_most(f32::MAX, 18.0);
        let filled = ui.follow(&mut self.fill, fullness(state), 0.3);
        ui.canvas.panel(bar, 9.0, Color::hex(0x55425e));
        let mut track = bar.inset(2.0);
        if filled > 0.0 {
            ui.canvas.panel(track.cut_left((filled * track.width()).max(8.0)), 7.0, Paint::hex(0xffb45e, 0xff7a59));
        }
        let mark = bar.inset(2.0).at(meter.cost as f32 / meter.cap as f32, 0.5);
        ui.canvas.fill(Rect::around(mark, vec2(2.0, 14.0)), theme::PAPER.faded(0.8));
        let goal = if meter.charges() == 0 { meter.cost } else { meter.cap };
        let figures = match meter.granted > 0 {
            true if meter.charges() <= 3 => Default::default(),
            true => short(format_args!("× {}", meter.charges())),
            false => short(format_args!("{} / {}", number(meter.points), number(goal))),
        };
        ui.canvas.text(&figures, bar.inset_by(7.0, 0.0), TextStyle::new(11.0, theme::PAPER).outlined(INK).right());
        if pressed && !ready {
            self.refused_at = ui.time;
            ui.canvas.play(Sound::Refuse, 0);
        }
        pressed && ready
    }
}

/// The places of the meter, the countdown and the freeze count.
pub fn divide(state: &State, regions: &Regions) -> [Rect; 3] {
    let mut room = regions.panel;
    if regions.wide {
        return [84.0, 60.0, 60.0].map(|height| room.cut_top(height + 12.0).cut_top(height));
    }
    let countdown = room.cut_left(if state.buffalo_in.is_some() || state.moves_left.is_some() { 84.0 } else { 0.0 });
    let freeze = room.cut_right(if state.moves_left.is_some() { 0.0 } else { 72.0 });
    [room, countdown.moved(-3.0, 0.0).inset_by(3.0, 2.0), freeze.moved(3.0, 0.0).inset_by(3.0, 2.0)]
}

fn fullness(state: &State) -> f32 {
    if state.meter.granted > 0 { 1.0 } else { state.meter.points as f32 / state.meter.cap as f32 }
}

/// A captioned count. Returns the place for its icon.
fn counter(rect: Rect, key: &str, count: u64, urgent: bool, ui: &mut Ui) -> Rect {
    ui.card(rect);
    let (caption, mut inside) = (ui.translate(key), rect.inset_by(8.0, 5.0));
    let style = TextStyle::new(24.0, if urgent { theme::RUST } else { INK });
    if rect.width() > 140.0 {
        let icon = inside.cut_left(46.0).at_most(40.0, 40.0);
        ui.canvas.text(&number(count), inside.cut_right(40.0), style);
        ui.canvas.text(&caption, inside.inset_by(4.0, 0.0), theme::soft(16.0).left());
        return icon;
    }
    ui.canvas.text(&caption, inside.cut_top(15.0).inset_by(-4.0, 0.0), theme::soft(12.0));
    let icon = inside.cut_left(28.0).at_most(27.0, 27.0);
    ui.canvas.text(&number(count), inside, TextStyle { size: 21.0, ..style });
    icon
}
