//! The pipelines, and what they read.

use super::instance::Instance;

pub struct Pipelines {
    layout: wgpu::BindGroupLayout,
    /// One that draws everything; or one for panels and fills, and then one for sheets.
    pipelines: Vec<wgpu::RenderPipeline>,
}

impl Pipelines {
    /// A GPU skips the branches of a shader that a sprite does not take. A native software rasteriser runs them all, and
    /// does better to change between two short shaders.
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, is_software: bool) -> Self {
        let layout = create_layout(device);
        let pipeline_layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        });
        let module = device.create_shader_module(wgpu::include_wgsl!("../../shaders/sprite.wgsl"));
        let kinds: &[[bool; 2]] = match is_software && cfg!(not(target_arch = "wasm32")) {
            true => &[[true, false], [false, true]],
            false => &[[true, true]],
        };
        let pipelines = kinds.iter().map(|&[panels, sheets]| {
            let constants = [("DRAWS_BACKDROP", !is_software), ("DRAWS_PANELS", panels), ("DRAWS_SHEETS", sheets)];
            create_pipeline(device, &pipeline_layout, &module, format, &constants.map(|(name, on)| (name, on.into())))
        });
        Self { pipelines: pipelines.collect(), layout }
    }

    pub fn bind(
        &self,
        device: &wgpu::Device,
        uniform: &wgpu::Buffer,
        [atlas, backdrop]: &[wgpu::TextureView; 2],
    ) -> wgpu::BindGroup {
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let resources = [
            uniform.as_entire_binding(),
            wgpu::BindingResource::TextureView(atlas),
            wgpu::BindingResource::Sampler(&sampler),
            wgpu::BindingResource::TextureView(backdrop),
        ];
        let entries =
            Vec::from_iter((0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }));
        device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &self.layout, entries: &entries })
    }

    /// `instances` is what the pass's vertex buffer holds.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, instances: &[Instance]) {
        if let [only] = &self.pipelines[..] {
            pass.set_pipeline(only);
            return pass.draw(0..4, 0..instances.len() as u32);
        }
        let mut start = 0;
        for run in instances.chunk_by(|first, second| first.has_sheet() == second.has_sheet()) {
            let end = start + run.len() as u32;
            pass.set_pipeline(&self.pipelines[usize::from(run[0].has_sheet())]);
            pass.draw(0..4, start..end);
            start = end;
        }
    }
}

fn create_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    use wgpu::{BindingType, ShaderStages};
    let texture = BindingType::Texture {
        sample_type: Default::default(),
        view_dimension: Default::default(),
        multisampled: false,
    };
    let uniform = BindingType::Buffer { ty: Default::default(), has_dynamic_offset: false, min_binding_size: None };
    let entry = |binding, visibility, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries = &[
        entry(0, ShaderStages::VERTEX, uniform),
        entry(1, ShaderStages::FRAGMENT, texture),
        entry(2, ShaderStages::FRAGMENT, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
        entry(3, ShaderStages::FRAGMENT, texture),
    ];
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
}

fn create_pipeline(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    format: wgpu::TextureFormat,
    constants: &[(&str, f64)],
) -> wgpu::RenderPipeline {
    let instances = wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &Instance::ATTRIBUTES,
    };
    let target =
        wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("sprites"),
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers: &[Some(instances)],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("fragment"),
            compilation_options: wgpu::PipelineCompilationOptions { constants, ..Default::default() },
            targets: &[Some(target)],
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
