//! The timing stage: times a program on each worst case, at sizes that double.
//!
//! A busy machine only ever adds time. So a time that would count against the program is measured
//! three times, and the least counts. If a run carries a `Slowdown`, the limits that it is compared
//! with are stretched by that factor.
//!
//! If the judge's limit is known, the whole time counts against it. Otherwise a program is too slow
//! if its time grows quadratically. Only the test of growth subtracts the *fixed cost*, which is
//! the program's time on the smallest input.

use std::rc::Rc;

use super::{REPEATS, StageProgress, Tester, Timed};
use crate::diagnose::stress::request::MIN_GROWTH_SECONDS;
use crate::diagnose::stress::results::{Slowness, Timing};
use crate::diagnose::stress::{Slowdown, Stage, Trial, Verdict};
use crate::framework::{Input, WorstCase};

/// How often the largest size is halved: to see growth, and to work up to a known limit.
const HALVINGS_FOR_GROWTH: u32 = 11;
const HALVINGS_FOR_LIMIT: u32 = 2;
/// Growth shows only in long runs. So a run may take this long beyond the fixed cost, however short
/// the time limit is.
const SECONDS_FOR_GROWTH: f64 = 2.0;
/// Four times the input takes 4 times as long in linear time, and 16 times in quadratic time.
const SUSPICIOUS_GROWTH: f64 = 6.0;
const QUADRATIC_GROWTH: f64 = 9.0;
/// A single jump in time may only mean a full cache, so each doubling must multiply the time by at
/// least this factor.
const QUADRATIC_DOUBLING: f64 = 2.5;

/// The runs of a worst case at one size.
struct SizeRuns {
    size: u32,
    input: Input,
    /// The quickest first.
    trials: Vec<Rc<Trial>>,
}

impl SizeRuns {
    fn best(&self) -> &Rc<Trial> {
        &self.trials[0]
    }

    fn seconds(&self) -> f64 {
        self.best().execution.seconds
    }

    /// Whether its times agree, so that no further run is likely to be much quicker.
    fn is_steady(&self) -> bool {
        const MAX_SPREAD: f64 = 1.1;
        self.trials.iter().all(|trial| trial.execution.seconds <= self.seconds() * MAX_SPREAD)
    }

    fn slowdown(&self) -> Slowdown {
        self.best().execution.slowdown
    }

    fn timing(&self, shape: &'static WorstCase) -> Timing {
        let was_stopped = self.best().verdict == Verdict::TimeOut;
        Timing {
            shape,
            size: self.size,
            seconds: self.seconds(),
            was_stopped,
            slowdown: self.slowdown(),
        }
    }
}

impl Tester {
    pub(super) async fn time(&mut self) -> Timed {
        let puzzle = self.procedure.puzzle;
        let worst_cases = puzzle.worst_cases();
        let runs = worst_cases.len() * self.sizes().len();
        self.progress = StageProgress::new(Stage::Timing, Some(runs as u64));
        let mut fixed_cost = 0.0;
        if puzzle.limits().seconds.is_none() {
            let mut least = self.rung(worst_cases[0], 0);
            for _ in 0..REPEATS {
                self.measure(&mut least).await;
            }
            fixed_cost = least.seconds();
            self.time_limit = self.time_limit.max(fixed_cost + SECONDS_FOR_GROWTH);
        }
        let timed = self.time_worst_cases(&worst_cases, fixed_cost).await;
        self.time_limit = self.procedure.machine.time_limit;
        timed
    }

