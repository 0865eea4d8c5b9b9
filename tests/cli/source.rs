//! `angelstep stress PUZZLE SOURCE`, with the real tools.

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
