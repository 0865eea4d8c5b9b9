//! Programs that are functions, with any behaviour that a test needs and at no cost.

use angelstep::check::Diagnosis;
use angelstep::check::stress::{
    Ending, Execution, Pattern, Procedure, Report, Request, Stage, Verdict,
};
use angelstep::puzzle::Rules;
use angelstep::puzzles;
use angelstep::work::finish;

use crate::claims::{self, Runs};
use crate::{models, printing, procedure, right_output, test};

fn untimed(puzzle: &str) -> Procedure {
    Procedure { timing: false, ..procedure(puzzle) }
}

fn hamelin(input: &str) -> Execution {
    printing(right_output("hamelin", input))
}

fn moves(input: &str) -> usize {
    input.split_whitespace().nth(2).unwrap().len()
}

fn hash(seed: u64, text: &str) -> u64 {
    text.bytes().fold(seed, |hash, byte| fastrand::Rng::with_seed(hash ^ u64::from(byte)).u64(..))
}

fn stopped(after: f64) -> Execution {
    Execution { ending: Ending::TimedOut, seconds: after, ..Execution::default() }
}

#[test]
fn every_rule_is_named_for_any_seed() {
    for puzzle in puzzles::ALL {
        let id = puzzle.about().id;
        for (rule, seed) in
            puzzle.rules().iter().flat_map(|rule| (100..105).map(move |seed| (rule, seed)))
        {
            let procedure = Procedure { seed, ..untimed(id) };
            let program =
                |input: &str, _: &Request| printing(models::output(id, input, &[rule.id]));
            // Checking the claims runs the models twice more, so one seed must do.
            let report = if seed == 100 {
                let (report, runs) = Runs::record(procedure, program);
                assert_eq!(claims::false_claims(&runs, &report), [""; 0], "{}", rule.id);
                report
            } else {
                test(procedure, program)
            };
            assert_eq!(report.rules, [rule.id], "seed {seed}");
            assert!(report.input.unwrap().len() <= 100 && report.place.unwrap().rules == rule.id);
        }
    }
}

#[test]
fn a_pass_takes_the_planned_runs_and_starts_with_the_samples() {
    let mut inputs = Vec::new();
    let report = test(Procedure { runs: 33, ..untimed("angel-demon") }, |input, request| {
        assert_eq!(request.stage, Stage::Testing);
        inputs.push(input.to_owned());
        printing(right_output("angel-demon", input))
    });
    assert_eq!((inputs.len(), inputs[0].as_str()), (33, "4\nNYNY\nYNYY\nNYNN\nYYNN\n2\n2\n"));
    assert!(report.verdict == Verdict::Passed && report.summary.contains("speed was not tested"));
}

#[test]
fn a_format_that_a_judge_refuses_fails_with_its_line() {
    type Dress = fn(&str) -> String;
    let report = |puzzle, dress: Dress| {
        test(Procedure { runs: 5, ..untimed(puzzle) }, |input, _| {
            printing(right_output(puzzle, input).lines().map(|line| dress(line) + "\n").collect())
        })
    };
    let refused: [(_, Dress); 10] = [
        ("devils", |line| format!("({})", line.replace(' ', ", "))),
        ("devils", |line| line.replace(' ', ",")),
        ("devils", |line| format!("[{line}]")),
        ("devils", |line| format!("Output: {line}")),
        ("devils", |line| format!("{line} []")),
        ("hamelin", |line| format!("[{line}]")),
        ("hamelin", |line| format!("```\n{line}\n```")),
        ("hamelin", |line| format!("{line}\r\n[]")),
        ("angel-demon", str::to_lowercase),
        ("angel-demon", |line| format!("\"{line}\"")),
    ];
    for (puzzle, dress) in refused {
        let Report { verdict, headline, summary, output, expected, .. } = report(puzzle, dress);
        assert_eq!((verdict, &*headline), (Verdict::WrongFormat, "Wrong format in 5 of 5 runs"));
        let (output, expected) = (output.unwrap(), expected.unwrap());
        let mut lines = (1..).zip(output.lines());
        let (number, line) = lines.find(|(_, line)| *line != expected.trim_end()).unwrap();
        assert!(summary.contains(&format!("line {number} of the output is “{line}”")), "{summary}");
    }
    let accepted: [Dress; 4] = [
        |line| format!(" {line} \r\n"),
        |line| line.replace(' ', "\n\t"),
        |line| format!("[{}]", line.replace(' ', ", ")),
        |line| format!("[ {} ]", line.replace(' ', ",")),
    ];
    for dress in accepted {
        assert_eq!(report("devils", dress).verdict, Verdict::Passed);
    }
}

