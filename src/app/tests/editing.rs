//! What each kind of edit does to the text.

use crate::app::{Change, Device, PlayerAction, Pointer};
use crate::scene::point;

use super::Tab;

#[test]
fn a_drag_rewrites_only_its_own_numbers_and_is_one_undo() {
    let before = "Sample Input 1:\r\n2\r\n5  4 1  2 4  5 5  1 1\r\n[6] (1,2) (3,3) (6,6) (5,5)\r\n";
    let mut tab = Tab::with("devils", before);
    tab.send(Change::Case(1));
    tab.drag(&[(3, 3), (3, 4), (2, 1)]);
    assert_eq!(tab.text(), before.replace("(3,3)", "(2,1)"));
    assert_eq!(tab.answer(), "2 2");
    tab.undo();
    assert_eq!(tab.text(), before);
    tab.send(Change::Case(0));
    tab.redo();
    assert_eq!((tab.workspace().selection().case(), &*tab.answer()), (1, "2 2"));
}

#[test]
fn the_angel_snaps_to_legal_starts() {
    for (dropped_on, start) in [((1, 1), "1 2"), ((4, 7), "4 8"), ((8, 8), "8 7"), ((7, 3), "8 3")]
    {
        let mut tab = Tab::with("devils", "8\n1 4\n5 5\n5 5\n5 5\n");
        tab.drag(&[(1, 4), dropped_on]);
        assert_eq!(tab.text().lines().nth(1), Some(start));
    }
}

#[test]
fn the_step_survives_a_drag_through_a_shorter_run() {
    let mut tab = Tab::open("#devils?step=6");
    tab.drag(&[(3, 9), (12, 11), (3, 3)]);
    assert_eq!(tab.step(), 6);
}

#[test]
fn the_marks_for_every_start_are_off_until_a_control_or_a_link_asks_for_them() {
    let has_marks = |tab: &mut Tab| {
        tab.hover(tab.cell(0, 5));
        tab.tip().is_some_and(|tip| tip.starts_with("Start the angel on (1, 5)"))
    };
    let mut tab = Tab::open("#devils");
    assert!(!has_marks(&mut tab) && !tab.address().contains("starts"));
    tab.click("every-start");
    assert!(has_marks(&mut tab) && tab.address().contains("starts=1"));
    assert!(has_marks(&mut tab.reloaded()));
    tab.click("every-start");
    assert!(!has_marks(&mut tab) && !tab.address().contains("starts"));
    assert!(!has_marks(&mut Tab::open("#devils?starts=0")));
}

#[test]
fn a_grid_puzzle_opens_with_at_most_four_controls_of_its_own() {
    for puzzle in ["#devils", "#hamelin"] {
        let widgets = Tab::open(puzzle).widgets();
        assert!(widgets.iter().filter(|widget| widget.is_shown).count() <= 4, "{widgets:?}");
    }
}

#[test]
fn each_start_is_marked_with_the_outcome_of_a_walk_from_there() {
    for rules in ["", "zahhak-moves-first"] {
        let mut tab = Tab::open(&format!("#devils?starts=1&rules={rules}"));
        for (row, column) in (2..12).flat_map(|line| [(0, line), (13, line), (line, 0), (line, 13)])
        {
            let mark = tab.cell(row, column);
            tab.hover(mark);
            let foretold = tab.tip().unwrap();
            tab.gesture(&[mark]);
            let outcome = match tab.answer().split_once(' ').unwrap() {
                ("-1", _) => "She crosses".to_owned(),
                (row, column) => format!("her on ({row}, {column})"),
            };
            assert!(foretold.contains(&outcome), "{foretold} / {outcome}");
        }
    }
}

