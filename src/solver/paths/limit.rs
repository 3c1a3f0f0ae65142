//! The largest board on which paths are found.

use crate::board::{Board, Size};

/// At this size the counts for every square, in both directions, still fit the memory limit.
pub const MAX_SQUARES: usize = MAX_SQUARE_SIDE * MAX_SQUARE_SIDE;
const MAX_SQUARE_SIDE: usize = 3000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the board {size} is too large for paths and distances: the limit is {MAX_SQUARES} squares \
     ({MAX_SQUARE_SIDE}x{MAX_SQUARE_SIDE}), so choose a smaller board round the squares you need"
)]
pub struct TooLarge {
    pub size: Size,
}

pub fn check_size(board: &Board) -> Result<(), TooLarge> {
    let size = board.size();
    if size.area() > MAX_SQUARES { Err(TooLarge { size }) } else { Ok(()) }
}
