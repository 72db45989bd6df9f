//! One tile, drawn.

use crate::rules::trio::{Kind, Trio};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect};
use crate::ui::format::number;
use crate::ui::theme;

/// The most unlike come first, for deals of few kinds.
pub const FACES: [Picture; 20] = [
    art::TRIO_STRAWBERRY,
    art::TRIO_CLOVER,
    art::TRIO_LEMON,
    art::TRIO_GRAPES,
    art::TRIO_CARROT,
    art::TRIO_BUTTERFLY,
    art::TRIO_ACORN,
    art::TRIO_MUSHROOM,
    art::TRIO_BEE,
    art::TRIO_DAISY,
    art::TRIO_WATERMELON,
    art::TRIO_SNAIL,
    art::TRIO_TULIP,
    art::TRIO_FEATHER,
    art::TRIO_PEAR,
    art::TRIO_LADYBIRD,
    art::TRIO_MAPLE,
    art::TRIO_AUBERGINE,
    art::TRIO_CHERRIES,
    art::TRIO_CORN,
];
/// How thick a tile is, in tiles.
pub const THICKNESS: f32 = 0.12;
const SHADE: Color = Color::hex(0x5c5a3c);

/// Past the last drawing they repeat, with a number.
pub type Face = usize;

/// A kind's name picks its drawing, where every name has one.
pub fn face_of(kind: Kind, trio: &Trio) -> Face {
    let all_drawn = trio.names.last().is_some_and(|last| (*last as usize) < FACES.len());
    if all_drawn { trio.names[usize::from(kind)] as Face } else { kind.into() }
}

#[derive(Clone, Copy, Default)]
pub struct Look {
    /// `None` is face down.
    pub face: Option<Face>,
    /// From 0 in the open to 1 deep in the heap.
    pub shade: f32,
    pub whiteness: f32,
    /// Other tiles lie on the whole of its face, so drawing that would be wasted.
    pub is_hidden: bool,
}

/// `top` is the tile's upper side. Its edge shows below that.
pub fn draw(canvas: &mut Canvas, top: Rect, Look { face, shade, whiteness, is_hidden }: Look) {
    let side = top.height();
    let (body, gloom) = if face.is_some() { (art::TILE_FRONT, 0.72) } else { (art::TILE_BACK, 0.2) };
    let whole = Rect { max: top.at(136.0 / 128.0, 152.0 / 128.0), ..top };
    canvas.tinted(body, whole, Color::WHITE.mix(SHADE, gloom * shade)).whitened(whiteness);
    let (Some(face), picture) = (face.filter(|_| !is_hidden), top.scaled(0.8)) else { return };
    let tint = Color::WHITE.mix(SHADE, 0.66 * shade).faded(1.0 - 0.35 * shade);
    canvas.tinted(FACES[face % FACES.len()], picture, tint).whitened(whiteness);
    if face >= FACES.len() {
        let corner = Rect::square(top.at(0.76, 0.78), 0.45 * side);
        canvas.text(&number((face / FACES.len()) as u64), corner, theme::shout(0.36 * side));
    }
}
