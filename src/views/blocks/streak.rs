//! A combo and back-to-back, on show for as long as they last.

use glam::vec2;

use super::BlocksView;
use super::material::draw_pane;
use super::palette::palette;
use crate::rules::blocks::{Blocks, Goal};
use crate::scene::atlas::{self as art, Shape};
use crate::scene::tween::Track;
use crate::scene::{Color, NewNode, NodeId, Rect, Role, TextStyle};
use crate::ui::Ui;
use crate::ui::format::{Short, number, short};

/// The combo at which its glow has climbed the whole frame.
const FULL_HEAT: f32 = 10.0;
const ICON_EMS: f32 = 0.85;
const POP_SECONDS: f32 = 0.35;

struct Badge {
    id: &'static str,
    message: &'static str,
    icon: Shape,
    value: Short,
    color: Color,
    /// The latest clear has earned it or added to it.
    has_grown: bool,
}

impl BlocksView {
    pub(super) fn draw_streaks(&self, blocks: &Blocks, ui: &mut Ui) {
        if !blocks.is_modern() {
            return;
        }
        let palette = palette(ui.theme());
        let Some([hard_place, combo_place]) = self.layout.streaks else { return };
        if blocks.streaks.last_clear_was_hard {
            let badge = Badge {
                id: "back-to-back",
                message: "blocks-streak-hard",
                icon: art::ICONS_BOLT,
                value: short(format_args!("{}", if blocks.mode.has_opponent { "+1" } else { "×1.5" })),
                color: palette.empty_well[0],
                has_grown: self.animations.feat.as_ref().is_some_and(|(lock, _)| lock.feat.rows > 0),
            };
            self.draw_badge(&badge, hard_place, ui);
        }
        // The first clear of a run is no combo yet.
        let combo = blocks.streaks.combo.saturating_sub(1);
        if combo > 0 {
            let badge = Badge {
                id: "combo",
                message: "blocks-streak-combo",
                icon: art::ICONS_FLAME,
                value: number(combo.into()),
                color: palette.combo[0],
                has_grown: true,
            };
            self.draw_badge(&badge, combo_place, ui);
            // A combo that is the goal has its lamps on the frame instead.
            if !matches!(blocks.goal, Goal::Combo(_)) {
                self.draw_heat(combo, ui);
            }
        }
    }

    fn draw_badge(&self, badge: &Badge, place: Rect, ui: &mut Ui) {
        let cell = self.layout.cell;
        let caption = ui.translate(badge.message);
        if ui.canvas.tree.is_described {
            ui.canvas
                .add_node(NewNode::new(NodeId::new(badge.id), Role::Figure, place).name(&caption).value(&badge.value));
        }
        let since = self.animations.feat.as_ref().map(|(_, since)| *since).filter(|_| badge.has_grown);
        let progress = since.map_or(1.0, |since| ui.progress(self.effects.now() - since, POP_SECONDS));
        let pop = Track::PULSE.at(progress) * ui.motion();
        let canvas = &mut ui.canvas;
        let saved = canvas.zoomed(place.center(), 1.0 + 0.12 * pop, 1.0);
        canvas.blur(place, 0.45 * cell, (0.25 + 0.4 * pop) * cell, badge.color.faded(0.55));
        draw_pane(place, 0.45 * cell, 0.1 * cell, badge.color.into(), canvas);

        let ink = if canvas.theme.is_plain() { palette(canvas.theme).text } else { badge.color };
        let caption_style = TextStyle::new(self.layout.caption_size(), ink);
        let width = place.width() - 0.55 * cell;
        let caption_height = caption_style.height_of(&caption, width);
        let unit_style = TextStyle::new(1.0, palette(canvas.theme).text);
        let by_height = (place.height() - caption_height - 0.5 * cell).min(1.3 * cell);
        let by_width = (width - 1.0) / (unit_style.width_of(&badge.value) + ICON_EMS);
        let value_style = TextStyle { size: by_height.min(by_width).max(11.0).floor(), ..unit_style };
        let mut lines = place.at_most(width, caption_height + value_style.size + 2.0);
        canvas.paragraph(&caption, lines.cut_top(caption_height + 0.1), caption_style);
        let side = ICON_EMS * value_style.size;
        let mut line = lines.at_most(side + value_style.width_of(&badge.value) + 1.0, lines.height());
        canvas.shape(badge.icon, Rect::square(line.cut_left(side).center(), side), badge.color);
        canvas.text(&badge.value, line, value_style);
        canvas.restore(saved);
    }

    /// Embers climb both sides of the frame.
    fn draw_heat(&self, combo: u32, ui: &mut Ui) {
        let cell = self.layout.cell;
        let [hot, warm, deep] = palette(ui.theme()).combo;
        let rails = self.layout.frame().inset_by(0.09 * cell, 0.4 * cell);
        let size = vec2(0.22 * cell, rails.height() * ((combo + 1) as f32 / (FULL_HEAT + 1.0)).min(1.0));
        for across in [0.0, 1.0] {
            let rail = Rect::standing(rails.at(across, 1.0), size);
            let spark = Rect::square(rail.at(0.5, 0.0), 0.7 * cell);
            ui.canvas.blur(rail, 0.11 * cell, 0.35 * cell, hot);
            ui.canvas.panel(rail, 0.11 * cell, warm.to(deep));
            ui.canvas.shape(art::ICONS_SPARKLE, spark, palette(ui.theme()).starlight);
        }
    }
}
