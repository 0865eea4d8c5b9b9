//! The workspace's handling of lessons. Each chapter has a document of its own, which is never
//! stored. The user's document is set aside with its undo history.

use super::{Outgoing, Screen, Workspace};
use crate::app::analysis::selection::Selection;
use crate::app::bookmark::Bookmark;
use crate::app::debug::program::JobKind;
use crate::app::document::Document;
use crate::app::mode::{Mode, SuspendedWork};
use crate::app::navigation::Destination;
use crate::app::persist::StorageKey;
use crate::app::stage::Exercise;
use crate::app::{Lesson, LessonAction, LessonLog, Stage};
use crate::diagnose::stress::Verdict;
use crate::framework::{
    AnswerKind, Judgement, Operation, PartIndex, RightAnswer, Rules, SidePanel, WidgetKind,
};
use crate::words::grouped;

impl Workspace {
    pub fn lesson(&self) -> Option<&Lesson> {
        self.mode.lesson()
    }

    pub fn lesson_log(&self) -> &LessonLog {
        &self.lesson_log
    }

    /// Whether the open part's task has been done, now or on an earlier visit.
    pub fn is_part_done(&self) -> bool {
        self.lesson().is_some_and(|lesson| self.lesson_log.is_part_done(lesson.index()))
    }

    /// The judgement of the user's answer. Once the task is solved, further edits are not faulted.
    pub fn task_judgement(&self) -> Option<&Judgement> {
        let is_solved = self.lesson()?.is_solved();
        self.stage.exercise()?.judgement().filter(|judgement| judgement.is_right() || !is_solved)
    }

    /// Whether the shown solution has passed the test. Only the user's own program ends the lesson.
    pub fn has_passed_with_solution(&self) -> bool {
        self.mode.has_editor() && self.sources.is_experiment() && self.has_passed_test()
    }

    pub fn learn(&mut self, action: LessonAction) {
        match action {
            LessonAction::Resume => self.open_lesson(self.lesson_log.latest(), None),
            LessonAction::Open(chapter) => self.open_lesson(PartIndex::first_of(chapter), None),
            LessonAction::OpenPart(index) => self.open_lesson(index, None),
            LessonAction::Hint => self.lesson_mut().into_iter().for_each(Lesson::give_hint),
            LessonAction::Solve => self.solve(),
            LessonAction::Check => {
                let waiting = self.stage.exercise_mut().filter(|exercise| exercise.needs_check());
                waiting.into_iter().for_each(Exercise::check);
            }
            LessonAction::Leave if self.lesson().is_some() => self.enter(Mode::Watch),
            LessonAction::Leave | LessonAction::Decline => {}
        }
    }

    /// Stores the lesson log. Its presence also marks later visits as not the first.
    pub fn keep_lesson_log(&mut self) {
        self.store.put(StorageKey::Lesson, Some(&self.lesson_log.text().into()));
    }

    pub(super) fn take_back_from_lesson(
        &mut self,
        SuspendedWork { document, bookmark }: SuspendedWork,
    ) {
        self.swap_document(document);
        self.select(bookmark.selection.clone(), Destination::Bookmark(bookmark));
    }

    pub(super) fn open_lesson(&mut self, asked: PartIndex, step: Option<usize>) {
        let Some(lessons) = self.puzzle.lessons() else {
            return self.outbox.push(Outgoing::LinkProblem("this puzzle has no lesson".to_owned()));
        };
        let lesson = Lesson::new(lessons.chapters(), asked);
        let found = lesson.index();
        for (name, asked, found) in
            [("chapter", asked.chapter, found.chapter), ("part", asked.part, found.part)]
        {
            if asked != found {
                let problem =
                    format!("there is no {name} {}, so this is the last", grouped(asked + 1));
                self.outbox.push(Outgoing::LinkProblem(problem));
            }
        }
        self.lesson_log.note_opened(lesson.index());
        self.keep_lesson_log();

        if self.lesson().is_some() {
            self.enter(Mode::Watch);
        }
        let mut bookmark = self.bookmark();
        bookmark.settings.get_or_insert_with(|| self.stage.picture().settings());
        let part = lesson.part();
        let document = self.swap_document(Document::new(None, part.input));
        self.enter(Mode::Lesson(lesson, Box::new(SuspendedWork { document, bookmark })));
        if part.side_panel == SidePanel::Program {
            self.show_own_program();
        }

        let method_index = |id| self.about().method_index(id, &Rules::default()).ok();
        let method = part.method.and_then(method_index);
        let step = step.unwrap_or(part.opening_step).min(part.max_step(self.is_part_done()));
        self.select(Selection::default().with_method(method.unwrap_or(0)), Destination::Step(step));
    }

