//! The landscape's colours, at each time of day.

use super::evening;
use crate::scene::{Color, Paint, Theme, ThemeId};

/// The same in every light.
pub(super) const MOUNTAIN_SHADE: Color = Color::hex(0x6a5590).faded(0.18);

#[derive(Clone, Copy)]
pub(super) enum Part {
    Sky,
    Sun,
    Cloud,
    Wildlife,
    Mountain,
    Snowcap,
    FarRidge,
    Treeline,
    MiddleRidge,
    NearRidge,
    Ground,
    Trunk,
    Crown,
    Foliage,
    Rock,
    RockTop,
    Tuft,
    Foreground,
}

/// A gradient for each [`Part`], in its order.
#[derive(Clone, Copy)]
pub struct Light {
    paints: [Paint; 18],
    pub(super) trimming: Trimming,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trimming {
    None,
    Flowers,
    Stars,
}

impl Light {
    #[rustfmt::skip]
    pub const AFTERNOON: Self = Self::new(Trimming::None, [
        [0xf0906b, 0xffd59e], [0xfff3cf, 0xfff3cf], [0xffe3bd, 0xffc79a], [0xb06a52, 0xb06e50], [0xcf8a88, 0xf3b592],
        [0xfff1dc, 0xffe0c4], [0xe9a37e, 0xefb07e], [0xcf8c66, 0xdc9c66], [0xf2bc6e, 0xeaac60], [0xe09c52, 0xd38a4a],
        [0xd38a4a, 0xc47a44], [0x5e3a40, 0x7a4840], [0x6b6a3c, 0x5c5a3a], [0xa9a04a, 0x8f9044], [0xa8705a, 0x8f5c50],
        [0xdba57c, 0xc88f6e], [0xc98443, 0xb5703e], [0x93573a, 0x6e4038],
    ]);
    #[rustfmt::skip]
    pub const SAVANNA_SUNSET: Self = Self::new(Trimming::None, [
        [0x6a3f8f, 0xff9a5c], [0xffe08a, 0xffb45e], [0xf58f8f, 0xd9668a], [0x5a2c4c, 0x5e2e48], [0x7f447c, 0xd9707a],
        [0xffc4b0, 0xf5a09c], [0xc45f6c, 0xcf686a], [0x8f4460, 0xa54e5e], [0xd9805a, 0xc46c54], [0xb05c4e, 0x9c5048],
        [0x9c5048, 0x844244], [0x38203c, 0x48263e], [0x44304a, 0x3a2844], [0x845648, 0x6a4446], [0x74405a, 0x5e344e],
        [0xc47a6c, 0xa8645e], [0x8a4444, 0x763a40], [0x562c40, 0x3a2038],
    ]);
    #[rustfmt::skip]
    pub const SNOW: Self = Self::new(Trimming::None, [
        [0x9db8e0, 0xeef3fb], [0xffffff, 0xffffff], [0xffffff, 0xdde7f6], [0x8197c2, 0x8fa3cb], [0x9fb2d8, 0xd3def1],
        [0xffffff, 0xffffff], [0xc2d1ea, 0xd2def1], [0xa5b9dc, 0xbfcfe9], [0xf4f8fe, 0xe2ebf8], [0xd9e5f6, 0xcbdaf0],
        [0xcbdaf0, 0xbccfea], [0x4c4a6e, 0x625f84], [0x56799a, 0x4c6a8e], [0xffffff, 0xeaf2fc], [0x8d9cc0, 0x7685ad],
        [0xffffff, 0xeaf2fc], [0xa9bddf, 0x9db2d8], [0x8ba3cf, 0x6d85b8],
    ]);
    #[rustfmt::skip]
    const DAY: Self = Self::new(Trimming::Flowers, [
        [0x6cc8f8, 0xf4fce4], [0xfffbe6, 0xfffbe6], [0xffffff, 0xeaf6f8], [0x6aa596, 0x74b487], [0x93b9dc, 0xcfe8dc],
        [0xffffff, 0xffffff], [0xa9d8b4, 0xbfe3ae], [0x7fc08f, 0x96cf8e], [0xbfe484, 0xa5d872], [0x8fce62, 0x78c05a],
        [0x78c05a, 0x62b254], [0x6b4a3c, 0x8a5f44], [0x348a52, 0x2c7a4e], [0x6cc455, 0x52ad50], [0x9aa3ad, 0x7f8a9a],
        [0xd5dad6, 0xbcc4c6], [0x5cb052, 0x4c9f4e], [0x3f9750, 0x2a7648],
    ]);

