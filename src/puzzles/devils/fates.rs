//! Every outcome at once: beside each legal start, a mark for how the walk from there ends.
//! The marks sit on a ring of cells just outside the board, in rows and columns 0 and N + 1.

use super::board::Case;
use super::colours;
use super::pieces::Piece;
use super::solve::{Verdict, solve};
use super::steps::{Simulation, World};
use crate::grid::Cell;
use crate::scene::{
    Anchor, Area, Font, GridView, Grip, Outline, Pen, Point, Role, Scene, Target, point,
};
use crate::work::finish;

/// By other rules the marks cost N² steps, so larger boards go without.
const LARGEST_WALKED: u32 = 500;
const TICK: &str = "M-42 2L-28-12L-12 6L30-38L44-24L-12 34Z";

/// The pixels that the marks take outside the board.
pub const RING: f64 = 22.0;

impl Case {
    /// The legal start that a cell of the ring stands for.
    pub(super) fn start_at_mark(&self, mark: Cell) -> Option<Cell> {
        let start = Cell::new(mark.row.clamp(1, self.size), mark.column.clamp(1, self.size));
        (start != mark && Self::borders_at(self.size, start) == 1).then_some(start)
    }
}

impl Simulation {
    pub(super) fn fate(&self, start: Cell) -> Option<Verdict> {
        let case = self.world.case;
        if !self.has_other_rules {
            return Some(solve(&Case { angel: start, ..case }));
        }
        let walk = |angel| finish(World { case: Case { angel, ..case }, ..self.world }.walk());
        let starts = |line| starts_on_line(case.size, line);
        let line = if start.row == 1 || start.row == case.size { start.column } else { start.row };
        let index =
            (line as usize - 2) * 4 + starts(line).iter().position(|&other| other == start)?;
        (case.size <= LARGEST_WALKED).then(|| {
            self.fates.get_or_init(|| (2..case.size).flat_map(starts).map(walk).collect())[index]
        })
    }

    pub(super) fn draw_fates(&self, grid: &GridView, scene: &mut Scene, spoilers: bool) {
        let (size, cell) = (self.world.case.size, grid.cell_size());
        // An even stride would sample one colour only, and show Xill on every start or on none.
        let stride = (7.0 / cell).ceil() as usize | 1;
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
                let centre = grid.centre(start) + outward * ((cell + RING) / 2.0);
                let mark = Cell::new(
                    (f64::from(start.row) + outward.y) as u32,
                    (f64::from(start.column) + outward.x) as u32,
                );
                if start == self.world.case.angel {
                    scene.stroke(Outline::Circle(centre, 9.5), Pen::new(colours::ANGEL, 1.5));
                }
                match self.fate(start).filter(|_| spoilers) {
                    Some(fate) => draw_mark(scene, centre, (pitch * 0.95).min(13.0), killer(fate)),
                    None => scene.fill(Outline::Circle(centre, 2.0), Role::Dim.faded(0.6)),
                }
                // The second disc is the middle of the ring's cell, where the keyboard's cursor stops.
                scene.hit(
                    Area::Disc(centre, (pitch / 2.0).min(RING / 2.0), Target::Cell(mark)),
                    Grip::Pan,
                );
                scene.hit(Area::Disc(grid.centre(mark), 1.0, Target::Cell(mark)), Grip::Pan);
            }
        }
    }
}

pub fn draw_legend(scene: &mut Scene) {
    let font = Font::new(11.5, Role::Dim).anchored(Anchor::Start);
    let entries = [
        (None, "crosses"),
        (Some(Piece::Ogre), "ogre"),
        (Some(Piece::Xill), "Xill"),
        (Some(Piece::Zahhak), "Zahhak"),
    ];
    let (title, entry_width) = ("Other starts:", |name| font.width(name) + 22.0);
    let width = font.width(title) + entries.iter().map(|entry| entry_width(entry.1)).sum::<f64>();
    let mut at = point((scene.size.x - width) / 2.0, scene.size.y - 13.0);
    scene.text(at, title, font);
    at.x += font.width(title);
    for (killer, name) in entries {
        draw_mark(scene, at + point(10.0, 0.0), 12.0, killer);
        scene.text(at + point(20.0, 0.0), name, font);
        at.x += entry_width(name);
    }
}

/// The starts in one column (top, bottom) and in the row of the same number (left, right).
pub fn starts_on_line(size: u32, line: u32) -> [Cell; 4] {
    [Cell::new(1, line), Cell::new(size, line), Cell::new(line, 1), Cell::new(line, size)]
}

fn killer(fate: Verdict) -> Option<Piece> {
    let killers = fate.death?.killers.each();
    Piece::DEVILS.into_iter().zip(killers).find_map(|(devil, kills)| kills.then_some(devil))
}

fn draw_mark(scene: &mut Scene, centre: Point, size: f64, killer: Option<Piece>) {
    match killer {
        Some(devil) => devil.draw(scene, centre, size, false),
        None => scene.glyph(TICK, centre, size, colours::ANGEL),
    }
}
