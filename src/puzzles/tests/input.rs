//! Input as people bring it.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::pin;

use crate::framework::Rules;
use crate::puzzles;
use crate::work::finish;
use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::testing::cases;

fn refusal(puzzle: &str, text: &str) -> String {
    puzzles::ALL
        .find(puzzle)
        .unwrap()
        .read(text)
        .err()
        .unwrap_or_else(|| panic!("{text:?} was read"))
        .to_string()
}

#[wasm_bindgen_test(unsupported = test)]
fn every_listed_form_is_read_or_refused() {
    for form in cases::forms() {
        let result = puzzles::ALL.read(puzzles::ALL.find(&form.puzzle).unwrap(), &form.input);
        match (result, form.output) {
            (Ok(input), Some(output)) => assert_eq!(input.output(&Rules::default()), output),
            (Err(error), None) => assert_eq!(Some(error.line), form.line, "{error}"),
            (result, _) => panic!("{:?} gave {:?}", form.input, result.err()),
        }
    }
}

/// Each text that is one number away from `text`, with the lines on which that can have happened.
fn slips(text: &str) -> BTreeMap<String, Vec<usize>> {
    let lines: Vec<_> = text.lines().collect();
    let mut slips = BTreeMap::<_, Vec<_>>::new();
    for (index, line) in lines.iter().enumerate() {
        let mut replace = |replacement: &[&str]| {
            let changed = [&lines[..index], replacement, &lines[index + 1..], &[""]].concat();
            slips.entry(changed.join("\n")).or_default().push(index + 1);
        };
        let values: Vec<_> = line.split(' ').collect();
        for at in 0..=values.len() {
            let (before, after) = values.split_at(at);
            for added in ["1", "3", "12"] {
                replace(&[&[before, &[added], after].concat().join(" ")]);
            }
            if after.first().is_some_and(|value| value.parse::<u32>().is_ok()) {
                replace(&[&[before, &after[1..]].concat().join(" ")]);
                if values.len() == 1 {
                    replace(&[]);
                }
            }
        }
    }
    slips
}

