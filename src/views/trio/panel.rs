//! Draws the shelf, the buttons of the two tools, the combo's garland, and the notice of a full tray.

use glam::vec2;

use super::TrioView;
use super::combo::FULL_BLOOM;
use super::input::{LIFT, SHUFFLE};
use super::material::{birch, draw_hollow, draw_plank};
use super::palette::palette;
use super::tile::THICKNESS;
use crate::rules::trio::{LIFTED, Trio};
use crate::rules::{Rules, Status};
use crate::scene::atlas::{self as art, Shape};
use crate::scene::tween::Ease;
use crate::scene::{NewNode, NodeId, Rect, Role, TextStyle};
use crate::ui::format::number;
use crate::ui::{Button, Command, Regions, Ui};
use crate::views::Animate;

struct Tool {
    key: &'static str,
    icon: Shape,
    command: Command,
    uses_left: u32,
    is_enabled: bool,
    /// Nothing else can save the game.
    is_urgent: bool,
}

impl TrioView {
    pub(super) fn draw_shelf(&self, ui: &mut Ui) {
        draw_plank(self.layout.panel.shelf, &mut ui.canvas);
        let palette = palette(ui.theme());
        for index in 0..LIFTED {
            let top = self.layout.on_shelf(index, LIFTED);
            let hollow = top.moved(0.0, THICKNESS / 2.0 * top.height()).inset(1.0);
            draw_hollow(hollow, palette.shelf_slot, &mut ui.canvas);
            ui.canvas.shape(art::ICONS_LEAF, hollow.scaled(0.5), palette.wicker_shade.faded(0.22));
        }
    }

    pub(super) fn draw_tools(&self, trio: &Trio, ui: &mut Ui) -> Option<Command> {
        let is_playing = trio.status() == Status::Playing;
        let lift = Tool {
            key: "trio-lift",
            icon: art::TRIO_ICONS_LIFT,
            command: LIFT,
            uses_left: trio.lifts,
            is_enabled: is_playing && trio.can_lift(),
            is_urgent: trio.tray.is_full(),
        };
        let shuffle = Tool {
            key: "trio-shuffle",
            icon: art::TRIO_ICONS_SHUFFLE,
            command: SHUFFLE,
            uses_left: trio.shuffles,
            is_enabled: is_playing && self.has_shuffle == Some(true),
            is_urgent: false,
        };
        let lifted = lift.draw(self.layout.panel.lift_button, ui);
        shuffle.draw(self.layout.panel.shuffle_button, ui).or(lifted)
    }

    /// For a screen whose scoreboard has no room for the score.
    pub(super) fn draw_score(&self, trio: &Trio, ui: &mut Ui) {
        let Some(place) = self.layout.panel.score else { return };
        draw_plank(place, &mut ui.canvas);
        let caption = ui.translate("score");
        birch(ui.theme()).figure(place.inset_by(3.0, 0.0), &caption, &number(self.shown_score(trio)), 20.0, ui);
    }

    /// A bud opens for each triple of a combo, and the last brings the full bloom.
    pub(super) fn draw_garland(&self, ui: &mut Ui) {
        let Some(place) = self.layout.panel.garland else { return };
        let count = self.combo.triples.saturating_sub(self.triples_to_burst() as u32);
        let open = if count == 0 { 0 } else { (count - 1) % FULL_BLOOM + 1 };
        let palette = palette(ui.theme());
        draw_plank(place, &mut ui.canvas);
        let mut room = place.inset_by(9.0, 0.0);
        let caption = ui.translate("trio-combo");
        if ui.canvas.tree.is_described {
            let value = number(count.into());
            ui.canvas.add_node(NewNode::new(NodeId::new("combo"), Role::Figure, place).name(&caption).value(&value));
        }
        ui.canvas.text(&caption, room.cut_left(0.26 * room.width()), TextStyle::new(14.0, palette.soft_text));

        let buds = FULL_BLOOM as usize;
        let center_of = |index: usize| room.cell(index, [buds, 1], 0.0).center();
        ui.canvas.line(center_of(0), center_of(buds - 1), 3.0, palette.vine.faded(0.55));
        let side = (room.width() / buds as f32).min(place.height() - 6.0);
        let newest = self.triple_effects.last().map_or(1.0, |effect| effect.age(self.effects.now()) / 0.35);
        for index in 0..buds {
            let is_last = index + 1 == buds;
            let place = Rect::square(center_of(index), side);
            if index < open as usize {
                let growth = if index + 1 == open as usize { Ease::OVERSHOOT.at(newest) } else { 1.0 };
                let bloom = if is_last { art::MEADOW_COSMOS_BLOOM } else { art::MEADOW_DAISY_BLOOM };
                ui.canvas.picture(bloom, place.scaled(1.1 * growth)).turned(2.0 * growth);
            } else {
                ui.canvas.picture(art::MEADOW_BUD, place.scaled(if is_last { 1.1 } else { 0.85 }));
            }
        }
    }
}

