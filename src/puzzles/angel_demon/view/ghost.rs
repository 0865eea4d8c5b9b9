//! The paths and costs of a program's trace, prepared for either view to draw at the step with the
//! same number of routes.

use crate::framework::{Ghost, Observed, Owner, Reference, Value};
use crate::puzzles::angel_demon::diagnose::observe::{COST, PATH, PRICE};
use crate::puzzles::angel_demon::model::graph::Pair;
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::scene::Pen;

/// Only the latest `MAX_PATHS` paths are drawn, each with at most `MAX_ARCS` arcs.
const MAX_PATHS: usize = 6;
const MAX_ARCS: usize = 200;

pub struct GhostPaths {
    pub owner: Owner,
    /// The arcs from back to front, each with whether it belongs to this step's path.
    pub arcs: Vec<(Pair, bool)>,
    /// An arc to cross out, since it has no room.
    pub full: Option<Pair>,
    /// The label beside the far end.
    pub note: Option<String>,
}

impl GhostPaths {
    /// The ghost at the story's `step`. `None` if it has nothing to show there.
    pub fn in_story(run: &Simulation, ghost: Ghost<'_>, step: usize) -> Option<Self> {
        let frame = &run.story[step];
        let routes = match frame.event {
            Event::Price { .. } => run.horizon(),
            Event::Verdict { .. } => ghost.run.last_step().min(run.case.graph.nodes()),
            _ => frame.routes,
        };
        let is_current = matches!(frame.event, Event::Path { .. } | Event::Reroute { .. });
        Self::new(run, ghost, step, routes, is_current)
    }

    /// The ghost at a step with `routes` routes. `is_current` says that the step adds the last one.
    pub fn new(
        run: &Simulation,
        ghost: Ghost<'_>,
        step: usize,
        routes: usize,
        is_current: bool,
    ) -> Option<Self> {
        let nodes = run.case.graph.nodes();
        let divergence = ghost.divergence.filter(|_| ghost.reported_step == Some(step));
        let routes = divergence.unwrap_or(routes);
        let is_current = is_current || divergence.is_some();
        let path = |number| match ghost.at(PATH, number) {
            Some(Value::Nodes(path)) => Some(path),
            _ => None,
        };

        let mut arcs = Vec::new();
        for number in (routes + 1).saturating_sub(MAX_PATHS)..=routes {
            for arc in path(number).unwrap_or_default().array_windows().take(MAX_ARCS) {
                if arc[0] != arc[1] && arc.iter().all(|node| (0..nodes as i64).contains(node)) {
                    arcs.push((arc.map(|node| node as usize), is_current && number == routes));
                }
            }
        }
        let cost = ghost.at(COST, routes).filter(|_| routes < nodes).map(|cost| {
            let price = run.price(routes);
            let right = if cost == price.into() { String::new() } else { format!(", not {price}") };
            format!("cost {cost}{right}")
        });
        let note = match (path(routes).filter(|_| is_current), cost) {
            (Some(_), Some(cost)) => Some(format!("path {routes} · {cost}")),
            (Some(_), None) => Some(format!("path {routes}")),
            (None, cost) => cost.map(|cost| format!("{cost} at route {routes}")),
        };
        let is_shown = !arcs.is_empty() || note.is_some();
        is_shown.then_some(Self { owner: ghost.owner, arcs, full: None, note })
    }

    pub fn pen(&self, is_current: bool) -> Pen {
        let (opacity, width) = if is_current { (1.0, 3.4) } else { (0.55, 2.0) };
        Pen::new(self.owner.role().faded(opacity), width).dotted()
    }
}

/// How the two runs' prices or answers differ, at the step that states them.
pub fn banner(run: &Simulation, ghost: Ghost<'_>, step: usize) -> Option<String> {
    let other = ghost.owner.name();
    let own = if ghost.owner == Owner::RightRules { "these rules" } else { "right rules" };
    if let Event::Verdict { winner } = run.story[step].event {
        return Some(format!("{own}: {winner} · {other}: {}", ghost.answer?));
    }
    let (price, its) = run.observe(PRICE, step).zip(ghost.at(PRICE, step))?;
    (price != its).then(|| format!("price by {own}: {price} · {other}: {its}"))
}
