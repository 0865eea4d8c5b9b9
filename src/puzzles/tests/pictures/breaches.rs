//! A flow's broken invariant, in words and on its own residual graph. The flows and the checks use
//! a plain table of units, and the literal model's prices.

use fastrand::Rng;

use super::flows::arrows;
use super::graph::in_view;
use super::labels::assert_labels_cover_nothing;
use super::{DESKTOP, PHONE, ViewParams, reference, run, says};
use crate::diagnose::trace::{Comparison, Trace};
use crate::framework::{Ghost, Owner};
use crate::puzzles;
use crate::scene::{Point, Scene};
use crate::testing::models::angel_demon::Game;
use crate::words::joined;
use crate::work::finish;

/// A program's flow, and its trace.
struct Program {
    text: String,
    game: Game,
    /// 1 along a unit, and −1 against it.
    flow: Vec<Vec<i32>>,
    units: usize,
    trace: String,
}

impl Program {
    /// Starts on a small game that the Angel wins, and sends some units along any cheapest paths.
    fn random(rng: &mut Rng) -> Self {
        let nodes = rng.usize(4..=7);
        let share = rng.f64();
        let coins = Vec::from_iter((0..nodes * nodes).map(|_| rng.f64() < share));
        let has = |one: usize, other: usize| one < other && coins[one * nodes + other];
        let letter = |one, other| if has(one, other) || has(other, one) { 'Y' } else { 'N' };
        let rows = (0..nodes).map(|one| joined((0..nodes).map(|other| letter(one, other)), ""));
        let text = format!("{nodes} {} 20 {}", joined(rows, " "), nodes - 2);
        let flow = vec![vec![0; nodes]; nodes];
        let trace = "@cost 0 0\n".to_owned();
        let mut program = Self { game: Game::read(&text), text, flow, units: 0, trace };
        for _ in 0..rng.usize(..nodes - 1) {
            let cheapest = program.choose(rng, |path| program.excess(path) == Some(0));
            program.send(&cheapest.unwrap());
        }
        program
    }

    /// One of all the simple paths from node 0 to the sink that are wanted.
    fn choose(&self, rng: &mut Rng, is_wanted: impl Fn(&[usize]) -> bool) -> Option<Vec<usize>> {
        let sink = self.flow.len() - 1;
        let mut paths = Vec::new();
        let mut starts = vec![vec![0]];
        while let Some(start) = starts.pop() {
            let unvisited = (1..sink).filter(|node| !start.contains(node));
            starts.extend(unvisited.map(|node| [&start[..], &[node]].concat()));
            paths.push([start, vec![sink]].concat());
        }
        paths.retain(|path| is_wanted(path));
        rng.choice(paths)
    }

    fn next_price(&self) -> i32 {
        self.game.route_costs(self.units + 1)[self.units] as i32
    }

    /// How much more than a cheapest path this one costs. `None` if it takes a full arc.
    fn excess(&self, path: &[usize]) -> Option<i32> {
        let cost = |&[from, to]: &[usize; 2]| {
            let price = i32::from(!self.game.edges[from][to]);
            (self.flow[from][to] < 1).then(|| if self.flow[from][to] < 0 { -price } else { price })
        };
        Some(path.array_windows().map(cost).sum::<Option<i32>>()? - self.next_price())
    }

    fn print(&mut self, path: &[usize]) {
        self.trace += &format!("@path {} {}\n", self.units + 1, joined(path, " "));
    }

    fn send(&mut self, path: &[usize]) {
        self.print(path);
        self.units += 1;
        for &[from, to] in path.array_windows() {
            self.flow[from][to] += 1;
            self.flow[to][from] -= 1;
        }
    }

    fn comparison(&self) -> Comparison {
        let tracing = &puzzles::ALL.find_diagnostics("angel-demon").unwrap().contest().tracing;
        let trace = finish(Trace::read(&format!("@shift 0 0\n{}", self.trace), tracing, 1));
        let right = reference("angel-demon", run("angel-demon", &self.text, ""));
        finish(Comparison::new(&trace, 0, &*right, Some(false)))
    }

    fn scene(&self, comparison: &Comparison, size: Point, view: &str) -> Scene {
        let ghost = Some(Ghost {
            owner: Owner::User { is_wrong: true },
            run: &comparison.run,
            answer: None,
            divergence: comparison.divergence.map(|divergence| divergence.step),
            reported_step: comparison.step,
        });
        let shot = ViewParams { ghost, ..ViewParams::at(comparison.step.unwrap()).on(size) };
        shot.of_picture(&*in_view(&run("angel-demon", &self.text, ""), view))
    }

