use crate::app::export::{GifRecording, POSTER, poster};
use crate::puzzles;
use crate::scene::{Font, Palette, Role, Scene, Shape, Theme, point};
use crate::words::joined;

use super::{Tab, link};

/// Checks that each step's poster ends with its whole narration, in a readable size. Returns the
/// most lines that a narration takes.
fn check_narrations(tab: &Tab) -> usize {
    let check = |step| {
        let shapes = poster(&tab.app, step).shapes;
        let caption = shapes.rsplit(|shape| !matches!(shape, Shape::Text { .. })).next().unwrap();
        let mut lines = Vec::new();
        for shape in caption {
            let Shape::Text { at, text, font } = shape else { continue };
            if text != tab.workspace().about().title {
                assert!(font.size >= 13.0, "{text}");
                assert!(Scene::new(POSTER).area().encloses(font.area(*at, text)), "{text}");
                lines.push(text.as_str());
            }
        }
        let narration = joined(&tab.workspace().narration(step).paragraphs, " ");
        assert!(lines.join(" ").split_whitespace().eq(narration.split_whitespace()), "{lines:?}");
        lines.len()
    };
    (0..=tab.workspace().run().last_step()).map(check).max().unwrap()
}

#[test]
fn a_poster_holds_its_whole_narration_in_a_readable_size() {
    let mut most_lines = 0;
    for puzzle in puzzles::ALL.diagnostics() {
        let id = puzzle.about().id;
        check_narrations(&Tab::open(&format!("#{id}")));
        for rule in puzzle.rules() {
            let tab = Tab::open(&format!("{}&rules={}", link(id, rule.example), rule.id));
            most_lines = most_lines.max(check_narrations(&tab));
        }
    }
    assert!(most_lines > 5, "some mistake has a long narration");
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
