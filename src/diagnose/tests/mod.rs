//! Judging and diagnosing an output.

mod trace;

use crate::diagnose::{Diagnosis, Suspect};
use crate::framework::Rules;
use crate::puzzles;
use crate::work::finish;

use crate::testing::{cases, models};

const SAMPLE: &str = "2\n12\n12 11\n3 9\n8 4\n4 3\n12\n12 9\n10 2\n3 7\n2 11\n";

fn diagnose(puzzle: &str, text: &str, judged: &str, printed: &str) -> Diagnosis {
    finish(Diagnosis::new(
        puzzles::ALL.find_diagnostics(puzzle).unwrap(),
        &cases::read(puzzle, text),
        &cases::rules(puzzle, judged),
        printed,
    ))
}

fn suspects(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.fault.iter().flat_map(|fault| &fault.suspects).map(Suspect::ids).collect()
}

#[test]
fn outputs_are_compared_by_tokens() {
    for printed in [
        "5 11\r\n-1 -1",
        "[5, 11] [-1, -1]",
        "\u{feff}```\n5 11\n−1 −1\n```",
        "Sample Output 1 :\n5 11\n-1 -1",
    ] {
        assert!(diagnose("devils", SAMPLE, "", printed).is_right, "{printed:?}");
    }
    assert!(diagnose("angel-demon", "NNN NNN NNN 2 2", "", "Returns: \"Demon\"").is_right);
}

#[test]
fn a_format_that_a_judge_refuses_is_right_and_gets_a_note() {
    let spaces = " ".repeat(40);
    for (printed, note) in [
        ("5 11\r\n[-1, -1]\r\n@ogre 1 0", None),
        (
            "5 11\r\n(-1, -1)",
            Some("line 2 of the output is “(-1, -1)”, which must be written “-1 -1”."),
        ),
        ("5 11\n−1 −1", Some("is “−1 −1”, which must be written “-1 -1”.")),
        ("[5, 11\n-1 -1", Some("line 1 of the output is “[5, 11”")),
        ("5 11\n-1 -1\n[]", Some("line 3 of the output is “[]”, which must be left out.")),
        ("5\u{a0}11\n-1 -1", Some("is “5\\u{a0}11”, which must be written “5 11”.")),
        (&format!("5 11{spaces}(-1 -1)"), Some("line 1 of the output has “(-1 -1)”")),
    ] {
        let Diagnosis { is_right, summary, .. } = diagnose("devils", SAMPLE, "", printed);
        assert!(is_right && summary.contains(note.unwrap_or("")), "{summary}");
        assert_eq!(summary.contains("A judge would refuse"), note.is_some(), "{summary}");
    }
    let wrong = diagnose("devils", SAMPLE, "", "(9, 11)\n-1 -1").summary;
    assert!(wrong.starts_with("Wrong answer") && wrong.contains("A judge would refuse"), "{wrong}");
}

#[test]
fn missing_and_extra_output_are_called_that() {
    for (printed, expected) in [
        ("", "no answer was printed"),
        ("5 11 -1", "missing from case 2"),
        ("5 11 -1 -1 0", "extra output: “0” on line 1 is left over"),
        ("debug 7\n5 11\n-1 -1", "line 1 is “debug 7”, which is no answer. Without such lines"),
        ("5 11\r\n12\r\n-1 -1", "extra output: line 2 is “12”"),
        (
            "5 10\n3 3\n-1 -1",
            "line 3 is “-1 -1”, and the whole output should be 4 values. The right",
        ),
        ("Case 1: 5 11\nCase 2: -1 -1", "no “Case” labels"),
    ] {
        let diagnosis = diagnose("devils", SAMPLE, "", printed);
        assert!(
            !diagnosis.is_right
                && diagnosis.fault.is_none()
                && diagnosis.summary.contains(expected),
            "{}",
            diagnosis.summary
        );
    }
}

#[test]
fn a_debug_line_does_not_hide_a_wrong_answer() {
    let walk = "0 0\nSSRRR\n2 3\n-**\n-**\n";
    let diagnosis = diagnose("hamelin", walk, "", "hit 3\n4");
    let summary = "There is extra output: line 1 is “hit 3”, which is no answer. \
                   Wrong answer: yours is “4”, and the right one is “3”.";
    assert_eq!(diagnosis.summary, summary);
    assert!(suspects(&diagnosis).contains(&"counts-donovan".to_owned()));
    let summary = diagnose("hamelin", walk, "", "7\n4").summary;
    assert!(summary.ends_with("The right answer, “3”, is not among its values."), "{summary}");
}

#[test]
fn every_mistaken_output_lists_its_rule() {
    for case in cases::mistakes().into_iter().filter(|case| case.right != case.mistaken) {
        assert!(
            suspects(&diagnose(&case.puzzle, &case.input, "", &case.mistaken)).contains(&case.rule),
            "{}",
            case.rule
        );
    }
}

#[test]
fn a_suspect_must_fit_all_cases() {
    let late_ogre = "5 1 4 5 4 1 1 1 3";
    let late_xill = "6 1 2 1 6 6 4 1 5";
    let text = format!("2 {late_ogre} {late_xill}");
    assert!(
        suspects(&diagnose("devils", late_ogre, "", "-1 -1"))
            .contains(&"skips-last-cell".to_owned())
    );
    assert_eq!(suspects(&diagnose("devils", &text, "", "-1 -1\n6 2")), ["ogre-no-repeat"]);
}

#[test]
fn several_suspects_come_with_an_input_that_splits_them() {
    let fault = diagnose("hamelin", "0 1\nRSRR\n1 2\n**\n", "", "1").fault.unwrap();
    assert!(fault.suspects.len() > 1 && fault.evidence.starts_with("Weak"));
    let text = fault.separator.unwrap().print();
    let output = |suspect: &Suspect| models::output("hamelin", &text, &[&suspect.ids()]);
    assert_ne!(output(&fault.suspects[0]), output(&fault.suspects[1]));
}

#[test]
fn an_unexplained_answer_is_refuted_at_its_step() {
    let fault = diagnose("devils", SAMPLE, "", "9 11\n-1 -1").fault.unwrap();
    let right = cases::read("devils", SAMPLE).run(0, &Rules::default());
    let objection = fault.objection(&*crate::puzzles::tests::pictures::reference("devils", right));
    assert!(fault.suspects.is_empty() && objection.text.ends_with("She is safe."));
    assert_eq!((fault.case, objection.step), (0, 4));
}

#[test]
fn a_reading_is_right_for_those_who_judge_by_it() {
    let text = "1\n7\n1 4\n2 4\n7 1\n7 7\n";
    assert!(diagnose("devils", text, "", "-1 -1").fault.unwrap().suspects[0].is_only_a_reading());
    assert!(diagnose("devils", text, "ogre-ring-only", "-1 -1").is_right);
    assert_eq!(suspects(&diagnose("devils", text, "ogre-ring-only", "2 4"))[0], "ogre-ring-only");
}
