//! Outputs that she did not type: a link's and her program's. And her run on the stage.

use crate::app::debug::program::{JobKind, ProgramAction};
use crate::app::persist::{HistoryAction, TextKind};
use crate::app::sharing::sharing;
use crate::app::{Change, FailingInput, Message, Offer, ReviewAction};
use crate::diagnose::Hunt;
use crate::link::Link;
use crate::scene::{Pen, Role, Shape};

use crate::app::tests::{Tab, link};
use crate::puzzles::tests::pictures::says;
use crate::testing::models;

const BOARD: &str = "1\n7\n1 6\n2 2\n1 1\n6 3\n";
const SLIDING: &str = "@zahhak 2 7 3\n@zahhak 3 7 4\n@zahhak 4 7 4\n7 6\n";

fn link_with(output: &str) -> String {
    let link = Link {
        puzzle: "devils".into(),
        output: Some(output.into()),
        step: Some(4),
        ..Link::default()
    };
    link.fragment(Some("input=1+7+1+6+2+2+1+1+6+3"))
}

fn output(tab: &Tab) -> &str {
    tab.workspace().reviewer().output()
}

fn printed(tab: &Tab, output: &str) -> ReviewAction {
    let input = tab.text().into();
    let output = output.into();
    ReviewAction::ShowFailure(FailingInput { input, output, step: 4, ..FailingInput::default() })
}

fn shows_her_run(tab: &Tab) -> bool {
    says(&tab.scene(), "yours: dies here")
}

#[test]
fn a_link_brings_an_output_of_any_length_and_it_survives_a_reload_and_sharing() {
    for text in [SLIDING.to_owned(), "@ogre 1 0\n".repeat(500) + SLIDING] {
        assert_eq!(link_with(&text).contains("&zo=1."), text.len() > 1_000);
        let opened = Tab::open(&link_with(&text));
        let shared = sharing(&opened.app, "", false, None).unwrap().link;
        for tab in [opened.reloaded(), Tab::open(&shared), opened] {
            assert!(output(&tab) == text && shows_her_run(&tab));
            assert!(
                tab.words()
                    .contains("Here your run parts from this one. You have Zahhak on (7, 4).")
            );
        }
    }
    let cut_short = Tab::open("#devils?zo=1.eJw");
    assert!(cut_short.app.error().unwrap().contains("compressed output is cut short"));
}

#[test]
fn her_run_is_red_only_if_its_answer_or_its_trace_is_wrong() {
    let right = models::output("devils", BOARD, &[]);
    let true_trace = "@zahhak 2 7 3\n@zahhak 4 6 4\n";
    let false_trace = "@zahhak 2 7 3\n@zahhak 4 1 1\n";
    let red_dashes = |trace: &str, answer: &str| {
        let scene = Tab::open(&link_with(&format!("{trace}{answer}"))).scene();
        let is_red_dash = |pen: &Pen| pen.dash.is_some() && pen.tint.role == Role::Danger;
        scene
            .shapes
            .iter()
            .filter(|it| matches!(it, Shape::Stroke(_, pen) if is_red_dash(pen)))
            .count()
    };
    let without_her = red_dashes("", &right);
    assert!(says(&Tab::open(&link_with(&format!("{true_trace}{right}"))).scene(), "yours"));
    assert_eq!(red_dashes(true_trace, &right), without_her);
    assert!(red_dashes(false_trace, &right) > without_her);
    assert!(red_dashes(true_trace, "2 6") > without_her);
}

#[test]
fn an_output_that_she_typed_is_shared_unless_it_is_too_long() {
    let mut tab = Tab::with("devils", BOARD);
    tab.send(ReviewAction::Output(SLIDING.into()));
    let shared = sharing(&tab.app, "", false, None).unwrap();
    assert_eq!((output(&Tab::open(&shared.link)), shared.lacks_output), (SLIDING, false));
    tab.send(ReviewAction::Output("@ogre 1 0\n".repeat(40_000)));
    assert!(sharing(&tab.app, "", false, None).unwrap().lacks_output);
}

