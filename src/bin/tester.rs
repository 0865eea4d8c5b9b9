//! My program's tester. Its exports are here and not in the library, where the page would link them
//! too.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use angelstep::{PUZZLES, tester};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn headers() -> JsValue {
        tester::headers()
    }

    #[wasm_bindgen]
    pub fn instrument(program: &[u8]) -> Result<Vec<u8>, JsError> {
        tester::instrument(program)
    }

    #[wasm_bindgen]
    pub async fn perform(job: JsValue, host: tester::Host) -> Result<JsValue, JsError> {
        tester::perform(PUZZLES, job, &host).await
    }
}
