//! What the user is doing with a puzzle.

mod lesson;
mod quiz;

pub use self::lesson::{Learning, Lesson, LessonLog};
pub use self::quiz::Quiz;
