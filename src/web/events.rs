//! Buttons, fields, keys and pointers, each turned into its message.

use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::dom::{self, Handle, id, on, on_click, on_value};
use super::element::Action;
use super::{Page, files};
use crate::app::keys::{Key, ZOOM_STEP};
use crate::app::{Change, Device, Look, Message, Play, Pointer, Review};

pub fn listen() {
    buttons();
    fields();
    stage();
    presenting();
    let document = dom::document();
    for name in ["click", "input", "change", "pointerover", "pointerout", "focusin", "focusout"] {
        on(&document, name, Page::act);
    }
    on(&document, "keydown", Page::press);
    // A field that was left with a refused value shows the real one again.
    on(&document, "focusout", |page, _: &Event| page.panels.show(&page.app));
}

fn buttons() {
    let buttons: [(&str, Message); _] = [
        ("first", Play::First.into()),
        ("back", Play::Back.into()),
        ("play", Play::Toggle.into()),
        ("forward", Play::Forward.into()),
        ("last", Play::Last.into()),
        ("previous-event", Play::PreviousEvent.into()),
        ("next-event", Play::NextEvent.into()),
        ("predict", Play::TogglePredict.into()),
        ("zoom-in", Look::Zoom(ZOOM_STEP, None).into()),
        ("zoom-out", Look::Zoom(ZOOM_STEP.recip(), None).into()),
        ("fit", Look::Fit.into()),
        ("pan", Look::TogglePanning.into()),
        ("undo", Change::Undo.into()),
        ("redo", Change::Redo.into()),
        ("restore", Change::Restore.into()),
        ("clear", Change::Load(String::new()).into()),
        ("stop-comparing", Change::StopComparing.into()),
    ];
    for (name, message) in buttons {
        on_click(name, move |page| page.send(message.clone()));
    }
    on_click("follow", |page| page.send(Look::Follow(!page.app.stage().is_following())));
    on_click("random", |page| page.send(Change::Random((js_sys::Math::random() * 1e6) as u64)));
    on_click("find-bug", |page| {
        page.send(Review::StartHunt);
        id("hunt").reveal();
    });
    on_click("hunt-submit", |page| {
        page.send(Review::AnswerHunt(id("hunt-output").value()));
        if page.app.desk().reviewer.refusal.is_empty() {
            id("hunt-output").set("value", "");
        }
        id("hunt").reveal();
    });
}

fn fields() {
    on_value("input", "input", |page, text| page.send(Change::Type(text)));
    on_value("my-output", "input", |page, text| page.send(Review::Output(text)));
    on_value("examples", "change", |page, name| {
        if let Some(example) =
            page.app.desk().about().examples.iter().find(|example| example.name == name)
        {
            page.send(Change::Load(example.text.to_owned()));
        }
    });
    let on_number = |name, event, message: fn(usize) -> Message| {
        on_value(name, event, move |page, text| match text.trim().replace(',', "").parse() {
            Ok(number) => page.send(message(number)),
            Err(_) => page.send(Message::Notice("That is no whole number.".to_owned())),
        });
    };
    on_number("scrubber", "input", |step| Play::Seek(step).into());
    on_number("step", "change", |step| Play::Seek(step).into());
    on_number("speed", "change", |speed| Play::Speed(speed).into());
    on_number("case", "change", |case| Change::Case(case.saturating_sub(1)).into());
}

