//! A window's surface and the renderer that draws to it.

use std::sync::Arc;

use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::render::{Gpu, GpuError, Renderer};
use crate::scene::StateBuffer;

pub struct Graphics {
    window: Arc<Window>,
    instance: wgpu::Instance,
    surface: Option<wgpu::Surface<'static>>,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    pub renderer: Renderer,
}

pub enum Frame {
    Shown,
    /// Not this time; try again shortly.
    Missed,
    /// The window cannot be seen, and will say when it can.
    Hidden,
    /// Only a new [`Graphics`] can help.
    Failed(String),
}

impl Graphics {
    pub async fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(super::host::describe_instance(display));
        let surface =
            instance.create_surface(window.clone()).map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        let gpu = Gpu::open(&instance, Some(&surface)).await?;
        let offered = surface.get_capabilities(&gpu.adapter);
        let usage = offered.usages & gpu.best_target_usage();
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = offered.formats.into_iter().find(|format| plain.contains(format));
        let (Some(format), Some(config)) = (format, surface.get_default_config(&gpu.adapter, 0, 0)) else {
            return Err(GpuError::Unusable("it offers this window no 8-bit colour format".into()));
        };
        let config = wgpu::SurfaceConfiguration { format, usage, present_mode: wgpu::PresentMode::AutoVsync, ..config };
        Ok(Self {
            window,
            instance,
            surface: Some(surface),
            config,
            configured: false,
            renderer: Renderer::new(gpu, format, usage),
        })
    }

    /// Android takes the surface away while the app is in the background. The next frame makes another.
    pub fn drop_surface(&mut self) {
        (self.surface, self.configured) = (None, false);
    }

    pub fn draw(&mut self, buffer: &StateBuffer) -> Frame {
        use wgpu::CurrentSurfaceTexture::{Lost, Occluded, Outdated, Suboptimal, Success, Timeout, Validation};
        if let Some(cause) = self.renderer.gpu().failure() {
            return Frame::Failed(cause.into());
        }
        let surface = match self.surface.take().map_or_else(|| self.instance.create_surface(self.window.clone()), Ok) {
            Ok(surface) => self.surface.insert(surface),
            Err(error) => return Frame::Failed(error.to_string()),
        };
        if !self.configured || [self.config.width, self.config.height] != buffer.size.to_array() {
            [self.config.width, self.config.height] = buffer.size.to_array();
            surface.configure(&self.renderer.gpu().device, &self.config);
            if let Some(cause) = self.renderer.gpu().failure() {
                return Frame::Failed(cause.into());
            }
        }
        let acquired = surface.get_current_texture();
        self.configured = matches!(acquired, Success(_) | Timeout | Occluded);
        match acquired {
            Success(texture) | Suboptimal(texture) => {
                self.renderer.draw(buffer, &texture.texture);
                self.window.pre_present_notify();
                self.renderer.gpu().queue.present(texture);
                self.renderer.gpu().failure().map_or(Frame::Shown, |cause| Frame::Failed(cause.into()))
            }
            Timeout | Outdated => Frame::Missed,
            Occluded => Frame::Hidden,
            Lost => {
                self.drop_surface();
                Frame::Missed
            }
            Validation => Frame::Failed("the surface was refused".into()),
        }
    }
}
