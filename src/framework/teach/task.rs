//! Something to be done on a picture. A task only judges: the page takes the taps, keeps the picks
//! and draws them.

use std::fmt;

use crate::scene::Target;

type Judge = dyn Fn(&[Target]) -> Judgement;
type Pick = dyn Fn(Target, usize) -> Option<Target>;

pub struct Task {
    pub answer_kind: AnswerKind,
    /// One of the right answers.
    pub solution: RightAnswer,
    /// A view that shows none of these cannot take an answer.
    pub choices: Vec<Target>,
    /// Any right answer counts. An edit has no picks.
    pub judge: Box<Judge>,
    /// What a tap on a target at a step picks, such as the cell under a figure.
    pub pick: Box<Pick>,
}

/// How an answer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// One tap.
    One,
    /// Taps that lead on from that target, each judged at once.
    Path(Target),
    /// Taps that add and drop targets, and then a check.
    Set,
    /// The same for pairs, each by a tap on its line or on its two nodes.
    Pairs,
    /// A change of the input, perhaps with the toggle of that id switched on.
    Edit { tool: Option<&'static str> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right(String),
    /// It gives the reason, and keeps the right answer to itself.
    Wrong(String),
    /// Nothing is wrong so far. There may be something to say all the same.
    Unfinished(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RightAnswer {
    Picks(Vec<Target>),
    Input(&'static str),
}

impl Task {
    pub fn new(
        answer_kind: AnswerKind,
        solution: RightAnswer,
        judge: impl Fn(&[Target]) -> Judgement + 'static,
    ) -> Self {
        let choices = match &solution {
            RightAnswer::Picks(picks) => picks.clone(),
            RightAnswer::Input(_) => Vec::new(),
        };
        Self {
            answer_kind,
            solution,
            choices,
            judge: Box::new(judge),
            pick: Box::new(|tapped, _| Some(tapped)),
        }
    }

    /// A tap on that one target.
    pub fn one(right: Target, why: String, why_not: impl Fn(Target) -> String + 'static) -> Self {
        Self { answer_kind: AnswerKind::One, ..Self::set(vec![right], why, why_not) }
    }

    /// Marks on just those targets.
    pub fn set(
        right: Vec<Target>,
        why: String,
        why_not: impl Fn(Target) -> String + 'static,
    ) -> Self {
        Self::new(AnswerKind::Set, RightAnswer::Picks(right.clone()), move |picks| {
            match picks.iter().find(|pick| !right.contains(pick)) {
                Some(&stray) => Judgement::Wrong(why_not(stray)),
                None if picks.len() == right.len() => Judgement::Right(why.clone()),
                None if picks.is_empty() => Judgement::Wrong("Nothing is marked.".into()),
                None => {
                    Judgement::Wrong("What you have marked is right, but there is more.".into())
                }
            }
        })
    }

    /// Only those can be picked.
    pub fn among(self, choices: Vec<Target>) -> Self {
        Self { choices: choices.clone(), ..self }
            .picking(move |tapped, _| Some(tapped).filter(|tapped| choices.contains(tapped)))
    }

    pub fn picking(self, pick: impl Fn(Target, usize) -> Option<Target> + 'static) -> Self {
        Self { pick: Box::new(pick), ..self }
    }
}

impl Judgement {
    pub fn of(is_right: bool, why: String) -> Self {
        if is_right { Self::Right(why) } else { Self::Wrong(why) }
    }

    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }

    /// The words that open it, and the reason.
    pub fn parts(&self) -> (&'static str, &str) {
        match self {
            Self::Right(why) => ("Right.", why),
            Self::Wrong(why) => ("Not quite.", why),
            Self::Unfinished(remark) => ("", remark),
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lead, reason) = self.parts();
        write!(f, "{lead} {reason}")
    }
}
