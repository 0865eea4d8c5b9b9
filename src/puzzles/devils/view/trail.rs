//! Zahhak's trail, drawn from the visible rows. The cost is that of the screen, on any board.
//!
//! Unfold the board at its bottom wall, and Zahhak never turns: he only goes down, a row every two
//! moves. A row r of the board is then passed twice, as r on the way down and as its mirror image
//! 2N − r on the way up. With N = 5 and a start in row 3:
//!
//! ```text
//!   unfolded row    3    4    5    6    7    8
//!   board's row     3    4    5    4    3    2
//!   moves made      0   1 2  3 4  5 6  7 8  9 10
//! ```
//!
//! So Zahhak is in unfolded row u after 2(u − start) − 1 and 2(u − start) moves. If the window
//! shows rows 2 and 3, it shows unfolded rows 2 to 3 and 7 to 8: two legs, of move 0 and of moves 7
//! to 10. Each is drawn a little longer, so that it runs out of the window.

use std::ops::RangeInclusive;

use super::pieces::POISON;
use crate::framework::View;
use crate::grid::Direction;
use crate::puzzles::devils::model::steps::World;
use crate::puzzles::devils::story::colours;
use crate::scene::{Anchor, Font, GridView, Limited, Outline, Pen, Point, Scene, point};

/// As a share of a cell.
const LINE_WIDTH: f64 = 0.14;

pub struct Trail<'a> {
    pub world: &'a World,
    pub grid: &'a GridView,
    pub view: &'a View<'a>,
}

impl Trail<'_> {
    fn poisoned_moves(&self) -> u32 {
        self.world.poisoned_moves(self.view.step as u32)
    }

    /// Tints each poisoned cell. If the cell `is_vacant` and has room, it also shows the second in
    /// which it was poisoned.
    pub fn draw_cells(&self, scene: &mut Scene, is_vacant: impl Fn(Point) -> bool) {
        const FONT: Font = Font::new(10.5, colours::ZAHHAK).bold().anchored(Anchor::End);
        /// From a cell's top right corner to the end of its number.
        const INSET: Point = point(-3.0, 8.0);
        let world = self.world;
        let grid = self.grid;
        let visits = grid.rows.clone().flat_map(|row| distinct(world.case.moves_in_row(row)));
        for moves in visits.filter(|&moves| moves <= self.poisoned_moves()) {
            let cell = world.case.zahhak_after(moves);
            if !grid.shows(cell) || world.first_visit(cell) != Some(moves) {
                continue;
            }
            let square = grid.square(cell);
            scene.fill(Outline::Rect(square, 0.0), POISON);
            let number = world.second_of(moves).to_string();
            let at = point(square.max.x, square.min.y) + INSET;
            let clears_line = FONT.area(at, &number).min.x > square.centre().x + self.line_width();
            if clears_line && is_vacant(square.centre()) {
                scene.text(at, number, FONT);
            }
        }
    }

    pub fn draw_line(&self, scene: &mut Scene) {
        let world = self.world;
        let poisoned = self.poisoned_moves();
        if self.view.spoilers {
            let ahead = self.zigzag(poisoned..=world.poisoned_moves(world.case.size));
            scene.stroke(ahead, Pen::new(colours::ZAHHAK, 2.0).dotted());
        }
        // While Zahhak glides, the line must not run ahead of him.
        let drawn = poisoned.min(world.poisoned_moves(self.view.moment.round() as u32));
        scene.stroke(self.zigzag(0..=drawn), Pen::new(colours::ZAHHAK, self.line_width()));
        let walls = [Direction::Down, Direction::Right];
        for (bounce, wall) in world.case.bounces().into_iter().zip(walls) {
            if world.bounces().contains(&bounce) && bounce <= world.moves(self.view.step as u32) {
                self.draw_bounce(scene, bounce, wall.into());
            }
        }
    }

    fn line_width(&self) -> f64 {
        (self.grid.cell_size() * LINE_WIDTH).limited(2.5, 9.0)
    }

    /// Draws a bar along the wall that has turned Zahhak.
    fn draw_bounce(&self, scene: &mut Scene, bounce: u32, wall: Point) {
        const THICKNESS: f64 = 5.0;
        /// As a share of a cell.
        const LENGTH: f64 = 0.72;
        let size = self.grid.cell_size();
        let centre = self.grid.centre(self.world.case.zahhak_after(bounce - 1));
        let middle = centre + wall * ((size - THICKNESS) / 2.0);
        let half = wall.turned() * ((size * LENGTH).max(3.0 * THICKNESS) / 2.0);
        let bar = Outline::line([middle - half, middle + half]);
        scene.stroke(bar, Pen::new(colours::ZAHHAK, THICKNESS));
    }

    /// The part of Zahhak's path within `moves` that lies in the visible rows.
    fn zigzag(&self, moves: RangeInclusive<u32>) -> Outline {
        let size = self.world.case.size;
        let rows = &self.grid.rows;
        let mirrored = |row| 2 * size - row;
        let legs = if rows.end >= size {
            // The bottom wall is visible, so the two legs join there into one.
            vec![rows.start..=mirrored(rows.start)]
        } else {
            vec![rows.start..=rows.end, mirrored(rows.end)..=mirrored(rows.start)]
        };
        Outline::Lines(legs.into_iter().map(|rows| self.leg(rows, &moves)).collect())
    }

    /// Zahhak's path through some unfolded rows, with about one corner a pixel at most.
    fn leg(&self, rows: RangeInclusive<u32>, moves: &RangeInclusive<u32>) -> Vec<Point> {
        let case = self.world.case;
        let leaves = |row: u32| 2 * row.saturating_sub(case.zahhak.row);
        let first = leaves(rows.start() - 1).max(*moves.start());
        let last = leaves(rows.end() + 1).min(*moves.end());
        // An odd stride keeps both kinds of corner.
        let stride = 1 + 2 * self.grid.cell_size().recip() as usize;
        let corners = (first..last).step_by(stride).chain((first < last).then_some(last));
        corners.map(|moves| self.grid.centre(case.zahhak_after(moves))).collect()
    }
}

fn distinct(moves: [u32; 4]) -> impl Iterator<Item = u32> {
    (0..4)
        .filter(move |&index| !moves[..index].contains(&moves[index]))
        .map(move |index| moves[index])
}
