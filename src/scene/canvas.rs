//! The drawing vocabulary. Callers work in points; the canvas writes sprites in device pixels.

use glam::{Affine2, UVec2, Vec2, vec2};

use super::atlas::{Picture, Shape};
use super::glyphs::Glyphs;
use super::sprite::Kind;
use super::{Color, Cue, NewNode, Node, Paint, Rect, Sound, Sprite, StateBuffer, Theme, Tree, theme};

/// The transform and opacity that apply to whatever is drawn.
#[derive(Clone, Copy)]
pub struct DrawState {
    pub(super) transform: Affine2,
    opacity: f32,
}

pub struct Canvas {
    pub buffer: StateBuffer,
    pub tree: Tree,
    pub theme: &'static Theme,
    /// Points added to small text, where it has the room.
    pub text_boost: f32,
    /// Each first picture is drawn as the second.
    pub substitutes: Vec<(Picture, Picture)>,
    pub(super) glyphs: Glyphs,
    pub(super) state: DrawState,
    /// Device pixels a point.
    pub(super) scale: f32,
    drawing_backdrop: bool,
    scroll_area: Option<Rect>,
    is_cutting: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            buffer: StateBuffer::default(),
            tree: Tree::default(),
            theme: &theme::DAY,
            text_boost: 0.0,
            substitutes: Vec::new(),
            glyphs: Glyphs::default(),
            state: DrawState { transform: Affine2::IDENTITY, opacity: 1.0 },
            scale: 1.0,
            drawing_backdrop: false,
            scroll_area: None,
            is_cutting: false,
        }
    }
}

impl Canvas {
    /// Starts a picture afresh. Cues and patches stay until the loop has taken them.
    pub fn begin(&mut self, size: UVec2, scale: f32) {
        self.buffer.size = size;
        self.buffer.backdrop.clear();
        self.buffer.sprites.clear();
        self.buffer.wake_in = None;
        self.scale = scale;
        self.state = DrawState { transform: Affine2::from_scale(Vec2::splat(scale)), opacity: 1.0 };
        self.glyphs.make_room();
        self.glyphs.lacks_character = false;
        self.tree.clear();
        self.push(Kind::Backdrop, self.screen(), 0, [0; 4], Color::WHITE.into());
    }

    pub fn screen(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.buffer.size.as_vec2() / self.scale }
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The nearest length that is a whole number of device pixels.
    pub fn snap(&self, points: f32) -> f32 {
        (points * self.scale).round() / self.scale
    }

    /// Sends what follows to the scenery, or again to the front.
    pub fn use_backdrop(&mut self, backdrop: bool) {
        self.drawing_backdrop = backdrop;
    }

    /// Applies `transform` and `opacity` to what follows, until the returned state is restored.
    #[must_use]
    pub fn transformed(&mut self, transform: Affine2, opacity: f32) -> DrawState {
        let saved = self.state;
        self.state = DrawState { transform: saved.transform * transform, opacity: saved.opacity * opacity };
        saved
    }

    #[must_use]
    pub fn zoomed(&mut self, pivot: Vec2, zoom: f32, opacity: f32) -> DrawState {
        let shift = Affine2::from_translation(pivot * (1.0 - zoom));
        self.transformed(shift * Affine2::from_scale(Vec2::splat(zoom)), opacity)
    }

    #[must_use]
    pub fn shifted(&mut self, offset: Vec2, opacity: f32) -> DrawState {
        self.transformed(Affine2::from_translation(offset), opacity)
    }

    pub fn restore(&mut self, state: DrawState) {
        self.state = state;
    }

    pub fn fill(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.push(Kind::Fill, rect, 0, [0; 4], paint.into());
    }

    pub fn panel(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) -> &mut Sprite {
        self.rounded(rect, [radius, 0.0, 0.0], paint.into())
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.panel(Rect::square(center, 2.0 * radius), radius, paint);
    }

