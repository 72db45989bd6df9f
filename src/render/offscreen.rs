//! Draws with no window, for `clearing render`, tests and benchmarks.

use super::{Gpu, GpuError, Readback, Renderer, textures};
use crate::scene::StateBuffer;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct Offscreen {
    pub renderer: Renderer,
    usage: wgpu::TextureUsages,
    target: Option<wgpu::Texture>,
}

impl Offscreen {
    pub async fn open() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        Gpu::open_first(&instance, None, 0, |gpu| {
            let usage = gpu.best_target_usage();
            Self::with_usage(gpu, usage)
        })
        .await
    }

    /// The usage of the target decides whether scenery is copied in or drawn.
    pub fn with_usage(gpu: Gpu, usage: wgpu::TextureUsages) -> Result<Self, GpuError> {
        Ok(Self { renderer: Renderer::new(gpu, FORMAT, usage)?, usage, target: None })
    }

    /// Draws a frame and waits until the GPU has finished it.
    pub fn draw(&mut self, buffer: &mut StateBuffer) -> Result<wgpu::Texture, GpuError> {
        let size = buffer.size;
        let largest = self.renderer.gpu().largest_side();
        if size.max_element() > largest {
            return Err(GpuError::Unusable(format!("it draws at most {largest} pixels a side")));
        }
        self.target.take_if(|target| [target.width(), target.height()] != size.to_array());
        let gpu = self.renderer.gpu();
        let usage = self.usage | wgpu::TextureUsages::COPY_SRC;
        let create = || gpu.device.create_texture(&textures::describe(size, FORMAT, usage));
        let target = self.target.get_or_insert_with(create).clone();
        self.renderer.take_patches(buffer);
        self.renderer.draw(buffer, &target);
        self.wait().map(|()| target)
    }

    /// Draws a frame and returns its RGBA bytes, top row first.
    pub fn picture(&mut self, buffer: &mut StateBuffer) -> Result<Vec<u8>, GpuError> {
        let readback = Readback::of(&self.draw(buffer)?, self.renderer.gpu());
        self.wait()?;
        readback.pixels()
    }

    fn wait(&self) -> Result<(), GpuError> {
        let gpu = self.renderer.gpu();
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| GpuError::Unusable(error.to_string()))?;
        gpu.check()
    }
}
