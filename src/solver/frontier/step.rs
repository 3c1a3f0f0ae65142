//! Settling one square: the states that follow from a state.

use super::state::{BARE, Code, FIRST_MATE, FULL, State, TAIL, mate_in};
use super::sweep::Goal;

/// At most two of eight moves, or one and an end, or none.
pub(super) const MAX_SUCCESSORS: usize = 28 + 8 + 1;

/// A frontier square that may run out of moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tight<S> {
    pub slot: u32,
    pub is_dark: bool,
    /// Its neighbours in the frontier.
    pub inside: S,
    /// How many it has beyond the frontier: 0 or 1.
    pub beyond: u32,
}

/// Slots are as they stand after the step, apart from `slot`.
#[derive(Debug)]
pub(super) struct Step<'goal, S> {
    pub goal: &'goal Goal,
    /// `None` when no settled square reaches this one.
    pub slot: Option<u32>,
    /// Its code when it has no slot.
    pub fresh_code: Code,
    pub is_dark: bool,
    /// The slots of its unsettled neighbours.
    pub targets: Vec<u32>,
    /// [`TAIL`] in the slot of a given end that joins the frontier now.
    pub arrivals: S,
    /// The slots in use.
    pub frontier: S,
    pub tight: Vec<Tight<S>>,
    /// How many squares are neither settled nor in the frontier.
    pub beyond: usize,
}

pub(super) enum Successor<S> {
    Partial(S),
    Complete,
}

/// A tour's counter holds how many more ends may fall on each colour, in two bits each.
pub(super) fn free_end(is_dark: bool) -> u32 {
    if is_dark { 4 } else { 1 }
}

fn has_free_end(counter: u32, is_dark: bool) -> bool {
    counter & (3 * free_end(is_dark)) != 0
}

impl<S: State> Step<'_, S> {
    #[inline]
    pub fn expand(&self, state: S, emit: &mut impl FnMut(Successor<S>)) {
        let (code, state) = match self.slot {
            Some(slot) => (state.code(slot), state.with_code(slot, BARE) | self.arrivals),
            None => (self.fresh_code, state | self.arrivals),
        };
        match code {
            FULL => self.offer(state, emit),
            BARE => {
                if !self.goal.is_tour() {
                    self.offer(state, emit);
                }
                for (tried, &slot) in self.targets.iter().enumerate() {
                    if let Some((state, far_end)) = self.move_to(state, slot) {
                        self.finish_square(state, far_end, &self.targets[tried + 1..], emit);
                    }
                }
            }
            far_end => self.finish_square(state, far_end, &self.targets, emit),
        }
    }

    /// The square has one move, on a piece that leads to `far_end`. Gives it another, or ends
    /// the tour on it.
    #[inline]
    fn finish_square(
        &self,
        state: S,
        far_end: Code,
        targets: &[u32],
        emit: &mut impl FnMut(Successor<S>),
    ) {
        for &slot in targets {
            if far_end == mate_in(slot) {
                if matches!(self.goal, Goal::ClosedTours) {
                    self.complete(state.with_code(slot, FULL), emit);
                }
            } else if let Some((state, other_end)) = self.move_to(state, slot) {
                self.join(state, far_end, other_end, emit);
            }
        }
        if self.goal.is_tour() && has_free_end(state.counter(), self.is_dark) {
            let state = state.with_counter(state.counter() - free_end(self.is_dark));
            self.join(state, far_end, TAIL, emit);
        }
    }

    /// Takes the move to `slot`, and says where the piece beyond it ends.
    #[inline]
    fn move_to(&self, state: S, slot: u32) -> Option<(S, Code)> {
        let state = match self.goal {
            Goal::Paths(Some(_)) => state.with_counter(state.counter() + 1),
            _ => state,
        };
        match state.code(slot) {
            FULL => None,
            // The caller's `join` gives it its true code.
            BARE => Some((state, mate_in(slot))),
            far_end => Some((state.with_code(slot, FULL), far_end)),
        }
    }

    /// Makes these two the ends of one piece.
    #[inline]
    fn join(&self, mut state: S, one: Code, other: Code, emit: &mut impl FnMut(Successor<S>)) {
        if (one, other) == (TAIL, TAIL) {
            return self.complete(state, emit);
        }
        for (end, far_end) in [(one, other), (other, one)] {
            if end != TAIL {
                state = state.with_code(end - FIRST_MATE, far_end);
            }
        }
        self.offer(state, emit);
    }

    /// One piece is finished. It counts if there is no other, and it is long enough.
    fn complete(&self, state: S, emit: &mut impl FnMut(Successor<S>)) {
        let counts = match self.goal {
            Goal::Paths(moves) => {
                state.ends_among(self.frontier) == S::from(0)
                    && moves
                        .as_ref()
                        .is_none_or(|moves| moves.contains(&(state.counter() as usize)))
            }
            _ => self.beyond == 0 && state.full_among(self.frontier) == self.frontier,
        };
        if counts {
            emit(Successor::Complete);
        }
    }

    /// Passes the state on, unless it plainly cannot be finished.
    #[inline]
    fn offer(&self, mut state: S, emit: &mut impl FnMut(Successor<S>)) {
        let not_full = !state.full_among(self.frontier);
        let mut free_ends = if self.goal.is_tour() { state.counter() } else { 0 };
        for square in &self.tight {
            let ways = square.inside & not_full;
            let ways = square.beyond + u32::from(ways != S::from(0)) + u32::from(ways.has_two());
            let code = state.code(square.slot);
            let needed = u32::from(code != FULL) + u32::from(code == BARE);
            if ways >= needed {
                continue;
            } else if code == BARE && !self.goal.is_tour() {
                // No path can pass through it, which is as good as full.
                state = state.with_code(square.slot, FULL);
            } else if ways + 1 == needed && has_free_end(free_ends, square.is_dark) {
                free_ends -= free_end(square.is_dark);
            } else {
                return;
            }
        }
        if let Goal::Paths(Some(moves)) = self.goal {
            // Each move still to come uses up two of the places that squares have for one.
            let ends = state.ends_among(self.frontier).ones() as usize;
            let not_full = (self.frontier & !state.full_among(self.frontier)).ones() as usize;
            let made = state.counter() as usize;
            let most = made + (2 * (not_full + self.beyond) - ends) / 2;
            if made + ends.div_ceil(2) > *moves.end() || most < *moves.start() {
                return;
            }
        }
        emit(Successor::Partial(state));
    }
}
