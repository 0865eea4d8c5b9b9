//! The tasks that the user answers on the board, with the feedback for wrong answers.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::framework::{AnswerKind, Judgement, RightAnswer, Task};
use crate::grid::Cell;
use crate::puzzles::devils::model::board::Case;
use crate::puzzles::devils::model::piece::Piece;
use crate::puzzles::devils::model::steps::{Frame, Simulation, World};
use crate::puzzles::devils::parse;
use crate::puzzles::devils::story::narrate::colour;
use crate::scene::Target;

pub enum Goal {
    /// Click the angel's cell in this second.
    Angel(u32),
    /// Click the cell where the angel dies.
    Death,
    /// Mark the cells of the angel's lane that are at distance 1 from the ogre.
    BesideOgre,
    /// Click Zahhak's cell in this second.
    Zahhak(u32),
    /// Mark the cells that are first poisoned in these seconds.
    Poisoned(RangeInclusive<u32>),
    /// Drag Xill to where he kills the angel in `second`. `solution` is an input in which he does.
    XillKills { second: u32, solution: &'static str },
}

impl Goal {
    pub fn task(&self, case: &Case) -> Task {
        let run = Simulation::new(case);
        let world = run.world;
        let task = match *self {
            Self::Angel(second) => angel(*case, second),
            Self::Death => death(run),
            Self::BesideOgre => beside_ogre(*case),
            Self::Zahhak(second) => zahhak(world, second),
            Self::Poisoned(ref seconds) => poisoned(world, seconds.clone()),
            Self::XillKills { second, solution } => xill_kills(run, second, solution),
        };
        task.picking(move |tapped, step| match tapped {
            Target::Piece(piece) => Some(Target::Cell(Piece::ALL[piece].cell(&world, step as u32))),
            Target::Cell(cell) if world.case.contains(cell) => Some(tapped),
            _ => None,
        })
    }
}

impl Simulation {
    /// The task that answers Predict's question before a step on the picture.
    pub(crate) fn predict_task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)> {
        let frame = self.world.frame(step as u32);
        let is_right = move |piece| match piece {
            Piece::Angel => !frame.killers.any(),
            devil => Piece::DEVILS.iter().zip(frame.killers.each()).any(|by| by == (&devil, true)),
        };
        let right = Piece::FIGURES.into_iter().find(|&piece| is_right(piece))?;
        let solution = RightAnswer::Picks(vec![Target::Piece(right as usize)]);
        let task = Task::new(AnswerKind::One, solution, move |picks| {
            let &[Target::Piece(index)] = picks else { unreachable!("only figures are picked") };
            let why = match Piece::ALL[index] {
                Piece::Ogre => self.ogre_fact(frame),
                Piece::Xill => self.xill_fact(frame),
                Piece::Zahhak => self.zahhak_fact(frame),
                _ => String::new(),
            };
            let why = format!("{why} {}", self.outcome(frame));
            Judgement::of(is_right(Piece::ALL[index]), why.trim().to_owned())
        });
        let figures = Piece::FIGURES.map(|figure| Target::Piece(figure as usize));
        let invitation = "Or click the devil who kills her, or the angel if none does.";
        Some((invitation, task.among(figures.into())))
    }
}

fn angel(case: Case, second: u32) -> Task {
    let cell = case.angel_at(second);
    let why = format!("By second {second} she has made {} steps, and is on {cell}.", second - 1);
    Task::one(Target::Cell(cell), why, move |pick| match second_on(case, pick.cell()) {
        Ok(then) => format!("She is on {} in second {then}. Her start is second 1.", pick.cell()),
        Err(off_lane) => off_lane,
    })
}

fn death(run: Simulation) -> Task {
    let world = run.world;
    let last = run.last_second();
    let why = format!("In second {last}: {}", run.describe_step(world.frame(last)));
    Task::one(Target::Cell(world.case.angel_at(last)), why, move |pick| {
        let cell = pick.cell();
        match second_on(world.case, cell) {
            Ok(second) if second > last => {
                format!("She does not live to reach {cell}: a devil gets her in an earlier second.")
            }
            Ok(second) => {
                let escape = escape(&run, world.frame(second));
                format!("She is on {cell} in second {second}, and lives. {escape}")
            }
            Err(off_lane) => off_lane,
        }
    })
}

