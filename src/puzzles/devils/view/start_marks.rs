//! A mark beside each legal start of the angel, which shows how the walk from there ends.
//! The marks sit on a ring of cells just outside the board, in rows and columns 0 and N + 1.

use crate::grid::Cell;
use crate::puzzles::devils::model::board::{Case, starts_on_line};
use crate::puzzles::devils::model::piece::Piece;
use crate::puzzles::devils::model::solve::Verdict;
use crate::puzzles::devils::model::steps::Simulation;
use crate::puzzles::devils::story::colours;
use crate::scene::{
    Area, DragAction, Entry, GridView, Outline, Pen, Point, Role, Scene, Symbol, Target,
};

const TICK: &str = "M-42 2L-28-12L-12 6L30-38L44-24L-12 34Z";

/// The pixels that the marks take outside the board.
pub const WIDTH: f64 = 22.0;
/// Marks that would be fewer pixels apart are thinned out.
const MIN_PITCH: f64 = 7.0;
/// The radius of the ring round the mark of the angel's own start.
const CHOSEN_RADIUS: f64 = 9.5;

pub const LEGEND: &[Entry] = &[
    Entry(Symbol::None, "From each other start:", "Other starts:"),
    Entry(Symbol::Figure(|scene, at| draw_legend_mark(scene, at, None)), "she crosses", "safe"),
    Entry(
        Symbol::Figure(|scene, at| draw_legend_mark(scene, at, Some(Piece::Ogre))),
        "the ogre kills her",
        "ogre",
    ),
    Entry(
        Symbol::Figure(|scene, at| draw_legend_mark(scene, at, Some(Piece::Xill))),
        "Xill does",
        "Xill",
    ),
    Entry(
        Symbol::Figure(|scene, at| draw_legend_mark(scene, at, Some(Piece::Zahhak))),
        "Zahhak does",
        "Zahhak",
    ),
];

impl Simulation {
    pub(crate) fn draw_start_marks(&self, grid: &GridView, scene: &mut Scene, spoilers: bool) {
        let size = self.world.case.size;
        let cell = grid.cell_size();
        // An even stride would sample one colour only, and show Xill on every start or on none.
        let stride = (MIN_PITCH / cell).ceil() as usize | 1;
        let pitch = cell * stride as f64;
        for side in 0..4 {
            let seen = if side < 2 { &grid.columns } else { &grid.rows };
            for line in (seen.start.max(2)..seen.end.min(size)).step_by(stride) {
                let start = starts_on_line(size, line)[side];
                if !grid.shows(start) {
                    continue;
                }
                let outward =
                    Point::from(Case { angel: start, ..self.world.case }.heading()) * -1.0;
                let centre = grid.centre(start) + outward * ((cell + WIDTH) / 2.0);
                let mark = Cell::new(
                    (f64::from(start.row) + outward.y) as u32,
                    (f64::from(start.column) + outward.x) as u32,
                );
                if start == self.world.case.angel {
                    scene.stroke(
                        Outline::Circle(centre, CHOSEN_RADIUS),
                        Pen::new(colours::ANGEL, 1.5),
                    );
                }
                if spoilers {
                    let killer = killer(self.world.verdict_from(start));
                    draw_mark(scene, centre, (pitch - 0.5).min(Symbol::SIZE), killer);
                } else {
                    scene.fill(Outline::Circle(centre, 2.0), Role::Dim.faded(0.6));
                }
                // The second disc is the ring cell's middle, where the keyboard's cursor stops.
                scene.hit(
                    Area::Disc(centre, (pitch / 2.0).min(WIDTH / 2.0), Target::Cell(mark)),
                    DragAction::Pan,
                );
                scene.hit(Area::Disc(grid.centre(mark), 1.0, Target::Cell(mark)), DragAction::Pan);
            }
        }
    }
}

fn killer(verdict: Verdict) -> Option<Piece> {
    let killers = verdict.death?.killers.each();
    Piece::DEVILS.into_iter().zip(killers).find_map(|(devil, kills)| kills.then_some(devil))
}

fn draw_legend_mark(scene: &mut Scene, centre: Point, killer: Option<Piece>) {
    draw_mark(scene, centre, Symbol::SIZE, killer);
}

fn draw_mark(scene: &mut Scene, centre: Point, size: f64, killer: Option<Piece>) {
    match killer {
        Some(devil) => devil.draw(scene, centre, size, false),
        None => scene.glyph(TICK, centre, size, colours::ANGEL),
    }
}
