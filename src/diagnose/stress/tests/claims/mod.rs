//! Every claim of a report, checked against the runs that it was made from.
//!
//! A claim is a sentence's template and a check of the values in its gaps. A sentence that fits no
//! template counts as false, so whoever adds one to the reports must add its check here.

mod findings;
mod runs;
mod summary;
mod trace;

use crate::diagnose::stress::{Execution, Finding, Report, Verdict};

use self::runs::Run;
pub use self::runs::Runs;
use crate::diagnose::stress::tests::{printing, procedure};
use crate::testing::models;

/// What a check can look at.
struct Context<'a> {
    runs: &'a Runs,
    report: &'a Report,
    /// The one whose title is being checked. It is empty for the headline and the summary.
    finding: &'a Finding,
}

/// `{}` is a gap, which ends where the template's next words first follow.
type Claim = (&'static str, fn(&Context<'_>, &[&str]) -> bool);

impl Context<'_> {
    /// The run whose input and output the report shows.
    fn shown(&self) -> Option<&Run> {
        self.runs.runs.iter().find(|run| {
            self.report.input.as_ref() == Some(&run.input)
                && self.report.output.as_ref() == Some(&run.execution.printed)
                && self.report.expected.as_ref() == Some(&run.right)
        })
    }

    /// The first sentence of a text that is false, or that no claim fits, with all that follows it.
    fn first_false<'t>(&self, mut text: &'t str, claims: &[Claim]) -> Option<&'t str> {
        while !text.is_empty() {
            let fit =
                claims.iter().find_map(|(template, check)| Some((fill(template, text)?, check)));
            match fit {
                Some(((values, rest), check)) if check(self, &values) => text = rest.trim_start(),
                _ => return Some(text),
            }
        }
        None
    }

    /// No run of a shorter input fails in the same way, unless the summary says so.
    fn shows_smallest(&self) -> bool {
        let Some(shown) = self.shown() else { return false };
        let is_smaller = |input: &str| input.len() < shown.input.len();
        let has_smaller = self
            .runs
            .runs
            .iter()
            .any(|run| run.failure() == shown.failure() && is_smaller(&run.input));
        has_smaller == self.report.summary.contains("A smaller input fails too")
    }
}

/// The values in a template's gaps and the rest of the text, if the text starts with the template.
fn fill<'t>(template: &str, text: &'t str) -> Option<(Vec<&'t str>, &'t str)> {
    let mut literals = template.split("{}");
    let mut rest = text.strip_prefix(literals.next()?)?;
    let mut values = Vec::new();
    for literal in literals {
        let (value, after) =
            if literal.is_empty() { (rest, "") } else { rest.split_once(literal)? };
        values.push(value);
        rest = after;
    }
    Some((values, rest))
}

fn number(value: &str) -> usize {
    value.replace(',', "").parse().expect(value)
}

/// The parts of a test's report that its runs do not bear out.
pub fn false_claims(runs: &Runs, report: &Report) -> Vec<String> {
    let context = Context { runs, report, finding: &Finding::default() };
    let mut false_claims = Vec::new();
    false_claims.extend(context.first_false(&report.headline, summary::HEADLINES));
    false_claims.extend(context.first_false(&report.summary, summary::SENTENCES));
    if !matches!(report.verdict, Verdict::Passed | Verdict::TooSlow) && !context.shows_smallest() {
        false_claims.push("The input shown is the smallest failure.");
    }
    let titles = [findings::TITLES, trace::TITLES].concat();
    for finding in &report.findings {
        false_claims.extend(Context { runs, report, finding }.first_false(&finding.title, &titles));
    }
    false_claims.into_iter().map(str::to_owned).collect()
}

/// The same for what "Run on this input" says of the trace, on some of the small runs.
pub fn false_claims_on_traces(runs: &Runs) -> Vec<String> {
    const MAX_RUNS: usize = 60;
    const MAX_INPUT_BYTES: usize = 200;
    let procedure = procedure(runs.puzzle);
    let is_small = |run: &&Run| run.case_count() == 1 && run.input.len() <= MAX_INPUT_BYTES;
    let mut false_claims = Vec::new();
    for run in runs.runs.iter().filter(is_small).take(MAX_RUNS) {
        let input = procedure.puzzle.read(&run.input).unwrap();
        let execution = run.execution.clone();
        let report = Report::of_one_run(
            procedure.puzzle,
            &procedure.judged,
            &procedure.machine,
            &input,
            execution,
        );
        for finding in report.findings.iter().filter(|it| it.title.starts_with("Your ")) {
            let context = Context { runs, report: &report, finding };
            if let Some(title) = context.first_false(&finding.title, trace::TITLES) {
                let Run { input, execution, .. } = run;
                false_claims.push(format!("{title} {}\n{input}{}", finding.text, execution.stderr));
            }
        }
    }
    false_claims
}

#[test]
fn a_report_that_is_tampered_with_is_found_false() {
    let (report, runs) = Runs::record(procedure("hamelin"), |input, _| {
        printing(models::output("hamelin", input, &["counts-donovan"]))
    });
    assert_eq!(false_claims(&runs, &report), [""; 0]);
    let tamperings: [fn(&mut Report, &Runs); 5] = [
        |report, _| report.headline = report.headline.replace("600", "601"),
        |report, _| report.summary += " This bug is unlisted.",
        |report, _| report.findings[0].title = "A collision frees all (frees-everyone)".to_owned(),
        |report, _| {
            report.findings.iter_mut().flat_map(|it| &mut it.tallies).for_each(|it| it.total += 1)
        },
        |report, runs| {
            report.input = Some(runs.runs[0].input.clone());
            report.output = Some(runs.runs[0].execution.printed.clone());
            report.expected = Some(runs.runs[0].right.clone());
            report.summary.clear();
            report.findings.clear();
        },
    ];
    for tamper in tamperings {
        let mut report = report.clone();
        tamper(&mut report, &runs);
        assert!(!false_claims(&runs, &report).is_empty(), "{report:?}");
    }
}

#[test]
fn a_trace_that_stops_too_soon_cannot_be_said_to_agree() {
    let (report, runs) = Runs::record(procedure("hamelin"), |input, _| {
        let (states, freed) = models::hamelin::walk(input, &["tail-collides"]);
        let lines = states
            .iter()
            .enumerate()
            .map(|(step, (line, _))| format!("@length {step} {}\n", line.len()));
        Execution { stderr: lines.collect(), ..printing(freed.to_string()) }
    });
    assert_eq!(false_claims_on_traces(&runs), [""; 0]);
    let input = "0 0\nSSSS\n1 2\n-*\n".to_owned();
    let report = Report { input: Some(input), stderr: Some("@length 1 2\n".to_owned()), ..report };
    let context = Context { runs: &runs, report: &report, finding: &Finding::default() };
    assert!(context.first_false("Your trace agrees with the right run.", trace::TITLES).is_some());
}
