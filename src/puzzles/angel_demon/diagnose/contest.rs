//! The contest's conventions: samples, starter programs, sizes and the format of an answer.

use crate::framework::{Contest, EntryPoint, MethodName, Parameter};

pub const CONTEST: Contest = Contest {
    samples: 5..10,
    tracing: super::observe::TRACING,
    python_starter: include_str!("starter.py"),
    cpp_starter: include_str!("starter.cpp"),
    answer_width: 1,
    answers_in_words: true,
    common_answers: &["Angel", "Demon", "Unknown"],
    accepts_list: false,
    max_cases: 1,
    unconditional_mutants: super::mutants::UNCONDITIONAL,
    sizes: 3..=50,
    safe_size: 50,
    entry_point: Some(&EntryPoint {
        method: Some(MethodName { class: "AngelDemonGame", method: "winner" }),
        has_case_count: false,
        parameters: &[Parameter::Rows, Parameter::Number, Parameter::Number],
    }),
};