#[test]
fn a_wrong_format_does_not_hide_a_wrong_answer() {
    let report = test(untimed("angel-demon"), |input, _| {
        printing(models::output("angel-demon", input, &["cut-only"]).to_lowercase())
    });
    assert_eq!((report.verdict, report.rules), (Verdict::WrongAnswer, vec!["cut-only"]));
    let note = "On this input, line 1 of the output is “angel”, which must be written “Angel”.";
    assert!(report.findings.iter().any(|finding| finding.text == note), "{:?}", report.findings);
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    let mut runs = 0..;
    let report = test(untimed("hamelin"), |input, _| match runs.next() {
        Some(30) => printing("999".to_owned()),
        _ => hamelin(input),
    });
    assert_eq!((report.verdict, report.output.as_deref()), (Verdict::Flaky, Some("999")));
}

#[test]
fn a_failure_of_the_optimised_build_alone_is_not_flaky() {
    // The first shows on ordinary inputs, and the second only on a worst case.
    for least_moves in [12, 10_000] {
        let procedure = Procedure { has_checked_build: true, ..procedure("hamelin") };
        let report = test(procedure, |input, request| match moves(input) >= least_moves {
            true if request.is_optimised => printing("999".to_owned()),
            _ => hamelin(input),
        });
        assert_eq!(
            (report.verdict, moves(&report.input.unwrap())),
            (Verdict::WrongAnswer, least_moves)
        );
        assert!(report.findings[0].title.contains("-O2"), "{:?}", report.findings);
    }
}

#[test]
fn one_stall_is_forgiven_and_two_are_flaky() {
    for (stalls, verdict) in [(&[30][..], Verdict::Passed), (&[30, 90], Verdict::Flaky)] {
        let mut runs = 0..;
        let report = test(untimed("hamelin"), |input, request| {
            if stalls.contains(&runs.next().unwrap()) {
                stopped(request.time_limit)
            } else {
                hamelin(input)
            }
        });
        assert!(report.verdict == verdict && report.summary.contains("timed out"), "{report:?}");
    }
}

#[test]
fn a_hang_is_shrunk_and_explained_within_a_few_time_limits() {
    let mut waited = 0.0;
    let report = test(untimed("hamelin"), |input, request| {
        if right_output("hamelin", input) == "0\n" {
            return hamelin(input);
        }
        waited += request.time_limit;
        stopped(request.time_limit)
    });
    assert_eq!((report.verdict, report.condition[0].fact), (Verdict::TimeOut, "collides"));
    assert!(report.input.unwrap().len() < 25 && waited < 20.0, "{waited}");
    assert!(report.summary.contains("most other runs had only 0.25 s"), "{}", report.summary);
}

#[test]
fn only_a_run_that_had_the_full_limit_is_reported_as_a_time_out() {
    let collides = |input: &str| right_output("hamelin", input) != "0\n";
    // Its short walks are slow and wrong, but they end.
    let hangs = |input: &str| collides(input) && moves(input) > 10;
    let report = test(untimed("hamelin"), |input, request| {
        assert!(request.report_so_far().is_none_or(|so_far| hangs(&so_far.input.unwrap())));
        match collides(input) {
            true if hangs(input) || request.time_limit < 1.0 => stopped(request.time_limit),
            true => Execution { seconds: 1.0, ..printing("999".to_owned()) },
            false => hamelin(input),
        }
    });
    assert!(report.verdict == Verdict::TimeOut && hangs(&report.input.unwrap()));
}

#[test]
fn a_slow_program_is_shown_an_input_that_it_really_times_out_on() {
    let seconds = |input: &str| (moves(input) as f64 / 50.0).powi(3);
    let report = test(untimed("hamelin"), |input, request| match seconds(input) {
        seconds if seconds > request.time_limit => stopped(request.time_limit),
        seconds => Execution { seconds, ..hamelin(input) },
    });
    assert!(report.verdict == Verdict::TimeOut && seconds(&report.input.unwrap()) > 2.0);
}

