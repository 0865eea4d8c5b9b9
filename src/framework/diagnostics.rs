//! The capability of judging a program, and of saying why it is wrong.

use std::any::Any;
use std::rc::Rc;

use fastrand::Rng;

use super::erased::SAME_PUZZLE;
use super::puzzle::Cases;
use super::{
    AnyDiagnostics, AnyInput, Contest, ErrorDirection, Fact, Input, Limits, Measure, MeasureFn,
    Misreading, Mutants, Puzzle, Reference, Rule, RuleError, Rules, Run, Story, Test, Variant,
    WorstCase, WorstCaseFn,
};
use crate::work::{BoxFuture, finish};

/// A puzzle for which programs can be judged. It gets Check my output, Find my bug, My program,
/// random inputs, other rules, and the commands `check`, `generate` and `stress`.
///
/// The puzzle also sets [`Puzzle::DIAGNOSTICS`].
#[allow(async_fn_in_trait, reason = "the futures stay on one thread")]
pub trait Diagnostics: Puzzle<Simulation: Reference> {
    /// The places where other rules differ. The default is the right rules.
    type Hooks: Default + 'static;
    /// What its facts are read from.
    type Situation: 'static;

    const CONTEST: &'static Contest;
    /// The readings and the known mistakes, each with the hook that it changes.
    const VARIANTS: &'static [Variant<Self::Hooks>];
    const FACTS: &'static [(Fact, Test<Self::Situation>)];
    const MEASURES: &'static [(Measure, MeasureFn<Self::Case>)];
    const MISREADINGS: &'static [Misreading<Self::Case>];
    const WORST_CASES: &'static [(WorstCase, WorstCaseFn<Self::Case>)];
    const LIMITS: &'static Limits;

    /// Solves a case step by step, by other rules.
    async fn simulate_by(case: &Self::Case, hooks: Self::Hooks) -> Self::Simulation;

    /// The case of a simulation again, by other rules. It may reuse what that has worked out.
    async fn rerun(run: &Self::Simulation, hooks: Option<Self::Hooks>) -> Self::Simulation;

    /// A case's output line by other rules.
    async fn solve_by(case: &Self::Case, hooks: Self::Hooks) -> String {
        Self::simulate_by(case, hooks).await.answer()
    }

    /// Refuses cases that are too large to be simulated by other rules.
    fn admit_other_rules(_cases: &[Self::Case]) -> Result<(), RuleError> {
        Ok(())
    }

    /// One file within the contest's constraints, aimed at the puzzle's corners.
    fn generate(rng: &mut Rng, size: u32) -> Vec<Self::Case>;

    /// A case at the edge of those rules, which a program that only nearly follows them is likely
    /// to answer otherwise.
    fn challenge(rng: &mut Rng, hooks: Self::Hooks) -> Self::Case;

    /// What Find my bug rules out before it names a rule.
    fn mutants(case: &Self::Case, hooks: Self::Hooks) -> Mutants<'_>;

    /// `answer` holds the tokens that a program printed for the case, if any.
    fn situation(right: Self::Simulation, answer: &[String]) -> Self::Situation;

    /// Which way a wrong answer errs, if it is an answer at all. Both are in lower case.
    fn error_direction(case: &Self::Case, right: &str, wrong: &str) -> Option<ErrorDirection>;

    /// Whether a contestant's program has to cope with the case.
    fn is_in_range(case: &Self::Case) -> bool;

    /// Simpler cases within the contest's constraints, the boldest cuts first.
    fn simplify(case: &Self::Case) -> impl Iterator<Item = Self::Case>;
}

/// Simulates by the rules with these comma-separated ids.
pub(crate) fn simulate_with_rules<P: Diagnostics>(
    case: &P::Case,
    ids: &str,
) -> Result<P::Simulation, RuleError> {
    Ok(simulate::<P>(case, &Rules::parse(ids, &rules_of::<P>())?))
}

fn simulate<P: Diagnostics>(case: &P::Case, rules: &Rules) -> P::Simulation {
    if rules.is_empty() {
        finish(P::simulate(case))
    } else {
        finish(P::simulate_by(case, rules.hooks(P::VARIANTS)))
    }
}

fn rules_of<P: Diagnostics>() -> Vec<&'static Rule> {
    P::VARIANTS.iter().map(|variant| &variant.rule).collect()
}

