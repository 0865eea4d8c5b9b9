//! A gesture does what was meant, and the picture holds still.

use crate::app::keys::{KeyPress, message_for};
use crate::app::timeline::Timeline;
use crate::app::{Change, Device, Message, PlayerAction, Pointer, UndoDirection};
use crate::framework::WidgetKind;
use crate::scene::{Point, Target, point};

use super::{CITY, Tab};

fn places(tab: &Tab, nodes: usize) -> Vec<Point> {
    (0..nodes).map(|node| tab.node(node)).collect()
}

pub fn picks(tab: &Tab) -> String {
    match tab.widgets().into_iter().find(|widget| widget.id == "pairs").unwrap().kind {
        WidgetKind::Text { value, .. } => value,
        other => panic!("{other:?}"),
    }
}

#[test]
fn no_toggle_moves_a_node_and_tidying_glides() {
    let mut tab = Tab::open("#angel-demon");
    let before = places(&tab, 10);
    for pair in [[1, 6], [4, 5], [0, 2], [3, 9], [0, 7]] {
        tab.tap_nodes(&pair);
        assert_eq!(places(&tab, 10), before);
    }
    let tidy = places(&Tab::with("angel-demon", tab.text()), 10);
    tab.click("tidy");
    tab.send(Message::Tick(0.3));
    assert!(tab.app.is_animating() && ![&before, &tidy].contains(&&places(&tab, 10)));
    tab.send(Message::Tick(0.4));
    assert_eq!((places(&tab, 10), tab.app.is_animating()), (tidy, false));
    tab.undo();
    assert_eq!(places(&tab, 10), before);
}

#[test]
fn two_clicks_on_a_cell_of_the_matrix_cancel() {
    let empty = format!("6\n{}2\n2\n", "NNNNNN\n".repeat(6));
    let mut tab = Tab::with("angel-demon", &empty);
    tab.click("matrix");
    tab.drag(&[(0, 3)]);
    assert!(tab.text().starts_with("6\nNNNYNN\n"));
    tab.drag(&[(0, 3)]);
    assert_eq!(tab.text(), empty);
}

#[test]
fn nodes_keep_their_places_as_others_come_and_go() {
    let mut tab = Tab::open("#angel-demon");
    tab.gesture(&[tab.node(9), tab.node(9) + point(-20.0, 90.0)]);
    let mut expected = places(&tab, 10);
    tab.fill("nodes", "11");
    expected.insert(9, tab.node(9));
    assert_eq!(places(&tab, 11), expected);
    assert!(expected[..9].iter().all(|&place| (place - tab.node(9)).length() > 40.0));
    tab.tap_nodes(&[3]);
    tab.press(&["Delete"]);
    expected.remove(3);
    assert_eq!(places(&tab, 10), expected);
}

#[test]
fn a_piece_on_its_way_stays_under_the_pointer() {
    let mut tab = Tab::open("#devils?step=8");
    tab.drag(&[(5, 11), (5, 10)]);
    assert_eq!(tab.text().lines().nth(2), Some("12 10"));

    // He has turned at both walls by now.
    for goal in [(8, 7), (7, 8), (6, 7), (7, 6)] {
        let mut tab = Tab::with("devils", "9\n1 2\n1 9\n1 7\n9 9\n");
        tab.send(PlayerAction::Seek(5));
        tab.drag(&[(7, 7), goal]);
        tab.hover(tab.cell(goal.0, goal.1));
        assert!(tab.tip().unwrap().starts_with(&format!("Zahhak on {goal:?}")), "{:?}", tab.tip());
    }

    let mut tab = Tab::open("#hamelin?step=3");
    tab.drag(&[(2, 4), (3, 1)]);
    assert!(tab.text().starts_with("3 8\n"));
}

#[test]
fn a_slip_on_a_piece_changes_nothing() {
    for (fragment, (row, column)) in [("#devils?step=6", (7, 5)), ("#hamelin?step=3", (2, 4))] {
        let mut tab = Tab::open(fragment);
        let before = tab.text().to_owned();
        let at = tab.cell(row, column);
        tab.gesture(&[at, at + point(7.0, 0.0)]);
        assert_eq!(tab.text(), before);
    }
}

