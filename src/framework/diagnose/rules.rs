//! Alternative rules that a puzzle can be simulated with: other readings of its statement, and
//! known mistakes.

use std::fmt;

use crate::words::{joined, listed, quoted};

/// Whether an alternative rule is defensible or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    /// An interpretation that the statement allows and the samples do not rule out.
    Reading,
    /// A known bug, which contradicts the statement.
    Mistake,
}

/// One departure from a puzzle's default rules. Rules are compared by id.
#[derive(Debug)]
pub struct Rule {
    /// The rule's name in links and commands. It must be unique within its puzzle, and have no
    /// comma.
    pub id: &'static str,
    /// Whether the rule is a reading or a mistake.
    pub kind: RuleKind,
    /// The rule's name as the user sees it.
    pub title: &'static str,
    /// What a program that follows the rule does.
    pub explanation: &'static str,
    /// How to change such a program so that it follows the default rules.
    pub hint: &'static str,
    /// A small input on which the rule plainly changes the answer.
    pub example: &'static str,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A rule with its effect on a puzzle's hooks.
pub struct Variant<Hooks> {
    /// The rule's description.
    pub rule: Rule,
    /// Changes the hooks so that the simulation follows the rule.
    pub apply: fn(&mut Hooks),
}

/// Why a list of rule ids cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The puzzle has no rule with the given id.
    #[error("there is no rule {}; this puzzle has {known}", quoted(id))]
    Unknown {
        /// The id as it was given.
        id: String,
        /// The ids that the puzzle has, as an English list.
        known: String,
    },
    /// Readings combine with each other and with one mistake, but mistakes do not combine.
    #[error("{0} and {1} are both mistakes, and only one can be simulated at a time")]
    TwoMistakes(&'static str, &'static str),
    /// Alternative rules are simulated step by step, and this input has too many steps.
    #[error("{0}")]
    TooLarge(String),
}

/// Any number of readings and at most one mistake of one puzzle, ordered by id. The empty set
/// stands for the default, correct rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules(Vec<&'static Rule>);

impl Rules {
    /// Parses comma-separated ids of rules in `known`, ignoring letter case.
    pub fn parse(ids: &str, known: &[&'static Rule]) -> Result<Self, RuleError> {
        let mut rules = Self::default();
        for id in ids.split(',').map(str::trim).filter(|id| !id.is_empty()) {
            let Some(rule) = known.iter().find(|rule| rule.id.eq_ignore_ascii_case(id)) else {
                let known = listed(known.iter().map(|rule| rule.id));
                return Err(RuleError::Unknown { id: id.to_owned(), known });
            };
            if let Some(first) = rules.mistake().filter(|first| first != rule)
                && rule.kind == RuleKind::Mistake
            {
                return Err(RuleError::TwoMistakes(first.id, rule.id));
            }
            rules = rules.with(rule);
        }
        Ok(rules)
    }

    /// Whether these are the default rules.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The rules, ordered by id.
    pub fn iter(&self) -> impl Iterator<Item = &'static Rule> {
        self.0.iter().copied()
    }

    /// Whether `rule` is in the set.
    pub fn contains(&self, rule: &Rule) -> bool {
        self.0.contains(&rule)
    }

    /// The set's mistake, if it has one.
    pub fn mistake(&self) -> Option<&'static Rule> {
        self.iter().find(|rule| rule.kind == RuleKind::Mistake)
    }

    /// The set without its mistake.
    pub fn readings(&self) -> Self {
        Self(self.iter().filter(|rule| rule.kind == RuleKind::Reading).collect())
    }

    /// The set with `rule` added. A new mistake replaces the previous one.
    pub fn with(&self, rule: &'static Rule) -> Self {
        let mut rules =
            if rule.kind == RuleKind::Mistake { self.readings() } else { self.without(rule) };
        rules.0.insert(rules.0.partition_point(|other| other.id < rule.id), rule);
        rules
    }

    /// The set with `rule` removed if it is present, and added otherwise.
    pub fn toggled(&self, rule: &'static Rule) -> Self {
        if self.contains(rule) { self.without(rule) } else { self.with(rule) }
    }

    /// The rules that are in exactly one of the two sets.
    pub fn difference(&self, other: &Self) -> Vec<&'static Rule> {
        let is_shared = |rule: &&Rule| self.contains(rule) && other.contains(rule);
        self.iter().chain(other.iter()).filter(|rule| !is_shared(rule)).collect()
    }

    /// The default hooks, changed by each of these rules.
    pub fn hooks<Hooks: Default>(&self, variants: &[Variant<Hooks>]) -> Hooks {
        let mut hooks = Hooks::default();
        for variant in variants.iter().filter(|variant| self.contains(&variant.rule)) {
            (variant.apply)(&mut hooks);
        }
        hooks
    }

    fn without(&self, rule: &Rule) -> Self {
        Self(self.iter().filter(|other| *other != rule).collect())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.iter().map(|rule| rule.id), ","))
    }
}
