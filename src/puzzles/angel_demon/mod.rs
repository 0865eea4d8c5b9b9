//! **The Angel–Demon game.** In secret, the Angel turns up to A pairs of nodes into edges and the
//! Demon blocks up to D pairs. She wins if node 0 and node n−1 end up connected. Can either be
//! sure of winning?
//!
//! ```text
//!      ┌─ 1 ──┊── 6 ─┐       she is sure with k = D + 1 routes that share no edge
//!    0 ┼─ 2 ──┊── 7 ─┼ 9     the cut has λ edges, so she needs k − λ new pairs across it
//!      └─ 3 ╌╌┊╌╌ 8 ─┘       the ends need k edges each
//! ```
//!
//! The larger of those two bounds is always enough, so one unit max-flow over bit rows decides
//! the game for every A and D, where the usual solution runs a min-cost flow on all n² pairs.
//! [`winner`] does only that; [`solve`] also builds a [`Proof`].
//!
//! ```
//! use angelstep::angel_demon::{self, Proof, Winner};
//!
//! let case = angel_demon::parse(r#"{"NYNY", "YNYY", "NYNN", "YYNN"}, 2, 2"#)?;
//! assert_eq!(angel_demon::winner(&case), Winner::Angel);
//! let Proof::Angel { add, routes } = angel_demon::solve(&case).proof else { unreachable!() };
//! assert_eq!((add, routes.len()), (vec![[0, 2], [2, 3]], 3));
//! # Ok::<(), angelstep::InputError>(())
//! ```

mod diagnose;
pub mod methods;
mod model;
mod puzzle;
mod story;
mod teach;
mod view;

pub use model::graph::Case;
pub use model::parse::parse;
pub use model::solve::{Obstacle, Proof, Verdict, Winner, price, solve, winner};
pub use model::steps::{Event, Frame, Simulation};
pub(crate) use puzzle::Puzzle;
