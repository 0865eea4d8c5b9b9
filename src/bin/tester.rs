//! My program's tester, which www/program/tester-worker.js loads. Its export is here and not in
//! the library, where the page would link it too.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod worker {
    use angelstep::tester::{self, Order, Program, Progress, Run, Runtime};
    use serde::Serialize;
    use serde_wasm_bindgen::{Serializer, from_value};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        pub type Host;
        #[wasm_bindgen(method, js_name = progress)]
        fn tell(this: &Host, progress: JsValue);
        #[wasm_bindgen(method, catch, js_name = build)]
        async fn ask_to_build(this: &Host, program: JsValue) -> Result<JsValue, JsValue>;
        #[wasm_bindgen(method, js_name = lanes)]
        fn count_lanes(this: &Host, program: JsValue) -> usize;
        #[wasm_bindgen(method, catch, js_name = run)]
        async fn ask_to_run(
            this: &Host,
            program: JsValue,
            order: JsValue,
        ) -> Result<JsValue, JsValue>;
        #[wasm_bindgen(method, js_name = slowdown)]
        fn measure_slowdown(this: &Host) -> f64;
    }

    impl Runtime for Host {
        fn progress(&self, progress: Progress) {
            self.tell(plain(&progress));
        }

        async fn build(&self, program: &Program) -> Result<Option<String>, String> {
            Ok(self.ask_to_build(plain(program)).await.map_err(message)?.as_string())
        }

        fn lanes(&self, program: &Program) -> usize {
            self.count_lanes(plain(program))
        }

        async fn run(&self, program: &Program, order: Order<'_>) -> Result<Run, String> {
            let run = self.ask_to_run(plain(program), plain(&order)).await.map_err(message)?;
            from_value(run).map_err(|error| error.to_string())
        }

        fn slowdown(&self) -> f64 {
            self.measure_slowdown()
        }
    }

    fn plain(value: &impl Serialize) -> JsValue {
        value.serialize(&Serializer::json_compatible()).expect("it is plain data")
    }

    fn message(error: JsValue) -> String {
        error.unchecked_into::<js_sys::Error>().message().into()
    }

    #[wasm_bindgen]
    pub async fn perform(job: JsValue, host: Host) -> Result<JsValue, JsError> {
        let report = tester::perform(&from_value(job)?, &host).await;
        Ok(plain(&report.map_err(|trouble| JsError::new(&trouble))?))
    }
}
