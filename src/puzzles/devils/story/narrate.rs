//! Each second in words.

use std::ops::Range;

use super::colours;
use crate::framework::{Lane, Mark, Narration, Paragraph, Question, Remark, Steps, Story};
use crate::grid::Cell;
use crate::puzzles::devils::model::board::{Breath, is_dark};
use crate::puzzles::devils::model::piece::Piece;
use crate::puzzles::devils::model::solve::{Killers, Verdict};
use crate::puzzles::devils::model::steps::{Frame, Simulation};
use crate::scene::{Role, Target};
use crate::words::{capitalised, counted, grouped, listed};

impl Story for Simulation {
    fn answer(&self) -> String {
        self.verdict.to_string()
    }

    fn reason(&self) -> String {
        match self.verdict.death {
            Some(death) => format!(
                "{} the angel in second {}.",
                capitalised(&kill(death.killers)),
                grouped(death.second)
            ),
            None => "No devil reaches the angel, and she crosses.".to_owned(),
        }
    }

    fn narrate(&self, step: usize) -> Narration {
        let frame = self.world.frame(step as u32);
        let case = self.world.case;
        let (lead, body) = if step == 0 {
            let start = case.angel;
            let heading = case.heading();
            let goal = case.angel_at(case.size);
            let walk =
                format!("The angel will walk {heading} from {start} to {goal}, one cell a second.");
            (
                "Set-up.".to_owned(),
                format!("{walk} The ogre, Xill and Zahhak each have a way to stop her."),
            )
        } else {
            let verb = if step == 1 { "starts on" } else { "steps to" };
            let body = format!("The angel {verb} {}. {}", frame.angel, self.describe_step(frame));
            (format!("Second {}.", grouped(step)), body)
        };
        let breath = match frame.breath {
            Breath::Rest => "resting",
            Breath::Narrow => "his cell",
            Breath::Wide => "nine cells",
            Breath::Ring => "eight cells",
        };
        // Under other rules the phase would not explain the breath.
        let phase =
            if self.has_other_rules { String::new() } else { format!(" (t mod 4 = {})", step % 4) };
        let xill = if frame.xill_strikes { "strikes" } else { "asleep" };
        let state = vec![
            ("second", grouped(step)),
            ("angel", format!("{}, {}", frame.angel, colour(frame.angel))),
            ("ogre’s breath", format!("{breath}{phase}")),
            ("Xill", format!("{}, {}, {xill}", case.xill, colour(case.xill))),
            ("Zahhak", frame.zahhak.to_string()),
        ];
        Narration { paragraphs: vec![Paragraph::led(lead, body)], line: frame.line, state }
    }

    fn lanes(&self) -> Vec<Lane<'_>> {
        let world = &self.world;
        let seconds = |steps: Range<usize>| steps.start.max(1) as u32..steps.end as u32;
        let breath = |second| match world.breath(second) {
            Breath::Rest => Mark::None,
            Breath::Narrow => Mark::Thin,
            Breath::Wide | Breath::Ring => Mark::Bar,
        };
        vec![
            Lane::new("Ogre", colours::OGRE, move |steps| {
                seconds(steps).take(4).map(breath).max().unwrap_or(Mark::None)
            }),
            Lane::new("Xill", colours::XILL, move |steps| {
                let seconds = seconds(steps);
                let wakes = seconds.contains(&world.xill_wakes());
                Mark::Bar.when(wakes || world.xill_strikes(seconds.end - 1))
            }),
            Lane::new("Zahhak", colours::ZAHHAK, move |steps| {
                let seconds = seconds(steps);
                let turns = world.bounces().map(|moves| world.second_of(moves));
                let turning = Mark::Event.when(turns.iter().any(|turn| seconds.contains(turn)));
                turning.max(Mark::Thin.when(!seconds.is_empty()))
            }),
            Lane::new("Key seconds", Role::Danger, move |steps| {
                let seconds = seconds(steps);
                Mark::Event.when(self.key_seconds().any(|key| seconds.contains(&key)))
            }),
        ]
    }

    fn question(&self, step: usize) -> Option<Question> {
        let frame = self.frame(step)?;
        let second = step as u32;
        let is_tense = second == self.last_second() || self.key_seconds().any(|key| key == second);
        is_tense.then(|| Question {
            prompt: format!(
                "In second {} the angel is on {}. Does she survive it?",
                grouped(step),
                frame.angel
            ),
            options: &["She survives", "She dies"],
            correct: frame.killers.any().into(),
        })
    }

    fn describe(&self, target: Target, step: usize, spoilers: bool) -> Option<String> {
        let second = step as u32;
        match target {
            Target::Cell(cell) if self.world.case.contains(cell) => {
                Some(self.facts(cell, second, spoilers))
            }
            Target::Cell(mark) => {
                let start = self.world.case.start_at_mark(mark)?;
                let outcome = spoilers
                    .then(|| format!(" {}.", capitalised(&ending(self.world.verdict_from(start)))));
                Some(format!("Start the angel on {start}.{}", outcome.unwrap_or_default()))
            }
            Target::Piece(index) => {
                let piece = Piece::ALL[index];
                let cell = piece.cell(&self.world, second);
                Some(format!("{} on {}", piece.name(), self.facts(cell, second, spoilers)))
            }
            _ => None,
        }
    }
}