/// Explains why the angel survives each devil who looks like a threat.
fn escape(run: &Simulation, frame: Frame) -> String {
    let threats = [
        (frame.angel.distance(run.world.case.ogre) <= 1, run.ogre_fact(frame)),
        (frame.xill_strikes, run.xill_fact(frame)),
        (run.world.first_visit(frame.angel).is_some(), run.zahhak_fact(frame)),
    ];
    let facts = Vec::from_iter(threats.into_iter().filter_map(|(is, fact)| is.then_some(fact)));
    if facts.is_empty() { "No devil is near her then.".to_owned() } else { facts.join(" ") }
}

fn beside_ogre(case: Case) -> Task {
    let lane = (1..=case.size).map(|second| case.angel_at(second));
    let cells = lane.filter(|cell| cell.distance(case.ogre) == 1).map(Target::Cell);
    let why =
        "Diagonal neighbours are at distance 1 too, so the wide breath covers them.".to_owned();
    Task::set(cells.collect(), why, move |pick| {
        let cell = pick.cell();
        let rows = cell.row.abs_diff(case.ogre.row);
        let columns = cell.column.abs_diff(case.ogre.column);
        let distance = cell.distance(case.ogre);
        second_on(case, cell).err().unwrap_or_else(|| {
            format!("For {cell} the differences are {rows} and {columns}, so the distance is {distance}.")
        })
    })
}

fn zahhak(world: World, second: u32) -> Task {
    const OTHER_ROW: &str = "That is not his row. It changes in even seconds, and the bottom wall \
                             turns him up for good.";
    const OTHER_COLUMN: &str = "The row is right. His column changes in odd seconds, and only a \
                                side wall turns that round.";
    let cell = world.zahhak(second);
    let why = format!("In second {second} he is on {cell}.");
    Task::one(Target::Cell(cell), why, move |pick| match world.poisoned_at(pick.cell()) {
        Some(then) => format!("He gets to {} in second {then}.", pick.cell()),
        None if pick.cell().row != cell.row => OTHER_ROW.to_owned(),
        None => OTHER_COLUMN.to_owned(),
    })
}

fn poisoned(world: World, seconds: RangeInclusive<u32>) -> Task {
    let is_first = |&second: &u32| world.poisoned_at(world.zahhak(second)) == Some(second);
    let cells = seconds.clone().filter(is_first).map(|second| Target::Cell(world.zahhak(second)));
    let why = "A cell that he comes back to keeps the second of his first visit.".to_owned();
    Task::set(cells.collect(), why, move |pick| match world.poisoned_at(pick.cell()) {
        Some(then) if then < *seconds.start() => {
            format!("The entry of {} is {then} already, so the `if` leaves it alone.", pick.cell())
        }
        _ => format!("Zahhak is not on {} in those seconds.", pick.cell()),
    })
}

fn xill_kills(run: Simulation, second: u32, solution: &'static str) -> Task {
    let solved = parse(solution).expect("a lesson's input is valid")[0];
    Task::new(AnswerKind::Edit { tool: None }, RightAnswer::Input(solution), move |_| {
        let case = run.world.case;
        let xill = run.world.case.xill;
        if (Case { xill, ..solved }) != case {
            return Judgement::Wrong("Only Xill is to move. Start over, and drag just him.".into());
        }
        let frame = run.world.frame(second);
        let his = colour(xill);
        let hers = colour(frame.angel);
        if frame.killers.xill {
            Judgement::Right(format!("In second {second} her cell is {hers}, and so is {xill}."))
        } else if frame.xill_strikes {
            let why =
                format!("The second is right, but {xill} is {his}, and her cell then is {hers}.");
            Judgement::Wrong(why)
        } else {
            let why =
                format!("From {xill} he strikes in second {}, since that is his row.", xill.row);
            Judgement::Wrong(why)
        }
    })
}

/// The second in which the angel is on a cell if she lives, or why there is none.
fn second_on(case: Case, cell: Cell) -> Result<u32, String> {
    let second = case.second_beside(cell);
    (case.angel_at(second) == cell).then_some(second).ok_or_else(|| {
        format!(
            "She is never on {cell}: she walks straight {} from {}.",
            case.heading(),
            case.angel
        )
    })
}
