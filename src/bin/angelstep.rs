//! The command line.

fn main() -> std::process::ExitCode {
    angelstep::main(angelstep::PUZZLES)
}
