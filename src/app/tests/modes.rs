//! Where two modes meet, and what each mode makes of a key, a click or a paste.

use crate::app::debug::program::{JobKind, ProgramAction};
use crate::app::{Change, LessonAction, Message, Mode, PlayerAction, Pointer};
use crate::diagnose::stress::{Place, Report};
use crate::runners::languages::Language;
use crate::scene::point;

use super::gestures::picks;
use super::{CITY, OTHER_CITY, Tab, link};

#[test]
fn each_mode_ends_the_one_before() {
    type Start = fn(&mut Tab);
    type Test = fn(&Mode) -> bool;
    let modes: [(Start, Test); 4] = [
        (|tab| tab.send(Message::TogglePredict), |mode| matches!(mode, Mode::Predict(_))),
        (|tab| tab.send(LessonAction::Resume), |mode| matches!(mode, Mode::Lesson(..))),
        (
            |tab| tab.send(ProgramAction::Start(JobKind::Test)),
            |mode| matches!(mode, Mode::Program { .. }),
        ),
        (|tab| tab.send(Message::Open("#angel-demon?game=angel".into())), Mode::is_game),
    ];
    for (first, (start_first, _)) in modes.iter().enumerate() {
        for (second, (start_second, is_second)) in modes.iter().enumerate() {
            let mut tab = Tab::open("#angel-demon");
            start_first(&mut tab);
            if first != second {
                start_second(&mut tab);
            }
            let mode = tab.workspace().mode();
            assert!(is_second(mode), "{first} then {second}");
            assert_eq!(tab.job.is_some(), mode.has_editor(), "{first} then {second}");
            assert_eq!(tab.workspace().stage().picture().game().is_some(), mode.is_game());
        }
    }
}

#[test]
fn a_paste_in_a_lesson_changes_nothing() {
    for chapter in [1, 7] {
        for paste in
            [Message::Paste(OTHER_CITY.into()), ProgramAction::Paste("print(2)".into()).into()]
        {
            let mut tab = Tab::with("hamelin", CITY);
            tab.send(ProgramAction::Type("print(1)".into()));
            tab.send(LessonAction::Open(chapter));
            tab.send(paste);
            assert_eq!(
                tab.workspace().lesson().map(|lesson| lesson.index().chapter),
                Some(chapter)
            );
            assert!(tab.app.notice().starts_with("Nothing was pasted"));
            tab.send(LessonAction::Leave);
            assert_eq!((tab.text(), tab.source()), (CITY, "print(1)"));
        }
    }
}

fn at_move_14() -> Tab {
    let mut tab = Tab::open("#hamelin?predict=1&step=13");
    tab.send(PlayerAction::Forward(1));
    assert!(tab.workspace().mode().quiz().unwrap().question().is_some());
    tab
}

#[test]
fn in_predict_the_picture_is_not_edited_until_all_is_known() {
    let mut tab = at_move_14();
    let text = tab.text().to_owned();
    tab.drag(&[(0, 0)]);
    tab.drag(&[(0, 0), (0, 3)]);
    assert_eq!((tab.text(), tab.step()), (&*text, 13));
    assert_eq!(tab.app.notice(), tab.workspace().hint(tab.app.params()));

    tab.press(&["End", "End", "End"]);
    assert!(tab.workspace().shows_spoilers());
    tab.drag(&[(0, 0)]);
    assert_ne!(tab.text(), text);
}

#[test]
fn at_a_question_every_key_that_goes_forward_shows_the_outcome() {
    for key in ["ArrowRight", " ", "PageDown", "]", "End"] {
        let mut tab = at_move_14();
        tab.press(&[key]);
        let feedback = tab.workspace().mode().quiz().unwrap().feedback().unwrap();
        assert_eq!((tab.step(), &*feedback.1), (14, "A child joins."), "{key}");
    }
}

#[test]
fn after_a_collision_the_left_arrow_steps_back() {
    let mut tab = Tab::open(&(link("hamelin", CITY) + "&step=5"));
    tab.click("steer");
    tab.press(&["ArrowUp"]);
    assert!(tab.app.notice().contains("Press ← to step back"));
    tab.press(&["ArrowLeft"]);
    assert_eq!((tab.text(), tab.step()), (CITY, 4));
}

#[test]
fn a_click_among_tiny_cells_zooms_in_and_the_next_one_edits() {
    let city = format!("0 0 S 90 90 {}", format!("{} ", "-".repeat(90)).repeat(90));
    let graph = format!("{}2 2", format!("{} ", "N".repeat(150)).repeat(150));
    for address in [link("hamelin", &city), link("angel-demon", &graph) + "&view=matrix"] {
        let mut tab = Tab::open(&address);
        let text = tab.text().to_owned();
        assert!(tab.workspace().hint(tab.app.params()).contains("to zoom in"));
        let at = tab.cell(40, 60);
        tab.gesture(&[at]);
        assert!(tab.text() == text && (tab.cell(40, 60) - at).length() < 1.0);
        assert!(!tab.workspace().hint(tab.app.params()).contains("to zoom in"));
        tab.gesture(&[at]);
        assert!(tab.text() != text);
    }
}

#[test]
fn picks_follow_their_nodes_when_others_come_and_go() {
    let mut tab = Tab::open("#angel-demon?game=demon&pairs=1-5+3-9+2-4");
    tab.press(&["Escape"]);
    tab.tap_nodes(&[2]);
    tab.click("remove");
    tab.click("play-demon");
    assert_eq!(picks(&tab), "1-4 2-8");
    tab.fill("nodes", "5");
    assert_eq!(picks(&tab), "2-4");
    tab.tap_nodes(&[0, 1]);
    assert_eq!((&*picks(&tab), tab.app.notice()), ("2-4 0-1", ""));
}

#[test]
fn in_a_game_undo_takes_back_picks_and_edits_in_their_order() {
    let mut tab = Tab::open("#angel-demon");
    tab.tap_nodes(&[1, 3]);
    let graph = tab.text().to_owned();
    tab.click("play-angel");
    tab.tap_nodes(&[0, 9]);
    tab.send(Pointer::TapInset { size: point(300.0, 160.0), at: point(200.0, 40.0) });
    let with_other_budgets = tab.text().to_owned();
    assert_ne!(with_other_budgets, graph);

    for expected in ["0-9", "", ""] {
        tab.undo();
        assert_eq!((tab.text(), &*picks(&tab)), (&*graph, expected));
    }
    tab.redo();
    tab.redo();
    assert_eq!((tab.text(), &*picks(&tab)), (&*with_other_budgets, "0-9"));
}

#[test]
fn a_run_keeps_the_method_and_a_known_mistake_keeps_its_listing() {
    let mut tab = Tab::open("#angel-demon?method=min-cost-flow&code=python");
    let listed = |tab: &Tab| tab.workspace().listing().unwrap().source;
    let solution = listed(&tab);
    tab.send(ProgramAction::Experiment(Language::Python));
    tab.send(ProgramAction::Start(JobKind::Run));
    assert_eq!((tab.workspace().method().id, listed(&tab)), ("min-cost-flow", solution));

    tab.send(ProgramAction::Start(JobKind::Test));
    let place = Some(Place { case: 1, step: 0, rules: "cut-only".into() });
    tab.end_job(Report { place, input: Some(tab.text().into()), ..Report::default() });
    assert_eq!((tab.workspace().method().id, listed(&tab)), ("story", solution));
    tab.send(Change::Method(0));
    assert_ne!(listed(&tab), solution);
}
