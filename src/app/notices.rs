//! The notices and errors that the page shows, and when each of them is cleared.

use super::Message;
use crate::words::joined;

/// A link can be wrong in thousands of places, and nobody reads about more than a few.
const MAX_LINK_PROBLEMS: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// Cleared by the user's next action.
    notice: String,
    /// This and `link_problems` are cleared when the user changes the input or opens another.
    error: Option<String>,
    link_problems: Vec<String>,
    /// The names whose last write the browser has refused.
    failed_writes: Vec<String>,
}

impl Notices {
    pub fn notice(&self) -> &str {
        &self.notice
    }

    pub fn error(&self) -> Option<String> {
        let damage = || format!("This link is damaged: {}.", joined(&self.link_problems, "; "));
        self.error.clone().or_else(|| (!self.link_problems.is_empty()).then(damage))
    }

    pub fn has_failed_write(&self) -> bool {
        !self.failed_writes.is_empty()
    }

    /// Clears the notices and errors that `message` makes obsolete.
    pub fn expire(&mut self, message: &Message) {
        if message.is_deliberate() {
            self.notice.clear();
        }
        if let Message::Open(_)
        | Message::Puzzle(_)
        | Message::MoveInput
        | Message::Paste(_)
        | Message::Change(_)
        | Message::Section(_)
        | Message::Lesson(_)
        | Message::Review(_) = message
        {
            self.error = None;
            self.link_problems.clear();
        }
    }

    pub fn notify(&mut self, notice: String) {
        self.notice = notice;
    }

    pub fn set_error(&mut self, error: String) {
        self.error = Some(error);
    }

    /// The problem is also shown as a notice, since an embedded page has no input panel.
    pub fn note_link_problem(&mut self, problem: String) {
        if self.link_problems.len() < MAX_LINK_PROBLEMS {
            self.link_problems.push(problem);
        }
        self.notice = self.error().unwrap_or_default();
    }

    pub fn note_writing(&mut self, name: String, is_kept: bool) {
        self.failed_writes.retain(|other| *other != name);
        self.failed_writes.extend((!is_kept).then_some(name));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_lasts_until_an_action_and_an_error_until_a_change() {
        let mut notices = Notices::default();
        notices.note_link_problem("it is cut short".into());
        let mut after = |message: Message| {
            notices.expire(&message);
            (!notices.notice().is_empty(), notices.error().is_some())
        };
        assert_eq!(after(Message::Tick(1.0)), (true, true));
        assert_eq!(after(Message::Speed(4)), (false, true));
        assert_eq!(after(Message::Paste("1".into())), (false, false));
    }
}
