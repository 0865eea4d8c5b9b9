//! Choosing a method, and all else that she may do meanwhile.

use crate::app::export::{POSTER, poster};
use crate::app::{Change, Message, ReviewAction};
use crate::puzzles;
use crate::scene::Shape;

use super::{Tab, link};
use crate::puzzles::tests::pictures::{example, says};

const STORY: Change = Change::Method(0);
const MAX_FLOW: Change = Change::Method(1);
const MIN_COST_FLOW: Change = Change::Method(2);

fn rerouting(rest: &str) -> String {
    let link = link("angel-demon", example("angel-demon", "Needs rerouting"));
    format!("{link}&{rest}")
}

fn place(tab: &Tab) -> (&'static str, usize) {
    (tab.workspace().method().id, tab.step())
}

fn edgeless(nodes: usize) -> String {
    format!("{} 2 2", vec!["N".repeat(nodes); nodes].join(" "))
}

#[test]
fn each_method_starts_at_its_set_up_and_keeps_the_view_and_the_layout() {
    let mut tab = Tab::open(&rerouting("step=4"));
    let before = tab.node(1);
    let first = tab.workspace().stage().picture().cursor_start();
    tab.gesture(&[tab.node(0), tab.node(0).towards(before, 0.2), tab.node(0).towards(before, 0.4)]);
    let moved = tab.workspace().stage().picture().cursor_start();
    assert_ne!(moved, first);

    tab.send(MAX_FLOW);
    assert_eq!(
        (place(&tab), tab.workspace().stage().picture().cursor_start()),
        (("max-flow", 0), moved)
    );
    tab.click("matrix");
    tab.press(&["End"]);
    tab.send(MAX_FLOW);
    assert_eq!(place(&tab), ("max-flow", 26));
    tab.send(MIN_COST_FLOW);
    assert_eq!((place(&tab), tab.answer()), (("min-cost-flow", 0), "Angel".into()));
    assert!(tab.address().contains("view=matrix"));
    tab.send(STORY);
    assert!(!tab.address().contains("method="));
}

#[test]
fn a_link_opens_a_method_at_its_step_and_survives_a_reload() {
    let tab = Tab::open(&rerouting("method=max-flow&step=13"));
    for tab in [tab.reloaded(), tab] {
        assert_eq!((place(&tab), tab.app.error()), (("max-flow", 13), None));
        assert!(
            says(&tab.scene(), "room to undo") && tab.words().starts_with("Search 2, at node 3.")
        );
    }
    assert_eq!(place(&Tab::open(&rerouting("method=story&step=3"))), ("story", 3));
}

#[test]
fn a_link_to_a_method_that_cannot_be_had_says_why() {
    for (fragment, cause) in [
        (rerouting("method=dinic"), "this puzzle has story, max-flow and min-cost-flow"),
        (rerouting("method=max-flow&rules=cut-only"), "goes by the right rules only"),
        (link("angel-demon", &edgeless(51)) + "&method=max-flow", "at most 50 nodes"),
    ] {
        let tab = Tab::open(&fragment);
        assert!(tab.app.error().unwrap().contains(cause), "{:?}", tab.app.error());
        assert_eq!(place(&tab), ("story", 0));
    }
}

#[test]
fn an_edit_keeps_the_method_and_the_step_until_the_graph_is_too_large() {
    let mut tab = Tab::open(&rerouting("method=max-flow&step=4"));
    tab.tap_nodes(&[0, 5]);
    assert_eq!(place(&tab), ("max-flow", 4));
    assert!(tab.words().contains("Node 5 is the sink, so the search stops."));

    tab.fill("nodes", "51");
    assert_eq!(place(&tab), ("story", 0));
    assert!(tab.app.error().unwrap().contains("at most 50 nodes, and this graph has 51"));
    tab.send(MIN_COST_FLOW);
    assert_eq!(place(&tab), ("story", 0));
    assert!(tab.app.error().unwrap().starts_with("The story is back on"));
    tab.undo();
    assert_eq!((place(&tab), tab.app.error()), (("max-flow", 4), None));

    tab.send(Change::Load(edgeless(50)));
    assert_eq!(place(&tab), ("max-flow", 0));
}

#[test]
fn other_rules_and_a_method_take_each_others_place() {
    let mistake = puzzles::ALL.find("angel-demon").unwrap().rules()[0];
    let mut tab = Tab::open(&rerouting("method=max-flow&step=5"));
    tab.send(Change::ToggleRule(mistake));
    assert_eq!(place(&tab), ("story", 0));
    assert!(tab.address().contains(mistake.id));

    tab.send(ReviewAction::ShowExample(mistake));
    let mistaken = tab.answer();
    tab.send(MIN_COST_FLOW);
    assert!(tab.answer() != mistaken && !tab.address().contains("rules="));
}

#[test]
fn an_output_is_judged_in_a_method_and_shown_in_the_story() {
    let mut tab = Tab::open(&rerouting("method=min-cost-flow&step=9"));
    let mut story = Tab::open(&rerouting("step=1"));
    for tab in [&mut tab, &mut story] {
        tab.send(ReviewAction::Output("@path 1 0 4\nDemon".into()));
    }
    assert!(tab.verdict_on_output().is_some());
    assert_eq!(
        (tab.verdict_on_output(), place(&tab)),
        (story.verdict_on_output(), ("min-cost-flow", 9))
    );
    for tab in [&mut tab, &mut story] {
        tab.send(ReviewAction::ShowStep { case: 0, step: 2 });
    }
    assert!(tab.words().contains("Your path 1 runs from node 0 to node 4."));
    assert_eq!((place(&tab), tab.scene()), (("story", 2), story.scene()));
}

#[test]
fn a_game_covers_a_method_and_choosing_one_ends_it() {
    let mut tab = Tab::open(&rerouting("method=max-flow&step=13"));
    tab.click("play-angel");
    assert!(!says(&tab.scene(), "queue"));
    tab.press(&["Escape"]);
    assert!(says(&tab.scene(), "queue"));
    tab.click("play-demon");
    tab.send(MIN_COST_FLOW);
    assert!(tab.words().starts_with("Set-up."));
}

#[test]
fn predict_starts_again_in_another_method_and_asks_before_its_first_search() {
    let mut tab = Tab::open(&rerouting("step=5"));
    tab.send(Message::TogglePredict);
    tab.send(MAX_FLOW);
    assert_eq!(tab.workspace().last_known_step(), 0);
    tab.press(&["End"]);
    assert_eq!(place(&tab), ("max-flow", 2));
}

#[test]
fn a_poster_has_room_for_each_definition() {
    for method in ["max-flow", "min-cost-flow"] {
        let tab = Tab::open(&format!("#angel-demon?method={method}"));
        for step in 0..=tab.workspace().run().last_step() {
            let is_inside = |shape: &Shape| match shape {
                Shape::Text { at, font, .. } => at.y + font.size / 2.0 < POSTER.y,
                _ => true,
            };
            assert!(poster(&tab.app, step).shapes.iter().all(is_inside), "{method} at {step}");
        }
    }
}
