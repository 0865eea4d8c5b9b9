//! My program, with the tester played by hand.

use crate::app::debug::program::{JobKind, ProgramAction, TesterEvent};
use crate::app::persist::{HistoryAction, TextKind};
use crate::app::{Change, Device, Message, PlayerAction, Pointer, Section};
use crate::diagnose::recording::{Direction, Movement};
use crate::diagnose::stress::{Place, Report, Verdict};
use crate::runners::languages::Language;

use crate::app::tests::{CITY, Disk, OTHER_CITY, Tab, link};

const TEST: ProgramAction = ProgramAction::Start(JobKind::Test);
const RUN: ProgramAction = ProgramAction::Start(JobKind::Run);
const TWO_BOARDS: &str = "2\n12\n12 11\n3 9\n8 4\n4 3\n8\n1 2\n2 2\n1 7\n2 6\n";

fn typed(text: &str) -> ProgramAction {
    ProgramAction::Type(text.into())
}

fn file(name: &str, text: &str) -> ProgramAction {
    ProgramAction::Load { file_name: name.into(), text: text.into() }
}

fn failure(input: &str, output: &str, stderr: &str) -> Report {
    let place = Some(Place { case: 1, step: 2, rules: String::new() });
    Report {
        verdict: Verdict::WrongAnswer,
        place,
        input: Some(input.into()),
        output: Some(output.into()),
        stderr: Some(stderr.into()),
        ..Report::default()
    }
}

impl Tab {
    pub fn source(&self) -> &str {
        self.workspace().sources().text()
    }

    pub fn end_job(&mut self, report: Report) {
        self.job.take().expect("a job is under way");
        self.send(Message::Tester(TesterEvent::Ended(Ok(Box::new(report)))));
    }

    fn job_input(&self) -> Option<&str> {
        self.job.as_ref()?.input.as_deref()
    }

    fn holds(&self, job_kind: JobKind) -> Option<bool> {
        self.workspace().outcome(job_kind).map(|(_, holds)| holds)
    }

    fn drawn_answer(&self) -> Option<&str> {
        self.workspace().stage().attempt(true)?.wrong_answer.as_deref()
    }
}

#[test]
fn programs_outlast_the_tab_by_puzzle_and_language() {
    let mut tab = Tab::open("#hamelin");
    tab.send(typed("print(1)"));
    tab.send(file("a.CPP", "int main() {\r\n}\r\n"));
    assert!(tab.app.shows_editor());

    let mut tab = tab.reloaded();
    assert!(tab.app.shows_editor());
    assert_eq!(tab.source(), "int main() {\n}\n");
    tab.send(ProgramAction::Choose(Language::Python));
    assert_eq!(tab.source(), "print(1)");
    assert_eq!(tab.disk.get("program:hamelin:python").as_deref(), Some("print(1)"));
    assert!(!tab.address().contains("print"));
    tab.send(Message::Puzzle(0));
    assert!(tab.workspace().sources().is_starter());
}

#[test]
fn a_reload_keeps_the_reports_and_runs_nothing() {
    let mut tab = Tab::open("#hamelin");
    tab.send(typed("print(4)"));
    tab.send(TEST);
    tab.end_job(failure(CITY, "4", ""));
    let mut tab = tab.reloaded();
    assert_eq!((tab.holds(JobKind::Test), tab.drawn_answer()), (Some(true), Some("4")));

    tab.send(RUN);
    tab.end_job(failure(CITY, "4", ""));
    let mut tab = tab.reloaded();
    assert_eq!((tab.holds(JobKind::Run), &tab.job), (Some(true), &None));

    tab.send(typed("print(3)"));
    assert_eq!(tab.reloaded().holds(JobKind::Test), Some(false));
    tab.send(TEST);
    let tab = tab.reloaded();
    assert_eq!((tab.holds(JobKind::Test), &tab.job), (None, &None));
}

#[test]
fn what_she_typed_comes_back_after_files_the_starter_and_a_reload() {
    let mut tab = Tab::open("#devils");
    tab.send(typed("mine"));
    for coding in [file("a.py", "first"), file("b.py", "second"), ProgramAction::StartAfresh] {
        tab.send(coding);
    }
    let mut tab = tab.reloaded();
    assert_eq!(tab.history(TextKind::Program), ["second", "first", "mine"]);
    tab.send(HistoryAction::Restore(tab.entries(TextKind::Program)[2]));
    assert_eq!(tab.source(), "mine");

    tab.send(ProgramAction::Paste("pasted".into()));
    tab.swap_back();
    assert_eq!(tab.source(), "mine");
    tab.swap_back();
    assert_eq!(tab.source(), "pasted");
}

