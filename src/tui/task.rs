//! A value that is worked out from a key, off the UI thread when that may be slow.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::effect::{Effect, Lane};
use crate::solver::{Budget, GaveUp, Outcome};

/// Quick work is done on the spot, which saves a frame that would only say "working".
#[derive(Clone, Copy)]
pub enum Pace {
    Quick,
    Slow(Lane),
}

pub enum State<Value> {
    Idle,
    Running(Running<Value>),
    Done(Value),
    /// Why there is no value: impossible, given up or stopped, as the text says.
    Failed(String),
}

/// Dropping this stops the work and discards its answer, so the newest request always wins.
pub struct Running<Value> {
    budget: Budget,
    answer: Receiver<Result<Value, String>>,
}

pub struct Task<Key, Value> {
    key: Option<Key>,
    pub state: State<Value>,
}

impl Pace {
    pub fn quick_if(quick: bool, lane: Lane) -> Self {
        if quick { Self::Quick } else { Self::Slow(lane) }
    }
}

impl<Value> Drop for Running<Value> {
    fn drop(&mut self) {
        self.budget.stop();
    }
}

impl<Value> Running<Value> {
    /// "working 42%", or the time so far when the work cannot tell.
    pub fn describe(&self, doing: &str) -> String {
        match (self.budget.progress(), self.budget.elapsed()) {
            (Some(done), _) => format!("{doing} {:.0}%", done * 100.0),
            (None, time) if time >= Duration::from_secs(1) => {
                format!("{doing} {} s", time.as_secs())
            }
            _ => format!("{doing}..."),
        }
    }
}

impl<Key, Value> Default for Task<Key, Value> {
    fn default() -> Self {
        Self { key: None, state: State::Idle }
    }
}

impl<Key: Clone + PartialEq + Send + 'static, Value: Send + 'static> Task<Key, Value> {
    /// Makes the value follow `key`. True when the key is new.
    pub fn want(
        &mut self,
        key: Option<Key>,
        pace: Pace,
        effects: &mut Vec<Effect>,
        work: impl FnOnce(Key, &Budget) -> Result<Value, String> + Send + 'static,
    ) -> bool {
        if key == self.key {
            if let State::Running(running) = &self.state
                && let Ok(answer) = running.answer.try_recv()
            {
                self.state = answer.map_or_else(State::Failed, State::Done);
            }
            return false;
        }
        self.key.clone_from(&key);
        let budget = Budget::untimed();
        self.state = match (key, pace) {
            (None, _) => State::Idle,
            (Some(key), Pace::Quick) => work(key, &budget).map_or_else(State::Failed, State::Done),
            (Some(key), Pace::Slow(lane)) => {
                let (sender, answer) = mpsc::channel();
                let shared = budget.clone();
                let job = move || {
                    if shared.check().is_ok() {
                        drop(sender.send(work(key, &shared)));
                    }
                };
                effects.push(Effect::Search(lane, Box::new(job)));
                State::Running(Running { budget, answer })
            }
        };
        true
    }

    pub fn key(&self) -> Option<&Key> {
        self.key.as_ref()
    }

    pub fn value(&self) -> Option<&Value> {
        match &self.state {
            State::Done(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    /// True when there was work to stop.
    pub fn stop(&mut self) -> bool {
        let running = self.is_running();
        if running {
            self.state = State::Failed(GaveUp::Stopped.to_string());
        }
        running
    }
}

/// A search's outcome as a task holds it.
pub fn settled<Answer, Reason>(
    outcome: Outcome<Answer, Reason>,
    describe: impl FnOnce(Reason) -> String,
) -> Result<Answer, String> {
    match outcome {
        Outcome::Found(answer) => Ok(answer),
        Outcome::Impossible(reason) => Err(describe(reason)),
        Outcome::GaveUp(why) => Err(why.to_string()),
    }
}
