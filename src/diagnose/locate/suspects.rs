//! Weighs all the evidence, and names the lines to look at.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::edits::{CodeEdit, propose};
use super::evidence::{Evidence, FollowedCases, Standing, of_edits};
use super::roles::{self, Corrections, Violation};
use super::trying::TriedEdit;
use super::{Driver, Study};
use crate::diagnose::stress::{Report, Verdict};
use crate::words::sentences;

const MAX_LINES: usize = 3;
/// A line is named only if its evidence weighs this much, and this share of the first line's.
const MIN_WEIGHT: f64 = 1.5;
const MIN_SHARE: f64 = 0.15;
/// Once an edit mends everything, the direct and the circumstantial evidence count only this much.
/// Other edits count as direct evidence.
const SHARES_BESIDE_A_FIX: [f64; 2] = [0.7, 0.3];
/// The rounds of edits, which go on until one edit mends everything.
const ROUNDS: [Round; 5] =
    [Round::Shared(1_400), Round::Apart, Round::Apart, Round::Shared(3_000), Round::Apart];
const ENOUGH_CONFIDENCE: f64 = 0.8;
/// The runs on the first failure may take about this long in all, and no round starts after it.
const SECONDS: f64 = 12.0;

/// The result of the search for the faulty line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Suspects {
    /// The likeliest first.
    pub lines: Vec<SuspectedLine>,
    /// What the run first gets wrong, unless a line's evidence says that. If there are no lines, why.
    pub summary: String,
    /// The `@` lines of the run on the report's input, from the program's variables.
    pub trace: String,
    /// The step of the right run at which that run first goes wrong.
    pub step: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuspectedLine {
    pub line: u32,
    pub evidence: String,
}

/// The edits of one build.
#[derive(Clone, Copy)]
pub(super) enum Round {
    /// The next so many of those that can share a build.
    Shared(usize),
    /// The next group that needs a build of its own.
    Apart,
}

/// How far the edits have been tried. The search for a fix goes on from here.
#[derive(Clone, Default)]
pub struct EditQueue {
    /// The most promising last.
    pub(super) untried: Vec<CodeEdit>,
    /// Groups of edits that each need a build of their own, the most promising last.
    pub(super) untried_apart: Vec<Vec<CodeEdit>>,
    pub(super) tried: Vec<TriedEdit>,
    /// How many have been tried, with those that mend nothing.
    pub(super) count: usize,
}

impl EditQueue {
    /// How sure it is that one of the edits tried is a fix, from 0 to 1.
    fn confidence(&self) -> f64 {
        self.tried
            .iter()
            .filter(|it| it.is_confirmed)
            .map(TriedEdit::confidence)
            .fold(0.0, f64::max)
    }
}

impl Suspects {
    /// For a failure that cannot be studied: only the line that its report has.
    pub fn of_report(report: &Report) -> Self {
        let evidence = match report.verdict {
            Verdict::CompileError => "The compiler stops here.",
            Verdict::TooSlow => "The program was here when it was stopped.",
            _ => "The failing run ended here.",
        };
        let lines = report.line.map(|line| SuspectedLine { line, evidence: evidence.to_owned() });
        Self::of(lines.into_iter().collect())
    }

    fn of(lines: Vec<SuspectedLine>) -> Self {
        let summary =
            if lines.is_empty() { "Nothing that was seen points at one line." } else { "" };
        Self { lines, summary: summary.to_owned(), ..Self::default() }
    }
}

impl Study {
    /// Names the lines to look at. The study must have a failing input.
    pub async fn find_suspects(
        &self,
        driver: &impl Driver,
        report: &Report,
    ) -> Result<(Suspects, EditQueue), String> {
        let cases = Vec::from_iter(self.cases.iter().filter(|case| case.is_one_case()));
        let runs =
            roles::follow(self.judge.puzzle, &self.judge.judged, &cases, &Corrections::new());
        let followed = FollowedCases { study: self, runs: cases.into_iter().zip(runs).collect() };
        let [direct, circumstantial] = followed.evidence(report);

        let mut queue = self.queue(&[&direct[..], &circumstantial].concat());
        // A hang is stopped after as much work as other runs take.
        let first = &self.inputs.failing[0];
        let seconds = if first.ending.ends_batch() { 0.0 } else { first.seconds };
        let affordable = (SECONDS / seconds) as usize;
        let start = driver.now();
        for mut round in ROUNDS {
            if queue.confidence() >= ENOUGH_CONFIDENCE || driver.now() - start >= SECONDS {
                break;
            }
            if let Round::Shared(count) = &mut round {
                *count = affordable.min(*count);
                driver.progress(queue.count, queue.count + 2 * *count);
            }
            self.try_next(driver, &mut queue, round).await?;
        }
        let shares = SHARES_BESIDE_A_FIX.map(|share| 1.0 - (1.0 - share) * queue.confidence());
        let mut evidence = of_edits(&queue.tried, shares[0]);
        for (other, share) in [direct, circumstantial].into_iter().zip(shares) {
            evidence
                .extend(other.into_iter().map(|it| Evidence { weight: share * it.weight, ..it }));
        }

        let mut suspects = Suspects::of(ranked(evidence));
        let shown = followed.runs.iter().find(|(case, _)| self.is_shown(case));
        let is_reported = report.input.as_ref() == Some(&self.inputs.failing[0].text);
        if let Some((case, run)) = shown.filter(|_| is_reported) {
            suspects.trace = run.trace.clone();
            if let Some(Violation { sentence, .. }) = &run.violation
                && suspects.lines.iter().all(|it| !it.evidence.contains(sentence))
            {
                suspects.summary = sentences([sentence, &*suspects.summary]);
            }
            suspects.step = run.violation.as_ref().map(|it| case.reference.step_for(it.step));
        }
        Ok((suspects, queue))
    }

