//! **The Magician of Hamelin.** Donovan walks a city whose edges are joined, and the children he
//! meets follow him like the body in a snake game. If he runs into his own line, how many
//! children are in the loop?
//!
//! ```text
//!   tail → 1 2 3 4        he enters child 3's cell, so
//!              D 5        3, 4 and 5 are the loop: the answer is 3
//! ```
//!
//! The line is always the last few cells that he visited. So [`solve`] keeps no queue: a second
//! walker follows the same path as the tail, and two bits per cell say who is there. The
//! [`Simulation`] keeps his trail, and any step's line is a slice of that.
//! Both take time linear in the input.
//!
//! ```
//! use angelstep::hamelin;
//!
//! let case = hamelin::parse("0 0\nSSSSSSRRR\n3 6\n*-***-\n------\n------\n")?;
//! assert_eq!(hamelin::solve(&case).freed, 3);
//! # Ok::<(), angelstep::InputError>(())
//! ```

mod about;
mod city;
mod code;
mod colours;
mod draw;
mod edit;
mod facts;
mod generate;
mod ghost;
mod lesson;
mod line;
mod lookalikes;
mod mistakes;
mod narrate;
mod observe;
mod parse;
mod periods;
mod picture;
mod pieces;
mod record;
mod shapes;
mod solve;
mod steps;
mod strips;
mod symptoms;
mod tasks;
mod teach;
mod trail;
mod travel;
mod walker;
mod whereabouts;

pub use city::Case;
pub use parse::parse;
pub use solve::{Verdict, solve};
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
        match hooks {
            None => solve::in_slices(case).await.to_string(),
            Some(hooks) => Simulation::with_hooks(case, hooks).await.verdict().to_string(),
        }
    }

    async fn simulate(case: &Case, hooks: Option<Self::Hooks>) -> Simulation {
        Simulation::with_hooks(case, hooks.unwrap_or_default()).await
    }

    async fn edit(case: &Case, edit: Self::Edit) -> Result<Case, &'static str> {
        edit::apply(case.clone(), edit).await
    }

    fn generate(rng: &mut fastrand::Rng, size: u32) -> Vec<Case> {
        vec![generate::case(rng, size)]
    }

    fn challenge(rng: &mut fastrand::Rng, hooks: Self::Hooks) -> Case {
        generate::challenge(rng, hooks)
    }

    fn lookalikes(case: &Case, hooks: Self::Hooks) -> puzzle::Lookalikes<'_> {
        Box::new(move |number| lookalikes::answer(case, hooks, number))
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
