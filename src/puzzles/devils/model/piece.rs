//! The pieces on the board.

/// What can be dragged. The first four are in the order of the input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Angel,
    Ogre,
    Xill,
    Zahhak,
    AngelStart,
    ZahhakStart,
}
