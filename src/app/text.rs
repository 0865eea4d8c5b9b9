//! A user's text, which may be 64 MiB long: shared rather than copied, compared by a fingerprint,
//! and remembered by what has changed.

use std::fmt;
use std::ops::{Deref, Range};
use std::rc::Rc;
use std::str::FromStr;

use xxhash_rust::xxh64::xxh64;

/// Stands for a text. Stored names hold it, so how it is made must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Fingerprint {
    type Err = std::num::ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

#[derive(Clone, Debug)]
pub struct Text {
    string: Rc<String>,
    fingerprint: Fingerprint,
    is_blank: bool,
}

impl Text {
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// This text after each patch in turn.
    pub(super) fn patched<'a>(&self, patches: impl Iterator<Item = &'a Patch> + Clone) -> Self {
        let hunks = patches.flat_map(|patch| &patch.0);
        if hunks.clone().next().is_none() {
            return self.clone();
        }
        let growth: usize =
            hunks.clone().map(|(range, bytes)| bytes.len().saturating_sub(range.len())).sum();
        let mut text = Vec::with_capacity(self.len() + growth);
        text.extend_from_slice(self.as_bytes());
        for (range, bytes) in hunks {
            replace(&mut text, range.clone(), bytes);
        }
        String::from_utf8(text).expect("patches lead from a text to a text").into()
    }
}

/// `Vec::splice` would go byte by byte.
fn replace(text: &mut Vec<u8>, range: Range<usize>, bytes: &[u8]) {
    let (length, end) = (text.len(), range.start + bytes.len());
    if end != range.end {
        text.resize(length.max(length + end - range.end), 0);
        text.copy_within(range.end..length, end);
        text.truncate(length + end - range.end);
    }
    text[range.start..end].copy_from_slice(bytes);
}

impl<S: Into<String>> From<S> for Text {
    fn from(string: S) -> Self {
        let string = string.into();
        let fingerprint = Fingerprint(xxh64(string.as_bytes(), 0));
        Self { fingerprint, is_blank: string.trim_start().is_empty(), string: Rc::new(string) }
    }
}

impl Default for Text {
    fn default() -> Self {
        "".into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

/// Bytes to put in the place of others.
pub(super) struct Patch(Vec<(Range<usize>, Vec<u8>)>);

/// Texts are compared a block of this many bytes at a time.
const BLOCK: usize = 128;

impl Patch {
    pub fn between(from: &Text, to: &Text) -> Self {
        if from == to {
            return Self(Vec::new());
        }
        let [start, end] = shared_ends(from, to);
        let (from, to) = (&from.as_bytes()[..from.len() - end], &to.as_bytes()[..to.len() - end]);
        // A toggled edge changes two letters that are millions apart, and a row more changes a
        // number near the start. So what lies between is compared too, counted from the start.
        const HUNK: usize = 1_024;
        let common = from.len().min(to.len());
        let (mut hunks, mut at) = (Vec::new(), start);
        while at < common {
            let range = at..common.min(at + HUNK);
            at = range.end + shared_start(&from[range.end..], &to[range.end..]);
            hunks.push((range.clone(), to[range].to_vec()));
        }
        hunks.push((common..from.len(), to[common..].to_vec()));
        Self(hunks)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(_, bytes)| bytes.len()).sum()
    }
}

/// How many bytes two texts share at their start, and how many of the rest at their end.
pub(super) fn shared_ends(one: &str, other: &str) -> [usize; 2] {
    let start = shared_start(one.as_bytes(), other.as_bytes());
    let (one, other) = (&one.as_bytes()[start..], &other.as_bytes()[start..]);
    let blocks = one.as_rchunks().1.iter().rev().zip(other.as_rchunks().1.iter().rev());
    let end = blocks.take_while(are_equal).count() * BLOCK;
    let bytes = one.iter().rev().skip(end).zip(other.iter().rev().skip(end));
    [start, end + bytes.take_while(|(one, other)| one == other).count()]
}

fn shared_start(one: &[u8], other: &[u8]) -> usize {
    let start =
        one.as_chunks().0.iter().zip(other.as_chunks().0).take_while(are_equal).count() * BLOCK;
    start + one[start..].iter().zip(&other[start..]).take_while(|(one, other)| one == other).count()
}

/// With no early exit, so that it runs on vector instructions. In wasm, `==` goes byte by byte.
#[inline(always)]
fn are_equal(&(one, other): &(&[u8; BLOCK], &[u8; BLOCK])) -> bool {
    let words = one.as_chunks().0.iter().zip(other.as_chunks().0);
    words.fold(0, |bits, (&one, &other)| {
        bits | u128::from_ne_bytes(one) ^ u128::from_ne_bytes(other)
    }) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_leads_from_one_text_to_the_other() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let from = "aé\n".repeat(rng.usize(..1_500));
            let mut to = from.clone();
            for _ in 0..rng.u32(..4) {
                let start = to.floor_char_boundary(rng.usize(..=to.len()));
                let end = to.ceil_char_boundary(start + rng.usize(..3));
                to.replace_range(start..end, rng.choice(["", "b", "è", "aé\n"]).unwrap());
            }
            let (from, to) = (Text::from(from), Text::from(to));
            assert_eq!(*from.patched([Patch::between(&from, &to)].iter()), *to);
        }
    }

    #[test]
    fn changes_far_apart_make_a_small_patch() {
        let middle = "N".repeat(1_000_000);
        let [from, to] = [("N", "N"), ("Y", "Y and more")]
            .map(|(start, end)| Text::from(format!("{start}{middle}{end}")));
        assert!(Patch::between(&from, &to).bytes() < 3_000);
    }

    #[test]
    fn fingerprints_stay_as_they_were_stored() {
        assert_eq!(Text::default().fingerprint().to_string(), "ef46db3751d8e999");
    }
}
