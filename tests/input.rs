//! Input as people bring it.

use angelstep::puzzle::Rules;
use angelstep::puzzles;
use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::cases;

fn refusal(puzzle: &str, text: &str) -> String {
    puzzles::find(puzzle)
        .unwrap()
        .read(text)
        .err()
        .unwrap_or_else(|| panic!("{text:?} was read"))
        .to_string()
}

#[wasm_bindgen_test(unsupported = test)]
fn every_listed_form_is_read_or_refused() {
    for form in cases::forms() {
        match (puzzles::find(&form.puzzle).unwrap().read(&form.input), form.output) {
            (Ok(input), Some(output)) => assert_eq!(input.output(&Rules::default()), output),
            (Err(error), None) => {
                assert_eq!(error.line, form.line.unwrap_or(error.line), "{error}")
            }
            (result, _) => panic!("{:?} gave {:?}", form.input, result.err()),
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn wrapping_and_spacing_never_change_a_case() {
    let disguises: [fn(&str) -> String; 12] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " "),
        |text| text.replace('\n', " \t\n\n  ").replace(' ', "\u{a0}"),
        |text| format!("\u{feff}{}", text.trim_end()),
        str::to_lowercase,
        |text| format!("```text\n{text}```\n"),
        |text| {
            format!(
                "### Sample Input 2 :\n```\n{text}```\n**Sample Output 2**\n```\n7\n```\nExplanation: 3 of them\n"
            )
        },
        |text| format!("3)\n{text}Returns: \"Angel\"\nShe adds 0-2.\n"),
        |text| format!("Input: {text}\nOutput: 4"),
        |text| format!("A sample from the judge\nTest 12\n\n{text}"),
        |text| format!("Example 1:\nInput\n{text}Expected output\n1\n"),
    ];
    for puzzle in puzzles::ALL {
        for example in puzzle.about().examples {
            let clean = puzzle.read(example.text).unwrap().print();
            for disguised in disguises.map(|disguise| disguise(&clean)) {
                assert_eq!(
                    cases::read(puzzle.about().id, &disguised).print(),
                    clean,
                    "{disguised:?}"
                );
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn punctuation_is_a_cell_only_inside_a_row() {
    let city = cases::read("hamelin", "(0, 1)\n\"SS\"\n[2, 3]\n[*,\n·é*\n").print();
    assert_eq!(city, "0 1\nSS\n2 3\n-*-\n--*\n");
}

#[wasm_bindgen_test(unsupported = test)]
fn labels_come_in_any_order() {
    assert_eq!(cases::output("devils", "z = (4, 3), X=[8,4]\no = 3 9\nA: 12 11\nN = 12"), "5 11\n");
    assert!(refusal("devils", "N = 12\nA = 12 11\nA = 3 9").contains("expected the label O"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_refusal_names_its_place_and_cause() {
    let refusals = [
        ("devils", "", "line 1, column 1: the input ends here, but T"),
        (
            "devils",
            "1\r\n12\r\n12 11\r\n3 x9",
            "line 4, column 3: the ogre’s column must be a whole number",
        ),
        ("devils", "12\n12 11\n3 9\n8 4\n4", "Zahhak’s column is missing"),
        ("devils", "5\n5\n4 1\n2 4\n5 5\n1", "case 1 of 5: the input ends here"),
        ("devils", "1\n1000001\n", "N must be from 3 to 1,000,000"),
        ("devils", "100001\n5\n", "from 1 to 100,000"),
        ("hamelin", "0 0\nSSé\n1 1\n*", "line 2, column 3: “é” is no move"),
        ("hamelin", "0 0\nS\n5001 5000\n", "above the limit of 25,000,000 cells"),
        ("hamelin", "0 0\nS\n1 2\n*\0", "visible character"),
        ("angel-demon", "NYXY\nYNYY\nNYNN\nYYNN\n2 2", "line 1, column 3: “X” is neither Y nor N"),
        ("angel-demon", "2001\n", "from 3 to 2,000"),
        ("angel-demon", "NNN NNN NNN NNN 2 2", "one row too many"),
        ("angel-demon", "NNN NNN NNN 2 -1", "D must be at least 0"),
        (
            "angel-demon",
            "NNN NNN NNN 2 2\nReturns: Demon\n1)\nNNN",
            "line 3, column 1: a second input",
        ),
    ];
    for (puzzle, text, expected) in refusals {
        let message = refusal(puzzle, text);
        assert!(message.contains(expected), "{text:?}: {message}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_input_of_another_puzzle_is_called_that() {
    for owner in puzzles::ALL {
        for chosen in puzzles::ALL.iter().filter(|other| other.about().id != owner.about().id) {
            for example in owner.about().examples {
                let error = puzzles::read(*chosen, example.text).err().unwrap();
                let expected = format!("an input of “{}”", owner.about().title);
                assert!(error.cause.contains(&expected), "{error}");
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn mangled_text_is_solved_or_refused_at_a_real_place() {
    let pieces = [
        "",
        "\n",
        "\r",
        " ",
        "0",
        "9",
        "-",
        "*",
        "é",
        "😀",
        "```",
        "Output",
        "N=",
        ":",
        "Y",
        "4294967296",
        "\u{feff}",
    ];
    let (mut rng, mut solved) = (Rng::with_seed(1), 0);
    for puzzle in puzzles::ALL {
        for _ in 0..4_000 {
            let mut text = rng.choice(puzzle.about().examples).unwrap().text.to_owned();
            for _ in 0..rng.u32(1..4) {
                let start = text.floor_char_boundary(rng.usize(..=text.len()));
                let end = text.floor_char_boundary(start + rng.usize(..4));
                text.replace_range(
                    start..end,
                    &rng.choice(pieces).unwrap().repeat(if rng.u8(..) == 0 { 150 } else { 1 }),
                );
            }
            match puzzle.read(&text) {
                Ok(input) => solved += input.output(&Rules::default()).lines().count(),
                Err(error) => assert!(
                    (1..=text.split(['\n', '\r']).count()).contains(&error.line),
                    "{text:?}"
                ),
            }
        }
    }
    assert!(solved > 100, "some changes should be harmless");
}
