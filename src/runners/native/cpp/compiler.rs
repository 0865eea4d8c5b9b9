//! The C++ compiler on this machine, and the flags that make it take what a judge's takes.

use std::time::Duration;

use super::{CHECKED_FLAGS, SANITIZERS, sanitized};
use crate::diagnose::stress::Ending;
use crate::runners::languages::clang::{self, Attempt};
use crate::runners::native::RunError;
use crate::runners::native::build_dir::{BuildDir, BuildError};
use crate::runners::native::launch::Launch;
use crate::runners::native::process::RunOptions;

/// A judge's flags. GCC gets none about warnings: even `-w` makes it take a narrowed constant.
const JUDGE_FLAGS: [&str; 2] = ["-DONLINE_JUDGE", "-pthread"];
const INCLUDE_FOLDER: &str = "include";
const CLANG_FLAGS: [&str; 3] =
    ["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE", "-idirafter", INCLUDE_FOLDER];

#[derive(Clone, Copy, PartialEq)]
enum Standard {
    C,
    Cpp17,
    Cpp20,
}

/// Builds the checked program. Gives the compiler with the flags under which it took the source.
pub(super) fn build_checked(build_dir: &BuildDir) -> Result<Launch, BuildError> {
    let mut launch = build_dir.tool(&["g++", "clang++"])?.arguments(JUDGE_FLAGS);
    // On macOS, `g++` is Clang too.
    let is_clang = launch.clone().arguments(["--version"]).run_as_tool()?.printed.contains("clang");
    if is_clang {
        for (name, text) in clang::HEADERS {
            build_dir.write(&format!("{INCLUDE_FOLDER}/{name}"), text)?;
        }
        launch = launch.arguments(CLANG_FLAGS);
    }
    let sanitizers = if has_sanitizers(&launch, build_dir)? { &SANITIZERS[..] } else { &[] };
    let compiler =
        Compiler { build_dir, launch, is_clang, checks: [&CHECKED_FLAGS, sanitizers].concat() };

    // C++20 reserves names that older programs use, so it comes last. A `.c` file may hold C++.
    let standards = [Standard::C, Standard::Cpp17, Standard::Cpp20];
    let mut refusals = Vec::new();
    for &standard in &standards[usize::from(!build_dir.is_named_as_c())..] {
        match compiler.compile_as(standard) {
            Err(BuildError::Rejected(report)) => refusals.push(report),
            result => return result,
        }
    }
    // The error of the attempt that got furthest is the likeliest to be real.
    let furthest = refusals.into_iter().max_by_key(|report| report.line);
    Err(BuildError::Rejected(furthest.expect("a standard was tried")))
}

struct Compiler<'a> {
    build_dir: &'a BuildDir,
    launch: Launch,
    is_clang: bool,
    checks: Vec<&'static str>,
}

impl Compiler<'_> {
    fn compile_as(&self, standard: Standard) -> Result<Launch, BuildError> {
        let build_dir = self.build_dir;
        let mut launch = self.launch.clone().arguments(match standard {
            Standard::C => &["-std=gnu17", "-x", "c"][..],
            Standard::Cpp17 => &["-std=gnu++17"],
            Standard::Cpp20 => &["-std=gnu++2a"],
        });
        if self.is_clang {
            let is_c = standard == Standard::C;
            launch = launch.arguments(if is_c { &clang::C_FLAGS[..] } else { &clang::CPP_FLAGS });
        }
        let mut attempt = Attempt::new(&build_dir.source.file_name, &build_dir.source.text);
        loop {
            build_dir.write_source(&attempt.text)?;
            let launch = launch.clone().arguments(attempt.flags());
            let run = build_dir.run_tool(&launch, &self.checks)?;
            let messages = &run.stderr;
            let imitates_gcc = self.is_clang && standard != Standard::C;
            if run.ending == Ending::Finished {
                return match attempt.gcc_error(messages).filter(|_| imitates_gcc) {
                    Some(error) => Err(build_dir.rejection(&error)),
                    None => Ok(launch),
                };
            }
            match attempt.after_refusal(messages).filter(|_| imitates_gcc) {
                Some(next) => attempt = next,
                None => return Err(build_dir.failure(&launch, run)),
            }
        }
    }
}

/// Whether a sanitized program builds and starts. Some compilers lack the libraries, and some
/// systems cannot run the result. On some versions of macOS it hangs before its `main`.
fn has_sanitizers(compiler: &Launch, build_dir: &BuildDir) -> Result<bool, RunError> {
    const TIME_TO_START: Duration = Duration::from_secs(2);
    build_dir.write("empty.cpp", "int main() {}\n")?;
    let compile =
        compiler.clone().arguments(CHECKED_FLAGS).arguments(SANITIZERS).arguments(["empty.cpp"]);
    Ok(compile.run_as_tool()?.ending == Ending::Finished
        && sanitized(build_dir.folder(), false).run("", RunOptions::of(TIME_TO_START))?.ending
            == Ending::Finished)
}
