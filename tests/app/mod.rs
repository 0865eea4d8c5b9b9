//! The page's behaviour, without a browser.

mod belonging;
mod editing;
mod errors;
mod export;
mod gestures;
mod history;
mod invariants;
mod keeping;
mod lessons;
mod links;
mod listing;
mod methods;
mod modes;
mod outputs;
mod playback;
mod program;
mod tab;
mod two_tabs;
mod working;

use tab::{Disk, Tab, link};

const CITY: &str = "0 0\nSSRRR\n2 3\n-**\n-**\n";
const OTHER_CITY: &str = "1 1\nLLLLLLLLLLLLLLLLLLLLLLLLLLLL\n2 2\n*-\n--\n";
