//! Trying a program: the job under way, and what came of the last ones.

use super::{TesterEvent, TesterProgress, TesterResult};
use crate::app::Fingerprint;
use crate::app::persist::Draft;
use crate::framework::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramRun {
    /// The whole procedure.
    Test,
    /// One run on the stage's case.
    Run,
}

/// All that a program run's outcome depends on.
#[derive(Clone, Debug, PartialEq)]
pub struct RunKey {
    pub program: (Draft, Fingerprint),
    pub judged: Rules,
    /// The text on the stage, and its case. Only a run depends on them.
    pub case: (Fingerprint, usize),
}

#[derive(Default)]
pub struct ProgramRuns {
    under_way: Option<(ProgramRun, RunKey, TesterProgress)>,
    /// The latest of each kind. They stay while she mends the program.
    ended: [Option<(RunKey, TesterResult)>; 2],
    /// The program that she has asked to run. No other may follow the stage.
    following: Option<(Draft, Fingerprint)>,
}

impl ProgramRuns {
    pub fn progress(&self) -> Option<(ProgramRun, &TesterProgress)> {
        self.under_way.as_ref().map(|(run_kind, _, progress)| (*run_kind, progress))
    }

    pub fn is_following(&self) -> bool {
        self.following.is_some()
    }

    /// How a program run ended, and whether that still holds for `now`. Another draft's does not count.
    pub(in crate::app) fn outcome(
        &self,
        run_kind: ProgramRun,
        now: &RunKey,
    ) -> Option<(&TesterResult, bool)> {
        let (then, outcome) = self.ended[run_kind as usize].as_ref()?;
        if then.program.0 != now.program.0 {
            return None;
        }
        let holds = match run_kind {
            ProgramRun::Test => (then.program, &then.judged) == (now.program, &now.judged),
            ProgramRun::Run => then == now,
        };
        Some((outcome, holds))
    }

    pub(in crate::app) fn start_test(&mut self, run_key: RunKey) {
        *self = Self::default();
        self.begin(ProgramRun::Test, run_key);
    }

    pub(in crate::app) fn start_following(&mut self, run_key: &RunKey) {
        self.ended[ProgramRun::Run as usize] = None;
        self.following = Some(run_key.program);
    }

    /// Begins a run if she follows the stage and the last run is not of `now`, and says whether it
    /// did. A drag makes many cases, so the run under way ends first, and those between are skipped.
    pub(in crate::app) fn follow(&mut self, now: &RunKey) -> bool {
        self.following.take_if(|program| *program != now.program);
        let is_up_to_date = self.outcome(ProgramRun::Run, now).is_some_and(|(_, holds)| holds);
        let is_due = self.is_following() && self.under_way.is_none() && !is_up_to_date;
        if is_due {
            self.begin(ProgramRun::Run, now.clone());
        }
        is_due
    }

    /// Ends the job under way, and says whether there was one.
    pub(in crate::app) fn stop(&mut self) -> bool {
        self.following = None;
        let Some((run_kind, ..)) = &self.under_way else { return false };
        let words = match run_kind {
            ProgramRun::Test => "Stopped before the end, so there is no verdict.",
            ProgramRun::Run => "Stopped before the program had ended.",
        };
        self.hear(TesterEvent::Ended(Err(words.to_owned())));
        true
    }

    /// If the event ends a program run, gives that run and its key.
    pub(in crate::app) fn hear(&mut self, news: TesterEvent) -> Option<(ProgramRun, RunKey)> {
        match news {
            TesterEvent::TesterProgress(progress) => {
                self.under_way.as_mut()?.2 = progress;
                None
            }
            TesterEvent::Ended(outcome) => {
                let (run_kind, run_key, _) = self.under_way.take()?;
                self.ended[run_kind as usize] = Some((run_key.clone(), outcome));
                Some((run_kind, run_key))
            }
        }
    }

    fn begin(&mut self, run_kind: ProgramRun, run_key: RunKey) {
        let progress = TesterProgress { label: "Starting".to_owned(), done: 0, total: 0 };
        self.under_way = Some((run_kind, run_key, progress));
    }
}
