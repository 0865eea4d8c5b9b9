//! The searches that follow a failed test: for the faulty line at once, and for a fix on request.

use serde::{Deserialize, Serialize};

use crate::diagnose::locate::{FixSearch, Search, Suspects};

/// What the searches have found about the latest test.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Searches {
    pub suspects: Option<Suspects>,
    pub fix: Option<FixSearch>,
    /// Those that are to be made, or are under way. None is ever saved, since a reload runs nothing.
    #[serde(skip)]
    wanted: Vec<Search>,
}

impl Searches {
    pub fn want(&mut self, search: Search) {
        if !self.is_wanted(search) {
            self.wanted.push(search);
        }
    }

    pub fn is_wanted(&self, search: Search) -> bool {
        self.wanted.contains(&search)
    }

    pub(super) fn next(&self) -> Option<Search> {
        self.wanted.first().copied()
    }

    pub(super) fn found_suspects(&mut self, suspects: Suspects) {
        self.wanted.retain(|&search| search != Search::Suspects);
        self.suspects = Some(suspects);
    }

    pub(super) fn found_fix(&mut self, fix: FixSearch) {
        self.wanted.retain(|&search| search != Search::Fix);
        self.fix = Some(fix);
    }

    /// Ends the searches that are wanted, with nothing found. `why` is a sentence.
    pub(super) fn give_up(&mut self, why: &str) {
        for search in std::mem::take(&mut self.wanted) {
            let summary = why.to_owned();
            match search {
                Search::Suspects => {
                    self.suspects = Some(Suspects { summary, ..Suspects::default() })
                }
                Search::Fix => self.fix = Some(FixSearch { summary, ..FixSearch::default() }),
            }
        }
    }
}
