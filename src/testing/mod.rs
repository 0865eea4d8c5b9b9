//! What the tests of several modules share.
//!
//! A test marked `wasm_bindgen_test` runs natively and in browsers. The others run natively only.

pub mod cases;
pub mod models;
pub mod typescript;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
