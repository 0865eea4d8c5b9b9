//! The difference between two texts, found in one pass with little memory.
//!
//! An edit changes either a few characters or a little of every line: removing a column takes one
//! character off each row. So after each difference the texts are realigned at their next line
//! ends.

use std::ops::Range;

use crate::input::scan::{Block, run_length};

/// A shorter common part is cheaper to copy than to record.
const SHORTEST_KEPT: usize = 32;
/// After each `MISSES_PER_SKIP` consecutive lines with nothing to keep, the search skips `SKIP` more
/// bytes.
const MISSES_PER_SKIP: usize = 8;
const SKIP: usize = 1_024;
/// The number of bytes that are compared at a time.
const STRIDE: usize = 4 * Block::LENGTH;

/// The changes that turn one text into another.
pub struct Patch {
    kept: Vec<CommonPart>,
    /// The bytes that fill the gaps between the kept parts.
    fresh: Vec<u8>,
    length: usize,
}

/// A stretch that both texts have, and where it starts in each.
#[derive(Clone, Copy)]
struct CommonPart {
    old: usize,
    new: usize,
    length: usize,
}

impl Patch {
    pub fn between(old: &str, new: &str) -> Self {
        let [start, end] = shared_ends(old.as_bytes(), new.as_bytes());
        let old_end = old.len() - end;
        let new_end = new.len() - end;
        let mut kept = vec![CommonPart { old: 0, new: 0, length: start }];
        find_kept(&old.as_bytes()[..old_end], &new.as_bytes()[..new_end], start, &mut kept);
        kept.push(CommonPart { old: old_end, new: new_end, length: end });

        let mut fresh = Vec::with_capacity(gaps(&kept).map(|gap| gap.len()).sum());
        gaps(&kept).for_each(|gap| fresh.extend_from_slice(&new.as_bytes()[gap]));
        Self { kept, fresh, length: new.len() }
    }

    /// The memory that the patch uses.
    pub fn bytes(&self) -> usize {
        self.fresh.len() + size_of_val(&self.kept[..])
    }

    /// The length of the new text.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Patches in place. The kept parts are moved in an order that overwrites no unmoved part.
    pub fn apply(&self, text: &mut Vec<u8>) {
        text.resize(text.len().max(self.length), 0);
        let backwards = self.kept.iter().filter(|kept| kept.new < kept.old);
        let forwards = self.kept.iter().rev().filter(|kept| kept.new > kept.old);
        for &CommonPart { old, new, length } in backwards.chain(forwards) {
            text.copy_within(old..old + length, new);
        }
        let mut fresh = &self.fresh[..];
        for gap in gaps(&self.kept) {
            let (filling, rest) = fresh.split_at(gap.len());
            text[gap].copy_from_slice(filling);
            fresh = rest;
        }
        text.truncate(self.length);
    }
}

/// The ranges of the new text that lie between the kept parts.
fn gaps(kept: &[CommonPart]) -> impl Iterator<Item = Range<usize>> {
    kept.array_windows().map(|[before, after]| before.new + before.length..after.new)
}

/// Adds what two texts share after their first difference, which is at `start`.
fn find_kept(old: &[u8], new: &[u8], start: usize, kept: &mut Vec<CommonPart>) {
    let mut in_old = start;
    let mut in_new = start;
    let mut misses = 0;
    while in_old < old.len() && in_new < new.len() {
        let skip = misses / MISSES_PER_SKIP * SKIP;
        let lines = [&old[in_old..], &new[in_new..]].map(|rest| up_to_line_end(rest, skip));
        let shared = shared_end(lines[0], lines[1]);
        in_old += lines[0].len() - shared;
        in_new += lines[1].len() - shared;

        let length = shared_start(&old[in_old..], &new[in_new..]);
        if length >= SHORTEST_KEPT {
            kept.push(CommonPart { old: in_old, new: in_new, length });
            misses = 0;
        } else {
            misses += 1;
        }
        in_old += length;
        in_new += length;
    }
}

/// The text before the first line end that follows the first `skip` bytes.
fn up_to_line_end(text: &[u8], skip: usize) -> &[u8] {
    let skip = skip.min(text.len());
    &text[..skip + run_length(&text[skip..], |block| !block.equal(b'\n'))]
}