#[test]
fn an_input_that_is_pasted_beside_the_editor_goes_to_the_stage() {
    let mut tab = Tab::open("#devils");
    tab.send(typed("mine"));
    tab.send(ProgramAction::Paste(TWO_BOARDS.into()));
    assert_eq!(tab.source(), "mine");
    assert_eq!(tab.text(), TWO_BOARDS);
}

#[test]
fn another_kind_of_file_is_refused_and_replaces_nothing() {
    let mut tab = Tab::open("#devils");
    tab.send(typed("mine"));
    tab.send(file("Main.java", "class Main {}"));
    assert_eq!(tab.source(), "mine");
    assert!(tab.workspace().sources().refusal().contains("“Main.java”"));
    tab.send(typed("mine too"));
    assert_eq!(tab.workspace().sources().refusal(), "");
}

#[test]
fn cpp_in_the_python_editor_can_move_and_sets_the_other_aside() {
    let mut tab = Tab::open("#devils");
    tab.send(ProgramAction::Choose(Language::Cpp));
    tab.send(typed("// older"));
    tab.send(ProgramAction::Choose(Language::Python));
    assert_eq!(tab.workspace().sources().misplaced(), None);
    tab.send(typed("#include <cstdio>\n"));
    tab.send(ProgramAction::MoveToItsLanguage);
    assert_eq!(tab.workspace().sources().language(), Language::Cpp);
    assert_eq!(tab.source(), "#include <cstdio>\n");
    tab.swap_back();
    assert_eq!(tab.source(), "// older");
}

#[test]
fn a_second_tab_follows_the_program_and_does_not_run_it() {
    let disk = Disk::default();
    let mut one = disk.open("#hamelin");
    let mut other = disk.open("#hamelin");
    other.send(RUN);
    other.end_job(Report::default());
    one.send(typed("print(2)"));
    other.hear_other_tabs();
    assert_eq!((other.source(), &other.job), ("print(2)", &None));
}

#[test]
fn a_failure_covers_her_input_with_her_run_drawn() {
    let mut tab = Tab::with("hamelin", OTHER_CITY);
    tab.send(TEST);
    assert_eq!(tab.job.as_ref().map(|job| (job.puzzle, &job.input)), Some(("hamelin", &None)));
    tab.end_job(failure(CITY, "4\n", "hello\n@length 2 9\n"));
    assert_eq!((tab.text(), tab.step(), tab.drawn_answer()), (CITY, 2, Some("4")));
    assert_eq!(&**tab.workspace().reviewer().output(), "4\n@length 2 9\n");
    tab.send(Change::Restore);
    assert_eq!((tab.text(), tab.drawn_answer()), (OTHER_CITY, None));
}

#[test]
fn a_failure_waits_for_a_click_if_she_has_turned_to_something_else() {
    for half_typed in [OTHER_CITY, "1 1\nLL"] {
        let mut tab = Tab::open("#hamelin");
        tab.send(TEST);
        tab.send(Change::TypeOver(half_typed.into()));
        let report = failure(CITY, "4", "");
        tab.end_job(report.clone());
        assert_eq!(tab.text(), half_typed);
        tab.send(ProgramAction::Show(JobKind::Test, report.place.unwrap()));
        assert_eq!(tab.text(), CITY);
    }
}

#[test]
fn a_verdict_holds_only_for_the_program_and_the_readings_that_were_tested() {
    let mut tab = Tab::open("#devils");
    tab.send(TEST);
    tab.end_job(Report::default());
    tab.send(Change::Random(1));
    assert_eq!(tab.holds(JobKind::Test), Some(true));
    let reading = Change::ToggleRule(tab.workspace().puzzle().rules()[0]);
    tab.send(reading.clone());
    assert_eq!(tab.holds(JobKind::Test), Some(false));
    tab.send(reading);

    tab.send(TEST);
    assert_eq!(tab.holds(JobKind::Test), None);
    tab.send(typed("changed meanwhile"));
    tab.end_job(Report::default());
    assert_eq!(tab.holds(JobKind::Test), Some(false));
}

