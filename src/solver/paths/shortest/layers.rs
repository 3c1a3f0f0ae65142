//! The squares that shortest paths cross, in layers by distance, and the counts along them.
//!
//! A breadth-first search runs from the start until it meets the end. Walking back from the end,
//! always to a square one move nearer the start, then finds exactly the squares on shortest paths.
//! Those are the nodes, numbered from 0 at the end, so a path always steps to a lower number.

use std::ops::Range;

use num_bigint::BigUint;

use crate::board::{Board, Square};
use crate::solver::frontier::Counts;
use crate::solver::paths::Distances;
use crate::solver::paths::distances::{REACHED, least_moves};
use crate::solver::paths::grid::{Cell, Grid};
use crate::solver::paths::threads::share_out;
use crate::solver::{Budget, GaveUp};

/// The share of the progress bar that finding the layers takes; counting takes the rest.
const SEARCH_SHARE: f32 = 0.3;
/// The first search leaves out the squares that would make the path longer than the straight way
/// by more moves than this, which is most of a large board.
const HOPED_DETOUR: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Layers {
    /// A node's mark is its number; every other mark is at least [`REACHED`].
    pub grid: Grid,
    /// By node.
    pub cells: Vec<Cell>,
    /// The first node with each number of moves left, and then the number of nodes.
    starts: Vec<u32>,
}

/// Distances from `from` that are right at least for the squares on shortest paths to `to`.
fn search(board: &Board, from: Square, to: Square, budget: &Budget) -> Result<Distances, GaveUp> {
    let is_enough = |found: &Distances| found.to(to).is_some() || budget.check().is_err();
    let to_go = |at: Square| least_moves(at.file.abs_diff(to.file), at.rank.abs_diff(to.rank));
    let hoped = to_go(from) + HOPED_DETOUR;
    let is_promising = |square, distance| distance + to_go(square) <= hoped;
    let direct = Some(Distances::steered(board, from, is_promising, is_enough))
        .filter(|direct| direct.to(to).is_some_and(|moves| moves <= hoped));
    let distances = direct.unwrap_or_else(|| Distances::until(board, from, is_enough));
    budget.check().map(|()| distances)
}

impl Layers {
    /// `None` when `to` is out of reach.
    pub fn find(
        board: &Board,
        from: Square,
        to: Square,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        budget.check_memory(Grid::bytes(board.size()))?;
        let distances = search(board, from, to, budget)?;
        let Some(moves) = distances.to(to) else { return Ok(None) };
        let mut grid = distances.grid;
        let (mut cells, mut starts, mut next) = (vec![grid.cell(to)], vec![0], Vec::new());
        grid.set(cells[0], 0);
        for (left, distance) in (0..moves as u32).rev().enumerate() {
            budget.check()?;
            let first = cells.len();
            let layer = &cells[starts[left] as usize..];
            grid.spread(layer, REACHED + distance, &mut next, |place| (first + place) as u32);
            starts.push(first as u32);
            cells.extend_from_slice(&next);
        }
        starts.push(cells.len() as u32);
        Ok(Some(Self { grid, cells, starts }))
    }

    pub fn moves(&self) -> usize {
        self.starts.len() - 2
    }

    /// The nodes that are `left` moves from the end.
    pub fn nodes(&self, left: usize) -> Range<usize> {
        self.starts[left] as usize..self.starts[left + 1] as usize
    }

    /// A square's moves to the end and its place in its layer, if it is a node.
    pub fn locate(&self, square: Square) -> Option<(usize, usize)> {
        let node = Some(self.grid.mark_of(square)).filter(|&mark| mark < REACHED)?;
        let left = self.starts.partition_point(|&start| start <= node) - 1;
        Some((left, (node - self.starts[left]) as usize))
    }

    /// Counts the paths from the one square of the first layer in `order` to each square of the
    /// others. Hands each layer's counts to `keep`, which returns a table to reuse, and returns
    /// the last layer's.
    fn sweep(
        &self,
        order: impl Iterator<Item = usize> + Clone,
        budget: &Budget,
        mut keep: impl FnMut(Counts, usize) -> Result<Counts, GaveUp>,
    ) -> Result<Counts, GaveUp> {
        let (mut known, mut sums) = (Counts::one(), Counts::one());
        let layers = order.clone().count();
        for (done, (before, layer)) in order.clone().zip(order.skip(1)).enumerate() {
            budget.check()?;
            budget.report(SEARCH_SHARE + (1.0 - SEARCH_SHARE) * done as f32 / layers as f32);
            let (sources, cells) = (self.nodes(before), &self.cells[self.nodes(layer)]);
            sums.reset_for_sums_of(&known);
            sums.reserve(cells.len(), budget)?;
            for &cell in cells {
                let (mut rows, mut found) = ([0; 8], 0);
                for target in self.grid.around(cell) {
                    let row = (self.grid.get(target) as usize).wrapping_sub(sources.start);
                    rows[found % 8] = row;
                    found += usize::from(row < sources.len());
                }
                sums.push_sum(&known, &rows[..found]);
            }
            sums = keep(std::mem::replace(&mut known, sums), sources.len())?;
        }
        Ok(known)
    }

    /// The number of paths, with only a few layers of counts in memory at a time.
    ///
    /// Counts from both ends to the middle layer, which halves the length of the numbers and lets
    /// two cores work.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        let middle = self.moves() / 2;
        let half = |&end: &usize| {
            let order = (0..=middle.abs_diff(end)).map(|n| if end == 0 { n } else { end - n });
            self.sweep(order, budget, |spent, _| Ok(spent))
        };
        let halves = share_out(&[0, self.moves()], half)?;
        let rows = 0..self.nodes(middle).len();
        Ok(rows.map(|row| halves[0].value(row) * halves[1].value(row)).sum())
    }

    /// Every layer's counts, in `order`. `bytes` is the memory in use, and grows with them.
    pub fn all_counts(
        &self,
        order: impl Iterator<Item = usize> + Clone,
        bytes: &mut usize,
        budget: &Budget,
    ) -> Result<Vec<Counts>, GaveUp> {
        let mut kept = Vec::new();
        let last = self.sweep(order, budget, |counts, rows| {
            *bytes += counts.bytes_for(rows) + size_of::<Counts>();
            kept.push(counts);
            budget.check_memory(*bytes).map(|()| Counts::one())
        })?;
        kept.push(last);
        Ok(kept)
    }
}