/// How many bytes two texts share at their start, and how many of the rest at their end.
pub fn shared_ends(one: &[u8], other: &[u8]) -> [usize; 2] {
    let start = shared_start(one, other);
    [start, shared_end(&one[start..], &other[start..])]
}

/// Whether a change takes away most of a text. No single keystroke does that.
pub fn wipes_out(old: &str, new: &str) -> bool {
    let removed = old.len() - shared_ends(old.as_bytes(), new.as_bytes()).iter().sum::<usize>();
    removed > 1 && 2 * removed > old.len()
}

fn shared_start(one: &[u8], other: &[u8]) -> usize {
    let ones = one.as_chunks().0;
    let others = other.as_chunks().0;
    let mut stride = 0;
    let strides = ones.len().min(others.len());
    while stride < strides && are_equal(&ones[stride], &others[stride]) {
        stride += 1;
    }
    let length = stride * STRIDE;
    let rests = one[length..].iter().zip(&other[length..]);
    length + rests.take_while(|(one, other)| one == other).count()
}

fn shared_end(one: &[u8], other: &[u8]) -> usize {
    let mut ones = one.as_rchunks().1;
    let mut others = other.as_rchunks().1;
    let mut length = 0;
    while let ([earlier_ones @ .., one], [earlier_others @ .., other]) = (ones, others)
        && are_equal(one, other)
    {
        ones = earlier_ones;
        others = earlier_others;
        length += STRIDE;
    }
    let [one, other] = [one, other].map(|text| text[..text.len() - length].iter().rev());
    length + one.zip(other).take_while(|(one, other)| one == other).count()
}

/// Compares by blocks: in wasm, `==` goes byte by byte, and the page's build unrolls no loop.
#[inline(always)]
fn are_equal(one: &[u8; STRIDE], other: &[u8; STRIDE]) -> bool {
    let one = one.as_chunks::<{ Block::LENGTH }>().0;
    let other = other.as_chunks().0;
    Block::of(&one[0]).is(&other[0])
        && Block::of(&one[1]).is(&other[1])
        && Block::of(&one[2]).is(&other[2])
        && Block::of(&one[3]).is(&other[3])
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn size_of_working_patch(old: &str, new: &str) -> usize {
        let patch = Patch::between(old, new);
        let mut text = Vec::from(old);
        patch.apply(&mut text);
        assert!(text == new.as_bytes(), "{old:?} to {new:?}");
        patch.bytes()
    }

    fn rows(rng: &mut Rng, rows: usize, columns: usize) -> Vec<String> {
        let mut row = || (0..columns).map(|_| if rng.bool() { '*' } else { '-' }).collect();
        (0..rows).map(|_| row()).collect()
    }

    #[test]
    fn a_patch_leads_from_one_text_to_the_other() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..1_000 {
            let count = rng.usize(..40);
            let columns = rng.usize(..150);
            let old = rows(&mut rng, count, columns).join("é\n");
            let mut new = old.clone();
            for _ in 0..rng.u32(..30) {
                let start = new.floor_char_boundary(rng.usize(..=new.len()));
                let end = new.ceil_char_boundary(start + rng.usize(..5));
                new.replace_range(start..end, rng.choice(["", "b", "è", "aé\n", "****"]).unwrap());
            }
            size_of_working_patch(&old, &new);
        }
    }

    #[test]
    fn a_change_in_every_line_makes_a_small_patch() {
        let rows = rows(&mut Rng::with_seed(1), 100, 1_000);
        let changed = |change: fn(&String) -> String| Vec::from_iter(rows.iter().map(change));
        let old = format!("100 1000\n{}", rows.join("\n"));
        for new in [
            changed(|row| row[..999].to_owned()).join("\n"),
            changed(|row| format!("{}#{}", &row[..500], &row[500..])).join("\n"),
            rows.join("\r\n"),
        ] {
            let new = format!("100 999\n{new}");
            assert!(size_of_working_patch(&old, &new) < 3_000);
            assert!(size_of_working_patch(&new, &old) < 3_000);
        }
    }

    #[test]
    fn changes_far_apart_make_a_small_patch() {
        let middle = format!("{}\n", "N".repeat(2_000)).repeat(50);
        let [old, new] =
            [("N", "N"), ("Y", "Y and more")].map(|(start, end)| format!("{start}{middle}{end}"));
        assert!(size_of_working_patch(&old, &new) < 100);
    }
}
