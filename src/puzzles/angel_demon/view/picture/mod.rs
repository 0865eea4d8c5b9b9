//! The graph on the stage: its two views, a layout that holds still, and editing by pointer.

mod controls;
mod gestures;
mod link;

use std::cell::OnceCell;
use std::rc::Rc;

use super::budget_chart::BudgetChart;
use super::game::Game;
use super::graph::{self, lines};
use super::graph_steps::{DrawContext, GraphSteps};
use super::highlights::Highlights;
use super::layout::Layout;
use super::layout::placement::Placement;
use super::{breach, matrix};
use crate::framework::{
    Control, GameState, Gesture, Ghost, Inset, Outcome, Paragraph, Picture, Response, ToolKey,
    Tools, View,
};
use crate::grid::Direction;
use crate::puzzles::angel_demon::diagnose::breach::Breach;
use crate::puzzles::angel_demon::diagnose::traced_flow::TracedFlow;
use crate::puzzles::angel_demon::model::edit::{Edit, Renumbering};
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::puzzles::angel_demon::story::argument::route_name;
use crate::scene::{Margins, Point, Rect, Scene, Target, point};

pub struct GraphPicture<R> {
    /// The run that is shown, by any method.
    run: Rc<R>,
    /// The story of the same case.
    story: Rc<Simulation>,
    placement: Placement,
    /// The layout that suits this run's cut.
    automatic_layout: OnceCell<Rc<Layout>>,
    shows_matrix: bool,
    /// A node that was tapped and waits for a second one.
    held: Option<usize>,
    /// The node that an edit is about to remove.
    removed: Option<usize>,
    /// Where the dragged node was when the latest drag began.
    grabbed_at: Point,
    game: Game,
}

impl<R: GraphSteps> GraphPicture<R> {
    fn automatic_layout(&self) -> &Rc<Layout> {
        self.automatic_layout.get_or_init(|| lay_out(&self.story))
    }

    /// Resolves a target to a pair if it is a cell of the matrix, or a node while another is held.
    fn resolve(&self, target: Target) -> Target {
        let order = &self.placement.layout().order;
        match (target, self.held) {
            (Target::Cell(cell), _) => {
                Target::pair(order[cell.row as usize], order[cell.column as usize])
            }
            (Target::Node(node), Some(held)) if node != held => Target::pair(held, node),
            _ => target,
        }
    }

    /// The highlights of the game or the story. `None` if the step has a picture of its own.
    fn highlights(&self, view: &View<'_>) -> Option<Highlights> {
        let step = self.run.story_step(view.step).or(self.game.is_on().then_some(0))?;
        let position = self.game.position();
        let reported_step = is_reported(view).then_some(step);
        let ghost = view.ghost.map(|ghost| Ghost { reported_step, ..ghost });
        let mut highlights =
            Highlights::new(&self.story, position.as_ref(), &View { step, ghost, ..*view });
        highlights.banner = self.game.instruction().or(highlights.banner);
        Some(highlights)
    }

    /// The invariant that the user's flow breaks, if this is the step to draw it at.
    fn breach(&self, view: &View<'_>) -> Option<Breach> {
        let ghost = view.ghost.filter(|_| is_reported(view) && !self.game.is_on())?;
        TracedFlow::breach_in(&self.story, ghost.run)
    }
}

/// Whether the report on the user's trace points at the step on show.
fn is_reported(view: &View<'_>) -> bool {
    view.ghost.is_some_and(|ghost| ghost.reported_step == Some(view.step))
}

fn lay_out(story: &Simulation) -> Rc<Layout> {
    Rc::new(Layout::new(&story.case.graph, &story.plan.side))
}

impl<R: GraphSteps> Picture for GraphPicture<R> {
    fn framing(&self, _size: Point) -> (Rect, Margins) {
        let (world, margins) = if self.shows_matrix {
            matrix::framing(&self.story)
        } else {
            graph::framing(self.placement.layout())
        };
        (world, Margins { bottom: margins.bottom + R::STRIP + R::ABOVE_LEGEND, ..margins })
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        let view = &View { hover: view.hover.map(|target| self.resolve(target)), ..*view };
        let layout = self.placement.layout();
        let context = DrawContext { run: &self.story, layout, held: self.held, view };
        if let Some(breach) = self.breach(view) {
            return breach::draw(&breach, context, self.shows_matrix, scene);
        }
        let size = scene.size;
        scene.size.y = (size.y - R::STRIP).max(0.0);
        match self.highlights(view) {
            Some(highlights) if self.shows_matrix => matrix::draw(context, &highlights, scene),
            Some(highlights) => graph::draw(context, &highlights, scene),
            None => self.run.draw_step(context, self.shows_matrix, scene),
        }
        scene.size = size;
        if !self.game.is_on() {
            self.run.draw_strip(view.step, scene);
        }
    }

    fn describe(&self, target: Target, view: &View<'_>) -> Option<String> {
        match self.resolve(target) {
            Target::Path(index) => {
                let route = route_name(self.highlights(view)?.routes.get(index)?);
                Some(format!("Route {}: {route}", index + 1))
            }
            target if self.game.is_on() => self.game.describe(target),
            // What the run has at this step is not on the stage.
            target if self.breach(view).is_some() => self.run.describe(target, 0, view.spoilers),
            target => self.run.describe(target, view.step, view.spoilers),
        }
    }