impl Simulation {
    /// Why a different answer, given as lower-case tokens, cannot be right.
    pub(crate) fn refute(&self, answer: &[String]) -> Remark {
        let case = self.world.case;
        let last = self.last_second();
        let numbers: Vec<u32> = answer.iter().filter_map(|token| token.parse().ok()).collect();
        let ending = ending(self.verdict);
        let (second, text) = match numbers[..] {
            [row, column] if self.world.case.contains(Cell::new(row, column)) => {
                let cell = Cell::new(row, column);
                let second = case.second_beside(cell);
                if case.angel_at(second) != cell {
                    let goal = case.angel_at(case.size);
                    (
                        0,
                        format!(
                            "The angel is never on {cell}: she walks from {} to {goal}.",
                            case.angel
                        ),
                    )
                } else if second > last {
                    (last, format!("The angel never gets to {cell}: {ending}."))
                } else {
                    let facts = self.describe_step(self.world.frame(second));
                    (
                        second,
                        format!("The angel is on {cell} in second {}. {facts}", grouped(second)),
                    )
                }
            }
            _ if answer == ["-1", "-1"] => (
                last,
                format!(
                    "She does not cross. In second {} she is on {}. {}",
                    grouped(last),
                    case.angel_at(last),
                    self.describe_step(self.world.frame(last))
                ),
            ),
            _ => (
                last,
                format!(
                    "That is no cell of the board, whose rows and columns count from 1. In fact {ending}."
                ),
            ),
        };
        Remark { step: second as usize, text }
    }
}

impl Simulation {
    /// The seconds in which a devil comes close.
    fn key_seconds(&self) -> impl Iterator<Item = u32> {
        let beside = self.world.case.second_beside(self.world.case.ogre);
        // The first wide breath and the second beside the ogre always count, so that a question
        // does not give a death away.
        self.world.close_calls().chain([2, beside])
    }

    /// Describes what the devils do, or only the killers if the angel dies, and then whether she lives.
    pub(crate) fn describe_step(&self, frame: Frame) -> String {
        let facts = [self.ogre_fact(frame), self.xill_fact(frame), self.zahhak_fact(frame)];
        let told = facts
            .into_iter()
            .zip(frame.killers.each())
            .filter(|&(_, kills)| kills || !frame.killers.any());
        told.map(|(fact, _)| fact + " ").collect::<String>() + &self.outcome(frame)
    }

    pub(crate) fn ogre_fact(&self, frame: Frame) -> String {
        let ogre = self.world.case.ogre;
        let distance = frame.angel.distance(ogre);
        let covered = match frame.breath {
            Breath::Rest if distance == 0 => {
                return "The ogre rests, so even his own cell is safe.".to_owned();
            }
            Breath::Rest => return "The ogre rests.".to_owned(),
            Breath::Narrow => "only his own cell".to_owned(),
            Breath::Wide => format!("the 3×3 square around {ogre}"),
            Breath::Ring => format!("the ring around {ogre}"),
        };
        let angel = match distance {
            _ if frame.breath.reaches(distance) => "she is in it".to_owned(),
            0 => "she is in its eye".to_owned(),
            _ => format!("she is {} from him", counted(distance, "cell")),
        };
        format!("The ogre’s breath covers {covered}, and {angel}.")
    }

