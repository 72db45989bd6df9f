//! Adds up the gzipped bytes that one player's browser fetches, and holds them to the budgets.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use super::{PackFile, SCRIPTS};

/// With WebGPU, in any one language: before Home can be used on a first visit, and in all.
const BUDGET_BEFORE_HOME: usize = 1_000_000;
const BUDGET_IN_ALL: usize = 4_000_000;

pub fn check(site: &Path, release: &str, packs: &[PackFile]) -> Result<()> {
    let webgpu = Sizes::measure(site, release, "webgpu", packs)?;
    let webgl = Sizes::measure(site, release, "webgl", packs)?;
    println!("{}, in gzipped bytes, in the largest language:", site.display());
    for (name, Sizes { before_home, rest, in_all }) in [("WebGPU", webgpu), ("WebGL2", webgl)] {
        println!("  {name}: {before_home} before Home, {rest} in the rest of the code, {in_all} in all");
    }
    ensure!(webgpu.before_home <= BUDGET_BEFORE_HOME, "WebGPU is over its budget of {BUDGET_BEFORE_HOME} before Home");
    ensure!(webgpu.in_all <= BUDGET_IN_ALL, "WebGPU is over its budget of {BUDGET_IN_ALL} in all");
    Ok(())
}

#[derive(Clone, Copy)]
struct Sizes {
    before_home: usize,
    rest: usize,
    in_all: usize,
}

impl Sizes {
    fn measure(site: &Path, release: &str, backend: &str, packs: &[PackFile]) -> Result<Self> {
        let plain = |name: &str| gzipped_size(&site.join(name));
        let stamped = |name: &str| plain(&format!("{release}-{name}"));

        let mut page = stamped(&format!("{backend}.js"))? + stamped(&format!("{backend}_bg.wasm"))?;
        page += SCRIPTS.into_iter().map(stamped).sum::<Result<usize>>()?;
        page += ["index.html", "icon.svg", "manifest.json"].into_iter().map(plain).sum::<Result<usize>>()?;
        let rest = stamped(&format!("{backend}_rest.wasm"))?;
        let later = stamped("coach.js")? + stamped("coach_bg.wasm")? + plain("worker.js")? + plain("icon-192.png")?;

        let packs_of = |language: Option<&str>| -> Result<usize> {
            packs.iter().filter(|pack| pack.language.as_deref() == language).map(|pack| stamped(&pack.file)).sum()
        };
        let (mut language_of_home, mut whole_language) = (0, 0);
        for language in packs.iter().filter_map(|pack| pack.language.as_deref()) {
            language_of_home = language_of_home.max(stamped(&format!("{language}.pack"))?);
            whole_language = whole_language.max(packs_of(Some(language))?);
        }
        let in_all = page + rest + later + packs_of(None)? + whole_language;
        Ok(Self { before_home: page + language_of_home, rest, in_all })
    }
}

fn gzipped_size(file: &Path) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(file)?)?;
    Ok(encoder.finish()?.len())
}
