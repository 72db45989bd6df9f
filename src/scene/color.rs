//! Colours, in sRGB with straight alpha.

use bytemuck::{Pod, Zeroable};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8])
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * amount + 0.5) as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }

    /// As a surface of this colour looks under a light of the other.
    pub fn lit_by(self, light: Self) -> Self {
        Self(std::array::from_fn(|channel| (u16::from(self.0[channel]) * u16::from(light.0[channel]) / 255) as u8))
    }

    /// A gradient from this colour at the top to `bottom`.
    pub const fn to(self, bottom: Self) -> Paint {
        Paint { top: self, bottom }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Paint {
    pub top: Color,
    pub bottom: Color,
}

impl Paint {
    pub const fn hex(top: u32, bottom: u32) -> Self {
        Color::hex(top).to(Color::hex(bottom))
    }

    pub const fn faded(self, opacity: f32) -> Self {
        self.top.faded(opacity).to(self.bottom.faded(opacity))
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        self.top.mix(other.top, amount).to(self.bottom.mix(other.bottom, amount))
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        color.to(color)
    }
}
