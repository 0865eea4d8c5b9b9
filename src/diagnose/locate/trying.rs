//! Tries edits on the inputs, and counts the failures that each mends and the passes that it breaks.
//!
//! Most edits do not mend the first failure, and cost one run. The others go on to further inputs
//! for as long as they look promising.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::driver::{BuiltEdits, EditRun};
use super::edits::CodeEdit;
use super::inputs::{StudiedInput, StudiedInputs};
use super::{Driver, Study};
use crate::diagnose::stress::{Ending, Execution};

/// An edit that breaks something is followed through this many passing inputs.
const PASSING_FOR_ALL: usize = 36;
/// After so many inputs, at most so many edits go on, and at most so many of those for one line.
const NARROWING: [(usize, usize, usize); 3] = [(6, 120, 16), (14, 50, 6), (30, 24, 3)];
/// The best flawless edits of so many lines are tried on all the passing inputs. If one fails there,
/// the next of its line takes its place, up to so many times.
const CONFIRMED_LINES: usize = 8;
const CONFIRMATIONS: usize = 3;
/// An edit may do this many times the work of the program itself.
const WORK_RATIO: u32 = 4;
/// With so many finished runs, the work of the program itself is known.
const MIN_FINISHED: usize = 3;

/// An edit that mends the first failure.
#[derive(Clone)]
pub struct TriedEdit {
    pub edit: CodeEdit,
    /// How many failing inputs were tried, and how many of those now pass.
    pub failing: usize,
    pub mended: usize,
    /// How many passing inputs were tried, and how many of those now fail.
    pub passing: usize,
    pub broken: usize,
    /// Whether it is flawless, and has been tried on every input.
    pub is_confirmed: bool,
}

impl TriedEdit {
    pub fn is_flawless(&self) -> bool {
        self.mended == self.failing && self.broken == 0
    }

    /// From 1 for a flawless edit down to 0. Breaking a pass counts more than missing a failure.
    pub fn quality(&self) -> f64 {
        const COST_OF_BREAKING: f64 = 3.0;
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        let kept = 1.0 - COST_OF_BREAKING * share(self.broken, self.passing);
        share(self.mended, self.failing) * kept.max(0.0)
    }

    /// From 0 to 1, how unlikely it is that the edit mends its failures by chance. Many edits mend one
    /// or two.
    pub fn confidence(&self) -> f64 {
        const CHANCE: f64 = 0.75;
        1.0 - CHANCE.powi(self.failing as i32)
    }

    fn is_promising(&self) -> bool {
        self.broken <= 1 + self.passing / 6
    }
}

/// An edit that is being tried, with its setting.
type Contender<'a> = (&'a str, TriedEdit);

impl Study {
    /// Builds the edits together, and tries them. Returns how many were run, and those that did well to
    /// the end.
    pub(super) async fn try_edits(
        &self,
        driver: &impl Driver,
        edits: &[CodeEdit],
    ) -> Result<(usize, Vec<TriedEdit>), String> {
        let Some(BuiltEdits { program, settings }) = driver.build(&self.code, edits).await? else {
            return Ok(Default::default());
        };
        let mut runner = EditRunner {
            study: self,
            driver,
            program,
            work: HashMap::new(),
            verdicts: HashMap::new(),
        };
        let StudiedInputs { failing, passing } = &self.inputs;
        let mut order = interleaved(failing, passing);
        if !edits.iter().any(CodeEdit::needs_own_build) {
            order = runner.behaving_as_before(order).await?;
        }
        if order.first().is_none_or(|first| first.text != failing[0].text) {
            return Ok(Default::default());
        }
        let later_passing = order.split_off(order.len().min(failing.len() + PASSING_FOR_ALL));

        let untried = |edit: &CodeEdit| TriedEdit {
            edit: edit.clone(),
            failing: 0,
            mended: 0,
            passing: 0,
            broken: 0,
            is_confirmed: false,
        };
        let built = edits
            .iter()
            .zip(&settings)
            .filter_map(|(edit, it)| Some((it.as_deref()?, untried(edit))));
        let mut contenders = Vec::from_iter(built);
        let mut run_count = 0;
        for (count, studied) in (1..).zip(&order) {
            runner.try_on(&mut contenders, &[studied]).await?;
            run_count = run_count.max(contenders.iter().filter(|(_, it)| it.failing > 0).count());
            contenders.retain(|(_, it)| it.mended > 0 && it.is_promising());
            if let Some(&(_, all, per_line)) = NARROWING.iter().find(|(after, ..)| *after == count)
            {
                keep_best(&mut contenders, all, per_line);
            }
        }
        for _ in 0..CONFIRMATIONS {
            runner.confirm_best(&mut contenders, &later_passing).await?;
        }
        Ok((run_count, contenders.into_iter().map(|(_, tried)| tried).collect()))
    }
}

/// A failing input, then two passing ones, and so on.
fn interleaved<'a>(
    failing: &'a [StudiedInput],
    passing: &'a [StudiedInput],
) -> Vec<&'a StudiedInput> {
    let failing = failing.iter().enumerate().map(|(index, it)| (2 * index, it));
    let mut all = Vec::from_iter(failing.chain(passing.iter().enumerate()));
    all.sort_by_key(|&(rank, _)| rank);
    all.into_iter().map(|(_, studied)| studied).collect()
}

