use angelstep::Direction;
use angelstep::app::keys::Key;
use angelstep::app::{App, Change, Device, Look, Message, Play, Pointer, Review};
use angelstep::puzzle::Rules;
use angelstep::scene::{Point, Shape, point};
use fastrand::Rng;

use super::{drag, gesture, opened, operate, pixel, with_input};

fn text(app: &App) -> &str {
    &app.desk().text
}

fn node(app: &App, name: &str) -> Point {
    let at = |shape| match shape {
        Shape::Text { at, text, .. } if text == name => Some(at),
        _ => None,
    };
    app.scene().shapes.iter().cloned().find_map(at).unwrap()
}

fn tap_nodes(app: &mut App, names: &[&str]) {
    for name in names {
        let at = node(app, name);
        gesture(app, &[at]);
    }
}

#[test]
fn a_drag_rewrites_only_its_own_numbers_and_is_one_undo() {
    let before = "Sample Input 1:\r\n2\r\n5  4 1  2 4  5 5  1 1\r\n[6] (1,2) (3,3) (6,6) (5,5)\r\n";
    let mut app = with_input("devils", before);
    app.update(Change::Case(1));
    drag(&mut app, &[(3, 3), (3, 4), (2, 1)]);
    assert_eq!(text(&app), before.replace("(3,3)", "(2,1)"));
    assert_eq!(app.desk().run.answer(), "2 2");
    app.update(Change::Undo);
    assert_eq!(text(&app), before);
    app.update(Change::Redo);
    assert_eq!(app.desk().run.answer(), "2 2");
}

#[test]
fn the_angel_snaps_to_legal_starts() {
    for (dropped_on, start) in [((1, 1), "1 2"), ((4, 7), "4 8"), ((8, 8), "8 7"), ((7, 3), "8 3")]
    {
        let mut app = with_input("devils", "8\n1 4\n5 5\n5 5\n5 5\n");
        drag(&mut app, &[(1, 4), dropped_on]);
        assert_eq!(text(&app).lines().nth(1), Some(start));
    }
}

#[test]
fn the_step_survives_a_drag_through_a_shorter_run() {
    let mut app = opened("#devils?step=6");
    drag(&mut app, &[(3, 9), (12, 11), (3, 3)]);
    assert_eq!(app.desk().step(), 6);
}

#[test]
fn each_start_is_marked_with_the_fate_of_a_walk_from_there() {
    for rules in ["", "zahhak-moves-first"] {
        let mut app = opened(&format!("#devils?rules={rules}"));
        for (row, column) in (2..12).flat_map(|line| [(0, line), (13, line), (line, 0), (line, 13)])
        {
            let mark = pixel(&app, row, column);
            app.update(Pointer::Move { id: 1, at: mark, device: Device::Mouse });
            let foretold = app.tip().unwrap().1;
            gesture(&mut app, &[mark]);
            let fate = match app.desk().run.answer().split_once(' ').unwrap() {
                ("-1", _) => "She crosses".to_owned(),
                (row, column) => format!("her on ({row}, {column})"),
            };
            assert!(foretold.contains(&fate), "{foretold} / {fate}");
        }
    }
}

#[test]
fn painting_spreads_the_first_cells_new_state() {
    let mut app = with_input("hamelin", "1 0 S 2 5 -*--- -----");
    drag(&mut app, &[(0, 0), (0, 4)]);
    assert!(text(&app).ends_with("*****\n-----\n"));
    drag(&mut app, &[(0, 3), (0, 2)]);
    drag(&mut app, &[(1, 4)]);
    drag(&mut app, &[(1, 0), (1, 2)]);
    operate(&mut app, "columns", "6");
    assert_eq!(text(&app), "1 2\nS\n2 6\n**--*-\n----*-\n");
}

#[test]
fn steering_records_the_path_from_the_current_step() {
    let mut app = with_input("hamelin", "0 0 SSSSSSS 2 4 -*** --**");
    app.update(Play::Seek(3));
    operate(&mut app, "steer", "");
    operate(&mut app, "steer-left", "");
    assert!(app.notice.contains("cannot reverse"));
    for direction in [Direction::Down, Direction::Left, Direction::Up, Direction::Up] {
        operate(&mut app, &format!("steer-{direction}"), "");
    }
    assert_eq!((text(&app).lines().nth(1), app.desk().step()), (Some("SSSRRR"), 6));
    assert!(app.notice.contains("ended in a collision"));
}

#[test]
fn nodes_are_joined_moved_removed_and_added() {
    let mut app = with_input("angel-demon", "NYNN YNYN NYNN NNNN 2 0");
    tap_nodes(&mut app, &["2", "3"]);
    assert_eq!(text(&app), "4\nNYNN\nYNYN\nNYNY\nNNYN\n2\n0\n");

    let (from, to) = (node(&app, "1"), node(&app, "1") + point(10.0, 60.0));
    gesture(&mut app, &[from, to]);
    assert!((node(&app, "1") - to).length() < 0.01);
    app.update(Change::Undo);
    assert_eq!(node(&app, "1"), from);

    tap_nodes(&mut app, &["1"]);
    operate(&mut app, "remove", "");
    operate(&mut app, "nodes", "4");
    assert_eq!(text(&app), "4\nNNNN\nNNNY\nNNNN\nNYNN\n2\n0\n");
}

