//! Runs a plan: carries the table of states from each square to the next.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Tally;
use super::plan::{Plan, Turn};
use super::state::{BARE, State, TAIL};
use super::step::{MAX_SUCCESSORS, Step, Successor, Tight, free_end};
use crate::board::Square;
use crate::solver::{Budget, GaveUp};

/// What is counted. Neither direction nor, for a loop, the start makes a difference.
#[derive(Clone, Debug)]
pub(super) enum Goal {
    /// With these numbers of moves, which the state's counter tracks; or with any.
    Paths(Option<RangeInclusive<usize>>),
    /// With this many ends, beside the given ones, on light and on dark squares.
    OpenTours([u32; 2]),
    ClosedTours,
}

impl Goal {
    #[inline]
    pub fn is_tour(&self) -> bool {
        !matches!(self, Self::Paths(_))
    }
}

impl Plan {
    /// The simple paths between two different squares, of any length or of the given ones.
    pub fn count_paths(
        &self,
        from: Square,
        to: Square,
        moves: Option<RangeInclusive<usize>>,
        budget: &Budget,
    ) -> Result<BigUint, GaveUp> {
        self.count(&Goal::Paths(moves), &[from, to], budget)
    }

    pub(super) fn count(
        &self,
        goal: &Goal,
        ends: &[Square],
        budget: &Budget,
    ) -> Result<BigUint, GaveUp> {
        // A step adds two moves before it checks the bound.
        let counter = if let Goal::Paths(Some(moves)) = goal { moves.end() + 2 } else { 0 };
        if self.width <= u64::SLOTS && counter <= u64::MAX_COUNTER {
            self.sweep::<u64>(goal, ends, budget)
        } else {
            self.sweep::<u128>(goal, ends, budget)
        }
    }

    fn sweep<S: State>(
        &self,
        goal: &Goal,
        ends: &[Square],
        budget: &Budget,
    ) -> Result<BigUint, GaveUp> {
        let counter = match *goal {
            Goal::OpenTours([light, dark]) => light * free_end(false) + dark * free_end(true),
            _ => 0,
        };
        let mut known = Tally::of(S::from(0).with_counter(counter));
        let (mut sums, mut total) = (known.clone(), BigUint::ZERO);
        let mut slots = vec![None; self.width];
        for turn in 0..self.squares.len() {
            let step = self.step(turn, &mut slots, goal, ends);
            sums.reset_for_sums_of(&known);
            for (row, &state) in known.keys().iter().enumerate() {
                sums.make_room(MAX_SUCCESSORS, &known, row, budget)?;
                step.expand(state, &mut |successor| match successor {
                    Successor::Partial(state) => sums.add(state, known.count(row)),
                    Successor::Complete => total += known.value(row),
                });
            }
            std::mem::swap(&mut known, &mut sums);
            budget.report((turn + 1) as f32 / self.squares.len() as f32);
        }
        Ok(total)
    }

    /// Moves the frontier, which is `slots`, past the square whose turn it is.
    fn step<'goal, S: State>(
        &self,
        turn: Turn,
        slots: &mut [Option<Turn>],
        goal: &'goal Goal,
        ends: &[Square],
    ) -> Step<'goal, S> {
        let find =
            |slots: &[_], held| slots.iter().position(|&slot| slot == held).map(|at| at as u32);
        let unsettled =
            |of: Turn| self.neighbours[of].iter().copied().filter(|&other| other > turn);
        let fresh_code = |of: Turn| if ends.contains(&self.squares[of]) { TAIL } else { BARE };
        let slot = find(slots, Some(turn));
        if let Some(slot) = slot {
            slots[slot as usize] = None;
        }
        let (mut targets, mut arrivals) = (Vec::new(), S::from(0));
        for target in unsettled(turn) {
            targets.push(find(slots, Some(target)).unwrap_or_else(|| {
                let free =
                    find(slots, None).expect("the plan's width leaves a slot for each square");
                slots[free as usize] = Some(target);
                arrivals = arrivals.with_code(free, fresh_code(target));
                free
            }));
        }
        let held = || (0..).zip(slots.iter()).filter_map(|(slot, held)| Some((slot, (*held)?)));
        let tight = held().filter_map(|(slot, held)| {
            let inside = S::marking(unsettled(held).filter_map(|other| find(slots, Some(other))));
            let beyond = unsettled(held).count() as u32 - inside.ones();
            let is_dark = self.squares[held].is_dark();
            (beyond < 2).then_some(Tight { slot, is_dark, inside, beyond })
        });
        Step {
            goal,
            slot,
            fresh_code: fresh_code(turn),
            is_dark: self.squares[turn].is_dark(),
            targets,
            arrivals,
            frontier: S::marking(held().map(|(slot, _)| slot)),
            tight: tight.collect(),
            beyond: self.squares.len() - turn - 1 - held().count(),
        }
    }
}
