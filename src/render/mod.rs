//! The instanced sprite renderer. It reads the state buffer and knows nothing of games.

mod gpu;
mod offscreen;
mod textures;

use glam::UVec2;

pub use gpu::{Gpu, GpuError};
pub use offscreen::Offscreen;

use crate::scene::{Sprite, StateBuffer};
use textures::Atlas;

const ATTRIBUTES: [wgpu::VertexAttribute; 7] = wgpu::vertex_attr_array![
    0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint8x4,
];

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    pipeline: wgpu::RenderPipeline,
    atlas: Atlas,
    screen_size: wgpu::Buffer,
    instances: wgpu::Buffer,
    /// For composing the scenery, which cannot read the texture that it is drawn to.
    bindings_without_backdrop: wgpu::BindGroup,
    backdrop: Option<Backdrop>,
}

/// Scenery composed once, because every full-screen layer is dear on a weak GPU.
struct Backdrop {
    size: UVec2,
    view: wgpu::TextureView,
    bindings: wgpu::BindGroup,
    composed_from: Vec<Sprite>,
}

impl Renderer {
    /// `format` must not be an sRGB one: colours are blended as they are written, alike on every platform.
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat) -> Self {
        let pipeline = create_pipeline(&gpu.device, format);
        let atlas = Atlas::new(&gpu);
        let screen_size = create_buffer(&gpu.device, 16, wgpu::BufferUsages::UNIFORM);
        let instances = create_buffer(&gpu.device, 1 << 17, wgpu::BufferUsages::VERTEX);
        let bindings_without_backdrop = bind(&gpu.device, &pipeline, &screen_size, &atlas, &atlas.masks_view);
        Self { gpu, format, pipeline, atlas, screen_size, instances, bindings_without_backdrop, backdrop: None }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Takes the buffer's new glyphs. This must follow every tick, drawn or not, since each is sent only once.
    pub fn take_patches(&self, buffer: &mut StateBuffer) {
        for patch in buffer.patches.drain(..) {
            self.atlas.patch(&self.gpu, &patch);
        }
    }

    /// Draws the frame in one call, to a target of the buffer's size.
    pub fn draw(&mut self, buffer: &StateBuffer, target: &wgpu::TextureView) {
        let mut backdrop = match self.backdrop.take() {
            Some(backdrop) if backdrop.size == buffer.size => backdrop,
            _ => self.resized_backdrop(buffer.size),
        };
        if backdrop.composed_from != buffer.backdrop {
            backdrop.composed_from.clone_from(&buffer.backdrop);
            self.upload(&buffer.backdrop);
            self.submit(buffer.backdrop.len(), &self.bindings_without_backdrop, &backdrop.view);
        }
        self.upload(&buffer.sprites);
        self.submit(buffer.sprites.len(), &backdrop.bindings, target);
        self.backdrop = Some(backdrop);
    }

    pub fn upload(&mut self, sprites: &[Sprite]) {
        let bytes: &[u8] = bytemuck::cast_slice(sprites);
        if bytes.len() as u64 > self.instances.size() {
            let size = bytes.len().next_power_of_two() as u64;
            self.instances = create_buffer(&self.gpu.device, size, wgpu::BufferUsages::VERTEX);
        }
        self.gpu.queue.write_buffer(&self.instances, 0, bytes);
    }

    fn resized_backdrop(&self, size: UVec2) -> Backdrop {
        self.gpu.queue.write_buffer(&self.screen_size, 0, bytemuck::bytes_of(&size.as_vec2()));
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let texture = self.gpu.device.create_texture(&textures::describe(size, self.format, usage));
        let view = texture.create_view(&Default::default());
        let bindings = bind(&self.gpu.device, &self.pipeline, &self.screen_size, &self.atlas, &view);
        Backdrop { size, view, bindings, composed_from: Vec::new() }
    }

    fn submit(&self, sprite_count: usize, bindings: &wgpu::BindGroup, view: &wgpu::TextureView) {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let target = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..sprite_count as u32);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }
}

fn create_buffer(device: &wgpu::Device, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

fn create_pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("../../shaders/sprite.wgsl"));
    let instances = wgpu::VertexBufferLayout {
        array_stride: size_of::<Sprite>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &ATTRIBUTES,
    };
    let target =
        wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("sprites"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers: &[Some(instances)],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("fragment"),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn bind(
    device: &wgpu::Device,
    pipeline: &wgpu::RenderPipeline,
    screen_size: &wgpu::Buffer,
    atlas: &Atlas,
    backdrop: &wgpu::TextureView,
) -> wgpu::BindGroup {
    let resources = [
        screen_size.as_entire_binding(),
        wgpu::BindingResource::TextureView(&atlas.pictures_view),
        wgpu::BindingResource::TextureView(&atlas.masks_view),
        wgpu::BindingResource::Sampler(&atlas.sampler),
        wgpu::BindingResource::TextureView(backdrop),
    ];
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    let layout = &pipeline.get_bind_group_layout(0);
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}