#[test]
fn failures_that_nothing_explains_get_no_explanation() {
    for (puzzle, seed) in
        puzzles::ALL.iter().flat_map(|puzzle| (0..4).map(move |seed| (puzzle.about().id, seed)))
    {
        let report = test(Procedure { seed, ..untimed(puzzle) }, |input, _| {
            let fails = input.starts_with("1\n") || puzzle != "devils";
            let ending = if fails && hash(seed, input).is_multiple_of(8) {
                Ending::Crashed("status 1".to_owned())
            } else {
                Ending::Finished
            };
            Execution { ending, ..printing(right_output(puzzle, input)) }
        });
        assert!(report.patterns.is_empty() && report.condition.is_empty(), "{report:?}");
        assert!(report.findings.last().unwrap().text.contains("\n@"), "{report:?}");
    }
}

#[test]
fn a_program_that_solves_another_input_is_told_which() {
    type Slip = fn(&mut [String]);
    fn swap_devils(lines: &mut [String], first: usize) {
        lines[1..].chunks_mut(5).for_each(|case| case.swap(first, first + 1));
    }
    let slips: [(_, _, Slip); 5] = [
        ("devils", "the ogre and Xill", |lines| swap_devils(lines, 2)),
        ("devils", "Xill and Zahhak", |lines| swap_devils(lines, 3)),
        ("hamelin", "L and R", |lines| {
            lines[1] = lines[1].replace('L', "r").replace('R', "l").to_uppercase()
        }),
        ("hamelin", "Donovan’s start", |lines| {
            let numbers = |line: usize| lines[line].split(' ').map(|it| it.parse::<i64>().unwrap());
            let start = numbers(0).zip(numbers(2)).map(|(at, side)| (at - 1).rem_euclid(side));
            lines[0] = start.map(|at| format!("{at} ")).collect();
        }),
        ("angel-demon", "A and D", |lines| lines.swap(lines.len() - 2, lines.len() - 1)),
    ];
    for (puzzle, words, slip) in slips {
        let report = test(untimed(puzzle), |input, _| {
            let mut lines = Vec::from_iter(input.lines().map(str::to_owned));
            slip(&mut lines);
            printing(right_output(puzzle, &lines.join("\n")))
        });
        assert_eq!(report.patterns, [Pattern::Misread], "{words}");
        assert!(report.findings[0].title.starts_with(&format!("It answers as if {words}")));
    }
}

#[test]
fn wrong_answers_that_all_err_one_way_are_told_so() {
    type Spoil = fn(&str, u64) -> String;
    let spoilers: [(_, Spoil, _); 7] = [
        ("devils", |_, _| "-1 -1".into(), Some("lets her live")),
        ("devils", |_, dice| format!("-2 {}", dice % 9), Some("never walks on")),
        ("hamelin", |right, dice| format!("{right}{}", dice % 9 + 1), Some("too large")),
        ("hamelin", |_, _| "0".into(), Some("too small")),
        ("hamelin", |_, dice| (dice % 9).to_string(), None),
        ("angel-demon", |right, _| right.replace("Angel", "Unknown"), Some("Unknown for Angel")),
        ("angel-demon", |_, _| "Demon".into(), Some("prints Demon")),
    ];
    for (puzzle, spoil, words) in spoilers {
        let report = test(untimed(puzzle), |input, _| {
            let input = puzzles::find(puzzle).unwrap().read(input).unwrap();
            let answers = (0..input.case_count()).map(|case| {
                let (dice, right) =
                    (hash(0, &input.only(case).print()), input.answer(case, &Rules::default()));
                (if dice.is_multiple_of(4) { spoil(&right, dice) } else { right }) + "\n"
            });
            printing(answers.collect())
        });
        let leaning = report.findings.iter().find(|it| it.title.starts_with("Whenever it fails"));
        assert_eq!(
            leaning.map(|it| it.title.contains(words.unwrap())),
            words.map(|_| true),
            "{report:?}"
        );
    }
}

