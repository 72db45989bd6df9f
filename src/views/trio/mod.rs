//! Trio on the screen.

mod actors;
mod meadow;
mod menu_art;
mod tile;

use glam::{Vec2, vec2};

use super::effects::{Effects, STARS};
use super::{GameHandle, MenuArt, Stat, Tips, View, markers};
use crate::rules::trio::{Event, Id, Move, TRAY, Trio};
use crate::rules::{Rules, Status, Step};
use crate::scene::tween::span;
use crate::scene::{Burst, Color, Rect, Role, Sound, atlas as art};
use crate::ui::format::number;
use crate::ui::theme;
use crate::ui::{Button, Command, Cursor, Device, Input, Phase, Pointer, Proportions, Regions, Ui};
use actors::Actors;
use meadow::{Meadow, Relief};

const PANEL_HEIGHT: f32 = 60.0;
/// Triples this close together climb in pitch.
const QUICK_SECONDS: f64 = 2.5;
const LEAVES: Burst =
    Burst { shape: art::ICONS_LEAF, colors: &[Color::hex(0x9bd65c), Color::hex(0x5cb052)], gravity: 5.0, ..STARS };

pub struct TrioView {
    /// The game as of the last event shown.
    trio: Trio,
    relief: Relief,
    meadow: Meadow,
    actors: Actors,
    effects: Effects,
    /// Triples whose last tile is still in the air: when it lands, the tiles, and their points.
    landing: Vec<(f64, [Id; 3], u64)>,
    /// When the last triple popped, and how many came in quick succession.
    run: (f64, i8),
    hover: Option<Vec2>,
    pressed: Option<Id>,
    /// The keyboard is on the tile at hand that is nearest to this one.
    cursor: Option<Id>,
}

impl TrioView {
    fn place_of(&self, id: Id) -> Rect {
        let Trio { shelf, .. } = &self.trio;
        match shelf.iter().position(|shelved| *shelved == id) {
            Some(index) => self.meadow.on_shelf(index, shelf.len()),
            None if usize::from(id) < self.trio.heap.places.len() => self.meadow.in_heap(id, &self.relief),
            None => self.meadow.shelf,
        }
    }

    /// The topmost tile at a point, edge included.
    fn tile_at(&self, point: Vec2) -> Option<Id> {
        let is_hit = |id: &Id| {
            let top = self.place_of(*id);
            Rect { max: top.at(1.0, 1.0 + tile::THICKNESS), ..top }.contains(point)
        };
        self.trio.left.ids().chain(self.trio.shelf.iter().copied()).filter(is_hit).last()
    }

    fn is_at_hand(&self, id: Id) -> bool {
        self.trio.is_free(id) || self.trio.shelf.contains(&id)
    }

    fn focus(&self) -> Option<Id> {
        let near = self.cursor.map_or(self.meadow.heap.center(), |id| self.place_of(id).center());
        let distance = |id: &Id| (Some(*id) != self.cursor, self.place_of(*id).center().distance(near) as u32);
        self.trio.at_hand().min_by_key(distance)
    }

    fn take(&mut self, id: Id, game: &mut dyn GameHandle<Trio>, ui: &mut Ui) {
        if !game.play(self.trio.taking(id)) {
            self.actors.shake(id, self.effects.now());
            ui.canvas.play(Sound::Refuse, 0);
        }
    }

    fn point(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Trio>, ui: &mut Ui) {
        self.hover = pointer.finger.is_none().then_some(pointer.at);
        match pointer.phase {
            Phase::Down => self.pressed = self.tile_at(pointer.at),
            // A quick finger slides a little.
            Phase::Up => match self.pressed.take() {
                Some(id) if self.place_of(id).scaled(1.8).contains(pointer.at) => self.take(id, game, ui),
                _ => {}
            },
            Phase::Cancel => self.pressed = None,
            Phase::Move => {}
        }
    }

    fn celebrate(&mut self, tiles: [Id; 3], points: u64, ui: &mut Ui) {
        let (now, Meadow { board, cell, .. }) = (self.effects.now(), self.meadow);
        let middles = tiles.map(|id| (self.actors.place_of(id).center() - board.min) / cell.max(1.0));
        for middle in middles {
            [STARS, LEAVES].iter().for_each(|burst| self.effects.burst(burst, Rect::square(middle, 0.6), ui));
        }
        self.effects.score(points, middles[1] - vec2(0.0, 0.6));
        self.run = (now, if now - self.run.0 < QUICK_SECONDS { (self.run.1 + 1).min(7) } else { 0 });
        ui.canvas.play(Sound::Clear, self.run.1);
    }

