//! The `main` that a bare class lacks: it reads the method's arguments and prints its result.

use super::Language;
use super::tokens::{Token, occurrences, tokens};
use crate::puzzle::{Class, Parameter};
use crate::words::joined;

/// The text as it is, unless it is a bare class.
pub fn with_main(class: &Class, language: Language, mut text: String) -> String {
    let tokens = tokens(language, &text);
    if !is_bare(class, language, &tokens) {
        return text;
    }
    // A `main` that only runs her own examples must make way.
    let (own_main, disabling): (&[_], _) = match language {
        Language::Cpp => (&["main", "("], "_unused"),
        Language::Python => (&["__name__", "=", "="], " + '_unused'"),
        // Java starts in the supplied class, and Node.js has no `main`.
        Language::Java | Language::JavaScript => return text + &main(class, language),
    };
    let ends = Vec::from_iter(occurrences(&tokens, own_main).map(|main| main.end));
    ends.into_iter().rev().for_each(|end| text.insert_str(end, disabling));
    text + &main(class, language)
}

/// Templates hold readers that are never used, so reading alone does not make a whole program.
fn is_bare(class: &Class, language: Language, tokens: &[Token<'_>]) -> bool {
    let count = |wanted: &[&str]| occurrences(tokens, wanted).count();
    let readers: &[_] = match language {
        Language::Cpp => &["cin", "scanf", "getchar", "getchar_unlocked", "stdin", "read"],
        Language::Python => &["input", "stdin", "fileinput", "open", "read"],
        Language::Java => &["in"],
        Language::JavaScript => &["stdin", "readFileSync"],
    };
    let is_declared = count(&["class", class.name]) + count(&["struct", class.name]) > 0;
    let reads = readers.iter().any(|reader| count(&[reader]) > 0);
    let is_never_called = count(&[class.method, "("]) - count(&[":", ":", class.method, "("]) == 1;
    is_declared && (!reads || is_never_called)
}

/// It uses as few names as it can, since her macros and globals may have taken any.
fn main(Class { name, method, parameters }: &Class, language: Language) -> String {
    let arguments = |rows: &'static str, number| {
        parameters.iter().map(move |parameter| match parameter {
            Parameter::Rows => rows,
            Parameter::Number => number,
        })
    };
    match language {
        Language::Cpp => {
            // C++ evaluates arguments in any order.
            let reads = arguments("supplied_rows()", "supplied_number()").enumerate();
            let reads = joined(reads.map(|(i, read)| format!("auto supplied_{i} = {read};")), " ");
            let values = joined((0..parameters.len()).map(|i| format!("supplied_{i}")), ", ");
            format!(
                r#"
#line 1 "supplied-main.cpp"
#undef int
#undef main
#include <stdio.h>
int supplied_number() {{ int number_ = 0; scanf("%d", &number_); return number_; }}
std::vector<std::string> supplied_rows() {{
  std::vector<std::string> rows_(supplied_number());
  static char word_[1 << 16];
  for (auto& row_ : rows_) {{ scanf("%65535s", word_); row_ = word_; }}
  return rows_;
}}
int main() {{ {reads} puts(std::string((new {name}())->{method}({values})).c_str()); }}
"#
            )
        }
        Language::Python => {
            let rows = "[_words.pop(0) for _ in range(int(_words.pop(0)))]";
            format!(
                "\n_words = __import__('sys').stdin.read().split()\nprint({name}().{method}({}))\n",
                joined(arguments(rows, "int(_words.pop(0))"), ", ")
            )
        }
        Language::Java => format!(
            "
class SuppliedMain {{
  static java.util.Scanner in = new java.util.Scanner(System.in);
  static String[] rows() {{
    String[] rows = new String[in.nextInt()];
    for (int i = 0; i < rows.length; i++) rows[i] = in.next();
    return rows;
  }}
  public static void main(String[] unused) throws Throwable {{
    System.out.println(new {name}().{method}({}));
  }}
}}
",
            joined(arguments("rows()", "in.nextInt()"), ", ")
        ),
        Language::JavaScript => format!(
            r#"
;import("node:fs").then((fs) => {{
  const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
  console.log(new {name}().{method}({}));
}});
"#,
            joined(arguments("words.splice(0, +words.shift())", "+words.shift()"), ", ")
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: Class = Class { name: "Game", method: "play", parameters: &[Parameter::Number] };

    #[test]
    fn only_a_class_that_nothing_feeds_gets_a_main() {
        let class = "struct Game { int play(int); }; int Game::play(int n) { return n; }";
        for (rest, expected) in [
            ("", true),
            ("// int main() { cin >> n; Game().play(n); }", true),
            ("int read() { int n; cin >> n; return n; }", true),
            ("int main() { cout << Game().play(3); }", true),
            ("int main() { cin >> n; cout << Game().play(n); }", false),
        ] {
            let text = with_main(&GAME, Language::Cpp, format!("{class}\n{rest}\n"));
            assert_eq!(text.contains("supplied-main"), expected, "{rest}");
            assert_eq!(occurrences(&tokens(Language::Cpp, &text), &["main", "("]).count(), 1);
        }
        for whole in ["print(input())", "class Game:\n  def solve(self): print(input())"] {
            assert_eq!(with_main(&GAME, Language::Python, whole.to_owned()), whole);
        }
    }
}