#[test]
fn a_condition_that_the_direction_implies_is_not_said_again() {
    let report = test(untimed("angel-demon"), |input, _| {
        let right = right_output("angel-demon", input);
        printing(if hash(0, input).is_multiple_of(2) {
            right.replace("Angel", "Unknown")
        } else {
            right
        })
    });
    assert_eq!(report.condition[0].fact, "answer-angel");
    let titles = Vec::from_iter(report.findings.iter().map(|finding| &finding.title));
    assert_eq!(
        titles,
        ["Whenever it fails, it prints Unknown for Angel.", "Why that answer is wrong."]
    );
    assert_eq!(report.findings[0].tallies[0].label, "The answer is Angel");
}

#[test]
fn a_program_that_fails_every_case_is_told_that_no_input_is_to_blame() {
    let report =
        test(untimed("hamelin"), |input, _| printing(format!("-{}", 1 + hash(0, input) % 9)));
    assert!(report.findings.last().unwrap().title.starts_with("No case passes"), "{report:?}");
}

#[test]
fn a_leak_keeps_the_cases_that_it_needs() {
    let report = test(untimed("devils"), |input, _| {
        printing(right_output("devils", input).lines().take(1).collect())
    });
    assert_eq!(report.patterns, [Pattern::StateLeak]);
    assert!(report.input.unwrap().starts_with("2\n"));
}

#[test]
fn debug_output_is_blamed_and_the_answer_is_not() {
    let report = test(untimed("hamelin"), |input, _| {
        printing(format!("here\n{}", right_output("hamelin", input)))
    });
    assert_eq!(report.patterns, [Pattern::ExtraOutput]);
    assert!(report.summary.contains("line 1 is “here”"), "{}", report.summary);
}

#[test]
fn debug_output_does_not_hide_wrong_answers() {
    let report = test(untimed("hamelin"), |input, _| {
        let wrong = models::output("hamelin", input, &["counts-donovan"]);
        printing(format!("before: {}{wrong}", right_output("hamelin", input)))
    });
    assert!(report.patterns.is_empty(), "{:?}", report.patterns);
    assert!(report.findings.iter().any(|it| it.title.ends_with("the answer is wrong too.")));
}

#[test]
fn a_failure_on_a_worst_shape_has_its_threshold() {
    let report = test(procedure("hamelin"), |input, _| match moves(input) {
        ..=10_000 => hamelin(input),
        _ => Execution { ending: Ending::Crashed("signal 11".to_owned()), ..Execution::default() },
    });
    assert_eq!((report.verdict, report.patterns), (Verdict::Crash, vec![Pattern::SizeThreshold]));
    assert!(report.findings[0].title.contains("moves is 10,001 or more"), "{:?}", report.findings);
    assert!(report.summary.contains("its inputs may be smaller"));
}

#[test]
fn a_crash_on_every_large_graph_is_shown_on_the_empty_one() {
    let report = test(untimed("angel-demon"), |input, _| {
        let ending = if input.starts_with("50\n") {
            Ending::Crashed("signal 11".to_owned())
        } else {
            Ending::Finished
        };
        // At this speed there is no time to remove the edges one by one.
        Execution { ending, seconds: 0.05, ..printing(right_output("angel-demon", input)) }
    });
    let empty_rows = ("N".repeat(50) + "\n").repeat(50);
    assert_eq!(report.input, Some(format!("50\n{empty_rows}2\n2\n")));
}

#[test]
fn a_headline_counts_every_kind_of_failure_and_names_only_a_line_that_all_share() {
    let crash = |line| Execution {
        ending: Ending::Crashed("status 1".to_owned()),
        line: Some(line),
        ..Execution::default()
    };
    let headline = |program: &dyn Fn(&str) -> Execution| {
        test(untimed("hamelin"), |input, _| program(input)).headline
    };
    assert_eq!(headline(&|_| crash(7)), "Crash on 600 of 600 cases (line 7)");
    assert_eq!(headline(&|input| crash(7 + moves(input) as u32 % 2)), "Crash on 600 of 600 cases");
    let mixed =
        headline(&|input| if moves(input) == 21 { printing("99".to_owned()) } else { crash(7) });
    assert!(mixed.starts_with("It fails 600 of 600 cases: wrong answer on "), "{mixed}");
}

