//! Predict: the page hides the later steps, and asks a question before each key event.

use crate::app::PlayerAction;
use crate::app::stage::events::next_event;
use crate::framework::{Judgement, Question, Run};

#[derive(Debug, PartialEq)]
pub struct Quiz {
    /// The furthest step that has been shown.
    revealed: usize,
    /// The open question, which is about the step after the one on show.
    question: Option<Question>,
    /// Whether the guess about the step on show was right, and the feedback text.
    feedback: Option<(bool, String)>,
}

impl Quiz {
    pub fn from_step(revealed: usize) -> Self {
        Self { revealed, question: None, feedback: None }
    }

    pub fn revealed(&self) -> usize {
        self.revealed
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn feedback(&self) -> Option<&(bool, String)> {
        self.feedback.as_ref()
    }

    /// Moves towards `goal`, and returns the step to show: the one before the first new question,
    /// or else `goal`. Before the goal only steps with events are asked about, and at the goal any
    /// step.
    pub fn approach(&mut self, goal: usize, run: &dyn Run) -> usize {
        let after = |&step: &usize| (step < goal).then(|| next_event(run, step).min(goal));
        let stops = std::iter::successors(after(&self.revealed), after);
        let mut questions = stops.filter_map(|step| Some((step - 1, run.question(step)?)));
        let (step, question) =
            questions.next().map_or((goal, None), |(step, question)| (step, Some(question)));
        *self = Self { revealed: self.revealed.max(step), question, feedback: None };
        step
    }

    /// At an open question, a guess or any move forward reveals the next step, which is returned.
    pub fn play(&mut self, play: PlayerAction) -> Option<usize> {
        match play {
            PlayerAction::Guess(option) => self.guess(option),
            PlayerAction::Forward(_)
            | PlayerAction::Toggle
            | PlayerAction::NextEvent
            | PlayerAction::Last => self.guess(None),
            _ => None,
        }
    }

    /// Answers the open question, or skips it with `None`. Returns the step that it was about.
    fn guess(&mut self, option: Option<usize>) -> Option<usize> {
        let question = self.question.as_ref()?;
        let outcome = question.options[question.correct];
        let lowered = outcome[..1].to_ascii_lowercase() + &outcome[1..];
        self.close(match option {
            None => (true, format!("{outcome}.")),
            Some(option) if option == question.correct => (true, format!("Right: {lowered}.")),
            Some(_) => (false, format!("Not quite: {lowered}.")),
        })
    }

    /// Like `guess`, for an answer that was given on the picture and has been judged.
    pub fn answer(&mut self, judgement: &Judgement) -> Option<usize> {
        self.close((judgement.is_right(), judgement.to_string()))
    }

    fn close(&mut self, feedback: (bool, String)) -> Option<usize> {
        self.question.take()?;
        self.feedback = Some(feedback);
        self.revealed += 1;
        Some(self.revealed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_guess_or_a_move_forward_closes_a_question() {
        let question = Question { prompt: "Well?".into(), options: &["Yes", "No"], correct: 1 };
        let mut quiz = Quiz { revealed: 4, question: Some(question), feedback: None };
        assert_eq!(quiz.play(PlayerAction::Back(1)), None);
        assert_eq!(quiz.play(PlayerAction::Guess(Some(0))), Some(5));
        assert_eq!(quiz.feedback(), Some(&(false, "Not quite: no.".to_owned())));
        assert_eq!(quiz.play(PlayerAction::Guess(Some(1))), None);
    }
}
