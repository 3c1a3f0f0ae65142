//! The diamonds-and-squares method for touring the 8x8 board by hand.
//!
//! `geometry` divides the board, `order` gives the order of systems, and `rules` says which moves
//! keep to it. `search` and `judge` both work from those rules, so they cannot disagree.

mod explain;
mod geometry;
mod judge;
mod order;
mod preferred;
mod rules;
mod search;

pub use explain::reason_for;
pub use geometry::{Quadrant, Shape, System, in_danger_zone, place_name, same_pattern};
pub use judge::{Slip, first_slip};
pub use order::Situation;
pub use preferred::preferred_tour;
pub use rules::Departure;
pub use search::{closed_tour, complete, tour};
