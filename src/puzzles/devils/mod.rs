//! **Angels vs Devils.** An angel walks straight across an N×N chessboard, a cell a second, past
//! three devils. Where does she die?
//!
//! ```text
//!   Z . . . . ↑      the ogre breathes on a cycle of four seconds
//!   z z . O . ↑      Xill strikes every cell of his colour, once
//!   . z z . . ↑      Zahhak zigzags and leaves poison behind
//!   . X . . . A
//! ```
//!
//! No board is needed. Each devil can reach her lane at a handful of seconds only, so [`solve`]
//! asks each for his first strike, in constant time and space. Every frame has a closed form too.
//!
//! ```
//! use angelstep::devils;
//!
//! let cases = devils::parse("1\n12\n12 11\n3 9\n8 4\n4 3\n")?;
//! let verdict = devils::solve(&cases[0]);
//! assert_eq!(verdict.to_string(), "5 11");
//! assert!(verdict.death.is_some_and(|death| death.second == 8 && death.killers.xill));
//! # Ok::<(), angelstep::InputError>(())
//! ```

mod about;
mod board;
mod code;
mod colours;
mod draw;
mod edit;
mod facts;
mod fates;
mod generate;
mod ghost;
mod huddle;
mod lesson;
mod lookalikes;
mod mistakes;
mod narrate;
mod observe;
mod parse;
mod picture;
mod pieces;
mod shapes;
mod solve;
mod steps;
mod symptoms;
mod tasks;
mod teach;
mod trail;

pub use board::{Breath, Case};
pub use parse::parse;
pub use solve::{Death, Killers, Verdict, solve};
pub use steps::{Frame, Simulation};

use crate::input::InputError;
use crate::puzzle::{
    self, About, Builder, Fact, Gauge, Leaning, Limits, Measure, Misreading, RuleError, Shape,
    Test, Variant,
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
        parse::in_slices(text).await
    }

    async fn print(cases: &[Case]) -> String {
        parse::print(cases).await
    }

    async fn reprint(text: &str, cases: &[Case], index: usize) -> String {
        parse::reprint(text, cases, index).await
    }

    async fn answer(case: &Case, hooks: Option<Self::Hooks>) -> String {
        Simulation::with_hooks(case, hooks).await.verdict().to_string()
    }

    async fn simulate(case: &Case, hooks: Option<Self::Hooks>) -> Simulation {
        Simulation::with_hooks(case, hooks).await
    }

    fn admit_other_rules(cases: &[Case]) -> Result<(), RuleError> {
        steps::admit_other_rules(cases)
    }

    async fn edit(case: &Case, edit: Self::Edit) -> Result<Case, &'static str> {
        Ok(edit::apply(*case, edit))
    }

    fn generate(rng: &mut fastrand::Rng, size: u32) -> Vec<Case> {
        generate::file(rng, size)
    }

    fn challenge(rng: &mut fastrand::Rng, _: Self::Hooks) -> Case {
        generate::challenge(rng)
    }

    fn lookalikes(case: &Case, hooks: Self::Hooks) -> puzzle::Lookalikes<'_> {
        Box::new(lookalikes::answers(*case, hooks))
    }
}

impl puzzle::Testable for Puzzle {
    type Situation = facts::Situation;

    const FACTS: &'static [(Fact, Test<Self::Situation>)] = facts::FACTS;
    const MEASURES: &'static [(Measure, Gauge<Case>)] = facts::MEASURES;
    const MISREADINGS: &'static [Misreading<Case>] = symptoms::MISREADINGS;
    const SHAPES: &'static [(Shape, Builder<Case>)] = shapes::SHAPES;
    const LIMITS: &'static Limits = &shapes::LIMITS;

    fn situation(right: Simulation, answer: &[String]) -> Self::Situation {
        facts::Situation::new(&right, answer)
    }

    fn leaning(case: &Case, right: &str, wrong: &str) -> Option<Leaning> {
        symptoms::leaning(case, right, wrong)
    }

    fn is_in_range(case: &Case) -> bool {
        shapes::is_in_range(case)
    }

    fn simplify(case: &Case) -> impl Iterator<Item = Case> {
        generate::simplify(*case)
    }
}