#[wasm_bindgen_test(unsupported = test)]
fn a_dropped_or_added_number_is_blamed_on_its_own_line() {
    let mut rng = Rng::with_seed(4);
    for puzzle in puzzles::ALL.diagnostics() {
        for round in 0..30 {
            let clean = puzzle.random(&mut rng, 1 + round % 12).print();
            for (text, lines) in slips(&clean) {
                let text = if round % 2 == 0 { text } else { text.replace('\n', "\r\n") };
                match puzzle.read(&text) {
                    // A leading count that says nothing new may be left out.
                    Ok(input) => assert!(lines == [1] && input.print() == clean, "{text}"),
                    // Of two lone numbers at the end, nothing tells which one has gone.
                    Err(error) if error.cause.contains("ends here, but D") => {
                        assert_eq!(error.line, text.lines().count(), "{text}")
                    }
                    Err(error) => assert!(lines.contains(&error.line), "{text}{lines:?} {error}"),
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn lines_are_not_blamed_where_they_are_not_the_judges() {
    let refusals = [
        ("devils", "2\n12 12 11 3 9 8 4 4 3\n12 12 9 10 2 3 7 2 13\n", "line 3, column 20"),
        ("devils", "1\n12\n12 11 3 9\n8 4\n4 13\n", "line 5, column 3"),
        ("devils", "12\n12 11\n3 9\n8 4\n4 3\n7\n", "line 6, column 1: “7” is left over"),
        ("hamelin", "0 0 SS\n2 3\n-**\n-*\n", "line 4, column 1: row 1 has 2 cells"),
        ("hamelin", "0\n0\nSS\n2\n3\n-**\n-*\n", "line 7, column 1: row 1 has 2 cells"),
        ("angel-demon", "NNN\nNNN\nNNN\n1 2\n", "line 4, column 1: A must be at least 2"),
    ];
    for (puzzle, text, expected) in refusals {
        let message = refusal(puzzle, text);
        assert!(message.starts_with(expected), "{text:?}: {message}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn rows_of_every_width_are_printed_as_they_were_read() {
    let mut rng = Rng::with_seed(5);
    let shapes = (1..=130).map(|columns| (5, columns)).chain([(70_000, 1), (2, 70_001)]);
    for (rows, columns) in shapes {
        let mut clean = format!("0 0\n{}\n{rows} {columns}\n", "SLR".repeat(columns));
        for _ in 0..rows {
            clean.extend((0..columns).map(|_| if rng.bool() { '*' } else { '-' }).chain(['\n']));
        }
        for (empty, line_end) in [("-", "\n"), ("x", " \r\n"), ("u", "\n"), ("·", "\n"), (".", " ")]
        {
            let text = clean.replace('-', empty).replace('\n', line_end).to_lowercase();
            let printed = cases::read("hamelin", &text).print();
            assert!(
                printed == clean && printed.capacity() == clean.len(),
                "{rows}×{columns} {empty}"
            );
        }
    }
}

/// How many slices some work takes.
fn slices(work: impl Future) -> usize {
    let mut work = pin!(work);
    let mut slices = 0;
    finish(poll_fn(|context| {
        slices += 1;
        work.as_mut().poll(context)
    }));
    slices
}

#[wasm_bindgen_test(unsupported = test)]
fn whatever_makes_a_text_long_is_read_in_slices() {
    const BYTES: usize = 5_000_000;
    let long = |piece: &str| piece.repeat(BYTES / piece.len());
    let texts = [
        ("devils", long(" ")),
        ("devils", long("Heading\n")),
        ("devils", long("é")),
        ("devils", long("0")),
        ("devils", format!("100000\n{}", long("1000000 1000000 500000 3 9 8 4 400000 300000 \n"))),
        ("devils", format!("5 1 2 1 1 1 1 1 1\nOutput\n{}", long("5 11\n"))),
        ("devils", format!("5\n{}", long("```\n"))),
        ("hamelin", format!("0 0 {} 1 1 *", long("S"))),
        ("hamelin", format!("0 0 S 1 {BYTES} {}", long("*"))),
        ("hamelin", format!("0 0 S {} 1\n{}", BYTES / 2, long("*\n"))),
        ("angel-demon", format!("2000 {}2 2", format!("{}\n", "N".repeat(2_000)).repeat(2_000))),
        ("angel-demon", format!("2000 {}2 2", long("1000-1001 "))),
    ];
    for (puzzle, text) in texts {
        let reading = puzzles::ALL.find(puzzle).unwrap().read_in_slices(&text);
        assert!(slices(reading) > 1, "{puzzle}: {:?}", &text[..text.floor_char_boundary(30)]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_walk_is_solved_in_slices() {
    // He gathers a row of children, and then turns into the last three.
    let text = format!(
        "0 0 {}RRR 2 500001 -{} {}",
        "S".repeat(500_000),
        "*".repeat(500_000),
        "-".repeat(500_001)
    );
    // He laps a row alone, so that the tail has far to catch up.
    let laps = format!("0 0 {} 1 500000 {}", "S".repeat(1_200_000), "-".repeat(500_000));
    for (text, answer) in [(text, "3"), (laps, "0")] {
        let input = cases::read("hamelin", &text);
        let rules = Rules::default();
        assert!(slices(input.answer_in_slices(0, &rules)) > 4);
        assert_eq!(input.answer(0, &rules), answer);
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
    for puzzle in puzzles::ALL.diagnostics() {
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
        ("devils", "1\n12\n12 11\n3\n8 4\n4 3", "line 4, column 2: the ogre’s column is missing"),
        ("devils", "1\n12\n12 11\n3 9 1\n8 4\n4 3", "line 4, column 5: “1” is left over"),
        ("devils", "l2\n12 11\n3 9\n8 4\n4 3", "line 1, column 1: N must be a whole number"),
        ("hamelin", "0 O\nS\n1 1\n*", "line 1, column 3: Donovan’s column must be a whole"),
        ("hamelin", "O 0\nS\n1 1\n*", "line 1, column 1: Donovan’s row must be a whole"),
        ("hamelin", "Input 1\nS\n1 1\n*", "line 2, column 1: Donovan’s row is missing"),
        ("hamelin", "0 0\nS\nR\n1 1\n*", "the path must be on one line"),
        ("angel-demon", "NXN\nYNY\nNYN\n2\n2", "line 1, column 2: “X” is neither Y nor N"),
        ("angel-demon", "NY\nYNY\nNYN\n2\n2", "row 0 has 2 letters, but there are 3 nodes"),
        ("angel-demon", "010\n101\n010\n2\n2", "not of 0 and 1"),
        ("angel-demon", "n = 4\n0-1 1-4\n2 2", "line 2, column 5: a pair must be two of the nodes"),
        ("angel-demon", "NNN NNN NNN D = 2 A = 3", "A must be a whole number, not “D”"),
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
    for owner in puzzles::ALL.0 {
        for chosen in puzzles::ALL.iter().filter(|other| other.about().id != owner.about().id) {
            for example in owner.about().examples {
                let error = puzzles::ALL.read(*chosen, example.text).err().unwrap();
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
    let mut rng = Rng::with_seed(1);
    let mut solved = 0;
    for puzzle in puzzles::ALL.diagnostics() {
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
