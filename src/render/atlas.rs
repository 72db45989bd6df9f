//! The one texture that sprites are filled from. It holds only the sheets that have been shown, at the sizes shown.

use glam::{U16Vec2, UVec2, u16vec2, vec2};

use super::hull::Hull;
use super::instance::{Instance, Piece};
use super::unpack::{Texels, unpack};
use super::{Gpu, hollow, textures};
use crate::scene::atlas::{GLYPH_SHEET_SIZE, GLYPH_SHEETS, SHEETS};
use crate::scene::{Kind, Patch, Shelves, Sprite};

/// How many sizes a picture has, each half the last. The baker keeps frames eight texels apart, which keeps these clean.
const LEVELS: usize = 4;
/// This is room for Home.
const FIRST_SIZE: U16Vec2 = u16vec2(2048, 1024);
/// When it is full at this size, it starts afresh.
pub const LARGEST_SIDE: u16 = 4096;

pub struct Atlas {
    texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    shelves: Shelves,
    largest_side: u16,
    /// For each sheet and level.
    loaded: Vec<[Option<Loaded>; LEVELS]>,
    /// The coverage of each sheet of glyphs, or nothing until it has one. The core sends a glyph only once.
    glyph_sheets: [Vec<u8>; GLYPH_SHEETS],
}

#[derive(Clone)]
struct Loaded {
    /// Its top left corner in the atlas, as it is added to an instance's source.
    corner: u64,
    hull: Hull,
}

enum LoadError {
    PackIsMissing,
    Full,
}

impl Atlas {
    pub fn new(gpu: &Gpu, largest_side: u16) -> Self {
        let largest_side = u32::from(largest_side).min(gpu.largest_side()) as u16;
        let size = FIRST_SIZE.min(U16Vec2::splat(largest_side));
        let (texture, view) = create_texture(gpu, size);
        Self {
            texture,
            view,
            shelves: Shelves::new(size.into()),
            largest_side,
            loaded: vec![Default::default(); SHEETS.len() + GLYPH_SHEETS],
            glyph_sheets: Default::default(),
        }
    }

    pub fn size(&self) -> UVec2 {
        U16Vec2::from(self.shelves.size).into()
    }

    /// Adds instances for the first sprites, and loads what they show. Returns how many sprites that is: all of them,
    /// unless the atlas is full.
    pub fn place(&mut self, gpu: &Gpu, sprites: &[Sprite], instances: &mut Vec<Instance>) -> usize {
        let mut left = sprites;
        loop {
            left = self.place_loaded(left, instances);
            let Some(sprite) = left.first() else { return sprites.len() };
            match self.load(gpu, sprite) {
                Ok(()) => {}
                Err(LoadError::PackIsMissing) => left = &left[1..],
                Err(LoadError::Full) => return sprites.len() - left.len(),
            }
        }
    }

