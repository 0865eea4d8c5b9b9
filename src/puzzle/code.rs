//! A run as its solution's code sees it.

pub trait Coded {
    fn solution(&self) -> &'static Solution;

    fn in_code(&self, step: usize) -> InCode;
}

/// The files in `solutions/` that go by one method.
pub struct Solution {
    pub python: &'static str,
    pub cpp: &'static str,
}

pub struct InCode {
    /// The names of the passages that the step runs.
    pub anchors: Vec<&'static str>,
    pub variables: Vec<(&'static str, String)>,
}
