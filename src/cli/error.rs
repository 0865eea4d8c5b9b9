//! Why a command cannot go on.

use std::io;
use std::path::Path;

use crate::framework::RuleError;
use crate::runners::native::RunError;

/// Anything that ends a command with status 2.
#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Rules(#[from] RuleError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl CommandError {
    pub(super) fn in_file(path: &Path, cause: impl std::fmt::Display) -> Self {
        let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        Self::Usage(format!("{name}: {cause}"))
    }
}