    fn draw_tools(&self, [lift, shuffle]: [Rect; 2], ui: &mut Ui) -> Option<Move> {
        let (trio, playing) = (&self.trio, self.trio.status() == Status::Playing);
        let lifts = Button::new("trio-lift").with(art::TRIO_ICONS_LIFT).shortcut(Command::Lift);
        let shuffles = Button::new("trio-shuffle").with(art::TRIO_ICONS_SHUFFLE).shortcut(Command::Skill);
        let lifted = ui.button(lift, lifts.enabled(playing && trio.can_lift()).primary(trio.tray.is_full()));
        let shuffled = ui.button(shuffle, shuffles.enabled(playing && trio.can_shuffle()));
        if playing && trio.tray.is_full() {
            let words = ui.translate("trio-full");
            let (style, above) = (theme::ink(16.0), self.meadow.tray.at(0.5, 0.0) - vec2(0.0, 26.0));
            let notice =
                Rect::around(above, vec2((style.width_of(&words) + 28.0).min(self.meadow.board.width()), 36.0));
            ui.card(notice);
            ui.canvas.text(&words, notice.inset_by(8.0, 0.0), style);
        }
        if shuffled { trio.offered_shuffle() } else { lifted.then_some(Move::Lift) }
    }
}

/// The shelf, and the two tools.
fn divide(regions: &Regions, ui: &Ui) -> (Rect, [Rect; 2]) {
    let mut room = regions.panel;
    if regions.wide {
        let shelf = room.cut_top(PANEL_HEIGHT + 22.0).cut_top(PANEL_HEIGHT + 10.0);
        (shelf, room.cut_top(PANEL_HEIGHT + 4.0).columns(8.0))
    } else {
        let shelf = room.cut_left(168.0).cut_left(160.0);
        (ui.handed(shelf, regions.panel), ui.handed(room, regions.panel).columns(8.0))
    }
}

impl View for TrioView {
    type Rules = Trio;
    const MENU_ART: MenuArt = menu_art::MENU_ART;

    fn proportions(_: &Trio, _: bool, _: &Ui) -> Proportions {
        Proportions { aspect: meadow::EXTENT.x / meadow::EXTENT.y, panel_height: PANEL_HEIGHT }
    }

    fn new(trio: &Trio) -> Self {
        let (meadow, effects, landing, hover, pressed, cursor) = Default::default();
        let relief = Relief::new(&trio.heap);
        let (actors, trio) = (Actors::new(trio, &relief), trio.clone());
        Self { trio, relief, meadow, actors, effects, landing, run: (f64::MIN, 0), hover, pressed, cursor }
    }

    fn jump_to(&mut self, trio: &Trio) {
        (self.trio, self.landing, self.pressed) = (trio.clone(), Vec::new(), None);
        self.actors.reset_tray(trio);
        self.actors.follow(trio, &self.relief, self.effects.now());
    }

    fn show(&mut self, event: Event, trio: &Trio, ui: &mut Ui) {
        let now = self.effects.now();
        match event {
            Event::Entered(id) => {
                self.actors.enter(id, trio);
                ui.canvas.play(Sound::Pick, trio.tray.len() as i8 - 2);
                // If it completes a triple, the event for that is next.
                if !trio.tray.contains(&id) {
                    return;
                } else if trio.tray.len() >= TRAY - 2 {
                    ui.canvas.play(Sound::Warn, trio.tray.len() as i8 - TRAY as i8);
                }
            }
            Event::Matched { tiles, points } => {
                let lands = now + f64::from(actors::FLIGHT);
                self.actors.pop(tiles, lands);
                self.landing.push((lands, tiles, points));
            }
            Event::Lifted => ui.canvas.play(Sound::Rise, 3),
            Event::Shuffled => ui.canvas.play(Sound::Magic, 0),
        }
        self.trio = trio.clone();
        self.actors.follow(trio, &self.relief, now);
    }

