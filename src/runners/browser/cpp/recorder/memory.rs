//! The recorded program's memory, with what the probes tell of it: which bytes hold no value yet,
//! and which have changed.

use std::collections::BTreeMap;
use std::ops::Range;

const WORD_BYTES: u32 = 4;
/// Changes and unset bytes are noted by chunks of so many bytes.
const CHUNK_BYTES: u32 = u64::BITS;
/// An address below this comes from a null pointer.
const NULL_BYTES: u32 = 1024;
/// No program has this much memory, so a range that ends beyond it is garbage.
const MAX_BYTES: u32 = 1 << 31;

/// Gives the memory's 32-bit word of an index, or `None` beyond its end.
pub type WordReader = Box<dyn Fn(u32) -> Option<u32>>;

pub struct Memory {
    read_word: WordReader,
    /// For each chunk, a bit for each byte that holds no value.
    unset: Vec<u64>,
    /// For each chunk, the `clock` at its latest change.
    changed_at: Vec<u32>,
    clock: u32,
    /// The chunks that have been read for the current footprint.
    read_chunks: Vec<Range<u32>>,
    /// The size of each array and allocation, by its address.
    blocks: BTreeMap<u32, u32>,
}

/// The parts of the memory that a value was read from, and when.
pub struct Footprint {
    chunks: Vec<Range<u32>>,
    clock: u32,
}

/// A footprint that waits while the footprint of one of its parts is taken.
pub struct OuterFootprint(Vec<Range<u32>>);

impl Memory {
    pub fn new(read_word: WordReader) -> Self {
        Self {
            read_word,
            unset: Vec::new(),
            changed_at: Vec::new(),
            clock: 1,
            read_chunks: Vec::new(),
            blocks: BTreeMap::new(),
        }
    }

    pub fn note_store(&mut self, address: u32, size: u32) {
        self.change(address, size, |unset, bytes| *unset &= !bytes);
    }

    /// Notes that these bytes hold no value, whatever an earlier use has left in them.
    pub fn unset(&mut self, address: u32, size: u32) {
        self.change(address, size, |unset, bytes| *unset |= bytes);
    }

    /// Notes an array or an allocation, in place of any that started within it.
    pub fn note_block(&mut self, address: u32, size: u32) {
        self.forget_blocks(address..address.saturating_add(size));
        self.blocks.insert(address, size);
    }

    pub fn forget_blocks(&mut self, addresses: Range<u32>) {
        self.blocks.extract_if(addresses, |_, _| true).for_each(drop);
    }

    /// The size of the array or the allocation that starts at `address`.
    pub fn block_size(&self, address: u32) -> Option<u32> {
        self.blocks.get(&address).copied()
    }

    /// An unsigned number of at most 16 bytes. `None` if one is unset or outside the memory.
    pub fn number(&mut self, address: u32, size: u32) -> Option<u128> {
        let end = address.checked_add(size).filter(|&end| address >= NULL_BYTES && end < MAX_BYTES);
        let end = end.filter(|_| size as usize <= size_of::<u128>())?;
        let chunks = chunks_of(address, end);
        self.note_read(chunks.clone());
        let unset = |chunk: u32| self.unset.get(chunk as usize).copied().unwrap_or(0);
        if chunks.into_iter().any(|chunk| unset(chunk) & bytes_in(chunk, address, end) != 0) {
            return None;
        }
        let mut bytes = [0; size_of::<u128>() + 2 * WORD_BYTES as usize];
        let words = address / WORD_BYTES..end.div_ceil(WORD_BYTES);
        for (index, word) in words.zip(bytes.as_chunks_mut().0) {
            *word = (self.read_word)(index)?.to_le_bytes();
        }
        let mut number = [0; size_of::<u128>()];
        let (skipped, size) = ((address % WORD_BYTES) as usize, size as usize);
        number[..size].copy_from_slice(&bytes[skipped..skipped + size]);
        Some(u128::from_le_bytes(number))
    }

    pub fn byte(&mut self, address: u32) -> Option<u8> {
        self.number(address, 1).map(|byte| byte as u8)
    }

    /// The pointer or the size that lies `index` words after `address`.
    pub fn word(&mut self, address: u32, index: u32) -> Option<u32> {
        let address = address.checked_add(index.checked_mul(WORD_BYTES)?)?;
        self.number(address, WORD_BYTES).map(|word| word as u32)
    }

    /// Starts to note what is read, until `end_footprint`.
    pub fn start_footprint(&mut self) -> OuterFootprint {
        OuterFootprint(std::mem::take(&mut self.read_chunks))
    }

    /// Returns what has been read since the start, and goes on with the outer footprint.
    pub fn end_footprint(&mut self, OuterFootprint(outer): OuterFootprint) -> Footprint {
        let chunks = std::mem::replace(&mut self.read_chunks, outer);
        self.clock += 1;
        Footprint { chunks, clock: self.clock }
    }

    /// Adds the footprint of a part to the current one.
    pub fn include(&mut self, part: &Footprint) {
        part.chunks.iter().for_each(|chunks| self.note_read(chunks.clone()));
    }

    pub fn has_changed(&self, footprint: &Footprint) -> bool {
        footprint.chunks.iter().any(|chunks| {
            let known = |chunk: u32| self.changed_at.len().min(chunk as usize);
            let times = &self.changed_at[known(chunks.start)..known(chunks.end)];
            times.iter().any(|&time| time >= footprint.clock)
        })
    }

    fn note_read(&mut self, chunks: Range<u32>) {
        match self.read_chunks.last_mut() {
            Some(last) if (last.start..=last.end).contains(&chunks.start) => {
                last.end = last.end.max(chunks.end);
            }
            _ => self.read_chunks.push(chunks),
        }
    }

    /// Calls `mark` for each chunk of the range, with its unset bytes and its bytes in the range.
    fn change(&mut self, address: u32, size: u32, mark: impl Fn(&mut u64, u64)) {
        let Some(end) = address.checked_add(size).filter(|&end| end < MAX_BYTES) else { return };
        let chunks = chunks_of(address, end);
        if self.unset.len() < chunks.end as usize {
            self.unset.resize(chunks.end as usize, 0);
            self.changed_at.resize(chunks.end as usize, 0);
        }
        for chunk in chunks {
            mark(&mut self.unset[chunk as usize], bytes_in(chunk, address, end));
            self.changed_at[chunk as usize] = self.clock;
        }
    }
}

fn chunks_of(start: u32, end: u32) -> Range<u32> {
    start / CHUNK_BYTES..end.div_ceil(CHUNK_BYTES)
}

/// A bit for each byte of a chunk that is in `start..end`.
fn bytes_in(chunk: u32, start: u32, end: u32) -> u64 {
    let from = |address: u32| u64::MAX.unbounded_shl(address.saturating_sub(chunk * CHUNK_BYTES));
    from(start) & !from(end)
}
