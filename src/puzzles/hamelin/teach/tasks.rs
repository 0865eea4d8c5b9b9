//! The tasks that the user answers in the city, with the feedback for wrong answers.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::framework::{AnswerKind, Judgement, RightAnswer, Steps, Task};
use crate::grid::Cell;
use crate::puzzles::hamelin::model::city::Case;
use crate::puzzles::hamelin::model::steps::{Event, Frame, Simulation};
use crate::puzzles::hamelin::parse;
use crate::puzzles::hamelin::story::narrate::{DONOVAN, START};
use crate::scene::Target;
use crate::words::{counted, grouped};

pub enum Goal {
    /// Click Donovan's cell after this move.
    Head(usize),
    /// Click the tail's cell after this move.
    Tail(usize),
    /// Mark the cells that these moves pop from the queue.
    Popped(RangeInclusive<usize>),
    /// Mark the children who go free.
    Freed,
    /// Click the cell where Donovan runs into the line.
    Collision,
    /// Mark the cells that the line enters or leaves in this move.
    Changed(usize),
    /// Steer a path that frees `children` children. `solution` is an input with such a path.
    Frees { children: usize, solution: &'static str },
}

impl Goal {
    pub fn task(&self, case: &Case) -> Task {
        let run = Rc::new(Simulation::new(case));
        let task = match *self {
            Self::Head(step) => head(run.clone(), step),
            Self::Tail(step) => tail(run.clone(), step),
            Self::Popped(ref steps) => popped(&run, steps.clone()),
            Self::Freed => freed(run.clone()),
            Self::Collision => collision(run.clone()),
            Self::Changed(step) => changed(run.clone(), step),
            Self::Frees { children, solution } => frees(run.clone(), children, solution),
        };
        picking_cells(task, run)
    }
}

impl Simulation {
    /// The task that answers Predict's question before a step on the picture. Only a move across an
    /// edge has one, since where Donovan re-enters is harder to see than what waits there.
    pub(crate) fn predict_task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)> {
        let frame = self.frame(step).filter(|frame| frame.wraps)?;
        let cell = self.cell(step);
        let heading = frame.heading;
        let why = format!("He goes {heading} across the edge, to {cell}.");
        let task = Task::one(Target::Cell(cell), why.clone(), move |_| why.clone());
        Some(("Or click the cell that he steps to.", picking_cells(task, self)))
    }
}

fn picking_cells(task: Task, run: Rc<Simulation>) -> Task {
    task.picking(move |tapped, step| match tapped {
        START => Some(Target::Cell(run.case.start)),
        DONOVAN => Some(Target::Cell(run.frame_at(step).head)),
        Target::Cell(_) => Some(tapped),
        _ => None,
    })
}

fn head(run: Rc<Simulation>, step: usize) -> Task {
    let cell = run.cell(step);
    Task::one(Target::Cell(cell), format!("After move {step} he is on {cell}."), move |pick| {
        let picked = pick.cell();
        match run.frames().find(|frame| frame.head == picked) {
            Some(frame) => format!("He is on {picked} {}.", when(frame)),
            None => format!(
                "He never gets to {picked}. L and R are his own left and right, and each is a step too."
            ),
        }
    })
}

fn tail(run: Rc<Simulation>, step: usize) -> Task {
    let Frame { tail, followers, .. } = run.frame_at(step);
    let why = format!("He leads {}, so the tail is on {tail}.", counted(followers, "child"));
    Task::one(Target::Cell(tail), why, move |pick| {
        let picked = pick.cell();
        match run
            .frames()
            .filter(|frame| frame.tail == picked)
            .min_by_key(|frame| frame.step.abs_diff(step))
        {
            Some(frame) => format!(
                "The tail is on {picked} {}. It moves on in each move, unless a child joins.",
                when(frame)
            ),
            None => format!("The tail follows in his footsteps, and does not get to {picked}."),
        }
    })
}

fn popped(run: &Simulation, steps: RangeInclusive<usize>) -> Task {
    let remaining = Vec::from_iter(run.queue(*steps.end()));
    let pops = steps.filter(|&step| run.frame_at(step).event != Event::Join);
    let cells = pops.map(|step| Target::Cell(run.frame_at(step - 1).tail));
    let why = "Each move pops the tail’s cell, except one in which a child joins.".to_owned();
    Task::set(cells.collect(), why, move |pick| match pick.cell() {
        cell if remaining.contains(&cell) => {
            format!(
                "{cell} is still in the queue after those moves. A move in which a child joins pops nothing."
            )
        }
        cell => format!("{cell} is not in the queue during those moves."),
    })
}

fn freed(run: Rc<Simulation>) -> Task {
    let last = run.last_move();
    let line = Vec::from_iter(run.queue(last));
    let children = run.verdict().freed;
    let in_loop = line.iter().rev().skip(1).take(children).map(|&cell| Target::Cell(cell));
    let why =
        format!("He runs into {}, and {} go free.", run.cell(last), counted(children, "child"));
    Task::set(in_loop.collect(), why, move |pick| match pick.cell() {
        cell if line.last() == Some(&cell) => {
            format!("That is Donovan, on {cell}. He is no child.")
        }
        cell if line.contains(&cell) => format!("The child on {cell} is behind the loop."),
        cell => format!("Nobody of the line stands on {cell}."),
    })
}

fn collision(run: Rc<Simulation>) -> Task {
    let last = run.last_move();
    let why = format!("Move {last}: {}", run.describe_step(run.frame_at(last)));
    Task::one(Target::Cell(run.cell(last)), why, move |pick| {
        match run
            .frames()
            .rfind(|frame| frame.step > 0 && frame.head == pick.cell() && frame.step < last)
        {
            Some(frame) => format!("Move {}: {}", frame.step, run.describe_step(frame)),
            None => format!("No move takes him to {}.", pick.cell()),
        }
    })
}

fn changed(run: Rc<Simulation>, step: usize) -> Task {
    let [before, after] = [step - 1, step].map(|step| Vec::from_iter(run.queue(step)));
    let differs = |cell: &&Cell| before.contains(cell) != after.contains(cell);
    let cells = before.iter().chain(&after).filter(differs).map(|&cell| Target::Cell(cell));
    let why = run.describe_step(run.frame_at(step));
    Task::set(cells.collect(), why, move |pick| match pick.cell() {
        cell if after.contains(&cell) => {
            format!("Someone stands on {cell} before the move, and someone does after it.")
        }
        cell => format!("Nobody of the line is on {cell}, before the move or after it."),
    })
}

fn frees(run: Rc<Simulation>, children: usize, solution: &'static str) -> Task {
    let model = parse(solution).expect("a lesson's input is valid");
    Task::new(AnswerKind::Edit { tool: Some("steer") }, RightAnswer::Input(solution), move |_| {
        if (Case { path: model.path.clone(), ..run.case.clone() }) != model {
            let why = "The city has changed. Start over, and only steer.";
            return Judgement::Wrong(why.to_owned());
        }
        let Event::Collision { freed, .. } = run.frame_at(run.last_move()).event else {
            return Judgement::Unfinished("No collision yet.".to_owned());
        };
        let advice = if freed == children { "" } else { " Step back, and steer another way." };
        Judgement::of(
            freed == children,
            format!("That loop frees {}.{advice}", counted(freed, "child")),
        )
    })
}

fn when(frame: Frame) -> String {
    match frame.step {
        0 => "at the start".to_owned(),
        step => format!("after move {}", grouped(step)),
    }
}
