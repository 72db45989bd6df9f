//! The one pipeline, and what it reads.

use super::textures::Atlas;
use crate::scene::Sprite;

const ATTRIBUTES: [wgpu::VertexAttribute; 7] = wgpu::vertex_attr_array![
    0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint8x4,
];

pub fn create(device: &wgpu::Device, format: wgpu::TextureFormat, copies_backdrop: bool) -> wgpu::RenderPipeline {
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
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[("DRAWS_BACKDROP", (!copies_backdrop).into())],
                ..Default::default()
            },
            targets: &[Some(target)],
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

pub fn bind(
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