#[test]
fn a_run_takes_the_case_alone_and_follows_edits_until_the_program_changes() {
    let mut tab = Tab::with("devils", TWO_BOARDS);
    tab.send(Change::Case(1));
    tab.send(RUN);
    assert_eq!(tab.job_input(), Some("1\n8\n1 2\n2 2\n1 7\n2 6\n"));
    tab.end_job(failure("", "5 2", ""));
    assert_eq!((tab.text(), tab.drawn_answer()), (TWO_BOARDS, Some("5 2")));

    tab.fill("size", "9");
    assert_eq!(tab.drawn_answer(), None);
    tab.fill("size", "10");
    tab.fill("size", "11");
    assert!(tab.job_input().unwrap().starts_with("1\n9\n"));
    tab.end_job(failure("", "6 2", ""));
    assert!(tab.job_input().unwrap().starts_with("1\n11\n"));
    assert_eq!(tab.drawn_answer(), None);
    tab.end_job(failure("", "7 2", ""));
    assert_eq!((tab.drawn_answer(), &tab.job), (Some("7 2"), &None));

    tab.send(typed("another program"));
    tab.fill("size", "12");
    assert_eq!((tab.drawn_answer(), &tab.job), (None, &None));
}

#[test]
fn a_run_that_ends_during_a_drag_moves_and_stores_nothing() {
    let mut tab = Tab::with("devils", "7 1 6 2 2 1 1 6 3");
    tab.send(PlayerAction::Seek(3));
    tab.send(RUN);
    let projection = tab.projection();
    tab.send(Pointer::Down { id: 1, at: tab.cell(2, 2), device: Device::Mouse, only_pans: false });
    for row in 3..=5 {
        tab.hover(tab.cell(row, 2));
        tab.end_job(failure("", "7 6", ""));
    }
    assert_eq!(tab.job_input(), Some("1\n7\n1 6\n5 2\n1 1\n6 3\n"));
    assert_eq!((tab.step(), tab.projection()), (3, projection));
    assert!(!tab.disk.holds("7 6\n"));
}

#[test]
fn nothing_runs_out_of_sight_and_a_stopped_job_has_no_verdict() {
    let embed = Message::Open(link("devils", TWO_BOARDS) + "&embed=1");
    let ends = [Section::Watch.into(), Message::Puzzle(1), Message::TogglePredict, embed];
    for end in ends.into_iter().chain([ProgramAction::Stop.into()]) {
        for job_kind in [JobKind::Test, JobKind::Run] {
            let mut tab = Tab::open("#devils");
            tab.send(ProgramAction::Start(job_kind));
            tab.send(end.clone());
            tab.send(Message::Tester(TesterEvent::Ended(Ok(Box::default()))));
            tab.send(Message::Puzzle(0));
            tab.send(Change::Random(1));
            assert_eq!(tab.job, None, "{end:?}");
            assert!(tab.workspace().outcome(job_kind).unwrap().0.is_err(), "{end:?}");
        }
    }
}

#[test]
fn the_run_and_the_report_of_a_copy_go_when_the_copy_does() {
    for is_reloaded in [false, true] {
        let mut tab = Tab::open("#hamelin");
        tab.send(ProgramAction::Experiment(Language::Python));
        tab.send(typed("broken"));
        tab.send(TEST);
        tab.end_job(failure(CITY, "4", ""));
        if is_reloaded {
            tab = tab.reloaded();
        }
        assert_eq!(tab.drawn_answer(), Some("4"));
        tab.send(ProgramAction::EndExperiment);
        assert_eq!((tab.drawn_answer(), tab.holds(JobKind::Test)), (None, None));
    }
}

#[test]
fn the_vertical_arrows_move_through_a_recording_while_there_is_one() {
    let mut tab = Tab::open(&link("devils", TWO_BOARDS));
    tab.send(ProgramAction::Record);
    assert!(tab.job.as_ref().is_some_and(|job| job.record && job.input.is_some()));
    tab.press(&["ArrowDown"]);
    assert_eq!(tab.movements, []);

    tab.send(Message::Tester(TesterEvent::Recording(Some(Ok(Box::default())))));
    tab.end_job(Report::default());
    tab.press(&["ArrowDown", "Shift+ArrowUp", "ArrowRight"]);
    assert_eq!(
        tab.movements,
        [Movement::Line(Direction::Forward), Movement::Over(Direction::Back)]
    );
    assert_eq!(tab.workspace().player().step(), 1);

    tab.send(RUN);
    assert!(tab.workspace().recording().is_none() && !tab.job.as_ref().unwrap().record);
}

#[test]
fn leaving_my_program_ends_the_recording() {
    let mut tab = Tab::open(&link("devils", TWO_BOARDS));
    tab.send(ProgramAction::Record);
    tab.send(Message::Tester(TesterEvent::Recording(Some(Ok(Box::default())))));
    tab.send(Section::Watch);
    assert!(tab.workspace().recording().is_none() && tab.job.is_none());
}
