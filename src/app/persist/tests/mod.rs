//! Nothing that the user has typed is lost: across edits, links, reloads and tabs.

mod belonging;
mod history;
mod keeping;
mod links;
mod two_tabs;
