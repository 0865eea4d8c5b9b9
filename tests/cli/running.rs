//! Programs that are awkward to run: a verdict must claim no more than was seen.

use serde_json::json;

use crate::folder::Folder;

fn script(text: &str) -> Folder {
    Folder::with(&[("program", text)])
}

#[test]
fn a_time_out_leaves_no_process_behind() {
    let folder = script("sleep 100 & echo $$ $! >> ids; wait");
    assert_eq!(
        folder.report("stress", "devils --timeout 0.1 -- sh program")["verdict"],
        "time-out"
    );
    folder.assert_ended("ids");
}

#[test]
fn a_helper_may_keep_the_output_open() {
    // It leaves the program's process group, and lasts as long as the test's folder.
    let helper = "import os, sys, time
os.setsid()
open('detached', 'w')
while os.path.exists(sys.argv[1]): time.sleep(0.05)";
    let program = "[ -e detached ] || python3 helper.py \"$PWD\" &
until [ -e detached ]; do sleep 0.01; done; \"$CONTESTANT\" hamelin";
    let folder = Folder::with(&[("helper.py", helper), ("program", program)]);
    let report = folder.report("stress", "hamelin --runs 3 --timeout 30 -- sh program");
    assert_eq!(report["verdict"], "passed");
}

#[test]
fn a_command_with_a_scratch_file_is_run_alone() {
    let folder = script("mkdir lock && cat > in && \"$CONTESTANT\" hamelin < in && rmdir lock");
    assert_eq!(folder.report("stress", "hamelin --runs 30 -- sh program")["verdict"], "passed");
}

#[test]
fn a_wrong_program_that_opens_its_input_anew_has_read_it() {
    let folder = script("\"$CONTESTANT\" hamelin frees-everyone < /dev/stdin");
    assert_eq!(folder.report("stress", "hamelin -- sh program")["verdict"], "wrong-answer");
}

#[test]
fn a_command_that_cannot_start_gets_the_advice_that_fits() {
    let folder = Folder::with(&[("sol.py", ""), ("a.out", "")]);
    for (command, advice) in [
        ("'python3 sol.py'", "give each word apart"),
        ("sol.py", "angelstep stress devils sol.py"),
        ("./sol.py", "angelstep stress devils ./sol.py"),
        ("a.out", "needs ./ in front"),
        ("pyhton3 sol.py", "pyhton3 was not found\n"),
    ] {
        let (status, text) = folder.run(&format!("stress devils -- {command}"));
        assert!(status == 2 && text.contains(advice), "{text}");
        assert_eq!(text.contains("./ in front"), command == "a.out");
    }
}

#[test]
fn runs_can_be_side_by_side() {
    let folder =
        script("mkdir lock || touch met; sleep 0.05; \"$CONTESTANT\" hamelin; rmdir lock; true");
    let report = folder.report("stress", "hamelin --runs 20 --jobs 4 -- sh program");
    assert!(report["verdict"] == "passed" && folder.path("met").exists());
}

#[test]
fn a_program_that_is_wrong_once_is_flaky() {
    let folder = script("\"$CONTESTANT\" hamelin; if mkdir ran 2> /dev/null; then echo 1; fi");
    let report = folder.report("stress", "hamelin -- sh program");
    assert!(report["verdict"] == "flaky" && report["rules"] == json!([]), "{report}");
}

#[test]
fn a_hang_is_shrunk_without_waiting_out_the_limit_each_time() {
    let folder = script(
        "case $(tee in) in *LL*) sleep 1.5; echo >> waited; sleep 100 ;; esac
\"$CONTESTANT\" hamelin < in",
    );
    let report = folder.report("stress", "hamelin -- sh program");
    assert_eq!(report["verdict"], "time-out");
    assert!(folder.read("test/hack-000.in").lines().nth(1).unwrap().len() <= 4, "{report}");
    assert!((1..=4).contains(&folder.read("waited").len()));
}

#[test]
fn work_before_the_input_is_read_counts_against_the_judges_limit() {
    let work = "import time\nwhile time.process_time() < 1.2: pass\n";
    let program = work.to_owned() + include_str!("../programs/devils/right_from_zero.py");
    let report = Folder::with(&[("a.py", &program)]).report("stress", "devils a.py --runs 1");
    assert_eq!(report["verdict"], "too-slow", "{report}");
}

#[test]
fn a_source_is_also_tested_as_a_judge_builds_it() {
    let program = include_str!("../programs/hamelin/right_deque.cpp");
    // GCC sets the second macro for AddressSanitizer, which only the build with checks has.
    let switch = "#if defined __OPTIMIZE__ && !defined __SANITIZE_ADDRESS__\nfreed++;\n#endif\n";
    let program =
        program.replace("      std::cout << freed", &format!("{switch}std::cout << freed"));
    let folder = Folder::with(&[("a.cpp", &program)]);
    let report = folder.report("stress", "hamelin a.cpp --runs 5 --no-timing");
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
    assert!(report["findings"][0]["title"].as_str().unwrap().contains("-O2"), "{report}");
}

#[test]
fn more_memory_than_judges_usually_allow_is_mentioned() {
    for (megabytes, is_mentioned) in [(300, true), (100, false)] {
        let program = format!("table = b'x' * ({megabytes} << 20)\n")
            + include_str!("../programs/devils/right_from_zero.py");
        let folder = Folder::with(&[("a.py", &program)]);
        let (status, text) = folder.run("stress devils a.py --runs 1 --no-timing");
        assert_eq!((status, text.contains("A run took 3")), (0, is_mentioned), "{text}");
    }
}

#[test]
fn a_command_meets_the_worst_shapes_only_if_asked() {
    let folder =
        script("head -c 700 > in; [ $(wc -c < in) -lt 700 ] && \"$CONTESTANT\" hamelin < in");
    let verdict =
        |flags| folder.report("stress", &format!("hamelin --runs 1 {flags} -- sh program"));
    assert_eq!(
        ["", "--timing"].map(|flags| verdict(flags)["verdict"].clone()),
        ["passed", "crash"]
    );
}
