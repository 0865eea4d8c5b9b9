//! Trying a program: the job under way, and what came of the last ones.

use super::{News, Outcome, Progress};
use crate::app::persist::Draft;
use crate::app::{Effect, Fingerprint};
use crate::framework::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tryout {
    /// The whole procedure.
    Test,
    /// One run on the stage's case.
    Run,
}

/// All that a tryout's outcome depends on.
#[derive(Clone, Debug, PartialEq)]
pub struct Premises {
    pub program: (Draft, Fingerprint),
    pub judged: Rules,
    /// The text on the stage, and its case. Only a run depends on them.
    pub case: (Fingerprint, usize),
}

#[derive(Default)]
pub struct Tryouts {
    under_way: Option<(Tryout, Premises, Progress)>,
    /// The latest of each kind. They stay while she mends the program.
    ended: [Option<(Premises, Outcome)>; 2],
    /// The program that she has asked to run. No other may follow the stage.
    following: Option<(Draft, Fingerprint)>,
}

impl Tryouts {
    pub fn progress(&self) -> Option<(Tryout, &Progress)> {
        self.under_way.as_ref().map(|(tryout, _, progress)| (*tryout, progress))
    }

    pub fn is_following(&self) -> bool {
        self.following.is_some()
    }

    /// How a tryout ended, and whether that still holds for `now`. Another draft's does not count.
    pub(in crate::app) fn outcome(
        &self,
        tryout: Tryout,
        now: &Premises,
    ) -> Option<(&Outcome, bool)> {
        let (then, outcome) = self.ended[tryout as usize].as_ref()?;
        if then.program.0 != now.program.0 {
            return None;
        }
        let holds = match tryout {
            Tryout::Test => (then.program, &then.judged) == (now.program, &now.judged),
            Tryout::Run => then == now,
        };
        Some((outcome, holds))
    }

    pub(in crate::app) fn start_test(&mut self, premises: Premises) {
        *self = Self::default();
        self.begin(Tryout::Test, premises);
    }

    pub(in crate::app) fn start_following(&mut self, premises: &Premises) {
        self.ended[Tryout::Run as usize] = None;
        self.following = Some(premises.program);
    }

    /// Begins a run if she follows the stage and the last run is not of `now`, and says whether it
    /// did. A drag makes many cases, so the run under way ends first, and those between are skipped.
    pub(in crate::app) fn follow(&mut self, now: &Premises) -> bool {
        self.following.take_if(|program| *program != now.program);
        let is_up_to_date = self.outcome(Tryout::Run, now).is_some_and(|(_, holds)| holds);
        let is_due = self.is_following() && self.under_way.is_none() && !is_up_to_date;
        if is_due {
            self.begin(Tryout::Run, now.clone());
        }
        is_due
    }

    /// The effect that ends the job under way, if there is one.
    pub(in crate::app) fn stop(&mut self) -> Option<Effect> {
        self.following = None;
        let (tryout, ..) = self.under_way.as_ref()?;
        let words = match tryout {
            Tryout::Test => "Stopped before the end, so there is no verdict.",
            Tryout::Run => "Stopped before the program had ended.",
        };
        self.hear(News::Ended(Err(words.to_owned())));
        Some(Effect::StopJob)
    }

    /// Gives the tryout that the news has ended, with what it was of.
    pub(in crate::app) fn hear(&mut self, news: News) -> Option<(Tryout, Premises)> {
        match news {
            News::Progress(progress) => {
                self.under_way.as_mut()?.2 = progress;
                None
            }
            News::Ended(outcome) => {
                let (tryout, premises, _) = self.under_way.take()?;
                self.ended[tryout as usize] = Some((premises.clone(), outcome));
                Some((tryout, premises))
            }
        }
    }

    fn begin(&mut self, tryout: Tryout, premises: Premises) {
        let progress = Progress { label: "Starting".to_owned(), done: 0, total: 0 };
        self.under_way = Some((tryout, premises, progress));
    }
}
