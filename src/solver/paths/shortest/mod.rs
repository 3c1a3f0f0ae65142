//! Every shortest path between two squares, held as a count per square and never as a list.

mod layers;
mod listing;

use std::sync::OnceLock;

use num_bigint::BigUint;
use petgraph::graph::{DiGraph, NodeIndex};

use super::grid::Grid;
use super::{NoPath, PathGraph, Stop};
use crate::board::{Board, Square};
use crate::solver::frontier::Counts;
use crate::solver::{Budget, GaveUp, Outcome};
use layers::Layers;
pub use listing::ShortestListing;

#[derive(Clone, Debug)]
pub struct ShortestPaths {
    board: Board,
    from: Square,
    to: Square,
    count: BigUint,
    layers: Layers,
    /// By moves left: the paths from each square to the end.
    onward: Vec<Counts>,
    /// By moves made: the paths from the start to each square.
    inward: OnceLock<Vec<Counts>>,
    /// The memory taken, without `inward`.
    bytes: usize,
}

/// The fewest moves and the number of paths that take them, in the least time and memory.
pub fn count_shortest(
    board: &Board,
    from: Square,
    to: Square,
    budget: &Budget,
) -> Outcome<(usize, BigUint), NoPath> {
    solve(board, from, to, budget, |layers| Ok((layers.moves(), layers.count(budget)?)))
}

fn solve<Answer>(
    board: &Board,
    from: Square,
    to: Square,
    budget: &Budget,
    answer: impl FnOnce(Layers) -> Result<Answer, GaveUp>,
) -> Outcome<Answer, NoPath> {
    match Layers::find(board, from, to, budget).and_then(|layers| layers.map(answer).transpose()) {
        Ok(Some(answer)) => Outcome::Found(answer),
        Ok(None) => Outcome::Impossible(NoPath::unreachable(board, from, to)),
        Err(why) => Outcome::GaveUp(why),
    }
}

impl ShortestPaths {
    pub fn between(
        board: &Board,
        from: Square,
        to: Square,
        budget: &Budget,
    ) -> Outcome<Self, NoPath> {
        solve(board, from, to, budget, |layers| {
            let mut bytes = Grid::bytes(board.size()) + size_of_val(&layers.cells[..]);
            let onward = layers.all_counts(0..=layers.moves(), &mut bytes, budget)?;
            let count = onward[layers.moves()].value(0);
            let (board, inward) = (board.clone(), OnceLock::new());
            Ok(Self { board, from, to, count, layers, onward, inward, bytes })
        })
    }

    pub fn from(&self) -> Square {
        self.from
    }

    pub fn to(&self) -> Square {
        self.to
    }

    pub fn moves(&self) -> usize {
        self.layers.moves()
    }

    pub fn count(&self) -> &BigUint {
        &self.count
    }

    /// How many squares some path crosses, both ends included.
    pub fn square_count(&self) -> usize {
        self.layers.cells.len()
    }

    /// The path at `index` in the listing, counted from 0.
    pub fn nth(&self, index: &BigUint) -> Option<Vec<Square>> {
        if *index >= self.count {
            return None;
        }
        let (mut to_skip, mut path) = (index.clone(), vec![self.from]);
        for _ in 0..self.moves() {
            let next = self.steps_from(*path.last()?).find(|&next| {
                let paths = self.paths_onward(next);
                let is_among_them = to_skip < paths;
                if !is_among_them {
                    to_skip -= paths;
                }
                is_among_them
            })?;
            path.push(next);
        }
        Some(path)
    }

    /// The paths from the one at index `first` on.
    pub fn listing(&self, first: &BigUint) -> ShortestListing<'_> {
        ShortestListing::starting_with(&self.layers.grid, self.nth(first).unwrap_or_default())
    }

    /// The move on which paths land on `square`; `None` when no path crosses it.
    pub fn layer_of(&self, square: Square) -> Option<usize> {
        self.layers.locate(square).map(|(left, _)| self.moves() - left)
    }

    /// Does the counting behind [`Self::crossing`], once.
    pub fn prepare_crossings(&self, budget: &Budget) -> Result<(), GaveUp> {
        if self.inward.get().is_none() {
            let inward = self.count_inward(budget)?;
            self.inward.get_or_init(|| inward);
        }
        Ok(())
    }

    fn count_inward(&self, budget: &Budget) -> Result<Vec<Counts>, GaveUp> {
        self.layers.all_counts((0..=self.moves()).rev(), &mut self.bytes.clone(), budget)
    }

    /// How many paths cross `square`.
    ///
    /// Without [`Self::prepare_crossings`] the first call does that work, and cannot be stopped.
    pub fn crossing(&self, square: Square) -> BigUint {
        self.paths_inward(square) * self.paths_onward(square)
    }

    /// Only the paths that cross `square`; `None` when none does.
    pub fn through(&self, square: Square, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        let Some((left, _)) = self.layers.locate(square) else { return Ok(None) };
        // Each path crosses one square of each layer, so block the others of this one.
        let mut board = self.board.clone();
        let layer = &self.layers.cells[self.layers.nodes(left)];
        let squares = layer.iter().map(|&cell| self.layers.grid.square(cell));
        squares.filter(|&other| other != square).for_each(|other| board.toggle_blocked(other));
        match Self::between(&board, self.from, self.to, budget) {
            Outcome::GaveUp(why) => Err(why),
            outcome => Ok(outcome.found()),
        }
    }

    /// Takes memory for every move, so check [`Self::square_count`] first.
    pub fn graph(&self, budget: &Budget) -> Result<PathGraph, GaveUp> {
        self.prepare_crossings(budget)?;
        let mut squares: Vec<_> =
            self.layers.cells.iter().map(|&cell| self.layers.grid.square(cell)).collect();
        squares.sort_unstable();
        let mut moves = DiGraph::new();
        for &square in &squares {
            moves.add_node(Stop { square, layer: self.layer_of(square).unwrap_or_default() });
        }
        let edge_bytes = self.count.bits() as usize / 8 + size_of::<(BigUint, [u32; 4])>();
        for (node, &square) in squares.iter().enumerate() {
            budget.check()?;
            budget.check_memory(2 * self.bytes + moves.edge_count() * edge_bytes)?;
            let arriving = self.paths_inward(square);
            for next in self.steps_from(square) {
                let target = NodeIndex::new(squares.partition_point(|&other| other < next));
                moves.add_edge(NodeIndex::new(node), target, &arriving * self.paths_onward(next));
            }
        }
        Ok(PathGraph {
            from: self.from,
            to: self.to,
            paths: self.count.clone(),
            fewest_moves: self.moves(),
            most_moves: self.moves(),
            moves,
        })
    }

    /// Where paths go next from a square that they cross, in order.
    fn steps_from(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        let grid = &self.layers.grid;
        let cell = grid.cell(square);
        grid.moves_down(cell).map(move |step| grid.follow(cell, square, step).1)
    }

    fn paths_onward(&self, square: Square) -> BigUint {
        let place = self.layers.locate(square);
        place.map_or(BigUint::ZERO, |(left, row)| self.onward[left].value(row))
    }

    fn paths_inward(&self, square: Square) -> BigUint {
        let Some((left, row)) = self.layers.locate(square) else { return BigUint::ZERO };
        let inward = self.inward.get_or_init(|| {
            let unlimited = Budget::untimed().with_memory_limit(usize::MAX);
            self.count_inward(&unlimited).expect("only a failed allocation ends an unlimited count")
        });
        inward[self.moves() - left].value(row)
    }
}
