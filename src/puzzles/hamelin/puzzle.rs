//! The puzzle's implementations of the framework's traits.

use std::rc::Rc;

use serde::Serialize;

use super::diagnose::{contest, facts, generate, mutants, symptoms, worst_cases};
use super::model::{mistakes, parse, solve};
use super::story::about;
use super::teach::{lesson, tasks};
use super::view::{edit, picture};
use super::{Case, Simulation};
use crate::framework::{
    self, About, AnyDiagnostics, AnyEditing, AnyLessons, AnyRoles, Chapter, Contest, Diagnostics,
    Editing, ErrorDirection, Fact, FactPredicate, Lessons, Limits, Listings, Measure, MeasureFn,
    Misreading, RuleError, Task, Variant, WorstCase, WorstCaseFn, simulate_with_rules,
};
use crate::input::InputError;

pub struct Puzzle;

impl framework::Puzzle for Puzzle {
    type Case = Case;
    type Simulation = Simulation;

    const ABOUT: &'static About = &about::ABOUT;
    const EDITING: Option<&'static dyn AnyEditing> = Some(&Self);
    const DIAGNOSTICS: Option<&'static dyn AnyDiagnostics> = Some(&Self);
    const ROLES: Option<&'static dyn AnyRoles> = Some(&Self);
    const LESSONS: Option<&'static dyn AnyLessons> = Some(&Self);

    async fn parse(text: &str) -> Result<Vec<Case>, InputError> {
        Ok(vec![parse::in_slices(text).await?])
    }

    async fn print(cases: &[Case]) -> String {
        parse::print(&cases[0]).await
    }

    async fn simulate(case: &Case) -> Simulation {
        Self::simulate_by(case, mistakes::Hooks::default()).await
    }

    async fn solve(case: &Case) -> String {
        solve::in_slices(case).await.to_string()
    }
}

impl framework::Simulation for Simulation {
    type Picture = picture::CityPicture;

    fn evidence(&self) -> impl Serialize {
        self.verdict()
    }

    fn listings(&self) -> Option<&dyn Listings> {
        Some(self)
    }

    fn task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)> {
        self.predict_task(step)
    }
}

impl Simulation {
    /// Simulates a mistake, given by its id.
    ///
    /// # Errors
    ///
    /// An unknown id, or two mistakes.
    pub fn with_rules(case: &Case, ids: &str) -> Result<Self, RuleError> {
        simulate_with_rules::<Puzzle>(case, ids)
    }
}

impl Editing for Puzzle {
    async fn edit(case: &Case, edit: edit::Edit) -> Result<Case, &'static str> {
        edit::apply(case.clone(), edit).await
    }
}

impl Lessons for Puzzle {
    type Goal = tasks::Goal;

    const CHAPTERS: &'static [Chapter<Self::Goal>] = lesson::CHAPTERS;

    fn task(goal: &Self::Goal, case: &Case) -> Task {
        goal.task(case)
    }
}

impl Diagnostics for Puzzle {
    type Hooks = mistakes::Hooks;
    type Situation = facts::Situation;

    const CONTEST: &'static Contest = &contest::CONTEST;
    const VARIANTS: &'static [Variant<Self::Hooks>] = mistakes::VARIANTS;
    const FACTS: &'static [(Fact, FactPredicate<Self::Situation>)] = facts::FACTS;
    const MEASURES: &'static [(Measure, MeasureFn<Case>)] = facts::MEASURES;
    const MISREADINGS: &'static [Misreading<Case>] = symptoms::MISREADINGS;
    const WORST_CASES: &'static [(WorstCase, WorstCaseFn<Case>)] = worst_cases::WORST_CASES;
    const LIMITS: &'static Limits = &worst_cases::LIMITS;

    async fn simulate_by(case: &Case, hooks: Self::Hooks) -> Simulation {
        Simulation::with_hooks(case, hooks).await
    }

    async fn rerun(run: &Simulation, hooks: Option<Self::Hooks>) -> Simulation {
        Simulation::with_hooks(&run.case, hooks.unwrap_or_default()).await
    }

    async fn solve_by(case: &Case, hooks: Self::Hooks) -> String {
        Self::simulate_by(case, hooks).await.verdict().to_string()
    }

    fn generate(rng: &mut fastrand::Rng, size: u32) -> Vec<Case> {
        vec![generate::case(rng, size)]
    }

    fn challenge(rng: &mut fastrand::Rng, hooks: Self::Hooks) -> Case {
        generate::challenge(rng, hooks)
    }

    fn mutants(case: &Case, hooks: Self::Hooks) -> framework::Mutants<'_> {
        Box::new(move |number| mutants::answer(case, hooks, number))
    }

    fn situation(right: Simulation, _answer: &[String]) -> Self::Situation {
        facts::Situation::new(right)
    }

    fn error_direction(_case: &Case, right: &str, wrong: &str) -> Option<ErrorDirection> {
        symptoms::error_direction(right, wrong)
    }

    fn is_in_range(case: &Case) -> bool {
        worst_cases::is_in_range(case)
    }

    fn simplify(case: &Case) -> impl Iterator<Item = Case> {
        generate::simplify(case)
    }
}
