//! Tests and runs of the user's program: the job in progress, and the latest results.

use serde::{Deserialize, Serialize};

use super::{RecordingResult, TesterEvent, TesterProgress, TesterResult};
use crate::app::persist::Draft;
use crate::fingerprint::Fingerprint;

/// The kind of a tester job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    /// The full stress test.
    Test,
    /// One run on the stage's case.
    Run,
}

/// Everything that the result of a test or a run depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunKey {
    pub program: (Draft, Fingerprint),
    /// The ids of the rules that count as right.
    pub judged: String,
    /// The text on the stage, and its case. A `Run` depends on them, and a `Test` does not.
    pub case: (Fingerprint, usize),
}

/// The latest result of each [`JobKind`], with what it depended on.
pub type JobResults = [Option<(RunKey, TesterResult)>; 2];

#[derive(Default)]
pub struct ProgramRuns {
    under_way: Option<(JobKind, RunKey, TesterProgress)>,
    /// Results are kept while the user edits the program.
    ended: JobResults,
    /// Whether `ended` has changed since it was last saved.
    is_unsaved: bool,
    following: Option<Following>,
}

/// The program that the user asked to run. It is rerun when the stage's case changes. Any other
/// program, or an edited one, is not.
struct Following {
    program: (Draft, Fingerprint),
    /// Whether each run is also recorded, for the user to step through.
    is_recorded: bool,
    recording: Option<RecordingResult>,
}

impl ProgramRuns {
    pub fn progress(&self) -> Option<(JobKind, &TesterProgress)> {
        self.under_way.as_ref().map(|(job_kind, _, progress)| (*job_kind, progress))
    }

    pub fn is_following(&self) -> bool {
        self.following.is_some()
    }

    pub fn is_recorded(&self) -> bool {
        self.following.as_ref().is_some_and(|following| following.is_recorded)
    }

    /// The recording at the user's position, or why it failed.
    pub fn recording(&self) -> Option<&RecordingResult> {
        self.following.as_ref()?.recording.as_ref()
    }

    /// The latest result of this kind, and whether it is still valid for `now`. `None` if the
    /// result belongs to another draft.
    pub fn outcome(&self, job_kind: JobKind, now: &RunKey) -> Option<(&TesterResult, bool)> {
        let (then, outcome) = self.ended[job_kind as usize].as_ref()?;
        if then.program.0 != now.program.0 {
            return None;
        }
        let holds = match job_kind {
            JobKind::Test => (then.program, &then.judged) == (now.program, &now.judged),
            JobKind::Run => then == now,
        };
        Some((outcome, holds))
    }

    /// The results, if they have changed since the last call.
    pub fn take_unsaved(&mut self) -> Option<JobResults> {
        std::mem::take(&mut self.is_unsaved).then(|| self.ended.clone())
    }

    /// Takes the results from before a reload. Nothing is run.
    pub fn restore(&mut self, results: JobResults) {
        self.ended = results;
    }

    pub fn start_test(&mut self, run_key: RunKey) {
        *self = Self { is_unsaved: true, ..Self::default() };
        self.begin(JobKind::Test, run_key);
    }

    pub fn start_following(&mut self, run_key: &RunKey, is_recorded: bool) {
        self.ended[JobKind::Run as usize] = None;
        self.is_unsaved = true;
        self.following = Some(Following { program: run_key.program, is_recorded, recording: None });
    }

    /// Starts a run if the program follows the stage and the last run is not for `now`. Returns
    /// whether it started one. A drag produces many cases, so the run in progress finishes first,
    /// and the cases in between are skipped.
    pub fn follow(&mut self, now: &RunKey) -> bool {
        self.following.take_if(|following| following.program != now.program);
        let is_up_to_date = self.outcome(JobKind::Run, now).is_some_and(|(_, holds)| holds);
        let is_due = self.is_following() && self.under_way.is_none() && !is_up_to_date;
        if is_due {
            self.begin(JobKind::Run, now.clone());
        }
        is_due
    }

    /// Ends the job under way, and says whether there was one.
    pub fn stop(&mut self) -> bool {
        self.following = None;
        let Some((job_kind, ..)) = &self.under_way else { return false };
        let words = match job_kind {
            JobKind::Test => "Stopped before the end, so there is no verdict.",
            JobKind::Run => "Stopped before the program had ended.",
        };
        self.handle_event(TesterEvent::Ended(Err(words.to_owned())));
        true
    }

    /// Applies an event from the tester. If the event ends a job, returns the job's kind and key.
    pub fn handle_event(&mut self, event: TesterEvent) -> Option<(JobKind, RunKey)> {
        match event {
            TesterEvent::Progress(progress) => {
                self.under_way.as_mut()?.2 = progress;
                None
            }
            TesterEvent::Recording(recording) => {
                self.following.as_mut().filter(|it| it.is_recorded)?.recording = recording;
                None
            }
            TesterEvent::Ended(outcome) => {
                let (job_kind, run_key, _) = self.under_way.take()?;
                if outcome.is_err() {
                    self.handle_event(TesterEvent::Recording(None));
                }
                self.ended[job_kind as usize] = Some((run_key.clone(), outcome));
                self.is_unsaved = true;
                Some((job_kind, run_key))
            }
        }
    }

    fn begin(&mut self, job_kind: JobKind, run_key: RunKey) {
        let progress = TesterProgress { label: "Starting".to_owned(), done: 0, total: 0 };
        self.under_way = Some((job_kind, run_key, progress));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(source: &str, case: usize) -> RunKey {
        let draft = Draft::all().next().unwrap();
        RunKey {
            program: (draft, Fingerprint::of(source)),
            judged: String::new(),
            case: (Fingerprint::of("input"), case),
        }
    }

    #[test]
    fn a_test_holds_for_any_case_and_a_run_for_its_own() {
        let mut runs = ProgramRuns::default();
        runs.start_test(key("a", 0));
        runs.handle_event(TesterEvent::Ended(Ok(Box::default())));
        runs.start_following(&key("a", 0), false);
        assert!(runs.follow(&key("a", 0)));
        runs.handle_event(TesterEvent::Ended(Ok(Box::default())));

        let holds =
            |now| [JobKind::Test, JobKind::Run].map(|kind| runs.outcome(kind, &now).unwrap().1);
        assert_eq!(holds(key("a", 0)), [true, true]);
        assert_eq!(holds(key("a", 1)), [true, false]);
        assert_eq!(holds(key("b", 0)), [false, false]);
    }

    #[test]
    fn a_recording_is_made_anew_for_another_case_and_ends_with_an_edit_of_the_program() {
        let mut runs = ProgramRuns::default();
        let record = |runs: &mut ProgramRuns| {
            runs.handle_event(TesterEvent::Recording(Some(Ok(Box::default()))));
            runs.handle_event(TesterEvent::Ended(Ok(Box::default())));
        };
        runs.start_following(&key("a", 0), true);
        assert!(runs.follow(&key("a", 0)));
        record(&mut runs);
        assert!(runs.recording().is_some());

        assert!(runs.follow(&key("a", 1)) && runs.is_recorded());
        runs.handle_event(TesterEvent::Ended(Err("The case is too large.".to_owned())));
        assert!(runs.recording().is_none());

        assert!(runs.follow(&key("a", 2)));
        assert!(!runs.follow(&key("b", 2)));
        record(&mut runs);
        assert!(runs.recording().is_none() && !runs.is_recorded());
    }
}
