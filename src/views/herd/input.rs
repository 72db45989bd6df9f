//! Sliding an animal and choosing a skill, by the pointer or by the keyboard.

use glam::Vec2;

use super::HerdView;
use super::cursor::{KeyboardCursor, animal_near, nearest};
use super::held_animal::{HeldAnimal, HeldBy};
use super::panel::is_skill_ready;
use super::skill_picker::SkillPicker;
use crate::rules::herd::{Animal, Herd, Id, Kind, Move};
use crate::rules::{Rules, Status};
use crate::scene::Sound;
use crate::scene::tween::Glide;
use crate::ui::{Command, Device, GameCommand, Input, PadButton, Phase, Pointer, Ui};
use crate::views::common::LONG_AGO;
use crate::views::{GameHandle, HandleInput};

pub const SKILL: Command = Command::Game(GameCommand { letter: "S", gamepad: PadButton::X });
/// Seconds that an animal takes to go back to where it stood.
const RETURNING: f32 = 0.15;
/// Seconds within which a second tap is taken to be meant for what the first one found.
const DOUBLE_TAP: f64 = 0.35;

#[derive(Default)]
pub struct InputState {
    pub held: Option<HeldAnimal>,
    /// An animal pressed while the board still moved, and the pointer. It is picked up once the board is shown at rest.
    waiting: Option<(Id, Pointer)>,
    /// An animal on its way back to where it stood, and how far off it still is.
    pub returning: Option<(Id, Glide)>,
    /// An animal that cannot move, and when it was tried.
    pub refused: Option<(Id, f64)>,
    /// The mouse, in cells from the bottom left.
    pub hover: Option<Vec2>,
    pub cursor: KeyboardCursor,
    /// The kind under a press, while the skill picker is open.
    pressed_kind: Option<Kind>,
}

impl InputState {
    pub fn held_id(&self) -> Option<Id> {
        self.held.as_ref().map(|held| held.animal.id)
    }

    fn put_back(&mut self, now: f64) {
        self.waiting = None;
        if let Some(held) = self.held.take() {
            let mut offset = Glide::resting_at(held.x - f32::from(held.animal.x));
            offset.send(0.0, now, RETURNING);
            self.returning = Some((held.animal.id, offset));
        }
    }
}

impl HandleInput for HerdView {
    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Herd>, ui: &mut Ui) -> bool {
        use Command::{Back, Confirm, Down, Left, Next, Previous, Right, Up};
        if let Some(picker) = &mut self.skill_picker {
            // Confirm and Back are left to the picker's buttons.
            match (input, input.command()) {
                (Input::Pointer(pointer), _) => self.choose_skill_by_pointer(pointer, game, ui),
                (_, Some(Right | Down | Next)) => picker.choose_next(game.rules(), ui),
                (_, Some(Left | Up | Previous)) => picker.choose_previous(game.rules(), ui),
                _ => return false,
            }
            return true;
        }
        match (input, input.command()) {
            (Input::Pointer(pointer), _) => self.follow_pointer(pointer, game, ui),
            (_, Some(Left | Right | Up | Down | Confirm)) if !self.shown_at_rest => self.animations.queue.hurry(),
            (_, Some(command @ (Left | Right | Up | Down | Confirm))) => self.follow_key(command, game, ui),
            (_, Some(Back)) if self.input.held.is_some() => self.input.put_back(ui.clock.now),
            _ => return false,
        }
        true
    }

    fn press(&mut self, command: Command, game: &mut dyn GameHandle<Herd>, ui: &mut Ui) {
        match command {
            SKILL => self.press_meter(game.rules(), ui),
            Command::Confirm => self.use_chosen_skill(game, ui.clock.now),
            Command::Back => self.skill_picker = None,
            _ => {}
        }
    }

    fn interrupt(&mut self) {
        self.input.put_back(LONG_AGO);
        self.skill_picker = None;
    }
}

impl HerdView {
    fn follow_pointer(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Herd>, ui: &mut Ui) {
        let at = self.layout.locate(pointer.at);
        let is_hovering = pointer.finger.is_none() && pointer.phase != Phase::Cancel;
        self.input.hover = is_hovering.then_some(at);
        match pointer.phase {
            Phase::Down => self.press_pointer(pointer, at, ui),
            Phase::Move => {
                if let Some((_, waiting_pointer)) = &mut self.input.waiting {
                    *waiting_pointer = *pointer;
                }
                self.drag_to(at, ui);
            }
            Phase::Up => {
                self.input.waiting = None;
                if self.drag_to(at, ui) {
                    self.put_down(game, ui);
                }
            }
            Phase::Cancel => self.input.put_back(ui.clock.now),
        }
    }

    fn press_pointer(&mut self, pointer: &Pointer, at: Vec2, ui: &mut Ui) {
        self.input.put_back(ui.clock.now);
        self.animations.queue.hurry();
        let places = self.animations.poses(0.0, ui.theme()).map(|posed| (posed.animal, posed.place));
        let Some(animal) = nearest(at, places) else { return };
        self.input.waiting = Some((animal.id, *pointer));
        if self.shown_at_rest {
            self.pick_up_waiting_animal(ui);
        }
    }

