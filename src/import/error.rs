//! Why a file cannot be read as a route or a map.

use std::fmt;

use super::{MAX_BYTES, MAX_ITEMS};
use crate::board::{Size, SizeError, SquareError};
use crate::words::{counted, quoted};

/// Some text, and the line that it is on (from 1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    quoted: String,
}

impl Place {
    pub(super) fn new(line: usize, text: &str) -> Self {
        Self { line, quoted: quoted(text.trim()) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.quoted)
    }
}

const ROUTE_FORMS: &str =
    "write squares such as a1 b3 c5, square numbers, pairs or a numbered grid";
const MAP_FORM: &str = "draw one line per rank, with . for a square and # or X for a hole";

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the input is too large: the limit is {} MiB{}", .limit >> 20, if *.limit < MAX_BYTES { " under this memory cap" } else { "" })]
    TooLarge { limit: usize },
    #[error("the input is too long: the limit is {MAX_ITEMS} squares, numbers or lines")]
    TooManyItems,
    #[error("the input is not text: save it as plain text or CSV")]
    NotText,
    #[error("the input is empty: {ROUTE_FORMS}")]
    Empty,
    #[error("{0} is not a route: {ROUTE_FORMS}")]
    NoRoute(Place),
    #[error("{0} is not a square: write squares such as a1 or 2:7, and only move numbers between")]
    NotASquare(Place),
    #[error("{0} is not a whole number: {ROUTE_FORMS}")]
    NotANumber(Place),
    #[error("{0} leaves part of the route out: write it in full")]
    Elided(Place),
    #[error(
        "{place} has {}, but the grid's other rows have {width}: write . for an empty square",
        counted(.cells, "cell")
    )]
    RaggedGrid { place: Place, cells: usize, width: usize },
    #[error("{0} is not a pair: write two numbers for each square, such as (0, 0)")]
    NotAPair(Place),
    #[error("the input holds {0} routes, not one: keep one to a file (paths --nth K prints one)")]
    SeveralRoutes(usize),
    #[error("the grid has each number many times: keep one tour to a file, numbered move by move")]
    SeveralGrids,
    #[error("the grid has no moves in it: number the squares in the order visited")]
    EmptyGrid,
    #[error("the input is ambiguous: {cause}: {remedy}")]
    Ambiguous { cause: String, remedy: String },
    #[error("the input's board is {written}, but {given} was given: leave out --board and --map")]
    OtherSize { written: Size, given: Size },
    #[error("the JSON cannot be read: {0}")]
    BadJson(String),
    #[error("the JSON is version {0}, but only version 1 is known: print the route as a list")]
    JsonVersion(u64),
    #[error("the JSON holds no route: it needs a \"tour\", or \"paths\" with one path")]
    JsonWithoutRoute,
    #[error("--blocked: {0}")]
    Blocked(SquareError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the map is empty: {MAP_FORM}")]
    EmptyMap,
    #[error("{0} does not belong in a map: {MAP_FORM}")]
    NotInAMap(Place),
    #[error(
        "{place} has {}, but the map's first rank has {width}: fill it out with . or #",
        counted(.cells, "square")
    )]
    RaggedMap { place: Place, cells: usize, width: usize },
}
