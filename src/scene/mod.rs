//! What to show: a board, the paths or the route on it, and a caption. No pixels, no cells.

mod caption;

use num_bigint::BigUint;

pub use caption::Caption;

use crate::board::{Board, Notation, Route, Square};
use crate::solver::paths::PathGraph;

/// Which paths a [`PathGraph`] holds, so that its caption claims no more than is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathKind {
    Shortest,
    /// The shortest paths that cross this square.
    Through(Square),
    /// Paths that repeat no square; when not complete, only the first of them.
    Simple {
        complete: bool,
    },
    /// Some paths, chosen out of a total that may not be known.
    Selection {
        of: Option<BigUint>,
        shortest: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Paths {
    pub graph: PathGraph,
    pub kind: PathKind,
    /// One arrow for each path that uses a move, rather than one for the move.
    pub multi_arrows: bool,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Paths(Paths),
    Route(Route),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub board: Board,
    pub notation: Notation,
    pub subject: Subject,
}

impl Scene {
    pub fn paths(
        board: &Board,
        notation: Notation,
        graph: PathGraph,
        kind: PathKind,
        multi_arrows: bool,
    ) -> Self {
        let subject = Subject::Paths(Paths { graph, kind, multi_arrows });
        Self { board: board.clone(), notation, subject }
    }

    /// A tour, open or closed, or an unfinished game.
    pub fn route(route: &Route, notation: Notation) -> Self {
        Self { board: route.board().clone(), notation, subject: Subject::Route(route.clone()) }
    }

    /// The start and the end; `None` for a route with no squares.
    pub fn ends(&self) -> Option<(Square, Square)> {
        match &self.subject {
            Subject::Paths(paths) => Some((paths.graph.from, paths.graph.to)),
            Subject::Route(route) => route.first().zip(route.last()),
        }
    }
}

impl Paths {
    /// How many arrows stand for a move that `uses` paths share. Saturates.
    pub fn arrows_for(&self, uses: &BigUint) -> usize {
        if self.multi_arrows { usize::try_from(uses).unwrap_or(usize::MAX) } else { 1 }
    }

    pub fn are_shortest(&self) -> bool {
        !matches!(self.kind, PathKind::Simple { .. } | PathKind::Selection { shortest: false, .. })
    }
}
