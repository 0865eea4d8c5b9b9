//! The capability of judging a program, and of saying why it is wrong.

use std::any::Any;
use std::rc::Rc;

use fastrand::Rng;

use super::erased::SAME_PUZZLE;
use super::puzzle::Cases;
use super::{
    AnyDiagnostics, AnyInput, Contest, ErrorDirection, Fact, FactPredicate, Input, Limits, Measure,
    MeasureFn, Misreading, Mutants, Puzzle, Reference, Rule, RuleError, Rules, Run, Story, Variant,
    WorstCase, WorstCaseFn,
};
use crate::work::{BoxFuture, finish};

/// A puzzle for which programs can be judged. It gets Check my output, Find my bug, My program,
/// random inputs, alternative rules, and the commands `check`, `generate` and `stress`.
///
/// Implement it on the puzzle's unit struct, and set [`Puzzle::DIAGNOSTICS`]. The puzzle supplies
/// only tables and pure functions, so that the code that judges, shrinks and reports is written
/// once for all puzzles. With default hooks, every method must agree with [`Puzzle::simulate`].
/// Generators must take all their randomness from `rng`, so that a seed reproduces a case.
#[allow(async_fn_in_trait, reason = "the futures stay on one thread")]
pub trait Diagnostics: Puzzle<Simulation: Reference> {
    /// The parts of the simulation that a [`Variant`] can change. The default value gives the
    /// correct rules.
    type Hooks: Default + 'static;
    /// A solved case, in the form that the predicates of [`Self::FACTS`] inspect.
    type Situation: 'static;

    /// The judge's input and answer formats, and the starter programs.
    const CONTEST: &'static Contest;
    /// The readings of the statement and the known mistakes, each with its change to the hooks.
    const VARIANTS: &'static [Variant<Self::Hooks>];
    /// The properties by which a report describes failing cases, each with its predicate.
    const FACTS: &'static [(Fact, FactPredicate<Self::Situation>)];
    /// The ways in which a case can be large, each with the function that measures it.
    const MEASURES: &'static [(Measure, MeasureFn<Self::Case>)];
    /// The known mistakes in reading the input.
    const MISREADINGS: &'static [Misreading<Self::Case>];
    /// The kinds of input on which programs are timed, each with its generator.
    const WORST_CASES: &'static [(WorstCase, WorstCaseFn<Self::Case>)];
    /// The contest's time limit and input sizes.
    const LIMITS: &'static Limits;

    /// Solves a case step by step, with the rules that `hooks` describes.
    async fn simulate_by(case: &Self::Case, hooks: Self::Hooks) -> Self::Simulation;

    /// Simulates the case of `run` again, with `hooks`, or with the correct rules if that is
    /// `None`. It may reuse results from `run`.
    async fn rerun(run: &Self::Simulation, hooks: Option<Self::Hooks>) -> Self::Simulation;

    /// A case's output line under `hooks`. Override this if there is a faster way than simulating.
    async fn solve_by(case: &Self::Case, hooks: Self::Hooks) -> String {
        Self::simulate_by(case, hooks).await.answer()
    }

    /// Refuses cases that are too large to be simulated with alternative rules.
    fn admit_other_rules(_cases: &[Self::Case]) -> Result<(), RuleError> {
        Ok(())
    }

    /// The cases of one random file within the contest's constraints, biased towards corner cases.
    /// `size` is within [`Contest::sizes`].
    fn generate(rng: &mut Rng, size: u32) -> Vec<Self::Case>;

    /// A random corner case for the rules that `hooks` describes. A program that follows those
    /// rules only approximately is likely to give a different answer to it.
    fn challenge(rng: &mut Rng, hooks: Self::Hooks) -> Self::Case;

    /// The answers to a case of programs that follow `hooks` except for one fault. Find my bug
    /// rules these programs out before it names a rule.
    fn mutants(case: &Self::Case, hooks: Self::Hooks) -> Mutants<'_>;

    /// Prepares a case for the predicates of [`Self::FACTS`]. `right` is the case's correct run.
    /// `answer` holds the tokens that the user's program printed for the case, if any.
    fn situation(right: Self::Simulation, answer: &[String]) -> Self::Situation;

    /// How the answer `wrong` differs from `right`, or `None` if it is malformed or has no clear
    /// direction. Both answers are in lower case.
    fn error_direction(case: &Self::Case, right: &str, wrong: &str) -> Option<ErrorDirection>;

    /// Whether a contestant's program has to cope with the case.
    fn is_in_range(case: &Self::Case) -> bool;

    /// Simpler versions of a case, within the contest's constraints, for shrinking a failing input.
    /// The largest reductions come first.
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

    fn concatenate(&self, files: &[Input]) -> Input {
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
        P::WORST_CASES.iter().map(|(worst_case, _)| worst_case).collect()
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
        let (_, build) = P::WORST_CASES.iter().find(|(worst_case, _)| worst_case.name == name)?;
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
