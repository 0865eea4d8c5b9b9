//! The page's behaviour, without a browser.

mod editing;
mod errors;
mod export;
mod gestures;
mod invariants;
mod listing;
mod memory;
mod methods;
mod modes;
mod playback;
mod sections;
mod tab;
mod working;

pub use tab::{Disk, Tab, link};

pub const CITY: &str = "0 0\nSSRRR\n2 3\n-**\n-**\n";
pub const OTHER_CITY: &str = "1 1\nLLLLLLLLLLLLLLLLLLLLLLLLLLLL\n2 2\n*-\n--\n";
