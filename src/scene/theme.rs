//! The colours that every screen shares, by role. Each game's own are in its view's `palette.rs`.

use super::{Color, Paint, TextStyle};

/// Says which of a game's palettes goes with a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeId {
    Day,
}

pub struct Theme {
    pub id: ThemeId,
    /// These three have a contrast of 4.5:1 or more on `surface` and `inset`.
    pub text: Color,
    pub soft_text: Color,
    pub icon: Color,
    /// Cards and sheets.
    pub surface: Color,
    /// An area set into a surface.
    pub inset: Color,
    pub border: Color,
    /// Shadows, dark edges, and the ground of toasts and tooltips.
    pub shade: Color,
    /// Lines and words on `shade` or on a board.
    pub light: Color,
    pub accent: Color,
    pub highlight: Color,
    pub positive: Color,
    pub danger: Color,
    /// Large words that stand on scenery or on a board.
    pub banner: Paint,
    pub button: ButtonColors,
    pub primary_button: ButtonColors,
    pub selected_button: ButtonColors,
    /// Mixed into the face of a button under the mouse.
    pub hover: Paint,
    pub better_move: Color,
    pub worse_move: Color,
    pub star: Paint,
    pub chart_bar: Paint,
    pub confetti: [Color; 5],
    pub star_particles: [Color; 3],
    pub sparkles: [Color; 2],
    pub dust: [Color; 2],
    /// Behind the modes' icons, in the order of [`Hue`].
    badges: [Color; 8],
}

#[derive(Clone, Copy)]
pub struct ButtonColors {
    pub face: Paint,
    pub base: Color,
}

/// For telling things of one kind apart, where the colour has no other meaning.
#[derive(Clone, Copy)]
pub enum Hue {
    Red,
    Orange,
    Amber,
    Green,
    Blue,
    Purple,
    Brown,
    Grey,
}

const INK: Color = Color::hex(0x2b2440);
const PAPER: Color = Color::hex(0xfff8ec);
const TAN: Color = Color::hex(0xd9b98f);
const CORAL: Color = Color::hex(0xff7a59);
const GOLD: Color = Color::hex(0xffd15c);
const GREEN: Color = Color::hex(0x4fb06a);

pub static DAY: Theme = Theme {
    id: ThemeId::Day,
    text: INK,
    soft_text: Color::hex(0x685872),
    icon: Color::hex(0xad3617),
    surface: PAPER,
    inset: Color::hex(0xf6e6cb),
    border: TAN,
    shade: INK,
    light: PAPER,
    accent: CORAL,
    highlight: GOLD,
    positive: GREEN,
    danger: Color::hex(0xff4d5e),
    banner: Paint::hex(0xfff6d0, 0xffc23d),
    button: ButtonColors { face: Paint::hex(0xffffff, 0xffefd4), base: TAN },
    primary_button: ButtonColors { face: Color::hex(0xffa06e).to(CORAL), base: Color::hex(0xc24b32) },
    selected_button: ButtonColors { face: Color::hex(0xffe59a).to(GOLD), base: Color::hex(0xcf9428) },
    hover: Paint::hex(0xfff6dc, 0xffe08a),
    better_move: Color::hex(0x3fe0c8),
    worse_move: Color::hex(0xff6b57),
    star: Color::hex(0xfff0a0).to(GOLD),
    chart_bar: Paint::hex(0xffa06e, 0xee6140),
    confetti: [GOLD, CORAL, GREEN, Color::hex(0x6cc8f8), Color::hex(0xff9ecb)],
    star_particles: [GOLD, Color::hex(0xfff3c4), Color::hex(0xffa94d)],
    sparkles: [Color::WHITE, Color::hex(0xfff3c4)],
    dust: [Color::hex(0xffe9c9).faded(0.75), Color::hex(0xf3cfa0).faded(0.6)],
    badges: [
        Color::hex(0xd8455f),
        Color::hex(0xe25c38),
        Color::hex(0xd9820f),
        Color::hex(0x2f9a55),
        Color::hex(0x2a7fd4),
        Color::hex(0x8254d6),
        Color::hex(0x96603a),
        Color::hex(0x666f8c),
    ],
};

impl Theme {
    pub fn badge(&self, hue: Hue) -> Color {
        self.badges[hue as usize]
    }

    pub fn text_style(&self, size: f32) -> TextStyle {
        TextStyle::new(size, self.text)
    }

    pub fn soft_style(&self, size: f32) -> TextStyle {
        TextStyle::new(size, self.soft_text)
    }

    pub fn banner_style(&self, size: f32) -> TextStyle {
        TextStyle::new(size, self.banner).outlined(self.shade)
    }
}
