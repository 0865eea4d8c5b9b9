//! Tests the tester with a fake runtime, whose runs are instant but report a duration.

use std::cell::RefCell;
use std::future::poll_fn;
use std::task::Poll;

use super::*;
use crate::diagnose::locate::{EditResult, EditRun};
use crate::diagnose::stress::Verdict;
use crate::puzzles;
use crate::testing::typescript::{assert_is_current, declaration};

const PROGRAM: &str = "int main() { cin >> n; }";
const BOARD: &str = "1\n12\n12 11\n3 9\n8 4\n4 3\n";

/// A program's run on an input, if nothing stops it.
type Behaviour = fn(&str) -> RunResult;

struct FakeRuntime {
    lanes: usize,
    /// How many times longer everything takes.
    slowdown: f64,
    program: Behaviour,
    /// The lane of each run so far, with the label of its phase.
    log: RefCell<Vec<(usize, &'static str)>>,
    label: Cell<&'static str>,
}

impl FakeRuntime {
    fn running(program: Behaviour) -> Self {
        Self { lanes: 1, slowdown: 1.0, program, log: RefCell::default(), label: Cell::default() }
    }

    fn report(&self, source: &str, input: Option<&str>) -> Report {
        let job = Job {
            puzzle: "devils".to_owned(),
            rules: String::new(),
            language: "cpp".to_owned(),
            source: source.to_owned(),
            input: input.map(str::to_owned),
            ..Job::default()
        };
        self.perform(&job).0
    }

    fn perform(&self, job: &Job) -> (Report, Option<Result<Box<OpenRecording>, String>>) {
        match finish(perform(puzzles::ALL, job, self, &JobCache::default())).unwrap() {
            JobResult::Report(report, recording) => (*report, recording),
            _ => panic!("only a search has no report"),
        }
    }
}

impl Runtime for FakeRuntime {
    fn progress(&self, progress: Progress) {
        self.label.set(progress.label);
    }

    async fn build(&self, program: &Program) -> Result<Compilation, String> {
        // Imitates a `long` that cannot be widened.
        let is_refused = program.text.contains("long long clashing");
        Ok(Compilation { is_refused, ..Compilation::default() })
    }

    fn lanes(&self, _: &Program) -> usize {
        self.lanes
    }

    async fn run(&self, _: &Program, run_request: RunRequest<'_>) -> Result<RunResult, String> {
        self.log.borrow_mut().push((run_request.lane, self.label.get()));
        // Yields a varying number of times, so that runs finish out of order.
        let mut turns = 0..=run_request.input.len() % 5;
        poll_fn(|_| turns.next().map_or(Poll::Ready(()), |_| Poll::Pending)).await;
        let run = (self.program)(run_request.input);
        let needed = run.seconds * self.slowdown;
        let stop = if needed > run_request.seconds { Stop::Time } else { run.stop };
        Ok(RunResult { stop, seconds: needed.min(run_request.seconds), ..run })
    }

    async fn record(&self, _: &Program, _: RecordRequest<'_>) -> Result<RecordResult, String> {
        Err("The recorder is missing.".to_owned())
    }

    async fn run_edits(&self, _: &Program, _: EditsRequest<'_>) -> Result<Vec<EditResult>, String> {
        Ok(Vec::new())
    }

    fn now(&self) -> f64 {
        0.0
    }

