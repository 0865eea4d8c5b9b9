//! Painting a scene on a canvas.

use std::f64::consts::TAU;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, ImageData, Path2d};

use super::dom::{self, Handle};
use crate::scene::{
    Anchor, Font, GLYPH_BOX, Outline, Palette, Pen, Point, Raster, Rect, Scene, Shape, Tint,
};

/// iOS stops drawing on a larger canvas.
const MAX_PIXELS: f64 = 4096.0;

pub struct Canvas {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    glyphs: Vec<(&'static str, Path2d)>,
    /// An off-screen canvas that holds a raster before it is scaled.
    scratch: Option<Box<Self>>,
    shown: Option<(Rc<Scene>, f64, Palette)>,
}

impl Canvas {
    pub fn new(element: &Handle) -> Self {
        let element: HtmlCanvasElement = (*element).clone().unchecked_into();
        let context = element
            .get_context("2d")
            .ok()
            .flatten()
            .expect("the canvas has a 2D context")
            .unchecked_into();
        Self { element, context, glyphs: Vec::new(), scratch: None, shown: None }
    }

    pub fn detached() -> Self {
        Self::new(&dom::create("canvas"))
    }

    /// Paints with `density` device pixels to a pixel of the scene, unless that is on show already.
    pub fn paint(&mut self, scene: Rc<Scene>, density: f64, palette: Palette) {
        let wanted = (scene, density, palette);
        if self.shown.as_ref() != Some(&wanted) && wanted.0.size.x >= 1.0 && wanted.0.size.y >= 1.0
        {
            self.repaint(&wanted.0, density, &palette)
                .expect("a scene holds only shapes that can be painted");
            self.shown = Some(wanted);
        }
    }

    pub fn rgba(&self) -> Vec<u8> {
        let image = self.context.get_image_data(
            0.0,
            0.0,
            self.element.width().into(),
            self.element.height().into(),
        );
        image.expect("the canvas has pixels of its own only").data().0
    }

    fn resize(&self, width: u32, height: u32) {
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
    }

    fn repaint(&mut self, scene: &Scene, density: f64, palette: &Palette) -> Result<(), JsValue> {
        let size = scene.size;
        let density = density.min(MAX_PIXELS / size.x.max(size.y));
        let width = (size.x * density).round();
        let height = (size.y * density).round();
        self.resize(width as u32, height as u32);
        let mut brush =
            Brush { context: self.context.clone(), palette, fill: None, pen: None, font: None };
        self.context.set_transform(width / size.x, 0.0, 0.0, height / size.y, 0.0, 0.0)?;
        self.context.clear_rect(0.0, 0.0, size.x, size.y);
        self.context.save();
        for shape in &scene.shapes {
            match shape {
                Shape::Fill(outline, tint) => brush.fill(outline, *tint)?,
                Shape::Stroke(outline, pen) => brush.stroke(outline, *pen)?,
                Shape::Glyph { path, centre, size, tint } => {
                    brush.glyph(self.glyph(path)?, *centre, size / GLYPH_BOX, *tint)?
                }
                Shape::Text { at, text, font } => brush.text(*at, text, *font)?,
                Shape::Raster(raster) => self.raster(raster, palette)?,
                Shape::Clip(area) => brush.clip(*area)?,
            }
        }
        self.context.restore();
        Ok(())
    }

    fn glyph(&mut self, data: &'static str) -> Result<&Path2d, JsValue> {
        let index =
            self.glyphs.iter().position(|glyph| glyph.0 == data).unwrap_or(self.glyphs.len());
        if index == self.glyphs.len() {
            self.glyphs.push((data, Path2d::new_with_path_string(data)?));
        }
        Ok(&self.glyphs[index].1)
    }

    fn raster(&mut self, raster: &Raster, palette: &Palette) -> Result<(), JsValue> {
        let colours: Vec<_> = raster.tints.iter().map(|&tint| palette.rgba(tint)).collect();
        let pixels: Vec<_> =
            raster.texels.iter().map(|&texel| colours[usize::from(texel)]).collect();
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(pixels.as_flattened()),
            raster.columns as u32,
        )?;
        let scratch = self.scratch.get_or_insert_with(|| Box::new(Self::detached()));
        scratch.resize(image.width(), image.height());
        scratch.context.put_image_data(&image, 0.0, 0.0)?;
        let area = raster.area;
        self.context.set_image_smoothing_enabled(false);
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &scratch.element,
            area.min.x,
            area.min.y,
            area.width(),
            area.height(),
        )
    }
}

