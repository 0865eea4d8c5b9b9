//! What outlasts the tab: the user's present texts, and the history of those that were replaced.

mod browser;
mod history;
pub mod hunt_log;
mod key;
pub mod link;
mod store;

pub use self::browser::{HistoryAction, HistoryBrowser};
pub use self::history::{History, Listed, MAX_ENTRIES};
pub use self::key::{Draft, Entry, Key, TextKind};
pub use self::store::{Clock, StorageRequest, Store, Stored};
