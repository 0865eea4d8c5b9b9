//! How the walk would end from any start of the angel.

use super::board::Case;
use super::solve::{Death, Verdict};
use super::steps::World;
use crate::grid::Cell;

impl Case {
    /// The legal start next to `mark`, which is a cell just outside the board.
    pub(crate) fn start_at_mark(&self, mark: Cell) -> Option<Cell> {
        let start = Cell::new(mark.row.clamp(1, self.size), mark.column.clamp(1, self.size));
        (start != mark && Self::borders_at(self.size, start) == 1).then_some(start)
    }
}

impl World {
    /// The seconds in which the ogre is within a cell of the angel, Xill wakes, or she is on
    /// Zahhak's path.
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
    pub(crate) fn verdict_from(self, start: Cell) -> Verdict {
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

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::puzzles::devils::model::board::starts_on_line;
    use crate::puzzles::devils::model::mistakes::{Hooks, VARIANTS};
    use crate::work::finish;

    #[test]
    fn the_verdict_from_a_start_is_that_of_the_walk_by_any_mix_of_rules() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..20_000 {
            let size = rng.u32(3..16);
            let mut pieces = [(); 4].map(|()| Cell::new(rng.u32(1..=size), rng.u32(1..=size)));
            pieces[0] = starts_on_line(size, rng.u32(2..size))[rng.usize(..4)];
            let mut world = World { case: Case::new(size, pieces), hooks: Hooks::default() };
            for variant in VARIANTS.iter().filter(|_| rng.u8(..4) == 0) {
                (variant.apply)(&mut world.hooks);
            }
            assert_eq!(world.verdict_from(pieces[0]), finish(world.walk()), "{:?}", world.case);
        }
    }
}
