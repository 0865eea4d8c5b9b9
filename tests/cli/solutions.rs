//! The programs that the page shows pass the test that hers must.

use std::fs;

use angelstep::puzzles;

use crate::folder::Folder;

fn all_pass(ending: &str) {
    for about in puzzles::ALL.iter().map(|puzzle| puzzle.about()) {
        let files = fs::read_dir(format!("solutions/{}", about.id)).unwrap();
        let files = files.map(|file| file.unwrap().path());
        let files = Vec::from_iter(files.filter(|path| path.extension() == Some(ending.as_ref())));
        assert!(!files.is_empty(), "{} has no solution", about.id);
        for path in files {
            let name = path.file_name().unwrap().to_str().unwrap();
            let folder = Folder::with(&[(name, &fs::read_to_string(&path).unwrap())]);
            let report =
                folder.report("stress", &format!("{} {name} --no-timing --runs 40", about.id));
            assert_eq!(report["verdict"], "passed", "{name}: {report}");
        }
    }
}

#[test]
fn every_solution_in_python_passes() {
    all_pass("py");
}

#[test]
fn every_solution_in_cpp_passes() {
    all_pass("cpp");
}
