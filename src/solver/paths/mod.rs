//! Paths between two squares: the shortest, and the longer simple ones.

mod distances;
mod graph;
mod grid;
mod limit;
mod no_path;
mod shortest;
mod simple;
mod threads;

pub use distances::Distances;
pub use graph::{PathGraph, PathUnion, Stop};
pub use limit::{MAX_SQUARES, TooLarge, check_size};
pub use no_path::{NoPath, Obstacle};
pub use shortest::{ShortestListing, ShortestPaths, count_shortest};
pub use simple::{
    CountMethod, Estimate, Lengths, MAX_SAMPLED_SQUARES, SimplePaths, count_simple,
    estimate_simple, estimate_simple_within, nth_simple,
};
