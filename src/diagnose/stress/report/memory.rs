//! A note on a run that takes more memory than most judges allow.
//!
//! The limits of these puzzles' judges are not known, so memory decides no verdict here.

use super::Report;
use crate::diagnose::stress::findings::{Finding, Verdict};
use crate::words::grouped;

const MEGABYTE: u64 = 1 << 20;
const USUAL_LIMIT_MEGABYTES: u64 = 256;

impl Report {
    pub(in crate::diagnose::stress) fn with_memory_note(mut self, peak_bytes: u64) -> Self {
        let megabytes = peak_bytes.div_ceil(MEGABYTE);
        let needs_note = !matches!(self.verdict, Verdict::OutOfMemory | Verdict::Unsupported);
        if megabytes > USUAL_LIMIT_MEGABYTES && needs_note {
            self.findings.push(Finding::plain(
                format!("A run took {} MB of memory.", grouped(megabytes)),
                format!("Judges usually allow {USUAL_LIMIT_MEGABYTES} MB. This judge’s limit is not known."),
            ));
        }
        self
    }
}
