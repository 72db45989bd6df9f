//! Draws the animals, the next row, and the marks that show a move.

use glam::{Vec2, vec2};

use super::animal::{self, AnimalLook};
use super::animation::AnimationKind;
use super::cursor::animal_near;
use super::held_animal::HeldAnimal;
use super::layout::{Layout, NEXT_ROW_Y, PanelLayout, RowSpan};
use super::palette::palette;
use super::skill_scene::SkillScene;
use super::{HerdView, goal_effects, lanterns, material, panel, pen, river, scenery, warning};
use crate::rules::herd::{Animal, Change, HEIGHT, Herd, Id, Kind, Move};
use crate::rules::{Rules, Step};
use crate::scene::tween::{Ease, span};
use crate::scene::{Color, NodeId, Rect, Theme};
use crate::ui::{Command, Cursor, Device, Proportions, Regions, Ui};
use crate::views::Draw;
use crate::views::common::markers;
use crate::views::common::material::Material;

const PANEL_HEIGHT: f32 = 60.0;
const BLINK_EVERY: f64 = 0.8;
const BLINK_SECONDS: f64 = 0.14;

impl Draw for HerdView {
    fn proportions(herd: &Herd, _: bool, _: &Ui) -> Proportions {
        Layout::proportions(herd.puzzle_height(), if panel::has_panel(herd) { PANEL_HEIGHT } else { 0.0 })
    }

    fn material(theme: &'static Theme) -> Material {
        material::material(theme)
    }

    fn prepare(&mut self, herd: &Herd, regions: &Regions, ui: &mut Ui) {
        self.layout = Layout::new(herd.puzzle_height(), regions, &ui.canvas);
        self.layout.river = herd.state().river;
        self.layout.has_lanterns = lanterns::Lanterns::of(herd.state()).is_some();
        let state = self.animations.queue.current();
        self.weather.follow(state, ui.clock.now);
        if self.skill_picker.is_none() {
            self.meter.follow(state, ui.clock.now);
        }
        self.shown_at_rest = !self.animations.queue.is_busy();
        if self.shown_at_rest {
            self.cheer.light_torches(self.streak.length_at(herd.turns()));
            self.pick_up_waiting_animal(ui);
        }
    }

    fn draw_scenery(&self, _: &Herd, regions: &Regions, ui: &mut Ui) {
        scenery::draw(&self.layout, regions, &self.weather.colors(ui), &mut ui.canvas);
    }

    fn draw_frame(&self, _: &Herd, _: &Regions, ui: &mut Ui) {
        pen::draw(&self.layout, &self.weather.colors(ui), &mut ui.canvas);
    }

    fn draw_board(&self, herd: &Herd, regions: &Regions, ui: &mut Ui) {
        if self.animations.is_moving() || self.input.held.as_ref().is_some_and(HeldAnimal::is_moving) {
            ui.canvas.animate();
        }
        let skill_scene = SkillScene::playing(&self.animations);
        let open = self.layout.above(self.animations.queue.shown.board.height());
        if self.layout.river > 0 {
            river::draw_crocodiles(&self.animations, &self.layout, &self.weather.colors(ui), ui);
        }
        if self.layout.has_lanterns {
            lanterns::draw(&self.animations, &self.layout, ui);
        } else {
            self.cheer.draw_torches(&self.layout, ui);
        }
        self.draw_gloom(ui);
        self.cheer.draw_behind_herd(&self.layout, ui);
        if let Some(skill_scene) = &skill_scene {
            skill_scene.draw_behind_herd(&self.layout, open, regions.bounds, ui);
        }
        // Runners overhang the ends of their track, and a board by itself has no room for that.
        let track_margin = if regions.has_panel() { 0.0 } else { self.layout.cell };
        self.runners.draw(self.layout.sky().inset_by(track_margin, 0.0), self.effects.now(), ui);
        self.draw_next_row(ui);
        if let Some(held) = &self.input.held {
            held.draw_columns(&self.layout, ui);
        }
        self.draw_animals(skill_scene.as_ref(), ui);
        self.cheer.draw_over_herd(&self.layout, ui);
        self.draw_keyboard_cursor(ui);
        let board = &self.animations.queue.shown.board;
        if let Some(picker) = &self.skill_picker {
            picker.draw_preview(board, &self.layout, ui);
            self.light_rows(picker.full_rows(), ui);
        }
        let is_warning = self.skill_picker.is_none() && self.shown_at_rest && warning::is_due(herd);
        if is_warning {
            warning::draw(&self.layout, herd.is_zen(), regions, ui);
        }
        if let Some(held) = &self.input.held {
            held.draw_ghosts(board, &self.layout, ui);
            self.light_rows(held.outcome.full_rows(), ui);
            held.draw(&self.animations.queue.shown, &self.layout, ui);
        }
        // A callout gives way to words that the player must act on.
        let regions = if is_warning || self.skill_picker.is_some() { &regions.without_message() } else { regions };
        self.effects.draw_from(self.layout.origin(), self.layout.board, self.layout.cell, regions, ui);
        goal_effects::draw(&self.animations, &self.layout, ui);
        if let Some(skill_scene) = &skill_scene {
            skill_scene.draw_over_herd(&self.layout, open, regions.bounds, ui);
        }
        if regions.has_panel() {
            scenery::draw_snow(&self.weather.colors(ui), ui);
        }
    }

