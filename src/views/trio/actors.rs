//! Every tile as the player sees it. Each goes to wherever the rules now have it, so no tap waits for another.

use std::collections::HashMap;

use glam::vec2;

use super::meadow::{Meadow, Relief};
use super::tile::{self, Face, Look};
use crate::rules::trio::{Id, Trio};
use crate::scene::Rect;
use crate::scene::tween::{Ease, Glide, Track, span};
use crate::ui::Ui;
use crate::views::LONG_AGO;

pub const FLIGHT: f32 = 0.24;
pub const POP: f32 = 0.2;
const FLIP: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum Home {
    Heap,
    Tray(usize),
    Shelf(usize),
    Gone,
}

struct Actor {
    home: Home,
    /// Where it was last drawn, and where and when it set out for its home.
    drawn: Rect,
    set_out: (Rect, f64),
    /// Whether it is going between heap, tray and shelf, rather than making room.
    flies: bool,
    /// Its face before and after the last turn over, and when that began.
    flip: (Option<Face>, Option<Face>, f64),
    shade: Glide,
    shaken: f64,
}

pub struct Actors {
    all: Vec<Actor>,
    /// The tray as shown. A tile that has been matched stays until it has popped, which begins at the given time.
    tray: Vec<(Id, Option<f64>)>,
    /// How many tiles deep each lies, up to three.
    depths: Vec<u8>,
    /// How many tiles lie on the least covered quarter of each; and the same with the strip in front of it.
    cover: Vec<[u8; 2]>,
    still_from: f64,
}

impl Actors {
    pub fn new(trio: &Trio, relief: &Relief) -> Self {
        let mut actors = Self {
            all: Vec::new(),
            tray: Vec::new(),
            depths: vec![0; trio.kinds.len()],
            cover: Vec::new(),
            still_from: LONG_AGO,
        };
        actors.reset_tray(trio);
        actors.sound_depths(trio);
        for id in 0..trio.kinds.len() as Id {
            let (home, face) = (actors.home_of(id, trio), actors.face_of(id, trio, relief));
            let (drawn, shade) = (Rect::default(), Glide::resting_at(actors.shade_of(id)));
            let (set_out, flip) = ((drawn, LONG_AGO), (face, face, LONG_AGO));
            actors.all.push(Actor { home, drawn, set_out, flies: false, flip, shade, shaken: LONG_AGO });
        }
        actors
    }

    pub fn reset_tray(&mut self, trio: &Trio) {
        self.tray = trio.tray.iter().map(|id| (*id, None)).collect();
    }

    /// Puts a tile after the last of its kind that is staying.
    pub fn enter(&mut self, id: Id, trio: &Trio) {
        let last = self.tray.iter().rposition(|(held, pops)| pops.is_none() && trio.kind(*held) == trio.kind(id));
        self.tray.insert(last.map_or(self.tray.len(), |last| last + 1), (id, None));
    }

    pub fn pop(&mut self, tiles: [Id; 3], when: f64) {
        self.tray.iter_mut().filter(|(id, _)| tiles.contains(id)).for_each(|(_, pops)| *pops = Some(when));
    }

    pub fn shake(&mut self, id: Id, now: f64) {
        self.all[usize::from(id)].shaken = now;
    }

    /// Sends each tile to where the rules have it, with the face and the shade that it has there.
    pub fn follow(&mut self, trio: &Trio, relief: &Relief, now: f64) {
        self.sound_depths(trio);
        self.close_ranks(trio, relief, now);
    }

    /// The same, where only the tray has changed.
    pub fn close_ranks(&mut self, trio: &Trio, relief: &Relief, now: f64) {
        self.tray.retain(|(id, pops)| pops.map_or(trio.tray.contains(id), |pops| now < pops + f64::from(POP)));
        for id in 0..self.all.len() as Id {
            let (home, face, shade) = (self.home_of(id, trio), self.face_of(id, trio, relief), self.shade_of(id));
            let actor = &mut self.all[usize::from(id)];
            actor.shade.send(shade, now, FLIP);
            if actor.flip.1 != face {
                actor.flip = (actor.flip.1, face, now);
            }
            if actor.home != home {
                let changes_place = std::mem::discriminant(&actor.home) != std::mem::discriminant(&home);
                // One that is still in the air only changes its aim.
                if changes_place || !actor.flies || now - actor.set_out.1 > FLIGHT.into() {
                    (actor.set_out, actor.flies) = ((actor.drawn, now), changes_place);
                }
                actor.home = home;
            }
        }
        self.still_from = now + f64::from(FLIP);
    }

    pub fn has_popped(&self, now: f64) -> bool {
        self.tray.iter().any(|(_, pops)| pops.is_some_and(|pops| now >= pops + f64::from(POP)))
    }

