//! The board on the stage: dragging its pieces, and picking the angel's start.

use std::rc::Rc;

use super::draw;
use super::edit::Edit;
use crate::framework::{
    Control, ControlPlace, Gesture, Outcome, Picture, Response, Story, Tools, View, WidgetKind,
    interpolate,
};
use crate::puzzles::devils::model::board::{Case, SIZES};
use crate::puzzles::devils::model::piece::Piece;
use crate::puzzles::devils::model::steps::Simulation;
use crate::scene::{Margins, Point, Rect, Scene, Target, cell_centre};

/// The link's parameter that turns on the marks for every start.
const STARTS_PARAMETER: &str = "starts";

pub struct BoardPicture {
    run: Rc<Simulation>,
    /// Whether a mark beside each legal start shows how the walk from there ends.
    shows_starts: bool,
    /// The case and the second in which the latest drag began. A drag is measured from there.
    grabbed_in: (Case, u32),
}

impl Picture for BoardPicture {
    fn framing(&self, size: Point) -> (Rect, Margins) {
        draw::framing(&self.run, self.shows_starts, size)
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        draw::draw(&self.run, self.shows_starts, view, scene);
    }

    fn describe(&self, target: Target, view: &View<'_>) -> Option<String> {
        self.run.describe(target, view.step, view.spoilers)
    }

    fn hint(&self, _view: &View<'_>) -> &'static str {
        if self.shows_starts { "Click a mark to start the angel there." } else { "Drag any piece." }
    }

    fn cursor_start(&self) -> Point {
        cell_centre(self.run.world.case.angel)
    }

    fn focus(&self, moment: f64) -> Option<Point> {
        Some(interpolate(moment, |step| {
            cell_centre(Piece::Angel.cell(&self.run.world, step as u32))
        }))
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        Vec::from_iter(self.shows_starts.then(|| (STARTS_PARAMETER, "1".to_owned())))
    }

    fn restore(&mut self, setting: &dyn Fn(&str) -> Option<String>) {
        self.shows_starts = setting(STARTS_PARAMETER).is_some_and(|value| value == "1");
    }
}

impl Tools for BoardPicture {
    type Simulation = Simulation;
    type Edit = Edit;
    type Arrangement = ();

    fn new(run: Rc<Simulation>) -> Self {
        Self { grabbed_in: (run.world.case, 0), run, shows_starts: false }
    }

    fn set_run(&mut self, run: Rc<Simulation>) {
        self.run = run;
    }

    fn controls(&self, _view: &View<'_>) -> Vec<Control<Self, Edit>> {
        let sizes = u64::from(*SIZES.start())..=u64::from(*SIZES.end());
        let resize = |size| Ok(Outcome::Edit(Edit::Resize(size as u32)));
        let size = Control::number(
            "size",
            "The board’s size, N",
            self.run.world.case.size.into(),
            sizes,
            resize,
        );
        let toggle = WidgetKind::Toggle { is_on: self.shows_starts };
        let every_start = Control::new("every-start", ControlPlace::Toolbar, "Every start", toggle)
            .on_press(|picture: &mut Self| {
                picture.shows_starts = !picture.shows_starts;
                Ok(Outcome::Done)
            });
        vec![size, every_start]
    }

    fn arrangement(&self) {}

    fn gesture(&mut self, gesture: Gesture, view: &View<'_>) -> Response<Edit> {
        let world = self.run.world;
        let edit = match gesture {
            Gesture::Tap(Some(Target::Cell(cell))) => {
                let is_start =
                    world.case.contains(cell) && Case::borders_at(world.case.size, cell) == 1;
                let start = world.case.start_at_mark(cell).or(is_start.then_some(cell));
                start.map(|start| Edit::Place(Piece::Angel, start))
            }
            Gesture::Drag(drag) => {
                let Target::Piece(index) = drag.grabbed else { return Ok(Outcome::Done) };
                if drag.is_first {
                    self.grabbed_in = (world.case, view.step as u32);
                }
                let (case, second) = self.grabbed_in;
                Some(Edit::carrying(
                    case,
                    Piece::ALL[index],
                    second,
                    world.moves(second),
                    drag.cells(),
                ))
            }
            _ => None,
        };
        Ok(edit.map_or(Outcome::Done, Outcome::Edit))
    }
}
