//! Naming a rule, against solutions with one thing changed. Most changes are close to a known rule.

mod angel_demon;
mod devils;
mod hamelin;

use crate::diagnose::stress::Procedure;
use crate::diagnose::{Bug, Hunt};
use crate::puzzles;

use crate::diagnose::stress::tests::hunt::hunt;
use crate::diagnose::stress::tests::{printing, procedure, test};

/// By default it is right.
trait Solution: Default {
    fn output(&self, input: &str) -> String;
}

type Mutation<S> = (&'static str, fn(&mut S));

/// Gives the ids of the rules that it takes a program to follow, if any.
type Namer = fn(&str, &dyn Fn(&str) -> String) -> Option<String>;

fn find_my_bug(puzzle: &str, program: &dyn Fn(&str) -> String) -> Option<String> {
    match hunt(puzzles::ALL.find_diagnostics(puzzle).unwrap(), |input| Some(program(input)))
        .0
        .as_deref()
    {
        Some(Hunt::Found(Bug { suspect, .. })) => suspect.as_ref().map(|suspect| suspect.ids()),
        _ => None,
    }
}

fn stress(puzzle: &str, program: &dyn Fn(&str) -> String) -> Option<String> {
    let untimed = Procedure { timing: false, ..procedure(puzzle) };
    let rules = test(untimed, |input, _| printing(program(input))).rules;
    (!rules.is_empty()).then(|| rules.join(" + "))
}

/// The unlisted bugs that get a rule's name. `rules` are those in other words, and must get theirs.
fn misnamed<S: Solution>(
    namer: Namer,
    puzzle: &str,
    rules: &[Mutation<S>],
    unlisted: [&[Mutation<S>]; 2],
) -> Vec<String> {
    let named = |mutate: fn(&mut S)| {
        let mut solution = S::default();
        mutate(&mut solution);
        namer(puzzle, &|input| solution.output(input))
    };
    for &(id, mutate) in rules {
        assert_eq!(named(mutate).as_deref(), Some(id));
    }
    let bugs = unlisted.into_iter().flatten();
    bugs.filter_map(|&(bug, mutate)| Some(format!("{bug}: {}", named(mutate)?))).collect()
}

#[test]
fn no_devils_mutant_gets_a_rules_name() {
    use devils::{HELD_OUT, MUTATIONS, RULES};
    assert_eq!(misnamed(find_my_bug, "devils", RULES, [MUTATIONS, HELD_OUT]), [""; 0]);
}

#[test]
fn no_hamelin_mutant_gets_a_rules_name() {
    use hamelin::{HELD_OUT, MUTATIONS, RULES};
    assert_eq!(misnamed(find_my_bug, "hamelin", RULES, [MUTATIONS, HELD_OUT]), [""; 0]);
}

/// Its answers tell so little that even the many inputs of `stress` must be well picked.
#[test]
fn no_angel_demon_mutant_gets_a_rules_name() {
    use angel_demon::{HELD_OUT, MUTATIONS, RULES};
    for namer in [find_my_bug, stress] {
        assert_eq!(misnamed(namer, "angel-demon", RULES, [MUTATIONS, HELD_OUT]), [""; 0]);
    }
}
