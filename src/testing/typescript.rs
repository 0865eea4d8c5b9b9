//! Generates TypeScript declarations from Rust types, and keeps the checked-in files current.

use std::{env, fs};

use ts_rs::{Config, TS};

const HEADER: &str = "// Generated from the Rust types. `INSTA_UPDATE=always cargo test typescript` rewrites them.\n";

/// The declaration of `T` with its docs. `prefix` is `"export "`, or empty for a global type.
pub fn declaration<T: TS>(prefix: &str) -> String {
    let config = Config::new().with_large_int("number");
    let text = format!("\n{}{prefix}{}\n", T::docs().unwrap_or_default(), T::decl(&config));
    text.replace("`None`", "`null`").replace(" \n", "\n")
}

/// Fails unless the file at `path` holds the declarations. Under `INSTA_UPDATE=always` it is
/// rewritten first, as the snapshots are.
pub fn assert_is_current(path: &str, declarations: &[String]) {
    let generated = HEADER.to_owned() + &declarations.concat();
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(path, &generated).unwrap();
    }
    let stored = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        stored == generated,
        "{path} is stale: run `INSTA_UPDATE=always cargo test typescript`"
    );
}
