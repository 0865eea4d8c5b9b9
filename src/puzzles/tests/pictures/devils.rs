use crate::Cell;
use crate::scene::{Outline, Point, Rect, Role, Scene, Shape, Target};
use fastrand::Rng;

use super::{DESKTOP, PHONE, SMALL_PHONE, ViewParams, example, pin, run, says};

/// The centre and size of each figure on the board. The marks beside it are smaller.
fn figures(scene: &Scene) -> Vec<(Point, f64)> {
    let glyphs = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Glyph { centre, size, .. } if *size > 15.0 => Some((*centre, *size)),
        _ => None,
    });
    let mut figures = Vec::from_iter(glyphs);
    // A face is drawn on its body.
    figures.dedup();
    figures
}

#[test]
fn no_figure_hides_another_and_her_end_is_labelled() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..500 {
        let size = rng.choice([5, 12, 40, 500, 100_000]).unwrap();
        let lane = rng.u32(2..size);
        let spread = rng.choice([1, 3, size / 20 + 1]).unwrap();
        let mut devil = || {
            let column = (lane + rng.u32(..spread)).min(size);
            format!("{} {column}", (2 + rng.u32(..spread)).min(size))
        };
        let text = format!("{size} 1 {lane} {} {} {}", devil(), devil(), devil());
        let run = run("devils", &text, "");
        let stage = rng.choice([DESKTOP, PHONE, SMALL_PHONE]).unwrap();
        let scene = ViewParams::at(run.last_step()).on(stage).of(&run);

        let figures = figures(&scene);
        assert_eq!(figures.len(), 4, "{text}");
        for (index, &(one, size)) in figures.iter().enumerate() {
            for &(other, other_size) in &figures[..index] {
                assert!((one - other).length() > 0.95 * size.midpoint(other_size), "{text}");
            }
        }
        let ending = if run.answer() == "-1 -1" { "crossed" } else { "dies here" };
        assert!(says(&scene, ending), "{text}");
    }
}

#[test]
fn on_a_large_board_the_ogre_is_drawn_on_his_side_of_the_angel() {
    for (ogre_column, is_to_the_right) in [(382, true), (381, true), (379, false)] {
        let run = run("devils", &format!("500 1 380 120 {ogre_column} 201 91 330 210"), "");
        for stage in [DESKTOP, PHONE] {
            let figures = figures(&ViewParams::at(120).on(stage).of(&run));
            let [(ogre, _), .., (angel, _)] = figures[..] else { panic!("{figures:?}") };
            assert_eq!(ogre.x > angel.x, is_to_the_right, "{ogre_column}");
        }
    }
}

#[test]
fn xill_marks_the_cells_of_his_colour_and_tints_none() {
    for side in [8, 20, 40] {
        let run = run("devils", &format!("{side} 3 1 8 2 2 6 6 3"), "");
        let scene = ViewParams::at(2).of(&run);
        let projection = ViewParams::at(2).projection(&*run.picture());
        let mut marks = Vec::new();
        for shape in &scene.shapes {
            match shape {
                Shape::Raster(raster) => {
                    assert_eq!(raster.tints[..], [Role::LightCell.into(), Role::DarkCell.into()]);
                }
                Shape::Fill(Outline::Lines(polygons), tint) if tint.role == Role::Series2 => {
                    marks.extend(polygons.iter().map(|corners| Rect::enclosing(corners)));
                }
                _ => {}
            }
        }
        assert_eq!(marks.len(), side * side / 2);
        for mark in marks {
            let at = projection.unproject(mark.centre());
            assert_eq!((at.x as u32 + at.y as u32) % 2, 0, "Xill is on (2, 6)");
            assert!(mark.width() < projection.scale() / 3.0);
        }
        assert!(says(&scene, "strikes light cells"));
    }
}

#[test]
fn without_spoilers_a_tip_names_no_later_second() {
    let run = run("devils", "6 4 6 1 2 6 2 1 3", "");
    let latest_second = |step, spoilers| {
        let cells = (1..=6).flat_map(|row| (1..=6).map(move |column| Cell::new(row, column)));
        let tips = cells.filter_map(|cell| run.describe(Target::Cell(cell), step, spoilers));
        let tips = Vec::from_iter(tips).join(" ");
        tips.split("second ").skip(1).map(|rest| rest[..1].parse::<usize>().unwrap()).max()
    };
    for step in 1..=5 {
        assert_eq!(latest_second(step, false), Some(step));
        assert_eq!(latest_second(step, true), Some(6));
    }
}

#[test]
fn key_pictures_stay_as_they_are() {
    let shot = |name, step| {
        ViewParams::at(step).on(SMALL_PHONE).of(&run("devils", example("devils", name), ""))
    };
    pin("devils-wide-breath", &shot("Into the wide breath", 2));
    pin("devils-one-cell", &shot("All on one cell", 1));
    pin("devils-bounces", &shot("Zahhak bounces twice", 5));
}
