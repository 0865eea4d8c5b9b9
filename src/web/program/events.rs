//! Converts the tester's JavaScript events, declared in `www/program/types.d.ts`, into messages.

use js_sys::Reflect;
use serde::Deserialize;
use wasm_bindgen::JsValue;

use crate::app::Message;
use crate::app::debug::program::{RecordingResult, TesterEvent, TesterProgress};
use crate::diagnose::locate::{FixSearch, Suspects};
use crate::diagnose::stress::Report;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Posted {
    Progress(TesterProgress),
    Recording(Option<RecordingResult>),
    Report(Box<Report>),
    Suspects(Suspects),
    Fix(FixSearch),
    Trouble(String),
}

pub fn message(value: JsValue) -> Message {
    match serde_wasm_bindgen::from_value(value) {
        Ok(Posted::Progress(progress)) => Message::Tester(TesterEvent::Progress(progress)),
        Ok(Posted::Recording(recording)) => Message::Tester(TesterEvent::Recording(recording)),
        Ok(Posted::Report(report)) => Message::Tester(TesterEvent::Ended(Ok(report))),
        Ok(Posted::Suspects(suspects)) => Message::Tester(TesterEvent::FoundSuspects(suspects)),
        Ok(Posted::Fix(fix)) => Message::Tester(TesterEvent::FoundFix(fix)),
        Ok(Posted::Trouble(why)) => trouble(&why),
        Err(error) => trouble(&format!("The tester’s message cannot be read: {error}")),
    }
}

pub fn trouble(why: &str) -> Message {
    Message::Tester(TesterEvent::Ended(Err(why.to_owned())))
}

pub fn field(parent: &JsValue, name: &str) -> JsValue {
    Reflect::get(parent, &name.into()).unwrap_or_default()
}
