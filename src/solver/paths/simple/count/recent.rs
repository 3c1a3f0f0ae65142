//! Counts paths that are little longer than the shortest, one move at a time.
//!
//! Such a path has no time to come back to a square that it left long ago. So routes that stand
//! on the same square, and agree on the few squares they could still revisit, are counted as one.

use num_bigint::BigUint;

use super::{Task, too_many};
use crate::board::{KNIGHT_STEPS, Square};
use crate::solver::frontier::Tally;
use crate::solver::paths::distances::least_moves;
use crate::solver::{Budget, GaveUp};

/// The most moves beyond the fewest. A loop wastes its length, so no longer one can close.
pub(super) const MAX_SPARE_MOVES: usize = 14;

/// The knight's square, and the squares to avoid as offsets from it, latest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    square: Square,
    /// Padded with (0, 0).
    avoid: [(i8, i8); MAX_SPARE_MOVES],
}

fn fewest_moves((files, ranks): (i8, i8)) -> usize {
    least_moves(files.unsigned_abs().into(), ranks.unsigned_abs().into())
}

pub(super) fn count(task: &Task, budget: &Budget) -> Result<BigUint, GaveUp> {
    if task.moves - task.from_end.to(task.from).unwrap_or_default() > MAX_SPARE_MOVES {
        return Err(too_many());
    }
    let mut known = Tally::of(Position { square: task.from, avoid: Default::default() });
    let mut sums = known.clone();
    for left in (1..task.moves).rev() {
        budget.report(1.0 - left as f32 / task.moves as f32);
        sums.reset_for_sums_of(&known);
        for (row, position) in known.keys().iter().enumerate() {
            sums.make_room(KNIGHT_STEPS.len(), &known, row, budget)?;
            for (files, ranks) in KNIGHT_STEPS {
                if let Some(next) = position.after((files as i8, ranks as i8), left, task) {
                    sums.add(next, known.count(row));
                }
            }
        }
        std::mem::swap(&mut known, &mut sums);
    }
    // Every route is now one move from the end.
    Ok((0..known.keys().len()).map(|row| known.value(row)).sum())
}

impl Position {
    /// `None` when the step repeats a square, or the end is not `left` moves or fewer beyond it.
    fn after(&self, step: (i8, i8), left: usize, task: &Task) -> Option<Self> {
        let square = self.square.offset(step.0.into(), step.1.into())?;
        if !(1..=left).contains(&task.from_end.to(square)?) || self.avoid.contains(&step) {
            return None;
        }
        let earlier = self.avoid.into_iter().take_while(|&offset| offset != (0, 0));
        let offsets = [(0, 0)].into_iter().chain(earlier);
        let within_reach = offsets.map(|old| (old.0 - step.0, old.1 - step.1)).filter(|&offset| {
            let visited = square.offset(offset.0.into(), offset.1.into());
            let onward = visited.and_then(|visited| task.from_end.to(visited));
            onward.is_some_and(|onward| fewest_moves(offset) + onward <= left)
        });
        // A square left `n` moves ago closes a loop of more than `n`, so the oldest may be dropped.
        let mut avoid = [(0, 0); MAX_SPARE_MOVES];
        let is_close = |&offset: &(i8, i8)| fewest_moves(offset) <= MAX_SPARE_MOVES;
        avoid
            .iter_mut()
            .zip(within_reach.filter(is_close))
            .for_each(|(slot, offset)| *slot = offset);
        Some(Self { square, avoid })
    }
}
