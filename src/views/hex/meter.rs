//! The strip beside the tray: the streak, the way to the next stage, or a puzzle's pieces to come.

use std::rc::Rc;

use glam::FloatExt;

use super::layout::{Pose, cell_around};
use super::palette::palette;
use super::stage::Stage;
use super::{HexView, material, piece};
use crate::rules::hex::piece::families;
use crate::rules::hex::{Hex, LONGEST_STREAK, ModeId, State};
use crate::scene::tween::{Ease, Track};
use crate::scene::{Color, NewNode, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::ui::format::short;
use crate::ui::{Argument, Ui};

/// The least and the most width that each piece to come is given.
const SUPPLY_PLACE: [f32; 2] = [44.0, 58.0];

/// What each line of the next clear is multiplied by.
pub fn streak_multiplier(state: &State) -> u32 {
    (state.streak + 1).min(LONGEST_STREAK)
}

impl HexView {
    pub(super) fn draw_meter(&self, hex: &Hex, ui: &mut Ui) {
        if self.mode == ModeId::Puzzle {
            return draw_supply(hex, self.layout.meter, self.layout.is_wide, ui);
        }
        material::draw_hollow(self.layout.meter, &mut ui.canvas);
        let room = self.layout.meter.inset_by(10.0, 6.0);
        if self.mode == ModeId::Wide { self.draw_streak(hex, room, ui) } else { self.draw_stage(room, ui) }
    }

    /// Five cells that fill with honey. The last that is full is the multiplier, and stands out.
    fn draw_streak(&self, hex: &Hex, mut room: Rect, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let multiplier = self.multiplier.to;
        let (words, is_at_risk) = self.streak_words(hex, ui);
        describe("streak-meter", self.layout.meter, &words, &short(format_args!("×{multiplier}")), ui);
        if self.layout.is_wide {
            room.cut_bottom(3.0);
        }
        let row =
            if self.layout.is_wide { room.cut_top(0.54 * room.height()) } else { room.cut_left(0.54 * room.width()) };
        let color = if is_at_risk { palette.urgent } else { palette.soft_text };
        ui.canvas.paragraph(&words, room.inset_by(3.0, 0.0), TextStyle::new(14.0, color));

        let pitch = row.width() / (LONGEST_STREAK as f32 + 0.3);
        let width = pitch.min(0.76 * row.height());
        let center_of = |step: u32| row.center().with_x(row.min.x + (step as f32 - 0.35) * pitch);
        ui.canvas.line(center_of(1), center_of(LONGEST_STREAK), 6.0, palette.well_edge);
        ui.canvas.line(center_of(1), center_of(multiplier), 5.0, palette.honey);
        let changed = ui.progress(self.effects.now() - self.multiplier.since, 0.45);
        for step in (1..=LONGEST_STREAK).filter(|step| *step != multiplier).chain([multiplier]) {
            let is_full = step <= multiplier;
            let size =
                width * if step == multiplier { 1.25 + 0.4 * ui.motion() * Track::PULSE.at(changed) } else { 0.88 };
            let place = cell_around(center_of(step), size);
            let face = if is_at_risk && step > 1 { palette.spoilt_honey } else { palette.honey };
            ui.canvas.shape(art::HONEYCOMB_CELL, place, if is_full { palette.lit_line } else { palette.walls });
            ui.canvas.shape(art::HONEYCOMB_CELL, place.scaled(0.88), if is_full { face } else { palette.empty_cell });
            if !is_full && step <= self.multiplier.from && changed < 1.0 {
                // The honey of a lost streak drains away.
                let spilt = place.scaled(1.0 - changed).moved(0.0, ui.motion() * Ease::IN.at(changed) * size);
                ui.canvas.shape(art::HONEYCOMB_CELL, spilt, palette.spoilt_honey);
            }
            let ink = if is_full { palette.well_edge } else { palette.soft_text };
            // Whole sizes, so that a pulse does not fill the page of glyphs.
            ui.canvas.text(&short(format_args!("×{step}")), place, TextStyle::new((0.5 * size).round(), ink));
        }
    }

    /// What the piece in hand would do, or else what keeps the streak; and whether that piece would end it.
    fn streak_words(&self, hex: &Hex, ui: &mut Ui) -> (Rc<str>, bool) {
        let state = self.animations.current();
        let has_streak = state.streak > 0;
        let scoring = |filled| hex.points_for(state.ground.full_lines(filled)).1;
        match self.ghost().map(|placement| scoring(state.filled | placement.cells)) {
            Some(0) if has_streak => (ui.translate("hex-streak-ends"), true),
            Some(multiplier @ 1..) => (ui.translate_count("hex-streak-scores", multiplier.into()), false),
            _ if has_streak => (ui.translate("hex-streak-keep"), false),
            _ => (ui.translate("hex-streak-start"), false),
        }
    }

    /// A pot, and honey that rises with each line until the scene changes.
    fn draw_stage(&self, mut room: Rect, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let stage = Stage::of(self.mode, self.animations.current());
        let next = ui.translate(stage.next_name());
        let arguments = [("count", Argument::Count(stage.lines_left)), ("stage", Argument::Text(&next))];
        let words = ui.translate_with("hex-stage-in", &arguments);
        let name = ui.translate(stage.name());
        describe("stage-meter", self.layout.meter, &words, &name, ui);

        let changed = ui.progress(self.effects.now() - self.honey.since, 0.5);
        let side = room.height().min(42.0);
        let pot = Rect::square(room.cut_left(side + 4.0).center(), side);
        ui.canvas.picture(art::HEX_POT, pot.scaled(1.0 + 0.3 * ui.motion() * Track::PULSE.at(changed)));
        let mut lines = room.inset_by(4.0, 0.0).at_most(room.width(), 38.0);
        let bar = lines.cut_bottom(0.42 * lines.height()).inset_by(0.0, 1.0);
        ui.canvas.text(&words, lines, TextStyle::new(14.0, palette.soft_text));

        let radius = bar.height() / 2.0;
        ui.canvas.panel(bar, radius, palette.well_edge);
        let level =
            if changed < 1.0 { self.honey.from.lerp(self.honey.to, Ease::OUT.at(changed)) } else { self.honey.to };
        let mut channel = bar.inset(1.5);
        let honey = channel.cut_left(channel.height().lerp(channel.width(), level));
        ui.canvas.panel(honey, radius - 1.5, palette.honey);
        let gloss = honey.inset_by(3.0, 0.38 * honey.height()).moved(0.0, -0.2 * honey.height());
        ui.canvas.panel(gloss, 1.5, Color::WHITE.faded(0.6));
    }
}

/// The next piece comes first. Under a board, the panel is as wide as they need.
fn draw_supply(hex: &Hex, place: Rect, is_column: bool, ui: &mut Ui) {
    let supply = hex.supply();
    let undealt = hex.undealt().unwrap_or(0);
    if supply.is_empty() && undealt > 0 {
        return draw_deal(hex, undealt, place, is_column, ui);
    } else if supply.is_empty() {
        return;
    }
    let style = TextStyle::new(15.0, palette(ui.theme()).soft_text);
    let caption = ui.translate("hex-then");
    let label_width = style.width_of(&caption) + 16.0;
    let wanted = supply.len() + usize::from(undealt > 0);
    let needed = label_width + wanted as f32 * SUPPLY_PLACE[1] + 20.0;
    let panel = if is_column { place } else { place.at_most(needed, place.height()) };
    material::draw_hollow(panel, &mut ui.canvas);
    describe("supply", panel, &caption, &short(format_args!("{}", supply.len() + undealt)), ui);
    let mut room = panel.inset_by(10.0, 6.0);
    ui.canvas.text(&caption, if is_column { room.cut_top(17.0) } else { room.cut_left(label_width) }, style);

    let places = ((room.width() / SUPPLY_PLACE[0]) as usize).clamp(1, wanted);
    let mut row = room.at_most(places as f32 * SUPPLY_PLACE[1], room.height());
    let width = row.width() / places as f32;
    let shown = if places < supply.len() || undealt > 0 { places - 1 } else { places };
    for coming in &supply[..shown] {
        piece::draw(&mut ui.canvas, coming, Pose::fitted(coming, row.cut_left(width).inset_by(2.0, 0.0)), 0.0);
    }
    if shown < supply.len() + undealt {
        ui.canvas.text(&short(format_args!("+{}", supply.len() + undealt - shown)), row, style);
    }
}

/// How many pieces luck has still to deal, and one of each family that it deals from.
fn draw_deal(hex: &Hex, undealt: usize, place: Rect, is_column: bool, ui: &mut Ui) {
    let style = TextStyle::new(15.0, palette(ui.theme()).soft_text);
    let caption = ui.translate_count("hex-then-dealt", undealt as u64);
    material::draw_hollow(place, &mut ui.canvas);
    describe("supply", place, &caption, &short(format_args!("{undealt}")), ui);
    let mut room = place.inset_by(10.0, 6.0);
    ui.canvas.text(&caption, if is_column { room.cut_top(19.0) } else { room.cut_left(0.48 * room.width()) }, style);

    let dealt = families(hex.state.hexagon).iter().zip(hex.odds).filter(|(_, odds)| *odds > 0);
    let count = dealt.clone().count() as f32;
    let mut row = room.at_most(count * SUPPLY_PLACE[0], 32.0);
    let width = row.width() / count;
    for (family, _) in dealt {
        let pose = Pose::fitted(&family[0], row.cut_left(width).inset_by(3.0, 0.0));
        piece::draw(&mut ui.canvas, &family[0], pose, 0.0);
    }
}

fn describe(id: &'static str, place: Rect, name: &str, value: &str, ui: &mut Ui) {
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new(id), Role::Figure, place).name(name).value(value));
    }
}
