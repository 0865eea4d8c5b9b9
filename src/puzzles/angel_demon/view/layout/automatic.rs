//! The automatic layout, which a graph has at first and which the Tidy button restores.

use std::ops::RangeInclusive;

use super::{Layers, Layout};
use super::{columns, ring};
use crate::bits::Bits;
use crate::puzzles::angel_demon::model::graph::Graph;

/// The node counts that get a ring. Fewer nodes are clearer in columns, and more would be too small
/// on a ring.
const ON_A_RING: RangeInclusive<usize> = 15..=80;

/// Breadth-first layers within a side, so that children lie beside their parents. Nodes that
/// the end cannot reach come last.
fn layers(graph: &Graph, end: usize, side: &[usize]) -> Layers {
    let mut unseen: Vec<_> = side.iter().copied().filter(|&node| node != end).collect();
    let mut layers = vec![vec![end]];
    while !unseen.is_empty() {
        let mut next = Vec::new();
        for &parent in &layers[layers.len() - 1] {
            next.extend(unseen.extract_if(.., |&mut node| graph.has(parent, node)));
        }
        layers.push(if next.is_empty() { std::mem::take(&mut unseen) } else { next });
    }
    layers
}

impl Layout {
    pub fn new(graph: &Graph, side: &Bits) -> Self {
        let nodes = graph.nodes();
        let [near, far]: [Vec<_>; 2] = [true, false]
            .map(|is_near| (0..nodes).filter(|&node| side.contains(node) == is_near).collect());
        let sides = [layers(graph, 0, &near), layers(graph, graph.sink(), &far)];
        let order = [near, far].concat();
        if ON_A_RING.contains(&nodes) {
            ring::lay_out(graph, &sides, order)
        } else {
            columns::lay_out(sides, order)
        }
    }
}
