//! The widgets that a puzzle's picture adds to the page, each in its place.

use super::Panels;
use crate::app::App;
use crate::framework::{ControlPlace, Widget, WidgetKind};
use crate::web::dom::id;
use crate::web::element::{Action, El, el, text};

impl Panels {
    pub(super) fn controls(&mut self, app: &App) {
        let widgets = app.workspace().stage().widgets(app.params());
        let places = [
            ("fields", ControlPlace::Fields),
            ("toolbar", ControlPlace::Toolbar),
            ("view-controls", ControlPlace::ViewMenu),
            ("overlay", ControlPlace::Overlay),
            ("modes", ControlPlace::Modes),
            ("card", ControlPlace::Card),
        ];
        for (name, place) in places {
            let here = Vec::from_iter(widgets.iter().filter(|widget| widget.place == place));
            id(name).show(here.iter().any(|widget| widget.is_shown));
            self.fill(name, here.into_iter().map(element).collect());
        }

        let heading = |widget: &Widget| match widget.place {
            ControlPlace::List(heading) => Some(heading),
            _ => None,
        };
        let title = widgets.iter().find_map(heading);
        id("list-panel").show(title.is_some());
        id("list-title").text(title.unwrap_or_default());
        self.fill(
            "list",
            widgets.iter().filter(|widget| heading(widget).is_some()).map(element).collect(),
        );
        id("hint").text(app.workspace().hint(app.params()));
    }
}

fn element(widget: &Widget) -> El {
    let id = &widget.id;
    let label = widget.label.as_str();
    let button = |label: &str| text("button", label).set("id", id).does(Action::Press(id.clone()));
    let field = |kind, action: fn(String) -> Action| {
        el("input").set("id", id).set("type", kind).does(action(id.clone()))
    };
    let labelled = |field| el("label").with([text("span", label), field]);
    let element = match &widget.kind {
        WidgetKind::Button { is_enabled } => {
            button(label).set_if(!is_enabled, "aria-disabled", "true")
        }
        WidgetKind::Toggle { is_on } => button(label).set("aria-pressed", is_on),
        WidgetKind::Arrow(direction) => {
            button("").set("aria-label", label).set("data-arrow", direction)
        }
        WidgetKind::Number { value, range } => labelled(
            field("number", Action::Commit)
                .set("value", value)
                .set_if(*value >= 100, "data-long", "")
                .set("min", range.start())
                .set("max", range.end()),
        ),
        WidgetKind::Text { value, placeholder, is_valid } => labelled(
            field("text", Action::Type)
                .set("value", value)
                .set("placeholder", placeholder)
                .set("autocomplete", "off")
                .set("spellcheck", false)
                .set_if(!is_valid, "aria-invalid", "true"),
        ),
        WidgetKind::Status { is_error, data } => {
            let status = text("p", label)
                .set("id", id)
                .set("role", "status")
                .set_if(*is_error, "class", "wrong");
            data.iter().fold(status, |status, (name, value)| status.set(name, value))
        }
        WidgetKind::Entry { target, role } => {
            button(label).set("data-role", format!("{role:?}")).does(Action::Indicate(*target))
        }
    };
    element.set_if(!widget.is_shown, "hidden", "")
}