    /// A line just inside the edge of a panel.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.rounded(rect, [radius, width, 0.0], paint.into());
    }

    /// A panel whose edge fades over `blur` either way: a shadow, or a glow.
    pub fn blur(&mut self, rect: Rect, radius: f32, blur: f32, paint: impl Into<Paint>) -> &mut Sprite {
        self.rounded(rect, [radius, 0.0, blur], paint.into())
    }

    /// A straight stroke with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let rect = Rect::around(from.midpoint(to), vec2(from.distance(to) + width, width));
        self.panel(rect, width / 2.0, paint).turned((to - from).to_angle());
    }

    pub fn shape(&mut self, shape: Shape, rect: Rect, paint: impl Into<Paint>) -> &mut Sprite {
        self.push(Kind::Shape, rect, shape.sheet, shape.texels(), paint.into())
    }

    #[inline]
    pub fn picture(&mut self, picture: Picture, rect: Rect) -> &mut Sprite {
        self.tinted(picture, rect, Color::WHITE)
    }

    /// A picture multiplied by `tint`.
    #[inline]
    pub fn tinted(&mut self, picture: Picture, rect: Rect, tint: impl Into<Paint>) -> &mut Sprite {
        let picture = self.substitutes.iter().find(|(usual, _)| *usual == picture).map_or(picture, |(_, own)| *own);
        self.push(Kind::Picture, rect, picture.sheet, picture.texels(), tint.into())
    }

    /// Sprites of an earlier picture, fading away.
    pub fn draw_faded(&mut self, sprites: &[Sprite], opacity: f32) {
        if opacity > 0.0 {
            self.buffer
                .sprites
                .extend(sprites.iter().map(|sprite| Sprite { paint: sprite.paint.faded(opacity), ..*sprite }));
        }
    }

    /// Plays `sound`, raised by `note` steps of the scale.
    pub fn play(&mut self, sound: Sound, note: i8) {
        let cue = Cue { sound, note };
        if !self.buffer.cues.contains(&cue) {
            self.buffer.cues.push(cue);
        }
    }

    /// Asks for the next frame.
    pub fn animate(&mut self) {
        self.wake_in(0.0);
    }

    pub fn wake_in(&mut self, seconds: f64) {
        self.buffer.wake_in = Some(self.buffer.wake_in.unwrap_or(f64::MAX).min(seconds.max(0.0)));
    }

    /// Whether some glyph of this picture found no room. Drawing it again starts their sheets afresh.
    pub fn is_out_of_glyph_room(&self) -> bool {
        self.glyphs.overflowed()
    }

    /// Whether this picture has a character that no font has, as it does while a font is on its way.
    pub fn lacks_character(&self) -> bool {
        self.glyphs.lacks_character
    }

    /// Languages draw some characters differently.
    pub fn set_language(&mut self, code: &'static str) {
        self.glyphs.set_language(code);
    }

    /// For a new renderer, which has no glyphs.
    pub fn forget_glyphs(&mut self) {
        self.glyphs.clear();
    }

    /// Cuts off what follows above and below `area`, until `None` is given. A picture has room for one such area.
    pub fn scroll_in(&mut self, area: Option<Rect>) {
        self.scroll_area = area.map(|area| self.on_screen(area));
        self.is_cutting = area.is_some();
        if let Some(area) = self.scroll_area {
            self.buffer.clip = [area.min.y * self.scale, area.max.y * self.scale];
        }
    }

    /// The same, but what leaves `area` is still drawn, though it can no longer be pressed.
    pub fn scroll_uncut_in(&mut self, area: Rect) {
        self.scroll_area = Some(self.on_screen(area));
    }

    pub fn add_node(&mut self, node: NewNode) -> &Node {
        let bounds = self.on_screen(node.rect);
        self.tree.add(node, bounds, self.scroll_area)
    }

    /// Where the present transform puts a rectangle, in points.
    fn on_screen(&self, rect: Rect) -> Rect {
        let [min, max] = [rect.min, rect.max].map(|corner| self.state.transform.transform_point2(corner) / self.scale);
        Rect { min, max }
    }

    fn rounded(&mut self, rect: Rect, [radius, stroke, blur]: [f32; 3], paint: Paint) -> &mut Sprite {
        let eighths = 8.0 * self.state.transform.matrix2.x_axis.length();
        let source = [radius, stroke, blur, 0.0].map(|points| (points * eighths).ceil() as u16);
        self.push(Kind::Panel, rect, 0, source, paint)
    }

    #[inline]
    pub(super) fn push(&mut self, kind: Kind, rect: Rect, sheet: u16, source: [u16; 4], paint: Paint) -> &mut Sprite {
        let DrawState { transform, opacity } = self.state;
        let half = rect.size() / 2.0;
        let list = if self.drawing_backdrop { &mut self.buffer.backdrop } else { &mut self.buffer.sprites };
        let index = list.len();
        list.push(Sprite {
            center: transform.transform_point2(rect.min + half),
            right: transform.matrix2.x_axis * half.x,
            down: transform.matrix2.y_axis * half.y,
            kind,
            sheet,
            source,
            paint: if opacity < 1.0 { paint.faded(opacity) } else { paint },
            whiteness: 0,
            is_clipped: self.is_cutting,
        });
        &mut list[index]
    }
}
