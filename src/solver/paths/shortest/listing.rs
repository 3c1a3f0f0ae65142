//! Lists shortest paths in order, by walking down a grid whose marks fall towards the end.

use crate::board::Square;
use crate::solver::paths::Distances;
use crate::solver::paths::grid::{Cell, Grid, Moves, UNSEEN};

#[derive(Clone, Debug)]
pub struct ShortestListing<'paths> {
    grid: &'paths Grid,
    /// By cell: its moves down, when so many paths are expected that working them all out pays.
    moves_down: Vec<Moves>,
    path: Vec<Square>,
    /// For each square of the path, its cell and the moves from it that are still to be listed.
    forks: Vec<(Cell, Moves)>,
    is_fresh: bool,
}

impl Distances {
    /// Lists the shortest paths that end where these distances start, without counting them.
    /// Empty until [`ShortestListing::restart_from`] names their first square.
    pub fn paths_to_start(&self) -> ShortestListing<'_> {
        let grid = &self.grid;
        let moves_down = (0..grid.cell_count() as Cell)
            .map(|cell| if grid.get(cell) < UNSEEN { grid.moves_down(cell) } else { Moves(0) })
            .collect();
        ShortestListing { moves_down, ..ShortestListing::starting_with(grid, Vec::new()) }
    }
}

impl<'paths> ShortestListing<'paths> {
    /// Starts with `first`, or is empty if that is.
    pub(super) fn starting_with(grid: &'paths Grid, first: Vec<Square>) -> Self {
        let forks = first.windows(2).map(|step| {
            let cell = grid.cell(step[0]);
            let mut later = grid.moves_down(cell);
            later.find(|&taken| grid.follow(cell, step[0], taken).1 == step[1]);
            (cell, later)
        });
        let (forks, is_fresh) = (forks.collect(), !first.is_empty());
        Self { grid, moves_down: Vec::new(), path: first, forks, is_fresh }
    }

    /// Lists the paths from another square to the same end.
    pub fn restart_from(&mut self, square: Square) {
        self.path.clear();
        self.forks.clear();
        self.is_fresh = self.grid.mark_of(square) < UNSEEN;
        if self.is_fresh {
            self.path.push(square);
            let cell = self.grid.cell(square);
            self.descend(cell, self.moves_from(cell));
        }
    }

    #[inline]
    pub fn next_path(&mut self) -> Option<&[Square]> {
        if !std::mem::take(&mut self.is_fresh) {
            let fork = self.forks.iter().rposition(|(_, later)| later.0 != 0)?;
            let (cell, later) = self.forks[fork].clone();
            self.forks.truncate(fork);
            self.path.truncate(fork + 1);
            self.descend(cell, later);
        }
        Some(&self.path)
    }

    #[inline]
    fn moves_from(&self, cell: Cell) -> Moves {
        self.moves_down.get(cell as usize).cloned().unwrap_or_else(|| self.grid.moves_down(cell))
    }

    /// Takes the first of `moves` from the path's last square, and so on down to the end.
    #[inline]
    fn descend(&mut self, mut cell: Cell, mut moves: Moves) {
        let mut square = self.path[self.forks.len()];
        while let Some(step) = moves.next() {
            self.forks.push((cell, moves));
            (cell, square) = self.grid.follow(cell, square, step);
            self.path.push(square);
            moves = self.moves_from(cell);
        }
    }
}
