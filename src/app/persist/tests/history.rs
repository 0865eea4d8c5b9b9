//! The history of replaced texts, and what earlier releases have stored.

use crate::app::debug::program::ProgramAction;
use crate::app::persist::{HistoryAction, TextKind};
use crate::app::{Change, Message, ReviewAction};

use crate::app::tests::{CITY, Disk, OTHER_CITY, Tab};

fn restore(tab: &mut Tab, kind: TextKind, index: usize) {
    tab.send(HistoryAction::Restore(tab.entries(kind)[index]));
}

fn rounds(tab: &Tab) -> Option<usize> {
    tab.workspace().bug_hunt().log().map(|log| log.rounds.len())
}

#[test]
fn the_newest_twenty_of_each_kind_are_kept() {
    let mut tab = Tab::open("#hamelin");
    for number in 0..25 {
        tab.send(Change::Load(format!("text {number}")));
        tab.send(ProgramAction::Paste(format!("text {number}")));
        tab.send(ReviewAction::StartHunt);
        tab.send(ReviewAction::DraftAnswer(format!("text {number}")));
        tab = tab.reloaded();
    }
    (0..24).for_each(|number| tab.send(ReviewAction::LoadOutput(format!("text {number}"))));
    tab.send(ReviewAction::LoadOutput(String::new()));

    let mut tab = tab.reloaded();
    let expected = Vec::from_iter((4..24).rev().map(|number| format!("text {number}")));
    for kind in [TextKind::Input, TextKind::Output, TextKind::Program] {
        assert_eq!(tab.history(kind), expected, "{kind:?}");
    }
    let searches = tab.history(TextKind::Hunt).into_iter();
    assert!(searches.map(|search| search.replace("Not yet checked:\n", "")).eq(expected));
    assert!(!tab.disk.holds("text 3"));
}

#[test]
fn a_program_outlasts_the_starter_a_space_and_the_starter_again() {
    let mut tab = Tab::open("#devils");
    tab.send(ProgramAction::Type("mine".into()));
    tab.send(ProgramAction::StartAfresh);
    tab.send(ProgramAction::Type(format!("{} ", tab.source())));
    tab.send(ProgramAction::StartAfresh);
    let mut tab = tab.reloaded();
    tab.swap_back();
    assert_eq!(tab.source(), "mine");
}

#[test]
fn an_output_is_on_offer_after_its_input_was_edited_and_the_page_reloaded() {
    let mut tab = Tab::with("hamelin", CITY);
    tab.send(ReviewAction::LoadOutput("3".into()));
    tab.drag(&[(0, 1)]);
    let mut tab = tab.reloaded();
    tab.send(ReviewAction::ReuseOutput);
    assert_eq!(&**tab.workspace().reviewer().output(), "3");
    assert_eq!(tab.history(TextKind::Input), [CITY]);
}

#[test]
fn a_second_tab_follows_a_search_and_one_that_is_replaced_can_be_taken_up_again() {
    let mut first = Tab::with("hamelin", CITY);
    let mut second = first.reloaded();
    first.send(ReviewAction::StartHunt);
    first.send(ReviewAction::DraftAnswer("0".into()));
    first.send(ReviewAction::SendAnswer);
    second.hear_other_tabs();
    assert_eq!(rounds(&second), Some(1));

    second.send(ReviewAction::StartHunt);
    let mut first = first.reloaded();
    assert_eq!(rounds(&first), Some(0));
    restore(&mut first, TextKind::Hunt, 0);
    assert_eq!(rounds(&first), Some(1));
}

#[test]
fn a_reading_stays_on_through_a_reload_a_paste_and_a_later_visit() {
    let mut tab = Tab::open("#devils");
    let mut other = tab.reloaded();
    tab.send(Change::ToggleRule(tab.workspace().puzzle().rules()[0]));
    let mut tab = tab.reloaded();
    let board = "1\n10\n1 2\n2 2\n1 7\n2 6\n";
    tab.send(Message::Paste(board.into()));
    other.hear_other_tabs();
    other.send(Change::Restore);
    for tab in [tab.disk.open("#devils"), tab, other] {
        assert_eq!((tab.text(), &*tab.answer()), (board, "-1 -1"));
    }
}

#[test]
fn persistence_is_asked_for_once_and_only_when_there_is_work() {
    let mut tab = Tab::open("#hamelin?lesson=1");
    assert_eq!(tab.persistence_requests, 0);
    tab.send(Change::Load(CITY.into()));
    tab.send(ProgramAction::Type("mine".into()));
    assert_eq!(tab.persistence_requests, 1);
}

/// Names and formats that a release has stored. Entries are only ever added.
fn stored_by_releases() -> Disk {
    Disk::with(&[
        ("input:hamelin", CITY),
        (
            "kept:hamelin",
            "copy 2222222222222222 older… (5 bytes)\ncopy 1111111111111111 0 0 S…\noutput 8c48d773e1bd9530 4… (1 byte)\n",
        ),
        ("copy:hamelin:2222222222222222", "older"),
        ("copy:hamelin:1111111111111111", OTHER_CITY),
        ("output:hamelin:8c48d773e1bd9530", "4"),
        ("hunt:hamelin", "\n7\n0%200%0ASS%0A1%202%0A-%2A%0A\n1"),
        ("language:hamelin", "cpp"),
        ("program:hamelin:cpp", "// mine"),
        ("program:hamelin:python", "# mine"),
        ("replaced:hamelin:cpp", "// replaced"),
        ("replaced:hamelin:python", "# replaced"),
        ("experiment:hamelin:python", "# experiment"),
        ("replaced-experiment:hamelin:python", "# replaced experiment"),
    ])
}

#[test]
fn what_a_release_has_stored_opens_whole() {
    let mut tab = stored_by_releases().open("#hamelin");
    let reviewer = tab.workspace().reviewer();
    let log = tab.workspace().bug_hunt().log().unwrap();
    assert_eq!((tab.text(), &**reviewer.output(), tab.source()), (CITY, "4", "# experiment"));
    assert_eq!(
        (&*log.draft, &*log.rounds[0].input, log.rounds[0].printed.as_deref().unwrap()),
        ("7", "0 0\nSS\n1 2\n-*\n", "1")
    );
    assert_eq!(tab.history(TextKind::Input), [OTHER_CITY, "older"]);
    let label = &tab.workspace().history().of(TextKind::Input).last().unwrap().label;
    assert_eq!(label, "older… (5 bytes)");

    tab.swap_back();
    assert_eq!(tab.source(), "# replaced experiment");
    tab.send(ProgramAction::EndExperiment);
    assert_eq!(tab.source(), "// mine");
    tab.swap_back();
    assert_eq!(tab.source(), "// replaced");
    assert!(tab.reloaded().history(TextKind::Program).contains(&"# replaced".to_owned()));
}

#[test]
fn entries_of_a_release_are_the_first_to_make_room() {
    let mut tab = stored_by_releases().open("#hamelin");
    (0..19).for_each(|number| tab.send(Change::Load(format!("text {number}"))));
    let inputs = tab.reloaded().history(TextKind::Input);
    assert_eq!(inputs[18..], [CITY, OTHER_CITY]);
    assert!(!tab.disk.holds("older"));
}
