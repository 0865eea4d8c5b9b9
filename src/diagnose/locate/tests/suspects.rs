use super::{MORE_FAULTS, Tested, right_program};

fn named_lines(tested: &Tested) -> Vec<u32> {
    tested.suspects().lines.iter().map(|it| it.line).collect()
}

#[test]
fn the_first_line_named_is_the_faulty_one_for_each_kind_of_fault() {
    for (puzzle, name, words) in [
        ("devils", "breath-fills-a-cross", "A small change to it"),
        ("devils", "steps-before-xill-looks", "Moving it"),
        ("devils", "fold-wraps-round", "Zahhak"),
        ("hamelin", "walks-on-after-collision", "A statement may be missing"),
        ("hamelin", "counts-behind-the-loop", "the answer"),
        ("angel-demon", "no-reverse-room", "has no room"),
    ] {
        let (tested, fault) = Tested::with_fault(puzzle, name);
        let suspects = tested.suspects();
        let is_faulty =
            |line| fault.lines.contains(line) || name == "fold-wraps-round" && *line == 5;
        assert!(is_faulty(&suspects.lines[0].line), "{name}: {suspects:?}");
        assert!(suspects.lines[0].evidence.contains(words), "{name}: {suspects:?}");
        assert!(suspects.lines.len() <= 3);
    }
}

#[test]
fn a_crash_is_named_by_its_line_and_by_its_cause() {
    let (tested, fault) = Tested::with_fault("hamelin", "tail-cell-stays-taken");
    let crash =
        tested.source.lines().position(|line| line.contains("line.index")).unwrap() as u32 + 1;
    let lines = named_lines(&tested);
    assert!(lines.contains(&crash) && fault.lines.contains(&lines[0]), "{lines:?}");
}

#[test]
fn a_hang_is_named_by_its_loop_and_by_its_cause() {
    let (tested, fault) = Tested::with_fault("hamelin", "count-never-moves-on");
    let tested = tested.hanging_after(0.1);
    let stuck =
        tested.source.lines().position(|line| line.contains("while link")).unwrap() as u32 + 1;
    let lines = named_lines(&tested);
    assert!(lines.contains(&stuck) && fault.lines.contains(&lines[0]), "{lines:?}");
}

#[test]
fn a_program_that_solves_nothing_gets_no_line_and_no_fix() {
    let tested =
        Tested::new("devils", "for _ in range(int(input())):\n    print('-1 -1')\n".into());
    assert_eq!(named_lines(&tested), [0; 0]);
    assert!(tested.fix().source.is_none());
}

#[test]
fn a_fix_restores_the_right_program_and_shows_its_lines() {
    let (tested, fault) = Tested::with_fault("angel-demon", "demon-needs-one-more");
    let fix = tested.fix();
    assert_eq!(fix.source, Some(right_program("angel-demon", &fault.program)));
    let changed = fix.diff.iter().filter(|(_, mark, _)| mark != " ");
    let changed =
        Vec::from_iter(changed.map(|(line, mark, text)| format!("{line} {mark} {}", text.trim())));
    assert_eq!(changed, ["28 - if demon > last:", "28 + if demon >= last:"]);
}

#[test]
fn an_edit_that_mends_only_small_inputs_is_no_fix() {
    // One edit mends the comparison, and no one or two mend the three lines that cut large inputs short.
    let (tested, _) = Tested::with_fault("angel-demon", "demon-needs-one-more");
    let cheat = "rows = rows if len(rows) < 30 else rows[:3]\nrows = rows if len(rows) < 35 else rows[:4]\nrows = rows if len(rows) < 40 else rows[:5]\nprint(";
    let tested = Tested::new("angel-demon", tested.source.replace("print(", cheat));
    assert_eq!(tested.fix().source, None);
}

#[test]
fn a_hang_is_blamed_neither_on_an_earlier_long_loop_nor_on_a_loop_that_is_not_there() {
    let evidence = |source: &str| {
        let suspects = Tested::new("devils", source.into()).hanging_after(0.02).suspects();
        let stopped = suspects.lines.into_iter().filter(|it| it.evidence.contains("was stopped"));
        Vec::from_iter(stopped.map(|it| (it.line, it.evidence.contains("this loop"))))
    };
    let after_a_long_loop = "n = 0\nfor i in range(10000):\n    n += i\nwhile n > 0:\n    n += 1\n";
    assert_eq!(evidence(after_a_long_loop), [(4, true)]);
    assert_eq!(
        evidence("def f(n): return n and f(n - 1) + f(n - 1)\nprint(f(99))\n"),
        [(1, false)]
    );
}

#[test]
fn stepping_before_the_test_does_not_hide_a_rare_failure_from_the_search() {
    let fault = "    if len(path) > 299:\n        return -1\n    facing = (0, 1)";
    let source = right_program("hamelin", "tuples.py").replace("    facing = (0, 1)", fault);
    let tested = Tested::new("hamelin", source);
    tested.record("0 0\nS\n1 2\n..\n", &[]);
    assert!(tested.fix().source.is_some());
}

#[test]
fn a_fault_is_found_beside_a_table_and_a_thousand_variables() {
    let (tested, fault) = Tested::with_fault("hamelin", "columns-wrap-by-rows");
    let variables = String::from_iter((0..1_000).map(|it| format!("v{it} = {it}\n")));
    let generated = format!("table = {:?}\n{variables}print(", Vec::from_iter(0..5_000));
    let tested = Tested::new("hamelin", tested.source.replace("print(", &generated));
    assert_eq!(named_lines(&tested)[..1], fault.lines);
}

#[test]
fn a_fix_may_remove_the_end_of_a_list_from_a_set() {
    let right = right_program("hamelin", "tuples.py").replace("line[0]", "next(iter(line))");
    let source =
        right.replace("tail = line.popleft()\n            taken.remove(tail)", "line.popleft()");
    assert!(Tested::new("hamelin", source).fix().source.unwrap().contains("taken.remove(line[0])"));
}

#[test]
fn an_edit_of_each_rarer_kind_mends_its_fault() {
    for (puzzle, name) in [
        ("devils", "column-printed-from-zero"),
        ("devils", "trail-aliases-position"),
        ("devils", "axis-never-switches"),
        ("devils", "right-start-walks-by-column"),
        ("hamelin", "arrow-not-erased"),
        ("hamelin", "child-joins-on-tail-cell"),
        ("hamelin", "loop-counted-from-tail"),
    ] {
        let (tested, fault) = Tested::with_fault_from(MORE_FAULTS, puzzle, name);
        assert!(fault.lines.contains(&named_lines(&tested)[0]), "{name}");
        assert!(tested.fix().source.is_some(), "{name}");
    }
}
