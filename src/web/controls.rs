//! Buttons and fields, each turned into its message.

use web_sys::Event;

use super::dom::{self, Handle, id, on, on_click, on_typing, on_value};
use super::element::Action;
use super::{Page, files, panels};
use crate::app::debug::program::ProgramAction;
use crate::app::keys::ZOOM_STEP;
use crate::app::{
    CameraAction, Change, LessonAction, Message, PlayerAction, Pointer, RedrawExtent, ReviewAction,
    Section, UndoDirection,
};
use crate::framework::Operation;
use crate::runners::languages::Language;

pub fn listen() {
    buttons();
    fields();
    let document = dom::document();
    for name in ["click", "input", "change", "pointerover", "pointerout", "focusin", "focusout"] {
        on(&document, name, Page::act);
    }
    // A field that was left with a refused value shows the real one again.
    on(&document, "focusout", |page, event: &Event| {
        if event.target().is_some_and(|target| Handle::of(target).is("input")) {
            page.show(RedrawExtent::Page);
        }
    });
}

fn buttons() {
    let buttons: [(&str, Message); _] = [
        ("first", PlayerAction::Seek(0).into()),
        ("back", PlayerAction::Back(1).into()),
        ("play", PlayerAction::Toggle.into()),
        ("forward", PlayerAction::Forward(1).into()),
        ("last", PlayerAction::Last.into()),
        ("previous-event", PlayerAction::PreviousEvent.into()),
        ("next-event", PlayerAction::NextEvent.into()),
        ("predict", Message::TogglePredict),
        ("watch", Section::Watch.into()),
        ("learn", Section::Learn.into()),
        ("accept-lesson", Section::Learn.into()),
        ("decline-lesson", LessonAction::Decline.into()),
        ("zoom-in", CameraAction::Zoom(ZOOM_STEP, None).into()),
        ("zoom-out", CameraAction::Zoom(ZOOM_STEP.recip(), None).into()),
        ("fit", CameraAction::Fit.into()),
        ("pan", CameraAction::TogglePanning.into()),
        ("undo", Change::UndoOrRedo(UndoDirection::Undo).into()),
        ("redo", Change::UndoOrRedo(UndoDirection::Redo).into()),
        ("restore", Change::Restore.into()),
        ("adopt", Change::Adopt.into()),
        ("revert", Change::Revert.into()),
        ("reset", Change::Revert.into()),
        ("clear", Change::Clear.into()),
        ("reuse-output", ReviewAction::ReuseOutput.into()),
        ("hunt-crash", ReviewAction::SendCrash.into()),
        ("hunt-back", ReviewAction::TakeBackAnswer.into()),
        ("end-hunt", ReviewAction::EndHunt.into()),
        ("stop-comparing", Change::StopComparing.into()),
    ];
    for (name, message) in buttons {
        on_click(name, move |page| page.send(message.clone()));
    }
    on_click("follow", |page| {
        page.send(CameraAction::Follow(!page.app.workspace().stage().is_following()))
    });
    on_click("random", |page| page.send(Change::Random((js_sys::Math::random() * 1e6) as u64)));
    on_click("find-bug", |page| {
        page.send(ReviewAction::StartHunt);
        id("hunt").reveal();
    });
    on_click("hunt-submit", |page| {
        page.send(ReviewAction::SendAnswer);
        id("hunt").reveal();
    });
}

fn fields() {
    on_typing("input", |page, text, is_partial| {
        page.send(if is_partial { Change::Type(text) } else { Change::TypeOver(text) })
    });
    on(&id("input"), "scroll", |page, _: &Event| page.panels.line_numbers(&page.app));
    on_typing("my-output", |page, text, is_partial| {
        page.send(if is_partial {
            ReviewAction::Output(text)
        } else {
            ReviewAction::LoadOutput(text)
        })
    });
    on_value("hunt-output", "input", |page, text| page.send(ReviewAction::DraftAnswer(text)));
    on_value("examples", "change", |page, value| {
        panels::menu_choice(page.app.workspace(), &value)
            .into_iter()
            .for_each(|change| page.send(change));
    });
    on_value("code-language", "change", |page, language| {
        page.send(Message::Listing(Language::with_id(&language)));
        id("code").reveal();
    });
    // Playback would overwrite what the user is typing.
    on(&id("step"), "focus", |page, _: &Event| page.send(PlayerAction::Pause));
    let on_number =
        |name, event, message: fn(usize) -> Message| {
            on_value(name, event, move |page, text| {
                let number = text.trim().replace(',', "").parse();
                // Makes the field show the resulting value, even if that value is unchanged.
                id(name).attribute("data-offered", None);
                page.send(number.map_or_else(
                    |_| Message::Notice("That is no whole number.".to_owned()),
                    message,
                ));
            });
        };
    on_number("scrubber", "input", |step| PlayerAction::Seek(step).into());
    on_number("step", "change", |step| PlayerAction::Seek(step).into());
    on_number("method", "change", |method| Change::Method(method).into());
    on_number("speed", "change", Message::Speed);
    on_number("case", "change", |case| Change::Case(case.saturating_sub(1)).into());
}

impl Page {
    /// Handles an event on an element that a panel has created.
    fn act(&mut self, event: &Event) {
        let Some(target) = event.target().map(Handle::of) else { return };
        match (self.panels.action_at(&target), event.type_().as_str()) {
            (Some(Action::Send(message)), "click") => {
                let result = match message {
                    Message::Review(ReviewAction::StartHuntHere) => Some("hunt"),
                    Message::Program(ProgramAction::StepToLine(_)) => Some("program"),
                    Message::Program(ProgramAction::FindFix) => Some("fix"),
                    Message::Review(_) | Message::Program(ProgramAction::Show(..)) => Some("stage"),
                    _ => None,
                };
                self.send(message);
                result.and_then(|name| dom::find(&format!("#{name}"))).inspect(Handle::reveal);
            }
            (Some(Action::Copy(text)), "click") => files::copy(&text),
            (Some(Action::Press(control)), "click") => {
                let had_card = id("card").is_shown();
                self.send(Change::Operate { id: control, operation: Operation::Press });
                if id("card").is_shown() && !had_card {
                    ["card", "stage"].into_iter().for_each(|name| id(name).reveal());
                }
            }
            (Some(Action::Type(control)), "input") | (Some(Action::Commit(control)), "change") => {
                self.send(Change::Operate {
                    id: control,
                    operation: Operation::SetText(target.value()),
                });
            }
            (Some(Action::Indicate(target)), "pointerover" | "focusin" | "click") => {
                self.send(Pointer::Indicate(Some(target)));
            }
            (Some(Action::Indicate(_)), "pointerout" | "focusout") => {
                self.send(Pointer::Indicate(None))
            }
            _ => {}
        }
    }
}
