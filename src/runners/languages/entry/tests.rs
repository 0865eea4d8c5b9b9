//! Tests which function the supplied `main` calls. The tests of the command and of the page run it.

use super::*;
use crate::puzzles;

fn completed(puzzle: &str, language: Language, text: &str) -> Completed {
    complete(
        puzzles::ALL.find_diagnostics(puzzle).unwrap().contest().entry_point,
        language,
        &format!("{text}\n"),
    )
}

/// What was added after the text, which may itself have been edited.
fn supplied(puzzle: &str, language: Language, text: &str) -> String {
    let completed = completed(puzzle, language, text);
    assert_eq!(completed.entry_error, None, "{text}");
    completed.text.lines().skip(text.lines().count()).collect()
}

#[test]
fn a_cpp_class_is_called_unless_the_program_reads_for_it() {
    let class = "struct AngelDemonGame { string winner(vs, int, int); };\n\
                 string AngelDemonGame::winner(vs g, int a, int d) { return g[0]; }";
    let reader = "int number() { int n; cin >> n; return n; }";
    let test = "cout << AngelDemonGame().winner(g, 2, 2);";
    for (rest, is_called) in [
        (String::new(), true),
        (reader.to_owned(), true),
        (format!("{reader} int main() {{ cin.tie(0); {test} getchar(); }}"), true),
        (format!("#define IN(x) scanf(\"%d\", &x)\nint main() {{ {test} }}"), true),
        (format!("#ifdef LOCAL\nint main() {{ cin >> g; {test} }}\n#endif"), true),
        ("int main() { cin >> n; }".to_owned(), true),
        (format!("{reader} int main() {{ g.resize(number()); {test} }}"), false),
        (format!("#define IN(x) scanf(\"%d\", &x)\nint main() {{ IN(n); {test} }}"), false),
    ] {
        let supplied = supplied("angel-demon", Language::Cpp, &format!("{class}\n{rest}"));
        assert_eq!(supplied.contains("->winner("), is_called, "{rest}");
    }
}

#[test]
fn a_python_function_is_called_unless_the_program_reads_for_it() {
    let function = "def solve(n, a, o, x, z): return hit(n, a, o, x, z)\ndef hit(a, b, c, d, e): 0";
    for (rest, is_called) in [
        ("", true),
        ("from sys import stdout, stdin\ninput = stdin.readline\nI = lambda: int(input())", true),
        ("import sys\nsys.stdin, sys.stdout = Fast(sys.stdin), Fast(sys.stdout)", true),
        ("class Reader:\n  def __init__(self): self.words = input().split()", true),
        ("if __name__ == '__main__': print(solve(5, a, o, x, z))", true),
        ("I = lambda: int(input())\nprint(solve(I()))", false),
        ("take = sys.stdin.readline\nfor _ in range(int(take())): pass", false),
        ("class Reader:\n  def __init__(self): self.words = input().split()\nReader()", false),
        ("for line in sys.stdin: pass", false),
        ("lines = iter(sys.stdin)", false),
        ("source = sys.stdin\nlines = list(source)", false),
        ("words = open(0)", false),
        ("def main(): print(solve(input()))", false),
    ] {
        let supplied = supplied("devils", Language::Python, &format!("{function}\n{rest}"));
        assert_eq!(supplied.contains(": solve(*arguments)"), is_called, "{rest}");
    }
}

#[test]
fn the_one_function_is_found_or_the_user_is_told() {
    let function = |name, body| format!("V {name}(int n, V a, V o, V x, V z) {{ {body} }}\n");
    let outcome = |text: String| {
        let Completed { text, entry_error } = completed("devils", Language::Cpp, &text);
        entry_error.unwrap_or(text)
    };
    let through_a_helper =
        function("f", "f(); walk();") + "void walk() { g(); }" + &function("g", "");
    assert!(outcome(through_a_helper).contains("PRINT(f("));
    assert!(outcome(function("f", "") + "void test() { f(); }").contains("PRINT(f("));
    assert!(outcome(function("f", "") + "int main() { f(); }").contains("main_unused"));
    assert!(outcome(function("f", "") + &function("g", "")).contains("calls: f and g."));
    assert!(outcome("int f(int n) {}".into()).contains("no function of 5 parameters"));
    assert_eq!(supplied("devils", Language::Python, "def f(n): return n\nprint(f(1), 1)"), "");
    assert!(completed("devils", Language::Python, "def f(n): return n").entry_error.is_some());
    assert!(completed("hamelin", Language::Cpp, "int f() {}").entry_error.is_some());
}
