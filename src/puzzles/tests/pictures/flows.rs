//! The pictures of `max-flow` and `min-cost-flow`.

use std::rc::Rc;

use crate::Steps;
use crate::angel_demon::methods::{Event, Simulation};
use crate::angel_demon::{self};
use crate::framework::Run;
use crate::scene::{Outline, Point, Scene, Shape, Target};
use fastrand::Rng;

use super::graph::{STAGES, drawing, in_view, nodes, random_graph};
use super::labels::assert_labels_cover_nothing;
use super::{DESKTOP, PHONE, SMALL_PHONE, ViewParams, example, pin, says, texts};

fn runs(text: &str) -> [Rc<Simulation>; 2] {
    let case = angel_demon::parse(text).unwrap();
    [Simulation::max_flow, Simulation::min_cost_flow].map(|method| Rc::new(method(&case).unwrap()))
}

fn shot(run: &Rc<Simulation>, step: usize, size: Point, view: &str) -> Scene {
    ViewParams::at(step).on(size).of_picture(&*in_view(&(run.clone() as Rc<dyn Run>), view))
}

/// The arc of each arrow: from the node nearest to its line's start to the one nearest to its tip.
pub fn arrows(scene: &Scene) -> Vec<[usize; 2]> {
    let nodes = nodes(scene);
    let nearest = |at: Point| {
        let gap = |&&(_, centre, radius): &&(usize, Point, f64)| (centre - at).length() - radius;
        nodes.iter().min_by(|one, other| gap(one).total_cmp(&gap(other))).unwrap().0
    };
    let arrow = |shapes: &[Shape; 2]| match shapes {
        [Shape::Stroke(Outline::Lines(shaft), _), Shape::Fill(Outline::Lines(head), _)] => {
            Some([nearest(shaft[0][0]), nearest(head[0][0])])
        }
        _ => None,
    };
    drawing(scene).array_windows().filter_map(arrow).collect()
}

#[test]
fn each_unit_is_an_arrow_with_the_way_back_beside_it_and_each_edge_can_be_pointed_at() {
    let mut rng = Rng::with_seed(11);
    let mut checked = 0;
    for _ in 0..30 {
        let size = rng.usize(4..=9);
        let text = random_graph(&mut rng, size);
        for run in runs(&text) {
            let is_search =
                |frame: &angel_demon::methods::Frame| matches!(frame.event, Event::Search { .. });
            let Some(frame) = run.frames().rfind(is_search) else { continue };
            let scene = shot(&run, frame.step, DESKTOP, "graph");
            let mut drawn = arrows(&scene);
            let mut both_ways =
                Vec::from_iter(frame.arcs.iter().flat_map(|&[from, to]| [[from, to], [to, from]]));
            drawn.sort_unstable();
            both_ways.sort_unstable();
            assert_eq!(drawn, both_ways, "{text}");

            let pixels = (0..81 * 69)
                .map(|at| Point { x: f64::from(at % 81), y: f64::from(at / 81) } * 10.0);
            let mut targets = Vec::from_iter(pixels.filter_map(|at| Some(scene.target_at(at)?.0)));
            targets.dedup();
            for (one, row) in text.split(' ').take(size).enumerate() {
                assert!(targets.contains(&Target::Node(one)), "{one} in {text}");
                for (other, _) in row.match_indices('Y') {
                    assert!(targets.contains(&Target::pair(one, other)), "{one}–{other} in {text}");
                }
            }
            checked += frame.arcs.len();
        }
    }
    assert!(checked > 80, "{checked}");
}

#[test]
fn any_step_is_readable_up_to_the_largest_graph() {
    let mut rng = Rng::with_seed(12);
    for round in 0..60 {
        let size = if round % 3 == 0 { 50 } else { rng.usize(3..=30) };
        let text = random_graph(&mut rng, size);
        for run in runs(&text) {
            let step = rng.usize(..run.frame_count());
            let stage = rng.choice(STAGES).unwrap();
            let context = format!("at {step} on {stage:?}\n{text}");
            assert_labels_cover_nothing(&shot(&run, step, stage, "matrix"), &context);
            let scene = shot(&run, step, stage, "graph");
            assert_labels_cover_nothing(&scene, &context);
            if stage != SMALL_PHONE {
                assert_eq!(nodes(&scene).len(), size, "every node has its number {context}");
            }
        }
    }
}

#[test]
fn the_words_of_the_examples_are_apart_and_on_the_stage() {
    for name in ["Two towns", "Needs rerouting", "Gives a pair back"] {
        for run in runs(example("angel-demon", name)) {
            for (step, stage) in (0..run.frame_count()).zip(STAGES.into_iter().cycle()) {
                let scene = shot(&run, step, stage, "graph");
                let texts = Vec::from_iter(texts(&scene));
                for (index, &(text, area)) in texts.iter().enumerate() {
                    let other = texts[..index].iter().find(|other| other.1.overlaps(area));
                    assert_eq!(other, None, "{text} in {name} at {step} on {stage:?}");
                    assert!(scene.area().encloses(area), "{text} in {name} at {step} on {stage:?}");
                }
            }
        }
    }
}

#[test]
fn the_formula_and_the_cost_tell_nothing_early() {
    let [max_flow, min_cost_flow] = runs(example("angel-demon", "Two towns"));
    let says_at = |run: &Rc<Simulation>, from_end: usize, words| {
        says(&shot(run, run.frame_count() - from_end, DESKTOP, "graph"), words)
    };
    for (words, first) in [("4 − 2", 4), ("8 − 6 − 1", 3), (") = 2", 2)] {
        assert_eq!(
            [first + 1, first].map(|at| says_at(&max_flow, at, words)),
            [false, true],
            "{words}"
        );
    }
    assert_eq!([4, 3].map(|at| says_at(&min_cost_flow, at, "sum 2 ≤ A = 2")), [false, true]);
}

#[test]
fn key_pictures_stay_as_they_are() {
    let [max_flow, _] = runs(example("angel-demon", "Needs rerouting"));
    let [_, min_cost_flow] = runs(example("angel-demon", "Gives a pair back"));
    pin("max-flow-room-to-undo", &shot(&max_flow, 13, PHONE, "graph"));
    pin("max-flow-cut", &shot(&max_flow, 21, PHONE, "graph"));
    pin("min-cost-flow-negative-arc", &shot(&min_cost_flow, 29, PHONE, "graph"));
    pin("min-cost-flow-matrix", &shot(&min_cost_flow, 29, PHONE, "matrix"));
}
