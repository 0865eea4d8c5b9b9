//! A procedure that stops to ask questions, as a state machine.
//!
//! The procedure is written as plain `async` code that awaits [`Asker::ask`]. Whoever drives it
//! sees only turns: a question to answer whenever they like, or the end. Dropping it cancels it.

use std::cell::Cell;
use std::future::poll_fn;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;
use std::task::Poll;

use crate::work::BoxFuture;

/// A procedure that asks `Q`, is answered `A`, and ends with `T`.
pub struct Dialogue<Q, A, T> {
    procedure: BoxFuture<'static, T>,
    mailbox: Rc<Mailbox<Q, A>>,
}

/// Where a dialogue has stopped: at a question, or at its end.
pub enum Turn<Q, A, T> {
    Asks(Question<Q, A, T>),
    Ends(T),
}

/// A pending question. It owns the dialogue, which can therefore go on only with an answer.
pub struct Question<Q, A, T> {
    pub content: Q,
    dialogue: Dialogue<Q, A, T>,
}

/// The procedure's side of a dialogue.
pub struct Asker<Q, A>(Rc<Mailbox<Q, A>>);

struct Mailbox<Q, A> {
    question: Cell<Option<Q>>,
    answer: Cell<Option<A>>,
}

impl<Q, A, T> Dialogue<Q, A, T> {
    pub fn new<F: Future<Output = T> + 'static>(procedure: impl FnOnce(Asker<Q, A>) -> F) -> Self {
        let mailbox = Rc::new(Mailbox { question: Cell::new(None), answer: Cell::new(None) });
        Self { procedure: Box::pin(procedure(Asker(mailbox.clone()))), mailbox }
    }

    /// Works, in slices, up to the next question or the end.
    pub async fn next_turn(mut self) -> Turn<Q, A, T> {
        let stop = poll_fn(|context| match self.procedure.as_mut().poll(context) {
            Poll::Ready(result) => Poll::Ready(Break(result)),
            // With no question, the procedure has only used up its slice of work.
            Poll::Pending => self
                .mailbox
                .question
                .take()
                .map_or(Poll::Pending, |asked| Poll::Ready(Continue(asked))),
        });
        match stop.await {
            Continue(content) => Turn::Asks(Question { content, dialogue: self }),
            Break(result) => Turn::Ends(result),
        }
    }
}

impl<Q, A, T> Question<Q, A, T> {
    pub fn answer(self, answer: A) -> Dialogue<Q, A, T> {
        self.dialogue.mailbox.answer.set(Some(answer));
        self.dialogue
    }
}

impl<Q, A> Asker<Q, A> {
    pub async fn ask(&self, question: Q) -> A {
        self.0.question.set(Some(question));
        poll_fn(|_| self.0.answer.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::{finish, spend};

    #[test]
    fn the_end_of_a_slice_is_no_turn() {
        let dialogue = Dialogue::new(|asker| async move {
            spend(usize::MAX).await;
            let answer: u32 = asker.ask("how many?").await;
            spend(usize::MAX).await;
            answer + 1
        });
        let Turn::Asks(question) = finish(dialogue.next_turn()) else { panic!("it should ask") };
        assert_eq!(question.content, "how many?");
        assert!(matches!(finish(question.answer(6).next_turn()), Turn::Ends(7)));
    }
}
