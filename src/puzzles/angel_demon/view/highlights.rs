//! What a step highlights, in a form that both the graph and the matrix can draw.

use super::formula::Formula;
use super::game::reply::Reply;
use super::ghost::{self, GhostPaths};
use crate::bits::Bits;
use crate::framework::View;
use crate::puzzles::angel_demon::model::graph::{Graph, Pair, pair, pairs_along};
use crate::puzzles::angel_demon::model::solve::{
    Obstacle, Proof, Winner, pairs_at_source, short_routes,
};
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::puzzles::angel_demon::story::colours;
use crate::puzzles::angel_demon::story::mentions::Mentions;
use crate::scene::{Role, Target};
use crate::words::counted;

/// With more routes than this, only the newest is bold and labelled.
const FEW_ROUTES: usize = 6;

/// The strokes, labels and overlays of one step.
#[derive(Default)]
pub struct Highlights {
    /// From back to front.
    pub strokes: Vec<Stroke>,
    /// The labels, the most important first.
    pub notes: Vec<Note>,
    pub current: Option<CurrentRoute>,
    /// Whether the pointer is on the current route, so that everything else fades.
    pub is_route_alone: bool,
    pub mentions: Mentions,
    pub shades_side: bool,
    pub cut_label: Option<String>,
    pub formula: Option<Formula>,
    pub banner: Option<String>,
    pub ghost: Option<GhostPaths>,
    /// The routes that are shown. [`Target::Path`] is an index into them.
    pub routes: Vec<Vec<usize>>,
}

/// A highlighted arc.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: usize,
    pub to: usize,
    pub role: Role,
    pub style: Style,
}

impl Stroke {
    pub fn joins(self, [one, other]: Pair) -> bool {
        pair(self.from, self.to) == pair(one, other)
    }
}

/// How strongly a stroke is drawn, from the weakest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Behind a route that is pointed at.
    Muted,
    Faint,
    Plain,
    /// With an arrow, on top of a current stroke that runs against it.
    Opposed,
    /// Bold, with an arrow.
    Current,
    CrossedOut,
}

/// A label's text, and what it is attached to.
pub struct Note {
    pub subject: Subject,
    pub text: String,
    pub role: Role,
}

pub enum Subject {
    Node(usize),
    Pair(Pair),
    /// An arc, `[from, to]`. Its arrow and its label keep to the right of the pair's line.
    Arc([usize; 2]),
    /// The pairs that a route adds or, if it adds none, all of its pairs.
    Route {
        pairs: Vec<Pair>,
        is_current: bool,
    },
}

pub struct CurrentRoute {
    pub nodes: Bits,
    pub role: Role,
}

impl Highlights {
    pub fn new(run: &Simulation, reply: Option<&Reply>, view: &View<'_>) -> Self {
        let mut highlights = Self::default();
        let graph = &run.case.graph;
        match reply {
            Some(reply) => highlights.add_reply(graph, reply),
            None => {
                highlights.add_step(run, view.step);
                highlights.mentions = Mentions::at_step(run, view.step);
            }
        }
        if let Some(ghost) = view.ghost.filter(|_| reply.is_none()) {
            highlights.banner = ghost::banner(run, ghost, view.step);
            highlights.ghost = GhostPaths::in_story(run, ghost, view.step);
        }
        if let Some(index) = view.hover.and_then(|target| highlights.route_at(target)) {
            highlights.single_out(graph, index);
        }
        highlights
    }

    fn route_at(&self, target: Target) -> Option<usize> {
        match target {
            Target::Path(index) => (index < self.routes.len()).then_some(index),
            Target::Pair(one, other) => self
                .routes
                .iter()
                .position(|route| pairs_along(route).any(|pair| pair == [one, other])),
            _ => None,
        }
    }

