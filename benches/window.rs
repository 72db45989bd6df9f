//! The real program beside an empty wgpu window, under Xvfb: time to the first frame, memory, and cost when idle.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use clearing::internal::render::Gpu;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

/// The argument that makes this program the empty window.
pub const EMPTY: &str = "empty-window";
const SIZE: [u32; 2] = [1280, 720];
/// Large enough that the game does not shrink its window to fit.
const SCREEN: [u32; 2] = [1440, 900];
const IDLE: Duration = Duration::from_secs(10);

#[derive(Default)]
struct Empty(Option<(Gpu, wgpu::Surface<'static>)>);

impl ApplicationHandler for Empty {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let window = event_loop
            .create_window(Window::default_attributes().with_inner_size(winit::dpi::PhysicalSize::<u32>::from(SIZE)));
        let instance = wgpu::Instance::new(clearing::internal::platform::host::describe_instance(
            event_loop.owned_display_handle(),
        ));
        let surface = instance.create_surface(Arc::new(window.unwrap())).unwrap();
        let gpu = pollster::block_on(Gpu::open_first(&instance, Some(&surface), 0, Ok)).unwrap();
        surface.configure(&gpu.device, &surface.get_default_config(&gpu.adapter, SIZE[0], SIZE[1]).unwrap());
        self.0 = Some((gpu, surface));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Some((gpu, surface)), WindowEvent::RedrawRequested) = (&self.0, event) else { return };
        let wgpu::CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() else { return };
        let (view, mut encoder) =
            (frame.texture.create_view(&Default::default()), gpu.device.create_command_encoder(&Default::default()));
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::WHITE), store: wgpu::StoreOp::Store };
        let target = wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        gpu.queue.submit([encoder.finish()]);
        gpu.queue.present(frame);
    }
}

pub fn show_empty() {
    EventLoop::new().unwrap().run_app(&mut Empty::default()).unwrap();
}

fn stop(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

/// The last pixel of the window is black while no window has drawn.
fn wait_until_lit(lit: bool, screen: &Path) {
    let (file, mut pixel) = (fs::File::open(screen).unwrap(), [0; 3]);
    let pixels_from_end = (SCREEN[1] - SIZE[1]) * SCREEN[0] + SCREEN[0] - SIZE[0] + 1;
    let last = file.metadata().unwrap().len() - 4 * u64::from(pixels_from_end);
    while file.read_exact_at(&mut pixel, last).is_ok() && (pixel != [0; 3]) != lit {
        sleep(Duration::from_millis(1));
    }
}

/// The first number after `key` in each of a process's threads' `file`, added up.
fn total(child: &Child, file: &str, key: &str) -> u64 {
    let read = |task: std::io::Result<fs::DirEntry>| {
        let text = fs::read_to_string(task.ok()?.path().join(file)).ok()?;
        text.split_once(key)?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let numbers = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().filter_map(read);
    if key == "VmRSS:" { numbers.max().unwrap() } else { numbers.sum() }
}

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{}x{}x24", SCREEN[0], SCREEN[1]), "-fbdir"])
        .arg(folder.path());
    let mut server = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let display = format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let (screen, this) = (folder.path().join("Xvfb_screen0"), std::env::current_exe().unwrap());
    let game = Path::new(env!("CARGO_BIN_EXE_clearing"));
    for (name, program, arguments) in [
        ("empty window", &*this, &[EMPTY][..]),
        ("home", game, &["--mute"]),
        ("gems", game, &["gems", "--seed", "3", "--mute"]),
    ] {
        let launch = || {
            wait_until_lit(false, &screen);
            let (began, mut command) = (Instant::now(), Command::new(program));
            command
                .args(arguments)
                .env("DISPLAY", &display)
                .env("CLEARING_DATA_DIR", folder.path())
                .stderr(Stdio::null());
            let child = command.spawn().unwrap();
            wait_until_lit(true, &screen);
            (child, began.elapsed())
        };
        let first_frame = crate::median((0..9).map(|_| launch()).map(|(child, time)| (stop(child), time).1).collect());
        let (child, _) = launch();
        sleep(IDLE + Duration::from_secs(2));
        let running = total(&child, "schedstat", "");
        let woken = total(&child, "status", "voluntary_ctxt_switches:");
        sleep(IDLE);
        let share = (total(&child, "schedstat", "") - running) as f64 / IDLE.as_nanos() as f64;
        let (woken, resident) =
            (total(&child, "status", "voluntary_ctxt_switches:") - woken, total(&child, "status", "VmRSS:") / 1000);
        println!(
            "{name}: first frame in {first_frame:.0?}; {resident} MB resident; idle, {:.3}% of a core and {woken} wakings",
            100.0 * share
        );
        stop(child);
    }
    stop(server);
}
