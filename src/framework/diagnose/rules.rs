//! Other rules that a puzzle can be played by: open readings of its statement, and mistakes.

use std::fmt;

use crate::words::{joined, listed, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    /// The statement allows it, and the samples do not decide.
    Reading,
    Mistake,
}

#[derive(Debug)]
pub struct Rule {
    pub id: &'static str,
    pub kind: RuleKind,
    pub title: &'static str,
    pub explanation: &'static str,
    /// How to get to the default rules from here.
    pub hint: &'static str,
    /// An input on which it changes the answer: the smallest that shows it plainly.
    pub example: &'static str,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A rule with its effect on a puzzle's hooks.
pub struct Variant<Hooks> {
    pub rule: Rule,
    pub apply: fn(&mut Hooks),
}

/// Why a list of rule ids cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The puzzle has no rule of that id.
    #[error("there is no rule {}; this puzzle has {known}", quoted(id))]
    Unknown {
        /// The id as it was given.
        id: String,
        /// The puzzle's ids, in words.
        known: String,
    },
    /// Readings combine with each other and with one mistake, but mistakes do not combine.
    #[error("{0} and {1} are both mistakes, and only one can be simulated at a time")]
    TwoMistakes(&'static str, &'static str),
    /// Other rules are simulated step by step, and this input has too many steps for that.
    #[error("{0}")]
    TooLarge(String),
}

/// Any readings and at most one mistake of one puzzle, ordered by id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules(Vec<&'static Rule>);

impl Rules {
    /// Reads ids with commas between them.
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

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &'static Rule> {
        self.0.iter().copied()
    }

    pub fn contains(&self, rule: &Rule) -> bool {
        self.0.contains(&rule)
    }

    pub fn mistake(&self) -> Option<&'static Rule> {
        self.iter().find(|rule| rule.kind == RuleKind::Mistake)
    }

    pub fn readings(&self) -> Self {
        Self(self.iter().filter(|rule| rule.kind == RuleKind::Reading).collect())
    }

    /// These rules and one more. A mistake takes the place of an earlier one.
    pub fn with(&self, rule: &'static Rule) -> Self {
        let mut rules =
            if rule.kind == RuleKind::Mistake { self.readings() } else { self.without(rule) };
        rules.0.insert(rules.0.partition_point(|other| other.id < rule.id), rule);
        rules
    }

    pub fn toggled(&self, rule: &'static Rule) -> Self {
        if self.contains(rule) { self.without(rule) } else { self.with(rule) }
    }

    /// The rules that only one of the two has.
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
