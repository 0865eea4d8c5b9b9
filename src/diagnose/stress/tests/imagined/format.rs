//! Right answers in a format that a judge refuses.

use crate::diagnose::stress::{Procedure, Report, Verdict};

use super::untimed;
use crate::diagnose::stress::tests::{printing, right_output, test};
use crate::testing::models;

#[test]
fn a_format_that_a_judge_refuses_fails_with_its_line() {
    type Dress = fn(&str) -> String;
    let report = |puzzle, dress: Dress| {
        test(Procedure { runs: 5, ..untimed(puzzle) }, |input, _| {
            printing(right_output(puzzle, input).lines().map(|line| dress(line) + "\n").collect())
        })
    };
    let refused: [(_, Dress); 10] = [
        ("devils", |line| format!("({})", line.replace(' ', ", "))),
        ("devils", |line| line.replace(' ', ",")),
        ("devils", |line| format!("[{line}]")),
        ("devils", |line| format!("Output: {line}")),
        ("devils", |line| format!("{line} []")),
        ("hamelin", |line| format!("[{line}]")),
        ("hamelin", |line| format!("```\n{line}\n```")),
        ("hamelin", |line| format!("{line}\r\n[]")),
        ("angel-demon", str::to_lowercase),
        ("angel-demon", |line| format!("\"{line}\"")),
    ];
    for (puzzle, dress) in refused {
        let Report { verdict, headline, summary, output, expected, .. } = report(puzzle, dress);
        assert_eq!((verdict, &*headline), (Verdict::WrongFormat, "Wrong format in 5 of 5 runs"));
        let output = output.unwrap();
        let expected = expected.unwrap();
        let mut lines = (1..).zip(output.lines());
        let (number, line) = lines.find(|(_, line)| *line != expected.trim_end()).unwrap();
        assert!(summary.contains(&format!("line {number} of the output is “{line}”")), "{summary}");
    }
    let accepted: [Dress; 4] = [
        |line| format!(" {line} \r\n"),
        |line| line.replace(' ', "\n\t"),
        |line| format!("[{}]", line.replace(' ', ", ")),
        |line| format!("[ {} ]", line.replace(' ', ",")),
    ];
    for dress in accepted {
        assert_eq!(report("devils", dress).verdict, Verdict::Passed);
    }
}

#[test]
fn a_wrong_format_does_not_hide_a_wrong_answer() {
    let report = test(untimed("angel-demon"), |input, _| {
        printing(models::output("angel-demon", input, &["cut-only"]).to_lowercase())
    });
    assert_eq!((report.verdict, report.rules), (Verdict::WrongAnswer, vec!["cut-only"]));
    let note = "On this input, line 1 of the output is “angel”, which must be written “Angel”.";
    assert!(report.findings.iter().any(|finding| finding.text == note), "{:?}", report.findings);
}
