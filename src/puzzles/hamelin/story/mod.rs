//! The puzzle's texts and colours, and the narration of its steps.

pub mod about;
pub mod colours;
pub mod narrate;
