//! Insertions that are taken from the source: a jump, a copy, or a mirror image.

use super::{AT_AN_END_OF_A_BLOCK, COPY, Filler, MIRROR_IMAGE};
use crate::diagnose::locate::code::{StatementKind, Tokens};
use crate::diagnose::locate::edits::expressions::variations;
use crate::diagnose::locate::edits::terms::MAX_TOKENS;
use crate::diagnose::locate::edits::words::truth_values;
use crate::diagnose::locate::edits::{rewritten, statement_text, written_names};
use crate::words::joined;

/// A statement is copied at most this many statements away.
const MAX_DISTANCE: usize = 100;

impl Filler<'_> {
    /// A jump can be missing only at the end of a block, or of a `case`.
    pub(super) fn jumps(&self) -> Vec<String> {
        let code = self.code;
        let neighbour = self.gap.neighbour;
        let end = if code.is_python() { "" } else { ";" };
        let owner = code.owner_of(neighbour);
        let mut jumps = Vec::new();
        if self.gap.next.is_some() {
            return jumps;
        }
        if let Some(around) = code.loop_around(neighbour) {
            jumps.push(format!("break{end}"));
            jumps.extend(
                (code.statements[around].kind == StatementKind::Loop)
                    .then(|| format!("continue{end}")),
            );
        }
        let is_return = |&it: &usize| code.first_word(it) == "return" && code.owner_of(it) == owner;
        let returns = Vec::from_iter((0..code.statements.len()).filter(is_return));
        let visible = returns.iter().filter(|&&it| self.sees_all_of(&code.statements[it].tokens));
        jumps.extend(visible.map(|&it| statement_text(code, it)));
        match owner.map(|it| code.heading(it)) {
            Some(heading)
                if code.names_in(&heading).any(|it| it == "main") && !code.is_python() =>
            {
                jumps.push("return 0;".to_owned());
            }
            Some(_) if returns.is_empty() => jumps.push(format!("return{end}")),
            Some(_)
                if returns.iter().any(|&it| {
                    truth_values(code).contains(&code.word(code.statements[it].tokens.start + 1))
                }) =>
            {
                jumps.extend(truth_values(code).map(|truth| format!("return {truth}{end}")));
            }
            Some(_) => {}
            None => jumps.push("exit()".to_owned()),
        }
        jumps
    }

    /// Each action again, and each declaration's value as an assignment.
    pub(super) fn add_copies(&mut self) {
        let code = self.code;
        let is_near = |(index, _): &(usize, _)| index.abs_diff(self.gap.neighbour) <= MAX_DISTANCE;
        for (index, statement) in code.statements.iter().enumerate().filter(is_near) {
            let written = written_names(code, index);
            let is_jump = code
                .names_in(&statement.tokens)
                .any(|it| matches!(it, "return" | "break" | "continue" | "yield"));
            let assigns_whole = |&&it: &&usize| {
                (code.is_python() || self.scopes.is_variable(code.word(it)))
                    && !code.is_field(it)
                    && !matches!(code.word(it + 1), "[" | ".")
            };
            let can_assign =
                written.iter().filter(assigns_whole).all(|&it| self.can_assign(code.word(it)));
            let first_addition = self.additions.len();
            for expression in statement.expressions.iter().filter(|_| !is_jump && can_assign) {
                let Tokens { start, end } = expression.tokens;
                let (copied, target) = match statement.kind {
                    StatementKind::Action => (
                        start..end,
                        written
                            .iter()
                            .rfind(|&&it| code.word(it + 1) != "(")
                            .copied()
                            .unwrap_or(start),
                    ),
                    StatementKind::Declaration
                        if code.word(start - 1) == "=" && !code.is_python() =>
                    {
                        (start - 2..end, start - 2)
                    }
                    _ => continue,
                };
                if copied.len() <= MAX_TOKENS
                    && code.tokens[copied.start].is_name()
                    && self.sees_all_of(&copied)
                {
                    self.add(rewritten(code, index, &copied, &[]), code.word(target), COPY);
                }
            }
            // The variables of one declaration are often reset together.
            if let together @ [first, _, ..] = &self.additions[first_addition..] {
                let target = first.target.clone();
                self.add(joined(together.iter().map(|it| &it.text), ", "), &target, COPY);
            }
        }
    }

    /// The previous statement or the next one for another variable, or in the other direction.
    pub(super) fn mirror_images(&self) -> Vec<(String, f64)> {
        const MIN_LIKELIHOOD: f64 = 0.5;
        let code = self.code;
        let mut images = Vec::new();
        let neighbours = [(self.gap.previous, 1.0), (self.gap.next, AT_AN_END_OF_A_BLOCK)];
        for (index, share) in neighbours.into_iter().filter_map(|(it, share)| Some((it?, share))) {
            let statement = &code.statements[index];
            if statement.kind != StatementKind::Action
                || statement.expressions.is_empty()
                || code.first_word(index) == "return"
            {
                continue;
            }
            let opposite = |token: usize| {
                let pairs = [("-=", "+="), ("+=", "-="), ("--", "++"), ("++", "--")];
                let (_, new) = pairs.into_iter().find(|(old, _)| *old == code.word(token))?;
                Some((token..token + 1, new.to_owned()))
            };
            let reversal = code.outermost(statement.tokens.clone()).find_map(opposite);
            for (rewrites, likelihood) in variations(code, self.scopes, index, 0) {
                let renames = rewrites.iter().all(|(old, new)| {
                    code.tokens[old.start].is_name()
                        && !new.contains([' ', '-'])
                        && self.variables.contains_key(code.word(old.start))
                            | code.is_field(old.start)
                });
                let is_reverse_arc = rewrites[0].1.ends_with(" ^ 1");
                if likelihood < MIN_LIKELIHOOD || !renames && !is_reverse_arc && rewrites.len() < 2
                {
                    continue;
                }
                let is_apart = |(token, _): &&(Tokens, String)| {
                    rewrites.iter().all(|(it, _)| !it.contains(&token.start))
                };
                let reversed = reversal
                    .as_ref()
                    .filter(is_apart)
                    .map(|it| [&rewrites[..], std::slice::from_ref(it)].concat());
                for rewrites in reversed.iter().chain([&rewrites]) {
                    images.push((
                        rewritten(code, index, &statement.tokens, rewrites),
                        MIRROR_IMAGE * likelihood * share,
                    ));
                }
            }
        }
        images
    }
}