    /// Keeps the task, the tool and the last step that may be shown in line with the chapter.
    pub(super) fn sync_lesson(&mut self, screen: Screen) {
        self.set_chapter_exercise();
        self.hold_tool(screen);
        if self.has_done_task()
            && let Mode::Lesson(lesson, _) = &mut self.mode
        {
            lesson.note_solved();
            self.lesson_log.note_done(lesson.index(), lesson.chapter().parts.len());
            self.keep_lesson_log();
        }
        let is_done = self.is_part_done();
        self.player.set_max_step(self.mode.lesson().map(|lesson| lesson.part().max_step(is_done)));
    }

    fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        if let Mode::Lesson(lesson, _) = &mut self.mode { Some(lesson) } else { None }
    }

    /// Shows the user's own program. If it is still the starter, switches to the listing's
    /// language.
    fn show_own_program(&mut self) {
        self.sources.end_experiment(&mut self.store);
        if let Some(language) = self.listing_language.filter(|_| self.sources.is_starter()) {
            self.sources.choose(language, &mut self.store);
        }
    }

    fn has_passed_test(&self) -> bool {
        let outcome = self.outcome(JobKind::Test);
        matches!(outcome, Some((Ok(report), true)) if report.verdict == Verdict::Passed)
    }

    fn has_done_task(&self) -> bool {
        match self.mode.lesson().filter(|lesson| !lesson.is_solved()) {
            Some(lesson) if lesson.part().side_panel == SidePanel::Program => {
                self.has_passed_test() && !self.sources.is_experiment()
            }
            Some(_) => self.stage.exercise().is_some_and(Exercise::is_solved),
            None => false,
        }
    }

    /// Switches to another document with a fresh stage, and returns the previous document.
    fn swap_document(&mut self, document: Document<Bookmark>) -> Document<Bookmark> {
        self.abandon_pending();
        self.stop_program();
        self.stage = Stage::new(self.stage.runs().clone());
        std::mem::replace(&mut self.document, document)
    }

    /// Sets up the chapter's task. An edit clears it, and the edited case is judged once the drag
    /// ends.
    fn set_chapter_exercise(&mut self) {
        let Some(lesson) = self.mode.lesson().filter(|_| !self.is_behind()) else { return };
        if self.stage.exercise().is_none() {
            let input = &self.stage.runs().source.input;
            let task =
                self.puzzle.lessons().and_then(|lessons| lessons.task(lesson.index(), input));
            self.stage.set_exercise(
                task.map(|task| Exercise::new(task, lesson.part().max_step_unsolved)),
            );
        }
        let awaits_edit = |posed: &Exercise| !posed.takes_taps() && posed.judgement().is_none();
        if self.stage.exercise().is_some_and(awaits_edit)
            && self.document.is_edited()
            && !self.stage.is_held()
        {
            self.stage.exercise_mut().into_iter().for_each(Exercise::check);
        }
    }

    /// Keeps the task's tool switched on. A lesson hides the toolbar, so the user could not do so.
    fn hold_tool(&mut self, screen: Screen) {
        let answer_kind = self.stage.exercise().map(Exercise::answer_kind);
        let (Some(AnswerKind::Edit { tool: Some(tool) }), params) =
            (answer_kind, self.params(screen))
        else {
            return;
        };
        let is_off = WidgetKind::Toggle { is_on: false };
        if self
            .stage
            .widgets(params)
            .iter()
            .any(|widget| widget.id == tool && widget.kind == is_off)
        {
            let _ = self.stage.operate(tool, Operation::Press, params);
        }
    }

    fn solve(&mut self) {
        let Some(lesson) = self.lesson_mut() else { return };
        if !lesson.grant_solution() {
            return;
        }
        let max_step = lesson.part().max_step(lesson.is_solved());
        if lesson.part().side_panel == SidePanel::Program {
            return self.experiment_on_solution(self.sources.language());
        }
        let Some(exercise) = self.stage.exercise_mut() else { return };
        match exercise.solution().clone() {
            RightAnswer::Picks(picks) => exercise.answer(picks),
            RightAnswer::Input(text) => self.overwrite(text.into()),
        }
        self.pending = Some(Destination::Step(max_step).into());
    }
}
