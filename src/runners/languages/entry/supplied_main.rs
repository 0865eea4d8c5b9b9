//! The `main` that we supply: it reads the arguments of each case, and prints the result.
//!
//! It uses as few names as it can, since the user's macros and globals may have taken any.

use super::Callee;
use crate::framework::{EntryPoint, Parameter};
use crate::runners::languages::Language;
use crate::words::joined;

pub(super) fn source(language: Language, entry: &EntryPoint, callee: &Callee<'_>) -> String {
    match language {
        Language::Cpp => cpp(entry, callee),
        Language::Python => python(entry, callee),
        Language::Java => java(entry, callee),
        Language::JavaScript => javascript(entry, callee),
    }
}

const CPP_START: &str = r#"
#line 1 "supplied-main.cpp"
#undef int
#undef main
#include <stdio.h>
int supplied_number() { int number_ = 0; scanf("%d", &number_); return number_; }
"#;

/// Helpers for a puzzle whose entry point takes rows. Only such a program is sure to have included
/// `vector` and `string`.
const CPP_ROWS: &str = r#"
std::vector<std::string> supplied_rows() {
  std::vector<std::string> rows_(supplied_number());
  static char word_[1 << 16];
  for (auto& row_ : rows_) { scanf("%65535s", word_); row_ = word_; }
  return rows_;
}
#define SUPPLIED_PRINT(result_) puts(std::string(result_).c_str())
"#;

/// Helpers that convert a cell to whatever type the function takes. They also compile as C.
const CPP_CELLS: &str = r#"
#ifdef __cplusplus
template <class Cell_> struct supplied_box {
  Cell_ cell_;
  supplied_box(int row_, int column_) : cell_{row_, column_} {}
};
template <class Number_> struct supplied_box<Number_*> {
  Number_* cell_;
  supplied_box(int row_, int column_) : cell_(new Number_[2]{row_, column_}) {}
};
struct supplied_cell {
  int row_ = supplied_number(), column_ = supplied_number();
  template <class Cell_> operator Cell_&() { return (new supplied_box<Cell_>(row_, column_))->cell_; }
};
template <class Cell_> auto supplied_print(const Cell_& cell_, int) -> decltype(void(cell_.size())) {
  const char* gap_ = "";
  for (long long number_ : cell_) { printf("%s%lld", gap_, number_); gap_ = " "; }
  puts("");
}
template <class Number_> void supplied_print(Number_* cell_, int) {
  printf("%lld %lld\n", 0LL + cell_[0], 0LL + cell_[1]);
}
template <class Cell_> void supplied_print(const Cell_& cell_, char) {
  auto& [row_, column_] = cell_;
  printf("%lld %lld\n", 0LL + row_, 0LL + column_);
}
#define SUPPLIED_CELL(name_) supplied_cell name_
#define SUPPLIED_PRINT(result_) supplied_print(result_, 0)
#else
#define SUPPLIED_CELL(name_) int name_[2]; name_[0] = supplied_number(); name_[1] = supplied_number()
#define SUPPLIED_PRINT(result_) __auto_type cell_ = result_; printf("%d %d\n", (int)cell_[0], (int)cell_[1])
#endif
"#;

fn cpp(entry: &EntryPoint, Callee { class, name, .. }: &Callee<'_>) -> String {
    // C++ evaluates arguments in any order, so each is read into a variable first.
    let variables = Vec::from_iter((0..entry.parameters.len()).map(|i| format!("supplied_{i}")));
    let reads = entry.parameters.iter().zip(&variables).map(|(parameter, name)| match parameter {
        Parameter::Rows => format!("auto {name} = supplied_rows();"),
        Parameter::Cell => format!("SUPPLIED_CELL({name});"),
        Parameter::Number => format!("int {name} = supplied_number();"),
    });
    let reads = joined(reads, " ");
    let helpers = if entry.parameters.contains(&Parameter::Rows) { CPP_ROWS } else { CPP_CELLS };
    let cases = if entry.has_case_count { "supplied_number()" } else { "1" };
    let object = class.map(|class| format!("(new {class}())->")).unwrap_or_default();
    let arguments = joined(variables, ", ");
    // A template's fast reader may have taken the input before `main`.
    format!(
        "{CPP_START}{helpers}
int main() {{
  rewind(stdin);
  for (int cases_ = {cases}; cases_ > 0; cases_--) {{
    {reads}
    SUPPLIED_PRINT({object}{name}({arguments}));
  }}
}}
"
    )
}

