//! Choosing a skill: what it would do, in words and on the board. Nothing is spent until it is used.

use std::rc::Rc;

use super::animal::{self, AnimalLook, art_of};
use super::layout::{Layout, PanelLayout};
use super::material::{draw_planks, material};
use crate::rules::herd::{Animal, Board, Herd, Kind, SKILLED};
use crate::scene::tween::Ease;
use crate::scene::{Color, NewNode, NodeId, Rect, Role, Sound, TextStyle, atlas as art};
use crate::ui::format::short;
use crate::ui::{Argument, Button, Command, Regions, Ui};

pub struct SkillPicker {
    /// The kinds whose skill would do something.
    useful: Vec<Kind>,
    chosen: Option<Kind>,
    /// A goal asks for some animals, which lions therefore leave alone.
    has_wanted: bool,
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

impl SkillPicker {
    pub fn open(herd: &Herd) -> Self {
        let useful = SKILLED.into_iter().filter(|&kind| herd.skill_effect(kind).is_some()).collect();
        let has_wanted = Kind::ALL.into_iter().any(|kind| herd.state().wants(kind));
        Self { useful, chosen: None, has_wanted, preview: None }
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
    pub fn draw_buttons(&self, places: &PanelLayout, ui: &mut Ui) -> Option<Command> {
        let cancel = Button::new("cancel").with(art::ICONS_CLOSE).shortcut(Command::Back);
        let is_cancelled = ui.button(places.countdown, cancel);
        let (label, icon) = match self.usable_choice() {
            Some(kind) => {
                let skill = ui.translate_name("herd-skill", kind.name());
                (ui.translate_with("herd-use", &[("skill", Argument::Text(&skill))]), art::ICONS_BOLT)
            }
            None => (ui.translate("herd-pick"), art::ICONS_HAND),
        };
        let confirm = Button::new("herd-use").labelled(&label).with(icon).primary(true).shortcut(Command::Confirm);
        let is_confirmed = ui.button(places.meter, confirm.enabled(self.preview.is_some()));
        is_cancelled.then_some(Command::Back).or(is_confirmed.then_some(Command::Confirm))
    }

    /// In the message area. A column with the height for it has the picture above the words.
    pub fn draw_explanation(&self, regions: &Regions, ui: &mut Ui) {
        let material = material(ui.theme());
        let words = self.explanation(ui);
        let mut area = regions.message;
        let card = area.cut_top(area.height().min(if self.chosen.is_some() { 170.0 } else { 96.0 }));
        ui.frame.is_message_area_used = true;
        draw_planks(card, ui);
        if ui.canvas.tree.is_described {
            ui.canvas.add_node(NewNode::new(NodeId::new("herd-explanation"), Role::Notice, card).name(&words));
        }
        let mut room = card.inset_by(11.0, if regions.wide { 8.0 } else { 4.0 });
        if let Some(kind) = self.chosen {
            let portrait = art_of(kind).short;
            if !regions.wide {
                ui.canvas.picture(portrait, room.cut_left(room.height()).fit(1.0).inset(2.0));
            } else if room.height() > 140.0 {
                ui.canvas.picture(portrait, room.cut_top(60.0).fit(1.0).inset(2.0));
            }
        }
        ui.canvas.paragraph(&words, room, TextStyle::new(16.0, material.text));
    }

    fn explanation(&self, ui: &mut Ui) -> Rc<str> {
        let Some(kind) = self.chosen else {
            return ui.translate(if self.useful.is_empty() { "herd-pick-none" } else { "herd-pick-how" });
        };
        match &self.preview {
            Some(_) if kind == Kind::Lion && self.has_wanted => ui.translate("herd-does-lion-sparing"),
            Some(preview) => ui.translate_count(&short(format_args!("herd-does-{}", kind.name())), preview.freeze),
            None if SKILLED.contains(&kind) => ui.translate("herd-no-effect"),
            None => ui.translate("herd-no-skill"),
        }
    }
}
