//! Captures what a program writes to a pipe, in bounded memory.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use crate::diagnose::stress::GAP;

/// How much of the start is kept: thousands of times the longest right output of a generated input.
const START_BYTES: usize = 1 << 20;
/// How much of the end is kept too, since a crash's message comes last.
const END_BYTES: usize = 1 << 16;
/// Marks the end of the run in the pipe. A process that the program has left behind may hold the
/// pipe open for ever, so the reader cannot wait for it to close.
const END_MARK: &[u8] = b"\xffangelstep: the run is over\0";

pub struct Capture {
    pipe: PipeWriter,
    reader: JoinHandle<io::Result<Vec<u8>>>,
    has_overflowed: Arc<AtomicBool>,
}

pub struct Captured {
    pub text: String,
    pub has_overflowed: bool,
}

impl Capture {
    pub fn start() -> io::Result<Self> {
        let (source, pipe) = io::pipe()?;
        let has_overflowed = Arc::new(AtomicBool::new(false));
        let flag = has_overflowed.clone();
        let reader = thread::Builder::new().spawn(move || read_to_mark(source, &flag))?;
        Ok(Self { pipe, reader, has_overflowed })
    }

    /// The pipe's end for the program to write to.
    pub fn pipe(&self) -> io::Result<PipeWriter> {
        self.pipe.try_clone()
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed.load(Relaxed)
    }

    pub fn finish(mut self) -> io::Result<Captured> {
        self.pipe.write_all(END_MARK)?;
        let bytes = self.reader.join().expect("reading does not panic")?;
        let has_overflowed = self.has_overflowed.load(Relaxed);
        let text = if has_overflowed { around_gap(&bytes) } else { decode(&bytes).into_owned() };
        Ok(Captured { text, has_overflowed })
    }
}

fn read_to_mark(source: impl Read, has_overflowed: &AtomicBool) -> io::Result<Vec<u8>> {
    let mut source = BufReader::with_capacity(END_BYTES, source);
    let mut bytes = Vec::new();
    while source.by_ref().take(END_BYTES as u64).read_until(0, &mut bytes)? > 0 {
        if bytes.ends_with(END_MARK) {
            bytes.truncate(bytes.len() - END_MARK.len());
            break;
        }
        if bytes.len() > START_BYTES + 2 * END_BYTES {
            bytes.drain(START_BYTES..bytes.len() - END_BYTES);
            has_overflowed.store(true, Relaxed);
        }
    }
    Ok(bytes)
}

/// Joins the kept start and end with `GAP`, in whole lines, since half a line could mislead.
fn around_gap(bytes: &[u8]) -> String {
    let start = decode(&bytes[..START_BYTES]);
    let end = decode(&bytes[START_BYTES..]);
    let start = start.rsplit_once('\n').map_or(&*start, |(whole_lines, _)| whole_lines);
    let end = end.split_once('\n').map_or("", |(_, whole_lines)| whole_lines);
    format!("{start}{GAP}{end}")
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_whole_lines_of_its_start_and_its_last_words() {
        let capture = Capture::start().unwrap();
        let mut still_open = capture.pipe().unwrap();
        let line = "@head 100 20 30\n";
        write!(still_open, "first\n{}IndexError\n", line.repeat(200_000)).unwrap();
        let Captured { text, has_overflowed } = capture.finish().unwrap();
        assert!(has_overflowed && text.len() <= START_BYTES + 3 * END_BYTES + GAP.len());
        assert!(text.contains(&format!("30{GAP}{line}")) && text.ends_with("30\nIndexError\n"));
        assert_eq!(text.replace(line, ""), "first\n…\nIndexError\n");
    }
}
