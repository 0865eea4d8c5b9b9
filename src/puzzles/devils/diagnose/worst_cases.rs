//! The slowest inputs: full files in which no walk ends early.

use fastrand::Rng;

use super::contest::CONTEST;
use super::generate;
use crate::framework::{Limits, WorstCase, WorstCaseFn};
use crate::puzzles::devils::model::board::Case;
use crate::puzzles::devils::model::solve::solve;

pub const LIMITS: Limits = Limits {
    seconds: Some(1.0),
    range: "the contest’s limits, 5 ≤ N ≤ 500",
    worst_case_sizes: CONTEST.sizes,
    worst_case_unit: "rows",
};

pub fn is_in_range(case: &Case) -> bool {
    CONTEST.sizes.contains(&case.size)
}

pub const WORST_CASES: &[(WorstCase, WorstCaseFn<Case>)] = &[
    (WorstCase { name: "crossings", description: "Ten boards, and she crosses each" }, |size| {
        file(size, None)
    }),
    (
        WorstCase {
            name: "last-cell",
            description: "Ten boards, and she dies on the far border of each",
        },
        |size| file(size, Some(size)),
    ),
];

fn file(size: u32, deadly_second: Option<u32>) -> Vec<Case> {
    let mut rng = Rng::with_seed(0);
    std::iter::repeat_with(|| generate::case(&mut rng, size))
        .filter(|case| solve(case).death.map(|death| death.second) == deadly_second)
        .take(CONTEST.max_cases)
        .collect()
}
