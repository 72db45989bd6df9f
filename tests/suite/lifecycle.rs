//! What a phone does to the loop, done to it in a real window: suspend, resume, turn, insets and Back.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use clearing::internal::app::{Event, Viewport};
use clearing::internal::platform::event_loop::Loop;
use clearing::internal::platform::host::Host;
use clearing::internal::platform::message::{Message, Messenger};
use clearing::internal::render::Offscreen;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::WindowId;

use crate::support::{Player, game};
use crate::window::{Desktop, Running, SCREEN};

const INSETS: [f32; 4] = [60.0, 0.0, 40.0, 24.0];

/// Passes everything on to the loop, and adds what each line of its standard input asks for.
struct Phone(Loop, mpsc::Receiver<String>);

impl ApplicationHandler<Message> for Phone {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.resumed(event_loop);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        self.0.user_event(event_loop, message);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.0.window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match self.1.try_recv().as_deref() {
            Ok("suspend") => self.0.suspended(event_loop),
            Ok("resume") => self.0.resumed(event_loop),
            Ok("insets") => self.0.host.insets = INSETS,
            _ => {}
        }
        self.0.about_to_wait(event_loop);
    }
}

fn be_the_phone() -> ! {
    let mut event_loop = EventLoop::with_user_event().with_any_thread(true).build().unwrap();
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || std::io::stdin().lines().try_for_each(|line| sender.send(line.unwrap())));
    let messenger = Messenger(event_loop.create_proxy());
    let mut phone = Phone(Loop::new(Host::new(messenger.clone()), messenger, game("herd", "classic", Some(7))), lines);
    loop {
        event_loop.pump_app_events(Some(Duration::from_millis(20)), &mut phone);
    }
}

/// Waits until the window shows what the model does.
#[track_caller]
fn assert_shows(desktop: &Desktop, model: &mut Player) {
    model.settle();
    model.core.buffer().patches.clear();
    model.send(Event::GraphicsReset);
    let wanted = pollster::block_on(Offscreen::open()).unwrap().picture(model.core.buffer()).unwrap();
    let width = model.core.buffer().size.x as usize;
    let differing = || {
        let screen = desktop.screen();
        let unlike = |(index, pixel): &(usize, &[u8])| {
            screen[index / width * SCREEN[0] as usize + index % width].abs_diff(pixel[1]) > 12
        };
        wanted.chunks(4).enumerate().filter(unlike).count()
    };
    let matched = (0..300).any(|_| differing() < 1500 || (std::thread::sleep(Duration::from_millis(100)), false).1);
    assert!(matched, "{} pixels differ", differing());
}

#[test]
fn the_game_and_its_picture_survive_a_phone_s_lifecycle() {
    if std::env::var_os("CLEARING_TEST_PHONE").is_some() {
        be_the_phone();
    }
    let desktop = Desktop::new();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("a_phone_s_lifecycle").env("CLEARING_TEST_PHONE", "1").stdin(Stdio::piped()).stdout(Stdio::null());
    let mut phone = Running(desktop.on_it(command).spawn().unwrap());
    let mut tell = |line: &str| writeln!(phone.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    let mut model = desktop.model_of("herd", "classic", 7);
    desktop.play(&mut model);

    tell("suspend");
    tell("insets");
    desktop.xdotool("sleep 0.5 search --name ^Clearing$ windowsize --sync 400 700");
    tell("resume");
    model.send(Event::Resized(Viewport { size: glam::uvec2(400, 700), pixel_ratio: 1.0, insets: INSETS }));
    assert!(model.button("pause").unwrap().min.y >= INSETS[0]);
    assert_shows(&desktop, &mut model);
    desktop.play(&mut model);

    for paused in [true, false] {
        desktop.xdotool("key XF86Back");
        model.keys("BrowserBack");
        assert_eq!(model.sees("Paused"), paused);
        assert_shows(&desktop, &mut model);
    }
}
