//! Links the game against stand-ins for Android's libraries, which name the symbols and hold no code.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::{build_folder, run};

const TARGET: &str = "aarch64-linux-android";

/// Each library, and the symbols taken from it.
pub fn imports() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let paragraphs = include_str!("../../android/imports.txt").split("\n\n").filter_map(|text| text.split_once(":\n"));
    paragraphs.map(|(library, symbols)| (library, symbols.split_whitespace().collect()))
}

pub fn compile(root: &Path, stubs: &Path) -> Result<PathBuf> {
    let host_libraries = run(Command::new("rustc").args(["--print", "target-libdir"]))?;
    let linker = Path::new(host_libraries.trim()).with_file_name("bin").join("rust-lld");
    fs::create_dir_all(stubs)?;
    for (library, symbols) in imports() {
        let labels: String = symbols.iter().map(|name| format!(".globl {name}\n{name}: ret\n")).collect();
        fs::write(stubs.join("stub.rs"), format!("#![no_std]\ncore::arch::global_asm!({labels:?});"))?;
        run(Command::new("rustc").current_dir(stubs).args([
            "stub.rs",
            "--crate-type=lib",
            "--emit=obj",
            "--target",
            TARGET,
        ]))?;
        run(Command::new(&linker)
            .current_dir(stubs)
            .args(["-flavor", "gnu", "-shared", "stub.o", "-soname", library, "-o", library]))?;
    }
    // From API level 30 the unwinder is in libc.
    fs::write(stubs.join("libunwind.a"), "INPUT(-lc)")?;
    let linking = ["-zdefs", "-zmax-page-size=16384", "-soname=libclearing.so", "--error-limit=0"];
    run(Command::new("cargo")
        .current_dir(root)
        .env("CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER", &linker)
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--profile", "android-release", "--target", TARGET])
        .args(["--", "-Clinker-flavor=ld.lld", "-L"])
        .arg(stubs)
        .args(linking.map(|argument| format!("-Clink-arg={argument}"))))?;
    Ok(build_folder().join(TARGET).join("android-release/libclearing.so"))
}
