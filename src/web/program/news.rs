//! The tester's messages, read by hand: serde would add a twentieth to every visitor's download.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;

use crate::app::Message;
use crate::app::program::{News, Progress, ShownReport};
use crate::check::stress::{Finding, Place, Tally};

pub fn message(value: JsValue) -> Message {
    let (progress, report) = (field(&value, "progress"), field(&value, "report"));
    if progress.is_object() {
        let (done, total) = (number(&progress, "done"), number(&progress, "total"));
        Message::Tester(News::Progress(Progress { label: text(&progress, "label"), done, total }))
    } else if report.is_object() {
        Message::Tester(News::Ended(Ok(Box::new(read_report(&report)))))
    } else {
        trouble(&text(&value, "trouble"))
    }
}

pub fn trouble(why: &str) -> Message {
    Message::Tester(News::Ended(Err(why.to_owned())))
}

fn read_report(report: &JsValue) -> ShownReport {
    ShownReport {
        verdict: text(report, "verdict"),
        lead: Finding {
            title: text(report, "headline"),
            text: text(report, "summary"),
            tallies: Vec::new(),
            place: place(report),
        },
        findings: list(report, "findings").iter().map(finding).collect(),
        input: field(report, "input").as_string(),
        output: text(report, "output"),
        stderr: text(report, "stderr"),
        shift_line: text(report, "shift_line"),
        line: field(report, "line").as_f64().map(|line| line as u32),
    }
}

fn finding(finding: JsValue) -> Finding {
    let tally = |tally| Tally {
        label: text(&tally, "label"),
        wrong: number(&tally, "wrong"),
        total: number(&tally, "total"),
    };
    Finding {
        title: text(&finding, "title"),
        text: text(&finding, "text"),
        tallies: list(&finding, "tallies").iter().map(tally).collect(),
        place: place(&finding),
    }
}

fn place(parent: &JsValue) -> Option<Place> {
    let place = Some(field(parent, "place")).filter(JsValue::is_object)?;
    let (case, step) = (number(&place, "case"), number(&place, "step"));
    Some(Place { case, step, rules: text(&place, "rules") })
}

pub fn field(parent: &JsValue, name: &str) -> JsValue {
    Reflect::get(parent, &name.into()).unwrap_or_default()
}

fn text(parent: &JsValue, name: &str) -> String {
    field(parent, name).as_string().unwrap_or_default()
}

fn number(parent: &JsValue, name: &str) -> usize {
    field(parent, name).as_f64().unwrap_or_default() as usize
}

fn list(parent: &JsValue, name: &str) -> Array {
    field(parent, name).into()
}