#[test]
fn the_cursor_keeps_hold_of_what_it_drags() {
    let mut tab = Tab::with("devils", "6\n1 2\n2 2\n2 3\n6 6\n");
    tab.press(&["Enter", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight"]);
    assert_eq!(tab.text(), "6\n1 2\n2 4\n2 3\n6 6\n");
}

#[test]
fn steering_goes_the_way_asked_by_any_rules() {
    let mut tab = Tab::open("#hamelin?input=2+2+S+4+4+----+----+----+----&rules=starts-facing-up");
    tab.click("steer");
    tab.press(&["ArrowLeft"]);
    assert!(tab.words().contains("into (2, 1)"), "{}", tab.words());
}

#[test]
fn a_finger_edits_only_by_a_tap_or_with_a_hold() {
    let swipe = |cells: [(u32, u32); 2], holds: bool| {
        let mut tab = Tab::with("hamelin", CITY);
        let device = Device::Finger;
        let [from, to] = cells.map(|(row, column)| tab.cell(row, column));
        tab.send(Pointer::Down { id: 1, at: from, device, only_pans: false });
        holds.then(|| tab.send(Pointer::Hold));
        tab.send(Pointer::Move { id: 1, at: to, device });
        let scrolls = !tab.workspace().stage().keeps_fingers();
        tab.send(Pointer::Up { id: 1 });
        assert_eq!(tab.tip(), None);
        (tab.text() != CITY, scrolls)
    };
    let cell = (0, 1);
    let donovan = (0, 0);
    assert_eq!(swipe([cell, (1, 1)], false), (false, true));
    assert_eq!(swipe([cell, (0, 2)], false), (false, true));
    assert_eq!(swipe([donovan, (1, 0)], false), (false, true));
    assert_eq!(swipe([donovan, (0, 1)], false), (false, true));
    assert_eq!(swipe([cell, cell], false), (true, true));
    assert_eq!(swipe([cell, cell], true), (false, false));
    assert_eq!(swipe([cell, (1, 1)], true), (true, false));
    assert_eq!(swipe([donovan, (1, 0)], true), (true, false));
}

#[test]
fn in_a_game_keys_and_taps_act_on_the_picks() {
    let mut tab = Tab::open("#angel-demon?step=3");
    tab.tap_nodes(&[1, 3, 1, 3]);
    let graph = tab.text().to_owned();
    tab.click("play-angel");
    tab.tap_nodes(&[0, 9, 3, 8]);
    assert!(tab.words().contains("The Angel wins"));
    tab.tap_nodes(&[2, 7]);
    assert!(tab.app.notice().contains("may pick only 2") && tab.words().contains("The Angel wins"));

    for (keys, left) in [
        (&["Ctrl+z"][..], "0-9"),
        (&["Ctrl+Shift+Z"], "0-9 3-8"),
        (&["Backspace"], "0-9"),
        (&["ArrowRight", " "], "0-9"),
    ] {
        tab.press(keys);
        assert_eq!((&*picks(&tab), tab.step()), (left, 3), "{keys:?}");
    }
    tab.hover(tab.node(4));
    assert_eq!(tab.tip().unwrap(), "Node 4: 4 edges");
    tab.tap_nodes(&[4]);
    tab.press(&["Backspace", "Ctrl+z", "Escape"]);
    assert!(tab.words().starts_with("Route 2"));
    tab.click("play-angel");
    assert_eq!((&*picks(&tab), tab.text()), ("0-9", &*graph));
}

#[test]
fn in_the_box_undo_means_the_text_even_in_a_game() {
    let mut tab = Tab::open("#angel-demon?game=angel&pairs=0-9");
    let graph = tab.text().to_owned();
    tab.send(Change::Type(format!("{graph}y")));
    let key = KeyPress { key: "z", control: true, is_in_input: true, ..KeyPress::default() };
    tab.send(message_for(&tab.app, key).unwrap());
    assert_eq!((tab.text(), &*picks(&tab)), (&*graph, "0-9"));
}

#[test]
fn advice_goes_with_the_budget_that_it_was_about() {
    let mut tab = Tab::with("angel-demon", "NNNN NNNN NNNN NNNN 2 2");
    tab.click("play-angel");
    tab.click("show-me");
    assert!(tab.label_of("advice").starts_with("No choice wins"));
    tab.fill("angel-budget", "5");
    assert_eq!(tab.label_of("advice"), "");
}

#[test]
fn a_route_is_brought_out_from_the_stage_or_the_list() {
    let mut tab = Tab::open("#angel-demon?step=10");
    let all = tab.scene();
    assert_eq!(tab.label_of("route-4"), "4");
    tab.send(Pointer::Indicate(Some(Target::Path(0))));
    assert_eq!(tab.tip().unwrap(), "Route 1: 0 → 1 → 6 → 9");
    let names_route = |tab: &Tab, number| {
        format!("{:?}", tab.scene().shapes).contains(&format!("route {number}"))
    };
    assert!(names_route(&tab, 1) && !names_route(&tab, 2));
    // A finger never leaves the list, so anything else that is done ends its pointing.
    tab.send(PlayerAction::Seek(10));
    assert_eq!(tab.scene(), all);
    tab.hover(tab.node(4).towards(tab.node(5), 0.3));
    assert!(names_route(&tab, 2) && !names_route(&tab, 1));
}

#[test]
fn keys_work_on_any_layout() {
    let tab = Tab::open("");
    let message = |key, code, control, alt| {
        message_for(&tab.app, KeyPress { key, code, control, alt, ..KeyPress::default() })
    };
    assert_eq!(
        message("я", "KeyZ", true, false),
        Some(Change::UndoOrRedo(UndoDirection::Undo).into())
    );
    assert_eq!(
        message("z", "KeyY", true, false),
        Some(Change::UndoOrRedo(UndoDirection::Undo).into())
    );
    assert_eq!(message("ъ", "BracketRight", false, false), Some(PlayerAction::NextEvent.into()));
    for control in [false, true] {
        assert_eq!(message("[", "Digit8", control, true), Some(PlayerAction::PreviousEvent.into()));
        assert!(!KeyPress { key: "[", control, alt: true, ..KeyPress::default() }.is_for_browser());
    }
    assert!(KeyPress { key: "ArrowLeft", alt: true, ..KeyPress::default() }.is_for_browser());
}

#[test]
fn long_runs_have_long_strides_and_the_timeline_tells_of_a_step() {
    let mut tab = Tab::with("hamelin", &format!("0 0 {} 1 3 ---", "S".repeat(400)));
    tab.press(&["Shift+PageDown", "Shift+PageDown", "Shift+ArrowLeft", "ArrowRight"]);
    assert_eq!(tab.step(), 191);
    let tip_at_middle = |tab: &Tab| {
        let timeline = Timeline { workspace: tab.workspace(), size: point(800.0, 100.0) };
        let [first, last] = timeline.scrubber_span();
        timeline.tip(first.midpoint(last))
    };
    assert!(tip_at_middle(&tab).unwrap().starts_with("Move 200. Donovan"));
    tab.send(Message::TogglePredict);
    assert_eq!(tip_at_middle(&tab), None);
}
