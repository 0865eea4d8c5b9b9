//! This puzzle's part in teaching.

use super::tasks::Goal;
use super::{Case, Puzzle, lesson};
use crate::puzzle::{Chapter, Task, Teachable};

impl Teachable for Puzzle {
    type Goal = Goal;

    const LESSON: &'static [(Chapter, Option<Goal>)] = lesson::CHAPTERS;

    fn task(goal: &Goal, case: &Case) -> Task {
        goal.task(case)
    }
}
