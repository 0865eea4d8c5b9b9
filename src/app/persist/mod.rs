//! Persistence: links, the user's current texts, and the history of replaced texts.

mod browser;
mod history;
pub mod hunt_log;
mod input_saver;
mod key;
mod store;
#[cfg(test)]
mod tests;

pub use self::browser::{HistoryAction, HistoryBrowser};
pub use self::history::{History, HistoryItem, MAX_ENTRIES};
pub use self::input_saver::InputSaver;
pub use self::key::{Draft, Entry, StorageKey, TextKind};
pub use self::store::{Clock, StorageRequest, Store, Stored};
