//! The diamonds-and-squares method for touring the 8x8 board by hand.

mod geometry;

pub use geometry::{Quadrant, Shape, System, in_danger_zone};
