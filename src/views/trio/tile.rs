//! Draws one tile.

use super::palette::palette;
use crate::rules::trio::{Kind, Trio};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect};
use crate::ui::format::number;

/// How thick a tile is, in tiles.
pub const THICKNESS: f32 = 0.12;

/// The most unlike come first, for deals of few kinds.
const DRAWINGS: [Drawing; 20] = [
    Drawing { picture: art::TRIO_STRAWBERRY, message: "trio-strawberry" },
    Drawing { picture: art::TRIO_CLOVER, message: "trio-clover" },
    Drawing { picture: art::TRIO_LEMON, message: "trio-lemon" },
    Drawing { picture: art::TRIO_GRAPES, message: "trio-grapes" },
    Drawing { picture: art::TRIO_CARROT, message: "trio-carrot" },
    Drawing { picture: art::TRIO_BUTTERFLY, message: "trio-butterfly" },
    Drawing { picture: art::TRIO_ACORN, message: "trio-acorn" },
    Drawing { picture: art::TRIO_MUSHROOM, message: "trio-mushroom" },
    Drawing { picture: art::TRIO_BEE, message: "trio-bee" },
    Drawing { picture: art::TRIO_DAISY, message: "trio-daisy" },
    Drawing { picture: art::TRIO_WATERMELON, message: "trio-watermelon" },
    Drawing { picture: art::TRIO_SNAIL, message: "trio-snail" },
    Drawing { picture: art::TRIO_TULIP, message: "trio-tulip" },
    Drawing { picture: art::TRIO_FEATHER, message: "trio-feather" },
    Drawing { picture: art::TRIO_PEAR, message: "trio-pear" },
    Drawing { picture: art::TRIO_LADYBIRD, message: "trio-ladybird" },
    Drawing { picture: art::TRIO_MAPLE, message: "trio-maple" },
    Drawing { picture: art::TRIO_AUBERGINE, message: "trio-aubergine" },
    Drawing { picture: art::TRIO_CHERRIES, message: "trio-cherries" },
    Drawing { picture: art::TRIO_CORN, message: "trio-corn" },
];

const WILD_DRAWING: Drawing = Drawing { picture: art::TRIO_MARKS_WILD, message: "trio-wild" };

#[derive(Clone, Copy)]
pub struct Drawing {
    pub picture: Picture,
    /// The message that names it.
    pub message: &'static str,
}

/// What a tile shows. Past the last drawing they repeat, with a number.
#[derive(Clone, Copy, PartialEq)]
pub struct TileFace(pub usize);

impl TileFace {
    pub const WILD: Self = Self(usize::MAX);

    /// A kind's name picks its drawing, where every name but the wild one has one.
    pub fn of(kind: Kind, trio: &Trio) -> Self {
        if trio.wild == Some(kind) {
            return Self::WILD;
        }
        let mut tame = trio.names.iter().enumerate().filter(|(other, _)| trio.wild != Some(*other as Kind));
        let all_have_drawings = tame.next_back().is_some_and(|(_, last)| (*last as usize) < DRAWINGS.len());
        if all_have_drawings { Self(trio.names[usize::from(kind)] as usize) } else { Self(kind.into()) }
    }

    pub fn drawing(self) -> Drawing {
        if self == Self::WILD { WILD_DRAWING } else { DRAWINGS[self.0 % DRAWINGS.len()] }
    }

    /// `None` for the first face to have its drawing.
    pub fn number(self) -> Option<u64> {
        let repeats = self.0 / DRAWINGS.len();
        (repeats > 0 && self != Self::WILD).then_some(repeats as u64)
    }
}

/// How a tile looks at this moment.
#[derive(Clone, Copy, Default)]
pub struct TileLook {
    /// `None` is face down.
    pub face: Option<TileFace>,
    /// Its back is that of a face-down mark, and not of a spread pile.
    pub is_misty: bool,
    /// From 0 in the open to 1 deep in the heap.
    pub shade: f32,
    pub whiteness: f32,
    /// Other tiles lie on the whole of its face, so drawing that would be wasted.
    pub is_face_hidden: bool,
}

/// A tile's upper side, and the edge that shows below it.
pub fn with_edge(top: Rect) -> Rect {
    Rect { max: top.at(1.0, 1.0 + THICKNESS), ..top }
}

/// The same with its shadow, as its picture has it.
pub fn with_shadow(top: Rect) -> Rect {
    Rect { max: top.at(136.0 / 128.0, 152.0 / 128.0), ..top }
}

/// `top` is the tile's upper side.
pub fn draw(canvas: &mut Canvas, top: Rect, look: TileLook) {
    let (body, tint) = match look.face {
        Some(_) => (art::TILE_FRONT, tint(look.shade, canvas)),
        None if look.is_misty => (art::TRIO_MARKS_FACE_DOWN, tint(look.shade, canvas).mix(Color::WHITE, 0.45)),
        // The backs of a spread pile already shade each other.
        None => (art::TILE_BACK, Color::WHITE),
    };
    canvas.tinted(body, with_shadow(top), tint).whitened(look.whiteness);
    if let Some(face) = look.face
        && !look.is_face_hidden
    {
        draw_face(canvas, top, face, look);
    }
}

/// What it casts on the tiles below. It falls down and to the right, where the tiles of its own layer are drawn later.
pub fn draw_shadow(canvas: &mut Canvas, top: Rect, opacity: f32) {
    let side = top.height();
    let shadow = top.moved(0.07 * side, 0.2 * side).inset(0.02 * side);
    canvas.blur(shadow, 0.2 * side, 0.09 * side, palette(canvas.theme).shadow.faded(opacity));
}

pub fn tint(shade: f32, canvas: &Canvas) -> Color {
    let depths = &palette(canvas.theme).depths;
    let depth = shade * (depths.len() - 1) as f32;
    let above = (depth as usize).min(depths.len() - 2);
    depths[above].mix(depths[above + 1], depth - above as f32)
}

fn draw_face(canvas: &mut Canvas, top: Rect, face: TileFace, look: TileLook) {
    // A face keeps more of its colour than its tile, so that the player can plan for it.
    let tint = tint(look.shade, canvas).mix(Color::WHITE, 0.3).faded(1.0 - 0.4 * look.shade);
    if face == TileFace::WILD {
        let gilding = palette(canvas.theme).caution.mix(tint, 0.25);
        canvas.outline(top.inset(0.035 * top.width()), 0.15 * top.width(), 0.05 * top.width(), gilding);
    }
    canvas.tinted(face.drawing().picture, top.scaled(0.8), tint).whitened(look.whiteness);
    if let Some(repeats) = face.number() {
        let side = top.height();
        let corner = Rect::square(top.at(0.76, 0.78), 0.45 * side);
        canvas.text(&number(repeats), corner, canvas.theme.banner_style(0.36 * side));
    }
}
