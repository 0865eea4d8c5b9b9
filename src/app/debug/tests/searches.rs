//! The searches after a failed test, and a recording that keeps step with the stage.

use crate::app::debug::program::{JobKind, ProgramAction, TesterEvent};
use crate::app::tests::{CITY, Tab};
use crate::app::{Message, PlayerAction};
use crate::diagnose::locate::{FixSearch, Search, SuspectedLine, Suspects};
use crate::diagnose::recording::{Movement, RecordingView};
use crate::diagnose::stress::{Place, Report, Verdict};

impl Tab {
    /// A tab whose test has just failed.
    fn after_failure() -> Self {
        let mut tab = Tab::open("#hamelin");
        tab.send(ProgramAction::Type("print(7)".into()));
        tab.send(ProgramAction::Start(JobKind::Test));
        tab.end_job(Report {
            verdict: Verdict::WrongAnswer,
            input: Some(CITY.into()),
            output: Some("7".into()),
            place: Some(Place { case: 1, step: 0, rules: String::new() }),
            ..Report::default()
        });
        tab
    }

    fn search(&self) -> Option<Search> {
        self.job.as_ref()?.search
    }

    fn hear(&mut self, event: TesterEvent) {
        self.job = None;
        self.send(Message::Tester(event));
    }

    fn hear_of_step(&mut self, step: usize) {
        let view = RecordingView { step: Some(step), ..RecordingView::default() };
        self.send(Message::Tester(TesterEvent::Recording(Some(Ok(Box::new(view))))));
    }

    fn stage_step(&self) -> usize {
        self.workspace().player().step()
    }
}

fn suspects() -> TesterEvent {
    let lines = vec![SuspectedLine { line: 1, evidence: String::new() }];
    TesterEvent::FoundSuspects(Suspects {
        lines,
        trace: "@head 1 9 9\n".into(),
        step: Some(1),
        ..Suspects::default()
    })
}

#[test]
fn a_failure_is_searched_at_once_and_its_run_is_then_drawn_and_kept() {
    let mut tab = Tab::after_failure();
    assert_eq!(tab.search(), Some(Search::Suspects));
    tab.hear(suspects());
    let divergence = tab.workspace().stage().attempt(true).unwrap().comparison.divergence;
    assert_eq!((divergence.map(|it| it.step), tab.stage_step()), (Some(1), 1));

    let tab = tab.reloaded();
    assert_eq!(tab.workspace().blamed_lines(), [1]);
    assert!(tab.job.is_none());
}

#[test]
fn a_search_gives_way_to_a_run_and_ends_with_stop_or_an_edit() {
    let mut tab = Tab::after_failure();
    tab.send(ProgramAction::Record);
    assert!(tab.job.as_ref().is_some_and(|job| job.record));
    tab.end_job(Report::default());
    assert_eq!(tab.search(), Some(Search::Suspects));

    for ending in [ProgramAction::Stop, ProgramAction::Type("print(8)".into())] {
        let mut tab = Tab::after_failure();
        tab.send(ProgramAction::FindFix);
        tab.send(ending);
        assert!(tab.job.is_none() && !tab.workspace().program_runs().is_active());
        tab.hear(suspects());
        assert!(tab.workspace().blamed_lines().is_empty());
    }
}

#[test]
fn a_fix_changes_the_text_only_on_apply_and_only_the_text_that_it_is_for() {
    let found = || {
        let mut tab = Tab::after_failure();
        tab.send(ProgramAction::FindFix);
        tab.hear(suspects());
        assert_eq!(tab.search(), Some(Search::Fix));
        tab.hear(TesterEvent::FoundFix(FixSearch {
            source: Some("print(0)".into()),
            ..FixSearch::default()
        }));
        assert_eq!(tab.source(), "print(7)");
        tab
    };
    let mut tab = found();
    tab.send(ProgramAction::ApplyFix);
    assert_eq!(tab.source(), "print(0)");

    let mut tab = found();
    tab.send(ProgramAction::Type("print(7) # mine".into()));
    tab.send(ProgramAction::ApplyFix);
    assert_eq!(tab.source(), "print(7) # mine");
}

#[test]
fn a_line_moves_the_stage_and_a_step_moves_the_line() {
    let mut tab = Tab::after_failure();
    tab.hear(suspects());
    tab.send(ProgramAction::StepToLine(1));
    assert_eq!(tab.job.as_ref().unwrap().opening, Some(Movement::ToSuspect(1)));
    tab.hear_of_step(2);
    tab.end_job(Report::default());
    assert_eq!((tab.stage_step(), &tab.movements[..]), (2, &[][..]));

    tab.send(PlayerAction::Seek(3));
    tab.send(PlayerAction::Seek(4));
    assert_eq!(tab.movements, [Movement::ToStep(3), Movement::ToStep(4)]);
    // The answer to the first of them comes late.
    tab.hear_of_step(3);
    assert_eq!(tab.stage_step(), 4);

    tab.send(ProgramAction::MoveInRecording(Movement::To(0)));
    tab.hear_of_step(0);
    assert_eq!((tab.stage_step(), tab.movements.len()), (0, 3));
}
