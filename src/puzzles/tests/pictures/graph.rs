use std::rc::Rc;

use crate::framework::{AnyPicture, Run};
use crate::scene::{Outline, Pen, Point, Role, Scene, Shape, Target};
use fastrand::Rng;

use super::labels::assert_labels_cover_nothing;
use super::{DESKTOP, PHONE, SMALL_PHONE, ViewParams, example, pin, run, says, texts};

pub const STAGES: [Point; 3] = [DESKTOP, PHONE, SMALL_PHONE];

/// A graph whose even and odd nodes are two towns, with few edges between them or many.
pub fn random_graph(rng: &mut Rng, nodes: usize) -> String {
    let within = rng.f64().powi(2) * (30.0 / nodes as f64).min(1.0);
    let between = within * rng.choice([0.03, 1.0]).unwrap();
    let mut rows = vec![vec!['N'; nodes]; nodes];
    for (one, other) in (0..nodes).flat_map(|one| (0..one).map(move |other| (one, other))) {
        if rng.f64() < if one % 2 == other % 2 { within } else { between } {
            rows[one][other] = 'Y';
            rows[other][one] = 'Y';
        }
    }
    let rows = Vec::from_iter(rows.into_iter().map(String::from_iter));
    format!("{} {} {}", rows.join(" "), rng.usize(2..nodes + 2), rng.usize(..nodes.min(60)))
}

pub fn in_view(run: &Rc<dyn Run>, view: &str) -> Box<dyn AnyPicture> {
    let mut picture = run.clone().picture();
    picture.restore(&|name| (name == "view").then(|| view.to_owned()));
    picture
}

/// The shapes above the legend.
pub fn drawing(scene: &Scene) -> &[Shape] {
    scene.shapes.split(|shape| *shape == Shape::Clip(None)).next().unwrap()
}

/// The number, centre and radius of each node that shows its number.
pub fn nodes(scene: &Scene) -> Vec<(usize, Point, f64)> {
    let node = |shapes: &[Shape]| match shapes {
        [Shape::Stroke(Outline::Circle(centre, radius), _), Shape::Text { text, .. }] => {
            Some((text.parse().ok()?, *centre, *radius))
        }
        _ => None,
    };
    drawing(scene).windows(2).filter_map(node).collect()
}

/// The coloured lines from one node to another, without their glow: the two nodes, the line, its pen.
fn strokes(scene: &Scene) -> Vec<([usize; 2], &[Point], Pen)> {
    let nodes = nodes(scene);
    let node_at = |at: &Point| nodes.iter().find(|node| (node.1 - *at).length() < 0.01);
    let strokes = drawing(scene).iter().filter_map(|shape| {
        let Shape::Stroke(Outline::Lines(lines), pen) = shape else { return None };
        let line = &lines[0][..];
        let ends = [node_at(line.first()?)?.0, node_at(line.last()?)?.0];
        let is_coloured = ![Role::Dim, Role::Background].contains(&pen.tint.role);
        (is_coloured && pen.tint.opacity > 0.2).then_some((ends, line, *pen))
    });
    strokes.collect()
}

#[test]
fn a_line_that_is_picked_out_misses_other_nodes_and_is_dashed_if_it_is_no_edge() {
    let mut rng = Rng::with_seed(9);
    let mut checked = 0;
    for _ in 0..300 {
        let size = if rng.u8(..3) == 0 { 50 } else { rng.usize(3..=30) };
        let text = random_graph(&mut rng, size);
        let rows = Vec::from_iter(text.split(' ').map(str::as_bytes));
        let shown = run("angel-demon", &text, "");
        // Half of the layouts were made for another graph, as they are after edits.
        let earlier = run("angel-demon", &random_graph(&mut rng, size), "");
        let mut picture = in_view(if rng.bool() { &shown } else { &earlier }, "graph");
        picture.set_run(shown.clone());
        let shot = ViewParams::at(rng.usize(..=shown.last_step())).on(rng.choice(STAGES).unwrap());
        let scene = shot.of_picture(&*picture);
        let context = format!("at {} on {:?}\n{text}", shot.step, shot.size);

        assert_labels_cover_nothing(&scene, &context);
        let nodes = nodes(&scene);
        assert_eq!(nodes.len(), size, "every node has its number {context}");
        for (ends @ [from, to], line, pen) in strokes(&scene) {
            assert_eq!(pen.dash.is_some(), rows[from][to] == b'N', "{ends:?} {context}");
            for &(node, centre, radius) in nodes.iter().filter(|node| !ends.contains(&node.0)) {
                let misses = |ends: &[Point]| centre.distance_to_segment(ends[0], ends[1]) > radius;
                assert!(line.windows(2).all(misses), "{ends:?} meets {node} {context}");
            }
            checked += 1;
        }
    }
    assert!(checked > 3_000);
}