/// Remembers the context's settings, since each change of one is a string to pass and parse.
struct Brush<'a> {
    context: CanvasRenderingContext2d,
    palette: &'a Palette,
    fill: Option<Tint>,
    pen: Option<Pen>,
    font: Option<Font>,
}

impl Brush<'_> {
    fn colour(&self, tint: Tint) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.palette.rgba(tint)))
    }

    fn set_fill(&mut self, tint: Tint) {
        if self.fill.replace(tint) != Some(tint) {
            self.context.set_fill_style_str(&self.colour(tint));
        }
    }

    fn trace(&self, outline: &Outline) -> Result<(), JsValue> {
        let context = &self.context;
        context.begin_path();
        match outline {
            Outline::Rect(area, radius) => context.round_rect_with_f64(
                area.min.x,
                area.min.y,
                area.width(),
                area.height(),
                *radius,
            )?,
            Outline::Circle(centre, radius) => {
                context.arc(centre.x, centre.y, *radius, 0.0, TAU)?
            }
            Outline::Lines(lines) => {
                for (index, at) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                    if index == 0 {
                        context.move_to(at.x, at.y)
                    } else {
                        context.line_to(at.x, at.y)
                    }
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self, outline: &Outline, tint: Tint) -> Result<(), JsValue> {
        self.set_fill(tint);
        if let Outline::Rect(area, 0.0) = outline {
            // Twice as fast as a path, which counts for the thousands of dots of a large graph.
            self.context.fill_rect(area.min.x, area.min.y, area.width(), area.height());
        } else {
            self.trace(outline)?;
            self.context.fill();
        }
        Ok(())
    }

    fn stroke(&mut self, outline: &Outline, pen: Pen) -> Result<(), JsValue> {
        if self.pen.replace(pen) != Some(pen) {
            self.context.set_stroke_style_str(&self.colour(pen.tint));
            self.context.set_line_width(pen.width);
            self.context.set_line_cap(if pen.is_round() { "round" } else { "butt" });
            self.context.set_line_join("round");
            self.context.set_line_dash(&Array::from_iter(
                pen.dash.into_iter().flatten().map(JsValue::from),
            ))?;
        }
        self.trace(outline)?;
        self.context.stroke();
        Ok(())
    }

    fn glyph(
        &mut self,
        path: &Path2d,
        centre: Point,
        scale: f64,
        tint: Tint,
    ) -> Result<(), JsValue> {
        self.set_fill(tint);
        self.context.save();
        self.context.transform(scale, 0.0, 0.0, scale, centre.x, centre.y)?;
        self.context.fill_with_path_2d_and_winding(path, CanvasWindingRule::Evenodd);
        self.context.restore();
        Ok(())
    }

    fn text(&mut self, at: Point, text: &str, font: Font) -> Result<(), JsValue> {
        self.set_fill(font.role.into());
        if self.font.replace(font) != Some(font) {
            let tenths = (font.size * 10.0).round() as u32;
            self.context.set_font(&format!(
                "{} {}.{}px {}",
                font.weight,
                tenths / 10,
                tenths % 10,
                Font::FAMILY
            ));
            self.context.set_text_align(match font.anchor {
                Anchor::Start => "left",
                Anchor::Middle => "center",
                Anchor::End => "right",
            });
        }
        self.context.fill_text(text, at.x, font.baseline(at.y))
    }

    /// A clip can only be lifted by restoring the context, which forgets its settings too.
    fn clip(&mut self, area: Option<Rect>) -> Result<(), JsValue> {
        self.context.restore();
        self.context.save();
        self.fill = None;
        self.pen = None;
        self.font = None;
        if let Some(area) = area {
            self.trace(&Outline::Rect(area, 0.0))?;
            self.context.clip();
        }
        Ok(())
    }
}
