//! Reads the finished APK for whatever would keep it from installing or loading.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use object::read::elf::{Dyn, ElfFile64};
use object::{Architecture, LittleEndian, Object, ObjectSegment, ObjectSymbol, elf};
use regex_lite::Regex;

use super::manifest::Site;
use super::{CLASSES, LIBRARY, MIN_SDK, TARGET_SDK, library::imports};
use crate::run;

const BUDGET: u64 = 8_000_000;
const PAGE: u64 = 16 << 10;
const ACTIVITY: &str = "games.clearing.GameActivity";

pub fn apk(apk: &Path, site: Option<&Site>) -> Result<()> {
    let read = |tool: &str, arguments: &str| run(Command::new(tool).args(arguments.split(' ')).arg(apk));
    ensure!(apk.metadata()?.len() < BUDGET, "the APK is over its budget of {BUDGET} bytes");
    read("apksigner", "verify")?;
    read("zipalign", "-c 4")?;
    let files = read("aapt", "list")?;
    for wanted in [LIBRARY, CLASSES] {
        ensure!(files.lines().any(|name| name == wanted), "the APK has no {wanted}");
    }
    let classes = read("baksmali", "list classes")?;
    ensure!(classes.trim() == format!("L{};", ACTIVITY.replace('.', "/")), "the APK's classes are {classes}");
    let manifest = read("aapt", "dump badging")?;
    for wanted in [
        &format!("sdkVersion:'{MIN_SDK}'"),
        &format!("targetSdkVersion:'{TARGET_SDK}'"),
        "application-label:'Clearing'",
        "application-label-zh:",
        "icon='res/mipmap-anydpi",
        "native-code: 'arm64-v8a'",
    ] {
        ensure!(manifest.contains(wanted), "the manifest lacks {wanted}:\n{manifest}");
    }
    ensure!(!manifest.contains("uses-permission"), "the APK asks for a permission:\n{manifest}");
    let tree = run(Command::new("aapt").args(["dump", "xmltree"]).arg(apk).arg("AndroidManifest.xml"))?;
    entry_points(&tree, site)?;
    handles_every_change(&tree, &read("aapt", "dump --values resources")?)
}

/// `tree` is the compiled manifest, as aapt prints it.
fn entry_points(tree: &str, site: Option<&Site>) -> Result<()> {
    let (activity, alias) = tree.split_once("E: activity-alias").context("the manifest has no alias")?;
    let mut in_activity = vec![ACTIVITY, "android.intent.action.SEND", "android.intent.action.VIEW"];
    in_activity.extend(site.map(|site| site.host.as_str()));
    let in_alias = vec![ACTIVITY, "android.app.NativeActivity", "android.intent.category.LAUNCHER"];
    for (element, values) in [(activity, in_activity), (alias, in_alias)] {
        for wanted in values.into_iter().chain(["android.app.lib_name", "clearing"]) {
            ensure!(
                element.contains(&format!("=\"{wanted}\"")),
                "this part of the manifest lacks {wanted}:\n{element}"
            );
        }
    }
    Ok(())
}

/// A change that the activity does not handle re-creates it, which ends the process.
fn handles_every_change(tree: &str, resources: &str) -> Result<()> {
    let reference = Regex::new(r"android:configChanges\(\w+\)=@(\w+)")?.captures(tree);
    let id = &reference.context("the activity's configChanges is not a resource")?[1];
    let value = Regex::new(&format!(r"resource {id} \S+ t=\w+ d=(\w+)"))?.captures(resources);
    let bits = &value.context("the resource for configChanges has no value")?[1];
    ensure!(bits == "0xffffffff", "the activity handles only the configuration changes {bits}");
    Ok(())
}

pub fn library(bytes: &[u8]) -> Result<()> {
    let file = ElfFile64::<LittleEndian>::parse(bytes)?;
    ensure!(file.architecture() == Architecture::Aarch64, "the library is not for arm64");
    ensure!(file.segments().all(|segment| segment.align() >= PAGE), "the library is not aligned to 16 KB pages");
    for entry in ["ANativeActivity_onCreate", "android_main"] {
        let is_entry = |symbol: object::read::elf::ElfSymbol64<_>| symbol.is_definition() && symbol.name() == Ok(entry);
        ensure!(file.dynamic_symbols().any(is_entry), "the library does not export {entry}");
    }
    let sections = file.elf_section_table();
    let (dynamic, names) = sections.dynamic(LittleEndian, bytes)?.context("the library has no dynamic section")?;
    let names = sections.strings(LittleEndian, bytes, names)?;
    let needed = dynamic.iter().filter(|entry| entry.tag32(LittleEndian) == Some(elf::DT_NEEDED));
    let needed = needed.map(|entry| entry.string(LittleEndian, names)).collect::<Result<Vec<_>, _>>()?;
    // A weak import may be absent.
    for symbol in file.dynamic_symbols().filter(|symbol| symbol.is_undefined() && !symbol.is_weak()) {
        let name = symbol.name()?;
        let (source, _) = imports()
            .find(|(_, symbols)| symbols.contains(&name))
            .with_context(|| format!("{name} is in no library"))?;
        ensure!(needed.contains(&source.as_bytes()), "{name} comes from {source}, which is not NEEDED");
    }
    Ok(())
}
