//! The two textbook methods on whole tables, noting all their variables at each step.

use std::collections::VecDeque;

use crate::testing::models::angel_demon::Game;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variables {
    pub flow: usize,
    pub cost: usize,
    pub arcs: Vec<[usize; 2]>,
    pub parent: Vec<Option<usize>>,
    pub queue: Vec<usize>,
    pub distance: Vec<Option<usize>>,
}

/// One entry for each beginning of a search, turn of a node, path and augmentation.
struct Log {
    /// What flows from one node to another, which is minus what flows back.
    net: Vec<Vec<i64>>,
    now: Variables,
    entries: Vec<Variables>,
}

impl Log {
    fn new(nodes: usize) -> Self {
        Self { net: vec![vec![0; nodes]; nodes], now: Variables::default(), entries: Vec::new() }
    }

    fn note(&mut self) {
        self.entries.push(self.now.clone());
    }

    fn begin_search(&mut self) {
        self.now.parent = vec![None; self.net.len()];
        self.now.parent[0] = Some(0);
        self.note();
    }

    fn augment(&mut self, game: &Game) {
        self.note();
        let nodes = self.net.len();
        let mut node = nodes - 1;
        while node != 0 {
            let parent = self.now.parent[node].unwrap();
            self.net[parent][node] += 1;
            self.net[node][parent] -= 1;
            node = parent;
        }
        let arcs = (0..nodes * nodes).map(|arc| [arc / nodes, arc % nodes]);
        self.now.arcs = arcs.filter(|&[from, to]| self.net[from][to] == 1).collect();
        self.now.cost = self.now.arcs.iter().filter(|&&[from, to]| !game.edges[from][to]).count();
        self.now.flow += 1;
        self.note();
    }
}

pub fn max_flow(game: &Game) -> Vec<Variables> {
    let nodes = game.edges.len();
    let mut log = Log::new(nodes);
    loop {
        let mut queue = VecDeque::from([0]);
        log.now.queue = vec![0];
        log.begin_search();
        while log.now.parent[nodes - 1].is_none() {
            let Some(from) = queue.pop_front() else { return log.entries };
            for to in 0..nodes {
                let capacity = i64::from(game.edges[from][to]);
                if log.net[from][to] < capacity && log.now.parent[to].is_none() {
                    log.now.parent[to] = Some(from);
                    queue.push_back(to);
                }
            }
            log.now.queue = queue.clone().into();
            log.note();
        }
        log.augment(game);
    }
}

pub fn min_cost_flow(game: &Game) -> Vec<Variables> {
    let nodes = game.edges.len();
    let mut log = Log::new(nodes);
    for _ in 0..=game.demon {
        log.now.distance = vec![None; nodes];
        log.now.distance[0] = Some(0);
        log.begin_search();
        let mut noted = 0;
        while noted < log.entries.len() {
            noted = log.entries.len();
            for to in (1..nodes).rev() {
                let offers = (0..nodes).filter(|&from| log.net[from][to] < 1).filter_map(|from| {
                    let sign = if log.net[from][to] < 0 { -1 } else { 1 };
                    let cost = sign * isize::from(!game.edges[from][to]);
                    Some((log.now.distance[from]?.checked_add_signed(cost).unwrap(), from))
                });
                if let Some((offer, from)) = offers.min()
                    && log.now.distance[to].is_none_or(|known| offer < known)
                {
                    log.now.distance[to] = Some(offer);
                    log.now.parent[to] = Some(from);
                    log.note();
                }
            }
        }
        log.augment(game);
    }
    log.entries
}