impl<P: Diagnostics> AnyDiagnostics for P {
    fn contest(&self) -> &'static Contest {
        P::CONTEST
    }

    fn variants(&self) -> Vec<&'static Rule> {
        rules_of::<P>()
    }

    fn admits_other_rules(&self, input: &dyn AnyInput) -> Result<(), RuleError> {
        P::admit_other_rules(&Cases::<P>::of_any(input).0)
    }

    fn answer_by<'a>(
        &self,
        input: &'a dyn AnyInput,
        case: usize,
        rules: &Rules,
    ) -> BoxFuture<'a, String> {
        Box::pin(P::solve_by(&Cases::<P>::of_any(input).0[case], rules.hooks(P::VARIANTS)))
    }

    fn run_by<'a>(
        &self,
        input: &'a dyn AnyInput,
        case: usize,
        rules: &Rules,
    ) -> BoxFuture<'a, Rc<dyn Run>> {
        let simulation =
            P::simulate_by(&Cases::<P>::of_any(input).0[case], rules.hooks(P::VARIANTS));
        Box::pin(async { Rc::new(simulation.await) as _ })
    }

    fn rerun<'a>(&self, run: &'a dyn Run, rules: &Rules) -> BoxFuture<'a, Rc<dyn Run>> {
        let run = (run as &dyn Any).downcast_ref().expect(SAME_PUZZLE);
        let simulation = P::rerun(run, (!rules.is_empty()).then(|| rules.hooks(P::VARIANTS)));
        Box::pin(async { Rc::new(simulation.await) as _ })
    }

    fn reference(&self, run: Rc<dyn Run>) -> Rc<dyn Reference> {
        (run as Rc<dyn Any>).downcast::<P::Simulation>().expect(SAME_PUZZLE)
    }

    fn random(&self, rng: &mut Rng, size: u32) -> Input {
        let sizes = &P::CONTEST.sizes;
        Cases::<P>::erased(P::generate(rng, size.clamp(*sizes.start(), *sizes.end())))
    }

    fn challenge(&self, rng: &mut Rng, rules: &Rules) -> Input {
        Cases::<P>::erased(vec![P::challenge(rng, rules.hooks(P::VARIANTS))])
    }

    fn file_of(&self, files: &[Input]) -> Input {
        let mut cases = Vec::new();
        files.iter().for_each(|file| cases.extend_from_slice(&Cases::<P>::of(file).0));
        Cases::<P>::erased(cases)
    }

    fn mutants<'a>(&self, input: &'a Input, case: usize, rules: &Rules) -> Mutants<'a> {
        P::mutants(&Cases::<P>::of(input).0[case], rules.hooks(P::VARIANTS))
    }

    fn limits(&self) -> &'static Limits {
        P::LIMITS
    }

    fn facts(&self) -> Vec<&'static Fact> {
        P::FACTS.iter().map(|(fact, _)| fact).collect()
    }

    fn measures(&self) -> Vec<&'static Measure> {
        P::MEASURES.iter().map(|(measure, _)| measure).collect()
    }

    fn worst_cases(&self) -> Vec<&'static WorstCase> {
        P::WORST_CASES.iter().map(|(shape, _)| shape).collect()
    }

    fn facts_of(&self, input: &Input, case: usize, judged: &Rules, answer: &[String]) -> Vec<bool> {
        let right = simulate::<P>(&Cases::<P>::of(input).0[case], judged);
        let situation = P::situation(right, answer);
        P::FACTS.iter().map(|(_, holds)| holds(&situation)).collect()
    }

    fn misread(&self, input: &Input, case: usize) -> Vec<(&'static str, Input)> {
        let case = &Cases::<P>::of(input).0[case];
        let file = |misread: fn(&_) -> _| Cases::<P>::erased(vec![misread(case)]);
        P::MISREADINGS.iter().map(|&(words, misread)| (words, file(misread))).collect()
    }

    fn error_direction(
        &self,
        input: &Input,
        case: usize,
        right: &str,
        wrong: &str,
    ) -> Option<ErrorDirection> {
        let [right, wrong] = [right, wrong].map(str::to_ascii_lowercase);
        P::error_direction(&Cases::<P>::of(input).0[case], &right, &wrong)
    }

    fn sizes_of(&self, input: &Input, case: usize) -> Vec<usize> {
        P::MEASURES.iter().map(|(_, size)| size(&Cases::<P>::of(input).0[case])).collect()
    }

    fn is_in_range(&self, input: &Input, case: usize) -> bool {
        P::is_in_range(&Cases::<P>::of(input).0[case])
    }

    fn worst_case(&self, name: &str, size: u32) -> Option<Input> {
        let (_, build) = P::WORST_CASES.iter().find(|(shape, _)| shape.name == name)?;
        let sizes = &P::LIMITS.worst_case_sizes;
        Some(Cases::<P>::erased(build(size.clamp(*sizes.start(), *sizes.end()))))
    }

    fn simpler<'a>(&self, input: &'a Input) -> Box<dyn Iterator<Item = Input> + 'a> {
        let file = Cases::<P>::of(input);
        let droppable = if file.0.len() > 1 { file.0.len() } else { 0 };
        let fewer = (0..droppable).map(|index| file.replacing(index, None));
        let simpler = file.0.iter().enumerate().flat_map(move |(index, case)| {
            P::simplify(case).map(move |simple| file.replacing(index, Some(simple)))
        });
        Box::new(fewer.chain(simpler).map(Cases::<P>::erased))
    }
}
