//! What holds for every puzzle. Each one's own properties are in its file.

mod angel_demon;
mod devils;
mod flows;
mod grid_lessons;
#[cfg(not(target_arch = "wasm32"))]
mod grid_starters;
mod hamelin;
mod input;
#[cfg(not(target_arch = "wasm32"))]
pub mod pictures;
#[cfg(not(target_arch = "wasm32"))]
mod solutions;
mod tasks;
mod typescript;

use crate::diagnose::Suspect;
use crate::diagnose::identify::inputs::random_input;
use crate::framework::{Rules, divergence};
use crate::work::finish;
use crate::{RuleError, puzzles};
use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::testing::{cases, models};

#[wasm_bindgen_test(unsupported = test)]
fn solver_and_simulation_give_every_known_output() {
    for puzzle in puzzles::ALL.diagnostics() {
        for case in cases::of(puzzle.about().id) {
            let input = puzzle.read(&case.input).unwrap();
            let rules = Rules::default();
            let simulated: String = (0..input.case_count())
                .map(|case| input.run(case, &rules).answer() + "\n")
                .collect();
            assert_eq!(
                [input.output(&rules), simulated],
                [case.output.as_str(); 2],
                "{}",
                case.name
            );
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_known_mistake_gives_its_output() {
    for case in cases::mistakes() {
        let input = cases::read(&case.puzzle, &case.input);
        assert_eq!(input.output(&Rules::default()), case.right);
        assert_eq!(
            input.output(&cases::rules(&case.puzzle, &case.rule)),
            case.mistaken,
            "{}",
            case.rule
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_mix_of_rules_agrees_with_the_model() {
    let mut rng = Rng::with_seed(2);
    for puzzle in puzzles::ALL.diagnostics() {
        for _ in 0..150 {
            let size = rng.u32(1..14);
            let input = puzzle.random(&mut rng, size);
            for Suspect { rules, .. } in Suspect::all(puzzle, &Rules::default()) {
                let text = input.print();
                let ids = Vec::from_iter(rules.iter().map(|rule| rule.id));
                assert_eq!(
                    input.output(&rules),
                    models::output(puzzle.about().id, &text, &ids),
                    "{rules}\n{text}"
                );
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn each_rule_bites_on_its_example_and_says_where() {
    for puzzle in puzzles::ALL.diagnostics() {
        for rule in puzzle.rules() {
            let input = puzzle.read(rule.example).unwrap();
            let [right, other] = [Rules::default(), Rules::default().with(rule)]
                .map(|rules| puzzle.reference(input.run(0, &rules)));
            assert_ne!(right.answer(), other.answer(), "{}", rule.id);
            assert!(
                finish(divergence(&*other, &*right)).unwrap().step
                    <= other.last_step().min(right.last_step())
            );
            assert_eq!(finish(divergence(&*right, &*right)), None);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn rules_that_cannot_be_used_are_refused() {
    let known = puzzles::ALL.find("devils").unwrap().rules();
    assert!(matches!(Rules::parse("cut-only", &known), Err(RuleError::Unknown { .. })));
    assert!(matches!(
        Rules::parse("ogre-no-repeat,skips-last-cell", &known),
        Err(RuleError::TwoMistakes(..))
    ));
    let rules = Rules::parse("zahhak-retraces, ogre-no-repeat,ogre-ring-only", &known).unwrap();
    let huge = cases::read("devils", &format!("11 {}", "1000000 1 2 3 3 4 4 5 5\n".repeat(11)));
    assert!(matches!(huge.admits(&rules), Err(RuleError::TooLarge(_))));
}

#[wasm_bindgen_test(unsupported = test)]
fn generated_and_simplified_inputs_read_back() {
    let mut rng = Rng::with_seed(3);
    for puzzle in puzzles::ALL.diagnostics() {
        for _ in 0..40 {
            let input = random_input(puzzle, &mut rng);
            for text in puzzle
                .simpler(&input)
                .step_by(3)
                .take(40)
                .map(|simpler| simpler.print())
                .chain([input.print()])
            {
                assert_eq!(cases::read(puzzle.about().id, &text).print(), text);
            }
        }
    }
}

/// Links hold step numbers, so a change here can break links that people have sent.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_examples_keep_their_steps() {
    for puzzle in puzzles::ALL.iter() {
        let mut lines = Vec::new();
        for example in puzzle.about().examples {
            let run = cases::read(puzzle.about().id, example.text).run(0, &Rules::default());
            lines.push(format!("# {}", example.name));
            for step in (0..=run.last_step()).filter(|&step| step < 25 || step == run.last_step()) {
                let narration = run.narrate(step);
                lines.push(serde_json::to_string(&run.frame_data(step)).unwrap());
                lines.push(format!("    {}", narration.paragraphs[0]));
            }
        }
        insta::assert_snapshot!(puzzle.about().id, lines.join("\n"));
    }
}
