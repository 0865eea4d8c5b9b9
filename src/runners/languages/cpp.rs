//! The edits that every C++ source gets, whichever compiler builds it.

use super::Language;
use super::preprocessor::{includes, tokens};
use super::tokens::{Edit, begins_with, contains, edited, lines, positions};

pub(super) fn normalised(text: &str) -> String {
    let tokens = tokens(Language::Cpp, text);
    // TopCoder's plug-ins write `#line`, after which messages name another file and other lines.
    let renumberings = lines(&tokens).filter(|line| begins_with(line, &["#", "line"]));
    let comments = renumberings.map(|line| Edit::insertion(line[0].start, "// "));
    // Only GCC takes `main()` without a type, and not once it is renamed. `int` may be a macro.
    let has_no_type = |&index: &usize| {
        let previous = index.checked_sub(1).map(|previous| tokens[previous]);
        let depth = |brace| tokens[..index].iter().filter(|it| it.text == brace).count();
        !tokens[index].is_in_directive
            && depth("{") == depth("}")
            && previous.is_none_or(|it| it.is_in_directive || [";", "}"].contains(&it.text))
    };
    let mains = positions(&tokens, &["main", "("]).filter(has_no_type);
    edited(text, comments.chain(mains.map(|index| Edit::insertion(tokens[index].start, "signed "))))
}

/// Whether a text includes C's headers, and has none of the plainest signs of C++.
pub fn may_be_c(text: &str) -> bool {
    let tokens = tokens(Language::Cpp, text);
    let headers = includes(&tokens);
    !headers.is_empty()
        && headers.iter().all(|header| header.ends_with(".h>") && !header.contains("++"))
        && !contains(&tokens, &["using", "namespace"])
}
