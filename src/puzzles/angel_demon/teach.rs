//! This puzzle's part in teaching.

use std::rc::Rc;

use super::methods::Simulation;
use super::tasks::Goal;
use super::{Case, Puzzle, about, lesson};
use crate::puzzle::{Chapter, Method, Task, Taught, Teachable};

impl Teachable for Puzzle {
    type Goal = Goal;

    const LESSON: &'static [(Chapter, Option<Goal>)] = lesson::CHAPTERS;

    fn task(goal: &Goal, case: &Case) -> Task {
        goal.task(case)
    }

    fn by_method(case: &Case, method: &Method) -> Result<Rc<dyn Taught>, String> {
        let is_max_flow = method.id == about::MAX_FLOW.id;
        let run = if is_max_flow { Simulation::max_flow } else { Simulation::min_cost_flow }(case);
        Ok(Rc::new(run.map_err(|limit| limit.to_string())?))
    }
}
