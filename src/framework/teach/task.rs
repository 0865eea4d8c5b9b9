//! Tasks that the user solves on the picture. A task only judges answers. The page handles the
//! taps, and stores and draws the *picks*: the targets that the user has chosen.

use std::fmt;

use crate::scene::Target;

type Judge = dyn Fn(&[Target]) -> Judgement;
type Pick = dyn Fn(Target, usize) -> Option<Target>;
type Annotate = dyn Fn(Option<&[Target]>) -> Vec<Annotation>;

/// A task on the picture, for a lesson or for Predict.
pub struct Task {
    /// How the user gives an answer.
    pub answer_kind: AnswerKind,
    /// One correct answer. There may be others.
    pub solution: RightAnswer,
    /// The targets that an answer is likely to use. A view that shows none of them cannot take an
    /// answer.
    pub choices: Vec<Target>,
    /// Judges the picks. It must accept every correct answer, not only `solution`. For
    /// [`AnswerKind::Edit`] there are no picks.
    pub judge: Box<Judge>,
    /// Maps a tapped target and the current step to the target that is picked, such as the cell
    /// under a piece. `None` picks nothing.
    pub pick: Box<Pick>,
    /// What the task itself draws on the picture, such as an opponent's reply. It receives the
    /// picks once they have been judged, and `None` until then.
    pub annotate: Box<Annotate>,
}

/// Lines between nodes that a task draws on the picture, with a label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// What the lines stand for, which decides how they are drawn.
    pub kind: AnnotationKind,
    /// The two nodes of each line. A path's lines run from the first to the second.
    pub lines: Vec<[usize; 2]>,
    /// A few words, shown beside one of the lines.
    pub label: String,
}

/// What the lines of an [`Annotation`] stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnnotationKind {
    /// A path, drawn with arrowheads.
    Path,
    /// Pairs that get an edge, drawn with plus signs.
    Added,
    /// Pairs that are blocked, drawn with crosses.
    Blocked,
}

impl Annotation {
    /// An annotation of some lines.
    pub fn new(kind: AnnotationKind, lines: &[[usize; 2]], label: impl Into<String>) -> Self {
        Self { kind, lines: lines.to_vec(), label: label.into() }
    }

    /// A path through `nodes`, in that order.
    pub fn path(nodes: &[usize], label: impl Into<String>) -> Self {
        Self::new(AnnotationKind::Path, &Vec::from_iter(nodes.array_windows().copied()), label)
    }
}

/// How an answer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// One tap.
    One,
    /// A sequence of taps that starts from the given target. Each tap is judged at once.
    Path(Target),
    /// Taps add and remove targets, and the user then asks for a check.
    Set,
    /// Like `Set`, for pairs of nodes. A pair is picked by tapping its line or both its nodes.
    Pairs,
    /// An edit of the input.
    Edit {
        /// The id of a toggle control to switch on for the task, if any.
        tool: Option<&'static str>,
    },
}

/// A task's verdict on an answer, with the text to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The answer is correct. The text says why.
    Right(String),
    /// The answer is wrong. The text says why, without revealing the correct answer.
    Wrong(String),
    /// The answer is incomplete, and correct so far. The text is a remark, and may be empty.
    Unfinished(String),
}

/// A correct answer to a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RightAnswer {
    /// The targets to pick.
    Picks(Vec<Target>),
    /// The text of an input that solves an editing task.
    Input(&'static str),
}

impl Task {
    /// A task in which a tap picks the tapped target. Its `choices` are the solution's picks.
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
            annotate: Box::new(|_| Vec::new()),
        }
    }

    /// A task that is solved by one tap on `right`. `why` explains the correct answer, and
    /// `why_not` explains a wrong pick.
    pub fn one(right: Target, why: String, why_not: impl Fn(Target) -> String + 'static) -> Self {
        Self { answer_kind: AnswerKind::One, ..Self::set(vec![right], why, why_not) }
    }

    /// A task that is solved by picking exactly the targets in `right`. `why` explains the correct
    /// answer, and `why_not` explains a wrong pick.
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

    /// Allows only the targets in `choices` to be picked.
    pub fn among(self, choices: Vec<Target>) -> Self {
        Self { choices: choices.clone(), ..self }
            .picking(move |tapped, _| Some(tapped).filter(|tapped| choices.contains(tapped)))
    }

    /// Replaces the [`pick`](Self::pick) function.
    pub fn picking(self, pick: impl Fn(Target, usize) -> Option<Target> + 'static) -> Self {
        Self { pick: Box::new(pick), ..self }
    }

    /// Replaces the [`annotate`](Self::annotate) function.
    pub fn annotated(
        self,
        annotate: impl Fn(Option<&[Target]>) -> Vec<Annotation> + 'static,
    ) -> Self {
        Self { annotate: Box::new(annotate), ..self }
    }
}

impl Judgement {
    /// `Right` or `Wrong`, with the same explanation in either case.
    pub fn of(is_right: bool, why: String) -> Self {
        if is_right { Self::Right(why) } else { Self::Wrong(why) }
    }

    /// Whether the task is solved.
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }

    /// The opening words, such as "Right.", and the explanation.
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
