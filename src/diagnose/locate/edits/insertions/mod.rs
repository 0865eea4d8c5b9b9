//! Edits that add a statement: a jump, a copy of another one, its mirror image, or a plain update of
//! a variable.

mod copies;
mod updates;

use std::collections::BTreeMap;

use super::scopes::{Scopes, Variables};
use super::terms::{Form, terms};
use super::{CodeEdit, Gap, written_names};
use crate::diagnose::locate::code::{Code, StatementKind, Tokens};
use crate::diagnose::recording::Value;

// How common it is to leave out each kind of statement.
const JUMP: f64 = 0.8;
const CLEARING: f64 = 0.8;
const COPY: f64 = 0.7;
const MIRROR_IMAGE: f64 = 0.7;
const UPDATE: f64 = 0.6;
const RARE_UPDATE: f64 = 0.3;

// How likely a gap is to lack a statement, by what the code around it mentions.
const AFTER_ITS_LIKE: f64 = 1.0;
const BESIDE_A_USE: f64 = 0.9;
const AT_AN_END_OF_A_BLOCK: f64 = 0.8;
const ELSEWHERE: f64 = 0.5;

/// A statement to add, without its semicolon.
struct Addition {
    text: String,
    /// The variable or the field that it changes.
    target: String,
    likelihood: f64,
}

pub(super) fn edits(code: &Code, scopes: &Scopes<'_>) -> Vec<CodeEdit> {
    let end = if code.is_python() { "" } else { ";" };
    let places = places(code, scopes);
    let mut edits = Vec::new();
    for gap in Gap::all(code, scopes) {
        let variables = scopes.in_gap(&gap);
        let mut filler =
            Filler { code, scopes, gap: &gap, variables, places: &places, additions: Vec::new() };
        filler.add_copies();
        filler.add_updates();
        for addition in &filler.additions {
            let text = format!("{}{end}", addition.text);
            let edit = gap.filled_with(code, text, addition.likelihood * filler.fit(addition));
            let written = gap.previous.into_iter().flat_map(|it| written_names(code, it));
            let completes_previous = written.into_iter().any(|it| code.word(it) == addition.target);
            edits.push(edit.named_from_above(code).filter(|_| completes_previous).unwrap_or(edit));
        }
        edits.extend(filler.jumps().into_iter().map(|text| gap.filled_with(code, text, JUMP)));
        edits.extend(
            filler.mirror_images().into_iter().map(|(text, it)| gap.filled_with(code, text, it)),
        );
    }
    edits
}

/// The operands with an index or a field that the source has, by their text, each with a value.
type Places<'a> = BTreeMap<&'a str, (Tokens, Value)>;

fn places<'a>(code: &'a Code, scopes: &Scopes<'_>) -> Places<'a> {
    let mut places = BTreeMap::new();
    for (index, statement) in code.statements.iter().enumerate() {
        for term in statement.expressions.iter().flat_map(|it| terms(code, &it.tokens)) {
            // A method's object is a place too.
            let call = code
                .outermost(term.tokens.clone())
                .find(|&it| matches!(code.word(it), "(" | "++" | "--"));
            let end = call.map_or(term.tokens.end, |it| {
                if code.word(it) == "(" { it.saturating_sub(2) } else { it }
            });
            let tokens = term.tokens.start..end;
            let is_place = term.form == Form::Operand
                && tokens.len() > 1
                && !code.text_of(&tokens).contains(':');
            if let Some(value) = is_place.then(|| scopes.example(index, &tokens)).flatten() {
                places.insert(code.text_of(&tokens), (tokens, value));
            }
        }
    }
    places
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Finds the statements that could stand in one gap.
struct Filler<'a> {
    code: &'a Code,
    scopes: &'a Scopes<'a>,
    gap: &'a Gap,
    variables: Variables,
    places: &'a Places<'a>,
    additions: Vec<Addition>,
}

impl Filler<'_> {
    fn add(&mut self, text: String, target: &str, likelihood: f64) {
        self.additions.push(Addition { text, target: target.to_owned(), likelihood });
    }

    /// How well a statement fits here.
    fn fit(&self, Addition { text, target, .. }: &Addition) -> f64 {
        let code = self.code;
        let Gap { previous, next, .. } = *self.gap;
        let is_reset = text.ends_with("clear()")
            || text.starts_with("memset")
            || text.contains(" = ")
                && words(text).all(|it| it == target || !self.scopes.is_variable(it));
        let follows_its_input = previous.is_some_and(|it| {
            written_names(code, it).iter().any(|&name| {
                code.word(name) != "self" && words(text).any(|word| word == code.word(name))
            })
        });
        let follows_a_reset = previous.is_some_and(|it| self.is_reset(it));
        let starts_a_pass = previous.is_none()
            && code.statements[self.gap.neighbour]
                .parent
                .is_some_and(|it| code.statements[it].kind == StatementKind::Loop);
        let is_in_its_place =
            if is_reset { follows_a_reset || starts_a_pass } else { follows_its_input };
        if is_in_its_place {
            AFTER_ITS_LIKE
        } else if self.is_mentioned_around(target) {
            BESIDE_A_USE
        } else if previous.is_none() || next.is_none() {
            AT_AN_END_OF_A_BLOCK
        } else {
            ELSEWHERE
        }
    }

    /// Whether a statement only gives variables a fixed value.
    fn is_reset(&self, statement: usize) -> bool {
        let code = self.code;
        let found = &code.statements[statement];
        let value = code.split(found.tokens.clone(), "=").into_iter().skip(1).next_back();
        let is_fixed = |value: Tokens| {
            !code.text_of(&value).contains("()")
                && code
                    .names_in(&value)
                    .all(|it| !self.scopes.is_variable(it) || it.starts_with(char::is_uppercase))
        };
        found.blocks.is_empty()
            && (value.is_some_and(is_fixed)
                || code.names_in(&found.tokens).any(|it| matches!(it, "clear" | "memset")))
    }

    fn is_mentioned_around(&self, name: &str) -> bool {
        let code = self.code;
        let Gap { previous, next, neighbour, .. } = *self.gap;
        let mut around = [previous, next, code.statements[neighbour].parent].into_iter().flatten();
        around.any(|it| code.names_in(&code.heading(it)).any(|other| other == name))
    }

    fn sees_all_of(&self, tokens: &Tokens) -> bool {
        let code = self.code;
        let mut names = tokens.clone().filter(|&it| !code.is_field(it)).map(|it| code.word(it));
        names.all(|name| !self.scopes.is_variable(name) || self.variables.contains_key(name))
    }

    fn can_assign(&self, name: &str) -> bool {
        self.scopes.can_assign(name, self.gap.neighbour)
    }
}
