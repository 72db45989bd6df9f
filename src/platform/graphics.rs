//! A window's surface and the renderer that draws to it.

use std::sync::Arc;

use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::render::{Gpu, GpuError, Renderer};
use crate::scene::StateBuffer;

/// A surface that is lost this many times with no frame between will not come back.
const MOST_SURFACE_LOSSES: u32 = 5;

pub struct Graphics {
    window: Arc<Window>,
    instance: wgpu::Instance,
    surface: Option<wgpu::Surface<'static>>,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    surface_losses: u32,
    pub renderer: Renderer,
}

pub enum Frame {
    Shown,
    /// Not this time; try again shortly.
    Missed,
    /// The window cannot be seen, and will say when it can.
    Hidden,
}

impl Graphics {
    /// Starts on the best adapter that works, after passing over `skip` of them.
    pub async fn new(window: Arc<Window>, display: OwnedDisplayHandle, skip: usize) -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(super::host::describe_instance(display));
        let surface =
            instance.create_surface(window.clone()).map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        let (config, renderer) = Gpu::open_first(&instance, Some(&surface), skip, |gpu| {
            let config = surface_config(&surface, &gpu)?;
            let renderer = Renderer::new(gpu, config.format, config.usage)?;
            Ok((config, renderer))
        })
        .await?;
        let weak_window = Arc::downgrade(&window);
        renderer.gpu().on_failure(move || {
            if let Some(window) = weak_window.upgrade() {
                window.request_redraw();
            }
        });
        Ok(Self { window, instance, surface: Some(surface), config, configured: false, surface_losses: 0, renderer })
    }

    /// Android takes the surface away while the app is in the background. The next frame makes another.
    pub fn drop_surface(&mut self) {
        self.surface = None;
        self.configured = false;
    }

    /// After an error, only a new [`Graphics`] can help.
    pub fn draw(&mut self, buffer: &StateBuffer) -> Result<Frame, GpuError> {
        use wgpu::CurrentSurfaceTexture::{Lost, Occluded, Outdated, Suboptimal, Success, Timeout, Validation};
        self.renderer.gpu().check()?;
        let surface = self.surface.take().map_or_else(|| self.instance.create_surface(self.window.clone()), Ok);
        let surface = self.surface.insert(surface.map_err(|error| GpuError::Unusable(error.to_string()))?);
        if !self.configured || [self.config.width, self.config.height] != buffer.size.to_array() {
            [self.config.width, self.config.height] = buffer.size.to_array();
            surface.configure(&self.renderer.gpu().device, &self.config);
            self.renderer.gpu().check()?;
        }
        let acquired = surface.get_current_texture();
        self.configured = matches!(acquired, Success(_) | Timeout | Occluded);
        match acquired {
            Success(texture) | Suboptimal(texture) => {
                self.surface_losses = 0;
                self.renderer.draw(buffer, &texture.texture);
                self.window.pre_present_notify();
                self.renderer.gpu().queue.present(texture);
                self.renderer.gpu().check().map(|()| Frame::Shown)
            }
            Timeout | Outdated => Ok(Frame::Missed),
            Occluded => Ok(Frame::Hidden),
            Lost if self.surface_losses == MOST_SURFACE_LOSSES => Err(GpuError::Unusable("the surface is lost".into())),
            Lost => {
                self.surface_losses += 1;
                self.drop_surface();
                Ok(Frame::Missed)
            }
            Validation => Err(GpuError::Unusable("the surface was refused".into())),
        }
    }
}

fn surface_config(surface: &wgpu::Surface, gpu: &Gpu) -> Result<wgpu::SurfaceConfiguration, GpuError> {
    let offered = surface.get_capabilities(&gpu.adapter);
    let usage = offered.usages & gpu.best_target_usage();
    let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
    let format = offered.formats.into_iter().find(|format| plain.contains(format));
    let (Some(format), Some(config)) = (format, surface.get_default_config(&gpu.adapter, 0, 0)) else {
        return Err(GpuError::Unusable("it offers this window no 8-bit colour format".into()));
    };
    Ok(wgpu::SurfaceConfiguration { format, usage, present_mode: wgpu::PresentMode::AutoVsync, ..config })
}
