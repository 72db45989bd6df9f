//! Compiles the site's WebAssembly: the game for each backend, cut in two, and the coach.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{build_folder, run};

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web-release";

pub const FILES: [&str; 8] = [
    "webgpu.js",
    "webgpu_bg.wasm",
    "webgpu_rest.wasm",
    "webgl.js",
    "webgl_bg.wasm",
    "webgl_rest.wasm",
    "coach.js",
    "coach_bg.wasm",
];

/// The builds share a folder, and so their dependencies. Each is finished off while the next compiles.
pub fn build(root: &Path, site: &Path) -> Result<()> {
    std::thread::scope(|scope| {
        let mut finishing = Vec::new();
        for (name, features) in [("webgl", "fetch-packs,webgl"), ("webgpu", "fetch-packs")] {
            // The relocations say what each function and constant refers to.
            let compiled = compile(root, features, "link-arg=--emit-relocs")?;
            finishing.push(scope.spawn(move || finish_game(&compiled, site, name)));
        }
        // The coach is fetched after Home, and there speed counts for more than size.
        let coach = compile(root, "fetch-packs,search-only", "opt-level=3")?;
        Bindgen::new().input_bytes("coach", coach).web(true)?.generate(site)?;
        optimise(&site.join("coach_bg.wasm"), "-O3")?;
        finishing.into_iter().try_for_each(|build| build.join().expect("a build reports its errors"))
    })
}

fn compile(root: &Path, features: &str, codegen_option: &str) -> Result<Vec<u8>> {
    run(Command::new("cargo")
        .current_dir(root)
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--profile", PROFILE, "--target", TARGET, "--features", features, "--", "-C", codegen_option]))?;
    Ok(fs::read(output_folder().join("clearing.wasm"))?)
}

fn output_folder() -> PathBuf {
    build_folder().join(TARGET).join(PROFILE)
}

/// Writes `NAME.js`, Home's code as `NAME_bg.wasm`, and all that only `src/core/rest.rs` leads to as `NAME_rest.wasm`.
fn finish_game(compiled: &[u8], site: &Path, name: &str) -> Result<()> {
    let parts = output_folder().join(format!("{name}-parts"));
    let first = parts.join(format!("{name}.wasm"));
    let mut options = wasm_split_cli_support::Options::new(compiled);
    options.output_dir = &parts;
    options.main_out_path = &first;
    // The page has a script of its own by this name, so the one that is written among the parts is left there.
    options.link_name = "./rest.js";
    let others = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?.split_modules;
    ensure!(others.len() == 1, "the game must be cut in two, and not in {}", others.len() + 1);

    // The rest imports the table of functions and the stack pointer, which are the linker's exports.
    Bindgen::new().input_path(&first).keep_lld_exports(true).web(true)?.generate(site)?;
    optimise(&site.join(format!("{name}_bg.wasm")), "-Os")?;
    let rest = site.join(format!("{name}_rest.wasm"));
    fs::copy(&others[0], &rest)?;
    optimise(&rest, "-Os")
}

fn optimise(module: &Path, level: &str) -> Result<()> {
    // In order of name, the copies of a generic function lie together, and gzip finds what they share.
    let passes = [level, "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
    run(Command::new("wasm-opt").args(passes).arg(module).arg("-o").arg(module))?;
    Ok(())
}
