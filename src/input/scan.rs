//! Scans text sixteen bytes at a time with SIMD.
//!
//! The page is optimised for size, and at that setting the compiler does not vectorise loops.

use std::ops::RangeInclusive;

use wide::u8x16;

use crate::work::spend;

/// How much of a long text is handled between two chances to pause.
pub const CHUNK: usize = 1 << 16;
/// The effort of decoding and testing one character.
pub const CHARACTER_EFFORT: usize = 16;
/// The effort of starting on a row, which is most of the work where rows are short.
pub const ROW_EFFORT: usize = 20;

/// Sixteen bytes. Each test returns a mask with one bit per byte; bit 0 is the first byte.
#[derive(Clone, Copy)]
pub struct Block(u8x16);

impl Block {
    pub const LENGTH: usize = 16;

    /// The first sixteen of `bytes`, padded with zeros if there are fewer.
    #[inline(always)]
    pub fn of(bytes: &[u8]) -> Self {
        Self(u8x16::new(bytes.first_chunk().copied().unwrap_or_else(|| padded(bytes))))
    }

    #[inline(always)]
    pub fn equal(self, byte: u8) -> u16 {
        self.0.cmp_eq(u8x16::new([byte; 16])).move_mask() as u16
    }

    #[inline(always)]
    pub fn is(self, bytes: &[u8; Self::LENGTH]) -> bool {
        self.0.cmp_eq(u8x16::new(*bytes)).all()
    }

    #[inline(always)]
    pub fn within(self, range: RangeInclusive<u8>) -> u16 {
        let above_start = self.0 - u8x16::new([*range.start(); 16]);
        let width = u8x16::new([range.end() - range.start(); 16]);
        above_start.min(width).cmp_eq(above_start).move_mask() as u16
    }

    #[inline(always)]
    pub fn visible(self) -> u16 {
        self.within(b'!'..=b'~')
    }

    #[inline(always)]
    pub fn letters(self) -> u16 {
        self.lower_case().within(b'a'..=b'z')
    }

    /// Converts ASCII letters to lower case. Other bytes may change too, but never into a letter.
    #[inline(always)]
    pub fn lower_case(self) -> Self {
        Self(self.0 | u8x16::new([b'a' - b'A'; 16]))
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; Block::LENGTH] {
    let mut block = [0; Block::LENGTH];
    block[..bytes.len()].copy_from_slice(bytes);
    block
}

/// How many bytes pass `test` before one fails it.
#[inline(always)]
pub fn run_length(bytes: &[u8], test: impl Fn(Block) -> u16) -> usize {
    let mut length = 0;
    loop {
        let passed = test(Block::of(&bytes[length..]));
        if passed != u16::MAX || bytes.len() - length <= Block::LENGTH {
            return bytes.len().min(length + passed.trailing_ones() as usize);
        }
        length += Block::LENGTH;
    }
}

/// A text in pieces of about [`CHUNK`] bytes.
pub fn chunks(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (chunk, rest) = text.split_at(text.floor_char_boundary(CHUNK));
        text = rest;
        (!chunk.is_empty()).then_some(chunk)
    })
}

/// The length in bytes of the text before the first character that `goes_on` rejects. `surely` is a
/// fast path: a leading run of bytes that pass it is accepted without calling `goes_on`. It must
/// pass only ASCII bytes.
pub async fn length_while(
    text: &str,
    surely: impl Fn(Block) -> u16,
    mut goes_on: impl FnMut(char) -> bool,
) -> usize {
    let mut length = 0;
    for chunk in chunks(text) {
        let sure = run_length(chunk.as_bytes(), &surely);
        let end = chunk[sure..].find(|next| !goes_on(next));
        let asked = end.unwrap_or(chunk.len() - sure);
        spend(sure / 4 + asked * CHARACTER_EFFORT).await;
        length += sure + asked;
        if end.is_some() {
            break;
        }
    }
    length
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_ends_at_any_place_in_a_block() {
        for length in 0..3 * Block::LENGTH {
            for end in 0..=u8::MAX {
                let bytes = [vec![b'q'; length], vec![end]].concat();
                let expected = length + usize::from(end.is_ascii_alphabetic());
                assert_eq!(run_length(&bytes, Block::letters), expected);
            }
        }
    }
}