    fn draw_panel(&self, herd: &Herd, regions: &Regions, ui: &mut Ui) -> Option<Command> {
        let places = PanelLayout::new(herd, regions);
        let Some(picker) = &self.skill_picker else { return self.draw_countdown_and_meter(&places, ui) };
        if regions.has_message() {
            picker.draw_explanation(regions, ui);
        }
        picker.draw_buttons(&places, ui)
    }

    /// Particles and snow pass behind the panel, so they are drawn with the board.
    fn draw_overlay(&self, _: &Herd, _: &Regions, _: &mut Ui) {}

    fn mark_turn(
        &self,
        herd: &Herd,
        turn: &[Step<Move>],
        color: Color,
        regions: &Regions,
        ui: &mut Ui,
    ) -> Option<[Vec2; 2]> {
        match *Step::first_move(turn)? {
            Move::Slide { x, y, to } => Some(self.mark_slide(herd.state().board.at(x, y)?, to, color, ui)),
            Move::Skill(kind) => self.mark_skill(herd, kind, color, regions, ui).map(|tap| [tap, tap]),
        }
    }

    fn bounds_of_turn(&self, herd: &Herd, turn: &[Step<Move>]) -> Option<Rect> {
        let Move::Slide { x, y, to } = *Step::first_move(turn)? else { return None };
        let animal = herd.state().board.at(x, y)?;
        Some(self.layout.rect_of(animal).joined(self.layout.rect_of(RowSpan { x: to as f32, ..animal.into() })))
    }

    fn board_bounds(&self) -> Rect {
        self.layout.board
    }

    fn describe(&self, herd: &Herd, board: NodeId, ui: &mut Ui) {
        self.describe_cells(herd, board, ui);
        self.describe_next_row(herd, board, ui);
        self.describe_goals(herd.state(), ui);
        lanterns::describe(herd.state(), &self.layout, ui);
    }
}

impl HerdView {
    /// Before a superb clear, and behind the animals that a skill is chosen from.
    fn draw_gloom(&self, ui: &mut Ui) {
        let opacity = if self.skill_picker.is_some() { 0.3 } else { 0.7 * self.animations.hush() * ui.motion() };
        if opacity > 0.0 {
            ui.canvas.fill(self.layout.board, palette(ui.theme()).gloom.faded(opacity));
        }
    }

    fn draw_next_row(&self, ui: &mut Ui) {
        let zoom = match self.animations.queue.playing() {
            Some((animation, progress)) if animation.kind == AnimationKind::Change(Change::Rose) => {
                Ease::OUT.at(span(progress, 0.4, 1.0))
            }
            _ => 1.0,
        };
        let asleep = AnimalLook { zoom, eyes_shut: true, ..AnimalLook::tinted(palette(ui.theme()).asleep) };
        let state = self.animations.queue.current();
        for coming in &state.next_row.animals {
            let rect = self.layout.rect_of(RowSpan { y: NEXT_ROW_Y, ..coming.into() });
            animal::draw(
                &mut ui.canvas,
                coming.kind,
                rect,
                AnimalLook { is_wanted: state.wants(coming.kind), ..asleep },
            );
        }
    }

    /// All but the one that is held.
    fn draw_animals(&self, skill_scene: Option<&SkillScene>, ui: &mut Ui) {
        let saved = ui.canvas.shifted(vec2(self.cheer.shake(ui) * self.layout.cell, 0.0), 1.0);
        let hovered = self.hovered_animal(ui);
        let blinking = self.blinking_animal(ui);
        for mut posed in self.animations.poses(ui.motion(), ui.theme()) {
            let id = posed.animal.id;
            if self.input.held_id() == Some(id) {
                continue;
            }
            posed.place.x += self.offset_after_input(id, ui);
            posed.place.y += self.cheer.hop(posed.place, ui);
            if let Some(skill_scene) = skill_scene.filter(|skill_scene| skill_scene.leaves_out(posed.animal.kind)) {
                posed.look.tint = Color::WHITE.mix(palette(ui.theme()).dimmed, skill_scene.presence());
            }
            if hovered == Some(posed.animal) {
                posed.look.whiteness = 0.14;
                ui.frame.cursor = if self.skill_picker.is_some() { Cursor::Pointing } else { Cursor::Grab };
            }
            if let Some(picker) = &self.skill_picker {
                posed.look.tint = if picker.dims(posed.animal) { palette(ui.theme()).dimmed } else { Color::WHITE };
            }
            posed.look.eyes_shut |= blinking == Some(id);
            let rect = self.layout.rect_of(posed.place);
            animal::draw_shadow(&mut ui.canvas, rect, posed.look.zoom);
            animal::draw(&mut ui.canvas, posed.animal.kind, rect, posed.look);
        }
        ui.canvas.restore(saved);
    }

