//! C++ is built twice: with checks that give a crash its line, and as a judge builds it, for speed.

mod compiler;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::RunError;
use super::build_dir::{BuildDir, BuildError};
use super::launch::Launch;
use super::process::RunOptions;
use crate::diagnose::stress::{Ending, Execution};
use crate::runners::languages::{plain_function_name, without_library_names};

const CHECKED_FLAGS: [&str; 6] = [
    "-Og",
    "-g1",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    "-o",
    "checked",
];
/// A signed overflow is reported but is not fatal: many right programs have one, in a hash or an
/// infinity.
const SANITIZERS: [&str; 2] = [
    "-fsanitize=address,bounds,return,integer-divide-by-zero,signed-integer-overflow",
    "-fno-sanitize-recover=bounds,integer-divide-by-zero",
];
/// Leaks and mismatched frees are ignored, since contestants have both. Frames are printed without
/// the addresses that vary from run to run.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    handle_abort=1:handle_sigill=1:handle_sigtrap=1:abort_on_error=0:quarantine_size_mb=16:\
    malloc_context_size=0:stack_trace_format='    #%n %F %L'";
const FIRST_FRAME: &str = "    #0 ";

/// Linked with a program that may hang, so that what it prints is not left in a buffer. It is
/// compiled as C if the program is.
const UNBUFFERING: &str = "#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#ifdef __cplusplus
#include <iostream>
static std::ostream& unbuffered = std::cout << std::unitbuf;
#endif
";

pub struct Cpp {
    checked: Launch,
    /// The checked build with symbolized stack frames. Symbolizing takes as long as twenty runs.
    symbolizing: Launch,
    /// The user's frames of each symbolized stack, keyed by the stack as `checked` prints it.
    symbolized_stacks: Mutex<HashMap<String, String>>,
    file_name: String,
    optimised: LazyBuild,
    /// The optimised build with [`UNBUFFERING`].
    unbuffered: LazyBuild,
}

/// A program that is built at its first run, since most tests need only some of the builds.
struct LazyBuild {
    compiler: Launch,
    program: Launch,
    result: OnceLock<Result<(), String>>,
}

impl LazyBuild {
    fn optimised(
        compiler: &Launch,
        build_dir: &BuildDir,
        name: &str,
        more_sources: &[&str],
    ) -> Self {
        let compiler = compiler.clone().arguments(["-O2", "-o", name, &build_dir.source.file_name]);
        let program = built(build_dir.folder(), name);
        Self { compiler: compiler.arguments(more_sources), program, result: OnceLock::new() }
    }

    fn run(&self, input: &str, options: RunOptions<'_>) -> Result<Execution, RunError> {
        let build = || match self.compiler.run_as_tool() {
            Ok(run) if run.ending == Ending::Finished => Ok(()),
            Ok(run) => Err(format!("the optimised build failed: {}", run.stderr.trim())),
            Err(error) => Err(error.to_string()),
        };
        self.result.get_or_init(build).clone().map_err(RunError::Tools)?;
        self.program.run(input, options)
    }
}

impl Cpp {
    pub fn new(build_dir: &BuildDir) -> Result<Self, BuildError> {
        let compiler = compiler::build_checked(build_dir)?;
        build_dir.write("unbuffering.cpp", UNBUFFERING)?;
        Ok(Self {
            checked: sanitized(build_dir.folder(), false),
            symbolizing: sanitized(build_dir.folder(), true),
            symbolized_stacks: Mutex::default(),
            file_name: build_dir.source.file_name.clone(),
            optimised: LazyBuild::optimised(&compiler, build_dir, "optimised", &[]),
            unbuffered: LazyBuild::optimised(
                &compiler,
                build_dir,
                "unbuffered",
                &["unbuffering.cpp"],
            ),
        })
    }

    pub fn run(&self, input: &str, options: RunOptions<'_>) -> Result<Execution, RunError> {
        if options.is_optimised {
            return self.optimised.run(input, options);
        }
        let execution = self.run_checked(input, options)?;
        match execution.ending {
            // The checks cost time and memory, so a build without them decides.
            Ending::TimedOut | Ending::OutOfMemory => self.unbuffered.run(input, options),
            _ => Ok(execution),
        }
    }

    /// Runs the checked build. A sanitizer's pages of memory dumps are replaced by the user's
    /// frames.
    fn run_checked(&self, input: &str, options: RunOptions<'_>) -> Result<Execution, RunError> {
        let mut execution = self.checked.run(input, options)?;
        // The peak is not reported, since much of the memory is the sanitizers'.
        execution.peak_memory_bytes = 0;
        if matches!(execution.ending, Ending::Crashed(_)) {
            execution.stderr = without_library_names(&execution.stderr);
        }
        if matches!(execution.ending, Ending::Crashed(_))
            && let Some(start) = execution.stderr.find(FIRST_FRAME)
        {
            let report = execution.stderr.split_off(start);
            let mut symbolized =
                self.symbolized_stacks.lock().unwrap_or_else(PoisonError::into_inner);
            let stack = String::from_iter(frames(&report));
            if !symbolized.contains_key(&stack) {
                symbolized.insert(stack.clone(), self.user_frames(input, options)?);
            }
            execution.stderr += &symbolized[&stack];
        }
        Ok(execution)
    }

    fn user_frames(&self, input: &str, options: RunOptions<'_>) -> Result<String, RunError> {
        const TIME_TO_SYMBOLIZE: Duration = Duration::from_secs(10);
        let time = options.time.saturating_add(TIME_TO_SYMBOLIZE);
        let stderr = self.symbolizing.run(input, RunOptions { time, ..options })?.stderr;
        let mut frames_in_source =
            Vec::from_iter(frames(&stderr).filter(|frame| frame.contains(&self.file_name)));
        // A recursion repeats a frame under ever new numbers.
        frames_in_source
            .dedup_by_key(|frame| frame.trim_start().split_once(' ').map(|(_, location)| location));
        Ok(frames_in_source
            .into_iter()
            .map(|frame| with_plain_name(frame).unwrap_or(frame.into()))
            .collect())
    }
}

/// A frame such as `    #3 in f(std::vector<int>&) a.cpp:7`, with only the function's name.
fn with_plain_name(frame: &str) -> Option<String> {
    let (number, rest) = frame.split_once(" in ")?;
    let (function, location) = rest.split_at(rest.find(" /").or_else(|| rest.rfind(' '))?);
    Some(format!("{number} in {}{location}", plain_function_name(function)))
}

/// The top of a report's first stack.
fn frames(report: &str) -> impl Iterator<Item = &str> {
    const MAX_FRAMES: usize = 20;
    let lines = report.split_inclusive('\n').skip_while(|line| !line.starts_with(FIRST_FRAME));
    lines.take_while(|line| line.starts_with("    #")).take(MAX_FRAMES)
}

fn sanitized(folder: &Path, symbolizes: bool) -> Launch {
    let options = format!("{SANITIZER_OPTIONS}:symbolize={}", u8::from(symbolizes));
    // Without this, the sanitizer on macOS begins each run with a warning about its allocator.
    built(folder, "checked").variable("ASAN_OPTIONS", options).variable("MallocNanoZone", "0")
}

fn built(folder: &Path, name: &str) -> Launch {
    Launch::new(folder.join(name)).in_folder(folder)
}