fn stage() {
    let locate = |page: &Page, event: &MouseEvent| {
        id("stage").locate(event) * page.painting.magnification.recip()
    };
    let stage = id("stage");
    on(&stage, "pointerdown", move |page, event: &PointerEvent| {
        // Without capture, a drag only ends early at the stage's edge.
        let _ = id("stage").set_pointer_capture(event.pointer_id());
        let only_pans = event.button() != 0 || event.shift_key();
        page.send(Pointer::Down {
            id: event.pointer_id(),
            at: locate(page, event),
            device: Device::Mouse,
            only_pans,
        });
    });
    on(&stage, "pointermove", move |page, event: &PointerEvent| {
        page.send(Pointer::Move {
            id: event.pointer_id(),
            at: locate(page, event),
            device: Device::Mouse,
        });
    });
    on(&stage, "pointerup", |page, event: &PointerEvent| {
        page.send(Pointer::Up { id: event.pointer_id() })
    });
    on(&stage, "pointercancel", |page, _: &Event| page.send(Pointer::Cancel));
    on(&stage, "contextmenu", |page, _: &Event| page.send(Pointer::Cancel));
    on(&stage, "pointerleave", |page, event: &PointerEvent| {
        // A finger leaves as it lifts, and its tip should stay to be read.
        if event.pointer_type() != "touch" {
            page.send(Pointer::Leave);
        }
    });
    on(&stage, "wheel", move |page, event: &WheelEvent| {
        // In someone else's page, the plain wheel is for scrolling that page.
        if event.ctrl_key() || !page.app.is_embedded {
            event.prevent_default();
            let notches = event.delta_y()
                / if event.ctrl_key() || event.delta_mode() != 0 { 30.0 } else { 160.0 };
            page.send(Look::Zoom(
                (-notches.clamp(-1.0, 1.0) / 2.0).exp2(),
                Some(locate(page, event)),
            ));
        }
    });
    on(&id("inset"), "click", |page, event: &MouseEvent| {
        page.send(Pointer::TapInset { size: id("inset").size(), at: id("inset").locate(event) })
    });
}

/// The layout does not wait for the browser's full screen, which phones and frames may refuse.
fn presenting() {
    let present = |is_on| {
        dom::root().flag("data-presenting", is_on);
        id("present").press(is_on);
    };
    on_click("present", move |_| {
        let is_on = !dom::root().has_attribute("data-presenting");
        present(is_on);
        if is_on && dom::document().fullscreen_enabled() {
            let _ = dom::root().request_fullscreen();
        } else if dom::document().fullscreen_element().is_some() {
            dom::document().exit_fullscreen();
        }
    });
    on(&dom::document(), "fullscreenchange", move |_, _: &Event| {
        present(dom::document().fullscreen_element().is_some())
    });
}

impl Page {
    /// Something has happened to an element that a panel made.
    fn act(&mut self, event: &Event) {
        let Some(target) = event.target().map(Handle::of) else { return };
        match (self.panels.action_at(&target), event.type_().as_str()) {
            (Some(Action::Send(message)), "click") => {
                let is_finding = matches!(message, Message::Review(_));
                self.send(message);
                if is_finding {
                    id("stage").reveal();
                }
            }
            (Some(Action::Copy(text)), "click") => files::copy(&text),
            (Some(Action::Press(control)), "click") => {
                let had_card = id("card").is_shown();
                self.send(Change::Operate(control, String::new()));
                if id("card").is_shown() && !had_card {
                    ["card", "stage"].into_iter().for_each(|name| id(name).reveal());
                }
            }
            (Some(Action::Type(control)), "input") | (Some(Action::Commit(control)), "change") => {
                self.send(Change::Operate(control, target.value()));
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

    fn press(&mut self, event: &KeyboardEvent) {
        let Some(target) = event.target().map(Handle::of).filter(|_| !event.alt_key()) else {
            return;
        };
        let (name, command) = (event.key(), event.ctrl_key() || event.meta_key());
        let belongs_to_target = match name.as_str() {
            _ if dom::root().is(":has(dialog[open])") => true,
            // The page sets the input's text, which wipes out the browser's own undo there.
            _ if command => target.is("textarea:not(#input), #pairs"),
            " " if target.is("button, summary, [type=checkbox], [type=file]") => true,
            "PageUp" | "PageDown" => target.is("textarea, select"),
            _ => target.is("textarea, select, input:not([type=checkbox], [type=range])"),
        };
        if belongs_to_target {
            return;
        }
        let key = Key {
            name: &name,
            shift: event.shift_key(),
            command,
            is_on_stage: target.id() == "stage",
        };
        if let Some(message) = self.app.message_for(key) {
            event.prevent_default();
            self.send(message);
        } else if let Ok(Some(control)) =
            dom::document().query_selector(&format!("[data-key='{name}' i]"))
            && !command
        {
            event.prevent_default();
            // Later, since the page cannot take a click while it handles this key.
            gloo_timers::callback::Timeout::new(0, move || operate(&Handle::of(control))).forget();
        }
    }
}

fn operate(control: &Handle) {
    if control.is("button") {
        control.click();
    } else {
        let _ = control.focus();
        control.set("selectionStart", 0).set("selectionEnd", control.value().len());
    }
}
