//! **Angels vs Devils.** An angel walks straight across an N×N chessboard, a cell a second, past
//! three devils. Where does she die?
//!
//! ```text
//!   Z . . . . ↑      the ogre breathes on a cycle of four seconds
//!   z z . O . ↑      Xill strikes every cell of his colour, once
//!   . z z . . ↑      Zahhak zigzags and leaves poison behind
//!   . X . . . A
//! ```
//!
//! No board is needed. Each devil can reach her lane at a handful of seconds only, so [`solve`]
//! asks each for his first strike, in constant time and space. Every frame has a closed form too.
//!
//! ```
//! use angelstep::devils;
//!
//! let cases = devils::parse("1\n12\n12 11\n3 9\n8 4\n4 3\n")?;
//! let verdict = devils::solve(&cases[0]);
//! assert_eq!(verdict.to_string(), "5 11");
//! assert!(verdict.death.is_some_and(|death| death.second == 8 && death.killers.xill));
//! # Ok::<(), angelstep::InputError>(())
//! ```

mod diagnose;
mod model;
mod puzzle;
mod story;
mod teach;
mod view;

pub use model::board::{Breath, Case};
pub use model::parse::parse;
pub use model::solve::{Death, Killers, Verdict, solve};
pub use model::steps::{Frame, Simulation};
pub(crate) use puzzle::Puzzle;
