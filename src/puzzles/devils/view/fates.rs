//! Every outcome at once: beside each legal start, a mark for how the walk from there ends.
//! The marks sit on a ring of cells just outside the board, in rows and columns 0 and N + 1.

use crate::grid::Cell;
use crate::puzzles::devils::model::board::{Case, starts_on_line};
use crate::puzzles::devils::model::piece::Piece;
use crate::puzzles::devils::model::solve::{Death, Verdict};
use crate::puzzles::devils::model::steps::{Simulation, World};
use crate::puzzles::devils::story::colours;
use crate::scene::{
    Area, DragAction, Entry, GridView, Outline, Pen, Point, Role, Scene, Symbol, Target,
};

const TICK: &str = "M-42 2L-28-12L-12 6L30-38L44-24L-12 34Z";

/// The pixels that the marks take outside the board.
pub const RING: f64 = 22.0;
/// Marks that would be fewer pixels apart are thinned out.
const MIN_PITCH: f64 = 7.0;
/// The radius of the ring round the mark of the angel's own start.
const CHOSEN_RADIUS: f64 = 9.5;

pub const LEGEND: &[Entry] = &[
    Entry(Symbol::None, "From each other start:", "Other starts:"),
    Entry(Symbol::Figure(|scene, at| draw_key(scene, at, None)), "she crosses", "safe"),
    Entry(
        Symbol::Figure(|scene, at| draw_key(scene, at, Some(Piece::Ogre))),
        "the ogre kills her",
        "ogre",
    ),
    Entry(Symbol::Figure(|scene, at| draw_key(scene, at, Some(Piece::Xill))), "Xill does", "Xill"),
    Entry(
        Symbol::Figure(|scene, at| draw_key(scene, at, Some(Piece::Zahhak))),
        "Zahhak does",
        "Zahhak",
    ),
];

impl Case {
    /// The legal start that a cell of the ring stands for.
    pub(crate) fn start_at_mark(&self, mark: Cell) -> Option<Cell> {
        let start = Cell::new(mark.row.clamp(1, self.size), mark.column.clamp(1, self.size));
        (start != mark && Self::borders_at(self.size, start) == 1).then_some(start)
    }
}

impl World {
    /// The seconds in which the ogre is within a cell of the angel, Xill wakes, or she is on
    /// Zahhak's way.
    pub(crate) fn close_calls(self) -> impl Iterator<Item = u32> {
        let case = self.case;
        let beside = case.second_beside(case.ogre);
        let passing = (beside - 1).max(1)..=(beside + 1).min(case.size);
        let ogre = passing.filter(move |&second| case.angel_at(second).distance(case.ogre) <= 1);
        let last_move = self.poisoned_moves(case.size);
        let crossings = case.moves_in_lane().into_iter().filter(move |&moves| moves <= last_move);
        let zahhak = crossings.map(move |moves| case.second_beside(case.zahhak_after(moves)));
        ogre.chain([self.xill_wakes()]).chain(zahhak)
    }

    /// How the walk from a start ends, by any rules, without walking. The angel can only die in a
    /// close call, or a second after Xill wakes, when her colour has changed and he may still
    /// strike.
    pub(crate) fn fate(self, start: Cell) -> Verdict {
        let world = Self { case: Case { angel: start, ..self.case }, ..self };
        let seconds = world.close_calls().chain([world.xill_wakes() + 1]);
        let is_deadly = |&second: &u32| second <= world.case.size && world.killers(second).any();
        let death = seconds.filter(is_deadly).min().map(|second| Death {
            second,
            cell: world.case.angel_at(second),
            killers: world.killers(second),
        });
        Verdict { death }
    }
}

impl Simulation {
    pub(crate) fn draw_fates(&self, grid: &GridView, scene: &mut Scene, spoilers: bool) {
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
                let centre = grid.centre(start) + outward * ((cell + RING) / 2.0);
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
                    let killer = killer(self.world.fate(start));
                    draw_mark(scene, centre, (pitch - 0.5).min(Symbol::SIZE), killer);
                } else {
                    scene.fill(Outline::Circle(centre, 2.0), Role::Dim.faded(0.6));
                }
                // The second disc is the ring cell's middle, where the keyboard's cursor stops.
                scene.hit(
                    Area::Disc(centre, (pitch / 2.0).min(RING / 2.0), Target::Cell(mark)),
                    DragAction::Pan,
                );
                scene.hit(Area::Disc(grid.centre(mark), 1.0, Target::Cell(mark)), DragAction::Pan);
            }
        }
    }
}

fn killer(fate: Verdict) -> Option<Piece> {
    let killers = fate.death?.killers.each();
    Piece::DEVILS.into_iter().zip(killers).find_map(|(devil, kills)| kills.then_some(devil))
}

fn draw_key(scene: &mut Scene, centre: Point, killer: Option<Piece>) {
    draw_mark(scene, centre, Symbol::SIZE, killer);
}

fn draw_mark(scene: &mut Scene, centre: Point, size: f64, killer: Option<Piece>) {
    match killer {
        Some(devil) => devil.draw(scene, centre, size, false),
        None => scene.glyph(TICK, centre, size, colours::ANGEL),
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::puzzles::devils::model::mistakes::{Hooks, VARIANTS};
    use crate::work::finish;

    #[test]
    fn a_fate_is_what_the_walk_comes_to_by_any_mix_of_rules() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..20_000 {
            let size = rng.u32(3..16);
            let mut pieces = [(); 4].map(|()| Cell::new(rng.u32(1..=size), rng.u32(1..=size)));
            pieces[0] = starts_on_line(size, rng.u32(2..size))[rng.usize(..4)];
            let mut world = World { case: Case::new(size, pieces), hooks: Hooks::default() };
            for variant in VARIANTS.iter().filter(|_| rng.u8(..4) == 0) {
                (variant.apply)(&mut world.hooks);
            }
            assert_eq!(world.fate(pieces[0]), finish(world.walk()), "{:?}", world.case);
        }
    }
}
