//! Puts the atlas on the GPU.

use glam::{UVec2, uvec2};

use super::Gpu;
use super::unpack::{Unpacker, halved};
use crate::scene::Sprite;
use crate::scene::atlas::{PAGE_SIZE, PAGES, SHAPES, SHEETS, Sheet};

/// The baker keeps frames eight texels apart, which keeps this many levels clean.
const MIP_LEVELS: u32 = 4;
const TEXELS_A_FRAME: u32 = 80_000;

pub struct Atlas {
    masks: wgpu::Texture,
    pictures: wgpu::Texture,
    /// The sheets whose packs have not arrived, or whose pages are not there yet.
    absent: Vec<&'static Sheet>,
    /// The other sheets that are not yet whole on the GPU, the largest last.
    waiting: Vec<Unpacker>,
    pub masks_view: wgpu::TextureView,
    pub pictures_view: wgpu::TextureView,
    pub sampler: wgpu::Sampler,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        let page = UVec2::splat(PAGE_SIZE.into());
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let masks = gpu.device.create_texture(&describe(page, wgpu::TextureFormat::R8Unorm, usage));
        let mut shapes = Unpacker::new(&SHAPES).expect("every build embeds the shapes");
        write(gpu, masks.as_image_copy(), SHAPES.size.into(), &shapes.bytes(PAGE_SIZE.into()));

        let (pictures, pictures_view) = create_pages(gpu, 1);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        Self {
            masks_view: masks.create_view(&Default::default()),
            pictures_view,
            masks,
            pictures,
            absent: SHEETS.iter().collect(),
            waiting: Vec::with_capacity(SHEETS.len()),
            sampler,
        }
    }

    /// Home needs only the first page, and the others take long to clear. So they are made when a sprite first needs one.
    /// Returns whether they have just been, so that there is a new view to bind.
    pub fn grow_for(&mut self, gpu: &Gpu, sprites: &[Sprite]) -> bool {
        let pages = self.pictures.depth_or_array_layers();
        let is_short = pages < PAGES && sprites.iter().any(|sprite| sprite.page() >= pages);
        if is_short {
            self.pictures.destroy();
            (self.pictures, self.pictures_view) = create_pages(gpu, PAGES);
            self.absent = SHEETS.iter().collect();
            self.waiting.clear();
        }
        is_short
    }

    fn take_arrivals(&mut self) {
        let before = self.waiting.len();
        let pages = self.pictures.depth_or_array_layers();
        let arrived = self.absent.extract_if(.., |sheet| sheet.page < pages && sheet.png().is_some());
        self.waiting.extend(arrived.filter_map(Unpacker::new));
        if self.waiting.len() > before {
            self.waiting.sort_by_key(|unpacker| unpacker.png.len());
        }
    }

    /// Loads the sheets that these sprites show. The first frame need not wait for the others.
    pub fn load_for(&mut self, gpu: &Gpu, sprites: &[Sprite]) {
        self.take_arrivals();
        for mut needed in
            self.waiting.extract_if(.., |unpacker| sprites.iter().any(|sprite| sprite.is_from(unpacker.sheet)))
        {
            write_band(gpu, &self.pictures, &mut needed, u32::from(PAGE_SIZE).pow(2));
        }
    }

    /// A little more, so that nothing large is left to hold up the frame that first shows it.
    pub fn load_ahead(&mut self, gpu: &Gpu) {
        if let Some(largest) = self.waiting.last_mut() {
            write_band(gpu, &self.pictures, largest, TEXELS_A_FRAME);
        }
        self.waiting.pop_if(|unpacker| unpacker.is_done());
    }

    pub fn patch(&self, gpu: &Gpu, [x, y, width, height]: [u16; 4], coverage: &[u8]) {
        let origin = wgpu::Origin3d { x: x.into(), y: y.into(), z: 0 };
        let place = wgpu::TexelCopyTextureInfo { origin, ..self.masks.as_image_copy() };
        write(gpu, place, uvec2(width.into(), height.into()), coverage);
    }
}

fn create_pages(gpu: &Gpu, count: u32) -> (wgpu::Texture, wgpu::TextureView) {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let dimension = Some(wgpu::TextureViewDimension::D2Array);
    let mut pages = describe(UVec2::splat(PAGE_SIZE.into()), wgpu::TextureFormat::Rgba8Unorm, usage);
    pages.size.depth_or_array_layers = count;
    pages.mip_level_count = MIP_LEVELS;
    pages.texture_binding_view_dimension = dimension;
    let texture = gpu.device.create_texture(&pages);
    let view = texture.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() });
    (texture, view)
}

pub fn describe(
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

/// Loads the next band of a sheet, of about this many texels, with its mipmaps.
fn write_band(gpu: &Gpu, pictures: &wgpu::Texture, unpacker: &mut Unpacker, texels: u32) {
    let sheet = unpacker.sheet;
    let top = unpacker.row;
    let mut texels = unpacker.texels((texels / sheet.size[0]).next_multiple_of(1 << (MIP_LEVELS - 1)));
    let mut size = uvec2(sheet.size[0], unpacker.row - top);
    for mip_level in 0..MIP_LEVELS {
        let origin = wgpu::Origin3d { x: sheet.at[0] >> mip_level, y: (sheet.at[1] + top) >> mip_level, z: sheet.page };
        let place = wgpu::TexelCopyTextureInfo { mip_level, origin, ..pictures.as_image_copy() };
        write(gpu, place, size, bytemuck::cast_slice(&texels));
        texels = halved(&texels, size.x as usize);
        size /= 2;
    }
}

fn write(gpu: &Gpu, place: wgpu::TexelCopyTextureInfo, size: UVec2, bytes: &[u8]) {
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(bytes.len() as u32 / size.y), ..Default::default() };
    gpu.queue.write_texture(
        place,
        bytes,
        layout,
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
}
