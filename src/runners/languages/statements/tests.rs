use super::read_code;
use crate::runners::languages::Language;

/// Each statement on a line: a dot for each level, its kind, and its expressions.
fn outline(language: Language, text: &str) -> Vec<String> {
    let code = read_code(language, text);
    let line = |(index, statement): (usize, &super::Statement)| {
        let expressions =
            statement.expressions.iter().map(|it| format!(" [{}]", code.text_of(&it.tokens)));
        format!(
            "{}{:?}{}",
            ".".repeat(code.ancestors(index).count()),
            statement.kind,
            String::from_iter(expressions)
        )
    };
    code.statements.iter().enumerate().map(line).collect()
}

#[test]
fn python_is_read_by_its_indentation_and_its_brackets() {
    let text = "import sys\ndef f(a: int):\n    if a not in (1,\n  2): return 0\n    elif a:\n        a -= 1\n    else:\n        \
                for i in range(a): pass\nx: int = 3\n";
    let expected = [
        "Other",
        "Function",
        ".Branch [a not in (1,\n  2)] [a]",
        "..Action [return 0]",
        "..Action [a -= 1]",
        "..Loop [range(a)]",
        "...Other",
        "Declaration [3]",
    ];
    assert_eq!(outline(Language::Python, text), expected);
}

#[test]
fn cpp_is_read_with_its_macros_templates_and_lambdas() {
    let text = "#define IN(v) (v < n)\nconst int N = 5, d[] = {1, -1};\nstruct P { int r = 0; bool ok() const { return r > 0; } };\n\
                int main() {\n  map<int, pair<int, int>> m;\n  int a = 1, b(2);\n  auto f = [&](int x) -> int { return x; };\n  \
                REP(i, n) a *= i;\n  for (int i = 0; i < n; ++i) if (a) break; else { cin >> a; }\n  do a--; while (a);\n}\n";
    let expected = [
        "Macro [v < n]",
        "Declaration",
        "Class",
        ".Declaration [0]",
        ".Function",
        "..Action [return r > 0]",
        "Function",
        ".Declaration",
        ".Declaration [1] [2]",
        ".Function",
        "..Action [return x]",
        ".Loop [n]",
        "..Action [a *= i]",
        ".Loop [0] [i < n] [++i]",
        "..Branch [a]",
        "...Action [break]",
        "...Action [cin >> a]",
        ".Loop [a]",
        "..Action [a--]",
    ];
    assert_eq!(outline(Language::Cpp, text), expected);
}

#[test]
fn statements_nested_without_end_leave_the_stack_alone() {
    let text = format!("int main() {}", "{".repeat(50_000));
    assert!(read_code(Language::Cpp, &text).statements.len() < 200);
}
