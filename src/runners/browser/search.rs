//! The jobs that study a program: its roles in one run, its suspected lines, and a fix.

use fastrand::Rng;

use super::job_cache::{CachedResults, EndedTest};
use super::{OpenRecording, ProgramUnderTest, RUNS, Runtime, SEED};
use crate::diagnose::identify::inputs::small_input;
use crate::diagnose::locate::roles::{Corrections, RecordedCase};
use crate::diagnose::locate::{Driver, EditQueue, FixSearch, Study, Suspects};
use crate::diagnose::recording::Recording;
use crate::diagnose::stress::Verdict;
use crate::framework::Input;
use crate::runners::languages::read_code;

/// How many inputs a program gets before it is studied, if it has not been tested.
const UNTESTED_RUNS: usize = 40;
/// Look for a fix starts nothing new after so many times the test's time, but has at least so many
/// seconds.
const FIX_RATIO: f64 = 6.0;
const MIN_FIX_SECONDS: f64 = 10.0;

impl<R: Runtime> ProgramUnderTest<'_, R> {
    pub(super) async fn find_suspects<'c>(
        &self,
        cached: &'c CachedResults,
        test: &EndedTest,
    ) -> Result<&'c (Suspects, EditQueue), String> {
        if let Some(found) = cached.suspects.get() {
            return Ok(found);
        }
        let found = match self.study_of_failure(cached, test).await? {
            Some(study) => study.find_suspects(self, &test.report).await?,
            None => (Suspects::of_report(&test.report), EditQueue::default()),
        };
        Ok(cached.suspects.get_or_init(|| found))
    }

    pub(super) async fn find_fix(
        &self,
        cached: &CachedResults,
        test: &EndedTest,
    ) -> Result<FixSearch, String> {
        let (_, queue) = self.find_suspects(cached, test).await?;
        let seconds = (FIX_RATIO * test.seconds).max(MIN_FIX_SECONDS);
        match self.study_of_failure(cached, test).await? {
            Some(study) => study.find_fix(self, queue.clone(), seconds, RUNS).await,
            None => Ok(FixSearch::without_failing_input()),
        }
    }

    /// `None` unless the test has found an input on which the program fails every time.
    async fn study_of_failure<'c>(
        &self,
        cached: &'c CachedResults,
        test: &EndedTest,
    ) -> Result<Option<&'c Study>, String> {
        let report = &test.report;
        let repeats = report.verdict.is_failure()
            && !matches!(report.verdict, Verdict::TooSlow | Verdict::Flaky);
        if !repeats || report.input.is_none() {
            return Ok(None);
        }
        Ok(Some(self.study(cached).await?).filter(|study| study.has_failure()))
    }

    async fn study<'c>(&self, cached: &'c CachedResults) -> Result<&'c Study, String> {
        if let Some(study) = cached.study().get() {
            return Ok(study);
        }
        let code = read_code(self.source.language, self.source.written());
        let judge = self.judge.clone();
        let study = match cached.test.get() {
            Some(EndedTest { report, runs, .. }) => {
                let shown = report.input.as_deref().filter(|_| report.verdict.is_failure());
                Study::new(judge, code, self, shown, runs).await?
            }
            None => {
                let mut rng = Rng::with_seed(SEED);
                let mut runs = Vec::new();
                while runs.len() < UNTESTED_RUNS {
                    let input = small_input(judge.puzzle, &mut rng).only(0).print();
                    let execution = Driver::run(self, &input).await?;
                    let is_last = execution.ending.ends_batch();
                    runs.push((input, execution));
                    if is_last {
                        break;
                    }
                }
                Study::new(judge, code, self, None, &runs).await?
            }
        };
        Ok(cached.study().get_or_init(|| study))
    }

    /// Recognises the program's variables in a recording of its run on `input`.
    pub(super) async fn open(
        &self,
        cached: &CachedResults,
        input: Input,
        recording: Recording,
        has_passed: bool,
        corrections: &Corrections,
    ) -> Result<Box<OpenRecording>, String> {
        let case =
            RecordedCase::new(self.judge.puzzle, &self.judge.judged, input, recording, has_passed);
        let followed = self.study(cached).await?.follow(&case, corrections);
        Ok(Box::new(OpenRecording { case, followed, position: 0 }))
    }
}
