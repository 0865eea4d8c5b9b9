//! Each move in words.

use super::colours;
use crate::framework::{Lane, Mark, Narration, Paragraph, Question, Remark, Steps, Story};
use crate::grid::Cell;
use crate::puzzles::hamelin::model::steps::{Event, Frame, Simulation};
use crate::scene::{Role, Target};
use crate::words::{counted, grouped};

impl Story for Simulation {
    fn answer(&self) -> String {
        self.verdict().to_string()
    }

    fn reason(&self) -> String {
        match self.verdict().collision {
            Some(step) if self.verdict().freed == 0 => {
                format!("Donovan collides on move {}, but nobody is in the loop.", grouped(step))
            }
            Some(step) => format!(
                "Donovan collides on move {}, and the children in the loop go free.",
                grouped(step)
            ),
            None => "Donovan never runs into his line, so nobody goes free.".to_owned(),
        }
    }

    fn narrate(&self, step: usize) -> Narration {
        let frame = self.frame_at(step);
        let lead =
            if step == 0 { "Set-up.".to_owned() } else { format!("Move {}.", grouped(step)) };
        let mut body = self.describe_step(frame);
        if step == self.last_move() && self.record.struck.is_none() {
            body += " The path ends without a collision, so the answer is 0.";
        }
        let letter = frame.letter.map(|letter| format!(": {letter}")).unwrap_or_default();
        let state = vec![
            ("move", format!("{} of {}{letter}", grouped(step), grouped(self.case.path.len()))),
            ("Donovan", format!("{}, facing {}", frame.head, frame.heading)),
            ("tail", frame.tail.to_string()),
            ("line", format!("Donovan + {}", grouped(frame.followers))),
            ("children waiting", grouped(frame.waiting)),
        ];
        Narration { paragraphs: vec![Paragraph::led(lead, body)], line: frame.line, state }
    }

    fn lanes(&self) -> Vec<Lane<'_>> {
        vec![
            Lane::new("Child joins", colours::JOIN, |steps| {
                Mark::Event.when(self.record.joins.any(&steps))
            }),
            Lane::new("Wraps", colours::LINE, |steps| {
                Mark::Event.when(self.record.wraps.any(&steps))
            }),
            Lane::new("Near miss", colours::NEAR_MISS, |steps| {
                Mark::Event.when(self.record.near_misses.any(&steps))
            }),
            Lane::new("Collision", Role::Danger, |steps| {
                Mark::Event.when(self.record.struck.is_some() && steps.contains(&self.last_move()))
            }),
        ]
    }

    fn question(&self, step: usize) -> Option<Question> {
        let frame = self.frame(step)?;
        let is_repeat = step > 0 && self.frame_at(step - 1).event == frame.event;
        let correct = match frame.event {
            // Of consecutive equal events, only the first is worth a question.
            _ if is_repeat && !frame.wraps && step < self.last_move() => return None,
            Event::Join => 0,
            Event::NearMiss => 1,
            Event::Shift if frame.wraps || step == self.last_move() => 1,
            Event::Collision { .. } => 2,
            Event::Start | Event::Shift => return None,
        };
        let prompt = format!("Move {} is {}. What happens?", grouped(step), frame.letter?);
        Some(Question {
            prompt,
            options: &["A child joins", "The line shifts", "He collides"],
            correct,
        })
    }

    fn describe(&self, target: Target, step: usize, spoilers: bool) -> Option<String> {
        match target {
            Target::Cell(cell) => Some(self.facts(cell, step, spoilers)),
            START => Some(self.facts(self.case.start, step, spoilers)),
            DONOVAN => Some(self.facts(self.frame_at(step).head, step, spoilers)),
            _ => None,
        }
    }
}

impl Simulation {
    /// Why a different answer, given as lower-case tokens, cannot be right.
    pub(crate) fn refute(&self, _answer: &[String]) -> Remark {
        let step = self.last_move();
        let text = match self.record.struck {
            Some(_) => format!(
                "The first collision is on move {}. {}",
                grouped(step),
                self.describe_step(self.frame_at(step))
            ),
            None => format!(
                "In {} Donovan never enters a cell of his line, except one that the tail is leaving. Without a collision the answer is 0.",
                counted(step, "move")
            ),
        };
        Remark { step, text }
    }
}

