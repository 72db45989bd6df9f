//! The caves that a game passes through as its score grows.

/// The score at which each of the first stages begins.
const STARTS: [u64; 7] = [0, 1500, 4000, 7500, 12_000, 17_500, 24_000];
/// The points that each stage after those takes.
const LATER_LENGTH: u64 = 8000;

pub const CAVE_COUNT: usize = 6;

/// What stands at the back of a cave.
#[derive(Clone, Copy)]
pub enum Landmark {
    Crystals,
    Falls,
    Mushrooms,
}

pub struct Cave {
    /// The message that names it.
    pub name: &'static str,
    /// The colour of the gem that stands for it.
    pub gem: u8,
    pub landmark: Landmark,
}

static CAVES: [Cave; CAVE_COUNT] = [
    Cave { name: "gems-cave-amethyst", gem: 5, landmark: Landmark::Crystals },
    Cave { name: "gems-cave-sapphire", gem: 4, landmark: Landmark::Falls },
    Cave { name: "gems-cave-emerald", gem: 3, landmark: Landmark::Mushrooms },
    Cave { name: "gems-cave-amber", gem: 1, landmark: Landmark::Falls },
    Cave { name: "gems-cave-ruby", gem: 0, landmark: Landmark::Crystals },
    Cave { name: "gems-cave-moonstone", gem: 6, landmark: Landmark::Mushrooms },
];

/// Counted from 0. After the last cave comes the first again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stage(pub u64);

impl Stage {
    pub const FIRST: Self = Self(0);

    pub fn of(score: u64) -> Self {
        let listed = STARTS.iter().rposition(|start| *start <= score).unwrap_or(0);
        Self(listed as u64 + score.saturating_sub(STARTS[STARTS.len() - 1]) / LATER_LENGTH)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn cave_index(self) -> usize {
        (self.0 % CAVE_COUNT as u64) as usize
    }

    pub fn cave(self) -> &'static Cave {
        &CAVES[self.cave_index()]
    }

    pub fn points_to_go(self, score: u64) -> u64 {
        self.next().start().saturating_sub(score)
    }

    /// From 0 to 1.
    pub fn progress(self, score: u64) -> f32 {
        let length = self.points_to_go(self.start()).max(1);
        1.0 - self.points_to_go(score).min(length) as f32 / length as f32
    }

    fn start(self) -> u64 {
        let listed = self.0.min(STARTS.len() as u64 - 1);
        STARTS[listed as usize].saturating_add((self.0 - listed).saturating_mul(LATER_LENGTH))
    }
}
