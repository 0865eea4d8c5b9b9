//! The page, which Trunk builds for the browser.

fn main() -> std::process::ExitCode {
    angelstep::main(angelstep::PUZZLES)
}
