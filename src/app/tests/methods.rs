//! Choosing a method, and all else that she may do meanwhile.

use crate::angel_demon::{self, methods::Simulation};
use crate::app::export::{POSTER, poster};
use crate::app::{Change, Message, PlayerAction, ReviewAction};
use crate::scene::Shape;
use crate::{Steps, puzzles};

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

/// The first step of a method with that many units.
fn step_with(units: usize, method: &str) -> usize {
    let case = angel_demon::parse(example("angel-demon", "Needs rerouting")).unwrap();
    let simulate =
        if method == "max-flow" { Simulation::max_flow } else { Simulation::min_cost_flow };
    simulate(&case).unwrap().frames().position(|frame| frame.flow == units).unwrap()
}

#[test]
fn her_paths_are_drawn_where_a_method_has_as_many_units() {
    for method in ["max-flow", "min-cost-flow"] {
        for view in ["graph", "matrix"] {
            let mut tab = Tab::open(&rerouting(&format!("method={method}&view={view}")));
            tab.send(ReviewAction::Output("@path 1 0 2 3 5\n@path 2 0 1 4 5\nDemon".into()));
            for units in [1, 2] {
                let label = format!("yours: path {units}");
                let shown = [1, 0].map(|before| {
                    tab.send(PlayerAction::Seek(step_with(units, method) - before));
                    says(&tab.scene(), &label)
                });
                assert_eq!(shown, [false, true], "{label} in {method}");
            }
        }
    }
}

#[test]
fn a_report_leads_to_its_step_in_the_method_on_the_stage() {
    for method in ["max-flow", "min-cost-flow"] {
        let mut tab = Tab::open(&rerouting(&format!("method={method}")));
        tab.send(ReviewAction::Output("@path 1 0 1 3 5\nDemon".into()));
        let step = tab.workspace().stage().attempt(true).unwrap().comparison.step.unwrap();
        tab.send(ReviewAction::ShowStep { case: 0, step });
        assert_eq!(place(&tab), (method, step_with(2, method)));
        assert!(
            tab.words().contains("This path is still open") && says(&tab.scene(), "still open")
        );
    }
}

#[test]
fn a_cost_beyond_the_maximum_flow_is_shown_at_the_verdict() {
    let mut tab = Tab::open(&rerouting("method=max-flow"));
    tab.send(ReviewAction::Output("@cost 3 7\n@cost 4 9\nDemon".into()));
    let step = tab.workspace().stage().attempt(true).unwrap().comparison.step.unwrap();
    tab.send(ReviewAction::ShowStep { case: 0, step });
    assert_eq!(place(&tab), ("max-flow", tab.workspace().run().last_step()));
    assert!(says(&tab.scene(), "yours: cost 7, not 1 at route 3"));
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
