use angelstep::app::{App, Change, Look, Play, SPEEDS};
use angelstep::puzzles;
use angelstep::scene::{Outline, Shape, point};

use super::{opened, with_input};

fn steps_after(app: &mut App, play: Play, times: usize) -> Vec<usize> {
    let step = |_| {
        app.update(play);
        app.desk().step()
    };
    (0..times).map(step).collect()
}

#[test]
fn playback_stops_at_the_end_and_the_picture_comes_to_rest() {
    let mut app = opened("#devils?step=5&play=1");
    assert_eq!(steps_after(&mut app, Play::Tick(0.5), 3), [6, 7, 8]);
    app.update(Play::Tick(0.5));
    assert!(!app.is_animating());
}

#[test]
fn a_loop_repeats_its_steps() {
    assert_eq!(
        steps_after(&mut opened("#hamelin?loop=3-5&play=1"), Play::Tick(0.5), 7),
        [4, 5, 3, 4, 5, 3, 4]
    );
}

#[test]
fn events_are_found_in_both_directions() {
    let mut app = opened("#hamelin?step=11");
    assert_eq!(steps_after(&mut app, Play::NextEvent, 4), [12, 14, 18, 18]);
    assert_eq!(steps_after(&mut app, Play::PreviousEvent, 2), [14, 12]);
    assert_eq!(steps_after(&mut opened("#devils?step=2"), Play::PreviousEvent, 1), [0]);
}

#[test]
fn the_top_speed_plays_ten_million_moves_within_a_minute() {
    let mut app = with_input("hamelin", &format!("0 0 {} 1 3 ---", "S".repeat(10_000_000)));
    app.update(Play::Speed(SPEEDS.len() - 1));
    app.update(Play::Toggle);
    assert_eq!(steps_after(&mut app, Play::Tick(1.0 / 60.0), 3_600).pop(), Some(10_000_000));
}

#[test]
fn predict_asks_before_each_key_event_and_hides_the_rest() {
    let mut app = opened("#hamelin?predict=1&step=9");
    let mut asked = Vec::new();
    while !app.shows_spoilers() {
        assert_ne!(app.horizon(), 18, "the scrubber would give the length away");
        app.update(Play::Last);
        let question = app.quiz.as_ref().unwrap().question.clone().unwrap();
        app.update(Play::Guess(Some(0)));
        let (is_right, _) = app.quiz.as_ref().unwrap().feedback.clone().unwrap();
        asked.push((app.desk().step(), question.options[question.correct], is_right));
    }
    assert_eq!(
        asked,
        [(10, "The line shifts", false), (14, "A child joins", true), (18, "He collides", false)]
    );
}

#[test]
fn predict_draws_two_runs_alike_until_they_differ() {
    let [dies, crosses] = ["9 1 3 9 9 7 1 1 8", "9 1 3 9 9 7 2 1 8"].map(|text| {
        let mut app = with_input("devils", text);
        app.update(Play::TogglePredict);
        app.update(Play::Seek(1));
        app
    });
    assert_ne!(dies.desk().run.last_step(), crosses.desk().run.last_step());
    assert_eq!(dies.timeline(point(600.0, 100.0)), crosses.timeline(point(600.0, 100.0)));
    assert_eq!(dies.scene().shapes.len(), crosses.scene().shapes.len());
}

#[test]
fn a_picture_costs_what_the_screen_shows() {
    let cost = |shape: &Shape| match shape {
        Shape::Fill(Outline::Lines(lines), _) | Shape::Stroke(Outline::Lines(lines), _) => {
            lines.concat().len()
        }
        Shape::Raster(raster) => raster.texels.len() / 50,
        _ => 1,
    };
    let row = |one| {
        String::from_iter(
            (0..1_000).map(|other| if one != other && (one + other) % 3 > 0 { 'Y' } else { 'N' }),
        ) + " "
    };
    let inputs = [
        "1000000 1 500000 600000 500001 1 2 900000 400000".to_owned(),
        format!(
            "0 0 {} 2000 2000 {}",
            ("S".repeat(1_998) + "RL").repeat(1_000),
            ("*".repeat(2_000) + " ").repeat(2_000)
        ),
        String::from_iter((0..1_000).map(row)) + "2 998",
    ];
    for (puzzle, text) in puzzles::ALL.iter().zip(inputs) {
        let mut app = opened(&format!("#{}", puzzle.about().id));
        app.update(Change::Load(text));
        app.update(Play::Seek(app.desk().run.last_step() * 9 / 10));
        app.update(Look::Follow(true));
        app.update(Look::Zoom(100.0, None));
        for _ in 0..24 {
            let shapes =
                [app.scene().shapes.clone(), app.timeline(point(800.0, 100.0)).shapes].concat();
            assert!(
                shapes.iter().map(cost).sum::<usize>() < 12_000,
                "{} at {}",
                puzzle.about().id,
                app.projection().scale()
            );
            app.update(Look::Zoom(0.55, None));
        }
    }
}
