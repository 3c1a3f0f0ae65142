//! Starts a listing of simple paths part way through.

use num_bigint::BigUint;

use super::SimplePaths;
use crate::solver::{Budget, GaveUp};

impl SimplePaths {
    /// Makes the path at `index`, from 0, the next one. False when the listing is shorter.
    pub fn seek(&mut self, index: &BigUint, budget: &Budget) -> Result<bool, GaveUp> {
        for _ in 0..u64::try_from(index).unwrap_or(u64::MAX) {
            if self.next_path(budget)?.is_none() {
                return Ok(false);
            }
        }
        let before = self.clone();
        let exists = self.next_path(budget)?.is_some();
        if exists {
            *self = before;
        }
        Ok(exists)
    }
}