#[test]
fn a_press_does_not_outlive_its_target() {
    let mut app = opened("#hamelin");
    app.update(Pointer::Down {
        id: 1,
        at: pixel(&app, 6, 9),
        device: Device::Mouse,
        only_pans: false,
    });
    app.update(Change::Type("0 0 S 1 1 -".into()));
    app.update(Pointer::Up { id: 1 });
    assert_eq!(text(&app), "0 0 S 1 1 -");
}

#[test]
fn in_a_game_taps_pick_pairs_and_leave_the_graph_alone() {
    let mut app = opened("#angel-demon");
    let graph = text(&app).to_owned();
    operate(&mut app, "play-angel", "");
    assert_eq!(&app.narration(0).paragraphs[0].text[..14], "The Demon wins");
    tap_nodes(&mut app, &["0", "9", "3", "8"]);
    assert_eq!(
        (&app.narration(0).paragraphs[0].text[..14], text(&app)),
        ("The Angel wins", &*graph)
    );
}

#[test]
fn bad_text_is_kept_over_the_last_good_picture_and_cannot_be_edited_away() {
    let mut app = opened("#devils");
    app.update(Change::Type("1\n12\nx".into()));
    drag(&mut app, &[(3, 9), (4, 9)]);
    assert_eq!(
        (text(&app), &*app.desk().run.answer(), app.desk().is_stale),
        ("1\n12\nx", "5 11", true)
    );
    app.update(Change::Random(1));
    app.update(Change::Undo);
    assert_eq!(text(&app), "1\n12\nx");
}

#[test]
fn a_mistake_on_show_does_not_outlive_its_input() {
    let mut app = opened("#hamelin?rules=counts-donovan");
    assert_eq!(app.desk().run.answer(), "8");
    app.update(Change::Type("0 0 SSRRR 2 3 -** -**".into()));
    assert_eq!(app.desk().run.answer(), "3");
}

fn random_message(app: &App, rng: &mut Rng) -> Message {
    let desk = app.desk();
    let at = point(rng.f64() * app.stage_size.x, rng.f64() * app.stage_size.y);
    let (id, rule) = (rng.i32(0..2) * rng.i32(0..2), rng.choice(desk.puzzle.rules()).unwrap());
    let keys = [
        "Enter",
        "ArrowUp",
        "ArrowDown",
        "ArrowLeft",
        "ArrowRight",
        "Delete",
        "Escape",
        " ",
        "End",
        "[",
        "]",
        "+",
        "-",
        "0",
        ">",
    ];
    match rng.u32(0..44) {
        0 => Message::Puzzle(rng.usize(..app.desks.len())),
        1 => Change::Random(rng.u64(..)).into(),
        2 => Change::Load(rng.choice(desk.about().examples).unwrap().text.into()).into(),
        3 => {
            Change::Type(desk.text.replacen(rng.digit(10), rng.choice(["", "1", "9"]).unwrap(), 1))
                .into()
        }
        4 => rng.choice([Change::Undo, Change::Redo, Change::StopComparing]).unwrap().into(),
        5 => Change::Case(rng.usize(..4)).into(),
        6 => Change::ToggleRule(rule).into(),
        7 | 9 | 10 => {
            Change::Operate(rng.choice(app.widgets()).unwrap().id, rng.u32(0..16).to_string())
                .into()
        }
        8 => Pointer::TapInset { size: app.stage_size, at }.into(),
        11 => Message::Resize(point(1.0 + rng.f64() * 900.0, 1.0 + rng.f64() * 700.0)),
        12 => rng
            .choice([Play::TogglePredict, Play::Guess(Some(0)), Play::Guess(None)])
            .unwrap()
            .into(),
        13 => Review::Output(
            rng.choice(["", "3", "2 4", "-1 -1", "Angel", "Demon", "0 0"]).unwrap().into(),
        )
        .into(),
        14 => Review::ShowDivergence(desk.case, Rules::default().with(rule)).into(),
        15 => rng
            .choice([
                Review::ShowExample(rule),
                Review::AnswerHunt("1".into()),
                Review::OpenFinding,
            ])
            .unwrap()
            .into(),
        16 => Look::Follow(rng.bool()).into(),
        17..20 => Play::Tick(rng.f64() / 4.0).into(),
        20..24 => Pointer::Down { id, at, device: Device::Mouse, only_pans: false }.into(),
        24..29 => Pointer::Move { id, at, device: Device::Mouse }.into(),
        29..33 => Pointer::Up { id }.into(),
        _ => app
            .message_for(Key {
                name: rng.choice(keys).unwrap(),
                shift: rng.bool(),
                command: false,
                is_on_stage: true,
            })
            .unwrap_or(Play::Forward.into()),
    }
}

#[test]
fn whatever_the_user_does_the_text_and_the_picture_agree() {
    for seed in 0..30 {
        let (mut app, mut rng) = (opened(""), Rng::with_seed(seed));
        for _ in 0..3_000 {
            app.update(random_message(&app, &mut rng));
            let desk = app.desk();
            assert_eq!(
                desk.puzzle.read(&desk.text).ok().map(|input| input.print()),
                (!desk.is_stale).then(|| desk.input.print())
            );
            assert!(!app.narration(desk.step()).paragraphs[0].text.is_empty());
            for scene in [(*app.scene()).clone(), app.timeline(point(300.0, 100.0))] {
                assert_eq!(scene, scene.clone(), "a coordinate is NaN");
            }
        }
    }
}
