//! Rectangles, with `y` growing downward, and the cuts that layouts are made of.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    pub fn square(center: Vec2, side: f32) -> Self {
        Self::around(center, Vec2::splat(side))
    }

    /// Standing on `foot`, the middle of its bottom edge.
    pub fn standing(foot: Vec2, size: Vec2) -> Self {
        Self::around(foot - vec2(0.0, size.y / 2.0), size)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point that lies these fractions across and down.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * vec2(across, down)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The smallest that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn inset(self, margin: f32) -> Self {
        self.inset_by(margin, margin)
    }

    pub fn inset_by(self, sides: f32, ends: f32) -> Self {
        Self { min: self.min + vec2(sides, ends), max: self.max - vec2(sides, ends) }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { min: self.min + vec2(x, y), max: self.max + vec2(x, y) }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::around(self.center(), self.size() * factor)
    }

    pub fn lerp(self, other: Self, amount: f32) -> Self {
        Self { min: self.min.lerp(other.min, amount), max: self.max.lerp(other.max, amount) }
    }

    /// The largest centred rectangle whose width is `aspect` times its height.
    pub fn fit(self, aspect: f32) -> Self {
        let height = self.height().min(self.width() / aspect);
        Self::around(self.center(), vec2(height * aspect, height))
    }

    /// Centred, and no larger than this.
    pub fn at_most(self, width: f32, height: f32) -> Self {
        Self::around(self.center(), self.size().min(vec2(width, height)))
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        self.min.y += height;
        Self::new(self.min.x, self.min.y - height, self.width(), height)
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.max.y -= height;
        Self::new(self.min.x, self.max.y, self.width(), height)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        self.min.x += width;
        Self::new(self.min.x - width, self.min.y, width, self.height())
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.max.x -= width;
        Self::new(self.max.x, self.min.y, width, self.height())
    }

    /// Cell `index`, in reading order, of an even grid.
    pub fn cell(self, index: usize, [columns, rows]: [usize; 2], gap: f32) -> Self {
        let pitch = (self.size() + gap) / vec2(columns as f32, rows as f32);
        let min = self.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Self { min, max: min + pitch - gap }
    }

    pub fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.cell(index, [N, 1], gap))
    }

    pub fn rows<const N: usize>(self, gap: f32) -> [Self; N] {
        std::array::from_fn(|index| self.cell(index, [1, N], gap))
    }
}
