//! Find my bug, answered by literal models and by contestants' programs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::diagnose::stress::Ending;
use crate::diagnose::{Bug, Hunt, Round, Suspect};
use crate::framework::{AnyDiagnostics, Rules};
use crate::puzzles;
use crate::work::finish;

use crate::diagnose::stress::tests::runner::Runner;
use crate::testing::models;

/// A person has to run each round by hand.
const MAX_ROUNDS: usize = 14;

thread_local! {
    /// Many programs give the same answers for most of the way, which is then worked out once.
    static STATES: RefCell<HashMap<String, Rc<Hunt>>> = RefCell::default();
}

fn state_after(puzzle: &dyn AnyDiagnostics, rounds: &[Round]) -> Rc<Hunt> {
    STATES.with_borrow_mut(|states| {
        let state = states.entry(format!("{} {rounds:?}", puzzle.about().id));
        state
            .or_insert_with(|| finish(Hunt::after(puzzle, &Rules::default(), rounds)).into())
            .clone()
    })
}

/// `program` gives `None` for a crash. The hunt's end is `None` if it refuses an output.
pub fn hunt(
    puzzle: &dyn AnyDiagnostics,
    mut program: impl FnMut(&str) -> Option<String>,
) -> (Option<Rc<Hunt>>, Vec<Round>) {
    let mut rounds = Vec::new();
    loop {
        let state = state_after(puzzle, &rounds);
        let Hunt::Asking { input, .. } = &*state else { return (Some(state), rounds) };
        assert!(rounds.len() < MAX_ROUNDS, "{rounds:?}");
        match program(&input.print()).map(|printed| Round::new(puzzle.contest(), input, printed)) {
            Some(Ok(round)) => rounds.push(round),
            Some(Err(_)) => return (None, rounds),
            None => rounds.push(Round { input: input.print(), printed: None }),
        }
    }
}

#[test]
fn every_mix_of_rules_is_named_after_right_answers_as_well_as_wrong_ones() {
    for puzzle in puzzles::ALL.diagnostics() {
        let about = puzzle.about();
        for suspect in Suspect::all(puzzle, &Rules::default()) {
            let ids = Vec::from_iter(suspect.rules.iter().map(|rule| rule.id));
            let (ending, rounds) = hunt(puzzle, |text| Some(models::output(about.id, text, &ids)));
            println!("{}: {ids:?} takes {} inputs", about.id, rounds.len());
            let first_sample =
                puzzle.read(about.examples[puzzle.contest().samples.start].text).unwrap();
            assert_eq!(rounds[0].input, first_sample.print());
            match &*ending.unwrap() {
                Hunt::Found(Bug { suspect: named, tally: [wrong, cases], .. }) => {
                    assert_eq!(*named, Some(suspect));
                    assert!(*wrong >= 4 && cases - wrong >= 3, "{ids:?}: {wrong} of {cases}");
                }
                _ => assert!(ids.is_empty(), "{ids:?} was not found"),
            }
        }
    }
}

#[test]
fn a_crash_is_a_finding_and_a_slip_is_refused() {
    let puzzle = puzzles::ALL.find_diagnostics("angel-demon").unwrap();
    let (ending, rounds) = hunt(puzzle, |_| None);
    assert!(
        matches!(ending.as_deref(), Some(Hunt::Found(Bug { suspect: None, round, .. })) if *round == rounds[0])
    );

    for (id, printed, cause) in [
        ("angel-demon", "Unkown", "“Unkown” is no answer"),
        ("hamelin", "3x", "“3x” is no answer"),
        ("hamelin", "1 2 3", "extra output"),
        ("devils", "5 11", "missing from case 2"),
    ] {
        let puzzle = puzzles::ALL.find_diagnostics(id).unwrap();
        let input = puzzle.read(puzzle.about().examples[0].text).unwrap();
        assert!(Round::new(puzzle.contest(), &input, printed.into()).unwrap_err().contains(cause));
    }
}

#[test]
fn right_answers_in_a_wrong_format_are_taken_and_get_a_note() {
    let program = |text: &str| Some(format!("[{}]", models::output("hamelin", text, &[]).trim()));
    let ending = hunt(puzzles::ALL.find_diagnostics("hamelin").unwrap(), program).0.unwrap();
    let Hunt::Inconclusive { format_note, .. } = &*ending else { panic!("its answers are right") };
    assert!(format_note.contains("for input 1: line 1 of the output is “["), "{format_note}");
}

/// Whatever the bug, it must not get a rule's name. A failure must be found if `has_small_failure`,
/// and a right program must not be accused.
pub fn assert_claims_no_more_than_it_saw(file: &str, has_small_failure: bool, runner: &mut Runner) {
    const TIME_LIMIT: f64 = 0.5;
    let puzzle = puzzles::ALL.find_diagnostics(file.split('/').next().unwrap()).unwrap();
    let (ending, rounds) = hunt(puzzle, |input| {
        let execution = runner.run(input, TIME_LIMIT);
        (execution.ending == Ending::Finished).then_some(execution.printed)
    });
    let is_caught = !matches!(ending.as_deref(), Some(Hunt::Inconclusive { .. }));
    println!("{file}: Find my bug asks {} times, and sees a failure: {is_caught}", rounds.len());
    assert!(
        !matches!(ending.as_deref(), Some(Hunt::Found(Bug { suspect: Some(_), .. }))),
        "{file}"
    );
    assert_eq!(is_caught, has_small_failure, "{file}");
}
