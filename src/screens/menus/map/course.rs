//! Where things are in a chapter. The first chapter is at the bottom of the map, and the road climbs.

use glam::{Vec2, vec2};

use crate::games::levels::CHAPTER_LENGTH;
use crate::scene::Rect;

/// Places are across, from -1 to 1, and then points above the chapter's bottom.
pub struct Course {
    pub height: f32,
    horizon: f32,
    landmark: [f32; 2],
    /// From under the banner, through each level, to the horizon.
    road: [[f32; 2]; CHAPTER_LENGTH + 2],
    /// Where a chapter's props stand in the bends of the road, however narrow the screen.
    groves: [[f32; 2]; 6],
    /// The most points that 1 across may be.
    widest: f32,
}

#[rustfmt::skip]
const TALL: Course = Course {
    height: 930.0, horizon: 684.0, landmark: [-0.42, 616.0], widest: 190.0,
    road: [
        [-0.1, 80.0], [-0.1, 174.0], [0.52, 198.0], [0.92, 268.0], [0.42, 332.0], [-0.24, 340.0], [-0.9, 384.0],
        [-0.54, 488.0], [0.08, 502.0], [0.7, 520.0], [0.82, 636.0], [0.7, 694.0],
    ],
    groves: [[-0.98, 516.0], [0.92, 378.0], [0.2, 388.0], [-0.78, 196.0], [0.16, 240.0], [1.02, 134.0]],
};

#[rustfmt::skip]
const WIDE: Course = Course {
    height: 640.0, horizon: 410.0, landmark: [0.1, 352.0], widest: 380.0,
    road: [
        [0.0, 80.0], [0.2, 168.0], [0.54, 160.0], [0.86, 204.0], [0.66, 284.0], [0.32, 276.0], [-0.02, 256.0],
        [-0.36, 232.0], [-0.68, 236.0], [-0.92, 320.0], [-0.52, 356.0], [-0.4, 418.0],
    ],
    groves: [[0.98, 300.0], [0.6, 350.0], [-0.98, 170.0], [-0.76, 96.0], [-0.3, 136.0], [0.98, 90.0]],
};

const LANDMARK: Vec2 = vec2(208.0, 182.0);
const NARROWEST_WIDE: f32 = 620.0;
/// From the side of the screen to the road's furthest reach.
const VERGE: f32 = 44.0;

impl Course {
    pub fn for_width(width: f32) -> &'static Self {
        if width < NARROWEST_WIDE { &TALL } else { &WIDE }
    }

    /// Where to scroll to, in chapters, to show a level well inside a window and with it the most of its chapter.
    pub fn view_of(&self, index: usize, window_height: f32) -> f32 {
        let level = self.road[index % CHAPTER_LENGTH + 1][1];
        let middle = (self.landmark[1] + LANDMARK.y + 20.0) / 2.0;
        let slack = (window_height / 2.0 - 150.0).max(0.0);
        (index / CHAPTER_LENGTH) as f32 + (level + (middle - level).clamp(-slack, slack)) / self.height
    }
}

/// One chapter, as it lies on the screen.
#[derive(Clone, Copy)]
pub struct Plot {
    pub chapter: usize,
    /// The middle of its bottom edge.
    pub foot: Vec2,
    course: &'static Course,
    safe_width: f32,
}

impl Plot {
    /// `foot` is that of the first chapter.
    pub fn new(chapter: usize, foot: Vec2, safe_width: f32) -> Self {
        let course = Course::for_width(safe_width);
        Self { chapter, foot: foot - vec2(0.0, chapter as f32 * course.height), course, safe_width }
    }

    /// The chapter before, unless this is the first.
    pub fn below(&self) -> Option<Self> {
        Some(Self { chapter: self.chapter.checked_sub(1)?, foot: self.foot + vec2(0.0, self.course.height), ..*self })
    }

    pub fn top(&self) -> f32 {
        self.foot.y - self.course.height
    }

    pub fn horizon(&self) -> f32 {
        self.foot.y - self.course.horizon
    }

    /// Every other chapter is a mirror image.
    pub fn at(&self, [across, up]: [f32; 2]) -> Vec2 {
        let reach = (self.safe_width / 2.0 - VERGE).min(self.course.widest);
        self.foot + vec2(if self.chapter.is_multiple_of(2) { across } else { -across } * reach, -up)
    }

    pub fn banner(&self) -> Rect {
        Rect::around(self.at([0.0, 82.0]), vec2((self.safe_width - 28.0).min(350.0), 72.0))
    }

    pub fn landmark(&self) -> Rect {
        Rect::standing(self.at(self.course.landmark), LANDMARK)
    }

    pub fn groves(&self) -> [Vec2; 6] {
        self.course.groves.map(|grove| self.at(grove))
    }

    /// The middle of a level, by its index in the whole game.
    pub fn stop(&self, index: usize) -> Vec2 {
        self.at(self.course.road[index % CHAPTER_LENGTH + 1])
    }

    /// The point of the road that is this many stops from the banner, on a Catmull-Rom curve.
    pub fn road(&self, stops: f32) -> Vec2 {
        let last = self.course.road.len() - 1;
        let [before, from, to, after] =
            [-1.0, 0.0, 1.0, 2.0].map(|step| self.at(self.course.road[((stops + step) as usize).min(last)]));
        let t = stops.fract();
        let bend = (from - to) * 3.0 + after - before;
        from + (to - before + (before - 2.0 * from + to - bend + bend * t) * t) * t / 2.0
    }
}
