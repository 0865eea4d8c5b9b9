//! Undo and redo for a text of any size.

use super::patch::Patch;
use super::text::Text;

const MAX_ENTRIES: usize = 500;
const MAX_BYTES: usize = 64 << 20;
/// Undoing a group moves the whole text once per change. A group ends when that exceeds this size.
const MAX_GROUP_BYTES: u64 = 200_000_000;

/// Consecutive changes in the same group are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoGroup {
    /// Within the word that starts at this byte.
    Typing(usize),
    Gesture,
}

/// How to get an entry's text from that of the entry after it.
enum Reversal {
    /// Applied in reverse order.
    Patches(Vec<Patch>),
    Whole(Text),
}

impl Reversal {
    fn between(from: &Text, to: &Text) -> Self {
        if from == to {
            return Self::Patches(Vec::new());
        }
        let patch = Patch::between(from, to);
        if patch.bytes() >= to.len() / 4 * 3 {
            Self::Whole(to.clone())
        } else {
            Self::Patches(vec![patch])
        }
    }

    fn patches(&self) -> &[Patch] {
        if let Self::Patches(patches) = self { patches } else { &[] }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Patches(patches) => patches.iter().map(Patch::bytes).sum(),
            Self::Whole(text) => text.len(),
        }
    }
}

/// The undo and redo steps of a text. `S` is the other state that a step restores.
pub struct UndoStack<S> {
    past: Vec<(Reversal, S)>,
    future: Vec<(Reversal, S)>,
    group: Option<UndoGroup>,
    /// How many old entries have been dropped.
    dropped: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

impl<S> UndoStack<S> {
    pub fn new() -> Self {
        Self { past: Vec::new(), future: Vec::new(), group: None, dropped: 0 }
    }

    /// The number of steps that have been made and not undone.
    pub fn position(&self) -> usize {
        self.dropped + self.past.len()
    }

    /// Records that the text `before`, whose state was `state`, has become `after`.
    pub fn record(&mut self, before: &Text, after: &Text, state: S, group: Option<UndoGroup>) {
        self.future.clear();
        let goes_on = group.is_some() && group == self.group;
        self.group = group;
        match self.past.last_mut().filter(|_| goes_on) {
            None => self.past.push((Reversal::between(after, before), state)),
            Some((Reversal::Whole(_), _)) => {}
            Some(_) if before == after => {}
            Some((Reversal::Patches(patches), _)) => {
                patches.push(Patch::between(after, before));
                if patches.len() as u64 * after.len() as u64 > MAX_GROUP_BYTES {
                    self.end_group();
                }
            }
        }
    }

    pub fn end_group(&mut self) {
        self.group = None;
    }

    /// The state that the next undo or redo would restore.
    pub fn next(&self, direction: UndoDirection) -> Option<&S> {
        let entries = if direction == UndoDirection::Undo { &self.past } else { &self.future };
        entries.last().map(|(_, state)| state)
    }

    /// Undoes or redoes one step from the current text and state, and returns the new ones.
    pub fn undo_or_redo(
        &mut self,
        direction: UndoDirection,
        text: &Text,
        state: S,
    ) -> Option<(Text, S)> {
        self.end_group();
        let (ahead, behind) = match direction {
            UndoDirection::Undo => (&mut self.past, &mut self.future),
            UndoDirection::Redo => (&mut self.future, &mut self.past),
        };
        let reached = text_of(&ahead[ahead.len().checked_sub(1)?..], text);
        behind.push((Reversal::between(&reached, text), state));
        ahead.pop().map(|(_, state)| (reached, state))
    }

    /// The oldest text whose state fits.
    pub fn oldest(&self, text: &Text, fits: impl Fn(&S) -> bool) -> Option<Text> {
        let index = self.past.iter().position(|(_, state)| fits(state))?;
        Some(text_of(&self.past[index..], text))
    }

    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut S> {
        self.past.iter_mut().chain(&mut self.future).map(|(_, state)| state)
    }

    /// Drops old entries beyond the limits, but keeps the oldest of each group that `group`
    /// returns.
    pub fn trim<G: PartialEq>(&mut self, text: &Text, group: impl Fn(&S) -> Option<G>) {
        let mut spared = 0;
        let mut groups = Vec::new();
        while let [_, .., _] = &self.past[spared..]
            && (self.past.len() > MAX_ENTRIES || self.bytes_between(spared) > MAX_BYTES)
        {
            match group(&self.past[spared].1).filter(|group| !groups.contains(group)) {
                Some(group) => {
                    self.past[spared].0 = Reversal::Whole(text_of(&self.past[spared..], text));
                    groups.push(group);
                    spared += 1;
                }
                None => {
                    self.past.remove(spared);
                    self.dropped += 1;
                }
            }
        }
    }

    /// The size of the entries from `first` on, except the newest, which is never dropped.
    fn bytes_between(&self, first: usize) -> usize {
        self.past[first..self.past.len() - 1].iter().map(|(reversal, _)| reversal.bytes()).sum()
    }
}

/// The text of the first of these entries, the last of which comes just before `present`.
fn text_of<S>(entries: &[(Reversal, S)], present: &Text) -> Text {
    let whole = entries.iter().enumerate().find_map(|(index, (reversal, _))| match reversal {
        Reversal::Whole(text) => Some((index, text)),
        Reversal::Patches(_) => None,
    });
    let (count, start) = whole.unwrap_or((entries.len(), present));
    start.patched(&Vec::from_iter(
        entries[..count].iter().flat_map(|(reversal, _)| reversal.patches()).rev(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_spares_the_text_as_loaded() {
        let version = |number: usize| {
            Text::from(format!("{number:04}{}", " and a tail that stays".repeat(9)))
        };
        let mut undo_stack = UndoStack::new();
        for number in 0..MAX_ENTRIES + 50 {
            undo_stack.record(&version(number), &version(number + 1), number, None);
            undo_stack.trim(&version(number + 1), |&number| (number >= 10).then_some(()));
        }
        let mut text = version(MAX_ENTRIES + 50);
        let mut seen = Vec::new();
        while let Some((earlier, number)) = undo_stack.undo_or_redo(UndoDirection::Undo, &text, 0) {
            assert_eq!(*earlier, *version(number));
            text = earlier;
            seen.push(number);
        }
        assert_eq!(seen[MAX_ENTRIES - 2..], [51, 10]);
    }
}
