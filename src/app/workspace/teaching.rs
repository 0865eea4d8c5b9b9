//! The methods, and the teacher who knows them. The page fetches her when she is first needed.

use std::rc::Rc;

use super::{Arrival, Outgoing, Workspace};
use crate::puzzle::{Curriculum, Method, Taught};

impl Workspace {
    /// The method of the run on the stage.
    pub fn method(&self) -> &'static Method {
        &self.about().methods[self.stage.runs().selection.method()]
    }

    /// The run on the stage, once the teacher has come.
    pub fn taught(&self) -> Option<Rc<dyn Taught>> {
        let runs = self.stage.runs();
        runs.by_method.clone().or_else(|| Some(self.teacher?.taught(runs.run.clone())))
    }

    pub(in crate::app) fn awaits_teacher(&self) -> bool {
        self.teacher.is_none() && (self.needs_teacher() || self.player.quiz().is_some())
    }

    /// `None` says that the curriculum could not be fetched.
    pub(in crate::app) fn receive(&mut self, curriculum: Option<Curriculum>) {
        self.teacher = curriculum.map(|curriculum| curriculum.teacher(self.about()));
        if self.teacher.is_some() {
            self.take_awaited_lesson().into_iter().for_each(|link| self.open_lesson(link));
        } else if self.needs_teacher() {
            self.do_without_teacher();
            let why = "That part of Angelstep could not be fetched. Check your connection, or reload the page.";
            self.outbox.push(Outgoing::Notice(why.to_owned()));
        }
    }

    pub(super) fn choose_method(&mut self, method: usize) {
        if method != self.selection.method() {
            self.select(self.selection.with_method(method), Arrival::Step(0));
        }
    }

    /// Whether something that she has asked for cannot be shown without the teacher.
    fn needs_teacher(&self) -> bool {
        self.listing_language.is_some() || self.selection.method() != 0 || self.awaits_lesson()
    }

    fn do_without_teacher(&mut self) {
        self.listing_language = None;
        self.choose_method(0);
        self.take_awaited_lesson();
    }
}
