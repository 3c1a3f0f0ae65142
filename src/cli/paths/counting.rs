//! `--count` and `--estimate`.

use anyhow::Result;
use num_bigint::BigUint;
use serde_json::json;

use super::Job;
use crate::cli::exit::Undecided;
use crate::cli::output::{Format, Output};
use crate::cli::progress::watching;
use crate::solver::Outcome;
use crate::solver::paths::{self, Lengths};

impl Job<'_> {
    /// A count of 0 is an answer, so here "none" is no failure.
    pub(super) fn count(&mut self, out: &mut Output) -> Result<String> {
        let (board, budget, mut reason) =
            (&self.setting.board, self.arguments.time.for_search(), None);
        let count = watching("counting", &budget, || match self.lengths {
            Some(lengths) => paths::count_simple(board, self.from, self.to, lengths, &budget)
                .map_err(|why| Undecided(why, "; try --estimate")),
            None => match paths::count_shortest(board, self.from, self.to, &budget) {
                Outcome::Found((moves, count)) => {
                    self.moves = Some(moves);
                    Ok(count)
                }
                Outcome::Impossible(none) => {
                    reason = Some(none.describe(self.setting.notation));
                    Ok(BigUint::ZERO)
                }
                Outcome::GaveUp(why) => Err(Undecided(why, "")),
            },
        })?;
        let summary = reason.unwrap_or_else(|| self.summary(&count));
        self.count = Some(count.clone());
        if self.format == Format::Json { self.object().put(out) } else { out.line(count) }
            .map(|()| summary)
    }

    pub(super) fn estimate(&self, lengths: Lengths, out: &mut Output) -> Result<String> {
        let (budget, seed) =
            (self.arguments.time.for_search(), self.arguments.seed.unwrap_or_default());
        let sample = || {
            paths::estimate_simple(&self.setting.board, self.from, self.to, lengths, seed, &budget)
        };
        let estimate = watching("sampling", &budget, sample).map_err(|why| Undecided(why, ""))?;
        let kind = if estimate.samples == 0 {
            "few enough for an exact count"
        } else {
            "an estimate, not a count,"
        };
        if self.format == Format::Json {
            let paths::Estimate { mean, half_width, samples, .. } = estimate;
            let figures = json!({
                "mean": mean, "low": (mean - half_width).max(0.0), "high": mean + half_width,
                "confidence": 0.95, "samples": samples, "seed": seed, "text": estimate.to_string(),
            });
            self.object().with("estimate", figures).put(out)?;
        } else {
            out.line(estimate)?;
        }
        Ok(format!("{kind} of the simple paths {}", self.setting.between(self.from, self.to)))
    }
}
