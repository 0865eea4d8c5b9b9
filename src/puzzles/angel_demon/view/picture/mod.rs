//! The graph on the stage: its two views, a layout that holds still, and editing by pointer.

use std::cell::OnceCell;
use std::rc::Rc;

use super::budget_chart::BudgetChart;
use super::game::Game;
use super::game::reply::Side;
use super::graph::{self, lines};
use super::graph_steps::{DrawContext, GraphSteps};
use super::highlights::Highlights;
use super::layout::Layout;
use super::layout::placement::Placement;
use super::matrix;
use crate::framework::{
    Control, ControlPlace, Drag, GameState, Gesture, Ghost, Inset, Outcome, Paragraph, Picture,
    Response, ToolKey, Tools, View, WidgetKind,
};
use crate::grid::Direction;
use crate::puzzles::angel_demon::model::edit::{Edit, Renumbering};
use crate::puzzles::angel_demon::model::graph::{MIN_ANGEL_BUDGET, NODES, Pair, pair};
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::puzzles::angel_demon::story::argument::route_name;
use crate::puzzles::angel_demon::story::colours;
use crate::scene::{Margins, Point, Rect, Scene, Target, point};
use crate::words::joined;

/// The list shows at most this many routes, the latest ones. A contest's graph has fewer.
const MAX_LISTED_ROUTES: usize = 50;

pub struct GraphPicture<R> {
    shown: Rc<R>,
    /// The story of the same case.
    run: Rc<Simulation>,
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
        self.automatic_layout.get_or_init(|| lay_out(&self.run))
    }

    /// The nodes' places and order for a link. Each is `None` if it is the automatic layout's.
    fn layout_settings(&self) -> [Option<String>; 2] {
        let layout = self.placement.goal();
        let automatic = self.automatic_layout();
        [
            (layout.places != automatic.places).then(|| layout.write_places()),
            (layout.order != automatic.order).then(|| joined(&layout.order, ",")),
        ]
    }

    /// Resolves a target to a pair if it is a cell of the matrix, or a node while another is held.
    fn meaning(&self, target: Target) -> Target {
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
        let step = self.shown.story_step(view.step).or(self.game.is_on().then_some(0))?;
        Some(Highlights::new(&self.run, self.game.position().as_ref(), &View { step, ..*view }))
    }

    fn tap(&mut self, target: Option<Target>) -> Response<Edit> {
        let target = target.map(|target| self.meaning(target));
        match (target, self.held.take()) {
            (Some(Target::Node(node)), None) => self.held = Some(node),
            (Some(Target::Pair(one, other)), _) if one != other => {
                return self.toggle(pair(one, other));
            }
            _ => {}
        }
        Ok(Outcome::Done)
    }

    fn toggle(&mut self, pair: Pair) -> Response<Edit> {
        if self.game.is_on() {
            self.game.toggle(pair)
        } else {
            Ok(Outcome::Edit(Edit::Toggle(pair)))
        }
    }

    fn remove(&mut self, target: Target) -> Response<Edit> {
        match (target, self.game.is_on()) {
            (Target::Pair(one, other), true) => self.game.drop_pick([one, other]),
            (Target::Pair(one, other), false) => Ok(Outcome::Edit(Edit::RemoveEdge([one, other]))),
            (Target::Node(node), false) => {
                self.held = None;
                self.removed = Some(node);
                Ok(Outcome::Edit(Edit::RemoveNode(node)))
            }
            _ => Ok(Outcome::Done),
        }
    }

    fn drag(&mut self, drag: Drag) -> Outcome<Edit> {
        let Target::Node(node) = drag.grabbed else { return Outcome::Done };
        if drag.is_first {
            self.grabbed_at = self.placement.layout().places[node];
        }
        self.placement.put(node, self.grabbed_at + (drag.to - drag.origin));
        Outcome::Rearranged
    }

    fn fields(&self) -> [Control<Self, Edit>; 3] {
        let case = &self.run.case;
        let field = |id, label, value, range, edit: fn(u64) -> Edit| {
            Control::number(id, label, value, range, move |number| Ok(Outcome::Edit(edit(number))))
        };
        let nodes = *NODES.start() as u64..=*NODES.end() as u64;
        [
            field("nodes", "Nodes", case.graph.nodes() as u64, nodes, |nodes| {
                Edit::Nodes(nodes as usize)
            }),
            field("angel-budget", "A", case.angel, MIN_ANGEL_BUDGET..=u64::MAX, |angel| {
                Edit::Budgets { angel: Some(angel), demon: None }
            }),
            field("demon-budget", "D", case.demon, 0..=u64::MAX, |demon| Edit::Budgets {
                angel: None,
                demon: Some(demon),
            }),
        ]
    }

    fn buttons(&self) -> [Control<Self, Edit>; 3] {
        let is_enabled = self.placement.goal() != self.automatic_layout();
        let held = self.held.unwrap_or_default();
        // Remove takes the place of the other two, so that the toolbar keeps its size.
        let can_remove = self.held.is_some() && !self.game.is_on();
        [
            Control::new("tidy", ControlPlace::Toolbar, "Tidy", WidgetKind::Button { is_enabled })
                .on_press(|picture: &mut Self| {
                    picture.placement.glide_to(picture.automatic_layout().clone());
                    Ok(Outcome::Rearranged)
                })
                .shown_if(!can_remove),
            Control::new(
                "matrix",
                ControlPlace::Toolbar,
                "Matrix",
                WidgetKind::Toggle { is_on: self.shows_matrix },
            )
            .on_press(|picture: &mut Self| {
                picture.shows_matrix ^= true;
                picture.held = None;
                Ok(Outcome::Reframed)
            })
            .shown_if(!can_remove),
            Control::new(
                "remove",
                ControlPlace::Toolbar,
                format!("Remove node {held}"),
                WidgetKind::Button { is_enabled: true },
            )
            .on_press(move |picture: &mut Self| picture.remove(Target::Node(held)))
            .shown_if(can_remove),
        ]
    }

    fn route_list(&self, view: &View<'_>) -> Vec<Control<Self, Edit>> {
        let count = self.highlights(view).map_or(0, |highlights| highlights.routes.len());
        let entry = |index: usize| {
            let kind =
                WidgetKind::Entry { target: Target::Path(index), role: colours::route(index) };
            Control::new(
                format!("route-{}", index + 1),
                ControlPlace::List("Routes"),
                (index + 1).to_string(),
                kind,
            )
        };
        (count.saturating_sub(MAX_LISTED_ROUTES)..count).map(entry).collect()
    }
}

