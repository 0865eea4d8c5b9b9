use std::collections::VecDeque;

use super::Mutation;
use crate::testing::models::angel_demon::Game;

/// What the formula is made of.
struct Terms {
    n: i64,
    a: i64,
    d: i64,
    /// The routes to pay for.
    k: i64,
    flow: i64,
    near: i64,
    far: i64,
    /// 1 if the pair of the two ends is missing.
    missing: i64,
}

pub struct Solution {
    /// Whether an edge has an arc from one node to the other, by them and the last node.
    has_arc: fn(usize, usize, usize) -> bool,
    longest_path: usize,
    undoes_flow: bool,
    reuses_nodes: bool,
    most_paths: i64,
    routes: fn(i64) -> i64,
    cut: fn(&Terms) -> i64,
    ends: fn(&Terms) -> i64,
    price: fn(i64, i64) -> i64,
    can_pay: fn(&Terms, i64) -> bool,
    demon_is_sure: fn(&Terms) -> bool,
    demon_wins_otherwise: fn(&Terms) -> bool,
}

impl Default for Solution {
    fn default() -> Self {
        Self {
            has_arc: |_, _, _| true,
            longest_path: usize::MAX,
            undoes_flow: true,
            reuses_nodes: true,
            most_paths: i64::MAX,
            routes: |d| d + 1,
            cut: |t| t.k - t.flow,
            ends: |t| 2 * t.k - t.near - t.far - t.missing,
            price: i64::max,
            can_pay: |t, price| price <= t.a,
            demon_is_sure: |t| t.d >= t.n - 1,
            demon_wins_otherwise: |_| false,
        }
    }
}

impl super::Solution for Solution {
    fn output(&self, input: &str) -> String {
        let Game { edges, angel, demon } = Game::read(input);
        let sink = edges.len() - 1;
        let degree = |node: usize| edges[node].iter().filter(|&&edge| edge).count() as i64;
        let terms = Terms {
            n: edges.len() as i64,
            a: angel as i64,
            d: demon as i64,
            k: (self.routes)(demon as i64),
            flow: self.flow(&edges),
            near: degree(0),
            far: degree(sink),
            missing: i64::from(!edges[0][sink]),
        };
        let price = (self.price)((self.cut)(&terms).max(0), (self.ends)(&terms).max(0));
        let winner = match (self.can_pay)(&terms, price) {
            _ if (self.demon_is_sure)(&terms) => "Demon",
            true => "Angel",
            false if (self.demon_wins_otherwise)(&terms) => "Demon",
            false => "Unknown",
        };
        winner.to_owned()
    }
}

impl Solution {
    fn flow(&self, edges: &[Vec<bool>]) -> i64 {
        let sink = edges.len() - 1;
        let arc = |from: usize, to: usize| edges[from][to] && (self.has_arc)(from, to, sink);
        let row = |from| Vec::from_iter((0..=sink).map(|to| i32::from(arc(from, to))));
        let mut room = Vec::from_iter((0..=sink).map(row));
        let mut flow = 0;
        while flow < self.most_paths
            && let Some(path) = shortest_path(&room).filter(|path| path.len() <= self.longest_path)
        {
            for [from, to] in path {
                room[from][to] -= 1;
                room[to][from] = if self.undoes_flow { room[to][from] + 1 } else { 0 };
                if !self.reuses_nodes && from != 0 {
                    room[from].fill(0);
                }
            }
            flow += 1;
        }
        flow
    }
}

/// Its arcs, from the last node back to node 0.
fn shortest_path(room: &[Vec<i32>]) -> Option<Vec<[usize; 2]>> {
    let mut parent = vec![None; room.len()];
    let mut queue = VecDeque::from([0]);
    while let Some(from) = queue.pop_front() {
        for to in 1..room.len() {
            if room[from][to] > 0 && parent[to].is_none() {
                parent[to] = Some(from);
                queue.push_back(to);
            }
        }
    }
    let arc_to = |to: usize| Some([parent[to]?, to]);
    let last = arc_to(room.len() - 1)?;
    Some(std::iter::successors(Some(last), |&[from, _]| arc_to(from)).collect())
}

