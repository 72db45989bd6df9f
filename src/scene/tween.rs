//! Easing curves and keyframed tracks. Each is a pure function of progress from 0 to 1.

use glam::FloatExt;

/// A cubic Bézier from (0, 0) to (1, 1) through two control points, as in CSS.
#[derive(Clone, Copy, Debug)]
pub struct Ease(pub f32, pub f32, pub f32, pub f32);

impl Ease {
    pub const IN: Self = Self(0.45, 0.0, 0.9, 0.6);
    pub const OUT: Self = Self(0.15, 0.6, 0.35, 1.0);
    pub const IN_OUT: Self = Self(0.42, 0.0, 0.58, 1.0);
    /// Goes a little past its end and comes back.
    pub const OVERSHOOT: Self = Self(0.3, 1.55, 0.6, 1.0);

    pub fn at(self, progress: f32) -> f32 {
        if progress <= 0.0 || progress >= 1.0 {
            return progress.clamp(0.0, 1.0);
        }
        let Self(x1, y1, x2, y2) = self;
        let bezier = |first: f32, second: f32, t: f32| 3.0 * (1.0 - t) * t * (first.lerp(second, t)) + t * t * t;
        // Bisection, because Newton's method stalls where the curve is flat.
        let mut t = 0.5;
        let mut step = 0.25;
        for _ in 0..12 {
            t += if bezier(x1, x2, t) < progress { step } else { -step };
            step /= 2.0;
        }
        bezier(y1, y2, t)
    }
}

/// Keyframes as (progress, value), in order, with one curve between each pair.
#[derive(Clone, Copy, Debug)]
pub struct Track(pub &'static [(f32, f32)], pub Ease);

impl Track {
    /// Side to side, dying away, and ending where it began.
    pub const SHAKE: Self =
        Self(&[(0.0, 0.0), (0.12, 1.0), (0.34, -1.0), (0.56, 0.8), (0.78, -0.5), (1.0, 0.0)], Ease::IN_OUT);
    /// How much a landing thing is flattened, with one rebound.
    pub const SQUASH: Self = Self(&[(0.0, 0.0), (0.25, 1.0), (0.62, -0.35), (1.0, 0.0)], Ease::IN_OUT);
    /// Up quickly and down slowly.
    pub const PULSE: Self = Self(&[(0.0, 0.0), (0.25, 1.0), (1.0, 0.0)], Ease::IN_OUT);
    /// The size of a thing that swells and is gone.
    pub const POP: Self = Self(&[(0.0, 1.0), (0.3, 1.2), (1.0, 0.0)], Ease::IN_OUT);
    /// The opacity of a thing that appears, stays, and goes.
    pub const LINGER: Self = Self(&[(0.0, 0.0), (0.08, 1.0), (0.78, 1.0), (1.0, 0.0)], Ease::IN_OUT);

    pub fn at(self, progress: f32) -> f32 {
        let Self(keys, ease) = self;
        let next = keys.partition_point(|(time, _)| *time <= progress).clamp(1, keys.len() - 1);
        let [(start, from), (end, to)] = [keys[next - 1], keys[next]];
        from.lerp(to, ease.at(span(progress, start, end)))
    }
}

/// Progress through the part of an animation between `start` and `end`.
pub fn span(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

/// A value that glides to wherever it was last sent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    from: f32,
    to: f32,
    start: f64,
    seconds: f32,
}

impl Glide {
    pub fn resting_at(value: f32) -> Self {
        Self { from: value, to: value, ..Self::default() }
    }

    pub fn send(&mut self, to: f32, now: f64, seconds: f32) {
        if to != self.to {
            *self = Self { from: self.at(now), to, start: now, seconds };
        }
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.from != self.to && now < self.start + f64::from(self.seconds)
    }

    pub fn at(&self, now: f64) -> f32 {
        if !self.is_moving(now) {
            return self.to;
        }
        self.from.lerp(self.to, Ease::OUT.at((now - self.start) as f32 / self.seconds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_matches_the_css_one() {
        // `ease` is cubic-bezier(0.25, 0.1, 0.25, 1), which is 0.8024 half way.
        assert!((Ease(0.25, 0.1, 0.25, 1.0).at(0.5) - 0.8024).abs() < 1e-3);
        assert_eq!([-1.0, 0.0, 1.0, 2.0].map(|progress| Ease::OVERSHOOT.at(progress)), [0.0, 0.0, 1.0, 1.0]);
        assert!(Ease::OVERSHOOT.at(0.6) > 1.0);
    }

    #[test]
    fn a_track_passes_through_its_keys_and_holds_its_ends() {
        assert_eq!([-1.0, 0.12, 0.34, 1.0, 9.0].map(|progress| Track::SHAKE.at(progress)), [0.0, 1.0, -1.0, 0.0, 0.0]);
    }

    #[test]
    fn a_glide_that_is_turned_round_does_not_jump() {
        let mut glide = Glide::resting_at(0.0);
        glide.send(10.0, 1.0, 0.2);
        let midway = glide.at(1.1);
        glide.send(0.0, 1.1, 0.2);
        assert!(midway > 5.0 && glide.at(1.1) == midway && glide.at(1.31) == 0.0);
    }
}
