//! Choosing a skill: what it would do, in words and on the board. Nothing is spent until it is used.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::animal::{self, AnimalLook, art_of};
use super::layout::Layout;
use crate::rules::herd::{Animal, Board, Herd, Kind, SKILLED};
use crate::scene::tween::Ease;
use crate::scene::{Color, Rect, Sound, atlas as art};
use crate::ui::format::short;
use crate::ui::{BUTTON, Button, Command, Regions, Ui};

pub struct SkillPicker {
    opened_at: f64,
    /// The kinds whose skill would do something.
    useful: Vec<Kind>,
    chosen: Option<Kind>,
    /// `None` if no skill is chosen, or if it would do nothing.
    preview: Option<SkillPreview>,
}

struct SkillPreview {
    since: f64,
    /// As the skill leaves it, before anything falls.
    board: Board,
    /// The moves of freeze that it gives.
    freeze: u64,
    /// Bit `y` is set for each row that is full once the animals have fallen.
    full_rows: u16,
}

struct PickerLayout {
    card: Rect,
    cancel: Rect,
    confirm: Rect,
}

impl PickerLayout {
    fn new(regions: &Regions, layout: &Layout) -> Self {
        let mut panel = regions.panel;
        if regions.wide {
            let card = panel.cut_top(panel.height().min(350.0) - 2.0 * BUTTON - 20.0);
            let [confirm, cancel] = panel.moved(0.0, 12.0).cut_top(2.0 * BUTTON + 8.0).rows(8.0);
            return Self { card, cancel, confirm };
        }
        // The panel has room only for the buttons, so the card covers the header.
        let room = Rect { min: regions.header.min, max: vec2(regions.header.max.x, layout.sky().max.y - 8.0) };
        let [cancel, confirm] = panel.at_most(panel.width(), 52.0).columns(10.0);
        Self { card: room.at_most(room.width(), 116.0), cancel, confirm }
    }
}

impl SkillPicker {
    pub fn open(herd: &Herd, now: f64) -> Self {
        let useful = SKILLED.into_iter().filter(|&kind| herd.skill_effect(kind).is_some()).collect();
        Self { opened_at: now, useful, chosen: None, preview: None }
    }

    pub fn offers(&self, kind: Kind) -> bool {
        self.useful.contains(&kind)
    }

    pub fn chosen(&self) -> Option<Kind> {
        self.chosen
    }

    /// The chosen kind, if its skill would do something.
    pub fn usable_choice(&self) -> Option<Kind> {
        self.chosen.filter(|_| self.preview.is_some())
    }

    pub fn full_rows(&self) -> u16 {
        self.preview.as_ref().map_or(0, |preview| preview.full_rows)
    }

    /// Whether an animal is not on offer, or is one that the preview replaces.
    pub fn dims(&self, animal: &Animal) -> bool {
        match &self.preview {
            Some(preview) => self.chosen != Some(animal.kind) || preview.board.get(animal.id) != Some(animal),
            None => !self.offers(animal.kind),
        }
    }

    pub fn choose(&mut self, kind: Kind, herd: &Herd, ui: &mut Ui) {
        self.chosen = Some(kind);
        self.preview = herd.skill_effect(kind).map(|(board, freeze)| {
            let mut fallen = board.clone();
            fallen.fall();
            SkillPreview { since: ui.clock.now, board, freeze, full_rows: fallen.full_rows() }
        });
        ui.canvas.play(if self.preview.is_some() { Sound::Pick } else { Sound::Refuse }, 0);
    }

    pub fn choose_next(&mut self, herd: &Herd, ui: &mut Ui) {
        self.step(1, herd, ui);
    }

    pub fn choose_previous(&mut self, herd: &Herd, ui: &mut Ui) {
        self.step(-1, herd, ui);
    }

    /// Goes round the useful kinds, starting at the first.
    fn step(&mut self, by: isize, herd: &Herd, ui: &mut Ui) {
        let next = match self.useful.iter().position(|kind| Some(*kind) == self.chosen) {
            Some(index) => (index as isize + by).rem_euclid(self.useful.len() as isize) as usize,
            None => 0,
        };
        if let Some(&kind) = self.useful.get(next)
            && Some(kind) != self.chosen
        {
            self.choose(kind, herd, ui);
        }
    }

