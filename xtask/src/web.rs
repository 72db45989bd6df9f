//! Builds the static site: a page, the packs, the coach, and the game twice over, of which a browser fetches one.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::{build_folder, icon, pack_contents, run};

const TARGET: &str = "wasm32-unknown-unknown";
/// Gzipped bytes that a WebGPU browser may have to fetch before Home can be used, in any language; and in all.
const BUDGET_BEFORE_HOME: usize = 1_200_000;
const BUDGET_IN_ALL: usize = 3_000_000;
const COPIED: [&str; 4] = ["xtask/web/manifest.json", "assets/icon.svg", "assets/fonts/OFL.txt", "LICENSE"];
/// The page's own modules, in `xtask/web`.
const SCRIPTS: [&str; 12] = [
    "start.js",
    "address.js",
    "cover.js",
    "history.js",
    "packs.js",
    "page.js",
    "persistence.js",
    "search.js",
    "search-worker.js",
    "searcher.js",
    "sound.js",
    "words.js",
];
const BUILDS: [&str; 6] = ["webgpu.js", "webgpu_bg.wasm", "webgl.js", "webgl_bg.wasm", "coach.js", "coach_bg.wasm"];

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
    let mut packs = pack_contents::gather(&root.join("assets"))?;
    packs.retain(|pack| pack.name != pack_contents::HOME);
    // The worker's blanks have no braces, since `{release}` would also match in its own `${release}`.
    let worker = include_str!("../web/worker.js").replace("%SCRIPTS%", &SCRIPTS.join(" "));
    let worker = worker.replace("%PACKS%", &digests(&packs));
    compile_all(root, site)?;
    for backend in ["webgpu", "webgl"] {
        // Content-Length counts compressed bytes, so the progress bar needs the true size from here.
        let bytes = fs::metadata(site.join(format!("{backend}_bg.wasm")))?.len();
        page = page.replace(&format!("{{{backend}_bytes}}"), &bytes.to_string());
    }
    let release = name_release(site, &[&page, &worker])?;
    stamp_code(site, &release)?;
    for pack in &packs {
        fs::write(site.join(format!("{release}-{}.pack", pack.name)), &pack.bytes)?;
    }
    fs::write(site.join("index.html"), page.replace("{release}", &release))?;
    fs::write(site.join("worker.js"), worker.replace("%RELEASE%", &release))?;
    check_budgets(root, site, &release)
}

fn check_budgets(root: &Path, site: &Path, release: &str) -> Result<()> {
    let languages = pack_contents::languages(&root.join("assets"))?;
    let webgpu = Sizes::measure(site, release, "webgpu", &languages)?;
    let webgl = Sizes::measure(site, release, "webgl", &languages)?;
    println!("{}, in gzipped bytes:", site.display());
    println!("  WebGPU: {} before Home, {} in all", webgpu.before_home, webgpu.in_all);
    println!("  WebGL2: {} before Home, {} in all", webgl.before_home, webgl.in_all);
    ensure!(webgpu.before_home <= BUDGET_BEFORE_HOME, "WebGPU is over its budget of {BUDGET_BEFORE_HOME} before Home");
    ensure!(webgpu.in_all <= BUDGET_IN_ALL, "WebGPU is over its budget of {BUDGET_IN_ALL} in all");
    Ok(())
}

/// A JSON object of each pack's file and its digest, in the form that `fetch` checks.
fn digests(packs: &[pack_contents::Pack]) -> String {
    let mut members = Vec::new();
    for pack in packs {
        let digest = BASE64_STANDARD.encode(Sha256::digest(&pack.bytes));
        members.push(format!(r#""{}.pack": "sha256-{digest}""#, pack.name));
    }
    format!("{{{}}}", members.join(", "))
}

/// A hash of all that the worker keeps. The packs count through their digests in the worker.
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
        fs::write(
            site.join(name),
            script
                .replace(r#" from "./"#, &format!(r#" from "./{release}-"#))
                .replace(r#"URL("./"#, &format!(r#"URL("./{release}-"#)),
        )?;
    }
    for name in SCRIPTS.into_iter().chain(BUILDS) {
        fs::rename(site.join(name), site.join(format!("{release}-{name}")))?;
    }
    Ok(())
}

/// Side by side, since most of each build runs on one core.
fn compile_all(root: &Path, site: &Path) -> Result<()> {
    let builds = [
        ("webgpu", "web-release", "fetch-packs"),
        ("webgl", "webgl-release", "fetch-packs,webgl"),
        ("coach", "search-release", "fetch-packs,search-only"),
    ];
    std::thread::scope(|scope| {
        let running =
            builds.map(|(name, profile, features)| scope.spawn(move || compile(root, site, name, profile, features)));
        running.into_iter().try_for_each(|build| build.join().expect("a build reports its errors"))
    })
}

/// Writes `NAME.js` and `NAME_bg.wasm`.
fn compile(root: &Path, site: &Path, name: &str, profile: &str, features: &str) -> Result<()> {
    run(Command::new("cargo")
        .current_dir(root)
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--profile", profile, "--target", TARGET, "--features", features]))?;
    Bindgen::new()
        .input_path(build_folder().join(TARGET).join(profile).join("clearing.wasm"))
        .out_name(name)
        .web(true)?
        .generate(site)?;
    let module = site.join(format!("{name}_bg.wasm"));
    // In order of name, the copies of a generic function lie together, and gzip finds what they share.
    let level = if name == "coach" { "-O3" } else { "-Oz" };
    let passes = [level, level, "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
    run(Command::new("wasm-opt").args(passes).arg(&module).arg("-o").arg(&module))?;
    Ok(())
}

/// The gzipped bytes that a browser with this backend fetches.
struct Sizes {
    before_home: usize,
    in_all: usize,
}

impl Sizes {
    fn measure(site: &Path, release: &str, backend: &str, languages: &[String]) -> Result<Self> {
        let stamped = |name: &str| gzipped_size(&site.join(format!("{release}-{name}")));
        let build = |backend: &str| -> Result<usize> {
            Ok(stamped(&format!("{backend}.js"))? + stamped(&format!("{backend}_bg.wasm"))?)
        };

        let mut largest_language = 0;
        for language in languages {
            largest_language = largest_language.max(stamped(&format!("{language}.pack"))?);
        }
        let mut before_home = build(backend)? + largest_language;
        for name in SCRIPTS {
            before_home += stamped(name)?;
        }
        for name in ["index.html", "icon.svg", "manifest.json"] {
            before_home += gzipped_size(&site.join(name))?;
        }

        let other_backend = if backend == "webgpu" { "webgl" } else { "webgpu" };
        let mut in_all = 0;
        for entry in fs::read_dir(site)? {
            let entry = entry?;
            if !entry.file_name().to_string_lossy().contains(other_backend) {
                in_all += gzipped_size(&entry.path())?;
            }
        }
        Ok(Self { before_home, in_all })
    }
}

fn gzipped_size(file: &Path) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(file)?)?;
    Ok(encoder.finish()?.len())
}
