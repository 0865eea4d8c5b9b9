//! One program that holds many edits, and chooses among them when it runs. Thousands of edits then
//! cost one build.
//!
//! Each site that has edits gets a *switch*: an entry of the array `angelstep_edit`, which is 0 for
//! the original text, and otherwise the number of a variant. A tree of comparisons picks the text.
//!
//! ```text
//! x += 1      →      if angelstep_edit[4] < 1:
//!                        x += 1
//!                    else:
//!                        x -= 1
//! ```
//!
//! A run's *setting* lists the switches that are not 0, each followed by its variant, such as
//! `4 1`. A C++ program reads it from the environment variable `ANGELSTEP_EDIT`. For Python, the
//! runtime puts the array among the built-in names.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::diagnose::locate::code::{Code, Purpose, StatementKind};
use crate::diagnose::locate::edits::{CodeEdit, Site, indented, unindented};
use crate::words::joined;

/// Starts the comment before each variant, which has the numbers of its switch and of itself.
const MARK: &str = "angelstep_variant ";

pub struct Switchable<'a> {
    code: &'a Code,
    /// The number of each site's switch, and the texts of its variants from 1 on.
    switches: BTreeMap<&'a Site, (usize, Vec<&'a str>)>,
}

/// A switch, and one of its variants. Variant 0 stands for the switch as a whole.
pub type Variant = (usize, usize);

impl<'a> Switchable<'a> {
    pub fn new(code: &'a Code, edits: impl IntoIterator<Item = &'a CodeEdit>) -> Self {
        let mut switches = BTreeMap::<_, (usize, Vec<&str>)>::new();
        for (site, text) in edits.into_iter().flat_map(|edit| &edit.replacements) {
            let number = switches.len();
            let (_, texts) = switches.entry(site).or_insert((number, Vec::new()));
            if !texts.contains(&&**text) {
                texts.push(text);
            }
        }
        Self { code, switches }
    }

    /// The variants that make up one of the edits.
    pub fn variants_of(&self, edit: &CodeEdit) -> Vec<Variant> {
        let variant = |(site, text): &(Site, String)| {
            let (switch, texts) = &self.switches[site];
            (*switch, texts.iter().position(|it| it == text).map_or(0, |index| index + 1))
        };
        edit.replacements.iter().map(variant).collect()
    }

    /// `None` for variant 0.
    pub fn text_of(&self, (switch, variant): Variant) -> Option<&'a str> {
        let (_, texts) = self.switches.values().find(|(number, _)| *number == switch)?;
        texts.get(variant.checked_sub(1)?).copied()
    }

    pub fn setting(&self, edit: &CodeEdit) -> String {
        joined(self.variants_of(edit).iter().map(|(switch, it)| format!("{switch} {it}")), " ")
    }

    /// The code that the program needs before its first line.
    pub fn prelude(&self) -> String {
        if self.code.is_python() {
            return String::new();
        }
        let count = self.switches.len() + 1;
        format!(
            r#"#ifdef __cplusplus
#define ANGELSTEP_APART(...) [&] {{ return __VA_ARGS__; }}()
#else
#define ANGELSTEP_APART(...) (__VA_ARGS__)
#endif
static int angelstep_edit[{count}];
char* angelstep_getenv(const char*) __asm__("getenv");
long angelstep_strtol(const char*, char**, int) __asm__("strtol");
__attribute__((constructor(101))) static void angelstep_read_setting(void) {{
  char* rest = angelstep_getenv("ANGELSTEP_EDIT");
  while (rest && *rest) {{
    long which = angelstep_strtol(rest, &rest, 10);
    angelstep_edit[which] = angelstep_strtol(rest, &rest, 10);
  }}
}}
"#
        )
    }

    pub fn text(&self) -> String {
        let code = self.code;
        let outermost =
            (0..code.statements.len()).filter(|&it| code.statements[it].parent.is_none());
        self.with_parts(0..code.text.len(), outermost.map(|it| self.statement(it)).collect())
    }

    /// The source's bytes, with a new text for each of some parts of them.
    fn with_parts(&self, bytes: Range<usize>, mut parts: Vec<(Range<usize>, String)>) -> String {
        parts.sort_by_key(|(part, _)| part.start);
        let mut text = String::new();
        let mut copied = bytes.start;
        for (part, new) in parts {
            if copied <= part.start && part.end <= bytes.end {
                text += &self.code.text[copied..part.start];
                text += &new;
                copied = part.end;
            }
        }
        text + &self.code.text[copied..bytes.end]
    }

    /// A statement's bytes, and their text with all the switches in and around the statement.
    fn statement(&self, index: usize) -> (Range<usize>, String) {
        let code = self.code;
        let statement = &code.statements[index];
        let bytes = code.bytes_of(&statement.tokens);
        let inside = statement.blocks.iter().flat_map(|block| &block.statements);
        let expressions =
            (0..statement.expressions.len()).filter_map(|it| self.expression(index, it));
        let parts = inside.map(|&it| self.statement(it)).chain(expressions).collect();
        let indent = code.indent_of(index);
        let own = self.with_parts(bytes.clone(), parts);

        let choice = |site, original: &str| self.choice(&site, original, Layout::Statement);
        let changed = choice(Site::Statement(index), &unindented(&own, indent));
        // A Python statement after a colon needs a line of its own once it has a switch.
        if let Some(changed) =
            changed.as_ref().filter(|_| code.is_python() && !code.starts_its_line(index))
        {
            return (bytes, indented(&format!("\n{changed}"), &format!("{indent} ")));
        }
        let before = choice(Site::Before(index), "").map(|it| indented(&format!("{it}\n"), indent));
        let after = choice(Site::After(index), "").map(|it| indented(&format!("\n{it}"), indent));
        let own = changed.map_or(own, |it| indented(&it, indent));
        (bytes, [before.unwrap_or_default(), own, after.unwrap_or_default()].concat())
    }

    fn expression(&self, statement: usize, index: usize) -> Option<(Range<usize>, String)> {
        let found = &self.code.statements[statement];
        let expression = &found.expressions[index];
        let original = self.code.text_of(&expression.tokens);
        let layout = Layout::Expression(expression.purpose);
        let text = self.choice(&Site::Expression(statement, index), original, layout)?;
        let is_macro = found.kind == StatementKind::Macro;
        let text = if is_macro { text.replace("\\\n", "\n").replace('\n', "\\\n") } else { text };
        Some((self.code.bytes_of(&expression.tokens), text))
    }

    /// The code that picks one of a site's texts. `None` if the site has no edits.
    fn choice(&self, site: &Site, original: &str, layout: Layout) -> Option<String> {
        let (switch, texts) = self.switches.get(site)?;
        let texts = Vec::from_iter([original].into_iter().chain(texts.iter().copied()));
        let statement = site.statement()?;
        let is_function = |it: usize| self.code.statements[it].kind == StatementKind::Function;
        let can_part = !self.code.is_python()
            && self.code.owner_of(statement).is_some_and(is_function)
            && self.code.statements[statement].kind != StatementKind::Macro
            && !matches!(layout, Layout::Expression(Purpose::Place));
        let tree = Tree { is_python: self.code.is_python(), switch: *switch, texts, layout };
        let text = tree.text(0..tree.texts.len(), can_part);
        Some(if tree.is_python { text } else { format!("{} {text}", tree.cpp_mark(0)) })
    }
}