fn lay_out(run: &Simulation) -> Rc<Layout> {
    Rc::new(Layout::new(&run.case.graph, &run.plan.side))
}

impl<R: GraphSteps> Picture for GraphPicture<R> {
    fn framing(&self, _size: Point) -> (Rect, Margins) {
        let (world, margins) = if self.shows_matrix {
            matrix::framing(&self.run)
        } else {
            graph::framing(self.placement.layout())
        };
        (world, Margins { bottom: margins.bottom + R::STRIP + R::ABOVE_LEGEND, ..margins })
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        let view = &View { hover: view.hover.map(|target| self.meaning(target)), ..*view };
        let layout = self.placement.layout();
        let context = DrawContext { run: &self.run, layout, held: self.held, view };
        let size = scene.size;
        scene.size.y = (size.y - R::STRIP).max(0.0);
        match self.highlights(view) {
            Some(highlights) if self.shows_matrix => matrix::draw(context, &highlights, scene),
            Some(highlights) => graph::draw(context, &highlights, scene),
            None => self.shown.draw_step(context, self.shows_matrix, scene),
        }
        scene.size = size;
        if !self.game.is_on() {
            self.shown.draw_strip(view.step, scene);
        }
    }

    fn describe(&self, target: Target, view: &View<'_>) -> Option<String> {
        match self.meaning(target) {
            Target::Path(index) => {
                let route = route_name(self.highlights(view)?.routes.get(index)?);
                Some(format!("Route {}: {route}", index + 1))
            }
            target if self.game.is_on() => self.game.describe(target),
            target => self.shown.describe(target, view.step, view.spoilers),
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

    /// The nearest node in `direction`. Sideways distance counts double.
    fn cursor_next(&self, from: Point, direction: Direction) -> Point {
        let way = Point::from(direction);
        if self.shows_matrix {
            return from + way;
        }
        let effort =
            |to: &Point| (*to - from).dot(way) + 2.0 * (*to - from).dot(way.turned()).abs();
        let places = self.placement.layout().places.iter().copied();
        let ahead = places.filter(|&to| (to - from).dot(way) > 0.01);
        ahead.min_by(|one, other| effort(one).total_cmp(&effort(other))).unwrap_or(from)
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
        Some(Inset {
            title: "Who wins with other budgets",
            description: "The winner for each pair of budgets. A click picks them, as the fields under the input do.",
        })
    }

    fn draw_inset(&self, ghost: Option<Ghost<'_>>, scene: &mut Scene) {
        BudgetChart::new(&self.run, scene.size).draw(ghost, scene);
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        let view = if self.shows_matrix { "matrix" } else { "graph" };
        let is_usual = self.shows_matrix == lines::is_too_dense(&self.run.case.graph);
        let [places, order] = self.layout_settings();
        [("view", (!is_usual).then(|| view.to_owned())), ("layout", places), ("order", order)]
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .chain(self.game.settings())
            .collect()
    }

    fn restore(&mut self, setting: &dyn Fn(&str) -> Option<String>) {
        let is_usually_matrix = lines::is_too_dense(&self.run.case.graph);
        self.shows_matrix = setting("view").map_or(is_usually_matrix, |view| view == "matrix");
        self.held = None;
        let asked = [setting("layout"), setting("order")];
        if asked != self.layout_settings() {
            let mut layout = Layout::clone(self.automatic_layout());
            let [places, order] = asked.map(Option::unwrap_or_default);
            layout.read_places(&places);
            layout.read_order(&order);
            self.placement = Placement::new(Rc::new(layout));
        }
        let side = setting("game");
        self.game.play(Side::BOTH.into_iter().find(|known| side.as_deref() == Some(known.id())));
        self.game.type_picks(setting("pairs").unwrap_or_default());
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

    fn new(shown: Rc<R>) -> Self {
        let run = R::story(&shown);
        let layout = lay_out(&run);
        Self {
            placement: Placement::new(layout.clone()),
            automatic_layout: layout.into(),
            shows_matrix: lines::is_too_dense(&run.case.graph),
            held: None,
            removed: None,
            grabbed_at: Point::default(),
            game: Game::new(run.clone()),
            run,
            shown,
        }
    }

    fn set_run(&mut self, shown: Rc<R>) {
        let run = R::story(&shown);
        self.automatic_layout = OnceCell::new();
        // The held node's number may now mean another node, or none.
        self.held = None;
        let renumbering = Renumbering::new(
            self.run.case.graph.nodes(),
            run.case.graph.nodes(),
            self.removed.take(),
        );
        self.placement.resize(renumbering, || lay_out(&run));
        self.game.follow(run.clone(), renumbering);
        self.run = run;
        self.shown = shown;
    }

    fn controls(&self, view: &View<'_>) -> Vec<Control<Self, Edit>> {
        let game = self.game.controls(|picture: &mut Self| &mut picture.game, view.spoilers);
        self.fields()
            .into_iter()
            .chain(self.buttons())
            .chain(game)
            .chain(self.route_list(view))
            .collect()
    }

    fn arrangement(&self) -> Rc<Layout> {
        self.placement.goal().clone()
    }

    fn rearrange(&mut self, layout: &Rc<Layout>) {
        if layout.places.len() == self.run.case.graph.nodes() {
            self.placement = Placement::new(layout.clone());
        }
    }

    fn gesture(&mut self, gesture: Gesture, _view: &View<'_>) -> Response<Edit> {
        match gesture {
            Gesture::Tap(target) => self.tap(target),
            Gesture::Drag(drag) => Ok(self.drag(drag)),
            Gesture::Remove(target) => self.remove(self.meaning(target)),
            Gesture::TapInset { size, at } => {
                Ok(BudgetChart::new(&self.run, size).pick(at).map_or(Outcome::Done, Outcome::Edit))
            }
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
