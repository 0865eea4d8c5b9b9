//! Image export: a step with its narration, and a range of steps as a GIF.

use std::ops::RangeInclusive;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{App, ViewParams};
use crate::scene::{Anchor, Font, Outline, Palette, Point, Role, Scene, point, rect};
use crate::words::{grouped, joined};

pub const MAX_GIF_FRAMES: usize = 300;
const IN_MEMORY: &str = "writing to memory cannot fail";
/// The size of every exported picture. It does not depend on the screen or on the step.
pub const POSTER: Point = point(760.0, 666.0);
const BODY: Font = Font::new(15.0, Role::Ink).anchored(Anchor::Start);
const SMALL_BODY: Font = Font { size: 13.0, ..BODY };
/// The lines that are kept for the narration, below its lead.
const USUAL_LINES: usize = 3;
/// The most lines that the narration may take. The stage then still has half of the poster.
const MAX_LINES: usize = 13;
const LINE_HEIGHT: f64 = 22.0;
const PADDING: f64 = 18.0;

/// The stage at a step with its narration below. A long narration takes room from the stage.
pub fn poster(app: &App, step: usize) -> Scene {
    let mut paragraphs = app.workspace().narration(step).paragraphs;
    let lead = std::mem::take(&mut paragraphs[0].lead);
    let (font, lines) = typeset(&joined(&paragraphs, " "));
    let caption_height = (lines.len().max(USUAL_LINES) + 1) as f64 * LINE_HEIGHT + PADDING;
    let size = point(POSTER.x, POSTER.y - caption_height);
    let params = ViewParams { size, step, moment: step as f64, ..app.params() };

    let mut poster = Scene::new(POSTER);
    poster.fill(Outline::Rect(poster.area(), 0.0), Role::Background);
    poster.shapes.extend(app.workspace().stage().still(params).shapes);
    poster.fill(Outline::Rect(rect(0.0, size.y, POSTER.x, caption_height), 0.0), Role::Panel);

    let line =
        |index: usize| point(PADDING, size.y + PADDING / 2.0 + (index as f64 + 0.5) * LINE_HEIGHT);
    poster.text(line(0), lead, BODY.bold());
    poster.text(
        point(POSTER.x - PADDING, line(0).y),
        app.workspace().about().title,
        Font::new(12.0, Role::Dim).anchored(Anchor::End),
    );
    for (index, text) in lines.into_iter().enumerate() {
        poster.text(line(index + 1), text, font);
    }
    poster
}

/// The font and the lines of a narration. The small font is used only if it makes the text fit the
/// usual lines, which keeps the stage still from one frame of a GIF to the next.
fn typeset(text: &str) -> (Font, Vec<String>) {
    let fits = |&font: &Font| wrapped(text, font).len() <= USUAL_LINES;
    let font = [BODY, SMALL_BODY].into_iter().find(fits).unwrap_or(BODY);
    let mut lines = wrapped(text, font);
    if lines.len() > MAX_LINES {
        lines.truncate(MAX_LINES - 1);
        lines.push("…".to_owned());
    }
    (font, lines)
}

/// Parses the first and last step that the user has typed. An error is a message for the user.
pub fn step_range(app: &App, first: &str, last: &str) -> Result<RangeInclusive<usize>, String> {
    let known = app.workspace().last_known_step();
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last <= known => Ok(first..=last),
        _ => Err(format!("Give two steps from 0 to {}, the lower one first.", grouped(known))),
    }
}

/// The file name, without an extension, for exports of the case on the stage.
pub fn file_stem(app: &App) -> String {
    format!(
        "{}-{}",
        app.workspace().about().id,
        app.workspace().stage().runs().selection.case() + 1
    )
}

fn wrapped(text: &str, font: Font) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if font.width(&format!("{line} {word}")) < POSTER.x - 2.0 * PADDING => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A GIF that is built one poster at a time, so that the page stays responsive.
pub struct GifRecording {
    pub steps: RangeInclusive<usize>,
    pub next: usize,
    encoder: Encoder<Vec<u8>>,
    colours: Vec<[u8; 3]>,
    /// The nearest colour for each RGB value at six bits a channel, found when first needed.
    nearest: Vec<u8>,
    previous: Vec<u8>,
    /// In hundredths of a second.
    delay: u16,
}

impl GifRecording {
    /// Stands for a pixel that has not changed, and for a colour not yet looked up.
    const NONE: u8 = u8::MAX;

    pub fn new(app: &App, steps: RangeInclusive<usize>, palette: &Palette) -> Result<Self, String> {
        if app.workspace().mode().is_game() {
            return Err(
                "What is on the stage has no steps to animate. Save it as a picture.".into()
            );
        }
        if steps.end() - steps.start() >= MAX_GIF_FRAMES {
            return Err(format!(
                "A GIF holds {MAX_GIF_FRAMES} steps at most. Pick a shorter range."
            ));
        }
        let colours = colours(palette);
        let encoder =
            Encoder::new(Vec::new(), POSTER.x as u16, POSTER.y as u16, colours.as_flattened());
        let mut encoder = encoder.expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let delay = (100 / app.pace().speed).max(2) as u16;
        let nearest = vec![Self::NONE; 1 << 18];
        let previous = vec![Self::NONE; (POSTER.x * POSTER.y) as usize];
        Ok(Self { next: *steps.start(), steps, encoder, colours, nearest, previous, delay })
    }

    /// Adds the pixels of the poster of step `next`, and says whether that was the last.
    pub fn add(&mut self, rgba: &[u8]) -> bool {
        const LAST_DELAY: u16 = 300;
        let is_last = self.next == *self.steps.end();
        let indices: Vec<_> = rgba.as_chunks().0.iter().map(|&pixel| self.index(pixel)).collect();
        let changes = indices
            .iter()
            .zip(&self.previous)
            .map(|(&now, &before)| if now == before { Self::NONE } else { now });
        let frame = Frame::from_indexed_pixels(
            POSTER.x as u16,
            POSTER.y as u16,
            Vec::from_iter(changes),
            Some(Self::NONE),
        );
        let frame = Frame {
            delay: if is_last { LAST_DELAY } else { self.delay },
            dispose: DisposalMethod::Keep,
            ..frame
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.previous = indices;
        self.next += 1;
        is_last
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    fn index(&mut self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let key =
            [red, green, blue].iter().fold(0, |key, channel| key << 6 | usize::from(channel >> 2));
        if self.nearest[key] == Self::NONE {
            let error = |colour: &[u8; 3]| {
                colour
                    .iter()
                    .zip([red, green, blue])
                    .map(|(&one, other)| u32::from(one.abs_diff(other)).pow(2))
                    .sum::<u32>()
            };
            self.nearest[key] = self
                .colours
                .iter()
                .map(error)
                .zip(0..Self::NONE)
                .min()
                .map_or(0, |(_, index)| index);
        }
        self.nearest[key]
    }
}

/// The GIF's palette: every role, and its blends with the two main backgrounds, which antialiased
/// edges and translucent fills need.
fn colours(palette: &Palette) -> Vec<[u8; 3]> {
    let mut colours = Vec::new();
    for role in Role::ALL {
        colours.push(palette.blend(role.into(), Role::Background));
        for background in [Role::Background, Role::DarkCell] {
            colours.extend(
                [0.08, 0.15, 0.23, 0.35, 0.5, 0.66, 0.83]
                    .map(|opacity| palette.blend(role.faded(opacity), background)),
            );
        }
    }
    colours.resize(256, [0; 3]);
    colours
}
