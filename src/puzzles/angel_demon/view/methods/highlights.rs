//! What a flow method's step highlights, in either view. A stroke is one arc. Its role says what
//! the arc is, and its style says how strongly it is drawn.

use crate::puzzles::angel_demon::model::graph::{pair, pair_name};
use crate::puzzles::angel_demon::model::methods::frame::Event;
use crate::puzzles::angel_demon::model::methods::residual::{DirectedPair, Residual, arcs_along};
use crate::puzzles::angel_demon::model::methods::steps::{Simulation, State};
use crate::puzzles::angel_demon::story::colours;
use crate::puzzles::angel_demon::story::methods::explain::signed;
use crate::puzzles::angel_demon::view::graph::{FEW_NODES, NodeStyle};
use crate::puzzles::angel_demon::view::highlights::{Highlights, Note, Stroke, Style, Subject};
use crate::scene::Role;
use crate::words::counted;

/// At most this many arcs get the same label.
const MAX_NOTES: usize = 2;

impl Simulation {
    pub(crate) fn highlights(&self, step: usize) -> Highlights {
        let mut builder = Builder {
            run: self,
            step,
            state: self.state(step),
            residual: self.residual(step),
            is_crowded: self.case().graph.nodes() > FEW_NODES,
            highlights: Highlights::default(),
        };
        builder.add_flow();
        builder.add_tree();
        builder.add_event();
        builder.highlights
    }

    pub(crate) fn node_style(&self, node: usize, step: usize) -> NodeStyle {
        let State { event, search, .. } = self.state(step);
        match event {
            Event::Take { node: current, .. } | Event::Relax { node: current, .. }
                if *current == node =>
            {
                NodeStyle { has_inner_ring: true, ..NodeStyle::solid(colours::SEARCH) }
            }
            Event::Path { nodes, .. } if nodes.contains(&node) => NodeStyle::solid(colours::SEARCH),
            Event::Augment { nodes, .. } if nodes.contains(&node) => {
                NodeStyle::solid(colours::FLOW)
            }
            Event::Path { .. } | Event::Augment { .. } => NodeStyle::PLAIN,
            Event::Network | Event::Price { .. } | Event::Verdict { .. } => {
                let is_end = node == 0 || node == self.sink();
                if is_end { NodeStyle::solid(Role::Ink) } else { NodeStyle::PLAIN }
            }
            _ if search.queue().contains(&node) => WAITING,
            _ if search.parent[node].is_some() => NodeStyle::solid(colours::TREE),
            _ => NodeStyle::PLAIN,
        }
    }
}

pub const WAITING: NodeStyle = NodeStyle {
    ink: colours::SEARCH,
    rim: colours::SEARCH.faded(1.0),
    rim_width: 2.0,
    ..NodeStyle::PLAIN
};

impl Stroke {
    /// An arc that carries a unit.
    pub fn of_unit(residual: &Residual, arc @ [from, to]: DirectedPair, style: Style) -> Self {
        let role = if residual.is_missing(arc) { colours::ADDED_PAIR } else { colours::FLOW };
        Self { from, to, role, style }
    }

    /// The arc that runs against the unit on `arc`.
    pub fn against_unit(residual: &Residual, arc @ [to, from]: DirectedPair, style: Style) -> Self {
        let role = if residual.is_missing(arc) { colours::NEGATIVE_ARC } else { Role::Dim };
        Self { from, to, role, style }
    }
}

impl Highlights {
    /// Adds a stroke for an arc, replacing any earlier one. It goes behind the stronger ones.
    pub fn put(&mut self, stroke: Stroke) {
        self.strokes.retain(|other| [other.from, other.to] != [stroke.from, stroke.to]);
        let place = self.strokes.partition_point(|other| other.style <= stroke.style);
        self.strokes.insert(place, stroke);
    }
}

struct Builder<'a> {
    run: &'a Simulation,
    step: usize,
    state: &'a State,
    residual: &'a Residual,
    /// Whether the graph has many nodes. Arcs that the step does not use are then faint or left
    /// out.
    is_crowded: bool,
    highlights: Highlights,
}

