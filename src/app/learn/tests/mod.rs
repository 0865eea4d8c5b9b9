//! The lessons, played as a student would. The answers here are worked out by hand.

mod predict;

use crate::app::debug::program::{JobKind, ProgramAction};
use crate::app::persist::TextKind;
use crate::app::sharing::sharing;
use crate::app::{Change, Device, Lesson, LessonAction, Message, PlayerAction, Pointer};
use crate::diagnose::stress::{Report, Verdict};
use crate::framework::{Judgement, PartIndex, SidePanel};
use crate::puzzles;
use crate::runners::languages::Language;
use crate::scene::{Outline, Point, Shape};

use crate::app::tests::{CITY, Disk, OTHER_CITY, Tab};

enum Doing {
    Cells(&'static [(u32, u32)]),
    Nodes(&'static [usize]),
    Drag(&'static [(u32, u32)]),
    Keys(&'static [&'static str]),
}
use Doing::{Cells, Drag, Keys, Nodes};

/// For one part: a wrong answer, words of its reason, and a right answer.
type Answers = (Doing, &'static str, Doing);

const DEVILS: &[Answers] = &[
    (Cells(&[(4, 1)]), "on (4, 1) in second 6", Cells(&[(4, 2)])),
    (Cells(&[(7, 3)]), "does not live to reach (7, 3)", Cells(&[(6, 3)])),
    (Cells(&[(3, 2)]), "are 1 and 2, so the distance is 2", Cells(&[(3, 3), (3, 4), (3, 5)])),
    (Drag(&[(2, 6), (5, 5), (5, 6)]), "(5, 6) is dark", Drag(&[(2, 6), (5, 1)])),
    (Cells(&[(7, 5)]), "not his row", Cells(&[(5, 5)])),
    (Cells(&[(4, 5)]), "has not been on her cell yet", Cells(&[(4, 4)])),
    (Cells(&[(4, 5)]), "even his own cell is safe", Cells(&[(7, 5)])),
    (Cells(&[(6, 7), (6, 6), (5, 6)]), "(6, 6) is 1 already", Cells(&[(5, 6), (6, 7)])),
];

const HAMELIN: &[Answers] = &[
    (Cells(&[(3, 0)]), "(3, 0) after move 5", Cells(&[(3, 1)])),
    (Cells(&[(3, 2)]), "(3, 2) after move 2", Cells(&[(3, 1)])),
    (Cells(&[(1, 4)]), "does not get to (1, 4)", Cells(&[(1, 3)])),
    (Cells(&[(1, 1), (1, 2), (1, 3)]), "(1, 3) is still in the queue", Cells(&[(1, 1), (1, 2)])),
    (Cells(&[(1, 4)]), "behind the loop", Cells(&[(1, 5), (1, 6), (1, 7), (2, 7), (2, 6)])),
    (
        Keys(&["ArrowUp", "ArrowRight"]),
        "frees 3 children",
        Keys(&["Escape", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft"]),
    ),
    (Cells(&[(2, 2)]), "leaves in the same move", Cells(&[(3, 2)])),
    (Cells(&[(2, 5)]), "there is more", Cells(&[(2, 5), (1, 2)])),
    (Cells(&[(0, 3)]), "(0, 3) after move 7", Cells(&[(0, 2)])),
];

const ANGEL_DEMON: &[Answers] = &[
    // Chapter 1
    (Nodes(&[1, 7]), "No edge joins 1 and 7", Nodes(&[3, 6, 5, 7])),
    (Nodes(&[0, 1, 1, 4]), "0 → 3 → 6 → 7 is still open", Nodes(&[4, 1, 3, 6])),
    (Nodes(&[1, 4]), "He blocks 1–4", Nodes(&[2, 5])),
    // Chapter 2
    (Nodes(&[3, 4, 0, 4]), "She adds 1–4", Nodes(&[4, 0, 4, 1, 4, 2, 4, 3])),
    (Nodes(&[0, 3]), "still no path", Nodes(&[2, 4])),
    // Chapter 3
    (Nodes(&[2, 3, 5]), "uses the edge 3–5", Nodes(&[2, 3, 4, 5])),
    (Nodes(&[0, 3, 0, 4]), "a minimum cut of your graph", Nodes(&[0, 3, 1, 5])),
    // Chapter 4
    (Nodes(&[0, 1]), "Without 0–1 there is only one route", Nodes(&[1, 3])),
    (Nodes(&[2, 5]), "3 → 5 is full", Nodes(&[1, 2])),
    (Nodes(&[2, 3, 5]), "3 → 5 is full", Nodes(&[2, 3, 5, 1, 4, 5])),
    (Nodes(&[3, 4]), "3 has been reached already", Nodes(&[4])),
    // Chapter 5
    (Nodes(&[1, 3, 2, 3]), "0 → 1 → 4 → 5 → 6 is still open", Nodes(&[3, 6, 5, 6])),
    (Nodes(&[0, 1, 0, 2, 0, 3, 0, 4]), "fewer edges", Nodes(&[0, 4, 1, 5, 3, 6])),
    // Chapter 6
    (Nodes(&[2, 3]), "2–3 has an edge already", Nodes(&[1, 4])),
    (Nodes(&[0, 3, 0, 4, 0, 5]), "5 has only 3 edges", Nodes(&[0, 3, 0, 4, 0, 5, 1, 5, 2, 5])),
    (Nodes(&[2, 1, 4]), "uses the edge 1–4", Nodes(&[2, 1, 3, 4])),
    (Nodes(&[1, 4]), "at neither end", Nodes(&[2, 5])),
    (Nodes(&[0, 3]), "exactly 2 pairs", Nodes(&[0, 3, 2, 5])),
    (Nodes(&[0, 3, 0, 4, 1, 5]), "The Demon wins", Nodes(&[0, 5, 0, 4, 2, 5])),
    // Chapter 7
    (Nodes(&[5, 6]), "3 → 6 is full", Nodes(&[1, 5])),
    (Nodes(&[3]), "did not reach 6 from 3", Nodes(&[5, 3, 2, 0])),
];

impl Tab {
    fn lesson(&self) -> &Lesson {
        self.workspace().lesson().expect("a lesson is open")
    }

    fn judgement(&self) -> &Judgement {
        self.workspace().stage().exercise().unwrap().judgement().unwrap()
    }

    /// Whether the stage shows that text.
    fn shows(&self, words: &str) -> bool {
        let is_it = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text == words);
        self.scene().shapes.iter().any(is_it)
    }

    fn answer_task(&mut self, doing: &Doing) {
        match *doing {
            Cells(cells) => cells.iter().for_each(|&cell| self.drag(&[cell])),
            Nodes(nodes) => self.tap_nodes(nodes),
            Drag(cells) => self.drag(cells),
            Keys(keys) => self.press(keys),
        }
        self.send(LessonAction::Check);
    }

    fn ask_for_solution(&mut self) {
        while self.lesson().has_more_hints() {
            self.send(LessonAction::Hint);
        }
        self.send(LessonAction::Solve);
    }

    fn test_program(&mut self, verdict: Verdict) {
        self.send(ProgramAction::Start(JobKind::Test));
        self.end_job(Report { verdict, ..Report::default() });
    }
}

#[test]
fn every_lesson_can_be_played_through() {
    let lessons = [DEVILS, HAMELIN, ANGEL_DEMON];
    let taught = Vec::from_iter(puzzles::ALL.iter().filter(|puzzle| puzzle.lessons().is_some()));
    assert_eq!(taught.len(), lessons.len(), "each lesson needs its answers here");
    for (puzzle, answers) in taught.into_iter().zip(lessons) {
        let id = puzzle.about().id;
        let mut tab = Tab::open(&format!("#{id}"));
        tab.send(LessonAction::Resume);
        let parts = tab.lesson().chapters().iter().enumerate().flat_map(|(chapter, of)| {
            (0..of.parts.len()).map(move |part| PartIndex { chapter, part })
        });
        let parts = Vec::from_iter(parts);
        assert_eq!(parts.len(), answers.len() + 1);
        for (pair, (wrong, reason, right)) in parts.windows(2).zip(answers) {
            let index = pair[0];
            let place = format!("{id} {index:?}");
            tab.answer_task(wrong);
            let Judgement::Wrong(why) = tab.judgement() else { panic!("{place}") };
            assert!(why.contains(reason), "{place}: {why}");
            assert!(!tab.workspace().lesson_log().is_part_done(index), "{place}");

            tab.send(LessonAction::OpenPart(index));
            tab.answer_task(right);
            assert!(tab.judgement().is_right(), "{place}: {}", tab.judgement());
            tab.send(LessonAction::OpenPart(pair[1]));
        }
        assert!(tab.app.shows_editor());
        tab.test_program(Verdict::WrongAnswer);
        assert!(!tab.lesson().is_solved());
        tab.test_program(Verdict::Passed);
        let log = tab.disk.get(&format!("lesson:{id}"));
        assert_eq!(log.as_deref(), Some("at 8\ndone 1 2 3 4 5 6 7 8"));
    }
}

#[test]
fn the_solution_comes_only_after_the_hints_and_unlocks_the_later_steps() {
    for puzzle in puzzles::ALL.0 {
        let Some(lessons) = puzzle.lessons() else { continue };
        let chapters = lessons.chapters();
        let parts = chapters.iter().zip(1..).flat_map(|(chapter, number)| {
            let query = move |part| format!("lesson={number}&part={part}");
            chapter.parts.iter().zip((1..).map(query))
        });
        for (part, query) in parts.filter(|(part, _)| part.side_panel != SidePanel::Program) {
            let mut tab = Tab::open(&format!("#{}?{query}", puzzle.about().id));
            assert_eq!((tab.text(), tab.step()), (part.input, part.opening_step));
            assert!(part.hints.len() >= 2, "{query}");
            let last_in_sight = |tab: &mut Tab, max_step: usize| {
                tab.send(PlayerAction::Last);
                assert_eq!(tab.step(), max_step.min(tab.workspace().run().last_step()));
            };
            tab.send(LessonAction::Solve);
            assert!(!tab.lesson().is_solved(), "{query}");
            last_in_sight(&mut tab, part.max_step_unsolved);

            tab.ask_for_solution();
            assert!(tab.lesson().is_solved(), "{query}");
            last_in_sight(&mut tab, part.max_step_solved);
        }
    }
}

#[test]
fn chapters_on_flow_stop_at_the_steps_that_their_texts_speak_of() {
    let expected = [
        (4, 2, ["The flow is 1.", "The flow is 1.", "The flow is 1."]),
        (4, 3, ["The flow is 1.", "The flow is 1.", "The flow is 1."]),
        (4, 4, ["Search 2.", "Search 2, at node 3.", "The flow is 2."]),
        (5, 1, ["Route 2 of 3."; 3]),
        (5, 2, ["Search 4 fails.", "Search 4 fails.", "No cut is smaller."]),
        (6, 1, ["What the cut forces."; 3]),
        (6, 2, ["What the ends force."; 3]),
        (6, 4, ["Route 2 of 5.", "Route 2 of 5.", "Route 4 of 5."]),
        (6, 5, ["Route 4 of 5.", "Route 4 of 5.", "Rerouting."]),
        (6, 6, ["The price.", "The price.", "Angel."]),
        (7, 1, ["Search 2.", "Search 2, at node 2.", "Search 2, at node 5."]),
        (7, 2, ["Search 2, at node 5.", "Search 2, at node 5.", "Angel."]),
    ];
    for (chapter, number, expected) in expected {
        let tab = Tab::open(&format!("#angel-demon?lesson={chapter}&part={number}"));
        let part = tab.lesson().part();
        let last = tab.workspace().run().last_step();
        let leads = [part.opening_step, part.max_step_unsolved, part.max_step_solved.min(last)]
            .map(|step| tab.workspace().narration(step).paragraphs[0].lead.clone());
        assert_eq!(leads, expected, "{chapter}.{number}");
    }
}

#[test]
fn the_graphs_lesson_works_its_formulas_out_on_the_picture() {
    let formulas = [
        (1, "across = 5 − 1 = 4"),
        (2, "ends = 2×5 − 4 − 1 = 5"),
        (4, "paid: across = 2 − 1 = 1"),
        (5, "paid: across = 4 − 1 = 3"),
        (6, "price = max(0, 2, 3) = 3"),
    ];
    for (part, formula) in formulas {
        assert!(
            Tab::open(&format!("#angel-demon?lesson=6&part={part}")).shows(formula),
            "{formula}"
        );
    }
    let mut tab = Tab::open("#angel-demon?lesson=6&part=5");
    tab.ask_for_solution();
    tab.send(PlayerAction::Last);
    assert!(tab.shows("paid: ends = 2×5 − 4 − 1 = 5"));
}

#[test]
fn a_drawn_path_has_an_arrowhead_towards_each_next_node() {
    let mut tab = Tab::open("#angel-demon?lesson=1");
    // The edge 1–2 is taken from its higher node.
    let path = [0, 2, 1, 4];
    tab.tap_nodes(&path[1..]);
    let scene = tab.scene();
    let heads = Vec::from_iter(scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Fill(Outline::Lines(corners), _) => <[Point; 3]>::try_from(&corners[0][..]).ok(),
        _ => None,
    }));
    assert_eq!(heads.len(), 3);
    for ([tip, left, right], &[from, to]) in heads.into_iter().zip(path.array_windows()) {
        let pointing = (tip - left.towards(right, 0.5)).unit();
        assert!(pointing.dot((tab.node(to) - tab.node(from)).unit()) > 0.8, "{from} → {to}");
    }
}

#[test]
fn the_opponents_reply_is_drawn_until_the_picks_change() {
    let replies = [
        ("lesson=2", Nodes(&[3, 4, 0, 4]), "she adds"),
        ("lesson=3&part=2", Nodes(&[0, 3, 0, 4]), "he blocks"),
        ("lesson=1&part=2", Nodes(&[1, 4]), "still open"),
    ];
    for (query, wrong, label) in replies {
        let mut tab = Tab::open(&format!("#angel-demon?{query}"));
        assert!(!tab.shows(label), "{query}");
        tab.answer_task(&wrong);
        assert!(tab.shows(label), "{query}");
        tab.tap_nodes(&[0, 1]);
        assert!(!tab.shows(label), "{query}");
    }
}

#[test]
fn only_a_wrong_mark_is_crossed() {
    let red_shapes = |cells| {
        let mut tab = Tab::open("#devils?lesson=7");
        tab.answer_task(&Cells(cells));
        assert!(!tab.judgement().is_right());
        tab.scene().shapes.iter().filter(|shape| format!("{shape:?}").contains("Danger")).count()
    };
    assert_eq!(red_shapes(&[(6, 7)]), 0);
    assert!(red_shapes(&[(6, 6)]) > 0);
    assert_eq!(red_shapes(&[(6, 7), (5, 6), (6, 6)]), red_shapes(&[(6, 6)]));
}

#[test]
fn a_task_can_be_done_by_keyboard() {
    let mut tab = Tab::open("#devils?lesson=1");
    tab.press(&["Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"]);
    assert!(tab.lesson().is_solved());
    tab.send(LessonAction::Open(2));
    tab.press(&["Enter", "ArrowUp"]);
    tab.press(&["ArrowRight"; 5]);
    tab.press(&["Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowLeft"]);
    assert!(!tab.lesson().is_solved());
    tab.press(&["Enter"]);
    assert!(tab.lesson().is_solved());
}

#[test]
fn a_drag_is_judged_where_it_ends_and_only_what_was_asked_for_may_change() {
    let mut tab = Tab::open("#devils?lesson=3");
    let at = tab.cell(2, 6);
    tab.send(Pointer::Down { id: 1, at, device: Device::Mouse, only_pans: false });
    tab.hover(tab.cell(5, 5));
    assert!(!tab.lesson().is_solved());
    tab.hover(tab.cell(6, 6));
    tab.send(Pointer::Up { id: 1 });
    assert!(tab.judgement().to_string().contains("strikes in second 6"));
    tab.drag(&[(8, 2), (8, 8)]);
    tab.drag(&[(6, 6), (5, 5)]);
    assert!(tab.judgement().to_string().contains("Only Xill"));

    tab.send(LessonAction::Open(1));
    tab.drag(&[(7, 4), (2, 2)]);
    assert_eq!(tab.text(), tab.lesson().part().input);
    assert!(tab.app.notice().contains("stays as it is"));
}

#[test]
fn a_lesson_leaves_her_input_its_history_and_her_step_alone() {
    let mut tab = Tab::with("hamelin", OTHER_CITY);
    tab.send(Change::TypeOver(CITY.into()));
    tab.send(PlayerAction::Seek(3));
    tab.send(LessonAction::Open(3));
    tab.press(&["ArrowUp", "Ctrl+z", "Ctrl+z", "ArrowLeft"]);
    assert_eq!(tab.disk.get("input:hamelin").as_deref(), Some(CITY));
    assert_eq!(tab.entries(TextKind::Input).len(), 1);

    let mut again = tab.reloaded();
    assert_eq!(again.lesson().index().chapter, 3);
    again.send(LessonAction::Leave);
    assert_eq!(again.text(), CITY);

    tab.send(LessonAction::Leave);
    assert_eq!((tab.text(), tab.step()), (CITY, 3));
    assert!(!tab.workspace().claims(crate::framework::ToolKey::Escape));
    tab.undo();
    assert_eq!(tab.text(), OTHER_CITY);
    tab.send(LessonAction::Resume);
    assert_eq!(tab.lesson().index().chapter, 3);
}

#[test]
fn her_view_her_game_and_her_step_wait_through_links_from_chapter_to_chapter() {
    for view in ["step=4&view=matrix", "game=angel&pairs=0-9"] {
        let mut tab = Tab::open(&format!("#angel-demon?{view}"));
        let address = tab.address();
        tab.send(LessonAction::Resume);
        tab.send(Message::Open("#angel-demon?lesson=4".into()));
        tab.send(LessonAction::Leave);
        assert_eq!(tab.address(), address);
    }
}

#[test]
fn the_last_chapter_is_about_her_own_program_in_the_language_that_she_has_read() {
    let mut tab = Tab::open("#hamelin?lesson=7");
    assert_eq!(tab.workspace().listing_language(), Some(Language::Python));
    tab.send(Message::Listing(Some(Language::Cpp)));
    tab.send(LessonAction::Open(7));
    assert_eq!(tab.workspace().sources().language(), Language::Cpp);

    tab.send(ProgramAction::Type("int main() {}".into()));
    tab.ask_for_solution();
    assert!(tab.workspace().sources().text().contains("visited"));
    tab.test_program(Verdict::Passed);
    assert!(!tab.lesson().is_solved());
    tab.send(LessonAction::Open(7));
    assert_eq!(&**tab.workspace().sources().text(), "int main() {}");
}

#[test]
fn a_file_that_she_brings_ends_the_lesson() {
    let mut tab = Tab::open("#hamelin?lesson=2");
    tab.send(Change::Load(CITY.into()));
    assert!(tab.workspace().lesson().is_none());
    assert_eq!(tab.disk.get("input:hamelin").as_deref(), Some(CITY));
}

#[test]
fn a_chapter_has_a_link_and_an_embedded_one_stores_nothing() {
    let mut tab = Tab::open("#devils?lesson=2&step=99");
    assert_eq!(tab.address(), "#devils?lesson=2&step=4");
    let shared = sharing(&tab.app, "", false, None).unwrap();
    assert!(
        shared.snippet.contains("#devils?lesson=2&amp;step=4&amp;embed=1"),
        "{}",
        shared.snippet
    );
    tab.send(Message::Open("#devils?lesson=9".into()));
    assert!(tab.app.error().unwrap().contains("no chapter 9"));

    let mut embedded = Tab::open("#devils?lesson=2&embed=1");
    embedded.ask_for_solution();
    assert!(embedded.lesson().is_solved());
    embedded.send(LessonAction::Open(7));
    assert!(!embedded.app.shows_editor());
    assert_eq!(embedded.disk.get("lesson:devils"), None);
}

#[test]
fn the_invitation_comes_on_the_first_visit_only() {
    let disk = Disk::default();
    assert!(!disk.open("#devils?embed=1").app.invites_to_lesson());
    let mut first = disk.open("#hamelin");
    first.send(Message::Puzzle(2));
    assert!(first.app.invites_to_lesson());
    assert!(!disk.open("#devils").app.invites_to_lesson());
    first.send(LessonAction::Decline);
    assert!(!first.app.invites_to_lesson());
}

#[test]
fn two_tabs_add_up_their_chapters() {
    let mut one = Tab::open("#devils?lesson=1");
    let mut other = one.disk.open("#devils?lesson=3");
    one.ask_for_solution();
    other.hear_other_tabs();
    other.ask_for_solution();
    assert!(other.disk.get("lesson:devils").unwrap().ends_with("done 1 3"));
}

#[test]
fn an_embedded_chapter_shows_nothing_of_the_users_input_when_it_is_left() {
    let mut tab = Tab::with("hamelin", OTHER_CITY).disk.open("#hamelin?lesson=3&embed=1");
    tab.send(LessonAction::Leave);
    assert_eq!(tab.text(), tab.workspace().about().examples[0].text);
}

#[test]
fn an_early_part_keeps_back_the_narration_that_uses_later_words() {
    let told = |fragment| {
        let tab = Tab::open(fragment);
        let workspace = tab.workspace();
        let paragraphs = workspace.narration(workspace.player().step()).paragraphs;
        Vec::from_iter(paragraphs.iter().map(ToString::to_string))
    };
    assert_eq!(told("#devils?lesson=1&step=2"), ["Second 2. The angel steps to (4, 5)."]);
    assert_eq!(told("#hamelin?lesson=1&step=1"), ["Move 1. Donovan goes straight into (1, 3)."]);
    assert!(told("#hamelin?lesson=2&part=2")[0].contains("push"));
}

#[test]
fn a_part_that_is_done_keeps_its_later_steps_open() {
    let mut tab = Tab::open("#devils?lesson=1");
    assert_eq!(tab.workspace().player().end(), 2);
    tab.ask_for_solution();
    tab.send(LessonAction::Open(1));
    tab.send(LessonAction::Open(0));
    assert_eq!(tab.workspace().player().end(), 6);
}
