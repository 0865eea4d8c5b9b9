//! A task in progress: the user's picks, and the task's judgement of them.

use crate::framework::{Annotation, AnswerKind, Judgement, RightAnswer, Task};
use crate::scene::{Scene, Target};

pub struct Exercise {
    task: Task,
    /// The last step at which a path or a set of picks is drawn. Later steps show the solution,
    /// which the picks would hide.
    last_step: usize,
    picks: Vec<Target>,
    /// A node that waits for the second of its pair.
    held: Option<usize>,
    /// The rejected pick that could not extend the path.
    dead_end: Option<Target>,
    judgement: Option<Judgement>,
}

impl Exercise {
    pub(in crate::app) fn new(task: Task, last_step: usize) -> Self {
        let picks = match task.answer_kind {
            AnswerKind::Path(start) => vec![start],
            _ => Vec::new(),
        };
        Self { task, last_step, picks, held: None, dead_end: None, judgement: None }
    }

    pub fn answer_kind(&self) -> AnswerKind {
        self.task.answer_kind
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    pub fn is_solved(&self) -> bool {
        self.judgement().is_some_and(Judgement::is_right)
    }

    /// Whether the task is answered by taps, and not by editing the input.
    pub fn takes_taps(&self) -> bool {
        !matches!(self.answer_kind(), AnswerKind::Edit { .. })
    }

    /// Whether the user must press Check to submit the answer.
    pub fn needs_check(&self) -> bool {
        matches!(self.answer_kind(), AnswerKind::Set | AnswerKind::Pairs) && !self.is_solved()
    }

    /// How to give an answer, in a sentence.
    pub fn hint(&self) -> Option<&'static str> {
        match self.answer_kind() {
            AnswerKind::One => Some("Click on the picture."),
            AnswerKind::Path(Target::Cell(_)) => {
                Some("Click the cells in turn, or one again to go back.")
            }
            AnswerKind::Path(_) => Some("Click the nodes in turn, or one again to go back."),
            AnswerKind::Set => Some("Click to mark, and again to unmark."),
            AnswerKind::Pairs if self.held.is_some() => Some("Now click a second node."),
            AnswerKind::Pairs => Some("Click a line or two nodes to mark a pair."),
            AnswerKind::Edit { tool: None } => {
                Some("On a touch screen, rest your finger on it first.")
            }
            AnswerKind::Edit { .. } => None,
        }
    }

    /// How to give an answer by keyboard.
    pub fn keys(&self) -> &'static str {
        if self.takes_taps() {
            "Keys: on the picture, Enter starts and clicks, and the arrows move."
        } else {
            "Keys: on the picture, Enter starts and drops, the arrows move, and Shift carries."
        }
    }

    /// A right answer.
    pub fn solution(&self) -> &RightAnswer {
        &self.task.solution
    }

    pub fn picks(&self) -> &[Target] {
        &self.picks
    }

    /// Whether the scene has any of the task's targets. A matrix has no nodes, and a very large
    /// city has no cells that can be hit.
    pub(in crate::app) fn can_be_done_on(&self, scene: &Scene) -> bool {
        self.task.choices.iter().any(|&target| scene.area_of(target).is_some())
    }

    pub(in crate::app) fn last_step(&self) -> usize {
        self.last_step
    }

    pub(super) fn annotations(&self) -> Vec<Annotation> {
        (self.task.annotate)(self.final_judgement().map(|_| self.picks()))
    }

    pub(super) fn held(&self) -> Option<Target> {
        self.held.map(Target::Node)
    }

    pub(super) fn dead_end(&self) -> Option<Target> {
        self.dead_end
    }

    /// The judgement, if it is of a complete answer.
    pub(in crate::app) fn final_judgement(&self) -> Option<&Judgement> {
        let is_final = |judgement: &&Judgement| !matches!(judgement, Judgement::Unfinished(_));
        self.judgement().filter(is_final).filter(|_| self.dead_end.is_none())
    }

    pub(in crate::app) fn check(&mut self) {
        self.dead_end = None;
        self.held = None;
        self.judgement = Some((self.task.judge)(&self.picks));
    }

    pub(in crate::app) fn answer(&mut self, picks: Vec<Target>) {
        self.picks = picks;
        self.check();
    }

    pub(super) fn tap(&mut self, tapped: Option<Target>, step: usize) {
        let held = self.held.take();
        let picked = tapped.and_then(|target| (self.task.pick)(target, step));
        let Some(picked) = picked.filter(|_| !self.is_solved()) else { return };
        match (self.answer_kind(), picked, held) {
            (AnswerKind::One, ..) => self.answer(vec![picked]),
            (AnswerKind::Path(_), ..) => self.extend_path(picked),
            (AnswerKind::Pairs, Target::Node(node), None) => self.held = Some(node),
            (AnswerKind::Pairs, Target::Node(node), Some(held)) if node == held => {}
            (AnswerKind::Pairs, Target::Node(node), Some(held)) => {
                self.toggle(Target::pair(held, node))
            }
            _ => self.toggle(picked),
        }
    }

    fn toggle(&mut self, target: Target) {
        match self.picks.iter().position(|&pick| pick == target) {
            Some(index) => _ = self.picks.remove(index),
            None => self.picks.push(target),
        }
        self.judgement = None;
    }

    /// Adds a stop to the path. A tap on its last stop removes that stop, and a tap on an earlier
    /// one removes all after it.
    fn extend_path(&mut self, stop: Target) {
        let mut path = self.picks.clone();
        match path.iter().position(|&pick| pick == stop) {
            Some(index) => path.truncate((index + 1).min(path.len() - 1).max(1)),
            None => path.push(stop),
        }
        self.answer(path);
        if let Some(Judgement::Wrong(_)) = self.judgement {
            self.dead_end = self.picks.pop();
        }
    }
}
