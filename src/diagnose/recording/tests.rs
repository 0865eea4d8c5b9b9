use fastrand::Rng;

use super::Direction::{Back, Forward};
use super::Movement::{LastChange, Line, NextVisit, Out, Over, To};
use super::value::Value;
use super::{Builder, Event, MAX_LINES, Recording};
use crate::diagnose::stress::Ending;

/// A recording of a file of 20 lines, from events in the Python recorder's JSON.
fn recorded(events: &str, ending: Option<&Ending>) -> Recording {
    let mut builder = Builder::new(20, MAX_LINES);
    builder.push(Event::Call { function: String::new(), line: 0 });
    for event in serde_json::Deserializer::from_str(events).into_iter() {
        builder.push(event.unwrap());
    }
    builder.finish(ending).unwrap()
}

fn lines(recording: &Recording) -> Vec<u32> {
    Vec::from_iter(recording.visits.iter().map(|visit| visit.line))
}

fn variables(recording: &Recording, position: usize) -> Vec<String> {
    let views = recording.view(position).variables;
    Vec::from_iter(views.iter().map(|view| format!("{} = {}", view.name, view.value)))
}

/// ```python
/// def double(x):     # 1
///     return 2 * x   # 2
/// x = 3              # 3
/// y = double(4)      # 4
/// if y < 0:          # 5
///     y = 0          # 6
/// print(y)           # 7
/// ```
fn doubling() -> Recording {
    let events = r#"{"code": [1, 2, 3, 4, 5, 6, 7]} {"line": 1}
        {"line": 3} {"change": ["x", true, {"set": 3}]}
        {"line": 4} {"call": ["double", 1]} {"change": ["x", false, {"set": 4}]} {"line": 2} "return"
        {"change": ["y", true, {"set": 8}]} {"line": 5} {"line": 7} {"print": "8\n"} "return""#;
    recorded(events, Some(&Ending::Finished))
}

#[test]
fn a_position_has_the_state_after_its_line() {
    let recording = doubling();
    assert_eq!(lines(&recording), [1, 3, 4, 1, 2, 4, 5, 7]);
    assert!(variables(&recording, 0).is_empty());
    assert_eq!(variables(&recording, 2), ["x = 3"]);
    assert_eq!(variables(&recording, 4), ["x = 4"]);
    assert_eq!(variables(&recording, 5), ["x = 3", "y = 8"]);
    assert_eq!(recording.view(4).calls, "In double, called from line 4.");

    let [before, last] = [6, 7].map(|position| recording.view(position));
    assert_eq!([before.printed, before.ending], ["", ""]);
    assert_eq!([last.printed, last.ending], ["8\n", "The program ends here."]);
    assert_eq!(last.notes, [(4, "y = 8".to_owned())]);
    assert_eq!(last.unvisited_lines, [6]);
}

#[test]
fn movements_lead_where_a_debuggers_do() {
    let recording = doubling();
    let x = recording.view(7).variables[0].id;
    for (from, movement, to) in [
        (2, Line(Forward), Some(3)),
        (0, Line(Back), None),
        (7, Line(Forward), None),
        (1, Over(Forward), Some(5)),
        (2, Over(Forward), Some(5)),
        (5, Over(Back), Some(1)),
        (4, Over(Forward), Some(5)),
        (3, Out(Forward), Some(5)),
        (4, Out(Back), Some(2)),
        (6, Out(Forward), None),
        (0, To(99), Some(7)),
        (2, NextVisit(4), Some(5)),
        (5, NextVisit(4), Some(2)),
        (0, NextVisit(6), None),
        (7, LastChange(x), Some(1)),
        (1, LastChange(x), None),
    ] {
        assert_eq!(recording.position_after(from, movement), to, "{movement:?} from {from}");
    }
}

