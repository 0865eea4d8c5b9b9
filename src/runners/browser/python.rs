//! Runs Python in the page: Pyodide, under www/program/python/harness.py.

use super::{Build, Dialect, Program, Progress, Runtime, first_match};
use crate::diagnose::stress::{Ending, Report};
use crate::runners::languages::{Language, Source, cause_of_crash, is_out_of_memory};

/// Parts of an exception's line, each with the feature that a browser then lacks.
const MISSING_FEATURES: [(&str, &str); 5] = [
    ("can't start new thread", "In a browser, Python cannot run threads side by side."),
    ("does not support processes", NO_PROCESSES),
    ("Function not implemented", NO_CALL),
    ("module 'resource' has no attribute", NO_CALL),
    ("No module named '_multiprocessing'", NO_PROCESSES),
];
const NO_CALL: &str = "It makes a system call that a browser does not have.";
const NO_PROCESSES: &str = "In a browser, Python cannot start processes.";

pub(super) async fn build(runtime: &impl Runtime, source: &Source) -> Result<Build, String> {
    runtime.progress(Progress::unmeasured("Starting Python"));
    let Source { file_name, text, .. } = source.clone();
    let program = Program { file_name, text, ..Program::default() };
    let compilation = runtime.build(&program).await?;
    Ok(if compilation.is_refused {
        let line = source.line_in(&compilation.messages);
        Build::Refused(Box::new(Report::compile_error(compilation.messages, line)))
    } else {
        Build::Ready { program, dialect: Box::new(Python) }
    })
}

struct Python;

impl Dialect for Python {
    fn failure(&self, stderr: &str) -> Option<Ending> {
        cause_of_crash(Language::Python, stderr).map(ending_by)
    }

    fn trap(&self, _: &Source, cause: &str, _: &str) -> Ending {
        Ending::Unsupported(format!("Python itself gave up in this browser ({cause})."))
    }
}

fn ending_by(exception: &str) -> Ending {
    if let Some(missing_feature) = first_match(&MISSING_FEATURES, exception) {
        Ending::Unsupported(missing_feature.to_owned())
    } else if let Some(module) = exception.strip_prefix("ModuleNotFoundError: No module named ") {
        Ending::Unsupported(format!(
            "The page has only Python's standard library, and no module {module}."
        ))
    } else if is_out_of_memory(exception) {
        Ending::OutOfMemory
    } else {
        Ending::Crashed(exception.trim_end_matches('.').to_owned())
    }
}
