//! What a step picks out, whichever way the graph is then drawn.

use super::colours;
use super::duel::Reply;
use super::graph::{Pair, pair, pairs_along};
use super::observe;
use super::solve::{Obstacle, Proof, Winner, pairs_at_source, short_routes};
use super::steps::{Event, Simulation};
use crate::puzzle::{Value, View};
use crate::scene::{Role, Target};
use crate::words::counted;

/// With more routes than this, only the newest is bold and labelled.
const FEW_ROUTES: usize = 6;

#[derive(Default)]
pub struct Emphasis {
    /// From back to front.
    pub strokes: Vec<Stroke>,
    /// Each may sit on any of its pairs.
    pub labels: Vec<(Vec<Pair>, String, Role)>,
    pub shades_side: bool,
    pub cut_label: Option<String>,
    /// Labels for node 0 and node n−1.
    pub end_labels: Option<[String; 2]>,
    pub banner: Option<String>,
    /// The routes on show, which [`Target::Path`] counts.
    pub routes: Vec<Vec<usize>>,
    pub is_game: bool,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: usize,
    pub to: usize,
    pub role: Role,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Faint,
    Plain,
    /// Bold, with an arrow.
    Current,
    /// Crossed out.
    Struck,
}

impl Emphasis {
    pub fn new(run: &Simulation, reply: Option<&Reply>, view: &View<'_>) -> Self {
        let mut emphasis = Self { is_game: reply.is_some(), ..Self::default() };
        match reply {
            Some(reply) => emphasis.add_reply(reply),
            None => emphasis.add_step(run, view.step),
        }
        emphasis.banner = view.other.filter(|_| reply.is_none()).and_then(|other| {
            let step = view.step.min(other.last_step());
            let winner = other.observe(observe::WINNER, other.last_step());
            match (&run.story[view.step].event, other.observe(observe::PRICE, step), winner) {
                (Event::Price { pairs }, Some(Value::Number(truth)), _) if *pairs != truth => {
                    Some(format!("price by these rules: {pairs} · right rules: {truth}"))
                }
                (Event::Verdict { winner }, _, Some(Value::Word(truth))) => {
                    Some(format!("these rules: {winner} · right rules: {truth}"))
                }
                _ => None,
            }
        });
        if let Some(index) = view.hover.and_then(|target| emphasis.route_at(target)) {
            emphasis.single_out(index);
        }
        emphasis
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

    fn single_out(&mut self, index: usize) {
        let (route, role) = (self.routes[index].clone(), colours::route(index));
        for stroke in self.strokes.iter_mut().filter(|stroke| stroke.style != Style::Struck) {
            stroke.style = Style::Faint;
        }
        self.add_route(&route, role, Style::Current);
        self.labels = vec![(pairs_along(&route).collect(), format!("route {}", index + 1), role)];
    }

    fn add_reply(&mut self, reply: &Reply) {
        self.add_pairs(&reply.added, colours::ADDED_PAIR, Style::Plain);
        self.add_routes(&reply.routes, Style::Plain, reply.routes.len() == 1);
        self.add_pairs(&reply.removed, Role::Danger, Style::Struck);
    }

    fn add_step(&mut self, run: &Simulation, step: usize) {
        let (frame, graph) = (&run.story[step], &run.case.graph);
        let (routes, needed) = (|| run.routes(step), run.case.routes_needed().unwrap_or_default());
        let cut_edges = || graph.edges_leaving(&run.plan.side);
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
                self.add_pairs(remove, Role::Danger, Style::Struck)
            }
            (Event::Path { nodes, undone, .. }, _) if !undone.is_empty() => {
                let earlier = run.plan.routes(frame.routes - 1);
                self.add_routes(
                    &earlier,
                    if earlier.len() > FEW_ROUTES { Style::Faint } else { Style::Plain },
                    false,
                );
                // The strokes that the path runs against stay in sight, on top of it.
                let opposed = Vec::from_iter(
                    self.strokes
                        .extract_if(.., |stroke| undone.contains(&pair(stroke.from, stroke.to))),
                );
                self.add_route(nodes, Role::Ink, Style::Current);
                self.strokes.extend(
                    opposed.into_iter().map(|stroke| Stroke { style: Style::Plain, ..stroke }),
                );
                self.labels.insert(0, (undone.clone(), "against a route".to_owned(), Role::Ink));
            }
            (Event::Path { .. }, _) => self.add_routes(&routes(), Style::Plain, true),
            (Event::Reroute { undone }, _) => {
                self.add_routes(&routes(), Style::Plain, true);
                self.add_pairs(undone, Role::Dim, Style::Struck);
            }
            (Event::Cut { .. } | Event::CutBound { .. }, _)
            | (
                Event::Obstacle | Event::Verdict { winner: Winner::Unknown },
                Proof::Unknown { obstacle: Obstacle::Cut { .. }, .. },
            ) => {
                self.add_routes(&run.plan.routes(run.plan.cut), Style::Faint, false);
                self.add_pairs(&cut_edges(), Role::Danger, Style::Plain);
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
                (self.shades_side, self.cut_label) = (false, None);
            }
            // A mistake's verdict: his cut of the old graph, and the routes around it.
            (Event::Verdict { winner: Winner::Demon }, _) => {
                self.add_short_routes(run, Style::Faint);
                self.add_pairs(&cut_edges(), Role::Danger, Style::Struck);
            }
            // A mistake's price, beside the routes that really are cheapest.
            (Event::Price { pairs }, _) if *pairs != run.price(needed) => {
                self.add_routes(&run.plan.routes(needed), Style::Plain, false);
            }
            _ => self.add_routes(&routes(), Style::Plain, false),
        }
        for (pairs, text, _) in &mut self.labels {
            let is_added = |&[one, other]: &Pair| !graph.has(one, other);
            if text.starts_with("route") && pairs.iter().any(is_added) {
                pairs.retain(is_added);
                *text += " · added";
            }
        }
    }

    fn add_short_routes(&mut self, run: &Simulation, style: Style) {
        let routes = short_routes(&run.case.graph);
        for (index, route) in routes.iter().enumerate() {
            self.add_route(route, colours::route(index), style);
        }
        self.routes = routes;
    }

    fn add_ends(&mut self, run: &Simulation) {
        let (graph, needed) = (&run.case.graph, run.case.routes_needed().unwrap_or_default());
        let ends = [0, graph.sink()];
        let edges: Vec<_> = ends
            .iter()
            .flat_map(|&end| graph.neighbours(end).map(move |other| pair(end, other)))
            .collect();
        self.add_pairs(&edges, colours::ENDS, Style::Plain);
        self.end_labels =
            Some(ends.map(|end| format!("has {}, needs {needed}", graph.degree(end))));
        (self.shades_side, self.cut_label) = (false, None);
    }

    fn add_routes(&mut self, routes: &[Vec<usize>], style: Style, last_is_current: bool) {
        self.routes = routes.to_vec();
        let are_few = routes.len() <= FEW_ROUTES;
        for ((number, route), role) in (1..).zip(routes).zip((0..).map(colours::route)) {
            let style = match last_is_current {
                true if number == routes.len() => Style::Current,
                true if !are_few => Style::Faint,
                _ => style,
            };
            self.add_route(route, role, style);
            if style == Style::Current || style == Style::Plain && are_few {
                self.labels.push((pairs_along(route).collect(), format!("route {number}"), role));
            }
        }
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
