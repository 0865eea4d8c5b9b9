//! **Max-flow and min-cost flow,** simulated with every step of every search.
//!
//! Routes that share no edge are a flow in which each edge carries at most one unit. Both methods
//! grow that flow a unit at a time, along an *augmenting path*. Such a path may run against an
//! earlier unit and cancel it, so no early choice is ever final:
//!
//! ```text
//!    the flow so far         the next path            their sum
//!
//!    0 → 1 → 3 → 5           0 → 2 → 3                0 → 1 → 4 → 5
//!                                    ↓                0 → 2 → 3 → 5
//!                                    1 → 4 → 5
//! ```
//!
//! - [`Simulation::max_flow`] searches the edges of G breadth first. The price of k = D + 1 routes
//!   is then a formula in the minimum cut and the ends' degrees. It takes O(n³) time.
//! - [`Simulation::min_cost_flow`] runs Bellman–Ford on all pairs, where a missing one costs 1. The
//!   price is the cost of k units. It takes O(n⁴) time.
//!
//! The steps are those of the programs in `solutions/angel-demon`, in their order.
//!
//! ```
//! use angelstep::Steps;
//! use angelstep::angel_demon::{self, methods::{Event, Simulation}};
//!
//! let case = angel_demon::parse("NYYNNN YNNYYN YNNYNN NYYNNY NYNNNY NNNYYN 2 2")?;
//! let run = Simulation::max_flow(&case)?;
//! let paths = run.frames().filter_map(|frame| match frame.event {
//!     Event::Path { nodes, .. } => Some(nodes),
//!     _ => None,
//! });
//! assert_eq!(Vec::from_iter(paths), [vec![0, 1, 3, 5], vec![0, 2, 3, 1, 4, 5]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::model::methods::frame::{Event, Frame};
pub use super::model::methods::steps::{MAX_NODES, Simulation, TooLarge};
