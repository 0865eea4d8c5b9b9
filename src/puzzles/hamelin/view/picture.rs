//! The city on the stage: painting children, dragging Donovan, and the Steer tool.

use std::rc::Rc;

use super::draw;
use super::edit::Edit;
use crate::framework::{
    Control, ControlPlace, Drag, Gesture, Outcome, Picture, Response, Story, ToolKey, Tools, View,
    WidgetKind,
};
use crate::grid::{Cell, Direction};
use crate::puzzles::hamelin::model::city::{City, MAX_CELLS, letter_between};
use crate::puzzles::hamelin::model::steps::Simulation;
use crate::puzzles::hamelin::story::narrate::START;
use crate::scene::{Margins, Point, Rect, Scene, Target, cell_centre};

pub struct CityPicture {
    run: Rc<Simulation>,
    is_steering: bool,
    /// Donovan's start when the latest drag began.
    start_when_grabbed: Cell,
    /// Whether the latest stroke adds children, or removes them.
    paints_children: bool,
}

impl CityPicture {
    fn drag(&mut self, drag: Drag) -> Edit {
        let case = &self.run.case;
        if let Target::Cell(first) = drag.grabbed {
            if drag.is_first {
                // A press toggles the first cell, and the stroke spreads what that cell then has.
                self.paints_children = case.has_child(first) != drag.is_pressed;
            }
            return Edit::Paint { from: drag.from, to: drag.to, has_child: self.paints_children };
        }
        if drag.is_first {
            self.start_when_grabbed = case.start;
        }
        // The whole walk moves with its start, so at any step Donovan stays under the pointer.
        let [down, right] = drag.cells();
        let wrapped =
            |line: u32, by: i64, lines: u32| (i64::from(line) + by).rem_euclid(lines.into()) as u32;
        let Cell { row, column } = self.start_when_grabbed;
        Edit::Start(Cell::new(
            wrapped(row, down, case.city.rows),
            wrapped(column, right, case.city.columns),
        ))
    }

    fn steer(&self, direction: Direction, step: usize) -> Response<Edit> {
        if self.run.struck_at(step).is_some() {
            let why =
                "The walk has ended in a collision. Press ← to step back, and steer another way.";
            return if direction == Direction::Left {
                Ok(Outcome::StepBack)
            } else {
                Err(why.into())
            };
        }
        let heading = self.run.frame_at(step).heading;
        let letter = letter_between(heading, direction).ok_or("Donovan cannot reverse.")?;
        Ok(Outcome::Advance(Edit::Continue { step, letter }))
    }
}

impl Picture for CityPicture {
    fn framing(&self, size: Point) -> (Rect, Margins) {
        draw::framing(&self.run, size)
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        draw::draw(&self.run, view, scene);
    }

    fn describe(&self, target: Target, view: &View<'_>) -> Option<String> {
        self.run.describe(target, view.step, view.spoilers)
    }

    fn hint(&self, view: &View<'_>) -> &'static str {
        if self.is_steering {
            "Drive with the arrow keys or the buttons, from this step on."
        } else if view.projection.scale() < draw::EDITABLE {
            "Click the city to zoom in, and then edit its cells."
        } else {
            "Click or paint cells to place and remove children, or drag Donovan."
        }
    }

    fn least_editable_scale(&self) -> f64 {
        draw::EDITABLE
    }

    fn cursor_start(&self) -> Point {
        cell_centre(self.run.case.start)
    }

    fn focus(&self, moment: f64) -> Option<Point> {
        Some(self.run.along_trail(self.run.head_at(moment)))
    }

    fn claims(&self, tool_key: ToolKey) -> bool {
        self.is_steering && matches!(tool_key, ToolKey::Arrow(_) | ToolKey::Escape)
    }
}

impl Tools for CityPicture {
    type Simulation = Simulation;
    type Edit = Edit;
    type Arrangement = ();

    fn new(run: Rc<Simulation>) -> Self {
        Self { start_when_grabbed: run.case.start, run, is_steering: false, paints_children: true }
    }

    fn set_run(&mut self, run: Rc<Simulation>) {
        self.run = run;
    }

    fn controls(&self, view: &View<'_>) -> Vec<Control<Self, Edit>> {
        let City { rows, columns } = self.run.case.city;
        let side = |id, label, value: u32, other: u32, edit: fn(u32) -> Edit| {
            let range = 1..=MAX_CELLS / u64::from(other);
            Control::number(id, label, value.into(), range, move |lines| {
                Ok(Outcome::Edit(edit(lines as u32)))
            })
        };
        let steer = Control::new(
            "steer",
            ControlPlace::Toolbar,
            "Steer",
            WidgetKind::Toggle { is_on: self.is_steering },
        );
        let mut controls = vec![
            side("rows", "Rows", rows, columns, Edit::Rows),
            side("columns", "Columns", columns, rows, Edit::Columns),
            steer.on_press(|picture: &mut Self| {
                picture.is_steering ^= true;
                Ok(Outcome::Done)
            }),
        ];
        let step = view.step;
        controls.extend(Direction::CLOCKWISE.map(|way| {
            Control::new(
                format!("steer-{way}"),
                ControlPlace::Overlay,
                format!("Steer {way}"),
                WidgetKind::Arrow(way),
            )
            .on_press(move |picture: &mut Self| picture.steer(way, step))
            .shown_if(self.is_steering)
        }));
        controls
    }

    fn arrangement(&self) {}

    fn gesture(&mut self, gesture: Gesture, _view: &View<'_>) -> Response<Edit> {
        Ok(Outcome::Edit(match gesture {
            Gesture::Tap(Some(START)) => Edit::Toggle(self.run.case.start),
            Gesture::Tap(Some(Target::Cell(cell))) => Edit::Toggle(cell),
            Gesture::Remove(Target::Cell(cell)) => {
                Edit::Paint { from: cell_centre(cell), to: cell_centre(cell), has_child: false }
            }
            Gesture::Drag(drag) => self.drag(drag),
            _ => return Ok(Outcome::Done),
        }))
    }

    fn handle_key(&mut self, tool_key: ToolKey, view: &View<'_>) -> Response<Edit> {
        if let ToolKey::Arrow(direction) = tool_key {
            return self.steer(direction, view.step);
        }
        self.is_steering = false;
        Ok(Outcome::Done)
    }
}