    fn slowdown(&self) -> f64 {
        self.slowdown
    }
}

fn right(input: &str) -> RunResult {
    RunResult {
        stop: Stop::Exit { status: 0 },
        printed: puzzles::ALL
            .find_diagnostics("devils")
            .unwrap()
            .read(input)
            .unwrap()
            .output(&Rules::default()),
        stderr: String::new(),
        read_nothing: false,
        seconds: 0.01,
        peak_memory_bytes: 0,
        calls: None,
        overflow: None,
    }
}

fn hangs_on_a_crossing(input: &str) -> RunResult {
    let run = right(input);
    if run.printed.contains("-1") { RunResult { seconds: f64::INFINITY, ..run } } else { run }
}

fn swaps(input: &str) -> RunResult {
    let run = right(input);
    let swapped = |line: &str| Vec::from_iter(line.rsplit(' ')).join(" ") + "\n";
    RunResult { printed: run.printed.lines().map(swapped).collect(), ..run }
}

#[test]
fn a_report_does_not_depend_on_the_lanes() {
    let programs: [(Behaviour, _); 2] =
        [(swaps, Verdict::WrongAnswer), (hangs_on_a_crossing, Verdict::TimeOut)];
    for (program, verdict) in programs {
        let [one, two] = [1, 2].map(|lanes| {
            FakeRuntime { lanes, ..FakeRuntime::running(program) }.report(PROGRAM, None)
        });
        assert_eq!(one.verdict, verdict);
        assert_eq!(one, two);
    }
}

#[test]
fn only_timed_runs_keep_to_one_lane() {
    let runtime = FakeRuntime { lanes: 2, ..FakeRuntime::running(right) };
    assert_eq!(runtime.report(PROGRAM, None).verdict, Verdict::Passed);
    let log = runtime.log.take();
    assert!(log.contains(&(1, "Testing")) && log.contains(&(0, "Timing")));
    assert!(!log.contains(&(1, "Timing")));
}

/// A right run that takes `seconds` on the largest input, and less on smaller ones.
fn taking(seconds: f64, input: &str) -> RunResult {
    let sizes = input.lines().skip(1).filter_map(|line| line.parse::<f64>().ok());
    RunResult { seconds: seconds * sizes.sum::<f64>() / 5_000.0, ..right(input) }
}

#[test]
fn a_slow_machine_changes_no_verdict() {
    let programs: [(Behaviour, _); 3] = [
        (|input| taking(2.0, input), Verdict::Passed),
        (|input| taking(4.5, input), Verdict::TooSlow),
        (hangs_on_a_crossing, Verdict::TimeOut),
    ];
    for (program, verdict) in programs {
        for slowdown in [1.0, 2.0, 12.0] {
            let report =
                FakeRuntime { slowdown, ..FakeRuntime::running(program) }.report(PROGRAM, None);
            assert_eq!(report.verdict, verdict, "{slowdown}: {report:?}");
            assert_eq!(format!("{report:?}").contains("slow or busy"), slowdown > 1.0);
        }
    }
}

#[test]
fn a_single_run_gets_more_time_too_but_not_without_end() {
    let verdict = |slowdown| {
        let runtime = FakeRuntime::running(|input| RunResult { seconds: 2.0, ..right(input) });
        FakeRuntime { slowdown, ..runtime }.report(PROGRAM, Some(BOARD)).verdict
    };
    assert_eq!([verdict(12.0), verdict(1e6)], [Verdict::Passed, Verdict::TimeOut]);
}

#[test]
fn a_failure_outside_the_contests_limits_says_so() {
    let is_excused = |program: Behaviour, size: u32| {
        let board = format!("1 {size} 1 2 2 2 3 4 4 3");
        FakeRuntime::running(program).report(PROGRAM, Some(&board)).summary.contains("5 ≤ N ≤ 500")
    };
    let crashes = |input: &str| RunResult { stop: Stop::Exit { status: 1 }, ..right(input) };
    assert_eq!([4, 5, 500, 501].map(|size| is_excused(crashes, size)), [true, false, false, true]);
    assert!(!is_excused(right, 501));
    let in_brackets =
        |input: &str| RunResult { printed: format!("({})", right(input).printed), ..right(input) };
    assert!(!is_excused(in_brackets, 501));
}

#[test]
fn an_overflow_accuses_no_right_answer_nor_a_long_that_is_short_only_here() {
    fn overflowing(run: RunResult) -> RunResult {
        RunResult { overflow: Some("main at solution.cpp:2".to_owned()), ..run }
    }
    let outcome = |program: Behaviour, source| {
        let report = FakeRuntime::running(program).report(source, Some(BOARD));
        (report.verdict, report.line)
    };
    let narrow = "int n;\nint main() {}";
    let widened = "long n;\nint main() {}";
    let short = "long clashing;\nint main() {}";
    assert_eq!(outcome(|input| overflowing(right(input)), short), (Verdict::Passed, None));
    for source in [narrow, widened] {
        let outcome = outcome(|input| overflowing(swaps(input)), source);
        assert_eq!(outcome, (Verdict::WrongAnswer, Some(2)));
    }
    assert_eq!(outcome(swaps, short), (Verdict::Unsupported, None));
}

#[test]
fn a_stack_overflow_is_a_crash_only_where_no_recursion_needs_that_depth() {
    let verdict = |size: u32| {
        let runtime = FakeRuntime::running(|input| RunResult { stop: Stop::Stack, ..right(input) });
        runtime.report(PROGRAM, Some(&format!("1 {size} 1 2 2 2 3 4 4 3"))).verdict
    };
    assert_eq!([12, 500].map(verdict), [Verdict::Crash, Verdict::Unsupported]);
}

#[test]
fn a_failure_to_record_leaves_the_verdict_alone() {
    let runtime = FakeRuntime::running(|_| RunResult {
        stop: Stop::Exit { status: 0 },
        printed: "5 11".to_owned(),
        stderr: String::new(),
        read_nothing: false,
        seconds: 0.0,
        peak_memory_bytes: 0,
        calls: None,
        overflow: None,
    });
    let job = Job {
        puzzle: "devils".to_owned(),
        rules: String::new(),
        language: "python".to_owned(),
        source: "input()".to_owned(),
        input: Some(BOARD.to_owned()),
        record: true,
        ..Job::default()
    };
    let (report, recording) = runtime.perform(&job);
    assert_eq!(report.verdict, Verdict::Passed);
    assert!(recording.unwrap().err().unwrap().contains("no fault of your program"));
}

#[test]
fn the_workers_typescript_types_are_current() {
    let types = [
        declaration::<Search>,
        declaration::<Job>,
        declaration::<Progress>,
        declaration::<Standard>,
        declaration::<Program>,
        declaration::<Compilation>,
        declaration::<RunRequest<'_>>,
        declaration::<RecordRequest<'_>>,
        declaration::<RecordResult>,
        declaration::<EditRun<'_>>,
        declaration::<EditsRequest<'_>>,
        declaration::<EditResult>,
        declaration::<Stop>,
        declaration::<RunResult>,
    ];
    assert_is_current("www/program/runtime.d.ts", &types.map(|declare| declare("")));
}
