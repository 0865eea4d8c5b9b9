//! A key to a picture's symbols. On a narrow stage it uses short texts, and wraps if those do not
//! fit either.

use super::{Anchor, Font, Outline, Pen, Point, Rect, Role, Scene, point};

const FONT: Font = Font::new(11.5, Role::Dim).anchored(Anchor::Start);
const ROW_HEIGHT: f64 = 18.0;
const LINE_LENGTH: f64 = 22.0;
const AFTER_SYMBOL: f64 = 5.0;
const BETWEEN_ENTRIES: f64 = 11.0;
const MARGIN: f64 = 4.0;

/// The sample that is drawn before a legend entry's text.
#[derive(Clone, Copy)]
pub enum Symbol {
    /// No sample: the entry is a heading.
    None,
    /// A short line drawn with this pen.
    Line(Pen),
    /// Draws a figure of [`Symbol::SIZE`] around a point.
    Figure(fn(&mut Scene, Point)),
}

impl Symbol {
    /// The width and the height of a figure, in pixels.
    pub const SIZE: f64 = 13.0;

    /// The pixels before the entry's words.
    fn indent(self) -> f64 {
        match self {
            Self::None => 0.0,
            Self::Line(_) => LINE_LENGTH + AFTER_SYMBOL,
            Self::Figure(_) => Self::SIZE + AFTER_SYMBOL,
        }
    }
}

/// A symbol, its meaning, and its meaning in short.
#[derive(Clone, Copy)]
pub struct Entry(pub Symbol, pub &'static str, pub &'static str);

type Row = Vec<(Symbol, &'static str)>;

/// Entries, laid out for a width.
pub struct Legend {
    rows: Vec<Row>,
}

impl Legend {
    /// Lays out entries for a stage that is `width` pixels wide.
    pub fn new(entries: &[Entry], width: f64) -> Self {
        let fits = |row: &Row| row_width(row) <= width - 2.0 * MARGIN;
        let in_full = entries.iter().map(|&Entry(symbol, words, _)| (symbol, words)).collect();
        if fits(&in_full) {
            return Self { rows: vec![in_full] };
        }
        let mut rows: Vec<Row> = Vec::new();
        for &Entry(symbol, _, words) in entries {
            let entry = (symbol, words);
            match rows.last_mut().filter(|row| fits(&[row, &[entry][..]].concat())) {
                Some(row) => row.push(entry),
                None => rows.push(vec![entry]),
            }
        }
        Self { rows }
    }

    /// Like [`Self::new`], with the entry `more` appended. The legend gains no row by it: entries
    /// are dropped from the front if necessary.
    pub fn with(entries: &[Entry], more: Option<Entry>, width: f64) -> Self {
        let usual = Self::new(entries, width);
        let Some(more) = more else { return usual };
        let mut fuller = (0..=entries.len())
            .map(|first| Self::new(&[&entries[first..], &[more]].concat(), width));
        fuller.find(|legend| legend.rows.len() <= usual.rows.len()).unwrap_or(usual)
    }

    /// The legend's height in pixels.
    pub fn height(&self) -> f64 {
        self.rows.len() as f64 * ROW_HEIGHT + MARGIN
    }

    /// The part of a stage that remains above a legend at its bottom.
    pub fn above(&self, stage: Rect) -> Rect {
        Rect { max: stage.max - point(0.0, self.height()), ..stage }
    }

    /// Draws the legend along the bottom of the scene.
    pub fn draw_at_bottom(&self, scene: &mut Scene) {
        self.draw(scene, scene.size.y - self.height());
    }

    /// Draws the rows downwards from `top`, each centred on the stage.
    pub fn draw(&self, scene: &mut Scene, top: f64) {
        for (index, row) in self.rows.iter().enumerate() {
            let middle = top + (index as f64 + 0.5) * ROW_HEIGHT;
            let mut at = point((scene.size.x - row_width(row)) / 2.0, middle);
            for &(symbol, words) in row {
                match symbol {
                    Symbol::None => {}
                    Symbol::Line(pen) => {
                        scene.stroke(Outline::line([at, at + point(LINE_LENGTH, 0.0)]), pen);
                    }
                    Symbol::Figure(draw) => draw(scene, at + point(Symbol::SIZE / 2.0, 0.0)),
                }
                at.x += symbol.indent();
                scene.text(at, words, FONT);
                at.x += FONT.width(words) + BETWEEN_ENTRIES;
            }
        }
    }
}

fn row_width(row: &Row) -> f64 {
    let widths = row.iter().map(|(symbol, words)| symbol.indent() + FONT.width(words));
    widths.map(|width| width + BETWEEN_ENTRIES).sum::<f64>() - BETWEEN_ENTRIES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_legend_shortens_before_it_wraps() {
        let entries = [Entry(Symbol::None, "in many words", "brief"); 3];
        let words = |width| -> Vec<Vec<_>> {
            let rows = Legend::new(&entries, width).rows.into_iter();
            rows.map(|row| row.into_iter().map(|(_, words)| words).collect()).collect()
        };
        assert_eq!(words(400.0), [["in many words"; 3]]);
        assert_eq!(words(200.0), [["brief"; 3]]);
        assert_eq!(words(90.0), [vec!["brief"; 2], vec!["brief"]]);
    }
}
