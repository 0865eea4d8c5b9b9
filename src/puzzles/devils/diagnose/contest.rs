//! The contest's conventions: samples, starter programs, sizes and the format of an answer.

use crate::framework::Parameter::{Cell, Number};
use crate::framework::{Contest, EntryPoint};

pub const CONTEST: Contest = Contest {
    samples: 0..2,
    tracing: super::observe::TRACING,
    python_starter: include_str!("starter.py"),
    cpp_starter: include_str!("starter.cpp"),
    answer_width: 2,
    answers_in_words: false,
    common_answers: &["-1 -1"],
    accepts_list: true,
    max_cases: 10,
    unconditional_mutants: super::mutants::UNCONDITIONAL,
    sizes: 5..=500,
    safe_size: 500,
    entry_point: Some(&EntryPoint {
        method: None,
        has_case_count: true,
        parameters: &[Number, Cell, Cell, Cell, Cell],
    }),
};
