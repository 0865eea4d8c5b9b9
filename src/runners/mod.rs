//! Runs the user's program. `languages` prepares a source, `browser` runs it in the page, and
//! `native` runs it for the command.

#[cfg(any(feature = "page", test))]
pub mod browser;
pub mod languages;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[warn(dead_code, unused_imports)]
pub mod native;
