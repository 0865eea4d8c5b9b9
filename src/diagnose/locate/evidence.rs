//! Gathers the reasons to suspect a line that need no edit: a crash or a hang, a wrong value, a
//! decision that differs from the right run's, and the lines that failing runs reach.

use std::collections::{BTreeMap, BTreeSet};

use super::Study;
use super::code::StatementKind;
use super::dependencies::{lines_behind, writers_of};
use super::roles::{FollowedRun, RecordedCase, Violation};
use crate::diagnose::stress::{Report, Verdict};
use crate::words::{capitalised, counted, listed};

// The weight of each kind of evidence. An edit that mends everything weighs up to 12.
const STOPS_HERE: f64 = 4.0;
const WRITES_WRONG_VALUE: f64 = 4.0;
const PASSES_WRONG_VALUE: f64 = 3.0;
const DECIDES_OTHERWISE: f64 = 3.0;
const PRINTS_WRONG_FORMAT: f64 = 4.0;
/// For a line that such a line depends on. It halves with each further step.
const DEPENDENCY: f64 = 2.0;
/// For a line that every failing run reaches, and no passing one.
const ONLY_IN_FAILURES: f64 = 3.0;
/// For a line that works out the answer, in a run whose steps are all right.
const MAKES_THE_ANSWER: f64 = 1.6;
const NEVER_RUNS: f64 = 1.5;
/// Against a line that changes only variables which stay right.
const WRITES_RIGHT_VALUES: f64 = -1.0;

/// A reason to suspect a line.
#[derive(Clone)]
pub struct Evidence {
    pub line: u32,
    pub weight: f64,
    /// Empty if it only tips the scales, and is too little to name the line for.
    pub sentence: String,
    pub standing: Standing,
}

/// What a piece of evidence earns its line, beyond its weight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Ordinary,
    /// The line writes a wrong value. That tells the user most, so it is the sentence to show.
    WritesWrongValue,
    /// The line crashes, or is the loop that hangs. It is always among those named.
    EndsTheRun,
}

impl Evidence {
    pub fn new(line: u32, weight: f64, sentence: String) -> Self {
        Self { line, weight, sentence, standing: Standing::Ordinary }
    }
}

/// The runs that were recorded, in the puzzle's terms.
pub struct Witnesses<'a> {
    pub study: &'a Study,
    pub runs: Vec<(&'a RecordedCase, FollowedRun)>,
}

