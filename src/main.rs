//! The desktop program. The web and Android builds start from the library instead.

fn main() -> std::process::ExitCode {
    clearing::internal::main()
}
