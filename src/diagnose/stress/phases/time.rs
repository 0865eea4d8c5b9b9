//! The timing phase: times a program on each worst case, at sizes that double.
//!
//! A busy machine only ever adds time. So a time that would count against the program is measured
//! three times, and the least counts. If a run carries a `Slowdown`, the limits that it is compared
//! with are stretched by that factor.
//!
//! If the judge's limit is known, the whole time counts against it. Otherwise a program is too slow
//! if its time grows quadratically. Only the test of growth subtracts the *fixed cost*, which is
//! the program's time on the smallest input.

use std::rc::Rc;

use super::{PhaseProgress, REPEATS, TestState, Timed};
use crate::diagnose::stress::request::MIN_GROWTH_SECONDS;
use crate::diagnose::stress::results::{Timing, TooSlow};
use crate::diagnose::stress::{Phase, Slowdown, Trial, Verdict};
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

    fn timing(&self, worst_case: &'static WorstCase) -> Timing {
        let was_stopped = self.best().verdict == Verdict::TimeOut;
        Timing {
            worst_case,
            size: self.size,
            seconds: self.seconds(),
            was_stopped,
            slowdown: self.slowdown(),
        }
    }
}

impl TestState {
    pub(super) async fn time(&mut self) -> Timed {
        let puzzle = self.procedure.puzzle;
        let worst_cases = puzzle.worst_cases();
        let total = worst_cases.len() * self.sizes().len();
        self.progress = PhaseProgress::new(Phase::Timing, Some(total as u64));
        let mut fixed_cost = 0.0;
        if puzzle.limits().seconds.is_none() {
            let mut least = self.size_runs(worst_cases[0], 0);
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
        for worst_case in worst_cases {
            match self.time_worst_case(worst_case, fixed_cost).await {
                Timed::Fast(timing) => timings.extend(timing),
                failure => return failure,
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
    async fn time_worst_case(&mut self, worst_case: &'static WorstCase, fixed_cost: f64) -> Timed {
        let time_limit = self.time_limit;
        let grown = |seconds: f64, factor: f64| fixed_cost + (seconds - fixed_cost) * factor;
        let is_judged_by_growth = self.procedure.puzzle.limits().seconds.is_none();
        let mut measured: Vec<SizeRuns> = Vec::new();
        for size in self.sizes() {
            let runs = self.measure_size(worst_case, size).await;
            let trial = runs.best().clone();
            let (size_below, seconds_below) =
                measured.last().map_or((0, 0.0), |below| (below.size, below.seconds()));
            // With no limit to meet, a time-out is a failure only if no growth explains it.
            let may_time_out =
                is_judged_by_growth && grown(seconds_below, QUADRATIC_GROWTH) > time_limit;
            match trial.verdict {
                Verdict::Passed | Verdict::TimeOut if self.is_too_slow(&runs) => {
                    return Timed::Slow(TooSlow { timings: vec![runs.timing(worst_case)], trial });
                }
                Verdict::Passed => self.evidence.add(&trial),
                Verdict::Unsupported => break,
                // The run needs at least the time that it had, which may be enough to show growth.
                Verdict::TimeOut if may_time_out => {}
                Verdict::TimeOut => return Timed::Fails(trial, worst_case),
                _ => {
                    return Timed::Fails(
                        self.smallest_failure(worst_case, size_below, runs).await,
                        worst_case,
                    );
                }
            }
            let is_near_limit = trial.verdict == Verdict::TimeOut
                || grown(runs.seconds(), QUADRATIC_DOUBLING) > runs.slowdown().stretch(time_limit);
            measured.push(runs);
            if let Some(top) = measured.last_chunk_mut().filter(|_| is_judged_by_growth)
                && self.grows_as_a_square(top, fixed_cost).await
            {
                let timings = top.iter().map(|runs| runs.timing(worst_case)).collect();
                return Timed::Slow(TooSlow { timings, trial });
            }
            if is_judged_by_growth && is_near_limit {
                break;
            }
        }
        Timed::Fast(Vec::from_iter(measured.last().map(|runs| runs.timing(worst_case))))
    }

    /// Measures one size, up to three times while its time would count against the program.
    async fn measure_size(&mut self, worst_case: &WorstCase, size: u32) -> SizeRuns {
        let mut runs = self.size_runs(worst_case, size);
        for _ in 0..REPEATS {
            self.measure(&mut runs).await;
            if runs.best().verdict != Verdict::TimeOut && !self.is_too_slow(&runs) {
                break;
            }
        }
        runs
    }

    /// Whether every run at this size is known to be over the judge's limit.
    fn is_too_slow(&self, runs: &SizeRuns) -> bool {
        let machine = &self.procedure.machine;
        let allowed = self.procedure.puzzle.limits().seconds.map(|it| it * machine.speed_ratio);
        let Some(allowed) = allowed else { return false };
        runs.trials.iter().all(|trial| match trial.verdict {
            Verdict::TimeOut => machine.time_limit >= allowed,
            _ => trial.execution.seconds > trial.execution.slowdown.stretch(allowed),
        })
    }

    async fn grows_as_a_square(&mut self, sizes: &mut [SizeRuns; 3], fixed_cost: f64) -> bool {
        /// The least net time. The fixed cost is known only roughly, so subtracting it could leave
        /// 0.
        const MIN_SECONDS: f64 = 0.01;
        let net = |seconds: f64| (seconds - fixed_cost).max(MIN_SECONDS);
        let times = |sizes: &[SizeRuns; 3]| sizes.each_ref().map(|runs| net(runs.seconds()));
        // On a busy machine a very short run may have a core to itself, and a longer one never
        // does.
        let min_seconds = |sizes: &[SizeRuns; 3]| sizes[2].slowdown().stretch(MIN_GROWTH_SECONDS);
        for _ in 1..REPEATS {
            let [small, _, large] = times(sizes);
            if large < min_seconds(sizes) || large < small * SUSPICIOUS_GROWTH {
                return false;
            }
            // The sizes are measured in turn, so that a busy spell slows all three.
            for runs in &mut *sizes {
                self.measure(runs).await;
            }
        }
        let is_square = |sizes: &[SizeRuns; 3]| {
            let [small, middle, large] = times(sizes);
            // A short run finds a quiet moment more easily, so its median must show growth too.
            let usual_small = net(sizes[0].trials[sizes[0].trials.len() / 2].execution.seconds);
            large >= min_seconds(sizes)
                && large >= small * QUADRATIC_GROWTH
                && large >= usual_small * SUSPICIOUS_GROWTH
                && large >= middle * QUADRATIC_DOUBLING
                && middle >= small * QUADRATIC_DOUBLING
        };
        // The longest run is the likeliest to have been held up every time, so it gets more tries.
        for _ in 0..REPEATS {
            if !is_square(sizes) || sizes[2].is_steady() {
                break;
            }
            self.measure(&mut sizes[2]).await;
        }
        is_square(sizes)
    }

    /// Bisects between a size that passes and one that fails, for the smallest failure.
    async fn smallest_failure(
        &mut self,
        worst_case: &WorstCase,
        mut passing: u32,
        mut failing: SizeRuns,
    ) -> Rc<Trial> {
        self.evidence.add(failing.best());
        while failing.size - passing > 1 {
            self.best_failure = Some(failing.best().clone());
            let mut middle = self.size_runs(worst_case, passing.midpoint(failing.size));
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

    fn size_runs(&self, worst_case: &WorstCase, size: u32) -> SizeRuns {
        let input =
            self.procedure.puzzle.worst_case(worst_case.name, size).expect("it is the puzzle's");
        SizeRuns { size, input, trials: Vec::new() }
    }

    async fn measure(&mut self, runs: &mut SizeRuns) {
        runs.trials.push(self.run_one(&runs.input).await);
        runs.trials.sort_by(|one, other| one.execution.seconds.total_cmp(&other.execution.seconds));
    }
}