/// Keeps at most `all` contenders, and at most `per_line` for one line. Returns those that it drops.
fn keep_best<'a>(
    contenders: &mut Vec<Contender<'a>>,
    all: usize,
    per_line: usize,
) -> Vec<Contender<'a>> {
    let merit = |it: &TriedEdit| (it.quality(), it.edit.likelihood);
    contenders.sort_by(|(_, one), (_, other)| {
        merit(other).partial_cmp(&merit(one)).expect("no merit is NaN")
    });
    let mut counts = BTreeMap::<u32, usize>::new();
    let rank_in_line = |contender: Contender<'a>| {
        let count = counts.entry(contender.1.edit.line).or_default();
        *count += 1;
        (*count, contender)
    };
    // Each line's best edit goes before any line's second best.
    let mut ranked = Vec::from_iter(contenders.drain(..).map(rank_in_line));
    ranked.sort_by_key(|(rank, (_, tried))| (*rank > per_line, !tried.is_flawless(), *rank));
    let kept = ranked.iter().take(all).filter(|(rank, _)| *rank <= per_line).count();
    contenders.extend(ranked.into_iter().map(|(_, contender)| contender));
    contenders.split_off(kept)
}

/// Runs the edits of one build.
struct EditRunner<'a, D: Driver> {
    study: &'a Study,
    driver: &'a D,
    program: D::Program,
    /// The work of each run that the program itself finishes, by its input.
    work: HashMap<&'a str, u32>,
    /// Whether an output is right, by the input and that output.
    verdicts: HashMap<(&'a str, String), bool>,
}

impl<'a, D: Driver> EditRunner<'a, D> {
    /// Runs the build without any edit, to learn how much work a run takes. Returns the inputs on
    /// which it passes or fails as the program itself does.
    async fn behaving_as_before(
        &mut self,
        inputs: Vec<&'a StudiedInput>,
    ) -> Result<Vec<&'a StudiedInput>, String> {
        let ends = |it: &&StudiedInput| matches!(it.ending, Ending::Finished | Ending::Crashed(_));
        let ending = Vec::from_iter(inputs.iter().copied().filter(ends));
        let runs = Vec::from_iter(ending.iter().map(|it| EditRun {
            setting: "",
            input: &it.text,
            max_work: u32::MAX,
        }));
        let results = self.driver.run_edits(&self.program, &runs).await?;
        let mut changed = Vec::new();
        for (studied, result) in ending.into_iter().zip(results) {
            let Some(result) = result else { continue };
            self.work.extend(result.printed.as_ref().map(|_| (&*studied.text, result.work)));
            if self.passes(studied, result.printed) != studied.has_passed {
                changed.push(&studied.text);
            }
        }
        Ok(inputs.into_iter().filter(|studied| !changed.contains(&&studied.text)).collect())
    }

    /// Tries the best flawless edit of each line that has no confirmed one on the remaining inputs.
    async fn confirm_best(
        &mut self,
        contenders: &mut Vec<Contender<'_>>,
        remaining: &[&'a StudiedInput],
    ) -> Result<(), String> {
        let confirmed = contenders.iter().filter(|(_, it)| it.is_confirmed);
        let lines = BTreeSet::from_iter(confirmed.map(|(_, it)| it.edit.line));
        let is_open =
            |(_, it): &mut Contender<'_>| it.is_flawless() && !lines.contains(&it.edit.line);
        let mut best = Vec::from_iter(contenders.extract_if(.., is_open));
        contenders.extend(keep_best(&mut best, CONFIRMED_LINES.saturating_sub(lines.len()), 1));
        for inputs in remaining.chunks(PASSING_FOR_ALL) {
            self.try_on(&mut best, inputs).await?;
            contenders.extend(best.extract_if(.., |(_, it)| !it.is_flawless()));
        }
        best.iter_mut().for_each(|(_, it)| it.is_confirmed = true);
        contenders.append(&mut best);
        Ok(())
    }

    async fn try_on(
        &mut self,
        contenders: &mut [Contender<'_>],
        inputs: &[&'a StudiedInput],
    ) -> Result<(), String> {
        let limited = Vec::from_iter(inputs.iter().map(|it| (&*it.text, self.max_work(it))));
        let runs = contenders.iter().flat_map(|(setting, _)| {
            limited.iter().map(|&(input, max_work)| EditRun { setting, input, max_work })
        });
        let mut results =
            self.driver.run_edits(&self.program, &Vec::from_iter(runs)).await?.into_iter();
        for (_, tried) in contenders {
            for (studied, result) in inputs.iter().zip(&mut results) {
                let Some(result) = result else { continue };
                let passes = self.passes(studied, result.printed);
                if studied.has_passed {
                    tried.passing += 1;
                    tried.broken += usize::from(!passes);
                } else {
                    tried.failing += 1;
                    tried.mended += usize::from(passes);
                }
            }
        }
        Ok(())
    }

    /// A right run may take longer than the program's own, so the limit goes by all the inputs that
    /// are about as short, and has a margin that grows with the input.
    fn max_work(&self, studied: &StudiedInput) -> u32 {
        let length = studied.text.len();
        let like = self.work.iter().filter(|(input, _)| input.len() <= length + length / 4);
        let usual = like.map(|(_, work)| work).max().or(self.work.values().max()).unwrap_or(&0);
        // A program that finishes hardly any input finishes only trivial ones.
        let margin = if self.work.len() < MIN_FINISHED { length } else { length / 4 };
        WORK_RATIO.saturating_mul(usual + 1).saturating_add(margin as u32)
    }

    fn passes(&mut self, studied: &'a StudiedInput, printed: Option<String>) -> bool {
        let Some(printed) = printed else { return false };
        let judge = &self.study.judge;
        *self.verdicts.entry((&studied.text, printed)).or_insert_with_key(|(_, printed)| {
            let execution = Execution { printed: printed.clone(), ..Execution::default() };
            judge.trial(&studied.text, execution).is_some_and(|trial| trial.has_passed())
        })
    }
}
