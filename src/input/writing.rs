//! Writing long texts in slices.

use super::scan::{CHUNK, ROW_EFFORT, chunks};
use crate::work::spend;

pub async fn push_text(text: &mut String, addition: &str) {
    for chunk in chunks(addition) {
        text.push_str(chunk);
        spend(chunk.len()).await;
    }
}

/// Appends the first `rows` × `columns` bits of `words` as lines of text, with the ASCII character
/// `clear` for a 0 and `set` for a 1.
pub async fn push_rows(
    text: &mut String,
    words: &[u64],
    (rows, columns): (usize, usize),
    [clear, set]: [u8; 2],
) {
    let mut writer = RowWriter { words, columns, clear, set, next: 0, row_end: columns };
    let mut buffer = vec![0; CHUNK.min(rows * (columns + 1)) + MAX_BYTES_PER_ROUND];
    while writer.next < rows * columns {
        let length = writer.fill(&mut buffer, rows * columns);
        text.push_str(str::from_utf8(&buffer[..length]).expect("the letters are ASCII"));
        spend(2 * length + length / (columns + 1) * ROW_EFFORT).await;
    }
}

/// The bytes that one round of `RowWriter::fill` can write: eight letters and a line end.
const MAX_BYTES_PER_ROUND: usize = 9;

struct RowWriter<'a> {
    words: &'a [u64],
    columns: usize,
    clear: u8,
    set: u8,
    /// The first bit that is not written yet.
    next: usize,
    row_end: usize,
}

impl RowWriter<'_> {
    /// Fills `buffer` with letters up to bit `end`, and returns the length written. It writes eight
    /// letters at a time; any past a row's end are overwritten by the next row.
    fn fill(&mut self, buffer: &mut [u8], end: usize) -> usize {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let all_clear = EACH_BYTE * u64::from(self.clear);
        let difference = u64::from(self.clear ^ self.set);
        let mut length = 0;
        while self.next < end && length + MAX_BYTES_PER_ROUND <= buffer.len() {
            let bits = (self.words[self.next / 64] >> (self.next % 64)) as u8;
            let letters = all_clear ^ (SPREAD[usize::from(bits)] * difference);
            buffer[length..].as_chunks_mut().0[0] = letters.to_le_bytes();
            let written = (self.row_end - self.next).min(64 - self.next % 64).min(8);
            self.next += written;
            length += written;
            if self.next == self.row_end {
                buffer[length] = b'\n';
                length += 1;
                self.row_end += self.columns;
            }
        }
        length
    }
}

/// For each byte, its bits as eight bytes.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < table.len() {
        table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};