    pub(crate) fn xill_fact(&self, frame: Frame) -> String {
        let his = colour(self.world.case.xill);
        let hers = colour(frame.angel);
        match self.world.xill_wakes().checked_sub(frame.step as u32) {
            _ if frame.xill_strikes && his == hers => {
                format!("Xill strikes every {his} cell, and hers is {hers} too.")
            }
            _ if frame.xill_strikes => {
                format!("Xill strikes every {his} cell, but hers is {hers}.")
            }
            Some(wait) => format!("Xill wakes in {}.", counted(wait, "second")),
            None => "Xill’s second is over.".to_owned(),
        }
    }

    pub(crate) fn zahhak_fact(&self, frame: Frame) -> String {
        let second = frame.step as u32;
        let verb = if frame.zahhak_bounces { "turns at the wall and poisons" } else { "poisons" };
        let now = format!("Zahhak {verb} {}", frame.zahhak);
        match self.world.poisoned_at(frame.angel) {
            Some(visit) if visit == second => {
                "Zahhak poisons her cell in this very second.".to_owned()
            }
            Some(visit) if visit < second => {
                format!("Zahhak poisoned her cell in second {}.", grouped(visit))
            }
            Some(visit) if frame.killers.zahhak => {
                format!(
                    "Her cell counts as poisoned, though Zahhak only gets there in second {}.",
                    grouped(visit)
                )
            }
            Some(_) => format!("{now}; he has not been on her cell yet."),
            None => now + ".",
        }
    }

    pub(crate) fn outcome(&self, frame: Frame) -> String {
        match frame {
            _ if frame.killers.any() => format!("{} her.", capitalised(&kill(frame.killers))),
            _ if !(self.world.hooks.is_checked)(frame.step as u32, self.world.case.size) => {
                "Nothing is checked in this second, and she has crossed.".to_owned()
            }
            Frame { crossed: true, .. } => "She is safe, and she has crossed.".to_owned(),
            _ => "She is safe.".to_owned(),
        }
    }

    fn facts(&self, cell: Cell, second: u32, spoilers: bool) -> String {
        let world = self.world;
        let case = self.world.case;
        let mut facts = vec![format!("{cell}: {}", colour(cell))];
        let arrival = case.second_beside(cell);
        if case.angel_at(arrival) == cell && (spoilers || arrival <= second) {
            facts.push(format!("second {} of her lane", grouped(arrival)));
        }
        if world.breath(second).reaches(cell.distance(case.ogre)) {
            facts.push("in the ogre’s breath".to_owned());
        }
        if world.xill_strikes(second) && is_dark(cell) == is_dark(case.xill) {
            facts.push("struck by Xill".to_owned());
        }
        match world.poisoned_at(cell) {
            Some(visit) if visit <= second => {
                facts.push(format!("poisoned since second {}", grouped(visit)))
            }
            Some(visit) if spoilers => {
                facts.push(format!("Zahhak comes in second {}", grouped(visit)))
            }
            _ => {}
        }
        facts.join(", ")
    }
}

pub(crate) fn colour(cell: Cell) -> &'static str {
    if is_dark(cell) { "dark" } else { "light" }
}

/// The killers with their verb, such as "Xill kills" or "the ogre and Zahhak kill".
fn kill(killers: Killers) -> String {
    let devils = killers.each().into_iter().zip(["the ogre", "Xill", "Zahhak"]);
    let names: Vec<_> = devils.filter_map(|(kills, name)| kills.then_some(name)).collect();
    format!("{} {}", listed(&names), if names.len() == 1 { "kills" } else { "kill" })
}

fn ending(verdict: Verdict) -> String {
    verdict.death.map_or("she crosses".to_owned(), |death| {
        format!("{} her on {} in second {}", kill(death.killers), death.cell, grouped(death.second))
    })
}