#[test]
fn a_phone_shows_the_number_of_each_node_that_a_step_names() {
    let mut rng = Rng::with_seed(10);
    let mut checked = 0;
    for _ in 0..120 {
        let size = rng.choice([50, 80, 150]).unwrap();
        let text = random_graph(&mut rng, size);
        let run = run("angel-demon", &text, "");
        let step = rng.usize(..=run.last_step());
        let words = run.narrate(step).paragraphs[0].text.replace(" → ", "–");
        let chains = words.split([' ', ',', '.']).filter(|word| word.contains('–'));
        let named =
            Vec::from_iter(chains.flat_map(|chain| chain.split('–')).filter(|&node| node != "…"));
        for view in ["graph", "matrix"] {
            let scene = ViewParams::at(step).on(PHONE).of_picture(&*in_view(&run, view));
            assert_labels_cover_nothing(&scene, &text);
            let first_words = texts(&scene)
                .filter_map(|(text, _)| text.trim_start_matches("node ").split(' ').next());
            let shown = Vec::from_iter(first_words.flat_map(|word| word.split('–')));
            let missing = named.iter().find(|node| !shown.contains(node));
            assert_eq!(missing, None, "{view} of {size}: {words}");
        }
        checked += named.len();
    }
    assert!(checked > 300);
}

#[test]
fn a_route_that_is_pointed_at_stands_out_alone() {
    let text = format!("{} 100 21", vec!["N".repeat(50); 50].join(" "));
    let case = crate::angel_demon::parse(&text).unwrap();
    let run = run("angel-demon", &text, "");
    let routes = crate::angel_demon::Simulation::new(&case).routes(run.last_step());
    assert_eq!(routes.len(), 22);
    for (index, route) in routes.iter().enumerate() {
        let scene =
            ViewParams { hover: Some(Target::Path(index)), ..ViewParams::at(run.last_step()) }
                .of(&run);
        let strong = strokes(&scene).into_iter().filter(|stroke| stroke.2.tint.opacity > 0.3);
        assert!(strong.map(|stroke| stroke.0).eq(route.array_windows().copied()));
        assert!(says(&scene, &format!("route {} · added", index + 1)));
    }
}

#[test]
fn key_pictures_stay_as_they_are() {
    let shot = |name, step, view| {
        let run = run("angel-demon", example("angel-demon", name), "");
        ViewParams::at(step).on(PHONE).of_picture(&*in_view(&run, view))
    };
    pin("graph-added-pair", &shot("Two towns", 10, "graph"));
    pin("graph-against-a-route", &shot("Needs rerouting", 3, "graph"));
    pin("matrix-cut", &shot("Two towns", 5, "matrix"));
}

/// The line that a pair gets when the Demon blocks it, at evenly spaced points outside its nodes.
fn line_when_blocked(run: &Rc<dyn Run>, [one, other]: [usize; 2], size: Point) -> Vec<Point> {
    let mut picture = run.clone().picture();
    picture.restore(&|name| match name {
        "game" => Some("demon".to_owned()),
        "pairs" => Some(format!("{one}-{other}")),
        _ => None,
    });
    let scene = ViewParams::at(0).on(size).of_picture(&*picture);
    let corners = scene.line_of(Target::pair(one, other)).unwrap();
    let pieces = 96 / (corners.len() as u32 - 1);
    let points = corners.array_windows().flat_map(|&[from, to]| {
        crate::scene::shares(pieces).map(move |share| from.towards(to, share))
    });
    points.filter(|&at| !scene.discs().any(|disc| disc.contains(at))).collect()
}

#[test]
fn no_two_pairs_of_an_empty_graph_or_a_chain_run_together() {
    let empty = "NNNNNN NNNNNN NNNNNN NNNNNN NNNNNN NNNNNN 2 2";
    let chain = "NYNNNN YNYNNN NYNYNN NNYNYN NNNYNY NNNNYN 2 2";
    let pairs = Vec::from_iter((0..6).flat_map(|one| (one + 1..6).map(move |other| [one, other])));
    for (text, size) in [(empty, DESKTOP), (empty, PHONE), (chain, DESKTOP), (chain, PHONE)] {
        let run = run("angel-demon", text, "");
        let lines =
            Vec::from_iter(pairs.iter().map(|&pair| (pair, line_when_blocked(&run, pair, size))));
        for (pair, line) in &lines {
            for (other_pair, other) in lines.iter().filter(|(other, _)| other != pair) {
                let is_near =
                    |at: &&Point| other.iter().any(|&point| (point - **at).length() < 5.0);
                let near = line.iter().filter(is_near).count();
                assert!(3 * near < line.len(), "{pair:?} and {other_pair:?} in {text} at {size:?}");
            }
        }
    }
}
