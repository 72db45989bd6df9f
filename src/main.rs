//! The desktop program. The web and Android builds start from the library instead.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    borrow_console();
    clearing::internal::main()
}

/// The game has no console of its own, so its commands print to the one that started it, if any.
#[cfg(windows)]
#[expect(unsafe_code, reason = "one call that takes no pointer")]
fn borrow_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}
