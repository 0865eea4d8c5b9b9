//! A user's text, which may be 64 MiB long: shared rather than copied, and compared by a
//! fingerprint.

use std::ops::Deref;
use std::rc::Rc;

use super::patch::Patch;
use crate::fingerprint::Fingerprint;

#[derive(Clone, Debug)]
pub struct Text {
    string: Rc<String>,
    fingerprint: Fingerprint,
    is_blank: bool,
}

impl Text {
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// This text after each patch in turn.
    pub(crate) fn patched(&self, patches: &[&Patch]) -> Self {
        let Some(longest) = patches.iter().map(|patch| patch.length()).max() else {
            return self.clone();
        };
        let mut text = Vec::with_capacity(longest.max(self.len()));
        text.extend_from_slice(self.as_bytes());
        patches.iter().for_each(|patch| patch.apply(&mut text));
        String::from_utf8(text).expect("patches lead from a text to a text").into()
    }
}

impl<S: Into<String>> From<S> for Text {
    fn from(string: S) -> Self {
        let string = string.into();
        let fingerprint = Fingerprint::of(&string);
        Self { fingerprint, is_blank: string.trim_start().is_empty(), string: Rc::new(string) }
    }
}

impl Default for Text {
    fn default() -> Self {
        "".into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}