impl Simulation {
    pub(crate) fn describe_step(&self, frame: Frame) -> String {
        let step = frame.step;
        let cell = self.cell(frame.step);
        let way = match frame.letter {
            Some('L' | 'R') if !self.hooks.turns_first => "steps, before he turns,",
            Some('L') => "turns left and steps",
            Some('R') => "turns right and steps",
            _ => "goes straight",
        };
        let across = if frame.wraps { " across the edge" } else { "" };
        let into = if self.struck_at(step).is_some() { "towards" } else { "into" };
        let walk = format!("Donovan {way}{across} {into} {cell}.");
        match frame.event {
            Event::Start => format!(
                "Donovan stands alone on {cell}, facing {}, with a path of {}. The city holds {}.{}",
                frame.heading,
                counted(self.case.path.len(), "move"),
                counted(frame.waiting, "child"),
                if self.case.has_child(cell) {
                    " The child on his own cell does not join yet: he has to enter it."
                } else {
                    ""
                },
            ),
            Event::Join => format!(
                "{walk} A child waits there and joins, so the tail stays on {}. He now leads {}.",
                frame.tail,
                counted(frame.followers, "child"),
            ),
            Event::Shift => {
                format!(
                    "{walk} The cell is empty, so the line shifts: push {cell}, pop {}.",
                    self.frame_at(step - 1).tail
                )
            }
            Event::NearMiss => {
                let child = if self.is_waiting(cell, step) {
                    " The child who waits there does not join."
                } else {
                    ""
                };
                let why = if frame.followers == 0 {
                    "That is his own cell, and alone he is his own tail"
                } else {
                    "The tail stands there but leaves in the same move"
                };
                format!("{walk} {why}, so there is no collision and the line shifts.{child}")
            }
            Event::Collision { freed, .. } => format!("{walk} {}", self.collision(freed)),
        }
    }

    fn collision(&self, freed: usize) -> String {
        let (tail, head) = self.places(self.last_move()).into_inner();
        let struck = self.record.struck.unwrap_or(head);
        let obstacle = match struck {
            _ if struck == head => "That is his own cell, and the line is in his way.".to_owned(),
            _ if struck == tail => "The tail stands there, which counts as a collision.".to_owned(),
            _ => format!(
                "Child {} stands there and is not the tail, so the cell will not be empty in time.",
                grouped(struck - tail + 1)
            ),
        };
        let count = if freed == head - struck {
            String::new()
        } else {
            format!(", but the count comes to {}", grouped(freed))
        };
        match head - struck {
            0 => format!("{obstacle} The walk ends with nobody in the loop{count}."),
            children => {
                format!("{obstacle} He has closed a loop of {}{count}.", counted(children, "child"))
            }
        }
    }

    fn facts(&self, cell: Cell, step: usize, spoilers: bool) -> String {
        let places = self.places(step);
        let mut facts = Vec::new();
        match self.place_on(cell, step) {
            Some(place) if place == *places.end() => facts.push("Donovan".to_owned()),
            Some(place) if place == *places.start() => facts.push("child 1, the tail".to_owned()),
            Some(place) => {
                facts.push(format!("child {} of the line", grouped(place - places.start() + 1)))
            }
            None => {}
        }
        if cell == self.case.start {
            facts.push("his start".to_owned());
        }
        match self.joins_on(cell) {
            Some(join) if join <= step => {
                facts.push(format!("a child joined here on move {}", grouped(join)))
            }
            Some(join) if spoilers => {
                facts.push(format!("a child waits until move {}", grouped(join)))
            }
            _ if self.case.has_child(cell) => facts.push("a child waits".to_owned()),
            _ => {}
        }
        format!("{cell}: {}", if facts.is_empty() { "empty".to_owned() } else { facts.join(", ") })
    }
}

pub const DONOVAN: Target = Target::Piece(1);

pub const START: Target = Target::Piece(0);