/// The `main` for Python. It has its own globals, since templates replace even `print` and `open`.
fn python(entry: &EntryPoint, Callee { class, name, .. }: &Callee<'_>) -> String {
    let arguments = entry.parameters.iter().map(|parameter| match parameter {
        Parameter::Rows => "[next(words) for _ in range(number())]",
        Parameter::Cell => "[number(), number()]",
        Parameter::Number => "number()",
    });
    let arguments = joined(arguments, ", ");
    let cases = if entry.has_case_count { "number()" } else { "1" };
    let object = class.map(|class| format!("{class}().")).unwrap_or_default();
    format!(
        r#"
exec("""
import sys
with open(0, closefd=False) as file:
    if file.seekable(): file.seek(0)
    words = iter(file.read().split())
number = lambda: int(next(words))
for _ in range({cases}):
    result = call({arguments})
    is_cell = hasattr(result, '__iter__') and not isinstance(result, str)
    sys.stdout.write((' '.join(map(str, result)) if is_cell else str(result)) + chr(10))
""", {{"call": lambda *arguments: {object}{name}(*arguments)}})
"#
    )
}

/// Python's standard error without the calls that the supplied `main`, after the user's lines, has made.
pub fn without_supplied_calls(stderr: &str, user_lines: usize) -> String {
    let mut is_supplied = false;
    let mut is_outermost = false;
    let lines = stderr.split_inclusive('\n').filter(|line| {
        if let Some((file, rest)) =
            line.strip_prefix("  File ").and_then(|it| it.split_once(", line "))
        {
            let number = rest.split(',').next().and_then(|number| number.parse::<usize>().ok());
            is_supplied = is_outermost && (file == "\"<string>\"" || number > Some(user_lines));
            is_outermost = is_supplied;
        } else if !line.starts_with("    ") {
            is_supplied = false;
            is_outermost = line.starts_with("Traceback");
        }
        !is_supplied
    });
    lines.collect()
}

fn java(entry: &EntryPoint, Callee { class, name, parameters }: &Callee<'_>) -> String {
    let is_list = |index| parameters.get(index).is_some_and(|it: &String| it.contains("List<"));
    let arguments = entry.parameters.iter().enumerate().map(|(index, parameter)| match parameter {
        Parameter::Rows => "rows()",
        Parameter::Cell if is_list(index) => {
            "new java.util.ArrayList<>(java.util.Arrays.asList(in.nextInt(), in.nextInt()))"
        }
        Parameter::Cell => "new int[] {in.nextInt(), in.nextInt()}",
        Parameter::Number => "in.nextInt()",
    });
    let arguments = joined(arguments, ", ");
    let cases = if entry.has_case_count { "in.nextInt()" } else { "1" };
    let class = class.unwrap_or_default();
    format!(
        r#"
class SuppliedMain {{
  static java.util.Scanner in = new java.util.Scanner(System.in);
  static String[] rows() {{
    String[] rows = new String[in.nextInt()];
    for (int i = 0; i < rows.length; i++) rows[i] = in.next();
    return rows;
  }}
  static void print(Object result) {{
    String text = result instanceof int[] ? java.util.Arrays.toString((int[]) result) : "" + result;
    System.out.println(result instanceof String ? text : text.replaceAll("[\\[\\],]", ""));
  }}
  public static void main(String[] unused) throws Throwable {{
    for (int cases = {cases}; cases > 0; cases--) print(new {class}().{name}({arguments}));
  }}
}}
"#
    )
}

fn javascript(entry: &EntryPoint, Callee { class, name, .. }: &Callee<'_>) -> String {
    let arguments = entry.parameters.iter().map(|parameter| match parameter {
        Parameter::Rows => "words_.splice(0, +words_.shift())",
        Parameter::Cell => "words_.splice(0, 2).map(Number)",
        Parameter::Number => "+words_.shift()",
    });
    let arguments = joined(arguments, ", ");
    let cases = if entry.has_case_count { "+words_.shift()" } else { "1" };
    let object = class.map(|class| format!("new {class}().")).unwrap_or_default();
    format!(
        r#"
;import("node:fs").then((fs_) => {{
  const words_ = fs_.readFileSync(0, "utf8").trim().split(/\s+/);
  for (let cases_ = {cases}; cases_ > 0; cases_--) {{
    console.log([{object}{name}({arguments})].flat().join(" "));
  }}
}});
"#
    )
}
