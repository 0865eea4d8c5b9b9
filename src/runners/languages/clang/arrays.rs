//! Rewrites the initializer of a variable-length array, which GCC allows and Clang does not.

use crate::runners::languages::tokens::{Edit, Token, begins_with, closing};

pub(super) const ERROR: &str = "variable-sized object may not be initialized";

/// Edits that turn `a[n] = {0}` into `a[n], *a_filled = (fill_array(a, {0}), nullptr)`, which fits
/// wherever the declarator stands. `token_index` is a token of the declarator.
pub(super) fn filling(tokens: &[Token<'_>], token_index: usize) -> Vec<Edit> {
    let statement = (0..=token_index).rev().take_while(|&index| tokens[index].text != ";");
    let mut declarators = statement.filter_map(|name| Declarator::at(tokens, name));
    let Some(Declarator { name, last_bracket, list }) =
        declarators.find(|it| it.list.0 > token_index)
    else {
        return Vec::new();
    };
    let name = tokens[name].text;
    let call = format!(
        ", *{name}_filled = (::angelstep::fill_array<__remove_all_extents(__typeof__({name}))>\
         ({name}, sizeof {name}, "
    );
    let equals = Some(tokens[last_bracket + 1]).filter(|token| token.text == "=");
    let opening = Edit::insertion(tokens[last_bracket].end(), call);
    let ending = Edit::insertion(tokens[list.1].end(), "), nullptr)");
    [opening, ending].into_iter().chain(equals.map(|token| token.replaced_by(""))).collect()
}

/// An array's declarator with an initializer, as indices of tokens.
struct Declarator {
    name: usize,
    last_bracket: usize,
    /// The first and the last token of the initializer.
    list: (usize, usize),
}

impl Declarator {
    fn at(tokens: &[Token<'_>], name: usize) -> Option<Self> {
        let mut last_bracket = name;
        let mut dimensions = 0;
        while begins_with(&tokens[last_bracket + 1..], &["["]) {
            last_bracket = closing(tokens, last_bracket + 1)?;
            dimensions += 1;
        }
        let first = last_bracket + 1 + usize::from(tokens.get(last_bracket + 1)?.text == "=");
        let is_initializer = tokens.get(first)?.text.starts_with(['{', '"']);
        let last = closing(tokens, first)?;
        // The values are written one after the other, which would not fit a list of rows.
        let values = || tokens[first..=last].iter().map(|token| token.text);
        let has_rows = dimensions > 1
            && values().any(|text| text == ",")
            && values().any(|text| !["{", "}", ",", "0"].contains(&text));
        let fits = tokens[name].is_name() && dimensions > 0 && is_initializer && !has_rows;
        fits.then_some(Self { name, last_bracket, list: (first, last) })
    }
}
