//! Compiles C++ in the page, in as many attempts as it takes to get what a judge would.

use super::Cpp;
use super::refusal::{self, first_error};
use crate::runners::browser::{Build, Program, Progress, Runtime, Standard};
use crate::runners::languages::clang::{self, Attempt};
use crate::runners::languages::{Source, may_be_c, without_warnings};

/// The program, or the messages with which it was refused.
type BuildResult = Result<Program, String>;

pub(in crate::runners::browser) async fn build(
    runtime: &impl Runtime,
    source: &Source,
) -> Result<Build, String> {
    runtime.progress(Progress::unmeasured("Compiling"));
    let compiler = Compiler { runtime, source };
    let written = first_attempt(&source.file_name, &source.text);
    let ready = |program: Program, has_short_long| {
        let dialect = Cpp { has_short_long, is_c: program.standard == Standard::C };
        Build::Ready { program, dialect: Box::new(dialect) }
    };
    let refused = |messages, has_short_long| {
        Build::Refused(Box::new(refusal::report(source, messages, has_short_long)))
    };

    let Some(clang::Widened { attempt, had_long }) = clang::widened(&written) else {
        return Ok(match compiler.compile(&written).await? {
            Ok(program) => ready(program, false),
            Err(messages) => refused(messages, false),
        });
    };
    let widened = compiler.compile(&attempt).await?;
    let may_hide_error = had_long && clang::has_ambiguous_long(&written.text);
    if let (Ok(program), false) = (&widened, may_hide_error) {
        return Ok(ready(program.clone(), false));
    }
    Ok(match (widened, compiler.compile(&written).await?) {
        (Ok(_), Err(messages)) if mixes_longs(&messages) => refused(messages, false),
        (Ok(program), _) => ready(program, false),
        (Err(_), Ok(program)) => ready(program, had_long),
        (Err(widened), Err(written)) => {
            let agree = source.line_in(&widened) == source.line_in(&written);
            refused(compiler.furthest(written, widened), had_long && !agree)
        }
    })
}

/// Judges on Windows have their own format for a `long long`.
pub(super) fn first_attempt(file_name: &str, text: &str) -> Attempt {
    Attempt::new(file_name, &text.replace("%I64", "%ll"))
}

/// Whether a call such as `max` was given a `long` and a `long long`.
fn mixes_longs(messages: &str) -> bool {
    ["('long' vs. 'long long')", "('long long' vs. 'long')"].iter().any(|it| messages.contains(it))
}

struct Compiler<'a, R> {
    runtime: &'a R,
    source: &'a Source,
}

impl<R: Runtime> Compiler<'_, R> {
    /// Compiles in the first language standard that accepts the source.
    async fn compile(&self, attempt: &Attempt) -> Result<BuildResult, String> {
        let mut messages = match self.compile_as(Standard::Cpp20, attempt.clone()).await? {
            Ok(program) => return Ok(Ok(program)),
            Err(messages) => messages,
        };
        // C allows any narrowing, so a retry as C would hide such an error in a C++ program.
        let is_narrowing = first_error(&messages).is_some_and(|error| error.contains("narrowed"));
        let standards = [
            (Standard::Cpp17, self.may_suit_cpp17(&messages)),
            (Standard::C, may_be_c(&attempt.text) && !is_narrowing),
        ];
        for (standard, _) in standards.into_iter().filter(|&(_, is_worth_trying)| is_worth_trying) {
            match self.compile_as(standard, attempt.clone()).await? {
                Ok(program) => return Ok(Ok(program)),
                Err(later) => messages = self.furthest(messages, later),
            }
        }
        Ok(Err(messages))
    }

    async fn compile_as(
        &self,
        standard: Standard,
        mut attempt: Attempt,
    ) -> Result<BuildResult, String> {
        loop {
            let warnings =
                if standard == Standard::C { &clang::C_FLAGS[..] } else { &clang::CPP_FLAGS };
            let flags = warnings.iter().copied().chain(clang::FORMAT_FLAGS).chain(attempt.flags());
            let program = Program {
                file_name: attempt.file_name.clone(),
                text: attempt.text.clone(),
                standard,
                flags: flags.collect(),
                has_edits: false,
            };
            let compilation = self.runtime.build(&program).await?;
            let messages = &compilation.messages;
            let next = if compilation.is_refused {
                attempt.after_refusal(messages).filter(|_| standard != Standard::C)
            } else if let Some(error) = attempt.gcc_error(messages) {
                return Ok(Err(without_warnings(&error)));
            } else {
                attempt.with_fitting_formats(messages)
            };
            match next {
                Some(next) => attempt = next,
                None if compilation.is_refused => return Ok(Err(without_warnings(messages))),
                None => return Ok(Ok(program)),
            }
        }
    }

    /// Whether a retry as C++17 may succeed. The precompiled header declares all of C++20's
    /// library, so it can clash with a name from a header that the program did not include. A
    /// program may also use a name that C++17 left free.
    fn may_suit_cpp17(&self, messages: &str) -> bool {
        const CLASHES: [&str; 4] =
            ["redefinition", "ambiguous", "conflict", "cannot be overloaded"];
        const NEW_KEYWORDS: [&str; 3] = ["concept", "requires", "consteval"];
        let error = first_error(messages).unwrap_or_default();
        let is_clash = CLASHES.iter().any(|sign| error.contains(sign))
            || (error.starts_with("expected") && messages.contains("expanded from macro"));
        (is_clash && messages.contains("/usr/include/"))
            || (error.starts_with("expected")
                && NEW_KEYWORDS.iter().any(|it| self.source.mentions(it)))
    }

    /// The messages of the attempt that got further, whose error is the likelier to be real.
    fn furthest(&self, first: String, second: String) -> String {
        if self.source.line_in(&second) > self.source.line_in(&first) { second } else { first }
    }
}
