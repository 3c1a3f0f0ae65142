//! How many tours a board has.

use num_bigint::BigUint;

use super::plan::{MAX_SWEPT_SQUARES, Plan};
use super::sweep::Goal;
use crate::board::{Board, Square};
use crate::solver::{Budget, GaveUp};

/// Counts tours as sequences of squares, so that a tour and its reverse are two.
///
/// With `closed` it counts cycles instead, whatever their start or direction. Given both ends,
/// that is the tours between them if they are a move apart, and none otherwise.
pub fn count_tours(
    board: &Board,
    from: Option<Square>,
    to: Option<Square>,
    closed: bool,
    budget: &Budget,
) -> Result<BigUint, GaveUp> {
    let mut ends: Vec<_> = from.into_iter().chain(to).collect();
    if board.open_count() < 2 || (closed && board.open_count() < 4) {
        return Ok(u8::from(board.open_count() == 1 && !closed).into());
    }
    // On a board two squares wide a knight keeps to one chain of every second line.
    let (files, ranks) = (board.size().files() as usize, board.size().ranks() as usize);
    let goal = match ends[..] {
        _ if files.min(ranks) <= 2 && board.open_count() > files.max(ranks).div_ceil(2) => None,
        [from, to] if from == to || (closed && !from.is_knight_move_from(to)) => None,
        [] | [_] if closed => {
            ends.clear();
            (free_ends(board, &[]) == Some([1, 1])).then_some(Goal::ClosedTours)
        }
        _ => free_ends(board, &ends).map(Goal::OpenTours),
    };
    let squares: Vec<_> = board.squares().take(MAX_SWEPT_SQUARES + 1).collect();
    let Some(goal) = goal.filter(|_| !has_too_many_dead_ends(board, &squares, &ends, closed))
    else {
        return Ok(BigUint::ZERO);
    };
    let plan = Plan::new(&squares, budget).ok_or_else(|| {
        GaveUp::BeyondReach(format!(
            "the board {} is too large to count its tours: one side must be about 6 or less, \
             with at most {MAX_SWEPT_SQUARES} squares",
            board.size()
        ))
    })?;
    let directions: u8 = if ends.is_empty() && !closed { 2 } else { 1 };
    Ok(plan.count(&goal, &ends, budget)? * directions)
}

/// How many ends of a tour, beside the given ones, lie on light and on dark squares; `None` when
/// the colours rule out a tour.
fn free_ends(board: &Board, given: &[Square]) -> Option<[u32; 2]> {
    let blocked_dark = board.blocked().iter().filter(|square| square.is_dark()).count();
    let dark = board.size().area().div_ceil(2) - blocked_dark;
    let mut ends: [u32; 2] = match dark as i64 - (board.open_count() - dark) as i64 {
        -1 => [2, 0],
        0 => [1, 1],
        1 => [0, 2],
        _ => return None,
    };
    for end in given {
        let free = &mut ends[usize::from(end.is_dark())];
        *free = free.checked_sub(1)?;
    }
    Some(ends)
}

/// A square with one move can only be an end.
fn has_too_many_dead_ends(
    board: &Board,
    squares: &[Square],
    ends: &[Square],
    closed: bool,
) -> bool {
    let others = squares.iter().filter(|square| !ends.contains(square));
    let dead_ends = others.filter(|&&square| board.moves_from(square).nth(1).is_none());
    dead_ends.count() > if closed { 0 } else { 2 - ends.len() }
}
