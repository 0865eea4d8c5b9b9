//! Solvers and step-by-step simulations for three contest puzzles: [`devils`], [`hamelin`] and
//! [`angel_demon`].
//!
//! Each puzzle has the same three parts. `parse` reads a judge's input as people paste it,
//! `solve` gives the verdict directly, and a `Simulation` gives its frames through [`Steps`].
//!
//! ```
//! use angelstep::{Steps, hamelin};
//!
//! let case = hamelin::parse("0 0\nSSRRR\n2 3\n-**\n-**\n")?;
//! assert_eq!(hamelin::solve(&case).to_string(), "3");
//!
//! let run = hamelin::Simulation::new(&case);
//! let followers: Vec<_> = run.frames().map(|frame| frame.followers).collect();
//! assert_eq!(followers, [0, 1, 2, 3, 4, 4]);
//! # Ok::<(), angelstep::InputError>(())
//! ```
//!
//! # What is promised
//!
//! The promised API is [`devils`], [`hamelin`], [`angel_demon`] and the re-exports at the root.
//!
//! [`framework`], [`scene`], [`PUZZLES`] and [`main()`] are for contributors who add a puzzle, as
//! `examples/maze.rs` does. They may change in any release. `docs/architecture.md` has a map of
//! the private modules.

// Each target and feature uses a part of the private modules. The page uses nearly all of them, so
// its build is the one that reports dead code.
#![cfg_attr(not(all(feature = "page", target_arch = "wasm32")), allow(dead_code, unused_imports))]

#[cfg(any(all(feature = "page", target_arch = "wasm32"), all(test, not(target_arch = "wasm32"))))]
mod app;
mod bits;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[warn(dead_code, unused_imports)]
mod cli;
mod diagnose;
mod fingerprint;
pub mod framework;
mod grid;
mod input;
#[cfg(all(feature = "js", target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
mod js;
mod link;
mod puzzles;
mod runners;
pub mod scene;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub mod tester;
#[cfg(test)]
mod testing;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod web;
mod words;
mod work;

use std::process::ExitCode;

#[doc(inline)]
pub use framework::{Frames, RuleError, Steps};
pub use grid::{Cell, Direction};
#[doc(inline)]
pub use input::InputError;
#[doc(inline)]
pub use puzzles::{ALL as PUZZLES, angel_demon, devils, hamelin};

/// The whole `main` of a program that offers `puzzles`.
///
/// On wasm it starts the page, and needs the feature `page`. Anywhere else it runs the command
/// line, and needs the feature `cli`. Without the needed feature it returns a failure at once.
///
/// This function is for contributors, and may change in any release.
pub fn main(puzzles: framework::Registry) -> ExitCode {
    cfg_select! {
        all(feature = "page", target_arch = "wasm32") => {
            web::start(puzzles);
            ExitCode::SUCCESS
        }
        all(feature = "cli", not(target_arch = "wasm32")) => { cli::main(puzzles) }
        _ => {
            let _ = puzzles;
            ExitCode::FAILURE
        }
    }
}
