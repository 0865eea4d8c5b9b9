//! The solution beside the stage, and Edit and run.

use crate::app::debug::program::{JobKind, ProgramAction};
use crate::app::{Change, Message, PlayerAction};
use crate::framework::Listing;
use crate::runners::languages::Language::{self, Cpp, Python};

use super::{CITY, Tab, link};

const WALK_PY: &str = include_str!("../../../solutions/devils/walk.py");
const WALK_CPP: &str = include_str!("../../../solutions/devils/walk.cpp");

impl Tab {
    fn listing(&self) -> Listing {
        self.workspace().listing().unwrap()
    }

    fn marked(&self) -> Vec<&str> {
        let lines = self.listing().lines.into_iter().filter(|line| line.is_current);
        let mut anchors = Vec::from_iter(lines.filter_map(|line| line.anchor));
        anchors.dedup();
        anchors
    }

    fn variable(&self, name: &str) -> String {
        self.listing().variables.into_iter().find(|variable| variable.0 == name).unwrap().1
    }

    fn write(&mut self, text: &str) {
        self.send(ProgramAction::Type(text.into()));
    }

    fn edit_and_run(&mut self, language: Language) {
        self.send(ProgramAction::Experiment(language));
    }
}

#[test]
fn the_listing_follows_the_step_in_either_language() {
    let mut tab = Tab::open("#devils?code=python&step=3");
    assert_eq!(tab.listing().source, WALK_PY);
    assert_eq!(tab.marked(), ["Walk", "Zag", "Poison", "Ogre", "Xill", "Trail"]);
    tab.send(PlayerAction::Last);
    assert_eq!((tab.marked(), &*tab.variable("by_xill")), (vec!["Xill", "Death"], "True"));
    tab.send(Message::Listing(Some(Cpp)));
    assert_eq!(tab.listing().source, WALK_CPP);
    assert_eq!((tab.marked(), &*tab.variable("by_xill")), (vec!["Xill", "Death"], "true"));
}

#[test]
fn the_language_goes_to_other_puzzles_and_into_the_address() {
    let mut tab = Tab::open("#devils");
    assert!(tab.workspace().listing().is_none() && !tab.address().contains("code="));
    tab.send(Message::Listing(Some(Cpp)));
    tab.send(Message::Puzzle(1));
    assert!(tab.address().contains("&code=cpp"));
    assert!(tab.reloaded().listing().source.contains("deque<Cell> line"));

    for (parameter, problem) in [("", false), ("code=outline", false), ("code=java", true)] {
        tab.send(Message::Listing(Some(Cpp)));
        tab.send(Message::Open(format!("#hamelin?{parameter}")));
        assert_eq!((tab.workspace().listing(), tab.app.error().is_some()), (None, problem));
    }
}

#[test]
fn under_other_rules_and_in_a_game_the_code_claims_nothing() {
    for view in
        ["devils?rules=zahhak-retraces", "devils?rules=clock-from-zero", "angel-demon?game=angel"]
    {
        let tab = Tab::open(&format!("#{view}&code=python&step=2"));
        let Listing { variables, arrays, .. } = tab.listing();
        assert!(tab.marked().is_empty() && variables.is_empty() && arrays.tables.is_empty());
        assert!(tab.workspace().listing_caveat().unwrap().contains("No line is marked"));
    }
}

#[test]
fn a_steps_state_tells_nothing_of_later_ones() {
    let listings = |puzzle, inputs: [&str; 2]| {
        inputs.map(|input| Tab::open(&(link(puzzle, input) + "&code=python&step=4")).listing())
    };
    let [collides, escapes] = listings("hamelin", [CITY, &CITY.replace("SSRRR", "SSRRSSS")]);
    assert_eq!(collides, escapes);
    // Xill's second has yet to come, and only one of the two kills her.
    let [dies, lives] = listings("devils", ["9 1 2 1 9 5 6 1 5", "9 1 2 1 9 6 5 1 5"]);
    assert_eq!(dies, lives);
}

