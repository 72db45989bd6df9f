//! Herd on the screen.

mod animals;
mod board;
mod flourish;
mod hand;
mod menu_art;
mod panel;
mod pen;
mod picker;
mod runners;
pub mod sandbox;
mod savanna;
mod timeline;

use glam::Vec2;

use super::effects::Effects;
use super::{GameHandle, MenuArt, Stat, Tips, View, markers};
use crate::rules::herd::{Event, Herd, Kind, Move, State};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::{Glide, span};
use crate::scene::{Color, Role};
use crate::ui::format::number;
use crate::ui::{Command, Input, Phase, Pointer, Proportions, Regions, Ui};
use hand::Hand;
use panel::Panel;
use pen::{Pen, Span};
use picker::{Picker, Verdict};
use runners::Runners;
use timeline::Timeline;

pub struct HerdView {
    timeline: Timeline,
    hand: Hand,
    picker: Option<Picker>,
    /// The kind under a press, while picking a skill.
    pressed_kind: Option<Kind>,
    panel: Panel,
    effects: Effects,
    runners: Runners,
    frost: Glide,
    /// As last drawn, which is what the player aims at.
    pen: Pen,
    /// Whether the last picture showed the board at rest.
    seen: bool,
}

fn frost_of(state: &State) -> f32 {
    if state.freeze > 0 { 1.0 } else { 0.0 }
}

impl HerdView {
    fn pick_by_pointer(&mut self, pointer: &Pointer, herd: &Herd, ui: &mut Ui) -> Option<Verdict> {
        let at = self.pen.locate(pointer.at);
        self.hand.hover = pointer.finger.is_none().then_some(at);
        let animals = self.timeline.reel.shown.board.animals.iter().map(|animal| (animal, animal.into()));
        let kind = hand::nearest(animals, at).filter(|_| self.seen).map(|animal| animal.kind);
        match pointer.phase {
            Phase::Down => self.pressed_kind = kind,
            Phase::Up if self.pressed_kind.take() == kind => return self.picker.as_mut()?.pick(kind?, herd, ui),
            _ => {}
        }
        None
    }

    fn close_picker(&mut self, verdict: Verdict) -> Option<Move> {
        self.picker = None;
        if let Verdict::Use(kind) = verdict { Some(Move::Skill(Some(kind))) } else { None }
    }
}

impl View for HerdView {
    type Rules = Herd;
    const MENU_ART: MenuArt = menu_art::MENU_ART;

    fn proportions(herd: &Herd, _: bool, _: &Ui) -> Proportions {
        Proportions { aspect: pen::aspect(herd.puzzle_height()), panel_height: 60.0 }
    }

    fn new(herd: &Herd) -> Self {
        let (hand, effects, runners, pen) = Default::default();
        let (timeline, panel) = (Timeline::new(herd.state()), Panel::new(herd.state()));
        let frost = Glide::resting_at(frost_of(herd.state()));
        Self { timeline, hand, picker: None, pressed_kind: None, panel, effects, runners, frost, pen, seen: false }
    }

    fn jump_to(&mut self, herd: &Herd) {
        self.interrupt();
        self.timeline.jump_to(herd.state());
        self.seen = false;
    }

    fn show(&mut self, event: Event, _: &Herd, _: &mut Ui) {
        self.timeline.push(event);
        self.seen = false;
    }