    fn queue(&self, evidence: &[Evidence]) -> EditQueue {
        /// A line with this much evidence makes its edits twice as promising.
        const DOUBLING_WEIGHT: f64 = 4.0;
        let weights = weights_by_line(evidence);
        let weight = |edit: &CodeEdit| weights.get(&edit.line).copied().unwrap_or(0.0);
        let mut edits = propose(&self.code, self.failure(), &Vec::from_iter(self.recordings()));
        for edit in &mut edits {
            if let Some(renamed) =
                edit.named_from_above(&self.code).filter(|it| weight(it) > weight(edit))
            {
                *edit = renamed;
            }
            edit.priority = edit.likelihood * (1.0 + weight(edit) / DOUBLING_WEIGHT);
        }
        edits.sort_by(|one, other| one.priority.total_cmp(&other.priority));
        let (alone, edits): (Vec<_>, Vec<_>) =
            edits.into_iter().partition(CodeEdit::needs_own_build);
        // A macro's variants would be repeated in every variant that uses the macro.
        let (of_macros, untried): (Vec<_>, Vec<_>) =
            edits.into_iter().partition(|it| it.is_in_macro(&self.code));
        let groups = alone.into_iter().map(|edit| vec![edit]).chain([of_macros]);
        EditQueue {
            untried,
            untried_apart: groups.filter(|it| !it.is_empty()).collect(),
            ..EditQueue::default()
        }
    }

    pub(super) async fn try_next(
        &self,
        driver: &impl Driver,
        queue: &mut EditQueue,
        round: Round,
    ) -> Result<(), String> {
        let edits = match round {
            Round::Shared(count) => {
                queue.untried.split_off(queue.untried.len().saturating_sub(count))
            }
            Round::Apart => queue.untried_apart.pop().unwrap_or_default(),
        };
        if !edits.is_empty() {
            let (count, tried) = self.try_edits(driver, &edits).await?;
            queue.count += count;
            queue.tried.extend(tried);
        }
        Ok(())
    }
}

fn weights_by_line(evidence: &[Evidence]) -> BTreeMap<u32, f64> {
    let mut weights = BTreeMap::new();
    evidence.iter().for_each(|it| *weights.entry(it.line).or_default() += it.weight);
    weights
}

fn ranked(mut evidence: Vec<Evidence>) -> Vec<SuspectedLine> {
    let mut weights = Vec::from_iter(weights_by_line(&evidence));
    weights.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    evidence.retain(|it| !it.sentence.is_empty());
    evidence.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    weights.retain(|(line, _)| evidence.iter().any(|it| it.line == *line));
    let least = weights.first().map_or(0.0, |(_, weight)| weight * MIN_SHARE).max(MIN_WEIGHT);
    let mut lines = Vec::from_iter(
        weights
            .iter()
            .filter(|(_, weight)| *weight >= least)
            .map(|&(line, _)| line)
            .take(MAX_LINES),
    );
    let last_line =
        evidence.iter().find(|it| it.standing == Standing::EndsTheRun).map(|it| it.line);
    if let Some(line) = last_line.filter(|it| !lines.contains(it)) {
        lines.truncate(MAX_LINES - 1);
        lines.push(line);
    }
    let suspected = |line| {
        let mut own = evidence.iter().filter(|it| it.line == line);
        let best = own.clone().find(|it| it.standing == Standing::WritesWrongValue).or(own.next());
        SuspectedLine { line, evidence: best.map(|it| it.sentence.clone()).unwrap_or_default() }
    };
    lines.into_iter().map(suspected).collect()
}
