//! Mutants, which are deliberately wrong solutions. They have a flow that cannot undo, another rule
//! for when the Demon wins, a known mistake or a slightly wrong price in only some games, or
//! another formula for the price.

use crate::framework::Mutant;
use crate::puzzles::angel_demon::model::flow::{Flow, Round};
use crate::puzzles::angel_demon::model::graph::Case;
use crate::puzzles::angel_demon::model::max_flow::count_routes;
use crate::puzzles::angel_demon::model::mistakes::{Hooks, VARIANTS};
use crate::puzzles::angel_demon::model::price::ends_terms;
use crate::puzzles::angel_demon::model::solve::Winner;

const CIRCUMSTANCES: usize = 10;
const GUESSES: usize = 15;
const DISTORTIONS: usize = 8;
const THRESHOLDS: usize = 10;
const FLOW_FAULTS: [FlowFault; 2] = [FlowFault::NeverUndoes, FlowFault::GivesNoRoomBack];
/// A guessed price may be off by up to `SLACK` either way, which makes `ERRORS` offsets.
const SLACK: usize = 2;
const ERRORS: usize = 2 * SLACK + 1;

/// The number of plain mutants: the one without a fault, and the next two families.
pub const PLAIN: usize = 1 + FAMILIES[1].0 + FAMILIES[2].0;

#[derive(Clone, Copy, PartialEq)]
enum FlowFault {
    /// A used edge is closed in both directions.
    NeverUndoes,
    /// A unit takes room from its arc, and gives none to the opposite one.
    GivesNoRoomBack,
}

