//! Tests and runs of the user's program: the job in progress, and the latest results.

use serde::{Deserialize, Serialize};

use super::{Searches, Stepping, TesterEvent, TesterProgress, TesterResult};
use crate::app::persist::Draft;
use crate::diagnose::locate::Search;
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

/// What a reload keeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JobResults {
    /// The latest result of each [`JobKind`], with what it depended on.
    ended: [Option<(RunKey, TesterResult)>; 2],
    searches: Searches,
}

#[derive(Default)]
pub struct ProgramRuns {
    under_way: Option<(UnderWay, TesterProgress)>,
    /// Results are kept while the user edits the program.
    results: JobResults,
    /// Whether `results` has changed since it was last saved.
    is_unsaved: bool,
    following: Option<Following>,
}

enum UnderWay {
    Job(JobKind, RunKey),
    /// A search gives way to a run, and is taken up again after it.
    Search,
}

/// The program that the user asked to run. It is rerun when the stage's case changes. Any other
/// program, or an edited one, is not.
struct Following {
    program: (Draft, Fingerprint),
    /// Set if each run is also recorded, for the user to step through.
    stepping: Option<Stepping>,
}

impl ProgramRuns {
    /// The test or the run that is under way.
    pub fn progress(&self) -> Option<(JobKind, &TesterProgress)> {
        match self.under_way.as_ref()? {
            (UnderWay::Job(job_kind, _), progress) => Some((*job_kind, progress)),
            (UnderWay::Search, _) => None,
        }
    }

    pub fn search_progress(&self) -> Option<&TesterProgress> {
        self.under_way.as_ref().filter(|_| self.progress().is_none()).map(|(_, progress)| progress)
    }

    /// Whether Stop has anything to end.
    pub fn is_active(&self) -> bool {
        self.under_way.is_some() || self.is_following()
    }

    pub fn is_following(&self) -> bool {
        self.following.is_some()
    }

    pub fn stepping(&self) -> Option<&Stepping> {
        self.following.as_ref()?.stepping.as_ref()
    }

    pub fn stepping_mut(&mut self) -> Option<&mut Stepping> {
        self.following.as_mut()?.stepping.as_mut()
    }

    pub fn searches(&self) -> &Searches {
        &self.results.searches
    }

    /// The latest result of this kind, and whether it is still valid for `now`. `None` if the
    /// result belongs to another draft.
    pub fn outcome(&self, job_kind: JobKind, now: &RunKey) -> Option<(&TesterResult, bool)> {
        let (then, outcome) = self.results.ended[job_kind as usize].as_ref()?;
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
        let mut results = std::mem::take(&mut self.is_unsaved).then(|| self.results.clone())?;
        results.searches.give_up("The page was reloaded before the search had ended.");
        Some(results)
    }

    /// Takes the results from before a reload. Nothing is run.
    pub fn restore(&mut self, results: JobResults) {
        self.results = results;
    }

    pub fn start_test(&mut self, run_key: RunKey) {
        *self = Self { is_unsaved: true, ..Self::default() };
        self.begin(UnderWay::Job(JobKind::Test, run_key));
    }

    pub fn start_following(&mut self, run_key: &RunKey, stepping: Option<Stepping>) {
        self.forget_run();
        self.following = Some(Following { program: run_key.program, stepping });
    }

    /// A program that follows the stage is then run again.
    pub fn forget_run(&mut self) {
        self.results.ended[JobKind::Run as usize] = None;
        self.is_unsaved = true;
    }

    /// Starts a run if the program follows the stage and the last run is not for `now`. Returns
    /// whether it started one. A drag produces many cases, so the run in progress finishes first,
    /// and the cases in between are skipped.
    pub fn follow(&mut self, now: &RunKey) -> bool {
        self.following.take_if(|following| following.program != now.program);
        let is_up_to_date = self.outcome(JobKind::Run, now).is_some_and(|(_, holds)| holds);
        let is_due = self.is_following() && self.progress().is_none() && !is_up_to_date;
        if is_due {
            self.begin(UnderWay::Job(JobKind::Run, now.clone()));
        }
        is_due
    }

