//! **The Magician of Hamelin.** Donovan walks a city whose edges are joined, and the children he
//! meets follow him like the body in a snake game. If he runs into his own line, how many
//! children are in the loop?
//!
//! ```text
//!   tail → 1 2 3 4        he enters child 3's cell, so
//!              D 5        3, 4 and 5 are the loop: the answer is 3
//! ```
//!
//! The line is always the last few cells that he visited. So [`solve`] keeps no queue: a second
//! walker follows the same path as the tail, and two bits per cell say who is there. The
//! [`Simulation`] keeps his trail, and any step's line is a slice of that.
//! Both take time linear in the input.
//!
//! ```
//! use angelstep::hamelin;
//!
//! let case = hamelin::parse("0 0\nSSSSSSRRR\n3 6\n*-***-\n------\n------\n")?;
//! assert_eq!(hamelin::solve(&case).freed, 3);
//! # Ok::<(), angelstep::InputError>(())
//! ```

mod diagnose;
mod model;
mod puzzle;
mod story;
mod teach;
mod view;

pub use model::city::Case;
pub use model::parse::parse;
pub use model::solve::{Verdict, solve};
pub use model::steps::{Event, Frame, Simulation};
pub(crate) use puzzle::Puzzle;
