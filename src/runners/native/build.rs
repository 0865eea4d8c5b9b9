//! Builds a source file in a temporary folder, with the tools on `PATH`.

use std::time::Duration;

use tempfile::TempDir;

use super::RunError;
use super::build_dir::{BuildDir, BuildError};
use super::cpp::Cpp;
use super::launch::Launch;
use super::process::RunOptions;
use super::system::STACK_BYTES;
use crate::diagnose::stress::{Ending, Execution};
use crate::runners::languages::{Language, Source, cause_of_crash, has_crashed_thread};

/// A built program, with the temporary folder that it runs in.
pub struct Build {
    runner: Runner,
    build_dir: BuildDir,
}

enum Runner {
    Cpp(Box<Cpp>),
    Runtime(Launch),
}

impl Build {
    /// Builds the source. `display_name` is the user's name for the file, which messages will use.
    pub fn new(source: Source, display_name: String) -> Result<Self, BuildError> {
        if let Some(report) = source.refusal_before_build() {
            return Err(BuildError::Rejected(report));
        }
        let folder = TempDir::with_prefix("angelstep-")?;
        let build_dir = BuildDir { source, display_name, folder };
        build_dir.write_source(&build_dir.source.text)?;
        let runner = match build_dir.source.language {
            Language::Cpp => Runner::Cpp(Box::new(Cpp::new(&build_dir)?)),
            Language::Python => Runner::Runtime(python(&build_dir)?),
            Language::Java => Runner::Runtime(java(&build_dir)?),
            Language::JavaScript => Runner::Runtime(node(&build_dir)?),
        };
        match build_dir.source.refusal_after_build() {
            Some(report) => Err(BuildError::Rejected(report)),
            None => Ok(Self { runner, build_dir }),
        }
    }

    pub(super) fn run(&self, input: &str, options: RunOptions<'_>) -> Result<Execution, RunError> {
        let mut execution = match &self.runner {
            Runner::Cpp(cpp) => cpp.run(input, options)?,
            Runner::Runtime(launch) => launch.run(input, options)?,
        };
        let is_silent = execution.ending == Ending::Finished && execution.printed.is_empty();
        if is_silent && has_crashed_thread(&execution.stderr) {
            execution.ending = Ending::Crashed("An exception ended one of its threads".to_owned());
        }
        if execution.ending != Ending::Finished {
            execution.line = self.build_dir.source.line_in(&execution.stderr);
            execution.stderr = self.build_dir.with_display_name(&execution.stderr);
        }
        if let Ending::Crashed(how) = &mut execution.ending
            && let Some(cause) = cause_of_crash(self.build_dir.source.language, &execution.stderr)
        {
            cause.clone_into(how);
        }
        Ok(execution)
    }
}

fn python(build_dir: &BuildDir) -> Result<Launch, BuildError> {
    // Checks the syntax and prints the interpreter's own path. Runs then skip a version manager's
    // wrapper, which takes longer than a run.
    const CHECK: &str = "import os, sys; sys.tracebacklimit = 0; name = sys.argv[1]; \
        compile(open(name, 'rb').read(), name, 'exec'); \
        sys.stdout.reconfigure(encoding='utf-8'); print(sys.executable)";
    let interpreter =
        build_dir.compile(&build_dir.tool(&["python3", "python"])?, &["-c", CHECK])?;
    Ok(Launch::new(interpreter.trim_end())
        .in_folder(build_dir.folder())
        .arguments([&build_dir.source.file_name])
        .empty_program(&["-c", ""])
        .start_up(Duration::from_millis(50)))
}

fn java(build_dir: &BuildDir) -> Result<Launch, BuildError> {
    let javac = build_dir.tool(&["javac"])?;
    let java = build_dir.tool(&["java"])?;
    build_dir.compile(&javac, &["-encoding", "UTF-8", "-nowarn", "-d", "."])?;
    let Some(main) = &build_dir.source.main_class else {
        let messages = format!("{}: no class has a main method\n", build_dir.source.file_name);
        let report = build_dir.source.refusal_after_build();
        return Err(report.map_or_else(|| build_dir.rejection(&messages), BuildError::Rejected));
    };
    // Java takes seconds to unwind an endless recursion from a stack of the full size.
    let stack = format!("-Xss{}", STACK_BYTES / 4);
    Ok(java
        .arguments([&stack, "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData"])
        .arguments(["-DONLINE_JUDGE=true", "-cp", ".", main])
        .empty_program(&["-XX:+UseSerialGC", "-XX:-UsePerfData", "-version"])
        .start_up(Duration::from_secs(1)))
}

fn node(build_dir: &BuildDir) -> Result<Launch, BuildError> {
    // Otherwise a package above the folder could decide what kind of module this is.
    build_dir.write("package.json", "{}")?;
    let node = build_dir.tool(&["node"])?;
    build_dir.compile(&node, &["--check"])?;
    // In KiB. It must be below the real stack, which macOS keeps to a quarter of ours.
    let stack = format!("--stack-size={}", STACK_BYTES / 8 / 1024);
    Ok(node
        .arguments([&stack, &build_dir.source.file_name])
        .empty_program(&["--eval", "0"])
        .start_up(Duration::from_millis(200)))
}

/// These tests need only one run each, where a whole stress test would make hundreds.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles;

    fn run_once(name: &str, text: &str) -> Execution {
        let language = Language::of_file(name).unwrap();
        let source = Source::prepare(
            language,
            puzzles::ALL.find_diagnostics("hamelin").unwrap().contest(),
            text,
        );
        let Ok(build) = Build::new(source, name.to_owned()) else { panic!("{name} is not built") };
        let time = Duration::from_secs(60);
        build.run("1", RunOptions::of(time)).unwrap()
    }

    #[test]
    fn a_crash_has_its_line_and_its_cause() {
        for (name, cause, text) in [
            (
                "heap.cpp",
                "heap-buffer-overflow",
                "int main(int n, char**) {\n  int* a = new int[n];\n  return a[n];\n}",
            ),
            (
                "array.cpp",
                "index 3 out of bounds",
                "int a[2][2];\nint main(int n, char**) {\n  return a[0][n + 2];\n}",
            ),
            (
                "vector.cpp",
                "Assertion",
                "#include <vector>\nint main(int n, char**) { std::vector<int> a; a.reserve(9);\n  return a[n];\n}",
            ),
            (
                "thread.py",
                "IndexError",
                "import threading\ndef main():\n  [][0]\nthreading.Thread(target=main).start()",
            ),
            (
                "a.java",
                "ArrayIndexOutOfBounds",
                "class A {\n  public static void main(String[] a) {\n    a[0] = null;\n  }\n}",
            ),
            ("a.js", "TypeError", "function f(a) {\n\n  return a.b.c;\n}\nf({});"),
        ] {
            let Execution { ending, line, stderr, .. } = run_once(name, text);
            assert!(matches!(ending, Ending::Crashed(how) if how.contains(cause)), "{stderr}");
            assert_eq!(line, Some(3), "{stderr}");
        }
    }

    #[test]
    fn runaway_memory_is_stopped() {
        // The program reads its input, so `Launch` needs no second run to find that out.
        for program in ["a = []\nwhile True: a.append(b'x' * 2**26)", "[0] * 10**15"] {
            assert_eq!(
                run_once("a.py", &format!("input()\n{program}")).ending,
                Ending::OutOfMemory
            );
        }
    }
}
