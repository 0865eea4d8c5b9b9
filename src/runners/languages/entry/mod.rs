//! Supplies a `main` for a source that has only the class or the function that its judge calls.

mod reading;
mod supplied_main;

use std::ops::Range;

use self::reading::reads_input;
pub(super) use self::supplied_main::without_supplied_calls;
use super::Language;
use super::outline::{Function, Outline};
use super::tokens::{Edit, contains, depth_change, edited, positions};
use crate::framework::{EntryPoint, MethodName};
use crate::words::{counted, listed};

/// What our `main` calls.
struct Callee<'a> {
    class: Option<&'a str>,
    name: &'a str,
    /// The source of each parameter, where a definition was found.
    parameters: Vec<String>,
}

/// A source with a `main`, as far as it can have one.
pub(super) struct Completed {
    pub text: String,
    /// Why the source cannot be run, even if it compiles.
    pub entry_error: Option<String>,
}

pub(super) fn complete(entry: Option<&EntryPoint>, language: Language, text: &str) -> Completed {
    let outline = Outline::of(language, text);
    // The compiler says more about a missing brace if none of our code follows.
    let code = outline.tokens.iter().filter(|token| !token.is_in_directive);
    let is_unclosed = code.map(|token| depth_change(token.text)).sum::<i32>() > 0;
    let callee = match entry {
        _ if is_unclosed && language != Language::JavaScript => Ok(None),
        Some(entry @ EntryPoint { method: Some(name), .. }) => Ok(method(&outline, entry, name)),
        Some(entry) => function(&outline, entry.parameters.len()),
        None => Ok(None),
    };
    let entry_error = match (callee, entry) {
        (Ok(Some(callee)), Some(entry)) => {
            let text = edited(text, disabling_own_main(&outline));
            let text = text + &supplied_main::source(language, entry, &callee);
            return Completed { text, entry_error: None };
        }
        (Err(entry_error), _) => Some(entry_error),
        _ => lacks_main(&outline).then(|| "It has no main function.".to_owned()),
    };
    let needs_main_to_link = entry_error.is_some() && language == Language::Cpp && !is_unclosed;
    let main = if needs_main_to_link { "signed main() {}\n" } else { "" };
    Completed { text: format!("{text}{main}"), entry_error }
}

/// Whether the text defines the method that the judge calls.
pub(super) fn defines_method(entry: &EntryPoint, language: Language, text: &str) -> bool {
    let outline = Outline::of(language, text);
    entry.method.as_ref().is_some_and(|name| definition(&outline, entry, name).is_some())
}

fn definition<'o, 'a>(
    outline: &'o Outline<'a>,
    entry: &EntryPoint,
    name: &MethodName,
) -> Option<&'o Function<'a>> {
    outline.functions.iter().find(|function| {
        function.name == name.method && function.parameters.len() == entry.parameters.len()
    })
}

/// The judge's method, unless its class is missing or the program itself reads an input for it.
fn method<'a>(outline: &Outline<'_>, entry: &EntryPoint, name: &MethodName) -> Option<Callee<'a>> {
    let Outline { language, tokens, .. } = outline;
    let is_declared = ["class", "struct"].iter().any(|kind| contains(tokens, &[kind, name.class]));
    let is_whole_program = if definition(outline, entry, name).is_some() {
        let reached = outline.reached_from_start();
        reads_input(*language, &reached) && contains(&reached, &[name.method])
    } else {
        reads_input(*language, tokens)
    };
    let callee = Callee { class: Some(name.class), name: name.method, parameters: Vec::new() };
    (is_declared && !is_whole_program).then_some(callee)
}