    /// Outlines the animals on offer, or shows what the chosen skill would make of `before`.
    pub fn draw_preview(&self, before: &Board, layout: &Layout, ui: &mut Ui) {
        let glow = ui.theme().highlight.faded(0.55 + 0.45 * ui.pulse(1.1));
        let draw_outline = |animal: &Animal, ui: &mut Ui| {
            ui.canvas.outline(layout.rect_of(animal), 0.24 * layout.cell, 0.07 * layout.cell, glow);
        };
        let Some(preview) = &self.preview else {
            for offered in before.animals.iter().filter(|animal| self.offers(animal.kind)) {
                draw_outline(offered, ui);
            }
            return;
        };
        let growth = Ease::OUT.at(ui.progress(ui.clock.now - preview.since, 0.25));
        for after in &preview.board.animals {
            let original = before.get(after.id);
            if self.chosen == Some(after.kind) || original != Some(after) {
                let rect = layout.rect_of(original.unwrap_or(after)).lerp(layout.rect_of(after), growth);
                animal::draw(&mut ui.canvas, after.kind, rect, AnimalLook::tinted(Color::WHITE.faded(0.9 * growth)));
                draw_outline(after, ui);
            }
        }
        for prey in before.animals.iter().filter(|animal| preview.board.get(animal.id).is_none()) {
            let place = Rect::square(layout.rect_of(prey).center(), 0.8 * layout.cell * growth);
            ui.canvas.shape(art::ICONS_CLAW, place, ui.theme().icon);
        }
    }

    /// Returns `Confirm` to use the skill, or `Back` to cancel.
    pub fn draw_panel(&self, regions: &Regions, layout: &Layout, ui: &mut Ui) -> Option<Command> {
        let places = PickerLayout::new(regions, layout);
        let entrance = Ease::OUT.at(ui.progress(ui.clock.now - self.opened_at, 0.2));
        let saved = ui.canvas.shifted(vec2(0.0, -10.0 * (1.0 - entrance)), entrance);
        self.draw_card(places.card, regions.wide, ui);
        let mut pressed = None;
        if ui.button(places.cancel, Button::new("cancel").with(art::ICONS_CLOSE).shortcut(Command::Back)) {
            pressed = Some(Command::Back);
        }
        let confirm = Button::new("herd-use").with(art::ICONS_BOLT).primary(true).shortcut(Command::Confirm);
        if ui.button(places.confirm, confirm.enabled(self.preview.is_some())) {
            pressed = Some(Command::Confirm);
        }
        ui.canvas.restore(saved);
        pressed
    }

    /// An upright card has its picture above its words. Otherwise the picture is on the left.
    fn draw_card(&self, card: Rect, is_upright: bool, ui: &mut Ui) {
        let theme = ui.theme();
        ui.card(card);
        let mut room = card.inset_by(10.0, 8.0);
        let picture_room = if is_upright { room.cut_top(80.0) } else { room.cut_left(76.0).moved(-3.0, 0.0) };
        self.draw_portrait(picture_room.at_most(68.0, 68.0), ui);

        let title = match self.chosen {
            Some(kind) => ui.translate_name("herd-skill", kind.name()),
            None => ui.translate("herd-pick"),
        };
        let explanation = self.explanation(ui);
        let mut title_style = theme.text_style(20.0);
        let mut body_style = theme.soft_style(15.0);
        if !is_upright {
            title_style = title_style.left();
            body_style = body_style.left();
        }
        let mut text = room.at_most(room.width(), 26.0 + body_style.height_of(&explanation, room.width()) + 1.0);
        ui.canvas.text(&title, text.cut_top(26.0), title_style);
        ui.canvas.paragraph(&explanation, text, body_style);
    }

    fn draw_portrait(&self, frame: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        ui.canvas.panel(frame, 18.0, theme.inset);
        match self.chosen {
            Some(kind) => ui.canvas.picture(art_of(kind).short, Rect::around(frame.center(), Vec2::splat(58.0))),
            None => ui.canvas.shape(art::ICONS_HAND, frame.inset(12.0), theme.accent),
        };
    }

    fn explanation(&self, ui: &mut Ui) -> Rc<str> {
        let Some(kind) = self.chosen else {
            return ui.translate(if self.useful.is_empty() { "herd-pick-none" } else { "herd-pick-how" });
        };
        match &self.preview {
            Some(preview) => ui.translate_count(&short(format_args!("herd-does-{}", kind.name())), preview.freeze),
            None if SKILLED.contains(&kind) => ui.translate("herd-no-effect"),
            None => ui.translate("herd-no-skill"),
        }
    }
}
