//! The graph's listings, line by line.

use serde_json::{Value, json};

use super::{missing_steps, runs_by_method, watched};
use crate::framework::{Listing, Syntax};

/// A step for `watch.py` in which each marked line of code is a passage, and so must run.
fn watched_by_line(listing: &Listing) -> Value {
    let lines = (1..).zip(listing.source.lines().zip(&listing.lines));
    let marked = lines.filter(|(_, (text, line))| line.is_current && !text.trim().starts_with('#'));
    let mut step = watched(listing);
    step["passages"] = json!(Vec::from_iter(marked.map(|(number, _): (u32, _)| [number])));
    step
}

#[test]
fn every_marked_line_has_run_in_its_step() {
    let mut methods = 0;
    for runs in runs_by_method() {
        let source = runs[0].1.listings().unwrap().solution().python;
        if !source.contains("def winner(") {
            continue;
        }
        let watched = Vec::from_iter(runs.iter().map(|(input, run)| {
            let listing = |step| run.listings().unwrap().listing(Syntax::Python, Some(step));
            let steps = (0..=run.last_step()).map(|step| watched_by_line(&listing(step)));
            json!({ "input": input.print(), "steps": Vec::from_iter(steps) })
        }));
        assert_eq!(missing_steps(source, &watched), "");
        methods += 1;
    }
    assert_eq!(methods, 3);
}
