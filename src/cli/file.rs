//! Reads a file, or standard input, within the size limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use memmap2::MmapMut;

use super::error::CommandError;
use crate::input::{MAX_INPUT_BYTES, check_size_of};

/// A file's bytes. Fresh memory costs a page fault every 4 KiB, which takes longer than parsing
/// what is in it. So the bytes get their own mapping, in huge pages if possible, and are decoded in
/// place.
pub struct Contents {
    memory: MmapMut,
    length: usize,
}

impl Contents {
    /// Reads standard input for `-`. Nothing past the size limit is read.
    pub fn read(what: &str, path: &Path) -> Result<Self, CommandError> {
        let unreadable = |error| CommandError::in_file(path, error);
        let within_limit =
            |bytes| check_size_of(what, bytes).map_err(|error| CommandError::in_file(path, error));
        let contents = if path == "-" {
            Self::of(io::stdin())
        } else {
            within_limit(path.metadata().map_err(unreadable)?.len())?;
            File::open(path).and_then(Self::of)
        };
        let contents = contents.map_err(unreadable)?;
        within_limit(contents.length as u64)?;
        Ok(contents)
    }

    fn of(mut source: impl Read) -> io::Result<Self> {
        let mut memory = MmapMut::map_anon(MAX_INPUT_BYTES + 1)?;
        // Huge pages are only a hint, and reading works without them.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let mut length = 0;
        loop {
            match source.read(&mut memory[length..])? {
                0 => return Ok(Self { memory, length }),
                more => length += more,
            }
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.memory[..self.length]
    }

    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(self.bytes()).0
    }
}

/// Decodes the bytes. `None` if the label names no encoding, or the bytes are not valid in it.
pub fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Cow::into_owned)
}
