//! Finds a GPU that works, and notices when it is lost.

use std::sync::{Arc, OnceLock};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no GPU adapter was found ({0}).\nInstall or update the graphics driver. On Debian and Ubuntu, \
         `sudo apt-get install mesa-vulkan-drivers libvulkan1` also brings one that needs no GPU."
    )]
    NoAdapter(String),
    #[error("the GPU cannot be used ({0}).\nUpdate the graphics driver.")]
    Unusable(String),
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    failure: Arc<Failure>,
}

#[derive(Default)]
struct Failure {
    cause: OnceLock<String>,
    listener: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl Failure {
    fn report(&self, cause: String) {
        if self.cause.set(cause).is_ok()
            && let Some(listener) = self.listener.get()
        {
            listener();
        }
    }
}

impl Gpu {
    /// Opens the first adapter that gives a device which `accept` can use, passing over `skip` of them. Each back end
    /// lists a GPU as an adapter of its own, so a broken Vulkan driver leads on to OpenGL.
    pub async fn open_first<T>(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        skip: usize,
        mut accept: impl FnMut(Self) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        let mut first_error = None;
        let mut adapters = adapters_by_preference(instance, surface).await?;
        let skip = skip % adapters.len();
        adapters.rotate_left(skip);
        for adapter in adapters {
            match Self::open(adapter).await.and_then(&mut accept) {
                Ok(accepted) => return Ok(accepted),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.expect("there is at least one adapter"))
    }

    async fn open(adapter: wgpu::Adapter) -> Result<Self, GpuError> {
        let wanted = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&wanted).await.map_err(|error| GpuError::Unusable(error.to_string()))?;

        // By default an error panics. After sleep or a driver reset the cure is a new device instead.
        let failure = Arc::new(Failure::default());
        let on_loss = failure.clone();
        device.set_device_lost_callback(move |_, message| on_loss.report(format!("the device was lost: {message}")));
        let on_error = failure.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| on_error.report(error.to_string())));
        Ok(Self { adapter, device, queue, failure })
    }

    /// Fails once this device can no longer be drawn with.
    pub fn check(&self) -> Result<(), GpuError> {
        // wgpu spreads a cause over many lines.
        let one_line = |cause: &String| cause.split_whitespace().collect::<Vec<_>>().join(" ");
        self.failure.cause.get().map_or(Ok(()), |cause| Err(GpuError::Unusable(one_line(cause))))
    }

    /// A browser reports a failure some time after the frame that caused it, when no other frame may be due.
    pub fn on_failure(&self, listener: impl Fn() + Send + Sync + 'static) {
        _ = self.failure.listener.set(Box::new(listener));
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

/// At least one. The game needs little, so the GPU that draws least power leads, and software comes last.
async fn adapters_by_preference(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface<'_>>,
) -> Result<Vec<wgpu::Adapter>, GpuError> {
    let mut adapters = Vec::new();
    if !wgpu::Instance::enabled_backend_features().contains(wgpu::Backends::BROWSER_WEBGPU) {
        adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
    }
    adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        wgpu::DeviceType::IntegratedGpu => 0,
        wgpu::DeviceType::DiscreteGpu => 1,
        wgpu::DeviceType::Other => 2,
        wgpu::DeviceType::VirtualGpu => 3,
        wgpu::DeviceType::Cpu => 4,
    });
    if adapters.is_empty() {
        // A browser has no list, and hands out one adapter when asked. Elsewhere this says why there is none.
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await;
        adapters.push(adapter.map_err(|error| GpuError::NoAdapter(error.to_string()))?);
    }
    Ok(adapters)
}
