//! The instanced sprite renderer. It reads the state buffer and knows nothing of games.

mod atlas;
mod gpu;
mod hollow;
mod hull;
mod instance;
mod offscreen;
mod pipeline;
mod readback;
mod textures;
mod unpack;

use glam::{UVec2, Vec2};
use wgpu::util::StagingBelt;

pub use gpu::{Gpu, GpuError};
pub use offscreen::Offscreen;
pub use readback::Readback;

use crate::scene::{Sprite, StateBuffer};
use atlas::Atlas;
use instance::Instance;
use pipeline::Pipelines;

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    copies_backdrop: bool,
    pipelines: Pipelines,
    atlas: Atlas,
    uniform: wgpu::Buffer,
    /// What the uniform holds.
    view: [f32; 8],
    instances: Vec<Instance>,
    instance_buffer: wgpu::Buffer,
    /// Staging memory that is used again. A browser keeps its own.
    belt: Option<StagingBelt>,
    /// The last that were made, and the atlas and backdrop that they bind.
    bindings: Option<([wgpu::TextureView; 2], wgpu::BindGroup)>,
    backdrop: Option<Backdrop>,
}

/// Scenery composed once, because every full-screen layer is dear on a weak GPU.
struct Backdrop {
    size: UVec2,
    view: wgpu::TextureView,
    composed_from: Vec<Sprite>,
}

