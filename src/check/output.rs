//! What a program printed, compared token by token.

use crate::input::{is_fence, is_line_end, values, without_output_heading};
use crate::puzzle::{Input, Rules};
use crate::words::{counted, grouped, quoted};

/// The tokens of an output, split into cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    tokens: Vec<String>,
    /// The tokens in one case's answer.
    width: usize,
    cases: usize,
}

impl Output {
    pub fn read(text: &str, input: &Input) -> Self {
        let (width, cases) = (input.answer_width(), input.case_count());
        let lines =
            text.trim_start_matches('\u{feff}').split(is_line_end).filter(|line| !is_fence(line));
        let tokens = lines.flat_map(|line| values(without_output_heading(line)));
        // One token too many is enough to report, however many follow.
        Self {
            tokens: tokens.take(width * cases + 1).map(|token| token.replace('−', "-")).collect(),
            width,
            cases,
        }
    }

    /// The complete answers, in order.
    pub fn answers(&self) -> impl Iterator<Item = &[String]> {
        self.tokens.chunks_exact(self.width).take(self.cases)
    }

    /// The cases whose answer is there, and is not the one that those rules give.
    pub fn mismatches<'a>(
        &'a self,
        input: &'a Input,
        rules: &'a Rules,
    ) -> impl Iterator<Item = usize> {
        let differs = |&(case, printed): &(usize, &[String])| {
            !input.answer(case, rules).eq_ignore_ascii_case(&printed.join(" "))
        };
        self.answers().enumerate().filter(differs).map(|(case, _)| case)
    }

    /// Whether those rules give all the answers that are there.
    pub fn fits(&self, input: &Input, rules: &Rules) -> bool {
        !self.has_extra() && self.mismatches(input, rules).next().is_none()
    }

    pub fn is_right(&self, input: &Input, rules: &Rules) -> bool {
        self.miscount().is_none() && self.fits(input, rules)
    }

    /// What is missing or extra, in a sentence.
    pub fn miscount(&self) -> Option<String> {
        let (answered, needed) = (self.answers().count(), counted(self.width, "value"));
        if self.has_extra() {
            let extra = quoted(&self.tokens[self.width * self.cases]);
            let is_labelled = self.tokens[0].eq_ignore_ascii_case("case");
            let advice = if is_labelled { " This judge wants no “Case” labels." } else { "" };
            return Some(format!(
                "There is extra output: {extra} is left over, at {needed} per case.{advice}"
            ));
        }
        (answered < self.cases).then(|| match self.tokens.len() {
            0 => "The output is missing: nothing was printed.".to_owned(),
            _ => format!(
                "Output is missing from case {} of {} on; each case needs {needed}.",
                grouped(answered + 1),
                grouped(self.cases)
            ),
        })
    }

    pub fn has_extra(&self) -> bool {
        self.tokens.len() > self.width * self.cases
    }
}
