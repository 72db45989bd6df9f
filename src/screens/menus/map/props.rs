//! What stands on a chapter's land: its landmark, a prop in each bend of the road, and more wherever there is room.

use glam::{FloatExt, Vec2, vec2};

use super::land::Land;
use super::road;
use crate::scene::{Color, Rect};
use crate::views::common::landscape::evening;
use crate::views::common::scatter;
use crate::views::map_art::{Prop, Tint};

/// Each cell of a grid this fine holds one prop at most.
const CELL: Vec2 = vec2(50.0, 46.0);
const TALLEST: f32 = 130.0;
/// Which of the scene's props stands in each of a course's groves.
const IN_GROVES: [usize; 6] = [1, 0, 2, 0, 3, 1];

impl Land<'_> {
    pub fn draw_props(&mut self) {
        let landmark = self.plot.landmark();
        if self.sees(landmark.min.y, landmark.max.y + 20.0) {
            self.draw_shadow(landmark);
            self.canvas.picture(self.scene.landmark, landmark);
        }
        let mut taken = [landmark; IN_GROVES.len() + 2];
        for (index, foot) in self.plot.groves().into_iter().enumerate() {
            let prop = self.scene.props[IN_GROVES[index]];
            // A small one grows to fill its bend, and the last two bends are tight.
            let room = if index < 4 { prop.1.max(56.0) } else { 50.0 };
            taken[index] = place_of(prop, foot, (room / prop.1 / prop.0.aspect().max(1.0).sqrt()).min(1.35));
            self.draw_prop(prop, taken[index], foot.x > self.plot.foot.x);
        }
        taken[IN_GROVES.len()] = self.plot.banner().inset(-6.0);
        self.strew(&taken);
    }

    /// From the furthest to the nearest, clear of the road and of what is `taken`.
    fn strew(&mut self, taken: &[Rect]) {
        let road = road::points(&self.plot);
        let fits = |place: Rect| {
            let verge = place.inset(-16.0);
            !(taken.iter().any(|other| other.overlaps(place))
                || road.iter().step_by(road::SEGMENTS).any(|stop| verge.inset(-20.0).contains(*stop))
                || road.iter().step_by(2).any(|point| verge.contains(*point)))
        };
        let first_row = self.plot.horizon() + 30.0;
        let rows = ((self.plot.foot.y - 30.0 - first_row) / CELL.y) as i32;
        let columns = (self.reach() / CELL.x) as i32 + 1;
        for row in 0..rows {
            let y = first_row + row as f32 * CELL.y;
            if !self.sees(y - TALLEST, y + CELL.y) {
                continue;
            }
            for column in -columns..=columns {
                let [across, size, choice] = scatter(self.plot.chapter as u32 * 1009 + (row * 71 + column + 35) as u32);
                let foot = vec2(self.plot.foot.x + (column as f32 + 0.6 * across) * CELL.x, y + 0.6 * size * CELL.y);
                let scale = 0.8.lerp(1.08, row as f32 / rows as f32) * 0.85.lerp(1.1, size);
                // The two largest keep their distance from each other, and the cells beside them are left bare.
                let wanted = match (row % 2, (column + row).rem_euclid(3)) {
                    (0, 0) => usize::from(choice > 0.6),
                    (0, _) => usize::MAX,
                    _ => 2 + (choice * 7.0) as usize,
                };
                let prop = self.scene.props.get(wanted).filter(|prop| fits(place_of(prop, foot, scale)));
                let tuft = Rect::standing(foot, Vec2::splat(17.0 * scale));
                if let Some(prop) = prop {
                    self.draw_prop(prop, place_of(prop, foot, scale), size > 0.5);
                } else if fits(tuft) {
                    self.draw_cover(tuft, choice);
                }
            }
        }
    }

    fn draw_cover(&mut self, place: Rect, choice: f32) {
        let color = if choice < 0.3 { self.scene.light.faded(0.55) } else { self.dark(0.25).faded(0.4) };
        self.canvas.shape(self.map_art.cover, place, color);
    }

    fn draw_prop(&mut self, &Prop(picture, _, tint): &Prop, place: Rect, faces_left: bool) {
        if !self.sees(place.min.y - 20.0, place.max.y + 20.0) {
            return;
        }
        let color = match tint {
            Tint::None => evening::tint(self.canvas.theme),
            Tint::Light => self.scene.light,
            Tint::Ground => self.scene.ground.top.mix(self.scene.light, 0.4).mix(Color::WHITE, 0.2),
        };
        // What lies flat has neither glow nor shadow.
        if picture.aspect() < 2.0 {
            self.draw_shadow(place);
            if tint == Tint::Light {
                self.canvas.blur(place.scaled(0.8), place.height(), 0.3 * place.height(), color.faded(0.3));
            }
        }
        // Only those that are longer than high are turned round, since all are lit from the left.
        self.canvas.tinted(picture, place, color).flipped(faces_left && picture.aspect() >= 1.5);
    }

    fn draw_shadow(&mut self, place: Rect) {
        let shadow = Rect::around(place.at(0.52, 0.96), vec2(0.72, 0.13) * place.width());
        self.canvas.blur(shadow, shadow.height(), shadow.height() / 3.0, self.dark(0.5).faded(0.35));
    }
}

fn place_of(&Prop(picture, height, _): &Prop, foot: Vec2, scale: f32) -> Rect {
    Rect::standing(foot, vec2(picture.aspect(), 1.0) * height * scale)
}
