//! How the window opens, and what is remembered of it.

use std::io::Cursor;

use glam::{UVec2, uvec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use crate::app::Settings;
use crate::core::Core;

/// Room for the window's frame, and for a task bar or a dock and menu bar, in scaled pixels. winit does not say how
/// much of a screen is free.
const SCREEN_MARGIN: UVec2 = uvec2(32, 112);
const SMALLEST: UVec2 = uvec2(320, 320);

pub fn attributes(settings: &Settings, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let mut attributes = Window::default_attributes()
        .with_window_icon(icon())
        .with_maximized(settings.maximised)
        .with_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
    // This is how a Linux desktop finds the window's entry, and on Wayland its icon.
    #[cfg(target_os = "linux")]
    {
        attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "clearing", "clearing");
    }
    let mut size = UVec2::from(settings.window_size).clamp(SMALLEST, uvec2(7680, 4320));
    if let Some(monitor) = monitor_to_fit(event_loop) {
        let screen: LogicalSize<u32> = monitor.size().to_logical(monitor.scale_factor());
        let room = uvec2(screen.width, screen.height).saturating_sub(SCREEN_MARGIN).max(SMALLEST);
        if size.cmpge(room).any() {
            size = size.min(room);
            // Left to place it, Windows would put it some way down and across, and so off the screen again.
            attributes = attributes.with_position(top_left_of(&monitor, (room.x - size.x + SCREEN_MARGIN.x) / 2));
        }
    }
    attributes.with_inner_size(LogicalSize::new(size.x, size.y))
}

pub fn remember(window: &Window, core: &mut Core) {
    let size = window.inner_size().to_logical::<u32>(window.scale_factor());
    if window.fullscreen().is_some() || window.is_minimized() == Some(true) || size.width == 0 || size.height == 0 {
        return;
    }
    let maximised = window.is_maximized();
    core.remember_maximised(maximised);
    if !maximised {
        core.remember_window_size([size.width, size.height]);
    }
}

/// A Wayland compositor fits the window by itself, and reports a screen's scale only to a whole number.
fn monitor_to_fit(event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
    if matches!(event_loop.display_handle().ok()?.as_raw(), RawDisplayHandle::Wayland(_)) {
        return None;
    }
    event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next())
}

/// The place that is `left` scaled pixels in from the screen's edge, and just below a bar along its top.
fn top_left_of(monitor: &MonitorHandle, left: u32) -> PhysicalPosition<f64> {
    const TOP: f64 = 28.0;
    let corner: PhysicalPosition<f64> = monitor.position().cast();
    let scale = monitor.scale_factor();
    PhysicalPosition::new(corner.x + f64::from(left) * scale, corner.y + TOP * scale)
}

fn icon() -> Option<Icon> {
    let png = Cursor::new(include_bytes!("../../../assets/baked/icon.png"));
    let mut reader = png::Decoder::new(png).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}
