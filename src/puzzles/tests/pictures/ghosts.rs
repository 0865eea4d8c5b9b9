//! A program's run over the right one.

use crate::diagnose::trace::{Comparison, Trace};
use crate::framework::{Ghost, Owner, Picture};
use crate::puzzles;
use crate::scene::{Scene, point};
use crate::work::finish;
use fastrand::Rng;

use super::labels::assert_labels_cover_nothing;
use super::{DESKTOP, PHONE, SMALL_PHONE, ViewParams, example, pin, run, says, texts};

const BOARD: &str = "7 1 6 2 2 1 1 6 3";
const SLIDING: &str = "@zahhak 1 6 3\n@zahhak 2 7 3\n@zahhak 3 7 4\n@zahhak 4 7 4\n@zahhak 5 7 5\n\
                       @zahhak 6 7 5\n@zahhak 7 7 6";
const CITY: &str = "0 0\nSSRRR\n3 4\n-**-\n-**-\n----\n";
const MIRRORED: &str =
    "@head 1 0 1\n@head 2 0 2\n@head 3 2 2\n@tail 3 0 1\n@length 3 3\n@head 4 2 1";
const OVERFULL: &str = "@path 1 0 1 3 5\n@cost 1 0\n@path 2 0 2 3 5\n@cost 2 0\n@cost 3 0";

/// Draws a case with a program's trace and wrong answer.
fn with_ghost(
    [puzzle, text, trace, answer]: [&str; 4],
    draw: impl FnOnce(&mut dyn Picture, Ghost<'_>) -> Scene,
) -> Scene {
    let right = run(puzzle, text, "");
    let trace = finish(Trace::read(
        trace,
        &puzzles::ALL.find_diagnostics(puzzle).unwrap().contest().tracing,
        1,
    ));
    let comparison =
        finish(Comparison::new(&trace, 0, &*super::reference(puzzle, right.clone()), Some(false)));
    let divergence = comparison.divergence.map(|divergence| divergence.step);
    let ghost = Ghost {
        owner: Owner::User { is_wrong: true },
        run: &comparison.run,
        answer: Some(answer),
        divergence,
        reported_step: comparison.step,
    };
    draw(&mut *right.picture(), ghost)
}

fn scene(attempt: [&str; 4], shot: ViewParams<'static>, view: &str) -> Scene {
    with_ghost(attempt, |picture, ghost| {
        picture.restore(&|name| (name == "view").then(|| view.to_owned()));
        ViewParams { ghost: Some(ghost), ..shot }.of_picture(picture)
    })
}

#[test]
fn what_differs_is_named_and_what_agrees_is_only_ringed() {
    let graph = example("angel-demon", "Needs rerouting");
    for (attempt, step, label) in [
        (["devils", BOARD, SLIDING, "7 6"], 4, "yours: dies here"),
        (["devils", BOARD, "@zahhak 2 2 2", "7 6"], 2, "yours: Zahhak"),
        (["devils", BOARD, "", "7 6"], 0, "yours: dies here"),
        (["devils", BOARD, "", "0 6"], 0, "yours: dies on (0, 6)"),
        (["devils", BOARD, "@angel 2 1 -5", "1 1"], 2, "yours: the angel on (1, -5)"),
        (["devils", BOARD, "@xill 1 True", "1 6"], 1, "yours: Xill kills her"),
        (["devils", "8 1 2 2 2 1 7 2 6", "", "-1 -1"], 2, "yours: crosses"),
        (["hamelin", CITY, MIRRORED, "0"], 3, "yours: tail on (0, 1)"),
        (["hamelin", CITY, MIRRORED, "0"], 3, "yours: 3 in line"),
        (["hamelin", CITY, MIRRORED, "0"], 5, "yours: 0 freed"),
        (["angel-demon", graph, OVERFULL, "Demon"], 2, "yours: path 1 · cost 0"),
        (["angel-demon", graph, OVERFULL, "Demon"], 3, "yours: path 2"),
    ] {
        for view in ["graph", "matrix"] {
            let scene = scene(attempt, ViewParams::at(step).on(PHONE), view);
            assert!(says(&scene, label), "{label} among {:?}", Vec::from_iter(texts(&scene)));
            assert!(says(&scene, "yours") || says(&scene, "your paths"), "{label} has no legend");
        }
    }
    let agreeing = scene(["devils", BOARD, SLIDING, "?"], ViewParams::at(2), "");
    let plain = ViewParams::at(2).of(&run("devils", BOARD, ""));
    assert!(
        agreeing.labels.len() == plain.labels.len() && agreeing.shapes.len() > plain.shapes.len()
    );
}

#[test]
fn any_trace_is_drawn_with_labels_that_cover_nothing() {
    let mut rng = Rng::with_seed(3);
    for puzzle in puzzles::ALL.diagnostics() {
        for _ in 0..100 {
            let size = rng.u32(3..12);
            let text = puzzle.random(&mut rng, size).only(0).print();
            let mut number = || match rng.u8(..30) {
                0 => i64::MIN,
                1 => i64::MAX,
                _ => rng.i64(-1..=size.into()),
            };
            let mut trace = String::new();
            for (step, line) in (0..12).flat_map(|step| {
                puzzle.contest().tracing.lines.iter().map(move |line| (step, line))
            }) {
                // Whichever of these has the line's form is read.
                let [one, other] = [number(), number()];
                for values in [format!("{one}"), format!("{one} {other}")] {
                    trace += &format!("@{} {step} {values}\n", line.name);
                }
            }
            let id = puzzle.about().id;
            let answer = format!("{} {}", number(), number());
            let step = rng.usize(..=run(id, &text, "").last_step());
            let shot = ViewParams::at(step).on(rng.choice([DESKTOP, PHONE, SMALL_PHONE]).unwrap());
            let view = rng.choice(["graph", "matrix"]).unwrap();
            let scene = scene([id, &text, &trace, &answer], shot, view);
            assert_labels_cover_nothing(&scene, &format!("at {step}\n{text}{trace}"));
        }
    }
}

#[test]
fn key_pictures_stay_as_they_are() {
    let shot = |step| ViewParams::at(step).on(PHONE);
    let graph = ["angel-demon", example("angel-demon", "Needs rerouting"), OVERFULL, "Demon"];
    pin("yours-devils", &scene(["devils", BOARD, SLIDING, "7 6"], shot(4), ""));
    pin("yours-hamelin", &scene(["hamelin", CITY, MIRRORED, "0"], shot(3), ""));
    pin("yours-graph", &scene(graph, shot(3), "graph"));
    pin("yours-matrix", &scene(graph, shot(3), "matrix"));
    let prices = with_ghost(graph, |picture, ghost| {
        let mut scene = Scene::new(point(270.0, 170.0));
        picture.draw_inset(Some(ghost), &mut scene);
        scene
    });
    pin("yours-prices", &prices);
}
