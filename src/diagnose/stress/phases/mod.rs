//! Runs the phases in order, and holds the state that they share.
//!
//! While a hang is studied, a run gets only five times as long as a usual run. The smallest hang is
//! then given the full time limit once.

mod identify;
mod shrink;
mod survey;
mod test;
mod time;

use std::rc::Rc;

use fastrand::Rng;

use super::dialogue::Asker;
use super::explain::Evidence;
use super::report::{FailedTest, Pass};
use super::results::{Discovery, Timing, TooSlow};
use super::{Executions, Phase, Procedure, Report, Request, Trial, Verdict};
use crate::framework::{Input, WorstCase};

/// A fixed number, so that no result depends on how many runs a driver makes at once.
const RUNS_PER_BATCH: usize = 20;
/// How often a failure must repeat. A failure that comes by chance may well come twice.
const REPEATS: usize = 3;

/// The state of one stress test. Each phase adds its methods in its own module.
pub struct TestState {
    procedure: Rc<Procedure>,
    rng: Rng,
    driver: Asker<Request, Executions>,
    progress: PhaseProgress,
    /// The time limit of the next runs. It is shortened while a hang is studied.
    time_limit: f64,
    /// Whether the next runs are for the optimised build, and not for the one with checks.
    is_optimised: bool,
    best_failure: Option<Rc<Trial>>,
    surveyed: Vec<Rc<Trial>>,
    evidence: Evidence,
    /// The most memory that any run has used.
    peak_memory_bytes: u64,
    /// Whether a run timed out, and passed when it was made again.
    has_stalled: bool,
    /// The test's runs that had right answers in a format that a judge refuses.
    wrong_formats: Vec<Rc<Trial>>,
}

struct PhaseProgress {
    phase: Phase,
    done: u64,
    total: Option<u64>,
    /// The total time of the phase's runs.
    seconds: f64,
}

impl PhaseProgress {
    fn new(phase: Phase, total: Option<u64>) -> Self {
        Self { phase, done: 0, total, seconds: 0.0 }
    }
}

impl TestState {
    pub fn new(procedure: Procedure, driver: Asker<Request, Executions>) -> Self {
        let procedure = Rc::new(procedure);
        Self {
            rng: Rng::with_seed(procedure.seed),
            driver,
            progress: PhaseProgress::new(Phase::Testing, Some(procedure.runs)),
            time_limit: procedure.machine.time_limit,
            is_optimised: false,
            best_failure: None,
            surveyed: Vec::new(),
            evidence: Evidence::new(procedure.clone()),
            peak_memory_bytes: 0,
            has_stalled: false,
            wrong_formats: Vec::new(),
            procedure,
        }
    }

    pub async fn report(mut self) -> Report {
        self.run_phases().await.with_memory_note(self.peak_memory_bytes)
    }

    async fn run_phases(&mut self) -> Report {
        let cases = match self.test_each_build().await {
            Ok(cases) => cases,
            Err((failure, discovery)) => return self.investigate(failure, discovery).await,
        };
        let timed = if self.procedure.timing { self.time().await } else { Timed::Fast(Vec::new()) };
        match timed {
            Timed::Fast(timings) => {
                Pass { cases, timings, has_stalled: self.has_stalled }.report(&self.procedure)
            }
            Timed::Slow(too_slow) => too_slow.report(&self.procedure),
            Timed::Fails(failure, worst_case) => {
                self.investigate(failure, Discovery::WorstCase(worst_case.name)).await
            }
        }
    }

    async fn investigate(&mut self, mut first: Rc<Trial>, discovery: Discovery) -> Report {
        if !first.has_failed() {
            return Report::of_trial(&self.procedure, &first);
        }
        // If the build with checks fails too, it tells more: it knows the line of a crash.
        if self.is_optimised {
            let checked = self.run_with_checks(&first.input).await;
            if checked.has_failed() {
                self.is_optimised = false;
                first = checked;
            }
        }
        self.best_failure = Some(first.clone());
        let is_hang = first.verdict == Verdict::TimeOut;
        if is_hang {
            self.time_limit = self.hang_time_limit();
        }
        let mut smallest = self.shrink(first.clone()).await;
        let mut repeats = self.repeat(&smallest).await;
        if is_hang && repeats.iter().any(|again| again.verdict != Verdict::TimeOut) {
            // It was no hang: the smaller input only needs more than the short limit.
            self.time_limit = self.procedure.machine.time_limit;
            smallest = first.clone();
            repeats = self.repeat(&smallest).await;
        }
        if repeats.iter().any(|again| again.does_not_repeat(&smallest)) {
            return Report::of_flaky(&self.procedure, &smallest, &repeats);
        }
        if smallest.verdict == Verdict::WrongFormat {
            return Report::of_wrong_format(&self.procedure, &smallest, self.wrong_formats.len());
        }
        self.explain(&first, smallest, discovery).await
    }

