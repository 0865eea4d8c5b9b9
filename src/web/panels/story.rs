//! The step in words: narration, and Predict's question.

use super::{Panels, led_phrases};
use crate::app::{App, Play, Quiz};
use crate::puzzle::Narration;
use crate::web::dom::id;
use crate::web::element::{El, button, el, text};
use crate::words::joined;

impl Panels {
    pub(super) fn story(&mut self, app: &App) {
        let (workspace, player) = (app.workspace(), app.workspace().player());
        let narration = workspace.narration(player.step());
        self.fill("narration", paragraphs(&narration));
        let had_focus = id("question").is(":focus-within");
        self.fill("question", player.quiz().map(question).unwrap_or_default());
        if had_focus && !id("question").is(":focus-within") {
            // The answered question's buttons are gone, and going on is the next thing to do.
            let _ = id("play").focus();
        }
        self.code(workspace, &narration);
        let inset = workspace.stage().picture().inset().filter(|_| player.shows_spoilers());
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

fn question(quiz: &Quiz) -> Vec<El> {
    match (quiz.question(), quiz.feedback()) {
        (Some(question), _) => {
            let options = question
                .options
                .iter()
                .enumerate()
                .map(|(index, &option)| button(option, Play::Guess(Some(index))));
            vec![text("p", &question.prompt), el("div").class("row").with(Vec::from_iter(options))]
        }
        (_, Some((is_right, words))) => {
            vec![text("p", words).class(if *is_right { "right" } else { "wrong" })]
        }
        _ => Vec::new(),
    }
}
