//! Checks a budget from inside hot loops.

use crate::solver::{Budget, GaveUp};

/// Well under a millisecond of work, and far more than reading the clock costs.
const STEPS_BETWEEN_CHECKS: u32 = 4096;

pub struct Pace<'a> {
    budget: &'a Budget,
    steps: u32,
}

impl<'a> Pace<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: 0 }
    }

    #[inline]
    pub fn step(&mut self) -> Result<(), GaveUp> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) { self.budget.check() } else { Ok(()) }
    }
}

/// Gives up unless both the budget and the system can spare `bytes`.
pub fn ensure_memory(bytes: usize, budget: &Budget) -> Result<(), GaveUp> {
    const TOO_LITTLE_TO_ASK: usize = 4 << 20;
    budget.check_memory(bytes)?;
    if bytes > TOO_LITTLE_TO_ASK {
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(bytes).map_err(|_| GaveUp::Memory(budget.memory_limit()))?;
        std::hint::black_box(&trial);
    }
    Ok(())
}