    /// Cells to the right, for an animal that was put back or could not move.
    fn offset_after_input(&self, id: Id, ui: &mut Ui) -> f32 {
        let mut offset = 0.0;
        if let Some((_, glide)) = self.input.returning.filter(|(returning, _)| *returning == id) {
            offset += ui.glide(&glide);
        }
        if let Some((_, since)) = self.input.refused.filter(|(refused, _)| *refused == id) {
            offset += 0.08 * ui.shake(ui.clock.now - since);
        }
        offset
    }

    fn awaits_choice(&self, ui: &Ui) -> bool {
        !self.animations.queue.is_busy() && self.input.held.is_none() && ui.is_interactive()
    }

    fn hovered_animal(&self, ui: &Ui) -> Option<&Animal> {
        if !self.awaits_choice(ui) || ui.device() != Device::Mouse {
            return None;
        }
        animal_near(self.input.hover?, &self.animations.queue.shown.board)
    }

    /// It asks for a frame only when eyes next shut or open.
    fn blinking_animal(&self, ui: &mut Ui) -> Option<Id> {
        let animals = &self.animations.queue.shown.board.animals;
        if ui.idle_motion() <= 0.0 || animals.is_empty() {
            return None;
        }
        let age = ui.clock.now % BLINK_EVERY;
        if age >= BLINK_SECONDS {
            ui.canvas.wake_in(BLINK_EVERY - age);
            return None;
        }
        ui.canvas.wake_in(BLINK_SECONDS - age);
        let blinks_so_far = (ui.clock.now / BLINK_EVERY) as usize;
        Some(animals[blinks_so_far % 997 * 37 % animals.len()].id)
    }

    fn draw_keyboard_cursor(&self, ui: &mut Ui) {
        if !self.awaits_choice(ui) || ui.device() != Device::Keyboard || self.skill_picker.is_some() {
            return;
        }
        let Some(animal) = self.input.cursor.animal(&self.animations.queue.shown.board) else { return };
        let rect = self.layout.rect_of(animal);
        let cell = self.layout.cell;
        ui.canvas.outline(rect.inset(-0.09 * cell), 0.32 * cell, 0.15 * cell, ui.theme().shade);
        ui.canvas.outline(rect.inset(-0.06 * cell), 0.29 * cell, 0.09 * cell, ui.theme().highlight);
    }

    fn light_rows(&self, rows: u16, ui: &mut Ui) {
        let color = ui.theme().highlight;
        let cell = self.layout.cell;
        for y in (0..HEIGHT).filter(|y| rows >> y & 1 == 1) {
            let row = self.layout.rect_of(RowSpan::row(y));
            ui.canvas.panel(row, 0.22 * cell, color.faded(0.22));
            ui.canvas.outline(row.inset(-0.04 * cell), 0.26 * cell, 0.08 * cell, color);
        }
    }

    fn mark_slide(&self, animal: &Animal, to: i32, color: Color, ui: &mut Ui) -> [Vec2; 2] {
        let start = self.layout.rect_of(animal);
        let end = self.layout.rect_of(RowSpan { x: to as f32, ..animal.into() });
        markers::ring(start.inset(3.0), color, ui);
        ui.canvas.outline(end, 0.22 * self.layout.cell, 2.0, color);
        markers::arrow(start.center(), end.center(), color, ui);
        [start.center(), end.center()]
    }

    /// Returns where to tap next: on the meter, then on an animal, and then on Use, which has the meter's place.
    fn mark_skill(
        &self,
        herd: &Herd,
        kind: Option<Kind>,
        color: Color,
        regions: &Regions,
        ui: &mut Ui,
    ) -> Option<Vec2> {
        let mut first_animal = None;
        for animal in herd.state().board.animals.iter().filter(|animal| Some(animal.kind) == kind) {
            let place = self.layout.rect_of(animal);
            markers::ring(place, color, ui);
            first_animal.get_or_insert(place.center());
        }
        if !regions.has_panel() {
            return first_animal;
        }
        let meter = PanelLayout::new(herd, regions).meter;
        if self.skill_picker.as_ref().is_some_and(|picker| picker.chosen() != kind) {
            return first_animal;
        }
        markers::ring(meter.inset(-2.0), color, ui);
        Some(meter.center())
    }
}
