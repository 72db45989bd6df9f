//! Draws the geode whose crystals grow through a stage, and the plaque that it stands on.

use glam::{Vec2, vec2};

use super::mood::{SPARK_FLIGHT, SPARK_RING};
use super::palette::palette;
use super::{GemsView, gem, material, scenery};
use crate::rules::gems::{COLORS, Gem};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Color, NewNode, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::ui::format::{number, short};
use crate::ui::{Regions, Ui};

/// All the height that the panel can use under a board.
pub const TALLEST: f32 = 200.0;
const PLAQUE_HEIGHT: f32 = 46.0;
/// With less height than this, only the plaque is drawn.
const SHORTEST_GEODE: f32 = 40.0;

/// For each colour of gem: its crystal's place from -1 to 1 across the geode, and its full height as a part of the
/// geode's.
const CRYSTALS: [(f32, f32); COLORS] =
    [(-1.0, 0.6), (-0.68, 0.78), (-0.34, 0.94), (0.34, 0.94), (0.68, 0.78), (1.0, 0.6), (0.0, 1.1)];
const BACK_TO_FRONT: [u8; COLORS] = [0, 5, 1, 4, 2, 3, 6];

impl GemsView {
    pub(super) fn draw_geode(&self, regions: &Regions, ui: &mut Ui) {
        let mut room = regions.panel;
        if room.height() < PLAQUE_HEIGHT {
            return;
        }
        let now = self.effects.now();
        if self.mood.growth.is_moving(now) {
            ui.canvas.animate();
        }
        let growth = self.mood.growth.at(now);
        let spare = (room.height() - PLAQUE_HEIGHT - 4.0).max(0.0);
        let has_geode = spare >= SHORTEST_GEODE;
        let row = if has_geode || regions.wide { room.cut_bottom(PLAQUE_HEIGHT + 4.0) } else { room };
        let plaque = row.at_most(264.0, PLAQUE_HEIGHT);
        let height = if has_geode { (0.92 * spare).min(0.62 * room.width()) } else { 0.0 };
        let size = vec2((2.1 * height).min(0.96 * room.width()), height);
        let geode = Rect::standing(plaque.at(0.5, 0.1), size);
        if has_geode {
            self.draw_crystals(geode, growth, ui);
        }
        self.draw_plaque(plaque, growth, ui);
        self.draw_sparks(geode, ui);
    }

    fn draw_crystals(&self, geode: Rect, growth: f32, ui: &mut Ui) {
        let now = self.effects.now();
        let palette = palette(ui.theme());
        let cave = palette.cave_of(self.mood.stage_on_show(now));
        let height = geode.height();
        let cheered = span((now - self.mood.cheered_at) as f32, 0.0, self.mood.cheer_seconds());
        let cheer = self.mood.cheer.strength() * Track::PULSE.at(cheered) * ui.motion();
        ui.canvas.blur(geode.inset(0.1 * height), height, 0.3 * height, cave.glow.faded(0.5 + 0.5 * cheer));
        ui.canvas.tinted(art::GEMS_GEODE, geode, cave.light.mix(cave.glow, 0.2)).whitened(0.3 * cheer);
        let heart = Rect::standing(geode.at(0.5, 0.95), 0.45 * geode.size());
        ui.canvas.blur(heart, height, 0.22 * height, cave.glow.faded(0.45 + 0.55 * growth));
        for color in BACK_TO_FRONT {
            let (across, tallest) = CRYSTALS[usize::from(color)];
            let sparks = self.mood.sparks.iter().filter(|spark| spark.color == color);
            let rings = sparks.map(|spark| Track::PULSE.at(((now - spark.born) as f32 - SPARK_FLIGHT) / SPARK_RING));
            let ring = rings.fold(cheer, f32::max);
            let length = height * tallest * (0.55 + 0.45 * growth) * (1.0 + 0.12 * ring);
            let foot = geode.at(0.5 + 0.2 * across * (0.7 + 0.3 * growth), 1.06);
            let tint = palette.crystals[usize::from(color)].mix(Color::WHITE.into(), 0.5 * ring);
            scenery::draw_crystal(foot, length, 0.62 * across, tint, &mut ui.canvas);
        }
        for (across, size) in [(0.07, 0.26), (0.93, 0.3), (0.19, 0.17), (0.8, 0.15)] {
            let rock = Rect::standing(geode.at(across, 1.05), vec2(1.33, 1.0) * size * height.min(0.5 * geode.width()));
            ui.canvas.tinted(art::GEMS_ROCK, rock, cave.glow.mix(cave.air.top, 0.35));
        }
    }

    /// A level's scoreboard has no room for the score, so there it takes the place of the way to the next cave.
    fn draw_plaque(&self, plaque: Rect, growth: f32, ui: &mut Ui) {
        let material = material::crystal(ui.theme());
        let palette = palette(ui.theme());
        let state = self.animations.current();
        let stage = self.mood.stage;
        let name = ui.translate(stage.cave().name);
        if ui.canvas.tree.is_described {
            let value = number(stage.0 + 1);
            ui.canvas.add_node(NewNode::new(NodeId::new("gems-cave"), Role::Figure, plaque).name(&name).value(&value));
        }
        (material.draw)(plaque, ui);
        let mut room = plaque.inset_by(12.0, 6.0);
        if state.goals.are_set() {
            let score = short(format_args!("{} {}", ui.translate("score"), number(state.score)));
            ui.canvas.text(&score, room, TextStyle::new(22.0, material.text));
            return;
        }
        let next = Gem::plain(stage.next().cave().gem);
        gem::draw_at_rest(&mut ui.canvas, next, Rect::square(room.cut_right(24.0).center(), 26.0));
        room.cut_right(5.0);
        ui.canvas.text(&name, room.cut_top(20.0).moved(0.0, 1.0), TextStyle::new(15.0, material.text));
        let mut bar = room.at_most(room.width(), 9.0);
        ui.canvas.panel(bar, 4.5, palette.slab.edge);
        let filled = bar.cut_left(9.0 + growth * (bar.width() - 9.0)).inset(1.0);
        ui.canvas.panel(filled, 3.5, palette.crystals[usize::from(stage.next().cave().gem)]);
    }

    fn draw_sparks(&self, geode: Rect, ui: &mut Ui) {
        let now = self.effects.now();
        for spark in &self.mood.sparks {
            ui.canvas.animate();
            let progress = (now - spark.born) as f32 / SPARK_FLIGHT;
            if progress >= 1.0 {
                continue;
            }
            let (across, _) = CRYSTALS[usize::from(spark.color)];
            let from = self.layout.point(spark.from);
            let to = geode.at(0.5 + 0.28 * across, 0.75);
            let bend = from + Vec2::new(across, -1.0) * 1.4 * self.layout.cell;
            let [tail, head] = [progress - 0.07, progress].map(|time| {
                let way = Ease::IN_OUT.at(time);
                from.lerp(bend, way).lerp(bend.lerp(to, way), way)
            });
            let color = palette(ui.theme()).gems[usize::from(spark.color)];
            let size = 0.5 * self.layout.cell * span(progress, 0.0, 0.2);
            ui.canvas.line(tail, head, 0.2 * size, color);
            ui.canvas.shape(art::ICONS_SPARKLE, Rect::square(head, size), Color::WHITE.to(color));
        }
    }
}
