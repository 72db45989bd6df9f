//! Builds the APK with Rust's own linker and Debian's packaging tools: no SDK or NDK.

mod check;
mod library;
mod manifest;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{icon, run};
use manifest::Site;

const MIN_SDK: &str = "30";
/// From 36 the Back key needs a manifest attribute that Debian's framework file does not have.
const TARGET_SDK: &str = "35";
const LIBRARY: &str = "lib/arm64-v8a/libclearing.so";
const CLASSES: &str = "classes.dex";

#[derive(clap::Args)]
pub struct Options {
    /// Sign with this keystore, whose password is in CLEARING_KEYSTORE_PASSWORD, and not with a debug key
    #[arg(long)]
    keystore: Option<PathBuf>,
    /// Which key, if the keystore has several
    #[arg(long, requires = "keystore")]
    key_alias: Option<String>,
    /// The framework's resources: this file, or an SDK's android.jar
    #[arg(long, default_value = "/usr/share/android-framework-res/framework-res.apk")]
    framework: PathBuf,
    /// Leave any connected device alone
    #[arg(long)]
    no_install: bool,
}

pub fn build(root: &Path, options: &Options) -> Result<()> {
    let (folder, sources) = (root.join("target/android"), root.join("xtask/android"));
    let (work, apk) = (folder.join("work"), folder.join("clearing.apk"));
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    for part in ["lib/arm64-v8a", "res/drawable-xxxhdpi"] {
        fs::create_dir_all(work.join(part))?;
    }
    fs::copy(library::compile(root, &folder.join("stubs"))?, work.join(LIBRARY))?;
    fs::write(work.join("res/drawable-xxxhdpi/picture.png"), icon::bleeding(288, 432)?)?;
    let site = site();
    fs::write(work.join("AndroidManifest.xml"), manifest::text(site.as_ref()))?;

    let tool = |name: &str, arguments: &str| {
        let mut command = Command::new(name);
        command.current_dir(&work).args(arguments.split(' '));
        command
    };
    let (version, code) = version(root)?;
    run(&mut tool("aapt2", "compile -o drawn.zip --dir res"))?;
    run(tool("aapt2", "compile -o written.zip --dir").arg(sources.join("res")))?;
    run(tool("aapt2", "link -o bare.apk --manifest AndroidManifest.xml drawn.zip written.zip")
        .args(["--min-sdk-version", MIN_SDK, "--target-sdk-version", TARGET_SDK])
        .args(["--version-name", &version, "--version-code", &code.to_string(), "-I"])
        .arg(std::path::absolute(&options.framework)?))?;
    run(tool("smali", "assemble")
        .args(["--api", MIN_SDK, "--output", CLASSES])
        .arg(sources.join("GameActivity.smali")))?;
    // smali exits with success after a syntax error.
    ensure!(work.join(CLASSES).exists(), "GameActivity.smali could not be assembled");
    run(tool("aapt", "add bare.apk").args([CLASSES, LIBRARY]))?;
    run(&mut tool("zipalign", "4 bare.apk aligned.apk"))?;
    let mut signing = tool("apksigner", "sign --v4-signing-enabled false --in aligned.apk --out");
    match &options.keystore {
        Some(keystore) => signing
            .arg(&apk)
            .args(["--ks-pass", "env:CLEARING_KEYSTORE_PASSWORD", "--ks"])
            .arg(std::path::absolute(keystore)?),
        None => signing.arg(&apk).args(["--ks-pass", "pass:android", "--ks"]).arg(debug_keystore()?),
    };
    run(signing.args(options.key_alias.iter().flat_map(|alias| ["--ks-key-alias", alias])))?;

    check::apk(&apk, site.as_ref())?;
    check::library(&fs::read(work.join(LIBRARY))?)?;
    println!("{}: {} bytes, signed and checked", apk.display(), fs::metadata(&apk)?.len());
    if options.no_install { Ok(()) } else { install(&apk) }
}

/// The site whose links the app opens. The game reads the same variable as it is compiled.
fn site() -> Option<Site> {
    let address = std::env::var("CLEARING_SITE").ok()?;
    let site = Site::parse(&address);
    if site.is_none() {
        println!("CLEARING_SITE is not a plain https address, so its links will open in the browser.");
    }
    site
}

/// The game's version, and a number for it that rises with every release.
fn version(root: &Path) -> Result<(String, u32)> {
    let id = run(Command::new("cargo").current_dir(root).args(["pkgid", "--package", "clearing"]))?;
    let name = id.trim().rsplit(['@', '#']).next().unwrap_or_default();
    let code = name.split('.').try_fold(0, |code, part| part.parse().map(|part: u32| 1000 * code + part));
    Ok((name.into(), code.with_context(|| format!("the version {name} is not three numbers"))?))
}

/// Where Android's own tools keep theirs, so that an update installs over the last build and keeps its saves.
fn debug_keystore() -> Result<PathBuf> {
    let folder = std::env::home_dir().context("there is no home folder for a debug key")?.join(".android");
    let keystore = folder.join("debug.keystore");
    if !keystore.exists() {
        fs::create_dir_all(folder)?;
        let making =
            "-genkeypair -alias androiddebugkey -storepass android -keypass android -keyalg RSA -validity 10000";
        run(Command::new("keytool")
            .args(making.split(' '))
            .args(["-dname", "CN=Android Debug", "-keystore"])
            .arg(&keystore))?;
    }
    Ok(keystore)
}

fn install(apk: &Path) -> Result<()> {
    if Command::new("adb").arg("get-state").output().is_ok_and(|state| state.status.success()) {
        print!("{}", run(Command::new("adb").args(["install", "-r"]).arg(apk))?);
    } else {
        println!("No device was found through adb. Copy the file to a phone, and open it there.");
    }
    Ok(())
}