    #[rustfmt::skip]
    pub const MORNING: Self = Self::new(Trimming::Flowers, [
        [0xa8e2dc, 0xf6fbdc], [0xfffbe0, 0xfffbe0], [0xffffff, 0xf0fbee], [0x86bda4, 0x8cc49c], [0xaed3d6, 0xd8f3d0],
        [0xffffff, 0xffffff], [0xbde5c4, 0xc6eabf], [0x9bd2ac, 0xa8dbaa], [0xb2e2ab, 0x8fd0a8], [0x86cb98, 0x79c38f],
        [0x79c38f, 0x63b380], [0x74605a, 0x8f7560], [0x4a9c74, 0x3f8e6c], [0x84d08a, 0x69be7e], [0x9fb0b0, 0x869a9e],
        [0xdce6dc, 0xc2d1ca], [0x5aad78, 0x4c9f70], [0x45996c, 0x2f7a5a],
    ]);
    #[rustfmt::skip]
    pub const NIGHT: Self = Self::new(Trimming::Stars, [
        [0x0b1530, 0x27508a], [0xf3f1d8, 0xf3f1d8], [0x2b4577, 0x1b3260], [0x12234a, 0x12234a], [0x2f4a82, 0x2a4a80],
        [0x5673b0, 0x44609c], [0x22427a, 0x20407a], [0x173060, 0x193566], [0x1d3c6b, 0x1a3662], [0x162f58, 0x132a50],
        [0x132a50, 0x0f2244], [0x0a1430, 0x0d1a38], [0x0e2444, 0x0c1f3c], [0x24527a, 0x1c4468], [0x1c3058, 0x15264a],
        [0x3a578c, 0x2e4878], [0x1d4068, 0x173458], [0x0b1a38, 0x071128],
    ]);

    #[rustfmt::skip]
    const EVENING: Self = Self::new(Trimming::Stars, [
        [0x12143e, 0xc0607a], [0xfff0c4, 0xfff0c4], [0x4a3a7c, 0x9a5684], [0x2c2450, 0x2c2450], [0x463c7c, 0x86507e],
        [0xb8a0d0, 0x94789f], [0x4a4274, 0x40406c], [0x262f58, 0x243458], [0x2c5460, 0x254c58], [0x20464e, 0x1c4048],
        [0x1c4048, 0x17363e], [0x1c1630, 0x281e3a], [0x12303c, 0x102a36], [0x2c6660, 0x22564f], [0x30405c, 0x26344e],
        [0x5a6c90, 0x4a5a7c], [0x245450, 0x1e4846], [0x102a32, 0x0a1c26],
    ]);

    /// For the home screen. A game's palette names its own.
    pub fn of_home(theme: &Theme) -> &'static Self {
        match theme.id {
            ThemeId::Day => &Self::DAY,
            ThemeId::Night | ThemeId::Contrast => &Self::EVENING,
        }
    }

    /// In a dark theme, the same land under the moon and stars.
    pub fn in_theme(&self, theme: &Theme) -> Self {
        if !theme.is_dark() || self.trimming == Trimming::Stars {
            return *self;
        }
        let mut paints = self.paints.map(evening::land);
        paints[Part::Sky as usize] = evening::sky(self.sky());
        paints[Part::Sun as usize] = evening::MOON.into();
        Self { paints, trimming: Trimming::Stars }
    }

    /// For a game's own night sky. `colors` has a gradient for each part, in the order of the tables above.
    pub const fn starlit(colors: [[u32; 2]; 18]) -> Self {
        Self::new(Trimming::Stars, colors)
    }

    const fn new(trimming: Trimming, colors: [[u32; 2]; 18]) -> Self {
        let mut paints = [Paint::hex(0, 0); 18];
        let mut part = 0;
        while part < paints.len() {
            paints[part] = Paint::hex(colors[part][0], colors[part][1]);
            part += 1;
        }
        Self { paints, trimming }
    }

    pub fn mix(&self, other: &Self, amount: f32) -> Self {
        Self { paints: std::array::from_fn(|part| self.paints[part].mix(other.paints[part], amount)), ..*self }
    }

    pub fn sky(&self) -> Paint {
        self.paint(Part::Sky)
    }

    pub fn ground(&self) -> Paint {
        self.paint(Part::Ground)
    }

    pub(super) fn paint(&self, part: Part) -> Paint {
        self.paints[part as usize]
    }
}
