//! The three sections of the page, between which the header switches.

/// What the visitor has come for. Each [`Mode`](super::Mode) belongs to one section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Watch,
    Learn,
    Program,
}
