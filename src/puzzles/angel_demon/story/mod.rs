//! The puzzle's texts and colours, and the narration of its steps.

pub mod about;
pub mod argument;
pub mod colours;
pub mod mentions;
pub mod methods;
pub mod narrate;