/// The function to call, found by its number of parameters, since its name is not known. `None` for
/// a whole program. An error is a sentence on why no function can be chosen.
fn function<'a>(outline: &Outline<'a>, arity: usize) -> Result<Option<Callee<'a>>, String> {
    if reads_for_itself(outline) {
        return Ok(None);
    }
    let wanted = format!("function of {}", counted(arity, "parameter"));
    match outermost_functions(outline, arity)[..] {
        [Function { name, class, parameters, .. }] => {
            let text_of = |range: Range<usize>| {
                outline.tokens[range].iter().map(|token| token.text).collect()
            };
            let parameters = parameters.iter().cloned().map(text_of).collect();
            Ok(Some(Callee { class: *class, name, parameters }))
        }
        _ if !is_only_definitions(outline) => Ok(None),
        [] => Err(format!("It reads no input, and has no {wanted} that could be called with one.")),
        ref several => Err(format!(
            "It reads no input, and has more than one {wanted} that no other one calls: {}. \
             Keep one of them, or add a main that reads the input.",
            listed(several.iter().map(|function| function.name))
        )),
    }
}

fn reads_for_itself(outline: &Outline<'_>) -> bool {
    let language = outline.language;
    match language {
        // A reader may hide in an operator or a constructor, so any reader counts.
        Language::Cpp | Language::Java => {
            !lacks_main(outline) && reads_input(language, &outline.tokens)
        }
        Language::Python | Language::JavaScript => {
            let mut mains = outline.functions.iter().filter(|function| function.name == "main");
            reads_input(language, &outline.reached_from_start())
                || mains.any(|main| reads_input(language, &outline.reached_from(main)))
        }
    }
}

/// The functions with `arity` parameters, without those that are only helpers of another.
fn outermost_functions<'o, 'a>(outline: &'o Outline<'a>, arity: usize) -> Vec<&'o Function<'a>> {
    let is_constructor = |function: &Function<'_>| {
        function.class == Some(function.name)
            || ["__init__", "constructor"].contains(&function.name)
    };
    let mut candidates = Vec::from_iter(outline.functions.iter().filter(|function| {
        function.parameters.len() == arity && !function.name.is_empty() && !is_constructor(function)
    }));
    // A function is a helper if another candidate calls it. If several are left, a call by any
    // function but `main` counts too, unless that would leave none.
    let others = outline.functions.iter().filter(|function| function.name != "main");
    for callers in [candidates.clone(), others.collect()] {
        let reached = Vec::from_iter(callers.iter().map(|caller| outline.reached_from(caller)));
        let is_called = |function: &Function<'_>| {
            callers.iter().zip(&reached).any(|(caller, reached)| {
                caller.name != function.name && contains(reached, &[function.name, "("])
            })
        };
        let uncalled = Vec::from_iter(candidates.iter().copied().filter(|it| !is_called(it)));
        if uncalled.len() == 1 {
            return uncalled;
        } else if !uncalled.is_empty() {
            candidates = uncalled;
        }
    }
    candidates
}

fn lacks_main(outline: &Outline<'_>) -> bool {
    matches!(outline.language, Language::Cpp | Language::Java)
        && !contains(&outline.tokens, &["main"])
}

/// Whether the source defines functions, and does nothing when it is started as it is.
fn is_only_definitions(outline: &Outline<'_>) -> bool {
    match outline.language {
        Language::Cpp | Language::Java => lacks_main(outline),
        Language::Python | Language::JavaScript => {
            let reached = outline.reached_from_start();
            let functions = outline.functions.iter().filter(|it| !it.parameters.is_empty());
            let names = Vec::from_iter(functions.map(|function| function.name));
            let is_called = |name: &&str| contains(&reached, &[name, "("]);
            !names.is_empty() && !names.iter().chain(&["print", "write", "log"]).any(is_called)
        }
    }
}

/// Edits that disable the program's own `main`, which only runs its examples.
fn disabling_own_main(outline: &Outline<'_>) -> Vec<Edit> {
    let tokens = &outline.tokens;
    match outline.language {
        Language::Cpp => positions(tokens, &["main", "("])
            .map(|index| tokens[index].replaced_by("main_unused"))
            .collect(),
        Language::Python => positions(tokens, &["__name__"])
            .filter(|&index| index == 0 || tokens[index - 1].text != ".")
            .map(|index| Edit::insertion(tokens[index].end(), " + '_unused'"))
            .collect(),
        // Java starts in the supplied class, and Node.js has no `main`.
        Language::Java | Language::JavaScript => Vec::new(),
    }
}

#[cfg(test)]
mod tests;
