//! One tile, drawn.

use glam::vec2;

use crate::rules::trio::{Kind, Trio};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::ui::format::number;
use crate::ui::theme::{self, INK};

/// The most unlike come first, for deals of few kinds.
const FACES: [Picture; 20] = [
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
}

/// `top` is the tile's upper side. Its edge shows below that.
pub fn draw(canvas: &mut Canvas, top: Rect, Look { face, shade, whiteness }: Look) {
    let side = top.height();
    let (top, radius) = (top.inset(0.012 * side), (0.17 * side).min(top.width() / 2.0));
    let gloom = if face.is_some() { 0.72 } else { 0.2 } * shade;
    let lit = |rgb| Color::hex(rgb).mix(SHADE, gloom).mix(Color::WHITE, whiteness);
    let body = Rect { max: top.max + vec2(0.0, THICKNESS * side), ..top };
    if shade < 0.8 {
        canvas.blur(
            body.moved(0.03 * side, 0.06 * side),
            radius,
            0.06 * side,
            INK.faded(0.42 * (1.0 - shade / 0.8).sqrt()),
        );
    }
    let [line, edge, light, dark] = if face.is_some() {
        [0x8a6a42, 0xddb97e, 0xfffef8, 0xfbefd3]
    } else {
        [0x2f6b48, 0x4f9c66, 0x93d892, 0x74c47e]
    };
    canvas.panel(body, radius, lit(line).to(lit(line)));
    canvas.panel(body.inset(0.025 * side), 0.86 * radius, lit(edge));
    canvas.panel(top.inset(0.025 * side), 0.86 * radius, Paint { top: lit(light), bottom: lit(dark) });
    let picture = top.scaled(0.8);
    let Some(face) = face else {
        canvas.shape(art::ICONS_LEAF, picture.scaled(0.7), lit(edge));
        return;
    };
    let tint = Color::WHITE.mix(SHADE, 0.66 * shade).faded(1.0 - 0.35 * shade);
    canvas.tinted(FACES[face % FACES.len()], picture, tint).whitened(whiteness);
    if face >= FACES.len() {
        let corner = Rect::square(top.at(0.76, 0.78), 0.45 * side);
        canvas.text(&number((face / FACES.len()) as u64), corner, theme::shout(0.36 * side));
    }
}
