//! The real program in a real window, under Xvfb, with input from xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use clearing::Status;
use clearing::internal::play::record::Record;
use glam::Vec2;

use crate::command_line::{assert_fails_saying, clearing};
use crate::support::{Player, game};

/// The window as it first opens, at the top left of a screen that has room for it.
const SIZE: [u32; 2] = [1280, 720];
pub const SCREEN: [u32; 2] = [1440, 900];

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    data: tempfile::TempDir,
    frames: tempfile::TempDir,
    _server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        let (data, frames) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{}x{}x24", SCREEN[0], SCREEN[1]),
            "-fbdir",
        ])
        .arg(frames.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
        let mut server = Running(xvfb.spawn().expect("Xvfb is needed: scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), data, frames, _server: server }
    }

    fn command(&self, arguments: &str) -> Command {
        self.on_it(clearing(arguments))
    }

    /// The green of each pixel.
    pub fn screen(&self) -> Vec<u8> {
        let dump = std::fs::read(self.frames.path().join("Xvfb_screen0")).unwrap();
        dump[dump.len() - 4 * (SCREEN[0] * SCREEN[1]) as usize..].chunks(4).map(|pixel| pixel[1]).collect()
    }

    pub fn on_it(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.display).env("CLEARING_DATA_DIR", self.data.path()).stderr(Stdio::piped());
        command
    }

    /// Starts a game, and returns it with a model of the same screen that says where things are.
    fn start(&self, name: &str, mode: &str, seed: u64) -> (Running, Player) {
        let running = Running(
            self.command(&format!("{name} --mode {mode} --seed {seed}")).stderr(Stdio::null()).spawn().unwrap(),
        );
        (running, self.model_of(name, mode, seed))
    }

    pub fn model_of(&self, name: &str, mode: &str, seed: u64) -> Player {
        self.until_saved(name, mode, |_| true);
        self.xdotool("search --sync --name ^Clearing$ windowfocus --sync");
        sleep(Duration::from_millis(700));
        let mut model = Player::new(game(name, mode, Some(seed)));
        model.resize(SIZE);
        model
    }

    pub fn xdotool(&self, arguments: &str) {
        let status = Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is needed: scripts/test installs it").success());
    }

    fn drag(&self, from: Vec2, to: Vec2) {
        let [from, midway, to] =
            [from, from.midpoint(to), to].map(|at| format!("mousemove {:.0} {:.0} sleep 0.1", at.x, at.y));
        self.xdotool(&format!("{from} mousedown 1 {midway} {to} mouseup 1"));
    }

    /// Makes the first legal move with the mouse, here and on the model.
    pub fn play(&self, model: &mut Player) {
        let wanted = model.legal_moves().remove(0);
        let [from, to] = model.aim(&wanted);
        self.drag(from, to);
        model.perform(&wanted);
        model.settle();
        let Record { game, mode, moves, .. } = model.record();
        self.until_saved(&game, &mode.unwrap(), |record| record.moves == moves);
    }

    #[track_caller]
    fn until_saved(&self, name: &str, mode: &str, wanted: impl Fn(&Record) -> bool) -> Record {
        let read =
            || Record::parse(&std::fs::read(self.data.path().join(format!("games/{name}-{mode}.json"))).ok()?).ok();
        let found =
            (0..1200).find_map(|_| read().filter(&wanted).or_else(|| (sleep(Duration::from_millis(50)), None).1));
        found.unwrap_or_else(|| panic!("the save never came to be as wanted: {:?}", read().map(|record| record.moves)))
    }
}

#[test]
fn herd_is_dragged_resized_and_undone_in_a_real_window() {
    let desktop = Desktop::new();
    let (mut running, mut model) = desktop.start("herd", "classic", 7);
    desktop.play(&mut model);

    desktop.xdotool("search --name ^Clearing$ windowsize 1 1 sleep 0.3 windowunmap sleep 0.3 windowmap --sync windowsize 390 700 windowfocus --sync");
    desktop.xdotool("sleep 0.5 key u");
    desktop.until_saved("herd", "classic", |record| record.moves.is_empty() && record.assisted);
    assert!(running.0.try_wait().unwrap().is_none());
}

#[test]
fn without_a_display_or_a_gpu_it_says_what_is_missing_and_touches_no_save() {
    let desktop = Desktop::new();
    assert_fails_saying(desktop.command("herd").env_remove("DISPLAY"), "no display");
    for arguments in ["herd --seed 1", "render -o /dev/null"] {
        // Direct3D is the one backend that Linux can never have.
        assert_fails_saying(desktop.command(arguments).env("WGPU_BACKEND", "dx12"), "mesa-vulkan-drivers");
    }
    assert_eq!(std::fs::read_dir(desktop.data.path()).unwrap().count(), 0);
}

#[test]
fn blocks_is_played_to_its_end_by_real_keys() {
    let desktop = Desktop::new();
    let (_running, _) = desktop.start("blocks", "zen", 7);
    desktop.xdotool("key Left key x key c key z key a key Down key space");
    let first = ["left", "cw", "hold", "ccw", "flip", "down", "drop"];
    // On a busy machine a key can stay down long enough to repeat.
    let has_first = |record: &Record| record.moves.chunk_by(String::eq).map(|run| &run[0]).eq(first);
    let made = desktop.until_saved("blocks", "zen", has_first).moves.len();
    desktop.xdotool("keydown Right sleep 1.5 keyup Right");
    // One drop at a time, since a press after the last would go to the result.
    let mut record = desktop.until_saved("blocks", "zen", |_| true);
    while clearing::Game::from_record(&record.to_json()).unwrap().status() != Status::Lost {
        desktop.xdotool("key space");
        record = desktop.until_saved("blocks", "zen", |later| later.moves.len() > record.moves.len());
    }
    assert_eq!(record.moves[made..][..3], ["right"; 3]);
}

#[test]
fn the_other_games_take_the_mouse_and_undo_in_a_real_window() {
    let desktop = Desktop::new();
    for (name, mode) in [("gems", "moves"), ("trio", "classic"), ("hex", "classic")] {
        let (_running, mut model) = desktop.start(name, mode, 7);
        desktop.play(&mut model);
        desktop.xdotool("key u");
        desktop.until_saved(name, mode, |record| record.moves.is_empty() && record.assisted);
    }
}