    /// Asserts that the report has these words, and its picture this label. The arrows must be the
    /// flow's units both ways, the arcs `marked`, and the path that the report names, if any, which
    /// must be a cheapest one.
    fn assert_shown(&self, words: &str, label: &str, marked: &[[usize; 2]]) {
        let comparison = self.comparison();
        let report = format!("{} {}", comparison.title, comparison.text);
        let context = format!("{}\n{}{report}", self.text, self.trace);
        assert!(report.contains(words), "no “{words}” in\n{context}");

        let mut expected = marked.to_vec();
        if let Some((_, named)) = report.trim_end_matches('.').split_once(": ") {
            let path = Vec::from_iter(named.split(" → ").map(|node| node.parse().unwrap()));
            assert!(path[0] == 0 && path.ends_with(&[self.flow.len() - 1]), "{context}");
            assert_eq!(self.excess(&path), Some(0), "{context}");
            expected.extend(path.array_windows());
        }
        let nodes = self.flow.len();
        let arcs = (0..nodes * nodes).map(|arc| [arc / nodes, arc % nodes]);
        let expected = arcs.filter(|arc| self.flow[arc[0]][arc[1]] != 0 || expected.contains(arc));
        let mut drawn = arrows(&self.scene(&comparison, DESKTOP, "graph"));
        drawn.sort_unstable();
        assert_eq!(drawn, Vec::from_iter(expected), "{context}");

        for view in ["graph", "matrix"] {
            assert!(says(&self.scene(&comparison, DESKTOP, view), label), "{view}\n{context}");
            assert_labels_cover_nothing(&self.scene(&comparison, PHONE, view), &context);
        }
    }
}

/// Checks many programs. `check` returns `None` if it has no use for one.
fn for_many(check: impl Fn(Program, &mut Rng) -> Option<()>) {
    let mut rng = Rng::with_seed(5);
    let checked = (0..120).filter_map(|_| check(Program::random(&mut rng), &mut rng)).count();
    assert!(checked > 50, "only {checked} were checked");
}

#[test]
fn a_path_along_a_full_arc_is_shown_over_the_flow_before_it() {
    for_many(|mut program, rng| {
        let path = program.choose(rng, |path| program.excess(path).is_none())?;
        let [from, to] = path.array_windows().find(|&&[from, to]| program.flow[from][to] > 0)?;
        program.print(&path);
        let words = format!("Your path {} takes {from} → {to}, which has", program.units + 1);
        program.assert_shown(&words, &format!("yours: path {}", program.units + 1), &[]);
        Some(())
    });
}

#[test]
fn a_reverse_arc_without_room_is_shown_on_the_flow_after_its_path() {
    for_many(|mut program, rng| {
        let path = program.choose(rng, |path| program.excess(path).is_some())?;
        let &[to, from] = rng.choice(Vec::from_iter(path.array_windows()))?;
        program.send(&path);
        let number = program.units;
        program.trace += &format!("@full {number} {from} {to}");
        let words = format!("After your path {number}, the arc {from} → {to} has no room.");
        program.assert_shown(&words, &format!("yours: after path {number}"), &[[from, to]]);
        Some(())
    });
}

#[test]
fn a_dear_path_is_shown_beside_a_cheapest_one() {
    for_many(|mut program, rng| {
        let path = program.choose(rng, |path| program.excess(path) > Some(0))?;
        let (number, excess) = (program.units + 1, program.excess(&path)?);
        program.print(&path);
        if rng.bool() {
            let price: usize = program.game.route_costs(number).iter().sum();
            program.trace += &format!("@cost {number} {}", price as i32 + excess);
        }
        let cheapest = program.next_price();
        let cost = cheapest + excess;
        let words = format!(
            "Your path {number} is not the cheapest. It costs {cost}, and this open path costs {cheapest}: "
        );
        program.assert_shown(&words, &format!("yours: path {number} costs {cost}"), &[]);
        Some(())
    });
}

#[test]
fn a_flow_that_stops_too_soon_is_shown_an_open_path() {
    for_many(|program, _| {
        let units = program.units;
        let has_bought = program.game.route_costs(units).iter().any(|&cost| cost > 0);
        if !has_bought && program.next_price() > 0 {
            assert_eq!(program.comparison().step, None, "a maximum flow may stop");
            return None;
        }
        let words = format!("Your flow stops at {units}. This path is still open: ");
        program.assert_shown(&words, "still open", &[]);
        Some(())
    });
}