#[test]
fn no_other_output_replaces_the_one_that_she_typed() {
    let mut tab = Tab::open(&link_with(""));
    tab.send(ReviewAction::Output("-1 -1".into()));
    tab.send(Message::Open(link_with(SLIDING)));
    tab = tab.reloaded();
    assert_eq!((output(&tab), tab.workspace().output_offer()), (SLIDING, Some(Offer::Own)));
    tab.send(ReviewAction::ReuseOutput);
    assert_eq!((output(&tab), output(&tab.reloaded())), ("-1 -1", "-1 -1"));

    tab.send(printed(&tab, SLIDING));
    assert!(shows_her_run(&tab));
    tab.send(ProgramAction::Start(JobKind::Test));
    assert!(output(&tab) == "-1 -1" && !shows_her_run(&tab));

    // Typing over another output makes that her own, and the earlier one is in the history.
    tab.send(printed(&tab, SLIDING));
    tab.send(ReviewAction::Output("7 5".into()));
    tab.send(ReviewAction::Output("7 4".into()));
    tab.send(HistoryAction::Restore(tab.entries(TextKind::Output)[1]));
    assert_eq!((output(&tab), tab.workspace().output_offer()), ("-1 -1", None));
}

#[test]
fn a_failure_covers_her_input_and_can_be_shown_at_another_place() {
    let mut tab = Tab::with("devils", "5 4 1 2 4 5 5 4 1");
    let failure = FailingInput {
        input: BOARD.into(),
        output: SLIDING.into(),
        step: 4,
        ..FailingInput::default()
    };
    tab.send(ReviewAction::ShowFailure(failure.clone()));
    assert!(tab.text() == BOARD && tab.step() == 4 && shows_her_run(&tab));
    tab.send(ReviewAction::ShowFailure(FailingInput {
        step: 2,
        rules: "zahhak-retraces".into(),
        ..failure
    }));
    assert!(tab.address().contains("step=2&rules=zahhak-retraces&versus="), "{}", tab.address());
    tab.undo();
    assert_eq!((tab.text(), output(&tab)), ("5 4 1 2 4 5 5 4 1", ""));
}

#[test]
fn her_run_is_hidden_from_predict_from_other_cases_and_from_an_embedded_page() {
    let mut tab = Tab::with("devils", "2 7 1 6 2 2 1 1 6 3 7 1 6 2 2 1 1 6 3");
    let plain = tab.scene();
    tab.send(ReviewAction::Output(format!("@case 1\n{SLIDING}-1 -1")));
    assert!(shows_her_run(&tab));
    let embedded = tab.disk.open(&(link("devils", tab.text()) + "&embed=1"));
    assert_eq!(embedded.scene(), plain);
    tab.send(Change::Case(1));
    assert_eq!(tab.scene(), plain);

    let [with, without] =
        [SLIDING, ""].map(|output| Tab::open(&(link_with(output) + "&predict=1")));
    assert_eq!((with.scene(), with.words()), (without.scene(), without.words()));
}

#[test]
fn a_search_can_start_from_the_output_on_show_and_takes_a_crash_and_a_correction() {
    let mut tab = Tab::with("angel-demon", "NNNN NNNY NNNN NYNN 3 2");
    tab.send(ReviewAction::Output("Angel".into()));
    tab.send(ReviewAction::StartHuntHere);
    let asked = |tab: &Tab| match tab.workspace().bug_hunt().state().unwrap() {
        Hunt::Asking { input, .. } => Some(input.print()),
        _ => None,
    };
    let input = asked(&tab).unwrap();
    let answer = |rule| models::output("angel-demon", &input, &[rule]);
    assert_ne!(answer("cut-only"), answer("one-route-short"));

    tab.send(ReviewAction::SendCrash);
    tab = tab.reloaded();
    assert_eq!(asked(&tab), None);
    tab.send(ReviewAction::TakeBackAnswer);
    assert_eq!(asked(&tab), Some(input));
}
