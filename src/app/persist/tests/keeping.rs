//! What the user typed or made is never lost, nor replaced unasked.

use crate::app::persist::{Entry, TextKind};
use crate::app::{Change, MAX_EDITABLE_BYTES, Message, PlayerAction, ReviewAction};
use crate::diagnose::Hunt;

use crate::app::tests::{CITY, Disk, OTHER_CITY, Tab, link};
use crate::testing::models;

const OWN: &str = "input:hamelin";

fn long_city(moves: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    format!(
        "0 0\n{}\n1 3\n---\n",
        String::from_iter((0..moves).map(|_| rng.choice(['S', 'L', 'R']).unwrap()))
    )
}

fn open_only_copy(tab: &mut Tab) {
    let [Entry::Input(copy)] = tab.entries(TextKind::Input)[..] else { panic!("not one copy") };
    tab.send(Change::OpenCopy(copy));
}

#[test]
fn links_examples_and_findings_only_cover_her_input() {
    let rule = Tab::open("#hamelin").workspace().puzzle().rules()[0];
    let covers = [
        Message::Open(link("hamelin", OTHER_CITY)),
        Change::Example(OTHER_CITY).into(),
        Change::Random(1).into(),
        ReviewAction::ShowExample(rule).into(),
    ];
    for cover in covers {
        let mut tab = Tab::with("hamelin", CITY);
        tab.send(cover);
        tab.fill("rows", "12");
        let edited = tab.text().to_owned();
        let mut tab = tab.reloaded();
        assert_eq!((tab.text(), tab.workspace().document().covers_own()), (&*edited, true));
        tab.send(Change::Restore);
        assert_eq!(tab.text(), CITY);
        tab.undo();
        assert_eq!((tab.text(), tab.disk.get(OWN).as_deref()), (&*edited, Some(CITY)));

        let mut later = tab.disk.open("#hamelin");
        assert_eq!(later.text(), CITY);
        open_only_copy(&mut later);
        assert_eq!(later.text(), edited);
    }
}

#[test]
fn an_input_that_she_replaces_herself_moves_to_the_menu() {
    let replacements: [fn(&mut Tab); 4] = [
        |tab| {
            [Change::Clear, Change::TypeOver(OTHER_CITY.into())]
                .into_iter()
                .for_each(|change| tab.send(change))
        },
        |tab| tab.send(Change::Load(OTHER_CITY.into())),
        |tab| tab.send(Change::TypeOver(OTHER_CITY.into())),
        |tab| {
            [Change::Example(OTHER_CITY), Change::Adopt]
                .into_iter()
                .for_each(|change| tab.send(change))
        },
    ];
    for replace in replacements {
        let mut tab = Tab::with("hamelin", CITY);
        replace(&mut tab);
        let mut later = tab.disk.open("#hamelin");
        assert_eq!(later.text(), OTHER_CITY);
        open_only_copy(&mut later);
        assert_eq!(later.text(), CITY);
    }
}

#[test]
fn typing_over_an_example_or_adding_to_it_leaves_her_input_alone() {
    for typed in [String::new(), "1".to_owned(), OTHER_CITY.repeat(4)] {
        let mut tab = Tab::with("hamelin", CITY);
        tab.send(Change::Example(OTHER_CITY));
        tab.send(Change::TypeOver(typed.clone()));
        assert_eq!((tab.text(), tab.disk.get(OWN).as_deref()), (&*typed, Some(CITY)));
    }
}

#[test]
fn a_first_edit_of_an_example_makes_it_hers() {
    let mut tab = Tab::open("#hamelin");
    assert_eq!(tab.disk.get(OWN), None);
    tab.drag(&[(0, 0)]);
    assert_eq!(tab.disk.get(OWN).as_deref(), Some(tab.text()));
}

#[test]
fn an_embedded_page_shows_and_stores_nothing_of_hers() {
    let mut tab = Tab::with("hamelin", CITY).disk.open("#hamelin?embed=1");
    let example = tab.text().to_owned();
    tab.drag(&[(0, 0)]);
    assert!(example != CITY && !tab.disk.holds(tab.text()));
    tab.send(Change::Revert);
    assert_eq!(tab.text(), example);
}

#[test]
fn output_and_search_survive_a_reload_and_reach_a_second_tab() {
    let mut tab = Tab::with("hamelin", CITY);
    let program = |tab: &Tab| match tab.workspace().bug_hunt().state().unwrap() {
        Hunt::Asking { input, .. } => {
            Some(models::output("hamelin", &input.print(), &["frees-everyone"]))
        }
        _ => None,
    };
    tab.send(ReviewAction::Output("4".into()));
    tab.send(ReviewAction::StartHunt);
    while let Some(printed) = program(&tab) {
        tab.send(ReviewAction::DraftAnswer(printed));
        tab = tab.reloaded();
        tab.send(ReviewAction::SendAnswer);
        tab = tab.disk.open("#hamelin");
    }
    assert!(tab.verdict_on_output().unwrap().contains("yours is “4”"));
    tab.send(ReviewAction::OpenFinding);
    assert!(
        tab.address().contains("rules=frees-everyone") && tab.words().contains("the two runs part")
    );
    assert_eq!(tab.disk.get(OWN).as_deref(), Some(CITY));
}

