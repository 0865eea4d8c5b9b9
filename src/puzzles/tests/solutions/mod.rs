//! The listings against the files in `solutions/`, and against those programs as they really run.

mod graph;

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::rc::Rc;

use crate::framework::{
    AnyDiagnostics, Array, CodeLine, Input, Listing, Rules, Run, Syntax, TokenKind,
};
use crate::{hamelin, puzzles};
use fastrand::Rng;
use serde_json::{Value, json};

const SYNTAXES: [Syntax; 2] = [Syntax::Python, Syntax::Cpp];
/// A longer run would only make the tests slow.
const MAX_STEPS: usize = 150;

/// The examples' cases and some random ones, each in a file of its own.
fn inputs(puzzle: &dyn AnyDiagnostics) -> Vec<Input> {
    let mut rng = Rng::with_seed(1);
    let examples = puzzle.about().examples.iter().map(|example| puzzle.read(example.text).unwrap());
    let files = examples.chain((3..16).map(|size| puzzle.random(&mut rng, size)));
    files.flat_map(|file| (0..file.case_count().min(3)).map(move |case| file.only(case))).collect()
}

/// For each method of each puzzle, some inputs with their runs.
fn runs_by_method() -> Vec<Vec<(Input, Rc<dyn Run>)>> {
    let mut all = Vec::new();
    for puzzle in puzzles::ALL.diagnostics() {
        for index in 0..puzzle.about().methods.len() {
            let runs = inputs(puzzle).into_iter().filter_map(|input| {
                let run = match index {
                    0 => input.run(0, &Rules::default()),
                    _ => input.run_by_method(0, index).ok()?,
                };
                (run.last_step() < MAX_STEPS).then_some((input, run))
            });
            all.push(runs.collect());
        }
    }
    all
}

fn anchors_in(listing: &Listing) -> BTreeSet<&'static str> {
    listing.lines.iter().filter_map(|line| line.anchor).collect()
}

#[test]
fn the_listings_are_the_files_and_their_anchors_are_those_that_steps_name() {
    let runs = Vec::from_iter(runs_by_method().into_iter().flatten().map(|(_, run)| run));
    let folders = puzzles::ALL.iter().map(|puzzle| format!("solutions/{}", puzzle.about().id));
    for file in folders.flat_map(|folder| fs::read_dir(folder).unwrap()) {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let syntax = SYNTAXES[usize::from(path.extension() == Some("cpp".as_ref()))];
        let runs = Vec::from_iter(
            runs.iter().filter(|run| run.listings().unwrap().solution().source(syntax) == source),
        );
        let listing = runs
            .first()
            .expect("a method shows the file")
            .listings()
            .unwrap()
            .listing(syntax, None);

        let texts = listing.lines.iter().map(|line| line.words.iter().map(|(_, text)| *text));
        assert!(texts.map(String::from_iter).eq(source.lines()), "{path:?}");
        let steps = runs
            .iter()
            .flat_map(|run| (0..=run.last_step()).map(|at| run.listings().unwrap().code_state(at)));
        let named = BTreeSet::from_iter(steps.flat_map(|step| step.anchors));
        assert_eq!(named, anchors_in(&listing), "{path:?}");
    }
}

#[test]
fn both_languages_have_every_name_that_is_shown() {
    for (_, run) in runs_by_method().into_iter().flatten() {
        let words = |syntax| {
            run.listings()
                .unwrap()
                .solution()
                .source(syntax)
                .split(|c: char| !c.is_alphanumeric() && c != '_')
        };
        let [python, cpp] = SYNTAXES.map(|syntax| BTreeSet::from_iter(words(syntax)));
        for step in 0..=run.last_step() {
            let variables = run
                .listings()
                .unwrap()
                .code_state(step)
                .variables
                .into_iter()
                .map(|(name, _)| name);
            for name in variables
                .chain(run.listings().unwrap().arrays(step).tables.iter().map(|array| array.name))
            {
                assert!(python.contains(name) && cpp.contains(name), "{name}");
            }
        }
    }
}

/// What an array shows, as expressions with their values.
fn claims_of(array: &Array) -> Vec<[String; 2]> {
    let mut claims = Vec::new();
    for (row, entries) in &array.rows {
        let Some(row) = row else { continue };
        if array.columns.is_empty() {
            claims.push([format!("{}[{row}]", array.name), entries[0].text.clone()]);
        }
        for (column, entry) in array.columns.iter().zip(entries) {
            let name = column.map(|column| format!("{}[{row}][{column}]", array.name));
            claims.extend(name.map(|name| [name, entry.text.clone()]));
        }
    }
    if let (true, Some((Some(last), _))) = (array.columns.is_empty(), array.rows.last()) {
        claims.push([format!("len({})", array.name), (last + 1).to_string()]);
    }
    claims
}

