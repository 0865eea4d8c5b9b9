//! The open readings and the known mistakes, each as one change to the rules.

use super::board::Breath;
use crate::framework::{Rule, RuleKind, Variant};

/// The parts of the rules that a reading or a mistake can replace.
#[derive(Clone, Copy, Debug)]
pub struct Hooks {
    /// Maps a second to the time that the ogre and Xill go by.
    pub clock: fn(u32) -> u32,
    pub ogre_is_active: fn(u32) -> bool,
    pub wide_breath: Breath,
    /// Whether Xill strikes, given the time and his row.
    pub xill_strikes: fn(u32, u32) -> bool,
    /// How many moves Zahhak has made by a second.
    pub zahhak_moves: fn(u32) -> u32,
    pub zahhak_retraces: bool,
    /// The second up to which Zahhak's poison counts, given the current second and N.
    pub poison_horizon: fn(u32, u32) -> u32,
    /// Whether the angel can die in a second, given that second and N.
    pub is_checked: fn(u32, u32) -> bool,
}

impl Default for Hooks {
    fn default() -> Self {
        Self {
            clock: |second| second,
            ogre_is_active: |_| true,
            wide_breath: Breath::Wide,
            xill_strikes: |time, row| time == row,
            zahhak_moves: |second| second - 1,
            zahhak_retraces: false,
            poison_horizon: |second, _| second,
            is_checked: |_, _| true,
        }
    }
}

pub const VARIANTS: &[Variant<Hooks>] = &[
    Variant {
        rule: Rule {
            id: "ogre-ring-only",
            kind: RuleKind::Reading,
            title: "The wide breath spares the ogre’s cell",
            explanation: "In seconds 2, 6, 10, … the breath covers the eight cells around the ogre, but not his own.",
            hint: "The editorial’s algorithm marks his own cell too, which makes nine.",
            example: "1\n5\n1 2\n2 2\n1 1\n5 1\n",
        },
        apply: |hooks| hooks.wide_breath = Breath::Ring,
    },
    Variant {
        rule: Rule {
            id: "zahhak-moves-first",
            kind: RuleKind::Reading,
            title: "Zahhak moves in second 1",
            explanation: "Zahhak already moves in second 1, so he is always one move further on.",
            hint: "By default he stands on his start cell in second 1, as the angel does, and first moves in second 2.",
            example: "1\n5\n1 4\n4 1\n3 1\n1 3\n",
        },
        apply: |hooks| hooks.zahhak_moves = |second| second,
    },
    Variant {
        rule: Rule {
            id: "zahhak-retraces",
            kind: RuleKind::Reading,
            title: "Zahhak turns back along his trail",
            explanation: "At the first wall Zahhak turns round and walks his own trail back and forth, poisoning nothing new.",
            hint: "By default only the axis that meets the wall reverses, and he goes on into new cells.",
            example: "1\n5\n3 1\n4 4\n1 4\n2 5\n",
        },
        apply: |hooks| hooks.zahhak_retraces = true,
    },
    Variant {
        rule: Rule {
            id: "ogre-no-repeat",
            kind: RuleKind::Mistake,
            title: "The ogre stops after second 4",
            explanation: "The ogre’s cycle runs once, and he is harmless from then on.",
            hint: "Choose his breath by the second modulo 4.",
            example: "1\n5\n1 4\n5 4\n1 1\n1 3\n",
        },
        apply: |hooks| hooks.ogre_is_active = |time| time <= 4,
    },
    Variant {
        rule: Rule {
            id: "trail-ignores-time",
            kind: RuleKind::Mistake,
            title: "The whole trail is poisoned from the start",
            explanation: "Every cell that Zahhak reaches in N seconds is deadly from second 1, even before he gets there.",
            hint: "Store the second in which each cell is poisoned, or move him in the same loop as the angel.",
            example: "1\n5\n2 5\n5 4\n2 1\n1 4\n",
        },
        apply: |hooks| hooks.poison_horizon = |_, size| size,
    },
    Variant {
        rule: Rule {
            id: "xill-stays-active",
            kind: RuleKind::Mistake,
            title: "Xill keeps striking",
            explanation: "Xill strikes in his second and in every later one.",
            hint: "He strikes only when the second equals his row: compare with ==, not >=.",
            example: "1\n5\n2 5\n1 1\n1 5\n3 5\n",
        },
        apply: |hooks| hooks.xill_strikes = |time, row| time >= row,
    },
    Variant {
        rule: Rule {
            id: "clock-from-zero",
            kind: RuleKind::Mistake,
            title: "The clock starts at 0",
            explanation: "The ogre and Xill run one second late, because the angel’s start cell is counted as second 0.",
            hint: "Her start cell is second 1. Add 1 to a loop index that starts at 0.",
            example: "1\n5\n4 5\n3 1\n1 4\n5 1\n",
        },
        apply: |hooks| hooks.clock = |second| second - 1,
    },
    Variant {
        rule: Rule {
            id: "skips-last-cell",
            kind: RuleKind::Mistake,
            title: "The last cell is not checked",
            explanation: "The loop ends one second early, so the angel cannot die on the far border.",
            hint: "Second N counts too: loop while the second is at most N.",
            example: "1\n5\n1 2\n1 5\n5 4\n1 4\n",
        },
        apply: |hooks| hooks.is_checked = |second, size| second < size,
    },
];
