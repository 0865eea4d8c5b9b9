//! Holds a program's flow to its invariants. Many different paths are right, so they are not
//! compared with the solver's.
//!
//! Every pair has room for one unit each way, since a min-cost flow may buy a missing one. A path
//! that runs against a unit cancels it.

use super::breach::{Breach, BreachKind};
use super::observe::{COST, FULL, PATH};
use crate::framework::{Observed, Ruling, Value};
use crate::puzzles::angel_demon::model::methods::residual::{Residual, arcs_along};
use crate::puzzles::angel_demon::model::methods::steps::Search;
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::words::counted;

/// The flow that a program's paths have made.
pub struct TracedFlow<'a> {
    run: &'a Simulation,
    residual: Residual,
    /// The paths that have made it, each from node 0.
    paths: Vec<Vec<usize>>,
    /// False once a path has been skipped or refused. No arc can then be called full or open.
    is_known: bool,
    /// The number of missing pairs that the flow uses.
    cost: usize,
    /// The most paths that made a cheapest flow. A right program may take a dear path first, and
    /// make up for it later.
    cheapest_until: usize,
    /// The first breach that a ruling has named.
    breach: Option<Breach>,
}

impl<'a> TracedFlow<'a> {
    pub fn new(run: &'a Simulation) -> Self {
        Self {
            run,
            residual: Residual::new(&run.case.graph, true),
            paths: Vec::new(),
            is_known: true,
            cost: 0,
            cheapest_until: 0,
            breach: None,
        }
    }

    /// The breach at a trace's first wrong step or, if it has no wrong step, at its end.
    pub fn breach_in(run: &'a Simulation, trace: &dyn Observed) -> Option<Breach> {
        let (flow, is_right) = Self::replay(run, trace);
        if is_right { flow.breach_at_end(trace.last_step()) } else { flow.breach }
    }

    /// Follows a trace up to its first wrong step. Also returns whether it has none.
    pub fn replay(run: &'a Simulation, trace: &dyn Observed) -> (Self, bool) {
        let mut flow = Self::new(run);
        let mut is_right = true;
        let mut next = trace.next_step(0);
        while let Some(step) = next.filter(|_| is_right) {
            for name in trace.names() {
                let ruling = trace.observe(name, step).map(|value| flow.rule(name, step, &value));
                is_right &= !matches!(ruling, Some(Ruling::Wrong(_)));
            }
            next = trace.next_step(step + 1);
        }
        (flow, is_right)
    }

    /// Judges a trace's next value.
    pub fn rule(&mut self, name: &str, number: usize, value: &Value) -> Ruling {
        match (name, value) {
            (PATH, Value::Nodes(path)) => self.rule_on_path(number, path),
            (FULL, Value::Nodes(arc)) => self.rule_on_full_arc(number, arc),
            (COST, cost) => self.rule_on_cost(number, cost),
            _ => Ruling::Undecided,
        }
    }

    /// Whether the flow has `units` units, and only on edges of G.
    pub fn is_free(&self, units: usize) -> bool {
        self.has(units) && self.cost == 0
    }

    /// What is wrong with stopping here, where `last` is the trace's last step.
    pub fn breach_at_end(&self, last: usize) -> Option<Breach> {
        let needed = self.run.case.routes_needed()?;
        let units = self.paths.len();
        // Costs alone say nothing of the flow, unless they end at no units.
        if !self.is_known || units == 0 && last > 0 {
            return None;
        }
        if self.cheapest_until < units || units >= needed {
            return self.dear_path();
        }
        // A max-flow must take every free path, and a min-cost flow all that the Angel can pay for.
        let buys = self.cost > 0 && units == last;
        let budget = if buys { self.run.case.angel } else { 0 };
        if self.run.price(units + 1) as u64 > budget {
            return None;
        }
        let kind = BreachKind::OpenPath(self.cheapest_path(&self.residual, units)?);
        Some(Breach { number: units + 1, path: Vec::new(), residual: self.residual.clone(), kind })
    }

    fn has(&self, units: usize) -> bool {
        self.is_known && self.paths.len() == units
    }

    fn rule_on_path(&mut self, number: usize, printed: &[i64]) -> Ruling {
        let wrong = |flaw: &str| Ruling::Wrong(format!("Your path {number} {flaw}."));
        self.is_known = number > 0 && self.has(number - 1);
        let path = match from_the_source(printed, self.run.case.graph.sink() as i64) {
            Ok(path) => path,
            Err(flaw) => {
                self.is_known = false;
                return wrong(&flaw);
            }
        };
        if number == 0 {
            return wrong("comes too early: the first is path 1");
        }
        if self.is_known
            && let Err(breach) = self.send(&path)
        {
            return self.object(*breach);
        }
        if path.len() - 1 > self.run.hooks.max_route_pairs {
            return wrong("is longer than these rules allow");
        }
        Ruling::Right
    }

