//! Makes Clang take what a judge's GCC takes, and refuse what GCC refuses.
//!
//! The page's compiler is Clang, and so is `g++` on macOS. To allow a GCC extension, a source is
//! edited only after Clang has refused it, and only at the places that Clang names. `widths` is the
//! exception: it edits a source for WebAssembly before the first attempt.

mod arrays;
mod diagnostics;
mod headers;
mod narrowing;
mod widths;

pub use self::headers::HEADERS;
pub use self::widths::{FORMAT_FLAGS, Widened, has_ambiguous_long, widened};
use super::Language;
use super::preprocessor::tokens;
use super::tokens::{Token, edited};

/// Clang and GCC differ on what is an error and what only a warning. These flags follow GCC.
pub const CPP_FLAGS: [&str; 8] = [
    "-Wno-everything",
    "-Werror=return-mismatch",
    "-Werror=address-of-temporary",
    "-Werror=increment-bool",
    "-Werror=dynamic-exception-spec",
    "-Werror=unicode-whitespace",
    // GCC refuses only the narrowing of a constant, which `Attempt::judges_refusal` looks for.
    "-Wc++11-narrowing",
    "-Wno-error=c++11-narrowing",
];

/// The same for C. After a `void main`, a judge would take the exit status for a crash.
pub const C_FLAGS: [&str; 2] = ["-Wno-everything", "-Werror=main-return-type"];

/// The functions of include/angelstep/constant_math.h, each of which also has a form with `l`.
const MATH_FUNCTIONS: [&str; 17] = [
    "acos", "asin", "atan", "atan2", "cbrt", "ceil", "cos", "exp", "floor", "log", "log10", "log2",
    "pow", "round", "sin", "sqrt", "tan",
];

/// A text to give to Clang.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub file_name: String,
    pub text: String,
    /// The names of the [`HEADERS`] to include before the text.
    includes: Vec<&'static str>,
}

impl Attempt {
    pub fn new(file_name: &str, text: &str) -> Self {
        Self { file_name: file_name.to_owned(), text: text.to_owned(), includes: Vec::new() }
    }

    pub fn flags(&self) -> impl Iterator<Item = &'static str> {
        self.includes.iter().flat_map(|header| ["-include", header])
    }

    /// The next attempt, if Clang has refused this one for something that GCC allows.
    pub fn after_refusal(&self, messages: &str) -> Option<Self> {
        let tokens = tokens(Language::Cpp, &self.text);
        let errors = Vec::from_iter(diagnostics::parse(messages).filter(|it| it.is_error));
        let says = |signs: &[&str]| {
            errors.iter().any(|error| signs.iter().any(|sign| error.whole.contains(sign)))
        };
        let is_math = |token: &Token<'_>| {
            MATH_FUNCTIONS
                .iter()
                .any(|name| matches!(token.text.strip_prefix(name), Some("" | "l")))
        };

        let mut next = self.clone();
        if says(&["constant expression", "variable length array"]) && tokens.iter().any(is_math) {
            next.include("angelstep/constant_math.h");
        }
        if says(&["'__gcd", "std::__gcd<", "'__lg'", "'__gnu_cxx'", "expected namespace name"]) {
            next.include("bits/gcc_functions.h");
        }
        let is_unknown = |name| says(&[&format!("name '{name}'"), &format!("identifier '{name}'")]);
        if ["ushort", "uint", "ulong"].into_iter().any(is_unknown) {
            next.include("angelstep/short_types.h");
        }
        let arrays = errors.iter().filter(|error| error.text.starts_with(arrays::ERROR));
        let token_indices =
            arrays.filter_map(|error| error.token_in(&self.file_name, &self.text, &tokens));
        let edits = Vec::from_iter(
            token_indices.flat_map(|token_index| arrays::filling(&tokens, token_index)),
        );
        if !edits.is_empty() {
            next.include("angelstep/fill_array.h");
            next.text = edited(&self.text, edits);
        }
        (next != *self).then_some(next)
    }

    /// The error that GCC would give, if one of Clang's warnings on this attempt is an error there.
    pub fn gcc_error(&self, warnings: &str) -> Option<String> {
        let tokens = tokens(Language::Cpp, &self.text);
        let refused = diagnostics::parse(warnings).find(|warning| {
            let token_index = warning.token_in(&self.file_name, &self.text, &tokens);
            token_index.is_some_and(|token_index| {
                narrowing::is_of_constant(warning.text, &tokens, token_index)
            })
        })?;
        Some(refused.whole.replacen(": warning: ", ": error: ", 1))
    }

    fn include(&mut self, header: &'static str) {
        if !self.includes.contains(&header) {
            self.includes.push(header);
        }
    }
}