    /// Stops at the first sprite whose sheet is not loaded, and returns those from it on.
    fn place_loaded<'a>(&self, sprites: &'a [Sprite], instances: &mut Vec<Instance>) -> &'a [Sprite] {
        for (index, sprite) in sprites.iter().enumerate().filter(|(_, sprite)| !sprite.is_invisible()) {
            if sprite.kind.has_sheet() {
                let level = level_of(sprite);
                let Some(loaded) = &self.loaded[usize::from(sprite.sheet)][level] else { return &sprites[index..] };
                // All four numbers at once. In eighths of a texel, none of them overflows.
                let source = bytemuck::cast(bytemuck::cast::<_, u64>(sprite.source) * (8 >> level) + loaded.corner);
                match loaded.hull.bands_for(sprite) {
                    Some(bands) => add_pieces(sprite, source, bands, instances),
                    None => instances.push(Instance::new(sprite, source, Piece::WHOLE)),
                }
            } else {
                match hollow::ring_of(sprite, &sprites[index + 1..]) {
                    Some(ring) => add_pieces(sprite, sprite.source, &ring, instances),
                    None => instances.push(Instance::new(sprite, sprite.source, Piece::WHOLE)),
                }
            }
        }
        &[]
    }

    /// A new texture is blank, which the margins between sheets must be.
    pub fn start_afresh(&mut self, gpu: &Gpu) {
        self.texture.destroy();
        (self.texture, self.view) = create_texture(gpu, self.shelves.size.into());
        self.shelves.clear();
        self.loaded.fill(Default::default());
    }

    pub fn patch(&mut self, gpu: &Gpu, patch: Patch, coverage: &[u8]) {
        let side = usize::from(GLYPH_SHEET_SIZE);
        let [x, y, width, _] = patch.texels;
        let sheet = &mut self.glyph_sheets[usize::from(patch.sheet) - SHEETS.len()];
        sheet.resize(side * side, 0);
        for (row, new) in sheet.chunks_mut(side).skip(y.into()).zip(coverage.chunks(width.into())) {
            row[x.into()..][..new.len()].copy_from_slice(new);
        }
        if let Some(loaded) = &self.loaded[usize::from(patch.sheet)][0] {
            let [left, top, ..] = bytemuck::cast::<_, [u16; 4]>(loaded.corner / 8);
            self.write(gpu, [left + x, top + y], &Texels::white(coverage, width));
        }
    }

    #[cold]
    fn load(&mut self, gpu: &Gpu, sprite: &Sprite) -> Result<(), LoadError> {
        let (sheet, level) = (usize::from(sprite.sheet), level_of(sprite));
        let mut texels = match SHEETS.get(sheet) {
            Some(baked) => unpack(baked.png().ok_or(LoadError::PackIsMissing)?),
            None => {
                let coverage = &mut self.glyph_sheets[sheet - SHEETS.len()];
                coverage.resize(usize::from(GLYPH_SHEET_SIZE).pow(2), 0);
                Texels::white(coverage, GLYPH_SHEET_SIZE)
            }
        };
        for _ in 0..level {
            texels = texels.halved();
        }
        // Filtering reads a texel beyond a picture. Its sheet has a margin on the other two sides.
        let corner = self.reserve(gpu, texels.size().map(|side| side + 1))?.map(|edge| edge + 1);
        self.write(gpu, corner, &texels);
        let hull = if sprite.is_glyph() { Hull::NONE } else { Hull::new(&texels, sprite.source, level) };
        let corner = 8 * bytemuck::cast::<_, u64>([corner, [0; 2]]);
        self.loaded[sheet][level] = Some(Loaded { corner, hull });
        Ok(())
    }

    fn reserve(&mut self, gpu: &Gpu, size: [u16; 2]) -> Result<[u16; 2], LoadError> {
        loop {
            if let Some(corner) = self.shelves.reserve(size) {
                return Ok(corner);
            }
            match self.shelves.size {
                [width, height] if height < width => self.grow(gpu, u16vec2(width, width)),
                [width, height] if width < self.largest_side => self.grow(gpu, u16vec2(2 * width, height)),
                _ => return Err(LoadError::Full),
            }
        }
    }

    fn grow(&mut self, gpu: &Gpu, size: U16Vec2) {
        let (texture, view) = create_texture(gpu, size);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_texture(self.texture.as_image_copy(), texture.as_image_copy(), self.texture.size());
        gpu.queue.submit([encoder.finish()]);
        self.texture.destroy();
        (self.texture, self.view, self.shelves.size) = (texture, view, size.into());
    }

    fn write(&self, gpu: &Gpu, [x, y]: [u16; 2], texels: &Texels) {
        let [width, height] = texels.size().map(u32::from);
        let origin = wgpu::Origin3d { x: x.into(), y: y.into(), z: 0 };
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
            texels.bytes(),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}

#[cold]
fn add_pieces(sprite: &Sprite, source: [u16; 4], pieces: &[Piece], instances: &mut Vec<Instance>) {
    instances.extend(pieces.iter().map(|&piece| Instance::new(sprite, source, piece)));
}

/// One level, never smaller than it is shown: sharper than a blend of two, and half the reading.
fn level_of(sprite: &Sprite) -> usize {
    if sprite.kind != Kind::Picture {
        return 0;
    }
    let texels_squared = vec2(sprite.source[2].into(), sprite.source[3].into()).map(|texels| texels * texels);
    let pixels_squared = 4.0 * vec2(sprite.right.length_squared(), sprite.down.length_squared());
    [4.0, 16.0, 64.0].into_iter().take_while(|times| texels_squared.cmpge(*times * pixels_squared).any()).count()
}

fn create_texture(gpu: &Gpu, size: U16Vec2) -> (wgpu::Texture, wgpu::TextureView) {
    use wgpu::TextureUsages as Usage;
    let usage = Usage::TEXTURE_BINDING | Usage::COPY_DST | Usage::COPY_SRC;
    let texture = gpu.device.create_texture(&textures::describe(size.into(), wgpu::TextureFormat::Rgba8Unorm, usage));
    let view = texture.create_view(&Default::default());
    (texture, view)
}