    fn send(&mut self, path: &[usize]) -> Result<(), Box<Breach>> {
        let number = self.paths.len() + 1;
        for arc in arcs_along(path) {
            if self.residual.room(arc) == 0 {
                self.is_known = false;
                let residual = self.residual_after(number - 1);
                let kind = BreachKind::FullArc(arc);
                return Err(Box::new(Breach { number, path: path.to_vec(), residual, kind }));
            }
            self.cost = self.cost.wrapping_add_signed(self.residual.cost(arc));
            self.residual.send(arc);
        }
        self.paths.push(path.to_vec());
        if self.cost == self.run.price(number) {
            self.cheapest_until = number;
        }
        Ok(())
    }

    /// Programs store their arcs in many ways, so only the reverse arcs of a path are judged.
    fn rule_on_full_arc(&mut self, number: usize, arc: &[i64]) -> Ruling {
        let path = self.paths.last().filter(|_| self.has(number)).cloned().unwrap_or_default();
        let opposite = arcs_along(&path).find(|&[from, to]| arc == [to as i64, from as i64]);
        match opposite.map(|[from, to]| [to, from]) {
            Some(arc) if self.residual.room(arc) > 0 => {
                let residual = self.residual.clone();
                self.object(Breach { number, path, residual, kind: BreachKind::NoWayBack(arc) })
            }
            _ => Ruling::Undecided,
        }
    }

    fn rule_on_cost(&mut self, routes: usize, cost: &Value) -> Ruling {
        let Simulation { case, hooks, plan, .. } = self.run;
        // Node 0 has n−1 pairs, so there can be no more routes than that.
        if routes > case.graph.sink() {
            return Ruling::Undecided;
        }
        let price = (hooks.price)(&case.graph, plan.cut, routes);
        let is_right_price = hooks.knows_right_prices && *cost == self.run.price(routes).into();
        if *cost == price.into() || is_right_price {
            return Ruling::Right;
        }
        // If the program has added up its paths correctly, the fault is in a path.
        if self.has(routes)
            && *cost == self.cost.into()
            && let Some(breach) = self.dear_path()
        {
            return self.object(breach);
        }
        let routes = counted(routes, "route");
        Ruling::Wrong(format!("You have a cost of {cost} for {routes}. It should be {price}."))
    }

    fn object(&mut self, breach: Breach) -> Ruling {
        let objection = breach.sentences().join(" ");
        self.breach.get_or_insert(breach);
        Ruling::Wrong(objection)
    }

    /// The path since which the flow has cost more than its price.
    fn dear_path(&self) -> Option<Breach> {
        let units = self.cheapest_until;
        let path = self.paths.get(units)?.clone();
        let residual = self.residual_after(units);
        let kind = BreachKind::CheaperPath(self.cheapest_path(&residual, units)?);
        Some(Breach { number: units + 1, path, residual, kind })
    }

    fn residual_after(&self, units: usize) -> Residual {
        let mut residual = Residual::new(&self.run.case.graph, true);
        for path in &self.paths[..units] {
            arcs_along(path).for_each(|arc| residual.send(arc));
        }
        residual
    }

    /// A cheapest path after a cheapest flow of `units` units. Such a flow leaves no cycle of a
    /// negative cost, and the path costs what the price rises by, so the search can stop there. The
    /// nearest node goes first, and among equals the oldest, which keeps the path short.
    fn cheapest_path(&self, residual: &Residual, units: usize) -> Option<Vec<usize>> {
        let graph = &self.run.case.graph;
        let goal = (self.run.price(units + 1) - self.run.price(units)) as isize;
        let mut search = Search::from_source(graph.nodes());
        let mut distance = vec![isize::MAX; graph.nodes()];
        distance[0] = 0;
        let mut waiting = vec![0];
        while distance[graph.sink()] > goal {
            let nearest = (0..waiting.len()).min_by_key(|&place| distance[waiting[place]])?;
            let from = waiting.remove(nearest);
            for to in 0..graph.nodes() {
                let offer = distance[from] + residual.cost([from, to]);
                if offer < distance[to] && residual.room([from, to]) > 0 {
                    distance[to] = offer;
                    search.parent[to] = Some(from);
                    waiting.retain(|&node| node != to);
                    waiting.push(to);
                }
            }
        }
        Some(search.path_to(graph.sink()))
    }
}

/// Returns the path as it runs from node 0 to node n−1, or says why it does not. Programs print a
/// path from either end, and some put a source and a sink of their own around it.
fn from_the_source(printed: &[i64], sink: i64) -> Result<Vec<usize>, String> {
    let is_in_graph = |node: &i64| (0..=sink).contains(node);
    let end = printed.iter().rposition(is_in_graph).map_or(0, |last| last + 1);
    let mut path = printed[printed.iter().position(is_in_graph).unwrap_or(0)..end].to_vec();
    if path.starts_with(&[sink]) {
        path.reverse();
    }
    if !matches!(path[..], [0, .., last] if last == sink) {
        let [first, last] = [printed[0], printed[printed.len() - 1]];
        return Err(format!(
            "runs from node {first} to node {last}. It should run from 0 to {sink}"
        ));
    }
    path.dedup();
    match path.iter().find(|node| !is_in_graph(node)) {
        Some(node) => Err(format!("visits node {node}, which does not exist")),
        None => Ok(path.into_iter().map(|node| node as usize).collect()),
    }
}
