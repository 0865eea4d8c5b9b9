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
    pub async fn perform(job: JsValue, host: tester::Host) -> Result<EndedJob, JsError> {
        tester::EndedJob::perform(PUZZLES, job, &host).await.map(EndedJob)
    }

    #[wasm_bindgen]
    pub struct EndedJob(tester::EndedJob);

    #[wasm_bindgen]
    impl EndedJob {
        pub fn report(&self) -> JsValue {
            self.0.report()
        }

        pub fn view(&self) -> JsValue {
            self.0.view()
        }

        pub fn go(&mut self, movement: JsValue) -> Result<(), JsError> {
            self.0.go(movement)
        }
    }
}
