//! Which case of the input is on the stage, by which rules, and by which method.

use crate::framework::{Rule, Rules};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// Counted from 0. Not clamped, so it survives an edit that briefly shortens the input.
    case: usize,
    rules: Rules,
    /// The readings that count as right, if they differ from the readings in `rules`.
    versus: Option<Rules>,
    /// An index into the puzzle's methods. Only method 0 supports non-default rules.
    method: usize,
}

impl Selection {
    pub fn new(case: usize, rules: Rules, versus: Option<Rules>) -> Self {
        Self { case, rules, versus, method: 0 }
    }

    /// Selects a case run by `rules`, to be compared with a run by `judged`.
    pub fn comparing(case: usize, rules: Rules, judged: Rules) -> Self {
        let versus = (judged != rules.readings()).then_some(judged);
        Self::new(case, rules, versus)
    }

    pub fn case(&self) -> usize {
        self.case
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn versus(&self) -> Option<&Rules> {
        self.versus.as_ref()
    }

    pub fn method(&self) -> usize {
        self.method
    }

    /// The rules that count as right.
    pub fn judged(&self) -> Rules {
        self.versus.clone().unwrap_or_else(|| self.rules.readings())
    }

    pub fn with_case(&self, case: usize) -> Self {
        Self { case, ..self.clone() }
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        if rules == self.rules { self.clone() } else { Self::new(self.case, rules, None) }
    }

    pub fn with_method(&self, method: usize) -> Self {
        match method {
            0 => Self { method, ..self.clone() },
            _ => Self { method, case: self.case, ..Self::default() },
        }
    }

    /// Takes the method of `other`, unless these rules need the first.
    pub fn keeping_method_of(self, other: &Self) -> Self {
        let is_default = self.rules.is_empty() && self.versus.is_none();
        if is_default { self.with_method(other.method) } else { self }
    }

    pub fn toggled(&self, rule: &'static Rule) -> Self {
        Self::new(self.case, self.rules.toggled(rule), None)
    }

    pub fn without_comparison(&self) -> Self {
        Self::new(self.case, self.judged(), None).keeping_method_of(self)
    }
}
