//! Running a user's program: what the languages need, and the two places where programs run.

#[cfg(any(feature = "page", test))]
pub mod browser;
pub mod languages;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod native;
