//! Reads a program's output leniently, and compares it with the right answers token by token.

use crate::framework::{Contest, Input, Rules};
use crate::input::{is_fence, is_line_end, text_start, values, without_output_heading};
use crate::words::{counted, grouped, quoted};
use crate::work::{finish, spend};

const EFFORT_PER_TOKEN: usize = 400;

/// The tokens of an output, split into cases. The lines of a trace may stand among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    tokens: Vec<String>,
    /// The number of tokens in one case's answer.
    width: usize,
    cases: usize,
    has_trace: bool,
    /// The first line that is no answer, if there are more tokens than the answers need.
    extra_line: Option<Quotation>,
}

/// A piece of the output in quotation marks, and the number of its line.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Quotation {
    number: usize,
    text: String,
}

impl Output {
    pub fn read(contest: &Contest, text: &str, input: &Input) -> Self {
        finish(Self::read_in_slices(contest, text, input))
    }

    pub async fn read_in_slices(contest: &Contest, text: &str, input: &Input) -> Self {
        let mut output = Self {
            tokens: Vec::new(),
            width: contest.answer_width,
            cases: input.case_count(),
            has_trace: false,
            extra_line: None,
        };
        for (_, line) in numbered_lines(text) {
            spend(EFFORT_PER_TOKEN).await;
            if is_trace_line(line) {
                output.has_trace = true;
                continue;
            }
            // One token too many is enough to report, however many follow.
            let room = output.needed_tokens() + 1 - output.tokens.len();
            for token in tokens_of(line).take(room) {
                output.tokens.push(token);
                spend(EFFORT_PER_TOKEN).await;
            }
        }
        if output.is_ambiguous() {
            output.set_extra_lines_aside(contest, text).await;
        }
        output
    }

    /// Separates the answers from extra output. That succeeds if exactly one line for each case
    /// looks like an answer.
    async fn set_extra_lines_aside(&mut self, contest: &Contest, text: &str) {
        let mut answers = Vec::new();
        for (number, line) in numbered_lines(text) {
            spend(EFFORT_PER_TOKEN).await;
            let tokens = Vec::from_iter(tokens_of(line).take(self.width + 1));
            if tokens.is_empty() || is_trace_line(line) {
                continue;
            }
            let is_answer =
                tokens.len() == self.width && tokens.iter().all(|it| contest.can_be_in_answer(it));
            if is_answer {
                answers.extend(tokens);
            }
            let is_surplus = answers.len() > self.needed_tokens();
            if !is_answer || is_surplus {
                let text = quoted(line.trim_start());
                self.extra_line.get_or_insert(Quotation { number, text });
            }
            if is_surplus {
                return;
            }
        }
        if answers.len() == self.needed_tokens() {
            self.tokens = answers;
        }
    }

    fn needed_tokens(&self) -> usize {
        self.width * self.cases
    }

    /// Whether it has `@` lines, which a judge would take for answers.
    pub fn has_trace(&self) -> bool {
        self.has_trace
    }

    /// Whether there is extra output that cannot be told from the answers.
    pub fn is_ambiguous(&self) -> bool {
        self.tokens.len() > self.needed_tokens()
    }

