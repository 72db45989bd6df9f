//! Particles. Each flies on a parabola fixed at its birth, so the picture depends on the time alone.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::atlas::Shape;
use super::tween::{Ease, span};
use super::{Canvas, Color, Rect};

const CAPACITY: usize = 768;

/// Lengths are in units that the caller chooses when drawing, so that a resize carries particles along.
#[derive(Clone, Copy)]
pub struct Burst {
    pub shape: Shape,
    pub colors: &'static [Color],
    pub count: u32,
    pub size: f32,
    pub speed: f32,
    /// Added to each particle's own velocity.
    pub drift: Vec2,
    pub gravity: f32,
    pub seconds: f32,
}

struct Particle {
    shape: Shape,
    color: Color,
    born: f64,
    seconds: f32,
    start: Vec2,
    velocity: Vec2,
    gravity: f32,
    size: f32,
    spin: f32,
}

pub struct Particles {
    alive: Vec<Particle>,
    random: Xoshiro128PlusPlus,
}

impl Default for Particles {
    fn default() -> Self {
        Self { alive: Vec::with_capacity(CAPACITY), random: Xoshiro128PlusPlus::seed_from_u64(1) }
    }
}

impl Particles {
    pub fn emit(&mut self, burst: &Burst, area: Rect, born: f64) {
        for _ in 0..(burst.count as usize).min(CAPACITY - self.alive.len()) {
            let [across, down, angle, speed, size, spin, life, shade] = [(); 8].map(|()| self.random.random::<f32>());
            self.alive.push(Particle {
                shape: burst.shape,
                color: burst.colors[(shade * burst.colors.len() as f32) as usize % burst.colors.len()],
                born,
                seconds: burst.seconds * (0.7 + 0.3 * life),
                start: area.at(across, down),
                velocity: Vec2::from_angle(angle * TAU) * burst.speed * (0.35 + 0.65 * speed) + burst.drift,
                gravity: burst.gravity,
                size: burst.size * (0.55 + 0.45 * size),
                spin: (spin - 0.5) * 9.0,
            });
        }
    }

    pub fn forget_ended(&mut self, now: f64) {
        self.alive.retain(|particle| now < particle.born + f64::from(particle.seconds));
    }

    pub fn draw(&self, canvas: &mut Canvas, now: f64, origin: Vec2, unit: f32) {
        for particle in &self.alive {
            canvas.animate();
            let age = (now - particle.born) as f32;
            if age <= 0.0 {
                continue;
            }
            let place = particle.start + particle.velocity * age + vec2(0.0, particle.gravity * age * age / 2.0);
            let size = span(age, 0.0, 0.07) * (1.0 - Ease::IN.at(span(age / particle.seconds, 0.5, 1.0)));
            let rect = Rect::square(origin + place * unit, particle.size * size * unit);
            canvas.shape(particle.shape, rect, particle.color).turned(particle.spin * (age + 1.0));
        }
    }
}
