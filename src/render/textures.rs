//! Puts the embedded atlas on the GPU.

use std::io::Cursor;

use glam::{UVec2, uvec2};

use super::Gpu;
use crate::scene::Sprite;
use crate::scene::atlas::{PAGE_SIZE, PAGES, SHAPES, SHEETS, Sheet};

/// The baker keeps frames eight texels apart, which keeps this many levels clean.
const MIP_LEVELS: u32 = 4;

pub struct Atlas {
    masks: wgpu::Texture,
    pictures: wgpu::Texture,
    /// The sheets that are not on the GPU yet.
    waiting: Vec<&'static Sheet>,
    pub masks_view: wgpu::TextureView,
    pub pictures_view: wgpu::TextureView,
    pub sampler: wgpu::Sampler,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        let page = UVec2::splat(PAGE_SIZE.into());
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let masks = gpu.device.create_texture(&describe(page, wgpu::TextureFormat::R8Unorm, usage));
        let (size, fields, _) = decode(&SHAPES);
        write(gpu, masks.as_image_copy(), size, &fields);

        let mut pages = describe(page, wgpu::TextureFormat::Rgba8Unorm, usage);
        (pages.size.depth_or_array_layers, pages.mip_level_count) = (PAGES, MIP_LEVELS);
        pages.texture_binding_view_dimension = Some(wgpu::TextureViewDimension::D2Array);
        let pictures = gpu.device.create_texture(&pages);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let as_array =
            wgpu::TextureViewDescriptor { dimension: pages.texture_binding_view_dimension, ..Default::default() };
        Self {
            masks_view: masks.create_view(&Default::default()),
            pictures_view: pictures.create_view(&as_array),
            masks,
            pictures,
            waiting: SHEETS.iter().collect(),
            sampler,
        }
    }

    /// Loads the sheets that these sprites show. The first frame need not wait for the others.
    pub fn load_for(&mut self, gpu: &Gpu, sprites: &[Sprite]) {
        let needed = self.waiting.extract_if(.., |sheet| sprites.iter().any(|sprite| sprite.is_from(sheet)));
        needed.for_each(|sheet| write_with_mipmaps(gpu, &self.pictures, sheet));
    }

    /// One more sheet, so that few are left to hold up the frame that first shows them.
    pub fn load_ahead(&mut self, gpu: &Gpu) {
        self.waiting.pop().into_iter().for_each(|sheet| write_with_mipmaps(gpu, &self.pictures, sheet));
    }

    pub fn patch(&self, gpu: &Gpu, [x, y, width, height]: [u16; 4], coverage: &[u8]) {
        let origin = wgpu::Origin3d { x: x.into(), y: y.into(), z: 0 };
        let place = wgpu::TexelCopyTextureInfo { origin, ..self.masks.as_image_copy() };
        write(gpu, place, uvec2(width.into(), height.into()), coverage);
    }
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

/// A sheet's size, one byte a texel, and its palette with alpha premultiplied.
fn decode(sheet: &Sheet) -> (UVec2, Vec<u8>, [[u8; 4]; 256]) {
    let mut reader = png::Decoder::new(Cursor::new(sheet.png)).read_info().expect("the baker writes valid PNG");
    let info = reader.info();
    let size = UVec2::from(sheet.size);
    let mut palette = [[0; 4]; 256];
    let (colors, alphas) = (info.palette.as_deref().unwrap_or_default(), info.trns.as_deref().unwrap_or_default());
    for ((entry, color), &alpha) in
        palette.iter_mut().zip(colors.chunks(3)).zip(alphas.iter().chain(std::iter::repeat(&255)))
    {
        *entry =
            [color[0], color[1], color[2], 255].map(|value| ((u32::from(value) * u32::from(alpha) + 127) / 255) as u8);
    }
    let mut bytes = vec![0; size.element_product() as usize];
    reader.next_frame(&mut bytes).expect("the baker writes valid PNG");
    (size, bytes, palette)
}

fn write_with_mipmaps(gpu: &Gpu, pictures: &wgpu::Texture, sheet: &Sheet) {
    let (mut size, entries, palette) = decode(sheet);
    let mut texels: Vec<u32> = entries.iter().map(|&entry| u32::from_ne_bytes(palette[usize::from(entry)])).collect();
    for mip_level in 0..MIP_LEVELS {
        let origin = wgpu::Origin3d { x: sheet.at[0] >> mip_level, y: sheet.at[1] >> mip_level, z: sheet.page };
        let place = wgpu::TexelCopyTextureInfo { mip_level, origin, ..pictures.as_image_copy() };
        write(gpu, place, size, bytemuck::cast_slice(&texels));
        texels = halved(&texels, size.x as usize);
        size /= 2;
    }
}

fn halved(texels: &[u32], width: usize) -> Vec<u32> {
    // Two channels at a time, each with a byte to spare for the sum.
    const ALTERNATE: u32 = 0x00ff_00ff;
    let mean =
        |four: [u32; 4]| ((four.iter().map(|texel| texel & ALTERNATE).sum::<u32>() + 0x0002_0002) >> 2) & ALTERNATE;
    let mut half = Vec::with_capacity(texels.len() / 4);
    for rows in texels.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        half.extend(upper.chunks_exact(2).zip(lower.chunks_exact(2)).map(|(upper, lower)| {
            let four = [upper[0], upper[1], lower[0], lower[1]];
            mean(four) | mean(four.map(|texel| texel >> 8)) << 8
        }));
    }
    half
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
