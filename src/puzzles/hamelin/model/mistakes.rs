//! The known mistakes, each as one change to the rules.

use super::city::FIRST_HEADING;
use crate::framework::{Rule, RuleKind, Variant};
use crate::grid::Direction;

/// The parts of the rules that a mistake can replace.
#[derive(Clone, Copy, Debug)]
pub struct Hooks {
    pub first_heading: Direction,
    pub turns_first: bool,
    pub tail_makes_way: bool,
    pub child_stops_waiting: bool,
    /// Computes the answer from the number of children in the loop and in the whole line.
    pub freed: fn(usize, usize) -> usize,
}

impl Default for Hooks {
    fn default() -> Self {
        Self {
            first_heading: FIRST_HEADING,
            turns_first: true,
            tail_makes_way: true,
            child_stops_waiting: true,
            freed: |in_loop, _| in_loop,
        }
    }
}

pub const VARIANTS: &[Variant<Hooks>] = &[
    Variant {
        rule: Rule {
            id: "tail-collides",
            kind: RuleKind::Mistake,
            title: "Stepping on the tail collides",
            explanation: "The tail’s cell is treated as a collision, though the tail leaves it in the same move.",
            hint: "Test for the tail’s cell before you test whether the cell is in the line.",
            example: "0 0\nSS\n1 2\n-*\n",
        },
        apply: |hooks| hooks.tail_makes_way = false,
    },
    Variant {
        rule: Rule {
            id: "counts-donovan",
            kind: RuleKind::Mistake,
            title: "Donovan is counted as a child",
            explanation: "A collision’s count includes Donovan himself, so it is one too high.",
            hint: "Count from the cell that he hits up to the child just behind him.",
            example: "0 0\nSSRRR\n2 3\n-**\n-**\n",
        },
        apply: |hooks| hooks.freed = |in_loop, _| in_loop + 1,
    },
    Variant {
        rule: Rule {
            id: "frees-everyone",
            kind: RuleKind::Mistake,
            title: "A collision frees the whole line",
            explanation: "Every child in the line is counted, also those behind the loop.",
            hint: "Pop from the tail until you reach the cell that he hits; only the rest is the loop.",
            example: "0 0\nSSSRRR\n2 4\n-***\n--**\n",
        },
        apply: |hooks| hooks.freed = |_, in_line| in_line,
    },
    Variant {
        rule: Rule {
            id: "child-not-removed",
            kind: RuleKind::Mistake,
            title: "A child who joins keeps waiting",
            explanation: "A child stays on the map after she joins, so her cell yields another child on every visit.",
            hint: "Clear the cell when she joins.",
            example: "1 1\nRRRRRS\n2 2\n-*\n--\n",
        },
        apply: |hooks| hooks.child_stops_waiting = false,
    },
    Variant {
        rule: Rule {
            id: "starts-facing-up",
            kind: RuleKind::Mistake,
            title: "Donovan starts facing up",
            explanation: "The first heading is up, so the whole walk is turned by a quarter.",
            hint: "He starts facing right. Check which entry of your direction table you start on.",
            example: "0 0\nSSRRR\n2 3\n-**\n-**\n",
        },
        apply: |hooks| hooks.first_heading = Direction::Up,
    },
    Variant {
        rule: Rule {
            id: "move-then-turn",
            kind: RuleKind::Mistake,
            title: "He steps before he turns",
            explanation: "On L and R Donovan steps in his old direction and only then turns.",
            hint: "Turn first, then step.",
            example: "0 0\nSSRRR\n2 3\n-**\n-**\n",
        },
        apply: |hooks| hooks.turns_first = false,
    },
];