    /// Only for a board that is shown at rest.
    pub(super) fn pick_up_waiting_animal(&mut self, ui: &mut Ui) {
        let Some((id, pointer)) = self.input.waiting.take() else { return };
        let Some(&animal) = self.animations.queue.shown.board.get(id) else { return };
        let offset = self.layout.locate(pointer.at).x - f32::from(animal.x);
        self.pick_up(animal, HeldBy::Pointer { offset, is_finger: pointer.finger.is_some() }, ui);
    }

    /// Returns whether the pointer is holding an animal.
    fn drag_to(&mut self, at: Vec2, ui: &mut Ui) -> bool {
        let Some(held) = &mut self.input.held else { return false };
        let HeldBy::Pointer { offset, .. } = held.by else { return false };
        let board = &self.animations.queue.shown.board;
        let reach = board.reach(&held.animal);
        held.x = (at.x - offset).clamp(f32::from(*reach.start()), f32::from(*reach.end()));
        held.aim(held.x.round() as u8, board, ui);
        true
    }

    fn follow_key(&mut self, command: Command, game: &mut dyn GameHandle<Herd>, ui: &mut Ui) {
        let Some(held) = &mut self.input.held else { return self.choose_animal_by_key(command, ui) };
        if held.by != HeldBy::Keyboard {
            return;
        }
        let board = &self.animations.queue.shown.board;
        let reach = board.reach(&held.animal);
        match command {
            Command::Left => held.aim(held.to.saturating_sub(1).max(*reach.start()), board, ui),
            Command::Right => held.aim((held.to + 1).min(*reach.end()), board, ui),
            Command::Confirm | Command::Down => self.put_down(game, ui),
            _ => self.input.put_back(ui.clock.now),
        }
    }

    fn choose_animal_by_key(&mut self, command: Command, ui: &mut Ui) {
        let board = &self.animations.queue.shown.board;
        let Some(&animal) = self.input.cursor.animal(board) else { return };
        if command == Command::Confirm {
            self.pick_up(animal, HeldBy::Keyboard, ui);
        } else {
            self.input.cursor = self.input.cursor.stepped(&animal, command, board);
            ui.canvas.play(Sound::Tick, self.input.cursor.y as i8 / 2);
        }
    }

    fn pick_up(&mut self, animal: Animal, by: HeldBy, ui: &mut Ui) {
        let board = &self.animations.queue.shown.board;
        if board.reach(&animal).len() == 1 {
            self.input.refused = Some((animal.id, ui.clock.now));
            ui.canvas.play(Sound::Refuse, 0);
        } else {
            self.input.held = Some(HeldAnimal::new(animal, by, board, ui.clock.now));
            self.input.returning = None;
            ui.canvas.play(Sound::Pick, 0);
        }
    }

    /// Plays the held animal's slide, or sends it back if it has gone nowhere.
    fn put_down(&mut self, game: &mut dyn GameHandle<Herd>, ui: &Ui) {
        let Some(held) = self.input.held.take_if(|held| held.to != held.animal.x) else {
            return self.input.put_back(ui.clock.now);
        };
        self.animations.released_at = Some(held.x);
        self.input.cursor = KeyboardCursor { x: held.to, y: held.animal.y };
        game.play(Move::slide(&held.animal, held.to));
    }

    fn press_meter(&mut self, herd: &Herd, ui: &mut Ui) {
        if ui.device() != Device::Keyboard && ui.clock.now - self.meter.returned_at < DOUBLE_TAP {
            return;
        }
        if !is_skill_ready(self.animations.queue.current()) {
            self.meter.shaken_at = ui.clock.now;
            ui.canvas.play(Sound::Refuse, 0);
        } else if herd.can_use_skill() && herd.status() == Status::Playing {
            self.input.put_back(ui.clock.now);
            self.animations.queue.hurry();
            let mut picker = SkillPicker::open(herd);
            if ui.device() == Device::Keyboard {
                picker.choose_next(herd, ui);
            }
            self.skill_picker = Some(picker);
        }
    }

    fn choose_skill_by_pointer(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Herd>, ui: &mut Ui) {
        let at = self.layout.locate(pointer.at);
        self.input.hover = pointer.finger.is_none().then_some(at);
        let animal = animal_near(at, &self.animations.queue.shown.board).filter(|_| self.shown_at_rest);
        let kind = animal.map(|animal| animal.kind);
        match pointer.phase {
            Phase::Down => self.input.pressed_kind = kind,
            Phase::Up => {
                if let Some(pressed) = self.input.pressed_kind.take()
                    && kind == Some(pressed)
                    && let Some(picker) = &mut self.skill_picker
                    && picker.chosen() != kind
                {
                    picker.choose(pressed, game.rules(), ui);
                }
            }
            Phase::Move | Phase::Cancel => {}
        }
    }

    fn use_chosen_skill(&mut self, game: &mut dyn GameHandle<Herd>, now: f64) {
        let Some(kind) = self.skill_picker.as_ref().and_then(SkillPicker::usable_choice) else { return };
        self.skill_picker = None;
        self.meter.returned_at = now;
        game.play(Move::Skill(Some(kind)));
    }
}