    /// Identifies, surveys and reports a failure that has been shrunk and that repeats.
    async fn explain(
        &mut self,
        first: &Trial,
        mut smallest: Rc<Trial>,
        discovery: Discovery,
    ) -> Report {
        self.best_failure = Some(smallest.clone());
        let suspects = self.identify(&smallest).await;
        let leak = self.survey(&smallest).await;
        if leak.is_none() {
            smallest = self.shrink_again(smallest).await;
        }
        let suspect = suspects.into_iter().find(|suspect| self.evidence.fits(&suspect.rules));
        let shift = self.usual_shift(suspect.as_ref()).await;
        let shown = self.with_a_wrong_step(smallest.clone(), shift).await;
        let hang_time_limit = self.has_short_time_limit().then_some(self.time_limit);
        let passes_with_checks =
            self.is_optimised && self.run_with_checks(&shown.input).await.has_right_answers();
        FailedTest {
            first,
            smallest: &smallest,
            shown: &shown,
            discovery,
            evidence: &self.evidence,
            suspect,
            shift,
            leak,
            hang_time_limit,
            passes_with_checks,
            wrong_format: self.wrong_formats.first().map(|trial| &**trial),
        }
        .report(&self.procedure)
    }

    /// Repeats the failure's input under the full time limit. A run that is stopped is not
    /// repeated.
    async fn repeat(&mut self, failure: &Trial) -> Vec<Rc<Trial>> {
        self.progress = PhaseProgress::new(Phase::Repeating, Some(REPEATS as u64));
        let limit = std::mem::replace(&mut self.time_limit, self.procedure.machine.time_limit);
        let repeats = self.run(&vec![failure.input.clone(); REPEATS]).await;
        self.time_limit = limit;
        repeats
    }

    async fn run_with_checks(&mut self, input: &Input) -> Rc<Trial> {
        self.progress = PhaseProgress::new(Phase::Repeating, Some(1));
        let was_optimised = std::mem::replace(&mut self.is_optimised, false);
        let trial = self.run_one(input).await;
        self.is_optimised = was_optimised;
        trial
    }

    /// How long to wait for a small input before it is taken to hang.
    fn hang_time_limit(&self) -> f64 {
        const TIMES_THE_USUAL: f64 = 5.0;
        const MIN_SECONDS: f64 = 0.1;
        const SHARE_IF_NONE_PASSED: f64 = 0.125;
        let limit = self.procedure.machine.time_limit;
        let usual = self.evidence.usual_seconds();
        let hang_time_limit =
            usual.map_or(limit * SHARE_IF_NONE_PASSED, |usual| usual * TIMES_THE_USUAL);
        hang_time_limit.max(MIN_SECONDS).min(limit)
    }

    /// Whether the phase has used up its seconds. Waiting for hangs gets a few time limits at most.
    fn is_out_of_time(&self, budget: f64) -> bool {
        const LIMITS_FOR_HANGS: f64 = 3.0;
        let for_hangs = self.procedure.machine.time_limit * LIMITS_FOR_HANGS;
        self.progress.seconds
            >= if self.has_short_time_limit() { budget.min(for_hangs) } else { budget }
    }

    fn has_short_time_limit(&self) -> bool {
        self.time_limit < self.procedure.machine.time_limit
    }

    /// Has the driver run the inputs, and judges the runs, up to the first that ends the batch.
    async fn run(&mut self, inputs: &[Input]) -> Vec<Rc<Trial>> {
        let PhaseProgress { phase, done, total, .. } = self.progress;
        let request = Request {
            inputs: inputs.iter().map(|input| input.print()).collect(),
            time_limit: self.time_limit,
            is_optimised: self.is_optimised,
            phase,
            done: total.map_or(done, |total| done.min(total)),
            total,
            procedure: self.procedure.clone(),
            best_failure: self.best_failure.as_ref().or(self.wrong_formats.first()).cloned(),
        };
        let executions = self.driver.ask(request).await.0;
        assert!(!executions.is_empty(), "a request is answered with at least its first run");
        let Procedure { puzzle, judged, .. } = &*self.procedure;
        let trials = Vec::from_iter(inputs.iter().zip(executions).map(|(input, execution)| {
            Rc::new(Trial::new(*puzzle, judged, input.clone(), execution))
        }));
        self.progress.done += trials.len() as u64;
        for Trial { execution, .. } in trials.iter().map(Rc::as_ref) {
            self.progress.seconds += execution.seconds;
            self.peak_memory_bytes = self.peak_memory_bytes.max(execution.peak_memory_bytes);
        }
        trials
    }

    async fn run_one(&mut self, input: &Input) -> Rc<Trial> {
        self.run(std::slice::from_ref(input)).await.remove(0)
    }
}

/// The result of the timing phase.
pub enum Timed {
    Fast(Vec<Timing>),
    Slow(TooSlow),
    Fails(Rc<Trial>, &'static WorstCase),
}