impl Witnesses<'_> {
    /// The evidence of what the program does wrong, and the weaker evidence of what sets its failing
    /// runs apart.
    pub fn evidence(&self, report: &Report) -> [Vec<Evidence>; 2] {
        let mut direct = self.of_ending(report);
        let mut circumstantial = self.of_coverage();
        let mut failures = self.runs.iter().filter(|(case, _)| !case.has_passed);
        match failures.clone().find_map(|(case, run)| Some((*case, run.violation.as_ref()?))) {
            Some((case, violation)) => direct.extend(self.of_violation(case, violation)),
            None => {
                let decision = failures.next().and_then(|(case, run)| self.of_decision(case, run));
                circumstantial.extend(decision.into_iter().flatten().chain(self.of_right_values()));
            }
        }
        [direct, circumstantial]
    }

    /// Evidence for a line, and less for the lines that it depends on.
    fn with_dependencies(&self, evidence: Evidence, dependent: &str) -> Vec<Evidence> {
        let line = evidence.line;
        let behind = lines_behind(&self.study.code, self.study.code.statement_on(line));
        let behind = behind.into_iter().filter(|&(other, _)| other != line);
        let dependency = |(other, distance): (u32, usize)| {
            Evidence::new(
                other,
                DEPENDENCY / f64::from(1 << distance.saturating_sub(1)),
                if distance <= 1 {
                    format!("Line {line} depends on it, and {dependent}.")
                } else {
                    String::new()
                },
            )
        };
        behind.map(dependency).chain([evidence]).collect()
    }

    fn of_ending(&self, report: &Report) -> Vec<Evidence> {
        let Some(line) = report.line else {
            let printing =
                self.study.recordings().next().map(|it| it.printing_lines()).unwrap_or_default();
            let sentence = "It prints the output that a judge would refuse.";
            let evidence = |line| Evidence::new(line, PRINTS_WRONG_FORMAT, sentence.to_owned());
            return printing
                .into_iter()
                .filter(|_| report.verdict == Verdict::WrongFormat)
                .map(evidence)
                .collect();
        };
        let code = &self.study.code;
        match report.verdict {
            Verdict::TimeOut | Verdict::TooSlow | Verdict::EndlessOutput => {
                let line = self.stuck_loop(line).map_or(line, |it| code.first_line(it));
                let sentence = "The program was still in this loop when it was stopped.".to_owned();
                self.with_dependencies(
                    Evidence {
                        standing: Standing::EndsTheRun,
                        ..Evidence::new(line, STOPS_HERE, sentence)
                    },
                    "that loop does not end",
                )
            }
            Verdict::WrongAnswer => {
                vec![Evidence::new(line, STOPS_HERE, "A signed integer overflows here.".to_owned())]
            }
            _ => self.with_dependencies(
                Evidence {
                    standing: Standing::EndsTheRun,
                    ..Evidence::new(line, STOPS_HERE, "The program crashes here.".to_owned())
                },
                "crashes",
            ),
        }
    }

    /// The outermost loop that repeats in the second half of a recording which was cut short. Failing
    /// that, the innermost loop around the line at which the run was stopped.
    fn stuck_loop(&self, stopped_at: u32) -> Option<usize> {
        let code = &self.study.code;
        let is_loop = |&it: &usize| code.statements[it].kind == StatementKind::Loop;
        let innermost = code
            .statement_on(stopped_at)
            .and_then(|it| [it].into_iter().chain(code.ancestors(it)).find(is_loop));
        let Some(recording) = self.study.failure().filter(|it| !it.is_whole()) else {
            return innermost;
        };
        let late = recording.last_position() / 2..=recording.last_position();
        let outermost_depth = late.clone().map(|it| recording.depth_at(it)).min()?;
        let outermost = late.filter(|&it| recording.depth_at(it) == outermost_depth);
        let lines = BTreeSet::from_iter(outermost.map(|it| recording.line_at(it)));
        let holds_all = |&it: &usize| {
            lines.iter().all(|line| code.lines_of(&code.statements[it].tokens).contains(line))
        };
        (0..code.statements.len()).filter(is_loop).rfind(holds_all).or(innermost)
    }

    fn of_violation(&self, case: &RecordedCase, violation: &Violation) -> Vec<Evidence> {
        let code = &self.study.code;
        let is_shown = self.study.failure().is_some_and(|it| std::ptr::eq(it, &case.recording));
        let sentence = format!(
            "{}{}",
            violation.sentence,
            if is_shown { "" } else { " That is on another failing input." }
        );
        if violation.is_written_there {
            let origin = case.recording.origin_of_change(violation.position);
            let [line, caller] = [origin, violation.position].map(|it| case.recording.line_at(it));
            let dependent = "makes the first wrong value";
            let mut evidence = self.with_dependencies(
                Evidence {
                    standing: Standing::WritesWrongValue,
                    ..Evidence::new(line, WRITES_WRONG_VALUE, sentence.clone())
                },
                dependent,
            );
            // The fault may be in the call's arguments as well.
            let mut of_caller = self
                .with_dependencies(Evidence::new(caller, PASSES_WRONG_VALUE, sentence), dependent);
            of_caller.retain(|new| evidence.iter().all(|it| it.line != new.line));
            evidence.extend(of_caller);
            return evidence;
        }
        // No line wrote a wrong value, so any that could have written the right one is suspect.
        let names = Vec::from_iter(violation.names.iter().map(|name| &**name));
        let is_update = |&it: &usize| code.statements[it].kind == StatementKind::Action;
        let evidence = |(line, distance): (u32, usize)| {
            Evidence::new(
                line,
                DEPENDENCY / f64::from(1 << distance.saturating_sub(1)),
                match distance {
                    0 => {
                        format!(
                            "{sentence} This line changes {}.",
                            self.names_written_on(line, &names)
                        )
                    }
                    1 => format!("{sentence} That depends on this line."),
                    _ => String::new(),
                },
            )
        };
        lines_behind(code, writers_of(code, &names).filter(is_update))
            .into_iter()
            .map(evidence)
            .collect()
    }

    fn names_written_on(&self, line: u32, names: &[&str]) -> String {
        let code = &self.study.code;
        let is_on_line = |name: &&&str| {
            code.tokens.iter().any(|token| token.line == line && token.text == **name)
        };
        listed(BTreeSet::from_iter(names.iter().filter(is_on_line)))
    }

    /// Finds the condition that ends a run too soon, or that lets it go on past its right end.
    fn of_decision(&self, case: &RecordedCase, run: &FollowedRun) -> Option<Vec<Evidence>> {
        let overrun = |case: &RecordedCase, run: &FollowedRun| {
            Some(run.last_step()? as isize - case.reference.last_step() as isize)
        };
        let flags = case.ending_flags();
        let passes = || self.runs.iter().filter(|(case, _)| case.has_passed);
        // A right program's last step may be one before or after the right run's, by how it is written.
        let like = passes().filter(|(it, _)| it.ending_flags().is_empty() == flags.is_empty());
        let usual = BTreeSet::from_iter(like.map(|(case, run)| overrun(case, run)));
        let excess =
            overrun(case, run)? - usual.first().copied().filter(|_| usual.len() == 1)??;
        if excess == 0 {
            let sentence =
                "Each step that was checked is right, and this line then makes the answer.";
            let evidence = |line| Evidence::new(line, MAKES_THE_ANSWER, sentence.to_owned());
            let lines = BTreeSet::from_iter(
                self.ending_of(case, run)?.into_iter().map(|it| case.recording.line_at(it)),
            );
            return Some(lines.into_iter().filter(|_| !flags.is_empty()).map(evidence).collect());
        }
        let tracing = &self.study.judge.puzzle.contest().tracing;
        let (line, sentence) = if excess < 0 && case.recording.is_whole() {
            let step = case.reference.last_step().saturating_add_signed(excess);
            let at_step = capitalised(&tracing.at(step));
            (
                self.last_decision(case, run)?,
                format!("{at_step} your run ends here, and the right run goes on."),
            )
        } else {
            let (other_case, other_run) = passes()
                .find(|(it, _)| excess > 0 && !flags.is_empty() && it.ending_flags() == flags)?;
            let at_step = tracing.at(case.reference.last_step());
            let sentence = format!(
                "The right run ends {at_step}. In similar runs this condition ends yours, and here it does not."
            );
            (self.last_decision(other_case, other_run)?, sentence)
        };
        Some(self.with_dependencies(
            Evidence::new(line, DECIDES_OTHERWISE, sentence),
            "decides otherwise than the right run",
        ))
    }

    /// The positions of a run's last step whose lines no run has reached before its last step.
    fn ending_of(&self, case: &RecordedCase, run: &FollowedRun) -> Option<Vec<usize>> {
        let before_the_end = self.runs.iter().flat_map(|(case, run)| {
            (0..run.start_of_last_step().unwrap_or(0))
                .map(|position| case.recording.line_at(position))
        });
        let ordinary = BTreeSet::from_iter(before_the_end);
        let recording = &case.recording;
        let last_step = run.start_of_last_step()?.max(1)..=recording.last_position();
        Some(
            last_step
                .filter(|&position| !ordinary.contains(&recording.line_at(position)))
                .collect(),
        )
    }

    /// The last condition before such a line.
    fn last_decision(&self, case: &RecordedCase, run: &FollowedRun) -> Option<u32> {
        let recording = &case.recording;
        let first_other = *self.ending_of(case, run)?.first()?;
        let code = &self.study.code;
        let decides = |line: &u32| {
            code.statement_on(*line).is_some_and(|it| {
                matches!(code.statements[it].kind, StatementKind::Branch | StatementKind::Loop)
            })
        };
        (0..first_other).rev().map(|position| recording.line_at(position)).find(decides)
    }

    fn of_right_values(&self) -> Vec<Evidence> {
        let code = &self.study.code;
        let Some((_, run)) = self.runs.iter().find(|(case, _)| !case.has_passed) else {
            return Vec::new();
        };
        let names = run.recognised_names();
        let names = Vec::from_iter(names.iter().map(|name| &**name));
        let lines = BTreeSet::from_iter(
            writers_of(code, &names)
                .filter(|&it| code.statements[it].blocks.is_empty())
                .map(|it| code.first_line(it)),
        );
        lines
            .into_iter()
            .map(|line| Evidence::new(line, WRITES_RIGHT_VALUES, String::new()))
            .collect()
    }

    fn of_coverage(&self) -> Vec<Evidence> {
        // For the failing runs and the passing ones: how many there are, and how many reach each line.
        let mut totals = [0; 2];
        let mut counts = BTreeMap::<u32, [usize; 2]>::new();
        for case in &self.study.cases {
            totals[usize::from(case.has_passed)] += 1;
            for line in case.recording.visited_lines() {
                counts.entry(line).or_default()[usize::from(case.has_passed)] += 1;
            }
        }
        let mut evidence = Vec::new();
        for (&line, &[failing, passing]) in counts.iter().filter(|_| !totals.contains(&0)) {
            let excess = failing as f64 / totals[0] as f64 - passing as f64 / totals[1] as f64;
            let sentence = format!(
                "It runs for {failing} of {}, and for {passing} of {}.",
                counted(totals[0], "failing input"),
                counted(totals[1], "passing one")
            );
            let is_telling = failing == totals[0] && excess > 0.5 && totals[0] > 2;
            evidence.push(Evidence::new(
                line,
                ONLY_IN_FAILURES * excess.max(0.0),
                if is_telling { sentence } else { String::new() },
            ));
        }
        let code = &self.study.code;
        let unreached = self
            .study
            .failure()
            .into_iter()
            .flat_map(|it| it.unvisited_lines())
            .filter(|it| !counts.contains_key(it));
        let guard = |&line: &u32| {
            let branch = code.statements[code.statement_on(line)?].parent?;
            let mut conditions = code.statements[branch]
                .expressions
                .iter()
                .map(|it| code.tokens[it.tokens.start].line);
            conditions.rfind(|it| *it < line && counts.contains_key(it))
        };
        let guards = BTreeSet::from_iter(unreached.filter_map(guard));
        evidence
            .extend(guards.into_iter().map(|line| Evidence::new(line, NEVER_RUNS, String::new())));
        evidence
    }
}
