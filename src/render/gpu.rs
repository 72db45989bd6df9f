//! Finds a GPU, and notices when it is lost.

use std::sync::{Arc, OnceLock};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no GPU adapter was found ({0}).\nInstall or update the graphics driver. On Debian and Ubuntu, \
         `sudo apt-get install mesa-vulkan-drivers libvulkan1` also brings one that needs no GPU."
    )]
    NoAdapter(String),
    #[error("the GPU cannot be used ({0}).\nUpdate the graphics driver, or try OpenGL with WGPU_BACKEND=gl.")]
    Unusable(String),
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    pub async fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter =
            instance.request_adapter(&options).await.map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        let wanted = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&wanted).await.map_err(|error| GpuError::Unusable(error.to_string()))?;

        // By default an error panics. After sleep or a driver reset the cure is a new device instead.
        let failure = Arc::new(OnceLock::new());
        let (on_loss, on_error) = (failure.clone(), failure.clone());
        device.set_device_lost_callback(move |_, message| _ = on_loss.set(format!("the device was lost: {message}")));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| _ = on_error.set(error.to_string())));
        Ok(Self { adapter, device, queue, failure })
    }

    /// Why this device can no longer be drawn with, if so.
    pub fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str)
    }

    /// What to ask of a frame's texture. Without a real GPU, copying the scenery in is many times cheaper than drawing
    /// it; with one, allowing that can cost the surface its compression.
    pub fn best_target_usage(&self) -> wgpu::TextureUsages {
        match self.adapter.get_info().device_type {
            wgpu::DeviceType::Cpu => wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_DST,
            _ => wgpu::TextureUsages::RENDER_ATTACHMENT,
        }
    }

    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}
