pub struct Game {
    pub edges: Vec<Vec<bool>>,
    pub angel: usize,
    pub demon: usize,
}

impl Game {
    pub fn read(text: &str) -> Self {
        let words: Vec<_> = text.split_whitespace().collect();
        let [_, rows @ .., angel, demon] = &words[..] else { panic!("not the judge's format") };
        let edges =
            rows.iter().map(|row| row.bytes().map(|letter| letter == b'Y').collect()).collect();
        Self { edges, angel: angel.parse().unwrap(), demon: demon.parse().unwrap() }
    }

    pub fn winner(&self, rules: &[&str]) -> &'static str {
        let has = |id| rules.contains(&id);
        let sink = self.edges.len() - 1;
        if self.demon >= sink {
            return "Demon";
        }
        let needed = self.demon + usize::from(!has("one-route-short"));
        let costs = self.route_costs(needed);
        let free = costs.iter().filter(|&&cost| cost == 0).count();
        let missing = |one: usize, other: usize| usize::from(!self.edges[one][other]);
        let price = if has("short-routes-only") {
            let mut costs: Vec<_> = (1..sink)
                .map(|middle| missing(0, middle) + missing(middle, sink))
                .chain([missing(0, sink)])
                .collect();
            costs.sort_unstable();
            costs[..needed].iter().sum()
        } else if has("cut-only") {
            needed - free
        } else if has("ends-only") {
            let at_ends =
                self.edges[0].iter().chain(&self.edges[sink]).filter(|&&edge| edge).count();
            (2 * needed).saturating_sub(at_ends + missing(0, sink))
        } else {
            costs.iter().sum()
        };
        match price <= self.angel {
            true => "Angel",
            false if has("demon-cuts-old-graph") && free <= self.demon => "Demon",
            false => "Unknown",
        }
    }

    /// What each further route costs: successive shortest paths on the complete graph.
    pub fn route_costs(&self, routes: usize) -> Vec<usize> {
        let nodes = self.edges.len();
        let mut flow = vec![vec![0_i32; nodes]; nodes];
        let next_route = |_| {
            let mut distance = vec![i32::MAX / 2; nodes];
            let mut parent = vec![0; nodes];
            let mut changed = true;
            distance[0] = 0;
            while std::mem::take(&mut changed) {
                for (from, to) in (0..nodes * nodes).map(|arc| (arc / nodes, arc % nodes)) {
                    let cost =
                        i32::from(!self.edges[from][to]) * if flow[from][to] < 0 { -1 } else { 1 };
                    if from != to && flow[from][to] < 1 && distance[from] + cost < distance[to] {
                        (distance[to], parent[to], changed) = (distance[from] + cost, from, true);
                    }
                }
            }
            let mut node = nodes - 1;
            while node != 0 {
                flow[parent[node]][node] += 1;
                flow[node][parent[node]] -= 1;
                node = parent[node];
            }
            distance[nodes - 1] as usize
        };
        (0..routes).map(next_route).collect()
    }
}