impl Builder<'_> {
    /// Adds each unit of flow, and the opposite arc that could undo it.
    fn add_flow(&mut self) {
        let is_over = matches!(self.state.event, Event::Price { .. } | Event::Verdict { .. });
        let style = match self.state.event {
            Event::Search { .. } | Event::Augment { .. } if self.is_crowded => Style::Faint,
            _ if self.is_crowded => Style::Muted,
            Event::Relax { .. } | Event::Path { .. } => Style::Faint,
            _ => Style::Plain,
        };
        for arc in self.residual.arcs() {
            let is_paid_for = is_over && self.residual.is_missing(arc);
            self.add_unit(arc, if is_paid_for { Style::Plain } else { style });
            if !is_over && !self.is_crowded {
                self.add_reverse_arc(arc, Style::Faint);
            }
        }
    }

    fn add_tree(&mut self) {
        let event = &self.state.event;
        let search = &self.state.search;
        let (style, focus) = match *event {
            Event::Take { node, .. } if self.is_crowded => (Style::Faint, node),
            Event::Take { .. } | Event::SearchFails { .. } => (Style::Plain, 0),
            Event::Relax { from, .. } if self.is_crowded => (Style::Muted, from),
            Event::Relax { from, .. } => (Style::Faint, from),
            Event::Path { .. } => (Style::Muted, 0),
            _ => return,
        };
        for (node, parent) in search.parent.iter().enumerate().skip(1) {
            parent.iter().for_each(|&parent| self.put([parent, node], colours::TREE, style));
        }
        for arc in arcs_along(&search.path_to(focus)) {
            self.put(arc, colours::TREE, Style::Plain);
        }
    }

    fn add_event(&mut self) {
        let run = self.run;
        let step = self.step;
        let residual = self.residual;
        let bought = || residual.arcs().filter(|&arc| residual.is_missing(arc));
        for arc in run.new_arcs(step) {
            self.put(arc, colours::SEARCH, Style::Current);
        }
        for [from, to] in run.undoing_arcs(step) {
            self.add_unit([to, from], Style::Plain);
        }
        match &self.state.event {
            Event::Network => self.add_network(),
            Event::Search { .. } => {
                // No path enters the source or leaves the sink, so those arcs are left out.
                let inner = || bought().filter(|&[from, to]| from != 0 && to != run.sink());
                inner().for_each(|arc| self.add_reverse_arc(arc, Style::Plain));
                self.note(inner().map(|[from, to]| [to, from]), "−1", colours::NEGATIVE_ARC);
            }
            Event::Take { node, reached } => {
                self.note(run.undoing_arcs(step), "room to undo", colours::SEARCH);
                run.full_arcs(step).for_each(|arc| self.add_unit(arc, Style::Plain));
                self.note(run.full_arcs(step), "full", colours::FLOW);
                self.highlights.mentions.nodes = [&[*node], &reached[..]].concat();
            }
            &Event::Relax { node, from, .. } => {
                self.note([[from, node]], &run.offer(step, [from, node]), colours::SEARCH);
                self.highlights.mentions.add_route(&[from, node]);
            }
            Event::Path { nodes, .. } => self.add_path(nodes),
            Event::Augment { nodes, .. } => self.add_augmentation(nodes),
            Event::SearchFails { .. } => {
                self.highlights.shades_side = true;
                self.leaving().into_iter().for_each(|arc| self.add_unit(arc, Style::Plain));
                self.note(self.leaving(), "full", colours::FLOW);
            }
            Event::Cut { edges } => {
                self.highlights.shades_side = true;
                self.highlights.cut_label = Some(format!("cut: {}", counted(edges.len(), "edge")));
                for arc in self.leaving() {
                    self.put(arc, colours::CUT, Style::Current);
                }
            }
            _ if self.state.cost <= MAX_NOTES => {
                self.note(bought(), "bought", colours::ADDED_PAIR);
            }
            _ => {}
        }
    }

    /// Adds both arcs of each pair with room. If there are many pairs, only the first is shown.
    fn add_network(&mut self) {
        const MAX_EDGES: usize = 24;
        const MAX_MISSING_PAIRS: usize = 8;
        let graph = &self.run.case().graph;
        let is_crowded = self.is_crowded;
        let pairs = (0..graph.nodes())
            .flat_map(|one| (one + 1..graph.nodes()).map(move |other| [one, other]));
        let with_room = pairs.filter(|&pair| self.residual.room(pair) > 0);
        let (missing, edges): (Vec<_>, Vec<_>) =
            with_room.partition(|&pair| self.residual.is_missing(pair));
        for (pairs, most, style) in
            [(&missing, MAX_MISSING_PAIRS, Style::Faint), (&edges, MAX_EDGES, Style::Plain)]
        {
            let shown = if is_crowded || pairs.len() > most { 1 } else { most };
            for &[one, other] in pairs.iter().take(shown) {
                self.put([one, other], Role::Dim, style);
                self.put([other, one], Role::Dim, style);
            }
        }
        for (node, text) in [(0, "source"), (graph.sink(), "sink")] {
            let note = Note { subject: Subject::Node(node), text: text.into(), role: Role::Ink };
            self.highlights.notes.push(note);
        }
        let text = if self.run.is_max_flow() { "room 1" } else { "cost 0" };
        self.note(edges.first().copied(), text, Role::Dim);
        self.note(missing.first().copied(), "cost 1", colours::ADDED_PAIR);
    }

    fn add_path(&mut self, nodes: &[usize]) {
        for arc in arcs_along(nodes) {
            match self.residual.cost(arc) {
                0 => {}
                1 => self.note([arc], "+1", colours::ADDED_PAIR),
                cost => self.note([arc], &signed(cost), colours::NEGATIVE_ARC),
            }
        }
        let residual = self.residual;
        let for_free = self.run.undoing_arcs(self.step).filter(|&arc| residual.cost(arc) == 0);
        self.note(for_free, "against the flow", colours::SEARCH);
        self.highlights.mentions.add_route(nodes);
    }

    fn add_augmentation(&mut self, nodes: &[usize]) {
        let residual = self.residual;
        let (sent, undone): (Vec<_>, Vec<_>) =
            arcs_along(nodes).partition(|&arc| residual.carries(arc));
        for &arc in &sent {
            self.add_unit(arc, Style::Current);
            self.add_reverse_arc(arc, Style::Faint);
        }
        undone.iter().for_each(|&arc| self.put(arc, colours::REROUTING, Style::CrossedOut));
        for &arc @ [from, to] in undone.iter().take(MAX_NOTES) {
            let what = if residual.is_missing(arc) { "given back" } else { "cancelled" };
            let text = format!("{}: {what}", pair_name(&pair(from, to)));
            let note = Note { subject: Subject::Pair(arc), text, role: colours::REROUTING };
            self.highlights.notes.push(note);
        }
        let bought = sent.into_iter().filter(|&arc| residual.is_missing(arc));
        self.note(bought, "bought", colours::ADDED_PAIR);
        if self.state.flow == 1 && self.run.is_max_flow() {
            self.note([[nodes[0], nodes[1]]], "room 0", colours::FLOW);
            self.note([[nodes[1], nodes[0]]], "room 2", Role::Dim);
        }
        self.highlights.mentions.add_route(nodes);
    }

    /// The units that leave the nodes which the search has reached.
    fn leaving(&self) -> Vec<DirectedPair> {
        let is_reached = |node: usize| self.state.search.parent[node].is_some();
        self.residual.arcs().filter(|&[from, to]| is_reached(from) && !is_reached(to)).collect()
    }

    fn add_unit(&mut self, arc: DirectedPair, style: Style) {
        self.highlights.put(Stroke::of_unit(self.residual, arc, style));
    }

    fn add_reverse_arc(&mut self, arc: DirectedPair, style: Style) {
        self.highlights.put(Stroke::against_unit(self.residual, arc, style));
    }

    fn put(&mut self, [from, to]: DirectedPair, role: Role, style: Style) {
        self.highlights.put(Stroke { from, to, role, style });
    }

    fn note(&mut self, arcs: impl IntoIterator<Item = DirectedPair>, text: &str, role: Role) {
        let note = |arc| Note { subject: Subject::Arc(arc), text: text.to_owned(), role };
        self.highlights.notes.extend(arcs.into_iter().take(MAX_NOTES).map(note));
    }
}
