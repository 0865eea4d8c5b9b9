//! Predict: the page hides what is to come, and asks before each key event.

use super::App;
use super::timeline::next_event;
use crate::puzzle::{Intent, Question};

#[derive(Debug, PartialEq)]
pub struct Quiz {
    /// The furthest step that has been shown.
    pub revealed: usize,
    /// The open question, which is about the step after this one.
    pub question: Option<Question>,
    /// How the guess about this step went: whether it was right, and in words.
    pub feedback: Option<(bool, String)>,
}

impl Quiz {
    pub(super) fn from_step(revealed: usize) -> Self {
        Self { revealed, question: None, feedback: None }
    }
}

impl App {
    /// Whether the answer, and all that would give it away, may be shown.
    pub fn shows_spoilers(&self) -> bool {
        self.last_known_step() == self.desk().run.last_step()
    }

    pub fn last_known_step(&self) -> usize {
        self.quiz.as_ref().map_or(self.desk().run.last_step(), |quiz| quiz.revealed)
    }

    pub(super) fn toggle_predict(&mut self) {
        if self.quiz.take().is_none() {
            self.quiz = Some(Quiz::from_step(0));
            self.offer(Intent::Escape);
            self.desk_mut().requested_step = 0;
            self.start_afresh();
        }
    }

    /// The step to show on the way to `goal`: the one before the first new question, if any.
    pub(super) fn stop_for_question(&mut self, goal: usize) -> usize {
        let desk = &self.desks[self.active];
        let Some(quiz) = &mut self.quiz else { return goal };
        let after = |&step: &usize| (step < goal).then(|| next_event(&*desk.run, step));
        let events =
            std::iter::successors(after(&quiz.revealed), after).filter(|&step| step <= goal);
        let mut questions = events.filter_map(|step| Some((step - 1, desk.run.question(step)?)));
        let (step, question) =
            questions.next().map_or((goal, None), |(step, question)| (step, Some(question)));
        self.player.is_playing &= question.is_none();
        *quiz = Quiz { revealed: quiz.revealed.max(step), question, feedback: None };
        step
    }

    pub(super) fn guess(&mut self, option: Option<usize>) {
        let Some(quiz) = &mut self.quiz else { return };
        let Some(question) = quiz.question.take() else { return };
        quiz.revealed += 1;
        let step = quiz.revealed;
        self.go_to(step);
        let outcome = question.options[question.correct];
        let (is_right, words) = match option {
            None => (true, format!("{outcome}.")),
            Some(option) if option == question.correct => {
                (true, format!("Right: {}.", lowered(outcome)))
            }
            Some(_) => (false, format!("Not quite: {}.", lowered(outcome))),
        };
        self.quiz = Some(Quiz { feedback: Some((is_right, words)), ..Quiz::from_step(step) });
    }
}

fn lowered(option: &str) -> String {
    option[..1].to_ascii_lowercase() + &option[1..]
}
