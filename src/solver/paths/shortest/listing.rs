//! Lists shortest paths in order, by walking down a grid whose marks fall towards the end.

use crate::board::Square;
use crate::solver::paths::grid::{Cell, Grid, Moves};

#[derive(Clone, Debug)]
pub struct ShortestListing<'paths> {
    grid: &'paths Grid,
    path: Vec<Square>,
    /// For each square of the path, its cell and the moves from it that are still to be listed.
    forks: Vec<(Cell, Moves)>,
    is_fresh: bool,
}

impl<'paths> ShortestListing<'paths> {
    /// Starts with `first`, or is empty if that is.
    pub(super) fn starting_with(grid: &'paths Grid, first: Vec<Square>) -> Self {
        let forks = first.windows(2).map(|step| {
            let cell = grid.cell(step[0]);
            let mut later = grid.moves_below(cell, grid.get(cell));
            later.find(|&taken| grid.follow(cell, step[0], taken).1 == step[1]);
            (cell, later)
        });
        Self { grid, forks: forks.collect(), is_fresh: !first.is_empty(), path: first }
    }

    #[inline]
    pub fn next_path(&mut self) -> Option<&[Square]> {
        if !std::mem::take(&mut self.is_fresh) {
            let fork = self.forks.iter().rposition(|(_, later)| later.0 != 0)?;
            for at in fork..self.forks.len() {
                let step = self.forks[at].1.next()?;
                let (cell, square) = self.grid.follow(self.forks[at].0, self.path[at], step);
                self.path[at + 1] = square;
                if let Some(next) = self.forks.get_mut(at + 1) {
                    *next = (cell, self.grid.moves_below(cell, self.grid.get(cell)));
                }
            }
        }
        Some(&self.path)
    }
}
