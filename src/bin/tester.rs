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
    pub struct Recorder {
        recorder: tester::Recorder,
        program: Vec<u8>,
    }

    #[wasm_bindgen]
    impl Recorder {
        #[wasm_bindgen(constructor)]
        pub fn new(
            compiled: &[u8],
            file_name: &str,
            source: &str,
            memory: tester::ProgramMemory,
        ) -> Result<Self, JsError> {
            let (recorder, program) = tester::recorder(compiled, file_name, source, memory)?;
            Ok(Self { recorder, program })
        }

        pub fn program(&self) -> Result<Vec<u8>, JsError> {
            tester::instrument(&self.program)
        }

        pub fn reach(&mut self, probe: usize, value: u32) {
            self.recorder.reach(probe, value);
        }

        pub fn store(&mut self, address: u32, size: u32) {
            self.recorder.store(address, size);
        }

        pub fn allocate(&mut self, address: u32, size: u32) {
            self.recorder.allocate(address, size);
        }

        pub fn print(&mut self, text: String) {
            self.recorder.print(text);
        }

        pub fn crash(&mut self) {
            self.recorder.crash();
        }

        #[wasm_bindgen(js_name = takeEvents)]
        pub fn take_events(&mut self) -> Option<Vec<u8>> {
            self.recorder.take_events()
        }

        #[wasm_bindgen(js_name = startedLines)]
        pub fn started_lines(&self) -> usize {
            self.recorder.started_lines()
        }
    }

    #[wasm_bindgen]
    pub async fn perform(job: JsValue, host: tester::Host) -> Result<EndedJob, JsError> {
        tester::EndedJob::perform(PUZZLES, job, &host).await.map(EndedJob)
    }

    #[wasm_bindgen]
    pub struct EndedJob(tester::EndedJob);

    #[wasm_bindgen]
    impl EndedJob {
        pub fn result(&self) -> JsValue {
            self.0.result()
        }

        pub fn view(&self) -> JsValue {
            self.0.view()
        }

        pub fn go(&mut self, movement: JsValue) -> Result<(), JsError> {
            self.0.go(movement)
        }
    }
}
