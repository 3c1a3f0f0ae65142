//! Simple paths: those of any length that visit no square twice.

mod count;
mod estimate;
mod lookahead;
mod nth;
mod tails;
mod walk;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::{Distances, NoPath, Obstacle};
use crate::board::{Board, Square};
use crate::solver::{Budget, GaveUp};
pub use count::{CountMethod, count_simple};
pub use estimate::{Estimate, MAX_SAMPLED_SQUARES, estimate_simple, estimate_simple_within};
pub use nth::nth_simple;
use walk::Walk;

/// Which numbers of moves are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lengths {
    Exactly(usize),
    AtMost(usize),
    All,
}

impl Lengths {
    fn range(self) -> RangeInclusive<usize> {
        match self {
            Self::Exactly(moves) => moves..=moves,
            Self::AtMost(moves) => 0..=moves,
            Self::All => 0..=usize::MAX,
        }
    }
}

/// A resumable listing: shorter paths first, and sorted within a length.
#[derive(Clone, Debug)]
pub struct SimplePaths {
    board: Board,
    from: Square,
    to: Square,
    lengths: Lengths,
    walk: Walk,
    /// `None` when the end is out of reach.
    fewest: Option<usize>,
    /// No path is longer, going by the squares within reach.
    most: usize,
    /// The same without dead ends. Worked out when a length first turns out to have no path.
    most_without_dead_ends: Option<usize>,
    /// False when the distances stop short, because no wanted path goes that far.
    knows_whole_board: bool,
    /// The shortest length not yet begun.
    next_length: usize,
}

/// The most moves between two squares that `squares` light and dark squares allow.
fn most_moves(from: Square, to: Square, squares: [usize; 2]) -> usize {
    let (own, other) =
        (squares[usize::from(from.is_dark())], squares[usize::from(!from.is_dark())]);
    if from.is_dark() == to.is_dark() {
        2 * other.min(own.saturating_sub(1))
    } else {
        (2 * own.min(other)).saturating_sub(1)
    }
}

impl SimplePaths {
    pub fn new(board: &Board, from: Square, to: Square, lengths: Lengths) -> Self {
        let (shortest, longest) = lengths.range().into_inner();
        let distances = Distances::until(board, to, |found| {
            found.farthest() >= longest && found.to(from).is_some()
        });
        let fewest = distances.to(from);
        let most = if from == to { 0 } else { most_moves(from, to, distances.reached_by_colour()) };
        let next_length = match (fewest, lengths) {
            (Some(fewest), Lengths::AtMost(_) | Lengths::All) => fewest,
            (Some(fewest), _) if shortest >= fewest && (shortest - fewest) % 2 == 0 => shortest,
            _ => usize::MAX,
        };
        let knows_whole_board = distances.farthest() < longest;
        let (board, walk) = (board.clone(), Walk::new(distances, from, to));
        Self {
            board,
            from,
            to,
            lengths,
            walk,
            fewest,
            most,
            most_without_dead_ends: None,
            knows_whole_board,
            next_length,
        }
    }

    /// `None` after the last path. May be called again after it gave up, and then carries on.
    #[inline]
    pub fn next_path(&mut self, budget: &Budget) -> Result<Option<&[Square]>, GaveUp> {
        while !self.walk.advance(budget)? {
            if !self.begin_next_length(budget)? {
                return Ok(None);
            }
        }
        Ok(Some(self.walk.path()))
    }

    /// On a new listing, makes the path at `index`, from 0, the next one. False when there is none.
    pub fn seek(&mut self, index: &BigUint, budget: &Budget) -> Result<bool, GaveUp> {
        // The first path is found by this listing itself, so that it can say why there is none.
        let found = match *index == BigUint::ZERO {
            true => self.next_path(budget)?.map(<[Square]>::to_vec),
            false => nth_simple(&self.board, self.from, self.to, self.lengths, index, budget)?,
        };
        let Some(path) = found else { return Ok(false) };
        self.walk.begin_at(&path);
        self.next_length = path.len() + 1;
        Ok(true)
    }

    #[cold]
    fn begin_next_length(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        if self.walk.was_fruitless() && self.most_without_dead_ends.is_none() {
            let usable = self.walk.usable_squares(budget)?;
            self.most_without_dead_ends =
                self.fewest.max(Some(most_moves(self.from, self.to, usable)));
        }
        let Some(left) = self.lengths_left() else { return Ok(false) };
        budget.check()?;
        self.walk.begin(*left.start());
        self.next_length += 2;
        Ok(true)
    }

    /// The lengths not yet begun that may have a path: every second one in this range.
    fn lengths_left(&self) -> Option<RangeInclusive<usize>> {
        let most =
            self.most_without_dead_ends.unwrap_or(self.most).min(*self.lengths.range().end());
        let spare = most.checked_sub(self.next_length)?;
        Some(self.next_length..=most - spare % 2)
    }

    /// The reason, for when the first call of [`Self::next_path`] found nothing.
    pub fn why_none(&self) -> NoPath {
        let (from, to, moves) = (self.from, self.to, *self.lengths.range().end());
        let Some(fewest) = self.fewest else { return NoPath::unreachable(&self.board, from, to) };
        let obstacle = match self.most_without_dead_ends {
            _ if from == to => Obstacle::SameSquare,
            _ if moves < fewest => Obstacle::TooShort { fewest },
            _ if moves % 2 != fewest % 2 && moves < self.board.open_count() => Obstacle::Colour,
            _ if moves > self.most => Obstacle::TooLong { most: self.most },
            Some(most) if moves > most && self.knows_whole_board => Obstacle::DeadEnds { most },
            _ => Obstacle::Exhausted,
        };
        NoPath { from, to, moves: Some(moves), obstacle }
    }

    /// How many paths are left, unless that is more than `limit`.
    fn count_up_to(&mut self, limit: u64, budget: &Budget) -> Result<Option<u64>, GaveUp> {
        for count in 0..=limit {
            if self.next_path(budget)?.is_none() {
                return Ok(Some(count));
            }
        }
        Ok(None)
    }
}

/// The board without `squares`, which must be open.
fn without(board: &Board, squares: &[Square]) -> Board {
    let mut board = board.clone();
    squares.iter().for_each(|&square| board.toggle_blocked(square));
    board
}
