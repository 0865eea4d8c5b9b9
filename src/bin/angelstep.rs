//! The command line.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    angelstep::cli::main(angelstep::puzzles::ALL)
}

/// Cargo cannot leave a program out for one target, and builds this one for the wasm tests.
#[cfg(target_arch = "wasm32")]
fn main() {}
