//! What a search may spend, how it is stopped, and how far it has got.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

/// Clones share the stop flag and the progress, so another thread can watch and cancel.
#[derive(Clone, Debug)]
pub struct Budget {
    shared: Arc<Shared>,
    started: Instant,
    time_limit: Option<Duration>,
    memory_limit: usize,
}

#[derive(Debug, Default)]
struct Shared {
    stopped: AtomicBool,
    /// The bits of an `f32`.
    progress: AtomicU32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GaveUp {
    #[error("stopped before the answer was known")]
    Stopped,
    #[error("gave up at the time limit of {} s", .0.as_secs_f64())]
    Time(Duration),
    #[error("gave up at the memory limit of {} MB", .0 >> 20)]
    Memory(usize),
    #[error("gave up: {0}")]
    BeyondReach(String),
}

impl Budget {
    pub const DEFAULT_MEMORY: usize = 2048 << 20;

    /// No time limit. Under a memory cap, half of the cap is left for everything else.
    pub fn untimed() -> Self {
        Self {
            shared: Arc::default(),
            started: Instant::now(),
            time_limit: None,
            memory_limit: Self::DEFAULT_MEMORY.min(crate::memory_cap::bytes() / 2),
        }
    }

    pub fn timed(limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..Self::untimed() }
    }

    /// A fresh time limit for one part of the work. Stopping `self` stops the part too.
    pub fn slice(&self, limit: Duration) -> Self {
        Self { started: Instant::now(), time_limit: Some(limit), ..self.clone() }
    }

    pub fn with_memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    pub fn memory_limit(&self) -> usize {
        self.memory_limit
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn stop(&self) {
        self.shared.stopped.store(true, Ordering::Relaxed);
    }

    /// Reads the clock, so hot loops call it every few thousand steps.
    pub fn check(&self) -> Result<(), GaveUp> {
        if self.shared.stopped.load(Ordering::Relaxed) {
            return Err(GaveUp::Stopped);
        }
        match self.time_limit {
            Some(limit) if self.elapsed() >= limit => Err(GaveUp::Time(limit)),
            _ => Ok(()),
        }
    }

    /// Call before growing to `bytes` in all.
    pub fn check_memory(&self, bytes: usize) -> Result<(), GaveUp> {
        if bytes > self.memory_limit { Err(GaveUp::Memory(self.memory_limit)) } else { Ok(()) }
    }

    /// Records the share of the work that is done, from 0 to 1.
    pub fn report(&self, done: f32) {
        self.shared.progress.store(done.to_bits(), Ordering::Relaxed);
    }

    /// `None` until the search reports some.
    pub fn progress(&self) -> Option<f32> {
        Some(f32::from_bits(self.shared.progress.load(Ordering::Relaxed)))
            .filter(|&done| done > 0.0)
    }
}
