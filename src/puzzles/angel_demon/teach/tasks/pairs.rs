//! The tasks in which the user marks pairs.

use crate::framework::{Annotation, AnnotationKind, AnswerKind, Judgement, RightAnswer, Task};
use crate::puzzles::angel_demon::model::flow::{Flow, Round};
use crate::puzzles::angel_demon::model::graph::{Case, Graph, Pair, pair_name, pairs_along};
use crate::puzzles::angel_demon::model::max_flow::count_routes;
use crate::puzzles::angel_demon::model::solve::missing_pairs;
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::puzzles::angel_demon::story::argument::{pair_names, route_name};
use crate::puzzles::angel_demon::view::game::reply::{self, Side};
use crate::scene::Target;
use crate::words::counted;
use crate::work::finish;

pub fn minimum_cut(case: &Case) -> Task {
    let graph = case.graph.clone();
    let plan = Simulation::new(case).plan;
    pairs_task(graph.edges_leaving(&plan.side), Vec::new(), move |picks| {
        if let Some(gap) = picks.iter().find(|&&[one, other]| !graph.has(one, other)) {
            return wrong(format!("{} is no edge. Unmark it.", pair_name(gap)));
        }
        if let Some(path) = find_path(&changed(&graph, &[], picks)) {
            let why = format!("The path {} is still open.", route_name(&path));
            return (Judgement::Wrong(why), vec![Annotation::path(&path, "still open")]);
        }
        let cut =
            format!("Without {}, no path leads from 0 to {}.", pair_names(picks), graph.sink());
        if picks.len() > plan.cut {
            wrong(format!("{cut} But fewer edges can do that."))
        } else {
            right(cut)
        }
    })
}

pub fn bypass(case: Case, blocked: &'static [Pair]) -> Task {
    let solution = finish(reply::reply(&case, Side::Demon, blocked.to_vec())).added;
    let blocks = Annotation::new(AnnotationKind::Blocked, blocked, "he blocks");
    pairs_task(solution, vec![blocks.clone()], move |picks| {
        if let Err(limit) = Side::Angel.check_budget(&case, picks.len()) {
            return wrong(limit);
        }
        if let Some(path) = find_path(&changed(&case.graph, picks, blocked)) {
            let why = format!("The path {} is open, so the Angel wins.", route_name(&path));
            return (
                Judgement::Right(why),
                vec![blocks.clone(), Annotation::path(&path, "her path")],
            );
        }
        match picks.iter().find(|pick| blocked.contains(pick)) {
            Some(pick) => wrong(format!("He blocks {}, so it gets no edge.", pair_name(pick))),
            None => wrong(format!("There is still no path from 0 to {}.", case.graph.sink())),
        }
    })
}

pub fn win(case: Case, side: Side) -> Task {
    let proof = &Simulation::new(&case).truth.proof;
    let solution = reply::winning_picks(&case, proof, side).expect("the lesson's side can win");
    pairs_task(solution, Vec::new(), move |picks| {
        if let Err(limit) = side.check_budget(&case, picks.len()) {
            return wrong(limit);
        }
        let reply = finish(reply::reply(&case, side, picks.to_vec()));
        let wasted = why_not_new(&case.graph, picks).filter(|_| side == Side::Angel);
        let why = reply.text() + &wasted.map(|why| format!(" {why}")).unwrap_or_default();
        let path = reply.routes.first().map(|route| Annotation::path(route, "her path"));
        let opponent = match side {
            Side::Angel => Annotation::new(AnnotationKind::Blocked, &reply.removed, "he blocks"),
            Side::Demon => Annotation::new(AnnotationKind::Added, &reply.added, "she adds"),
        };
        let annotations = path.into_iter().chain([opponent]).collect();
        (Judgement::of(reply.winner == Some(side), why), annotations)
    })
}

pub fn edges_to_cancel(case: &Case) -> Task {
    let plan = Simulation::new(case).plan;
    let first = plan.paths[0].nodes.clone();
    let undone = plan.paths[1].undone.clone();
    let routes = plan.routes(2);
    pairs_task(undone.clone(), vec![Annotation::path(&first, "first route")], move |picks| {
        match picks.iter().find(|pick| !undone.contains(pick)) {
            Some(pick) if pairs_along(&first).any(|edge| edge == *pick) => {
                wrong(format!("Without {} there is only one route.", pair_name(pick)))
            }
            Some(pick) => wrong(format!("The first route does not take {}.", pair_name(pick))),
            None if picks.len() < undone.len() => {
                wrong("Mark an edge of the first route.".to_owned())
            }
            None => {
                let [one, other] = [&routes[0], &routes[1]].map(|route| route_name(route));
                let paths = (1..)
                    .zip(&routes)
                    .map(|(number, route)| Annotation::path(route, format!("route {number}")));
                (
                    Judgement::Right(format!("The two routes are {one} and {other}.")),
                    paths.collect(),
                )
            }
        }
    })
}