    pub fn want_fix(&mut self) {
        self.results.searches.want(Search::Fix);
    }

    /// Starts the next search that is wanted, if nothing is under way, and returns it.
    pub fn start_search(&mut self) -> Option<Search> {
        let search = self.searches().next().filter(|_| self.under_way.is_none())?;
        self.begin(UnderWay::Search);
        Some(search)
    }

    /// Ends the searches. Returns whether one was under way.
    pub fn stop_searching(&mut self, why: &str) -> bool {
        self.is_unsaved |= self.searches().next().is_some();
        self.results.searches.give_up(why);
        self.under_way.take_if(|(it, _)| matches!(it, UnderWay::Search)).is_some()
    }

    /// Ends the test or the run that is under way, and says whether there was one.
    pub fn stop(&mut self) -> bool {
        self.following = None;
        let words = match self.progress() {
            Some((JobKind::Test, _)) => "Stopped before the end, so there is no verdict.",
            Some((JobKind::Run, _)) => "Stopped before the program had ended.",
            None => return false,
        };
        self.handle_event(TesterEvent::Ended(Err(words.to_owned())));
        true
    }

    /// Applies an event from the tester. If the event ends a test or a run, returns its kind and key.
    pub fn handle_event(&mut self, event: TesterEvent) -> Option<(JobKind, RunKey)> {
        match event {
            TesterEvent::Progress(progress) => self.under_way.as_mut()?.1 = progress,
            TesterEvent::Recording(recording) => self.stepping_mut()?.recording = recording,
            TesterEvent::Ended(outcome) => return self.end_job(outcome),
            TesterEvent::FoundSuspects(suspects) => {
                self.end_search()?;
                if let Some((_, Ok(report))) = &mut self.results.ended[JobKind::Test as usize] {
                    report.recognised_trace.clone_from(&suspects.trace);
                }
                self.results.searches.found_suspects(suspects);
            }
            TesterEvent::FoundFix(fix) => {
                self.end_search()?;
                self.results.searches.found_fix(fix);
            }
        }
        None
    }

    fn end_job(&mut self, outcome: TesterResult) -> Option<(JobKind, RunKey)> {
        self.is_unsaved = true;
        let (UnderWay::Job(job_kind, run_key), _) = self.under_way.take()? else {
            self.results.searches.give_up(&outcome.err()?);
            return None;
        };
        match &outcome {
            Err(_) => _ = self.handle_event(TesterEvent::Recording(None)),
            Ok(report) if job_kind == JobKind::Test && report.verdict.is_failure() => {
                self.results.searches.want(Search::Suspects);
            }
            Ok(_) => {}
        }
        self.results.ended[job_kind as usize] = Some((run_key.clone(), outcome));
        Some((job_kind, run_key))
    }

    fn end_search(&mut self) -> Option<()> {
        self.is_unsaved = true;
        self.under_way.take_if(|(it, _)| matches!(it, UnderWay::Search)).map(drop)
    }

    fn begin(&mut self, under_way: UnderWay) {
        let progress = TesterProgress { label: "Starting".to_owned(), done: 0, total: 0 };
        self.under_way = Some((under_way, progress));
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
        runs.start_following(&key("a", 0), None);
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
        let has_recording =
            |runs: &ProgramRuns| runs.stepping().is_some_and(|it| it.recording.is_some());
        let record = |runs: &mut ProgramRuns| {
            runs.handle_event(TesterEvent::Recording(Some(Ok(Box::default()))));
            runs.handle_event(TesterEvent::Ended(Ok(Box::default())));
        };
        runs.start_following(&key("a", 0), Some(Stepping::default()));
        assert!(runs.follow(&key("a", 0)));
        record(&mut runs);
        assert!(has_recording(&runs));

        assert!(runs.follow(&key("a", 1)) && runs.stepping().is_some());
        runs.handle_event(TesterEvent::Ended(Err("The case is too large.".to_owned())));
        assert!(!has_recording(&runs));

        assert!(runs.follow(&key("a", 2)));
        assert!(!runs.follow(&key("b", 2)));
        record(&mut runs);
        assert!(!has_recording(&runs) && runs.stepping().is_none());
    }
}
