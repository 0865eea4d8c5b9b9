//! The page, which Trunk builds for the browser.

fn main() {
    #[cfg(target_arch = "wasm32")]
    angelstep::web::start(angelstep::puzzles::ALL);
}
