use crate::app::export::{GifRecording, POSTER, poster};
use crate::scene::{Font, Palette, Role, Scene, Shape, Theme, point};

use super::Tab;

#[test]
fn a_poster_holds_its_whole_narration() {
    let tab = Tab::open("#angel-demon");
    for step in 0..=tab.workspace().run().last_step() {
        let below_stage =
            poster(&tab.app, step).shapes.into_iter().filter_map(|shape| match shape {
                Shape::Text { at, text, .. } if (590.0..POSTER.y).contains(&at.y) => Some(text),
                _ => None,
            });
        assert_eq!(
            Vec::from_iter(below_stage).join(" "),
            tab.workspace().narration(step).paragraphs[0].text
        );
    }
}

#[test]
fn text_in_an_svg_stays_text() {
    let mut scene = Scene::new(point(10.0, 10.0));
    scene.text(point(0.0, 0.0), "<script>&", Font::new(12.0, Role::Ink));
    assert!(
        scene
            .to_svg(&Palette::new(Theme::Dark))
            .contains(r##"fill="#e9ebf1">&lt;script&gt;&amp;</text>"##)
    );
}

#[test]
fn a_gif_decodes_to_the_frames_that_went_in() {
    let app = Tab::open("#devils").app;
    let palette = Palette::new(Theme::Light);
    assert!(GifRecording::new(&app, 0..=300, &palette).is_err());
    let mut recording = GifRecording::new(&app, 2..=3, &palette).unwrap();
    let colours = [Role::Danger, Role::Accent].map(|role| palette.rgba(role.into()));
    assert_eq!(
        colours.map(|colour| recording.add(&colour.repeat((POSTER.x * POSTER.y) as usize))),
        [false, true]
    );

    let bytes = recording.finish();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options
        .read_info(&bytes[..])
        .unwrap()
        .into_iter()
        .map(|frame| frame.unwrap().buffer[..4].to_vec());
    assert_eq!(Vec::from_iter(frames), colours);
}