/// A family of mutants: its size, and a function from a mutant's number in the family to its
/// winner.
type Family = (usize, fn(&Game<'_>, usize) -> Winner);

const FAMILIES: [Family; 6] = [
    (1, |game, _| game.winner_at(game.price, game.hooks)),
    (FLOW_FAULTS.len(), |game, number| game.with_a_faulty_flow(FLOW_FAULTS[number])),
    (THRESHOLDS * 4, |game, number| game.with_another_demon(number)),
    ((VARIANTS.len() + 2) * CIRCUMSTANCES * 2, |game, number| game.with_a_fault(number)),
    (GUESSES * 3 * ERRORS, |game, number| game.by_one_guess(number)),
    (GUESSES * GUESSES * DISTORTIONS * 2, |game, number| game.by_two_guesses(number)),
];

/// The numbers that a solution works with.
pub struct Game<'a> {
    case: &'a Case,
    hooks: Hooks,
    sink: usize,
    /// D + 1, but at most n − 1.
    routes: usize,
    cut: usize,
    /// Both ends' degrees, and 1 if the pair between them is missing.
    ends: [usize; 3],
    /// The number of middle nodes with an edge to both ends, and the number with an edge to either.
    middles: [usize; 2],
    price: usize,
}

impl<'a> Game<'a> {
    pub fn new(case: &'a Case, hooks: Hooks) -> Self {
        let graph = &case.graph;
        let sink = case.graph.sink();
        let routes = case.routes_needed().unwrap_or(sink);
        let cut = count_routes(graph, sink);
        let edges_at = |node| usize::from(graph.has(0, node)) + usize::from(graph.has(node, sink));
        let middles = [2, 1].map(|least| (1..sink).filter(|&it| edges_at(it) >= least).count());
        let price = (hooks.price)(graph, cut, routes);
        Self { case, hooks, sink, routes, cut, ends: ends_terms(graph), middles, price }
    }

    pub fn winner(&self, mut number: usize) -> Option<Winner> {
        for (size, winner) in FAMILIES {
            if number < size {
                return Some(winner(self, number));
            }
            number -= size;
        }
        None
    }

    fn by_price_alone(&self, price: usize, hooks: Hooks) -> Winner {
        let can_pay = price as u64 <= self.case.angel;
        if can_pay { Winner::Angel } else { (hooks.otherwise)(self.cut, self.routes) }
    }

    fn winner_at(&self, price: usize, hooks: Hooks) -> Winner {
        self.case.routes_needed().map_or(Winner::Demon, |_| self.by_price_alone(price, hooks))
    }

    fn with_a_faulty_flow(&self, fault: FlowFault) -> Winner {
        let mut flow = Flow::new(&self.case.graph);
        let mut cut = 0;
        while let Some(path) = flow.search(Round::Free) {
            cut += 1;
            for &[from, to] in path.array_windows() {
                flow.set(from, to, true);
                if fault == FlowFault::NeverUndoes {
                    flow.set(to, from, true);
                }
            }
        }
        self.winner_at((self.hooks.price)(&self.case.graph, cut, self.routes), self.hooks)
    }

    fn with_a_fault(&self, number: usize) -> Winner {
        let Self { sink, routes, cut, ends: [near, far, shared], .. } = *self;
        let Mutant { fault, circumstance, holds } = Mutant::numbered(number, CIRCUMSTANCES);
        let mut hooks = self.hooks;
        let price = match fault {
            0 => self.price + 1,
            1 => self.price.saturating_sub(1),
            _ => {
                (VARIANTS[fault - 2].apply)(&mut hooks);
                (hooks.price)(&self.case.graph, cut, routes)
            }
        };
        let circumstances: [bool; CIRCUMSTANCES] = [
            true,
            shared == 1,
            near < far,
            cut == 0,
            routes <= near.min(far),
            routes <= near.max(far),
            routes == sink,
            sink <= 10,
            price.abs_diff(self.price) <= 1,
            price.abs_diff(self.price) <= 3,
        ];
        match circumstances[circumstance] == holds {
            true => self.winner_at(price, hooks),
            false => self.winner_at(self.price, self.hooks),
        }
    }

    fn guesses(&self, routes: usize) -> [usize; GUESSES] {
        let Self { cut, ends: [near, far, shared], middles: [both, either], .. } = *self;
        let lack = |have| routes.saturating_sub(have);
        let at_ends = (2 * routes).saturating_sub(near + far + shared);
        let free = both + 1 - shared;
        [
            0,
            at_ends,
            at_ends.max(lack(cut)),
            lack(cut),
            // As if the pairs at one end never filled.
            lack(if cut == near { far } else { cut }),
            lack(if cut == far { near } else { cut }),
            lack(near),
            lack(far),
            lack(near.min(far)),
            lack(near.max(far)),
            lack(near) + lack(far),
            lack(1),
            lack(both),
            lack(free),
            lack(free) + lack(either + 1),
        ]
    }

    /// The winner if the price is one guess plus an offset. The guess may be for one route more or
    /// fewer.
    fn by_one_guess(&self, number: usize) -> Winner {
        let guess = number % GUESSES;
        let rest = number / GUESSES;
        let price = self.guesses(self.routes - 1 + rest / ERRORS)[guess] + rest % ERRORS;
        self.winner_at(price.saturating_sub(SLACK), self.hooks)
    }

    /// The winner if the price is the maximum or the sum of two guesses, the second perhaps
    /// distorted.
    fn by_two_guesses(&self, number: usize) -> Winner {
        let guesses = self.guesses(self.routes);
        let shared = self.ends[2];
        let one = guesses[number % GUESSES];
        let other = guesses[number / GUESSES % GUESSES];
        let rest = number / GUESSES / GUESSES;
        let slants: [usize; DISTORTIONS] = [
            other,
            other + shared,
            other.saturating_sub(shared),
            other.saturating_sub(1),
            other.saturating_sub(1 - shared),
            other / 2,
            2 * other,
            (2 * other).saturating_sub(shared),
        ];
        let other = slants[rest % DISTORTIONS];
        self.winner_at(if rest < DISTORTIONS { one.max(other) } else { one + other }, self.hooks)
    }

    /// The winner if the Demon wins from another threshold of D on. That threshold applies besides
    /// n − 1 or in its place, and perhaps only if the Angel cannot pay.
    fn with_another_demon(&self, number: usize) -> Winner {
        let Self { sink, cut, ends: [near, far, _], price, hooks, .. } = *self;
        let angel = self.case.angel.min(sink as u64) as usize;
        let thresholds: [usize; THRESHOLDS] = [
            cut,
            cut + 2,
            near,
            far,
            near.min(far),
            near.max(far),
            sink - 1,
            sink + 1,
            angel,
            angel + cut,
        ];
        let is_besides = number & 1 == 0;
        let overrules = number & 2 == 0;
        // The formula goes on past n − 1 routes, at two pairs for each.
        let price =
            price + 2 * self.case.demon.saturating_sub(sink as u64 - 1).min(sink as u64) as usize;
        let usual = if is_besides {
            self.winner_at(price, hooks)
        } else {
            self.by_price_alone(price, hooks)
        };
        let has_enough = self.case.demon >= thresholds[number / 4] as u64;
        if has_enough && (overrules || usual != Winner::Angel) { Winner::Demon } else { usual }
    }
}
