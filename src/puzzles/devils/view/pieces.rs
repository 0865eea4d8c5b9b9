//! The figures on the board.

use crate::grid::Cell;
use crate::puzzles::devils::model::piece::Piece;
use crate::puzzles::devils::model::steps::World;
use crate::puzzles::devils::story::colours;
use crate::scene::{Entry, Outline, Pen, Point, Rect, Role, Scene, Symbol, Tint, point, rect};

const OGRE: &str = "M-38-42L-16-25Q0-31 16-25L38-42L35-2A35 38 0 1 1-35-2Z";
const OGRE_FACE: &str = "M-21-3a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM7-3a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM-16 26l5-12l5 12ZM6 26l5-12l5 12Z";
const XILL: &str = "M0-46L43 0L0 46L-43 0Z";
const XILL_ASLEEP: &str = "M-22-6h16v5h-16ZM6-6h16v5h-16Z";
const XILL_AWAKE: &str = "M-25-4Q-14-20-3-4Q-14 12-25-4ZM3-4Q14-20 25-4Q14 12 3-4Z";
const ZAHHAK: &str = "M0-40C23-40 37-27 37-9C37 11 17 28 3 36L9 50L0 43L-9 50L-3 36C-17 28-37 11-37-9C-37-27-23-40 0-40Z";
const ZAHHAK_FACE: &str = "M-23-16L-6-7Q-19 3-23-16ZM23-16L6-7Q19 3 23-16Z";
const ANGEL: &str = "M-9-12a9 9 0 1 0 18 0a9 9 0 1 0-18 0ZM0-1L16 34H-16ZM-9 4C-16-12-30-16-39-13C-37 3-27 15-15 16ZM9 4C16-12 30-16 39-13C37 3 27 15 15 16Z";
const HALO: &str =
    "M-17-31a17 7 0 1 0 34 0a17 7 0 1 0-34 0ZM-11-31a11 3 0 1 0 22 0a11 3 0 1 0-22 0Z";

/// As shares of a figure's size.
const ANGEL_RADIUS: f64 = 0.56;
const ANGEL_SIZE: f64 = 1.1;
const START_RADIUS: f64 = 0.13;
/// The radius of a ring round a figure, as a share of the figure's size.
pub const HALO_RADIUS: f64 = 0.66;
/// Figures of fewer pixels are told apart by their outline alone.
const SMALLEST_WITH_FACE: f64 = 18.0;

/// The tint of a poisoned cell.
pub const POISON: Tint = colours::ZAHHAK.faded(0.22);

pub const LEGEND: &[Entry] = &[
    Entry(Symbol::Figure(|scene, at| Piece::Angel.draw_in_legend(scene, at)), "the angel", "angel"),
    Entry(Symbol::Figure(|scene, at| Piece::Ogre.draw_in_legend(scene, at)), "the ogre", "ogre"),
    Entry(Symbol::Figure(draw_breath_in_legend), "his breath", "breath"),
    Entry(Symbol::Figure(|scene, at| Piece::Xill.draw_in_legend(scene, at)), "Xill", "Xill"),
    Entry(Symbol::Figure(|scene, at| Piece::Zahhak.draw_in_legend(scene, at)), "Zahhak", "Zahhak"),
    Entry(Symbol::Figure(draw_poison_in_legend), "his poison", "poison"),
];

impl Piece {
    pub const ALL: [Self; 6] =
        [Self::Angel, Self::Ogre, Self::Xill, Self::Zahhak, Self::AngelStart, Self::ZahhakStart];
    /// The four figures, from back to front.
    pub const FIGURES: [Self; 4] = [Self::Ogre, Self::Xill, Self::Zahhak, Self::Angel];
    pub const DEVILS: [Self; 3] = [Self::Ogre, Self::Xill, Self::Zahhak];

    pub fn name(self) -> &'static str {
        ["The angel", "The ogre", "Xill", "Zahhak", "The angel’s start", "Zahhak’s start"]
            [self as usize]
    }

    pub fn role(self) -> Role {
        [
            colours::ANGEL,
            colours::OGRE,
            colours::XILL,
            colours::ZAHHAK,
            colours::ANGEL,
            colours::ZAHHAK,
        ][self as usize]
    }

    pub fn cell(self, world: &World, second: u32) -> Cell {
        match self {
            Self::Angel => world.case.angel_at(second.max(1)),
            Self::Ogre => world.case.ogre,
            Self::Xill => world.case.xill,
            Self::Zahhak => world.zahhak(second),
            Self::AngelStart => world.case.angel,
            Self::ZahhakStart => world.case.zahhak,
        }
    }

    /// Draws the piece. `is_active` opens Xill's eyes, and marks the angel as struck.
    pub fn draw(self, scene: &mut Scene, centre: Point, size: f64, is_active: bool) {
        let (body, face) = match self {
            Self::Angel => {
                let role = if is_active { Role::Danger } else { colours::ANGEL };
                scene.disc(
                    centre,
                    size * ANGEL_RADIUS,
                    Role::Panel,
                    Pen::new(role, if is_active { 4.0 } else { 2.0 }),
                );
                scene.glyph(ANGEL, centre, size * ANGEL_SIZE, role);
                return scene.glyph(HALO, centre, size * ANGEL_SIZE, Role::Highlight);
            }
            Self::ZahhakStart => {
                let square = Outline::Rect(Rect::square(centre, 2.0 * size * START_RADIUS), 0.0);
                scene.fill(square.clone(), self.role());
                return scene.stroke(square, Pen::new(Role::Panel, 1.5));
            }
            Self::AngelStart => {
                return scene.disc(
                    centre,
                    size * START_RADIUS,
                    self.role(),
                    Pen::new(Role::Panel, 1.5),
                );
            }
            Self::Ogre => (OGRE, OGRE_FACE),
            Self::Xill => (XILL, if is_active { XILL_AWAKE } else { XILL_ASLEEP }),
            Self::Zahhak => (ZAHHAK, ZAHHAK_FACE),
        };
        scene.glyph(body, centre, size, self.role());
        if size >= SMALLEST_WITH_FACE {
            scene.glyph(face, centre, size, Role::Panel);
        }
    }

    fn draw_in_legend(self, scene: &mut Scene, centre: Point) {
        self.draw(scene, centre, Symbol::SIZE, false);
    }
}

/// Draws the ogre's breath over an area.
pub fn draw_breath(scene: &mut Scene, area: Rect) {
    scene.hatch(area, colours::OGRE);
    scene.stroke(Outline::Rect(area, 3.0), Pen::new(colours::OGRE, 2.0));
}

fn draw_breath_in_legend(scene: &mut Scene, centre: Point) {
    draw_breath(scene, Rect::square(centre, Symbol::SIZE));
}

fn draw_poison_in_legend(scene: &mut Scene, centre: Point) {
    let square = Rect::square(centre, Symbol::SIZE);
    scene.fill(Outline::Rect(square, 0.0), POISON);
    let corner = [point(centre.x, square.min.y), centre, point(square.max.x, centre.y)];
    scene.stroke(Outline::line(corner), Pen::new(colours::ZAHHAK, 2.5));
}

pub fn board(size: u32) -> Rect {
    rect(1.0, 1.0, size.into(), size.into())
}
