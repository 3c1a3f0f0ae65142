//! Shortest paths, simple paths and counts of tours, against published values and plain searches.

mod counts;
mod estimates;
mod listing;
mod plain;
mod shortest;
mod tour_counts;
