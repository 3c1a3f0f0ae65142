//! Counts paths and tours without listing them, by sweeping a frontier across the board.
//!
//! The squares are settled one at a time: each chooses its moves to the squares not yet settled.
//! The frontier is the unsettled squares that a settled one can reach. All that the rest of the
//! board needs to know about the choices so far is which frontier squares are full, and which are
//! the two ends of the same piece of path. Choices that agree on that are counted together.

mod counts;
mod plan;
mod state;
mod step;
mod sweep;
mod tally;
mod tours;

use super::{Budget, GaveUp};
pub(super) use counts::Counts;
pub(super) use plan::Plan;
pub(super) use tally::Tally;
pub use tours::count_tours;

/// Makes room for `total` items, and gives up rather than aborts when the system refuses.
pub(super) fn reserve<Item>(
    items: &mut Vec<Item>,
    total: usize,
    budget: &Budget,
) -> Result<(), GaveUp> {
    let more = total.saturating_sub(items.len());
    items.try_reserve_exact(more).map_err(|_| GaveUp::Memory(budget.memory_limit()))
}