    pub fn is_popping(&self) -> bool {
        self.tray.iter().any(|(_, pops)| pops.is_some())
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.still_from || self.is_popping()
    }

    /// Where it was last drawn.
    pub fn place_of(&self, id: Id) -> Rect {
        self.all[usize::from(id)].drawn
    }

    fn sound_depths(&mut self, trio: &Trio) {
        let mut above = HashMap::<[i32; 2], u8>::new();
        self.cover = vec![[0; 2]; self.depths.len()];
        for (id, place) in trio.heap.places.iter().enumerate().rev().filter(|(id, _)| trio.left.has(*id as Id)) {
            let quarters = |rows| (0..rows).flat_map(|down| [0, 1].map(|right| [place.x + right, place.y + down]));
            self.cover[id] =
                [2, 3].map(|rows| quarters(rows).map(|at| above.get(&at).copied().unwrap_or(0)).min().unwrap_or(0));
            quarters(2)
                .for_each(|at| _ = above.entry(at).and_modify(|count| *count = count.saturating_add(1)).or_insert(1));
        }
        for (id, over) in trio.heap.over.iter().enumerate().rev() {
            let above =
                over.iter().filter(|high| trio.left.has(**high)).map(|high| self.depths[usize::from(*high)] + 1);
            self.depths[id] = above.max().unwrap_or(0).min(3);
        }
    }

    fn shade_of(&self, id: Id) -> f32 {
        [0.0, 0.5, 0.68, 0.82][usize::from(self.depths[usize::from(id)])]
    }

    fn face_of(&self, id: Id, trio: &Trio, relief: &Relief) -> Option<Face> {
        let is_hidden = self.depths[usize::from(id)] > 0 && relief.face_down[usize::from(id)];
        (!is_hidden).then(|| tile::face_of(trio.kind(id), trio))
    }

    fn home_of(&self, id: Id, trio: &Trio) -> Home {
        if trio.left.has(id) {
            return Home::Heap;
        }
        let in_tray = self.tray.iter().position(|(held, _)| *held == id).map(Home::Tray);
        in_tray.or_else(|| trio.shelf.iter().position(|shelved| *shelved == id).map(Home::Shelf)).unwrap_or(Home::Gone)
    }

    /// `raised` is under the mouse or a finger.
    pub fn draw(
        &mut self,
        trio: &Trio,
        (meadow, relief): (&Meadow, &Relief),
        raised: Option<Id>,
        now: f64,
        ui: &mut Ui,
    ) {
        for in_front in [false, true] {
            for (id, actor) in (0..).zip(&mut self.all) {
                let way = span((now - actor.set_out.1) as f32, 0.0, if actor.flies { FLIGHT } else { 0.6 * FLIGHT });
                let (mut target, pops) = match actor.home {
                    _ if in_front != (actor.flies && way < 1.0 || raised == Some(id)) => continue,
                    Home::Heap => (meadow.in_heap(id, relief), None),
                    Home::Tray(slot) => (meadow.in_tray(slot, self.tray.len()), self.tray[slot].1),
                    Home::Shelf(index) => (meadow.on_shelf(index, trio.shelf.len()), None),
                    Home::Gone => {
                        actor.drawn = Rect::square(meadow.tray.center(), 0.0);
                        continue;
                    }
                };
                if way < 1.0 {
                    let swell = if actor.flies { 0.7 * way * (1.0 - way) } else { 0.0 };
                    target = actor.set_out.0.lerp(target, Ease::IN_OUT.at(way)).scaled(1.0 + swell);
                }
                actor.drawn = target;
                let gone = pops.map_or(0.0, |pops| span((now - pops) as f32, 0.0, POP));
                let (before, after, flipped) = actor.flip;
                let turn = span((now - flipped) as f32, 0.0, FLIP);
                let size = target.size() * Track::POP.at(gone) * if raised == Some(id) { 1.1 } else { 1.0 };
                let size = size * vec2((2.0 * turn - 1.0).abs().max(0.06), 1.0);
                let shake = 0.1 * size.y * ui.shake(now - actor.shaken);
                // Two tiles deep, since one leaves gaps at its round corners.
                let [on_face, on_all] = if way < 1.0 || relief.face_down.get(usize::from(id)) == Some(&true) {
                    [0; 2]
                } else {
                    self.cover[usize::from(id)]
                };
                if on_all >= 2 {
                    continue;
                }
                let face = if turn < 0.5 { before } else { after };
                let look = Look {
                    face,
                    shade: actor.shade.at(now),
                    whiteness: ui.motion() * gone.min(0.7),
                    is_hidden: on_face > 0,
                };
                tile::draw(&mut ui.canvas, Rect::around(target.center() + vec2(shake, 0.0), size), look);
            }
        }
    }
}