pub const MUTATIONS: &[Mutation<Solution>] = &[
    ("arcs only go up", |s| s.has_arc = |from, to, _| from < to),
    ("inner arcs only go down", |s| {
        s.has_arc = |from, to, sink| from == 0 || to == sink || from > to
    }),
    ("inner arcs only go to the next node", |s| {
        s.has_arc = |from, to, sink| from == 0 || to == sink || from.abs_diff(to) == 1
    }),
    ("inner arcs only join odd and even", |s| {
        s.has_arc = |from, to, sink| from == 0 || to == sink || (from + to) % 2 == 1
    }),
    ("node 1 is left out", |s| s.has_arc = |_, to, _| to != 1),
    ("the last inner node is left out", |s| s.has_arc = |_, to, sink| to != sink - 1),
    ("the direct edge is left out", |s| s.has_arc = |from, to, sink| [from, to] != [0, sink]),
    ("short routes, without the direct edge", |s| {
        s.has_arc = |from, to, sink| (from == 0) != (to == sink)
    }),
    ("paths have three edges at most", |s| s.longest_path = 3),
    ("paths have one edge at most", |s| s.longest_path = 1),
    ("flow is never undone", |s| s.undoes_flow = false),
    ("a node is used once", |s| s.reuses_nodes = false),
    ("only one path is found", |s| s.most_paths = 1),
    ("only two paths are found", |s| s.most_paths = 2),
    ("no path is found", |s| s.most_paths = 0),
    ("the flow starts at 1", |s| s.cut = |t| t.k - t.flow - 1),
    ("the flow counts twice", |s| s.cut = |t| t.k - 2 * t.flow),
    ("the flow is the smaller degree", |s| s.cut = |t| t.k - t.near.min(t.far)),
    ("the flow is node 0's degree", |s| s.cut = |t| t.k - t.near),
    ("the direct pair is free across the cut", |s| s.cut = |t| t.k - t.flow - t.missing),
    ("the smaller degree alone", |s| {
        s.cut = |t| t.k - t.near.min(t.far);
        s.ends = |_| 0;
    }),
    ("the ends alone, each by itself", |s| {
        s.cut = |_| 0;
        s.ends = |t| (t.k - t.near).max(0) + (t.k - t.far).max(0) - t.missing;
    }),
    ("the ends alone, with no shared pair", |s| {
        s.cut = |_| 0;
        s.ends = |t| 2 * t.k - t.near - t.far;
    }),
    ("the ends alone, always with a shared pair", |s| {
        s.cut = |_| 0;
        s.ends = |t| 2 * t.k - t.near - t.far - 1;
    }),
    ("the ends count D routes", |s| s.ends = |t| 2 * t.d - t.near - t.far - t.missing),
    ("the ends are one pair too cheap", |s| s.ends = |t| 2 * t.k - t.near - t.far - t.missing - 1),
    ("the ends use node 0 twice", |s| s.ends = |t| 2 * t.k - 2 * t.near - t.missing),
    ("the ends use the larger degree twice", |s| {
        s.ends = |t| 2 * t.k - 2 * t.near.max(t.far) - t.missing
    }),
    ("the ends take the direct pair the wrong way", |s| {
        s.ends = |t| 2 * t.k - t.near - t.far - (1 - t.missing)
    }),
    ("every missing route costs two", |s| s.cut = |t| 2 * (t.k - t.flow) - t.missing),
    ("the bounds are added", |s| s.price = |cut, ends| cut + ends),
    ("the smaller bound is taken", |s| s.price = i64::min),
    ("the bounds are averaged", |s| s.price = |cut, ends| (cut + ends + 1) / 2),
    ("the cut counts only without the ends", |s| {
        s.price = |cut, ends| if ends > 0 { ends } else { cut }
    }),
    ("D − 1 routes are enough", |s| s.routes = |d| d - 1),
    ("D + 2 routes are needed", |s| s.routes = |d| d + 2),
    ("D routes, and A must exceed the price", |s| {
        s.routes = |d| d;
        s.can_pay = |t, price| price < t.a;
    }),
    ("D routes, by the cut alone", |s| {
        s.routes = |d| d;
        s.ends = |_| 0;
    }),
    ("one pair is free", |s| s.can_pay = |t, price| price <= t.a + 1),
    ("two pairs are free", |s| s.can_pay = |t, price| price <= t.a + 2),
    ("the direct pair is free", |s| s.can_pay = |t, price| price <= t.a + t.missing),
    ("she also wins with A above D", |s| s.can_pay = |t, price| price <= t.a || t.a > t.d),
    ("the Demon is sure once he cuts G", |s| s.demon_is_sure = |t| t.d >= t.flow),
    ("the Demon is sure once he cuts G and her pairs", |s| {
        s.demon_is_sure = |t| t.d >= (t.flow + t.a).min(t.n - 1)
    }),
    ("the Demon wins by the smaller degree", |s| {
        s.demon_wins_otherwise = |t| t.d >= t.near.min(t.far)
    }),
    ("the Demon wins with two to spare", |s| s.demon_wins_otherwise = |t| t.d >= t.flow + 2),
    ("the Demon wins with the larger budget", |s| s.demon_wins_otherwise = |t| t.d >= t.a),
    ("the Demon wins without a direct edge", |s| s.demon_wins_otherwise = |t| t.missing == 1),
    ("the Demon wins if G has a route", |s| s.demon_wins_otherwise = |t| t.flow > 0),
    ("the Demon never wins by n − 1", |s| {
        s.demon_is_sure = |_| false;
        s.demon_wins_otherwise = |_| true;
    }),
];

