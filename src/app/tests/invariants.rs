//! Whatever the user does, in whatever order, these hold after every message:
//!
//! 1. What she typed or made is never lost, nor replaced unasked.
//! 2. A gesture does what was meant, and the picture holds still.
//! 3. What is shown belongs to what is on the stage.

use crate::app::persist::{HistoryAction, TextKind};
use crate::app::timeline::Timeline;
use crate::app::{
    CameraAction, Change, Device, LessonAction, Message, Origin, Pointer, ReviewAction,
    UndoDirection,
};
use crate::diagnose::Diagnosis;
use crate::framework::WidgetKind;
use crate::framework::{ControlPlace, Rules};
use crate::puzzles;
use crate::runners::languages::Language;
use crate::scene::{Point, Target, point};
use crate::work::finish;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Tab, link};

/// Its indices pick from whatever is on offer when its turn comes.
#[derive(Clone, Debug)]
enum Act {
    Send(Message),
    Example(Index),
    Link(Index, Index),
    Paste(Index),
    Keystroke(Index, &'static str),
    Copy(Index),
    Rule(Index),
    Mistake(Index),
    Method(Index),
    Operate(Index, &'static str),
    Key(&'static str),
    Tap(Point),
    Swipe(Point, f64),
    Reload,
}

const KEYS: &[&str] = &[
    "Enter",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Shift+ArrowRight",
    "Shift+ArrowUp",
    "Delete",
    "Escape",
    " ",
    "End",
    "PageDown",
    "]",
    "=",
    "-",
    "0",
    "Ctrl+z",
    "Ctrl+y",
];

fn act() -> impl Strategy<Value = Act> {
    let pixel = || (0.0..800.0, 0.0..640.0).prop_map(|(x, y)| point(x, y));
    let index = any::<Index>;
    let plain: Vec<Message> = vec![
        Change::Restore.into(),
        Change::Adopt.into(),
        Change::Revert.into(),
        Change::Clear.into(),
        Change::StopComparing.into(),
        Change::ShowError.into(),
        Change::UndoOrRedo(UndoDirection::Undo).into(),
        Change::UndoOrRedo(UndoDirection::Redo).into(),
        Message::TogglePredict,
        Message::MoveInput,
        Message::Listing(Some(Language::Cpp)),
        Message::Tick(0.4),
        CameraAction::Follow(true).into(),
        CameraAction::TogglePanning.into(),
        ReviewAction::ReuseOutput.into(),
        Pointer::Hold.into(),
        Pointer::Up { id: 0 }.into(),
        Pointer::Up { id: 1 }.into(),
        Pointer::Indicate(Some(Target::Path(1))).into(),
    ];
    let device = || select(vec![Device::Mouse, Device::Finger]);
    let message = prop_oneof![
        8 => select(plain),
        1 => (0..puzzles::ALL.len()).prop_map(Message::Puzzle),
        1 => (0..9_u64).prop_map(|seed| Change::Random(seed).into()),
        1 => (0..4_usize).prop_map(|case| Change::Case(case).into()),
        1 => select(vec!["", "3", "2 4", "-1 -1", "Angel"]).prop_map(|text| ReviewAction::Output(text.into()).into()),
        1 => pixel().prop_map(|size| Message::Resize(size + point(1.0, 1.0))),
        1 => pixel().prop_map(|at| Pointer::TapInset { size: point(800.0, 640.0), at }.into()),
        2 => (0..2, pixel(), device()).prop_map(|(id, at, device)| Pointer::Down { id, at, device, only_pans: false }.into()),
        3 => (0..2, pixel(), device()).prop_map(|(id, at, device)| Pointer::Move { id, at, device }.into()),
    ];
    prop_oneof![
        16 => message.prop_map(Act::Send),
        1 => index().prop_map(Act::Example),
        1 => (index(), index()).prop_map(|(puzzle, rule)| Act::Link(puzzle, rule)),
        1 => index().prop_map(Act::Paste),
        2 => (index(), select(vec!["", "1", " ", "é"])).prop_map(|(at, text)| Act::Keystroke(at, text)),
        1 => index().prop_map(Act::Copy),
        1 => index().prop_map(Act::Rule),
        1 => index().prop_map(Act::Mistake),
        2 => index().prop_map(Act::Method),
        5 => (index(), select(vec!["", "3", "7", "12", "0-2 1-2"])).prop_map(|(control, text)| Act::Operate(control, text)),
        8 => select(KEYS).prop_map(Act::Key),
        4 => pixel().prop_map(Act::Tap),
        1 => (pixel(), 11.0..200.0).prop_map(|(from, down)| Act::Swipe(from, down)),
        1 => Just(Act::Reload),
    ]
}

fn act_in_lesson() -> impl Strategy<Value = Act> {
    use LessonAction::{Check, Hint, Leave, Open, Resume, Solve};
    let learning = prop_oneof![
        (0..8_usize).prop_map(Open),
        select(vec![Hint, Hint, Solve, Check, Leave, Resume])
    ];
    prop_oneof![
        2 => learning.prop_map(|learning| Act::Send(learning.into())),
        3 => (100.0..700.0, 80.0..560.0).prop_map(|(x, y)| Act::Tap(point(x, y))),
        3 => act(),
    ]
}

fn perform(tab: &mut Tab, act: &Act) {
    let examples = tab.workspace().about().examples;
    let rules = tab.workspace().puzzle().rules();
    match act {
        Act::Send(message) => tab.send(message.clone()),
        Act::Example(index) => tab.send(Change::Example(index.get(examples).text)),
        Act::Link(puzzle, rule) => {
            let puzzle = puzzle.get(puzzles::ALL.0);
            let rule = *rule.get(&puzzle.rules());
            tab.send(Message::Open(format!(
                "{}&rules={}",
                link(puzzle.about().id, rule.example),
                rule.id
            )));
        }
        Act::Paste(puzzle) => {
            tab.send(Change::Load(puzzle.get(puzzles::ALL.0).about().examples[1].text.into()))
        }
        Act::Keystroke(at, typed) => {
            let mut text = tab.in_box();
            let at = text.floor_char_boundary(at.index(text.len() + 1));
            text.replace_range(at..text.ceil_char_boundary(at + 1), typed);
            tab.send(Change::Type(text));
        }
        Act::Copy(index) => {
            let copies = tab.entries(TextKind::Input);
            (!copies.is_empty()).then(|| tab.send(HistoryAction::Restore(*index.get(&copies))));
        }
        Act::Rule(index) => tab.send(Change::ToggleRule(rules[index.index(rules.len())])),
        Act::Mistake(index) => tab.send(ReviewAction::ShowExample(rules[index.index(rules.len())])),
        Act::Method(index) => {
            tab.send(Change::Method(index.index(tab.workspace().about().methods.len())))
        }
        Act::Operate(index, text) => {
            let widgets = Vec::from_iter(
                tab.widgets()
                    .into_iter()
                    .filter(|widget| !matches!(widget.place, ControlPlace::List(_))),
            );
            let widget = index.get(&widgets);
            match widget.kind {
                WidgetKind::Number { .. } | WidgetKind::Text { .. } => tab.fill(&widget.id, text),
                _ => tab.click(&widget.id),
            }
        }
        Act::Key(key) => tab.press(&[key]),
        Act::Tap(at) => tab.gesture(&[*at]),
        Act::Swipe(from, down) => {
            let id = 5;
            let device = Device::Finger;
            tab.send(Pointer::Down { id, at: *from, device, only_pans: false });
            tab.send(Pointer::Move { id, at: *from + point(0.0, *down), device });
            tab.send(Pointer::Up { id });
        }
        Act::Reload => *tab = tab.reloaded(),
    }
}

/// What can be seen of the page, to compare with what it was before.
struct Seen {
    puzzle: &'static str,
    text: String,
    origin: Origin,
    owns: Vec<Option<String>>,
    output: String,
    run: (String, usize, Rules),
    step: usize,
    is_in_game: bool,
    is_animating: bool,
    /// The corners of the world, and its first node or cell, on the screen.
    landmarks: Vec<Point>,
}

fn see(tab: &Tab) -> Seen {
    let workspace = tab.workspace();
    let picture = tab.workspace().stage().picture();
    let runs = workspace.stage().runs();
    let world = picture.framing(tab.app.params().size).0;
    let mut landmarks = vec![world.min, world.max];
    if workspace.about().id == "angel-demon" {
        let next = |&from: &Point| Some(picture.cursor_next(from, crate::Direction::Right));
        landmarks.extend(std::iter::successors(Some(picture.cursor_start()), next).take(6));
    }
    Seen {
        puzzle: workspace.about().id,
        text: tab.text().to_owned(),
        origin: workspace.document().origin(),
        owns: puzzles::ALL
            .iter()
            .map(|puzzle| tab.disk.get(&format!("input:{}", puzzle.about().id)))
            .collect(),
        output: workspace.reviewer().output().to_string(),
        run: (runs.source.input.print(), runs.selection.case(), runs.selection.rules().clone()),
        step: tab.step(),
        is_in_game: picture.game().is_some(),
        is_animating: picture.is_animating(),
        landmarks: landmarks.into_iter().map(|at| tab.projection().project(at)).collect(),
    }
}

fn nothing_is_lost(tab: &Tab, act: &Act, before: &Seen, now: &Seen) {
    for (workspace, (was, is)) in tab.app.workspaces().iter().zip(before.owns.iter().zip(&now.owns))
    {
        assert_eq!(workspace.document().own().map(|own| &**own), is.as_deref());
        let Some(was) = was.as_ref().filter(|_| was != is) else { continue };
        let was_on_show = before.origin == Origin::Own && before.puzzle == workspace.about().id;
        let only_covers = matches!(
            act,
            Act::Example(_)
                | Act::Link(..)
                | Act::Mistake(_)
                | Act::Copy(_)
                | Act::Reload
                | Act::Send(Message::Change(Change::Random(_) | Change::Restore))
        );
        let is_undo = matches!(
            act,
            Act::Key("Ctrl+z" | "Ctrl+y") | Act::Send(Message::Change(Change::UndoOrRedo(_)))
        );
        assert!(!only_covers, "her input was replaced");
        assert!(
            was_on_show || is_undo || was.trim().is_empty() || tab.disk.holds(was),
            "her input is gone"
        );
    }
    assert!(
        matches!(now.origin, Origin::Link | Origin::Example)
            || now.text.trim().is_empty()
            || tab.disk.holds(&now.text)
    );
    assert!(now.output.is_empty() || tab.disk.holds(&now.output));
    if let Act::Reload = act {
        assert_eq!((&now.text, &now.output), (&before.text, &before.output));
    }
}

fn gestures_do_what_was_meant(act: &Act, before: &Seen, now: &Seen) {
    if let Act::Swipe(..) = act {
        assert_eq!(now.text, before.text, "a swipe has edited");
    }
    // Undo takes back the edits that were made during the game too.
    let is_undo = matches!(act, Act::Key("Ctrl+z" | "Ctrl+y"));
    if before.is_in_game && matches!(act, Act::Key(_) | Act::Tap(_)) && !is_undo {
        assert_eq!(
            (&now.text, now.step),
            (&before.text, before.step),
            "a game has changed the graph or the step"
        );
    }
    if matches!(act, Act::Tap(_)) && now.puzzle == "angel-demon" && !before.is_animating {
        assert_eq!(now.landmarks, before.landmarks, "a tap has moved the picture");
    }
}

fn what_is_shown_belongs(tab: &Tab, act: &Act, before: &Seen, now: &Seen) {
    let workspace = tab.workspace();
    let puzzle = workspace.puzzle();
    let selection = &workspace.stage().runs().selection;
    let read = puzzles::ALL.read(puzzle, &now.text);
    assert_eq!(workspace.error(), read.as_ref().err());
    if let Ok(input) = &read {
        assert_eq!(
            (&now.run.0, tab.answer()),
            (&input.print(), input.answer(selection.case(), selection.rules()))
        );
    }
    let judged = read.ok().filter(|_| !now.output.is_empty());
    let summary = judged.map(|input| {
        finish(Diagnosis::new(
            puzzle.diagnostics().unwrap(),
            &input,
            &selection.judged(),
            &now.output,
        ))
        .summary
    });
    assert_eq!(tab.verdict_on_output(), summary.as_deref());

    let is_steering = matches!(act, Act::Key(_) | Act::Operate(..)) && now.puzzle == "hamelin";
    let is_same_page = now.puzzle == before.puzzle && !matches!(act, Act::Reload);
    if workspace.mode().quiz().is_some() && is_same_page && now.run != before.run && !is_steering {
        assert_eq!(workspace.last_known_step(), 0, "Predict has skipped its questions");
    }
    assert!(workspace.shows_spoilers() || !now.is_in_game);
    assert_eq!(workspace.mode().is_game(), now.is_in_game);
    if matches!(act, Act::Reload) && workspace.error().is_none() {
        assert_eq!(
            (&now.run, now.step, now.is_in_game),
            (&before.run, before.step, before.is_in_game)
        );
    }
    if let Some(listing) = workspace.listing() {
        let is_marked = listing.lines.iter().any(|line| line.is_current);
        assert_eq!(is_marked, selection.rules().is_empty() && !now.is_in_game);
    }
    let timeline = Timeline { workspace, size: point(300.0, 100.0) }.scene();
    for scene in [&*tab.scene(), &timeline] {
        assert!(*scene == scene.clone(), "a coordinate is NaN");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_time: 30_000, ..Default::default() })]

    #[test]
    fn hold_after_every_message(puzzle in 0..puzzles::ALL.len(), acts in prop::collection::vec(act(), ..120)) {
        let mut tab = Tab::open(&format!("#{}", puzzles::ALL[puzzle].about().id));
        let mut before = see(&tab);
        for act in &acts {
            perform(&mut tab, act);
            let now = see(&tab);
            nothing_is_lost(&tab, act, &before, &now);
            gestures_do_what_was_meant(act, &before, &now);
            what_is_shown_belongs(&tab, act, &before, &now);
            before = now;
        }
    }

    #[test]
    fn a_lesson_costs_her_nothing(puzzle in 0..puzzles::ALL.len(), acts in prop::collection::vec(act_in_lesson(), ..40)) {
        let about = puzzles::ALL[puzzle].about();
        let mut tab = Tab::with(about.id, about.examples[1].text);
        for act in &acts {
            let before = see(&tab);
            let was_learning = tab.workspace().lesson().is_some();
            perform(&mut tab, act);
            let now = see(&tab);
            if was_learning && let Some(lesson) = tab.workspace().lesson() {
                assert_eq!(now.owns, before.owns);
                assert!(now.step <= lesson.part().max_step(tab.workspace().is_part_done()));
            } else if tab.workspace().lesson().is_none() {
                let own = tab.workspace().document().own().map(|own| own.to_string());
                assert_eq!(own, tab.disk.get(&format!("input:{}", now.puzzle)));
                assert_eq!(tab.workspace().player().end(), tab.workspace().run().last_step());
            }
            assert!(*tab.scene() == (*tab.scene()).clone(), "a coordinate is NaN");
        }
    }
}
