//! Runs the program under test, and edits of it, for `diagnose/locate`.

use std::cell::Cell;
use std::collections::BTreeSet;

use super::{Build, EditsRequest, Program, ProgramUnderTest, Progress, RunRequest, Runtime, lanes};
use crate::diagnose::locate::code::Code;
use crate::diagnose::locate::edits::CodeEdit;
use crate::diagnose::locate::{BuiltEdits, Driver, EditResult, EditRun, Retest};
use crate::diagnose::recording::Recording;
use crate::diagnose::stress::{Ending, Execution, Phase, Procedure, Turn, Verdict};
use crate::runners::languages::Source;
use crate::runners::languages::switchable::{Switchable, Variant, variants_by_line};
use crate::work::finish;

/// A run on a small input that takes this long is taken to hang.
const SMALL_RUN_SECONDS: f64 = 0.3;
/// How many runs a worker makes for one message. Stop takes effect between two messages.
const RUNS_PER_MESSAGE: usize = 100;
/// A worker that is stuck is ended, and gives no results. After so many, the other runs are not made.
const MAX_ENDED_WORKERS: usize = 2;
/// How often a build is tried, each time without the edits that the compiler has refused.
const MAX_BUILDS: usize = 6;

impl<R: Runtime> Driver for ProgramUnderTest<'_, R> {
    type Program = Program;

    fn now(&self) -> f64 {
        self.runtime.now()
    }

    fn progress(&self, done: usize, total: usize) {
        self.runtime.progress(Progress {
            label: "Trying small edits",
            done: done as u64,
            total: total as u64,
        });
    }

    async fn run(&self, input: &str) -> Result<Execution, String> {
        let run_request = RunRequest { input, seconds: SMALL_RUN_SECONDS, lane: 0 };
        self.run_allowing_for_slowdown(run_request, SMALL_RUN_SECONDS).await
    }

    async fn record(&self, runs: &[(&str, &Ending)]) -> Result<Vec<Option<Recording>>, String> {
        self.runtime.progress(Progress::unmeasured("Watching its variables"));
        let mut recordings = Vec::new();
        for (input, ending) in runs {
            // A study does without a recording that fails, but is kept only if its job has gone on.
            recordings.push(match self.record_briefly(input, ending).await {
                Err(why) if self.runtime.is_superseded() => return Err(why),
                recording => recording.ok(),
            });
        }
        Ok(recordings)
    }

    async fn build(
        &self,
        code: &Code,
        edits: &[CodeEdit],
    ) -> Result<Option<BuiltEdits<Program>>, String> {
        if let [edit] = edits
            && edit.needs_own_build()
        {
            let program = self.with_source(&edit.applied_to(code), "");
            let is_refused = self.runtime.build(&program).await?.is_refused;
            return Ok(
                (!is_refused).then(|| BuiltEdits { program, settings: vec![Some(String::new())] })
            );
        }
        let mut kept = Vec::from_iter(edits.iter().map(Some));
        for attempt in 0..MAX_BUILDS {
            let switchable = Switchable::new(code, kept.iter().flatten().copied());
            let program = self.with_source(&switchable.text(), &switchable.prelude());
            let compilation = self.runtime.build(&program).await?;
            if !compilation.is_refused {
                let settings = kept.iter().map(|edit| Some(switchable.setting((*edit)?))).collect();
                return Ok(Some(BuiltEdits { program, settings }));
            }
            let refused = self.refused_variants(&program, &compilation.messages);
            if refused.is_empty() {
                break;
            }
            // A template's error is reported only for its first use, so a text that is refused in a
            // later build goes everywhere. One from the first build may well be right elsewhere.
            let texts = refused.iter().filter_map(|&it| switchable.text_of(it));
            let texts = BTreeSet::from_iter(texts.filter(|_| attempt > 0));
            let is_refused = |variant @ (switch, _)| {
                refused.contains(&variant)
                    || refused.contains(&(switch, 0))
                    || switchable.text_of(variant).is_some_and(|it| texts.contains(it))
            };
            for edit in &mut kept {
                edit.take_if(|edit| switchable.variants_of(edit).into_iter().any(is_refused));
            }
        }
        Ok(None)
    }

    async fn run_edits(
        &self,
        program: &Program,
        runs: &[EditRun<'_>],
    ) -> Result<Vec<Option<EditResult>>, String> {
        let lanes = self.runtime.lanes(program);
        let batches = runs.chunks(runs.len().div_ceil(lanes).clamp(1, RUNS_PER_MESSAGE));
        let ended_workers = Cell::new(0);
        let run = async |runs: &[EditRun<'_>], lane| {
            let mut results = Vec::new();
            if ended_workers.get() < MAX_ENDED_WORKERS {
                results = self.runtime.run_edits(program, EditsRequest { runs, lane }).await?;
                ended_workers.update(|count| count + usize::from(results.is_empty()));
            }
            let mut results = results.into_iter();
            Ok(Vec::from_iter(runs.iter().map(|_| results.next())))
        };
        Ok(lanes::share(lanes, batches, run).await?.into_iter().flatten().collect())
    }

    async fn retest(&self, text: &str) -> Result<Retest, String> {
        let source = Source::prepare(self.source.language, self.judge.puzzle.contest(), text);
        let Build::Ready { program, dialect } = super::build(self.runtime, &source).await? else {
            return Ok(Retest::Failed);
        };
        let judge = self.judge.clone();
        let edited = ProgramUnderTest {
            runtime: self.runtime,
            judge,
            dialect,
            source,
            program,
            slowdown: self.slowdown.clone(),
        };
        let test = edited.procedure();
        let with_other_seed = Procedure { seed: test.seed + 1, timing: false, ..test.clone() };
        match edited.test_briefly(test).await? {
            Retest::Passed => edited.test_briefly(with_other_seed).await,
            other => Ok(other),
        }
    }
}

impl<R: Runtime> ProgramUnderTest<'_, R> {
    /// Ends at the first failure, and neither shrinks nor explains it.
    async fn test_briefly(&self, procedure: Procedure) -> Result<Retest, String> {
        let mut test = procedure.start();
        loop {
            let question = match finish(test.next_turn()) {
                Turn::Asks(question) => question,
                Turn::Ends(report) => {
                    return Ok(match report.verdict {
                        Verdict::Passed => Retest::Passed,
                        Verdict::TooSlow => Retest::TooSlow,
                        _ => Retest::Failed,
                    });
                }
            };
            if !matches!(question.content.phase, Phase::Testing | Phase::Timing) {
                return Ok(Retest::Failed);
            }
            let executions = self.answer(&question.content, "Testing an edit").await?;
            test = question.answer(executions.into_iter().collect());
        }
    }

    /// Another text, to be built as the program itself was.
    fn with_source(&self, text: &str, prelude: &str) -> Program {
        let source = Source::prepare(self.source.language, self.judge.puzzle.contest(), text);
        let mut program = Program { text: source.text, has_edits: true, ..self.program.clone() };
        self.dialect.adapt(&mut program);
        program.text.insert_str(0, prelude);
        program
    }

    /// For each error, the first variant that it mentions, or else the switch that it follows.
    fn refused_variants(&self, program: &Program, messages: &str) -> BTreeSet<Variant> {
        let variants = variants_by_line(&program.text);
        let refused = |lines: Vec<u32>| {
            let mut mentioned = lines
                .into_iter()
                .filter_map(|line| *variants.get((line as usize).checked_sub(1)?)?);
            mentioned.clone().find(|&(_, variant)| variant > 0).or(mentioned.next())
        };
        self.source.lines_of_each_error(messages).into_iter().filter_map(refused).collect()
    }
}
