//! Labels and words, in any puzzle.

use crate::framework::{Ghost, Rules};
use crate::puzzles;
use crate::scene::{Camera, Outline, Rect, Scene, Shape, point};
use fastrand::Rng;

use super::{DESKTOP, PHONE, SMALL_PHONE, ViewParams, right_rules, texts};

/// The pixels of each figure that can be seen: all but the faint ones and the tips of leaders.
fn figures(scene: &Scene) -> Vec<Rect> {
    let mut clip = scene.area();
    let mut figures = Vec::new();
    for shape in &scene.shapes {
        let area = match shape {
            Shape::Clip(area) => {
                clip = area.unwrap_or(scene.area());
                continue;
            }
            Shape::Glyph { centre, size, tint, .. } if tint.opacity == 1.0 => {
                Rect::square(*centre, *size)
            }
            Shape::Fill(Outline::Circle(centre, radius), _)
            | Shape::Stroke(Outline::Circle(centre, radius), _)
                if *radius > 2.0 =>
            {
                Rect::square(*centre, 2.0 * radius)
            }
            Shape::Fill(Outline::Lines(corners), tint) if tint.opacity == 1.0 => {
                Rect::enclosing(&corners.concat())
            }
            _ => continue,
        };
        figures.extend(area.overlaps(clip).then(|| area.within(clip)));
    }
    figures
}

pub fn assert_labels_cover_nothing(scene: &Scene, context: &str) {
    let figures = figures(scene);
    for &label in &scene.labels {
        let covered = |&(_, area): &(&str, Rect)| area.overlaps(label);
        let words = Vec::from_iter(texts(scene).filter(covered).map(|(text, _)| text));
        assert_eq!(words.len(), 1, "one label is over {words:?}\n{context}");
        assert!(scene.area().encloses(label), "{words:?} leaves the stage\n{context}");
        let labels = scene.labels.iter().filter(|other| other.overlaps(label));
        assert_eq!(labels.count(), 1, "{words:?} is over another label\n{context}");
        let figure = figures.iter().find(|figure| figure.overlaps(label));
        assert_eq!(figure, None, "{words:?} is over a figure\n{context}");
    }
}

#[test]
fn labels_cover_nothing_and_stay_on_the_stage() {
    let mut rng = Rng::with_seed(7);
    for puzzle in puzzles::ALL.diagnostics() {
        let mut labels = 0;
        for _ in 0..400 {
            let size = if rng.bool() { rng.u32(3..14) } else { rng.u32(14..60) };
            let input = puzzle.random(&mut rng, size);
            let rule = rng.choice(puzzle.rules()).filter(|_| rng.bool());
            let rules = rule.map_or(Rules::default(), |rule| Rules::default().with(rule));
            let run = input.run(0, &rules);
            let right = puzzle.reference(input.run(0, &Rules::default()));
            let step = rng.usize(..=2 * run.last_step()).min(run.last_step());
            let any_size = point(rng.u32(320..1_400).into(), rng.u32(300..900).into());
            let size = rng.choice([DESKTOP, PHONE, SMALL_PHONE, any_size]).unwrap();
            let answer = right.answer();
            let ghost = Ghost { answer: Some(&answer), ..right_rules(&right) };
            let mut shot =
                ViewParams { ghost: rule.map(|_| ghost), ..ViewParams::at(step).on(size) };
            if rng.u8(..4) == 0 {
                let fit = shot.projection(&*run.clone().picture()).camera;
                let centre = fit.centre * (0.5 + rng.f64());
                shot.camera = Some(Camera { centre, scale: fit.scale * (0.5 + 3.0 * rng.f64()) });
            }
            let scene = shot.of(&run);
            let context = format!("{rules} at {step} on {size:?}\n{}", input.print());
            assert_labels_cover_nothing(&scene, &context);
            labels += scene.labels.len();
        }
        assert!(labels > 150, "{} had only {labels} labels", puzzle.about().id);
    }
}

#[test]
fn the_words_of_each_example_are_apart_and_on_the_stage() {
    for puzzle in puzzles::ALL.diagnostics() {
        for example in puzzle.about().examples {
            let run = puzzle.read(example.text).unwrap().run(0, &Rules::default());
            for step in (0..run.last_step().min(20)).chain([run.last_step()]) {
                for size in [DESKTOP, PHONE, SMALL_PHONE] {
                    let scene = ViewParams::at(step).on(size).of(&run);
                    let texts = Vec::from_iter(texts(&scene));
                    let context = format!("in {} at {step} on {size:?}", example.name);
                    for (index, &(text, area)) in texts.iter().enumerate() {
                        assert!(scene.area().encloses(area), "{text} sticks out {context}");
                        let other = texts[..index].iter().find(|other| other.1.overlaps(area));
                        assert_eq!(other, None, "{text} {context}");
                    }
                }
            }
        }
    }
}
