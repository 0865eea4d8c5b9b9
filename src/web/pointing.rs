//! Mice and fingers on the three canvases.

use gloo_timers::callback::Timeout;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use super::dom::{self, Handle, id, on};
use super::{Page, with_page};
use crate::app::timeline::Timeline;
use crate::app::{CameraAction, Device, PlayerAction, Pointer};
use crate::scene::Limited;

/// How long a finger must rest to take hold. Browsers open their own menus somewhat later.
const HOLD_MILLISECONDS: u32 = 350;
/// A finger that strays sideways by more pixels than this is scrubbing.
const SCRUB_SLACK: f64 = 12.0;

#[derive(Default)]
pub struct Pointing {
    /// The long-press timer, started when a finger touches the stage.
    hold: Option<Timeout>,
    /// The x at which the timeline was pressed, and whether that has turned into scrubbing.
    scrub: Option<(f64, bool)>,
    /// The inset's offset in pixels, which keeps it in place from a tap until the pointer leaves.
    inset_shift: Option<f64>,
}

pub fn listen() {
    stage();
    timeline();
    inset();
}

impl Pointing {
    /// Runs `change_panels` and keeps the inset in place. A tap on the inset changes the text above
    /// it, which would otherwise move it before the next tap.
    pub fn holding_inset_still(&mut self, change_panels: impl FnOnce()) {
        let before = self.inset_shift.map(|shift| shift + id("inset").top());
        change_panels();
        if let Some(before) = before {
            self.shift_inset(Some(before - id("inset").top()));
        }
    }

    fn shift_inset(&mut self, shift: Option<f64>) {
        self.inset_shift = shift;
        id("inset-panel").pixels("--shift", shift.unwrap_or_default());
    }
}

fn device(event: &PointerEvent) -> Device {
    if event.pointer_type() == "touch" { Device::Finger } else { Device::Mouse }
}

fn stage() {
    let locate = |page: &Page, event: &MouseEvent| {
        id("stage").locate(event) * page.painting.magnification.recip()
    };
    let stage = id("stage");
    on(&stage, "pointerdown", move |page, event: &PointerEvent| {
        // If capture fails, the only harm is that a drag ends at the stage's edge.
        let _ = id("stage").set_pointer_capture(event.pointer_id());
        let device = device(event);
        let only_pans = event.button() != 0 || event.shift_key();
        let hold =
            || Timeout::new(HOLD_MILLISECONDS, || with_page(|page| page.send(Pointer::Hold)));
        page.pointing.hold = (device == Device::Finger).then(hold);
        page.send(Pointer::Down {
            id: event.pointer_id(),
            at: locate(page, event),
            device,
            only_pans,
        });
    });
    on(&stage, "pointermove", move |page, event: &PointerEvent| {
        page.send(Pointer::Move {
            id: event.pointer_id(),
            at: locate(page, event),
            device: device(event),
        });
    });
    on(&stage, "pointerup", |page, event: &PointerEvent| {
        page.send(Pointer::Up { id: event.pointer_id() })
    });
    on(&stage, "pointercancel", |page, _: &Event| page.send(Pointer::Cancel));
    on(&stage, "pointerleave", |page, _: &Event| page.send(Pointer::Leave));
    on(&stage, "touchmove", |page, event: &Event| {
        if event.cancelable() && page.app.workspace().stage().keeps_fingers() {
            event.prevent_default();
        }
    });
    on(&stage, "contextmenu", |page, event: &Event| match page.pointing.hold {
        Some(_) => event.prevent_default(),
        None => page.send(Pointer::Cancel),
    });
    on(&stage, "wheel", move |page, event: &WheelEvent| {
        // In an embedded page, the wheel without Ctrl scrolls the host page.
        if event.ctrl_key() || !page.app.is_embedded() {
            event.prevent_default();
            let notches = event.delta_y()
                / if event.ctrl_key() || event.delta_mode() != 0 { 30.0 } else { 160.0 };
            page.send(CameraAction::Zoom(
                js_sys::Math::pow(2.0, -notches.limited(-1.0, 1.0) / 2.0),
                Some(locate(page, event)),
            ));
        }
    });
}

/// Sets up the timeline. A mouse uses the slider over the canvas. A finger reaches the canvas,
/// since a slider would jump at the first touch, even one that begins a swipe to scroll.
fn timeline() {
    let x = |event: &PointerEvent| id("timeline").locate(event).x;
    let seek = |page: &mut Page, x| {
        let step =
            Timeline { workspace: page.app.workspace(), size: id("timeline").size() }.step_at(x);
        page.send(step.map_or(PlayerAction::Last, PlayerAction::Seek));
    };
    let canvas = id("timeline");
    on(&canvas, "pointerdown", move |page, event: &PointerEvent| {
        let _ = id("timeline").set_pointer_capture(event.pointer_id());
        page.pointing.scrub = Some((x(event), false));
    });
    on(&canvas, "pointermove", move |page, event: &PointerEvent| {
        let has_strayed = |&(start, is_scrubbing): &(f64, bool)| {
            is_scrubbing || (x(event) - start).abs() > SCRUB_SLACK
        };
        if let Some((start, _)) = page.pointing.scrub.filter(has_strayed) {
            page.pointing.scrub = Some((start, true));
            seek(page, x(event));
        }
    });
    on(&canvas, "pointerup", move |page, event: &PointerEvent| {
        if page.pointing.scrub.take().is_some() {
            seek(page, x(event));
        }
    });
    on(&canvas, "pointercancel", |page, _: &Event| page.pointing.scrub = None);

    on(&id("rail"), "pointermove", move |page, event: &PointerEvent| {
        let size = id("timeline").size();
        let x = x(event);
        let tip = Timeline { workspace: page.app.workspace(), size }.tip(x);
        let tip = tip.filter(|_| device(event) == Device::Mouse && event.buttons() == 0);
        id("timeline-tip").show(tip.is_some()).text(&tip.unwrap_or_default());
        id("timeline-tip").pixels("--x", x).flag("data-left", x > size.x / 2.0);
    });
    for name in ["pointerleave", "pointerdown"] {
        on(&id("rail"), name, |_, _: &Event| _ = id("timeline-tip").show(false));
    }
}

fn inset() {
    on(&id("inset"), "click", |page, event: &MouseEvent| {
        page.pointing.inset_shift.get_or_insert(0.0);
        page.send(Pointer::TapInset { size: id("inset").size(), at: id("inset").locate(event) });
    });
    on(&id("inset"), "pointerleave", |page, event: &PointerEvent| {
        if device(event) == Device::Mouse {
            page.pointing.shift_inset(None);
        }
    });
    // A finger leaves the inset after every tap, so the shift ends only on input elsewhere.
    for name in ["click", "pointercancel", "keydown"] {
        on(&dom::document(), name, |page, event: &Event| {
            if !event.target().is_some_and(|target| Handle::of(target).is("#inset")) {
                page.pointing.shift_inset(None);
            }
        });
    }
}
