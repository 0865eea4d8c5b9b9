//! **The Angel–Demon game.** In secret, the Angel turns up to A pairs of nodes into edges and the
//! Demon blocks up to D pairs. She wins if node 0 and node n−1 end up connected. Can either be
//! sure of winning?
//!
//! ```text
//!      ┌─ 1 ──┊── 6 ─┐       she is sure with k = D + 1 routes that share no edge
//!    0 ┼─ 2 ──┊── 7 ─┼ 9     the cut has λ edges, so she needs k − λ new pairs across it
//!      └─ 3 ╌╌┊╌╌ 8 ─┘       the ends need k edges each
//! ```
//!
//! The larger of those two bounds is always enough, so one unit max-flow over bit rows decides
//! the game for every A and D, where the usual solution runs a min-cost flow on all n² pairs.
//! [`winner`] does only that; [`solve`] also builds a [`Proof`].
//!
//! ```
//! use angelstep::angel_demon::{self, Proof, Winner};
//!
//! let case = angel_demon::parse(r#"{"NYNY", "YNYY", "NYNN", "YYNN"}, 2, 2"#)?;
//! assert_eq!(angel_demon::winner(&case), Winner::Angel);
//! let Proof::Angel { add, routes } = angel_demon::solve(&case).proof else { unreachable!() };
//! assert_eq!((add, routes.len()), (vec![[0, 2], [2, 3]], 3));
//! # Ok::<(), angelstep::InputError>(())
//! ```

mod about;
mod argument;
mod colours;
mod columns;
mod curve;
mod draw;
mod duel;
mod edit;
mod emphasis;
mod facts;
mod flow;
mod game;
mod generate;
mod ghost;
mod graph;
mod key;
mod layout;
mod ledger;
mod lesson;
mod lines;
mod lookalikes;
mod map;
mod matrix;
mod max_flow;
pub mod methods;
mod mistakes;
mod named;
mod narrate;
mod observe;
mod parse;
mod picture;
mod pictured;
mod placement;
mod plan;
mod price;
mod ring;
mod shapes;
mod solve;
mod steps;
mod symptoms;
mod tasks;
mod teach;

pub use graph::Case;
pub use parse::parse;
pub use solve::{Obstacle, Proof, Verdict, Winner, price, solve, winner};
pub use steps::{Event, Frame, Simulation};

use crate::input::InputError;
use crate::puzzle::{
    self, About, Builder, Fact, Gauge, Leaning, Limits, Measure, Misreading, Shape, Test, Variant,
};

#[doc(hidden)]
pub struct Puzzle;

impl puzzle::Puzzle for Puzzle {
    type Case = Case;
    type Hooks = mistakes::Hooks;
    type Edit = edit::Edit;
    type Simulation = Simulation;

    const ABOUT: &'static About = &about::ABOUT;
    const VARIANTS: &'static [Variant<Self::Hooks>] = mistakes::VARIANTS;

    async fn parse(text: &str) -> Result<Vec<Case>, InputError> {
        Ok(vec![parse::in_slices(text).await?])
    }

    async fn print(cases: &[Case]) -> String {
        parse::print(&cases[0]).await
    }

    async fn answer(case: &Case, hooks: Option<Self::Hooks>) -> String {
        solve::winner_by(case, hooks).await.to_string()
    }

    async fn simulate(case: &Case, hooks: Option<Self::Hooks>) -> Simulation {
        Simulation::with_hooks(case, hooks.unwrap_or_default()).await
    }

    async fn edit(case: &Case, edit: Self::Edit) -> Result<Case, &'static str> {
        edit::apply(case.clone(), edit).await
    }

    fn generate(rng: &mut fastrand::Rng, size: u32) -> Vec<Case> {
        vec![generate::case(rng, size as usize)]
    }

    fn challenge(rng: &mut fastrand::Rng, hooks: Self::Hooks) -> Case {
        generate::challenge(rng, hooks)
    }

    fn lookalikes(case: &Case, hooks: Self::Hooks) -> puzzle::Lookalikes<'_> {
        let game = lookalikes::Game::new(case, hooks);
        Box::new(move |number| game.winner(number).map(|winner| winner as usize))
    }
}

impl puzzle::Testable for Puzzle {
    type Situation = facts::Situation;

    const FACTS: &'static [(Fact, Test<Self::Situation>)] = facts::FACTS;
    const MEASURES: &'static [(Measure, Gauge<Case>)] = facts::MEASURES;
    const MISREADINGS: &'static [Misreading<Case>] = symptoms::MISREADINGS;
    const SHAPES: &'static [(Shape, Builder<Case>)] = shapes::SHAPES;
    const LIMITS: &'static Limits = &shapes::LIMITS;

    fn situation(right: Simulation, _answer: &[String]) -> Self::Situation {
        facts::Situation::new(right)
    }

    fn leaning(_case: &Case, right: &str, wrong: &str) -> Option<Leaning> {
        symptoms::leaning(right, wrong)
    }

    fn is_in_range(case: &Case) -> bool {
        shapes::is_in_range(case)
    }

    fn simplify(case: &Case) -> impl Iterator<Item = Case> {
        generate::simplify(case)
    }
}
