//! A layout on an ellipse, for graphs of the contest's size. No node stands between two others, so
//! a line needs at most a slight bend to miss them all, and even a phone has room for every number.
//!
//! ```text
//!        1  3 ┊ 8  6         each side fills the ring from its own end,
//!     0       ┊       9      and the cut runs through the gaps that are left
//!        2  4 ┊ 7  5
//! ```

use std::f64::consts::PI;

use super::{Layers, Layout, NODE_RADIUS};
use crate::puzzles::angel_demon::model::graph::Graph;
use crate::scene::{Point, point};

const MIN_WIDTH: f64 = 7.0;
const HEIGHT_PER_WIDTH: f64 = 0.86;
const MIN_PITCH: f64 = 2.35 * NODE_RADIUS;
/// The ends are larger and have many lines, so their neighbours stand this many pitches away.
const BESIDE_END: f64 = 1.5;
const CUT_GAP: f64 = 3.0 * NODE_RADIUS;
/// The ring and the pitch grow by this factor until the nodes just fit.
const STEP: f64 = 1.02;

pub fn lay_out(graph: &Graph, sides: &[Layers; 2], order: Vec<usize>) -> Layout {
    let [left, right] = sides.each_ref().map(|layers| arms(graph, &layers[1..].concat()));
    let longest = |arms: &[Vec<usize>; 2]| arms[0].len().max(arms[1].len());
    let fits = |arch: &Arch, pitch: f64| {
        let [near, far] = [&left, &right].map(|arms| along_arm(longest(arms)) * pitch);
        let width_left = arch.width - arch.at(near).x - arch.at(far).x;
        near + far + pitch <= arch.length() && width_left >= CUT_GAP
    };
    // Many nodes widen the ring, and few spread out on it.
    let mut arch = Arch::new(MIN_WIDTH);
    while !fits(&arch, MIN_PITCH) {
        arch = Arch::new(arch.width * STEP);
    }
    let mut pitch = MIN_PITCH;
    while fits(&arch, pitch * STEP) {
        pitch *= STEP;
    }

    let mut places = vec![Point::default(); order.len()];
    places[graph.sink()].x = arch.width;
    for (arms, origin, way) in [(&left, 0.0, 1.0), (&right, arch.width, -1.0)] {
        for (arm, down) in arms.iter().zip([-1.0, 1.0]) {
            for (rank, &node) in (1..).zip(arm) {
                let at = arch.at(along_arm(rank) * pitch);
                places[node] = point(origin + way * at.x, down * at.y);
            }
        }
    }
    Layout { places, size: point(arch.width, arch.width * HEIGHT_PER_WIDTH), swing: 0.0, order }
}

/// The distance, in pitches, from an end to the node of its arm with that rank, counted from 1.
fn along_arm(rank: usize) -> f64 {
    if rank == 0 { 0.0 } else { BESIDE_END + (rank - 1) as f64 }
}

/// Splits a side's nodes between the ring's upper and lower arm. A node joins the arm that has
/// room and holds more of its neighbours, or else the shorter arm.
fn arms(graph: &Graph, nodes: &[usize]) -> [Vec<usize>; 2] {
    let mut arms = [Vec::new(), Vec::new()];
    for &node in nodes {
        let preference = |arm: &Vec<usize>| {
            let neighbours = arm.iter().filter(|&&other| graph.has(node, other)).count();
            (2 * arm.len() < nodes.len(), neighbours, nodes.len() - arm.len())
        };
        let chosen = usize::from(preference(&arms[1]) > preference(&arms[0]));
        arms[chosen].push(node);
    }
    arms
}

/// Half of the ellipse, from x = 0 to its width.
struct Arch {
    width: f64,
    /// Closely spaced points, each with its distance along the arch.
    points: Vec<(f64, Point)>,
}

impl Arch {
    fn new(width: f64) -> Self {
        const STEPS: u32 = 1_000;
        let mut points = vec![(0.0, Point::default())];
        for step in 1..=STEPS {
            let on_circle = Point::at_angle(PI * f64::from(step) / f64::from(STEPS));
            let at = point(1.0 - on_circle.x, on_circle.y * HEIGHT_PER_WIDTH) * (width / 2.0);
            let (way, last) = points[points.len() - 1];
            points.push((way + (at - last).length(), at));
        }
        Self { width, points }
    }

    fn length(&self) -> f64 {
        self.points[self.points.len() - 1].0
    }

    fn at(&self, way: f64) -> Point {
        let before = self.points.partition_point(|point| point.0 < way);
        self.points[before.min(self.points.len() - 1)].1
    }
}
