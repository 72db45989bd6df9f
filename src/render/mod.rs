//! The instanced sprite renderer. It reads the state buffer and knows nothing of games.

mod gpu;
mod offscreen;
mod pipeline;
mod readback;
mod textures;
mod unpack;

use glam::UVec2;
use wgpu::util::StagingBelt;

pub use gpu::{Gpu, GpuError};
pub use offscreen::Offscreen;
pub use readback::Readback;

use crate::scene::{Sprite, StateBuffer};
use textures::Atlas;

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    copies_backdrop: bool,
    pipeline: wgpu::RenderPipeline,
    atlas: Atlas,
    /// The shader's uniform, and what it holds.
    screen_size: wgpu::Buffer,
    screen: [f32; 4],
    instances: wgpu::Buffer,
    /// Staging memory that is used again. A browser keeps its own.
    belt: Option<StagingBelt>,
    /// For composing the scenery, which cannot read the texture that it is drawn to.
    bindings_without_backdrop: wgpu::BindGroup,
    backdrop: Option<Backdrop>,
}

/// Scenery composed once, because every full-screen layer is dear on a weak GPU.
struct Backdrop {
    size: UVec2,
    texture: wgpu::Texture,
    bindings: wgpu::BindGroup,
    composed_from: Vec<Sprite>,
}

impl Renderer {
    /// `format` must not be an sRGB one: colours are blended as they are written, alike on every platform.
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat, target_usage: wgpu::TextureUsages) -> Result<Self, GpuError> {
        let copies_backdrop = target_usage.contains(wgpu::TextureUsages::COPY_DST);
        let pipeline = pipeline::create(&gpu.device, format, copies_backdrop);
        let atlas = Atlas::new(&gpu);
        let screen_size = create_buffer(&gpu.device, 16, wgpu::BufferUsages::UNIFORM);
        let instances = create_buffer(&gpu.device, 1 << 17, wgpu::BufferUsages::VERTEX);
        let belt = cfg!(not(target_arch = "wasm32")).then(|| StagingBelt::new(gpu.device.clone(), instances.size()));
        let bindings_without_backdrop = pipeline::bind(&gpu.device, &pipeline, &screen_size, &atlas, &atlas.masks_view);
        gpu.check()?;
        Ok(Self {
            gpu,
            format,
            copies_backdrop,
            pipeline,
            atlas,
            screen_size,
            screen: [0.0; 4],
            instances,
            belt,
            bindings_without_backdrop,
            backdrop: None,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Takes the buffer's new glyphs. This must follow every tick, drawn or not, since each is sent only once.
    pub fn take_patches(&self, buffer: &mut StateBuffer) {
        for (texels, coverage) in buffer.patches.iter() {
            self.atlas.patch(&self.gpu, texels, coverage);
        }
        buffer.patches.clear();
    }

    /// Draws the frame in one call, to a target of the buffer's size.
    pub fn draw(&mut self, buffer: &StateBuffer, target: &wgpu::Texture) {
        let screen = [buffer.size.x as f32, buffer.size.y as f32, buffer.clip[0], buffer.clip[1]];
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.gpu.queue.write_buffer(&self.screen_size, 0, bytemuck::bytes_of(&screen));
        }
        if self.atlas.grow_for(&self.gpu, &buffer.backdrop) || self.atlas.grow_for(&self.gpu, &buffer.sprites) {
            let Self { gpu, pipeline, screen_size, atlas, .. } = self;
            self.bindings_without_backdrop =
                pipeline::bind(&gpu.device, pipeline, screen_size, atlas, &atlas.masks_view);
            self.backdrop = None;
        }
        let mut backdrop = match self.backdrop.take() {
            Some(backdrop) if backdrop.size == buffer.size => {
                self.atlas.load_ahead(&self.gpu);
                backdrop
            }
            _ => self.resized_backdrop(buffer.size),
        };
        if backdrop.composed_from != buffer.backdrop {
            backdrop.composed_from.clone_from(&buffer.backdrop);
            self.submit(&buffer.backdrop, &self.bindings_without_backdrop.clone(), None, &backdrop.texture);
        }
        // The first sprite shows the scenery, unless that can be copied.
        let copied = self.copies_backdrop.then_some(&backdrop.texture);
        self.submit(&buffer.sprites[usize::from(copied.is_some())..], &backdrop.bindings, copied, target);
        self.backdrop = Some(backdrop);
    }

    pub fn upload(&mut self, sprites: &[Sprite], encoder: &mut wgpu::CommandEncoder) {
        let bytes: &[u8] = bytemuck::cast_slice(sprites);
        if bytes.len() as u64 > self.instances.size() {
            let size = bytes.len().next_power_of_two() as u64;
            self.instances = create_buffer(&self.gpu.device, size, wgpu::BufferUsages::VERTEX);
        }
        match (&mut self.belt, wgpu::BufferSize::new(bytes.len() as u64)) {
            (Some(belt), Some(size)) => {
                belt.write_buffer(encoder, &self.instances, 0, size).copy_from_slice(bytes);
                belt.finish_and_recall_on_submit(encoder);
            }
            _ => self.gpu.queue.write_buffer(&self.instances, 0, bytes),
        }
    }

    fn resized_backdrop(&self, size: UVec2) -> Backdrop {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT
            | wgpu::TextureUsages::TEXTURE_BINDING
            | wgpu::TextureUsages::COPY_SRC;
        let texture = self.gpu.device.create_texture(&textures::describe(size, self.format, usage));
        let view = texture.create_view(&Default::default());
        let bindings = pipeline::bind(&self.gpu.device, &self.pipeline, &self.screen_size, &self.atlas, &view);
        Backdrop { size, texture, bindings, composed_from: Vec::new() }
    }

    fn submit(
        &mut self,
        sprites: &[Sprite],
        bindings: &wgpu::BindGroup,
        ground: Option<&wgpu::Texture>,
        target: &wgpu::Texture,
    ) {
        self.atlas.load_for(&self.gpu, sprites);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.upload(sprites, &mut encoder);
        let load = ground.map_or(wgpu::LoadOp::Clear(wgpu::Color::BLACK), |ground| {
            encoder.copy_texture_to_texture(ground.as_image_copy(), target.as_image_copy(), target.size());
            wgpu::LoadOp::Load
        });
        let view = &target.create_view(&Default::default());
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let target = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..sprites.len() as u32);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }
}

fn create_buffer(device: &wgpu::Device, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}
