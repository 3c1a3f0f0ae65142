//! Shortest paths, simple paths and counts of tours, against published values and plain searches.

mod plain;
mod shortest;
