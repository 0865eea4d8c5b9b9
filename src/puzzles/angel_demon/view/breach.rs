//! A program's own residual graph, with the invariant that it breaks. It takes the place of the step
//! that the report points at.

use super::ghost::GhostPaths;
use super::graph::{FEW_NODES, NodeStyle, Painter};
use super::graph_steps::DrawContext;
use super::highlights::{Highlights, Note, Stroke, Style, Subject};
use super::matrix;
use super::methods::{self, arrows};
use crate::framework::Owner;
use crate::puzzles::angel_demon::diagnose::breach::{Breach, BreachKind};
use crate::puzzles::angel_demon::model::methods::residual::arcs_along;
use crate::puzzles::angel_demon::story::colours;
use crate::scene::{Entry, Pen, Role, Scene, Symbol};

/// Of a larger flow, only this many arcs are drawn, and as many of an open path.
const MAX_ARCS: usize = 400;
/// A flow that breaks an invariant is wrong, whatever the program answers.
const OWNER: Owner = Owner::User { is_wrong: true };

pub fn draw(breach: &Breach, context: DrawContext<'_>, as_matrix: bool, scene: &mut Scene) {
    let residual = &breach.residual;
    let highlights = &highlights(breach, context.run.case.graph.nodes() > FEW_NODES);
    let (open, words, short) = open_path(breach);
    let symbol = if as_matrix { methods::matrix::arc_symbol } else { methods::draw::arrow_symbol };
    let mut entries = vec![Entry(Symbol::None, "your residual graph:", "residual:")];
    entries.extend(methods::draw::arc_entries(residual, highlights, symbol));
    if !open.is_empty() {
        entries.push(Entry(Symbol::Line(Pen::new(colours::OPEN_PATH, 4.0)), words, short));
    }
    if as_matrix {
        let painter = matrix::Painter::new(context, highlights);
        return painter.paint(scene, &entries, &|scene| {
            methods::matrix::mark_arcs(&painter, &highlights.strokes, scene);
        });
    }
    let painter = Painter::new(context, highlights);
    painter.paint(scene, &entries, &|scene, lines| {
        arrows::draw(scene, lines, residual, &highlights.strokes);
        painter.nodes(scene, lines, &|node| match node {
            _ if open.contains(&node) => NodeStyle::solid(colours::OPEN_PATH),
            _ if node == 0 || node == lines.graph.sink() => NodeStyle::solid(Role::Ink),
            _ => NodeStyle::PLAIN,
        })
    });
}

/// The path that the program has overlooked, which may be empty, and its names in the legend.
fn open_path(breach: &Breach) -> (&[usize], &'static str, &'static str) {
    match &breach.kind {
        BreachKind::CheaperPath(path) => (path, "cheaper path", "cheaper"),
        BreachKind::OpenPath(path) => (path, "open path", "open"),
        _ => (&[], "", ""),
    }
}

fn highlights(breach: &Breach, is_crowded: bool) -> Highlights {
    let Breach { number, path, residual, kind } = breach;
    let mut highlights = Highlights::default();
    for arc in residual.arcs().take(MAX_ARCS) {
        let style = if is_crowded { Style::Faint } else { Style::Plain };
        highlights.put(Stroke::of_unit(residual, arc, style));
        if !is_crowded {
            highlights.put(Stroke::against_unit(residual, arc, Style::Faint));
        }
    }
    let (open, ..) = open_path(breach);
    let open_arcs = Vec::from_iter(arcs_along(open).take(MAX_ARCS));
    for &[from, to] in &open_arcs {
        highlights.put(Stroke { from, to, role: colours::OPEN_PATH, style: Style::Current });
    }
    highlights.mentions.add_route(open);

    let on_open_path = |text| {
        let subject = Subject::Route { pairs: open_arcs, is_current: true };
        Note { subject, text, role: colours::OPEN_PATH }
    };
    let on_arc = |arc| Note {
        subject: Subject::Arc(arc),
        text: "no room".to_owned(),
        role: colours::BLOCKED,
    };
    let (note, yours, full) = match *kind {
        BreachKind::FullArc(arc) => (on_arc(arc), format!("path {number}"), Some(arc)),
        BreachKind::NoWayBack(arc @ [from, to]) => {
            highlights.put(Stroke { from, to, role: colours::BLOCKED, style: Style::Current });
            (on_arc(arc), format!("after path {number}"), Some(arc))
        }
        BreachKind::CheaperPath(_) => {
            let [cheaper, yours] = [open, path].map(|path| residual.cost_along(path));
            (on_open_path(format!("costs {cheaper}")), format!("path {number} costs {yours}"), None)
        }
        BreachKind::OpenPath(_) => {
            (on_open_path("still open".to_owned()), format!("stops at {}", number - 1), None)
        }
    };
    highlights.notes.push(note);
    // A path that has been sent shows as the flow.
    let unsent = if matches!(kind, BreachKind::NoWayBack(_)) { &[] } else { &path[..] };
    let arcs = arcs_along(unsent).take(MAX_ARCS).map(|arc| (arc, true)).collect();
    highlights.ghost = Some(GhostPaths { owner: OWNER, arcs, full, note: Some(yours) });
    highlights
}