pub fn cross_cut(case: &Case) -> Task {
    let graph = case.graph.clone();
    let side = Simulation::new(case).plan.side.clone();
    pairs_task(vec![[0, graph.sink()]], Vec::new(), move |picks| {
        let &[pick @ [one, other]] = picks else {
            return wrong("Mark exactly one pair.".to_owned());
        };
        let name = pair_name(&pick);
        match why_not_new(&graph, picks) {
            Some(why) => wrong(why),
            None if side.contains(one) == side.contains(other) => {
                wrong(format!("Both nodes of {name} are on the same side of the cut."))
            }
            None => right(format!("{name} has a node on each side of the cut.")),
        }
    })
}

/// The ends' bound must be the case's price.
pub fn fill_ends(case: &Case) -> Task {
    let graph = case.graph.clone();
    let needed = case.routes_needed().expect("the Demon cannot be sure");
    let solution = missing_pairs(&graph, &Simulation::new(case).plan.routes(needed));
    let fewest = solution.len();
    pairs_task(solution, Vec::new(), move |picks| {
        if let Some(why) = why_not_new(&graph, picks) {
            return wrong(why);
        }
        let filled = changed(&graph, picks, &[]);
        match [0, graph.sink()].into_iter().find(|&end| filled.degree(end) < needed) {
            Some(end) => {
                wrong(format!("Node {end} has only {}.", counted(filled.degree(end), "edge")))
            }
            None if picks.len() > fewest => wrong("Fewer pairs can do that.".to_owned()),
            None => {
                right(format!("With {} each end has {needed} edges.", counted(fewest, "new pair")))
            }
        }
    })
}

pub fn buy_route(case: &Case, step: usize) -> Task {
    let run = Simulation::new(case);
    let routes = run.routes(step);
    let graph = changed(&case.graph, &missing_pairs(&case.graph, &routes), &[]);
    let wanted = routes.len() + 1;
    let solution = missing_pairs(&graph, &run.plan.routes(wanted));
    let cost = solution.len();
    pairs_task(solution, Vec::new(), move |picks| {
        let is_at_end = |pick: &&Pair| pick.contains(&0) || pick.contains(&graph.sink());
        if picks.len() != cost {
            return wrong(format!("Mark exactly {}.", counted(cost, "pair")));
        }
        if let Some(why) = why_not_new(&graph, picks) {
            return wrong(why);
        }
        if let Some(pick) = picks.iter().find(|pick| !is_at_end(pick)) {
            return wrong(format!("{} is at neither end.", pair_name(pick)));
        }
        let count = count_routes(&changed(&graph, picks, &[]), wanted);
        let why = format!("With {} she has {}.", pair_names(picks), counted(count, "route"));
        (Judgement::of(count == wanted, why), Vec::new())
    })
}

/// A judgement, with what it draws.
type Feedback = (Judgement, Vec<Annotation>);

fn right(why: String) -> Feedback {
    (Judgement::Right(why), Vec::new())
}

fn wrong(why: String) -> Feedback {
    (Judgement::Wrong(why), Vec::new())
}

/// A task that is answered with pairs. `given` is drawn unless the feedback draws something.
fn pairs_task(
    solution: Vec<Pair>,
    given: Vec<Annotation>,
    judge: impl Fn(&[Pair]) -> Feedback + Clone + 'static,
) -> Task {
    let solution = solution.into_iter().map(|[one, other]| Target::Pair(one, other));
    let as_pair = |pick: &Target| match *pick {
        Target::Pair(one, other) => Some([one, other]),
        _ => None,
    };
    let feedback = move |picks: &[Target]| judge(&Vec::from_iter(picks.iter().filter_map(as_pair)));
    let feedback_to_draw = feedback.clone();
    Task::new(AnswerKind::Pairs, RightAnswer::Picks(solution.collect()), move |picks| {
        feedback(picks).0
    })
    .picking(|tapped, _| matches!(tapped, Target::Node(_) | Target::Pair(..)).then_some(tapped))
    .annotated(move |picks| {
        let drawn = picks.map(|picks| feedback_to_draw(picks).1);
        drawn.filter(|drawn| !drawn.is_empty()).unwrap_or_else(|| given.clone())
    })
}

fn why_not_new(graph: &Graph, picks: &[Pair]) -> Option<String> {
    let edge = picks.iter().find(|&&[one, other]| graph.has(one, other))?;
    Some(format!("{} has an edge already.", pair_name(edge)))
}

fn changed(graph: &Graph, added: &[Pair], blocked: &[Pair]) -> Graph {
    let mut graph = graph.clone();
    added.iter().for_each(|&pair| graph.set_edge(pair, true));
    blocked.iter().for_each(|&pair| graph.set_edge(pair, false));
    graph
}

fn find_path(graph: &Graph) -> Option<Vec<usize>> {
    Flow::new(graph).search(Round::Free)
}
