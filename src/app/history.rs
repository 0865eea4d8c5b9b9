//! Undo and redo.

use std::rc::Rc;

use crate::puzzle::Arrangement;

const MOST_ENTRIES: usize = 200;
/// Old texts are dropped beyond this, though the newest is always kept.
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone)]
pub struct Snapshot {
    pub text: Rc<str>,
    pub case: usize,
    pub step: usize,
    pub arrangement: Arrangement,
}

/// Changes of one kind that follow each other are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Typing,
    Gesture,
}

#[derive(Default)]
pub struct History {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    burst: Option<Burst>,
}

impl History {
    /// Notes the state that is about to change.
    pub fn record(&mut self, before: Snapshot, burst: Option<Burst>) {
        self.future.clear();
        if burst.is_none() || burst != self.burst {
            self.past.push(before);
        }
        self.burst = burst;
        let bytes =
            |past: &[Snapshot]| past.iter().map(|snapshot| snapshot.text.len()).sum::<usize>();
        while self.past.len() > MOST_ENTRIES
            || self.past.len() > 1 && bytes(&self.past[1..]) > MOST_BYTES
        {
            self.past.remove(0);
        }
    }

    pub fn end_burst(&mut self) {
        self.burst = None;
    }

    pub fn undo(&mut self, now: Snapshot) -> Option<Snapshot> {
        self.end_burst();
        self.past.pop().inspect(|_| self.future.push(now))
    }

    pub fn redo(&mut self, now: Snapshot) -> Option<Snapshot> {
        self.future.pop().inspect(|_| self.past.push(now))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
