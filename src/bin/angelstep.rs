//! The command line.

fn main() -> std::process::ExitCode {
    angelstep::cli::main()
}
