//! The project's build tasks, run as `cargo xtask TASK`.

mod assets;
mod serve;
mod web;

use std::path::Path;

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
    /// Build the static site in target/web, and fail if it is over its size budget
    Web,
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

fn main() -> anyhow::Result<()> {
    let root = project_root();
    let site = root.join("target/web");
    match Task::parse() {
        Task::Assets { check } => assets::run(&root.join("assets"), check),
        Task::Web => web::build(root, &site),
        Task::Serve { port } => serve::run(&site, port),
    }
}
