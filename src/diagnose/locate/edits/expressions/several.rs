//! Changes in several places of one expression at once.

use super::{EXTRA_OPERAND, Editor, MISSING_ONE, SWAPPED};
use crate::diagnose::locate::code::Tokens;
use crate::diagnose::locate::edits::Rewrite;
use crate::diagnose::locate::edits::scopes::are_alike;
use crate::diagnose::locate::edits::terms::Term;
use std::collections::{BTreeMap, BTreeSet};

impl Editor<'_> {
    /// A slip is often made in each half of a line, such as for the row and for the column.
    pub(super) fn repeat_changes(&mut self) {
        let mut by_effect = BTreeMap::<_, (Vec<Rewrite>, f64)>::new();
        for (rewrites, likelihood) in self.found.iter().filter(|(_, it)| *it >= MISSING_ONE) {
            if let [rewrite @ (tokens, text)] = &rewrites[..] {
                let effect = (self.text(tokens.clone()), text.clone());
                let (same, _) =
                    by_effect.entry(effect).or_insert((Vec::new(), likelihood * SWAPPED));
                if !same.contains(rewrite) {
                    same.push(rewrite.clone());
                }
            }
        }
        self.found.extend(by_effect.into_values().filter(|(rewrites, _)| rewrites.len() > 1));
    }

    /// Writes each of two names in all the other's places.
    pub(super) fn exchange_names(&mut self) {
        let code = self.code;
        let names = BTreeSet::from_iter(code.names_in(&self.tokens));
        for (index, &one) in names.iter().enumerate() {
            for &other in names.iter().skip(index + 1) {
                let values = self.variables.get(one).zip(self.variables.get(other));
                let can_assign = |name| self.scopes.can_assign(name, self.statement);
                let are_like_variables = values.is_some_and(|(a, b)| are_alike(a, b))
                    && can_assign(one) == can_assign(other);
                if are_like_variables || self.scopes.fields_like(one).any(|it| **it == *other) {
                    let exchanged = |token| match code.word(token) {
                        word if word == one => Some((token..token + 1, other.to_owned())),
                        word if word == other => Some((token..token + 1, one.to_owned())),
                        _ => None,
                    };
                    self.found
                        .push((self.tokens.clone().filter_map(exchanged).collect(), EXTRA_OPERAND));
                }
            }
        }
    }

    /// Adds 1 to all the numbers of a list, or takes it away, as when rows are counted otherwise.
    pub(super) fn shift_all_items(&mut self) {
        let code = self.code;
        let is_item = |term: &&Term| {
            let is_listed =
                term.outer_operator.is_some_and(|it| matches!(code.word(it), "," | "<<"));
            is_listed
                && !term.is_target
                && self.is_number(term)
                && !code.tokens[term.tokens.start].is_number()
        };
        let mut items =
            Vec::from_iter(self.terms.iter().filter(is_item).map(|it| it.tokens.clone()));
        items.dedup_by(|inner, outer| inner.start < outer.end);
        for (sign, opposite) in
            [("+", " - 1"), ("-", " + 1")].into_iter().filter(|_| items.len() > 1)
        {
            let shifted = |item: &Tokens| {
                let text = code.text_of(item);
                (
                    item.clone(),
                    text.strip_suffix(opposite)
                        .map_or_else(|| format!("{text} {sign} 1"), str::to_owned),
                )
            };
            self.found.push((items.iter().map(shifted).collect(), MISSING_ONE));
        }
    }
}