    fn single_out(&mut self, graph: &Graph, index: usize) {
        let route = self.routes[index].clone();
        let role = colours::route(index);
        for stroke in self.strokes.iter_mut().filter(|stroke| stroke.style != Style::CrossedOut) {
            stroke.style = Style::Muted;
        }
        self.add_current_route(graph, &route, role);
        self.is_route_alone = true;
        self.notes = vec![route_note(graph, &route, index, true)];
        self.mentions = Mentions::default();
        self.mentions.add_route(&route);
    }

    fn add_reply(&mut self, graph: &Graph, reply: &Reply) {
        self.add_pairs(&reply.added, colours::ADDED_PAIR, Style::Plain);
        self.add_routes(graph, &reply.routes, Style::Plain, reply.routes.len() == 1);
        self.add_pairs(&reply.removed, colours::BLOCKED, Style::CrossedOut);
        if let [route] = &reply.routes[..] {
            self.mentions.add_route(route);
        }
    }

    fn add_step(&mut self, run: &Simulation, step: usize) {
        let frame = &run.story[step];
        let graph = &run.case.graph;
        let routes = || run.routes(step);
        let needed = run.case.routes_needed().unwrap_or_default();
        let cut_edges = || graph.edges_leaving(&run.plan.side);
        self.formula = Formula::at_step(run, step);
        self.shades_side = run.knows(step, |event| matches!(event, Event::SearchFails { .. }));
        if run.knows(step, |event| matches!(event, Event::Cut { .. })) {
            self.cut_label = Some(format!("minimum cut: {}", counted(run.plan.cut, "edge")));
        }
        match (&frame.event, &run.truth.proof) {
            (Event::Start | Event::Goal { .. }, _) => {}
            (Event::Siege, _) => {
                self.add_pairs(&pairs_at_source(graph), Role::Danger, Style::Plain)
            }
            (Event::Verdict { .. }, Proof::Demon { remove }) => {
                self.add_pairs(remove, colours::BLOCKED, Style::CrossedOut)
            }
            (Event::Path { nodes, undone, .. }, _) if !undone.is_empty() => {
                self.add_undoing_path(graph, &run.plan.routes(frame.routes - 1), nodes, undone);
            }
            (Event::Path { .. }, _) => self.add_routes(graph, &routes(), Style::Plain, true),
            (Event::Reroute { undone }, _) => {
                self.add_routes(graph, &routes(), Style::Plain, true);
                self.add_pairs(undone, Role::Dim, Style::CrossedOut);
            }
            (Event::Cut { .. } | Event::CutBound { .. }, _)
            | (
                Event::Obstacle | Event::Verdict { winner: Winner::Unknown },
                Proof::Unknown { obstacle: Obstacle::Cut { .. }, .. },
            ) => {
                self.add_routes(graph, &run.plan.routes(run.plan.cut), Style::Faint, false);
                self.add_pairs(&cut_edges(), colours::CUT, Style::Plain);
                if !matches!(frame.event, Event::Cut { .. }) {
                    self.cut_label = Some(format!("the cut has {}, needs {needed}", run.plan.cut));
                }
            }
            (Event::EndsBound { .. } | Event::Obstacle, _)
            | (Event::Verdict { winner: Winner::Unknown }, Proof::Unknown { .. }) => {
                self.add_ends(run)
            }
            (Event::ShortRoutes, _) => {
                self.add_short_routes(run, Style::Plain);
                self.hide_cut();
            }
            // A mistake's verdict: the Demon's cut of the old graph, and the routes around it.
            (Event::Verdict { winner: Winner::Demon }, _) => {
                self.add_short_routes(run, Style::Faint);
                self.add_pairs(&cut_edges(), colours::BLOCKED, Style::CrossedOut);
            }
            // A mistake's price, beside the routes that really are cheapest.
            (Event::Price { pairs }, _) if *pairs != run.price(needed) => {
                self.add_routes(graph, &run.plan.routes(needed), Style::Plain, false);
            }
            _ => self.add_routes(graph, &routes(), Style::Plain, false),
        }
    }

