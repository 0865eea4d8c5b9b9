//! `angelstep check`.

use serde_json::json;

use crate::SAMPLE;
use crate::folder::{Folder, link_parameter};

#[test]
fn it_names_the_mistake_and_links_to_its_step() {
    let files = [("in", "1\n5\n2 5\n1 1\n1 5\n3 5\n"), ("right", "-1 -1"), ("wrong", "2 4")];
    let folder = Folder::with(&files);
    assert_eq!(folder.run("check devils in - < right").0, 0);
    let (status, text) = folder.run("check devils in wrong");
    assert!(status == 1 && text.contains("&step=2&rules=xill-stays-active"), "{text}");
    assert!(text.contains("The angel is on (2, 4) in second 2."), "{text}");
    let rules = &folder.report("check", "devils in wrong")["rules"];
    assert!(rules.as_array().unwrap().contains(&json!("xill-stays-active")), "{rules}");
    assert_eq!(folder.report("check", "devils in right")["link"], json!(null));
}

#[test]
fn a_trace_shows_its_first_wrong_step_and_travels_in_the_link() {
    // In the second case he goes from (2, 11) down, right and down, and then turns at the wall.
    let trace = "@case 2\n@zahhak 4 4 12\n@zahhak 5 4 12\n";
    let stderr = format!("her own line\n{trace}");
    let folder = Folder::with(&[("in", SAMPLE), ("out", "5 11\n9 9\n"), ("err", &stderr)]);
    let report = folder.report("check", "devils in out --trace err");
    assert_eq!(report["divergence"], json!({"case": 2, "name": "zahhak", "step": 5}));
    let link = |name| link_parameter(&report, name);
    assert_eq!([link("case"), link("step")], ["2", "5"]);
    assert_eq!([link("input"), link("output")], [SAMPLE, &format!("5 11\n9 9\n{trace}")]);
    let text = folder.run("check devils in out --trace err").1;
    assert!(text.contains("in second 5") && text.contains("(4, 11)"), "{text}");
}

#[test]
fn a_malformed_trace_gets_a_message_and_changes_no_verdict() {
    let folder = Folder::with(&[("in", SAMPLE), ("out", "5 11\n-1 -1\n"), ("err", "@zahhak x\n")]);
    let (status, text) = folder.run("check devils in out --trace err");
    assert!(status == 0 && text.contains("@zahhak x"), "{text}");
}

#[test]
fn a_file_too_long_for_a_link_gives_up_its_other_cases() {
    let case = |n| format!("{n}\n1 2\n{0} {0}\n{0} 1\n{1} {n}\n", n / 2, n / 3);
    let input = format!("3000\n{}", String::from_iter((9..3_009).map(case)));
    let folder = Folder::with(&[("in", &input)]);
    folder.run("solve devils in | sed '2s/.*/7 7/' > out");
    let report = folder.report("check", "devils in out");
    let link = |name| link_parameter(&report, name);
    assert_eq!([link("case"), link("input")], ["1", &format!("1\n{}", case(10))]);
    assert_eq!(link("output").trim(), "7 7");
}

#[test]
fn debug_prints_before_the_answer_are_what_is_left_over() {
    let folder = Folder::with(&[("in", "0 0\nSSRRR\n2 3\n-**\n-**\n"), ("out", "debug 7\n3\n")]);
    let (status, text) = folder.run("check hamelin in out");
    assert!(status == 1 && text.contains("“debug"), "{text}");
}

#[test]
fn a_link_says_what_it_has_no_room_for() {
    let mut rng = fastrand::Rng::with_seed(1);
    let trace = String::from_iter((1..3_000).map(|at| format!("@length {at} {}\n", rng.u32(..))));
    let folder = Folder::with(&[("in", "0 0 S 1 2 --"), ("out", "1"), ("trace", &trace)]);
    assert!(folder.run("check hamelin in out").1.contains("See it: "));
    let text = folder.run("check hamelin in out --trace trace").1;
    assert!(
        text.contains("Your trace is too long for a link.") && text.contains("output=1"),
        "{text}"
    );
}
