//! When and how large the three canvases are painted. A frame is only asked for after a change.

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::prelude::*;
use web_sys::{Event, ResizeObserver};

use super::canvas::Canvas;
use super::dom::{self, id, on};
use super::{Page, presenting, storage, with_page};
use crate::app::timeline::Timeline;
use crate::app::{App, Message, RedrawExtent};
use crate::scene::{Limited, Palette, Scene, Theme, point};

/// In seconds. A longer gap between frames means a hidden tab or a stall, and is cut to this.
const LONGEST_FRAME: f64 = 0.25;

pub struct Painting {
    pub palette: Palette,
    /// How much larger everything on the stage is drawn, for a projector.
    pub magnification: f64,
    stage: Canvas,
    timeline: Canvas,
    inset: Canvas,
    frame: Option<AnimationFrame>,
    /// The time of the last frame in seconds, while an animation runs.
    last_time: Option<f64>,
    density_watch: Option<(f64, EventListener)>,
}

impl Painting {
    pub fn new() -> Self {
        let [stage, timeline, inset] =
            ["stage", "timeline", "inset"].map(|name| Canvas::new(&id(name)));
        let palette = Palette::new(Theme::Light);
        Self {
            palette,
            magnification: 1.0,
            stage,
            timeline,
            inset,
            frame: None,
            last_time: None,
            density_watch: None,
        }
    }

    pub fn request(&mut self) {
        self.frame.get_or_insert_with(|| {
            request_animation_frame(|time| with_page(move |page| page.frame(time / 1000.0)))
        });
    }

    /// Device pixels per CSS pixel. It changes without a resize when a window moves between screens.
    fn density(&mut self) -> f64 {
        let density = dom::window().device_pixel_ratio();
        if self.density_watch.as_ref().is_none_or(|watch| watch.0 != density) {
            let percent = (density * 100.0) as u32;
            let query =
                dom::media(&format!("({percent}e-2dppx <= resolution < {}e-2dppx)", percent + 1));
            self.density_watch = Some((
                density,
                EventListener::new(&query, "change", |_| {
                    with_page(|page| page.show(RedrawExtent::Stage))
                }),
            ));
        }
        density
    }
}

pub fn listen() {
    let resized = Closure::<dyn Fn()>::new(|| with_page(Page::measure)).into_js_value();
    let observer =
        ResizeObserver::new(resized.unchecked_ref()).expect("the callback is a function");
    for name in ["stage", "timeline", "inset"] {
        observer.observe(&id(name));
    }
    let motion = dom::media("(prefers-reduced-motion: reduce)");
    let is_reduced = motion.matches();
    with_page(move |page| page.send(Message::ReduceMotion(is_reduced)));
    on(&motion.clone(), "change", move |page, _: &Event| {
        page.send(Message::ReduceMotion(motion.matches()))
    });

    with_page(|page| page.set_theme(storage::chosen_theme()));
    on(&dom::media(DARK_SYSTEM), "change", |page, _: &Event| {
        page.set_theme(storage::chosen_theme())
    });
    dom::on_click("theme", |page| {
        let other = if page.painting.palette == Palette::new(Theme::Dark) {
            Theme::Light
        } else {
            Theme::Dark
        };
        // Switching back to the system's theme goes back to following the system.
        let choice = (other != system_theme()).then_some(other);
        storage::choose_theme(choice);
        page.set_theme(choice);
    });
}

const DARK_SYSTEM: &str = "(prefers-color-scheme: dark)";

fn system_theme() -> Theme {
    if dom::media(DARK_SYSTEM).matches() { Theme::Dark } else { Theme::Light }
}

impl Page {
    fn set_theme(&mut self, choice: Option<Theme>) {
        let theme = choice.unwrap_or_else(system_theme);
        dom::root().attribute("data-theme", choice.map(Theme::name));
        id("theme").press(theme == Theme::Dark);
        self.painting.palette = Palette::new(theme);
        self.painting.request();
    }

    /// Handles a resize. Paints at once, since a frame with the old picture stretched would
    /// flicker.
    fn measure(&mut self) {
        let size = id("stage").size();
        presenting::fit_narration();
        self.painting.magnification =
            if presenting::is_on() { (size.y / 560.0).min(size.x / 640.0).max(1.0) } else { 1.0 };
        if size.x >= 1.0 && size.y >= 1.0 {
            self.update(Message::Resize(size * self.painting.magnification.recip()));
        }
        self.paint();
    }

    fn frame(&mut self, time: f64) {
        self.painting.frame = None;
        if self.app.is_animating() {
            let passed = self
                .painting
                .last_time
                .map_or(1.0 / 60.0, |last| (time - last).limited(0.0, LONGEST_FRAME));
            self.send(Message::Tick(passed));
        }
        self.painting.last_time = self.app.is_animating().then_some(time);
        self.paint();
    }

    fn paint(&mut self) {
        let app = &self.app;
        let painting = &mut self.painting;
        let workspace = app.workspace();
        let density = painting.density();
        let palette = painting.palette;
        let magnification = painting.magnification;
        let timeline_size = id("timeline").size();
        let mut inset = Scene::new(id("inset").size());
        painting.stage.paint(
            workspace.stage().scene(app.params()),
            density * magnification,
            palette,
        );

        if timeline_size.x > 0.0 {
            let timeline = Timeline { workspace, size: timeline_size };
            let [first, last] = timeline.scrubber_span();
            id("scrubber").pixels("--first", first).pixels("--last", last);
            painting.timeline.paint(timeline.scene().into(), density, palette);
        }
        if inset.size.x > 0.0 {
            workspace.stage().draw_inset(app.params(), &mut inset);
            painting.inset.paint(inset.into(), density, palette);
        }
    }
}

/// The tip opens towards the stage's middle, so it never sticks out.
pub fn show_tip(app: &App, magnification: f64) {
    let stage = app.workspace().stage();
    let size = app.params().size;
    let tip = stage.tip(app.params());
    id("tip").show(tip.is_some());
    id("cursor-speech")
        .text(tip.as_ref().filter(|_| stage.has_cursor()).map_or("", |(_, text)| text));
    if let Some((at, text)) = tip {
        // A target that is hovered in a list has its tip in the stage's top right corner.
        let at = at.unwrap_or(point(size.x, -14.0));
        id("tip")
            .text(&text)
            .pixels("--x", at.x * magnification)
            .pixels("--y", at.y * magnification);
        id("tip").flag("data-left", at.x > size.x / 2.0).flag("data-above", at.y > size.y / 2.0);
    }
}
