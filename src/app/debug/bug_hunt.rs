//! Find my bug: a search that gives the user inputs, and learns from what their program prints.

use crate::app::analysis::derived::Derived;
use crate::app::document::patch::wipes_out;
use crate::app::document::text::Text;
use crate::app::persist::hunt_log::HuntLog;
use crate::app::persist::{StorageKey, Store};
use crate::diagnose::{Hunt, Round};
use crate::framework::{AnyPuzzle, Rules};

pub struct BugHunt {
    puzzle: &'static dyn AnyPuzzle,
    /// The rounds so far. `None` while no search is under way.
    log: Option<HuntLog>,
    state: Derived<(Rules, Vec<Round>), Hunt>,
    /// Why the user's last answer was refused.
    refusal: String,
}

impl BugHunt {
    pub fn new(puzzle: &'static dyn AnyPuzzle) -> Self {
        Self { puzzle, log: None, state: Derived::default(), refusal: String::new() }
    }

    pub fn log(&self) -> Option<&HuntLog> {
        self.log.as_ref()
    }

    /// The next input or the result, once it has been worked out.
    pub fn state(&self) -> Option<&Hunt> {
        self.state.get()
    }

    pub fn refusal(&self) -> &str {
        &self.refusal
    }

    pub fn is_pending(&self) -> bool {
        self.state.is_pending()
    }

    pub fn work(&mut self) -> bool {
        self.state.work()
    }

    /// Starts the work that the rounds so far need.
    pub fn derive(&mut self) {
        let (Some(puzzle), Some(log)) = (self.puzzle.diagnostics(), &self.log) else {
            return self.state.clear();
        };
        self.state.require((log.judged.clone(), log.rounds.clone()), || {
            let judged = log.judged.clone();
            let rounds = log.rounds.clone();
            async move { Hunt::after(puzzle, &judged, &rounds).await }
        });
    }

    /// Takes the hunt that the browser has stored, at the start or from another tab.
    pub fn found_log(&mut self, stored: Option<&Text>) {
        self.log = stored.and_then(|stored| HuntLog::read(self.puzzle, stored));
    }

    /// Starts a hunt or, with `None`, ends it. The one that was under way goes to the history.
    pub fn set_log(&mut self, log: Option<HuntLog>, store: &mut Store) {
        self.archive_log(store);
        self.log = log;
        self.keep_log(store);
    }

    pub fn draft_answer(&mut self, printed: String, store: &mut Store) {
        if self.log.as_ref().is_some_and(|log| wipes_out(&log.draft, &printed)) {
            self.archive_log(store);
        }
        self.log.iter_mut().for_each(|log| log.draft.clone_from(&printed));
        self.keep_log(store);
    }

    /// Records the draft, or a crash, as the program's result on the hunt's current input.
    pub fn send_answer(&mut self, has_crashed: bool, store: &mut Store) {
        let (Some(log), Some(Hunt::Asking { input, .. })) = (&mut self.log, self.state.get())
        else {
            return;
        };
        let Some(puzzle) = self.puzzle.diagnostics() else { return };
        let round = if has_crashed {
            Ok(Round { input: input.print(), printed: None })
        } else {
            Round::new(puzzle.contest(), input, log.draft.clone())
        };
        match round {
            Ok(round) => {
                log.rounds.push(round);
                // After a crash the draft was not sent, so it stays for the user to take back.
                if !has_crashed {
                    log.draft.clear();
                }
                self.keep_log(store);
            }
            Err(why) => self.refusal = why,
        }
    }

    pub fn take_back_answer(&mut self, store: &mut Store) {
        if self.log.as_ref().is_some_and(|log| !log.draft.trim().is_empty()) {
            self.archive_log(store);
        }
        if let Some(log) = &mut self.log
            && let Some(Round { printed: Some(printed), .. }) = log.rounds.pop()
        {
            log.draft = printed;
        }
        self.keep_log(store);
    }

    fn archive_log(&self, store: &mut Store) {
        if let Some(log) = self.log.as_ref().filter(|log| log.has_work()) {
            store.archive(StorageKey::Hunt, &log.write().into());
        }
    }

    fn keep_log(&mut self, store: &mut Store) {
        self.refusal.clear();
        store.put(StorageKey::Hunt, self.log.as_ref().map(|log| log.write().into()).as_ref());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_that_is_taken_back_returns_to_the_box() {
        let mut store = Store::empty();
        let mut hunt = BugHunt::new(crate::puzzles::ALL.find("hamelin").unwrap());
        let round = Round { input: "0 0 S 1 1 -".into(), printed: Some("3".into()) };
        let log = HuntLog { judged: Rules::default(), draft: String::new(), rounds: vec![round] };
        hunt.set_log(Some(log), &mut store);
        hunt.take_back_answer(&mut store);
        let log = hunt.log().unwrap();
        assert_eq!((&*log.draft, log.rounds.len()), ("3", 0));
    }
}