    fn add_undoing_path(
        &mut self,
        graph: &Graph,
        earlier: &[Vec<usize>],
        path: &[usize],
        undone: &[Pair],
    ) {
        let style = if earlier.len() > FEW_ROUTES { Style::Faint } else { Style::Plain };
        self.add_routes(graph, earlier, style, false);
        // The strokes that the path runs against stay in sight, on top of it.
        let mut against = Graph::empty(graph.nodes());
        undone.iter().for_each(|&pair| against.set_edge(pair, true));
        let is_opposed = |stroke: &mut Stroke| against.has(stroke.from, stroke.to);
        let opposed = Vec::from_iter(self.strokes.extract_if(.., is_opposed));
        self.add_current_route(graph, path, Role::Ink);
        self.strokes
            .extend(opposed.into_iter().map(|stroke| Stroke { style: Style::Opposed, ..stroke }));
        let text = "against a route".to_owned();
        self.notes.insert(0, Note { subject: Subject::Pair(undone[0]), text, role: Role::Ink });
    }

    fn add_short_routes(&mut self, run: &Simulation, style: Style) {
        let routes = short_routes(&run.case.graph);
        for (index, route) in routes.iter().enumerate() {
            self.add_route(route, colours::route(index), style);
        }
        self.routes = routes;
    }

    fn add_ends(&mut self, run: &Simulation) {
        let graph = &run.case.graph;
        let needed = run.case.routes_needed().unwrap_or_default();
        let ends = [0, graph.sink()];
        let edges: Vec<_> = ends
            .iter()
            .flat_map(|&end| graph.neighbours(end).map(move |other| pair(end, other)))
            .collect();
        self.add_pairs(&edges, colours::ENDS, Style::Plain);
        self.notes.extend(ends.map(|end| Note {
            subject: Subject::Node(end),
            text: format!("has {}, needs {needed}", graph.degree(end)),
            role: colours::ENDS,
        }));
        self.hide_cut();
    }

    fn hide_cut(&mut self) {
        self.shades_side = false;
        self.cut_label = None;
    }

    fn add_routes(
        &mut self,
        graph: &Graph,
        routes: &[Vec<usize>],
        style: Style,
        last_is_current: bool,
    ) {
        self.routes = routes.to_vec();
        let are_few = routes.len() <= FEW_ROUTES;
        let style = if last_is_current && !are_few { Style::Faint } else { style };
        for (index, route) in routes.iter().enumerate() {
            if last_is_current && index + 1 == routes.len() {
                self.add_current_route(graph, route, colours::route(index));
                self.notes.insert(0, route_note(graph, route, index, true));
                continue;
            }
            self.add_route(route, colours::route(index), style);
            if style == Style::Plain && are_few {
                self.notes.push(route_note(graph, route, index, false));
            }
        }
    }

    fn add_current_route(&mut self, graph: &Graph, route: &[usize], role: Role) {
        let mut nodes = Bits::new(graph.nodes());
        route.iter().for_each(|&node| nodes.set(node, true));
        self.current = Some(CurrentRoute { nodes, role });
        self.add_route(route, role, Style::Current);
    }

    fn add_route(&mut self, route: &[usize], role: Role, style: Style) {
        self.strokes.extend(route.array_windows().map(|&[from, to]| Stroke {
            from,
            to,
            role,
            style,
        }));
    }

    fn add_pairs(&mut self, pairs: &[Pair], role: Role, style: Style) {
        pairs.iter().for_each(|pair| self.add_route(pair, role, style));
    }
}

fn route_note(graph: &Graph, route: &[usize], index: usize, is_current: bool) -> Note {
    let added = Vec::from_iter(pairs_along(route).filter(|&[one, other]| !graph.has(one, other)));
    let (pairs, text) = if added.is_empty() {
        (pairs_along(route).collect(), format!("route {}", index + 1))
    } else {
        (added, format!("route {} · added", index + 1))
    };
    Note { subject: Subject::Route { pairs, is_current }, text, role: colours::route(index) }
}
