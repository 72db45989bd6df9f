//! Turns the rules' events into animations, and moves them on.

use super::feats::{Feat, celebration};
use super::layout::{Pose, offset_of};
use super::meter::streak_multiplier;
use super::stage::Stage;
use super::{HexView, effects};
use crate::rules::hex::{Cells, Change, Event, Hex, Hexagon, SLOTS};
use crate::ui::Ui;
use crate::views::common::LONG_AGO;
use crate::views::common::callout::Celebration;
use crate::views::{Animate, HandleInput};

/// Seconds that a cleared cell takes to go.
pub const VANISH: f32 = 0.2;
/// Seconds that the wave of a clear takes from one cell to the next.
const WAVE: f32 = 0.03;
const WIND_UP: f32 = 0.4;

#[derive(Clone, Copy)]
pub enum AnimationKind {
    Change(Change),
    /// The full lines gather light before the greatest clears.
    WindUp,
    Jump,
}

/// What the piece in one slot of the tray is doing.
#[derive(Clone, Copy)]
pub struct SlotAnimation {
    /// Where it is coming back from. A new piece grows in its place instead.
    pub from: Option<Pose>,
    pub arriving_since: f64,
    pub shaken_at: f64,
}

impl SlotAnimation {
    pub const AT_REST: Self = Self { from: None, arriving_since: LONG_AGO, shaken_at: LONG_AGO };

    pub fn arrive(&mut self, from: Option<Pose>, now: f64) {
        self.from = from;
        self.arriving_since = now;
    }
}

/// Seconds until the wave from the piece at `from` reaches a cell.
pub fn wave_delay(hexagon: &Hexagon, from: Cells, spot: [i32; 2]) -> f32 {
    let distances = hexagon.each(from).map(|(_, start)| offset_of(start).distance(offset_of(spot)));
    WAVE * distances.fold(f32::MAX, f32::min)
}

impl Animate for HexView {
    fn show(&mut self, Event { change, after }: Event, _: &Hex, _: &mut Ui) {
        let seconds = match change {
            Change::Placed { slot, .. } => {
                self.slots[slot].arrive(None, self.effects.now());
                if self.released_at.is_some() { 0.1 } else { 0.24 }
            }
            Change::Cleared { from, lines, .. } => {
                if celebration(self.mode, lines, &after) == Celebration::Superb {
                    self.animations.pause(AnimationKind::WindUp, WIND_UP);
                }
                let cleared = after.hexagon.each(self.animations.last().sweep(0).reached);
                let delays = cleared.map(|(_, spot)| wave_delay(after.hexagon, from, spot));
                VANISH + delays.fold(0.0, f32::max)
            }
            Change::Stirred => 0.2,
            Change::NoRoom => 0.3,
        };
        self.animations.push(AnimationKind::Change(change), after, seconds);
        self.shown_at_rest = false;
    }

    fn jump_to(&mut self, hex: &Hex) {
        self.interrupt();
        for slot in 0..SLOTS {
            if self.animations.current().tray[slot] != hex.state.tray[slot] {
                self.slots[slot].arrive(None, self.effects.now());
            }
        }
        self.animations.jump(AnimationKind::Jump, hex.state.clone());
        self.shown_at_rest = false;
        self.released_at = None;
        self.feat = Feat::NONE;
    }

    fn advance(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        let now = self.effects.now();
        self.animations.advance(seconds, |tick| {
            effects::play(tick, self.mode, &self.layout, &mut self.effects, ui);
            if tick.ends() {
                self.released_at = None;
            }
            match tick.animation.kind {
                AnimationKind::Change(Change::NoRoom) if tick.begins() => {
                    for slot in &mut self.slots {
                        slot.shaken_at = now;
                    }
                }
                AnimationKind::Change(Change::Cleared { from, lines, .. }) if tick.begins() => {
                    let celebration = celebration(self.mode, lines, &tick.animation.after);
                    self.feat = Feat::of(celebration, tick.before, from, now);
                }
                _ => {}
            }
        });
        let state = self.animations.current();
        let stage = Stage::of(self.mode, state);
        self.stage.follow(stage.index, now);
        self.honey.follow(stage.progress(), now);
        self.multiplier.follow(streak_multiplier(state), now);
    }

    fn is_busy(&self) -> bool {
        self.animations.is_busy()
    }

    fn shown_score(&self, _: &Hex) -> u64 {
        self.animations.current().score
    }
}
