use std::collections::HashSet;

use crate::Cell;
use crate::framework::Ghost;
use crate::scene::{Camera, Outline, Raster, Role, Scene, Shape, Target, point, rect};
use fastrand::Rng;

use super::{DESKTOP, PHONE, SMALL_PHONE, ViewParams, example, pin, right_rules, run, says};
use crate::testing::models;

/// A long walk that never heads up, so that it meets many children before it can meet its line.
fn long_walk(rng: &mut Rng) -> (String, Vec<String>) {
    let rows = rng.usize(20..90);
    let columns = rng.usize(20..90);
    let path: String = (0..rng.usize(100..500))
        .map(|_| "S".repeat(rng.usize(..12)) + ["RL", "RSL", "RRSSLL"][rng.usize(..3)])
        .collect();
    let rarity = rng.u8(2..30);
    let mut row = || (0..columns).map(|_| if rng.u8(..rarity) == 0 { '*' } else { '-' }).collect();
    let city: Vec<String> = (0..rows).map(|_| row()).collect();
    (format!("0 0\n{path}\n{rows} {columns}\n{}\n", city.join("\n")), city)
}

fn raster(scene: &Scene) -> &Raster {
    let mut rasters = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Raster(raster) => Some(raster),
        _ => None,
    });
    rasters.next().expect("small cells are texels")
}

#[test]
fn every_cell_shows_and_tells_who_is_on_it_in_the_model() {
    let mut rng = Rng::with_seed(6);
    let mut longest = 0;
    for round in 0..60 {
        let (text, city) = long_walk(&mut rng);
        let rule = if round % 5 == 0 { "child-not-removed" } else { "" };
        let run = run("hamelin", &text, rule);
        let (states, _) = models::hamelin::walk(&text, &[rule]);
        let joins: Vec<_> = (1..states.len())
            .filter(|&step| states[step].0.len() > states[step - 1].0.len())
            .map(|step| (step, *states[step].0.back().unwrap()))
            .collect();
        longest = longest.max(states.len());

        for step in [0, states.len() - 1, rng.usize(..states.len()), rng.usize(..states.len())] {
            let centre = point(rng.f64() * city[0].len() as f64, rng.f64() * city.len() as f64);
            let shot =
                ViewParams { camera: Some(Camera { centre, scale: 10.0 }), ..ViewParams::at(step) };
            let scene = shot.of(&run);
            let raster = raster(&scene);
            let corner = shot.projection(&*run.clone().picture()).unproject(raster.area.min);
            for (index, &texel) in raster.texels.iter().enumerate() {
                let row = corner.y.round() as usize + index / raster.columns;
                let column = corner.x.round() as usize + index % raster.columns;
                let line = &states[step].0;
                let number = line.iter().position(|&cell| cell == (row, column));
                let join = joins.iter().find(|join| join.1 == (row, column)).map(|join| join.0);
                let waits = city[row].as_bytes()[column] == b'*'
                    && (join.is_none_or(|join| join > step) || !rule.is_empty());
                let shown = match raster.tints[usize::from(texel)].role {
                    Role::Tile => (false, false),
                    Role::Dim => (false, true),
                    _ => (true, waits),
                };
                assert_eq!(shown, (number.is_some(), waits), "{row} {column} at {step}\n{text}");

                let cell = Target::Cell(Cell::new(row as u32, column as u32));
                let tip = run.describe(cell, step, true).unwrap().replace(',', "");
                let said = |lead: &str| -> Option<usize> {
                    tip.split_once(lead)?.1.split(' ').next()?.parse().ok()
                };
                let child = number.map(|at| at + 1).filter(|&child| child < line.len());
                assert_eq!((said(": child "), said(" move ")), (child, join), "{tip}\n{text}");
                assert_eq!(tip.contains("Donovan"), number == Some(line.len() - 1));
            }
        }
    }
    assert!(longest > 3_000, "some walks have many moves in each period");
}

#[test]
fn a_line_too_long_to_trace_still_covers_its_part_of_the_city() {
    const SIDE: usize = 1_500;
    let path = ("S".repeat(SIDE - 2) + "RL").repeat(SIDE - 1);
    let text = format!("0 0 {path} {SIDE} {SIDE} {}", ("*".repeat(SIDE) + " ").repeat(SIDE));
    let run = run("hamelin", &text, "");
    let scene = ViewParams::at(SIDE * SIDE * 3 / 4).of(&run);
    let raster = raster(&scene);
    let role = |texel: &u8| raster.tints[usize::from(*texel)].role;
    let (walked, ahead) = raster.texels.split_at(raster.texels.len() * 3 / 4);
    let holes = walked.iter().filter(|texel| role(texel) != Role::Accent).count();
    assert!(holes < walked.len() / 50, "{holes} of {}", walked.len());
    assert_eq!(HashSet::<&u8>::from_iter(&ahead[2 * raster.columns..]).len(), 1);
    assert_eq!(ahead.last().map(role), Some(Role::Dim));
}

