//! Something to export, and how the solver's answer about it becomes a scene.

use std::sync::Arc;

use anyhow::{Context, Result};

use crate::board::{Board, Notation, Route, Square};
use crate::export::{self, PATH_FILES, ROUTE_FILES};
use crate::scene::{PathKind, Scene};
use crate::solver::Budget;
use crate::solver::paths::{Lengths, PathGraph, PathUnion, ShortestPaths, SimplePaths};

/// Simple paths have no compact form, so a picture shows the moves of this many at most.
pub const MAX_PICTURED_PATHS: usize = 10_000;

#[derive(Clone)]
pub enum Subject {
    Shortest { board: Board, paths: Arc<ShortestPaths>, through: Option<Square> },
    Simple { board: Board, from: Square, to: Square, lengths: Lengths },
    Route(Route),
}

impl Subject {
    pub fn board(&self) -> &Board {
        match self {
            Self::Shortest { board, .. } | Self::Simple { board, .. } => board,
            Self::Route(route) => route.board(),
        }
    }

    /// The files that one key exports.
    pub fn file_names(&self) -> &'static [&'static str] {
        if matches!(self, Self::Route(_)) { &ROUTE_FILES } else { &PATH_FILES }
    }

    pub fn scene(&self, notation: Notation, multi_arrows: bool, budget: &Budget) -> Result<Scene> {
        let (graph, kind) = match self {
            Self::Route(route) => return Ok(Scene::route(route, notation)),
            Self::Shortest { paths, through, .. } => {
                export::check_path_squares(paths.square_count())?;
                (paths.graph(budget)?, through.map_or(PathKind::Shortest, PathKind::Through))
            }
            Self::Simple { board, from, to, lengths } => {
                let mut source =
                    PathSource::Simple(SimplePaths::new(board, *from, *to, *lengths).into());
                let (graph, complete) = source.union(MAX_PICTURED_PATHS, budget)?;
                (graph, PathKind::Simple { complete })
            }
        };
        Ok(Scene::paths(self.board(), notation, graph, kind, multi_arrows))
    }

    /// The `list` format; `None` when that would take more than `most_bytes`.
    pub fn text(
        &self,
        notation: Notation,
        most_bytes: usize,
        budget: &Budget,
    ) -> Result<Option<String>> {
        let mut source = match self {
            Self::Route(route) => return Ok(Some(notation.list(route.squares()))),
            Self::Shortest { paths, .. } => PathSource::Shortest(paths.listing(&0_u8.into())),
            Self::Simple { board, from, to, lengths } => {
                PathSource::Simple(SimplePaths::new(board, *from, *to, *lengths).into())
            }
        };
        let mut text = String::new();
        while let Some(path) = source.next_path(budget)? {
            text += &notation.list(path);
            text.push('\n');
            if text.len() > most_bytes {
                return Ok(None);
            }
        }
        Ok(Some(text))
    }
}

/// Either kind of listing, read the same way.
pub enum PathSource<'a> {
    Shortest(crate::solver::paths::ShortestListing<'a>),
    Simple(Box<SimplePaths>),
}

impl PathSource<'_> {
    #[inline]
    pub fn next_path(
        &mut self,
        budget: &Budget,
    ) -> Result<Option<&[Square]>, crate::solver::GaveUp> {
        match self {
            Self::Shortest(listing) => Ok(listing.next_path()),
            Self::Simple(stream) => stream.next_path(budget),
        }
    }

    /// The moves of the next `most` paths, and whether there are no more.
    pub fn union(&mut self, most: usize, budget: &Budget) -> Result<(PathGraph, bool)> {
        let mut union = PathUnion::default();
        for _ in 0..most {
            let Some(path) = self.next_path(budget)? else { break };
            union.add(path);
            export::check_path_squares(union.square_count())?;
        }
        let graph = union.graph().context("there is no path to draw")?;
        Ok((graph, self.next_path(budget)?.is_none()))
    }
}