#[test]
fn of_a_large_array_the_entries_that_the_step_touches_are_shown() {
    let street =
        format!("0 0\n{}\n3 1000\n{}", "S".repeat(900), ("-*".repeat(500) + "\n").repeat(3));
    for (puzzle, input, written) in
        [("devils", "1000000 1 9 9999 1 9999 5 7 77777", 1), ("hamelin", &street, 3)]
    {
        let tab = Tab::open(&(link(puzzle, input) + "&code=cpp&step=800"));
        let tables = tab.listing().arrays.tables;
        assert!(tables.iter().all(|table| table.rows.len() <= 12 && table.columns.len() <= 12));
        let entries = || tables.iter().flat_map(|table| &table.rows).flat_map(|row| &row.1);
        assert_eq!(entries().filter(|entry| entry.is_read).count(), 1);
        assert_eq!(entries().filter(|entry| entry.is_written).count(), written);
    }
}

#[test]
fn edit_and_run_opens_the_file_and_runs_what_she_makes_of_it() {
    let mut tab = Tab::open("#devils?code=cpp&predict=1");
    tab.edit_and_run(Cpp);
    assert!(tab.app.shows_editor());
    assert_eq!(tab.source(), WALK_CPP);
    tab.write("broken");
    tab.send(ProgramAction::Choose(Cpp));
    tab.send(ProgramAction::Start(JobKind::Run));
    assert_eq!(tab.job.map(|job| (job.language, job.source)), Some((Cpp, "broken".into())));
}

#[test]
fn no_number_of_experiments_touches_her_programs() {
    let mut tab = Tab::open("#devils?code=python");
    tab.write("older");
    tab.send(ProgramAction::Paste("mine".into()));
    tab.send(ProgramAction::Choose(Cpp));
    tab.write("// mine");
    for (round, language) in [Python, Python, Cpp, Python, Cpp, Python].into_iter().enumerate() {
        tab.edit_and_run(language);
        assert_eq!(tab.source(), if language == Cpp { WALK_CPP } else { WALK_PY });
        tab.write(&format!("experiment {round}"));
        if round % 2 == 1 {
            tab = tab.reloaded();
            assert_eq!(tab.source(), format!("experiment {round}"));
        }
    }
    tab.send(ProgramAction::EndExperiment);
    for tab in [&tab, &tab.reloaded()] {
        assert_eq!((tab.source(), tab.workspace().sources().language()), ("// mine", Cpp));
    }
    tab.send(ProgramAction::Choose(Python));
    assert_eq!(tab.source(), "mine");
    tab.swap_back();
    assert_eq!(tab.source(), "older");
}

#[test]
fn a_changed_copy_outlasts_fresh_ones() {
    let mut tab = Tab::open("#devils?code=python");
    tab.edit_and_run(Python);
    tab.write("changed");
    for _ in 0..2 {
        tab.edit_and_run(Python);
        tab = tab.reloaded();
        assert!(tab.workspace().sources().is_starter());
    }
    tab.edit_and_run(Python);
    tab.send(Change::Random(1));
    tab.swap_back();
    assert_eq!(tab.source(), "changed");
}

#[test]
fn a_file_that_she_opens_is_her_own_program() {
    let mut tab = Tab::open("#devils?code=python");
    tab.edit_and_run(Python);
    tab.send(ProgramAction::Load { file_name: "a.py".into(), text: "file".into() });
    assert!(!tab.workspace().sources().is_experiment());
    tab.edit_and_run(Python);
    tab.send(ProgramAction::EndExperiment);
    assert_eq!(tab.source(), "file");
}

#[test]
fn a_test_leaves_the_method_on_the_stage() {
    let mut tab = Tab::open("#angel-demon?method=min-cost-flow&step=5");
    tab.send(ProgramAction::Experiment(Python));
    tab.send(ProgramAction::Start(JobKind::Test));
    assert_eq!((tab.workspace().method().id, tab.step()), ("min-cost-flow", 5));
}

#[test]
fn the_note_tells_of_a_write_only_where_zahhak_is_on_a_new_cell() {
    let writes = [4, 5].map(|second| {
        let address = link("devils", "7 2 1 4 2 7 1 6 6");
        let tab = Tab::open(&format!("{address}&code=python&step={second}"));
        tab.listing().arrays.note.contains("writes")
    });
    assert_eq!(writes, [true, false]);
}
