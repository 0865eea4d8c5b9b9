//! What the stage shows.

mod breaches;
mod devils;
mod flows;
mod ghosts;
mod graph;
mod graph_controls;
mod hamelin;
mod labels;

use std::rc::Rc;

use crate::framework::{Ghost, Owner, Picture, Reference, Run, View};
use crate::scene::{Camera, Palette, Point, Projection, Rect, Scene, Shape, Target, Theme, point};

use crate::testing::cases;

pub const DESKTOP: Point = point(810.0, 690.0);
pub const PHONE: Point = point(390.0, 400.0);
pub const SMALL_PHONE: Point = point(320.0, 330.0);

/// How a picture is looked at. By default the whole of it fits a desktop's stage.
#[derive(Clone, Copy)]
pub struct ViewParams<'a> {
    pub step: usize,
    pub size: Point,
    pub camera: Option<Camera>,
    pub hover: Option<Target>,
    pub ghost: Option<Ghost<'a>>,
}

impl ViewParams<'_> {
    pub fn at(step: usize) -> Self {
        Self { step, size: DESKTOP, camera: None, hover: None, ghost: None }
    }

    pub fn on(self, size: Point) -> Self {
        Self { size, ..self }
    }

    pub fn projection(self, picture: &dyn Picture) -> Projection {
        let (world, margins) = picture.framing(self.size);
        let window = margins.window(self.size);
        Projection { camera: self.camera.unwrap_or(Camera::fit(world, window)), window }
    }

    pub fn of_picture(self, picture: &dyn Picture) -> Scene {
        let view = View {
            step: self.step,
            moment: self.step as f64,
            projection: self.projection(picture),
            spoilers: true,
            hover: self.hover,
            ghost: self.ghost,
        };
        let mut scene = Scene::new(self.size);
        picture.draw(&view, &mut scene);
        scene
    }

    pub fn of(self, run: &Rc<dyn Run>) -> Scene {
        self.of_picture(&*run.clone().picture())
    }
}

/// The first case of a text, by the rules with those ids.
pub fn run(puzzle: &str, text: &str, rules: &str) -> Rc<dyn Run> {
    cases::read(puzzle, text).run(0, &cases::rules(puzzle, rules))
}

pub fn right_rules(run: &Rc<dyn Reference>) -> Ghost<'_> {
    Ghost {
        owner: Owner::RightRules,
        run: &**run,
        answer: None,
        divergence: Some(0),
        reported_step: None,
    }
}

pub fn example(puzzle: &str, name: &str) -> &'static str {
    let examples = crate::puzzles::ALL.find(puzzle).unwrap().about().examples;
    examples.iter().find(|example| example.name == name).unwrap().text
}

/// Each text, and the pixels that it takes.
pub fn texts(scene: &Scene) -> impl Iterator<Item = (&str, Rect)> {
    scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { at, text, font } => Some((text.as_str(), font.area(*at, text))),
        _ => None,
    })
}

pub fn says(scene: &Scene, words: &str) -> bool {
    texts(scene).any(|(text, _)| text == words)
}

/// Pins a picture. Without its first lines, the snapshot is an SVG file.
pub fn pin(name: &str, scene: &Scene) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, scene.to_svg(&Palette::new(Theme::Light)));
    });
}

/// A run as the measure of other runs.
pub fn reference(puzzle: &str, run: Rc<dyn Run>) -> Rc<dyn Reference> {
    crate::puzzles::ALL.find_diagnostics(puzzle).unwrap().reference(run)
}
