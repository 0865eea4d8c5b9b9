//! The library's tests. Those marked `wasm_bindgen_test` run natively and in browsers.

#[cfg(not(target_arch = "wasm32"))]
mod app;
mod cases;
#[cfg(not(target_arch = "wasm32"))]
mod check;
mod input;
#[cfg(target_arch = "wasm32")]
mod js;
mod models;
#[cfg(not(target_arch = "wasm32"))]
mod pictures;
mod puzzles;
#[cfg(not(target_arch = "wasm32"))]
mod solutions;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
