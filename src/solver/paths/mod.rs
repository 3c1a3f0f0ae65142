//! Paths between two squares: the shortest, and the longer simple ones.

mod graph;

pub use graph::{PathGraph, Stop};
