//! Brings a picture back from the GPU. Nothing here waits, since a browser cannot.

use std::sync::{Arc, OnceLock};

use glam::{UVec2, uvec2};

use super::{Gpu, GpuError, Renderer, textures};
use crate::scene::StateBuffer;

pub struct Readback {
    gpu: Gpu,
    copy: wgpu::Buffer,
    is_blue_first: bool,
    /// Set once the copy can be read, or never will be.
    is_settled: Arc<OnceLock<()>>,
    pub size: UVec2,
}

impl Renderer {
    /// Draws a picture that is not for the screen.
    pub fn draw_apart(&mut self, buffer: &mut StateBuffer) -> Readback {
        use wgpu::TextureUsages as Usage;
        let usage = Usage::RENDER_ATTACHMENT | Usage::COPY_DST | Usage::COPY_SRC;
        let target = self.gpu.device.create_texture(&textures::describe(buffer.size, self.format, usage));
        self.take_patches(buffer);
        self.draw(buffer, &target);
        Readback::of(&target, &self.gpu)
    }
}

impl Readback {
    pub(super) fn of(texture: &wgpu::Texture, gpu: &Gpu) -> Self {
        let size = uvec2(texture.width(), texture.height());
        let bytes = u64::from(pitch(size)) * u64::from(size.y);
        let copy = super::create_buffer(&gpu.device, bytes, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(pitch(size)), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &copy, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        gpu.queue.submit([encoder.finish()]);
        let is_settled = Arc::new(OnceLock::new());
        let on_settling = is_settled.clone();
        // A failure shows as an unmapped range when it is read.
        copy.map_async(wgpu::MapMode::Read, .., move |_| _ = on_settling.set(()));
        let is_blue_first = texture.format() == wgpu::TextureFormat::Bgra8Unorm;
        Self { gpu: gpu.clone(), copy, is_blue_first, is_settled, size }
    }

    /// Whether it is time to ask for the pixels.
    pub fn is_settled(&self) -> bool {
        let has_failed = self.gpu.check().is_err() || self.gpu.device.poll(wgpu::PollType::Poll).is_err();
        has_failed || self.is_settled.get().is_some()
    }

    /// RGBA bytes, top row first.
    pub fn pixels(self) -> Result<Vec<u8>, GpuError> {
        self.gpu.check()?;
        let bytes = self.copy.get_mapped_range(..).map_err(|error| GpuError::Unusable(error.to_string()))?;
        let mut pixels = Vec::with_capacity(bytes.len());
        for padded in bytes.chunks(pitch(self.size) as usize) {
            pixels.extend_from_slice(&padded[..4 * self.size.x as usize]);
        }
        if self.is_blue_first {
            pixels.chunks_exact_mut(4).for_each(|pixel| pixel.swap(0, 2));
        }
        Ok(pixels)
    }
}

/// The bytes from one row of a copy to the next.
fn pitch(size: UVec2) -> u32 {
    (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}
