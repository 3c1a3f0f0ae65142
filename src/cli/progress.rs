//! Shows a person at a terminal that long work is getting somewhere.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::solver::Budget;

const INTERVAL: Duration = Duration::from_millis(500);

/// Runs `work`, with a line on standard error that is gone again when it returns.
pub fn watching<Answer>(doing: &str, budget: &Budget, work: impl FnOnce() -> Answer) -> Answer {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut width = 0;
            while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let share = budget
                    .progress()
                    .map(|done| format!("{:.0}%, ", done * 100.0))
                    .unwrap_or_default();
                let line = format!("{doing}: {share}{} s", budget.elapsed().as_secs());
                width = line.len().max(width);
                let _ = write!(io::stderr(), "\r{line:width$}");
            }
            if width > 0 {
                let _ = write!(io::stderr(), "\r{:width$}\r", "");
            }
        });
        let answer = work();
        drop(working);
        answer
    })
}