    fn animate(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        self.timeline.advance(seconds, |moment| flourish::accompany(moment, &mut self.effects, &mut self.runners, ui));
        if let Some(grip) = &mut self.hand.grip {
            grip.animate(seconds);
        }
    }

    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Herd>, ui: &mut Ui) -> bool {
        use Command::{Back, Confirm, Down, Left, Next, Previous, Right, Up};
        let herd = game.rules();
        let chosen = match (input, input.command(), &mut self.picker) {
            (Input::Pointer(pointer), _, Some(_)) => {
                self.pick_by_pointer(pointer, herd, ui).and_then(|verdict| self.close_picker(verdict))
            }
            (Input::Pointer(pointer), _, None) => {
                self.hand.pointer(pointer, self.seen, &mut self.timeline, &self.pen, ui)
            }
            (_, Some(command @ (Left | Right | Up | Down | Next | Previous)), Some(picker)) => {
                picker.step(matches!(command, Right | Down | Next), herd, ui);
                None
            }
            (_, Some(Left | Right | Up | Down | Confirm), None) if !self.seen => {
                self.timeline.reel.hurry();
                None
            }
            (_, Some(command @ (Left | Right | Up | Down | Confirm)), None) => {
                self.hand.command(command, &mut self.timeline, ui)
            }
            (_, Some(Back), None) if self.hand.grip.is_some() => {
                self.hand.let_go(ui.time);
                None
            }
            _ => return false,
        };
        if let Some(chosen) = chosen {
            game.play(chosen);
        }
        true
    }

    fn interrupt(&mut self) {
        self.hand.let_go(f64::MIN);
        self.picker = None;
    }

    fn draw(&mut self, herd: &Herd, regions: &Regions, ui: &mut Ui) -> Option<Move> {
        self.pen = Pen::new(herd.puzzle_height(), regions, &ui.canvas);
        ui.canvas.mark("", self.pen.grid, Role::Board);
        let frost = ui.follow(&mut self.frost, frost_of(self.timeline.reel.current()), 0.3);
        self.pen.draw_scenery(regions, frost, ui);
        self.seen = !self.timeline.reel.is_busy();
        if self.seen {
            self.hand.board_seen(&self.timeline.reel.shown.board, &self.pen, ui);
        }
        if self.timeline.is_moving() || self.hand.grip.as_ref().is_some_and(hand::Grip::is_moving) {
            ui.canvas.animate();
        }
        self.runners.draw(self.pen.strip(), self.effects.now(), ui);
        self.draw_board(herd, ui);
        self.effects.draw_from(self.pen.origin(), self.pen.grid, self.pen.cell, ui);
        flourish::draw_snow(frost, ui);
        if let Some(picker) = &self.picker {
            return picker.draw_panel(regions, &self.pen, ui).and_then(|verdict| self.close_picker(verdict));
        }
        if self.panel.draw(self.timeline.reel.current(), regions, ui)
            && herd.can_use_skill()
            && herd.status() == Status::Playing
        {
            self.hand.let_go(ui.time);
            self.timeline.reel.hurry();
            let picker = self.picker.insert(Picker::open(herd, ui.time));
            if ui.device == crate::ui::Device::Keyboard {
                picker.step(true, herd, ui);
            }
        }
        None
    }

    fn is_busy(&self) -> bool {
        self.timeline.reel.is_busy()
    }

    fn shown_score(&self, _: &Herd) -> u64 {
        self.timeline.reel.current().score
    }

    fn covers_header(&self, regions: &Regions) -> bool {
        self.picker.is_some() && !regions.wide
    }

    fn tension(herd: &Herd) -> f32 {
        span(herd.state().board.height().into(), 6.0, 10.0)
    }

    fn stats(&self, herd: &Herd) -> [Stat; 3] {
        let State { round, meter, .. } = herd.state();
        [
            ("moves", number(herd.turns() as u64)),
            ("herd-rounds", number(*round)),
            ("herd-skills", number(meter.skills_used.into())),
        ]
    }

    fn ending(herd: &Herd) -> Option<&'static str> {
        (herd.is_puzzle() && herd.status() == Status::Lost).then_some("out-of-moves")
    }

    fn tips(&self, herd: &Herd) -> Tips {
        let has_buffalo = herd.state().board.animals.iter().any(|animal| animal.kind == Kind::Buffalo);
        [has_buffalo.then_some("tip-buffalo"), herd.can_use_skill().then_some("tip-skill"), None, None, None]
    }

    fn point_out(
        &self,
        herd: &Herd,
        turn: &[Step<Move>],
        color: Color,
        regions: &Regions,
        ui: &mut Ui,
    ) -> Option<[Vec2; 2]> {
        let board = &herd.state().board;
        match *Step::first_move(turn)? {
            Move::Slide { x, y, to } => {
                let animal = board.at(x, y)?;
                let [from, to] =
                    [animal.into(), Span { x: to as f32, ..animal.into() }].map(|span| self.pen.rect(span));
                markers::ring(from.inset(3.0), color, ui);
                ui.canvas.outline(to, 0.22 * self.pen.cell, 2.0, color);
                markers::arrow(from.center(), to.center(), color, ui);
                Some([from.center(), to.center()])
            }
            Move::Skill(kind) => {
                let places =
                    board.animals.iter().filter(|animal| Some(animal.kind) == kind).map(|animal| self.pen.rect(animal));
                places.clone().for_each(|place| markers::ring(place, color, ui));
                let meter = panel::divide(herd.state(), regions)[0];
                match &self.picker {
                    None => markers::ring(meter.inset(-2.0), color, ui),
                    Some(picker) if picker.chosen() == kind => return None,
                    Some(_) => {}
                }
                Some([places.chain([meter]).next().filter(|_| self.picker.is_some()).unwrap_or(meter).center(); 2])
            }
        }
    }
}