/// A step as `watch.py` takes it.
fn watched(listing: &Listing) -> Value {
    let current = listing.lines.iter().filter(|line| line.is_current).map(|line| line.anchor);
    let passages = BTreeSet::from_iter(current).into_iter().map(|anchor| {
        let lines = (1..).zip(&listing.lines).filter(|(_, line)| line.anchor == anchor);
        Vec::from_iter(lines.map(|(number, _)| number))
    });
    let mut claims = Vec::new();
    for (name, value) in &listing.variables {
        // Some entries of a table are written like `[0][1]=2 [1][0]=0`.
        let entries = Vec::from_iter(value.split(' ').filter_map(|entry| entry.split_once('=')));
        claims.extend(entries.is_empty().then(|| [name.to_string(), value.clone()]));
        claims.extend(entries.iter().map(|(at, value)| [format!("{name}{at}"), value.to_string()]));
    }
    claims.extend(listing.arrays.tables.iter().flat_map(claims_of));
    json!({ "passages": Vec::<Vec<u32>>::from_iter(passages), "claims": claims })
}

/// The steps that the real program never gets to.
fn missing_steps(source: &str, runs: &[Value]) -> String {
    let mut python = Command::new("python3");
    python
        .args(["-I", "src/puzzles/tests/solutions/watch.py"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut python = python.spawn().unwrap();
    let job = json!({ "source": source, "runs": runs }).to_string();
    python.stdin.take().unwrap().write_all(job.as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn watched_run(input: &Input, run: &dyn Run) -> Value {
    let steps = (0..=run.last_step())
        .map(|step| watched(&run.listings().unwrap().listing(Syntax::Python, Some(step))));
    json!({ "input": input.print(), "steps": Vec::from_iter(steps) })
}

#[test]
fn the_python_program_runs_each_steps_lines_and_then_has_its_state() {
    for runs in runs_by_method() {
        let watched = Vec::from_iter(runs.iter().map(|(input, run)| watched_run(input, &**run)));
        assert_eq!(missing_steps(runs[0].1.listings().unwrap().solution().python, &watched), "");
    }
}

/// Each run of the puzzles in which a step is one pass through the program's loop.
fn grid_runs() -> impl Iterator<Item = Vec<(Input, Rc<dyn Run>)>> {
    ["devils", "hamelin"].into_iter().map(|id| {
        let inputs = inputs(puzzles::ALL.find_diagnostics(id).unwrap()).into_iter();
        let runs = inputs.map(|input| {
            let run = input.run(0, &Rules::default());
            (input, run)
        });
        runs.filter(|(_, run)| run.last_step() < MAX_STEPS).collect()
    })
}

/// A line's text without its indentation and comment.
fn code_of(line: &CodeLine) -> String {
    let is_code = |kind| !matches!(kind, TokenKind::Comment | TokenKind::Anchor);
    let words = line.words.iter().filter(|(kind, _)| is_code(*kind)).map(|(_, text)| *text);
    String::from_iter(words).trim().to_owned()
}

#[test]
fn in_the_grid_puzzles_python_runs_every_line_that_is_marked() {
    let line_by_line = |listing: Listing| {
        let lines = (1..).zip(&listing.lines);
        let marked = lines.filter(|(_, line)| line.is_current && !code_of(line).is_empty());
        let mut step = watched(&listing);
        step["passages"] = marked.map(|(number, _)| json!([number])).collect();
        step
    };
    for runs in grid_runs() {
        let watched = Vec::from_iter(runs.iter().map(|(input, run)| {
            let listing = |step| run.listings().unwrap().listing(Syntax::Python, Some(step));
            let steps = (0..=run.last_step()).map(listing).map(line_by_line);
            json!({ "input": input.print(), "steps": Vec::from_iter(steps) })
        }));
        assert_eq!(missing_steps(runs[0].1.listings().unwrap().solution().python, &watched), "");
    }
}

#[test]
fn in_the_grid_puzzles_no_passage_holds_a_branch_or_a_loop() {
    for runs in grid_runs() {
        for syntax in SYNTAXES {
            let lines = runs[0].1.listings().unwrap().listing(syntax, None).lines;
            for code in lines.iter().filter(|line| line.anchor.is_some()).map(code_of) {
                let branches = ["if ", "elif ", "else", "for ", "while "];
                assert!(!branches.iter().any(|word| code.starts_with(word)), "{code}");
            }
        }
    }
}

#[test]
fn a_program_with_other_state_or_other_branches_is_told_apart() {
    let puzzle = puzzles::ALL.find("devils").unwrap();
    let input = puzzle.read(puzzle.about().examples[0].text).unwrap().only(0);
    let run = input.run(0, &Rules::default());
    for (right, wrong) in [("] = second", "] = 1"), ("if second > 1", "if second > 2")] {
        let source = run.listings().unwrap().solution().python.replace(right, wrong);
        let missing = missing_steps(&source, &[watched_run(&input, &*run)]);
        assert!(missing.contains("step 2:"), "{missing}");
    }
}

#[test]
fn scanning_costs_the_lines_length_before_each_move() {
    let mut rng = Rng::with_seed(1);
    let street = String::from_iter((0..400).map(|_| if rng.bool() { '*' } else { '-' }));
    let case = hamelin::parse(&format!("0 0\n{}\n1 400\n{street}\n", "S".repeat(300))).unwrap();
    let run = hamelin::Simulation::new(&case);
    let mut looks = 0;
    for step in 1..=300 {
        let length = run.queue(step - 1).count();
        looks += length;
        let note = run.listings().unwrap().arrays(step).note.replace(',', "");
        assert!(note.contains(&format!("up to {length} look")), "{note}");
        assert!(note.ends_with(&format!("is {looks} against {step}.")), "{note}");
    }
}
