//! Exit codes, and what is said on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::solver::{GaveUp, Outcome};
use crate::words::printable;

pub const ANSWER: u8 = 0;
pub const NONE_EXISTS: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const GAVE_UP: u8 = 3;

/// The search was sound and there is no answer, for this reason.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoneExists(pub String);

/// A search that gave up, with what to try instead.
#[derive(Debug, thiserror::Error)]
#[error("{0}; nothing is known either way{1}")]
pub struct Undecided(pub GaveUp, pub &'static str);

pub fn answer<Answer, Reason>(
    outcome: Outcome<Answer, Reason>,
    describe: impl FnOnce(Reason) -> String,
) -> anyhow::Result<Answer> {
    match outcome {
        Outcome::Found(answer) => Ok(answer),
        Outcome::Impossible(reason) => Err(NoneExists(describe(reason)).into()),
        Outcome::GaveUp(why) => Err(Undecided(why, "").into()),
    }
}

pub fn code_for(failure: &anyhow::Error) -> u8 {
    if failure
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        ANSWER
    } else if failure.is::<NoneExists>() {
        NONE_EXISTS
    } else if failure.is::<Undecided>() || failure.is::<GaveUp>() {
        GAVE_UP
    } else {
        BAD_INPUT
    }
}

pub fn report(failure: &anyhow::Error) -> u8 {
    let code = code_for(failure);
    if code != ANSWER {
        say(format!("knightwalk: {failure:#}"));
    }
    code
}

/// Puts clap's complaint on one line, like every other.
pub fn report_usage(usage: &clap::Error) -> u8 {
    if !usage.use_stderr() {
        let _ = usage.print();
        return ANSWER;
    }
    let text = usage.render().to_string();
    let complaint = text
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let complaint: Vec<&str> = complaint
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("tip: to pass"))
        .collect();
    let complaint = complaint.join(" ").replace(" tip:", ";");
    say(format!("knightwalk: {} (see --help)", complaint.trim_start_matches("error: ")));
    BAD_INPUT
}

/// One line on standard error. Unlike `eprintln!`, this cannot panic or steer the terminal.
pub fn say(line: impl Display) {
    let _ = io::stderr().write_all(format!("{}\n", printable(&line.to_string())).as_bytes());
}
