//! Diagnoses one output for one input: whether it is right, and which known mistakes would give it.

use super::identify::suspects::Suspects;
use super::trace::Trace;
use super::{FormatError, Output, Suspect, trace};
use crate::framework::{AnyDiagnostics, Input, Reference, Remark, Rules};
use crate::words::{counted, grouped, quoted};

/// The verdict on one output, with the likely causes if it is wrong.
pub struct Diagnosis {
    pub is_right: bool,
    /// Right, wrong, missing or extra, in a sentence or two.
    pub summary: String,
    pub fault: Option<Fault>,
    pub output: Output,
    /// What the `@` lines among the answers show.
    pub trace: trace::Review,
}

/// The first wrong answer, and what could have caused it.
pub struct Fault {
    pub case: usize,
    /// The simplest rules that give the whole output.
    pub suspects: Vec<Suspect>,
    /// How far the suspects can be trusted.
    pub evidence: String,
    /// The wrong answer's tokens, in lower case.
    answer: Vec<String>,
    /// A small input on which the suspects differ.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command uses it"))]
    pub separator: Option<Input>,
}

impl Fault {
    /// Why the answer cannot be right, by the right run of its case.
    pub fn objection(&self, right: &dyn Reference) -> Remark {
        right.objection(&self.answer)
    }
}

impl Diagnosis {
    pub async fn new(
        puzzle: &dyn AnyDiagnostics,
        input: &Input,
        judged: &Rules,
        printed: &str,
    ) -> Self {
        let output = Output::read_in_slices(puzzle.contest(), printed, input).await;
        let cases = input.case_count();
        let trace = trace::Review::new(puzzle, input, judged, &output, printed).await;
        let mut wrong: Vec<usize> = Vec::new();
        while let Some(case) =
            output.next_mismatch(wrong.last().map_or(0, |last| last + 1), input, judged).await
        {
            wrong.push(case);
        }
        let answers: Vec<_> = output.answers().collect();
        let miscount = output.explain_miscount(printed, input, judged).await;
        let format_note = match FormatError::find(puzzle.contest(), &output, printed).await {
            Some(error) => format!(" A judge would refuse the format: {error}"),
            None => String::new(),
        };
        // Ambiguous output shifts the answers, so a mismatch would say nothing about the program.
        let Some(&case) = wrong.first().filter(|_| !output.is_ambiguous()) else {
            let is_right = miscount.is_none();
            let summary = match miscount {
                Some(miscount) if output.answer(cases - 1).is_some() => {
                    miscount + " Without such lines the output is right."
                }
                Some(miscount) => miscount,
                None => success_summary(cases) + &format_note,
            };
            return Self { is_right, summary, fault: None, output, trace };
        };

        let theirs = quoted(&answers[case].join(" "));
        let right = quoted(&input.answer_in_slices(case, judged).await);
        let opening = match (cases, wrong.len()) {
            (1, _) => "Wrong answer".to_owned(),
            (_, 1) => format!("Wrong answer in case {} of {}", grouped(case + 1), grouped(cases)),
            (_, count) => format!(
                "Wrong answers in {} of {} cases, first in case {}",
                grouped(count),
                grouped(cases),
                grouped(case + 1)
            ),
        };
        let summary =
            format!("{opening}: yours is {theirs}, and the right one is {right}.{format_note}");
        let summary = miscount.map_or(summary.clone(), |miscount| format!("{miscount} {summary}"));

        let suspects = simplest_fits(puzzle, input, judged, &output, &trace.trace).await;
        let is_common = |answer: &[String]| puzzle.contest().is_common(&answer.join(" "));
        let uncommon_count = wrong.iter().filter(|&&case| !is_common(answers[case])).count();
        let evidence =
            evidence(puzzle, input, suspects.remaining(), uncommon_count, &theirs, &trace.trace);
        let answer = output.lower_case_answer(case);
        let separator = suspects.separating_input().await;
        let suspects = suspects.remaining().to_vec();
        Self {
            is_right: false,
            summary,
            fault: Some(Fault { case, suspects, evidence, answer, separator }),
            output,
            trace,
        }
    }
}

fn success_summary(cases: usize) -> String {
    match cases {
        1 => "Correct: your answer matches.".to_owned(),
        _ => format!("Correct: all {} answers match.", grouped(cases)),
    }
}

/// The suspects with the fewest changes that fit both the output and the trace. A combination of
/// changes is only worth naming when no single change explains the output.
async fn simplest_fits<'a>(
    puzzle: &'a dyn AnyDiagnostics,
    input: &Input,
    judged: &'a Rules,
    output: &Output,
    trace: &Trace,
) -> Suspects<'a> {
    let mut change_count = 1;
    loop {
        let mut suspects = Suspects::all(puzzle, judged);
        suspects.retain(|suspect| suspect.changes.len() == change_count);
        suspects.narrow(input, output).await;
        suspects.narrow_by_trace(input, trace).await;
        if suspects.leader().is_some() || change_count >= puzzle.rules().len() {
            return suspects;
        }
        change_count += 1;
    }
}

/// A sentence on how far the suspects can be trusted. `uncommon_count` counts the wrong answers that a
/// program is unlikely to print by chance.
fn evidence(
    puzzle: &dyn AnyDiagnostics,
    input: &Input,
    suspects: &[Suspect],
    uncommon_count: usize,
    theirs: &str,
    trace: &Trace,
) -> String {
    let too_large =
        puzzle.rules().first().and_then(|rule| input.admits(&Rules::default().with(rule)).err());
    match (suspects, uncommon_count, too_large) {
        (_, _, Some(limit)) => format!("No known mistake was tried: {limit}."),
        ([], ..) if trace.is_empty() => "No known mistake or reading gives this output.".to_owned(),
        ([], ..) => "No known mistake or reading gives both this output and this trace.".to_owned(),
        ([suspect], 0, _) => {
            let kind = if suspect.is_only_a_reading() { "reading" } else { "mistake" };
            format!(
                "Weak evidence: one known {kind} fits, but {theirs} is a common answer that many bugs would give."
            )
        }
        ([_], ..) => format!(
            "Only a fit: one known cause gives your whole output, with its {}. Another bug may give it too.",
            counted(uncommon_count, "wrong answer")
        ),
        _ => format!("Weak evidence: {} known causes all give this output.", suspects.len()),
    }
}
