//! Advice that a tool's message does not give, such as that a source is in Python 2.

use super::Language;
use crate::diagnose::stress::{Finding, Report, Verdict};

/// Parts of Python 3's messages about code in Python 2.
const PYTHON_2_SIGNS: [&str; 12] = [
    "Missing parentheses in call to",
    "name 'raw_input' is not defined",
    "name 'xrange' is not defined",
    "name 'unicode' is not defined",
    "name 'unichr' is not defined",
    "has no attribute 'maxint'",
    "has no attribute 'iteritems'",
    "has no attribute 'has_key'",
    "No module named 'Queue'",
    "No module named 'cStringIO'",
    "No module named 'future_builtins'",
    "cannot import name 'izip'",
];

pub(super) fn finding(language: Language, report: &Report) -> Option<Finding> {
    let stderr = report.stderr.as_deref().filter(|_| report.verdict != Verdict::Passed)?;
    let last_line = stderr.lines().next_back()?;
    let is_python_2 =
        language == Language::Python && PYTHON_2_SIGNS.iter().any(|sign| last_line.contains(sign));
    is_python_2.then(|| Finding {
        title: "This looks like Python 2, and it is run as Python 3.".to_owned(),
        text:
            "Write print(x), input() for raw_input(), range for xrange, and // to divide integers."
                .to_owned(),
        ..Finding::default()
    })
}
