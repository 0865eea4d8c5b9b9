//! The page, which Trunk builds for the browser.

fn main() {
    #[cfg(target_arch = "wasm32")]
    angelstep::web::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This is the web page's program. `make serve` builds and serves it.");
}
