//! Counts paths and tours without listing them, by sweeping a frontier across the board.

mod counts;

pub(super) use counts::Counts;
