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
/// The page's own modules, in `xtask/web`.
const SCRIPTS: [&str; 7] = ["start.js", "address.js", "cover.js", "page.js", "persistence.js", "sound.js", "words.js"];
const BUILDS: [&str; 4] = ["webgpu.js", "webgpu_bg.wasm", "webgl.js", "webgl_bg.wasm"];

pub fn build(root: &Path, site: &Path) -> Result<()> {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site)?;
    let scripts = SCRIPTS.map(|name| root.join("xtask/web").join(name));
    for file in COPIED.map(|file| root.join(file)).into_iter().chain(scripts) {
        fs::copy(&file, site.join(file.file_name().unwrap_or_default()))?;
    }
    for (name, image) in [("192", icon::tile(192)?), ("512", icon::tile(512)?), ("maskable", icon::bleeding(336, 384)?)]
    {
        fs::write(site.join(format!("icon-{name}.png")), oxipng::optimize_from_memory(&image, &Default::default())?)?;
    }
    // Otherwise a browser would learn of each module only from the one that imports it.
    let preloads = SCRIPTS.map(|name| format!(r#"<link rel="modulepreload" href="{{release}}-{name}">"#));
    let mut page = include_str!("../web/index.html").replace("{preloads}", &preloads.join("\n"));
    let worker = include_str!("../web/worker.js").replace("{scripts}", &SCRIPTS.join(" "));
    for (backend, features) in [("webgpu", ""), ("webgl", "webgl")] {
        let bytes = compile(root, site, backend, features)?;
        // Content-Length counts compressed bytes, so the progress bar needs the true size from here.
        page = page.replace(&format!("{{{backend}_bytes}}"), &bytes.to_string());
    }
    let release = name_release(site, &[&page, &worker])?;
    stamp_code(site, &release)?;
    fs::write(site.join("index.html"), page.replace("{release}", &release))?;
    fs::write(site.join("worker.js"), worker.replace("{release}", &release))?;

    let (webgpu, webgl) = (gzipped_size(site, "webgl")?, gzipped_size(site, "webgpu")?);
    println!("{}: {webgpu} bytes gzipped with WebGPU, {webgl} with WebGL2", site.display());
    ensure!(webgpu <= BUDGET, "the WebGPU site is over its budget of {BUDGET} bytes");
    Ok(())
}

/// A hash of all that the worker keeps.
fn name_release(site: &Path, texts: &[&str]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    texts.hash(&mut hasher);
    for name in SCRIPTS.into_iter().chain(BUILDS).chain(["manifest.json", "icon.svg"]) {
        fs::read(site.join(name))?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Puts the release in each code file's name, so that no cache can serve one release's page with another's code.
fn stamp_code(site: &Path, release: &str) -> Result<()> {
    for name in SCRIPTS {
        let script = fs::read_to_string(site.join(name))?;
        fs::write(site.join(name), script.replace(r#" from "./"#, &format!(r#" from "./{release}-"#)))?;
    }
    for name in SCRIPTS.into_iter().chain(BUILDS) {
        fs::rename(site.join(name), site.join(format!("{release}-{name}")))?;
    }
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
