//! Builds the static site: a page, and the game twice over, of which a browser fetches one.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::{build_folder, icon, run};

const TARGET: &str = "wasm32-unknown-unknown";
/// Gzipped bytes that a WebGPU browser may have to fetch.
const BUDGET: usize = 1_500_000;
const COPIED: [&str; 4] = ["xtask/web/manifest.json", "assets/icon.svg", "assets/fonts/OFL.txt", "LICENSE"];
/// These name the release, so that no cache can serve one release's page with another's code.
const STAMPED: [&str; 5] = ["start.js", "webgpu.js", "webgpu_bg.wasm", "webgl.js", "webgl_bg.wasm"];

pub fn build(root: &Path, site: &Path) -> Result<()> {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site)?;
    for file in COPIED.into_iter().chain(["xtask/web/start.js"]).map(|file| root.join(file)) {
        fs::copy(&file, site.join(file.file_name().unwrap_or_default()))?;
    }
    for (name, image) in [("192", icon::tile(192)?), ("512", icon::tile(512)?), ("maskable", icon::bleeding(336, 384)?)]
    {
        fs::write(site.join(format!("icon-{name}.png")), oxipng::optimize_from_memory(&image, &Default::default())?)?;
    }
    let [mut page, worker] = [include_str!("../web/index.html"), include_str!("../web/worker.js")].map(String::from);
    for (backend, features) in [("webgpu", ""), ("webgl", "webgl")] {
        let bytes = compile(root, site, backend, features)?;
        // Content-Length counts compressed bytes, so the progress bar needs the true size from here.
        page = page.replace(&format!("{{{backend}_bytes}}"), &bytes.to_string());
    }
    let mut hasher = DefaultHasher::new();
    (&page, &worker).hash(&mut hasher);
    for name in STAMPED.into_iter().chain(["manifest.json", "icon.svg"]) {
        fs::read(site.join(name))?.hash(&mut hasher);
    }
    let release = format!("{:016x}", hasher.finish());
    for name in STAMPED {
        fs::rename(site.join(name), site.join(format!("{release}-{name}")))?;
    }
    fs::write(site.join("index.html"), page.replace("{release}", &release))?;
    fs::write(site.join("worker.js"), worker.replace("{release}", &release))?;

    let (webgpu, webgl) = (gzipped_size(site, "webgl")?, gzipped_size(site, "webgpu")?);
    println!("{}: {webgpu} bytes gzipped with WebGPU, {webgl} with WebGL2", site.display());
    ensure!(webgpu <= BUDGET, "the WebGPU site is over its budget of {BUDGET} bytes");
    Ok(())
}

/// Writes `BACKEND.js` and `BACKEND_bg.wasm`, and returns the size of the second.
fn compile(root: &Path, site: &Path, backend: &str, features: &str) -> Result<u64> {
    run(Command::new("cargo")
        .current_dir(root)
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--profile", "web-release", "--target", TARGET, "--features", features]))?;
    Bindgen::new()
        .input_path(build_folder().join(TARGET).join("web-release/clearing.wasm"))
        .out_name(backend)
        .web(true)?
        .remove_name_section(true)
        .generate(site)?;
    let module = site.join(format!("{backend}_bg.wasm"));
    run(Command::new("wasm-opt").args(["-Oz", "-Oz", "--strip-producers"]).arg(&module).arg("-o").arg(&module))?;
    Ok(fs::metadata(module)?.len())
}

fn gzipped_size(site: &Path, other_backend: &str) -> Result<usize> {
    let mut total = 0;
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().contains(other_backend) {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(&fs::read(entry.path())?)?;
            total += encoder.finish()?.len();
        }
    }
    Ok(total)
}
