//! Follows the rules' events, and times what a drop and a lock leave behind: the trail, the bump and the rows moving.
//!
//! The rules have already moved on, so these animations overlap and are not queued.

use super::feats::celebration_of;
use super::versus::VersusView;
use super::{BlocksView, effects, sky};
use crate::rules::Rules;
use crate::rules::blocks::{Blocks, Event, Feat, Lock, Move, Piece};
use crate::scene::tween::{Ease, Track, span};
use crate::ui::Ui;
use crate::views::common::effects::Effects;
use crate::views::{Animate, HandleInput};

const TRAIL_SECONDS: f32 = 0.22;
const LOCK_SECONDS: f32 = 0.2;

/// The latest of each kind. Times are on the effects' clock.
#[derive(Default)]
pub struct Animations {
    pub trail: Option<TrailAnimation>,
    lock: Option<LockAnimation>,
    /// A lock worth celebrating, and when it was. Its light plays on through the locks that follow.
    pub feat: Option<(Lock, f64)>,
    /// When the sky changed.
    pub new_sky: Option<f64>,
    /// When a piece went into the hold box.
    pub held: Option<f64>,
}

/// The streak above a dropped piece.
pub struct TrailAnimation {
    pub from: Piece,
    pub to: Piece,
    since: f64,
}

struct LockAnimation {
    lock: Lock,
    since: f64,
    /// Rows of garbage that came up with it.
    raised: u32,
}

impl TrailAnimation {
    /// From 1 down to 0.
    pub fn strength(&self, now: f64, ui: &mut Ui) -> f32 {
        (1.0 - ui.progress(now - self.since, TRAIL_SECONDS)) * ui.motion()
    }
}

/// A lock's animation at one moment.
#[derive(Clone, Copy)]
pub struct PlayingLock<'a> {
    pub lock: &'a Lock,
    /// From 0 to 1.
    pub progress: f32,
    raised: u32,
}

impl PlayingLock<'_> {
    /// How far down the whole stack is knocked, in cells.
    pub fn bump(self, ui: &Ui) -> f32 {
        (0.1 + 0.05 * self.lock.feat.rows as f32) * Track::PULSE.at(self.progress) * ui.motion()
    }

    /// How far above its place row `y` still is, on its way down to close a gap or up from below.
    pub fn row_offset(self, y: i8) -> f32 {
        let mut old_y = y - self.raised as i8;
        for &(cleared_y, _) in &self.lock.cleared {
            if cleared_y <= old_y {
                old_y += 1;
            }
        }
        f32::from(old_y - y) * (1.0 - Ease::IN.at(span(self.progress, 0.3, 1.0)))
    }
}

impl Animations {
    pub fn begin_trail(&mut self, from: Piece, to: Piece, since: f64) {
        self.trail = Some(TrailAnimation { from, to, since });
    }

    pub fn begin_lock(&mut self, lock: Lock, since: f64) {
        self.lock = Some(LockAnimation { lock, since, raised: 0 });
    }

    /// Rows have come up with the last lock.
    pub fn add_rise(&mut self, rows: u32) {
        if let Some(animation) = &mut self.lock {
            animation.raised = rows;
        }
    }

    pub fn last_locked(&self) -> Option<Piece> {
        Some(self.lock.as_ref()?.lock.piece)
    }

    pub fn playing_lock(&self, now: f64, ui: &mut Ui) -> Option<PlayingLock<'_>> {
        let animation = self.lock.as_ref()?;
        let progress = ui.progress(now - animation.since, LOCK_SECONDS);
        (progress < 1.0).then_some(PlayingLock { lock: &animation.lock, progress, raised: animation.raised })
    }
}

impl BlocksView {
    fn show_lock(&mut self, mut lock: Lock, blocks: &Blocks, ui: &mut Ui) {
        let since = self.effects.now();
        self.has_spun |= lock.feat.spin.is_some();
        let presses = self.finesse.count_lock(blocks.turns() - 1, lock.piece, &self.well);
        self.well = blocks.well;
        // A gesture belongs to the piece that it began on.
        self.input.gesture = None;
        if !blocks.is_modern() {
            // These earn nothing there.
            lock.feat = Feat { back_to_back: false, combo: 0, ..lock.feat };
        }
        let was_clearing = std::mem::replace(&mut self.is_clearing, lock.feat.rows > 0);
        let has_broken_combo = was_clearing && !self.is_clearing;
        let stage = sky::stage_of(blocks);
        let is_new_sky = std::mem::replace(&mut self.stage, stage) != stage;
        let is_new_ten = blocks.lines % 10 < lock.feat.rows.into() && !blocks.mode.has_opponent;
        effects::celebrate(&lock, is_new_sky || is_new_ten, &mut self.effects, ui);
        if blocks.pieces_left.is_some() {
            effects::mark_progress(&lock, blocks.goal, has_broken_combo, &mut self.effects, ui);
        }
        if blocks.mode.race && presses.wasted() > 0 {
            effects::mark_fault(&lock, presses, &mut self.effects, ui);
        }
        if is_new_sky {
            effects::announce_sky(stage, &mut self.effects, ui);
            self.animations.new_sky = Some(since);
        }
        if celebration_of(&lock.feat).is_some() {
            self.animations.feat = Some((lock.clone(), since));
        }
        self.animations.begin_lock(lock, since);
    }
}

impl Animate for BlocksView {
    fn show(&mut self, event: Event, blocks: &Blocks, ui: &mut Ui) {
        effects::play(&event, &mut self.effects, ui);
        let since = self.effects.now();
        match event {
            Event::Dropped { from, to } => self.animations.begin_trail(from, to, since),
            Event::Locked(lock) => self.show_lock(lock, blocks, ui),
            Event::Raised(rows) => {
                self.animations.add_rise(rows);
                self.show_in_match(event, blocks, ui);
            }
            Event::Moved(Move::Hold) => {
                self.finesse.forget_piece();
                self.animations.held = Some(since);
            }
            Event::Moved(_) | Event::LevelUp(_) => {}
            Event::Attacked { .. } | Event::Opponent(_) | Event::RoundEnded(_) => self.show_in_match(event, blocks, ui),
        }
    }

    fn jump_to(&mut self, blocks: &Blocks) {
        self.interrupt();
        self.finesse.forget_piece();
        self.animations = Animations::default();
        self.effects = Effects::default();
        self.versus = blocks.versus.as_deref().map(|versus| Box::new(VersusView::new(versus)));
        self.well = blocks.well;
        self.stage = sky::stage_of(blocks);
        self.is_clearing = blocks.streaks.combo > 0;
    }

    fn advance(&mut self, seconds: f32, ui: &mut Ui) {
        self.effects.advance(seconds);
        self.advance_match(seconds, ui);
    }

    fn is_busy(&self) -> bool {
        self.is_between_rounds()
    }

    fn shown_score(&self, blocks: &Blocks) -> u64 {
        blocks.score()
    }
}
