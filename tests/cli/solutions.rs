//! The programs that the page shows pass the test that hers must, and their traces are right.

use std::fs;

use angelstep::PUZZLES;

use crate::folder::Folder;

/// `run` is a shell's line that runs the file `$1`.
fn all_pass(ending: &str, run: &str) {
    for about in PUZZLES.iter().map(|puzzle| puzzle.about()) {
        let puzzle = about.id;
        let files = fs::read_dir(format!("solutions/{}", about.id)).unwrap();
        let files = files.map(|file| file.unwrap().path());
        let files = Vec::from_iter(files.filter(|path| path.extension() == Some(ending.as_ref())));
        assert!(!files.is_empty(), "{puzzle} has no solution");
        for path in files {
            let name = path.file_name().unwrap().to_str().unwrap();
            let source = fs::read_to_string(&path).unwrap();
            let folder = Folder::with(&[(name, &source), ("in", about.examples[0].text)]);
            let report = folder.report("stress", &format!("{puzzle} {name} --no-timing --runs 40"));
            assert_eq!(report["verdict"], "passed", "{name}: {report}");

            assert_eq!(folder.run_line(&format!("set {name}; {run} <in >out 2>trace")).0, 0);
            let report = folder.report("check", &format!("{puzzle} in out --trace trace"));
            assert!(report["findings"].to_string().contains("trace agrees"), "{name}: {report}");
        }
    }
}

#[test]
fn every_solution_in_python_passes() {
    all_pass("py", "python3 $1");
}

#[test]
fn every_solution_in_cpp_passes() {
    all_pass("cpp", "g++ -std=c++17 $1 && ./a.out");
}
