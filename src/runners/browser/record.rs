//! Records a run of the program under test. This is a run of its own, after the one that is judged,
//! so that recording can never change a verdict.

use super::{ProgramUnderTest, Progress, RecordRequest, RecordResult, Runtime, Stop};
use crate::diagnose::recording::{Builder, MAX_LINES, Recording};
use crate::diagnose::stress::Ending;

/// The time after which a recording is cut short.
const SECONDS: f64 = 20.0;
/// The limits of a brief recording.
const BRIEF_LINES: usize = 6_000;
const BRIEF_SECONDS: f64 = 2.0;

impl<R: Runtime> ProgramUnderTest<'_, R> {
    /// `ending` is that of the judged run on the same input. An error is a sentence for the user.
    pub(super) async fn record_whole(
        &self,
        input: &str,
        ending: &Ending,
    ) -> Result<Recording, String> {
        self.runtime.progress(Progress::unmeasured("Recording"));
        self.record_start(input, ending, MAX_LINES, SECONDS).await
    }

    /// Records as much of a run as is needed to follow its variables through a small case.
    pub(super) async fn record_briefly(
        &self,
        input: &str,
        ending: &Ending,
    ) -> Result<Recording, String> {
        self.record_start(input, ending, BRIEF_LINES, BRIEF_SECONDS).await
    }

    /// Records the run until so many lines have started, or so many seconds have passed.
    async fn record_start(
        &self,
        input: &str,
        ending: &Ending,
        max_lines: usize,
        seconds: f64,
    ) -> Result<Recording, String> {
        let failure = |why: &str| {
            format!("This run could not be recorded, which is no fault of your program. {why}")
        };
        let request = RecordRequest { input, seconds, max_lines };
        let RecordResult { stop, events } =
            self.runtime.record(&self.program, request).await.map_err(|why| failure(&why))?;

        let mut builder = Builder::new(self.source.line_count(), max_lines);
        // A run that is stopped may leave its last event unfinished.
        let events = serde_json::Deserializer::from_str(&events).into_iter();
        events.map_while(Result::ok).for_each(|event| builder.push(event));
        let is_whole = match stop {
            Stop::Time | Stop::Output => false,
            // A recorded call takes more of the stack, so the judged run may have gone further.
            Stop::Stack => self.dialect.stack_overflow(input) == *ending,
            _ => matches!(stop, Stop::Exit { status: 0 }) == (*ending == Ending::Finished),
        };
        builder
            .finish(is_whole.then_some(ending))
            .ok_or_else(|| failure("None of its lines was seen to run."))
    }
}
