//! What wrong answers can tell of the program that gives them.

use super::board::Case;
use crate::puzzle::Misreading;

pub const MISREADINGS: &[Misreading<Case>] = &[
    ("the ogre and Xill had changed places", |&case| Case {
        ogre: case.xill,
        xill: case.ogre,
        ..case
    }),
    ("Xill and Zahhak had changed places", |&case| Case {
        xill: case.zahhak,
        zahhak: case.xill,
        ..case
    }),
];
