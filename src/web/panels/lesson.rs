//! The lesson: a chapter's text, its task, and the invitation to it.

use super::{Panels, led, phrases};
use crate::app::{App, Exercise, Lesson, LessonAction, PlayerAction, Workspace};
use crate::framework::{Judgement, SidePanel};
use crate::link::Link;
use crate::web::dom::{self, id};
use crate::web::element::{El, button, el, text};

impl Panels {
    pub(super) fn lesson(&mut self, app: &App) {
        let workspace = app.workspace();
        let had_focus = dom::find("#lesson:focus-within, #invitation:focus-within").is_some();
        id("invitation").show(app.invites_to_lesson());
        id("lesson").show(workspace.lesson().is_some());
        let aside = workspace.lesson().map(|lesson| match lesson.part().side_panel {
            SidePanel::Code => "code",
            SidePanel::Program if app.shows_editor() => "program",
            _ => "",
        });
        dom::root().attribute("data-lesson", aside);
        let index = workspace.lesson().map(Lesson::index);
        let has_turned = std::mem::replace(&mut self.chapter, index) != index;
        let Some(lesson) = workspace.lesson() else {
            if had_focus && !app.invites_to_lesson() {
                id("learn").take_focus();
            }
            return;
        };

        let chapter = lesson.part();
        id("lesson-title").text(workspace.about().title);
        id("chapter-title").text(lesson.chapter().title);
        self.fill("chapters", chapter_buttons(workspace, lesson));
        let paragraphs = chapter.paragraphs.iter().map(|&body| el("p").with(with_code(body)));
        self.fill("chapter-text", paragraphs.collect());
        self.task(app, lesson);
        if has_turned {
            id("lesson").set("scrollTop", 0);
            // An embedded page must not take the focus, which would scroll its host page.
            if !app.is_embedded() || had_focus {
                id("chapter-title").take_focus();
            }
        }
    }

    fn task(&mut self, app: &App, lesson: &Lesson) {
        let chapter = lesson.part();
        let exercise = app.workspace().stage().exercise();
        id("task").flag("data-solved", lesson.is_solved());
        self.fill("task-text", with_code(chapter.task));
        let hint = exercise.and_then(Exercise::hint).filter(|_| !lesson.is_solved());
        id("task-hint-line").show(hint.is_some());
        id("task-step-limit").show(chapter.max_steps[0] < chapter.max_steps[1]);
        id("task-keys").text(exercise.map_or("", Exercise::keys));
        id("task-hint").text(hint.unwrap_or_default());
        let hints = lesson.hints().iter().map(|&hint| el("li").with(with_code(hint)));
        self.fill("hints", hints.filter(|_| !lesson.is_solved()).collect());
        let conclusion = lesson.is_solved().then(|| el("p").with(with_code(chapter.conclusion)));
        let judgement = exercise.and_then(Exercise::judgement).map(|judged| match judged {
            Judgement::Right(why) if lesson.has_shown_solution() => led("A solution.", why),
            _ => judgement(judged),
        });
        self.fill("task-feedback", judgement.into_iter().chain(conclusion).collect());

        let had_focus = id("task-buttons").is(":focus-within");
        self.fill("task-buttons", task_buttons(app, lesson));
        if had_focus && !id("task-buttons").is(":focus-within") {
            dom::find("#task-buttons > :last-child").inspect(|last| last.take_focus());
        }
    }
}

pub(super) fn judgement(judgement: &Judgement) -> El {
    let (lead, reason) = judgement.parts();
    let mood = if judgement.is_right() { "right" } else { "wrong" };
    el("p").with([vec![text("span", format!("{lead} ")).class(mood)], with_code(reason)].concat())
}

fn chapter_buttons(workspace: &Workspace, lesson: &Lesson) -> Vec<El> {
    let chapters = lesson.chapters().iter().enumerate().map(|(index, chapter)| {
        let is_done = workspace.lesson_log().is_chapter_done(index, chapter.parts.len());
        let name =
            format!("{}. {}{}", index + 1, chapter.title, if is_done { ", done" } else { "" });
        button((index + 1).to_string(), LessonAction::Open(index))
            .set("aria-label", &name)
            .set("title", name)
            .set_if(is_done, "data-done", "")
            .set_if(index == lesson.index().chapter, "aria-current", "step")
    });
    chapters.collect()
}

fn task_buttons(app: &App, lesson: &Lesson) -> Vec<El> {
    let workspace = app.workspace();
    let player = app.workspace().player();
    let index = lesson.index();
    let is_last = lesson.next().is_none();
    let [before, after] = lesson.part().max_steps;
    let buttons = if lesson.is_solved() {
        let watch = if player.is_playing() { "Pause" } else { "Watch it" };
        [
            Some(match lesson.next() {
                None => button("Finish", LessonAction::Leave).class("primary"),
                Some(next) => button("Next chapter", LessonAction::OpenPart(next)).class("primary"),
            }),
            (before < after).then(|| button(watch, PlayerAction::Toggle)),
            None,
        ]
    } else if is_last && app.is_embedded() {
        let puzzle = workspace.about().id.to_owned();
        let address =
            Link { puzzle, lesson: Some(index.chapter), ..Link::default() }.fragment(None);
        let link = text("a", "Open this chapter in a tab of its own");
        [Some(link.set("href", address).set("target", "_blank")), None, None]
    } else {
        let needs_check = workspace.stage().exercise().is_some_and(Exercise::needs_check);
        let is_edited = workspace.document().is_edited() && !is_last;
        [
            needs_check.then(|| button("Check", LessonAction::Check).class("primary")),
            Some(match (lesson.has_more_hints(), lesson.hints().is_empty()) {
                (true, true) => button("A hint", LessonAction::Hint),
                (true, false) => button("Another hint", LessonAction::Hint),
                (false, _) => button("Show the solution", LessonAction::Solve),
            }),
            is_edited.then(|| button("Start over", LessonAction::OpenPart(index))),
        ]
    };
    buttons.into_iter().flatten().collect()
}

/// Words between backticks are code. No line breaks within an equation or a path.
fn with_code(body: &str) -> Vec<El> {
    let whole = |part: &str| part.replace(" = ", "\u{a0}=\u{a0}").replace(" → ", "\u{a0}→\u{a0}");
    let parts = body.split('`').enumerate();
    parts
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![text("code", part)] } else { phrases(&whole(part)) },
        )
        .collect()
}
