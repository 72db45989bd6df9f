//! The colours that every screen shares, by role. Each game's own are in its view's `palette.rs`.

use super::{Color, Paint, TextStyle};

/// Says which of a game's palettes goes with a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeId {
    Day,
    Night,
    /// Night's palettes, with plain panels and no scenery.
    Contrast,
}

pub struct Theme {
    pub id: ThemeId,
    /// As the settings store it.
    pub name: &'static str,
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
    pub icon_on_star: Color,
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

pub const THEMES: [&Theme; 3] = [&DAY, &NIGHT, &CONTRAST];

pub const DAY: Theme = Theme {
    id: ThemeId::Day,
    name: "day",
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
    icon_on_star: Color::hex(0xad3617),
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

const NIGHT: Theme = Theme {
    id: ThemeId::Night,
    name: "night",
    text: Color::hex(0xf8f1e4),
    soft_text: Color::hex(0xcfc7e6),
    icon: Color::hex(0xffb891),
    surface: Color::hex(0x282544),
    inset: Color::hex(0x1c1a33),
    border: Color::hex(0x575089),
    shade: Color::hex(0x0e0c1d),
    button: ButtonColors { face: Paint::hex(0x484276, 0x3a3562), base: Color::hex(0x15132a) },
    primary_button: ButtonColors { face: Paint::hex(0xb64220, 0x9c3418), base: Color::hex(0x4f1708) },
    selected_button: ButtonColors { face: Paint::hex(0x6f5016, 0x5e4110), base: Color::hex(0xd9a53c) },
    hover: Paint::hex(0x625aa0, 0x524b8a),
    ..DAY
};

const BLACK: Color = Color::hex(0x000000);
const YELLOW: Color = Color::hex(0xffe94d);

const CONTRAST: Theme = Theme {
    id: ThemeId::Contrast,
    name: "contrast",
    text: Color::WHITE,
    soft_text: Color::hex(0xececec),
    icon: YELLOW,
    surface: BLACK,
    inset: Color::hex(0x1f1f1f),
    border: Color::hex(0x8c8c8c),
    shade: BLACK,
    light: Color::WHITE,
    button: ButtonColors { face: BLACK.to(BLACK), base: Color::WHITE },
    primary_button: ButtonColors { face: Paint::hex(0x0036b0, 0x0036b0), base: Color::WHITE },
    selected_button: ButtonColors { face: Paint::hex(0x443700, 0x443700), base: YELLOW },
    hover: Paint::hex(0x505050, 0x505050),
    badges: [
        Color::hex(0xb82a46),
        Color::hex(0xb8401e),
        Color::hex(0x9c5a00),
        Color::hex(0x1c7038),
        Color::hex(0x1460b0),
        Color::hex(0x6a3cc0),
        Color::hex(0x7a4a28),
        Color::hex(0x505872),
    ],
    ..DAY
};

impl Theme {
    pub fn named(name: &str) -> Option<&'static Self> {
        THEMES.into_iter().find(|theme| theme.name == name)
    }

    pub fn is_dark(&self) -> bool {
        self.id != ThemeId::Day
    }

    /// Whether scenery and the grain of panels are left out.
    pub fn is_plain(&self) -> bool {
        self.id == ThemeId::Contrast
    }

    /// For words on a colour that is the same in every theme.
    pub fn ink_on(&self, ground: Color) -> Color {
        if ground.0[1] < 128 { self.light } else { self.shade }
    }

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