#[test]
fn a_crash_ends_on_its_line_and_a_caught_exception_does_not_end_it() {
    let thrown = r#"{"line": 4} {"call": ["f", 1]} {"line": 2} "throw" "return"
        {"change": ["a", true, {"set": 1}]}"#;
    let crashed = recorded(thrown, Some(&Ending::Crashed("IndexError".to_owned())));
    assert_eq!(lines(&crashed), [4, 1, 2]);
    assert_eq!(crashed.view(2).ending, "The program crashes here. IndexError.");
    assert_eq!(lines(&recorded(&format!(r#"{thrown} {{"line": 5}}"#), None)), [4, 1, 2, 4, 5]);

    let after_a_call = r#"{"line": 4} {"call": ["f", 1]} "return" "throw" "return""#;
    assert_eq!(lines(&recorded(after_a_call, None)), [4, 1, 4]);
}

#[test]
fn a_supplied_main_has_no_visits() {
    let events =
        r#"{"line": 1} {"line": 22} {"call": ["f", 1]} {"line": 2} "return" {"print": "5"}"#;
    let recording = recorded(events, Some(&Ending::Finished));
    assert_eq!(lines(&recording), [1, 1, 2]);
    let last = recording.view(2);
    assert_eq!((&*last.calls, last.is_in_call, &*last.printed), ("In f.", false, "5"));
}

#[test]
fn a_long_run_is_cut_short_and_calls_no_line_unvisited() {
    let events =
        r#"{"code": [1, 2, 3]}"#.to_owned() + &r#"{"line": 1} {"line": 2}"#.repeat(MAX_LINES);
    let recording = recorded(&events, Some(&Ending::Finished));
    let last = recording.view(recording.last_position());
    assert_eq!(
        last.ending,
        "The recording stops here, after 200,000 lines. The program had not ended."
    );
    assert!(last.unvisited_lines.is_empty());
}

#[test]
fn a_note_names_the_part_that_changed() {
    let events = r#"{"line": 1}
        {"change": ["g", true, {"set": ["object", 2, [
            "grid", ["list", 1, [["list", 2, [0, 0]]]], "seen", ["map", 1, ["a", ["set", 0, []]]]]]}]}
        {"line": 2} {"change": ["g", true, {"splice": [[1, 0], 1, 2, [7], 2]}]}
        {"line": 3} {"change": ["g", true, {"splice": [[3, 1], 0, 0, [["tuple", 2, [1, 2]]], 1]}]}
        {"line": 4} {"change": ["g", true, {"splice": [[9], 0, 1, [], 0]}]}
        {"line": 2} {"change": ["g", true, "unset"]}"#;
    let recording = recorded(events, None);
    let notes = recording.view(2).notes;
    assert_eq!([&notes[1].1, &notes[2].1], ["g.grid[0][1] = 7", r#"g.seen["a"] = {(1, 2)}"#]);
    assert_eq!(variables(&recording, 3), [r#"g = {grid: [[0, 7]], seen: {"a": {(1, 2)}}}"#]);
    assert!(recording.view(4).notes.is_empty() && variables(&recording, 4).is_empty());
}

#[test]
fn a_large_object_has_a_row_for_each_field() {
    let arcs = format!(r#"["list", 30, {:?}]"#, [0; 30]);
    let events = format!(
        r#"{{"line": 1}} {{"change": ["this", false, {{"set": ["object", 2, ["arcs", {arcs}, "n", 3]]}}]}}
        {{"line": 2}} {{"change": ["this", false, {{"splice": [[1], 0, 1, [7], 30]}}]}}
        {{"line": 3}} {{"change": ["this", false, {{"splice": [[], 3, 4, [4], 2]}}]}}"#
    );
    let recording = recorded(&events, None);
    assert_eq!(variables(&recording, 2)[1], "this.n = 4");
    let changed = |position| {
        let views = recording.view(position).variables.into_iter();
        Vec::from_iter(views.filter(|view| view.is_changed).map(|view| view.name))
    };
    assert_eq!(changed(0), ["this.arcs", "this.n"]);
    assert_eq!([changed(1), changed(2)], [["this.arcs"], ["this.n"]]);
}

#[test]
fn values_are_shown_in_part_and_tables_in_rows() {
    for (json, text) in [
        (r#"["list", 5000, [1.0, true, {"shown": "None"}]]"#, "[1.0, true, None, … 4,997 more]"),
        (r#""a\n\u202e""#, r#""a\n\u{202e}""#),
        (r#"["list", 2, [["list", 2, [1, -10]], ["list", 2, [0, 3]]]]"#, "  1 -10\n  0   3"),
        (r#"["list", 9, [["list", 9, [true, false]]]]"#, "T F …\n… 8 more"),
        (r#"["list", 2, [["list", 1, [1]], ["list", 0, []]]]"#, "[[1], []]"),
    ] {
        assert_eq!(serde_json::from_str::<Value>(json).unwrap().in_full(), text);
    }
}

#[test]
fn every_position_of_a_changing_table_agrees_with_a_copy() {
    let mut rng = Rng::with_seed(1);
    let mut rows = vec![Vec::new(); 3];
    let mut copies = vec![rows.clone()];
    let empty = r#"["list", 0, []]"#;
    let mut events = format!(
        r#"{{"line": 1}} {{"change": ["a", true, {{"set": ["list", 3, [{empty}, {empty}, {empty}]]}}]}}"#
    );
    for _ in 0..700 {
        events += r#"{"line": 2}"#;
        for _ in 0..rng.usize(..3) {
            let index = rng.usize(..3);
            let row = &mut rows[index];
            let start = rng.usize(..=row.len());
            let end = rng.usize(start..=row.len());
            let items = Vec::from_iter((0..rng.usize(..3)).map(|_| rng.i64(-9..9)));
            row.splice(start..end, items.clone());
            let splice = format!("[[{index}], {start}, {end}, {items:?}, {}]", row.len());
            events += &format!(r#"{{"change": ["a", true, {{"splice": {splice}}}]}}"#);
        }
        copies.push(rows.clone());
    }
    let recording = recorded(&events, None);
    for (position, copy) in copies.iter().enumerate() {
        let value = recording.variables[0].history.value_at(position).unwrap();
        assert_eq!(value.on_one_line(usize::MAX), format!("{copy:?}"), "{position}");
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_full_recording_takes_at_most_100_megabytes() {
    let row = format!(r#"["list", 100, {:?}]"#, [0; 100]);
    let table = format!(r#"["list", 100, [{}]]"#, vec![row; 100].join(","));
    let set = |name, value: &str| format!(r#"{{"change": ["{name}", false, {{"set": {value}}}]}}"#);
    let cell = |line| {
        let splice = format!("[[{}], 0, 1, [{line}], 100]", line % 100);
        format!(r#"{{"line": 1}} {{"change": ["a", false, {{"splice": {splice}}}]}}"#)
    };
    let call = r#"{"call": ["f", 1]}"#;
    let runs = [
        ("a table's cells", set("a", &table) + &String::from_iter((0..MAX_LINES).map(cell))),
        ("whole tables", (call.to_owned() + &set("a", &table)).repeat(200)),
        (
            "a recursion",
            [call, &set("a", "1"), &set("b", "2"), &set("c", "3")].concat().repeat(MAX_LINES),
        ),
    ];
    for (name, events) in runs {
        let events = r#"{"line": 1}"#.to_owned() + &events;
        let bytes = allocation_counter::measure(|| _ = recorded(&events, None)).bytes_max;
        assert!(bytes < 100_000_000, "{name}: {bytes}");
    }
}
