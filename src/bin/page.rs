//! The page, which Trunk builds for the browser.

fn main() {
    #[cfg(all(target_arch = "wasm32", feature = "split"))]
    angelstep::web::start(|| Box::pin(async { split::curriculum().await.ok() }));
    #[cfg(all(target_arch = "wasm32", not(feature = "split")))]
    angelstep::web::start(|| Box::pin(async { Some(angelstep::puzzles::CURRICULUM) }));
}

#[cfg(all(target_arch = "wasm32", feature = "split"))]
mod split {
    use angelstep::puzzle::Curriculum;
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    /// All that only this function reaches moves to a file of its own, which a call first fetches.
    #[wasm_split(curriculum, fallible)]
    pub fn curriculum() -> Result<Curriculum, SplitLoaderError> {
        Ok(angelstep::puzzles::CURRICULUM)
    }
}
