use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;

use super::runtime::NativePython;
use super::{files, right_program};
use crate::diagnose::locate::EditRun;
use crate::diagnose::locate::code::Code;
use crate::diagnose::locate::dependencies::lines_behind;
use crate::diagnose::locate::edits::{CodeEdit, EditKind, propose, written_names};
use crate::runners::browser::{EditsRequest, Program, Runtime};
use crate::runners::languages::switchable::Switchable;
use crate::runners::languages::{Language, read_code};
use crate::work::finish;

const CITY: &str = "0 0\nSSRSRSRS\n4 4\n.**.\n.**.\n.*..\n....\n";

fn sample(code: &Code, count: usize) -> Vec<CodeEdit> {
    let mut edits = propose(code, None, &[]);
    edits.retain(|edit| !edit.needs_own_build());
    Rng::with_seed(1).choose_multiple(edits, count)
}

#[test]
fn a_python_edit_behind_its_switch_does_what_it_does_in_the_source() {
    let python = NativePython::start();
    let printed = |text: String, setting: &str| {
        let program = Program { text, ..Program::default() };
        assert!(!finish(python.build(&program)).unwrap().is_refused, "{}", program.text);
        let request =
            EditsRequest { runs: &[EditRun { setting, input: CITY, max_work: 20 }], lane: 0 };
        finish(python.run_edits(&program, request)).unwrap().remove(0).printed
    };
    for file in files("hamelin", ".py") {
        let one_line_bodies =
            right_program("hamelin", &file).replace(":\n            continue", ": continue");
        let code = read_code(Language::Python, &one_line_bodies);
        let edits = sample(&code, 60);
        let switchable = Switchable::new(&code, &edits);
        let switched = Vec::from_iter(
            edits.iter().map(|it| printed(switchable.text(), &switchable.setting(it))),
        );
        let applied = Vec::from_iter(edits.iter().map(|it| printed(it.applied_to(&code), "")));
        assert_eq!(switched, applied, "{file}");
        assert!(applied.iter().any(|it| *it != applied[0]), "{file}");
    }
}

#[test]
fn a_cpp_edit_behind_its_switch_does_what_it_does_in_the_source() {
    const SOURCE: &str = "#include <cstdio>\n#include <cstdlib>\nint twice(int x) { return 2 * x; }\nint main() {\n  int sum = 1, steps[] = {3, 5};\n  \
        for (int i = 0; i < 2; i++)\n    if (i % 2 == 0) sum += twice(steps[0]);\n    else sum = sum * 3 - steps[1];\n  \
        switch (sum % 2) {\n    case 0:\n      sum += 7;\n      break;\n    default:\n      sum -= 1;\n  }\n  printf(\"%d\", sum);\n}\n";
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    let build = |text: &str| {
        let mut compiler = Command::new("g++");
        compiler
            .args(["-w", "-fpermissive", "-x", "c++", "-", "-o"])
            .arg(&program)
            .stdin(Stdio::piped());
        let mut compiler = compiler.spawn().unwrap();
        compiler.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert!(compiler.wait().unwrap().success(), "{text}");
    };
    let printed =
        |setting| Command::new(&program).env("ANGELSTEP_EDIT", setting).output().unwrap().stdout;

    let code = read_code(Language::Cpp, SOURCE);
    let mut edits = sample(&code, usize::from(u8::MAX));
    // These could hang, leave an array, or not compile.
    let is_safe = |edit: &CodeEdit| {
        let text = edit.applied_to(&code);
        ["i < 2; i++", "steps[0]", "steps[1]", "return 2 * x", "printf(\"%d\", sum)"]
            .iter()
            .all(|it| text.contains(it))
            && !["while", "continue", "% 0"].iter().any(|it| text.contains(it))
            && edit.line > 4
            && matches!(edit.kind, EditKind::Change | EditKind::Removal)
    };
    edits.retain(is_safe);
    edits.truncate(25);
    let switchable = Switchable::new(&code, &edits);
    build(&(switchable.prelude() + &switchable.text()));
    assert_eq!(printed(String::new()), b"23");
    let switched = Vec::from_iter(edits.iter().map(|edit| printed(switchable.setting(edit))));
    for (edit, switched) in edits.iter().zip(&switched) {
        build(&edit.applied_to(&code));
        assert_eq!(printed(String::new()), *switched, "{:?}", edit.replacements);
    }
    assert!(switched.iter().filter(|it| **it != b"23").count() > 10);
}

#[test]
fn no_source_however_broken_makes_a_panic() {
    let mut rng = Rng::with_seed(2);
    let folders =
        ["tests/faults", "tests/programs"].map(|it| format!("{}/{it}", env!("CARGO_MANIFEST_DIR")));
    let entries =
        |folder| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = Vec::from_iter(
        folders
            .iter()
            .flat_map(|it| entries(it.into()))
            .flat_map(|it: std::path::PathBuf| entries(it)),
    );
    let mut edit_count = 0;
    for path in paths {
        let language = match path.extension().and_then(|it| it.to_str()) {
            Some("py") => Language::Python,
            Some("cpp") => Language::Cpp,
            _ => continue,
        };
        let whole = Vec::from_iter(fs::read_to_string(&path).unwrap().chars());
        for cuts in [0, 1, 4, 12] {
            let mut text = whole.clone();
            for _ in 0..cuts {
                let start = rng.usize(..=text.len());
                text.drain(start..text.len().min(start + rng.usize(..60)));
            }
            let code = read_code(language, &String::from_iter(text));
            let edits = sample(&code, 40);
            edit_count += edits.iter().filter(|edit| edit.applied_to(&code) != code.text).count();
            assert!(Switchable::new(&code, &edits).text().len() >= code.text.len());
        }
    }
    assert!(edit_count > 5_000);
}

#[test]
fn a_line_depends_on_no_keyword_no_type_and_no_other_functions_loop() {
    let behind_last = |language, source| {
        let code = read_code(language, source);
        Vec::from_iter(lines_behind(&code, [code.statements.len() - 1]).into_keys())
    };
    let python = "def f():\n    for i in [1]: pass\nfor k in [2]: pass\nfor i in [3]: pass\nprint(i in [4])\n";
    assert_eq!(behind_last(Language::Python, python), [4, 5]);
    let cpp = "int other = 1;\nvector<int> v(3);\nint main() {\n  return (int)v.size();\n}\n";
    assert_eq!(behind_last(Language::Cpp, cpp), [2, 4]);
}

#[test]
fn a_step_on_the_wrong_side_and_an_assignment_for_a_comparison_are_undone() {
    for [written, meant] in [
        ["a = b++;", "a = ++b;"],
        ["a = --b;", "a = b--;"],
        ["if (a = 2) b = 0;", "if (a == 2) b = 0;"],
    ] {
        let source = |statement| format!("int a, b;\nint main() {{\n  {statement}\n}}\n");
        let code = read_code(Language::Cpp, &source(written));
        let edits = propose(&code, None, &[]);
        assert!(edits.iter().any(|it| it.applied_to(&code) == source(meant)), "{written}");
    }
}

#[test]
fn a_keyword_argument_writes_nothing_and_a_stream_writes_what_it_reads_into() {
    let written = |language, source| {
        let code = read_code(language, source);
        let names = written_names(&code, code.statements.len() - 1);
        names.into_iter().map(|it| code.word(it).to_owned()).collect::<BTreeSet<_>>()
    };
    assert_eq!(written(Language::Python, "a = f(b, start=c)\n"), ["a".to_owned()].into());
    assert!(written(Language::Cpp, "int main() {\n  std::cin >> a >> b;\n}\n").contains("b"));
}
