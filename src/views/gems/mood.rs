//! How the cave answers play: which stage it shows, how far its geode has grown, and the last cheer.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::debris::Debris;
use super::stage::Stage;
use crate::scene::tween::Glide;
use crate::views::common::LONG_AGO;
use crate::views::common::callout::Celebration;

/// Seconds that light floods the cave for as it changes, and the part of them after which it has changed.
pub const CHANGE_SECONDS: f32 = 0.9;
pub const CHANGE_PEAK: f32 = 0.25;
/// Seconds that a spark takes to reach the geode, and that its crystal then rings for.
pub const SPARK_FLIGHT: f32 = 0.5;
pub const SPARK_RING: f32 = 0.3;
const GROWTH_SECONDS: f32 = 0.8;

/// What is left of a cleared gem, on its way to the geode.
pub struct Spark {
    /// In cells from the board's top left.
    pub from: Vec2,
    pub color: u8,
    pub born: f64,
}

/// Times are on the clock of the view's effects.
pub struct Mood {
    /// That of the last board at rest.
    pub stage: Stage,
    earlier_stage: Stage,
    pub changed_at: f64,
    /// Progress through the stage.
    pub growth: Glide,
    pub cheer: Celebration,
    pub cheered_at: f64,
    /// The most that this move has deserved so far.
    pub best_of_move: Celebration,
    pub sparks: ArrayVec<Spark, 64>,
    pub debris: Debris,
}

impl Mood {
    pub fn new(score: u64) -> Self {
        let stage = Stage::of(score);
        Self {
            stage,
            earlier_stage: stage,
            changed_at: LONG_AGO,
            growth: Glide::resting_at(stage.progress(score)),
            cheer: Celebration::Plain,
            cheered_at: LONG_AGO,
            best_of_move: Celebration::Plain,
            sparks: ArrayVec::new(),
            debris: Debris::default(),
        }
    }

    pub fn follow(&mut self, score: u64, now: f64) {
        self.growth.send(self.stage.progress(score), now, GROWTH_SECONDS);
        self.sparks.retain(|spark| now - spark.born < (SPARK_FLIGHT + SPARK_RING).into());
    }

    /// Returns whether this score is in a new stage.
    pub fn move_on(&mut self, score: u64, now: f64) -> bool {
        let stage = Stage::of(score);
        let is_new = stage != self.stage;
        if is_new {
            self.earlier_stage = std::mem::replace(&mut self.stage, stage);
            self.changed_at = now;
        }
        is_new
    }

    /// A lesser feat does not cut a greater one's cheer short.
    pub fn celebrate(&mut self, celebration: Celebration, now: f64) {
        if celebration >= self.cheer || now - self.cheered_at >= self.cheer_seconds().into() {
            self.cheer = celebration;
            self.cheered_at = now;
        }
    }

    pub fn cheer_seconds(&self) -> f32 {
        0.3 + self.cheer.strength()
    }

    /// The scenery is a cached picture, so it changes all at once, while the flood of light hides it.
    pub fn stage_on_show(&self, now: f64) -> Stage {
        if now - self.changed_at < (CHANGE_PEAK * CHANGE_SECONDS).into() { self.earlier_stage } else { self.stage }
    }
}
