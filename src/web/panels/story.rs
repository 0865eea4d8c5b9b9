//! The step in words: narration, and Predict's question.

use super::task::judgement;
use super::{Panels, led_phrases};
use crate::app::{App, LessonAction, PlayerAction, Workspace};
use crate::framework::Narration;
use crate::web::dom::id;
use crate::web::element::{El, button, el, text};
use crate::words::joined;

impl Panels {
    pub(super) fn story(&mut self, app: &App) {
        let workspace = app.workspace();
        let player = app.workspace().player();
        let narration = workspace.narration(player.step());
        self.fill("narration", paragraphs(&narration));
        let had_focus = id("question").is(":focus-within");
        self.fill("question", question(workspace));
        if had_focus && !id("question").is(":focus-within") {
            // The answered question's buttons are gone, and going on is the next thing to do.
            let _ = id("play").focus();
        }
        self.code(workspace, &narration);
        let inset = workspace.stage().picture().inset().filter(|_| workspace.shows_spoilers());
        id("inset-panel").show(inset.is_some());
        if let Some(inset) = inset {
            id("inset-title").text(inset.title);
            id("inset").attribute("aria-label", Some(inset.description));
        }

        // A screen reader hears the step at which playback stops, and none of those before.
        let state =
            joined(narration.state.iter().map(|(name, value)| format!("{name}: {value}")), "; ");
        id("speech").text(&if player.is_playing() {
            "Playing.".to_owned()
        } else {
            format!("{} {state}", joined(&narration.paragraphs, " "))
        });
    }
}

fn paragraphs(narration: &Narration) -> Vec<El> {
    let paragraphs = narration.paragraphs.iter().filter(|paragraph| !paragraph.text.is_empty());
    paragraphs
        .map(|part| {
            el("span").class("line").with(led_phrases(&part.lead, &format!("{} ", part.text)))
        })
        .collect()
}

fn question(workspace: &Workspace) -> Vec<El> {
    let Some(quiz) = workspace.mode().quiz() else { return Vec::new() };
    match (quiz.question(), quiz.feedback()) {
        (Some(question), _) => {
            let options = question
                .options
                .iter()
                .enumerate()
                .map(|(index, &option)| button(option, PlayerAction::Guess(Some(index))));
            let options = el("div").class("row").with(Vec::from_iter(options));
            [vec![text("p", &question.prompt), options], task(workspace)].concat()
        }
        (None, feedback) => {
            let feedback = feedback.map(|(is_right, words)| {
                text("p", words).class(if *is_right { "right" } else { "wrong" })
            });
            let onward = (!workspace.shows_spoilers() && !workspace.player().is_playing())
                .then(|| button("On to the next question", PlayerAction::Last).class("link"));
            feedback.into_iter().chain(onward).collect()
        }
    }
}

/// The prompt and feedback for answering the open question on the picture.
fn task(workspace: &Workspace) -> Vec<El> {
    let (Some(words), Some(exercise)) =
        (workspace.invitation_to_task(), workspace.stage().exercise())
    else {
        return Vec::new();
    };
    let check = exercise.needs_check().then(|| button("Check", LessonAction::Check));
    let parts = [Some(text("p", words).class("dim")), exercise.judgement().map(judgement), check];
    parts.into_iter().flatten().collect()
}