    async fn time_worst_cases(
        &mut self,
        worst_cases: &[&'static WorstCase],
        fixed_cost: f64,
    ) -> Timed {
        let mut timings = Vec::new();
        for shape in worst_cases {
            match self.time_worst_case(shape, fixed_cost).await {
                Timed::Fast(timing) => timings.extend(timing),
                accusation => return accusation,
            }
        }
        Timed::Fast(timings)
    }

    fn sizes(&self) -> Vec<u32> {
        let limits = self.procedure.puzzle.limits();
        let halvings =
            if limits.seconds.is_some() { HALVINGS_FOR_LIMIT } else { HALVINGS_FOR_GROWTH };
        (0..=halvings).rev().map(|halvings| limits.worst_case_sizes.end() >> halvings).collect()
    }

    /// Times one worst case at each size in turn, from the smallest.
    async fn time_worst_case(&mut self, shape: &'static WorstCase, fixed_cost: f64) -> Timed {
        let time_limit = self.time_limit;
        let grown = |seconds: f64, factor: f64| fixed_cost + (seconds - fixed_cost) * factor;
        let goes_by_growth = self.procedure.puzzle.limits().seconds.is_none();
        let mut ladder: Vec<SizeRuns> = Vec::new();
        for size in self.sizes() {
            let rung = self.settled_rung(shape, size).await;
            let trial = rung.best().clone();
            let (size_below, seconds_below) =
                ladder.last().map_or((0, 0.0), |below| (below.size, below.seconds()));
            // With no limit to meet, a time-out is a failure only if no growth explains it.
            let may_time_out =
                goes_by_growth && grown(seconds_below, QUADRATIC_GROWTH) > time_limit;
            match trial.verdict {
                Verdict::Passed | Verdict::TimeOut if self.is_too_slow(&rung) => {
                    return Timed::Slow(Slowness { timings: vec![rung.timing(shape)], trial });
                }
                Verdict::Passed => self.evidence.add(&trial),
                Verdict::Unsupported => break,
                // The run needs at least the time that it had, which may be enough to show growth.
                Verdict::TimeOut if may_time_out => {}
                Verdict::TimeOut => return Timed::Fails(trial, shape),
                _ => return Timed::Fails(self.least_failing(shape, size_below, rung).await, shape),
            }
            let has_no_room = trial.verdict == Verdict::TimeOut
                || grown(rung.seconds(), QUADRATIC_DOUBLING) > rung.slowdown().stretch(time_limit);
            ladder.push(rung);
            if let Some(top) = ladder.last_chunk_mut().filter(|_| goes_by_growth)
                && self.grows_as_a_square(top, fixed_cost).await
            {
                let timings = top.iter().map(|rung| rung.timing(shape)).collect();
                return Timed::Slow(Slowness { timings, trial });
            }
            if goes_by_growth && has_no_room {
                break;
            }
        }
        Timed::Fast(Vec::from_iter(ladder.last().map(|rung| rung.timing(shape))))
    }

    /// Measures one size, up to three times while its time would count against the program.
    async fn settled_rung(&mut self, shape: &WorstCase, size: u32) -> SizeRuns {
        let mut rung = self.rung(shape, size);
        for _ in 0..REPEATS {
            self.measure(&mut rung).await;
            if rung.best().verdict != Verdict::TimeOut && !self.is_too_slow(&rung) {
                break;
            }
        }
        rung
    }

    /// Whether every run at this size is known to be over the judge's limit.
    fn is_too_slow(&self, rung: &SizeRuns) -> bool {
        let machine = &self.procedure.machine;
        let allowed = self.procedure.puzzle.limits().seconds.map(|it| it * machine.slowness);
        let Some(allowed) = allowed else { return false };
        rung.trials.iter().all(|trial| match trial.verdict {
            Verdict::TimeOut => machine.time_limit >= allowed,
            _ => trial.execution.seconds > trial.execution.slowdown.stretch(allowed),
        })
    }

    async fn grows_as_a_square(&mut self, rungs: &mut [SizeRuns; 3], fixed_cost: f64) -> bool {
        /// The least net time. The fixed cost is known only roughly, so subtracting it could leave
        /// 0.
        const MIN_SECONDS: f64 = 0.01;
        let net = |seconds: f64| (seconds - fixed_cost).max(MIN_SECONDS);
        let times = |rungs: &[SizeRuns; 3]| rungs.each_ref().map(|rung| net(rung.seconds()));
        // On a busy machine a very short run may have a core to itself, and a longer one never
        // does.
        let telling = |rungs: &[SizeRuns; 3]| rungs[2].slowdown().stretch(MIN_GROWTH_SECONDS);
        for _ in 1..REPEATS {
            let [small, _, large] = times(rungs);
            if large < telling(rungs) || large < small * SUSPICIOUS_GROWTH {
                return false;
            }
            // The sizes are measured in turn, so that a busy spell slows all three.
            for rung in &mut *rungs {
                self.measure(rung).await;
            }
        }
        let is_square = |rungs: &[SizeRuns; 3]| {
            let [small, middle, large] = times(rungs);
            // A short run finds a quiet moment more easily, so its median must show growth too.
            let usual_small = net(rungs[0].trials[rungs[0].trials.len() / 2].execution.seconds);
            large >= telling(rungs)
                && large >= small * QUADRATIC_GROWTH
                && large >= usual_small * SUSPICIOUS_GROWTH
                && large >= middle * QUADRATIC_DOUBLING
                && middle >= small * QUADRATIC_DOUBLING
        };
        // The longest run is the likeliest to have been held up every time, so it gets more tries.
        for _ in 0..REPEATS {
            if !is_square(rungs) || rungs[2].is_steady() {
                break;
            }
            self.measure(&mut rungs[2]).await;
        }
        is_square(rungs)
    }

    /// Bisects between a size that passes and one that fails, for the smallest failure.
    async fn least_failing(
        &mut self,
        shape: &WorstCase,
        mut passing: u32,
        mut failing: SizeRuns,
    ) -> Rc<Trial> {
        self.evidence.add(failing.best());
        while failing.size - passing > 1 {
            self.best_failure = Some(failing.best().clone());
            let mut middle = self.rung(shape, passing.midpoint(failing.size));
            self.measure(&mut middle).await;
            if middle.best().verdict == failing.best().verdict {
                self.evidence.add(middle.best());
                failing = middle;
            } else {
                passing = middle.size;
            }
        }
        failing.best().clone()
    }

    fn rung(&self, shape: &WorstCase, size: u32) -> SizeRuns {
        let input = self.procedure.puzzle.worst_case(shape.name, size).expect("it is the puzzle's");
        SizeRuns { size, input, trials: Vec::new() }
    }

    async fn measure(&mut self, rung: &mut SizeRuns) {
        rung.trials.push(self.run_one(&rung.input).await);
        rung.trials.sort_by(|one, other| one.execution.seconds.total_cmp(&other.execution.seconds));
    }
}