#[test]
fn what_the_runtime_lacks_is_not_her_bug() {
    let ending = Ending::Unsupported("There are no threads.".to_owned());
    let report = test(procedure("hamelin"), |_, _| Execution {
        ending: ending.clone(),
        ..Execution::default()
    });
    assert_eq!((report.verdict, report.input), (Verdict::Unsupported, None));
}

#[test]
fn an_interrupted_test_keeps_its_best_failure() {
    let mut lengths = Vec::new();
    let report = test(untimed("hamelin"), |_, request| {
        let so_far = request.report_so_far();
        assert_eq!(so_far.is_some(), request.stage != Stage::Testing);
        lengths.extend(so_far.map(|report| report.input.unwrap().len()));
        printing("-5".to_owned())
    });
    assert!(lengths.is_sorted_by(|one, next| one >= next));
    assert_eq!(lengths.last(), Some(&report.input.unwrap().len()));
    assert_eq!(report.patterns, [Pattern::ConstantOutput]);
}

#[test]
fn a_trace_line_counts_unless_it_may_be_half_or_of_another_case() {
    let Procedure { puzzle, machine, .. } = procedure("hamelin");
    let input = puzzle.read("0 10\nSSS\n1 20\n--------------------").unwrap();
    let crash = || Ending::Crashed("status 1".to_owned());
    for (ending, rest, kept) in [
        (crash(), "@head 2 0 1\n", "@head 2 0 1\n"),
        (crash(), "@head 2 0 1", ""),
        (crash(), "last words", "last words"),
        (Ending::Finished, "@head 2 0 1", "@head 2 0 1"),
        (Ending::Finished, "…\n@head 2 0 1\nbye\n", "…\nbye\n"),
    ] {
        let complaints = format!("@head 1 0 11\n{rest}");
        let execution = Execution { ending, complaints, ..Execution::default() };
        let report = Report::of_one_run(puzzle, &Rules::default(), &machine, &input, execution);
        assert_eq!(report.divergence.map(|it| it.step), kept.contains('@').then_some(2));
        assert_eq!(report.stderr, Some(format!("@head 1 0 11\n{kept}")));
    }
}

#[test]
fn a_trace_that_counts_from_zero_in_passing_runs_is_not_suspected() {
    let report = test(untimed("hamelin"), |input, _| {
        let (states, freed) = models::hamelin::walk(input, &["frees-everyone"]);
        let heads = states.iter().skip(1).map(|(line, _)| line[line.len() - 1]).enumerate();
        let lines = heads.map(|(step, (row, column))| format!("@head {step} {row} {column}\n"));
        Execution { complaints: lines.collect(), ..printing(freed.to_string()) }
    });
    assert_eq!((&*report.rules, report.divergence), (&["frees-everyone"][..], None));
    assert!(!format!("{:?}", report.findings).contains("Suspect"), "{:?}", report.findings);

    // The stage is given this one run, and must not contradict the report.
    let puzzle = puzzles::find("hamelin").unwrap();
    let input = puzzle.read(report.input.as_ref().unwrap()).unwrap();
    let printed = report.trace() + report.output.as_ref().unwrap();
    let diagnosis = finish(Diagnosis::new(puzzle, &input, &Rules::default(), &printed));
    assert_eq!(diagnosis.trace.divergence(), None);
}

#[test]
fn a_crash_is_shown_where_its_right_trace_stops() {
    let Procedure { puzzle, machine, .. } = procedure("hamelin");
    let input = puzzle.read("0 10\nSSSS\n1 20\n--------------------").unwrap();
    let execution = Execution {
        ending: Ending::Crashed("status 1".to_owned()),
        complaints: "@head 1 0 11\n@head 2 0 12\n".to_owned(),
        ..Execution::default()
    };
    let report = Report::of_one_run(puzzle, &Rules::default(), &machine, &input, execution);
    assert_eq!(report.findings[0].title, "Your trace ends on move 2, and the right run on move 4.");
    assert_eq!(report.place.unwrap().step, 3);
}

#[test]
fn missing_output_leads_to_the_first_case_without_an_answer() {
    let report = test(untimed("devils"), |input, _| {
        printing(right_output("devils", input).lines().next().unwrap().to_owned())
    });
    assert_eq!(report.place.unwrap().case, 2);
}