#[test]
fn two_tabs_do_not_overwrite_each_other() {
    let mut first = Tab::with("hamelin", CITY);
    let mut second = first.disk.open("#hamelin");
    second.drag(&[(0, 1)]);
    first.hear_other_tabs();
    assert_eq!((first.text(), first.workspace().document().covers_own()), (CITY, true));
    first.drag(&[(1, 1)]);
    second.hear_other_tabs();
    assert!(
        first.disk.holds(first.text()) && first.disk.get(OWN).as_deref() == Some(second.text())
    );
    first.undo();
    first.undo();
    first.send(Change::Restore);
    assert_eq!(
        (first.text(), first.disk.get(OWN).as_deref()),
        (second.text(), Some(second.text()))
    );
}

#[test]
fn texts_too_long_for_the_address_come_back_with_it() {
    let own = long_city(500_000);
    let other = long_city(400_000);
    let mut tab = Tab::with("hamelin", &own);
    tab.send(PlayerAction::Seek(77));
    let address = tab.address();
    tab.send(Message::Open(link("hamelin", CITY)));
    tab.send(Message::Open(address));
    assert_eq!((tab.text() == own, tab.step(), tab.app.error()), (true, 77, None));

    tab.send(Change::Load(other));
    open_only_copy(&mut tab);
    assert!(tab.reloaded().text() == own);
    assert!(Tab::open(&tab.address()).app.error().unwrap().contains("this browser has no copy"));
}

#[test]
fn a_browser_that_keeps_nothing_is_reported() {
    let mut disk = Disk::default();
    disk.is_full = true;
    let mut tab = disk.open("#hamelin");
    assert!(!tab.app.has_failed_write());
    tab.send(Change::TypeOver(CITY.into()));
    assert!(tab.app.has_failed_write());
    tab.disk.is_full = false;
    tab.drag(&[(0, 1)]);
    assert!(!tab.app.has_failed_write());
}

#[test]
fn every_edit_of_a_large_graph_is_undone() {
    let loaded = format!("{}2 2", format!("{}\r\n", "N".repeat(2_000)).repeat(2_000));
    let mut tab = Tab::with("angel-demon", &loaded);
    (3..11).for_each(|budget| tab.fill("angel-budget", &budget.to_string()));
    for budget in (3..11).rev() {
        assert!(tab.text().ends_with(&format!("{budget}\n2\n")));
        tab.undo();
    }
    assert!(tab.text() == loaded);
}

#[test]
fn the_text_as_loaded_outlasts_any_number_of_edits() {
    let loaded = "Input:\n0 0 SSRRR 2 3 -** -**";
    let mut tab = Tab::with("hamelin", loaded);
    (0..701).for_each(|_| tab.drag(&[(1, 0)]));
    tab.send(Change::Example(OTHER_CITY));
    tab.send(Change::Restore);
    tab.send(Change::Revert);
    assert_eq!(tab.text(), loaded);
}

#[test]
fn what_she_types_stays_in_the_box_however_long_it_gets() {
    let mut typed = long_city(MAX_EDITABLE_BYTES - 15);
    let mut tab = Tab::with("hamelin", &typed);
    for _ in 0..5 {
        typed.insert(4, 'S');
        tab.send(Change::Type(typed.clone()));
        assert!(tab.in_box() == typed && tab.text() == typed);
    }
    assert!(typed.len() > MAX_EDITABLE_BYTES);
}

#[test]
fn emptying_the_box_empties_a_text_that_it_shows_a_part_of() {
    let loaded = long_city(2 * MAX_EDITABLE_BYTES);
    for typed in ["", "7"] {
        let mut tab = Tab::with("hamelin", &loaded);
        tab.send(Change::TypeOver(typed.into()));
        assert!(tab.text() == typed && tab.disk.holds(&loaded));
        tab.undo();
        assert!(tab.text() == loaded);
    }
}

#[test]
fn no_edit_takes_the_text_past_the_limit() {
    let loaded = format!("0 0 {} 1 1 -", "S".repeat(20_000_000));
    let mut tab = Tab::with("hamelin", &loaded);
    tab.fill("rows", "25000000");
    assert!(tab.text() == loaded && tab.app.notice().contains("above the limit of 64 MiB"));
}
