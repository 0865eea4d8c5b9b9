//! The footer of both views: the legend, or a banner. A banner gives a game's instruction, or says
//! how two runs differ.

use super::highlights::{Highlights, Style};
use crate::puzzles::angel_demon::story::colours;
use crate::scene::{Entry, Font, Legend, Outline, Pen, Rect, Role, Scene, Symbol, point};

impl Highlights {
    /// The legend's entries for the marks of this step.
    pub fn legend(&self) -> Vec<Entry> {
        let reached = colours::REACHED_SYMBOL;
        let cross = Symbol::Figure(|scene, at| {
            scene.cross(at, Symbol::SIZE / 3.0, Pen::new(colours::BLOCKED, 2.5));
        });
        let blocks = |role, style| role == colours::BLOCKED && style == Style::CrossedOut;
        let entries = [
            (self.shades_side, Entry(reached, "node 0’s side of the cut", "0’s side")),
            (self.cut_label.is_some(), Entry(Symbol::Line(colours::cut_pen()), "cut", "cut")),
            (
                self.strokes.iter().any(|stroke| blocks(stroke.role, stroke.style)),
                Entry(cross, "blocked", "blocked"),
            ),
        ];
        entries.into_iter().filter_map(|(is_shown, entry)| is_shown.then_some(entry)).collect()
    }

    /// Draws the banner if there is one, and otherwise the legend.
    pub fn draw_footer(&self, scene: &mut Scene, legend: &Legend) {
        let Some(banner) = &self.banner else { return legend.draw_at_bottom(scene) };
        let band = Rect { min: point(0.0, scene.size.y - legend.height()), ..scene.area() };
        scene.fill(Outline::Rect(band, 0.0), Role::Ink);
        scene.text(band.centre(), banner, Font::new(12.0, Role::Panel));
    }
}
