//! The lesson: its chapters, a part's text, and the invitation to it.

use super::{Panels, phrases};
use crate::app::{App, Lesson, LessonAction, Workspace};
use crate::framework::{AnyChapter, PartIndex, SidePanel};
use crate::web::dom::{self, id};
use crate::web::element::{El, button, el, text};

impl Panels {
    pub(super) fn lesson(&mut self, app: &App) {
        let workspace = app.workspace();
        let had_focus = dom::find("#lesson:focus-within, #invitation:focus-within").is_some();
        id("step-limit").show(false);
        id("invitation").show(app.invites_to_lesson());
        id("lesson").show(workspace.lesson().is_some());
        let aside = workspace.lesson().map(|lesson| match lesson.part().side_panel {
            SidePanel::Code => "code",
            SidePanel::Program if app.shows_editor() => "program",
            _ => "",
        });
        dom::root().attribute("data-lesson", aside);
        let index = workspace.lesson().map(Lesson::index);
        let has_turned = std::mem::replace(&mut self.part, index) != index;
        let Some(lesson) = workspace.lesson() else {
            if had_focus && !app.invites_to_lesson() {
                id("watch").take_focus();
            }
            return;
        };

        let part = lesson.part();
        id("chapter-title").text(lesson.chapter().title);
        self.fill("chapters", chapter_buttons(workspace, lesson));
        self.fill("parts", part_navigation(lesson));
        let paragraphs = part.paragraphs.iter().map(|&body| el("p").with(with_code(body)));
        self.fill("chapter-text", paragraphs.collect());
        id("conclusions-panel").show(part.side_panel == SidePanel::Program);
        let earlier = &lesson.chapters()[..lesson.index().chapter];
        self.fill("conclusions", earlier.iter().map(conclusion).collect());
        self.task(app, lesson);
        if has_turned {
            id("chapter").set_scroll_top(0);
            dom::root().set_scroll_top(0);
            // An embedded page must not take the focus, which would scroll its host page.
            if !app.is_embedded() || had_focus {
                id("chapter-title").take_focus();
            }
        }
    }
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

/// The part's title, and the way to the chapter's other parts. Empty for a chapter of one part.
fn part_navigation(lesson: &Lesson) -> Vec<El> {
    let count = lesson.chapter().parts.len();
    if count == 1 {
        return Vec::new();
    }
    let turn = |sign: &str, label: &str, index: Option<PartIndex>| {
        let absent = || text("button", sign).set("aria-disabled", true);
        let turn = index.map_or_else(absent, |index| button(sign, LessonAction::OpenPart(index)));
        turn.class("icon").set("aria-label", label)
    };
    let [before, after] = lesson.neighbours();
    let number = format!("Part {} of {count}", lesson.index().part + 1);
    let title =
        el("p").class("grow").with([text("small", number), text("strong", lesson.part().title)]);
    vec![title, turn("‹", "Previous part", before), turn("›", "Skip to the following part", after)]
}

fn conclusion(chapter: &AnyChapter) -> El {
    el("li").with([text("strong", chapter.title), el("p").with(with_code(chapter.conclusion()))])
}

/// Words between backticks are code. No line breaks within an equation or a path.
pub(super) fn with_code(body: &str) -> Vec<El> {
    let whole = |part: &str| {
        let join =
            |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
        ['=', '→', '×', '+', '−'].into_iter().fold(part.to_owned(), join)
    };
    let parts = body.split('`').enumerate();
    parts
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![text("code", part)] } else { phrases(&whole(part)) },
        )
        .collect()
}
