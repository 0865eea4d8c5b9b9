//! The contest's conventions: samples, starter programs, sizes and the format of an answer.

use crate::framework::Contest;

pub const CONTEST: Contest = Contest {
    samples: 0..1,
    tracing: super::observe::TRACING,
    python_starter: include_str!("starter.py"),
    cpp_starter: include_str!("starter.cpp"),
    answer_width: 1,
    answers_in_words: false,
    common_answers: &["0"],
    accepts_list: false,
    max_cases: 1,
    unconditional_mutants: super::mutants::UNCONDITIONAL,
    sizes: 1..=1000,
    // The contest's limits are unknown. Any program's arrays should hold a city of this size.
    safe_size: 30,
    entry_point: None,
};
