//! Depth-first search for the simple paths of one length, in order.
//!
//! A move is taken only if the end is still near enough, which costs a few loads. That is all
//! most listings need. When no path has come for a while, the search asks the [`Lookahead`] for
//! the shortest start of its route that cannot be finished, and backs out of it.

use super::lookahead::{Lookahead, Outlook};
use crate::board::Square;
use crate::solver::paths::Distances;
use crate::solver::paths::distances::REACHED;
use crate::solver::paths::grid::{Cell, Grid, Moves, WALL};
use crate::solver::{Budget, GaveUp};

/// Steps between looks at the budget. That many without a path is a stall.
const STEPS_PER_PAUSE: u32 = 512;
/// The least effort that one question to the lookahead gets, in squares examined.
const LEAST_EFFORT: u64 = 512;

/// A square of the route so far.
#[derive(Clone, Debug, Default)]
struct Fork {
    cell: Cell,
    /// What the grid held before the route came here.
    mark: u32,
    untried: Moves,
}

#[derive(Clone, Debug)]
pub(super) struct Walk {
    /// Distances to the end. The end itself and the squares of the route are walls.
    grid: Grid,
    from: Square,
    to: Square,
    /// Has the full length; the squares past the route are stale, apart from the end.
    path: Vec<Square>,
    /// The last square before the end needs no fork.
    forks: Vec<Fork>,
    /// How many forks the route has.
    depth: usize,
    /// A path of under two moves has no forks, and waits here.
    is_path_waiting: bool,
    paths_found: u64,
    paths_at_last_pause: u64,
    steps_to_pause: u32,
    stalls: u64,
    lookahead: Lookahead,
}

impl Walk {
    /// `distances` are from `to`.
    pub fn new(distances: Distances, from: Square, to: Square) -> Self {
        let mut grid = distances.grid;
        grid.set(grid.cell(to), WALL);
        Self {
            grid,
            from,
            to,
            path: Vec::new(),
            forks: Vec::new(),
            depth: 0,
            is_path_waiting: false,
            paths_found: 0,
            paths_at_last_pause: 0,
            steps_to_pause: STEPS_PER_PAUSE,
            stalls: 0,
            lookahead: Lookahead::default(),
        }
    }

    /// `moves` must suit the colours of the two ends, and be at least their distance.
    pub fn begin(&mut self, moves: usize) {
        self.path = vec![self.to; moves + 1];
        self.path[0] = self.from;
        self.forks = vec![Fork::default(); moves.saturating_sub(1)];
        (self.paths_found, self.paths_at_last_pause, self.stalls) = (0, 0, 0);
        if moves < 2 {
            (self.is_path_waiting, self.paths_found) = (true, 1);
        } else {
            self.enter(self.grid.cell(self.from));
        }
    }

    #[inline]
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// Whether the length that just ended had no path.
    pub fn was_fruitless(&self) -> bool {
        !self.path.is_empty() && self.paths_found == 0
    }

    /// Between lengths: how many light and dark squares are not dead ends.
    pub fn usable_squares(&mut self, budget: &Budget) -> Result<[usize; 2], GaveUp> {
        let start = self.grid.cell(self.from);
        self.lookahead.usable_squares(&self.grid, start, self.grid.cell(self.to), budget)
    }

    /// Moves on to the next path; false when this length has no more.
    #[inline]
    pub fn advance(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        while let Some(last) = self.depth.checked_sub(1) {
            let fork = &mut self.forks[last];
            let Some(step) = fork.untried.next() else {
                self.back_out_to(last);
                continue;
            };
            let (cell, square) = self.grid.follow(fork.cell, self.path[last], step);
            self.path[self.depth] = square;
            if self.depth == self.forks.len() {
                self.paths_found += 1;
                return Ok(true);
            }
            self.enter(cell);
            self.steps_to_pause -= 1;
            if self.steps_to_pause == 0 {
                self.pause(budget)?;
            }
        }
        Ok(std::mem::take(&mut self.is_path_waiting))
    }

    #[inline]
    fn enter(&mut self, cell: Cell) {
        let untried = self.grid.moves_below(cell, REACHED + self.moves_left(self.depth) as u32);
        self.forks[self.depth] = Fork { cell, mark: self.grid.get(cell), untried };
        self.grid.set(cell, WALL);
        self.depth += 1;
    }

    #[inline]
    fn moves_left(&self, fork: usize) -> usize {
        self.forks.len() + 1 - fork
    }

    #[inline]
    fn back_out_to(&mut self, depth: usize) {
        for fork in &self.forks[depth..self.depth] {
            self.grid.set(fork.cell, fork.mark);
        }
        self.depth = depth;
    }

    #[cold]
    fn pause(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        self.steps_to_pause = STEPS_PER_PAUSE;
        if self.paths_found == self.paths_at_last_pause {
            self.stalls += 1;
            // Efforts of 1, 2, 1, 4, 1, 2, 1, 8...: each size of proof gets an equal share of time.
            self.back_out_of_dead_end(LEAST_EFFORT << self.stalls.trailing_zeros(), budget);
        } else {
            self.stalls = 0;
        }
        self.paths_at_last_pause = self.paths_found;
        budget.check()
    }

    /// Backs out in growing strides while the route is provably stuck, then in shrinking ones.
    fn back_out_of_dead_end(&mut self, effort: u64, budget: &Budget) {
        let (mut stride, mut is_growing) = (1, true);
        while stride > 0 {
            if stride <= self.depth && self.is_stuck_at(self.depth - stride, effort, budget) {
                self.back_out_to(self.depth - stride);
            } else {
                is_growing = false;
            }
            stride = if is_growing { stride * 2 } else { stride / 2 };
        }
    }

    /// Whether the route up to and including this fork is proved to have no way to finish.
    fn is_stuck_at(&mut self, fork: usize, effort: u64, budget: &Budget) -> bool {
        let later = &self.forks[fork + 1..self.depth];
        later.iter().for_each(|fork| self.grid.set(fork.cell, fork.mark));
        let (ends, moves) =
            ([self.forks[fork].cell, self.grid.cell(self.to)], self.moves_left(fork));
        let outlook = self.lookahead.judge(&self.grid, ends, moves, effort, budget);
        later.iter().for_each(|fork| self.grid.set(fork.cell, WALL));
        outlook == Outlook::Stuck
    }
}
