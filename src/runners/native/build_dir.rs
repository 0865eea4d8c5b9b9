//! The temporary folder in which a source is built, and why a build can fail.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use tempfile::TempDir;

use super::RunError;
use super::launch::Launch;
use crate::diagnose::stress::{Ending, Execution, Report};
use crate::runners::languages::{Language, Source, without_warnings};

pub enum BuildError {
    /// The source was refused. The report has the compiler's messages.
    Rejected(Box<Report>),
    Failed(RunError),
}

/// The source in its folder, where the tools and the program run.
pub struct BuildDir {
    pub source: Source,
    pub display_name: String,
    pub folder: TempDir,
}

impl BuildDir {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> std::io::Result<()> {
        let path = self.folder().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, contents)
    }

    /// Writes the source file. `text` is the source's text, or an edit of it.
    pub fn write_source(&self, text: &str) -> std::io::Result<()> {
        self.write(&self.source.file_name, self.source.encode(text))
    }

    /// Whether the file's name ends in `.c`. Letter case matters: `.C` is an ending of C++.
    pub fn is_named_as_c(&self) -> bool {
        self.display_name.ends_with(".c")
    }

    /// The first of the named tools that is on `PATH`.
    pub fn tool(&self, names: &[&str]) -> Result<Launch, RunError> {
        let path = names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| {
            let names = names.join(" or ");
            let language = self.source.language.name();
            RunError::Tools(format!("a program in {language} needs {names}, which is not on PATH"))
        })?;
        Ok(Launch::new(path).in_folder(self.folder()))
    }

    /// Runs a tool on the source, and gives what it printed.
    pub(super) fn compile(&self, tool: &Launch, arguments: &[&str]) -> Result<String, BuildError> {
        let run = self.run_tool(tool, arguments)?;
        if run.ending == Ending::Finished { Ok(run.printed) } else { Err(self.failure(tool, run)) }
    }

    pub fn run_tool(&self, tool: &Launch, arguments: &[&str]) -> Result<Execution, RunError> {
        tool.clone().arguments(arguments).arguments([&self.source.file_name]).run_as_tool()
    }

    /// The error for a tool's run that has failed.
    pub fn failure(&self, tool: &Launch, run: Execution) -> BuildError {
        let mut messages = run.stderr;
        if !matches!(run.ending, Ending::Crashed(_)) {
            messages += "The compiler was stopped, as it took too much time or memory.\n";
        }
        // A stub that only offers to install the tool must not be reported as a compile error.
        let works = || {
            let version = tool.clone().arguments(["--version"]).run_as_tool();
            version.is_ok_and(|version| version.ending == Ending::Finished)
        };
        if messages.contains(&self.source.file_name) || works() {
            return self.rejection(&messages);
        }
        let language = self.source.language.name();
        RunError::Tools(format!("the tools for {language} fail: {}", messages.trim())).into()
    }

    pub fn rejection(&self, messages: &str) -> BuildError {
        let errors = match self.source.language {
            Language::Cpp => &without_warnings(messages),
            _ => messages,
        };
        let line = self.source.line_in(errors);
        BuildError::Rejected(Box::new(Report::compile_error(self.with_display_name(errors), line)))
    }

    /// Rewrites messages to use the user's file name, without the temporary folder. Tools name that
    /// folder as they were given it, or with its links resolved.
    pub(super) fn with_display_name(&self, messages: &str) -> String {
        let folders = [self.folder().canonicalize().ok(), Some(self.folder().to_owned())];
        let prefixes =
            folders.iter().flatten().map(|it| format!("{}{MAIN_SEPARATOR}", it.display()));
        let relative = prefixes
            .fold(messages.replace("file://", ""), |text, prefix| text.replace(&prefix, ""));
        relative.replace(&self.source.file_name, &self.display_name)
    }
}

impl<E: Into<RunError>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