    fn animate(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        let now = self.effects.now();
        while self.landing.first().is_some_and(|(lands, ..)| *lands <= now) {
            let (_, tiles, points) = self.landing.remove(0);
            self.celebrate(tiles, points, ui);
        }
        if self.actors.has_popped(now) {
            self.actors.close_ranks(&self.trio, &self.relief, now);
        }
    }

    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Trio>, ui: &mut Ui) -> bool {
        use Command::{Confirm, Down, Left, Next, Previous, Right, Up};
        let command = input.command();
        match (input, command, command.and_then(|_| self.focus())) {
            (Input::Pointer(pointer), ..) => self.point(pointer, game, ui),
            // The first key only shows where the cursor is.
            (_, Some(Confirm), Some(_)) if ui.device != Device::Keyboard => {}
            (_, Some(Confirm), Some(id)) => {
                self.cursor = Some(id);
                self.take(id, game, ui);
            }
            (_, Some(command @ (Left | Right | Up | Down | Next | Previous)), Some(id)) => {
                let places = self.trio.at_hand().map(|id| (id, self.place_of(id).center()));
                self.cursor = Some(super::stepped(id, command, places));
            }
            _ => return false,
        }
        true
    }

    fn interrupt(&mut self) {
        (self.pressed, self.hover) = (None, None);
    }

    fn draw(&mut self, trio: &Trio, regions: &Regions, ui: &mut Ui) -> Option<Move> {
        let ((shelf, tools), now) = (divide(regions, ui), self.effects.now());
        self.meadow = Meadow::new(&self.relief, regions, shelf, ui);
        self.meadow.draw_scenery(ui);
        ui.canvas.mark("", self.meadow.board, Role::Board);
        self.meadow.draw_warning(trio.tray.len(), ui);
        ui.card(shelf);
        if trio.shelf.is_empty() {
            super::stats::write(shelf, &("trio-left", number(trio.left.count() as u64)), regions, ui);
        }
        let marking = ui.canvas.marks.is_some();
        let at_controls = !ui.controls.inert && trio.status() == Status::Playing;
        let focus = if at_controls && ui.device == Device::Keyboard { self.focus() } else { None };
        let hovered = self.hover.filter(|_| ui.device == Device::Mouse).and_then(|point| self.tile_at(point));
        let raised = focus.or(self.pressed).or(hovered).filter(|id| at_controls && self.is_at_hand(*id));
        if raised.is_some() && raised == hovered {
            ui.cursor = Cursor::Pointing;
        }
        self.actors.draw(trio, (&self.meadow, &self.relief), raised, now, ui);
        if let Some(top) = focus.map(|id| self.place_of(id).scaled(1.12)) {
            ui.focus_ring(top, 0.18 * top.width());
        }
        for id in trio.at_hand().take_while(|_| marking) {
            ui.canvas.mark(&trio.taking(id).to_string(), self.place_of(id).scaled(0.5), Role::Piece);
        }
        if self.actors.is_moving(now) {
            ui.canvas.animate();
        }
        let chosen = self.draw_tools(tools, ui);
        self.effects.draw(self.meadow.board, self.meadow.cell, ui);
        chosen
    }

    fn is_busy(&self) -> bool {
        self.actors.is_popping()
    }

    fn shown_score(&self, trio: &Trio) -> u64 {
        trio.score() - self.landing.iter().map(|(.., points)| points).sum::<u64>()
    }

    fn ending(trio: &Trio) -> Option<&'static str> {
        (trio.status() == Status::Lost).then_some("trio-lost")
    }

    fn tension(trio: &Trio) -> f32 {
        span(trio.tray.len() as f32, 3.0, 6.0)
    }

    fn stats(&self, trio: &Trio) -> [Stat; 3] {
        [
            ("trio-triples", number(trio.triples)),
            ("trio-left", number((trio.left.count() + trio.shelf.len()) as u64)),
            ("trio-tools", number(trio.tools_used)),
        ]
    }

    fn tips(&self, trio: &Trio) -> Tips {
        let crowded = trio.tray.len() >= TRAY - 2 && trio.can_lift();
        [crowded.then_some("tip-tools"), (!trio.shelf.is_empty()).then_some("tip-shelf"), None, None, None]
    }

    fn point_out(
        &self,
        trio: &Trio,
        turn: &[Step<Move>],
        color: Color,
        regions: &Regions,
        ui: &mut Ui,
    ) -> Option<[Vec2; 2]> {
        let (chosen, (_, [lift, shuffle])) = (Step::first_move(turn)?, divide(regions, ui));
        let place =
            trio.taken_by(chosen).map_or(if *chosen == Move::Lift { lift } else { shuffle }, |id| self.place_of(id));
        markers::ring(place, color, ui);
        Some([place.at(0.6, 0.65); 2])
    }
}
