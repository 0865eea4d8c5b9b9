//! Watch, Learn and My program, and the ways between them.

use super::{CITY, Tab, link};
use crate::app::debug::program::JobKind;
use crate::app::debug::program::ProgramAction;
use crate::app::sharing::{location, sharing};
use crate::app::{CameraAction, LessonAction, Message, PlayerAction, ReviewAction, Section};
use crate::diagnose::stress::Report;
use crate::runners::languages::Language;

const SECTIONS: [Section; 3] = [Section::Watch, Section::Learn, Section::Program];

#[test]
fn a_section_outlasts_a_reload_and_a_change_of_puzzle() {
    for (first, second) in SECTIONS.into_iter().flat_map(|one| SECTIONS.map(|other| (one, other))) {
        let mut tab = Tab::with("hamelin", CITY);
        tab.send(first);
        tab.send(second);
        assert_eq!([tab.app.section(), tab.reloaded().app.section()], [second; 2]);
        tab.send(Message::Puzzle(0));
        assert_eq!((tab.workspace().about().id, tab.app.section()), ("devils", second));
        tab.send(Section::Watch);
        tab.send(Message::Puzzle(1));
        assert_eq!((tab.app.section(), tab.text()), (Section::Watch, CITY));
    }
}

#[test]
fn sections_chapters_and_puzzles_are_history_entries_and_steps_are_not() {
    let mut tab = Tab::open("#devils");
    let moves: [(Message, bool); 7] = [
        (PlayerAction::Last.into(), false),
        (Message::TogglePredict, false),
        (Section::Program.into(), true),
        (Section::Learn.into(), true),
        (LessonAction::Hint.into(), false),
        (LessonAction::Open(2).into(), true),
        (Message::Puzzle(1), true),
    ];
    for (message, is_entry) in moves {
        let before = location(&tab.app);
        tab.send(message.clone());
        assert_eq!(location(&tab.app) != before, is_entry, "{message:?}");
    }
    assert_eq!(location(&Tab::open("#devils?lesson=1&embed=1").app), None);
}

#[test]
fn a_shared_link_opens_in_watch_and_an_embedded_page_has_no_editor() {
    let tab = Tab::open("#devils?program=1");
    assert_eq!(tab.app.section(), Section::Program);
    let shared = sharing(&tab.app, "", false, None).unwrap().link;
    assert_eq!(Tab::open(&shared).app.section(), Section::Watch);
    assert_eq!(Tab::open("#devils?program=1&embed=1").app.section(), Section::Watch);
}

#[test]
fn a_search_takes_place_in_my_program() {
    let mut tab = Tab::with("hamelin", CITY);
    tab.send(ReviewAction::Output("4".into()));
    tab.send(ReviewAction::StartHuntHere);
    assert_eq!(tab.app.section(), Section::Program);
}

#[test]
fn follow_is_offered_only_where_a_piece_can_be_lost_from_sight() {
    let can_follow = |tab: &Tab| tab.workspace().stage().can_follow(tab.app.params());
    let mut tab = Tab::open("#devils");
    assert!(!can_follow(&tab));
    tab.send(CameraAction::Zoom(3.0, None));
    assert!(can_follow(&tab));
    assert!(can_follow(&Tab::open(&link("devils", "500 1 380 120 382 201 91 330 210"))));
}

#[test]
fn a_finished_part_stays_finished_when_it_is_opened_again() {
    let mut tab = Tab::open("#devils?lesson=1");
    assert!(!tab.workspace().is_part_done());
    while tab.workspace().lesson().unwrap().has_more_hints() {
        tab.send(LessonAction::Hint);
    }
    tab.send(LessonAction::Solve);
    assert!(tab.reloaded().workspace().is_part_done());
}

#[test]
fn a_pass_of_the_shown_solution_is_explained() {
    let mut tab = Tab::open("#devils?lesson=8");
    tab.send(ProgramAction::Experiment(Language::Python));
    tab.send(ProgramAction::Start(JobKind::Test));
    tab.end_job(Report::default());
    assert!(tab.workspace().has_passed_with_solution() && !tab.workspace().is_part_done());
}
