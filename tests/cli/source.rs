//! `angelstep stress PUZZLE SOURCE`, with the real tools.

use std::fs;

use serde_json::Value;

use crate::folder::Folder;

/// Enough to see that a program works, and no more.
const BRIEFLY: &str = "--runs 2 --no-timing";

fn report(puzzle: &str, name: &str, text: &str, flags: &str) -> Value {
    Folder::with(&[(name, text)]).report("stress", &format!("{puzzle} '{name}' {flags}"))
}

#[test]
fn a_missing_or_broken_tool_is_not_her_mistake() {
    let files = [("a.cpp", ""), ("a.py", ""), ("a.java", ""), ("a.js", "")];
    let folder = Folder::with(&files);
    for ((name, _), tool) in files.into_iter().zip(["g++", "python3", "javac", "node"]) {
        let (status, text) =
            folder.run_line(&format!("PATH=. \"$ANGELSTEP\" stress devils {name}"));
        assert!(status == 2 && text.contains(tool) && text.contains("not on PATH"), "{text}");
    }
    folder.run_line("printf '#!/bin/sh\\necho install me >&2; exit 1' > node; chmod +x node");
    let (status, text) = folder.run_line("PATH=\"$PWD\" \"$ANGELSTEP\" stress devils a.js");
    assert!(status == 2 && text.contains("install me"), "{text}");
}

#[test]
fn a_compile_error_has_her_file_and_line() {
    for (name, text) in [
        ("my file.cpp", "\u{feff}// CUT begin\n// CUT end\nint main() { return x; }"),
        ("a.py", "if 1:\r\n  pass\r\n pass\r\n"),
        ("a.java", "public class Main {\n\n  int x = \"\";\n}"),
        ("a.js", "\n\nlet 1;"),
    ] {
        let report = report("devils", name, text, "");
        assert!(report["verdict"] == "compile-error" && report["line"] == 3, "{report}");
        let messages = report["stderr"].as_str().unwrap();
        assert!(messages.contains(name) && !messages.contains("angelstep-"), "{messages}");
    }
    let text = Folder::with(&[("a.py", "x = 1\ny = = 2\n")]).run("stress devils a.py").1;
    assert!(text.contains("Line 2:\ny = = 2\n"), "{text}");
}

#[test]
fn a_bare_class_in_javascript_gets_its_arguments() {
    let class = "class AngelDemonGame {
  winner(g, A, D) {
    const input = [g.length, ...g, A + 0, D + 0].join('\\n');
    return require('child_process').execFileSync(process.env.CONTESTANT, ['angel-demon'], { input }) + '';
  }
}";
    assert_eq!(report("angel-demon", "a.js", class, BRIEFLY)["verdict"], "passed");
}

#[test]
fn a_bare_class_in_python_may_have_its_own_tests() {
    let class = "import subprocess
class AngelDemonGame:
    def winner(self, g, A, D):
        text = ' '.join(map(str, [len(g), *g, A, D]))
        return subprocess.getoutput(f'echo {text} | \"$CONTESTANT\" angel-demon')
if __name__ == '__main__':
    print(AngelDemonGame().winner(['NNN'] * 3, 2, 2))
";
    assert_eq!(report("angel-demon", "a.py", class, BRIEFLY)["verdict"], "passed");
}

#[test]
fn a_templates_habits_are_no_bugs() {
    // Each line of `winner` leans on the judge: its stack, its memory, and its C++20.
    let class = r#"#include <string>
#include <vector>
#include <stdio.h>
#include <stdlib.h>
#define int long long
#ifndef ONLINE_JUDGE
#error
#endif
int depth(int n) { volatile char pad[1000] = {}; return n ? depth(n - 1) + pad[0] : 0; }
struct AngelDemonGame {
  std::string winner(std::vector<std::string>& g, int A, int D) {
    depth(20000);
    char* leak = new char[99]{};
    volatile signed hash = 2147483647; hash = hash + signed{g.size()};
    std::string input = std::to_string(std::ssize(g));
    for (auto& row : g) input += " " + row;
    input += " " + std::to_string(A) + " " + std::to_string(D);
    fscanf(popen(("echo " + input + " | $CONTESTANT angel-demon").c_str(), "r"), "%s", leak);
    return leak;
  }
};
signed main() { puts("my own tests"); }"#;
    let report = report("angel-demon", "a.cpp", class, BRIEFLY);
    assert_eq!(report["verdict"], "passed", "{report}");
}

#[test]
fn a_fast_reader_may_ask_for_the_inputs_size() {
    let program = "import os, subprocess
subprocess.run([os.environ['CONTESTANT'], 'hamelin'], input=os.read(0, os.fstat(0).st_size))";
    // Under this name it would hide the library's module, if it were run as it is.
    assert_eq!(report("hamelin", "subprocess.py", program, BRIEFLY)["verdict"], "passed");
}

#[test]
fn java_and_node_programs_pass_and_javas_start_is_no_time_out() {
    for (program, flags) in [
        ("angel-demon/AngelDemonGame.java", ""),
        ("devils/right_scanner.java", "--timeout 0.02"),
        ("hamelin/right_visits.js", ""),
    ] {
        let arguments = format!("{} {flags} {BRIEFLY}", program.replace('/', " "));
        let report = Folder::with_program(program).report("stress", &arguments);
        assert_eq!(report["verdict"], "passed", "{report}");
    }
}

#[test]
fn a_source_is_timed_unless_she_declines() {
    let folder = Folder::with_program("hamelin/quadratic.py");
    let verdict = |flags| {
        folder.report("stress", &format!("hamelin quadratic.py {flags}"))["verdict"].clone()
    };
    assert_eq!([BRIEFLY, "--runs 1"].map(verdict), ["passed", "too-slow"]);
}

