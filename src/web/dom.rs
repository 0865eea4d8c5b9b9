//! Small helpers over the DOM: finding elements, listening to events and setting properties.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Event, EventTarget, HtmlElement, MediaQueryList, MouseEvent, ScrollIntoViewOptions,
    ScrollLogicalPosition, Window,
};

use super::{Page, with_page};
use crate::scene::{Point, point};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("the window has a document")
}

pub fn root() -> Handle {
    Handle::of(document().document_element().expect("the document has a root"))
}

pub fn id(id: &str) -> Handle {
    Handle::of(
        document().get_element_by_id(id).unwrap_or_else(|| panic!("index.html has no #{id}")),
    )
}

pub fn find(selector: &str) -> Option<Handle> {
    document().query_selector(selector).ok().flatten().map(Handle::of)
}

pub fn create(tag: &str) -> Handle {
    Handle::of(document().create_element(tag).expect("the tag is valid"))
}

pub fn media(query: &str) -> MediaQueryList {
    window().match_media(query).ok().flatten().expect("the query is valid")
}

/// Listens for as long as the page lives.
pub fn on<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&mut Page, &E) + 'static,
) {
    let handle: Handler = Rc::new(move |page, event| handle(page, event.unchecked_ref()));
    listen(target, name, EventListenerPhase::Bubble, handle);
}

/// Hears an event anywhere in the document, before the listeners of its target do.
pub fn on_capture(name: &'static str, handle: fn(&Handle)) {
    let handle: Handler = Rc::new(move |_, event| {
        event.target().map(Handle::of).iter().for_each(handle);
    });
    listen(&document(), name, EventListenerPhase::Capture, handle);
}

type Handler = Rc<dyn Fn(&mut Page, &Event)>;

/// Not generic, so that the wasm binary contains only one copy.
fn listen(target: &EventTarget, name: &'static str, phase: EventListenerPhase, handle: Handler) {
    let listener = move |event: &Event| {
        let handle = handle.clone();
        let event = event.clone();
        with_page(move |page| handle(page, &event));
    };
    EventListener::new_with_options(
        target,
        name,
        EventListenerOptions { phase, passive: false },
        listener,
    )
    .forget();
}

pub fn on_click(name: &str, handle: impl Fn(&mut Page) + 'static) {
    on(&id(name), "click", move |page, _: &Event| handle(page));
}

/// Calls `handle` with a field's text on each `event`.
pub fn on_value(
    name: &'static str,
    event: &'static str,
    handle: impl Fn(&mut Page, String) + 'static,
) {
    on(&id(name), event, move |page, _: &Event| handle(page, id(name).value()));
}

/// Calls `handle` after each change, with the box's text and whether only a part was changed.
///
/// The field is read-only in the HTML, since text typed before the page has started would be lost.
pub fn on_typing(name: &'static str, handle: impl Fn(&mut Page, String, bool) + 'static) {
    id(name).flag("readonly", false);
    let is_partial = Rc::new(Cell::new(false));
    let selection = is_partial.clone();
    on(&id(name), "beforeinput", move |_, _: &Event| selection.set(!id(name).is_all_selected()));
    on_value(name, "input", move |page, text| handle(page, text, is_partial.take()));
}

/// An element. Its setters skip an unchanged value, which avoids layout and screen reader updates.
pub struct Handle(HtmlElement);

impl std::ops::Deref for Handle {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

impl Handle {
    pub fn of(element: impl JsCast) -> Self {
        Self(element.unchecked_into())
    }

    pub fn text(&self, text: &str) -> &Self {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
        self
    }

    pub fn attribute(&self, name: &str, value: Option<&str>) -> &Self {
        if self.get_attribute(name).as_deref() != value {
            value
                .map_or_else(
                    || self.remove_attribute(name),
                    |value| self.set_attribute(name, value),
                )
                .expect("the name is valid");
        }
        self
    }

    pub fn flag(&self, name: &str, is_set: bool) -> &Self {
        self.attribute(name, is_set.then_some(""))
    }

    pub fn show(&self, is_shown: bool) -> &Self {
        self.flag("hidden", !is_shown)
    }

    pub fn is_shown(&self) -> bool {
        !self.has_attribute("hidden")
    }

    /// Sets `aria-disabled` and not `disabled`, which would drop the keyboard's focus.
    pub fn enable(&self, is_enabled: bool) -> &Self {
        self.attribute("aria-disabled", (!is_enabled).then_some("true"))
    }

    pub fn press(&self, is_pressed: bool) -> &Self {
        self.attribute("aria-pressed", Some(&is_pressed.to_string()))
    }

    /// Sets a custom property, which a strict Content-Security-Policy allows.
    pub fn pixels(&self, property: &str, pixels: f64) -> &Self {
        self.style()
            .set_property(property, &format!("{}px", pixels.round() as i32))
            .expect("the style is writable");
        self
    }

    pub fn style_number(&self, property: &str, number: usize) -> &Self {
        self.style().set_property(property, &number.to_string()).expect("the style is writable");
        self
    }

    pub fn line_height(&self) -> f64 {
        let style = window().get_computed_style(self).ok().flatten();
        let height = style.and_then(|style| style.get_property_value("line-height").ok());
        js_sys::parse_float(&height.unwrap_or_default()).max(1.0)
    }

    pub fn get(&self, property: &str) -> JsValue {
        Reflect::get(self, &property.into()).expect("an element is an object")
    }

    pub fn set(&self, property: &str, value: impl Into<JsValue>) -> &Self {
        let value = value.into();
        if self.get(property) != value {
            Reflect::set(self, &property.into(), &value).expect("an element is an object");
        }
        self
    }

    pub fn value(&self) -> String {
        self.get("value").as_string().unwrap_or_default()
    }

    /// Sets a field's value. While someone types there, only a new value overwrites it.
    pub fn offer_value(&self, value: &str) {
        if self.get_attribute("data-offered").as_deref() != Some(value) || !self.has_focus() {
            self.attribute("data-offered", Some(value)).set("value", value);
        }
    }

    pub fn take_focus(&self) {
        let _ = self.focus();
    }

    /// Gives a field the focus, ready to be typed over.
    pub fn enter(&self) {
        self.take_focus();
        self.set("selectionStart", 0).set("selectionEnd", self.value().len());
    }

    pub fn is_all_selected(&self) -> bool {
        let length = self.value().encode_utf16().count();
        self.get("selectionStart") == 0 && self.get("selectionEnd") == length
    }

    pub fn leave(&self) {
        let _ = self.blur();
    }

    /// Scrolls as little as it takes to bring this into sight.
    pub fn reveal(&self) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        self.scroll_into_view_with_scroll_into_view_options(&options);
    }

    pub fn has_focus(&self) -> bool {
        document().active_element().as_ref() == Some(&self.0)
    }

    pub fn is(&self, selector: &str) -> bool {
        self.matches(selector).unwrap_or(false)
    }

    /// Whether its content is taller than it is.
    pub fn overflows(&self) -> bool {
        self.scroll_height() > self.client_height()
    }

    pub fn size(&self) -> Point {
        let area = self.get_bounding_client_rect();
        point(area.width(), area.height())
    }

    /// The element's top edge, relative to the window.
    pub fn top(&self) -> f64 {
        self.get_bounding_client_rect().top()
    }

    /// Where in this element an event happened.
    pub fn locate(&self, event: &MouseEvent) -> Point {
        let area = self.get_bounding_client_rect();
        point(f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top())
    }
}
