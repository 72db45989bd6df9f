//! Choosing a skill: what it would do, in words and on the board. Nothing is spent until it is used.

use glam::{Vec2, vec2};

use super::animals::{self, Pose};
use super::pen::{Pen, Span};
use crate::rules::herd::{Animal, Board, Herd, Kind, SKILLED};
use crate::scene::atlas as art;
use crate::scene::tween::Ease;
use crate::scene::{Color, Rect, Sound};
use crate::ui::theme::{self, GOLD, SAND};
use crate::ui::{Argument, BUTTON, Button, Command, Regions, Ui};

pub struct Picker {
    opened: f64,
    /// The kinds whose skill would do something.
    useful: Vec<Kind>,
    choice: Option<Choice>,
}

struct Choice {
    kind: Kind,
    since: f64,
    /// The board as the skill leaves it, the moves of freeze, and the rows that then fill.
    effect: Option<(Board, u64, u16)>,
}

pub enum Verdict {
    Cancel,
    Use(Kind),
}

impl Picker {
    pub fn open(herd: &Herd, now: f64) -> Self {
        let useful = SKILLED.into_iter().filter(|&kind| herd.skill_effect(kind).is_some()).collect();
        Self { opened: now, useful, choice: None }
    }

    /// Picking the chosen kind again uses it.
    pub fn pick(&mut self, kind: Kind, herd: &Herd, ui: &mut Ui) -> Option<Verdict> {
        if let Some(Choice { effect: Some(_), .. }) = self.choice.as_ref().filter(|choice| choice.kind == kind) {
            return Some(Verdict::Use(kind));
        }
        let effect = herd.skill_effect(kind).map(|(board, freeze)| {
            let mut fallen = board.clone();
            fallen.fall();
            (board, freeze, fallen.full_rows())
        });
        ui.canvas.play(if effect.is_some() { Sound::Pick } else { Sound::Refuse }, 0);
        self.choice = Some(Choice { kind, since: ui.time, effect });
        None
    }

    /// Steps through the useful kinds.
    pub fn step(&mut self, forward: bool, herd: &Herd, ui: &mut Ui) {
        let count = self.useful.len();
        let at = self.choice.as_ref().and_then(|choice| self.useful.iter().position(|kind| *kind == choice.kind));
        let next = at.map_or(0, |at| (at + if forward { 1 } else { count - 1 }) % count);
        if let Some(&kind) = self.useful.get(next).filter(|_| at != Some(next)) {
            self.pick(kind, herd, ui);
        }
    }

    pub fn chosen(&self) -> Option<Kind> {
        self.choice.as_ref().map(|choice| choice.kind)
    }

    /// Dims an animal that is not on offer, or that the preview replaces.
    pub fn tint(&self, animal: &Animal) -> Color {
        let lit = match &self.choice {
            Some(Choice { kind, effect: Some((board, ..)), .. }) => {
                animal.kind == *kind && board.get(animal.id) == Some(animal)
            }
            _ => self.useful.contains(&animal.kind),
        };
        if lit { Color::WHITE } else { Color::hex(0x8a7c90) }
    }

    pub fn full_rows(&self) -> u16 {
        self.choice.as_ref().and_then(|choice| choice.effect.as_ref()).map_or(0, |(.., rows)| *rows)
    }

    pub fn draw_preview(&self, before: &Board, pen: &Pen, ui: &mut Ui) {
        let glow = GOLD.faded(0.55 + 0.45 * ui.pulse(1.1));
        let ring =
            |animal: &Animal, ui: &mut Ui| ui.canvas.outline(pen.rect(animal), 0.24 * pen.cell, 0.07 * pen.cell, glow);
        let Some(Choice { kind, since, effect: Some((after, ..)) }) = &self.choice else {
            return before
                .animals
                .iter()
                .filter(|animal| self.useful.contains(&animal.kind))
                .for_each(|animal| ring(animal, ui));
        };
        let growth = Ease::OUT.at(ui.progress(ui.time - since, 0.25));
        for animal in
            after.animals.iter().filter(|animal| animal.kind == *kind || before.get(animal.id) != Some(animal))
        {
            let rect = pen.rect(before.get(animal.id).unwrap_or(animal)).lerp(pen.rect(animal), growth);
            animals::draw(
                &mut ui.canvas,
                animal.kind,
                rect,
                Pose { tint: Color::WHITE.faded(0.9 * growth), ..Pose::default() },
            );
            ring(animal, ui);
        }
        for prey in before.animals.iter().filter(|animal| after.get(animal.id).is_none()) {
            let center = pen.rect(Span::from(prey)).center();
            ui.canvas.shape(art::ICONS_CLAW, Rect::square(center, 0.8 * pen.cell * growth), theme::RUST);
        }
    }

