//! Plays a move's events one after another, each as an animation of some kind `K` that leaves some state `S`.

use std::collections::VecDeque;

const HURRIED_SPEED: f32 = 7.0;
const JUMP_SECONDS: f32 = 0.2;

pub struct Animation<K, S> {
    pub kind: K,
    pub after: S,
    pub seconds: f32,
}

/// The part of an animation that one tick covers.
pub struct AnimationTick<'a, K, S> {
    pub before: &'a S,
    pub animation: &'a Animation<K, S>,
    from: Option<f32>,
    to: f32,
}

impl<K, S> AnimationTick<'_, K, S> {
    /// True for exactly one tick of the animation: that in which this many of its seconds have gone by.
    pub fn passes(&self, seconds: f32) -> bool {
        let seconds = seconds.min(self.animation.seconds);
        self.from.is_none_or(|from| from < seconds) && seconds <= self.to
    }

    pub fn begins(&self) -> bool {
        self.from.is_none()
    }

    pub fn ends(&self) -> bool {
        self.to >= self.animation.seconds
    }

    pub fn elapsed(&self) -> f32 {
        self.to
    }
}

pub struct AnimationQueue<K, S> {
    /// The state as the playing animation found it.
    pub shown: S,
    animations: VecDeque<Animation<K, S>>,
    /// Seconds into the first animation, once it has begun.
    elapsed: Option<f32>,
    hurried: bool,
}

impl<K, S: Clone> AnimationQueue<K, S> {
    pub fn new(shown: S) -> Self {
        Self { shown, animations: VecDeque::new(), elapsed: None, hurried: false }
    }

    pub fn is_busy(&self) -> bool {
        !self.animations.is_empty()
    }

    /// Speeds up until the last animation has ended.
    pub fn hurry(&mut self) {
        self.hurried = self.is_busy();
    }

    pub fn speed(&self) -> f32 {
        if self.hurried { HURRIED_SPEED } else { 1.0 }
    }

    /// The state that panels should show: an animation's results count from its start.
    pub fn current(&self) -> &S {
        self.animations.front().map_or(&self.shown, |animation| &animation.after)
    }

    /// The state that the next animation to be pushed will find.
    pub fn last(&self) -> &S {
        self.animations.back().map_or(&self.shown, |animation| &animation.after)
    }

    pub fn push(&mut self, kind: K, after: S, seconds: f32) {
        self.animations.push_back(Animation { kind, after, seconds });
    }

    /// Adds an animation that changes nothing.
    pub fn pause(&mut self, kind: K, seconds: f32) {
        self.push(kind, self.last().clone(), seconds);
    }

    /// Drops the animations to come, and goes to `state` in one.
    pub fn jump(&mut self, kind: K, state: S) {
        *self = Self::new(self.current().clone());
        self.push(kind, state, JUMP_SECONDS);
    }

    pub fn advance(&mut self, seconds: f32, mut on_tick: impl FnMut(&AnimationTick<K, S>)) {
        let mut left = seconds * self.speed();
        while let Some(animation) = self.animations.front() {
            let to = self.elapsed.unwrap_or(0.0) + left;
            on_tick(&AnimationTick { before: &self.shown, animation, from: self.elapsed, to });
            if to < animation.seconds {
                self.elapsed = Some(to);
                return;
            }
            left = to - animation.seconds;
            self.elapsed = None;
            if let Some(ended) = self.animations.pop_front() {
                self.shown = ended.after;
            }
        }
        self.hurried = false;
    }

    /// The animation under way, and how far it has got, from 0 to 1.
    pub fn playing(&self) -> Option<(&Animation<K, S>, f32)> {
        let animation = self.animations.front()?;
        Some((animation, self.elapsed.unwrap_or(0.0) / animation.seconds.max(0.001)))
    }
}