    fn least_editable_scale(&self) -> f64 {
        if self.shows_matrix { matrix::DETAILED } else { 0.0 }
    }

    fn hint(&self, view: &View<'_>) -> &'static str {
        match (self.held, self.game.is_on(), self.shows_matrix) {
            _ if view.projection.scale() < self.least_editable_scale() => {
                "Click the matrix to zoom in on its cells."
            }
            (Some(_), ..) => "Now click a second node.",
            (_, true, true) => "Click a cell to pick that pair, or to drop it again.",
            (_, true, false) => "Click two nodes to pick that pair, or to drop it again.",
            (_, false, true) => "Click a cell to toggle that edge.",
            (_, false, false) => "Click two nodes or an edge to toggle it. Drag to move a node.",
        }
    }

    fn cursor_start(&self) -> Point {
        if self.shows_matrix { point(1.5, 0.5) } else { self.placement.layout().places[0] }
    }

    fn cursor_next(&self, from: Point, direction: Direction) -> Point {
        if self.shows_matrix {
            from + direction.into()
        } else {
            self.placement.layout().next_node(from, direction)
        }
    }

    fn claims(&self, tool_key: ToolKey) -> bool {
        matches!(tool_key, ToolKey::Escape | ToolKey::Delete)
            && (self.held.is_some() || self.game.is_on())
    }

    fn game(&self) -> Option<GameState> {
        self.game.state()
    }

    fn set_game(&mut self, state: Option<&GameState>) {
        self.held = None;
        self.game.set_state(state);
    }

    fn narrate_game(&self) -> Option<Vec<Paragraph>> {
        self.game.is_on().then(|| self.game.paragraphs())
    }

    fn inset(&self) -> Option<Inset> {
        R::HAS_BUDGET_CHART.then_some(Inset {
            title: "Who wins with other budgets",
            description: "The winner for each pair of budgets. A click picks them, as the fields A and D do.",
        })
    }

    fn draw_inset(&self, ghost: Option<Ghost<'_>>, scene: &mut Scene) {
        BudgetChart::new(&self.story, scene.size).draw(ghost, scene);
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        self.link_settings()
    }

    fn restore(&mut self, setting: &dyn Fn(&str) -> Option<String>) {
        self.read_link_settings(setting);
    }

    fn is_animating(&self) -> bool {
        self.placement.is_animating()
    }

    fn animate(&mut self, seconds: f64) {
        self.placement.animate(seconds);
    }

    fn is_working(&self) -> bool {
        self.game.is_working()
    }

    fn work(&mut self) {
        self.game.work();
    }
}

impl<R: GraphSteps> Tools for GraphPicture<R> {
    type Simulation = R;
    type Edit = Edit;
    type Arrangement = Rc<Layout>;

    fn new(run: Rc<R>) -> Self {
        let story = R::story(&run);
        let layout = lay_out(&story);
        Self {
            placement: Placement::new(layout.clone()),
            automatic_layout: layout.into(),
            shows_matrix: lines::is_too_dense(&story.case.graph),
            held: None,
            removed: None,
            grabbed_at: Point::default(),
            game: Game::new(story.clone()),
            story,
            run,
        }
    }

    fn set_run(&mut self, run: Rc<R>) {
        let story = R::story(&run);
        self.automatic_layout = OnceCell::new();
        // The held node's number may now mean another node, or none.
        self.held = None;
        let renumbering = Renumbering::new(
            self.story.case.graph.nodes(),
            story.case.graph.nodes(),
            self.removed.take(),
        );
        self.placement.resize(renumbering, || lay_out(&story));
        self.game.follow(story.clone(), renumbering);
        self.story = story;
        self.run = run;
    }

    fn controls(&self, view: &View<'_>) -> Vec<Control<Self, Edit>> {
        self.all_controls(view)
    }

    fn arrangement(&self) -> Rc<Layout> {
        self.placement.goal().clone()
    }

    fn rearrange(&mut self, layout: &Rc<Layout>) {
        if layout.places.len() == self.story.case.graph.nodes() {
            self.placement = Placement::new(layout.clone());
        }
    }

    fn gesture(&mut self, gesture: Gesture, _view: &View<'_>) -> Response<Edit> {
        match gesture {
            Gesture::Tap(target) => self.tap(target),
            Gesture::Drag(drag) => Ok(self.drag(drag)),
            Gesture::Remove(target) => self.remove(self.resolve(target)),
            Gesture::TapInset { size, at } => Ok(BudgetChart::new(&self.story, size)
                .pick(at)
                .map_or(Outcome::Done, Outcome::Edit)),
        }
    }

    fn handle_key(&mut self, tool_key: ToolKey, _view: &View<'_>) -> Response<Edit> {
        match (tool_key, self.held.take()) {
            (ToolKey::Escape, Some(_)) => Ok(Outcome::Done),
            (ToolKey::Delete, Some(node)) if !self.game.is_on() => self.remove(Target::Node(node)),
            _ => self.game.handle_key(tool_key),
        }
    }
}
