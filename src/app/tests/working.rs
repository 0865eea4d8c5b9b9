//! Slow work is pending, can be cancelled, and is not done twice.

use std::rc::Rc;

use crate::app::{Change, Effect, Message, PlayerAction, RedrawExtent, ReviewAction, sharing};

use super::{CITY, Tab};

fn long_walk() -> String {
    format!("0 0\n{}\n2 3\n---\n---\n", "S".repeat(5_000_000))
}

#[test]
fn a_large_load_is_pending_and_a_later_one_cancels_it() {
    let mut tab = Tab::open("#hamelin");
    assert!(tab.start(Change::Load(long_walk())) && tab.workspace().is_behind());
    assert_eq!(sharing::fragment(&tab.app), None);
    assert!(!tab.start(Change::Load(CITY.into())));
    assert_eq!(tab.answer(), "3");
}

#[test]
fn steps_asked_for_during_a_load_are_taken_in_that_input() {
    let mut tab = Tab::open("#hamelin");
    assert!(tab.start(Change::Load(long_walk())));
    assert!(tab.start(PlayerAction::Last) && tab.workspace().is_behind());
    tab.send(PlayerAction::Back(1));
    assert_eq!(tab.workspace().player().step(), 4_999_999);

    assert!(
        tab.start(Change::Load(long_walk().replace("2 3", "2  3")))
            && tab.start(PlayerAction::Last)
    );
    tab.send(Change::Load(CITY.into()));
    assert_eq!(tab.workspace().player().step(), 0);
}

#[test]
fn edits_that_come_faster_than_they_are_made_keep_their_order() {
    let mut tab = Tab::with("hamelin", &long_walk());
    for (field, value) in [("rows", "3"), ("columns", "4"), ("rows", "1")] {
        let operation = crate::framework::Operation::SetText(value.into());
        assert!(tab.start(Change::Operate { id: field.into(), operation }));
    }
    tab.send(Message::Work);
    assert!(tab.text().ends_with("\n1 4\n----\n"));
    tab.undo();
    assert!(tab.text().ends_with("\n3 4\n----\n----\n----\n"));
}

#[test]
fn each_result_waits_only_for_its_own_inputs() {
    let mut tab = Tab::open("#devils");
    let runs = tab.workspace().stage().runs().clone();
    tab.send(ReviewAction::Output("9 11 -1 -1".into()));
    assert!(Rc::ptr_eq(&runs, tab.workspace().stage().runs()));

    let mut tab = Tab::with("devils", &format!("50000 {}", "5 4 1 2 4 5 5 1 1 ".repeat(50_000)));
    assert!(tab.start(ReviewAction::Output("4 4 ".repeat(50_000))));
    tab.send(Message::Work);
    assert!(!tab.start(Change::Case(40_000)) && tab.verdict_on_output().is_some());
}

#[test]
fn time_and_a_drifting_pointer_redraw_only_what_they_change() {
    let mut tab = Tab::open("#hamelin");
    tab.send(PlayerAction::Toggle);
    assert_eq!(tab.app.update(Message::Tick(0.01)), [Effect::Show(RedrawExtent::Step)]);
    assert_eq!(tab.app.update(Message::Tick(0.01)), [Effect::Show(RedrawExtent::Stage)]);

    let at = tab.cell(5, 5);
    tab.hover(at);
    let scene = tab.scene();
    tab.hover(at + crate::scene::point(2.0, 2.0));
    assert!(Rc::ptr_eq(&scene, &tab.scene()));
}