impl Renderer {
    /// `format` must not be an sRGB one: colours are blended as they are written, alike on every platform.
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat, target_usage: wgpu::TextureUsages) -> Result<Self, GpuError> {
        let copies_backdrop = target_usage.contains(wgpu::TextureUsages::COPY_DST);
        let pipelines = Pipelines::new(&gpu.device, format, copies_backdrop);
        let atlas = Atlas::new(&gpu, atlas::LARGEST_SIDE);
        let uniform = create_buffer(&gpu.device, 32, wgpu::BufferUsages::UNIFORM);
        let instance_buffer = create_buffer(&gpu.device, 1 << 17, wgpu::BufferUsages::VERTEX);
        let belt =
            cfg!(not(target_arch = "wasm32")).then(|| StagingBelt::new(gpu.device.clone(), instance_buffer.size()));
        gpu.check()?;
        Ok(Self {
            gpu,
            format,
            copies_backdrop,
            pipelines,
            atlas,
            uniform,
            view: [0.0; 8],
            instances: Vec::new(),
            instance_buffer,
            belt,
            bindings: None,
            backdrop: None,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// For a test of running out of room. It must come before any frame, and leave room for the largest sheet.
    pub fn limit_atlas(&mut self, side: u16) {
        self.atlas = Atlas::new(&self.gpu, side);
    }

    /// In texels, of four bytes each.
    pub fn atlas_size(&self) -> UVec2 {
        self.atlas.size()
    }

    /// The corners of all that the last upload shades, each four in the order of a triangle strip.
    pub fn quads(&self) -> impl Iterator<Item = [Vec2; 4]> {
        self.instances.iter().map(Instance::corners)
    }

    /// Takes the buffer's new glyphs. This must follow every tick, drawn or not, since each is sent only once.
    pub fn take_patches(&mut self, buffer: &mut StateBuffer) {
        for (patch, coverage) in buffer.patches.iter() {
            self.atlas.patch(&self.gpu, patch, coverage);
        }
        buffer.patches.clear();
    }

    /// Draws the frame to a target of the buffer's size.
    pub fn draw(&mut self, buffer: &StateBuffer, target: &wgpu::Texture) {
        let kept = self.backdrop.take().filter(|backdrop| backdrop.size == buffer.size);
        let mut backdrop = kept.unwrap_or_else(|| self.resized_backdrop(buffer.size));
        if backdrop.composed_from != buffer.backdrop {
            backdrop.composed_from.clone_from(&buffer.backdrop);
            self.draw_sprites(&buffer.backdrop, buffer.clip, None, &backdrop.view);
        }
        // The first sprite shows the scenery, unless that can be copied.
        let sprites = &buffer.sprites[usize::from(self.copies_backdrop)..];
        self.draw_sprites(sprites, buffer.clip, Some(&backdrop.view), &target.create_view(&Default::default()));
        self.backdrop = Some(backdrop);
    }

    /// Sends as many of the first sprites as the atlas has room for, which is nearly always all. Returns how many.
    pub fn upload(&mut self, sprites: &[Sprite], encoder: &mut wgpu::CommandEncoder) -> usize {
        self.instances.clear();
        let count = self.atlas.place(&self.gpu, sprites, &mut self.instances);
        let bytes: &[u8] = bytemuck::cast_slice(&self.instances);
        if bytes.len() as u64 > self.instance_buffer.size() {
            let size = bytes.len().next_power_of_two() as u64;
            self.instance_buffer = create_buffer(&self.gpu.device, size, wgpu::BufferUsages::VERTEX);
        }
        match (&mut self.belt, wgpu::BufferSize::new(bytes.len() as u64)) {
            (Some(belt), Some(size)) => {
                belt.write_buffer(encoder, &self.instance_buffer, 0, size).copy_from_slice(bytes);
                belt.finish_and_recall_on_submit(encoder);
            }
            _ => self.gpu.queue.write_buffer(&self.instance_buffer, 0, bytes),
        }
        count
    }

    fn resized_backdrop(&self, size: UVec2) -> Backdrop {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT
            | wgpu::TextureUsages::TEXTURE_BINDING
            | wgpu::TextureUsages::COPY_SRC;
        let texture = self.gpu.device.create_texture(&textures::describe(size, self.format, usage));
        Backdrop { size, view: texture.create_view(&Default::default()), composed_from: Vec::new() }
    }

    /// In one call, and one more each time that the atlas fills up.
    fn draw_sprites(
        &mut self,
        mut sprites: &[Sprite],
        clip: [f32; 2],
        backdrop: Option<&wgpu::TextureView>,
        target: &wgpu::TextureView,
    ) {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut load = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        if let Some(backdrop) = backdrop.filter(|_| self.copies_backdrop) {
            let [from, to] = [backdrop, target].map(wgpu::TextureView::texture);
            encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), to.size());
            load = wgpu::LoadOp::Load;
        }
        loop {
            sprites = &sprites[self.upload(sprites, &mut encoder)..];
            self.set_view(target.texture().size(), clip);
            self.submit(encoder, load, backdrop, target);
            if sprites.is_empty() {
                return;
            }
            self.atlas.start_afresh(&self.gpu);
            (encoder, load) = (self.gpu.device.create_command_encoder(&Default::default()), wgpu::LoadOp::Load);
        }
    }

    fn set_view(&mut self, target: wgpu::Extent3d, [top, bottom]: [f32; 2]) {
        let atlas = self.atlas.size().as_vec2();
        let view = [target.width as f32, target.height as f32, top, bottom, atlas.x, atlas.y, 0.0, 0.0];
        if std::mem::replace(&mut self.view, view) != view {
            self.gpu.queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&view));
        }
    }

    fn submit(
        &mut self,
        mut encoder: wgpu::CommandEncoder,
        load: wgpu::LoadOp<wgpu::Color>,
        backdrop: Option<&wgpu::TextureView>,
        view: &wgpu::TextureView,
    ) {
        // The scenery cannot read the texture that it is drawn to, so the atlas stands in.
        let textures = [self.atlas.view.clone(), backdrop.unwrap_or(&self.atlas.view).clone()];
        self.bindings.take_if(|(bound, _)| *bound != textures);
        let (_, bindings) = self.bindings.get_or_insert_with(|| {
            let bindings = self.pipelines.bind(&self.gpu.device, &self.uniform, &textures);
            (textures, bindings)
        });
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let target = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_bind_group(0, &*bindings, &[]);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        self.pipelines.draw(&mut pass, &self.instances);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }
}

fn create_buffer(device: &wgpu::Device, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}
