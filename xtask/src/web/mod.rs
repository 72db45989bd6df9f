//! Builds the static site: a page, the packs, the coach, and the game twice over, of which a browser fetches one.

mod modules;
mod sizes;
mod words;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::{icon, pack_contents};

const COPIED: [&str; 4] = ["xtask/web/manifest.json", "assets/icon.svg", "assets/fonts/OFL.txt", "LICENSE"];
/// The page's own modules, in `xtask/web`.
const SCRIPTS: [&str; 16] = [
    "start.js",
    "address.js",
    "cover.js",
    "device.js",
    "history.js",
    "packs.js",
    "page.js",
    "persistence.js",
    "picture.js",
    "reader.js",
    "rest.js",
    "search.js",
    "search-worker.js",
    "searcher.js",
    "sound.js",
    "words.js",
];

/// A pack, as the worker and the budgets know it.
struct PackFile {
    file: String,
    /// In the form that `fetch` checks.
    integrity: String,
    /// Only those who read this fetch it.
    language: Option<String>,
}

impl PackFile {
    fn of(pack: &pack_contents::Pack, languages: &[String]) -> Self {
        let code = pack.name.strip_suffix("_rest").unwrap_or(&pack.name);
        Self {
            file: format!("{}.pack", pack.name),
            integrity: format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(&pack.bytes))),
            language: languages.iter().find(|language| *language == code).cloned(),
        }
    }

    fn to_json(&self) -> String {
        let Self { file, integrity, language } = self;
        let language = language.as_ref().map_or(String::new(), |code| format!(r#", "language": "{code}""#));
        format!(r#"{{"file": "{file}", "integrity": "{integrity}"{language}}}"#)
    }
}

pub fn build(root: &Path, site: &Path) -> Result<()> {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site)?;
    let scripts = SCRIPTS.map(|name| root.join("xtask/web").join(name));
    for file in COPIED.map(|file| root.join(file)).into_iter().chain(scripts) {
        fs::copy(&file, site.join(file.file_name().unwrap_or_default()))?;
    }
    fs::write(site.join("words.js"), words::script(&root.join("assets"))?)?;
    for (name, image) in [("192", icon::tile(192)?), ("512", icon::tile(512)?), ("maskable", icon::bleeding(336, 384)?)]
    {
        fs::write(site.join(format!("icon-{name}.png")), oxipng::optimize_from_memory(&image, &Default::default())?)?;
    }
    // Otherwise a browser would learn of each module only from the one that imports it.
    let preloads = SCRIPTS.map(|name| format!(r#"<link rel="modulepreload" href="{{release}}-{name}">"#));
    let mut page = include_str!("../../web/index.html").replace("{preloads}", &preloads.join("\n"));
    let mut packs = pack_contents::gather(&root.join("assets"))?;
    packs.retain(|pack| pack.name != pack_contents::HOME);
    let languages = pack_contents::languages(&root.join("assets"))?;
    let pack_files: Vec<_> = packs.iter().map(|pack| PackFile::of(pack, &languages)).collect();
    // The worker's blanks have no braces, since `{release}` would also match in its own `${release}`.
    let worker = include_str!("../../web/worker.js").replace("%SCRIPTS%", &SCRIPTS.join(" "));
    let listed: Vec<_> = pack_files.iter().map(PackFile::to_json).collect();
    let worker = worker.replace("%PACKS%", &format!("[{}]", listed.join(", ")));
    modules::build(root, site)?;
    for name in modules::FILES {
        // Content-Length counts compressed bytes, so the page needs the true size from here.
        page = page.replace(&format!("{{{name}}}"), &fs::metadata(site.join(name))?.len().to_string());
    }
    let release = name_release(site, &[&page, &worker])?;
    stamp_code(site, &release)?;
    for pack in &packs {
        fs::write(site.join(format!("{release}-{}.pack", pack.name)), &pack.bytes)?;
    }
    fs::write(site.join("index.html"), page.replace("{release}", &release))?;
    fs::write(site.join("worker.js"), worker.replace("%RELEASE%", &release))?;
    sizes::check(site, &release, &pack_files)
}

/// A hash of all that the worker keeps. The packs count through their digests in the worker.
fn name_release(site: &Path, texts: &[&str]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    texts.hash(&mut hasher);
    for name in SCRIPTS.into_iter().chain(modules::FILES).chain(["manifest.json", "icon.svg"]) {
        fs::read(site.join(name))?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Puts the release in each code file's name, so that no cache can serve one release's page with another's code.
fn stamp_code(site: &Path, release: &str) -> Result<()> {
    for name in SCRIPTS.into_iter().chain(modules::FILES) {
        let file = site.join(format!("{release}-{name}"));
        fs::rename(site.join(name), &file)?;
        if name.ends_with(".js") {
            let script = fs::read_to_string(&file)?.replace(r#" from "./"#, &format!(r#" from "./{release}-"#));
            fs::write(file, script.replace(r#"URL("./"#, &format!(r#"URL("./{release}-"#)))?;
        }
    }
    Ok(())
}
