//! Plays a move's events one after another, each as a beat of some motion `M` that leaves some state `S`.

use std::collections::VecDeque;

const HURRY: f32 = 7.0;

pub struct Beat<M, S> {
    pub motion: M,
    pub after: S,
    pub seconds: f32,
}

/// The part of a beat that one tick covers.
pub struct Moment<'a, M, S> {
    pub before: &'a S,
    pub beat: &'a Beat<M, S>,
    from: Option<f32>,
    to: f32,
}

impl<M, S> Moment<'_, M, S> {
    /// True for exactly one moment of the beat: that in which this many of its seconds have gone by.
    pub fn passes(&self, seconds: f32) -> bool {
        let seconds = seconds.min(self.beat.seconds);
        self.from.is_none_or(|from| from < seconds) && seconds <= self.to
    }

    pub fn begins(&self) -> bool {
        self.from.is_none()
    }

    pub fn ends(&self) -> bool {
        self.to >= self.beat.seconds
    }

    pub fn elapsed(&self) -> f32 {
        self.to
    }
}

pub struct AnimationQueue<M, S> {
    /// The state as the present beat found it.
    pub shown: S,
    beats: VecDeque<Beat<M, S>>,
    /// Seconds into the present beat, once it has begun.
    elapsed: Option<f32>,
    hurried: bool,
}

impl<M, S: Clone> AnimationQueue<M, S> {
    pub fn new(shown: S) -> Self {
        Self { shown, beats: VecDeque::new(), elapsed: None, hurried: false }
    }

    pub fn is_busy(&self) -> bool {
        !self.beats.is_empty()
    }

    /// Speeds up until the last beat has ended.
    pub fn hurry(&mut self) {
        self.hurried = self.is_busy();
    }

    pub fn pace(&self) -> f32 {
        if self.hurried { HURRY } else { 1.0 }
    }

    /// The state that panels should show: a beat's results count from its start.
    pub fn current(&self) -> &S {
        self.beats.front().map_or(&self.shown, |beat| &beat.after)
    }

    /// The state that the next beat to be pushed will find.
    pub fn last(&self) -> &S {
        self.beats.back().map_or(&self.shown, |beat| &beat.after)
    }

    pub fn push(&mut self, motion: M, after: S, seconds: f32) {
        self.beats.push_back(Beat { motion, after, seconds });
    }

    /// Adds a beat that changes nothing.
    pub fn pause(&mut self, motion: M, seconds: f32) {
        self.push(motion, self.last().clone(), seconds);
    }

    /// Drops the beats to come, and goes to `state` in one.
    pub fn jump(&mut self, motion: M, state: S) {
        *self = Self::new(self.current().clone());
        self.push(motion, state, 0.2);
    }

    pub fn advance(&mut self, seconds: f32, mut tell: impl FnMut(&Moment<M, S>)) {
        let mut left = seconds * self.pace();
        while let Some(beat) = self.beats.front() {
            let (from, to) = (self.elapsed, self.elapsed.unwrap_or(0.0) + left);
            tell(&Moment { before: &self.shown, beat, from, to });
            if to < beat.seconds {
                self.elapsed = Some(to);
                return;
            }
            (left, self.elapsed) = (to - beat.seconds, None);
            self.beats.pop_front().into_iter().for_each(|beat| self.shown = beat.after);
        }
        self.hurried = false;
    }

    /// The beat under way, and how far it has got, from 0 to 1.
    pub fn beat(&self) -> Option<(&Beat<M, S>, f32)> {
        self.beats.front().map(|beat| (beat, self.elapsed.unwrap_or(0.0) / beat.seconds.max(0.001)))
    }
}
