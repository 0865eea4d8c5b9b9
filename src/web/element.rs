//! Panels describe their content as a tree of [`El`], and [`patch`] makes the DOM match it in
//! place, so that focus and scrolling survive. Text only ever becomes text nodes, never HTML.

use web_sys::{Element, Node};

use super::dom::{self, Handle};
use crate::app::Message;
use crate::scene::Target;

/// What an element does when the user operates it.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Send(Message),
    Copy(String),
    /// `Press`, `Type` and `Commit` operate the picture's control with this id: on a click, on each
    /// keystroke, and when its text is complete.
    Press(String),
    Type(String),
    Commit(String),
    Indicate(Target),
}

/// A description of a DOM element and its children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct El {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    /// An element has text or children, not both.
    text: String,
    children: Vec<El>,
    action: Option<Action>,
}

pub fn el(tag: &'static str) -> El {
    El { tag, ..El::default() }
}

pub fn text(tag: &'static str, text: impl Into<String>) -> El {
    El { text: text.into(), ..el(tag) }
}

pub fn button(label: impl Into<String>, message: impl Into<Message>) -> El {
    text("button", label).does(Action::Send(message.into()))
}

impl El {
    pub fn set(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn set_if(self, condition: bool, name: &'static str, value: &str) -> Self {
        if condition { self.set(name, value) } else { self }
    }

    pub fn class(self, class: &str) -> Self {
        self.set("class", class)
    }

    pub fn with(mut self, children: impl Into<Vec<Self>>) -> Self {
        self.children = children.into();
        self
    }

    pub fn does(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    /// Whether the tree has an `<input>`. The user can change one, so it is patched even if the
    /// tree is unchanged.
    fn has_input(&self) -> bool {
        self.tag == "input" || self.children.iter().any(Self::has_input)
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| &*attribute.1)
    }
}

/// Turns the children of `parent`, which were made from `old`, into `new`.
pub fn patch(parent: &Element, old: &[El], new: &[El]) {
    if old == new && !new.iter().any(El::has_input) {
        return;
    }
    let mut existing = parent.first_element_child();
    for (index, wanted) in new.iter().enumerate() {
        let next = existing.as_ref().and_then(Element::next_element_sibling);
        match (existing, old.get(index)) {
            (Some(node), Some(before)) if before.tag == wanted.tag => {
                update(&Handle::of(node), before, wanted)
            }
            (replaced, _) => {
                let node = dom::create(wanted.tag);
                update(&node, &el(wanted.tag), wanted);
                parent.insert_before(&node, replaced.as_deref()).expect("the node is new");
                replaced.inspect(|replaced| replaced.remove());
            }
        }
        existing = next;
    }
    while let Some(surplus) = existing {
        existing = surplus.next_element_sibling();
        surplus.remove();
    }
}

fn update(node: &Handle, old: &El, new: &El) {
    if old.attributes != new.attributes {
        for (name, _) in old.attributes.iter().chain(&new.attributes) {
            node.attribute(name, new.attribute(name));
        }
    }
    if old.text != new.text {
        node.text(&new.text);
    }
    if new.text.is_empty() {
        patch(node, &old.children, &new.children);
    }
    // What a user types or ticks lives in properties, which attributes do not reach.
    if new.tag == "input" {
        node.set("checked", new.attribute("checked").is_some());
        new.attribute("value").inspect(|value| node.offer_value(value));
    }
}

/// The action of the innermost element around `target` that has one.
pub fn action_at<'a>(parent: &Element, children: &'a [El], target: &Node) -> Option<&'a Action> {
    let nodes = std::iter::successors(parent.first_element_child(), Element::next_element_sibling);
    let (node, child) = nodes.zip(children).find(|(node, _)| node.contains(Some(target)))?;
    action_at(&node, &child.children, target).or(child.action.as_ref())
}
