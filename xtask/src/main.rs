//! The project's build tasks, run as `cargo xtask TASK`.

mod android;
mod assets;
mod icon;
#[path = "../../src/assets/pack_contents.rs"]
mod pack_contents;
mod serve;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Bake the SVG art in assets/art into assets/baked
    Assets {
        /// Write nothing, and fail if the baked files are out of date
        #[arg(long)]
        check: bool,
    },
    /// Build the static site in target/web, and fail if it is over a size budget
    Web,
    /// Build, sign and check target/android/clearing.apk
    Android(android::Options),
    /// Serve target/web on this computer only
    Serve {
        /// The port to listen on; 0 takes any free one
        #[arg(long, default_value_t = 8420)]
        port: u16,
    },
}

fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

/// Where cargo builds.
fn build_folder() -> PathBuf {
    project_root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Runs a program, and returns what it printed.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}: `scripts/run` installs it"))?;
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    ensure!(output.status.success(), "{program} failed\n{printed}");
    Ok(printed)
}

fn main() -> Result<()> {
    let root = project_root();
    let site = root.join("target/web");
    match Task::parse() {
        Task::Assets { check } => assets::run(&root.join("assets"), check),
        Task::Web => web::build(root, &site),
        Task::Android(options) => android::build(root, &options),
        Task::Serve { port } => serve::run(&site, port),
    }
}
