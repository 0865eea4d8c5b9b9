//! Monitors the time and the memory that a running program uses, with its child processes.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use sysinfo::{
    MemoryRefreshKind, Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, RefreshKind,
    System,
};

use crate::diagnose::stress::Ending;

/// The most generous judge's limit. A limit on address space would be simpler, but Java, Node and
/// the sanitizers reserve far more than they use.
const MAX_MEMORY_BYTES: u64 = 1536 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// How many times its limit a run may last on a machine that is too busy to run it.
const MAX_WALL_TIME_FACTOR: u32 = 8;

/// How many runs fit at once: one for each core, or fewer if memory would run out with all of them
/// at their limit.
pub fn max_parallel_runs() -> NonZero<usize> {
    let wanted = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let memory = System::new_with_specifics(wanted).map_or(0, |system| system.total_memory());
    let runs = memory * 3 / 4 / MAX_MEMORY_BYTES;
    let limits = [NonZero::new(runs as usize), thread::available_parallelism().ok()];
    limits.into_iter().min().flatten().unwrap_or(NonZero::<usize>::MIN)
}

/// Decides when a running program has exceeded its time or its memory.
#[derive(Default)]
pub struct Monitor {
    process: u32,
    time_limit: Duration,
    last_poll: Duration,
    /// The processor time, and the time spent idle, up to the last poll.
    cpu_time: Duration,
    idle_time: Duration,
}

#[derive(Default)]
struct Usage {
    memory: u64,
    cpu_time: Duration,
    is_runnable: bool,
}

impl Monitor {
    pub fn new(process: u32, time_limit: Duration) -> Self {
        Self { process, time_limit, ..Self::default() }
    }

    /// Why the program must be stopped, if it must, when it has run for `elapsed`.
    pub fn exceeded_limit(&mut self, elapsed: Duration) -> Option<Ending> {
        if elapsed < self.last_poll + POLL_INTERVAL.min(self.time_limit) {
            return None;
        }
        self.judge(elapsed, &usage(Pid::from_u32(self.process)))
    }

    fn judge(&mut self, elapsed: Duration, usage: &Usage) -> Option<Ending> {
        if usage.memory > MAX_MEMORY_BYTES {
            return Some(Ending::OutOfMemory);
        }
        if !usage.is_runnable && usage.cpu_time <= self.cpu_time {
            self.idle_time += elapsed.saturating_sub(self.last_poll);
        }
        self.last_poll = elapsed;
        self.cpu_time = usage.cpu_time;
        // For the rest of the time the program was waiting for a core, which does not count.
        let used = (self.cpu_time + self.idle_time).clamp(elapsed / MAX_WALL_TIME_FACTOR, elapsed);
        (used >= self.time_limit).then_some(Ending::TimedOut)
    }
}

fn usage(root: Pid) -> Usage {
    let mut usage = Usage::default();
    let Ok(mut system) = System::new() else { return usage };
    let details = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, details);
    let mut process_tree = Vec::new();
    let mut pending = Vec::from_iter(system.process(root));
    while let Some(member) = pending.pop() {
        process_tree.push(member.pid());
        usage.memory += member.memory();
        usage.cpu_time += Duration::from_millis(member.accumulated_cpu_time());
        let others = system.processes().values();
        pending.extend(others.filter(|other| other.parent() == Some(member.pid())));
    }

    // A runtime's first thread often sleeps while another waits for a core.
    let threads = ProcessRefreshKind::nothing().with_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&process_tree), false, threads);
    let threads =
        process_tree.iter().filter_map(|&member| system.process(member)?.tasks()).flatten();
    let mut states =
        threads.chain(&process_tree).filter_map(|&id| Some(system.process(id)?.status()));
    usage.is_runnable = states
        .any(|state| matches!(state, ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep));
    usage
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second in which a program with 2 s to run is stopped, if it gets that share of a core.
    fn stopped_at(percent: u32) -> Option<u32> {
        let second = Duration::from_secs(1);
        let mut monitor = Monitor::new(0, 2 * second);
        (1..100).find(|&now| {
            let usage = Usage { cpu_time: second * now * percent / 100, ..Usage::default() };
            monitor.judge(second * now, &usage) == Some(Ending::TimedOut)
        })
    }

    #[test]
    fn a_busy_machine_does_not_use_up_a_programs_time() {
        let [working, sleeping, held_up, starved] = [100, 0, 25, 1].map(stopped_at);
        assert_eq!(
            [working, sleeping, held_up, starved],
            [2, 2, 8, 2 * MAX_WALL_TIME_FACTOR].map(Some)
        );
    }

    #[test]
    fn a_nap_after_being_held_up_is_no_time_out() {
        let second = Duration::from_secs(1);
        let mut monitor = Monitor::new(0, 2 * second);
        let usage = Usage { cpu_time: second / 2, ..Usage::default() };
        let endings = [5, 6, 7].map(|now| monitor.judge(now * second, &usage));
        assert_eq!(endings, [None, None, Some(Ending::TimedOut)]);
    }
}
