//! A lesson's task: its text, the hints, the feedback, and the way on.

use super::lesson::with_code;
use super::{Panels, led};
use crate::app::debug::program::ProgramAction;
use crate::app::{App, Exercise, Lesson, LessonAction, PlayerAction, Workspace};
use crate::framework::Judgement;
use crate::link::Link;
use crate::web::dom::{self, id};
use crate::web::element::{El, button, el, text};

impl Panels {
    pub(super) fn task(&mut self, app: &App, lesson: &Lesson) {
        let workspace = app.workspace();
        let is_open = !lesson.is_solved();
        let exercise = workspace.stage().exercise().filter(|_| is_open);
        id("task").flag("data-solved", workspace.is_part_done());
        id("task-title").text(if workspace.is_part_done() { "Done" } else { "Your turn" });
        self.fill("task-text", with_code(lesson.part().task));
        id("task-help").text(exercise.and_then(Exercise::hint).unwrap_or_default());
        id("task-keys").text(exercise.map_or("", Exercise::keys));
        let player = workspace.player();
        let is_held_back =
            player.step() == player.end() && player.end() < workspace.run().last_step();
        id("step-limit")
            .show(!workspace.is_part_done() && is_held_back && lesson.part().holds_steps_back());

        let hints = lesson.hints().iter().map(|&hint| el("li").with(with_code(hint)));
        let has_new_hint = self.fill("hints", hints.filter(|_| is_open).collect());
        let has_new_feedback = self.fill("task-feedback", feedback(workspace, lesson));

        let had_focus = id("task-buttons").is(":focus-within");
        self.fill("task-buttons", buttons(app, lesson));
        if had_focus && !id("task-buttons").is(":focus-within") {
            dom::find("#task-buttons > :last-child").inspect(|last| last.take_focus());
        }

        // The card's middle scrolls when it is full, and then shows what has just come.
        let newest = match (has_new_feedback, has_new_hint) {
            (true, _) => dom::find("#task-feedback"),
            (_, true) => dom::find("#hints > :last-child"),
            _ => None,
        };
        newest.inspect(|newest| id("task-answers").set_scroll_top(newest.offset_top()));
    }
}

pub(super) fn judgement(judgement: &Judgement) -> El {
    let (lead, reason) = judgement.parts();
    let mood = if judgement.is_right() { "right" } else { "wrong" };
    el("p").with([vec![text("span", format!("{lead} ")).class(mood)], with_code(reason)].concat())
}

fn feedback(workspace: &Workspace, lesson: &Lesson) -> Vec<El> {
    let judgement = workspace.task_judgement().map(|judged| match judged {
        Judgement::Right(why) if lesson.has_shown_solution() => led("A solution.", why),
        _ => judgement(judged),
    });
    let solution_note = workspace.has_passed_with_solution().then(|| {
        led(
            "That was the shown solution.",
            "The chapter is done when your own program passes. Press “Back to my program”.",
        )
    });
    let conclusion =
        workspace.is_part_done().then(|| el("p").with(with_code(lesson.part().conclusion)));
    [judgement, solution_note, conclusion].into_iter().flatten().collect()
}

fn buttons(app: &App, lesson: &Lesson) -> Vec<El> {
    let workspace = app.workspace();
    let onward = workspace.is_part_done().then(|| onward_button(lesson));
    let others = if lesson.is_solved() {
        let label = if workspace.player().is_playing() { "Pause" } else { "Watch it" };
        Vec::from_iter(
            lesson.part().holds_steps_back().then(|| button(label, PlayerAction::Toggle)),
        )
    } else if lesson.next().is_none() && app.is_embedded() {
        let puzzle = workspace.about().id.to_owned();
        let link = Link { puzzle, lesson: Some(lesson.index().chapter), ..Link::default() };
        let words = text("a", "Open this chapter in a tab of its own");
        vec![words.set("href", link.fragment(None)).set("target", "_blank")]
    } else {
        solving_buttons(workspace, lesson)
    };
    onward.into_iter().chain(others).collect()
}

fn onward_button(lesson: &Lesson) -> El {
    let (label, action) = match lesson.next() {
        None => ("Finish", LessonAction::Leave),
        Some(next) if next.part == 0 => ("Next chapter", LessonAction::OpenPart(next)),
        Some(next) => ("Next part", LessonAction::OpenPart(next)),
    };
    button(label, action).class("primary")
}

fn solving_buttons(workspace: &Workspace, lesson: &Lesson) -> Vec<El> {
    let needs_check = workspace.stage().exercise().is_some_and(Exercise::needs_check);
    let is_edited = workspace.document().is_edited() && !workspace.mode().has_editor();
    let check =
        button("Check", LessonAction::Check).set_if(!workspace.is_part_done(), "class", "primary");
    let help = match (lesson.has_more_hints(), lesson.hints().is_empty()) {
        (true, true) => button("A hint", LessonAction::Hint),
        (true, false) => button("Another hint", LessonAction::Hint),
        (false, _) => button("Show the solution", LessonAction::Solve),
    };
    let can_find_fix = !lesson.has_more_hints()
        && workspace.failure().is_some()
        && workspace.program_runs().searches().fix.is_none();
    let last_hint =
        can_find_fix.then(|| button("Last hint: look for a fix", ProgramAction::FindFix));
    let start_over = button("Start over", LessonAction::OpenPart(lesson.index()));
    [needs_check.then_some(check), last_hint, Some(help), is_edited.then_some(start_over)]
        .into_iter()
        .flatten()
        .collect()
}