    pub fn draw_panel(&self, regions: &Regions, pen: &Pen, ui: &mut Ui) -> Option<Verdict> {
        let entrance = Ease::OUT.at(ui.progress(ui.time - self.opened, 0.2));
        let saved = ui.canvas.shifted(vec2(0.0, -10.0 * (1.0 - entrance)), entrance);
        let mut panel = regions.panel;
        let (card, [cancel, confirm]) = if regions.wide {
            let card = panel.cut_top(panel.height().min(350.0) - 2.0 * BUTTON - 20.0);
            let [confirm, cancel] = panel.moved(0.0, 12.0).cut_top(2.0 * BUTTON + 8.0).rows(8.0);
            (card, [cancel, confirm])
        } else {
            let room = Rect { max: vec2(regions.header.max.x, pen.strip().max.y - 8.0), ..regions.header };
            (room.at_most(room.width(), 116.0), panel.at_most(panel.width(), 52.0).columns(10.0))
        };
        self.describe(card, regions.wide, ui);
        let usable = self.choice.as_ref().filter(|choice| choice.effect.is_some());
        let cancelled = ui.button(cancel, Button::new("cancel").with(art::ICONS_CLOSE).shortcut(Command::Back));
        let use_it = Button::new("herd-use").with(art::ICONS_BOLT).primary(true).shortcut(Command::Confirm);
        let used = ui.button(confirm, use_it.enabled(usable.is_some()));
        ui.canvas.restore(saved);
        usable.filter(|_| used).map(|choice| Verdict::Use(choice.kind)).or(cancelled.then_some(Verdict::Cancel))
    }

    fn describe(&self, card: Rect, upright: bool, ui: &mut Ui) {
        ui.card(card);
        let mut text = card.inset_by(10.0, 8.0);
        let frame = if upright { text.cut_top(80.0) } else { text.cut_left(76.0).moved(-3.0, 0.0) }.at_most(68.0, 68.0);
        ui.canvas.panel(frame, 18.0, SAND);
        let (title, words) = match &self.choice {
            None => {
                ui.canvas.shape(art::ICONS_HAND, frame.inset(12.0), theme::ACCENT);
                (
                    ui.translate("herd-pick"),
                    ui.translate(if self.useful.is_empty() { "herd-pick-none" } else { "herd-pick-how" }),
                )
            }
            Some(Choice { kind, effect, .. }) => {
                ui.canvas.picture(animals::portrait(*kind), Rect::around(frame.center(), Vec2::splat(58.0)));
                let key = crate::ui::format::short(format_args!("herd-does-{}", kind.name()));
                let words = match effect {
                    Some((_, freeze, _)) => ui.translate_with(&key, &[("count", Argument::Count(*freeze))]),
                    None => ui.translate(if SKILLED.contains(kind) { "herd-no-effect" } else { "herd-no-skill" }),
                };
                (ui.translate_name("herd-skill", kind.name()), words)
            }
        };
        let [heading, body] =
            [theme::ink(20.0), theme::soft(15.0)].map(|style| if upright { style } else { style.left() });
        let mut text = text.at_most(text.width(), 26.0 + body.height_of(&words, text.width()) + 1.0);
        ui.canvas.text(&title, text.cut_top(26.0), heading);
        ui.canvas.paragraph(&words, text, body);
    }
}
