//! Builds the static site: a page, and the game twice over, of which a browser fetches one.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// Gzipped bytes that a WebGPU browser may have to fetch.
const BUDGET: usize = 1_500_000;
const COPIED: [&str; 4] = ["xtask/web/start.js", "assets/icon.svg", "assets/fonts/OFL.txt", "LICENSE"];

pub fn build(root: &Path, site: &Path) -> Result<()> {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site)?;
    for file in COPIED.map(|file| root.join(file)) {
        fs::copy(&file, site.join(file.file_name().unwrap_or_default())).with_context(|| file.display().to_string())?;
    }
    let mut page = fs::read_to_string(root.join("xtask/web/index.html"))?;
    for (backend, features) in [("webgpu", ""), ("webgl", "webgl")] {
        let bytes = compile(root, site, backend, features)?;
        // Content-Length counts compressed bytes, so the progress bar needs the true size from here.
        page = page.replace(&format!("{{{backend}_bytes}}"), &bytes.to_string());
    }
    fs::write(site.join("index.html"), page)?;

    let (webgpu, webgl) = (gzipped_size(site, "webgl")?, gzipped_size(site, "webgpu")?);
    println!("{}: {webgpu} bytes gzipped with WebGPU, {webgl} with WebGL2", site.display());
    ensure!(webgpu <= BUDGET, "the WebGPU site is over its budget of {BUDGET} bytes");
    Ok(())
}

/// Writes `BACKEND.js` and `BACKEND_bg.wasm`, and returns the size of the second.
fn compile(root: &Path, site: &Path, backend: &str, features: &str) -> Result<u64> {
    let build_folder = env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), |folder| root.join(folder));
    run(Command::new("cargo")
        .current_dir(root)
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--profile", "web", "--target", TARGET, "--features", features]))?;
    Bindgen::new()
        .input_path(build_folder.join(TARGET).join("web/clearing.wasm"))
        .out_name(backend)
        .web(true)?
        .remove_name_section(true)
        .generate(site)?;
    let module = site.join(format!("{backend}_bg.wasm"));
    run(Command::new("wasm-opt").args(["-Oz", "-Oz", "--strip-producers"]).arg(&module).arg("-o").arg(&module))?;
    Ok(fs::metadata(module)?.len())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}: `scripts/run web` installs it"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}

fn gzipped_size(site: &Path, other_backend: &str) -> Result<usize> {
    let mut total = 0;
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with(other_backend) {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(&fs::read(entry.path())?)?;
            total += encoder.finish()?.len();
        }
    }
    Ok(total)
}
