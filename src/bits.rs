//! Sets of small numbers, 64 to a word.

use std::ops::Range;

/// A set of numbers below a fixed bound.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(bound: usize) -> Self {
        Self(vec![0; bound.div_ceil(64)])
    }

    pub fn from_words(words: &[u64]) -> Self {
        Self(words.to_vec())
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, present: bool) {
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(present) << (index % 64);
    }

    /// Adds `start + i` for each `i` where `bytes` holds `wanted`.
    pub fn mark_matches(&mut self, start: usize, bytes: &[u8], wanted: u8) {
        for (at, chunk) in (start..).step_by(64).zip(bytes.chunks(64)) {
            let word = matches(chunk, wanted);
            self.0[at / 64] |= word << (at % 64);
            if at % 64 + chunk.len() > 64 {
                self.0[at / 64 + 1] |= word >> (64 - at % 64);
            }
        }
    }

    /// Adds `start + i` for each bit `i` of `members`.
    #[inline(always)]
    pub fn insert_from(&mut self, start: usize, members: u64) {
        self.0[start / 64] |= members << (start % 64);
        if let Some(next) = self.0.get_mut(start / 64 + 1) {
            *next |= members >> 1 >> (63 - start % 64);
        }
    }

    pub fn count(&self) -> usize {
        count(&self.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        ones(self.0.iter().copied())
    }
}

/// A bit for each of up to 64 bytes that equals `wanted`.
fn matches(bytes: &[u8], wanted: u8) -> u64 {
    // Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(bytes) {
        *flag = u8::from(byte == wanted);
    }
    let octets = flags.as_chunks().0.iter().map(|&eight| u64::from_le_bytes(eight));
    octets.rev().fold(0, |word, eight| word << 8 | eight.wrapping_mul(GATHER) >> 56)
}

pub fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The positions of the set bits, lowest first.
pub fn ones(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, word)| ones_from(index * 64, word))
}

/// Like [`ones`], for one word whose lowest bit has the position `first`.
#[inline(always)]
pub fn ones_from(first: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let bit = (word != 0).then(|| first + word.trailing_zeros() as usize);
            word &= word.wrapping_sub(1);
            bit
        },
    )
}

/// An immutable set that counts its members in any range in constant time.
#[derive(Clone, Debug)]
pub struct RankedBits {
    bits: Bits,
    before_word: Vec<u32>,
}

impl RankedBits {
    pub fn new(mut bits: Bits) -> Self {
        // A spare word lets a range end at the set's bound.
        bits.0.reserve_exact(1);
        bits.0.push(0);
        let running = |total: &mut u32, word: &u64| {
            Some(std::mem::replace(total, *total + word.count_ones()))
        };
        Self { before_word: bits.0.iter().scan(0, running).collect(), bits }
    }

    pub fn contains(&self, index: usize) -> bool {
        self.bits.contains(index)
    }

    pub fn below(&self, bound: usize) -> usize {
        (self.before_word[bound / 64] + self.partial_word(bound).count_ones()) as usize
    }

    /// The sum of the members below a bound. This takes a pass over the words.
    pub fn sum_below(&self, bound: usize) -> u64 {
        /// Mask `i` selects the positions in a word whose index has bit `i` set.
        const PLACES: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        let whole = self.bits.0[..bound / 64].iter().copied();
        let mut sum = 0;
        for (index, word) in (0..).zip(whole.chain([self.partial_word(bound)])) {
            sum += 64 * index * u64::from(word.count_ones());
            for (bit, places) in PLACES.iter().enumerate() {
                sum += u64::from((word & places).count_ones() << bit);
            }
        }
        sum
    }

    pub fn any(&self, range: &Range<usize>) -> bool {
        self.below(range.end) > self.below(range.start)
    }

    /// The word that contains `bound`, with only the members below `bound` kept.
    fn partial_word(&self, bound: usize) -> u64 {
        self.bits.0[bound / 64] & ((1 << (bound % 64)) - 1)
    }
}
