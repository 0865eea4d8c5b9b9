//! Predict, played as a student would.

use super::Doing::Nodes;
use crate::app::PlayerAction;
use crate::app::tests::{Tab, link};

fn predicting(address: &str, step: usize) -> Tab {
    let mut tab = Tab::open(&format!("{address}&predict=1&step={step}"));
    tab.send(PlayerAction::Forward(1));
    assert!(tab.workspace().invitation_to_task().is_some(), "{address}");
    tab
}

fn feedback(tab: &Tab) -> (bool, &str) {
    let (is_right, words) = tab.workspace().mode().quiz().unwrap().feedback().unwrap();
    (*is_right, words)
}

#[test]
fn predict_takes_answers_on_the_picture() {
    let board = link("devils", "1\n8\n1 3\n7 4\n8 8\n1 6\n");
    let mut tab = predicting(&board, 5);
    tab.drag(&[(2, 2)]);
    assert_eq!(tab.step(), 5);
    tab.drag(&[(7, 4)]);
    assert!(feedback(&tab).0 && tab.step() == 6);
    let mut tab = predicting(&board, 5);
    tab.drag(&[(8, 8)]);
    assert_eq!(feedback(&tab), (false, "Not quite. Xill wakes in 2 seconds. The ogre kills her."));

    let mut tab = predicting(&link("hamelin", "0 0\nLS\n3 2\n--\n--\n--\n"), 0);
    tab.drag(&[(2, 0)]);
    assert_eq!(feedback(&tab), (true, "Right. He goes up across the edge, to (2, 0)."));

    let graph = link("angel-demon", "NYYNNN YNNYYN YNNYNN NYYNNY NYNNNY NNNYYN 2 2");
    let mut tab = predicting(&graph, 2);
    tab.tap_nodes(&[1, 2, 3, 1, 4]);
    assert_eq!(tab.step(), 2);
    tab.tap_nodes(&[5]);
    assert!(feedback(&tab).1.ends_with("It cancels what flows on 1–3.") && tab.step() == 3);

    let mut tab = predicting(&format!("{graph}&method=max-flow"), 4);
    tab.answer_task(&Nodes(&[3, 4]));
    assert_eq!(feedback(&tab), (true, "Right. From node 1 the search reaches 3 and 4."));
}

#[test]
fn whether_predict_offers_a_task_depends_on_the_view_and_not_on_the_answer() {
    let graph = link("angel-demon", "NYYNNN YNNYYN YNNYNN NYYNNY NYNNNY NNNYYN 2 2");
    // From step 4 the search reaches two nodes, and from step 5 none.
    for step in [4, 5] {
        let mut tab = predicting(&format!("{graph}&method=max-flow"), step);
        tab.click("matrix");
        assert_eq!(tab.workspace().invitation_to_task(), None);
    }
}
