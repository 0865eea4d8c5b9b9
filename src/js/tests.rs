//! The JavaScript API, called from JavaScript.

use crate::js::{Simulation, solve};
use js_sys::{Function, JSON};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::testing::cases;

const WALK: &str = "0 0\nSSRRR\n2 3\n-**\n-**\n";

/// The JSON of an expression, in which `it` is the value.
fn evaluate(expression: &str, value: impl Into<JsValue>) -> String {
    let result = Function::new_with_args("it", &format!("return {expression}"))
        .call1(&JsValue::NULL, &value.into());
    JSON::stringify(&result.unwrap()).unwrap().into()
}

fn simulation(puzzle: &str, text: &str, options: &str) -> Result<Simulation, JsValue> {
    Simulation::new(&puzzle.into(), &text.into(), &JSON::parse(options).unwrap())
}

#[wasm_bindgen_test]
fn solve_gives_the_judges_output() {
    for puzzle in ["devils", "hamelin", "angel-demon"] {
        for case in cases::of(puzzle) {
            assert_eq!(
                solve(&puzzle.into(), &case.input.into(), &JsValue::UNDEFINED),
                Ok(case.output)
            );
        }
    }
}

#[wasm_bindgen_test]
fn a_simulation_iterates_again_and_again_over_plain_objects() {
    let run = || simulation("hamelin", WALK, "null").unwrap();
    assert_eq!(
        evaluate("[it.length, [...it].length, [...it].map(frame => frame.followers)]", run()),
        "[6,6,[0,1,2,3,4,4]]"
    );
    assert_eq!(
        evaluate("[it.frame(0).letter, it.frame(5).event]", run()),
        r#"[null,{"kind":"collision","cell":{"row":0,"column":1},"freed":3}]"#
    );
}

#[wasm_bindgen_test]
fn options_pick_the_case_and_the_rules() {
    let text = "2  5 4 1 2 4 5 5 4 1  7 1 4 2 4 7 1 7 7";
    let answer =
        |options| evaluate("it.verdict.answer", simulation("devils", text, options).unwrap());
    assert_eq!(answer("{}"), r#""4 1""#);
    assert_eq!(answer(r#"{"case": 2}"#), r#""2 4""#);
    assert_eq!(answer(r#"{"case": 2, "rules": ["ogre-ring-only"]}"#), r#""-1 -1""#);
    assert_eq!(answer(r#"{"case": 2, "rules": "ogre-ring-only,zahhak-retraces"}"#), r#""-1 -1""#);
}

#[wasm_bindgen_test]
fn a_method_has_frames_of_its_own_and_takes_no_other_rules() {
    let run = |options| simulation("angel-demon", "NYNY YNYY NYNN YYNN 2 2", options);
    let cheapest = run(r#"{"method": "min-cost-flow"}"#).unwrap();
    assert_eq!(
        evaluate("[it.frame(3).distance, [...it].at(-1).cost, it.verdict.answer]", cheapest),
        r#"[[0,null,null,null],2,"Angel"]"#
    );
    for (options, cause) in [
        (r#"{"method": "max-flow", "rules": "cut-only"}"#, "right rules only"),
        (r#"{"method": "dinic"}"#, "no method"),
        (r#"{"method": 1}"#, "must be a string"),
    ] {
        assert!(evaluate("it.message", run(options).err().unwrap()).contains(cause));
    }
}

#[wasm_bindgen_test]
fn a_verdict_carries_its_proof() {
    let run = simulation("angel-demon", "NNNN NNNN NNNN NNNN 2 2", "null").unwrap();
    assert_eq!(evaluate("it.verdict.proof", run), r#"{"price":5,"obstacle":"ends"}"#);
}

#[wasm_bindgen_test]
fn bad_arguments_throw_errors() {
    let thrown = |puzzle, text, options| simulation(puzzle, text, options).err().unwrap();
    assert_eq!(
        evaluate("[it instanceof Error, it.line, it.column]", thrown("hamelin", "0 0\nSX", "null")),
        "[true,2,2]"
    );
    assert_eq!(evaluate("it.name", thrown("hamelin", WALK, r#"{"case": 2}"#)), r#""RangeError""#);
    assert!(evaluate("it.message", thrown("snake", WALK, "null")).contains("no puzzle"));
    assert!(
        evaluate("it.message", thrown("hamelin", WALK, r#"{"rules": ["nope"]}"#))
            .contains("no rule")
    );
    for step in [-1.0, 0.5, 6.0, f64::NAN] {
        assert!(simulation("hamelin", WALK, "null").unwrap().frame(&step.into()).is_err());
    }
}