fn report_on_bytes(puzzle: &str, name: &str, bytes: &[u8]) -> Value {
    let folder = Folder::with(&[]);
    fs::write(folder.path(name), bytes).unwrap();
    folder.report("stress", &format!("{puzzle} '{name}' {BRIEFLY}"))
}

#[test]
fn a_function_alone_is_called_for_each_case_in_every_language() {
    // Each returns the ogre's row and Zahhak's column.
    for (name, text) in [
        ("a.py", "def f(n, a, o, x, z): return o[0], z[1]"),
        ("a.js", "const f = (n, a, o, x, z) => { return [o[0], z[1]] }"),
        (
            "a.java",
            "import java.util.*; public class Solution {
               static List<Integer> f(int n, int[] a, ArrayList<Integer> o, int[] x, int[] z) {
                 return List.of(o.get(0), z[1]); } }",
        ),
        (
            "a.c++",
            "#include <utility>\n#include <vector>\ntypedef std::pair<int, int> P;
             std::vector<int> f(int n, const P& a, std::vector<int> o, P x, int z[]) {
               return {o[0], z[1]}; }",
        ),
        (
            "a.c",
            "int* f(int n, int* a, int* o, int* x, int* z) { int* new = a; *new = *o; new[1] = z[1];
               return new; }",
        ),
    ] {
        let report = report("devils", name, text, BRIEFLY);
        let input = Vec::from_iter(report["input"].as_str().expect(name).split_whitespace());
        assert_eq!(report["output"], format!("{} {}\n", input[4], input[9]), "{report}");
    }
}

#[test]
fn the_user_is_told_if_it_is_not_clear_what_to_call() {
    let two = "def f(n, a, o, x, z): return a\ndef g(n, a, o, x, z): return o";
    for (puzzle, name, text, words) in [
        ("devils", "a.py", two, "f and g"),
        ("devils", "a.java", "class A {}", "no function of 5"),
        ("hamelin", "a.cpp", "int f();", "no main"),
    ] {
        let report = report(puzzle, name, text, "");
        assert_eq!(report["verdict"], "compile-error");
        assert!(report["summary"].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
fn what_a_judges_tool_refuses_does_not_pass() {
    let utf_16 = Vec::from_iter("\u{feff}print(input())".encode_utf16().flat_map(u16::to_le_bytes));
    let files: [(&str, &[u8], &str); 4] = [
        ("a.cpp", b"int f() {}\nint lim[] = {1e9, 2};\nint main() {}", "narrow"),
        ("a.C", b"#include <stdlib.h>\nint* a = malloc(4);\nint main() {}", "void"),
        ("a.py", &utf_16, "UTF-16"),
        ("a.py", b"print(input()) # caf\xe9", "Line 1 is not in UTF-8"),
    ];
    for (name, bytes, cause) in files {
        let report = report_on_bytes("hamelin", name, bytes);
        let told = format!("{} {}", report["summary"], report["stderr"]);
        assert_eq!(report["verdict"], "compile-error", "{report}");
        assert!(told.contains(cause) && !told.contains("warning"), "{report}");
    }
}

#[test]
fn python_gets_a_file_in_the_encoding_that_it_declares() {
    // In cp932 the second byte of this character is a backslash.
    let program = b"# coding: cp932\ninput()\nprint(ord('\x95\x5c'))\n";
    assert_eq!(report_on_bytes("hamelin", "a.py", program)["output"], "34920\n");
}

#[test]
fn python_2_gets_a_word_on_python_3() {
    for text in ["print input()", "raw_input()"] {
        let report = report("hamelin", "a.py", text, BRIEFLY);
        assert!(report["findings"][0]["title"].as_str().unwrap().contains("Python 2"), "{report}");
    }
}

#[test]
fn a_plug_ins_unclosed_tests_are_cut_and_a_crash_names_no_types_of_the_library() {
    let program = "#line 9 \"AngelDemonGame.cpp\"
#include <string>
#include <vector>
struct AngelDemonGame {
  std::string winner(std::vector<std::string> g, int a, int d) { return g[g.size()]; }
// BEGIN CUT HERE
  void run_test(int) {}
// END CUT HERE
};
// BEGIN CUT HERE
main() { AngelDemonGame().run_test(-1); }";
    let report = report("angel-demon", "a.cpp", program, BRIEFLY);
    assert!(report["verdict"] == "crash" && report["line"] == 5, "{report}");
    assert!(!report["stderr"].as_str().unwrap().contains("std::"), "{report}");
}

#[test]
fn a_hang_keeps_what_it_printed_even_where_the_sanitizers_hang_too() {
    // This compiler's sanitized programs never start, as on some versions of macOS.
    let compiler = r#"#!/bin/sh
case "$*" in
  *-fsanitize*) printf '#!/bin/sh\nexec sleep 600\n' > checked; chmod +x checked ;;
  *) PATH=${PATH#*:} exec g++ "$@" ;;
esac"#;
    let program = "#include <cstdio>
int main() { getchar(); printf(\"7\"); for (volatile int i = 0;; i = 0) {} }";
    let folder = Folder::with(&[("g++", compiler), ("a.cpp", program)]);
    let (_, printed) = folder.run_line(
        "chmod +x g++; PATH=\"$PWD:$PATH\" \"$ANGELSTEP\" stress hamelin a.cpp --json --timeout 0.05",
    );
    let report: Value = serde_json::from_str(&printed).expect(&printed);
    assert!(report["verdict"] == "time-out" && report["output"] == "7", "{report}");
}
