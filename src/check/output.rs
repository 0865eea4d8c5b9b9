//! What a program printed, compared token by token.

use super::trace;
use crate::input::{is_fence, is_line_end, values, without_output_heading};
use crate::puzzle::{Input, Rules};
use crate::words::{counted, grouped, quoted};
use crate::work::{finish, spend};

const EFFORT_PER_TOKEN: usize = 400;

/// The tokens of an output, split into cases. The lines of a trace may stand among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    tokens: Vec<String>,
    /// The tokens in one case's answer.
    width: usize,
    cases: usize,
    has_trace: bool,
}

impl Output {
    pub fn read(text: &str, input: &Input) -> Self {
        finish(Self::read_in_slices(text, input))
    }

    pub async fn read_in_slices(text: &str, input: &Input) -> Self {
        let (width, cases) = (input.answer_width(), input.case_count());
        let mut output = Self { tokens: Vec::new(), width, cases, has_trace: false };
        for (_, line) in numbered_lines(text) {
            spend(EFFORT_PER_TOKEN).await;
            if trace::is_line(line) {
                output.has_trace = true;
                continue;
            }
            // One token too many is enough to report, however many follow.
            let room = width * cases + 1 - output.tokens.len();
            for token in tokens_of(line).take(room) {
                output.tokens.push(token);
                spend(EFFORT_PER_TOKEN).await;
            }
        }
        output
    }

    /// Whether it has `@` lines, which a judge would take for answers.
    pub fn has_trace(&self) -> bool {
        self.has_trace
    }

    /// A case's answer, unless it is missing or extra output leaves it in doubt.
    pub fn answer(&self, case: usize) -> Option<String> {
        self.answers().nth(case).filter(|_| !self.has_extra()).map(|tokens| tokens.join(" "))
    }

    /// The complete answers, in order.
    pub fn answers(&self) -> impl Iterator<Item = &[String]> {
        self.tokens.chunks_exact(self.width).take(self.cases)
    }

    pub fn lower_case_answer(&self, case: usize) -> Vec<String> {
        self.answers()
            .nth(case)
            .into_iter()
            .flatten()
            .map(|token| token.to_ascii_lowercase())
            .collect()
    }

    /// The first case from `start` on whose answer is there, and is not the one that those rules give.
    pub async fn next_mismatch(&self, start: usize, input: &Input, rules: &Rules) -> Option<usize> {
        for (case, printed) in self.answers().enumerate().skip(start) {
            if !input.answer_in_slices(case, rules).await.eq_ignore_ascii_case(&printed.join(" ")) {
                return Some(case);
            }
        }
        None
    }

    /// Whether those rules give all the answers that are there.
    pub async fn fits(&self, input: &Input, rules: &Rules) -> bool {
        !self.has_extra() && self.next_mismatch(0, input, rules).await.is_none()
    }

    /// Whether it is right as a program's standard output, but for brackets, quotes and letter case.
    pub fn is_right(&self, input: &Input, rules: &Rules) -> bool {
        !self.has_trace && self.miscount().is_none() && finish(self.fits(input, rules))
    }

    /// Names a token that is left over, if `text`, which this was read from, has all the right
    /// answers among its others. Otherwise nobody can tell which were meant as answers.
    pub async fn left_over(&self, text: &str, input: &Input, rules: &Rules) -> Option<String> {
        let lines = numbered_lines(text).filter(|(_, line)| !trace::is_line(line));
        let mut tokens = lines.flat_map(|(_, line)| tokens_of(line));
        let mut stray = None;
        for case in 0..self.cases {
            for wanted in input.answer_in_slices(case, rules).await.split(' ') {
                loop {
                    let token = tokens.next()?;
                    spend(EFFORT_PER_TOKEN).await;
                    if token.eq_ignore_ascii_case(wanted) {
                        break;
                    }
                    stray.get_or_insert(token);
                }
            }
        }
        let stray = quoted(&stray.or_else(|| tokens.next())?);
        Some(self.extra(&format!("{stray} is left over")))
    }

    fn extra(&self, what: &str) -> String {
        let is_labelled = self.tokens[0].eq_ignore_ascii_case("case");
        let advice = if is_labelled { " This judge wants no “Case” labels." } else { "" };
        format!(
            "There is extra output: {what}, at {} per case.{advice}",
            counted(self.width, "value")
        )
    }

    /// What is missing or extra, in a sentence.
    pub fn miscount(&self) -> Option<String> {
        let (answered, needed) = (self.answers().count(), counted(self.width, "value"));
        if self.has_extra() {
            return Some(self.extra(&format!("more than {}", counted(self.cases, "answer"))));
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

/// The lines with their numbers, from 1.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // `lines` takes CR LF as one line end, and `split` finds the rarer ones.
    let lines = text.trim_start_matches('\u{feff}').lines();
    (1..).zip(lines.flat_map(|line| line.split(is_line_end)))
}

/// The values of a line, without what a paste may bring along: punctuation, a heading or a fence.
pub(super) fn tokens_of(line: &str) -> impl Iterator<Item = String> {
    let data = if is_fence(line) { "" } else { without_output_heading(line) };
    values(data).map(|token| token.replace('−', "-"))
}