/// The comparisons that pick one of a switch's texts.
struct Tree<'a> {
    is_python: bool,
    switch: usize,
    /// The original, and then the variants.
    texts: Vec<&'a str>,
    layout: Layout,
}

impl Tree<'_> {
    /// `can_part` says that a branch may become a function of its own.
    fn text(&self, variants: Range<usize>, can_part: bool) -> String {
        if variants.len() == 1 {
            return self.leaf(variants.start);
        }
        // The compiler's time grows as the square of a function's branches. The original holds
        // other switches, and a jump cannot leave a function.
        let jumps = |text: &&str| {
            ["return", "break", "continue", "goto"].iter().any(|it| text.contains(it))
        };
        if can_part
            && variants.start > 0
            && variants.len() > 2
            && !self.texts[variants.clone()].iter().any(jumps)
        {
            let branch = self.text(variants, false);
            return match self.layout {
                Layout::Statement => format!("{{ ANGELSTEP_APART(({branch})); }}"),
                Layout::Expression(_) => format!("ANGELSTEP_APART({branch})"),
            };
        }
        // The original is the most used, and is reached in one comparison.
        let middle = if variants.start == 0 { 1 } else { variants.start.midpoint(variants.end) };
        let condition = format!("angelstep_edit[{}] < {middle}", self.switch);
        let [low, high] =
            [variants.start..middle, middle..variants.end].map(|it| self.text(it, can_part));
        match (self.layout, self.is_python) {
            (Layout::Statement, true) => {
                let [low, high] = [low, high].map(|it| indented(&it, " "));
                format!(
                    "if {condition}:
 {low}
else:
 {high}"
                )
            }
            (Layout::Expression(_), true) => format!("({low} if {condition} else {high})"),
            (Layout::Statement, false) => format!("{{ if ({condition}) {low} else {high} }}"),
            (Layout::Expression(_), false) => format!("({condition} ? {low} : {high})"),
        }
    }

    fn leaf(&self, variant: usize) -> String {
        let text = self.texts[variant];
        let mark = format!("{MARK}{} {variant} ", self.switch);
        let [start, end] = [variant, 0].map(|variant| self.cpp_mark(variant));
        match (self.layout, self.is_python) {
            (Layout::Statement, true) if text.is_empty() => "pass".to_owned(),
            (Layout::Statement, true) => format!(
                "# {mark}
{text}"
            ),
            (Layout::Expression(_), true) => format!(
                "( # {mark}
{text})"
            ),
            (Layout::Statement, false) => format!("{{{start} {text}{end} }}"),
            (Layout::Expression(Purpose::Condition), false) => format!("{start} !!({text}){end}"),
            (Layout::Expression(Purpose::Value | Purpose::Place), false) => {
                format!("{start} ({text}){end}")
            }
            (Layout::Expression(Purpose::Effect), false) => format!("{start} (void)({text}){end}"),
        }
    }

    fn cpp_mark(&self, variant: usize) -> String {
        format!(
            "
/* {MARK}{} {variant} */",
            self.switch
        )
    }
}

#[derive(Clone, Copy)]
enum Layout {
    Statement,
    Expression(Purpose),
}

/// For each line of a switchable program's text, the variant that it is in or that it follows.
pub fn variants_by_line(text: &str) -> Vec<Option<Variant>> {
    let marked = |line: &str| {
        let mut numbers = line.rsplit_once(MARK)?.1.split(' ').map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    };
    let mut latest = None;
    let advance = |line| {
        latest = marked(line).or(latest);
        latest
    };
    text.lines().map(advance).collect()
}