#[test]
fn painting_spreads_the_first_cells_new_state() {
    let mut tab = Tab::with("hamelin", "1 0 S 2 5 -*--- -----");
    tab.drag(&[(0, 0), (0, 4)]);
    assert!(tab.text().ends_with("*****\n-----\n"));
    tab.drag(&[(0, 3), (0, 2)]);
    tab.drag(&[(1, 4)]);
    tab.drag(&[(1, 0), (1, 2)]);
    tab.fill("columns", "6");
    assert_eq!(tab.text(), "1 2\nS\n2 6\n**--*-\n----*-\n");
    tab.fill("columns", "0");
    assert!(tab.app.notice().starts_with("Columns must be a whole number from 1"));
}

#[test]
fn steering_records_the_path_from_the_current_step() {
    let mut tab = Tab::with("hamelin", "0 0 SSSSSSS 2 4 -*** --**");
    tab.send(PlayerAction::Seek(3));
    tab.click("steer");
    tab.press(&["ArrowLeft"]);
    assert!(tab.app.notice().contains("cannot reverse"));
    tab.press(&["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowUp"]);
    assert_eq!((tab.text().lines().nth(1), tab.step()), (Some("SSSRRR"), 6));
    assert!(tab.app.notice().contains("ended in a collision"));
}

#[test]
fn nodes_are_joined_moved_removed_and_added() {
    let mut tab = Tab::with("angel-demon", "NYNN YNYN NYNN NNNN 2 0");
    tab.tap_nodes(&[2, 3]);
    assert_eq!(tab.text(), "4\nNYNN\nYNYN\nNYNY\nNNYN\n2\n0\n");

    let from = tab.node(1);
    let to = tab.node(1) + point(10.0, 60.0);
    tab.gesture(&[from, to]);
    assert!((tab.node(1) - to).length() < 0.01);
    tab.undo();
    assert_eq!(tab.node(1), from);

    tab.tap_nodes(&[1]);
    tab.click("remove");
    tab.fill("nodes", "4");
    assert_eq!(tab.text(), "4\nNNNN\nNNNY\nNNNN\nNYNN\n2\n0\n");
}

#[test]
fn a_press_does_not_outlive_its_target() {
    let mut tab = Tab::open("#hamelin");
    tab.send(Pointer::Down { id: 1, at: tab.cell(6, 9), device: Device::Mouse, only_pans: false });
    tab.send(Change::TypeOver("0 0 S 1 1 -".into()));
    tab.send(Pointer::Up { id: 1 });
    assert_eq!(tab.text(), "0 0 S 1 1 -");
}

#[test]
fn bad_text_is_kept_over_the_last_good_picture_and_cannot_be_edited_away() {
    let mut tab = Tab::open("#devils");
    tab.send(Change::TypeOver("1\n12\nx".into()));
    tab.drag(&[(3, 9), (4, 9)]);
    assert_eq!((tab.text(), &*tab.answer()), ("1\n12\nx", "5 11"));
    assert!(tab.app.notice().contains("earlier text"));
    tab.send(Change::Random(1));
    tab.undo();
    assert_eq!(tab.text(), "1\n12\nx");
}

#[test]
fn a_paste_over_most_of_the_box_leaves_the_rest_of_a_long_text_alone() {
    let rows = format!("{}\n", "-".repeat(400)).repeat(400);
    let city = |path: &str| format!("0 0\n{path}\n400 400\n{rows}");
    let [old, new] = ["S", "L"].map(|letter| letter.repeat(4_500));
    let mut tab = Tab::with("hamelin", &city(&old));
    tab.send(Change::Type(tab.in_box().replace(&old, &new)));
    assert!(tab.text() == city(&new));
}

#[test]
fn undo_takes_typing_back_word_by_word() {
    let mut tab = Tab::with("devils", "12\n");
    for key in "12 11\n3 9".chars() {
        tab.send(Change::Type(format!("{}{key}", tab.in_box())));
    }
    for earlier in ["12\n12 11\n3 ", "12\n12 11\n", "12\n12 ", "12\n"] {
        tab.undo();
        assert_eq!(tab.text(), earlier);
    }
}