impl Tool {
    /// Returns its command if it was pressed.
    fn draw(&self, place: Rect, ui: &mut Ui) -> Option<Command> {
        let theme = ui.theme();
        let palette = palette(theme);
        let label = ui.translate(self.key);
        let button = Button::new(self.key).labelled(&label).colored(palette.tool).shortcut(self.command);
        let (face, is_pressed) = ui.blank_button(place, button.enabled(self.is_enabled).primary(self.is_urgent));
        let ink = match self {
            Self { is_enabled: false, .. } => palette.soft_text.faded(0.55),
            Self { is_urgent: true, .. } => theme.text,
            _ => palette.text,
        };
        let icon = Rect::square(face.at(0.5, 0.38), 0.48 * face.height());
        if self.is_enabled {
            let gloss = Rect { max: face.at(1.0, 0.45), ..face }.inset_by(6.0, 4.0);
            ui.canvas.panel(
                gloss,
                10.0,
                theme.light.faded(if theme.is_dark() { 0.15 } else { 0.5 }).to(theme.light.faded(0.0)),
            );
            ui.canvas.shape(self.icon, icon.moved(0.0, 1.5), theme.light.faded(0.7));
        }
        ui.canvas.shape(self.icon, icon, ink);
        let line = Rect::around(face.at(0.5, 0.78), vec2(face.width() - 10.0, 0.0));
        ui.canvas.text(&label, line, TextStyle::new((0.23 * face.height()).clamp(13.0, 16.0), ink));
        if self.uses_left > 0 {
            let badge = Rect::square(face.at(1.0, 0.0) + vec2(-8.0, 7.0), 20.0);
            ui.canvas.disc(badge.center(), 10.5, palette.wicker_shade);
            ui.canvas.disc(badge.center(), 9.0, palette.wood);
            ui.canvas.text(&number(self.uses_left.into()), badge.inset(3.0), TextStyle::new(13.0, palette.text));
        }
        is_pressed.then_some(self.command)
    }
}

/// Says that a lift can still save the game.
pub fn draw_full_tray_notice(regions: &Regions, ui: &mut Ui) {
    const ICON: f32 = 30.0;
    const MARGIN: f32 = 12.0;
    let words = ui.translate("trio-full");
    let style = TextStyle::new(16.0, palette(ui.theme()).urgent);
    let mut room = regions.message;
    let width = (style.width_of(&words) + 1.0 + ICON + 2.0 * MARGIN).min(room.width());
    let height = (style.height_of(&words, width - ICON - 2.0 * MARGIN) + 24.0).min(room.height());
    let sign = if regions.wide { room.cut_top(height) } else { room.at_most(width, height) };
    ui.frame.is_message_area_used = true;
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new("tray-full"), Role::Notice, sign).name(&words));
    }
    draw_plank(sign, &mut ui.canvas);
    let mut inside = sign.inset_by(MARGIN, 3.0);
    ui.canvas.shape(art::ICONS_WARNING, Rect::square(inside.cut_left(ICON).at(0.4, 0.5), 24.0), style.paint);
    ui.canvas.paragraph(&words, inside, style);
}