    /// A case's answer, unless it is missing or extra output leaves it in doubt.
    pub fn answer(&self, case: usize) -> Option<String> {
        self.answers().nth(case).filter(|_| !self.is_ambiguous()).map(|tokens| tokens.join(" "))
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

    /// The first case, from `start` on, that has an answer other than the one that `rules` give.
    pub async fn next_mismatch(&self, start: usize, input: &Input, rules: &Rules) -> Option<usize> {
        for (case, printed) in self.answers().enumerate().skip(start) {
            if !input.answer_in_slices(case, rules).await.eq_ignore_ascii_case(&printed.join(" ")) {
                return Some(case);
            }
        }
        None
    }

    /// Whether `rules` give every answer that the output has.
    pub async fn fits(&self, input: &Input, rules: &Rules) -> bool {
        !self.is_ambiguous() && self.next_mismatch(0, input, rules).await.is_none()
    }

    /// Whether this is right as a program's standard output, ignoring brackets, quotes and case.
    pub fn is_right(&self, input: &Input, rules: &Rules) -> bool {
        !self.has_trace && self.miscount().is_none() && finish(self.fits(input, rules))
    }

    /// What is missing or extra, in a sentence.
    pub fn miscount(&self) -> Option<String> {
        if let Some(Quotation { number, text }) = &self.extra_line {
            let line = format!("line {} is {text}", grouped(number));
            return Some(if self.is_ambiguous() {
                let needed = counted(self.needed_tokens(), "value");
                self.extra(&format!("{line}, and the whole output should be {needed}"))
            } else {
                self.extra(&format!("{line}, which is no answer"))
            });
        }
        let answered = self.answers().count();
        (answered < self.cases).then(|| match self.tokens.len() {
            0 => "The output is missing: no answer was printed.".to_owned(),
            _ => format!(
                "Output is missing from case {} of {} on; each case needs {}.",
                grouped(answered + 1),
                grouped(self.cases),
                counted(self.width, "value")
            ),
        })
    }

    /// Like `miscount`, but for an ambiguous output also says whether the right answers are among
    /// its tokens. `text` is what the output was read from.
    pub async fn explain_miscount(
        &self,
        text: &str,
        input: &Input,
        rules: &Rules,
    ) -> Option<String> {
        let miscount = self.miscount()?;
        if !self.is_ambiguous() {
            return Some(miscount);
        }
        Some(match self.left_over(text, input, rules).await {
            Some(Quotation { number, text }) => {
                self.extra(&format!("{text} on line {} is left over", grouped(number)))
            }
            None if self.cases == 1 => {
                let right = quoted(&input.answer_in_slices(0, rules).await);
                format!("{miscount} The right answer, {right}, is not among its values.")
            }
            None => format!("{miscount} The right answers are not all among its values."),
        })
    }

    /// The first token that is left over, if `text` has all the right answers among its others.
    async fn left_over(&self, text: &str, input: &Input, rules: &Rules) -> Option<Quotation> {
        let lines = numbered_lines(text).filter(|(_, line)| !is_trace_line(line));
        let mut tokens =
            lines.flat_map(|(number, line)| tokens_of(line).map(move |token| (number, token)));
        let mut stray = None;
        for case in 0..self.cases {
            for wanted in input.answer_in_slices(case, rules).await.split(' ') {
                loop {
                    let (number, token) = tokens.next()?;
                    spend(EFFORT_PER_TOKEN).await;
                    if token.eq_ignore_ascii_case(wanted) {
                        break;
                    }
                    stray.get_or_insert((number, token));
                }
            }
        }
        let (number, token) = stray.or_else(|| tokens.next())?;
        Some(Quotation { number, text: quoted(&token) })
    }

    fn extra(&self, what: &str) -> String {
        let is_labelled = self.tokens[0].eq_ignore_ascii_case("case");
        let advice = if is_labelled { " This judge wants no “Case” labels." } else { "" };
        format!("There is extra output: {what}.{advice}")
    }
}

/// The lines with their numbers, from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // `lines` takes CR LF as one line end, and `split` finds the rarer ones.
    let lines = text.trim_start_matches('\u{feff}').lines();
    (1..).zip(lines.flat_map(|line| line.split(is_line_end)))
}

/// The values of a line, without what a paste may bring along: punctuation, a heading or a fence.
pub(crate) fn tokens_of(line: &str) -> impl Iterator<Item = String> {
    let data = if is_fence(line) { "" } else { without_output_heading(line) };
    values(data).map(|token| token.replace('−', "-"))
}

/// Whether a line is meant as part of a trace. A picture such as `@--*` is not.
pub fn is_trace_line(line: &str) -> bool {
    let name = values(text_start(line)).next().and_then(|first| first.strip_prefix('@'));
    name.is_some_and(|name| name.starts_with(|first: char| first.is_ascii_alphabetic()))
}
