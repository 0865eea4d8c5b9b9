//! Why a program could not be run. None of these is a verdict on it.

use std::ffi::OsString;
use std::io;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// A compiler or an interpreter is missing, or fails by itself.
    #[error("{0}")]
    Tools(String),
    #[error("the command {} {}", name.display(), why_not_started(cause))]
    CannotStart { name: OsString, cause: io::Error },
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn why_not_started(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::NotFound => "was not found".to_owned(),
        _ => format!("cannot be started: {cause}"),
    }
}
