//! C++ is built twice: with checks that give a crash its line, and as a judge builds it, for speed.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::build::{BuildError, Site};
use super::launch::Launch;
use super::process::Limits;
use crate::check::stress::{Ending, Execution};
use crate::cli::CommandError;

/// For a compiler that has no `bits/stdc++.h` of its own.
const EVERY_HEADER: &str = include_str!("../../../check/source/include/bits/stdc++.h");

/// A judge's GCC, as far as flags can make Clang like it.
const AS_A_JUDGE: [&str; 8] = [
    "-DONLINE_JUDGE",
    "-w",
    "-Wno-narrowing",
    "-Wno-register",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-pthread",
    "-idirafter",
    ".",
];
const CHECKED: [&str; 6] = [
    "-Og",
    "-g1",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    "-o",
    "checked",
];
/// An overflow is only mentioned: many a right program has one, in a hash or an infinity.
const SANITIZERS: [&str; 2] = [
    "-fsanitize=address,bounds,return,integer-divide-by-zero,signed-integer-overflow",
    "-fno-sanitize-recover=bounds,integer-divide-by-zero",
];
/// Contestants free nothing, or free it the wrong way. The frames have no addresses that vary.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    handle_abort=1:handle_sigill=1:handle_sigtrap=1:abort_on_error=0:quarantine_size_mb=16:\
    malloc_context_size=0:stack_trace_format='    #%n %F %L'";
const FIRST_FRAME: &str = "    #0 ";

pub struct Cpp {
    checked: Launch,
    /// The same, but naming the frames of a crash, which takes as long as twenty runs.
    naming: Launch,
    /// Her part of each stack that has been named, by the stack as `checked` prints it.
    named_stacks: Mutex<HashMap<String, String>>,
    file_name: String,
    optimiser: Launch,
    optimised: Launch,
    /// Most wrong programs never need the optimised build.
    optimising: OnceLock<Result<(), String>>,
}

impl Cpp {
    pub fn new(site: &Site) -> Result<Self, BuildError> {
        fs::create_dir(site.folder().join("bits"))?;
        site.write("bits/stdc++.h", EVERY_HEADER)?;
        let compiler = site.tool(&["g++", "clang++"])?.arguments(AS_A_JUDGE);
        let sanitizers = if has_sanitizers(&compiler, site)? { &SANITIZERS[..] } else { &[] };
        let compile = |standard| {
            let compiler = compiler.clone().arguments([standard]);
            site.compile(&compiler, &[&CHECKED, sanitizers].concat()).map(|_| compiler)
        };
        // C++20 takes names that older programs use, so it comes second.
        let compiler = match compile("-std=gnu++17") {
            Err(BuildError::Rejected(older)) => {
                compile("-std=gnu++2a").map_err(|error| match error {
                    BuildError::Rejected(newer) if newer.line < older.line => {
                        BuildError::Rejected(older)
                    }
                    error => error,
                })
            }
            result => result,
        }?;
        let file_name = site.source.file_name.clone();
        Ok(Self {
            checked: sanitized(site.folder(), false),
            naming: sanitized(site.folder(), true),
            named_stacks: Mutex::default(),
            optimiser: compiler.arguments(["-O2", "-o", "optimised", &file_name]),
            optimised: built(site.folder(), "optimised"),
            optimising: OnceLock::new(),
            file_name,
        })
    }

    pub fn run(&self, input: &str, limits: Limits<'_>) -> Result<Execution, CommandError> {
        if limits.is_optimised {
            return self.run_optimised(input, limits);
        }
        let execution = self.run_checked(input, limits)?;
        match execution.ending {
            // The checks cost time and memory, which is not her fault.
            Ending::TimedOut | Ending::OutOfMemory => self.run_optimised(input, limits),
            _ => Ok(execution),
        }
    }

    fn run_optimised(&self, input: &str, limits: Limits<'_>) -> Result<Execution, CommandError> {
        let optimise = || match self.optimiser.run_as_tool() {
            Ok(run) if run.ending == Ending::Finished => Ok(()),
            Ok(run) => Err(format!("the optimised build failed: {}", run.complaints.trim())),
            Err(error) => Err(error.to_string()),
        };
        self.optimising.get_or_init(optimise).clone().map_err(CommandError::Usage)?;
        self.optimised.run(input, limits)
    }

    /// A sanitizer's report ends with her frames, in place of its pages of memory dumps.
    fn run_checked(&self, input: &str, limits: Limits<'_>) -> Result<Execution, CommandError> {
        let mut execution = self.checked.run(input, limits)?;
        // Much of the memory is the sanitizers'.
        execution.peak_memory_bytes = 0;
        if matches!(execution.ending, Ending::Crashed(_))
            && let Some(start) = execution.complaints.find(FIRST_FRAME)
        {
            let report = execution.complaints.split_off(start);
            let mut named = self.named_stacks.lock().unwrap_or_else(PoisonError::into_inner);
            let stack = String::from_iter(frames(&report));
            if !named.contains_key(&stack) {
                named.insert(stack.clone(), self.her_frames(input, limits)?);
            }
            execution.complaints += &named[&stack];
        }
        Ok(execution)
    }

    fn her_frames(&self, input: &str, limits: Limits<'_>) -> Result<String, CommandError> {
        const TIME_TO_NAME: Duration = Duration::from_secs(10);
        let time = limits.time.saturating_add(TIME_TO_NAME);
        let complaints = self.naming.run(input, Limits { time, ..limits })?.complaints;
        let mut hers =
            Vec::from_iter(frames(&complaints).filter(|frame| frame.contains(&self.file_name)));
        // A recursion repeats a frame under ever new numbers.
        hers.dedup_by_key(|frame| frame.trim_start().split_once(' ').map(|(_, place)| place));
        Ok(hers.concat())
    }
}

/// The top of a report's first stack.
fn frames(report: &str) -> impl Iterator<Item = &str> {
    const MOST_FRAMES: usize = 20;
    let lines = report.split_inclusive('\n').skip_while(|line| !line.starts_with(FIRST_FRAME));
    lines.take_while(|line| line.starts_with("    #")).take(MOST_FRAMES)
}

/// Some compilers lack their libraries, and some systems cannot run what they build.
fn has_sanitizers(compiler: &Launch, site: &Site) -> Result<bool, CommandError> {
    site.write("empty.cpp", "int main() {}\n")?;
    let compile =
        compiler.clone().arguments(CHECKED).arguments(SANITIZERS).arguments(["empty.cpp"]);
    let succeeds = |launch: Launch| launch.run_as_tool().map(|run| run.ending == Ending::Finished);
    Ok(succeeds(compile)? && succeeds(sanitized(site.folder(), false))?)
}

fn sanitized(folder: &Path, names_frames: bool) -> Launch {
    let options = format!("{SANITIZER_OPTIONS}:symbolize={}", u8::from(names_frames));
    built(folder, "checked").variable("ASAN_OPTIONS", options)
}

fn built(folder: &Path, name: &str) -> Launch {
    Launch::new(folder.join(name)).in_folder(folder)
}
