use crate::app::timeline::{Timeline, horizon};
use crate::app::{CameraAction, Change, Message, PlayerAction, SPEEDS};
use crate::puzzles;
use crate::scene::{Outline, Scene, Shape, point};

use super::Tab;

fn timeline(tab: &Tab) -> Scene {
    Timeline { workspace: tab.workspace(), size: point(800.0, 100.0) }.scene()
}

fn steps_after(tab: &mut Tab, message: impl Into<Message> + Clone, times: usize) -> Vec<usize> {
    let step = |_| {
        tab.send(message.clone());
        tab.step()
    };
    (0..times).map(step).collect()
}

#[test]
fn playback_stops_at_the_end_and_the_picture_comes_to_rest() {
    let mut tab = Tab::open("#devils?step=5&play=1");
    assert_eq!(steps_after(&mut tab, Message::Tick(0.5), 3), [6, 7, 8]);
    tab.send(Message::Tick(0.5));
    assert!(!tab.app.is_animating());
}

#[test]
fn a_loop_repeats_its_steps() {
    assert_eq!(
        steps_after(&mut Tab::open("#hamelin?loop=3-5&play=1"), Message::Tick(0.5), 7),
        [4, 5, 3, 4, 5, 3, 4]
    );
}

#[test]
fn events_are_found_in_both_directions() {
    let mut tab = Tab::open("#hamelin?step=11");
    assert_eq!(steps_after(&mut tab, PlayerAction::NextEvent, 4), [12, 14, 18, 18]);
    assert_eq!(steps_after(&mut tab, PlayerAction::PreviousEvent, 2), [14, 12]);
    assert_eq!(steps_after(&mut Tab::open("#devils?step=2"), PlayerAction::PreviousEvent, 1), [0]);
}

#[test]
fn the_top_speed_plays_ten_million_moves_within_a_minute() {
    let mut tab = Tab::with("hamelin", &format!("0 0 {} 1 3 ---", "S".repeat(10_000_000)));
    tab.send(Message::Speed(SPEEDS[SPEEDS.len() - 1]));
    tab.send(PlayerAction::Toggle);
    assert_eq!(steps_after(&mut tab, Message::Tick(1.0 / 60.0), 3_600).pop(), Some(10_000_000));
}

#[test]
fn predict_asks_before_each_key_event_and_hides_the_rest() {
    let mut tab = Tab::open("#hamelin?predict=1&step=9");
    let mut asked = Vec::new();
    while !tab.workspace().shows_spoilers() {
        assert_ne!(horizon(tab.workspace()), 18, "the scrubber would give the length away");
        tab.send(PlayerAction::Last);
        let question = tab.workspace().mode().quiz().unwrap().question().unwrap().clone();
        tab.send(PlayerAction::Guess(Some(0)));
        let (is_right, _) = *tab.workspace().mode().quiz().unwrap().feedback().unwrap();
        asked.push((tab.step(), question.options[question.correct], is_right));
    }
    assert_eq!(
        asked,
        [(10, "The line shifts", false), (14, "A child joins", true), (18, "He collides", false)]
    );
}

#[test]
fn predict_draws_two_runs_alike_until_they_differ() {
    let [dies, crosses] = ["9 1 3 9 9 7 1 1 8", "9 1 3 9 9 7 2 1 8"].map(|text| {
        let mut tab = Tab::with("devils", text);
        tab.send(Message::TogglePredict);
        tab.send(PlayerAction::Seek(1));
        tab
    });
    assert_ne!(dies.workspace().run().last_step(), crosses.workspace().run().last_step());
    assert_eq!(timeline(&dies), timeline(&crosses));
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
    assert_eq!(inputs.len(), puzzles::ALL.len(), "each puzzle needs a large input here");
    for (puzzle, text) in puzzles::ALL.iter().zip(inputs) {
        let mut tab = Tab::open(&format!("#{}", puzzle.about().id));
        tab.send(Change::Load(text));
        tab.send(PlayerAction::Seek(tab.workspace().run().last_step() * 9 / 10));
        tab.send(CameraAction::Follow(true));
        tab.send(CameraAction::Zoom(100.0, None));
        for _ in 0..24 {
            let shapes = [tab.scene().shapes.clone(), timeline(&tab).shapes].concat();
            assert!(
                shapes.iter().map(cost).sum::<usize>() < 12_000,
                "{} at {}",
                puzzle.about().id,
                tab.projection().scale()
            );
            tab.send(CameraAction::Zoom(0.55, None));
        }
    }
}
