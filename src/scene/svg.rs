//! A scene as an SVG file.

use std::fmt::{self, Write};

use super::{Anchor, Font, GLYPH_BOX, Outline, Palette, Pen, Point, Raster, Scene, Shape, Tint};

impl Scene {
    /// The scene as an SVG document, in the colours of `palette`.
    pub fn to_svg(&self, palette: &Palette) -> String {
        Svg { scene: self, palette }.to_string()
    }
}

struct Svg<'a> {
    scene: &'a Scene,
    palette: &'a Palette,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = Short(self.scene.size.x);
        let height = Short(self.scene.size.y);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {width} {height}" font-family="{}"><g>"#, Font::FAMILY)?;
        for (index, shape) in self.scene.shapes.iter().enumerate() {
            self.shape(f, index, shape)?;
            writeln!(f)?;
        }
        writeln!(f, "</g></svg>")
    }
}

impl Svg<'_> {
    fn shape(&self, f: &mut fmt::Formatter<'_>, index: usize, shape: &Shape) -> fmt::Result {
        match shape {
            Shape::Fill(outline, tint) => {
                write!(f, "<{} {}/>", element(outline), self.paint("fill", *tint))
            }
            Shape::Stroke(outline, pen) => {
                write!(f, r#"<{} fill="none" {}/>"#, element(outline), self.pen(*pen))
            }
            Shape::Glyph { path, centre, size, tint } => write!(
                f,
                r#"<path d="{path}" transform="translate({}) scale({})" fill-rule="evenodd" {}/>"#,
                pair(*centre),
                Short(size / GLYPH_BOX),
                self.paint("fill", *tint)
            ),
            Shape::Text { at, text, font } => self.text(f, *at, text, *font),
            Shape::Raster(raster) => self.raster(f, raster),
            Shape::Clip(None) => write!(f, "</g><g>"),
            Shape::Clip(Some(area)) => write!(
                f,
                r#"</g><clipPath id="clip{index}"><{}/></clipPath><g clip-path="url(#clip{index})">"#,
                element(&Outline::Rect(*area, 0.0))
            ),
        }
    }

    fn text(&self, f: &mut fmt::Formatter<'_>, at: Point, text: &str, font: Font) -> fmt::Result {
        let anchor = match font.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        write!(
            f,
            r#"<text x="{}" y="{}" font-size="{}" font-weight="{}" text-anchor="{anchor}" fill="{}">{}</text>"#,
            Short(at.x),
            Short(font.baseline(at.y)),
            Short(font.size),
            font.weight,
            self.palette.hex(font.role),
            XmlText(text)
        )
    }

    /// One path per tint, with a box for each run of equal texels.
    fn raster(&self, f: &mut fmt::Formatter<'_>, raster: &Raster) -> fmt::Result {
        let mut paths = vec![String::new(); raster.tints.len()];
        for (y, row) in raster.texels.chunks(raster.columns).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(u8::eq) {
                paths[usize::from(run[0])] += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
                x += run.len();
            }
        }
        let area = raster.area;
        let across = area.width() / raster.columns as f64;
        let down = area.height() / raster.rows() as f64;
        let corner = pair(area.min);
        let scale = pair(Point { x: across, y: down });
        write!(
            f,
            r#"<g transform="translate({corner}) scale({scale})" shape-rendering="crispEdges">"#
        )?;
        for (path, tint) in paths.iter().zip(&raster.tints) {
            write!(f, r#"<path d="{path}" {}/>"#, self.paint("fill", *tint))?;
        }
        write!(f, "</g>")
    }

    fn paint(&self, property: &str, tint: Tint) -> String {
        let colour = self.palette.hex(tint.role);
        let opacity = Short(tint.opacity);
        format!(r#"{property}="{colour}" {property}-opacity="{opacity}""#)
    }

    fn pen(&self, pen: Pen) -> String {
        let mut attributes =
            format!(r#"{} stroke-width="{}""#, self.paint("stroke", pen.tint), Short(pen.width));
        if pen.is_round() {
            attributes += r#" stroke-linecap="round" stroke-linejoin="round""#;
        }
        if let Some([dash, gap]) = pen.dash {
            attributes += &format!(r#" stroke-dasharray="{} {}""#, Short(dash), Short(gap));
        }
        attributes
    }
}

/// An element's name and its geometry.
fn element(outline: &Outline) -> String {
    match outline {
        Outline::Rect(area, radius) => {
            let radius = radius.min(area.width() / 2.0).min(area.height() / 2.0);
            let [x, y, width, height, radius] =
                [area.min.x, area.min.y, area.width(), area.height(), radius].map(Short);
            format!(r#"rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#)
        }
        Outline::Circle(centre, radius) => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(Short);
            format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#)
        }
        Outline::Lines(lines) => {
            let moves = lines.iter().flat_map(|line| line.iter().enumerate());
            let path: String = moves
                .map(|(index, &at)| format!("{}{}", if index == 0 { 'M' } else { 'L' }, pair(at)))
                .collect();
            format!(r#"path d="{path}""#)
        }
    }
}

fn pair(at: Point) -> String {
    format!("{} {}", Short(at.x), Short(at.y))
}

/// Text as an element's content. XML has no escape for a character that it forbids, so U+FFFD
/// stands in for one.
struct XmlText<'a>(&'a str);

impl fmt::Display for XmlText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // The production `Char` of XML 1.0.
            '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'.. => f.write_char(character),
            _ => f.write_char(char::REPLACEMENT_CHARACTER),
        })
    }
}

/// A number to three decimals, written with integers: float formatting is heavy in wasm.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0.abs() * 1000.0).round() as u64;
        write!(f, "{}{}", if self.0 < 0.0 { "-" } else { "" }, thousandths / 1000)?;
        match thousandths % 1000 {
            0 => Ok(()),
            fraction => write!(f, ".{fraction:03}"),
        }
    }
}
