//! The programs of tests/programs/manifest.json. `--nocapture` shows each one's explanation, and the rates.

use std::fs;
use std::path::Path;

use crate::diagnose::stress::{Report, Term};
use crate::runners::languages::{Language, Source};
use serde::{Deserialize, Serialize};

use crate::diagnose::stress::tests::claims::{self, Runs};
use crate::diagnose::stress::tests::runner::Runner;
use crate::diagnose::stress::tests::{hunt, procedure, traces};

/// For the languages whose runtime is started anew for each run.
const RUNS_WITH_A_SLOW_START: u64 = 12;

#[derive(Deserialize)]
struct Manifest {
    programs: Vec<Program>,
}

#[derive(Deserialize)]
struct Program {
    file: String,
    verdict: String,
    #[serde(default)]
    patterns: Vec<String>,
    #[serde(default)]
    facts: Vec<String>,
    diverges: Option<String>,
    #[serde(default)]
    needs_long_input: bool,
}

impl Program {
    fn puzzle(&self) -> &str {
        self.file.split('/').next().unwrap()
    }

    /// Every claim of the report is checked against the runs that it was made from.
    fn report(&self) -> Report {
        let language = Language::of_file(&self.file).unwrap();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(&self.file);
        let mut procedure = procedure(self.puzzle());
        // Only Python's times are the processor's.
        procedure.timing = language == Language::Python;
        if matches!(language, Language::Java | Language::JavaScript) {
            procedure.runs = RUNS_WITH_A_SLOW_START;
        }
        let text = fs::read_to_string(path).unwrap();
        let mut runner = Runner::new(&Source::prepare(language, procedure.puzzle.contest(), &text));
        let (report, runs) =
            Runs::record(procedure, |input, request| runner.run(input, request.time_limit));
        println!("{}: {}. {}", self.file, report.headline, report.summary);
        for finding in &report.findings {
            println!("    {} {}", finding.title, finding.text.replace('\n', " "));
        }
        assert_eq!(claims::false_claims(&runs, &report), [""; 0], "{}", self.file);
        assert_eq!(claims::false_claims_on_traces(&runs), [""; 0], "{}", self.file);

        // Find my bug is tried here too, which spares compiling the program again.
        let is_right = ["passed", "too-slow"].contains(&&*self.verdict);
        let has_small_failure = !is_right && !self.needs_long_input;
        hunt::assert_claims_no_more_than_it_saw(&self.file, has_small_failure, &mut runner);
        report
    }

    fn is_explained_by(&self, report: &Report) -> bool {
        let label = |term: &Term| format!("{}{}", if term.holds { "" } else { "!" }, term.fact);
        report.patterns.iter().any(|pattern| self.patterns.contains(&id(pattern)))
            || report.condition.iter().any(|term| self.facts.contains(&label(term)))
    }
}

fn id(value: impl Serialize) -> String {
    serde_json::to_value(value).unwrap().as_str().unwrap().to_owned()
}

fn reports(is_wanted: impl Fn(&Program) -> bool) -> Vec<(Program, Report)> {
    let manifest: Manifest =
        serde_json::from_str(include_str!("../../../../tests/programs/manifest.json")).unwrap();
    let wanted = manifest.programs.into_iter().filter(is_wanted);
    let with_report = |program: Program| {
        let report = program.report();
        (program, report)
    };
    wanted.map(with_report).collect()
}

#[test]
fn no_right_program_is_accused() {
    let reports = reports(|program| program.verdict == "passed");
    assert!(reports.len() >= 6);
    for (program, report) in reports {
        assert_eq!(id(report.verdict), "passed", "{}: {}", program.file, report.summary);
    }
}

#[test]
fn unlisted_bugs_are_caught_and_mostly_explained() {
    let reports = reports(|program| program.verdict != "passed");
    let (explained, others): (Vec<_>, Vec<_>) =
        reports.iter().partition(|(program, report)| program.is_explained_by(report));
    let others = Vec::from_iter(others.iter().map(|(program, _)| &program.file));
    let traced = reports.iter().filter(|(program, _)| program.diverges.is_some()).count();
    println!(
        "{} of {} are explained, and {traced} traced. Not explained: {others:?}",
        explained.len(),
        reports.len()
    );

    let mut misplaced = Vec::new();
    for (program, report) in &reports {
        let file = &program.file;
        assert_eq!(id(report.verdict), program.verdict, "{file}: {}", report.summary);
        assert!(report.rules.is_empty(), "{file} is taken for {:?}", report.rules);
        if let Some(name) = &program.diverges {
            let input = report.input.as_ref().unwrap();
            let trace = report.stderr.as_ref().unwrap();
            let step = traces::first_wrong_step(program.puzzle(), input, trace);
            let found = report.divergence.map(|it| (it.name, Some(it.step)));
            if found != Some((name.as_str(), step)) {
                misplaced
                    .push(format!("{file}: {found:?}, not {name} at {step:?}\n{input}{trace}"));
            }
        }
    }
    assert!(misplaced.is_empty(), "{}", misplaced.join("\n"));
    assert!(reports.len() >= 40 && explained.len() * 4 >= reports.len() * 3);
}