/// None of the puzzle's own mutants was added or changed for these.
pub const HELD_OUT: &[Mutation<Solution>] = &[
    ("arcs only lead to a node at most three on", |s| {
        s.has_arc = |from, to, sink| from == 0 || to == sink || to.abs_diff(from) <= 3
    }),
    ("inner arcs only leave the first half", |s| {
        s.has_arc = |from, to, sink| to == sink || from <= sink / 2
    }),
    ("arcs only go up, and flow is never undone", |s| {
        s.has_arc = |from, to, _| from < to;
        s.undoes_flow = false;
    }),
    ("only the first ten nodes are searched", |s| s.has_arc = |_, to, sink| to < 10 || to == sink),
    ("paths have four edges at most", |s| s.longest_path = 4),
    ("only five paths are found", |s| s.most_paths = 5),
    ("the flow is halved", |s| s.cut = |t| t.k - t.flow / 2),
    ("the cut counts only if the ends are cut off", |s| {
        s.cut = |t| if t.flow == 0 { t.k } else { 0 }
    }),
    ("the ends count only if both lack edges twice over", |s| {
        s.ends = |t| 2 * (t.k - t.near.max(t.far)) - 1
    }),
    ("the cut counts D routes", |s| s.cut = |t| t.d - t.flow),
    ("an odd D is enough", |s| s.routes = |d| d | 1),
    ("her budget counts twice", |s| s.can_pay = |t, price| price <= 2 * t.a),
    ("the Demon wins if he cuts G and has her budget too", |s| {
        s.demon_wins_otherwise = |t| t.d >= t.flow.max(t.a - 1)
    }),
    ("the Demon wins unless G is cut already", |s| {
        s.demon_wins_otherwise = |t| t.d > t.flow && t.near > 0
    }),
];

pub const RULES: &[Mutation<Solution>] = &[
    ("short-routes-only", |s| s.longest_path = 2),
    ("cut-only", |s| s.ends = |_| 0),
    ("ends-only", |s| s.cut = |_| 0),
    ("one-route-short", |s| s.routes = |d| d),
    ("demon-cuts-old-graph", |s| s.demon_wins_otherwise = |_| true),
    ("cut-only", |s| s.ends = |t| t.k - t.near),
    ("ends-only", |s| s.cut = |t| t.k - (t.near + t.far) / 2),
];
