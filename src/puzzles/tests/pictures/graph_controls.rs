//! The controls that the graph's picture adds to the page.

use super::{PHONE, SMALL_PHONE, ViewParams, example, run, texts};
use crate::framework::{AnyPicture, ControlPlace, View, Widget};
use crate::testing::cases;

fn shown_widgets(picture: &dyn AnyPicture) -> Vec<Widget> {
    let projection = ViewParams::at(0).projection(picture);
    let view = View { step: 0, moment: 0.0, projection, spoilers: true, hover: None, ghost: None };
    picture.widgets(&view).into_iter().filter(|widget| widget.is_shown).collect()
}

#[test]
fn the_first_step_shows_two_controls_outside_the_menus_and_only_the_story_has_the_chart() {
    let text = example("angel-demon", "Two towns");
    let by_method = |method| cases::read("angel-demon", text).run_by_method(0, method).unwrap();
    let runs = [(run("angel-demon", text, ""), true), (by_method(1), false), (by_method(2), false)];
    for (run, has_chart) in runs {
        let picture = run.picture();
        let mut widgets = shown_widgets(&*picture);
        widgets.retain(|widget| {
            !matches!(widget.place, ControlPlace::ViewMenu | ControlPlace::Fields)
        });
        let ids = Vec::from_iter(widgets.iter().map(|widget| &widget.id));
        assert_eq!(ids, ["play-angel", "play-demon"]);
        assert_eq!(picture.inset().is_some(), has_chart);
    }
}

#[test]
fn a_game_opens_with_its_instruction_on_the_stage_and_in_the_card() {
    let instructions = [
        ("angel", "Your move: add up to 2 pairs to keep 0 and 9 joined."),
        ("demon", "Your move: block up to 3 pairs to cut 0 off from 9."),
    ];
    for (side, instruction) in instructions {
        let mut picture = run("angel-demon", example("angel-demon", "Two towns"), "").picture();
        picture.restore(&|name| (name == "game").then(|| side.to_owned()));
        while picture.is_working() {
            picture.work();
        }
        for size in [PHONE, SMALL_PHONE] {
            let scene = ViewParams::at(0).on(size).of_picture(&*picture);
            let (_, area) = texts(&scene).find(|(text, _)| *text == instruction).unwrap();
            assert!(scene.area().encloses(area), "{side}");
        }
        let reply = shown_widgets(&*picture).into_iter().find(|widget| widget.id == "reply");
        assert!(reply.unwrap().label.starts_with(instruction), "{side}");
    }
}