#[test]
fn each_waiting_child_is_in_sight_even_under_the_line() {
    for name in ["A child on the start cell", "A child under the tail", "A city of one cell"] {
        let text = example("hamelin", name);
        let run = run("hamelin", text, "");
        for (step, (_, waiting)) in models::hamelin::walk(text, &[]).0.into_iter().enumerate() {
            let scene = ViewParams::at(step).on(SMALL_PHONE).of(&run);
            // The legend comes after the last clip.
            let city = scene.shapes.rsplitn(2, |shape| *shape == Shape::Clip(None)).last().unwrap();
            let is_in_sight = |(index, shape): &(usize, &Shape)| {
                let Shape::Glyph { centre: child, tint, .. } = shape else { return false };
                let hides_her = |later: &Shape| match later {
                    Shape::Glyph { centre, .. } => centre == child,
                    Shape::Fill(Outline::Circle(centre, radius), _) => {
                        (*centre - *child).length() < *radius
                    }
                    _ => false,
                };
                *tint == Role::Dim.into() && !city[index + 1..].iter().any(hides_her)
            };
            let in_sight = city.iter().enumerate().filter(is_in_sight).count();
            assert_eq!(in_sight, waiting, "{name} at {step}");
        }
    }
}

#[test]
fn a_collision_is_labelled_even_in_a_city_full_of_children() {
    let text = format!("4 2 SSSSSRRR 9 12 {}", "************ ".repeat(9));
    let mistaken = run("hamelin", &text, "frees-everyone");
    let right = super::reference("hamelin", run("hamelin", &text, ""));
    for size in [DESKTOP, PHONE, SMALL_PHONE] {
        let scene = ViewParams {
            ghost: Some(Ghost { answer: Some("3"), ..right_rules(&right) }),
            ..ViewParams::at(8).on(size)
        }
        .of(&mistaken);
        assert!(says(&scene, "7 freed") && says(&scene, "right rules: 3 freed"), "{size:?}");
    }
}

#[test]
fn on_a_phone_the_path_and_then_the_queue_give_way_to_the_city() {
    for (rows, columns, captions) in [(3, 10, 2), (4, 6, 1), (7, 10, 1), (9, 10, 0), (27, 30, 0)] {
        let city = ("-".repeat(columns) + " ").repeat(rows);
        let run = run("hamelin", &format!("0 0 SS {rows} {columns} {city}"), "");
        let count_captions = |size| {
            let scene = ViewParams::at(1).on(size).of(&run);
            ["QUEUE, TAIL TO HEAD", "PATH"].iter().take_while(|text| says(&scene, text)).count()
        };
        assert_eq!([PHONE, DESKTOP].map(count_captions), [captions, 2], "{rows} rows");
        let cell_size = ViewParams::at(1).on(PHONE).projection(&*run.picture()).scale();
        assert!(cell_size * columns as f64 > 0.84 * PHONE.x, "{rows} rows: {cell_size}");
    }
}

#[test]
fn the_label_of_a_collision_is_shown_and_covers_no_cell_of_the_loop() {
    for side in [6, 9, 14, 25, 60] {
        for straight in [1, 2, side - 4] {
            let along = "S".repeat(straight);
            let city = ("*".repeat(side) + " ").repeat(side);
            let text = format!("2 0 S{along}RR{}R {side} {side} {city}", &along[1..]);
            let run = run("hamelin", &text, "");
            let (states, freed) = models::hamelin::walk(&text, &[]);
            let line = &states.last().unwrap().0;
            for size in [DESKTOP, PHONE, SMALL_PHONE] {
                let params = ViewParams::at(run.last_step()).on(size);
                let scene = params.of(&run);
                assert!(freed > 0 && says(&scene, &format!("{freed} freed")), "{size:?} {text}");
                let projection = params.projection(&*run.clone().picture());
                for &(row, column) in line.iter().rev().take(freed + 1) {
                    let cell = projection.project_rect(rect(column as f64, row as f64, 1.0, 1.0));
                    let is_covered = scene.labels.iter().any(|label| label.overlaps(cell));
                    assert!(!is_covered, "({row}, {column}) on {size:?}: {text}");
                }
            }
        }
    }
}

#[test]
fn key_pictures_stay_as_they_are() {
    let shot = |name, step| {
        ViewParams::at(step).on(PHONE).of(&run("hamelin", example("hamelin", name), ""))
    };
    pin("hamelin-collision", &shot("A child on the start cell", 9));
    pin("hamelin-near-miss", &shot("A child under the tail", 8));
}
